//! The frontier: the latest cell of each column, and the region that it belongs to.
//!
//! The cells of a region are linked, left to right, into a ring. A link holds the *gap* that it
//! skips, so the links inside a run of one colour are 0. So are those of unpainted cells.
//!
//! ```text
//! column       0  1  2  3  4  5  6
//! colour       7  7  .  5  .  7  7      The 7s are joined somewhere above.
//! gap after    0  3  0 -1  0  0 -7      1 leads to 1 + 1 + 3 = 5, and 6 leads back to 0.
//! gap before  -7  0  0 -1  0  3  0      The 5 is a ring of its own.
//! ```
//!
//! A [`Stretch`] of any length thus enters or leaves a ring by its two ends alone.
//!
//! Regions cannot cross each other, which makes union-find needless. If the cells on the two sides
//! of a new stretch are in one region, the left one leads straight to the right one, and the stretch
//! closes a hole. If they are in two, then cutting both rings there and splicing them gives one ring
//! that is again in order:
//!
//! ```text
//! a . b . . c . d      Two rings, a → b → a and c → d → c. The stretch xx cuts the link after b
//! a . b x x c . d      and the one before c. Their loose ends, d and a, are linked instead.
//! ```
//!
//! A stretch that leaves is the same operation: it cuts the link to its first cell and the one from
//! its last, and links the loose ends. If the two links were one, the region is finished.
//!
//! A region's [`Tally`] is spread over its ring in shares. A share is kept in a cell where the
//! stretch that removes it is sure to end: the last of a run, or of a block of masks. It is then
//! handed on to the run before, so that the last stretch to leave holds the whole.

use core::mem::take;

use crate::proven::present;

/// The columns that a link skips. It is negative if the link leads back to the left. A
/// microcontroller has more use for the RAM than for a wider picture.
#[cfg(all(target_os = "none", not(target_pointer_width = "64")))]
type Gap = i16;
#[cfg(not(all(target_os = "none", not(target_pointer_width = "64"))))]
type Gap = i32;

/// The most columns whose gaps fit.
pub(super) const MOST_COLUMNS: usize = Gap::MAX as usize;

/// Neighbouring cells of one row and one colour, all of which leave a region, or enter one.
///
/// It is given by its two sides, each numbered as the column on its right. They are taken the way
/// that the region's outline goes: rightwards under cells that leave, and leftwards over those that
/// enter. Both then come to the same steps.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub from: usize,
    pub to: usize,
    /// The cell after `from` and the cell before `to`, whose links across those sides are cut. If
    /// one is not to be joined, the stretch's own cell on that side stands in. Its gap of 0 makes
    /// the stretch's end the loose one, which spares a branch that no predictor could foresee.
    pub cuts: [usize; 2],
    pub leaves: bool,
}

impl Stretch {
    #[inline(always)]
    pub fn leaving(first: usize, last: usize) -> Self {
        Self { from: first, to: last + 1, cuts: [first, last], leaves: true }
    }

    /// One that joins the cell on its `left`, on its `right`, both or neither.
    #[inline(always)]
    pub fn entering(first: usize, last: usize, left: bool, right: bool) -> Self {
        Self {
            from: last + 1,
            to: first,
            cuts: [last + usize::from(right), first - usize::from(left)],
            leaves: false,
        }
    }

    /// The number of its cells, negated if they enter.
    #[inline(always)]
    pub fn span(self) -> isize {
        self.to.wrapping_sub(self.from) as isize
    }
}

/// What is measured of a region, or a share of that.
pub(super) trait Tally: Copy + Default {
    /// The default, for use in constants. It is all zeros.
    const NOTHING: Self;

    /// Notes that the columns of `stretch` are out of the region from `row` down, or in it.
    fn note(&mut self, stretch: Stretch, row: u32);

    fn merge(&mut self, other: Self);
}

/// A column's place in its ring.
#[derive(Clone, Copy, Debug)]
pub(super) struct Node<M> {
    share: M,
    gap_before: Gap,
    gap_after: Gap,
}

impl<M: Tally> Node<M> {
    pub const UNPAINTED: Self = Self { share: M::NOTHING, gap_before: 0, gap_after: 0 };
}

/// The rings, while the row numbered `row` replaces the one above it.
///
/// Every column that a link leads to exists. The methods give an `Option` so that they can say `?`
/// where indexing would keep a path to a panic.
pub(super) struct Frontier<'a, M> {
    pub nodes: &'a mut [Node<M>],
    pub row: u32,
}

impl<M: Tally> Frontier<'_, M> {
    /// Takes `stretch` out of its ring, or puts it into one. If that leaves no loose ends, this
    /// gives the share that they would have taken. It is a finished region's whole tally, or else
    /// a hole has closed, and the caller must [`give`](Self::give) it back.
    #[inline(always)]
    pub fn splice(&mut self, stretch: Stretch) -> Option<M> {
        let (Stretch { from, to, cuts, .. }, row) = (stretch, self.row);
        let gap_before = take(&mut self.node(cuts[0])?.gap_before);
        let node = self.node(cuts[1])?;
        let mut share = take(&mut node.share);
        share.note(stretch, row);
        if gap_before as isize == -stretch.span() {
            node.gap_after = 0;
            return Some(share);
        }
        let after = to.wrapping_add(take(&mut node.gap_after) as usize);
        let before = from.wrapping_sub(1).wrapping_sub(gap_before as usize);
        let gap = after.wrapping_sub(before).wrapping_sub(1) as Gap;
        self.node(after)?.gap_before = gap;
        let node = self.node(before)?;
        node.gap_after = gap;
        node.share.merge(share);
        None
    }

    /// Makes a new region of the cells `first` to `last`, which is quicker than to splice them.
    #[inline(always)]
    pub fn insert(&mut self, first: usize, last: usize) -> Option<()> {
        let (stretch, mut share) = (Stretch::entering(first, last, false, false), M::NOTHING);
        share.note(stretch, self.row);
        self.node(first)?.gap_before = stretch.span() as Gap;
        let node = self.node(last)?;
        (node.gap_after, node.share) = (stretch.span() as Gap, share);
        Some(())
    }

    /// Adds `share` to the one in `column`, which ends a run or a block.
    #[inline(always)]
    pub fn give(&mut self, column: usize, share: M) -> Option<()> {
        self.node(column).map(|node| node.share.merge(share))
    }

    /// Looks for the end of the run that `column` is in.
    #[inline(always)]
    pub fn run_end(&self, column: usize) -> Option<usize> {
        let rest = self.nodes.get(column..)?.iter().position(|node| node.gap_after != 0);
        Some(column + present(rest.map(Some))?)
    }

    #[inline(always)]
    fn node(&mut self, column: usize) -> Option<&mut Node<M>> {
        present(self.nodes.get_mut(column).map(Some))
    }
}
