//! The frontier: the latest cell of each column, and the region that it belongs to.
//!
//! The cells of a region are linked, left to right, into a ring. A link holds the *gap* that it
//! skips, so the links inside a run of one colour are 0, and so are those of unpainted cells.
//!
//! ```text
//! column       0  1  2  3  4  5  6
//! colour       7  7  .  5  .  7  7      The 7s are joined somewhere above.
//! gap after    0  3  0 -1  0  0 -7      1 leads to 1 + 1 + 3 = 5, and 6 back to 0.
//! gap before  -7  0  0 -1  0  3  0      The 5 is a ring of its own.
//! ```
//!
//! A *stretch* of neighbouring cells thus enters or leaves a ring by its two ends alone.
//!
//! Regions cannot cross each other, and this is what makes union-find needless. Two cells side by
//! side are in one region only if one follows the other in its ring. If they are in two, then
//! cutting both rings there and splicing them gives one ring that is again in order.
//!
//! A region's [`Tally`] is spread over its ring, and is complete only when the last stretch leaves.
//! Each share is kept where the stretch that takes its cell away is sure to end: in the last cell
//! of a run, or of a block that no stretch crosses.

use core::mem::take;

use crate::proven::present;

/// A distance between columns, which wraps round when it leads to the left.
#[cfg(target_pointer_width = "64")]
type Gap = u32;
#[cfg(not(target_pointer_width = "64"))]
type Gap = u16;

/// The widest frontier in which no gap wraps round to 0.
pub(super) const MOST_COLUMNS: u64 = Gap::MAX as u64 % (1 << 30);

/// Neighbouring cells of one row and one colour.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub first: usize,
    pub last: usize,
}

impl Stretch {
    #[inline(always)]
    pub fn len(self) -> u32 {
        (self.last + 1 - self.first) as u32
    }
}

/// What is measured of a region. Its default is the measure of nothing, and is all zeros.
pub(super) trait Tally: Copy + Default {
    const NOTHING: Self;

    /// Notes that `stretch` is part of the region from `row` down.
    fn enter(&mut self, stretch: Stretch, row: u32);

    /// Notes that `stretch` is no part of the region from `row` down.
    fn leave(&mut self, stretch: Stretch, row: u32);

    fn merge(&mut self, other: Self);
}

/// A column's place in a ring.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Node<M> {
    share: M,
    gap_before: Gap,
    gap_after: Gap,
}

impl<M: Tally> Node<M> {
    pub const UNPAINTED: Self = Self { share: M::NOTHING, gap_before: 0, gap_after: 0 };
}

/// The rings, while `row` replaces the row above it.
pub(super) struct Frontier<'a, M> {
    pub nodes: &'a mut [Node<M>],
    pub row: u32,
}

impl<M: Tally> Frontier<'_, M> {
    /// Takes `stretch` out of its ring. If nothing is left, gives the finished region's tally.
    #[inline(always)]
    pub fn remove(&mut self, stretch: Stretch) -> Option<M> {
        let Stretch { first, last } = stretch;
        let before = self.unlink_before(first, first)?;
        let (after, mut tally) = self.unlink_after(last, last)?;
        tally.leave(stretch, self.row);
        if after == first {
            return Some(tally);
        }
        self.link(before, after, tally);
        None
    }

    /// Paints `stretch`, and joins it to the cell on either side that has its colour.
    /// No stretch ever crosses from the column `block_last` to the next.
    #[inline(always)]
    pub fn add(&mut self, stretch: Stretch, joins: [bool; 2], block_last: usize) -> Option<()> {
        let (Stretch { first, last }, [left, right]) = (stretch, joins);
        // Where it joins nothing, the stretch's own empty link stands in, and closes the ring.
        let (after, mut tally) =
            self.unlink_after(first - usize::from(left), first.wrapping_sub(1))?;
        let before = self.unlink_before(last + usize::from(right), last + 1)?;
        tally.enter(stretch, self.row);
        if before.wrapping_add(1) == first {
            // The two sides were one region already, which has just closed round a hole.
            let mut rest = self.nodes.get_mut(last..=block_last)?.iter_mut();
            let mut holder = rest.next()?;
            while let (0, Some(next)) = (holder.gap_after, rest.next()) {
                holder = next;
            }
            holder.share.merge(tally);
            return Some(());
        }
        self.link(before, after, tally)
    }

    #[inline(always)]
    fn unlink_before(&mut self, column: usize, from: usize) -> Option<usize> {
        let gap = take(&mut self.node(column)?.gap_before);
        Some((from as Gap).wrapping_sub(1).wrapping_sub(gap) as usize)
    }

    #[inline(always)]
    fn unlink_after(&mut self, column: usize, from: usize) -> Option<(usize, M)> {
        let node = self.node(column)?;
        let after = (from as Gap).wrapping_add(1).wrapping_add(take(&mut node.gap_after));
        Some((after as usize, take(&mut node.share)))
    }

    /// Makes `after` follow `before`, which thus ends a run and can hold `share`.
    #[inline(always)]
    fn link(&mut self, before: usize, after: usize, share: M) -> Option<()> {
        let gap = after.wrapping_sub(before + 1) as Gap;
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
