//! Twelve grid and search problems from Korean coding tests, solved without `std`, allocation,
//! `unsafe` or panics.
//!
//! ```
//! use snailgrid::{Grid, five_tribes};
//!
//! // Room for any village up to 20 × 20. In firmware both of these are statics.
//! let population = [[5; 20]; 20];
//! let mut scratch = five_tribes::Scratch::<20>::new();
//!
//! // Only the top-left 6 × 6 is in use.
//! let split = five_tribes::solve(Grid::within(&population, 6, 6)?, &mut scratch)?;
//! assert_eq!(split.gap(), 20);
//! # Ok::<(), snailgrid::Error>(())
//! ```
//!
//! # What every module has in common
//!
//! - **Grids** are arrays, `&[[T; C]; R]`. [`Grid::within`] uses a corner of one, and
//!   [`Grid::packed`] a slice, for sizes below the capacity; a call costs what that size costs.
//! - **Working memory** is a `Scratch` that the caller owns. Its `new` is `const` and all zero
//!   bytes, so a static of it takes no flash. It can be reused for any size that fits, and after
//!   an error.
//! - **Bad values** give an [`Error`] that says which and where. Rows, columns and list indices
//!   count from 0.
//! - **Impossible sizes** stop `cargo build` (not `cargo check`) with a sentence on what to do.
//! - **Nothing panics** or overflows, every recursion has a stated depth, and `usize` may be
//!   16 bits wide.
//!
//! # On AVR
//!
//! Rust 1.95 can miscompile any program for AVR, and some solvers then crash or answer wrongly. So
//! the build fails unless `rustflags` has `-Cllvm-args=-disable-machine-sink`, and the chip lacks
//! the feature `eijmpcall`. An ATmega with at most 128 KiB of flash will do.
//!
//! # Features
//!
//! | feature | effect |
//! |---|---|
//! | `std` (default) | Enables the `stdin` example. The library is `no_std` either way. |
//! | `defmt` | Implements `defmt::Format` for the error, input and result types. |

#![no_std]
#![forbid(unsafe_code)]

// Three conventions hold throughout. An index that is known to be in range goes through `proven`,
// which leaves no path to a panic. Large values are filled in place and start as zeros: one move, or
// one fill with anything else, links `memcpy` or `memset` (700 and 350 bytes on a Cortex-M0), where
// zeroing links only `memclr` (about 160). And a helper with several callers may be inlined on 64-bit
// targets alone, to save flash on small cores. `examples/firmware/check` enforces the first two.

mod bits;
mod error;
mod grid;
mod proven;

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

pub use error::Error;
pub use grid::{Direction, Grid, Position};

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
