//! Records, and the functions that a data declaration brings: constructors and field selectors.

use super::application::Argument;
use super::body::{Body, Floats};
use crate::core::{
    Arm, Atom, Binding, BindingKind, Closure, Coercion, Expr, Form, Position, Program, Reason, Role, Shown, Test,
    Waiting,
};
use crate::resolve::definitions::{ConstructorId, TypeBody, TypeId, ValueId, ValueKind};
use crate::syntax::Span;
use crate::types::tree::{self as typed, Evidence};

impl<'a> Body<'_, 'a> {
    pub fn constructor_function(&mut self, id: ConstructorId) -> &'a Closure<'a> {
        let arity = self.lowerer.constructor(id).arity;
        let (parameters, positions) = self.parameters(arity);
        let call = self.shown_call(&positions);
        let arguments: Vec<Argument> = positions.iter().map(|&at| Argument::Value(Shown::Position(at))).collect();
        let mut floats = Floats::new();
        let built = self.constructor_call(id, &arguments, call, &mut floats);
        self.global_closure(parameters, self.let_in(floats, call, built))
    }

    /// The constructors of a type that have all these fields, each with the fields' indices.
    fn constructors_with(&self, parent: TypeId, selectors: &[ValueId]) -> Vec<(ConstructorId, Vec<usize>)> {
        let definitions = self.lowerer.definitions();
        let family = definitions[parent].body.constructors();
        let indices = |id: ConstructorId| {
            let index = |&selector| definitions[id].fields.iter().position(|field| field.selector == Some(selector));
            Some((id, selectors.iter().map(index).collect::<Option<_>>()?))
        };
        family.iter().copied().filter_map(indices).collect()
    }

    /// A case on a record, with an arm for each constructor that has the fields. `arm` is given the constructor, the
    /// positions of its dictionaries and fields, and where among them the wanted fields are.
    fn record_case(
        &mut self,
        record: &'a Position<'a>,
        constructors: Vec<(ConstructorId, Vec<usize>)>,
        waiting: Waiting<'a>,
        default: &'a Expr<'a>,
        mut arm: impl FnMut(&mut Self, ConstructorId, Vec<&'a Position<'a>>, Vec<usize>) -> &'a Expr<'a>,
    ) -> &'a Expr<'a> {
        let mut arms = Vec::new();
        for (id, indices) in constructors {
            let constructor = self.lowerer.constructor(id);
            let positions = self.field_positions(record, constructor);
            let body = arm(self, id, positions, indices.iter().map(|index| constructor.dictionaries + index).collect());
            if constructor.form == Form::Newtype {
                return body;
            }
            arms.push(Arm { test: Test::Constructor(constructor), fields: self.field_vars(record, constructor), body });
        }
        self.node(Expr::Case { subject: record.passed, value: record.value, waiting, arms, default: Some(default) })
    }

    pub fn field_selector(&mut self, selector: ValueId, parent: TypeId) -> &'a Closure<'a> {
        let (parameters, positions) = self.parameters(1);
        let (record, span) = (positions[0], self.owner.span);
        let waiting = Waiting { shown: self.shown_call(&positions), role: Role::Operand };
        let default =
            self.throw("recordSelectorFail", span, &format!("No match in record selector {}", self.owner.name));
        let constructors = self.constructors_with(parent, &[selector]);
        let body = self.record_case(record, constructors, waiting, default, |this, id, fields, indices| {
            let newtype = this.lowerer.constructor(id);
            if newtype.form == Form::Newtype {
                let wrapped = this.node(Expr::Atom(record.passed));
                return this.node(Expr::Coerce(Coercion { newtype, wraps: false }, wrapped));
            }
            this.step_to(Reason::Supplied, waiting.shown, Shown::Atom(fields[indices[0]].passed))
        });
        self.global_closure(parameters, body)
    }

    pub fn record(
        &mut self,
        expr: &'a typed::Expr<'a>,
        id: ConstructorId,
        dictionaries: &[&'a Evidence<'a>],
        fields: &[Option<&'a typed::Expr<'a>>],
        floats: &mut Floats<'a>,
    ) -> &'a Expr<'a> {
        let mut arguments: Vec<Argument> = dictionaries.iter().copied().map(Argument::Dictionary).collect();
        for (index, field) in fields.iter().enumerate() {
            arguments.push(match field {
                Some(field) => Argument::Value(Shown::Expr(field)),
                None => Argument::Lazy(Shown::Atom(self.missing_field(expr.span, id, index, floats))),
            });
        }
        self.constructor_call(id, &arguments, Shown::Expr(expr), floats)
    }

    fn missing_field(&mut self, span: Span, id: ConstructorId, index: usize, floats: &mut Floats<'a>) -> Atom<'a> {
        let label = self.lowerer.constructor(id).labels.get(index).copied().unwrap_or_default();
        let message = format!("{}: Missing field in record construction {label}\n", self.place_of(span));
        let (var, failure) = (self.var(label), self.throw("missingField", span, &message));
        let shown = Shown::Name(self.lowerer.base_value("undefined").function);
        floats.push(self.bind(var, BindingKind::Lazy, failure, shown));
        Atom::Var(var)
    }

    pub fn record_update(
        &mut self,
        expr: &'a typed::Expr<'a>,
        record: &'a typed::Expr<'a>,
        updates: &[(ValueId, &'a typed::Expr<'a>)],
    ) -> &'a Expr<'a> {
        let whole = Shown::Expr(expr);
        let selectors: Vec<ValueId> = updates.iter().map(|&(selector, _)| selector).collect();
        let ValueKind::Field(parent) = self.lowerer.definitions()[selectors[0]].kind else {
            unreachable!("the checker lets only fields be updated")
        };
        let constructors = self.constructors_with(parent, &selectors);
        let is_newtype = matches!(self.lowerer.definitions()[parent].body, TypeBody::Newtype(_));
        let mut floats = Floats::new();
        // A newtype's one field is replaced, so the old record is never evaluated.
        let evaluated = (!is_newtype).then(|| self.operand(Shown::Expr(record)));
        let old =
            evaluated.map_or_else(|| self.lazy_argument(Shown::Expr(record), &mut floats), |(var, _)| Atom::Var(var));
        floats.extend(is_newtype.then_some(Binding::Pass(old)));
        // Several arms share the new values, so they are named first; a lone arm builds them itself.
        let values: Vec<Shown> = (updates.iter().map(|&(_, value)| Shown::Expr(value)))
            .map(|value| if constructors.len() == 1 { value } else { Shown::Atom(self.argument(value, &mut floats)) })
            .collect();
        let message = format!("{}: Non-exhaustive patterns in record update\n", self.place_of(expr.span));
        let default = self.throw("patternMatchFail", expr.span, &message);
        let (position, waiting) = (self.position(old), Waiting { shown: whole, role: Role::Operand });
        let updated = self.record_case(position, constructors, waiting, default, |this, id, old, indices| {
            let declared = this.lowerer.definitions()[id].fields.iter().rev();
            old.iter().rev().zip(declared).for_each(|(position, field)| position.is_evaluated.set(field.is_strict));
            let mut fields: Vec<Shown> = old.into_iter().map(Shown::Position).collect();
            for (index, &value) in indices.into_iter().zip(&values) {
                fields[index] =
                    if let Shown::Atom(atom) = value { Shown::Position(this.position(atom)) } else { value };
            }
            let constructor = this.constructor_shown(id);
            this.step_to(Reason::RecordUpdate(expr.span), whole, this.shown_apply(constructor, fields))
        });
        let updated = self.let_in(floats, whole, updated);
        evaluated.map_or(updated, |(var, record)| self.eval(var, record, whole, updated))
    }
}
