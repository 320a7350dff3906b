//! Finds the minimal sets of columns that tell all rows of a table apart (Programmers 42890,
//! 후보키).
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
//! # Method
//! Two rows rule out the set of columns on which they agree, and all its subsets. A key is a set
//! that is not ruled out, although it is without any one of its columns:
//!
//! ```text
//! row 0   a 1 x      rows 0 and 1 rule out {1, 2}, {1} and {2}
//! row 1   b 1 x      rows 1 and 2 rule out {0, 2}, {0} and {2}
//! row 2   b 2 x      that leaves {0, 1} and {0, 1, 2}, and the first is the key
//! ```
//!
//! The plain way compares every pair of rows cell by cell, and keeps a flag for each set. Gains are
//! in Cortex-M0 instructions, unless they name a desktop.
//!
//! 1. **Keep 32 sets in a word** (`sets`; 1.2× at 6 × 4, and more with every column). A table gives
//!    the subsets that share a word, and five shifts find the keys in it. A table of up to 10 rows,
//!    or a few less if it is narrow, needs nothing else.
//! 2. **Compare four cells at a time** (`pairs`; 1.6× at 20 × 8, and 1.8× on text). Each cell is
//!    hashed once and replaced by a one-byte code, so that text is compared once a cell, and not
//!    once a pair of rows. This serves up to 64 rows by 8 columns.
//! 3. **Split the rows into groups** (`codes` and `search`; 30× on a desktop, for the 4,177 rows of
//!    the Abalone data set). Only rows with the same value in a column can rule out a set that has
//!    that column. So a larger table is partitioned by one column after another, the most varied
//!    first, until a group is small enough to compare in pairs. A group is dropped as soon as the
//!    largest set that it could rule out is ruled out.
//! 4. **Look for a repeated row first** (about 6× on a desktop, for 10,000 × 16 with one repeat).
//!    It rules out every set, and takes one descent through the columns to find.
//!
//! # Limits
//! Up to 65,535 rows and 16 columns. One row makes every column a key, and a repeated row leaves
//! none.
//!
//! # Errors
//! None.
//!
//! # Time
//! O(cells + 2^columns) when rows seldom agree on a cell, and O(rows × 2^columns) at worst. On a
//! 32-bit chip, plain code that is compiled for one width is quicker where one step gives way to
//! the next: by up to 1.3× for about 10 × 3, and by 1.7× for 65 × 8 bytes.
//!
//! # Memory
//! 40 bytes a row, and a bit for each set of columns. On a Cortex-M0, step 2 takes 1.2 KiB of
//! stack. Step 3 is at most one call deep a column, and a level takes 88 bytes.

mod codes;
mod hash;
mod pairs;
mod search;
mod sets;

pub use sets::{Key, Keys, set_words};

use core::hash::Hash;

use crate::grid::View;
use crate::{Grid, proven};
use codes::Codes;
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
    /// A hash table while a large table is coded, then three lists for the search.
    spare: [[u16; 4]; R],
    ruled_out: [u32; WORDS],
}

impl<const R: usize, const WORDS: usize> Scratch<R, WORDS> {
    /// All zero bytes.
    #[must_use]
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
    let View { rows, columns, .. } = *relation;
    let mut ruled_out = RuledOut::new(ruled_out, columns);
    if pairs::is_tiny(rows, columns) {
        pairs::compare_cells(relation, &mut ruled_out);
    } else if rows <= pairs::ROWS && columns <= pairs::COLUMNS {
        pairs::compare_words(relation, &mut ruled_out);
    } else {
        let codes = proven::part_mut(codes, 0..rows);
        let mut values = [0; MAX_COLUMNS];
        let values = proven::part_mut(&mut values, 0..columns);
        codes::assign(relation, codes, values, spare);
        search::run(codes, values, spare, &mut ruled_out);
    }
    ruled_out.into_keys()
}
