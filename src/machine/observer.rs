//! What the machine tells whoever is counting. The machine is generic over it, so that an absent one costs nothing.

use super::code::Code;
use crate::core::Step;

pub trait Observer<'a> {
    fn step(&mut self, _step: &'a Step<'a>) {}

    /// A thunk was made.
    fn suspended(&mut self, _code: &'a Code<'a>) {}

    /// A thunk's evaluation began; by name, perhaps not for the first time.
    fn evaluating(&mut self, _code: &'a Code<'a>, _is_first: bool) {}

    /// A use found a thunk's value ready.
    fn reused(&mut self, _code: &'a Code<'a>) {}
}

pub struct Unobserved;

impl Observer<'_> for Unobserved {}
