//! Takes a whole picture for as long as it shows one colour, as a thresholded one does to its end.
//!
//! A block of a photograph has a stretch or two, or none, and no predictor knows which. So most of
//! the time of [`masks`] goes in missed branches. Here many rows go through three loops in turn,
//! each of which lists the next one's work without a branch. With one colour a block needs one
//! mask, and a stretch needs no word on its neighbours, which is what makes the lists pay.
//!
//! ```text
//! rows --> blocks that changed --> masks of their stretches --> rings
//! ```

use core::hint::{black_box, select_unpredictable};
use core::mem::{replace, swap};
use core::ops::RangeInclusive;

use super::Color;
use super::frontier::{Frontier, Node, Stretch, Tally};
use super::masks::{self, WIDE};
use crate::Position;
use crate::grid::View;
use crate::proven::{below, present};

/// The most blocks in a batch, and the most rows.
const BATCH: usize = 64;

/// The widths that are served. A batch is of whole rows, and its blocks are those of [`masks`].
pub(super) const COLUMNS: RangeInclusive<usize> = WIDE + 1..=WIDE * BATCH;

/// A block that differs from the one above it.
#[derive(Clone, Copy)]
struct Block<'a, T> {
    /// A row's last block is moved back to fit.
    cells: &'a [T; WIDE],
    index: u32,
    row: u32,
}

/// The stretches of a block that leave, or those that enter.
#[derive(Clone, Copy, Default)]
struct Stretches {
    /// Each has a bit in both masks. With `bases` added, the bits' numbers are its sides.
    froms: u64,
    tos: u64,
    bases: [usize; 2],
    painted: u64,
    row: u32,
}

/// Each block has up to two, and the loop over them looks one ahead.
type Lists = [Stretches; 2 * BATCH + 1];

/// Takes the rows of `picture` up to a batch with a second colour, and gives their number. If there
/// is none, it goes on to take the row `unpainted`, which finishes every region.
#[inline(never)]
pub(super) fn advance<'r, T: Color, M: Tally>(
    nodes: &mut [Node<M>],
    unpainted: &'r [T],
    picture: View<'r, T>,
    mut finished: impl FnMut(M, Position, T),
) -> Option<usize> {
    let (mut above, columns) = (unpainted, unpainted.len());
    let mut blocks = [Block { cells: unpainted.first_chunk()?, index: 0, row: 0 }; BATCH];
    let mut lists = [Stretches::default(); 2 * BATCH + 1];
    let (mut taken, mut ink, mut painted) = (0, T::UNPAINTED, [0; BATCH]);
    while taken <= picture.rows {
        let (mut count, mut number) = (0, taken);
        // The first batches are short, so that little is lost on a picture of many colours.
        let end = (taken + BATCH.min(taken + 4)).min(picture.rows + 1);
        while number < end && count + columns.div_ceil(WIDE) <= BATCH {
            let row = if number < picture.rows { picture.row(number) } else { unpainted };
            count = list_blocks(replace(&mut above, row), row, number as u32, &mut blocks, count)?;
            number += 1;
        }
        let blocks = blocks.get(..count)?;
        if let Some(first) = blocks.first().filter(|_| ink == T::UNPAINTED) {
            ink = *first.cells.iter().find(|&&cell| cell != T::UNPAINTED)?;
        }
        let Some(count) = list_stretches(blocks, columns, ink, &mut painted, &mut lists) else {
            break;
        };
        splice(nodes, &lists, count, |tally, last_cell| finished(tally, last_cell, ink))?;
        taken = number;
    }
    Some(taken)
}

/// Adds the blocks of `row` that differ from `above` to the first `count`, and gives the new count.
#[inline(always)]
fn list_blocks<'r, T: Color>(
    above: &[T],
    row: &'r [T],
    number: u32,
    blocks: &mut [Block<'r, T>; BATCH],
    mut count: usize,
) -> Option<usize> {
    let mut index = 0;
    // Every block is written down. One that has not changed is overwritten by the next.
    let mut note = |old, cells| {
        blocks[below(count, BATCH)] = Block { cells, index, row: number };
        count += usize::from(masks::differ(old, cells));
        index += 1;
    };
    let (whole, rest) = row.as_chunks();
    for (old, new) in above.get(..row.len())?.as_chunks().0.iter().zip(whole) {
        note(old, new);
    }
    if !rest.is_empty() {
        note(above.last_chunk()?, row.last_chunk()?);
    }
    Some(count)
}

/// Fills `lists` from `blocks` and gives their number, unless a cell has another colour than `ink`.
#[inline(never)]
fn list_stretches<T: Color>(
    blocks: &[Block<'_, T>],
    columns: usize,
    ink: T,
    painted_above: &mut [u64; BATCH],
    lists: &mut Lists,
) -> Option<usize> {
    let firsts = |cells: u64| cells & !(cells << 1);
    let lasts = |cells: u64| cells & !(cells >> 1);
    let (mut count, mut came) = (0, 0);
    for &Block { cells, index, row } in blocks {
        if cells.iter().fold(false, |other, &cell| other | (cell != ink) & (cell != T::UNPAINTED)) {
            return None;
        }
        let start = index as usize * WIDE;
        let repeated = below((start + WIDE).saturating_sub(columns), WIDE);
        // Loads that the test above shared would not be vectorised.
        let painted = !masks::compare(black_box(cells), &[T::UNPAINTED; WIDE]) >> repeated;
        let above = replace(&mut painted_above[below(index as usize, BATCH)], painted);
        let (gone, come) = (above & !painted, painted & !above);

        let (froms, tos, bases) = (firsts(gone), lasts(gone), [start, start + 1]);
        lists[below(count, 2 * BATCH)] = Stretches { froms, tos, bases, painted, row };
        // A cell must leave before the one on its left enters, even if that is in the block before.
        if replace(&mut came, come) >> (WIDE - 1) & gone != 0 {
            let [earlier, later] = present(lists.get_mut(count - 1..)).first_chunk_mut()?;
            if earlier.row == row {
                swap(earlier, later);
            }
        }
        count += usize::from(gone != 0);

        let (froms, tos, bases) = (lasts(come), firsts(come), [start + 1, start]);
        lists[below(count, 2 * BATCH)] = Stretches { froms, tos, bases, painted, row };
        count += usize::from(come != 0);
    }
    Some(count)
}

/// Applies the stretches of the first `count` lists. One loop serves them all, since an inner one
/// would end on a missed branch.
#[inline(never)]
fn splice<M: Tally>(
    nodes: &mut [Node<M>],
    lists: &Lists,
    count: usize,
    mut finished: impl FnMut(M, Position),
) -> Option<()> {
    let (mut index, Stretches { mut froms, mut tos, .. }) = (0, lists[0]);
    let last_column = nodes.len().checked_sub(1)?;
    while index < count.min(2 * BATCH) {
        let [list, next] = lists.get(index..)?.first_chunk()?;
        let from = list.bases[0] + froms.trailing_zeros() as usize;
        let to = list.bases[1] + tos.trailing_zeros() as usize;
        // An unpainted neighbour's gap is 0 too, so one is stood in for only where there is none.
        let cuts = [from.min(last_column), to.saturating_sub(1)];
        let (leaves, mut frontier) = (from < to, Frontier { nodes, row: list.row });
        match frontier.splice(Stretch { from, to, cuts, leaves }) {
            Some(tally) if leaves => finished(tally, Position::new(list.row as usize - 1, to - 1)),
            Some(hole) => {
                let rest_of_run = (list.painted >> (to % WIDE)).trailing_ones() as usize;
                frontier.give(to + rest_of_run - 1, hole)?;
            }
            None => {}
        }
        (froms, tos) = (froms & froms.wrapping_sub(1), tos & tos.wrapping_sub(1));
        index += usize::from(froms == 0);
        (froms, tos) = select_unpredictable(froms == 0, (next.froms, next.tos), (froms, tos));
    }
    Some(())
}
