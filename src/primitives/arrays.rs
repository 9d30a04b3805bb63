//! Boxed and unboxed arrays. Every index is checked, since the library offers `unsafeAt` and its like.

use std::ops::Range;

use super::signature::Node;
use super::{Engine, Fallible, Fault, slices, throw};

type Stored<E> = Fallible<E, Node<<E as Engine>::Value>>;

pub(super) fn outside<V>() -> Fault<V> {
    throw("arrayIndexError")
}

/// The bytes that `count` elements take, once there is room for them.
fn make_room<E: Engine>(engine: &mut E, count: i64, width: usize) -> Fallible<E, usize> {
    let count = usize::try_from(count).map_err(|_| throw("arraySizeError"))?;
    let bytes = count.checked_mul(width).ok_or(Fault::Memory)?;
    engine.reserve(bytes).map(|()| bytes)
}

pub(super) fn new<E: Engine>(engine: &mut E, length: i64, fill: E::Value) -> Stored<E> {
    make_room(engine, length, size_of::<E::Value>())?;
    Ok(Node(engine.new_array(length as usize, fill)))
}

#[inline]
fn position<E: Engine>(engine: &E, array: E::Value, index: i64) -> Fallible<E, usize> {
    usize::try_from(index).ok().filter(|&index| index < engine.array_length(array)).ok_or_else(outside)
}

#[inline]
pub(super) fn read<E: Engine>(engine: &E, array: E::Value, index: i64) -> Stored<E> {
    Ok(Node(engine.read_array(array, position(engine, array, index)?)))
}

#[inline]
pub(super) fn write<E: Engine>(engine: &mut E, array: E::Value, index: i64, element: E::Value) -> Fallible<E, ()> {
    position(engine, array, index).map(|index| engine.write_array(array, index, element))
}

pub(super) fn copy<E: Engine>(engine: &mut E, array: E::Value) -> Stored<E> {
    let length = engine.array_length(array);
    let Node(copy) = new(engine, length as i64, array)?;
    slices::move_cells(engine, (array, 0, length as i64), copy, 0)?;
    Ok(Node(copy))
}

pub(super) fn new_bytes<E: Engine>(engine: &mut E, count: i64, width: i64) -> Stored<E> {
    let length = make_room(engine, count, width as usize)?;
    Ok(Node(engine.new_bytes(length)))
}

pub(super) fn copy_bytes<E: Engine>(engine: &mut E, block: E::Value) -> Stored<E> {
    let length = engine.bytes(block).len();
    let Node(copy) = new_bytes(engine, length as i64, 1)?;
    slices::move_bytes(engine, (block, 0, length as i64), copy, 0)?;
    Ok(Node(copy))
}

/// Fills a block with copies of its first element.
pub(super) fn repeat_first<E: Engine>(engine: &mut E, block: E::Value, width: i64) {
    let bytes = engine.bytes_mut(block);
    let mut filled = (width as usize).max(1);
    while filled < bytes.len() {
        bytes.copy_within(..filled.min(bytes.len() - filled), filled);
        filled *= 2;
    }
}

/// A number that an unboxed array holds.
pub(super) trait Element: Sized {
    fn load(bytes: &[u8]) -> Option<Self>;
    fn store(self, bytes: &mut [u8]);
}

macro_rules! elements {
    ($($number:ty)*) => {$(
        impl Element for $number {
            #[inline]
            fn load(bytes: &[u8]) -> Option<Self> {
                bytes.try_into().ok().map(Self::from_ne_bytes)
            }

            #[inline]
            fn store(self, bytes: &mut [u8]) {
                bytes.copy_from_slice(&self.to_ne_bytes());
            }
        }
    )*};
}

elements!(i8 i16 i32 i64 u8 u16 u32 u64 f32 f64);

#[inline]
fn extent<T>(index: i64) -> Range<usize> {
    let start = usize::try_from(index).unwrap_or(usize::MAX).saturating_mul(size_of::<T>());
    start..start.saturating_add(size_of::<T>())
}

#[inline]
pub(super) fn load<E: Engine, T: Element>(engine: &E, block: E::Value, index: i64) -> Fallible<E, T> {
    engine.bytes(block).get(extent::<T>(index)).and_then(T::load).ok_or_else(outside)
}

#[inline]
pub(super) fn store<E: Engine, T: Element>(engine: &mut E, block: E::Value, index: i64, element: T) -> Fallible<E, ()> {
    engine.bytes_mut(block).get_mut(extent::<T>(index)).map(|bytes| element.store(bytes)).ok_or_else(outside)
}
