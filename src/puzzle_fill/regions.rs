//! Lists the regions of a grid, by flooding from each seed: a cell that may be the first of one.

use super::band::{Band, ROWS_BELOW, STRIP};
use super::flood::{self, Flood};
use super::{Kind, Layer, Region};
use crate::bits::{Ones, count_ones};
use crate::{Error, Position};

#[derive(Clone)]
pub(super) struct Regions<'a> {
    layer: Layer<'a>,
    band: Band,
    /// The rows of the strip that the band has taken in, counting empty ones below the grid.
    rows_read: usize,
    /// The strip's cells in the seeds' row and in the one below, with its first column lowest.
    rows: [u64; 2],
    /// The columns of the seeds that are still to be tried in their row.
    seeds: Ones<u64>,
    /// If this is `Some`, most regions of one cell are not listed, but only counted here.
    pub lone_cells: Option<u32>,
}

impl<'a> Regions<'a> {
    #[inline]
    pub fn new(layer: Layer<'a>) -> Self {
        Self {
            layer,
            band: Band::new(0, layer.grid.columns),
            rows_read: 0,
            rows: [0; 2],
            seeds: Ones(0),
            lone_cells: None,
        }
    }

    /// Moves down a row, or on to the next strip, and gives the seeds there.
    #[inline(always)]
    fn descend(&mut self) -> Option<u64> {
        let grid = &self.layer.grid;
        if self.rows_read == grid.rows + ROWS_BELOW {
            if grid.columns - self.band.left <= STRIP {
                return None;
            }
            self.band = Band::new(self.band.left + STRIP, grid.columns);
            (self.rows, self.rows_read) = ([0; 2], 0);
        }
        // A new band takes in several rows before the first is the one below its seeds' row.
        loop {
            if self.rows_read < grid.rows {
                self.band.take_in(grid.row(self.rows_read), self.layer.kind == Kind::Pieces);
            } else {
                self.band.take_in_nothing();
            }
            self.rows_read += 1;
            if self.rows_read >= ROWS_BELOW {
                break;
            }
        }
        let ([above, row], below) = (self.rows, self.band.below_seeds());
        self.rows = [row, below];
        if row == 0 {
            return Some(0);
        }

        let mut seeds = seeds(above, row);
        if let Some(count) = &mut self.lone_cells {
            // The strip's outer columns have neighbours that these rows lack.
            let lone = seeds & !(row >> 1 | below | 1 | 1 << (STRIP - 1));
            // A desktop counts sooner than it recovers from a missed branch.
            if cfg!(target_pointer_width = "64") || lone != 0 {
                *count += count_ones(lone);
            }
            seeds ^= lone;
        }
        Some(seeds)
    }
}

/// The cells of `row` that may be the first of a region: the left ends of its runs, unless the run
/// hangs from the row above. Looking for that in a run's first three cells finds nearly all.
///
/// ```text
/// above     . . # . . . . . .
/// row       . # # # . # # . #
/// hanging   . # # . . . . . .      under a cell, or up to two to the left of that
/// seeds     . . . . . # . . #
/// ```
#[inline(always)]
fn seeds(above: u64, row: u64) -> u64 {
    let leftwards = |hanging: u64| hanging | hanging >> 1 & row;
    row & !(row << 1) & !leftwards(leftwards(row & above))
}

impl Iterator for Regions<'_> {
    type Item = Result<Region, Error>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        loop {
            let Some(column) = self.seeds.next() else {
                self.seeds = Ones(self.descend()?);
                continue;
            };
            let position = Position::new(self.rows_read - 1 - ROWS_BELOW, self.band.left + column);
            let flood = flood::from_seed(&self.layer, &self.band, position);
            return Some(match (flood, self.layer.kind) {
                (Flood::Whole(picture), _) => Ok(Region { first_cell: position, picture }),
                (Flood::NotFirst, _) => continue,
                (Flood::TooLarge, Kind::Holes) => Err(Error::HoleTooLarge { position }),
                (Flood::TooLarge, Kind::Pieces) => Err(Error::PieceTooLarge { position }),
            });
        }
    }
}
