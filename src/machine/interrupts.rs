//! Ctrl-C, as an asynchronous exception or as the end of the run.

use super::{Control, Frame, Halt, Machine, Observer};
use crate::primitives::Masking;
use crate::run::Limit;

impl<'a, O: Observer<'a>> Machine<'_, 'a, O> {
    /// Attends to any interrupt, between two instructions. Gives nothing if the running closure is to go on.
    #[cold]
    pub(super) fn attend_to_interrupt(&mut self, is_blocked: bool) -> Option<Control> {
        if self.store.settings.limits.is_interrupted() {
            let is_wanted = self.store.mask.state != Masking::Unmasked || self.nearest_handler().is_some();
            if !(is_wanted && self.host.take_interrupt()) {
                return Some(self.stop(Halt::Limit(Limit::Interrupt)));
            }
            self.store.mask.is_pending = true;
        }
        if !self.store.mask.admits_interrupt(is_blocked) {
            return None;
        }
        self.store.mask.is_pending = false;
        Some(match self.nearest_handler() {
            Some(handler) => self.raise_asynchronously(handler),
            None => self.stop(Halt::Limit(Limit::Interrupt)),
        })
    }

    /// The thunks under evaluation are not to blame, so each is left able to go on from where it was.
    fn raise_asynchronously(&mut self, handler: usize) -> Control {
        let above = &self.stack.frames[handler..];
        if let Some(offset) = above.iter().position(|frame| matches!(frame, Frame::Update(_))) {
            self.freeze_from(handler + offset);
        }
        while self.stack.frames.len() > handler + 1 {
            self.pop();
        }
        let exception = self.store.base_value("userInterrupt");
        self.unwind(exception)
    }

    /// A handler has returned, and its `catch` was not masked.
    pub(super) fn unmask(&mut self) {
        self.store.mask.state = Masking::Unmasked;
        if self.store.mask.is_pending {
            self.poll_within(1);
        }
    }
}
