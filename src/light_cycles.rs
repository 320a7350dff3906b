//! Measures the loops that light makes in a grid of mirrors whose edges wrap round
//! (Programmers 86052, 빛의 경로 사이클).
//!
//! ```text
//!  ↓↑ ↓↑ ↓↑ ↓↑      Two lanes, one each way, cross every side of a cell. The grid is swept in
//! ⇄ S  L  R  S      reading order, remembering only the paths that cross the border of the swept
//! ⇄ L  S ⇄↓↑ ↓↑     part: for each loose end, its other end and a length. A straight cell extends
//!  ↓↑ ↓↑            four paths. A turning cell extends two, begins one and joins two; when those
//!                   two are the same path, a cycle has closed.
//! ```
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
//! # Limits
//! Up to 16,383 columns, and fewer than 2³⁰ cells.
//!
//! # Errors
//! None.
//!
//! # Time
//! O(cells), in one pass.
//!
//! # Memory
//! 36 bytes a column, whatever the number of rows.

use crate::Grid;
use crate::grid::{View, prefix};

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

/// Working memory for grids up to `C` columns wide. More than 16,383 do not build:
///
/// ```compile_fail,E0080
/// snailgrid::light_cycles::Scratch::<16_384>::new();
/// ```
#[derive(Clone, Debug)]
pub struct Scratch<const C: usize> {
    ends: [[End; 4]; C],
    border: [Lanes; C],
}

impl<const C: usize> Scratch<C> {
    /// All zero bytes.
    pub const fn new() -> Self {
        const { assert!(C >= 1 && C <= 16_383, "make C a number from 1 to 16,383") };
        Self { ends: [[End::UNUSED; 4]; C], border: [Lanes { head: 0, tail: 0 }; C] }
    }
}

impl<const C: usize> Default for Scratch<C> {
    fn default() -> Self {
        Self::new()
    }
}

/// Calls `on_cycle` with the length of each cycle, in the order in which they close. The judge
/// wants them sorted.
pub fn solve<'a, const R: usize, const C: usize>(
    grid: impl Into<Grid<'a, Mirror, R, C>>,
    scratch: &mut Scratch<C>,
    mut on_cycle: impl FnMut(u32),
) {
    const { assert!((R as u64) * (C as u64) < 1 << 30, "use a grid of fewer than 2^30 cells") };
    sweep(&grid.into().view(), scratch.ends.as_flattened_mut(), &mut scratch.border, &mut on_cycle);
}

/// The number of a loose end.
type EndId = u16;

/// A loose end of a path. The path's length is the sum of its two ends' shares.
#[derive(Clone, Copy, Debug)]
struct End {
    other: EndId,
    share: u32,
}

impl End {
    const UNUSED: Self = Self { other: 0, share: 0 };
}

/// The two ends on one side of a cell: where light leaves the swept part, and where it enters.
#[derive(Clone, Copy, Debug)]
struct Lanes {
    head: EndId,
    tail: EndId,
}

impl Lanes {
    fn numbered(pair: usize) -> Self {
        Self { head: 2 * pair as EndId, tail: 2 * pair as EndId + 1 }
    }
}

struct Paths<'a> {
    /// Four ends a column: two on the top edge and two on the border.
    ends: &'a mut [End],
    /// The next four numbers: two on the left edge and two on the border.
    extra: [End; 4],
    on_cycle: &'a mut dyn FnMut(u32),
}

impl Paths<'_> {
    #[inline]
    fn end(&mut self, id: EndId) -> &mut End {
        let id = usize::from(id);
        self.ends.get_mut(id).unwrap_or(&mut self.extra[id % 4])
    }

    #[inline]
    fn begin(&mut self, head: EndId, tail: EndId, length: u32) {
        *self.end(head) = End { other: tail, share: length };
        *self.end(tail) = End { other: head, share: 0 };
    }

    /// Leads the light from `head` into `tail`, which frees both numbers.
    #[inline]
    fn join(&mut self, head: EndId, tail: EndId) {
        let (before, after) = (*self.end(head), *self.end(tail));
        let length = before.share + after.share;
        if before.other == tail {
            (self.on_cycle)(length);
        } else {
            self.end(after.other).other = before.other;
            let start = self.end(before.other);
            *start = End { other: after.other, share: start.share + length };
        }
    }

    /// Cuts the two lanes that wrap round an edge, leaving ends on the edge and on the border.
    fn cut(&mut self, edge: Lanes, border: Lanes) {
        self.begin(border.head, edge.tail, 0);
        self.begin(edge.head, border.tail, 0);
    }

    /// Undoes a cut, once the border has reached the opposite edge.
    fn mend(&mut self, edge: Lanes, border: Lanes) {
        self.join(border.head, edge.tail);
        self.join(edge.head, border.tail);
    }

    /// Moves the border past a cell, from its top and left sides to its bottom and right.
    #[inline]
    fn cross(&mut self, mirror: Mirror, top: Lanes, left: Lanes) -> (Lanes, Lanes) {
        for id in [top.head, top.tail, left.head, left.tail] {
            self.end(id).share += 1;
        }
        if mirror == Mirror::Straight {
            return (top, left);
        }
        // Two of the cell's four passages link top with left, and bottom with right. The other
        // two take an end round the corner, which swaps the sides.
        let (head, tail) =
            if mirror == Mirror::Left { (left.head, top.tail) } else { (top.head, left.tail) };
        self.end(head).share -= 1;
        self.join(head, tail);
        self.begin(head, tail, 1);
        (left, top)
    }
}

#[inline(never)]
fn sweep(
    grid: &View<'_, Mirror>,
    ends: &mut [End],
    border: &mut [Lanes],
    on_cycle: &mut dyn FnMut(u32),
) {
    let columns = grid.columns;
    let border = prefix(border, columns);
    let mut paths =
        Paths { ends: prefix(ends, 4 * columns + 4), extra: [End::UNUSED; 4], on_cycle };
    for (column, lanes) in border.iter_mut().enumerate() {
        *lanes = Lanes::numbered(columns + column);
        paths.cut(Lanes::numbered(column), *lanes);
    }
    let (left_edge, mut side) = (Lanes::numbered(2 * columns), Lanes::numbered(2 * columns + 1));
    for row in grid.each_row() {
        paths.cut(left_edge, side);
        for (&mirror, lanes) in row.iter().zip(&mut *border) {
            (*lanes, side) = paths.cross(mirror, *lanes, side);
        }
        paths.mend(left_edge, side);
    }
    for (column, lanes) in border.iter().enumerate() {
        paths.mend(Lanes::numbered(column), *lanes);
    }
}
