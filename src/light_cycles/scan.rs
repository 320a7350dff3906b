//! Moves the border across a grid, a row at a time.

use core::fmt;
use core::hint::select_unpredictable;
use core::mem::{swap, take};

use super::paths::{Lanes, OnCycle, Paths, Slot};
use super::{CELL_LIMIT, Mirror};
use crate::grid::View;
use crate::{Error, proven};

/// What lasts from row to row, apart from the tables that grow with the columns.
#[derive(Clone, Debug)]
pub(super) struct Progress {
    /// The scratch's capacity less the grid's width, so that all zeros is a grid of full width.
    unused_columns: usize,
    rows: u32,
    /// The ends on the left of the next row's first cell.
    left: Lanes,
    last_slots: [Slot; 2],
}

impl Progress {
    pub const NEW: Self =
        Self { unused_columns: 0, rows: 0, left: Lanes::UNUSED, last_slots: [Slot::UNUSED; 2] };

    #[inline]
    pub fn restart(&mut self, unused_columns: usize) {
        (self.unused_columns, self.rows) = (unused_columns, 0);
    }
}

/// A grid that is arriving a row at a time.
///
/// This is only a handle. The grid's state is in the [`Scratch`](super::Scratch), which can sit in
/// a static, and whose `resume` gives a new handle whenever a row has come.
///
/// ```
/// use snailgrid::light_cycles::Mirror::Right;
/// use snailgrid::light_cycles::Scratch;
///
/// let (mut scratch, mut lengths) = (Scratch::<500>::new(), Vec::new());
/// scratch.scan(1)?;
/// scratch.resume().push_row(&[Right], |length| lengths.push(length))?;
/// scratch.resume().push_row(&[Right], |length| lengths.push(length))?;
/// assert_eq!(lengths, [4]); // The other cycle wraps round the bottom edge.
/// scratch.resume().finish(|length| lengths.push(length));
/// assert_eq!(lengths, [4, 4]);
/// # Ok::<(), snailgrid::Error>(())
/// ```
//
// The ends on an edge have depth 0 and keep their numbers: those above column `c` are numbered `c`,
// and those on the left edge `columns`. The border's ends trade numbers as they move.
pub struct Scan<'a> {
    slots: &'a mut [Slot],
    /// The ends below each column's last swept cell.
    border: &'a mut [Lanes],
    progress: &'a mut Progress,
}

// By hand, since the tables would drown the state.
impl fmt::Debug for Scan<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scan")
            .field("rows", &self.progress.rows)
            .field("columns", &self.border.len())
            .finish_non_exhaustive()
    }
}

impl<'a> Scan<'a> {
    #[inline]
    pub(super) fn new(
        slots: &'a mut [Slot],
        border: &'a mut [Lanes],
        progress: &'a mut Progress,
    ) -> Self {
        let border = proven::part_mut(border, 0..border.len() - progress.unused_columns);
        Self { slots, border, progress }
    }

    /// Takes the next row, and calls `on_cycle` with the length of each cycle that it closes.
    ///
    /// # Errors
    /// [`Error::RowLength`] and [`Error::TooManyMirrors`]. The row is then left out.
    pub fn push_row(&mut self, row: &[Mirror], mut on_cycle: impl FnMut(u32)) -> Result<(), Error> {
        let (index, length, expected) = (self.progress.rows, row.len(), self.border.len());
        if length != expected {
            return Err(Error::RowLength { row: index, length, expected });
        }
        if (index + 1) * length as u32 >= CELL_LIMIT {
            return Err(Error::TooManyMirrors { row: index });
        }
        self.cross_rows([row].into_iter(), &mut on_cycle);
        Ok(())
    }

    /// Ends the grid, and calls `on_cycle` with the length of each cycle that wraps round its top
    /// and bottom edges. A grid without rows has none. The scratch is left at the beginning of
    /// another grid of the same width.
    pub fn finish(mut self, mut on_cycle: impl FnMut(u32)) {
        self.mend_top_edge(&mut on_cycle);
    }

    #[inline(never)]
    pub(super) fn cross_grid(&mut self, grid: &View<'_, Mirror>, on_cycle: OnCycle<'_>) {
        self.cross_rows(grid.each_row(), on_cycle);
        self.mend_top_edge(on_cycle);
    }

    #[inline]
    fn cross_rows<'r>(&mut self, rows: impl Iterator<Item = &'r [Mirror]>, on_cycle: OnCycle<'_>) {
        if self.progress.rows == 0 {
            self.cut_edges();
        }
        let Progress { rows: swept, left: next_left, last_slots, .. } = self.progress;
        let mut paths = Paths { slots: self.slots, last_slots };
        let (edge, mut left) = (Lanes::numbered(self.border.len()), *next_left);
        for row in rows {
            let mut depth = *swept;
            for (&mirror, top) in row.iter().zip(&mut *self.border) {
                if mirror != Mirror::Straight {
                    let turns_left = mirror == Mirror::Left;
                    let head = select_unpredictable(turns_left, left.head, top.head);
                    let tail = select_unpredictable(turns_left, top.tail, left.tail);
                    // The joined ends lie at `depth`, with a length of 1 between them. The new path
                    // has a length of 1 and its ends lie at `depth + 1`, so its offset is `-joint`.
                    let joint = 2 * depth + 1;
                    paths.splice(head, tail, joint, joint.wrapping_neg(), on_cycle);
                    // The new path has the joined ends' numbers, so all four move as pairs: the
                    // left's to the bottom, and the top's to the right, the next cell's left.
                    swap(top, &mut left);
                }
                depth += 1;
            }
            *swept += 1;
            paths.mend(edge, left, depth, *swept, on_cycle);
        }
        *next_left = left;
    }

    /// Cuts the lanes above each column, and those on the left of the first row.
    #[inline(never)]
    fn cut_edges(&mut self) {
        let Progress { left, last_slots, .. } = self.progress;
        let (mut paths, columns) = (Paths { slots: self.slots, last_slots }, self.border.len());
        for (column, top) in self.border.iter_mut().enumerate() {
            *top = Lanes::numbered(columns + 1 + column);
            paths.cut(Lanes::numbered(column), *top, column as u32);
        }
        *left = Lanes::numbered(2 * columns + 1);
        paths.cut(Lanes::numbered(columns), *left, 0);
    }

    #[inline(never)]
    fn mend_top_edge(&mut self, on_cycle: OnCycle<'_>) {
        let rows = take(&mut self.progress.rows);
        if rows == 0 {
            return;
        }
        let mut paths = Paths { slots: self.slots, last_slots: &mut self.progress.last_slots };
        for (column, &bottom) in self.border.iter().enumerate() {
            paths.mend(Lanes::numbered(column), bottom, rows + column as u32, 0, on_cycle);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::{Mirror, Scratch};
    use crate::Error;

    /// Straight rows leave the columns' paths alone, so counting them stands in for feeding them.
    #[test]
    fn the_tallest_grid_is_measured_and_a_taller_one_refused() {
        const ROWS: u32 = (1 << 29) - 1;
        let (mut scratch, row) = (Scratch::<2>::new(), [Mirror::Straight; 2]);
        scratch.resume().push_row(&row, drop).unwrap();
        scratch.progress.rows = ROWS - 1;
        let mut scan = scratch.resume();
        scan.push_row(&row, drop).unwrap();
        assert_eq!(scan.push_row(&row, drop), Err(Error::TooManyMirrors { row: ROWS }));
        let mut lengths = arrayvec::ArrayVec::<u32, 4>::new();
        scan.finish(|length| lengths.push(length));
        assert_eq!(*lengths, [ROWS; 4]);
    }
}
