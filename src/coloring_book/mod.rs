//! Counts and measures the regions of one colour in a picture (Programmers 1829,
//! 카카오프렌즈 컬러링북).
//!
//! ```text
//! above   1 1 1|2 2|1 1|0      A row is a list of runs, found as bit masks. Runs that touch one
//! row     1|0|1 1 1 1|2 2      of their colour above are merged by union-find, always into a run
//! touch   ^   ^     ^          of the new row. So a run above that is still a root afterwards is
//!                              a finished region.
//! ```
//!
//! An *heir* is a run that lies wholly under one of its colour and ends with it. It touches nothing
//! else, so where heirs are many, as in upright stripes, they join their regions without a search.
//!
//! Nothing older than the row above is kept, so a picture can be fed as a camera delivers it:
//! see [`Scan`].
//!
//! # Example
//! ```
//! use snailgrid::coloring_book::{Scratch, Summary, solve};
//!
//! let picture: [[u8; 4]; 3] = [[2, 0, 0, 0], [0, 2, 2, 0], [0, 0, 0, 3]];
//! let mut sizes = Vec::new();
//! let summary = solve(&picture, &mut Scratch::new(), |size| sizes.push(size));
//! assert_eq!(summary, Summary { regions: 3, largest: 2 });
//! assert_eq!(sizes, [1, 2, 1]);
//! ```
//!
//! # Limits
//! Fewer than 2³¹ cells.
//!
//! # Errors
//! None from [`solve`]. See [`Scratch::scan`] and [`Scan::push_row`].
//!
//! # Time
//! About O(cells), in one pass.
//!
//! # Memory
//! 9 bytes and one colour a column, whatever the number of rows.

mod forest;
mod sweep;

use core::fmt;

use crate::grid::prefix;
use crate::{Error, Grid};
use forest::Run;
use sweep::Sweep;

/// A type that a picture can be made of. The integers are, with 0 as unpainted.
pub trait Color: Copy + Eq {
    /// The value that belongs to no region.
    const UNPAINTED: Self;
}

macro_rules! colors {
    ($($integer:ty)*) => {$(
        impl Color for $integer {
            const UNPAINTED: Self = 0;
        }
    )*};
}
colors!(u8 u16 u32 u64 i8 i16 i32 i64);

/// The judge's answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Summary {
    /// The number of regions.
    pub regions: u32,
    /// The cells in the largest; 0 if there is none.
    pub largest: u32,
}

/// Working memory for pictures up to `C` columns wide. No columns do not build:
///
/// ```compile_fail,E0080
/// snailgrid::coloring_book::Scratch::<u8, 0>::new();
/// ```
#[derive(Clone, Debug)]
pub struct Scratch<T, const C: usize> {
    above: [T; C],
    ends_above: [u8; C],
    runs: [[Run; C]; 2],
}

impl<T: Color, const C: usize> Scratch<T, C> {
    /// All zero bytes, if [`Color::UNPAINTED`] is.
    pub const fn new() -> Self {
        const { assert!(C >= 1 && (C as u64) < 1 << 30, "make C at least 1, and under 2^30") };
        Self { above: [T::UNPAINTED; C], ends_above: [0; C], runs: [[0; C]; 2] }
    }

    /// Begins a picture that is `columns` wide and arrives a row at a time.
    ///
    /// # Errors
    /// [`Error::PictureWidth`] if `columns` is 0 or more than `C`.
    pub fn scan(&mut self, columns: usize) -> Result<Scan<'_, T>, Error> {
        if columns == 0 || columns > C {
            return Err(Error::PictureWidth { columns, capacity: C });
        }
        let sweep = Sweep::new(&mut self.ends_above, self.runs.as_flattened_mut(), columns);
        Ok(Scan { above: prefix(&mut self.above, columns), cells: 0, sweep })
    }
}

impl<T: Color, const C: usize> Default for Scratch<T, C> {
    fn default() -> Self {
        Self::new()
    }
}

/// Sums up a whole picture, and calls `on_region` with each region's size as its last row passes.
pub fn solve<'a, T: Color + 'a, const R: usize, const C: usize>(
    picture: impl Into<Grid<'a, T, R, C>>,
    scratch: &mut Scratch<T, C>,
    mut on_region: impl FnMut(u32),
) -> Summary {
    const { assert!((R as u64) * (C as u64) < 1 << 31, "use a picture of fewer than 2^31 cells") };
    let picture = picture.into().view();
    let Scratch { ends_above, runs, .. } = scratch;
    let mut sweep = Sweep::new(ends_above, runs.as_flattened_mut(), picture.columns);
    let mut above = &[][..];
    for row in picture.each_row() {
        sweep.advance(row, above).for_each(&mut on_region);
        above = row;
    }
    let (summary, last) = sweep.finish();
    last.for_each(on_region);
    summary
}

/// A picture that is arriving a row at a time.
///
/// ```
/// use snailgrid::coloring_book::{Scratch, Summary};
///
/// let mut scratch = Scratch::<u8, 640>::new();
/// let mut scan = scratch.scan(3)?;
/// assert!(scan.push_row(&[7, 7, 9])?.eq([]));
/// assert!(scan.push_row(&[0, 0, 9])?.eq([2])); // The 7s have ended.
/// let (summary, last) = scan.finish();
/// assert_eq!(summary, Summary { regions: 2, largest: 2 });
/// assert!(last.eq([2]));
/// # Ok::<(), snailgrid::Error>(())
/// ```
pub struct Scan<'a, T> {
    above: &'a mut [T],
    cells: i32,
    sweep: Sweep<'a>,
}

// By hand, since the tables would drown the state.
impl<T> fmt::Debug for Scan<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Sweep { rows, summary, .. } = &self.sweep;
        f.debug_struct("Scan").field("rows", rows).field("summary", summary).finish_non_exhaustive()
    }
}

impl<'a, T: Color> Scan<'a, T> {
    /// Takes the next row, and gives the sizes of the regions that ended on the row before it.
    ///
    /// # Errors
    /// [`Error::RowLength`] and [`Error::TooManyCells`]. The row is then left out.
    pub fn push_row(&mut self, row: &[T]) -> Result<Sizes<'_>, Error> {
        let (index, length, expected) = (self.sweep.rows, row.len(), self.above.len());
        if length != expected {
            return Err(Error::RowLength { row: index, length, expected });
        }
        let cells = self.cells.checked_add(length as i32);
        self.cells = cells.ok_or(Error::TooManyCells { row: index })?;
        let finished = self.sweep.advance(row, if index > 0 { self.above } else { &[] });
        self.above.iter_mut().zip(row).for_each(|(above, color)| *above = *color);
        Ok(finished)
    }

    /// Ends the picture. Gives its summary, and the sizes of the regions that reach its last row.
    pub fn finish(self) -> (Summary, Sizes<'a>) {
        self.sweep.finish()
    }
}

/// The sizes of some finished regions.
#[derive(Clone, Debug)]
pub struct Sizes<'a>(core::slice::Iter<'a, Run>);

impl Iterator for Sizes<'_> {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        self.0.find(|&&run| run > 0).map(|size| size.cast_unsigned())
    }

    // A plain loop, which the optimiser removes when the sizes are not used.
    #[inline]
    fn fold<B, F: FnMut(B, u32) -> B>(self, start: B, step: F) -> B {
        self.0.filter(|&&run| run > 0).map(|size| size.cast_unsigned()).fold(start, step)
    }
}
