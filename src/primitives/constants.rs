//! Carries out pure primitives on numbers, with no heap: for constant folding and for read-back.

use std::borrow::Cow;
use std::cmp::Ordering;

use dashu_int::IBig;

use super::{Effect, Engine, Fault, MemoryHost, Primitive, Process, apply};

/// A larger result is left for run time, where the limits apply.
const MOST_BYTES: usize = 1 << 10;

#[derive(Clone, Debug, PartialEq)]
pub enum Number {
    /// An integer of any type, or a character's code.
    Whole(IBig),
    /// A `Double`, or a `Float` widened.
    Floating(f64),
    Truth(bool),
}

/// Nothing if the primitive fails or is costly, or if it takes or gives anything but these numbers.
pub fn calculate(primitive: Primitive, operands: &[Number]) -> Option<Number> {
    if primitive.effect() != Effect::Pure || primitive.is_selection() || operands.len() != primitive.operands().len() {
        return None;
    }
    let mut calculator = Calculator { numbers: operands.to_vec(), is_mistyped: false.into() };
    let arguments: Vec<Option<usize>> = (0..operands.len()).map(Some).collect();
    let mut host = MemoryHost::new(Process::default(), std::io::empty());
    let result = apply(primitive, &arguments, &mut calculator, &mut host).ok()??;
    (!calculator.is_mistyped.get()).then(|| calculator.numbers.swap_remove(result))
}

struct Calculator {
    numbers: Vec<Number>,
    /// An operand was read as something that it is not, so the result means nothing.
    is_mistyped: std::cell::Cell<bool>,
}

impl Calculator {
    fn add(&mut self, number: Number) -> Option<usize> {
        self.numbers.push(number);
        Some(self.numbers.len() - 1)
    }

    fn mistyped<T: Default>(&self) -> T {
        self.is_mistyped.set(true);
        T::default()
    }
}

impl Engine for Calculator {
    /// An index into the numbers, or nothing for any other value.
    type Value = Option<usize>;

    fn int(&self, value: Self::Value) -> i64 {
        let bits = || u64::try_from(&*self.integer(value)).ok().map(u64::cast_signed);
        self.small_integer(value).or_else(bits).unwrap_or_else(|| self.mistyped())
    }

    fn small_integer(&self, value: Self::Value) -> Option<i64> {
        i64::try_from(&*self.integer(value)).ok()
    }

    fn integer(&self, value: Self::Value) -> Cow<'_, IBig> {
        match value.map(|index| &self.numbers[index]) {
            Some(Number::Whole(number)) => Cow::Borrowed(number),
            _ => Cow::Owned(self.mistyped()),
        }
    }

    fn double(&self, value: Self::Value) -> f64 {
        match value.map(|index| &self.numbers[index]) {
            Some(&Number::Floating(number)) => number,
            _ => self.mistyped(),
        }
    }

    fn char(&self, value: Self::Value) -> u32 {
        self.int(value) as u32
    }

    fn evaluated(&self, _: Self::Value) -> Option<Self::Value> {
        self.mistyped()
    }

    fn uncons(&self, _: Self::Value) -> Option<(Self::Value, Self::Value)> {
        self.mistyped()
    }

    fn new_int(&mut self, number: i64) -> Self::Value {
        self.new_integer(number.into())
    }

    fn new_word(&mut self, number: u64) -> Self::Value {
        self.new_integer(number.into())
    }

    fn new_integer(&mut self, number: IBig) -> Self::Value {
        self.add(Number::Whole(number))
    }

    fn new_double(&mut self, number: f64) -> Self::Value {
        self.add(Number::Floating(number))
    }

    fn new_float(&mut self, number: f32) -> Self::Value {
        self.new_double(number.into())
    }

    fn new_char(&mut self, code: u32) -> Self::Value {
        self.new_integer(code.into())
    }

    fn new_bool(&mut self, truth: bool) -> Self::Value {
        self.add(Number::Truth(truth))
    }

    fn new_ordering(&mut self, _: Ordering) -> Self::Value {
        None
    }

    fn new_tuple(&mut self, _: &[Self::Value]) -> Self::Value {
        None
    }

    fn new_nil(&mut self) -> Self::Value {
        None
    }

    fn new_cons(&mut self, _: Self::Value, _: Self::Value) -> Self::Value {
        None
    }

    fn new_array(&mut self, _: usize, _: Self::Value) -> Self::Value {
        None
    }

    fn array_length(&self, _: Self::Value) -> usize {
        self.mistyped()
    }

    fn read_array(&self, _: Self::Value, _: usize) -> Self::Value {
        self.mistyped()
    }

    fn write_array(&mut self, _: Self::Value, _: usize, _: Self::Value) {
        self.mistyped()
    }

    fn same_array(&self, _: Self::Value, _: Self::Value) -> bool {
        self.mistyped()
    }

    fn new_bytes(&mut self, _: usize) -> Self::Value {
        None
    }

    fn bytes(&self, _: Self::Value) -> &[u8] {
        self.mistyped()
    }

    fn bytes_mut(&mut self, _: Self::Value) -> &mut [u8] {
        self.mistyped()
    }

    fn reserve(&mut self, bytes: usize) -> Result<(), Fault<Self::Value>> {
        if bytes <= MOST_BYTES { Ok(()) } else { Err(Fault::Memory) }
    }
}

#[cfg(test)]
mod tests {
    use super::Number::{Floating, Truth, Whole};
    use super::*;
    use crate::primitives::Primitive::*;

    fn whole(number: i64) -> Number {
        Whole(number.into())
    }

    #[test]
    fn each_type_has_its_own_arithmetic() {
        assert_eq!(calculate(IntAdd, &[whole(i64::MAX), whole(1)]), Some(whole(i64::MIN)));
        assert_eq!(calculate(IntegerAdd, &[whole(i64::MAX), whole(1)]), Some(Whole(IBig::ONE << 63)));
        assert_eq!(calculate(WordSubtract, &[whole(0), whole(1)]), Some(Whole(u64::MAX.into())));
        assert_eq!(calculate(DoubleLess, &[Floating(0.5), Floating(f64::NAN)]), Some(Truth(false)));
    }

    #[test]
    fn a_failure_a_huge_result_and_a_wrong_type_give_nothing() {
        assert_eq!(calculate(IntDiv, &[whole(1), whole(0)]), None);
        assert_eq!(calculate(IntegerPower, &[whole(2), whole(1 << 40)]), None);
        assert_eq!(calculate(IntAdd, &[Floating(0.5), whole(1)]), None);
        assert_eq!(calculate(IntShow, &[whole(1)]), None);
    }
}
