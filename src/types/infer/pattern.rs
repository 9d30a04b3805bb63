//! Patterns. Matching a constructor with hidden types or a context opens a scope, which the caller closes.

use super::{Expected, VariableType};
use crate::resolve::definitions::ConstructorId;
use crate::resolve::tree::{self as resolved, LocalId, PatternKind as Written};
use crate::syntax::Span;
use crate::types::Checker;
use crate::types::error::{Cause, Problem, Reason};
use crate::types::model::{Binder, Substitution, Ty};
use crate::types::tree::{Overloading, Pattern, PatternKind};

type Source<'a> = &'a resolved::Pattern<'a>;

impl<'a> Checker<'a> {
    pub(super) fn check_pattern(&mut self, pattern: Source<'a>, expected: Expected) -> &'a Pattern<'a> {
        let span = pattern.span;
        let is_inspected = matches!(pattern.kind, Written::Constructor(..) | Written::Record(..) | Written::List(_));
        if is_inspected && self.types.as_scheme(expected.ty).is_some_and(|scheme| scheme.context.is_empty()) {
            let (opened, _) = self.instantiate(expected.ty, (span, Cause::Use));
            return self.check_pattern(pattern, expected.part(opened));
        }
        let kind = match &pattern.kind {
            Written::Wildcard => PatternKind::Wildcard,
            Written::Error => {
                self.fill_with_error(expected.ty);
                self.assume(&[Ty::ERROR]);
                PatternKind::Wildcard
            }
            Written::Variable(variable) => {
                self.declare(*variable, VariableType::of(expected.ty));
                PatternKind::Variable(*variable)
            }
            Written::As(variable, inner) => {
                self.declare(*variable, VariableType::of(expected.ty));
                PatternKind::As(*variable, self.check_pattern(inner, expected))
            }
            Written::Literal(literal) => {
                let overloading = self.check_literal(literal, expected, span, true).map(|conversion| {
                    let equality = self.want_class("Eq", expected.ty, span, Cause::Literal(expected.reason));
                    Overloading { conversion, equality }
                });
                PatternKind::Literal(literal, overloading)
            }
            Written::Constructor(id, fields) => {
                self.check_fields(*id, fields.iter().copied().enumerate(), expected, span)
            }
            Written::Record(id, fields) => self.check_fields(*id, fields.iter().copied(), expected, span),
            Written::List(elements) => return self.check_list_pattern(elements, expected, span),
            Written::Lazy(inner) => PatternKind::Lazy(self.check_lazy_pattern(inner, expected)),
            Written::Bang(inner) => PatternKind::Bang(self.check_pattern(inner, expected)),
            Written::View(view, inner) => {
                let result = self.unknown();
                let view = self.check(view, expected.part(self.types.function(expected.ty, result)));
                PatternKind::View(view, self.check_pattern(inner, Expected::new(result, Reason::Matched(view.span))))
            }
            Written::Annotated { pattern, binds, annotation } => {
                for variable in binds {
                    self.scoped.insert(variable.id, self.types.unknown(self.level));
                }
                let ty = self.signature(annotation);
                self.expect_pattern(ty, expected, span);
                return self.check_pattern(pattern, Expected::new(ty, Reason::Signature(annotation.span)));
            }
        };
        self.pattern_node(span, expected.ty, kind)
    }

    fn pattern_node(&self, span: Span, ty: Ty, kind: PatternKind<'a>) -> &'a Pattern<'a> {
        self.arenas.patterns.alloc(Pattern { id: self.fresh_id(), span, ty, kind })
    }

    /// A pattern that is matched only when its variables are needed, and so can reveal nothing about types.
    pub(super) fn check_lazy_pattern(&mut self, pattern: Source<'a>, expected: Expected) -> &'a Pattern<'a> {
        let mark = self.scope_mark();
        let checked = self.check_pattern(pattern, expected);
        if self.scope_mark() != mark {
            if !self.types.refinements.is_incomplete {
                self.report(pattern.span, Problem::LazyExistential);
            }
            self.restore_scope(mark);
            pattern.each_variable(&mut |variable| self.declare(variable, VariableType::of(Ty::ERROR)));
        }
        checked
    }

    fn check_list_pattern(&mut self, elements: &[Source<'a>], expected: Expected, span: Span) -> &'a Pattern<'a> {
        let element = self.unknown();
        self.expect_pattern(self.list_of(element), expected, span);
        let checked: Vec<_> =
            elements.iter().map(|pattern| self.check_pattern(pattern, expected.part(element))).collect();
        let cell = |name: &str, fields: Vec<(usize, &'a Pattern<'a>)>| {
            let constructor = self.base_constructor(name);
            let kind = PatternKind::Constructor { constructor, dictionaries: Vec::new(), fields };
            self.pattern_node(span, expected.ty, kind)
        };
        checked.into_iter().rfold(cell("[]", Vec::new()), |rest, first| cell(":", vec![(0, first), (1, rest)]))
    }

    fn check_fields(
        &mut self,
        constructor: ConstructorId,
        fields: impl Iterator<Item = (usize, Source<'a>)>,
        expected: Expected,
        span: Span,
    ) -> PatternKind<'a> {
        let (types, dictionaries) = self.open_constructor(constructor, expected, span);
        let is_generic = self.definitions()[constructor].name.starts_with([':', '(']);
        let reason = if is_generic { expected.reason } else { Reason::Field };
        let check = |(index, field): (usize, Source<'a>)| {
            (index, self.check_pattern(field, Expected::new(types.get(index).copied().unwrap_or(Ty::ERROR), reason)))
        };
        PatternKind::Constructor { constructor, dictionaries, fields: fields.map(check).collect() }
    }

    /// The types of the constructor's fields and the dictionaries that it holds, when a value is matched against it.
    fn open_constructor(&mut self, id: ConstructorId, expected: Expected, span: Span) -> (Vec<Ty>, Vec<LocalId>) {
        let constructor = self.constructor_type(id);
        // Each instance of a data family numbers its own constructors, so a match can never reveal which is meant.
        if let Some((variables, left)) = self.data_instance(self.definitions()[id].parent) {
            let (variables, mut left) = if constructor.is_plain {
                (constructor.variables.clone(), constructor.result)
            } else {
                (variables, left)
            };
            while self.types.spine(left).1.len() < self.types.spine(constructor.result).1.len() {
                left = self.types.apply(left, self.unknown());
            }
            let fresh = self.unknowns_for(&variables);
            if !self.expect_pattern(self.types.substitute(left, &fresh), expected, span) {
                return (Vec::new(), Vec::new());
            }
            if constructor.is_plain {
                return (self.types.substitute_all(&constructor.fields, &fresh), Vec::new());
            }
        }
        let (head, declared) = self.types.spine(constructor.result);
        let actual: Vec<Ty> = declared.iter().map(|_| self.unknown()).collect();
        if !self.expect_pattern(self.types.apply_all(head, &actual), expected, span) {
            return (Vec::new(), Vec::new());
        }
        // A universal variable takes the matched type's argument. Any other argument of the result gives an equality.
        let (mut substitution, mut revealed) = (Substitution::new(), Vec::new());
        let mut hidden = constructor.variables.clone();
        for (declared, actual) in declared.into_iter().zip(actual) {
            match hidden.iter().position(|&variable| variable == declared) {
                Some(position) => substitution.push((hidden.remove(position), actual)),
                None => revealed.push((declared, actual)),
            }
        }
        let mut dictionaries = Vec::new();
        if !constructor.is_plain {
            self.level += 1;
            substitution.extend(self.skolems_for(&hidden, Binder::Match(span)));
            let mut context = self.types.substitute_all(&constructor.context, &substitution);
            for (declared, actual) in revealed {
                context.push(self.types.equality(self.types.substitute(declared, &substitution), actual));
            }
            dictionaries = self.assume(&context);
        }
        (self.types.substitute_all(&constructor.fields, &substitution), dictionaries)
    }
}
