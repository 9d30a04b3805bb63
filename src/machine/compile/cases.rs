//! Cases and join points.

use super::{Compiler, Destination, Location};
use crate::core::{Arm, Atom, Expr, Label, Test, Var, Waiting};
use crate::machine::code::{Address, Branch, Op, Operand, Slot};

impl<'a> Compiler<'_, '_, 'a> {
    /// Evaluates a case's subject into its variable.
    pub(super) fn scrutinise(&mut self, subject: Atom<'a>, value: Var<'a>, waiting: Waiting<'a>) -> Operand {
        let mut location = self.locate(subject);
        if !location.is_evaluated {
            let (op, slot) = match self.locations.get(&value.id).map(|known| known.operand) {
                Some(Operand::Slot(slot)) if self.remembered.contains(&value.id) => {
                    (Op::ForceOnce(location.operand), slot)
                }
                _ => (Op::Force(location.operand), self.fresh_slots(1)),
            };
            self.awaited(waiting, Some(value), |this| this.emit(op, slot));
            location = Location::evaluated(slot);
        }
        self.locations.insert(value.id, location);
        location.operand
    }

    /// Several clauses may bind the variable of one position, and read-back knows one slot for each variable.
    pub(super) fn slot_to_bind_again(&self, var: Var<'a>) -> Option<Slot> {
        match self.locations.get(&var.id)?.operand {
            Operand::Slot(slot) if self.store.settings.is_traceable => Some(slot),
            _ => None,
        }
    }

    /// The first of the slots for an arm's fields.
    fn field_slots(&mut self, fields: &[Var<'a>]) -> Slot {
        let earlier = fields.first().and_then(|&first| self.slot_to_bind_again(first));
        let first = earlier.unwrap_or_else(|| self.fresh_slots(fields.len()));
        self.locations.extend((first..).zip(fields).map(|(slot, field)| (field.id, Location::suspended(slot))));
        first
    }

    /// Compiles one of several ways on, noting the jump by which it joins the others again.
    fn alternative(&mut self, expr: &'a Expr<'a>, destination: Destination, exits: &mut Vec<usize>) {
        self.scoped(|this| this.expr(expr, destination));
        if destination != Destination::Tail {
            exits.push(self.emit(Op::Jump(0), 0));
        }
    }

    fn land(&mut self, jumps: Vec<usize>) {
        for jump in jumps {
            self.instructions[jump].op = Op::Jump(self.here());
        }
    }

    pub(super) fn branch(
        &mut self,
        subject: Operand,
        arms: &[Arm<'a>],
        default: Option<&'a Expr<'a>>,
        destination: Destination,
    ) {
        let Some(first) = arms.first() else {
            return default.into_iter().for_each(|default| self.expr(default, destination));
        };
        let switch = self.emit(Op::Jump(0), 0);
        let mut exits = Vec::new();
        let mut branches = Vec::new();
        for arm in arms {
            self.scoped(|this| {
                let first_field = this.field_slots(&arm.fields);
                branches.push(Branch { address: this.here(), first_field, fields: arm.fields.len() as u32 });
                this.alternative(arm.body, destination, &mut exits);
            });
        }
        let otherwise = self.here();
        default.into_iter().for_each(|default| self.alternative(default, destination, &mut exits));
        self.land(exits);
        let discriminants = arms.iter().map(|arm| match arm.test {
            Test::Constructor(constructor) => i64::from(constructor.tag),
            Test::Number(number) => number,
        });
        self.instructions[switch].op = match first.test {
            Test::Constructor(any) => {
                let mut table = vec![Branch { address: otherwise, ..Branch::default() }; any.family_size as usize];
                discriminants.zip(branches).for_each(|(tag, branch)| table[tag as usize] = branch);
                Op::Switch(subject, table.into())
            }
            Test::Number(_) => {
                let mut cases: Vec<(i64, Address)> = discriminants.zip(branches.iter().map(|it| it.address)).collect();
                cases.sort_unstable();
                Op::SwitchNumber(subject, cases.into(), otherwise)
            }
        };
    }

    pub(super) fn join(&mut self, label: Label, body: &'a Expr<'a>, handler: &'a Expr<'a>, destination: Destination) {
        let mut exits = Vec::new();
        self.alternative(body, destination, &mut exits);
        if let Some(jumps) = self.jumps.remove(&label) {
            self.land(jumps);
            self.scoped(|this| this.expr(handler, destination));
        }
        self.land(exits);
    }

    /// Makes each jump go straight to where a chain of jumps would end.
    pub(super) fn shorten_jumps(&mut self) {
        let mut ends: Vec<Address> = (0..self.here()).collect();
        for (address, instruction) in self.instructions.iter_mut().enumerate().rev() {
            match &mut instruction.op {
                Op::Jump(target) => {
                    *target = ends[*target as usize];
                    ends[address] = *target;
                }
                Op::Quick { done, .. } => *done = ends[*done as usize],
                Op::Switch(_, branches) => branches.iter_mut().for_each(|it| it.address = ends[it.address as usize]),
                Op::SwitchNumber(_, cases, otherwise) => {
                    let targets = cases.iter_mut().map(|(_, target)| target).chain([otherwise]);
                    targets.for_each(|target| *target = ends[*target as usize]);
                }
                _ => {}
            }
        }
    }
}
