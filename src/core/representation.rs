//! What core keeps of types: how the value of each variable is represented, where that is known.

use rustc_hash::FxHashMap;

use super::{Constant, Var};
use crate::primitives::Scalar;
use crate::types::Equalities;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Representation {
    /// The type is a variable, or is not recorded. This is always safe to say.
    #[default]
    Unknown,
    /// A fixed-size integer or a character.
    Int,
    /// A `Double`, or a `Float` widened.
    Double,
    /// Data, a function or an `Integer`.
    Boxed,
}

impl Representation {
    pub fn is_scalar(self) -> bool {
        matches!(self, Representation::Int | Representation::Double)
    }

    /// Whether one value can have both.
    pub fn agrees_with(self, other: Representation) -> bool {
        self == other || self == Representation::Unknown || other == Representation::Unknown
    }

    /// This, if it is known, and otherwise the other.
    pub fn or(self, other: Representation) -> Representation {
        if self == Representation::Unknown { other } else { self }
    }
}

impl From<Scalar> for Representation {
    fn from(scalar: Scalar) -> Self {
        match scalar {
            Scalar::Int | Scalar::Word | Scalar::Char => Representation::Int,
            Scalar::Double | Scalar::Float => Representation::Double,
        }
    }
}

impl From<&Constant> for Representation {
    fn from(constant: &Constant) -> Self {
        match constant {
            Constant::Int(_) | Constant::Char(_) => Representation::Int,
            Constant::Double(_) | Constant::Float(_) => Representation::Double,
            Constant::Integer(_) | Constant::String(_) => Representation::Boxed,
        }
    }
}

/// The representations of one definition.
///
/// A variable's is true wherever the variable is bound. So a parameter of type `a` is unknown even if a GADT match
/// later shows `a` to be `Int`, while a variable that is bound within that branch is an `Int`.
#[derive(Default)]
pub struct Representations {
    variables: FxHashMap<u32, Representation>,
    /// If a function's result is a function too, as a `State` action is: the parameters of that.
    pub later_parameters: Vec<Representation>,
    /// Under an equality of types, a branch that is never taken may use a value at another type.
    pub equalities: Equalities,
}

impl Representations {
    pub fn of(&self, var: Var<'_>) -> Representation {
        self.variables.get(&var.id).copied().unwrap_or_default()
    }

    pub fn record(&mut self, var: Var<'_>, representation: Representation) {
        if representation != Representation::Unknown {
            self.variables.insert(var.id, representation);
        }
    }
}
