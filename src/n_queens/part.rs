//! The count, cut into independent parts by the columns that the top half of the board uses.
//!
//! The bottom half uses the other columns, less one on an odd board for the queen of the middle
//! row. Of a placement's eight images only one need be counted. The two mirrors give four of them,
//! and the *transposes*, which exchange rows with columns, give the rest.
//!
//! # An even board, or a queen on the centre
//! The mirrors turn a part into up to three others, and the one with the least `top` stands for
//! them.
//!
//! For the transposes, give each edge of the board a *pattern*. Go through the rows or columns from
//! that edge to the middle, and write 0 for a queen in the same half as the first one, and 1 for
//! any other:
//!
//! ```text
//! . . . . Q .   0
//! . . Q . . .   1      top edge 011
//! Q . . . . .   1
//! . . . . . Q   1
//! . . . Q . .   1      bottom edge 011
//! . Q . . . .   0
//! 0 1 0 0 1 0          left edge 010, right edge 010
//! ```
//!
//! A part fixes the left and right patterns. Its own pattern is the lesser, which in a least `top`
//! is the right one. Transposing exchanges those two with the top and bottom patterns. So a
//! placement counts twice if its top and bottom patterns are both greater than the part's, as here;
//! not at all if either is less, since then its transpose counts twice; and once in a tie. Each
//! half knows its own pattern, so a third of the halves and half of the pairs are dropped unseen
//! (1.7× as quick at a side of 16).
//!
//! # Any other placement of an odd board
//! The queens of the middle row and the middle column are not equally far from the centre, or they
//! would share a diagonal. So in exactly one image the first is on the left, and the second is in
//! the top half and the farther out:
//!
//! ```text
//! T . . T . T .
//! T . . T . T .      T  the top half's columns
//! T . . x . T .      x  barred, being no farther from the centre than Q
//! . . Q . . . .      Q  the queen of the middle row
//! . B . . B . B      B  the bottom half's columns
//! . B . . B . B
//! . B . . B . B
//! ```

use core::cmp::Ordering;
use core::iter::FusedIterator;

use super::backtracker::{Backtracker, Stop};
use super::subsets::Subsets;
use super::{Columns, MAX_SIDE, Scratch, all_columns, check_side, halves, only};
use crate::{Error, proven};

/// The placements whose top half uses one set of columns, with their turned and mirrored images.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Part {
    pub(super) side: u8,
    /// How many parts the mirrors make of this one.
    pub(super) images: u8,
    /// The column of the middle row's queen. An even board has none, and this is `side / 2`, as for
    /// a queen on the centre.
    pub(super) middle: u8,
    pub(super) top: Columns,
    pub(super) bottom: Columns,
}

impl Part {
    /// This part's share of the answer. Parts can be counted in any order, in any scratch.
    ///
    /// # Errors
    /// None: a scratch that is too small for meeting in the middle is left unused.
    pub fn count<const WORDS: usize>(&self, scratch: &mut Scratch<WORDS>) -> Result<u64, Error> {
        Ok(match scratch.for_meeting(self.side) {
            Some(words) => halves::count(self, words),
            None => self.backtrack(),
        })
    }

    /// Whether a square outside the middle row must stay empty, though its half uses its column.
    #[inline]
    pub(super) fn bars(&self, row: u8, column: u8) -> bool {
        let centre = self.side / 2;
        let attacked = row.abs_diff(centre) == column.abs_diff(self.middle);
        self.side % 2 == 1 && (attacked || column == centre && row > self.middle)
    }

    /// How the pattern of a half compares with the part's. `on_the_right` has a bit for each of the
    /// half's rows whose queen is on the right, and the highest is for the row at the edge.
    ///
    /// A pattern begins with 0, so it is the lesser of those bits and their opposite: 100 gives 011.
    /// The part's own pattern is the right half of `top`, whose highest bit is the edge's column.
    #[inline]
    pub(super) fn compare(&self, on_the_right: u32) -> Ordering {
        if self.middle < self.side / 2 {
            // The barred squares have already left out the transposes.
            return Ordering::Greater;
        }
        let pattern = on_the_right.min(on_the_right ^ all_columns(self.side / 2));
        pattern.cmp(&self.top.wrapping_shr(self.side.div_ceil(2).into()))
    }

    /// The same share as meeting in the middle gives: each row is allowed only its half's columns.
    #[inline(never)]
    fn backtrack(&self) -> u64 {
        let (side, mut board) = (self.side, Backtracker::new());
        for (row, allowed) in (0..side).zip(board.allowed_rows(side)) {
            // Whether the row's centre is above the board's, on it or below it.
            *allowed = match (2 * row + 1).cmp(&side) {
                Ordering::Less if self.bars(row, side / 2) => self.top & !only(side / 2),
                Ordering::Less => self.top,
                Ordering::Equal => only(self.middle),
                Ordering::Greater => self.bottom,
            };
        }
        board.start(side);
        let mut count = 0;
        loop {
            match board.run(&mut { u32::MAX }) {
                Stop::Placement => count += u64::from(self.images * self.times_counted(&board)),
                Stop::Paused => {}
                Stop::Exhausted => return count,
            }
        }
    }

    /// How often the placement just found counts: twice for itself and its transpose, once, or not
    /// at all.
    fn times_counted(&self, board: &Backtracker) -> u8 {
        let is_right = |row| u32::from(board.queen(row) >= only(self.side / 2));
        let (mut top, mut bottom) = (0, 0);
        for from_edge in 0..self.side / 2 {
            top = top << 1 | is_right(from_edge);
            bottom = bottom << 1 | is_right(self.side - 1 - from_edge);
        }
        match self.compare(top).min(self.compare(bottom)) {
            Ordering::Less => 0,
            Ordering::Equal => 1,
            Ordering::Greater => 2,
        }
    }
}

/// The parts of a board's count, to share among threads: 252 for a side of 12, and the most,
/// 206,763, for 19.
///
/// Consecutive parts reuse each other's work in the scratch, so hand them out in runs of a few
/// dozen.
///
/// # Errors
/// [`Error::QueensSide`].
pub fn parts(side: u8) -> Result<Parts, Error> {
    check_side(side)?;
    Ok(Parts::new(side))
}

/// The iterator of [`parts`]. It knows its exact length, unless `usize` has only 16 bits.
#[derive(Clone, Debug)]
#[must_use = "parts do nothing until they are counted"]
pub struct Parts {
    side: u8,
    /// As in [`Part`]. It moves from the left edge to the centre.
    middle: u8,
    /// The columns that the two halves share out.
    shared: Columns,
    tops: Subsets,
    /// How many parts have been given out.
    given: u32,
}

impl Parts {
    pub(super) fn new(side: u8) -> Self {
        Self::with_middle(side, if side % 2 == 1 { 0 } else { side / 2 }, 0)
    }

    fn with_middle(side: u8, middle: u8, given: u32) -> Self {
        let shared = all_columns(side) ^ if side % 2 == 1 { only(middle) } else { 0 };
        Self { side, middle, shared, tops: Subsets::new(shared, side / 2), given }
    }

    /// How many parts the mirrors make of this one; 0 if it need not be counted.
    fn images(&self, top: Columns, bottom: Columns) -> u8 {
        if self.middle < self.side / 2 {
            // On the edge, the queen leaves the middle column no square that is farther out.
            let possible = top & only(self.side / 2) != 0 && self.middle > 0;
            return if possible { 4 } else { 0 };
        }
        let mirror = |set: Columns| set.reverse_bits().wrapping_shr(32 - u32::from(self.side));
        // Upside down, the top takes the bottom's columns.
        let tops = [top, bottom, mirror(top), mirror(bottom)];
        if tops.iter().any(|&other| other < top) {
            return 0;
        }
        match tops.iter().filter(|&&other| other == top).count() {
            1 => 4,
            2 => 2,
            _ => 1,
        }
    }
}

impl Iterator for Parts {
    type Item = Part;

    fn next(&mut self) -> Option<Part> {
        loop {
            if let Some(top) = self.tops.next() {
                let bottom = self.shared ^ top;
                if let images @ 1.. = self.images(top, bottom) {
                    let Self { side, middle, .. } = *self;
                    self.given += 1;
                    return Some(Part { side, images, middle, top, bottom });
                }
            } else if self.middle < self.side / 2 {
                *self = Self::with_middle(self.side, self.middle + 1, self.given);
            } else {
                return None;
            }
        }
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        let left = usize::try_from(proven::at(&PART_COUNTS, self.side.into()) - self.given).ok();
        (left.unwrap_or(usize::MAX), left)
    }
}

#[cfg(not(target_pointer_width = "16"))]
impl ExactSizeIterator for Parts {}

impl FusedIterator for Parts {}

/// The number of parts for each side, worked out at compile time.
const PART_COUNTS: [u32; MAX_SIDE as usize + 1] = {
    let mut counts = [1; MAX_SIDE as usize + 1];
    let mut side = 2;
    while side <= MAX_SIDE as u32 {
        let half = side / 2;
        let tops = balanced_sets(half);
        // By Burnside's lemma, the classes of tops are the mean number that an image leaves alone.
        // Upside down none is; left to right, the symmetric ones; and under both, those that have
        // one column of each mirrored pair.
        let symmetric = if half % 2 == 0 { balanced_sets(half / 2) } else { 0 };
        let centred = (tops + symmetric + (1 << half)) / 4;
        // For each middle queen between the edge and the centre, half the tops have the middle column.
        let off_centre = if side % 2 == 1 { (half - 1) * tops / 2 } else { 0 };
        counts[side as usize] = centred + off_centre;
        side += 1;
    }
    counts
};

/// The ways to choose `half` of 2 × `half` columns.
const fn balanced_sets(half: u32) -> u32 {
    match half {
        0 => 1,
        _ => balanced_sets(half - 1) * (4 * half - 2) / half,
    }
}
