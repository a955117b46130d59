//! The system's allocator, with advice to Linux about large blocks.
//!
//! Page faults and address translation take much of an invasion's time. docs/speed.md has the
//! measured gains.
#![expect(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};

const PAGE: usize = 4096;
/// From this size, one call that maps the whole block beats a fault for each page.
const MAPPED_AT_ONCE: usize = 24 << 10;
/// From this size, a block holds at least one aligned huge page.
const HUGE_PAGES: usize = 4 << 20;
/// How far the heap grows at a time. Pages that are never touched cost nothing.
#[cfg(target_env = "gnu")]
const SPARE_HEAP: i32 = 2 << 20;

#[global_allocator]
static ALLOCATOR: Advised = Advised;

struct Advised;

/// Has glibc use freed blocks again, where it would return them to Linux and fault in new pages.
#[cfg(target_env = "gnu")]
pub(crate) fn reuse_freed_blocks() {
    // SAFETY: the calls take no pointer, and only choose where later blocks come from.
    unsafe {
        libc::mallopt(libc::M_MMAP_THRESHOLD, HUGE_PAGES as i32);
        libc::mallopt(libc::M_TOP_PAD, SPARE_HEAP);
    }
}

// SAFETY: every call goes to `System` unchanged, and `advise` changes no byte and no address.
unsafe impl GlobalAlloc for Advised {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the contract, which is the same for `System`.
        advise(unsafe { System.alloc(layout) }, layout.size())
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as for `alloc`.
        advise(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as for `alloc`, and the block came from `System`.
        advise(unsafe { System.realloc(block, layout, size) }, size)
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as for `realloc`.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn advise(block: *mut u8, size: usize) -> *mut u8 {
    if size >= MAPPED_AT_ONCE && !block.is_null() {
        let advice =
            if size >= HUGE_PAGES { libc::MADV_HUGEPAGE } else { libc::MADV_POPULATE_WRITE };
        let start = block.map_addr(|address| address & !(PAGE - 1));
        // SAFETY: each page of the range holds a byte of the live block, so it is mapped. Neither
        // advice changes what memory holds, and a kernel that refuses it leaves all as it was.
        unsafe { libc::madvise(start.cast(), size + block.addr() - start.addr(), advice) };
    }
    block
}
