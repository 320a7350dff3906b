//! The calls that give each region with its geometry.

use core::{fmt, iter};

use super::geometry::{Geometry, MOST_SIDE, Region};
use super::sweep::{Storage, Sweep};
use super::{Color, Summary};
use crate::{Error, Grid, Position};

/// Working memory for the [`Region`]s of pictures up to `C` columns wide. More than 65,535 do not
/// build:
///
/// ```compile_fail,E0080
/// snailgrid::coloring_book::RegionScratch::<u8, 65_536>::new();
/// ```
#[derive(Clone, Debug)]
pub struct RegionScratch<T, const C: usize>(Storage<T, Geometry, C>);

impl<T: Color, const C: usize> RegionScratch<T, C> {
    /// All zero bytes, if [`Color::UNPAINTED`] is.
    #[must_use]
    pub const fn new() -> Self {
        const { assert!(C as u64 <= MOST_SIDE as u64, "make C at most 65,535") };
        Self(Storage::new())
    }

    /// Begins a picture that is `columns` wide, as [`Scratch::scan`](super::Scratch::scan) does.
    ///
    /// # Errors
    /// [`Error::PictureWidth`] if `columns` is 0 or more than `C`. Nothing is then changed.
    #[inline]
    pub fn scan(&mut self, columns: usize) -> Result<RegionScan<'_, T>, Error> {
        Storage::<T, Geometry, C>::check_width(columns)?;
        self.0.begin(columns);
        Ok(self.resume())
    }

    /// Takes up the picture in progress, or begins the next, as
    /// [`Scratch::resume`](super::Scratch::resume) does.
    #[inline]
    #[must_use]
    pub fn resume(&mut self) -> RegionScan<'_, T> {
        RegionScan(self.0.sweep())
    }
}

impl<T: Color, const C: usize> Default for RegionScratch<T, C> {
    fn default() -> Self {
        Self::new()
    }
}

/// Sums up a whole picture, and calls `on_region` with each region, in the reading order of their
/// last cells. Any picture in progress in `scratch` is abandoned.
///
/// ```
/// use snailgrid::Position;
/// use snailgrid::coloring_book::{Centroid, RegionScratch, find_regions};
///
/// let picture: [[u8; 4]; 3] = [[0, 7, 7, 7], [0, 0, 7, 0], [5, 0, 0, 0]];
/// let mut regions = Vec::new();
/// find_regions(&picture, &mut RegionScratch::new(), |region| regions.push(region));
///
/// let tee = regions[0];
/// assert_eq!((tee.color, tee.area), (7, 4));
/// assert_eq!((tee.top_left, tee.width(), tee.height()), (Position::new(0, 1), 3, 2));
/// assert_eq!(tee.centroid(), Centroid { row: 0.25, column: 2.0 });
/// ```
pub fn find_regions<'a, T: Color + 'a, const R: usize, const C: usize>(
    picture: impl Into<Grid<'a, T, R, C>>,
    scratch: &mut RegionScratch<T, C>,
    mut on_region: impl FnMut(Region<T>),
) -> Summary {
    const { assert!(R as u64 <= MOST_SIDE as u64, "use a picture of at most 65,535 rows") };
    const { assert!((R as u64) * (C as u64) < 1 << 31, "use a picture of fewer than 2^31 cells") };
    let picture = picture.into().view();
    scratch.0.begin(picture.columns);
    let mut scan = scratch.resume();
    let mut summary = Summary::default();
    let taken = scan.0.head_start(picture, |geometry, last_cell, color| {
        let region = geometry.region(color, last_cell);
        summary = summary.and(region.area);
        on_region(region);
    });
    *scan.0.summary() = summary;
    picture.each_row().skip(taken).for_each(|row| scan.advance(Some(row), &mut on_region));
    scan.finish(on_region)
}

/// A handle on a picture that is arriving a row at a time, and whose [`Region`]s are wanted.
/// Dropping it loses nothing: see [`RegionScratch::resume`].
///
/// ```
/// use snailgrid::Position;
/// use snailgrid::coloring_book::RegionScratch;
///
/// const RED: [u8; 3] = [255, 0, 0];
/// const NONE: [u8; 3] = [0, 0, 0];
///
/// let mut scratch = RegionScratch::<[u8; 3], 320>::new();
/// let mut scan = scratch.scan(3)?;
/// let mut spots = Vec::new();
/// for row in [[RED, RED, RED], [NONE, NONE, NONE], [NONE, NONE, RED]] {
///     scan.push_row(&row, |region| spots.push(region.rounded_centroid()))?;
/// }
/// scan.finish(|region| spots.push(region.rounded_centroid()));
/// assert_eq!(spots, [Position::new(0, 1), Position::new(2, 2)]);
/// # Ok::<(), snailgrid::Error>(())
/// ```
pub struct RegionScan<'a, T>(Sweep<'a, T, Geometry>);

impl<T> fmt::Debug for RegionScan<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.debug("RegionScan", f)
    }
}

impl<T: Color> RegionScan<'_, T> {
    /// Takes the next row, and calls `on_region` with each region that ended on the row before it.
    ///
    /// # Errors
    /// [`Error::RowLength`], [`Error::TooManyCells`], and [`Error::TooManyRows`] after 65,535. The
    /// row is then left out.
    pub fn push_row(
        &mut self,
        row: &[T],
        mut on_region: impl FnMut(Region<T>),
    ) -> Result<(), Error> {
        self.0.check(row)?;
        if self.0.rows() == MOST_SIDE {
            return Err(Error::TooManyRows { capacity: MOST_SIDE });
        }
        self.advance(Some(row), &mut on_region);
        Ok(())
    }

    /// Ends the picture, calls `on_region` with each region that reaches its last row, and gives
    /// its summary.
    pub fn finish(mut self, mut on_region: impl FnMut(Region<T>)) -> Summary {
        self.advance(None, &mut on_region);
        self.0.take_summary()
    }

    /// Takes a row, or the picture's end. The callback is `dyn`, so that all callers share one copy of the code.
    #[inline(never)]
    fn advance(&mut self, row: Option<&[T]>, on_region: &mut dyn FnMut(Region<T>)) {
        let (bottom, mut summary) = (self.0.rows().saturating_sub(1) as usize, *self.0.summary());
        let report = |geometry: Geometry, column, color| {
            let region = geometry.region(color, Position::new(bottom, column));
            summary = summary.and(region.area);
            on_region(region);
        };
        match row {
            Some(row) => self.0.advance(iter::once(row), report),
            None => self.0.drain(report),
        }
        *self.0.summary() = summary;
    }
}
