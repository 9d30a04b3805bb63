//! The commonest primitives, done in place on operands that need no care. Anything else goes to the table.

use super::heap::Node;
use super::store::Store;
use super::value::Value;
use crate::primitives::Primitive;

#[derive(Clone, Copy, Debug)]
pub enum Quick {
    Add,
    Subtract,
    Multiply,
    /// Of a number that is not negative by one that is positive, where all roundings agree.
    Quotient,
    Remainder,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    /// Only of doubles.
    Divide,
}

impl Quick {
    pub(super) fn of(primitive: Primitive) -> Option<Quick> {
        use Primitive as P;
        Some(match primitive {
            P::IntAdd | P::IntegerAdd | P::DoubleAdd => Quick::Add,
            P::IntSubtract | P::IntegerSubtract | P::DoubleSubtract => Quick::Subtract,
            P::IntMultiply | P::IntegerMultiply | P::DoubleMultiply => Quick::Multiply,
            P::IntQuot | P::IntDiv | P::IntegerQuot | P::IntegerDiv => Quick::Quotient,
            P::IntRem | P::IntMod | P::IntegerRem | P::IntegerMod => Quick::Remainder,
            P::IntEqual | P::IntegerEqual | P::DoubleEqual | P::CharEqual => Quick::Equal,
            P::IntNotEqual | P::IntegerNotEqual | P::DoubleNotEqual | P::CharNotEqual => Quick::NotEqual,
            P::IntLess | P::IntegerLess | P::DoubleLess | P::CharLess => Quick::Less,
            P::IntLessEqual | P::IntegerLessEqual | P::DoubleLessEqual | P::CharLessEqual => Quick::LessEqual,
            P::IntGreater | P::IntegerGreater | P::DoubleGreater | P::CharGreater => Quick::Greater,
            P::IntGreaterEqual | P::IntegerGreaterEqual | P::DoubleGreaterEqual | P::CharGreaterEqual => {
                Quick::GreaterEqual
            }
            P::DoubleDivide => Quick::Divide,
            _ => return None,
        })
    }

    #[inline(always)]
    fn compare<T: PartialOrd>(self, left: T, right: T) -> Option<bool> {
        Some(match self {
            Quick::Equal => left == right,
            Quick::NotEqual => left != right,
            Quick::Less => left < right,
            Quick::LessEqual => left <= right,
            Quick::Greater => left > right,
            Quick::GreaterEqual => left >= right,
            _ => return None,
        })
    }
}

impl Store<'_, '_> {
    #[inline(always)]
    pub(super) fn quickly(&mut self, quick: Quick, left: Value, right: Value) -> Option<Value> {
        let (Some(a), Some(b)) = (left.as_small_int(), right.as_small_int()) else {
            return self.quickly_on_others(quick, left, right);
        };
        Value::small_int(match quick {
            Quick::Add => a + b,
            Quick::Subtract => a - b,
            Quick::Multiply => a.checked_mul(b)?,
            Quick::Quotient if a >= 0 && b > 0 => a / b,
            Quick::Remainder if a >= 0 && b > 0 => a % b,
            _ => return self.truth(quick.compare(a, b)),
        })
    }

    #[inline(always)]
    fn truth(&self, truth: Option<bool>) -> Option<Value> {
        Some(self.wired.truth[usize::from(truth?)])
    }

    #[inline]
    fn quickly_on_others(&mut self, quick: Quick, left: Value, right: Value) -> Option<Value> {
        if let Some(a) = left.as_char() {
            return self.truth(quick.compare(a, right.as_char()?));
        }
        let (&Node::Double(a), &Node::Double(b)) = (self.heap.get(left)?, self.heap.get(right)?) else { return None };
        let result = match quick {
            Quick::Add => a + b,
            Quick::Subtract => a - b,
            Quick::Multiply => a * b,
            Quick::Divide => a / b,
            _ => return self.truth(quick.compare(a, b)),
        };
        Some(self.heap.allocate_with(|| Node::Double(result)))
    }
}
