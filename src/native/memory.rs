//! Raw memory. Every read and write of the heap and the stack, outside compiled code, goes through here.
//!
//! The engine is *consistent* when each frame and each reachable object is laid out as `layout` says, each pointer in
//! them leads to such an object of the type that the code expects, and the registers for the tops of the stack and the
//! heap are right. Code generated from a well-typed program keeps it so. An `unsafe` function in `native` that
//! states no other condition needs a consistent engine and words that are values in it, and leaves it consistent.

use memmap2::{MmapMut, MmapOptions};

use super::layout::{Header, TAG_BITS, WORD, Word};

/// # Safety
/// The address is aligned for `T`, and lies in an object, a frame or the engine's space.
#[inline(always)]
pub(super) unsafe fn load<T: Copy>(address: u64) -> T {
    std::ptr::with_exposed_provenance::<T>(address as usize).read()
}

/// # Safety
/// As for [`load`]. No Rust reference to that memory is held, and the engine is consistent before it next runs.
#[inline(always)]
pub(super) unsafe fn store<T: Copy>(address: u64, value: T) {
    std::ptr::with_exposed_provenance_mut::<T>(address as usize).write(value)
}

/// # Safety
/// The word points to an object, and no collection has ended since it was read.
#[inline(always)]
pub(super) unsafe fn header(object: Word) -> Header {
    Header(load(object & !TAG_BITS))
}

/// The address of the word that comes `index` places after an object's header.
#[inline(always)]
pub(super) fn slot(object: Word, index: u64) -> u64 {
    (object & !TAG_BITS) + (index + 1) * WORD
}

/// # Safety
/// As for [`header`], and the object has that many words.
#[inline(always)]
pub(super) unsafe fn field(object: Word, index: u64) -> Word {
    load(slot(object, index))
}

/// Zeroed memory that takes no room until it is touched.
pub(super) struct Mapping {
    map: MmapMut,
    pub start: u64,
}

impl Mapping {
    pub fn new(bytes: u64) -> Option<Mapping> {
        let mut map = MmapOptions::new().len(bytes.try_into().ok()?).no_reserve_swap().map_anon().ok()?;
        Some(Mapping { start: map.as_mut_ptr().expose_provenance() as u64, map })
    }

    pub fn bytes(&self) -> u64 {
        self.map.len() as u64
    }

    /// A page fault costs more than filling the page, so memory that is used from end to end asks for large pages.
    pub fn prefer_large_pages(&self, offset: u64, bytes: u64) {
        #[cfg(target_os = "linux")]
        let _ = self.map.advise_range(memmap2::Advice::HugePage, offset as usize, bytes as usize);
        #[cfg(not(target_os = "linux"))]
        let _ = (offset, bytes);
    }
}
