//! Finds what a row changes as bit masks, a block of columns at a time. With vector instructions
//! this is quicker than [`cells`](super::cells), since it has no branch on a cell's colour.
//!
//! ```text
//! column     0 1 2 3 4 5 6 7 8 9
//! above      . 7 7 7 . . 5 5 . .
//! row        . . . 7 7 7 5 . . 9
//! gone       0 1 1 0 0 0 0 1 0 0      Changed, and was painted: these leave their rings.
//! come       0 0 0 0 1 1 0 0 0 1      Changed, and is painted: these enter one.
//! as next    1 1 0 1 1 0 0 1 0 0      In `row`. So 4-5 is one stretch, and joins 3 but not 6.
//! ```

use core::hint::black_box;

use super::Color;
use super::frontier::{Frontier, Stretch, Tally};
use crate::bits::Ones;

/// The blocks that are looked over at once, one for each bit of a word.
const PAGE: usize = 64;

/// The columns in a block. The narrow one serves rows that the wide one does not fit in.
pub(super) const WIDE: usize = 64;
pub(super) const NARROW: usize = 16;

/// Replaces the row `above` with `row`. Both have the same number of cells, over [`NARROW`].
#[inline(always)]
pub(super) fn advance<T: Color, M: Tally>(
    frontier: Frontier<'_, M>,
    above: &mut [T],
    row: &[T],
    finished: &mut impl FnMut(M, usize, T),
) -> Option<()> {
    let advance =
        if row.len() > WIDE { by_blocks::<T, M, WIDE> } else { by_blocks::<T, M, NARROW> };
    advance(frontier, above, row, finished)
}

#[inline(never)]
fn by_blocks<T: Color, M: Tally, const BLOCK: usize>(
    frontier: Frontier<'_, M>,
    above: &mut [T],
    row: &[T],
    finished: &mut impl FnMut(M, usize, T),
) -> Option<()> {
    // With one length for all three, most bounds checks fall away.
    let above = above.get_mut(..row.len())?;
    let mut frontier = Frontier { nodes: frontier.nodes.get_mut(..row.len())?, row: frontier.row };
    // The last block is moved back to fit. The columns that it repeats are up to date by then.
    let last_start = row.len().checked_sub(BLOCK)?;
    for page in (0..row.len().div_ceil(PAGE * BLOCK)).map(|page| page * PAGE * BLOCK) {
        for block in Ones(changed_blocks::<T, BLOCK>(above, row, page)?) {
            let start = last_start.min(page + block * BLOCK);
            advance_block::<T, M, BLOCK>(&mut frontier, above, row, start, finished)?;
        }
    }
    Some(())
}

/// Which of the page's blocks differ. A mask of them costs fewer missed branches than a test of
/// each, which saves a sixth of the time on a field of stars.
#[inline(always)]
fn changed_blocks<T: Eq, const BLOCK: usize>(above: &[T], row: &[T], page: usize) -> Option<u64> {
    let differ = |old, new| u64::from(differ::<T, BLOCK>(old, new));
    let columns = page..row.len().min(page + PAGE * BLOCK);
    let (new, rest) = row.get(columns.clone())?.as_chunks();
    let blocks = above.get(columns)?.as_chunks().0.iter().zip(new);
    let last = if rest.is_empty() { 0 } else { differ(above.last_chunk()?, row.last_chunk()?) };
    Some(blocks.rfold(last, |mask, (old, new)| mask << 1 | differ(old, new)))
}

/// Whether any cell differs. With no early exit, this is a few vector instructions.
#[inline(always)]
pub(super) fn differ<T: Eq, const BLOCK: usize>(old: &[T; BLOCK], new: &[T; BLOCK]) -> bool {
    (0..BLOCK).fold(false, |differ, index| differ | (old[index] != new[index]))
}

#[inline(always)]
fn advance_block<T: Color, M: Tally, const BLOCK: usize>(
    frontier: &mut Frontier<'_, M>,
    above: &mut [T],
    row: &[T],
    start: usize,
    finished: &mut impl FnMut(M, usize, T),
) -> Option<()> {
    let old = above.get(start..)?.first_chunk::<BLOCK>()?;
    let new = row.get(start..)?.first_chunk::<BLOCK>()?;
    let changed = !equal(old, new) & u64::MAX >> (64 - BLOCK);
    let (gone, come) = (changed & !unpainted(old), changed & !unpainted(new));

    if gone != 0 {
        for [first, last] in stretches(gone, as_next::<T, BLOCK>(above, start)?) {
            if let Some(tally) = frontier.splice(Stretch::leaving(start + first, start + last)) {
                finished(tally, start + last, old[last % BLOCK]);
            }
        }
    }
    if come != 0 {
        let as_next = as_next::<T, BLOCK>(row, start)?;
        let lefts = as_next << 1 | u64::from(row.get(start.wrapping_sub(1)) == new.first());
        // If the cell after the block changes, it makes the join itself when its turn comes.
        let next_changes = row.get(start + BLOCK) != above.get(start + BLOCK);
        let rights = as_next & !(u64::from(next_changes) << (BLOCK - 1));

        // Cells that join nothing are quicker without the general case: a sixth of the time on noise.
        let specks = come & !lefts & !rights;
        for bit in Ones(specks) {
            frontier.insert(start + bit, start + bit);
        }
        for [first, last] in stretches(come ^ specks, as_next) {
            let (left, right) = (lefts >> first & 1 == 1, rights >> (last % 64) & 1 == 1);
            let stretch = Stretch::entering(start + first, start + last, left, right);
            if let Some(hole) = frontier.splice(stretch) {
                // The run goes on through these cells, as far as the block does.
                let rest = (rights & u64::MAX >> (65 - BLOCK)) >> (last % 64);
                frontier.give(start + last + rest.trailing_ones() as usize, hole);
            }
        }
    }
    *above.get_mut(start..)?.first_chunk_mut()? = *new;
    Some(())
}

/// Cuts `cells` into stretches of one colour, and gives each with the numbers of its end bits.
#[inline(always)]
fn stretches(cells: u64, as_next: u64) -> impl Iterator<Item = [usize; 2]> {
    let goes_on = cells & cells >> 1 & as_next;
    Ones(cells & !(goes_on << 1))
        .map(move |first| [first, first + (!goes_on >> first).trailing_zeros() as usize])
}

/// The cells of the block at `start` that have the colour of the cell on their right.
#[inline(always)]
fn as_next<T: Eq, const BLOCK: usize>(row: &[T], start: usize) -> Option<u64> {
    // The row's last cell has none, so there the comparison is made a column early.
    let from = start.min(row.len().checked_sub(BLOCK + 1)?);
    let cells = row.get(from..)?.get(..=BLOCK)?;
    Some(equal::<T, BLOCK>(cells.first_chunk()?, cells.last_chunk()?) >> u32::from(from != start))
}

// These two are not inlined, since comparisons that share their loads are not vectorised.
#[inline(never)]
fn equal<T: Eq, const BLOCK: usize>(one: &[T; BLOCK], other: &[T; BLOCK]) -> u64 {
    compare(one, other)
}

#[inline(never)]
fn unpainted<T: Color, const BLOCK: usize>(cells: &[T; BLOCK]) -> u64 {
    compare(cells, &[T::UNPAINTED; BLOCK])
}

/// Bit i is set where `one[i] == other[i]`.
///
/// Safe Rust cannot name the instruction that turns a vector comparison into a mask. The compiler
/// finds it, with and without AVX, if sixteen bits are gathered in threes and are kept apart from
/// the next sixteen. Other spellings take five to ten times the instructions.
#[inline(always)]
pub(super) fn compare<T: Eq, const BLOCK: usize>(one: &[T; BLOCK], other: &[T; BLOCK]) -> u64 {
    let mut mask = 0;
    for (index, (one, other)) in
        one.as_chunks::<16>().0.iter().zip(other.as_chunks::<16>().0).enumerate()
    {
        let bit = |at: usize| u32::from(one[at] == other[at]);
        let three = |at: usize| bit(at) | bit(at + 1) << 1 | bit(at + 2) << 2;
        let sixteen = (0..5).rfold(bit(15), |bits, group| bits << 3 | three(3 * group));
        mask |= u64::from(black_box(sixteen)) << (16 * index);
    }
    mask
}
