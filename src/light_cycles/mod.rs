//! Measures the loops that light makes in a grid of mirrors whose edges wrap round
//! (Programmers 86052, 빛의 경로 사이클).
//!
//! # Example
//! ```
//! use snailgrid::light_cycles::Mirror::{Left, Right, Straight};
//! use snailgrid::light_cycles::{Scratch, solve};
//!
//! let mut lengths = Vec::new();
//! solve(&[[Left, Straight, Right]], &mut Scratch::new(), |length| lengths.push(length));
//! lengths.sort();
//! assert_eq!(lengths, [1, 1, 4, 6]);
//! ```
//!
//! A grid that is never in memory as a whole can be fed a row at a time: see [`Scan`].
//!
//! # Method
//! The plain way is to follow each ray until it comes back, marking what it has visited. That takes
//! four steps and four bits a cell, and it needs the whole grid at once.
//!
//! 1. **Sweep the grid, and keep only the paths that cross the border** (memory for one row). The
//!    cells are taken in reading order. Two lanes, one each way, cross every side of a cell, so the
//!    swept part holds pieces of cycles: paths, each with a *tail* where its light comes in and a
//!    *head* where it goes out. Nothing else about a path matters but its length. The lanes that
//!    wrap round an edge are cut when the sweep leaves that edge, and mended at the opposite one.
//!
//!    ```text
//!      ↓↑  ↓↑  ↓↑  ↓↑       the top edge, cut until after the last row
//!      S   L   R   S        a swept row
//!              ↓↑  ↓↑       the border, above the cells that are still to come
//!    ⇄ L   S ⇄ ?   .        the left edge, cut until after this row; the border, before the next cell
//!      ↓↑  ↓↑               the border, below the cells just swept
//!    ```
//!
//!    The border moves past a cell from its top and left sides to its bottom and right. A straight
//!    cell carries the four ends across. A turning cell carries two round the corner, joins the
//!    other two, and begins a new path. If the two that it joins are one path, a cycle has closed.
//!
//!    ```text
//!    in an `L`, the light that comes in
//!    from the top      leaves by the right     the top's head moves to the right
//!    from the bottom   leaves by the left      the left's tail moves to the bottom
//!    from the left     leaves by the top       the left's head joins the top's tail
//!    from the right    leaves by the bottom    a path of length 1 begins
//!    ```
//!
//! 2. **Store each length less the depths of the path's ends** (2× on a Cortex-M0). An end's
//!    *depth* is the row plus the column of the cell that it faces. Carrying an end through a cell
//!    adds 1 both to its depth and to its path's length, so the difference stays as it is, and a
//!    straight cell costs nothing. For example, a turn at depth 5 begins a path of length 1 with
//!    both ends at depth 6, and stores 1 − 6 − 6 = −11. If those ends meet in a turn at depth 7,
//!    the cycle's length is −11 + 7 + 7, and 1 for that turn: 4.
//!
//! # Limits
//! Up to 16,383 columns, and fewer than 2³⁰ cells.
//!
//! # Errors
//! None from [`solve`]. A row at a time: [`Error::PictureWidth`], [`Error::RowLength`] and
//! [`Error::TooManyMirrors`].
//!
//! # Time
//! O(cells), in one pass.
//!
//! # Memory
//! 20 bytes a column and at most 32 more, whatever the number of rows.

mod paths;
mod scan;

use self::paths::{Lanes, Slot};
use self::scan::Progress;
pub use self::scan::Scan;
use crate::{Error, Grid};

/// What a cell does to the light that enters it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Mirror {
    /// The judge's `S`.
    #[default]
    Straight,
    /// `L`.
    Left,
    /// `R`.
    Right,
}

impl TryFrom<u8> for Mirror {
    type Error = Error;

    /// Reads the judge's `S`, `L` or `R`. Any other byte gives [`Error::UnknownLetter`].
    #[inline]
    fn try_from(letter: u8) -> Result<Self, Error> {
        match letter {
            b'S' => Ok(Self::Straight),
            b'L' => Ok(Self::Left),
            b'R' => Ok(Self::Right),
            _ => Err(Error::UnknownLetter { letter }),
        }
    }
}

/// A grid has fewer cells than this, so that a cycle through all their lanes has a `u32` length.
const CELL_LIMIT: u32 = 1 << 30;

/// Working memory for grids up to `C` columns wide, which also holds a grid that is arriving a row
/// at a time. More than 16,383 columns do not build:
///
/// ```compile_fail,E0080
/// snailgrid::light_cycles::Scratch::<16_384>::new();
/// ```
#[derive(Clone, Debug)]
pub struct Scratch<const C: usize> {
    slots: [[Slot; 2]; C],
    border: [Lanes; C],
    progress: Progress,
}

impl<const C: usize> Scratch<C> {
    /// All zero bytes.
    #[must_use]
    pub const fn new() -> Self {
        const { assert!(C >= 1 && C <= 16_383, "make C a number from 1 to 16,383") };
        Self { slots: [[Slot::UNUSED; 2]; C], border: [Lanes::UNUSED; C], progress: Progress::NEW }
    }

    /// Begins a grid that will arrive a row at a time, and abandons any other.
    ///
    /// # Errors
    /// [`Error::PictureWidth`] if `columns` is 0 or more than `C`. Nothing is then changed.
    pub fn scan(&mut self, columns: usize) -> Result<Scan<'_>, Error> {
        if columns == 0 || columns > C {
            return Err(Error::PictureWidth { columns, capacity: C });
        }
        self.progress.restart(C - columns);
        Ok(self.resume())
    }

    /// The grid in progress. In a new scratch, that is one of `C` columns with no rows yet.
    #[must_use]
    pub fn resume(&mut self) -> Scan<'_> {
        Scan::new(self.slots.as_flattened_mut(), &mut self.border, &mut self.progress)
    }
}

impl<const C: usize> Default for Scratch<C> {
    fn default() -> Self {
        Self::new()
    }
}

/// Calls `on_cycle` with the length of each cycle, in the order in which they close. The judge
/// wants them sorted. A grid that was arriving in `scratch` is abandoned.
pub fn solve<'a, const R: usize, const C: usize>(
    grid: impl Into<Grid<'a, Mirror, R, C>>,
    scratch: &mut Scratch<C>,
    mut on_cycle: impl FnMut(u32),
) {
    const {
        let cells = (R as u64) * (C as u64);
        assert!(cells < CELL_LIMIT as u64, "use a grid of fewer than 2^30 cells");
    };
    let grid = grid.into().view();
    scratch.progress.restart(C - grid.columns);
    scratch.resume().cross_grid(&grid, &mut on_cycle);
}
