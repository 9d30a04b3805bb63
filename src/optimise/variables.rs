//! Variables and labels, and what the passes have found out about each.

use std::ops::{Index, IndexMut};

use super::Shape;
use crate::core::Representation;
use crate::syntax::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Var(pub(super) u32);

impl Var {
    pub const NONE: Var = Var(0);
}

/// The user's name for a thunk, by which `<<loop>>` is reported.
#[derive(Clone, Copy)]
pub struct Name<'a> {
    pub text: &'a str,
    pub span: Span,
}

#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub uses: u32,
    /// How many of the uses call it.
    pub calls: u32,
    /// Whether a use may be reached many times for one binding.
    pub is_repeated: bool,
    /// In `let x = e in \y -> x`, the use runs only once if the whole is applied at once to this many arguments.
    pub arguments_awaited: u8,
    pub is_in_thunk: bool,
    /// True wherever the variable is bound.
    pub representation: Representation,
    pub(super) position: Position,
    /// An index into the names, from 1.
    name: u32,
}

/// Where a variable is bound.
#[derive(Clone, Copy, Default)]
pub(super) struct Position {
    /// How many functions and loops enclose it.
    pub lambdas: u32,
    /// Identifies the thunk or the awaited term that it is a tail of. Lambdas in tail position do not start a new one.
    pub spine: u32,
    /// How many thunks enclose it.
    pub thunks: u32,
}

pub struct Variables<'a> {
    usages: Vec<Usage>,
    names: Vec<Name<'a>>,
}

impl Default for Variables<'_> {
    fn default() -> Self {
        Variables { usages: vec![Usage::default()], names: Vec::new() }
    }
}

impl<'a> Variables<'a> {
    pub fn fresh(&mut self) -> Var {
        self.like(Var::NONE)
    }

    pub fn several(&mut self, count: usize) -> Vec<Var> {
        (0..count).map(|_| self.fresh()).collect()
    }

    /// An estimate of the optimiser's memory, which is about one term for each variable.
    pub fn bytes(&self) -> usize {
        self.usages.len() * (size_of::<Usage>() + size_of::<super::Term>())
    }

    /// A new variable with the name and the representation of another.
    pub(super) fn like(&mut self, other: Var) -> Var {
        self.usages.push(Usage {
            name: self[other].name,
            representation: self[other].representation,
            ..Usage::default()
        });
        Var(self.usages.len() as u32 - 1)
    }

    /// A new variable with no name.
    pub(super) fn represented_as(&mut self, representation: Representation) -> Var {
        let var = self.fresh();
        self[var].representation = representation;
        var
    }

    /// The best shape for a variable once it is evaluated.
    pub fn shape_of_value(&self, var: Var) -> Shape {
        Shape::of_value(self[var].representation)
    }

    pub(super) fn set_name(&mut self, var: Var, name: Name<'a>) {
        self.names.push(name);
        self[var].name = self.names.len() as u32;
    }

    pub fn name(&self, var: Var) -> Option<Name<'a>> {
        Some(self.names[(self[var].name as usize).checked_sub(1)?])
    }
}

impl Index<Var> for Variables<'_> {
    type Output = Usage;

    fn index(&self, var: Var) -> &Usage {
        &self.usages[var.0 as usize]
    }
}

impl IndexMut<Var> for Variables<'_> {
    fn index_mut(&mut self, var: Var) -> &mut Usage {
        &mut self.usages[var.0 as usize]
    }
}
