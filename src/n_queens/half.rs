//! The placements of half a board, made by joining its upper and lower quarters.

use super::quarter::{Cache, NO_PLACEMENT, STEP};
use super::subsets::Subsets;
use super::{Columns, Diagonals};
use crate::grid::{prefix, split};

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
        let (mut len, mut joined) = (0, self.joined);
        while let Some(upper_columns) = self.uppers.current {
            let uppers = upper_cache.list(upper_columns);
            let lowers = lower_cache.list(self.columns ^ upper_columns);
            while let Some(&lower) = lowers.get(joined).filter(|&&lower| lower != NO_PLACEMENT) {
                if len + uppers.len() > batch.len() {
                    self.joined = joined;
                    return prefix(batch, len);
                }
                joined += 1;
                let lower = lower << (self.upper_rows % 8);
                // A lower quarter that the middle queen attacks fits nothing.
                let blocked = if lower & self.taken == 0 {
                    lower | self.taken | NO_PLACEMENT
                } else {
                    Diagonals::MAX
                };
                let mut rest = uppers;
                while let Some((uppers, later)) = rest.split_first_chunk::<STEP>()
                    && uppers[0] != NO_PLACEMENT
                    && let Some(room) = split(batch, len).1.first_chunk_mut::<STEP>()
                {
                    // Every pair is written, and kept by moving on if it fits: no branch to miss.
                    let mut kept = 0;
                    for &upper in uppers {
                        if let Some(entry) = room.get_mut(kept) {
                            *entry = upper | lower;
                        }
                        kept += usize::from(upper & blocked == 0);
                    }
                    (len, rest) = (len + kept, later);
                }
            }
            joined = 0;
            self.uppers.advance();
        }
        prefix(batch, len)
    }
}
