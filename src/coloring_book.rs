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
//! Up to 32,767 columns, and fewer than 2³¹ cells.
//!
//! # Errors
//! None from [`solve`]. See [`Scratch::scan`] and [`Scan::push_row`].
//!
//! # Time
//! About O(cells), in one pass.
//!
//! # Memory
//! 10 bytes and one colour a column, whatever the number of rows.

use core::hint::select_unpredictable;
use core::mem;
use core::ops::Range;

use crate::bits::EACH_BYTE;
use crate::grid::prefix;
use crate::{Error, Grid};

/// A type that a picture can be made of. The unsigned integers are, with 0 as unpainted.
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
colors!(u8 u16 u32 u64);

/// The judge's answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Summary {
    /// The number of regions.
    pub regions: u32,
    /// The cells in the largest; 0 if there is none.
    pub largest: u32,
}

/// Working memory for pictures up to `C` columns wide. More than 32,767 do not build:
///
/// ```compile_fail,E0080
/// snailgrid::coloring_book::Scratch::<u8, 32_768>::new();
/// ```
#[derive(Clone, Debug)]
pub struct Scratch<T, const C: usize> {
    above: [T; C],
    runs_above: [RunId; C],
    runs: [[Run; C]; 2],
}

impl<T: Color, const C: usize> Scratch<T, C> {
    /// All zero bytes, if [`Color::UNPAINTED`] is.
    pub const fn new() -> Self {
        const { assert!(C >= 1 && C <= 32_767, "make C a number from 1 to 32,767") };
        Self { above: [T::UNPAINTED; C], runs_above: [0; C], runs: [[0; C]; 2] }
    }

    /// Begins a picture that is `columns` wide and arrives a row at a time.
    ///
    /// # Errors
    /// [`Error::GridSize`] if `columns` is 0 or more than `C`.
    pub fn scan(&mut self, columns: usize) -> Result<Scan<'_, T>, Error> {
        if columns == 0 || columns > C {
            return Err(Error::GridSize { rows: 1, columns });
        }
        Ok(self.begin(columns))
    }

    fn begin(&mut self, columns: usize) -> Scan<'_, T> {
        Scan {
            above: prefix(&mut self.above, columns),
            runs_above: &mut self.runs_above,
            runs: self.runs.as_flattened_mut(),
            newest: 0..0,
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
#[derive(Debug)]
pub struct Scan<'a, T> {
    above: &'a mut [T],
    /// The run that each cell of the row above belongs to.
    runs_above: &'a mut [RunId],
    /// Successive rows take turns in the two halves.
    runs: &'a mut [Run],
    /// The runs of the last row taken.
    newest: Range<usize>,
    rows: u32,
    cells: i32,
    summary: Summary,
}

type RunId = u16;

/// A node of the union-find forest: the size of its region if it is a root, or else `!parent`.
/// Unpainted cells form regions like any others, but of size 0.
type Run = i32;

/// The columns examined at once.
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
        self.rows += 1;
        Ok(self.advance(row))
    }

    /// Ends the picture. Gives its summary, and the sizes of the regions that reach its last row.
    pub fn finish(mut self) -> (Summary, Sizes<'a>) {
        let last = retire(self.runs, self.newest, &mut self.summary);
        (self.summary, last)
    }

    #[inline(never)]
    fn advance(&mut self, row: &[T]) -> Sizes<'_> {
        let first = if self.newest.start == 0 { self.runs.len() / 2 } else { 0 };
        let (mut next_run, mut opens_run, mut start) = (first, true, 0);
        while let Some(rest @ [_, later @ ..]) = row.get(start..) {
            let colors = rest.get(..BLOCK).unwrap_or(rest);
            let ends = Flags::differences(rest, later);
            let end_bits = ends.bits();
            let (begins, first_here) =
                (end_bits << 1 | u64::from(opens_run), next_run - usize::from(!opens_run));
            next_run = add_runs(self.runs, next_run, begins, colors);

            let offsets = ends.counts_before();
            let run_at = |column: usize| first_here as RunId + RunId::from(offsets[column % BLOCK]);
            let runs_above =
                prefix(self.runs_above.get_mut(start..).unwrap_or_default(), colors.len());
            if !self.newest.is_empty() {
                let same =
                    !Flags::differences(rest, self.above.get(start..).unwrap_or_default()).bits();
                // The first column of each stretch in which two runs touch.
                let mut touches = same & (begins | !(same << 1));
                while let column = touches.trailing_zeros() as usize
                    && let Some(&run_above) = runs_above.get(column)
                {
                    merge(self.runs, run_above, run_at(column));
                    touches &= touches - 1;
                }
            }
            for (run, offset) in runs_above.iter_mut().zip(offsets) {
                *run = first_here as RunId + RunId::from(offset);
            }
            (opens_run, start) = (end_bits >> 63 == 1, start + BLOCK);
        }
        self.above.iter_mut().zip(row).for_each(|(above, color)| *above = *color);
        retire(self.runs, mem::replace(&mut self.newest, first..next_run), &mut self.summary)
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
}

/// A 0 or a 1 for each column of a block: the form in which vector code leaves comparisons.
struct Flags([u8; BLOCK]);

impl Flags {
    /// Where the two differ; 0 past the end of either.
    #[inline]
    fn differences<T: Color>(one: &[T], other: &[T]) -> Self {
        let compare = |flags: &mut [u8], one: &[T], other: &[T]| {
            for (flag, (one, other)) in flags.iter_mut().zip(one.iter().zip(other)) {
                *flag = u8::from(one != other);
            }
        };
        let (mut flags, mut done) = ([0; BLOCK], 0);
        // Sixteen at a time, because only a fixed length gets full vectors.
        let pairs = one.as_chunks::<16>().0.iter().zip(other.as_chunks::<16>().0);
        for (flags, (one, other)) in flags.as_chunks_mut::<16>().0.iter_mut().zip(pairs) {
            compare(flags, one, other);
            done += 16;
        }
        if let (Some(flags), Some(one), Some(other)) =
            (flags.get_mut(done..), one.get(done..), other.get(done..))
        {
            compare(flags, one, other);
        }
        Self(flags)
    }

    #[inline]
    fn bits(&self) -> u64 {
        crate::bits::gather(&self.0)
    }

    /// For each column, the number of flags before it.
    #[inline]
    fn counts_before(&self) -> [u8; BLOCK] {
        let (mut counts, mut total) = ([0; BLOCK], 0);
        for (counts, flags) in counts.as_chunks_mut().0.iter_mut().zip(self.0.as_chunks().0) {
            // The product adds each byte to all the bytes after it.
            let flags = u64::from_le_bytes(*flags);
            let running = (flags + total).wrapping_mul(EACH_BYTE);
            (*counts, total) = ((running - flags).to_le_bytes(), running >> 56);
        }
        counts
    }
}

/// Makes a root of each run that begins in a block, and lengthens the one that runs into it.
/// Gives the number of the next run.
#[inline]
fn add_runs<T: Color>(runs: &mut [Run], mut next: usize, mut begins: u64, colors: &[T]) -> usize {
    let size =
        |color: &T, length: usize| select_unpredictable(*color == T::UNPAINTED, 0, length as Run);
    let mut begin = (begins.trailing_zeros() as usize).min(colors.len());
    if let (Some(run), Some(color)) = (runs.get_mut(next.wrapping_sub(1)), colors.first()) {
        *run += size(color, begin);
    }
    while let (Some(color), Some(run)) = (colors.get(begin), runs.get_mut(next)) {
        begins &= begins - 1;
        let end = (begins.trailing_zeros() as usize).min(colors.len());
        *run = size(color, end - begin);
        (begin, next) = (end, next + 1);
    }
    next
}

/// Merges the region of `run` into that of `newest`, and points every run on the way at `newest`.
#[inline]
fn merge(runs: &mut [Run], run: RunId, newest: RunId) -> Option<()> {
    let (mut run, newest) = (usize::from(run), usize::from(newest));
    let mut size = mem::take(runs.get_mut(newest)?);
    // A hop from a root leads to `newest`, and so does one from there. Hops past the end thus do no
    // harm, and taking two at a time makes the loop predictable.
    loop {
        for _ in 0..2 {
            let node = mem::replace(runs.get_mut(run)?, !(newest as Run));
            size += node.max(0);
            run = select_unpredictable(node < 0, !node as usize, newest);
        }
        if run == newest {
            *runs.get_mut(newest)? = size;
            return Some(());
        }
    }
}

/// Adds to `summary` the regions that end in a row.
fn retire<'a>(runs: &'a [Run], row: Range<usize>, summary: &mut Summary) -> Sizes<'a> {
    let runs = runs.get(row).unwrap_or_default();
    let (mut regions, mut largest) = (summary.regions, summary.largest.cast_signed());
    for &run in runs {
        (regions, largest) = (regions + u32::from(run > 0), largest.max(run));
    }
    *summary = Summary { regions, largest: largest.cast_unsigned() };
    Sizes(runs.iter())
}
