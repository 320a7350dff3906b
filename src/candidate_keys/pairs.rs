//! Rules out sets by comparing every pair of rows, which is the quickest way for a small table.

use core::hash::Hash;

use super::hash::hash;
use super::sets::{Batch, Columns, RuledOut};
use crate::bits::{EACH_BYTE, gather};
use crate::grid::View;
use crate::proven;

/// Up to this many rows, [`compare_cells`] is the quickest.
pub(super) const FEW_ROWS: usize = 10;

/// The most columns for [`compare_words`]: a byte each in two words.
pub(super) const COLUMNS: usize = 8;

/// The most rows for [`compare_words`], each of which takes 12 bytes of a 32-bit chip's stack.
pub(super) const ROWS: usize = 64;

/// The plain method, for a table so small that hashing its cells would not pay.
#[inline(never)]
pub(super) fn compare_cells<T: Eq>(relation: &View<'_, T>, ruled_out: &mut RuledOut<'_>) {
    for later in 1..relation.rows {
        let row = relation.row(later);
        for earlier in relation.rows_above(later) {
            let cells = row.iter().zip(earlier);
            let set = cells.rfold(0, |set, (one, other)| set << 1 | Columns::from(one == other));
            ruled_out.insert(set);
        }
    }
}

/// A row as a byte for each cell: columns 0 to 3 in one word and 4 to 7 in the other, lowest first.
type Packed = [u32; 2];

/// Packs the rows, and compares them a word at a time.
#[inline(never)]
pub(super) fn compare_words<T: Eq + Hash>(relation: &View<'_, T>, ruled_out: &mut RuledOut<'_>) {
    let mut rows = [[0; 2]; ROWS];
    let rows = proven::part_mut(&mut rows, 0..relation.rows);
    for column in (0..relation.columns).rev() {
        shift_in_codes(relation, column, rows);
    }
    let (mut rows, mut batch) = (&*rows, Batch::default());
    while let [_, later @ ..] = rows {
        if relation.columns <= 4 {
            add_agreements::<1>(rows, &mut batch);
        } else {
            add_agreements::<2>(rows, &mut batch);
        }
        rows = later;
    }
    ruled_out.insert_batch(&batch);
}

/// Shifts the code of each cell of `column` into its row. A cell's code is the slot that its value
/// takes in a hash table with linear probing, which has a slot for every row.
#[inline(never)]
fn shift_in_codes<T: Eq + Hash>(relation: &View<'_, T>, column: usize, rows: &mut [Packed]) {
    let mut slots = [None; ROWS];
    for (row, cell) in rows.iter_mut().zip(relation.column(column)) {
        let mut slot = (hash(cell) >> (32 - ROWS.ilog2())) as usize;
        while slots[slot].is_some_and(|held| held != cell) {
            slot = (slot + 1) % ROWS;
        }
        slots[slot] = Some(cell);
        let word = &mut row[proven::below(column / 4, 2)];
        *word = *word << 8 | slot as u32;
    }
}

/// Adds to `batch` the set of columns, in the first `WORDS` words, on which the first of `rows`
/// agrees with each of the others. All rows agree on a column that the table lacks.
///
/// Codes are below 0x80. So 0x80 minus the XOR of two keeps its top bit only if they are equal, and
/// never borrows from the next byte:
///
/// ```text
/// one         05 21 3f 00
/// other       05 20 00 00
/// xor         00 01 3f 00
/// 80 - xor    80 7f 41 80
/// top bits     1  0  0  1
/// ```
#[inline(never)]
fn add_agreements<const WORDS: usize>(rows: &[Packed], batch: &mut Batch) {
    let &[one, ref others @ ..] = rows else { return };
    for other in others {
        let top_bits = |word: usize| u64::from((0x8080_8080 - (one[word] ^ other[word])) >> 7);
        let high = if WORDS > 1 { top_bits(1) } else { 0 };
        batch.add(gather((high << 32 | top_bits(0)) & EACH_BYTE));
    }
}
