//! Counts and measures the regions of one colour in a picture (Programmers 1829,
//! 카카오프렌즈 컬러링북).
//!
//! ```text
//! above   1 1 1|2 2|1 1|0      A row is a list of runs. Only the columns where it or the row
//! row     1|0|1 1 1 1|2 2      above changes colour are visited. Runs that touch are merged by
//! touch   ^   ^     ^          union-find, always into a run of the new row, so a run above that
//!                              is still a root afterwards is a finished region.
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
//! Up to 32,767 columns, and fewer than 2³² cells.
//!
//! # Errors
//! None from [`solve`]. See [`Scratch::scan`] and [`Scan::push_row`].
//!
//! # Time
//! About O(cells), in one pass.
//!
//! # Memory
//! 20 bytes and one colour a column, whatever the number of rows.

use crate::bits::low_bits;
use crate::grid::{prefix, split};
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
    runs: [[Run; C]; 2],
    list: [u32; C],
}

impl<T: Color, const C: usize> Scratch<T, C> {
    /// All zero bytes, if [`Color::UNPAINTED`] is.
    pub const fn new() -> Self {
        const { assert!(C >= 1 && C <= 32_767, "make C a number from 1 to 32,767") };
        Self { above: [T::UNPAINTED; C], runs: [[Run { parent: 0, size: 0 }; C]; 2], list: [0; C] }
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
        let above = prefix(&mut self.above, columns);
        above.fill(T::UNPAINTED);
        let forest = Forest {
            runs: self.runs.as_flattened_mut(),
            list: &mut self.list,
            above: 0..0,
            summary: Summary::default(),
        };
        Scan { above, rows: 0, cells: 0, forest }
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
    const { assert!((R as u64) * (C as u64) < 1 << 32, "use a picture of fewer than 2^32 cells") };
    let picture = picture.into().view();
    let mut scan = scratch.begin(picture.columns);
    for row in picture.each_row() {
        scan.advance(row).iter().copied().for_each(&mut on_region);
    }
    let (summary, last) = scan.finish();
    last.iter().copied().for_each(on_region);
    summary
}

/// A picture that is arriving a row at a time.
///
/// ```
/// use snailgrid::coloring_book::{Scratch, Summary};
///
/// let mut scratch = Scratch::<u8, 640>::new();
/// let mut scan = scratch.scan(3)?;
/// assert_eq!(scan.push_row(&[7, 7, 9])?, []);
/// assert_eq!(scan.push_row(&[0, 0, 9])?, [2]); // The 7s have ended.
/// assert_eq!(scan.finish(), (Summary { regions: 2, largest: 2 }, &[2][..]));
/// # Ok::<(), snailgrid::Error>(())
/// ```
#[derive(Debug)]
pub struct Scan<'a, T> {
    above: &'a mut [T],
    rows: u32,
    cells: u32,
    forest: Forest<'a>,
}

/// The columns examined at once.
const BLOCK: usize = 64;
// What is noted of a column.
const ENDS_RUN: u8 = 1;
const ENDS_RUN_ABOVE: u8 = 2;
const PAINTED: u8 = 4;
const SAME_AS_ABOVE: u8 = 8;

impl<'a, T: Color> Scan<'a, T> {
    /// Takes the next row, and gives the sizes of the regions that ended on the row before it.
    ///
    /// # Errors
    /// [`Error::RowLength`] and [`Error::TooManyCells`]. The row is then left out.
    pub fn push_row(&mut self, row: &[T]) -> Result<&[u32], Error> {
        let (length, expected) = (row.len(), self.above.len());
        if length != expected {
            return Err(Error::RowLength { row: self.rows, length, expected });
        }
        let cells = self.cells.checked_add(length as u32);
        self.cells = cells.ok_or(Error::TooManyCells { row: self.rows })?;
        self.rows += 1;
        Ok(self.advance(row))
    }

    /// Ends the picture. Gives its summary, and the sizes of the regions that reach its last row.
    pub fn finish(mut self) -> (Summary, &'a [u32]) {
        let finished = self.forest.retire(0..0).len();
        (self.forest.summary, prefix(self.forest.list, finished))
    }

    #[inline(never)]
    fn advance(&mut self, row: &[T]) -> &[u32] {
        let Forest { runs, list, above, .. } = &mut self.forest;
        // The two rows' runs take turns in the two halves of `runs`.
        let first = if above.start == 0 { runs.len() / 2 } else { 0 };
        let (mut run, mut run_above) = (first, above.start);
        let (mut run_start, mut touches) = (0, 0);
        let mut start = 0;
        while let (Some(here @ [_, ..]), Some(over)) = (row.get(start..), self.above.get(start..)) {
            let notes = note_columns(here, over);
            let mut changes = 0u64;
            for bytes in notes.as_chunks().0 {
                let bytes = u64::from_le_bytes(*bytes);
                changes = changes >> 8 | u64::from(low_bits(bytes | bytes >> 1)) << 56;
            }
            // Nothing here branches on the picture: an entry is written, then kept or overwritten.
            while changes != 0 {
                let offset = changes.trailing_zeros() as usize;
                changes &= changes - 1;
                let (note, end) = (notes[offset % BLOCK], (start + offset + 1) as u32);
                let (Some(entry), Some(touch)) = (runs.get_mut(run), list.get_mut(touches)) else {
                    break;
                };
                let size = if note & PAINTED != 0 { end - run_start } else { 0 };
                *entry = Run { parent: run as u16, size };
                *touch = (run_above as u32) << 16 | run as u32;
                touches += usize::from(note >= PAINTED | SAME_AS_ABOVE);
                run += usize::from(note & ENDS_RUN);
                run_above += usize::from(note & ENDS_RUN_ABOVE != 0);
                run_start = core::hint::select_unpredictable(note & ENDS_RUN != 0, end, run_start);
            }
            start += BLOCK;
        }
        self.above.iter_mut().zip(row).for_each(|(above, color)| *above = *color);
        self.forest.merge(touches);
        self.forest.retire(first..run)
    }
}

/// Notes on the first [`BLOCK`] columns of what is left of a row and of the row above.
#[inline]
fn note_columns<T: Color>(here: &[T], above: &[T]) -> [u8; BLOCK] {
    let fill = |color: T, over: T| {
        u8::from(color != T::UNPAINTED) * PAINTED | u8::from(color == over) * SAME_AS_ABOVE
    };
    let mut notes = [0; BLOCK];
    let (next, next_above) =
        (here.get(1..).unwrap_or_default(), above.get(1..).unwrap_or_default());
    let pairs = here.iter().zip(next).zip(above.iter().zip(next_above));
    for (note, ((&color, &next), (&over, &next_over))) in notes.iter_mut().zip(pairs) {
        *note = fill(color, over)
            | u8::from(color != next) * ENDS_RUN
            | u8::from(over != next_over) * ENDS_RUN_ABOVE;
    }
    if let (Some(note), Some(&color), Some(&over)) =
        (notes.get_mut(next.len()), here.last(), above.last())
    {
        *note = fill(color, over) | ENDS_RUN | ENDS_RUN_ABOVE;
    }
    notes
}

/// A node of the union-find forest. A root holds its region's size, and every other node 0.
#[derive(Clone, Copy, Debug)]
struct Run {
    parent: u16,
    size: u32,
}

/// The runs of two rows, and what has been learnt from the rows before them.
#[derive(Debug)]
struct Forest<'a> {
    runs: &'a mut [Run],
    /// The pairs of runs that touch, and later the sizes of the finished regions.
    list: &'a mut [u32],
    /// Where the runs of the row above are.
    above: core::ops::Range<usize>,
    summary: Summary,
}

impl Forest<'_> {
    /// Merges the first `touches` pairs of the list.
    fn merge(&mut self, touches: usize) {
        for &mut touch in prefix(self.list, touches) {
            let old = root(self.runs, (touch >> 16) as u16);
            let new = root(self.runs, touch as u16);
            let Some(run) = self.runs.get_mut(usize::from(old)) else { continue };
            let size = core::mem::replace(run, Run { parent: new, size: 0 }).size;
            if let Some(run) = self.runs.get_mut(usize::from(new)) {
                run.size += size;
            }
        }
    }

    /// Lists the regions that end in the row above, and makes the runs in `row` the row above.
    fn retire(&mut self, row: core::ops::Range<usize>) -> &[u32] {
        let retired = self.runs.get(core::mem::replace(&mut self.above, row)).unwrap_or_default();
        let (mut finished, mut largest) = (0, self.summary.largest);
        for run in retired {
            let Some(entry) = self.list.get_mut(finished) else { break };
            *entry = run.size;
            finished += usize::from(run.size != 0);
            largest = largest.max(run.size);
        }
        self.summary = Summary { regions: self.summary.regions + finished as u32, largest };
        split(self.list, finished).0
    }
}

/// The root above a run. Halves the path on the way.
#[inline]
fn root(runs: &mut [Run], mut run: u16) -> u16 {
    let parent = |runs: &[Run], run: u16| runs.get(usize::from(run)).map_or(run, |run| run.parent);
    loop {
        let grandparent = parent(runs, parent(runs, run));
        if parent(runs, grandparent) == grandparent {
            return grandparent;
        }
        if let Some(run) = runs.get_mut(usize::from(run)) {
            run.parent = grandparent;
        }
        run = grandparent;
    }
}
