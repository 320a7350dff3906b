//! Counts and measures the regions of one colour in a picture (Programmers 1829,
//! 카카오프렌즈 컬러링북).
//!
//! ```text
//! above   1 1 1|2 2|1 1|0      A row is a list of runs, found as bit masks. Runs that touch one
//! row     1|0|1 1 1 1|2 2      of their colour above are merged by union-find, always into the
//! touch   ^   ^     ^          newest run. So that run is always a root, and a run above that is
//!                              still a root afterwards is a finished region.
//! ```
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

use core::hint::select_unpredictable;
use core::{fmt, mem};

use crate::bits::{lowest, matches};
use crate::grid::{prefix, split};
use crate::{Error, Grid};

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
        Ok(self.begin(columns))
    }

    fn begin(&mut self, columns: usize) -> Scan<'_, T> {
        let runs = prefix(self.runs.as_flattened_mut(), 2 * columns);
        runs.fill(0);
        Scan {
            above: prefix(&mut self.above, columns),
            ends_above: self.ends_above.as_chunks_mut().0,
            narrow_ends_above: [0; 8],
            runs,
            rows: 0,
            cells: 0,
            summary: Summary::default(),
        }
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
    let mut scan = scratch.begin(picture.columns);
    for row in picture.each_row() {
        scan.advance(row).for_each(&mut on_region);
    }
    let (summary, last) = scan.finish();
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
    /// For each block, the columns in which a run of the row above ends.
    ends_above: &'a mut [[u8; 8]],
    /// The same, for a scratch of under eight columns.
    narrow_ends_above: [u8; 8],
    /// Each painted run at its last column, and 0 elsewhere. Even rows use the first half.
    runs: &'a mut [Run],
    rows: u32,
    cells: i32,
    summary: Summary,
}

// By hand, since deriving for over five fields links an assertion.
impl<T> fmt::Debug for Scan<'_, T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rows, summary, .. } = self;
        f.debug_struct("Scan").field("rows", rows).field("summary", summary).finish_non_exhaustive()
    }
}

/// A node of the union-find forest: the size of its region if it is a root, or else `!parent`.
type Run = i32;

/// The columns examined at once. A run is cut at the end of a block, and merged again.
const BLOCK: usize = 64;

impl<'a, T: Color> Scan<'a, T> {
    /// Takes the next row, and gives the sizes of the regions that ended on the row before it.
    ///
    /// # Errors
    /// [`Error::RowLength`] and [`Error::TooManyCells`]. The row is then left out.
    pub fn push_row(&mut self, row: &[T]) -> Result<Sizes<'_>, Error> {
        let (length, expected) = (row.len(), self.above.len());
        if length != expected {
            return Err(Error::RowLength { row: self.rows, length, expected });
        }
        let cells = self.cells.checked_add(length as i32);
        self.cells = cells.ok_or(Error::TooManyCells { row: self.rows })?;
        Ok(self.advance(row))
    }

    /// Ends the picture. Gives its summary, and the sizes of the regions that reach its last row.
    pub fn finish(mut self) -> (Summary, Sizes<'a>) {
        let last = retire(self.runs, self.rows, &mut self.summary);
        (self.summary, last)
    }

    #[inline(never)]
    fn advance(&mut self, row: &[T]) -> Sizes<'_> {
        let (here, above) =
            if self.rows.is_multiple_of(2) { (0, row.len()) } else { (row.len(), 0) };
        prefix(split(self.runs, here).1, row.len()).fill(0);
        let over = if self.rows > 0 { &*self.above } else { &[] };
        let (mut next, mut runs_on) = (Block::at(0, row, over), false);
        while let Some(Block { start, colors, same_as_next, same_as_above }) = next {
            // Compared a block ahead, so that a missed branch below need not wait for the masks.
            next = Block::at(start + BLOCK, row, over);
            let ends = (!same_as_next | 1 << 63) & u64::MAX >> (BLOCK - colors.len());
            let painted = add_runs(split(self.runs, here + start).1, ends, colors);

            // The run that holds the first of some columns, from the ends of its row.
            let run = |row: usize, ends: u64, columns: u64| {
                row + start + lowest(ends & (columns | columns.wrapping_neg()))
            };
            if runs_on {
                merge(self.runs, here + start - 1, run(here, ends, 1));
            }
            let kept =
                self.ends_above.get_mut(start / BLOCK).unwrap_or(&mut self.narrow_ends_above);
            let ends_above = u64::from_le_bytes(mem::replace(kept, ends.to_le_bytes()));
            // The last column of each stretch in which two runs touch.
            let mut touches = painted & same_as_above & (ends | ends_above);
            while touches != 0 {
                merge(self.runs, run(above, ends_above, touches), run(here, ends, touches));
                touches &= touches - 1;
            }
            runs_on = (painted & same_as_next) >> 63 == 1;
        }
        self.above.iter_mut().zip(row).for_each(|(above, color)| *above = *color);
        self.rows += 1;
        retire(self.runs, self.rows - 1, &mut self.summary)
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

/// Up to [`BLOCK`] columns of a row, compared with their neighbours.
#[derive(Clone, Copy)]
struct Block<'a, T> {
    start: usize,
    colors: &'a [T],
    same_as_next: u64,
    same_as_above: u64,
}

impl<'a, T: Color> Block<'a, T> {
    #[inline]
    fn at(start: usize, row: &'a [T], above: &[T]) -> Option<Self> {
        let rest = row.get(start..)?;
        let colors = rest.get(..BLOCK).unwrap_or(rest);
        let same_as_next = matches(rest, rest.get(1..)?);
        let same_as_above = matches(rest, above.get(start..).unwrap_or_default());
        Some(Self { start, colors, same_as_next, same_as_above })
    }
}

/// Makes a root of each run of a block, and gives the columns that are painted.
#[inline]
fn add_runs<T: Color>(runs: &mut [Run], mut ends: u64, colors: &[T]) -> u64 {
    let (mut painted, mut before, mut passed) = (0, -1, 0);
    while ends != 0 {
        let (end, up_to_end) = (lowest(ends), ends ^ (ends - 1));
        let (Some(run), Some(&color)) = (runs.get_mut(end), colors.get(end)) else { break };
        let keep = select_unpredictable(color == T::UNPAINTED, 0, u64::MAX);
        *run = (end as Run - before) & keep as Run;
        painted |= (up_to_end ^ passed) & keep;
        (before, passed, ends) = (end as Run, up_to_end, ends & (ends - 1));
    }
    painted
}

/// Merges the region of `run` into that of `newest`, and points every run on the way at `newest`.
#[inline]
fn merge(runs: &mut [Run], mut run: usize, newest: usize) -> Option<()> {
    loop {
        let node = mem::replace(runs.get_mut(run)?, !(newest as Run));
        run = !node as usize;
        if node >= 0 {
            *runs.get_mut(newest)? += node;
            return Some(());
        } else if run == newest {
            return Some(());
        }
    }
}

/// Adds to `summary` the regions that end just above row `row`.
fn retire<'a>(runs: &'a [Run], row: u32, summary: &mut Summary) -> Sizes<'a> {
    let (even, odd) = runs.split_at_checked(runs.len() / 2).unwrap_or_default();
    let runs = if row.is_multiple_of(2) { odd } else { even };
    let (mut regions, mut beaten, largest) = (0, 0, summary.largest.cast_signed());
    for &run in runs {
        (regions, beaten) = (regions + u32::from(run > 0), beaten + u32::from(run > largest));
    }
    // Counting is cheaper in vector code than a maximum, which is seldom needed.
    if beaten > 0 {
        summary.largest = runs.iter().fold(0, |most: Run, &run| most.max(run)).cast_unsigned();
    }
    summary.regions += regions;
    Sizes(runs.iter())
}
