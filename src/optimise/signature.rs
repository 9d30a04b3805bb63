//! How a known function takes its arguments and gives its result.

use super::demand::Demand;
use crate::core::Representation;

/// The form in which a value is passed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    /// Anything, perhaps a thunk.
    #[default]
    Lazy,
    Value,
    /// Any fixed-size integer, or a character.
    Int,
    /// A `Double`, or a `Float` widened.
    Double,
    /// This many fields of a type's only constructor.
    Fields(u8),
}

impl Shape {
    pub fn is_number(self) -> bool {
        matches!(self, Shape::Int | Shape::Double)
    }

    /// The best shape for an evaluated value.
    pub fn of_value(representation: Representation) -> Shape {
        match representation {
            Representation::Int => Shape::Int,
            Representation::Double => Shape::Double,
            Representation::Boxed | Representation::Unknown => Shape::Value,
        }
    }
}

impl From<Shape> for Representation {
    fn from(shape: Shape) -> Self {
        match shape {
            Shape::Int => Representation::Int,
            Shape::Double => Representation::Double,
            Shape::Fields(_) => Representation::Boxed,
            Shape::Lazy | Shape::Value => Representation::Unknown,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Signature {
    pub parameters: Vec<Shape>,
    pub result: Shape,
    /// The parameters that a caller evaluates, in the order in which it must.
    pub by_value: Vec<usize>,
    pub demand: Demand,
}

impl Default for Signature {
    fn default() -> Self {
        Signature { parameters: Vec::new(), result: Shape::Value, by_value: Vec::new(), demand: Demand::default() }
    }
}

impl Signature {
    /// How a function is called by those that do not know it.
    pub fn plain(arity: usize) -> Signature {
        Signature { parameters: vec![Shape::Lazy; arity], ..Signature::default() }
    }

    pub fn is_plain(&self) -> bool {
        self.result == Shape::Value && self.parameters.iter().all(|&shape| shape == Shape::Lazy)
    }
}
