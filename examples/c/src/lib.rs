//! The twelve solvers for C. `README.md` is the manual, and `header` turns the comments on the
//! exported items into `include/snailgrid.h`.
//!
//! All the `unsafe` is in reading what C passes: `pointers` and `storage` check what can be checked,
//! and the rest is the contract at the top of the header.

#![no_std]
#![allow(non_camel_case_types, reason = "the types keep the names that they have in C")]
#![allow(clippy::missing_safety_doc, reason = "one contract, in the header, serves every function")]

pub mod capacity;
mod pointers;
pub mod status;
mod storage;

pub mod candidate_keys;
pub mod coloring_book;
pub mod compression;
pub mod distancing;
pub mod five_tribes;
pub mod gold_silver;
pub mod group_photo;
pub mod hide_and_seek;
pub mod light_cycles;
pub mod n_queens;
pub mod platforms;
pub mod puzzle_fill;

/// No function reaches this, as `check` shows, so the linker drops it and never looks for `abort`.
#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn abort() -> !;
    }
    abort()
}
