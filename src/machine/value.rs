//! A value is one word: a reference to a heap node, or something small enough to be the word itself.

use std::num::NonZeroU64;

use slotmap::{Key, KeyData, new_key_type};

use crate::core::{Constructor, Global};

new_key_type! {
    pub struct NodeKey;
}

/// The low bits tell the kinds apart. A slotmap key's version is always odd, so a key with its halves swapped ends in
/// 1; a 62-bit integer ends in 10; everything else ends in one of the bytes below and keeps its number in the top half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Value(NonZeroU64);

const fn tag(bits: u64) -> NonZeroU64 {
    NonZeroU64::new(bits).expect("a tag is not zero")
}

const NODE: NonZeroU64 = tag(0b1);
const INT: NonZeroU64 = tag(0b10);
const CHAR: NonZeroU64 = tag(0b0100);
const NULLARY: NonZeroU64 = tag(0b1000);
const GLOBAL: NonZeroU64 = tag(0b1100);

/// A value, taken apart.
#[derive(Clone, Copy, Debug)]
pub enum Unpacked {
    Node(NodeKey),
    Int(i64),
    Char(u32),
    /// A constructor with no fields, by its id.
    Nullary(usize),
    /// A top-level function or constant, by its id.
    Global(usize),
    Empty,
}

impl Value {
    /// What a slot or an unused field holds.
    pub const EMPTY: Value = Value(tag(0b1_0000));

    #[inline]
    pub fn node(key: NodeKey) -> Value {
        Value(NODE | key.data().as_ffi().rotate_left(32))
    }

    #[inline]
    pub fn small_int(number: i64) -> Option<Value> {
        let shifted = number << 2;
        (shifted >> 2 == number).then_some(Value(INT | shifted.cast_unsigned()))
    }

    pub fn char(code: u32) -> Value {
        Value(CHAR | u64::from(code) << 32)
    }

    pub fn nullary(constructor: &Constructor<'_>) -> Value {
        Value(NULLARY | (constructor.id as u64) << 32 | u64::from(constructor.tag) << 8)
    }

    pub fn global(global: &Global<'_>) -> Value {
        Value(GLOBAL | (global.id as u64) << 32)
    }

    #[inline]
    fn has_tag(self, tag: NonZeroU64) -> bool {
        self.0.get() & 0xff == tag.get()
    }

    /// A node's place in the heap, a character's code, or an id.
    #[inline]
    pub(super) fn top_half(self) -> u32 {
        (self.0.get() >> 32) as u32
    }

    /// A node's place in the heap, which is below [`Heap::slots`](super::Heap::slots).
    #[inline]
    pub fn slot(self) -> usize {
        self.top_half() as usize
    }

    #[inline]
    pub fn as_node(self) -> Option<NodeKey> {
        (self.0.get() & 1 == 1).then(|| KeyData::from_ffi(self.0.get().rotate_right(32)).into())
    }

    #[inline]
    pub fn as_small_int(self) -> Option<i64> {
        (self.0.get() & 0b11 == INT.get()).then_some(self.0.get().cast_signed() >> 2)
    }

    #[inline]
    pub fn as_char(self) -> Option<u32> {
        self.has_tag(CHAR).then_some(self.top_half())
    }

    #[inline]
    pub fn as_global(self) -> Option<usize> {
        self.has_tag(GLOBAL).then_some(self.top_half() as usize)
    }

    /// The tag of a constructor with no fields.
    #[inline]
    pub fn as_nullary_tag(self) -> Option<usize> {
        self.has_tag(NULLARY).then_some((self.0.get() as u32 >> 8) as usize)
    }

    pub fn unpack(self) -> Unpacked {
        let nullary = || self.has_tag(NULLARY).then_some(Unpacked::Nullary(self.top_half() as usize));
        (self.as_node().map(Unpacked::Node))
            .or_else(|| self.as_small_int().map(Unpacked::Int))
            .or_else(|| self.as_char().map(Unpacked::Char))
            .or_else(|| self.as_global().map(Unpacked::Global))
            .or_else(nullary)
            .unwrap_or(Unpacked::Empty)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_survives_packing_after_its_slot_is_reused() {
        let mut nodes = slotmap::SlotMap::<NodeKey, u32>::with_key();
        for round in 0..5 {
            let key = nodes.insert(round);
            assert_eq!(Value::node(key).as_node(), Some(key));
            assert_eq!(Value::node(key).as_small_int(), None);
            nodes.remove(key);
        }
    }

    #[test]
    fn integers_are_small_up_to_62_bits() {
        let largest = (1 << 61) - 1;
        for number in [0, -1, largest, -largest - 1] {
            assert_eq!(Value::small_int(number).and_then(Value::as_small_int), Some(number));
        }
        assert_eq!(Value::small_int(largest + 1), None);
        assert_eq!(Value::small_int(i64::MIN), None);
    }
}
