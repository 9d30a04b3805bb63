//! Building, updating and selecting from records.

use super::Expected;
use crate::resolve::definitions::{ConstructorId, ValueId};
use crate::resolve::tree as resolved;
use crate::syntax::Span;
use crate::types::Checker;
use crate::types::error::{Cause, Problem, Reason};
use crate::types::model::Ty;
use crate::types::tree::ExprKind;

type Source<'a> = &'a resolved::Expr<'a>;

impl<'a> Checker<'a> {
    pub(super) fn check_record(
        &mut self,
        id: ConstructorId,
        fields: &[Option<Source<'a>>],
        expected: Expected,
        span: Span,
    ) -> ExprKind<'a> {
        let constructor = self.constructor_type(id);
        let fresh = self.unknowns_for(&constructor.variables);
        let dictionaries = self.want_all(&self.types.substitute_all(&constructor.context, &fresh), span, Cause::Use);
        self.check_shaped(self.types.substitute(constructor.result, &fresh), expected, span, |checker| {
            let types = checker.types.substitute_all(&constructor.fields, &fresh);
            let check = |(field, ty): (&Option<Source<'a>>, Ty)| {
                field.map(|value| checker.check(value, Expected::new(ty, Reason::Field)))
            };
            let fields = fields.iter().zip(types).map(check).collect();
            ExprKind::Record(id, checker.dictionaries(dictionaries), fields)
        })
    }

    pub(super) fn check_update(
        &mut self,
        record: Source<'a>,
        fields: &[(ValueId, Source<'a>)],
        expected: Expected,
        span: Span,
    ) -> ExprKind<'a> {
        let selectors: Vec<ValueId> = fields.iter().map(|&(field, _)| field).collect();
        let (before, after, types) = self.update_types(&selectors, span).unwrap_or_else(|| {
            let names = selectors.iter().map(|&field| self.definitions()[field].name.to_owned()).collect();
            self.report(span, Problem::NoConstructorWithFields { fields: names });
            (Ty::ERROR, Ty::ERROR, vec![Ty::ERROR; fields.len()])
        });
        let record = self.check(record, Expected::new(before, Reason::Updated));
        self.check_shaped(after, expected, span, |checker| {
            let check = |(&(field, value), ty): (&(ValueId, Source<'a>), Ty)| {
                (field, checker.check(value, Expected::new(ty, Reason::Field)))
            };
            ExprKind::Update(record, fields.iter().zip(types).map(check).collect())
        })
    }

    /// Calls the selector itself if the record's type already says which that is, so that a trace can name it.
    pub(super) fn check_projection(
        &mut self,
        record: Source<'a>,
        name: &str,
        getter: Source<'a>,
        expected: Expected,
        span: Span,
    ) -> ExprKind<'a> {
        let (record, ty) = self.infer(record);
        let selector =
            self.field_named(ty, name).map(|field| resolved::ExprKind::Variable(resolved::Variable::Global(field)));
        let function = selector
            .map_or(getter, |kind| self.resolver.arenas().exprs.alloc(resolved::Expr { span: getter.span, kind }));
        let (function, selecting) = self.infer_instantiated(function);
        let result = self.unknown();
        self.expect(selecting, Expected::new(self.types.function(ty, result), Reason::Field), span);
        self.expect(result, expected, span);
        ExprKind::Apply(function, vec![record])
    }

    /// Only a field whose type is neither hidden nor polymorphic counts.
    pub(in crate::types) fn field_named(&mut self, record: Ty, name: &str) -> Option<ValueId> {
        let parent = self.declaration_of(record)?;
        let field = self.resolver.visible_field(self.options.module, parent, name)?;
        let owner = *self.owners_of(field).first()?;
        let constructor = self.constructor_type(owner);
        let ty = constructor.fields[self.field_index(owner, field)?];
        let is_shown =
            self.types.free_variables(&[ty]).into_iter().all(|part| self.types.mentions(constructor.result, part));
        (is_shown && self.types.as_scheme(ty).is_none()).then_some(field)
    }

    /// The record's type before and after an update, and the types of the new values.
    /// A parameter may change unless something that is kept mentions it.
    fn update_types(&mut self, fields: &[ValueId], span: Span) -> Option<(Ty, Ty, Vec<Ty>)> {
        let mut types = None;
        for id in self.owners_of(*fields.first()?).to_vec() {
            let positions: Option<Vec<usize>> = fields.iter().map(|&field| self.field_index(id, field)).collect();
            let Some(positions) = positions else { continue };
            let constructor = self.constructor_type(id);
            let mut kept = constructor.context.clone();
            kept.extend(
                (0..constructor.fields.len()).filter(|at| !positions.contains(at)).map(|at| constructor.fields[at]),
            );
            let kept = self.types.free_variables(&kept);
            let old = self.unknowns_for(&constructor.variables);
            let mut new = old.clone();
            for (_, replacement) in new.iter_mut().filter(|(variable, _)| !kept.contains(variable)) {
                *replacement = self.unknown();
            }
            let [before, after] =
                [&old, &new].map(|substitution| self.types.substitute(constructor.result, substitution));
            let values = positions.iter().map(|&at| self.types.substitute(constructor.fields[at], &new)).collect();
            let (first_before, first_after, _) = types.get_or_insert((before, after, values));
            // A parameter may change only if every constructor that has the fields lets it.
            let _ =
                self.types.unify(self.types.function(before, after), self.types.function(*first_before, *first_after));
        }
        for &field in fields {
            self.check_field_is_visible(field, span);
        }
        types
    }

    /// A field whose type mentions a hidden variable can be reached only by matching.
    pub(super) fn check_field_is_visible(&mut self, field: ValueId, span: Span) {
        let selector = self.global(field).ty;
        let Some(scheme) = self.types.as_scheme(selector) else { return };
        let Some((record, value)) = self.types.as_function(scheme.body) else { return };
        let visible = self.types.free_variables(&[record]);
        if self.types.free_variables(&[value]).iter().any(|part| *part != Ty::ERROR && !visible.contains(part)) {
            self.report(span, Problem::HiddenField { field: self.definitions()[field].name.to_owned() });
        }
    }
}
