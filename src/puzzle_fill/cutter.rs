//! Cuts the regions out of a grid.
//!
//! A band of eight rows slides down a strip of the grid, held as one byte a column. Any eight
//! columns of it are then one word, in which a region that starts on the band's top row is flooded.
//! Nothing is erased, so no flood waits for another: a region is taken from its first cell alone.

use core::array;

use super::Region;
use super::shape::{BOTTOM_ROW, TOP_ROW};
use crate::bits::{count_ones, lowest, matches};
use crate::grid::{View, split};
use crate::{Error, Position};

/// The columns searched in one pass down the grid.
const STRIP: usize = 64;
/// The band reaches this far beyond each side of the strip, to see where a region ends.
const MARGIN: usize = 8;
const WIDTH: usize = MARGIN + STRIP + MARGIN;
/// The rows in hand: the band's eight, and the one below.
const DEPTH: usize = 9;
/// The columns to the left of its seed that a flood starts with. Few small regions need more.
const INDENT: usize = 3;

/// Which regions are cut.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Holes,
    Pieces,
}

/// What a flood from a seed comes to.
enum Flooded {
    Whole(u64),
    /// The region has an earlier cell, from which it is taken.
    NotFirst,
    TooLarge,
}

pub(super) struct Cutter<'a> {
    grid: View<'a, bool>,
    kind: Kind,
    /// The strip's first column.
    start: usize,
    /// The band's top is row `rows_read - DEPTH`.
    rows_read: usize,
    band: [u8; WIDTH],
    /// Bit 0 is the cell just above the band, and bit 7 the one just below.
    rim: [u8; WIDTH],
    /// The strip's cells in the band's first two rows.
    top_rows: [u64; 2],
    /// The cells of the top row that may be the first of a region, and are still to be tried.
    seeds: u64,
    /// The regions of one cell that were counted instead of being cut, if that is allowed.
    lone_cells: Option<u32>,
}

impl<'a> Cutter<'a> {
    #[inline]
    pub fn new(grid: View<'a, bool>, kind: Kind) -> Self {
        let (band, rim, top_rows) = ([0; WIDTH], [0; WIDTH], [0; 2]);
        Self { grid, kind, start: 0, rows_read: 0, band, rim, top_rows, seeds: 0, lone_cells: None }
    }

    /// From now on, most regions of one cell are left out and only counted, which is far quicker.
    #[inline]
    pub fn skip_lone_cells(&mut self) {
        self.lone_cells = Some(0);
    }

    #[inline]
    pub fn skipped(&self) -> u32 {
        self.lone_cells.unwrap_or(0)
    }

    /// Moves the band down a row, or on to the next strip, and gives its seeds.
    fn descend(&mut self) -> Option<u64> {
        // A band that has left the grid is empty, as the next strip needs it.
        if self.rows_read == self.grid.rows + DEPTH {
            if self.grid.columns - self.start <= STRIP {
                return None;
            }
            (self.start, self.rows_read) = (self.start + STRIP, 0);
        }
        let [above, top] = self.top_rows;
        // The third row is about to be the second.
        let third_row: [u8; STRIP] = array::from_fn(|column| self.band[MARGIN + column] & 4);
        let below = matches(&third_row, &[4; STRIP]);
        self.top_rows = [top, below];
        self.read_row();

        // A run that hangs from the row above starts no region. Passing that on two cells to the
        // left leaves few such seeds to be flooded in vain.
        let hanging = (0..2).fold(top & above, |hanging, _| hanging | hanging >> 1 & top);
        let mut seeds = top & !(top << 1) & !hanging;
        if let Some(count) = &mut self.lone_cells {
            // The strip's outer columns have neighbours that these masks lack.
            let lone = seeds & !(top >> 1 | below | 1 | 1 << (STRIP - 1));
            *count += count_ones(lone);
            seeds ^= lone;
        }
        Some(seeds)
    }

    #[inline]
    fn read_row(&mut self) {
        let mut cells = [0; WIDTH];
        let row = self.grid.row(self.rows_read).get(self.start.saturating_sub(MARGIN)..);
        let on_grid = split(&mut cells, MARGIN.saturating_sub(self.start)).1;
        for (to, &cell) in on_grid.iter_mut().zip(row.unwrap_or_default()) {
            *to = u8::from(cell) ^ u8::from(self.kind == Kind::Holes);
        }
        // Each column is a shift register: new cell, rim below, band, rim above.
        for ((band, rim), cell) in self.band.iter_mut().zip(&mut self.rim).zip(&cells) {
            (*band, *rim) = (*band >> 1 | *rim & 0x80, *band & 1 | cell << 7);
        }
        self.rows_read += 1;
    }

    /// Floods from the top cell of column `seed` of the band.
    #[inline]
    fn cut(&self, seed: usize) -> Flooded {
        const SEED: u64 = 1 << (8 * INDENT);
        const SIDES: u64 = 0xff00_0000_0000_00ff;
        let cells = window(&self.band, seed - INDENT);

        // Five cheap steps nearly always cover a small region, which makes the flood's branch
        // predictable. An addition carries down a whole column; `inner` keeps it from the next.
        let inner = cells & !BOTTOM_ROW;
        let across = |region: u64| region | (region << 8 | region >> 8) & inner;
        let down = |region: u64| region | ((inner + region) ^ inner) & inner;
        let picture = flood(across(down(across(down(across(SEED))))), cells);

        // From these cells the region could go on outside the window, or to an earlier cell.
        let doubtful = SIDES | TOP_ROW & (SEED - 1) | window(&self.rim, seed - INDENT);
        if picture & doubtful == 0 { Flooded::Whole(picture) } else { self.follow(seed, picture) }
    }

    /// Finishes a flood that may run out of its window, or back to an earlier cell.
    #[cold]
    fn follow(&self, seed: usize, mut picture: u64) -> Flooded {
        let beside = |column: usize| self.band.get(column).copied().unwrap_or(0);
        let mut left = seed - INDENT;
        // The window follows the region out of either side, if it has room on the other. It always
        // holds the seed, so it stays within the margins.
        while let (first, last) = (picture as u8, (picture >> 56) as u8)
            && first & beside(left - 1) | last & beside(left + 8) != 0
        {
            (left, picture) = match (first, last) {
                (_, 0) => (left - 1, picture << 8),
                (0, _) => (left + 1, picture >> 8),
                _ => return Flooded::TooLarge,
            };
            picture = flood(picture, window(&self.band, left));
        }
        match picture & window(&self.rim, left) {
            outside if outside & BOTTOM_ROW != 0 => Flooded::TooLarge,
            0 if left + lowest(picture & TOP_ROW) / 8 == seed => Flooded::Whole(picture),
            _ => Flooded::NotFirst,
        }
    }
}

impl Iterator for Cutter<'_> {
    type Item = Result<Region, Error>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            while self.seeds == 0 {
                self.seeds = self.descend()?;
            }
            let column = lowest(self.seeds) % STRIP;
            self.seeds &= self.seeds - 1;
            let position = Position::new(self.rows_read - DEPTH, self.start + column);
            return Some(match (self.cut(MARGIN + column), self.kind) {
                (Flooded::Whole(picture), _) => Ok(Region { first_cell: position, picture }),
                (Flooded::NotFirst, _) => continue,
                (Flooded::TooLarge, Kind::Holes) => Err(Error::HoleTooLarge { position }),
                (Flooded::TooLarge, Kind::Pieces) => Err(Error::PieceTooLarge { position }),
            });
        }
    }
}

/// Eight columns as one picture.
#[cfg_attr(target_pointer_width = "64", inline)]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
fn window(columns: &[u8; WIDTH], left: usize) -> u64 {
    columns.get(left..).and_then(<[u8]>::first_chunk).map_or(0, |bytes| u64::from_le_bytes(*bytes))
}

/// Grows `region` over the `cells` connected to it.
#[cfg_attr(target_pointer_width = "64", inline)]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
fn flood(mut region: u64, cells: u64) -> u64 {
    loop {
        let near = region << 8 | region >> 8 | region << 1 & !TOP_ROW | region >> 1 & !BOTTOM_ROW;
        let more = near & cells & !region;
        if more == 0 {
            return region;
        }
        region |= more;
    }
}
