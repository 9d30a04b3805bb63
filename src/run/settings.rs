//! How a program is to be run, and within what limits.

use std::sync::atomic::{AtomicBool, Ordering};

use super::Strategy;

#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub steps: u64,
    /// In frames.
    pub stack: usize,
    /// In bytes, for heap and stack together.
    pub memory: usize,
    /// Stops the run soon after it is set.
    pub interrupt: Option<&'static AtomicBool>,
}

impl Limits {
    #[inline]
    pub fn is_interrupted(&self) -> bool {
        self.interrupt.is_some_and(|flag| flag.load(Ordering::Relaxed))
    }
}

impl Default for Limits {
    fn default() -> Self {
        Limits { steps: u64::MAX, stack: usize::MAX, memory: 2 << 30, interrupt: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Steps,
    /// As many transitions as the limit on steps went by without one.
    Bookkeeping,
    Stack,
    Memory,
    Interrupt,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Settings {
    pub strategy: Strategy,
    pub limits: Limits,
    /// Makes no tail calls, so that every caller keeps its frame.
    pub keeps_callers: bool,
    /// Keeps what read-back needs: newtypes, and a slot for every variable.
    pub is_traceable: bool,
    /// Measures the live heap as it goes.
    pub counts: bool,
    /// Shows only this many characters of a result, for a report that would cut it short anyway.
    pub longest_result: Option<u32>,
    /// Collects every few nodes, to test the collector.
    pub collects_always: bool,
    /// Is told the number of steps so far, many times a second.
    pub progress: Option<fn(u64)>,
}

impl Settings {
    /// Reuse and names are seen on updated thunks, so then the collector must not bypass them.
    pub(crate) fn keeps_updated_thunks(&self) -> bool {
        self.counts || self.is_traceable
    }
}

/// How many nodes may be made before this collection, when the collector is being tested. Half the gaps are empty, which
/// finds a missing root. A missing write barrier shows only if several things happen between two collections.
pub fn stress_gap(turn: u64) -> usize {
    (1 << turn.trailing_zeros().min(8)) - 1
}
