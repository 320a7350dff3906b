//! Eight rows of a grid as bits, from which a window can be cut at any column.
//!
//! A grid is read in strips of 64 columns, so that the memory is the same for any width. The band
//! slides down a strip. It is a row of 8 × 8 tiles, with one more on each side for the windows that
//! overhang the strip:
//!
//! ```text
//!            |<------- the strip ------->|
//!    tile 0   tile 1   tile 2  ...  tile 8   tile 9
//!   ........ ........ ........     ........ ........   the row above
//!   ........ ......S. ........     ........ ........   the seeds' row
//!   ........ ........ ........     ........ ........   and six rows below
//!               |<----->|
//!              the window of S
//! ```

use core::ops::Range;

use super::picture::{LEFT_COLUMN, Picture};
use crate::bits::gather;
use crate::proven;

/// The columns of a strip.
pub(super) const STRIP: usize = 64;
/// The rows of the band below the seeds' row.
pub(super) const ROWS_BELOW: usize = 6;
const TILES: usize = STRIP / 8 + 2;

/// Cells off the grid are empty.
#[derive(Clone)]
pub(super) struct Band {
    tiles: [Picture; TILES],
    /// The strip's first column.
    pub left: usize,
    /// The tiles that lie on the grid, and the grid's column at which the first starts.
    in_use: Range<usize>,
    start: usize,
}

impl Band {
    /// An empty band above the strip that starts at column `left`, of a grid with this many
    /// `columns`.
    #[inline]
    pub fn new(left: usize, columns: usize) -> Self {
        let in_use = usize::from(left == 0)..TILES.min(1 + (columns - left).div_ceil(8));
        Self { tiles: [0; TILES], left, in_use, start: left.saturating_sub(8) }
    }

    /// Moves down a row, taking in the `wanted` cells of `row`, a whole row of the grid, at the
    /// bottom.
    #[inline(always)]
    pub fn take_in(&mut self, row: &[bool], wanted: bool) {
        let (eights, rest) = proven::part(row, self.start..row.len()).as_chunks();
        let mut tiles = proven::part_mut(&mut self.tiles, self.in_use.clone()).iter_mut();
        let flip = if wanted { 0 } else { 0xff };
        for (&[a, b, c, d, e, f, g, h], tile) in eights.iter().zip(&mut tiles) {
            let bytes = [a as u8, b as u8, c as u8, d as u8, e as u8, f as u8, g as u8, h as u8];
            shift_in(tile, gather(u64::from_le_bytes(bytes)) ^ flip);
        }
        if let Some(tile) = tiles.next() {
            let is_wanted = |&cell| (u8::from(cell) ^ flip) & 1;
            shift_in(tile, rest.iter().map(is_wanted).rfold(0, |cells, cell| cells << 1 | cell));
        }
    }

    /// Moves down a row when the bottom of the band is below the grid.
    #[inline(always)]
    pub fn take_in_nothing(&mut self) {
        let tiles = proven::part_mut(&mut self.tiles, self.in_use.clone());
        tiles.iter_mut().for_each(|tile| shift_in(tile, 0));
    }

    /// The strip's cells in the row below the seeds' row, with its first column lowest.
    #[inline]
    pub fn below_seeds(&self) -> u64 {
        let tiles = proven::part(&self.tiles, 1..self.in_use.end);
        tiles.iter().rfold(0, |cells, tile| cells << 8 | tile >> 16 & 0xff)
    }

    /// The 8 × 8 cells in which this `column` of the strip is column `seed_column`.
    #[inline(always)]
    pub fn window(&self, column: usize, seed_column: usize) -> Picture {
        /// For each shift, the columns of a window that come from the left one of its two tiles.
        const FROM_LEFT: [Picture; 8] = {
            let (mut masks, mut shift) = ([0; 8], 0);
            while shift < 8 {
                masks[shift] = LEFT_COLUMN * (0xff >> shift);
                shift += 1;
            }
            masks
        };
        let start = 8 + proven::below(column, STRIP) - proven::below(seed_column, 8);
        let (tile, shift) = (start / 8, start % 8);
        let (left, right) = (proven::at(&self.tiles, tile), proven::at(&self.tiles, tile + 1));
        left >> shift & FROM_LEFT[shift] | right << (8 - shift) & !FROM_LEFT[shift]
    }
}

#[inline(always)]
fn shift_in(tile: &mut Picture, bottom_row: u8) {
    *tile = *tile >> 8 | Picture::from(bottom_row) << 56;
}
