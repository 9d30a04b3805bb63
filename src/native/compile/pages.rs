//! Executable memory, from Cranelift's own provider.
//!
//! That never makes a page writable and executable at once, and flushes the instruction cache where the processor
//! needs it. It seals whole pages, so each function has pages of its own.

use cranelift_jit::{BranchProtection, JITMemoryKind, JITMemoryProvider, SystemMemoryProvider};

const PAGE_BYTES: usize = 4096;
const CACHE_LINE_BYTES: usize = 64;

pub(super) struct CodePages {
    provider: SystemMemoryProvider,
    /// Where in its page the next function should start. If all started alike, they would compete for the same few
    /// sets of the instruction cache.
    stagger: usize,
    pub bytes: usize,
}

impl CodePages {
    pub fn new() -> CodePages {
        CodePages { provider: SystemMemoryProvider::new(), stagger: 0, bytes: 0 }
    }

    /// Gives the address of an executable copy, which lasts as long as `self`.
    pub fn install(&mut self, code: &[u8]) -> Option<u64> {
        let bytes = code.len().next_multiple_of(PAGE_BYTES);
        let offset = if self.stagger + code.len() <= bytes { self.stagger } else { 0 };
        self.stagger = (offset + code.len()).next_multiple_of(CACHE_LINE_BYTES) % PAGE_BYTES;
        let pages = self.provider.allocate(bytes, PAGE_BYTES as u64, JITMemoryKind::Executable).ok()?;
        // SAFETY: the provider has just given `bytes` writable bytes, which nothing else refers to.
        let writable = unsafe { std::slice::from_raw_parts_mut(pages, bytes) };
        writable[offset..][..code.len()].copy_from_slice(code);
        self.provider.finalize(BranchProtection::None).ok()?;
        self.bytes += bytes;
        Some((pages.expose_provenance() + offset) as u64)
    }
}

impl Drop for CodePages {
    fn drop(&mut self) {
        // SAFETY: compiled code runs only during a call of the runtime that owns these pages.
        unsafe { self.provider.free_memory() }
    }
}
