//! The runs of two rows, joined into regions by union-find.

use core::cell::Cell;
use core::hint::select_unpredictable;
use core::mem;

use super::Color;
use crate::bits::lowest;

/// A node of the forest: the size of its region if it is a root, or else `!parent`.
pub(super) type Run = i32;

pub(super) struct Forest<'a> {
    /// Each painted run at its last column, and 0 elsewhere.
    pub runs: &'a [Cell<Run>],
    /// Where the new row and the one above it start in `runs`. Each has half.
    pub here: usize,
    pub above: usize,
}

impl Forest<'_> {
    /// Makes a root of each run that `ends` in a block of the new row, except that `heirs` join the
    /// run above at once. Gives a mask that tells, of the other runs' columns, which are painted.
    #[inline]
    pub fn add_runs<T: Color>(
        &self,
        start: usize,
        colors: &[T],
        mut ends: u64,
        heirs: u64,
    ) -> Option<u64> {
        let block = |row: usize| self.runs.get(row + start..)?.get(..colors.len());
        let (above, here) = (block(self.above)?, block(self.here)?);
        let (mut painted, mut before, mut passed) = (0, -1, 0);
        while ends != 0 {
            let (end, up_to_end) = (lowest(ends), ends ^ (ends - 1));
            let length = end as Run - mem::replace(&mut before, end as Run);
            let run = here.get(end)?;
            if heirs >> end & 1 == 1 {
                run.set(self.inherit(above.get(end)?, self.here + start + end, length)?);
            } else {
                let keep = select_unpredictable(*colors.get(end)? == T::UNPAINTED, 0, u64::MAX);
                run.set(length & keep as Run);
                painted |= (up_to_end ^ mem::replace(&mut passed, up_to_end)) & keep;
            }
            ends &= ends - 1;
        }
        Some(painted)
    }

    /// Adds `length` to the region of the run `above`, and gives the node for the new run `heir`.
    #[inline]
    fn inherit(&self, above: &Cell<Run>, heir: usize, length: Run) -> Option<Run> {
        let (mut root, mut size) = (above, above.get());
        if size == 0 {
            return Some(0);
        }
        if size < 0 {
            // Each run on the way is pointed at its grandparent.
            let link = loop {
                let (child, link) = (root, size);
                root = self.runs.get(!link as usize)?;
                size = root.get();
                if size >= 0 {
                    break link;
                }
                child.set(size);
            };
            // An heir touches nothing else, so it need not be a root if the new row has one.
            if (!link as usize).wrapping_sub(self.here) < self.runs.len() / 2 {
                root.set(size + length);
                return Some(link);
            }
        }
        root.set(!(heir as Run));
        Some(size + length)
    }

    /// Merges the region of `run` into the root `newest`, and points every run on the way at it.
    #[inline]
    pub fn merge(&self, mut run: usize, newest: usize) -> Option<()> {
        loop {
            let node = self.runs.get(run)?.replace(!(newest as Run));
            run = !node as usize;
            if node >= 0 {
                self.runs.get(newest)?.update(|size| size + node);
                return Some(());
            } else if run == newest {
                return Some(());
            }
        }
    }
}
