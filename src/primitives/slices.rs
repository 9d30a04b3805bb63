//! Operations on a whole stretch of an array or of bytes, for packed text and vectors.

use std::cmp::Ordering;

use super::arrays::outside;
use super::{Engine, Fallible};

/// A block, an offset and a length.
pub(super) type Slice<E> = (<E as Engine>::Value, i64, i64);

/// Where a stretch starts, if it lies within `whole`.
fn start<E: Engine>(whole: usize, offset: i64, length: i64) -> Fallible<E, usize> {
    let is_within = offset >= 0 && length >= 0 && offset.saturating_add(length) <= whole as i64;
    if is_within { Ok(offset as usize) } else { Err(outside()) }
}

pub(super) fn bytes<E: Engine>(engine: &E, (block, offset, length): Slice<E>) -> Fallible<E, &[u8]> {
    let bytes = engine.bytes(block);
    Ok(&bytes[start::<E>(bytes.len(), offset, length)?..][..length as usize])
}

/// The numbers below `count`, in an order in which a move reads each place before it overwrites it.
fn moving_order(count: usize, is_upwards: bool) -> impl Iterator<Item = usize> {
    (0..count).map(move |index| if is_upwards { count - 1 - index } else { index })
}

/// The two stretches may overlap.
pub(super) fn move_cells<E: Engine>(engine: &mut E, source: Slice<E>, target: E::Value, at: i64) -> Fallible<E, ()> {
    let (source, offset, length) = source;
    let from = start::<E>(engine.array_length(source), offset, length)?;
    let to = start::<E>(engine.array_length(target), at, length)?;
    for index in moving_order(length as usize, to > from) {
        engine.write_array(target, to + index, engine.read_array(source, from + index));
    }
    Ok(())
}

/// The two stretches may overlap.
pub(super) fn move_bytes<E: Engine>(engine: &mut E, source: Slice<E>, target: E::Value, at: i64) -> Fallible<E, ()> {
    // Only one block can be borrowed at a time.
    let mut buffer = [0; 512];
    let (source, offset, length) = source;
    let from = start::<E>(engine.bytes(source).len(), offset, length)?;
    let to = start::<E>(engine.bytes(target).len(), at, length)?;
    for piece in moving_order((length as usize).div_ceil(buffer.len()), to > from) {
        let done = piece * buffer.len();
        let count = buffer.len().min(length as usize - done);
        buffer[..count].copy_from_slice(&engine.bytes(source)[from + done..][..count]);
        engine.bytes_mut(target)[to + done..][..count].copy_from_slice(&buffer[..count]);
    }
    Ok(())
}

pub(super) fn compare<E: Engine>(engine: &E, left: Slice<E>, right: Slice<E>) -> Fallible<E, Ordering> {
    Ok(bytes(engine, left)?.cmp(bytes(engine, right)?))
}

/// How many bytes come before the first occurrence, or -1.
pub(super) fn search<E: Engine>(engine: &E, haystack: Slice<E>, needle: Slice<E>) -> Fallible<E, i64> {
    Ok(memchr::memmem::find(bytes(engine, haystack)?, bytes(engine, needle)?).map_or(-1, |found| found as i64))
}

/// How many bytes come before the first that is `byte`: all of them, if none is.
pub(super) fn until(bytes: &[u8], byte: i64) -> i64 {
    memchr::memchr(byte as u8, bytes).unwrap_or(bytes.len()) as i64
}

/// Every character of UTF-8 has one byte that is not of the form `10xxxxxx`.
pub(super) fn characters(bytes: &[u8]) -> i64 {
    bytes.iter().filter(|&&byte| byte >> 6 != 0b10).count() as i64
}

/// The length of the longest start that is UTF-8.
pub(super) fn valid_start(bytes: &[u8]) -> i64 {
    str::from_utf8(bytes).map_or_else(|error| error.valid_up_to(), str::len) as i64
}

/// Gives the offset after the last digit.
pub(super) fn write_decimal<E: Engine>(engine: &mut E, block: E::Value, at: i64, number: i64) -> Fallible<E, i64> {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(number).as_bytes();
    let to = start::<E>(engine.bytes(block).len(), at, digits.len() as i64)?;
    engine.bytes_mut(block)[to..][..digits.len()].copy_from_slice(digits);
    Ok(at + digits.len() as i64)
}
