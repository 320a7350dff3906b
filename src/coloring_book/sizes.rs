//! The calls that give each region's size alone.

use core::fmt;
use core::iter::{self, FusedIterator};

use super::frontier::{Stretch, Tally};
use super::sweep::{Storage, Sweep};
use super::{Color, Summary};
use crate::grid::View;
use crate::proven::{part, put};
use crate::{Error, Grid};

/// A share of a region's area. Cells that enter at row 3 and leave at row 8 each add 8 − 3.
#[derive(Clone, Copy, Debug, Default)]
struct Area(u32);

impl Tally for Area {
    const NOTHING: Self = Self(0);

    #[inline(always)]
    fn note(&mut self, stretch: Stretch, row: u32) {
        self.0 = self.0.wrapping_add((stretch.span() as u32).wrapping_mul(row));
    }

    #[inline(always)]
    fn merge(&mut self, other: Self) {
        self.0 = self.0.wrapping_add(other.0);
    }
}

/// Working memory for the sizes in pictures up to `C` columns wide. No columns do not build:
///
/// ```compile_fail,E0080
/// snailgrid::coloring_book::Scratch::<u8, 0>::new();
/// ```
#[derive(Clone, Debug)]
pub struct Scratch<T, const C: usize> {
    storage: Storage<T, Area, C>,
    finished: [u32; C],
}

impl<T: Color, const C: usize> Scratch<T, C> {
    /// All zero bytes, if [`Color::UNPAINTED`] is.
    #[must_use]
    pub const fn new() -> Self {
        Self { storage: Storage::new(), finished: [0; C] }
    }

    /// Begins a picture that is `columns` wide and arrives a row at a time. Any picture in progress
    /// is abandoned.
    ///
    /// # Errors
    /// [`Error::PictureWidth`] if `columns` is 0 or more than `C`. Nothing is then changed.
    #[inline]
    pub fn scan(&mut self, columns: usize) -> Result<Scan<'_, T>, Error> {
        Storage::<T, Area, C>::check_width(columns)?;
        self.storage.begin(columns);
        Ok(self.resume())
    }

    /// Takes up the picture in progress. If there is none, this begins one as wide as the last, or
    /// `C` wide in a new scratch.
    ///
    /// The picture lives in the scratch, so nothing else need be kept between interrupts:
    ///
    /// ```
    /// use snailgrid::coloring_book::Scratch;
    /// use std::sync::Mutex; // In firmware, a critical section's.
    ///
    /// static CAMERA: Mutex<Scratch<bool, 3>> = Mutex::new(Scratch::new());
    ///
    /// for _frame in 0..2 {
    ///     for row in [[true, false, true], [true, true, true]] {
    ///         CAMERA.lock()?.resume().push_row(&row)?;
    ///     }
    ///     assert_eq!(CAMERA.lock()?.resume().finish().0.largest, 5);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn resume(&mut self) -> Scan<'_, T> {
        Scan { sweep: self.storage.sweep(), finished: &mut self.finished }
    }
}

impl<T: Color, const C: usize> Default for Scratch<T, C> {
    fn default() -> Self {
        Self::new()
    }
}

/// Sums up a whole picture, and calls `on_region` with each region's size as its last row passes.
/// Any picture in progress in `scratch` is abandoned.
// The summary is not `must_use`, since the callback may have received all that the caller wants.
pub fn solve<'a, T: Color + 'a, const R: usize, const C: usize>(
    picture: impl Into<Grid<'a, T, R, C>>,
    scratch: &mut Scratch<T, C>,
    on_region: impl FnMut(u32),
) -> Summary {
    const { assert!((R as u64) * (C as u64) < 1 << 31, "use a picture of fewer than 2^31 cells") };
    let picture = picture.into().view();
    scratch.storage.begin(picture.columns);
    solve_view(picture, scratch.storage.sweep(), on_region)
}

/// Unlike a [`Scan`], this hands each size over at once, and need not list them first.
#[inline(never)]
fn solve_view<T: Color>(
    picture: View<'_, T>,
    mut sweep: Sweep<'_, T, Area>,
    mut on_region: impl FnMut(u32),
) -> Summary {
    let mut summary = Summary::default();
    let mut finished = |Area(area), _, _| {
        summary = summary.and(area);
        on_region(area);
    };
    let taken = sweep.head_start(picture, |area, cell, color| finished(area, cell.column, color));
    let mut rows = picture.columns_of_each_row(0..picture.columns);
    // `skip` would stay in a microcontroller's loop, where nothing is ever taken.
    (0..taken).for_each(|_| _ = rows.next());
    sweep.advance(rows, &mut finished);
    sweep.drain(finished);
    sweep.take_summary();
    summary
}

/// A handle on a picture that is arriving a row at a time. Dropping it loses nothing: see
/// [`Scratch::resume`].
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
    sweep: Sweep<'a, T, Area>,
    finished: &'a mut [u32],
}

impl<T> fmt::Debug for Scan<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.sweep.debug("Scan", f)
    }
}

impl<'a, T: Color> Scan<'a, T> {
    /// Takes the next row, and gives the sizes of the regions that ended on the row before it.
    ///
    /// # Errors
    /// [`Error::RowLength`] and [`Error::TooManyCells`]. The row is then left out.
    pub fn push_row(&mut self, row: &[T]) -> Result<Sizes<'_>, Error> {
        self.sweep.check(row)?;
        let count = self.advance(Some(row));
        Ok(Sizes::first(count, self.finished))
    }

    /// Ends the picture. Gives its summary, and the sizes of the regions that reach its last row.
    #[must_use]
    pub fn finish(mut self) -> (Summary, Sizes<'a>) {
        let count = self.advance(None);
        (self.sweep.take_summary(), Sizes::first(count, self.finished))
    }

    /// Lists the regions that `row` finishes, or the picture's end if there is none, and gives their number.
    #[inline(never)]
    fn advance(&mut self, row: Option<&[T]>) -> usize {
        let (finished, mut count) = (&mut *self.finished, 0);
        let list = |Area(area), _, _| {
            put(finished, count, area);
            count += 1;
        };
        match row {
            Some(row) => self.sweep.advance(iter::once(row), list),
            None => self.sweep.drain(list),
        }
        let summary = self.sweep.summary();
        *summary = Sizes::first(count, finished).fold(*summary, Summary::and);
        count
    }
}

/// The sizes of some finished regions, from left to right.
#[derive(Clone, Debug)]
pub struct Sizes<'a>(core::slice::Iter<'a, u32>);

impl<'a> Sizes<'a> {
    #[inline(always)]
    fn first(count: usize, sizes: &'a [u32]) -> Self {
        Self(part(sizes, 0..count).iter())
    }
}

impl Iterator for Sizes<'_> {
    type Item = u32;

    #[inline]
    fn next(&mut self) -> Option<u32> {
        self.0.next().copied()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for Sizes<'_> {}

impl FusedIterator for Sizes<'_> {}
