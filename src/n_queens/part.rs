//! The search, cut into independent parts.

use core::iter::FusedIterator;

use super::crossing::Crossing;
use super::half::Half;
use super::layout::{Scratch, Workspace};
use super::subsets::Subsets;
use super::{Columns, MAX_SIDE, queen};
use crate::Error;
use crate::bits::lowest;

/// The placements whose top half uses one set of columns, with their mirror images.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Part {
    side: u8,
    /// How many different parts the board's mirrorings make of this one.
    images: u8,
    top: Columns,
    bottom: Columns,
}

impl Part {
    /// This part's share of the answer. Parts can be counted in any order, in any scratch.
    ///
    /// # Errors
    /// [`Error::ScratchTooSmall`].
    pub fn count<const WORDS: usize>(&self, scratch: &mut Scratch<WORDS>) -> Result<u64, Error> {
        scratch.count_with(self.side, |workspace| self.count_in(workspace))
    }

    #[inline(never)]
    fn count_in(&self, workspace: &mut Workspace<'_>) -> u64 {
        let Workspace { quarters, tops, bottoms, matcher } = workspace;
        let (rows, crossing) = (u32::from(self.side / 2), Crossing::new(self.side));
        let middle = match all_columns(self.side) ^ self.top ^ self.bottom {
            0 => 0,
            column => queen(lowest(column.into())),
        };
        let mut count = 0;
        // A small scratch takes the tops in batches, and lists the bottoms again for each.
        let mut top_half = Half::new(self.top, rows, middle << rows);
        while let tops @ [_, ..] = top_half.next_batch(quarters, tops) {
            tops.iter_mut().for_each(|top| *top = crossing.of_top(*top));
            let mut bottom_half = Half::new(self.bottom, rows, middle >> 1);
            while let bottoms @ [_, ..] = bottom_half.next_batch(quarters, bottoms) {
                bottoms.iter_mut().for_each(|bottom| *bottom = crossing.of_bottom(*bottom));
                count += matcher.count_fits(tops, bottoms);
            }
        }
        count * u64::from(self.images)
    }
}

const fn all_columns(side: u8) -> Columns {
    !(Columns::MAX << (side % 32))
}

/// The parts of a board's search: about 250 for a side of 12, and 46,000 for 20.
///
/// # Errors
/// [`Error::QueensSide`].
pub fn parts(side: u8) -> Result<Parts, Error> {
    if side == 0 || side > MAX_SIDE {
        return Err(Error::QueensSide { side });
    }
    Ok(Parts::with_middle(side, Columns::from(side % 2)))
}

/// The iterator of [`parts`].
#[derive(Clone, Debug)]
pub struct Parts {
    side: u8,
    /// The column of the middle row's queen, as a set: empty on an even board.
    middle: Columns,
    tops: Subsets,
}

impl Parts {
    #[inline(never)]
    pub(super) fn count_in(self, workspace: &mut Workspace<'_>) -> u64 {
        self.map(|part| part.count_in(workspace)).sum()
    }

    fn with_middle(side: u8, middle: Columns) -> Self {
        Self { side, middle, tops: Subsets::new(all_columns(side) ^ middle, u32::from(side / 2)) }
    }
}

impl Iterator for Parts {
    type Item = Part;

    fn next(&mut self) -> Option<Part> {
        let side = self.side;
        let mirror = |columns: Columns| columns.reverse_bits().wrapping_shr(32 - u32::from(side));
        loop {
            let Some(top) = self.tops.current else {
                // The middle queen keeps to the left half: the mirror takes it to the right.
                if self.middle == 0 || self.middle >= mirror(self.middle) {
                    return None;
                }
                *self = Self::with_middle(side, self.middle << 1);
                continue;
            };
            self.tops.advance();
            let bottom = all_columns(side) ^ self.middle ^ top;
            // Upside down, top and bottom change places. The least top stands for all its images.
            let symmetric = self.middle == mirror(self.middle);
            let (left, right) = (top.min(bottom), mirror(top).min(mirror(bottom)));
            if top == left && (!symmetric || left <= right) {
                let images =
                    (1 + u8::from(top != bottom)) * (2 - u8::from(symmetric && left == right));
                return Some(Part { side, images, top, bottom });
            }
        }
    }
}

impl FusedIterator for Parts {}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::n_queens::least_words;

    /// Backtracks with each row held to its half's columns.
    fn reference(part: &Part, row: u8, used: Columns, falling: Columns, rising: Columns) -> u64 {
        let allowed = match (2 * row + 1).cmp(&part.side) {
            _ if row == part.side => return 1,
            core::cmp::Ordering::Less => part.top,
            core::cmp::Ordering::Equal => all_columns(part.side) ^ part.top ^ part.bottom,
            core::cmp::Ordering::Greater => part.bottom,
        };
        let below = |queen| {
            reference(part, row + 1, used | queen, (falling | queen) << 1, (rising | queen) >> 1)
        };
        crate::bits::ones(allowed & !(used | falling | rising))
            .map(|column| below(1 << column))
            .sum()
    }

    /// The boards that take too long to count whole.
    #[test]
    fn parts_of_the_largest_boards_match_backtracking() {
        let mut scratch = Scratch::<{ least_words(MAX_SIDE) + 50_000 }>::new();
        for side in 16..=MAX_SIDE {
            // Parts that alternate their columns have the most placements.
            let alternation = |part: &Part| (part.top ^ part.top >> 1).count_ones();
            let part = parts(side).unwrap().max_by_key(alternation).unwrap();
            let expected = reference(&part, 0, 0, 0, 0) * u64::from(part.images);
            assert!(expected > 0);
            assert_eq!(part.count(&mut scratch), Ok(expected), "{part:?}");
        }
    }
}
