//! Functions such as `parse (P p) s = p s`, which say "take the constructor off" better than a `case` does.

use super::sugar::{application, unwrapped_by};
use super::{Clause, Meaning, Shape, Term};
use crate::core::{Constructor, Form};

impl<'a> Clause<'a> {
    /// The newtype, if the equation does nothing but take its constructor off the first argument.
    pub fn unwrapped_newtype(&self) -> Option<&'a Constructor<'a>> {
        let ([first, parameters @ ..], [branch]) = (self.left.as_call()?.1, &self.branches.shown[..]) else {
            return None;
        };
        let (constructor, [within]) = first.as_call()? else { return None };
        let arguments = branch.body.as_call().map_or(&[][..], |(_, arguments)| arguments);
        let is_same_variable = |(one, two): (&Term<'a>, &Term<'a>)| {
            matches!(one.meaning(), Some(Meaning::Local { .. })) && one.reads_as(two)
        };
        let is_passed_on = arguments.len() == parameters.len()
            && is_same_variable((within, branch.body.head()))
            && parameters.iter().zip(arguments).all(is_same_variable);
        constructor.as_constructor().filter(|it| it.form == Form::Newtype && is_passed_on && branch.guards.is_empty())
    }
}

impl<'a> Term<'a> {
    /// Writes `case p of { P x -> x }` as `parse p`, given such functions by the id of their constructor.
    pub fn unwrap_by_name(&mut self, functions: &[(usize, Term<'a>)]) {
        let function_for = |term: &Term<'a>| {
            let Shape::Case { alternatives, .. } = &term.shape else { return None };
            let newtype = alternatives.shown.first().and_then(unwrapped_by)?;
            functions.iter().find(|(id, _)| *id == newtype.id).map(|(_, function)| function.clone())
        };
        let is_applied = self.as_call().is_some_and(|(function, _)| function_for(function).is_some());
        self.for_each_child_mut(|child| child.unwrap_by_name(functions));
        let mut named = match (function_for(self), &mut self.shape) {
            (Some(function), Shape::Case { subject, .. }) => Term::apply(function, [subject.take()]),
            (_, Shape::Apply { function, arguments, .. }) if is_applied => {
                application(function.take(), std::mem::take(arguments), false)
            }
            _ => return,
        };
        named.marks |= self.marks;
        *self = named;
    }
}
