//! What the optimiser knows of each operation: its cost, its effects and the machine numbers that it works on.

use super::{Atom, Shape};
use crate::primitives::Operand;
use crate::primitives::Primitive::{self, *};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Primitive(Primitive),
    Raise,
    /// Raises at an exact point among a program's effects, so nothing may be evaluated early on its account.
    RaiseAction,
    Catch,
    Tag,
    WithTag,
    /// Gives its operand. What is evaluated after it is never moved before it.
    Fence,
}

impl Operator {
    pub fn needs_value(self, index: usize) -> bool {
        match self {
            Operator::Primitive(primitive) => primitive.operands()[index] == Operand::Evaluated,
            Operator::Raise | Operator::RaiseAction | Operator::Catch => false,
            Operator::Tag | Operator::WithTag | Operator::Fence => true,
        }
    }

    /// Whether it has an effect that can be seen even if the program then fails.
    pub fn is_noisy(self) -> bool {
        match self {
            Operator::Primitive(primitive) => {
                primitive.is_action() && ["primHandle", "primProcess"].iter().any(|it| primitive.name().starts_with(it))
            }
            Operator::RaiseAction | Operator::Catch | Operator::Fence => true,
            _ => false,
        }
    }

    /// Whether it changes a reference or an array, which a handler may go on to read.
    pub fn is_write(self) -> bool {
        matches!(self, Operator::Primitive(primitive) if primitive.is_action() && primitive.name().contains("Write"))
    }

    /// Whether it takes a few instructions and cannot fail, so that it may be done early or not at all.
    pub fn is_harmless(self, operands: &[Atom<'_>]) -> bool {
        let second = operands.get(1).and_then(|operand| operand.number());
        match self {
            Operator::Tag | Operator::WithTag => true,
            Operator::Primitive(primitive) if is_partial(primitive) => second.is_some_and(|number| number > 0),
            Operator::Primitive(IntegerToInt | IntegerToWord) => true,
            Operator::Primitive(primitive) => arithmetic(primitive).is_some(),
            _ => false,
        }
    }

    /// Whether it takes a few instructions unless it fails or meets a large `Integer`.
    pub fn is_usually_quick(self) -> bool {
        match self {
            Operator::Primitive(primitive) => is_partial(primitive) || is_integer_arithmetic(primitive),
            _ => false,
        }
    }

    /// The machine number that an operand is, or else `Lazy`.
    pub fn operand_shape(self, index: usize) -> Shape {
        let Operator::Primitive(primitive) = self else { return Shape::Lazy };
        match (arithmetic(primitive), element(primitive), index) {
            (Some((operands, _)), ..) => operands,
            _ if matches!(primitive, DoubleTruncate | DoubleRound | DoubleFloor | DoubleCeiling) => Shape::Double,
            (_, Some(_), 1) => Shape::Int,
            (_, Some(element), 2) if element.is_number() => element,
            _ => Shape::Lazy,
        }
    }

    /// The machine number that it gives, or else `Value`.
    pub fn result_shape(self) -> Shape {
        match self {
            Operator::Tag | Operator::Primitive(IntegerToInt | IntegerToWord) => Shape::Int,
            Operator::Primitive(primitive) if !primitive.is_action() => {
                arithmetic(primitive).map(|(_, result)| result).or(element(primitive)).unwrap_or(Shape::Value)
            }
            _ => Shape::Value,
        }
    }
}

fn is_partial(primitive: Primitive) -> bool {
    matches!(primitive, IntQuot | IntRem | IntDiv | IntMod | WordQuot | WordRem)
        || matches!(primitive, IntShiftLeft | IntShiftRight | WordShiftLeft | WordShiftRight)
}

fn is_integer_arithmetic(primitive: Primitive) -> bool {
    matches!(primitive, IntegerAdd | IntegerSubtract | IntegerMultiply | IntegerNegate)
        || matches!(primitive, IntegerQuot | IntegerRem | IntegerDiv | IntegerMod)
        || matches!(primitive, IntegerEqual | IntegerNotEqual | IntegerLess | IntegerLessEqual)
        || matches!(primitive, IntegerGreater | IntegerGreaterEqual)
}

/// The shape of all the operands and of the result, for an operation on machine numbers.
fn arithmetic(primitive: Primitive) -> Option<(Shape, Shape)> {
    Some(match primitive {
        IntAdd | IntSubtract | IntMultiply | IntQuot | IntRem | IntDiv | IntMod | IntAnd | IntOr | IntXor
        | IntNegate | IntComplement | IntAbs | IntSignum | IntShiftLeft | IntShiftRight | IntPopCount
        | IntLeadingZeros | IntTrailingZeros | IntToWord | IntToChar | WordAdd | WordSubtract | WordMultiply
        | WordQuot | WordRem | WordAnd | WordOr | WordXor | WordNegate | WordComplement | WordShiftLeft
        | WordShiftRight | WordToInt | CharToInt => (Shape::Int, Shape::Int),
        IntEqual | IntNotEqual | IntLess | IntLessEqual | IntGreater | IntGreaterEqual | IntCompare | IntToInteger
        | WordEqual | WordNotEqual | WordLess | WordLessEqual | WordGreater | WordGreaterEqual | WordCompare
        | CharEqual | CharNotEqual | CharLess | CharLessEqual | CharGreater | CharGreaterEqual | CharCompare
        | CharIsDigit => (Shape::Int, Shape::Value),
        IntToDouble => (Shape::Int, Shape::Double),
        DoubleAdd | DoubleSubtract | DoubleMultiply | DoubleDivide | DoubleNegate | DoubleAbs | DoubleSqrt
        | FloatAdd | FloatSubtract | FloatMultiply | FloatDivide | FloatNegate | FloatAbs | FloatSqrt
        | FloatToDouble | DoubleToFloat => (Shape::Double, Shape::Double),
        DoubleEqual | DoubleNotEqual | DoubleLess | DoubleLessEqual | DoubleGreater | DoubleGreaterEqual
        | DoubleCompare | FloatEqual | FloatNotEqual | FloatLess | FloatLessEqual | FloatGreater
        | FloatGreaterEqual | FloatCompare => (Shape::Double, Shape::Value),
        _ => return None,
    })
}

/// The shape of an element, for an operation that indexes an array.
fn element(primitive: Primitive) -> Option<Shape> {
    Some(match primitive {
        BytesIndexInt | BytesReadInt | BytesWriteInt | BytesIndexWord | BytesReadWord | BytesWriteWord
        | BytesIndexChar | BytesReadChar | BytesWriteChar | BytesIndexInt32 | BytesReadInt32 | BytesIndexWord8
        | BytesReadWord8 | BytesIndexWord32 | BytesReadWord32 | BytesWrite8 | BytesWrite16 | BytesWrite32 => Shape::Int,
        BytesIndexDouble | BytesReadDouble | BytesWriteDouble => Shape::Double,
        BytesIndexBool | BytesReadBool | ArrayIndex | ArrayRead | ArrayWrite => Shape::Value,
        _ => return None,
    })
}
