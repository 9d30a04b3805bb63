//! Whether a thread accepts asynchronous exceptions, of which Ctrl-C's `UserInterrupt` is one.

use super::{Engine, Fallible, Fault};

/// Haskell's `MaskingState`, in the same order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Masking {
    #[default]
    Unmasked,
    /// Accepts one only while it is blocked.
    Interruptible,
    Uninterruptible,
}

impl Masking {
    pub fn numbered(number: u64) -> Masking {
        [Masking::Unmasked, Masking::Interruptible, Masking::Uninterruptible][number as usize]
    }

    /// The state in which a handler runs, given that of its `catch`.
    pub fn in_handler(self) -> Masking {
        self.max(Masking::Interruptible)
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Mask {
    pub state: Masking,
    /// Whether an interrupt has come and has not been thrown yet.
    pub is_pending: bool,
}

impl Mask {
    /// Whether there is an interrupt to throw now.
    pub fn admits_interrupt(self, is_blocked: bool) -> bool {
        self.is_pending && (self.state == Masking::Unmasked || is_blocked && self.state == Masking::Interruptible)
    }
}

/// An interrupt that was held back is thrown as soon as the thread is unmasked.
pub(super) fn set<E: Engine>(engine: &mut E, state: i64) -> Fallible<E, ()> {
    engine.set_masking(Masking::numbered(state.cast_unsigned()));
    if engine.mask().admits_interrupt(false) { Err(Fault::Interrupted) } else { Ok(()) }
}
