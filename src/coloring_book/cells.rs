//! Finds what a row changes by comparing cells, which is the quickest way without vector
//! instructions.

use core::cell::Cell;

use super::Color;
use super::frontier::{Frontier, Node, Stretch, Tally};

/// Repeats `$body` for each `$index`, since a build for size unrolls no loop by itself.
macro_rules! unrolled {
    (for $index:ident in [$($value:literal),*] $body:block) => {$({
        let $index: usize = $value;
        $body
    })*};
}

/// Whether one instruction loads four bytes from any address. A Cortex-M3 and later can, and is
/// told from a Cortex-M0 by its atomics.
const LOADS_UNALIGNED: bool = cfg!(any(
    all(target_arch = "arm", target_has_atomic = "32"),
    target_arch = "x86",
    target_pointer_width = "64"
));

/// The cells that are compared between two tests of the loop.
const CHUNK: usize = 32;

/// All that a change needs, behind one pointer, which leaves the registers to the comparing loop.
pub(super) struct Comparer<'a, T, M, F> {
    frontier: Frontier<'a, M>,
    /// A stretch is brought up to date at its first cell, while the loop still holds the others.
    above: &'a [Cell<T>],
    row: &'a [T],
    finished: F,
}

impl<'a, T: Color, M: Tally, F: FnMut(M, usize, T)> Comparer<'a, T, M, F> {
    #[inline(always)]
    pub fn new(nodes: &'a mut [Node<M>], above: &'a mut [T], finished: F) -> Self {
        let frontier = Frontier { nodes, row: 0 };
        Self { frontier, above: Cell::from_mut(above).as_slice_of_cells(), row: &[], finished }
    }

    /// Replaces the row above with `row`, which is as long.
    #[inline(always)]
    pub fn advance(&mut self, number: u32, row: &'a [T]) -> Option<()> {
        let above = self.above.get(..row.len())?;
        (self.frontier.row, self.row) = (number, row);
        let mut start = 0;
        for (old, new) in above.as_chunks::<CHUNK>().0.iter().zip(row.as_chunks::<CHUNK>().0) {
            unrolled!(for index in [0, 1, 2, 3, 4, 5, 6, 7] {
                let (old, new) = (old.as_chunks().0.get(index)?, new.as_chunks().0.get(index)?);
                self.visit_four(start + 4 * index, old, new);
            });
            start += CHUNK;
        }
        for column in start..row.len() {
            self.visit(column, &above[column], row[column]);
        }
        Some(())
    }

    /// A cell that has not changed costs two loads, a comparison and a branch. So do four bytes,
    /// where they can be loaded as one word.
    #[inline(always)]
    fn visit_four(&mut self, start: usize, old: &[Cell<T>; 4], new: &[T; 4]) {
        let is_word = LOADS_UNALIGNED && size_of::<T>() == 1;
        if is_word && [old[0].get(), old[1].get(), old[2].get(), old[3].get()] == *new {
            return;
        }
        unrolled!(for index in [0, 1, 2, 3] {
            self.visit(start + index, &old[index], new[index]);
        });
    }

    #[inline(always)]
    fn visit(&mut self, column: usize, above: &Cell<T>, new: T) {
        if above.get() != new {
            self.change(column, above.replace(new), new);
        }
    }

    /// Applies the stretch that begins at `column`. Most have one cell, so those get code of their
    /// own, in functions small enough for the eight registers of a Cortex-M0.
    #[inline(never)]
    fn change(&mut self, column: usize, old: T, new: T) {
        match self.above_if(column + 1, new).map(Cell::get) {
            Some(next) if next == old => self.change_several(column, old, new),
            Some(next) if next == new => self.change_joining_right(column, old, new),
            _ => _ = self.replace(column, column, old, new, false),
        }
    }

    #[inline(never)]
    fn change_joining_right(&mut self, column: usize, old: T, new: T) {
        self.replace(column, column, old, new, true);
    }

    #[inline(never)]
    fn change_several(&mut self, first: usize, old: T, new: T) {
        let mut last = first;
        let right = loop {
            match self.above_if(last + 1, new) {
                Some(next) if next.get() == old => next.set(new),
                next => break next.is_some_and(|next| next.get() == new),
            }
            last += 1;
        };
        self.replace(first, last, old, new, right);
    }

    /// The cell above `column`, if the row has `color` there.
    #[inline(always)]
    fn above_if(&self, column: usize, color: T) -> Option<&'a Cell<T>> {
        if *self.row.get(column)? == color { self.above.get(column) } else { None }
    }

    /// `right` tells that the next cell has the colour `new` in both rows. If it has in the new row
    /// alone, it will join this stretch when its own turn comes.
    #[inline(always)]
    fn replace(&mut self, first: usize, last: usize, old: T, new: T, right: bool) -> Option<()> {
        if old != T::UNPAINTED
            && let Some(tally) = self.frontier.splice(Stretch::leaving(first, last))
        {
            (self.finished)(tally, last, old);
        }
        if new != T::UNPAINTED {
            let left = self.row.get(first.wrapping_sub(1)) == Some(&new);
            if !left && !right {
                self.frontier.insert(first, last);
            } else if let Some(hole) =
                self.frontier.splice(Stretch::entering(first, last, left, right))
            {
                self.frontier.give(self.frontier.run_end(last)?, hole);
            }
        }
        Some(())
    }
}
