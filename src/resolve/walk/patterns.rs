//! Reading an expression as a pattern.

use super::expressions::WrittenExpr;
use super::{LocalBinder, Walker};
use crate::resolve::MAX_LIST_PATTERN;
use crate::resolve::builtin;
use crate::resolve::definitions::ConstructorId;
use crate::resolve::error::{ErrorKind, NotAPattern};
use crate::resolve::fixity::{Infix, Waiting};
use crate::resolve::scope::Namespace;
use crate::resolve::tree::{Pattern, PatternKind, Variable};
use crate::syntax::tree::{self as surface, ExprKind as Written, Link, Name};
use crate::syntax::{Literal, Span};

/// Where a pattern's variables come from.
#[derive(Clone, Copy)]
pub(super) enum Binds {
    /// They are new, and must differ from the locals after this many.
    Fresh { outer: usize },
    /// A pattern binding: they were declared with the rest of their block.
    Declared,
}

impl<'a> Walker<'_, 'a> {
    /// Patterns that are matched together. Their variables stay in scope.
    pub(super) fn patterns(&mut self, written: &[WrittenExpr<'a>]) -> Vec<&'a Pattern<'a>> {
        let patterns = self.each_pattern(written, Binds::Fresh { outer: self.locals.len() });
        patterns.into_iter().map(|pattern| self.strictly(pattern)).collect()
    }

    fn each_pattern(&mut self, written: &[WrittenExpr<'a>], binds: Binds) -> Vec<&'a Pattern<'a>> {
        written.iter().map(|written| self.pattern(written, binds)).collect()
    }

    pub(super) fn new_pattern(&self, span: Span, kind: PatternKind<'a>) -> &'a Pattern<'a> {
        self.resolver.arenas.patterns.alloc(Pattern { span, kind })
    }

    pub(super) fn pattern(&mut self, written: WrittenExpr<'a>, binds: Binds) -> &'a Pattern<'a> {
        let span = written.span;
        let kind = match &written.kind {
            Written::Wildcard => PatternKind::Wildcard,
            Written::Name(name) if name.is_constructor() => {
                let constructor = self.constructor(name);
                self.constructed(span, constructor, Vec::new())
            }
            Written::Name(name) => self.bind(name, binds).map_or(PatternKind::Wildcard, PatternKind::Variable),
            Written::As(name, inner) => match (self.bind(name, binds), self.pattern(inner, binds)) {
                (Some(variable), inner) => PatternKind::As(variable, inner),
                (None, inner) => return inner,
            },
            Written::Literal(Literal::String(codes)) if codes.len() > MAX_LIST_PATTERN => self.too_long(span),
            Written::List(elements) if elements.len() > MAX_LIST_PATTERN => self.too_long(span),
            Written::Literal(literal) => {
                return self.rebound_pattern(self.new_pattern(span, PatternKind::Literal(literal)));
            }
            Written::Apply(function, arguments) => {
                let constructor = self.applied_constructor(span, function);
                let fields = self.each_pattern(arguments, binds);
                self.constructed(span, constructor, fields)
            }
            Written::Chain(links) => match self.pattern_chain(links, binds) {
                Some(nested) => return nested,
                None => PatternKind::Error,
            },
            Written::Tuple(components) if components.iter().all(Option::is_some) => {
                let fields = components.iter().flatten().map(|component| self.pattern(component, binds)).collect();
                PatternKind::Constructor(self.tuple(span, components.len()), fields)
            }
            Written::List(elements) if elements.is_empty() => {
                self.overloaded_list_pattern(span, PatternKind::Constructor(builtin::NIL, Vec::new()))
            }
            Written::List(elements) => {
                let list = PatternKind::List(self.each_pattern(elements, binds));
                self.overloaded_list_pattern(span, list)
            }
            Written::Record { subject: surface::Expr { kind: Written::Name(name), .. }, fields, has_wildcard }
                if name.is_constructor() =>
            {
                self.record_pattern(span, name, fields, *has_wildcard, binds)
            }
            Written::Lazy(inner) => PatternKind::Lazy(self.pattern(inner, binds)),
            Written::Bang(inner) => PatternKind::Bang(self.pattern(inner, binds)),
            Written::View(view, inner) => PatternKind::View(self.expression(view), self.pattern(inner, binds)),
            Written::Annotated(inner, annotation) => {
                let new = self.bind_free_variables([*annotation]).iter().map(|binder| binder.variable).collect();
                let annotation = self.closed_type(annotation);
                PatternKind::Annotated { pattern: self.pattern(inner, binds), binds: new, annotation }
            }
            Written::Parenthesised(inner) => return self.pattern(inner, binds),
            _ => self.not_a_pattern(span, NotAPattern::Other),
        };
        self.new_pattern(span, kind)
    }

    fn not_a_pattern(&mut self, span: Span, what: NotAPattern) -> PatternKind<'a> {
        self.report(span, ErrorKind::NotAPattern(what));
        PatternKind::Wildcard
    }

    pub(super) fn bind(&mut self, name: &Name<'a>, binds: Binds) -> Option<Variable<'a>> {
        if name.qualifier().is_some() {
            self.report(name.span, ErrorKind::Syntax(crate::syntax::error::ErrorKind::QualifiedBinder));
            return None;
        }
        let Binds::Fresh { outer } = binds else { return self.declared(name) };
        if let Some(&mut LocalBinder { span: first, .. }) = self.locals.since(outer, name.written) {
            self.report(name.span, ErrorKind::RepeatedVariable { name: name.written.to_owned(), first });
        }
        let local = self.resolver.fresh_local(name.written);
        self.locals.push(name.written, LocalBinder { local, span: name.span, owner: None, has_signature: false });
        Some(Variable::Local(local))
    }

    fn applied_constructor(&mut self, span: Span, function: WrittenExpr<'a>) -> Option<ConstructorId> {
        match &function.kind {
            Written::Name(name) if name.is_constructor() => return self.constructor(name),
            Written::Tuple(components) if components.iter().all(Option::is_none) => {
                return Some(self.tuple(span, components.len()));
            }
            Written::Name(name) => {
                // What was meant is unclear, so its uses in the body should not be reported too.
                self.is_first_report(Namespace::Term, name);
                self.not_a_pattern(span, NotAPattern::Call(name.written.to_owned()))
            }
            _ => self.not_a_pattern(span, NotAPattern::Other),
        };
        None
    }

    fn too_long(&mut self, span: Span) -> PatternKind<'a> {
        self.report(span, ErrorKind::PatternTooLong);
        PatternKind::Wildcard
    }

    fn constructed(&mut self, span: Span, id: Option<ConstructorId>, fields: Vec<&'a Pattern<'a>>) -> PatternKind<'a> {
        let Some(id) = id else { return PatternKind::Error };
        let constructor = &self.resolver.definitions[id];
        if constructor.fields.len() != fields.len() {
            let name = constructor.name.to_owned();
            self.report(span, ErrorKind::PatternArity { name, fields: constructor.fields.len(), given: fields.len() });
        }
        self.constructor_pattern(span, id, fields)
    }

    fn pattern_chain(&mut self, links: &[Link<'a, WrittenExpr<'a>>], binds: Binds) -> Option<&'a Pattern<'a>> {
        // A literal is rebound only once it has its sign.
        let operand = |walker: &mut Self, written: WrittenExpr<'a>| match written.kind {
            Written::Literal(number @ (Literal::Integer(_) | Literal::Fraction { .. })) => {
                (walker.new_pattern(written.span, PatternKind::Literal(number)), written.span)
            }
            _ => (walker.pattern(written, binds), written.span),
        };
        let operator = |walker: &mut Self, name: Name<'a>| {
            if !name.is_constructor() {
                walker.not_a_pattern(name.span, NotAPattern::Operator(name.written.to_owned()));
            }
            let meaning = name.is_constructor().then(|| walker.constructor(&name)).flatten();
            Infix {
                name,
                fixity: meaning.map(|id| walker.resolver.definitions[id].fixity).unwrap_or_default(),
                meaning,
            }
        };
        type Operand<'a> = (&'a Pattern<'a>, Span);
        let join = |walker: &mut Self, left: Waiting<'a, Operand<'a>, _>, (right, end): Operand<'a>| {
            let (Waiting::Infix((_, start), _) | Waiting::Negation(start)) = left;
            let span = start.to(end);
            let kind = match left {
                Waiting::Infix((left, _), operator) => {
                    let fields = [left, right].map(|field| walker.rebound_pattern(field));
                    walker.constructed(span, operator.meaning, fields.into())
                }
                Waiting::Negation(_) => walker.negated(span, right),
            };
            (walker.new_pattern(span, kind), span)
        };
        self.chain(links, operand, operator, join).map(|((nested, _), _)| self.rebound_pattern(nested))
    }

    fn negated(&mut self, span: Span, number: &Pattern<'a>) -> PatternKind<'a> {
        match number.kind {
            PatternKind::Literal(literal) if let Some(negative) = literal.negated() => {
                PatternKind::Literal(self.resolver.arenas.literals.alloc(negative))
            }
            _ => self.not_a_pattern(span, NotAPattern::Other),
        }
    }

    /// The variables that a binding defines, which must be known before any of its block is resolved.
    pub fn bound_by(&mut self, binding: &surface::Binding<'a>) -> Vec<Name<'a>> {
        let mut names = Vec::from_iter(binding.name);
        if names.is_empty() {
            self.gather_variables(binding.clauses[0].patterns[0], &mut names);
        }
        names
    }

    pub(super) fn gather_variables(&mut self, written: WrittenExpr<'a>, names: &mut Vec<Name<'a>>) {
        match &written.kind {
            Written::Name(name) if !name.is_constructor() => names.push(*name),
            Written::As(name, inner) => {
                names.push(*name);
                self.gather_variables(inner, names);
            }
            Written::Apply(_, parts) | Written::List(parts) => {
                parts.iter().for_each(|part| self.gather_variables(part, names));
            }
            Written::Tuple(parts) => parts.iter().flatten().for_each(|part| self.gather_variables(part, names)),
            Written::Chain(links) => links.iter().for_each(|link| {
                if let Link::Operand(part) = link {
                    self.gather_variables(part, names);
                }
            }),
            Written::Record { subject, fields, has_wildcard } => {
                for (field, value) in fields {
                    match value {
                        Some(value) => self.gather_variables(value, names),
                        None => names.push(Name::plain(field.text(), field.span)),
                    }
                }
                if let (true, Written::Name(name)) = (has_wildcard, &subject.kind)
                    && let Some(constructor) = self.constructor(name)
                {
                    names.extend(
                        self.omitted_fields(written.span, constructor, fields).into_iter().map(|(_, name)| name),
                    );
                }
            }
            Written::Lazy(inner)
            | Written::Bang(inner)
            | Written::View(_, inner)
            | Written::Annotated(inner, _)
            | Written::Parenthesised(inner) => self.gather_variables(inner, names),
            _ => {}
        }
    }
}
