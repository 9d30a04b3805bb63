//! Steps that change how later terms are written.

use super::reasoning::Taken;
use super::{Rule, Tracer};
use crate::core::{Reason, Shown};
use crate::machine::Frame;
use crate::observe::readback::Reader;
use crate::run::Strategy;
use crate::types::tree::ExprKind;

impl<'a> Tracer<'_, 'a> {
    /// By value a function is evaluated before its arguments, and must not fold back into its name meanwhile.
    pub(super) fn note_unfolding(&mut self, Taken { step, .. }: Taken<'a>) {
        match (step.reason, &self.machine.stack.frames[..]) {
            (Reason::Lambda(_), _) => self.memory.unfolded.retain(|(_, owner)| !std::ptr::eq(*owner, step.owner)),
            (Reason::Equation { clause, branch }, [.., Frame::Resume(waiting), Frame::Update(_)])
                if clause.patterns.is_empty() && matches!(branch.body.kind, ExprKind::Lambda(_)) =>
            {
                let context = waiting.code.debug_info.as_ref().and_then(|it| it.contexts[waiting.address as usize]);
                if let Some(Shown::Expr(call)) = context.map(|context| context.waiting.shown)
                    && let ExprKind::Apply(function, _) = call.kind
                    && self.machine.store.settings.strategy == Strategy::Value
                {
                    self.memory.unfolded.push((function, step.owner));
                }
            }
            _ => {}
        }
    }

    /// Whether this is a step such as `parse (P p) s = p s` whose argument does not show its constructor yet. The call
    /// then stays in view, and the step changes nothing.
    pub(super) fn is_unwrapping_in_vain(&mut self, taken @ Taken { step, at, .. }: Taken<'a>) -> bool {
        let (Reason::Equation { .. }, Some(result)) = (step.reason, step.result) else { return false };
        let is_unwrapping = self.unwrappings.get(&step.id).copied().unwrap_or_else(|| {
            let Rule::Equation(equation) = self.rule(taken).0 else { return false };
            let newtype = equation.unwrapped_newtype().filter(|_| step.owner.path == step.owner.name);
            self.memory.unwrappers.extend(newtype.map(|newtype| (newtype.id, equation.left.head().clone())));
            newtype.is_some()
        });
        self.unwrappings.insert(step.id, is_unwrapping);
        if !is_unwrapping || self.options.view.is_recorded() {
            return false;
        }
        let [before, after] = [step.redex, result].map(|shown| {
            Reader::for_quoting(&mut self.machine.store, &mut self.memory).read_source(&self.machine.stack, shown, &at)
        });
        before.reads_as(&after)
    }
}
