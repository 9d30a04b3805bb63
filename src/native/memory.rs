//! Raw memory. Every read and write of the heap and the stack, outside compiled code, goes through here.
//!
//! The addresses come from well-typed programs, by way of generated code that keeps to `layout`. That is the invariant
//! on which these functions rely, and why they are visible only within `native`.

use memmap2::{MmapMut, MmapOptions};

use super::layout::{Header, TAG_BITS, WORD, Word};

#[inline(always)]
pub(super) fn load<T: Copy>(address: u64) -> T {
    // SAFETY: the address is an aligned place in a live object, a frame or the engine's space.
    unsafe { std::ptr::with_exposed_provenance::<T>(address as usize).read() }
}

#[inline(always)]
pub(super) fn store<T: Copy>(address: u64, value: T) {
    // SAFETY: as for `load`; and no Rust reference to that memory is held across a call of this.
    unsafe { std::ptr::with_exposed_provenance_mut::<T>(address as usize).write(value) }
}

#[inline(always)]
pub(super) fn header(object: Word) -> Header {
    Header(load(object & !TAG_BITS))
}

/// The address of the word that comes `index` places after an object's header.
#[inline(always)]
pub(super) fn slot(object: Word, index: u64) -> u64 {
    (object & !TAG_BITS) + (index + 1) * WORD
}

#[inline(always)]
pub(super) fn field(object: Word, index: u64) -> Word {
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
