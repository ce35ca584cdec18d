//! An allocator that keeps some memory in hand, so that running out is an error and not an abort.
#![allow(unsafe_code, reason = "stable Rust has no other hook for a failed allocation")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::ptr;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering};

use gridwise_messages::message;

use crate::failure::Status;
use crate::{console, interrupt};

/// The system's allocator, but for what it does when that refuses. It gives its reserve back. Then,
/// if a command is running, it ends the program with a message and exit code 2. Otherwise it tries
/// again, and the Python library, which shares it, finds the reserve gone and raises `MemoryError`.
pub struct ReportingAllocator;

static WILL_REPORT: AtomicBool = AtomicBool::new(false);

/// Address space that is never touched, and so costs nothing. No lock guards it, since `fork` may
/// copy one.
static RESERVE: AtomicPtr<u8> = AtomicPtr::new(ptr::null_mut());
/// Enough to word a message, or for an engine to get to where it next asks whether to go on.
const RESERVE_LAYOUT: Layout = Layout::new::<[u8; 32 << 20]>();

/// From now on, a refusal ends the program.
pub fn report_refusals() {
    WILL_REPORT.store(true, Ordering::SeqCst);
    ReportingAllocator::hold_reserve();
}

impl ReportingAllocator {
    /// Takes the reserve, unless it is held already. False if there is no memory for that.
    #[inline]
    pub fn hold_reserve() -> bool {
        if !RESERVE.load(Ordering::Acquire).is_null() {
            return true;
        }
        // SAFETY: the layout's size is not 0.
        let block = unsafe { System.alloc(RESERVE_LAYOUT) };
        replace_reserve(block);
        !block.is_null()
    }
}

/// `block` is null, or else is one of `System`'s with the reserve's layout.
fn replace_reserve(block: *mut u8) {
    let old = RESERVE.swap(block, Ordering::AcqRel);
    if !old.is_null() {
        // SAFETY: it came from `System` with this layout, and the swap made it ours alone.
        unsafe { System.dealloc(old, RESERVE_LAYOUT) }
    }
}

// SAFETY: every call goes to `System` unchanged, and nothing here unwinds.
unsafe impl GlobalAlloc for ReportingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's contract is `System`'s.
        checked(|| unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        checked(|| unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above. A refusal leaves the block as it was, so this can be tried again.
        checked(|| unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn checked(allocate: impl Fn() -> *mut u8, size: usize) -> *mut u8 {
    let block = allocate();
    if !block.is_null() {
        return block;
    }
    refused(size);
    allocate()
}

#[cold]
fn refused(size: usize) {
    replace_reserve(ptr::null_mut());
    if WILL_REPORT.swap(false, Ordering::SeqCst) {
        console::error(&message!(out_of_memory, mebibytes = size.div_ceil(1 << 20)));
        interrupt::abandon(Status::BadInput);
    }
}
