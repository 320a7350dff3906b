//! The placements of half a board, made by joining its two quarters.
//!
//! For each way to share the half's columns between the quarters, every upper placement is tried
//! with every lower one. Few pairs fit, and at random, so a branch on that would often be mispredicted.
//! Instead each candidate is written to the end of the list, which grows only if it fits.

use super::lines::Lines;
use super::quarter::{Quarters, upper_rows};
use crate::n_queens::Columns;
use crate::n_queens::subsets::Subsets;
use crate::proven::{part, part_mut, put, split_mut};

/// A half whose placements are being listed, a batch at a time.
pub(super) struct Half {
    columns: Columns,
    upper_rows: u8,
    /// The lines that the half must keep off.
    barred: Lines,
    /// The upper quarter's sets of columns that are still to be joined.
    uppers: Subsets,
}

/// What joining needs, beside the list that it writes.
pub(super) struct Joiner<'a> {
    pub quarters: Quarters<'a>,
    /// Room for one quarter's placements each.
    pub uppers: &'a mut [Lines],
    pub lowers: &'a mut [Lines],
}

impl Half {
    pub fn new(side: u8, columns: Columns, barred: Lines) -> Self {
        let upper_rows = upper_rows(side);
        Self { columns, upper_rows, barred, uppers: Subsets::new(columns, upper_rows) }
    }

    /// Fills the start of `batch` with more placements; with none at the end. `batch` has room for
    /// every pair from two quarters.
    #[inline(never)]
    pub fn next_batch<'b>(
        &mut self,
        joiner: &mut Joiner<'_>,
        batch: &'b mut [Lines],
    ) -> &'b mut [Lines] {
        let mut len = 0;
        while let Some(columns) = self.uppers.peek() {
            let uppers = joiner.quarters.placements(columns);
            let uppers = self.unbarred(uppers, 0, joiner.uppers);
            let lowers = joiner.quarters.placements(self.columns ^ columns);
            let lowers = self.unbarred(lowers, self.upper_rows, joiner.lowers);
            if len + uppers.len() * lowers.len() > batch.len() {
                break;
            }
            len += join(uppers, lowers, split_mut(batch, len).1);
            self.uppers.next();
        }
        part_mut(batch, 0..len)
    }

    /// Moves a quarter's placements down to `row`, and copies those that are not barred there.
    #[inline]
    fn unbarred<'b>(&self, placements: &[Lines], row: u8, kept: &'b mut [Lines]) -> &'b [Lines] {
        let mut len = 0;
        for placement in placements {
            let placement = placement.wrapping_shl(row.into());
            put(kept, len, placement);
            len += usize::from(placement & self.barred == 0);
        }
        part(kept, 0..len)
    }
}

/// Writes the pairs that fit, and says how many there are.
#[inline]
fn join(uppers: &[Lines], lowers: &[Lines], joined: &mut [Lines]) -> usize {
    let mut len = 0;
    for lower in lowers {
        for upper in uppers {
            put(joined, len, upper | lower);
            len += usize::from(upper & lower == 0);
        }
    }
    len
}
