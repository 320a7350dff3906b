//! Replaces cells by small numbers, so that the search never looks at the caller's type.

use core::hash::Hash;

use super::MAX_COLUMNS;
use super::hash::hash;
use super::sets::Columns;
use crate::grid::View;
use crate::{Position, proven};

/// For each column of a row, its code: the first row that has the same value there.
pub(super) type Codes = [u16; MAX_COLUMNS];

/// The columns in which two rows have the same code, and perhaps some that the table lacks.
///
/// Clearing the bits of the others is a form that the compiler turns into vector instructions for
/// every x86 processor. Shifting each bit in takes up to six times as many.
#[inline(always)]
pub(super) fn agreement(one: &Codes, other: &Codes) -> Columns {
    let mut agreeing = Columns::MAX;
    for column in 0..MAX_COLUMNS {
        agreeing &= if one[column] == other[column] { Columns::MAX } else { !(1 << column) };
    }
    agreeing
}

/// Codes every cell, and adds the number of different values in each column to `values`.
/// `spare` has four places a row.
#[inline(never)]
pub(super) fn assign<T: Eq + Hash>(
    relation: &View<'_, T>,
    codes: &mut [Codes],
    values: &mut [u16],
    spare: &mut [u16],
) {
    // A hash table with linear probing, at most half full. It holds the first row of each value,
    // counted from 1 so that a free slot is 0.
    let unused_bits = (2 * codes.len() as u32).leading_zeros();
    let last_slot = (u32::MAX >> unused_bits) as usize;
    let slots = proven::part_mut(spare, 0..last_slot + 1);
    for (column, values) in values.iter_mut().enumerate() {
        slots.fill(0);
        for ((row, codes), cell) in (0..u16::MAX).zip(&mut *codes).zip(relation.column(column)) {
            let mut slot = (hash(cell) >> unused_bits) as usize;
            let first = loop {
                let Some(first) = proven::at(slots, slot).checked_sub(1) else {
                    proven::put(slots, slot, row + 1);
                    *values += 1;
                    break row;
                };
                if relation.get(Position::new(first.into(), column)) == Some(cell) {
                    break first;
                }
                slot = (slot + 1) & last_slot;
            };
            proven::put(codes, column, first);
        }
    }
}
