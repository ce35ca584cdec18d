//! Turns running out of memory, anywhere, into a clear error instead of an abort.
#![allow(unsafe_code, reason = "stable Rust has no other hook for a failed allocation")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, Ordering};

use gridwise_messages::message;

use crate::failure::Status;
use crate::{console, interrupt};

/// The system's allocator, except that once a command runs, a refusal ends the program with a
/// message and exit code 2.
pub struct ReportingAllocator;

/// Off until a command runs, because the Python library shares this allocator.
static WILL_REPORT: AtomicBool = AtomicBool::new(false);

/// Address space to give back for wording that message. It is never touched, so it costs nothing.
static RESERVE: Mutex<Vec<u8>> = Mutex::new(Vec::new());
/// Several times what parsing a catalogue takes.
const RESERVE_BYTES: usize = 4 << 20;

pub fn reserve() {
    WILL_REPORT.store(true, Ordering::SeqCst);
    let reserve = Vec::with_capacity(RESERVE_BYTES);
    let _ = RESERVE.lock().map(|mut held| *held = reserve);
}

// SAFETY: every call goes to `System` unchanged, and nothing here unwinds.
unsafe impl GlobalAlloc for ReportingAllocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller's contract is `System`'s.
        checked(unsafe { System.alloc(layout) }, layout.size())
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        checked(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: as above.
        checked(unsafe { System.realloc(block, layout, size) }, size)
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn checked(block: *mut u8, size: usize) -> *mut u8 {
    if block.is_null() {
        report(size);
    }
    block
}

#[cold]
fn report(size: usize) {
    if WILL_REPORT.swap(false, Ordering::SeqCst) {
        let _ = RESERVE.try_lock().map(|mut held| *held = Vec::new());
        console::error(&message!(out_of_memory, mebibytes = size.div_ceil(1 << 20)));
        interrupt::abandon(Status::BadInput);
    }
}
