//! Primitive operations.

use super::{Compiler, Destination, Location};
use crate::core::{Atom, Expr, Operation, Operator, Var, Waiting};
use crate::machine::arithmetic::Quick;
use crate::machine::code::{Op, Slot};

/// A variable that is forced as an operand.
type Forced<'a> = (Var<'a>, &'a Expr<'a>, Atom<'a>, Waiting<'a>);

impl<'a> Compiler<'_, '_, 'a> {
    pub(super) fn operate(&mut self, operation: Operation<'a>, operands: &[Atom<'a>], destination: Destination) {
        // A failing primitive calls the library to throw, and `catch` calls its action.
        self.most_arguments = self.most_arguments.max(operands.len());
        let op = Op::Operate(operation, self.operands(operands));
        match operation.operator {
            Operator::Primitive(primitive) if primitive.is_selection() => {
                let slot = self.fresh_slots(1);
                self.emit(op, slot);
                self.deliver(Location::suspended(slot), destination);
            }
            _ => self.produce(destination, |this, slot| {
                this.emit(op, slot);
            }),
        }
    }

    /// Compiles `expr` if it is a quick operation whose operands are variables or already evaluated. The operation is
    /// tried at once, again after they are forced, and only then done in general.
    pub(super) fn quick_operation(&mut self, mut expr: &'a Expr<'a>, destination: Destination) -> bool {
        let mut forced: Vec<Forced> = Vec::new();
        while let Expr::Eval { var, expr: operand @ Expr::Atom(atom), waiting, body } = expr
            && forced.len() < 2
        {
            forced.push((*var, operand, *atom, *waiting));
            expr = body;
        }
        let (site, inner) = if let Expr::At(site, inner) = expr { (Some(*site), *inner) } else { (None, expr) };
        let Expr::Operate(
            operation @ Operation { operator: Operator::Primitive(primitive), step: Some(step) },
            operands,
        ) = inner
        else {
            return false;
        };
        let (Some(quick), &[left, right]) = (Quick::of(*primitive), &operands[..]) else { return false };
        let is_operand = |var: Var| operands.iter().any(|operand| matches!(operand, Atom::Var(it) if *it == var));
        if !forced.iter().all(|&(var, ..)| is_operand(var)) {
            return false;
        }
        let unforced = |atom: Atom<'a>| match atom {
            Atom::Var(var) => forced.iter().find(|it| it.0 == var).map_or(atom, |it| it.2),
            _ => atom,
        };
        self.produce(destination, |this, slot| {
            let mut attempts = Vec::new();
            let mut attempt = |this: &mut Self, left: Atom<'a>, right: Atom<'a>, slot: Slot| {
                let (left, right) = (this.locate(left).operand, this.locate(right).operand);
                attempts.push(this.emit(Op::Quick { quick, left, right, step, done: 0 }, slot));
            };
            attempt(this, unforced(left), unforced(right), slot);
            let before = this.here();
            forced.iter().for_each(|&(var, operand, _, waiting)| this.evaluate(var, operand, waiting));
            if this.here() > before {
                attempt(this, left, right, slot);
            }
            this.at(site, |this| this.operate(*operation, operands, Destination::Slot(slot)));
            let end = this.here();
            for attempt in attempts {
                if let Op::Quick { done, .. } = &mut this.instructions[attempt].op {
                    *done = end;
                }
            }
        });
        true
    }
}
