//! The pragma `FUSE`.

use super::Words;
use crate::resolve::definitions::ValueId;

/// How a function takes part in list fusion.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fusion {
    /// Not counting dictionaries.
    pub arity: usize,
    /// The index of the parameter that it walks.
    pub walks: Option<usize>,
    /// Whether it builds a list. If so, its counterpart also takes what to do with each element and at the end.
    pub builds: bool,
    /// What stands in for it. With none its own source does, since it only calls others that take part.
    pub counterpart: Option<ValueId>,
}

impl Words<'_, '_> {
    /// `arity N [walks N] [builds] [by NAME]`
    pub(super) fn fusion(&mut self) -> Option<Fusion> {
        if !self.takes("arity") {
            return self.expected("the word arity", self.peek().map_or(self.pragma.span, |word| word.span));
        }
        let arity = self.number_in(1..=usize::MAX, "a number of parameters")?;
        let walks =
            if self.takes("walks") { Some(self.number_in(1..=arity, "a parameter's position")? - 1) } else { None };
        let builds = self.takes("builds");
        let counterpart = if self.takes("by") { Some(self.value()?) } else { None };
        Some(Fusion { arity, walks, builds, counterpart })
    }
}
