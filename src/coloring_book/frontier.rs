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
//! A region's [`Tally`] is spread over its ring in shares. A share is kept in the last cell of a
//! run, where the stretch that removes the cell is sure to end. It is then handed on to the run
//! before, so that the last stretch to leave holds the whole.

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

/// Neighbouring cells of one row and one colour, all of which change.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub first: usize,
    pub last: usize,
}

impl Stretch {
    #[inline(always)]
    pub fn cell(column: usize) -> Self {
        Self { first: column, last: column }
    }

    #[inline(always)]
    pub fn len(self) -> u32 {
        (self.last + 1 - self.first) as u32
    }
}

/// What is measured of a region, or a share of that.
pub(super) trait Tally: Copy + Default {
    /// The default, for use in constants. It is all zeros.
    const NOTHING: Self;

    /// Notes that the columns of `stretch` are in the region from `row` down.
    fn enter(&mut self, stretch: Stretch, row: u32);

    /// Notes that the columns of `stretch` are out of the region from `row` down.
    fn leave(&mut self, stretch: Stretch, row: u32);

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
    /// Takes `stretch` out of its ring. If nothing is left, gives the finished region's tally.
    #[inline(always)]
    pub fn remove(&mut self, stretch: Stretch) -> Option<M> {
        let (Stretch { first, last }, row) = (stretch, self.row);
        let gap_before = take(&mut self.node(first)?.gap_before);
        let node = self.node(last)?;
        let (gap_after, mut share) = (take(&mut node.gap_after), take(&mut node.share));
        share.leave(stretch, row);
        if gap_after == -(stretch.len() as Gap) {
            return Some(share);
        }
        self.link(back(first, gap_before), on(last + 1, gap_after), share);
        None
    }

    /// Makes a new region of `stretch`, whose cells are in no ring.
    #[inline(always)]
    pub fn insert(&mut self, stretch: Stretch) -> Option<()> {
        let (gap, mut share) = (-(stretch.len() as Gap), M::NOTHING);
        share.enter(stretch, self.row);
        self.node(stretch.first)?.gap_before = gap;
        let node = self.node(stretch.last)?;
        (node.gap_after, node.share) = (gap, share);
        Some(())
    }

    /// Like [`insert`](Self::insert), but joins the stretch to the cell on its `left`, on its
    /// `right`, or both.
    #[inline(always)]
    pub fn attach(&mut self, stretch: Stretch, left: bool, right: bool) -> Option<()> {
        let (Stretch { first, last }, row) = (stretch, self.row);
        // On a side that joins nothing, the stretch's own gap of 0 is read, and makes its own end
        // the loose one. That spares a branch which no predictor could foresee.
        let gap_before = take(&mut self.node(last + usize::from(right))?.gap_before);
        let node = self.node(first - usize::from(left))?;
        let (gap_after, mut share) = (take(&mut node.gap_after), take(&mut node.share));
        share.enter(stretch, row);
        if gap_before != stretch.len() as Gap {
            return self.link(back(last + 1, gap_before), on(first, gap_after), share);
        }
        // A hole has closed. That leaves no loose ends, so the share goes to the end of this run.
        let run_end = self.nodes.iter_mut().skip(last).find(|node| node.gap_after != 0);
        present(run_end.map(Some))?.share.merge(share);
        Some(())
    }

    /// Makes `before` lead to `after`. It thus ends a run, and can take `share`.
    #[inline(always)]
    fn link(&mut self, before: usize, after: usize, share: M) -> Option<()> {
        let gap = after.wrapping_sub(before).wrapping_sub(1) as Gap;
        self.node(after)?.gap_before = gap;
        let node = self.node(before)?;
        node.gap_after = gap;
        node.share.merge(share);
        Some(())
    }

    #[inline(always)]
    fn node(&mut self, column: usize) -> Option<&mut Node<M>> {
        present(self.nodes.get_mut(column).map(Some))
    }
}

/// The column before a gap that ends just before `column`.
#[inline(always)]
fn back(column: usize, gap: Gap) -> usize {
    column.wrapping_sub(1).wrapping_sub(gap as usize)
}

/// The column after a gap that starts at `column`.
#[inline(always)]
fn on(column: usize, gap: Gap) -> usize {
    column.wrapping_add(gap as usize)
}
