//! A picture in progress, whatever is measured of its regions.

use core::{fmt, mem};

use super::cells::Comparer;
use super::frontier::{Frontier, MOST_COLUMNS, Node, Stretch, Tally};
use super::{Color, Summary, masks, two_tone};
use crate::grid::View;
use crate::proven::{part_mut, present};
use crate::{Error, Position};

/// All that lasts from one row to the next.
#[derive(Clone, Debug)]
pub(super) struct Storage<T, M, const C: usize> {
    progress: Progress,
    nodes: [Node<M>; C],
    above: [T; C],
}

/// How far a picture has come.
#[derive(Clone, Copy, Debug)]
struct Progress {
    /// 0 stands for the capacity, so that a new scratch is all zeros.
    columns: usize,
    rows: u32,
    summary: Summary,
}

impl<T: Color, M: Tally, const C: usize> Storage<T, M, C> {
    pub const fn new() -> Self {
        const { assert!(C >= 1, "make C at least 1") };
        const { assert!(C <= MOST_COLUMNS, "make C under 2^31, or 2^15 on a microcontroller") };
        let summary = Summary { regions: 0, largest: 0 };
        let progress = Progress { columns: 0, rows: 0, summary };
        Self { progress, nodes: [Node::UNPAINTED; C], above: [T::UNPAINTED; C] }
    }

    /// Checks that a picture can be `columns` wide.
    #[inline]
    pub fn check_width(columns: usize) -> Result<(), Error> {
        if (1..=C).contains(&columns) {
            Ok(())
        } else {
            Err(Error::PictureWidth { columns, capacity: C })
        }
    }

    /// Abandons the picture in progress for one that is `columns` wide, which is 1 to `C`.
    #[inline]
    pub fn begin(&mut self, columns: usize) {
        if self.progress.rows > 0 {
            self.sweep().abandon();
        }
        self.progress.columns = columns;
    }

    #[inline]
    pub fn sweep(&mut self) -> Sweep<'_, T, M> {
        let columns = if self.progress.columns == 0 { C } else { self.progress.columns };
        let nodes = part_mut(&mut self.nodes, 0..columns);
        Sweep { progress: &mut self.progress, nodes, above: part_mut(&mut self.above, 0..columns) }
    }
}

/// The columns in use of a [`Storage`], so that all capacities share one copy of the code.
pub(super) struct Sweep<'a, T, M> {
    progress: &'a mut Progress,
    nodes: &'a mut [Node<M>],
    above: &'a mut [T],
}

impl<T: Color, M: Tally> Sweep<'_, T, M> {
    /// A kernel is built without vectors, and no processor has them of three-byte colours.
    const VECTORS: bool = cfg!(any(target_feature = "sse2", target_feature = "neon"))
        && cfg!(target_pointer_width = "64")
        && matches!(size_of::<T>(), 1 | 2 | 4 | 8);

    /// The rows so far.
    #[inline]
    pub fn rows(&self) -> u32 {
        self.progress.rows
    }

    /// The regions finished so far, which the caller counts.
    #[inline]
    pub fn summary(&mut self) -> &mut Summary {
        &mut self.progress.summary
    }

    /// Checks that `row` can come next.
    #[inline]
    pub fn check(&self, row: &[T]) -> Result<(), Error> {
        let (index, length, expected) = (self.progress.rows, row.len(), self.above.len());
        if length != expected {
            Err(Error::RowLength { row: index, length, expected })
        } else if (index + 1) * length as u32 > i32::MAX as u32 {
            Err(Error::TooManyCells { row: index })
        } else {
            Ok(())
        }
    }

    /// Takes the rows at the top of a new `picture` that are quicker for having one colour, and gives
    /// their number. Calls `finished` with the tally, the last cell and the colour of each region
    /// that ends in them.
    #[inline(always)]
    pub fn head_start(
        &mut self,
        picture: View<'_, T>,
        finished: impl FnMut(M, Position, T),
    ) -> usize {
        if !(Self::VECTORS && two_tone::COLUMNS.contains(&picture.columns)) {
            return 0;
        }
        // Should the callback panic, this tells the next picture that there is one to abandon.
        self.progress.rows = 1;
        let taken = present(two_tone::advance(self.nodes, self.above, picture, finished));
        self.progress.rows = taken as u32;
        // If all rows or none were taken, there is no such row, and `above` stays unpainted.
        let latest = picture.row(taken.wrapping_sub(1));
        self.above.iter_mut().zip(latest).for_each(|(old, new)| *old = *new);
        taken
    }

    /// Takes the next rows, which are as wide as the picture. Calls `finished` with the tally, the
    /// last column and the colour of each region that ends just above one of them.
    #[inline(always)]
    pub fn advance<'r>(
        &mut self,
        rows: impl Iterator<Item = &'r [T]>,
        mut finished: impl FnMut(M, usize, T),
    ) where
        T: 'r,
    {
        let count = &mut self.progress.rows;
        let rows = rows.map(|row| (mem::replace(count, *count + 1), row));
        if Self::VECTORS && self.above.len() > masks::NARROW {
            for (number, row) in rows {
                let frontier = Frontier { nodes: self.nodes, row: number };
                present(masks::advance(frontier, self.above, row, &mut finished));
            }
        } else {
            let mut comparer = Comparer::new(self.nodes, self.above, finished);
            for (number, row) in rows {
                present(comparer.advance(number, row));
            }
        }
    }

    /// Does what an unpainted row would, and so leaves every column as a new scratch has it.
    #[inline(always)]
    pub fn drain(&mut self, mut finished: impl FnMut(M, usize, T)) {
        let mut frontier = Frontier { nodes: self.nodes, row: self.progress.rows };
        for (column, color) in self.above.iter_mut().enumerate() {
            if *color != T::UNPAINTED {
                let color = mem::replace(color, T::UNPAINTED);
                if let Some(tally) = frontier.splice(Stretch::leaving(column, column)) {
                    finished(tally, column, color);
                }
            }
        }
    }

    /// Gives the summary of a picture that has ended, and begins the next.
    #[inline]
    pub fn take_summary(&mut self) -> Summary {
        self.progress.rows = 0;
        mem::take(&mut self.progress.summary)
    }

    #[inline(never)]
    fn abandon(&mut self) {
        for (node, color) in self.nodes.iter_mut().zip(&mut *self.above) {
            // The test keeps the loop from becoming a call to `memset`. A head start that was
            // broken off has left `above` behind the nodes.
            if Self::VECTORS || *color != T::UNPAINTED {
                (*node, *color) = (Node::UNPAINTED, T::UNPAINTED);
            }
        }
        self.take_summary();
    }
}

impl<T, M> Sweep<'_, T, M> {
    /// Shows the progress alone, since the columns would drown it.
    pub fn debug(&self, name: &str, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Progress { rows, summary, .. } = &*self.progress;
        f.debug_struct(name).field("rows", rows).field("summary", summary).finish_non_exhaustive()
    }
}
