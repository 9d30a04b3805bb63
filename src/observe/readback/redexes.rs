//! Finds every redex of a finished term: each part that some step could rewrite as it stands, under any strategy.

use super::Reader;
use super::scope::Scope;
use crate::core::{Author, Form};
use crate::observe::term::{Kind, Meaning, Term};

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
struct Definitions<'a> {
    bindings: Vec<Term<'a>>,
}

impl<'a> Definitions<'a> {
    /// The clauses that define a name.
    fn of(&self, name: &Term<'a>) -> Vec<&Term<'a>> {
        let is_local = matches!(name.meaning(), Some(Meaning::Local { .. } | Meaning::Shared(_)));
        let defines = |clause: &&Term<'a>| {
            let head = &clause.parts[0];
            is_local && head.as_call().map_or(head, |(function, _)| function).reads_as(name)
        };
        self.bindings.iter().filter(defines).collect()
    }

    fn head(&self, term: &Term<'a>) -> Option<Head<'a>> {
        let cons = |first: Term<'a>, rest: Term<'a>| Some((":".to_owned(), vec![first, rest]));
        match (&term.kind, &term.parts[..]) {
            (Kind::Number, _) => Some((term.text.trim_end_matches(".0").to_owned(), Vec::new())),
            (Kind::Char(code), _) => Some((format!("'{code}"), Vec::new())),
            (Kind::String(codes), _) => {
                self.head(&Term::new(Kind::List, codes.iter().map(|&it| Term::leaf(Kind::Char(it))).collect()))
            }
            (Kind::List, []) => Some(("[]".into(), Vec::new())),
            (Kind::ConsPattern, [first, rest]) => cons(first.clone(), rest.clone()),
            (Kind::List | Kind::ConsPattern, [first, rest @ ..]) => {
                cons(first.clone(), Term::new(term.kind.clone(), rest.to_vec()))
            }
            (Kind::Tuple, parts) => Some(("(,)".into(), parts.to_vec())),
            (Kind::Annotated, [inner]) => self.head(inner),
            (Kind::Apply { .. } | Kind::Record, [function, fields @ ..]) => {
                let name = function.as_constructor().map(|it| if it.form == Form::Tuple { "(,)" } else { it.name })?;
                let unlabelled = |field: &Term<'a>| {
                    if let Kind::Field = field.kind { field.parts[0].clone() } else { field.clone() }
                };
                Some((name.into(), fields.iter().map(unlabelled).collect()))
            }
            (Kind::Name { meaning: Meaning::Constructor(constructor), .. }, _) => {
                Some((constructor.name.into(), Vec::new()))
            }
            _ => match self.of(term)[..] {
                [only] if only.parts[0].is_atom() => {
                    only.parts[1].parts.last().filter(|it| it.meaning().is_none()).and_then(|it| self.head(it))
                }
                _ => None,
            },
        }
    }

    fn matches(&self, pattern: &Term<'a>, term: &Term<'a>) -> Match {
        match (&pattern.kind, self.head(pattern).filter(|_| !matches!(pattern.meaning(), Some(Meaning::Local { .. }))))
        {
            (Kind::As, _) => self.matches(&pattern.parts[1], term),
            (Kind::Prefixed, _) if pattern.text == "!" && self.head(term).is_none() => Match::Waits,
            (Kind::Prefixed, _) if pattern.text == "!" => self.matches(&pattern.parts[0], term),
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

    /// Whether the first row that does not fail matches without any evaluation.
    fn chooses<'t>(&self, rows: impl IntoIterator<Item = &'t [Term<'a>]>, arguments: &[Term<'a>]) -> bool
    where
        'a: 't,
    {
        let outcome =
            |row: &[Term<'a>]| if row.len() > arguments.len() { Match::Waits } else { self.all_match(row, arguments) };
        rows.into_iter().map(outcome).find(|&outcome| outcome != Match::Fails) == Some(Match::Succeeds)
    }

    fn chooses_alternative(&self, clauses: &[Term<'a>], subject: &[Term<'a>]) -> bool {
        self.chooses(clauses.iter().filter_map(|clause| clause.parts.get(..1)), subject)
    }
}

impl<'a> Reader<'_, '_, 'a> {
    /// Marks every redex, and gives their number.
    pub fn mark_redexes(&mut self, term: &mut Term<'a>) -> usize {
        let is_equation = |term: &&Term<'a>| matches!(term.kind, Kind::Clause { is_equation: true });
        let definitions = Definitions { bindings: term.all().filter(is_equation).cloned().collect() };
        self.mark_within(term, &definitions)
    }

    fn mark_within(&mut self, term: &mut Term<'a>, definitions: &Definitions<'a>) -> usize {
        term.marks.is_redex = self.is_redex(term, definitions);
        // A left-hand side is no expression, and a function's name is part of its call.
        let skipped = match term.kind {
            Kind::Clause { .. } | Kind::Bind | Kind::Section => 1,
            Kind::Lambda | Kind::Fallible => term.parts.len() - 1,
            Kind::Apply { .. } => usize::from(term.marks.is_redex && term.parts[0].is_atom()),
            _ => 0,
        };
        let within: usize = term.parts.iter_mut().skip(skipped).map(|part| self.mark_within(part, definitions)).sum();
        within + usize::from(term.marks.is_redex)
    }

    fn is_redex(&mut self, term: &Term<'a>, definitions: &Definitions<'a>) -> bool {
        let is_value = |term: &Term<'a>| definitions.head(term).is_some();
        match (&term.kind, &term.parts[..]) {
            (Kind::If | Kind::Update, [condition, ..]) | (Kind::Negate, [condition]) => is_value(condition),
            (Kind::Range { .. }, bounds) => bounds.iter().all(is_value),
            (Kind::Case, [subject, clauses @ ..]) => {
                definitions.chooses_alternative(clauses, std::slice::from_ref(subject))
            }
            (Kind::Comprehension, [_, first, ..]) => {
                is_value(if let Kind::Bind = first.kind { &first.parts[1] } else { first })
            }
            (Kind::Apply { .. }, [function, arguments @ ..]) => self.is_ready_call(function, arguments, definitions),
            (Kind::Name { meaning: Meaning::Global(Some(_)), .. }, _) => self.is_ready_call(term, &[], definitions),
            _ => false,
        }
    }

    fn is_ready_call(&mut self, function: &Term<'a>, arguments: &[Term<'a>], definitions: &Definitions<'a>) -> bool {
        let all_values = |count: usize| {
            count > 0 && arguments.len() >= count && arguments[..count].iter().all(|it| definitions.head(it).is_some())
        };
        match (&function.kind, function.meaning()) {
            (Kind::Section | Kind::Fallible, _) => true,
            (Kind::Lambda, _) => definitions.chooses([&function.parts[..function.parts.len() - 1]], arguments),
            (Kind::LambdaCase, _) => definitions.chooses_alternative(&function.parts, arguments),
            (_, Some(Meaning::Global(Some(global)))) => {
                if let Some(primitive) = self.store.program.primitive(global) {
                    return !primitive.is_action() && all_values(primitive.operands().len());
                }
                let clauses = self.store.program.clauses(global);
                if clauses.is_empty() {
                    return global.function.author == Author::Compiler && all_values(1);
                }
                let rows: Vec<Vec<Term>> = (clauses.iter())
                    .map(|clause| {
                        clause.patterns.iter().map(|pattern| self.pattern(pattern, &mut Scope::empty())).collect()
                    })
                    .collect();
                definitions.chooses(rows.iter().map(Vec::as_slice), arguments)
            }
            _ => {
                let rows = definitions.of(function).into_iter().filter_map(|clause| Some(clause.parts[0].as_call()?.1));
                definitions.chooses(rows, arguments)
            }
        }
    }
}
