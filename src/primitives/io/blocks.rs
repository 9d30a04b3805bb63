//! Reading and writing packed bytes and packed text, a block at a time.

use super::{Stored, fault, on};
use crate::primitives::signature::Node;
use crate::primitives::slices::{self, Slice};
use crate::primitives::{Engine, Fallible, Host, arrays};

/// What a read takes. The order is that of `Reading` in `Needful.Packed.Handle`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reading {
    Bytes,
    ByteLine,
    /// Characters, from a handle that may be semi-closed.
    Text,
    TextLine,
}

/// Waits for input, and takes up to `limit` bytes of what has come. The block is empty at the end of the input.
pub fn read_block<E: Engine>(engine: &mut E, host: &mut dyn Host, handle: i64, how: i64, limit: i64) -> Stored<E> {
    let (reading, location) = [
        (Reading::Bytes, "hGetBufSome"),
        (Reading::ByteLine, "Data.ByteString.hGetLine"),
        (Reading::Text, "hGetContents"),
        (Reading::TextLine, "hGetLine"),
    ][how as usize];
    let bytes = on(engine, host, handle, location, |handles| handles.read_block(handle, reading, limit as usize))?;
    let Node(block) = arrays::new_bytes(engine, bytes.len() as i64, 1)?;
    engine.bytes_mut(block).copy_from_slice(&bytes);
    Ok(Node(block))
}

/// Text is UTF-8, and is written in the handle's encoding. Other bytes are written as they are.
pub fn write_block<E: Engine>(
    engine: &mut E,
    host: &mut dyn Host,
    handle: i64,
    is_text: bool,
    slice: Slice<E>,
) -> Fallible<E, ()> {
    let (handles, bytes) = (host.handles(), slices::bytes(engine, slice)?);
    let written = handles.writable(handle).and_then(|channel| {
        if is_text {
            channel.write(String::from_utf8_lossy(bytes).chars().map(u32::from))
        } else {
            Ok(channel.write_bytes(bytes)?)
        }
    });
    let location = if is_text { "hPutStr" } else { "hPutBuf" };
    written.map_err(|failure| fault(engine, failure, location, Some(handles.name(handle)), handle))
}
