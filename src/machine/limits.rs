//! The moments between instructions when the heap is tidied and the limits are checked.

use super::{Control, Halt, Machine, Observer};
use crate::run::Limit;

const ACTIVATIONS_BETWEEN_POLLS: u32 = 4096;

impl<'a, O: Observer<'a>> Machine<'_, 'a, O> {
    /// Runs between two instructions, where every root is known.
    #[cold]
    pub(super) fn poll(&mut self) -> Control {
        let limits = self.store.settings.limits;
        if self.fuel == 0 {
            self.fuel = ACTIVATIONS_BETWEEN_POLLS;
            let idle = if self.idle.0 == self.steps { self.idle.1 + u64::from(self.fuel) } else { 0 };
            self.idle = (self.steps, idle);
            self.store.settings.progress.inspect(|report| report(self.steps));
        }
        let has_room = self.tidy();
        let limit = if limits.is_interrupted() {
            Limit::Interrupt
        } else if self.stack.peak > limits.stack {
            Limit::Stack
        } else if !has_room || self.running.base > u32::MAX / 2 {
            Limit::Memory
        } else if self.idle.1 > limits.steps.max(2 * u64::from(ACTIVATIONS_BETWEEN_POLLS)) {
            Limit::Bookkeeping
        } else {
            return Control::Run;
        };
        self.stop(Halt::Limit(limit))
    }

    /// For a caller whose own work between transitions is so slow that the usual polls would come too seldom.
    pub fn heed_interrupt(&mut self) {
        if self.store.settings.limits.is_interrupted() {
            self.poll_within(1);
        }
    }

    /// Looks at the limits again within this many activations.
    pub(super) fn poll_within(&mut self, activations: u32) {
        self.fuel = self.fuel.min(activations);
    }
}
