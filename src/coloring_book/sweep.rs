//! Finds the runs of each row, and where they touch those above, as bit masks.

use core::cell::Cell;
use core::mem;

use super::forest::{Forest, Run};
use super::{Color, Sizes, Summary};
use crate::bits::{count_ones, lowest, matches};
use crate::grid::{prefix, split};

/// The columns examined at once. A run is cut at the end of a block, and merged again.
const BLOCK: usize = 64;

/// What is known of the rows so far, apart from their colours.
pub(super) struct Sweep<'a> {
    /// For each block, the columns in which a run of the row above ends.
    ends_above: &'a mut [[u8; 8]],
    /// The same, for a scratch of under eight columns: a type cannot spell `C` bits in whole words.
    narrow_ends_above: [u8; 8],
    /// The forest's two rows. Even rows use the first half.
    runs: &'a mut [Run],
    pub rows: u32,
    pub summary: Summary,
}

impl<'a> Sweep<'a> {
    #[inline]
    pub fn new(ends_above: &'a mut [u8], runs: &'a mut [Run], columns: usize) -> Self {
        let (ends_above, runs) = (ends_above.as_chunks_mut().0, prefix(runs, 2 * columns));
        runs.fill(0);
        Self { ends_above, narrow_ends_above: [0; 8], runs, rows: 0, summary: Summary::default() }
    }

    /// Takes the next row, with the one above it. The first has an empty one.
    #[inline(never)]
    pub fn advance<T: Color>(&mut self, row: &[T], row_above: &[T]) -> Sizes<'_> {
        let (here, above) =
            if self.rows.is_multiple_of(2) { (0, row.len()) } else { (row.len(), 0) };
        prefix(split(self.runs, here).1, row.len()).fill(0);
        let forest = Forest { runs: Cell::from_mut(self.runs).as_slice_of_cells(), here, above };
        let (mut next, mut runs_on) = (Block::at(0, row, row_above), false);
        while let Some(Block { start, colors, same_as_next, same_as_above }) = next {
            // Compared a block ahead, so that a missed branch below need not wait for the masks.
            next = Block::at(start + BLOCK, row, row_above);
            let ends = (!same_as_next | 1 << 63) & u64::MAX >> (BLOCK - colors.len());
            let kept =
                self.ends_above.get_mut(start / BLOCK).unwrap_or(&mut self.narrow_ends_above);
            let ends_above = u64::from_le_bytes(mem::replace(kept, ends.to_le_bytes()));

            // A 1 added at a run's start carries to its end if every cell is as the one above.
            let carried = (same_as_above & !ends).wrapping_add(ends << 1 | u64::from(!runs_on));
            let heirs = carried & same_as_above & ends & ends_above;
            // Heirs take half the time of other runs, but a few would cost more in missed branches.
            let add_runs = |heirs| forest.add_runs(start, colors, ends, heirs);
            let painted =
                if count_ones(heirs) > 16 { add_runs(heirs) & !heirs } else { add_runs(0) };

            // The run that holds the first of some columns, from the ends of its row.
            let run = |row: usize, ends: u64, columns: u64| {
                row + start + lowest(ends & (columns | columns.wrapping_neg()))
            };
            if runs_on {
                forest.merge(here + start - 1, run(here, ends, 1));
            }
            // The last column of each stretch in which two runs touch.
            let mut touches = painted & same_as_above & (ends | ends_above);
            while touches != 0 {
                forest.merge(run(above, ends_above, touches), run(here, ends, touches));
                touches &= touches - 1;
            }
            runs_on = same_as_next >> 63 == 1 && colors.last() != Some(&T::UNPAINTED);
        }
        self.rows += 1;
        retire(self.runs, self.rows - 1, &mut self.summary)
    }

    #[inline]
    pub fn finish(mut self) -> (Summary, Sizes<'a>) {
        let last = retire(self.runs, self.rows, &mut self.summary);
        (self.summary, last)
    }
}

/// Up to [`BLOCK`] columns of a row, compared with their neighbours.
#[derive(Clone, Copy)]
struct Block<'a, T> {
    start: usize,
    colors: &'a [T],
    same_as_next: u64,
    same_as_above: u64,
}

impl<'a, T: Color> Block<'a, T> {
    #[inline]
    fn at(start: usize, row: &'a [T], above: &[T]) -> Option<Self> {
        let rest = row.get(start..)?;
        let colors = rest.get(..BLOCK).unwrap_or(rest);
        let same_as_next = matches(rest, rest.get(1..)?);
        let same_as_above = matches(rest, above.get(start..).unwrap_or_default());
        Some(Self { start, colors, same_as_next, same_as_above })
    }
}

/// Adds to `summary` the regions that end just above row `row`.
fn retire<'a>(runs: &'a [Run], row: u32, summary: &mut Summary) -> Sizes<'a> {
    let (even, odd) = runs.split_at_checked(runs.len() / 2).unwrap_or_default();
    let runs = if row.is_multiple_of(2) { odd } else { even };
    let (mut regions, mut beaten, largest) = (0, 0, summary.largest.cast_signed());
    for &run in runs {
        (regions, beaten) = (regions + u32::from(run > 0), beaten + u32::from(run > largest));
    }
    // Counting is cheaper in vector code than a maximum, which is seldom needed.
    if beaten > 0 {
        summary.largest = runs.iter().fold(0, |most: Run, &run| most.max(run)).cast_unsigned();
    }
    summary.regions += regions;
    Sizes(runs.iter())
}
