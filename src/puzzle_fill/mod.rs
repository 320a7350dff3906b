//! Fills the holes of a board with the pieces on a table (Programmers 84021, 퍼즐 조각 채우기).
//!
//! ```text
//! # . #      # # .      A piece may be turned but not flipped, and must fill a hole exactly.
//! # . .      . # .      So only shapes matter: each region is cut out as a 64-bit picture, the
//! # # #      . . .      least of its four turns names its shape, and a hash table counts the
//! board      table      holes of each shape that are still open.
//! ```
//!
//! # Example
//! ```
//! use snailgrid::puzzle_fill::{Scratch, holes, pieces, solve};
//!
//! let board = [[1, 0, 1], [1, 0, 0], [1, 1, 1]].map(|row| row.map(|cell| cell == 1));
//! let table = [[1, 1, 0], [0, 1, 0], [0, 0, 1]].map(|row| row.map(|cell| cell == 1));
//! assert_eq!(solve(&board, &table, &mut Scratch::<8>::new())?, 3);
//!
//! // Which piece goes where: any piece into any hole of its shape.
//! let holes: Vec<_> = holes(&board).collect::<Result<_, _>>()?;
//! let pieces: Vec<_> = pieces(&table).collect::<Result<_, _>>()?;
//! assert_eq!(pieces[0].shape(), holes[0].shape());
//! assert_ne!(pieces[1].shape(), holes[0].shape());
//! # Ok::<(), snailgrid::Error>(())
//! ```
//!
//! # Limits
//! Any side below 65,536. Every hole and piece must fit in 8 × 8.
//!
//! # Errors
//! [`Error::NotSquare`], [`Error::SidesDiffer`], [`Error::HoleTooLarge`],
//! [`Error::PieceTooLarge`] and [`Error::TooManyShapes`].
//!
//! # Time
//! O(cells), while the table of shapes is not nearly full.
//!
//! # Memory
//! 1 KiB and 12 bytes a shape, whatever the side.

mod cutter;
mod pile;
mod shape;
mod tally;

pub use shape::{Region, Shape};

use crate::grid::View;
use crate::{Error, Grid};
use cutter::{Cutter, Kind};
use pile::Pile;
use tally::Tally;

/// Working memory for boards whose holes have up to `SHAPES` different shapes.
///
/// The judge's regions, of up to six cells, have 89 shapes, so 128 holds them. No board needs more
/// than it has cells. `SHAPES` must be a power of two:
///
/// ```compile_fail,E0080
/// snailgrid::puzzle_fill::Scratch::<100>::new();
/// ```
#[derive(Clone, Debug)]
pub struct Scratch<const SHAPES: usize> {
    pile: Pile,
    shapes: [Shape; SHAPES],
    open_holes: [u32; SHAPES],
}

impl<const SHAPES: usize> Scratch<SHAPES> {
    /// All zero bytes.
    pub const fn new() -> Self {
        const { assert!(SHAPES.is_power_of_two(), "make SHAPES a power of two") };
        Self { pile: Pile::new(), shapes: [Shape::NONE; SHAPES], open_holes: [0; SHAPES] }
    }
}

impl<const SHAPES: usize> Default for Scratch<SHAPES> {
    fn default() -> Self {
        Self::new()
    }
}

/// The most cells that the [`pieces`] on `table` can fill among the [`holes`] in `board`. See the
/// [module](self) for limits and errors.
pub fn solve<'a, const N: usize, const SHAPES: usize>(
    board: impl Into<Grid<'a, bool, N, N>>,
    table: impl Into<Grid<'a, bool, N, N>>,
    scratch: &mut Scratch<SHAPES>,
) -> Result<u32, Error> {
    const { assert!(N as u64 <= 65_535, "use a side of at most 65,535") };
    let Scratch { pile, shapes, open_holes } = scratch;
    fill(&board.into().view(), &table.into().view(), pile, shapes, open_holes)
}

/// The regions of `false` cells, by their first cells: in reading order, 64 columns at a time.
///
/// # Errors
/// [`Error::HoleTooLarge`], at least once for each hole that does not fit in 8 × 8.
pub fn holes<'a, const N: usize>(
    board: impl Into<Grid<'a, bool, N, N>>,
) -> impl Iterator<Item = Result<Region, Error>> {
    Cutter::new(board.into().view(), Kind::Holes)
}

/// The regions of `true` cells, in the same order as [`holes`].
///
/// # Errors
/// [`Error::PieceTooLarge`], at least once for each piece that does not fit in 8 × 8.
pub fn pieces<'a, const N: usize>(
    table: impl Into<Grid<'a, bool, N, N>>,
) -> impl Iterator<Item = Result<Region, Error>> {
    Cutter::new(table.into().view(), Kind::Pieces)
}

#[inline(never)]
fn fill(
    board: &View<'_, bool>,
    table: &View<'_, bool>,
    pile: &mut Pile,
    shapes: &mut [Shape],
    open_holes: &mut [u32],
) -> Result<u32, Error> {
    let (side, table_side) = (board.side()?, table.side()?);
    if side != table_side {
        return Err(Error::SidesDiffer { board: side, table: table_side });
    }
    let too_many = Error::TooManyShapes { capacity: shapes.len() };
    let mut tally = Tally::new(shapes, open_holes, side * side);
    // An error leaves pictures on the pile.
    *pile = Pile::new();
    for (grid, kind) in [(board, Kind::Holes), (table, Kind::Pieces)] {
        let mut cutter = Cutter::new(*grid, kind);
        cutter.skip_lone_cells();
        for region in &mut cutter {
            pile.add(region?.picture, 1);
            if pile.is_full() {
                tally.take(pile, kind).ok_or(too_many)?;
            }
        }
        if cutter.skipped() > 0 {
            pile.add(shape::LONE_CELL, cutter.skipped());
        }
        tally.take(pile, kind).ok_or(too_many)?;
    }
    Ok(tally.filled)
}
