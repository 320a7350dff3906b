//! Plain code for each problem, and the inputs on which snailgrid is measured beside it.
//!
//! The firmware check counts instructions on these, and the benchmark times the same plain code.
//! Each problem's module has:
//!
//! | item | what it is |
//! |---|---|
//! | `plain` | What a careful firmware author writes in an hour, without a heap. |
//! | `small` | The rows that fit in an AVR's 16 KiB, among them the sample's size. |
//! | `large` | The rows at the judge's largest size, typical and worst, for boards with 4 MiB. |
//! | `GENOME`, `grown` | The space in which the worst input is searched for; see [`Genome`]. |
//!
//! Every input is legal under the judge's rules. Inputs and scratch are local variables, so that a
//! small RAM serves them all in turn; only the stack below them is counted.

#![no_std]
// The sizes of the large rows do not fit in a 16-bit `usize`, where those rows never run.
#![cfg_attr(target_pointer_width = "16", allow(overflowing_literals))]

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

use core::ops::RangeInclusive;

/// Whatever measures the calls, once their input is made.
pub trait Meter {
    /// Measures the library and plain code on one input. Their answers must be equal.
    fn race<I: ?Sized, S, A: PartialEq>(
        &mut self,
        row: Row,
        input: &I,
        scratch: &mut S,
        ours: impl FnMut(&I, &mut S) -> A,
        plain: impl FnMut(&I) -> A,
    );

    /// Calls `step` until it gives `false`. No call may take over `limit` instructions.
    fn steps(&mut self, input: &str, limit: u32, step: impl FnMut() -> bool);
}

/// A row of the table: what its input is, and what is asked of the library on it.
#[derive(Clone, Copy)]
pub struct Row {
    pub kind: &'static str,
    pub input: &'static str,
    /// How many times as quick as plain code the library must be on a 32-bit chip. A target of 1 is
    /// waived for a call of under 2,000 instructions.
    pub target: u8,
}

impl Row {
    /// An input of the size of the judge's sample.
    pub const fn sample(input: &'static str) -> Self {
        Self { kind: "sample", input, target: 1 }
    }

    /// An ordinary input of the judge's largest size.
    pub const fn typical(input: &'static str) -> Self {
        Self { kind: "typical", input, target: 2 }
    }

    /// The costliest legal input that was found.
    pub const fn worst(input: &'static str) -> Self {
        Self { kind: "worst", input, target: 1 }
    }

    /// Any other size or kind of input.
    pub const fn other(input: &'static str) -> Self {
        Self { kind: "other", input, target: 1 }
    }

    /// The same row with another target.
    pub const fn target(self, target: u8) -> Self {
        Self { target, ..self }
    }
}

/// A space of inputs for `examples/firmware/measure climb` to search.
///
/// A genome is a string of letters of `alphabet`, as long as `worst`. The module's `grown` turns any
/// such string into a legal input, and races on it.
pub struct Genome {
    /// Printable ASCII.
    pub alphabet: &'static [u8],
    /// The costliest genome found, from which the next search starts.
    pub worst: &'static [u8],
}

/// Seeded numbers that are the same on every target.
pub struct Dice(fastrand::Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(fastrand::Rng::with_seed(seed))
    }

    // One copy, since it is large on AVR.
    #[inline(never)]
    pub fn roll(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.0.u32(range)
    }

    /// A number below `len`.
    pub fn index(&mut self, len: usize) -> usize {
        self.roll(0..=len as u32 - 1) as usize
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.index(choices.len())]
    }
}

/// Fills a grid in place, where `from_fn` would take several copies of it in stack.
pub fn fill<T, const C: usize>(grid: &mut [[T; C]], mut cell: impl FnMut(usize, usize) -> T) {
    for (row, cells) in grid.iter_mut().enumerate() {
        cells.iter_mut().enumerate().for_each(|(column, entry)| *entry = cell(row, column));
    }
}

/// Folds one more number into an answer that has several. Their order matters.
pub fn digest(so_far: u64, next: u32) -> u64 {
    so_far.rotate_left(7) ^ u64::from(next)
}
