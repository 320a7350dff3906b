//! Counts the ways to place n queens on an n × n board with none attacked (Programmers 12952,
//! N-Queen).
//!
//! ```text
//! . Q . . . .      The search meets in the middle. Fix the set of columns that the top half uses,
//! . . . Q . .      and the bottom half must use the rest: that is one [`Part`], and stands for its
//! . . . . . Q      mirror images too. Each half's placements are listed by joining its two quarters.
//! - - - - - -      A top and a bottom fit unless they share a diagonal, and bitsets test one top
//! Q . . . . .      against many bottoms at once. An odd board also fixes its middle row's queen.
//! . . Q . . .
//! . . . . Q .
//! ```
//!
//! # Example
//! ```
//! use snailgrid::n_queens::{Scratch, least_words, parts, solve};
//!
//! let mut scratch = Scratch::<{ least_words(8) }>::new();
//! assert_eq!(solve(8, &mut scratch), Ok(92));
//!
//! // The same in slices: between other work, or on threads with a scratch each.
//! let mut total = 0;
//! for part in parts(8)? {
//!     total += part.count(&mut scratch)?;
//! }
//! assert_eq!(total, 92);
//! # Ok::<(), snailgrid::Error>(())
//! ```
//!
//! # Limits
//! A side from 1 to [`MAX_SIDE`].
//!
//! # Errors
//! [`Error::QueensSide`] and [`Error::ScratchTooSmall`].
//!
//! # Time
//! Exponential: about six times longer for each step in n.
//!
//! # Memory
//! Any number of 8-byte words from [`least_words`]. More is quicker, up to [`fastest_words`].
//! Listing a quarter is at most six calls deep.

mod crossing;
mod half;
mod layout;
mod matcher;
mod part;
mod quarter;
mod subsets;

pub use layout::{Scratch, fastest_words, least_words};
pub use part::{Part, Parts, parts};

use crate::Error;

/// The largest board: half of it has as many diagonals as fit in a word.
pub const MAX_SIDE: u8 = 20;

/// The number of placements on a board of `side` by `side`. See the [module](self) for errors.
pub fn solve<const WORDS: usize>(side: u8, scratch: &mut Scratch<WORDS>) -> Result<u64, Error> {
    let parts = parts(side)?;
    scratch.count_with(side, |workspace| parts.count_in(workspace))
}

/// A set of columns, with column 0 as the lowest bit.
type Columns = u32;

/// The diagonals that some queens occupy: the rising ones in the low 32 bits, the falling ones in
/// the high. Both are numbered so that moving the queens down a row shifts the word left by one.
type Diagonals = u64;

/// The diagonals of a queen in row 0.
#[inline]
const fn queen(column: usize) -> Diagonals {
    (1u32 << (column % 32)) as u64 | ((1u32 << (MAX_SIDE - 1) >> (column % 32)) as u64) << 32
}
