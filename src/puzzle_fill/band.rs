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
    /// The tiles from this one on lie beyond the grid, and stay empty.
    end: usize,
}

impl Band {
    /// An empty band above the strip that starts at column `left`, of a grid with this many
    /// `columns`.
    #[inline]
    pub fn new(left: usize, columns: usize) -> Self {
        Self { tiles: [0; TILES], left, end: 2 + (columns - left) / 8 }
    }

    /// Moves down a row, taking in the `wanted` cells of `row`, a whole row of the grid, at the
    /// bottom.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub fn take_in(&mut self, row: &[bool], wanted: bool) {
        let (tiles, row) = match self.left.checked_sub(8) {
            Some(start) => (&mut self.tiles[..], proven::part(row, start..row.len())),
            // Tile 0 of the first strip is off the grid.
            None => (&mut self.tiles[1..], row),
        };
        let ((eights, rest), flip) = (row.as_chunks::<8>(), if wanted { 0 } else { 0xff });
        if let Some(tile) = tiles.get_mut(eights.len()) {
            let is_wanted = |&cell| (u8::from(cell) ^ flip) & 1;
            shift_in(tile, rest.iter().map(is_wanted).rfold(0, |cells, cell| cells << 1 | cell));
        }
        for (tile, eight) in tiles.iter_mut().zip(eights) {
            shift_in(tile, gather(word_of(|column| eight[column].into())) ^ flip);
        }
    }

    /// Moves down a row when the bottom of the band is below the grid.
    #[inline(always)]
    pub fn take_in_nothing(&mut self) {
        self.tiles.iter_mut().take(self.end).for_each(|tile| shift_in(tile, 0));
    }

    /// The strip's cells in the row below the seeds' row, with its first column lowest.
    #[inline]
    pub fn below_seeds(&self) -> u64 {
        word_of(|tile| (self.tiles[1 + tile] >> 16) as u8)
    }

    /// The 8 × 8 cells in which this `column` of the grid is column `seed_column`.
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
        let start = 8 + column % STRIP - proven::below(seed_column, 8);
        let (tile, shift) = (start / 8, start % 8);
        let (left, right) = (proven::at(&self.tiles, tile), proven::at(&self.tiles, tile + 1));
        left >> shift & FROM_LEFT[shift] | right << (8 - shift) & !FROM_LEFT[shift]
    }
}

#[inline(always)]
fn shift_in(tile: &mut Picture, bottom_row: u8) {
    // A chip tells that a tile stays empty sooner than it shifts 64 bits.
    if cfg!(target_pointer_width = "64") || bottom_row != 0 || *tile != 0 {
        *tile = *tile >> 8 | Picture::from(bottom_row) << 56;
    }
}

/// The word of eight bytes, lowest first. They are spelt out, since a build for size keeps a loop.
#[inline(always)]
fn word_of(byte: impl Fn(usize) -> u8) -> u64 {
    let half = |at| u32::from_le_bytes([byte(at), byte(at + 1), byte(at + 2), byte(at + 3)]);
    u64::from(half(0)) | u64::from(half(4)) << 32
}
