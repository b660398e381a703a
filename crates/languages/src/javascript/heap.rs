//! QuickJS's memory, taken from the run's allowance.

use std::ptr::null_mut;

use rquickjs::allocator::{Allocator, RustAllocator};

use super::watch::Watch;

/// A built-in is never interrupted, so one that asks for this much has the time checked too.
const LARGE_BYTES: usize = 1 << 16;

pub struct Heap(pub(super) Watch);

impl Heap {
    fn grants(&self, bytes: usize) -> bool {
        let may_go_on = self.0.allows(|run| {
            run.check_room(bytes as u64)?;
            if bytes < LARGE_BYTES { Ok(()) } else { run.check_time() }
        });
        // A program that has met a limit needs a little more to unwind.
        may_go_on || bytes < LARGE_BYTES && self.0.with_run(|run| run.check_room(0)).is_ok()
    }
}

// SAFETY: each call goes to `RustAllocator`, or gives the null pointer that means "out of memory".
unsafe impl Allocator for Heap {
    fn alloc(&mut self, size: usize) -> *mut u8 {
        if self.grants(size) { RustAllocator.alloc(size) } else { null_mut() }
    }

    fn calloc(&mut self, count: usize, size: usize) -> *mut u8 {
        if self.grants(count.saturating_mul(size)) { RustAllocator.calloc(count, size) } else { null_mut() }
    }

    unsafe fn dealloc(&mut self, pointer: *mut u8) {
        unsafe { RustAllocator.dealloc(pointer) }
    }

    unsafe fn realloc(&mut self, pointer: *mut u8, size: usize) -> *mut u8 {
        let growth = size.saturating_sub(unsafe { Self::usable_size(pointer) });
        if self.grants(growth) { unsafe { RustAllocator.realloc(pointer, size) } } else { null_mut() }
    }

    unsafe fn usable_size(pointer: *mut u8) -> usize {
        unsafe { RustAllocator::usable_size(pointer) }
    }
}
