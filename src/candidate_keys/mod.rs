//! Finds the minimal sets of columns that tell all rows of a table apart (Programmers 42890,
//! 후보키).
//!
//! ```text
//! a 1 x      Two rows rule out every set of columns on which they agree: here {1, 2} and {0, 2},
//! b 1 x      and their subsets. A key is a set that is not ruled out while all its subsets are.
//! b 2 x      Few rows are compared in pairs. Many are first split into groups that agree on a
//!            column, and a group is dropped once it can rule out nothing new.
//! ```
//!
//! # Example
//! ```
//! use snailgrid::candidate_keys::{Scratch, set_words, solve};
//!
//! let relation = [["a", "1", "x"], ["b", "1", "x"], ["b", "2", "x"]];
//! let mut scratch = Scratch::<3, { set_words(3) }>::new();
//! let keys: Vec<Vec<usize>> = solve(&relation, &mut scratch).map(|key| key.columns().collect()).collect();
//! assert_eq!(keys, [[0, 1]]);
//! ```
//!
//! # Limits
//! Up to 65,535 rows and 16 columns. One row makes every column a key, and a repeated row leaves
//! none.
//!
//! # Errors
//! None.
//!
//! # Time
//! O(cells + 2^columns) when rows seldom agree on a cell, and O(rows × 2^columns) at worst.
//!
//! # Memory
//! 40 bytes a row, and a bit for each set of columns. The search is at most one call deep a column.

mod codes;
mod search;
mod sets;

pub use sets::{Key, Keys, set_words};

use core::hash::Hash;

use crate::Grid;
use crate::grid::{View, prefix};
use codes::Codes;
use search::Search;
use sets::RuledOut;

const MAX_COLUMNS: usize = 16;

/// Working memory for tables of up to `R` rows. For up to `C` columns, `WORDS` is
/// [`set_words(C)`](set_words); fewer words, or more than 16 columns, do not build:
///
/// ```compile_fail,E0080
/// use snailgrid::candidate_keys::{Scratch, set_words, solve};
/// solve(&[[0; 8]; 2], &mut Scratch::<2, { set_words(7) }>::new());
/// ```
/// ```compile_fail,E0080
/// use snailgrid::candidate_keys::{Scratch, solve};
/// solve(&[[0; 17]; 2], &mut Scratch::<2, 4096>::new());
/// ```
#[derive(Clone, Debug)]
pub struct Scratch<const R: usize, const WORDS: usize> {
    codes: [Codes; R],
    /// A hash table while cells are coded, then three lists for the search.
    spare: [[u16; 4]; R],
    ruled_out: [u32; WORDS],
}

impl<const R: usize, const WORDS: usize> Scratch<R, WORDS> {
    /// All zero bytes.
    pub const fn new() -> Self {
        const { assert!(R >= 1 && R as u64 <= 65_535, "make R a number from 1 to 65,535") };
        Self { codes: [[0; MAX_COLUMNS]; R], spare: [[0; 4]; R], ruled_out: [0; WORDS] }
    }
}

impl<const R: usize, const WORDS: usize> Default for Scratch<R, WORDS> {
    fn default() -> Self {
        Self::new()
    }
}

/// The candidate keys of `relation`, whose cells may be text, numbers or anything else that can be
/// hashed. The judge's answer is their `count()`.
pub fn solve<'a, 's, T: Eq + Hash + 'a, const R: usize, const C: usize, const WORDS: usize>(
    relation: impl Into<Grid<'a, T, R, C>>,
    scratch: &'s mut Scratch<R, WORDS>,
) -> Keys<'s> {
    const {
        assert!(C <= MAX_COLUMNS, "use a table of at most 16 columns");
        assert!(WORDS >= set_words(C), "make WORDS set_words(C)");
    }
    let Scratch { codes, spare, ruled_out } = scratch;
    keys(&relation.into().view(), codes, spare.as_flattened_mut(), ruled_out)
}

#[inline(never)]
fn keys<'s, T: Eq + Hash>(
    relation: &View<'_, T>,
    codes: &mut [Codes],
    spare: &mut [u16],
    ruled_out: &'s mut [u32],
) -> Keys<'s> {
    let codes = prefix(codes, relation.rows);
    let variety = codes::assign(relation, codes, spare);
    let mut ruled_out = RuledOut::new(ruled_out, relation.columns);
    Search::run(codes, relation.columns, &variety, spare, &mut ruled_out);
    ruled_out.into_keys()
}
