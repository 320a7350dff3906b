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
//! use snailgrid::puzzle_fill::{Found, Scratch, solve};
//!
//! let board = [[1, 0, 1], [1, 0, 0], [1, 1, 1]].map(|row| row.map(|cell| cell == 1));
//! let table = [[1, 1, 0], [0, 1, 0], [0, 0, 1]].map(|row| row.map(|cell| cell == 1));
//! let mut spare = 0;
//! let filled = solve(&board, &table, &mut Scratch::<3, 8>::new(), |found| {
//!     spare += u32::from(matches!(found, Found::SparePiece(_)));
//! })?;
//! assert_eq!((filled, spare), (3, 1));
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
//! 8 bytes a column and 12 a shape.

mod cutter;
mod shape;

pub use shape::{Region, Shape};

use core::hint::select_unpredictable;

use crate::grid::{View, prefix};
use crate::{Error, Grid};

/// A region as [`solve`] meets it: first every hole, then every piece, each in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Found {
    /// A hole in the board.
    Hole(Region),
    /// A piece that fills one of the holes with the same [`Region::shape`].
    PlacedPiece(Region),
    /// A piece for which no hole is left.
    SparePiece(Region),
}

/// Working memory for squares up to `N` by `N` whose holes have up to `SHAPES` different shapes.
///
/// The judge's regions, of up to six cells, have 89 shapes; 128 holds them and 256 is quicker. No
/// board needs more than it has cells. `SHAPES` must be a power of two:
///
/// ```compile_fail,E0080
/// snailgrid::puzzle_fill::Scratch::<50, 100>::new();
/// ```
#[derive(Clone, Debug)]
pub struct Scratch<const N: usize, const SHAPES: usize> {
    /// The cutter needs `N` bytes rounded up to eight, a length that a type cannot spell.
    band: [[u8; 8]; N],
    shapes: [Shape; SHAPES],
    open_holes: [u32; SHAPES],
}

impl<const N: usize, const SHAPES: usize> Scratch<N, SHAPES> {
    /// All zero bytes.
    pub const fn new() -> Self {
        const {
            assert!(N >= 1 && N as u64 <= 65_535, "make N a number from 1 to 65,535");
            assert!(SHAPES.is_power_of_two(), "make SHAPES a power of two");
        }
        Self { band: [[0; 8]; N], shapes: [Shape::NONE; SHAPES], open_holes: [0; SHAPES] }
    }
}

impl<const N: usize, const SHAPES: usize> Default for Scratch<N, SHAPES> {
    fn default() -> Self {
        Self::new()
    }
}

/// The most cells that can be filled. Holes are the `false` cells of `board`, and pieces the `true`
/// cells of `table`; `on_found` hears of each. See the [module](self) for limits and errors.
pub fn solve<'a, const N: usize, const SHAPES: usize>(
    board: impl Into<Grid<'a, bool, N, N>>,
    table: impl Into<Grid<'a, bool, N, N>>,
    scratch: &mut Scratch<N, SHAPES>,
    mut on_found: impl FnMut(Found),
) -> Result<u32, Error> {
    let tally = Tally { shapes: &mut scratch.shapes, open_holes: &mut scratch.open_holes };
    let band = scratch.band.as_flattened_mut();
    fill(&board.into().view(), &table.into().view(), band, tally, &mut on_found)
}

#[inline(never)]
fn fill(
    board: &View<'_, bool>,
    table: &View<'_, bool>,
    band: &mut [u8],
    tally: Tally<'_>,
    on_found: &mut dyn FnMut(Found),
) -> Result<u32, Error> {
    let (side, table_side) = (board.side()?, table.side()?);
    if side != table_side {
        return Err(Error::SidesDiffer { board: side, table: table_side });
    }
    let capacity = tally.shapes.len();
    let mut tally = tally.cleared(side.saturating_mul(side));
    let mut filled = 0;
    for (grid, pieces) in [(board, false), (table, true)] {
        for region in cutter::Cutter::new(grid, pieces, band) {
            let region = region.map_err(|position| match pieces {
                true => Error::PieceTooLarge { position },
                false => Error::HoleTooLarge { position },
            })?;
            let shape = region.shape();
            on_found(match (tally.slot(shape), pieces) {
                (Some((held, open)), false) => {
                    (*held, *open) = (shape, *open + 1);
                    Found::Hole(region)
                }
                (None, false) => return Err(Error::TooManyShapes { capacity }),
                (Some((_, open)), true) => {
                    let placed = *open > 0;
                    *open -= u32::from(placed);
                    filled += u32::from(placed) * region.size();
                    select_unpredictable(
                        placed,
                        Found::PlacedPiece(region),
                        Found::SparePiece(region),
                    )
                }
                (None, true) => Found::SparePiece(region),
            });
        }
    }
    Ok(filled)
}

/// The open holes of each shape, in a hash table with linear probing.
struct Tally<'a> {
    shapes: &'a mut [Shape],
    open_holes: &'a mut [u32],
}

impl Tally<'_> {
    /// An empty table with no more slots than a board of this many cells calls for.
    fn cleared(self, cells: usize) -> Self {
        let slots = (cells / 2 + 1).next_power_of_two();
        let (shapes, open_holes) = (prefix(self.shapes, slots), prefix(self.open_holes, slots));
        shapes.fill(Shape::NONE);
        open_holes.fill(0);
        Self { shapes, open_holes }
    }

    /// The slot that holds `shape`, or else the free one that would.
    #[inline]
    fn slot(&mut self, shape: Shape) -> Option<(&mut Shape, &mut u32)> {
        let (slots, home) = (self.shapes.len(), shape.spread());
        let slot =
            (0..slots).map(|probe| home.wrapping_add(probe) & (slots - 1)).find(|&slot| {
                self.shapes.get(slot).is_some_and(|&held| (held == shape) | (held == Shape::NONE))
            })?;
        self.shapes.get_mut(slot).zip(self.open_holes.get_mut(slot))
    }
}
