//! Cuts the regions out of a grid, in reading order.
//!
//! A band of eight rows slides down the grid, held as one byte a column. Any eight columns of it
//! are then one word, in which a region that starts on the band's top row is flooded and erased.

use super::Region;
use crate::Position;
use crate::bits::{EACH_BYTE, low_bits, lowest};
use crate::grid::{View, prefix};

const TOP_ROW: u64 = EACH_BYTE;
const BOTTOM_ROW: u64 = TOP_ROW << 7;

pub(super) struct Cutter<'a> {
    grid: &'a View<'a, bool>,
    /// The value of the cells that regions are made of.
    wanted: bool,
    /// Padded to whole words.
    band: &'a mut [u8],
    /// The rows taken in so far. The band's top is row `rows_read - 8`.
    rows_read: usize,
    /// The first column of the stretch of 64 being searched.
    stretch: usize,
    /// The cells in the top row of that stretch that are still to be cut out.
    seeds: u64,
}

impl<'a> Cutter<'a> {
    pub fn new(grid: &'a View<'a, bool>, wanted: bool, band: &'a mut [u8]) -> Self {
        let band = prefix(band, (grid.columns + 7) & !7);
        band.fill(0);
        Self { grid, wanted, band, rows_read: 0, stretch: grid.columns, seeds: 0 }
    }

    /// Moves on to the next stretch, or to the next row. `None` after the last.
    #[inline]
    fn advance(&mut self) -> Option<()> {
        self.stretch += 64;
        if self.stretch >= self.grid.columns {
            if self.rows_read == self.grid.rows + 7 {
                return None;
            }
            self.band.iter_mut().for_each(|column| *column >>= 1);
            for (column, &cell) in self.band.iter_mut().zip(self.grid.row(self.rows_read)) {
                *column |= u8::from(cell == self.wanted) << 7;
            }
            (self.rows_read, self.stretch) = (self.rows_read + 1, 0);
        }
        let words = prefix(self.band.get_mut(self.stretch..)?.as_chunks_mut().0, 8).iter();
        self.seeds = words
            .rfold(0, |seeds, word| seeds << 8 | u64::from(low_bits(u64::from_le_bytes(*word))));
        Some(())
    }

    /// Erases and gives the region that has `seed` in its top row, unless it exceeds 8 × 8.
    #[inline]
    fn cut(&mut self, seed: Position) -> Option<Region> {
        let mut left = seed.column.saturating_sub(3).min(self.band.len().checked_sub(8)?);
        let mut picture: u64 = 1 << ((seed.column - left) % 8 * 8);
        loop {
            let beside = |column: usize| self.band.get(column).copied().unwrap_or(0);
            let (before, after) = (beside(left.wrapping_sub(1)), beside(left + 8));
            let window = self.band.get_mut(left..)?.first_chunk_mut()?;
            let cells = u64::from_le_bytes(*window);
            picture = flood(picture, cells);
            let (first, last) = (picture as u8, (picture >> 56) as u8);
            if first & before | last & after == 0 {
                *window = (cells ^ picture).to_le_bytes();
                break;
            }
            // The region runs out of one side of the window, which follows it if there is room.
            (left, picture) = match (first, last) {
                (_, 0) => (left - 1, picture << 8),
                (0, _) => (left + 1, picture >> 8),
                _ => return None,
            };
        }
        if picture & BOTTOM_ROW != 0 {
            let below = self.grid.row(self.rows_read).get(left..).unwrap_or_default();
            let mut columns = picture.to_le_bytes().into_iter().zip(below);
            if columns.any(|(column, &cell)| column >= 0x80 && cell == self.wanted) {
                return None;
            }
        }
        // The seed is the first cell of the region's top row.
        let top = u64::from(low_bits(picture) >> ((seed.column - left) % 8));
        self.seeds &= !(top << (seed.column % 64));
        let margin = lowest(picture) / 8 % 8;
        let corner = Position::new(seed.row, left + margin);
        Some(Region { corner, picture: picture >> (8 * margin) })
    }
}

impl Iterator for Cutter<'_> {
    /// A region, or the first cell of one that is too large. Nothing may be asked after that.
    type Item = Result<Region, Position>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        while self.seeds == 0 {
            self.advance()?;
        }
        let column = self.stretch + lowest(self.seeds);
        let seed = Position::new(self.rows_read - 8, column);
        Some(self.cut(seed).ok_or(seed))
    }
}

/// Grows `region` over the `cells` connected to it.
#[inline]
fn flood(mut region: u64, cells: u64) -> u64 {
    let (from_above, from_below) = (cells & !TOP_ROW, cells & !BOTTOM_ROW);
    let grow = |region: u64| {
        let sideways = (region << 8 | region >> 8) & cells;
        region | sideways | region << 1 & from_above | region >> 1 & from_below
    };
    loop {
        // Testing only every fifth step makes the branch predictable for small regions.
        let before = (0..4).fold(region, |region, _| grow(region));
        region = grow(before);
        if region == before {
            return region;
        }
    }
}
