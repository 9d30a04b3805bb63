//! The side calculations that are under way, and what waits for each.

use super::Comparison;
use crate::core::{Reason, Role};
use crate::observe::readback::{Demand, SideId};

#[derive(Default)]
pub(super) struct Calculations<'a> {
    /// Outermost first.
    open: Vec<SideId>,
    /// Those that guards have made without taking a line, each with the height of the frame that will choose by it.
    comparisons: Vec<(usize, Comparison<'a>)>,
    /// What the last line's step was needed for.
    last_demand: Option<SideId>,
}

impl<'a> Calculations<'a> {
    /// Those that wait in frames below this one.
    pub fn below(&self, frame: usize) -> impl Iterator<Item = SideId> {
        self.open.iter().copied().take_while(move |side| side.frame < frame)
    }

    /// How many of these, from the outermost in, have had their first line.
    pub fn count_open(&self, sides: &[SideId]) -> usize {
        sides.iter().zip(&self.open).take_while(|(side, open)| side == open).count()
    }

    pub fn set_open(&mut self, sides: &[SideId]) {
        sides.clone_into(&mut self.open);
    }

    pub fn close_all(&mut self) {
        self.open.clear();
    }

    /// Closes those that the folded call at this height of the stack was waiting for.
    pub fn close_within_call(&mut self, height: usize) {
        self.open.retain(|side| side.frame < height || (side.frame == height && side.role != Role::Operand));
    }

    pub fn note_comparison(&mut self, frame: usize, comparison: Comparison<'a>) {
        self.comparisons.push((frame, comparison));
    }

    /// The comparisons that led to a step at this height of the stack, if it is a choice among guards.
    pub fn take_comparisons(&mut self, step: Reason<'a>, height: usize) -> Vec<Comparison<'a>> {
        let is_choice = matches!(step, Reason::Equation { .. } | Reason::Alternative { .. } | Reason::Guard(_));
        let ended = self.comparisons.extract_if(.., |(frame, _)| is_choice && *frame >= height);
        ended.filter(|(frame, _)| *frame == height).map(|(_, comparison)| comparison).collect()
    }

    /// Given what a step was needed for, and whether it gives that its value, the demand if the step's reason should
    /// name it. One that opened the side calculation is named already, and a long one only at its start and its end.
    pub fn demand_to_tell(&mut self, demand: Option<(Demand<'a>, bool)>) -> Option<Demand<'a>> {
        let demand = demand.filter(|(demand, _)| self.open.last() != Some(&demand.side()));
        let earlier = std::mem::replace(&mut self.last_demand, demand.map(|(demand, _)| demand.side()));
        demand.filter(|&(_, is_direct)| is_direct || earlier != self.last_demand).map(|(demand, _)| demand)
    }
}
