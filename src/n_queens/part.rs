//! The count, cut into independent parts by the columns that the top half of the board uses.
//!
//! The bottom half uses the other columns, less one on an odd board for the queen of the middle row.
//! The board's symmetries map parts to parts, so only one of each family is counted:
//!
//! ```text
//! even                    odd
//! T . T . . T             T . T - . . .      T  the top half's columns
//! T . T . . T             T . T T . . .      B  the bottom half's
//! T . T . . T             T . T T . . .      Q  the queen of the middle row
//! . B . B B .             . Q . . . . .      -  barred, being farther from the centre than Q
//! . B . B B .             . . . . B B B
//! . B . B B .             . . . . B B B
//!                         . . . . B B B
//! ```
//!
//! On an even board, or with a queen on the centre, the two mirrors make up to four parts of one, and
//! the one with the least `top` stands for them. Any other placement of an odd board has exactly one of
//! its eight images in which the middle row's queen is on the left, and the middle column's is in the
//! top half and nearer the centre. (They cannot be equally near, or they would share a diagonal.)

use core::iter::FusedIterator;

use super::backtracker::{Backtracker, Stop};
use super::subsets::Subsets;
use super::{Columns, Scratch, all_columns, check_side, only};
use crate::Error;

/// The placements whose top half uses one set of columns, with their turned and mirrored images.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Part {
    pub(super) side: u8,
    /// How many placements each of this part's stands for.
    pub(super) images: u8,
    /// The column of the middle row's queen. An even board has none, and this is `side / 2`, as for a
    /// queen on the centre.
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
        let met = scratch.meet(self.side, |halves| halves.count(self));
        Ok(met.unwrap_or_else(|| self.backtrack()))
    }

    /// The rows at the top in which the middle column is barred.
    pub(super) const fn barred_rows(&self) -> u8 {
        if self.middle < self.side / 2 { self.middle } else { 0 }
    }

    #[inline(never)]
    fn backtrack(&self) -> u64 {
        let (side, mut backtracker) = (self.side, Backtracker::new());
        for (row, allowed) in (0..side).zip(backtracker.allowed_rows(side)) {
            *allowed = match row {
                _ if row < self.barred_rows() => self.top & !only(side / 2),
                _ if row < side / 2 => self.top,
                _ if row < side.div_ceil(2) => only(self.middle),
                _ => self.bottom,
            };
        }
        backtracker.start(side);
        let mut count = 0;
        loop {
            match backtracker.run(&mut { u32::MAX }) {
                Stop::Placement => count += u64::from(self.images),
                Stop::Paused => {}
                Stop::Exhausted => return count,
            }
        }
    }
}

/// The parts of a board's count, to share among threads: about 250 for a side of 12, and 46,000 for 20.
///
/// # Errors
/// [`Error::QueensSide`].
pub fn parts(side: u8) -> Result<Parts, Error> {
    check_side(side)?;
    Ok(Parts::new(side))
}

/// The iterator of [`parts`].
#[derive(Clone, Debug)]
#[must_use = "parts do nothing until they are counted"]
pub struct Parts {
    side: u8,
    /// As in [`Part`]. It moves from the left edge to the centre.
    middle: u8,
    /// The columns that the two halves share out.
    shared: Columns,
    tops: Subsets,
}

impl Parts {
    pub(super) fn new(side: u8) -> Self {
        Self::with_middle(side, if side % 2 == 1 { 0 } else { side / 2 })
    }

    fn with_middle(side: u8, middle: u8) -> Self {
        let shared = all_columns(side) ^ if side % 2 == 1 { only(middle) } else { 0 };
        Self { side, middle, shared, tops: Subsets::new(shared, side / 2) }
    }

    /// How many placements each one of a part stands for; 0 if another part stands for this one.
    fn images(&self, top: Columns, bottom: Columns) -> u8 {
        if self.middle < self.side / 2 {
            return if top & only(self.side / 2) == 0 { 0 } else { 8 };
        }
        let mirror = |set: Columns| set.reverse_bits().wrapping_shr(32 - u32::from(self.side));
        // Upside down, the top takes the bottom's columns.
        let tops = [top, bottom, mirror(top), mirror(bottom)];
        if tops.iter().any(|&other| other < top) {
            return 0;
        }
        4 >> (tops.iter().filter(|&&other| other == top).count() / 2)
    }
}

impl Iterator for Parts {
    type Item = Part;

    fn next(&mut self) -> Option<Part> {
        loop {
            if let Some(top) = self.tops.next() {
                let bottom = self.shared ^ top;
                if let images @ 1.. = self.images(top, bottom) {
                    return Some(Part {
                        side: self.side,
                        images,
                        middle: self.middle,
                        top,
                        bottom,
                    });
                }
            } else if self.middle < self.side / 2 {
                *self = Self::with_middle(self.side, self.middle + 1);
            } else {
                return None;
            }
        }
    }
}

impl FusedIterator for Parts {}
