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
    /// Makes a root of each run that `ends` in the block at column `start`, except that `heirs` join
    /// the run above at once. Gives a mask that tells, of the other runs' columns, which are painted.
    #[inline]
    pub fn add_runs<T: Color>(&self, start: usize, colors: &[T], ends: u64, mut heirs: u64) -> u64 {
        let here = self.block(self.here + start, colors.len());
        let (mut others, mut painted) = (ends ^ heirs, 0);
        // The last column dealt with, and the columns up to the last run that was no heir.
        let (mut before, mut passed) = (-1, 0);
        loop {
            let (end, up_to_end) = (lowest(others), others ^ others.wrapping_sub(1));
            if heirs & up_to_end != 0 {
                before = self.add_heirs(start, colors.len(), heirs & up_to_end, before);
                heirs &= !up_to_end;
            }
            // When no other run is left, `end` lies past the block.
            let (Some(run), Some(&color)) = (here.get(end), colors.get(end)) else {
                return painted;
            };
            let keep = select_unpredictable(color == T::UNPAINTED, 0, u64::MAX);
            run.set((end as Run - before) & keep as Run);
            painted |= (up_to_end ^ passed) & keep;
            (before, passed, others) = (end as Run, up_to_end, others & (others - 1));
        }
    }

    /// Adds neighbouring heirs, the first of which starts after `before`. Gives the last one's end.
    #[inline(never)]
    fn add_heirs(&self, start: usize, columns: usize, mut ends: u64, mut before: Run) -> Run {
        let (above, here) = (self.above + start, self.here + start);
        let (runs_above, runs) = (self.block(above, columns), self.block(here, columns));
        while ends != 0 {
            let end = lowest(ends);
            let (Some(run_above), Some(run)) = (runs_above.get(end), runs.get(end)) else { break };
            let length = end as Run - mem::replace(&mut before, end as Run);
            let Some(node) = self.inherit(run_above, here + end, length) else { break };
            run.set(node);
            ends &= ends - 1;
        }
        before
    }

    /// Adds `length` to the region of the run `above`, and gives the node for the new run `heir`.
    #[inline]
    fn inherit(&self, above: &Cell<Run>, heir: usize, length: Run) -> Option<Run> {
        let take_over = |root: &Cell<Run>| Some(root.replace(!(heir as Run)) + length);
        let mut link = match above.get() {
            1.. => return take_over(above),
            0 => return Some(0),
            link => link,
        };
        let mut root = self.runs.get(!link as usize)?;
        while root.get() < 0 {
            let child = root;
            link = child.get();
            root = self.runs.get(!link as usize)?;
            // Each run on the way is pointed at its grandparent.
            if root.get() < 0 {
                child.set(root.get());
            }
        }
        // An heir touches nothing else, so it need not be a root if the new row has one.
        if self.is_new(!link as usize) {
            root.update(|size| size + length);
            return Some(link);
        }
        take_over(root)
    }

    #[inline]
    fn is_new(&self, run: usize) -> bool {
        run.wrapping_sub(self.here) < self.runs.len() / 2
    }

    #[inline]
    fn block(&self, start: usize, columns: usize) -> &[Cell<Run>] {
        self.runs.get(start..).and_then(|runs| runs.get(..columns)).unwrap_or_default()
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
