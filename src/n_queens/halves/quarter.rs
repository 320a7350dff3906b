//! The placements of a quarter of the board, which is up to five rows, remembered by their columns.

use super::lines::{Lines, Numbering};
use crate::bits::ones;
use crate::n_queens::{Columns, MAX_SIDE, only};
use crate::proven::{at, part, part_mut, put, split_mut};

const MOST_ROWS: usize = (MAX_SIDE as usize).div_ceil(4);

/// `CHOOSE[k][n]` is the number of ways to choose k + 1 of n things.
const CHOOSE: [[u16; MAX_SIDE as usize + 2]; MOST_ROWS] = {
    let mut table = [[0; MAX_SIDE as usize + 2]; MOST_ROWS];
    let mut n = 1;
    while n < table[0].len() {
        table[0][n] = n as u16;
        let mut k = 1;
        while k < MOST_ROWS {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
            k += 1;
        }
        n += 1;
    }
    table
};

/// The rows of a half's upper quarter. The lower one has as many, or one fewer.
pub(super) const fn upper_rows(side: u8) -> u8 {
    (side / 2).div_ceil(2)
}

/// The most placements that a quarter has on one set of columns: every order of them.
pub(super) const fn most_placements(side: u8) -> usize {
    match upper_rows(side) {
        ..4 => 6,
        4 => 24,
        _ => 120,
    }
}

/// A slot holds its set of columns and the number of placements in one word, then the placements.
pub(super) const fn slot_words(side: u8) -> usize {
    1 + most_placements(side)
}

/// The number of different sets of columns that quarters have.
pub(super) const fn column_sets(side: u8) -> usize {
    let k = upper_rows(side).saturating_sub(1) as usize;
    let n = side as usize + (side as usize / 2 % 2);
    if k < CHOOSE.len() && n < CHOOSE[0].len() { CHOOSE[k][n] as usize } else { 0 }
}

/// A direct-mapped cache, whose number of slots is a power of two.
pub(super) struct Quarters<'a> {
    side: u8,
    words: &'a mut [u64],
    slot_words: usize,
    slots: usize,
}

impl<'a> Quarters<'a> {
    /// `words` holds what an earlier cache of this side left there, or else `forget` must follow.
    pub fn new(side: u8, slots: usize, words: &'a mut [u64]) -> Self {
        Self { side, words, slot_words: slot_words(side), slots }
    }

    pub fn forget(&mut self) {
        for slot in 0..self.slots {
            put(self.words, slot * self.slot_words, 0);
        }
    }

    /// The placements on `columns`, from row 0 down.
    #[inline]
    pub fn placements(&mut self, columns: Columns) -> &[Lines] {
        let start = (self.rank(columns) & (self.slots - 1)) * self.slot_words;
        let [header, list @ ..] = part_mut(self.words, start..start + self.slot_words) else {
            return &[];
        };
        // Inverted, so that a zeroed slot belongs to no set.
        let key = !columns;
        if *header as u32 != key {
            let len = list_placements(Numbering::new(self.side), columns, 0, list);
            *header = (len as u64) << 32 | u64::from(key);
        }
        part(list, 0..(*header >> 32) as usize)
    }

    /// A different number below [`column_sets`] for each set, so that a cache with that many slots
    /// never misses twice. It is the combinatorial number system: columns 1, 4 and 6 have the rank
    /// C(1, 1) + C(4, 2) + C(6, 3). A lower quarter with a row fewer adds a column beyond the board.
    #[inline]
    fn rank(&self, columns: Columns) -> usize {
        let terms = part(&CHOOSE, 0..upper_rows(self.side).into());
        let columns = ones(columns | only(self.side));
        terms.iter().zip(columns).map(|(choose, column)| usize::from(at(choose, column))).sum()
    }
}

/// Writes each way to add queens on `columns` above those of `below`, and says how many there are.
#[inline(never)]
fn list_placements(
    numbering: Numbering,
    columns: Columns,
    below: Lines,
    list: &mut [Lines],
) -> usize {
    if columns == 0 {
        put(list, 0, below);
        return 1;
    }
    let (below, mut len) = (below << 1, 0);
    for column in ones(columns) {
        let (queen, others) = (numbering.queen(column as u8), columns ^ only(column as u8));
        if below & queen == 0 {
            len += list_placements(numbering, others, below | queen, split_mut(list, len).1);
        }
    }
    len
}
