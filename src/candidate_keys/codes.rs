//! Replaces cells by small numbers, so that the search never looks at the caller's type.

use core::hash::{Hash, Hasher};

use super::MAX_COLUMNS;
use crate::Position;
use crate::grid::{View, prefix};

/// For each column of a row, the first row that has the same value there.
pub(super) type Codes = [u16; MAX_COLUMNS];

/// Codes every cell, and counts the different values in each column. `table` has four slots a row.
pub(super) fn assign<T: Eq + Hash>(
    relation: &View<'_, T>,
    codes: &mut [Codes],
    table: &mut [u16],
) -> [u16; MAX_COLUMNS] {
    // The largest power of two that fits, which leaves the table at most half full.
    let mask = usize::MAX >> (2 * relation.rows + 1).leading_zeros();
    let table = prefix(table, mask + 1);
    let mut variety = [0; MAX_COLUMNS];
    for (column, variety) in variety.iter_mut().enumerate().take(relation.columns) {
        // A slot holds the complement of a row, so that a free one is 0.
        table.fill(0);
        let cell = |row: u16| relation.get(Position::new(row.into(), column));
        for (row, codes) in (0..u16::MAX).zip(&mut *codes) {
            let Some(value) = cell(row) else { break };
            let mut mixer = Mixer(0);
            value.hash(&mut mixer);
            let mut slot = mixer.finish() as usize;
            while let Some(held) = table.get_mut(slot & mask) {
                // A free slot goes to this row, which then finds itself there.
                let first = row.min(!*held);
                *held = !first;
                if cell(first) == Some(value) || first == row {
                    codes[column % MAX_COLUMNS] = first;
                    *variety += u16::from(first == row);
                    break;
                }
                slot = slot.wrapping_add(1);
            }
        }
    }
    variety
}

/// A multiplicative hash. Collisions cost time, never the answer.
struct Mixer(u32);

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_u32(byte.into()));
    }

    #[inline]
    fn write_u16(&mut self, value: u16) {
        self.write_u32(value.into());
    }

    #[inline]
    fn write_u32(&mut self, value: u32) {
        self.0 = (self.0.rotate_left(13) ^ value).wrapping_mul(0x9e37_79b1);
    }

    #[inline]
    fn finish(&self) -> u64 {
        // The high bits of a product are the well-mixed ones.
        (self.0 ^ self.0 >> 15).into()
    }
}
