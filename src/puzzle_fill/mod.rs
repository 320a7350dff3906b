//! Fills the holes of a board with the pieces on a table (Programmers 84021, 퍼즐 조각 채우기).
//!
//! ```text
//! # . #      # # .      A piece may be turned but not flipped, is used once, and must fill a hole
//! # . .      . # .      exactly. The answer is the most cells that can be filled.
//! # # #      . . .
//! board      table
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
//! # Method
//! Only shapes matter. The plain way floods each region cell by cell, draws it in 8 × 8 bits, and
//! names its shape by the least of its four turns (`picture`). A hash table counts the open holes
//! of each shape, and each piece takes one (`tally`).
//!
//! Nothing here marks the cells that it has seen, so the memory is the same for any grid. Instead a
//! flood starts from each *seed*, a cell that may be the first of its region in reading order, and
//! is dropped if it comes upon an earlier cell. Each gain below is on a desktop, and then in
//! Cortex-M0 instructions, for a full 50 × 50.
//!
//! 1. **Flood 64 cells at a time** (`band` and `flood`; 3.1× and 3.5×). Eight rows of the grid are
//!    kept as bits, and the 8 × 8 window round a seed is cut out as one word. Four shifts then take
//!    a step in every direction. The few regions that reach the window's border are followed by
//!    sliding it.
//! 2. **Take the first steps without a branch** (`flood`; 1.3× and 1.15×), since how long a flood
//!    lasts cannot be predicted.
//! 3. **Find a row's seeds at once** (`regions`). They are the left ends of its runs, without the
//!    runs that hang from the row above (1.2× and 1.1×). A seed with no neighbour is a region of
//!    one cell, and those are only counted (1.2× and 1.1×).
//! 4. **Turn each picture once** (`pile`; 1.7× and 1.55×). Small regions look alike, so equal
//!    pictures are counted first.
//!
//! A grid of up to 8 × 8 is one window, and is flooded as it stands (`small`; 1.3× on the
//! Cortex-M0 at the sample's 6 × 6).
//!
//! # Limits
//! Fewer than 2³² cells in a grid, so any side below 65,536. Every hole and piece must fit in
//! 8 × 8.
//!
//! # Errors
//! [`Error::NotSquare`], [`Error::SidesDiffer`], [`Error::HoleTooLarge`],
//! [`Error::PieceTooLarge`] and [`Error::TooManyShapes`].
//!
//! # Time
//! O(cells), while the table of shapes is not nearly full. Turning a row into bits costs a
//! chip more than looking at its cells, and the band of eight rows has to pass right over the grid.
//! So the plain way is quicker there, by up to 1.6×, on a grid over 8 × 8 that is nearly empty.
//!
//! # Memory
//! 1.8 KiB and 12 bytes a shape, whatever the side.

mod band;
mod flood;
mod picture;
mod pile;
mod regions;
mod small;
mod tally;

pub use picture::{Region, Shape};

use crate::grid::View;
use crate::{Error, Grid, Position};
use picture::Picture;
use pile::Pile;
use regions::Regions;
use small::SmallGrid;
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
    shapes: [Picture; SHAPES],
    open_holes: [u32; SHAPES],
}

impl<const SHAPES: usize> Scratch<SHAPES> {
    /// All zero bytes.
    #[must_use]
    pub const fn new() -> Self {
        const { assert!(SHAPES.is_power_of_two(), "make SHAPES a power of two") };
        Self { pile: Pile::new(), shapes: [0; SHAPES], open_holes: [0; SHAPES] }
    }
}

impl<const SHAPES: usize> Default for Scratch<SHAPES> {
    fn default() -> Self {
        Self::new()
    }
}

/// The most cells that the [`pieces`] on `table` can fill among the [`holes`] in `board`. See the
/// [module](self) for limits.
///
/// # Errors
/// [`Error::NotSquare`], [`Error::SidesDiffer`], and those of [`solve_rectangles`].
pub fn solve<'a, const N: usize, const SHAPES: usize>(
    board: impl Into<Grid<'a, bool, N, N>>,
    table: impl Into<Grid<'a, bool, N, N>>,
    scratch: &mut Scratch<SHAPES>,
) -> Result<u32, Error> {
    let (board, table) = (board.into(), table.into());
    let (board_side, table_side) = (board.view().side()?, table.view().side()?);
    if board_side != table_side {
        return Err(Error::SidesDiffer { board: board_side, table: table_side });
    }
    solve_rectangles(board, table, scratch)
}

/// [`solve`] for a board and a table of any two sizes, square or not.
///
/// ```
/// use snailgrid::puzzle_fill::{Scratch, solve_rectangles};
///
/// let (board, table) = ([[false, false, true, false]], [[true], [true]]);
/// assert_eq!(solve_rectangles(&board, &table, &mut Scratch::<4>::new()), Ok(2));
/// ```
///
/// # Errors
/// [`Error::HoleTooLarge`], [`Error::PieceTooLarge`] and [`Error::TooManyShapes`].
pub fn solve_rectangles<
    'a,
    const R: usize,
    const C: usize,
    const TABLE_R: usize,
    const TABLE_C: usize,
    const SHAPES: usize,
>(
    board: impl Into<Grid<'a, bool, R, C>>,
    table: impl Into<Grid<'a, bool, TABLE_R, TABLE_C>>,
    scratch: &mut Scratch<SHAPES>,
) -> Result<u32, Error> {
    const {
        let most = u32::MAX as u128;
        let fit = R as u128 * C as u128 <= most && TABLE_R as u128 * TABLE_C as u128 <= most;
        assert!(fit, "use grids of fewer than 2^32 cells");
    }
    let Scratch { pile, shapes, open_holes } = scratch;
    fill(&board.into().view(), &table.into().view(), pile, shapes, open_holes)
}

/// The regions of `false` cells, by their first cells: in reading order, 64 columns at a time.
/// The board may be any rectangle.
///
/// # Errors
/// [`Error::HoleTooLarge`], at least once for each hole that does not fit in 8 × 8.
pub fn holes<'a, const N: usize>(
    board: impl Into<Grid<'a, bool, N, N>>,
) -> impl Iterator<Item = Result<Region, Error>> + Clone {
    Regions::new(Layer { grid: board.into().view(), kind: Kind::Holes })
}

/// The regions of `true` cells, in the same order as [`holes`].
///
/// # Errors
/// [`Error::PieceTooLarge`], at least once for each piece that does not fit in 8 × 8.
pub fn pieces<'a, const N: usize>(
    table: impl Into<Grid<'a, bool, N, N>>,
) -> impl Iterator<Item = Result<Region, Error>> + Clone {
    Regions::new(Layer { grid: table.into().view(), kind: Kind::Pieces })
}

#[inline(never)]
fn fill(
    board: &View<'_, bool>,
    table: &View<'_, bool>,
    pile: &mut Pile,
    shapes: &mut [Picture],
    open_holes: &mut [u32],
) -> Result<u32, Error> {
    let capacity = shapes.len();
    let mut tally = Tally::new(shapes, open_holes, board.rows * board.columns);
    pile.clear();
    for &(grid, kind) in &[(board, Kind::Holes), (table, Kind::Pieces)] {
        let layer = Layer { grid: *grid, kind };
        let (mut small, mut regions) = (SmallGrid::new(&layer), Regions::new(layer));
        regions.lone_cells = Some(0);
        while let Some(picture) = match &mut small {
            Some(small) => small.next(),
            None => regions.next().transpose()?.map(|region| region.picture),
        } {
            pile.add(picture);
            if pile.is_full() {
                pile.empty_into(&mut tally, kind);
                if tally.overflowed {
                    break;
                }
            }
        }
        pile.empty_into(&mut tally, kind);
        if let Some(count @ 1..) = regions.lone_cells {
            tally.record(Shape::LONE_CELL, count, kind);
        }
        if tally.overflowed {
            return Err(Error::TooManyShapes { capacity });
        }
    }
    Ok(tally.filled)
}

/// Which regions are wanted.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// Those of `false` cells.
    Holes,
    /// Those of `true` cells.
    Pieces,
}

/// The holes of a board, or the pieces of a table.
#[derive(Clone, Copy)]
struct Layer<'a> {
    grid: View<'a, bool>,
    kind: Kind,
}

impl Layer<'_> {
    /// Whether there is such a cell at `position`, which may be off the grid.
    #[inline]
    fn has(&self, position: Position) -> bool {
        self.grid.get(position) == Some(&(self.kind == Kind::Pieces))
    }
}
