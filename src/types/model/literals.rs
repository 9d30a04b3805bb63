//! Numbers and strings as types, and the families that compute with them.

use std::cell::RefCell;

use dashu_int::IBig;
use dashu_int::ops::{BitTest, UnsignedAbs};
use rustc_hash::FxHashMap;

use super::{Node, Ty, Types};
use crate::resolve::definitions::TypeId;
use crate::syntax::Literal;

/// A result longer than this many bits or characters counts as a type that is too large.
const MAX_LITERAL_SIZE: usize = 100_000;

#[derive(Default)]
pub struct Literals<'a> {
    /// Each is here once, so that equal literals have equal nodes.
    values: RefCell<Vec<Literal>>,
    nodes: RefCell<FxHashMap<Literal, Ty>>,
    /// The families of GHC.TypeLits that are in use, with their names.
    pub operations: FxHashMap<TypeId, &'a str>,
}

impl Types<'_> {
    pub fn literal(&self, literal: &Literal) -> Ty {
        *self.literals.nodes.borrow_mut().entry(literal.clone()).or_insert_with(|| {
            let mut values = self.literals.values.borrow_mut();
            values.push(literal.clone());
            self.add(Node::Literal(values.len() as u32 - 1), 1, true)
        })
    }

    pub fn as_literal(&self, ty: Ty) -> Option<Literal> {
        let Node::Literal(index) = self.view(ty) else { return None };
        Some(self.literals.values.borrow()[index as usize].clone())
    }

    /// Nothing unless the family is built in and has a result for these arguments.
    pub(super) fn compute(&self, family: TypeId, arguments: &[Ty]) -> Option<Ty> {
        use Literal::{Integer, String};
        let name = *self.literals.operations.get(&family)?;
        let arguments: Vec<Literal> = arguments.iter().map(|&it| self.as_literal(it)).collect::<Option<_>>()?;
        let bits = |number: &IBig| number.unsigned_abs().bit_len();
        let fitting = |size: usize| {
            self.overflowed.set(self.overflowed.get() || size > MAX_LITERAL_SIZE);
            (size <= MAX_LITERAL_SIZE).then_some(size)
        };
        let result = match (name, &arguments[..]) {
            ("+", [Integer(a), Integer(b)]) => Integer(a + b),
            ("-", [Integer(a), Integer(b)]) if a >= b => Integer(a - b),
            ("*", [Integer(a), Integer(b)]) => fitting(bits(a) + bits(b)).map(|_| Integer(a * b))?,
            ("^", [Integer(a), Integer(b)]) => {
                let power = usize::try_from(b).unwrap_or(usize::MAX);
                fitting(bits(a).saturating_mul(power)).map(|_| Integer(a.pow(power)))?
            }
            ("Div", [Integer(a), Integer(b)]) if !b.is_zero() => Integer(a / b),
            ("Mod", [Integer(a), Integer(b)]) if !b.is_zero() => Integer(a % b),
            ("Log2", [Integer(a)]) => Integer(bits(a).checked_sub(1)?.into()),
            ("Rank", [Integer(a), Integer(b)]) => Integer((a.cmp(b) as i8 + 1).into()),
            ("Rank", [String(a), String(b)]) => Integer((a.cmp(b) as i8 + 1).into()),
            ("AppendSymbol", [String(a), String(b)]) => {
                fitting(a.len() + b.len()).map(|_| String([&a[..], b].concat()))?
            }
            _ => return None,
        };
        Some(self.literal(&result))
    }
}
