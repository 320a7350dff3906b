//! Counts the ways to place n queens on an n × n board with none attacked (Programmers 12952,
//! N-Queen).
//!
//! # Example
//! ```
//! use snailgrid::n_queens::{Scratch, fastest_words, parts, solve};
//!
//! // No scratch is needed.
//! assert_eq!(solve(8, &mut Scratch::<0>::new()), Ok(92));
//!
//! // On a desktop, a scratch makes large boards quicker.
//! let mut scratch = Scratch::<{ fastest_words(12) }>::new();
//! assert_eq!(solve(12, &mut scratch), Ok(14_200));
//!
//! // The same in parts, which threads with a scratch each can share.
//! let mut total = 0;
//! for part in parts(12)? {
//!     total += part.count(&mut scratch)?;
//! }
//! assert_eq!(total, 14_200);
//! # Ok::<(), snailgrid::Error>(())
//! ```
//! To count between other work, a few thousand instructions at a time, use a [`Search`].
//!
//! # Method
//! The plain way is to backtrack: try each safe square of the first row, then under each of those
//! the safe squares of the second, and so on. At a side of 12 that puts down 428,000 queens, even
//! with the first kept to the left half.
//!
//! 1. **Count eight placements for each one found** (a third of the queens, and of the instructions
//!    on a Cortex-M0). A board can be turned and mirrored in eight ways. Bounds on the queens of
//!    the middle rows and columns leave only one of a placement's images to find. This needs no
//!    scratch, and is the whole method on small boards and on microcontrollers. `search.rs` has the
//!    diagram.
//!
//! 2. **Meet in the middle** (on a desktop, 3× the backtracker at a side of 12 and 7× at 14).
//!    Backtracking searches the bottom rows afresh under every top. But once the top half's columns
//!    are fixed, the bottom half must use the others, so each half can be listed once, on its own:
//!    ```text
//!    . . . . Q .
//!    . . Q . . .      one of the tops on columns 0, 2 and 4
//!    Q . . . . .
//!    - - - - - -      they fit, since they share no diagonal
//!    . . . . . Q
//!    . . . Q . .      one of the bottoms on columns 1, 3 and 5
//!    . Q . . . .
//!    ```
//!    One choice of columns is a [`Part`], and `part.rs` shows how parts use the eight symmetries.
//!    `halves/` lists the halves, and tries one top with 256 bottoms at once.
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
//! Backtracking takes a [`Search`] on the stack, and is not recursive. Meeting in the middle takes
//! a [`Scratch`] of up to [`fastest_words`], and is at most twelve calls deep, of 112 bytes each on
//! x86-64.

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
    match scratch.for_meeting(side) {
        Some(words) => Ok(Parts::new(side).map(|part| halves::count(&part, words)).sum()),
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
