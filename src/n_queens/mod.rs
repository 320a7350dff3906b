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
//! [`Error::QueensSide`].
//!
//! # Time
//! Exponential: about six times longer for each step in n.
//!
//! # Memory
//! Any number of 8-byte words from [`least_words`]. More is quicker, up to [`fastest_words`].
//! Listing a quarter is at most six calls deep.

mod backtracker;
mod halves;
mod part;
mod scratch;
mod search;
mod subsets;

pub use part::{Part, Parts, parts};
pub use scratch::{Scratch, fastest_words, least_words};
pub use search::Search;

use crate::Error;

/// The largest board: half of it has as many diagonals as fit in a word.
pub const MAX_SIDE: u8 = 20;

/// The number of placements on a board of `side` by `side`, by the method that is quicker for that
/// side and this scratch.
///
/// # Errors
/// [`Error::QueensSide`].
pub fn solve<const WORDS: usize>(side: u8, scratch: &mut Scratch<WORDS>) -> Result<u64, Error> {
    check_side(side)?;
    match scratch.meet(side, |halves| Parts::new(side).map(|part| halves.count(&part)).sum()) {
        Some(count) => Ok(count),
        None => backtrack(side),
    }
}

#[inline(never)]
fn backtrack(side: u8) -> Result<u64, Error> {
    let mut search = Search::new();
    search.start(side)?;
    loop {
        if let Some(count) = search.advance(u32::MAX) {
            return Ok(count);
        }
    }
}

#[inline]
const fn check_side(side: u8) -> Result<(), Error> {
    if matches!(side, 1..=MAX_SIDE) { Ok(()) } else { Err(Error::QueensSide { side }) }
}

/// A set of columns, with column 0 as the lowest bit.
type Columns = u32;

/// The set of one column.
#[inline]
const fn only(column: u8) -> Columns {
    debug_assert!(column <= MAX_SIDE);
    Columns::wrapping_shl(1, column as u32)
}

/// The set of the first `count` columns.
#[inline]
const fn all_columns(count: u8) -> Columns {
    only(count) - 1
}
