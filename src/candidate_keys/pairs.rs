//! Rules out sets by comparing every pair of rows, which is the quickest way for a small table.

use core::hash::Hash;
use core::mem;

use arrayvec::ArrayVec;

use super::hash::hash;
use super::sets::{Batch, Columns, RuledOut, subsets};
use crate::grid::View;
use crate::proven;

/// The most rows for [`compare_cells`].
const FEW_ROWS: usize = 10;

/// Whether [`compare_cells`] is the quickest. Each pair has a fixed cost, which weighs more on a
/// narrow table.
#[inline]
pub(super) fn is_tiny(rows: usize, columns: usize) -> bool {
    rows <= FEW_ROWS.min(6 + columns)
}

/// The most columns for [`compare_words`]: a byte each in two words.
pub(super) const COLUMNS: usize = 8;

/// The most rows for [`compare_words`], each of which takes 12 bytes of a 32-bit chip's stack.
pub(super) const ROWS: usize = 64;

/// The plain method, for a table so small that hashing its cells would not pay.
#[inline(never)]
pub(super) fn compare_cells<T: Eq>(relation: &View<'_, T>, ruled_out: &mut RuledOut<'_>) {
    let mut rows = ArrayVec::<&[T], FEW_ROWS>::new();
    for row in relation.each_row() {
        for earlier in &rows {
            let cells = row.iter().zip(*earlier);
            let set = cells.rfold(0, |set, (one, other)| set << 1 | u32::from(one == other));
            if set != 0 {
                ruled_out.insert(set as Columns);
            }
        }
        proven::present(rows.try_push(row).ok());
    }
}

/// A row as a byte for each cell. It is aligned so that four are read as one word.
// Not on AVR, where Rust relies on the alignment of a local but does not align the stack.
#[cfg_attr(not(target_arch = "avr"), repr(align(4)))]
#[derive(Clone, Copy)]
struct Packed([u8; COLUMNS]);

impl Packed {
    /// Columns 0 to 3, and 4 to 7.
    #[inline(always)]
    fn words(self) -> [u32; 2] {
        let [a, b, c, d, e, f, g, h] = self.0;
        [u32::from_le_bytes([a, b, c, d]), u32::from_le_bytes([e, f, g, h])]
    }
}

/// Packs the rows, and compares them a word at a time.
#[inline(never)]
pub(super) fn compare_words<T: Eq + Hash>(relation: &View<'_, T>, ruled_out: &mut RuledOut<'_>) {
    let mut rows = ArrayVec::<Packed, ROWS>::new();
    while rows.len() < relation.rows && rows.try_push(Packed([0; COLUMNS])).is_ok() {}
    for column in 0..relation.columns {
        write_codes(relation, column, &mut rows);
    }
    match relation.columns {
        // One column needs no pairs: it is ruled out if any code comes twice.
        1 => {
            let mut seen = [false; ROWS];
            let mut is_repeat =
                |code: u8| mem::replace(&mut seen[proven::below(code.into(), ROWS)], true);
            ruled_out.insert(rows.iter().any(|row| is_repeat(row.0[0])).into());
        }
        2..=4 => ruled_out.insert_word(0, narrow_agreements(&rows)),
        _ => ruled_out.insert_batch(&wide_agreements(&rows)),
    }
}

/// Writes the code of each cell of `column` into its row. A cell's code is the slot that its value
/// takes in a hash table with linear probing, which has a slot for every row.
#[inline(never)]
fn write_codes<T: Eq + Hash>(relation: &View<'_, T>, column: usize, rows: &mut [Packed]) {
    let mut slots = [None; ROWS];
    for (row, cell) in rows.iter_mut().zip(relation.column(column)) {
        let mut slot = (hash(cell) >> (32 - ROWS.ilog2())) as usize;
        while holds_another(slots[slot], cell) {
            slot = (slot + 1) % ROWS;
        }
        slots[slot] = Some(cell);
        row.0[proven::below(column, COLUMNS)] = slot as u8;
    }
}

/// Whether a slot is taken by another value than `cell`. Whether it is free cannot be predicted, so
/// a desktop then compares the cell with itself rather than branch, which is 1.7× as quick.
#[inline(always)]
fn holds_another<T: Eq>(slot: Option<&T>, cell: &T) -> bool {
    if cfg!(target_pointer_width = "64") {
        slot.unwrap_or(cell) != cell
    } else {
        slot.is_some_and(|held| held != cell)
    }
}

/// The sets of the first four columns on which some pair of `rows` agrees, with their subsets.
#[inline(never)]
fn narrow_agreements(mut rows: &[Packed]) -> u32 {
    let mut sets = 0;
    while let [one, others @ ..] = rows {
        for other in others {
            // As the high half, they need no shift before they are gathered.
            let agreeing = equal_bytes(one.words()[0], other.words()[0]);
            sets |= subsets(gather_top_bits([0, agreeing]) >> 4);
        }
        rows = others;
    }
    sets
}

/// The sets of columns on which some pair of `rows` agrees.
#[inline(never)]
fn wide_agreements(mut rows: &[Packed]) -> Batch {
    let mut batch = Batch::default();
    while let [one, others @ ..] = rows {
        let [low, high] = one.words();
        for other in others {
            let [other_low, other_high] = other.words();
            batch
                .add(gather_top_bits([equal_bytes(low, other_low), equal_bytes(high, other_high)]));
        }
        rows = others;
    }
    batch
}

/// The top bit of each byte in which two words of codes agree. All rows agree on a column that the
/// table lacks.
///
/// Codes are below 0x80. So 0x80 minus the XOR of two keeps its top bit only if they are equal, and
/// never borrows from the next byte:
///
/// ```text
/// one         05 21 3f 00
/// other       05 20 00 00
/// xor         00 01 3f 00
/// 80 - xor    80 7f 41 80
/// top bits    80 00 00 80
/// ```
#[inline(always)]
fn equal_bytes(one: u32, other: u32) -> u32 {
    (0x8080_8080 - (one ^ other)) & 0x8080_8080
}

/// As [`gather`](crate::bits::gather), for the top bits of eight bytes.
#[inline(always)]
fn gather_top_bits([low, high]: [u32; 2]) -> u8 {
    ((low >> 4 | high).wrapping_mul(1 | 1 << 7 | 1 << 14 | 1 << 21) >> 24) as u8
}
