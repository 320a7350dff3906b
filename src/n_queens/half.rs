//! The placements of half a board, made by joining its upper and lower quarters.

use super::quarter::{Cache, NO_PLACEMENT, STEP};
use super::subsets::Subsets;
use super::{Columns, Diagonals};
use crate::grid::prefix;

/// Lists a half's placements in batches of any size.
pub(super) struct Half {
    columns: Columns,
    upper_rows: u32,
    /// The diagonals of the middle row's queen.
    taken: Diagonals,
    /// The ways to choose the upper quarter's columns.
    uppers: Subsets,
    /// How many of the present lower quarter's placements have been joined.
    joined: usize,
}

impl Half {
    pub fn new(columns: Columns, rows: u32, taken: Diagonals) -> Self {
        let upper_rows = rows.div_ceil(2);
        Self { columns, upper_rows, taken, uppers: Subsets::new(columns, upper_rows), joined: 0 }
    }

    /// Fills the start of `batch` with more placements; with none at the end. `batch` has room for
    /// at least one upper quarter's list.
    pub fn next_batch<'b>(
        &mut self,
        [upper_cache, lower_cache]: &mut [Cache<'_>; 2],
        batch: &'b mut [Diagonals],
    ) -> &'b mut [Diagonals] {
        let mut len = 0;
        while let Some(upper_columns) = self.uppers.current {
            let (upper_len, uppers) = upper_cache.list(upper_columns);
            let (lower_len, lowers) = lower_cache.list(self.columns ^ upper_columns);
            let padded = uppers.get(..upper_len.next_multiple_of(STEP)).unwrap_or_default();
            for &lower in lowers.get(self.joined..lower_len).unwrap_or_default() {
                if len + padded.len() > batch.len() {
                    return prefix(batch, len);
                }
                self.joined += 1;
                let lower = lower << (self.upper_rows % 8);
                if lower & self.taken != 0 {
                    continue;
                }
                let blocked = lower | self.taken | NO_PLACEMENT;
                for uppers in padded.as_chunks::<STEP>().0 {
                    let room = batch.get_mut(len..).and_then(<[_]>::first_chunk_mut::<STEP>);
                    let Some(room) = room else { break };
                    // Every pair is written, and kept by moving on if it fits: no branch to miss.
                    let mut kept = 0;
                    for &upper in uppers {
                        if let Some(entry) = room.get_mut(kept) {
                            *entry = upper | lower;
                        }
                        kept += usize::from(upper & blocked == 0);
                    }
                    len += kept;
                }
            }
            self.joined = 0;
            self.uppers.advance();
        }
        prefix(batch, len)
    }
}
