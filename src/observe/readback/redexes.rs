//! Finds every redex of a finished term: each part that some step could rewrite as it stands, under any strategy.

use super::Reader;
use super::scope::Scope;
use crate::core::{Author, Form};
use crate::observe::term::{
    Binding, Clause, Items, Meaning, Shape, Statement, Term, Visitor, VisitorMut, walk, walk_mut,
};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Match {
    Succeeds,
    Fails,
    /// Something must be evaluated first.
    Waits,
}

/// A constructor or a literal, and its fields.
type Head<'a> = (String, Vec<Term<'a>>);

/// The local definitions in a term.
#[derive(Default)]
struct Definitions<'a> {
    equations: Vec<Clause<'a>>,
}

impl<'t, 'a: 't> Visitor<'t, 'a> for Definitions<'a> {
    fn term(&mut self, term: &'t Term<'a>) {
        walk::term(self, term);
    }

    fn binding(&mut self, binding: &'t Binding<'a>) {
        self.equations.extend_from_slice(binding.clauses());
        walk::binding(self, binding);
    }
}

impl<'a> Definitions<'a> {
    /// The equations that define a name.
    fn of(&self, name: &Term<'a>) -> Vec<&Clause<'a>> {
        let is_local = matches!(name.meaning(), Some(Meaning::Local { .. } | Meaning::Shared(_)));
        self.equations.iter().filter(|equation| is_local && equation.left.head().reads_as(name)).collect()
    }

    fn head(&self, term: &Term<'a>) -> Option<Head<'a>> {
        let cons = |first: &Term<'a>, rest: Term<'a>| Some((":".to_owned(), vec![first.clone(), rest]));
        let constructed = |constructor: &Term<'a>, fields: Vec<Term<'a>>| {
            let name = constructor.as_constructor().map(|it| if it.form == Form::Tuple { "(,)" } else { it.name })?;
            Some((name.into(), fields))
        };
        match &term.shape {
            Shape::Number(written) => Some((written.trim_end_matches(".0").to_owned(), Vec::new())),
            Shape::Char(code) => Some((format!("'{code}"), Vec::new())),
            Shape::String(codes) => {
                self.head(&Shape::List(codes.iter().map(|&it| Shape::Char(it).into()).collect()).into())
            }
            Shape::List(elements) => match elements.split_first() {
                Some((first, rest)) => cons(first, Shape::List(rest.to_vec()).into()),
                None => Some(("[]".into(), Vec::new())),
            },
            Shape::ConsPattern(parts) => match parts.split_first()? {
                (first, [tail]) => cons(first, tail.clone()),
                (first, rest) => cons(first, Shape::ConsPattern(rest.to_vec()).into()),
            },
            Shape::Tuple(components) => Some(("(,)".into(), components.clone())),
            Shape::Annotated { term, .. } => self.head(term),
            Shape::Apply { function, arguments, .. } => constructed(function, arguments.clone()),
            Shape::Record { constructor, fields } => {
                constructed(constructor, fields.shown.iter().map(|it| it.value.clone()).collect())
            }
            _ if let Some(constructor) = term.as_constructor() => Some((constructor.name.into(), Vec::new())),
            _ => match self.of(term)[..] {
                [only] if only.left.is_atom() => {
                    self.head(only.branches.shown.first().map(|it| &it.body).filter(|body| body.meaning().is_none())?)
                }
                _ => None,
            },
        }
    }

    fn is_value(&self, term: &Term<'a>) -> bool {
        self.head(term).is_some()
    }

    fn matches(&self, pattern: &Term<'a>, term: &Term<'a>) -> Match {
        let wanted = self.head(pattern).filter(|_| !matches!(pattern.meaning(), Some(Meaning::Local { .. })));
        match (&pattern.shape, wanted) {
            (Shape::Strictness { is_strict: true, .. }, _) if !self.is_value(term) => Match::Waits,
            (Shape::As { pattern, .. } | Shape::Strictness { is_strict: true, pattern }, _) => {
                self.matches(pattern, term)
            }
            (_, None) => Match::Succeeds,
            (_, Some((wanted, patterns))) => match self.head(term) {
                Some((found, fields)) if found == wanted => self.all_match(&patterns, &fields),
                Some(_) => Match::Fails,
                None => Match::Waits,
            },
        }
    }

    fn all_match(&self, patterns: &[Term<'a>], terms: &[Term<'a>]) -> Match {
        let each = patterns.iter().zip(terms).map(|(pattern, term)| self.matches(pattern, term));
        each.into_iter().find(|&outcome| outcome != Match::Succeeds).unwrap_or(Match::Succeeds)
    }

    /// How many arguments the first row that does not fail takes, if it matches without any evaluation.
    fn chooses<'t>(&self, rows: impl IntoIterator<Item = &'t [Term<'a>]>, arguments: &[Term<'a>]) -> Option<usize>
    where
        'a: 't,
    {
        let outcome =
            |row: &[Term<'a>]| if row.len() > arguments.len() { Match::Waits } else { self.all_match(row, arguments) };
        let (first, row) = rows.into_iter().map(|row| (outcome(row), row)).find(|it| it.0 != Match::Fails)?;
        (first == Match::Succeeds).then_some(row.len())
    }

    fn chooses_alternative(&self, alternatives: &Items<Clause<'a>>, subject: &[Term<'a>]) -> Option<usize> {
        self.chooses(
            alternatives.shown.iter().map(|clause| match &clause.left.shape {
                Shape::Patterns(all) => &all[..],
                _ => std::slice::from_ref(&clause.left),
            }),
            subject,
        )
    }
}

/// Marks the redexes among a term's expressions, and passes over its patterns.
struct Marker<'k, 'r, 'm, 'a> {
    reader: &'k mut Reader<'r, 'm, 'a>,
    definitions: Definitions<'a>,
    count: usize,
}

impl<'a> Reader<'_, '_, 'a> {
    /// Marks every redex, and gives their number.
    pub fn mark_redexes(&mut self, term: &mut Term<'a>) -> usize {
        let mut marker = Marker { reader: self, definitions: Definitions::default(), count: 0 };
        marker.definitions.term(term);
        marker.term(term);
        marker.count
    }
}

impl<'t, 'a: 't> VisitorMut<'t, 'a> for Marker<'_, '_, '_, 'a> {
    fn term(&mut self, term: &'t mut Term<'a>) {
        // A redex ends at the last argument that its function takes.
        if let Shape::Apply { function, arguments, is_infix } = &mut term.shape
            && let Some(taken) = self.ready_call(function, arguments).filter(|&taken| taken < arguments.len())
        {
            let call = Term::apply_as(std::mem::take(is_infix), function.take(), arguments.drain(..taken).collect());
            **function = call;
            term.marks.is_redex = false;
            return walk_mut::term(self, term);
        }
        let is_redex = self.is_redex(term);
        term.marks.is_redex = is_redex;
        self.count += usize::from(is_redex);
        match &mut term.shape {
            Shape::Section { operand: body, .. }
            | Shape::Lambda { body, .. }
            | Shape::Continuation { rest: body, .. } => self.term(body),
            // A function's name is part of its call.
            Shape::Apply { function, arguments, .. } if is_redex && function.is_atom() => {
                arguments.iter_mut().for_each(|argument| self.term(argument));
            }
            _ => walk_mut::term(self, term),
        }
    }

    fn clause(&mut self, clause: &'t mut Clause<'a>) {
        walk_mut::branches(self, &mut clause.branches.shown);
        walk_mut::bindings(self, &mut clause.bindings.shown);
    }

    fn statement(&mut self, statement: &'t mut Statement<'a>) {
        match statement {
            Statement::Bind { source, .. } => self.term(source),
            _ => walk_mut::statement(self, statement),
        }
    }
}

impl<'a> Marker<'_, '_, '_, 'a> {
    fn is_redex(&mut self, term: &Term<'a>) -> bool {
        let is_value = |term: &Term<'a>| self.definitions.is_value(term);
        match &term.shape {
            Shape::If { condition: operand, .. } | Shape::Update { record: operand, .. } | Shape::Negate(operand) => {
                is_value(operand)
            }
            Shape::Range { .. } => term.children().into_iter().all(is_value),
            Shape::Case { subject, alternatives } => {
                self.definitions.chooses_alternative(alternatives, std::slice::from_ref(subject)).is_some()
            }
            Shape::Comprehension { qualifiers, .. } => {
                qualifiers.first().and_then(Statement::expression).is_some_and(is_value)
            }
            Shape::Apply { function, arguments, .. } => self.ready_call(function, arguments).is_some(),
            _ => matches!(term.meaning(), Some(Meaning::Global(Some(_)))) && self.ready_call(term, &[]).is_some(),
        }
    }

    /// How many of the arguments a step would take, if one can be taken.
    fn ready_call(&mut self, function: &Term<'a>, arguments: &[Term<'a>]) -> Option<usize> {
        let Marker { reader, definitions, .. } = self;
        let all_values = |count: usize| {
            (count > 0 && arguments.get(..count)?.iter().all(|it| definitions.is_value(it))).then_some(count)
        };
        match (&function.shape, function.meaning()) {
            (Shape::Section { .. } | Shape::Continuation { .. }, _) => Some(1),
            (Shape::Lambda { patterns, .. }, _) => definitions.chooses([&patterns[..]], arguments),
            (Shape::LambdaCase(alternatives), _) => definitions.chooses_alternative(alternatives, arguments),
            (_, Some(Meaning::Global(Some(global)))) => {
                if let Some(primitive) = reader.store.program.primitive(global) {
                    return all_values(primitive.operands().len()).filter(|_| !primitive.is_action());
                }
                let clauses = reader.store.program.clauses(global);
                if clauses.is_empty() {
                    return all_values(1).filter(|_| global.function.author == Author::Compiler);
                }
                let rows: Vec<Vec<Term>> = (clauses.iter())
                    .map(|clause| {
                        clause.patterns.iter().map(|pattern| reader.pattern(pattern, &mut Scope::empty())).collect()
                    })
                    .collect();
                definitions.chooses(rows.iter().map(Vec::as_slice), arguments)
            }
            _ => {
                let rows = definitions.of(function).into_iter().filter_map(|clause| Some(clause.left.as_call()?.1));
                definitions.chooses(rows, arguments)
            }
        }
    }
}
