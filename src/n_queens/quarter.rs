//! The placements of up to five queens on consecutive rows, remembered by their columns.

use super::{Columns, Diagonals, MAX_SIDE, queen};
use crate::bits::ones;
use crate::grid::split;

/// Lists are read this many at a time, so that the loop is unrolled and its length seldom
/// varies. It divides 3!, 4! and 5!.
pub(super) const STEP: usize = 6;
/// The padding: a diagonal that no queen has.
pub(super) const NO_PLACEMENT: Diagonals = 1 << 63;

/// `CHOOSE[k][n]` is the number of ways to choose k + 1 of n.
const CHOOSE: [[u16; MAX_SIDE as usize + 1]; 5] = {
    let mut table = [[0; MAX_SIDE as usize + 1]; 5];
    let mut n = 1;
    while n <= MAX_SIDE as usize {
        table[0][n] = n as u16;
        let mut k = 1;
        while k < 5 {
            table[k][n] = table[k][n - 1] + table[k - 1][n - 1];
            k += 1;
        }
        n += 1;
    }
    table
};

/// The longest list for this many rows, padding included.
pub(super) const fn longest(rows: u8) -> usize {
    match rows {
        ..4 => STEP,
        4 => 24,
        _ => 120,
    }
}

/// The number of lists for this many rows, from 1 to 5, on a board of this side.
pub(super) const fn lists(rows: u8, side: u8) -> usize {
    let (k, n) = (rows.saturating_sub(1) as usize, side as usize);
    if k < CHOOSE.len() && n <= MAX_SIDE as usize { CHOOSE[k][n] as usize } else { 0 }
}

/// A direct-mapped cache of lists. A slot is a header word, then the list.
pub(super) struct Cache<'a> {
    pub words: &'a mut [u64],
    pub slot_words: usize,
    /// The number of slots, a power of two, less one.
    pub slot_mask: usize,
}

impl Cache<'_> {
    /// The placements on `columns` from row 0, then padding.
    #[inline]
    pub fn list(&mut self, columns: Columns) -> &[Diagonals] {
        // The set's rank among those of its size, so a cache with a slot for each never misses.
        let mut rank = 0;
        for (column, choose) in ones(columns).zip(&CHOOSE) {
            rank += choose.get(column).map_or(0, |&ways| usize::from(ways));
        }
        let start = (rank & self.slot_mask) * self.slot_words;
        let Some([header, list @ ..]) = self.words.get_mut(start..start + self.slot_words) else {
            return &[];
        };
        // Inverted, so that a zeroed slot belongs to no set.
        if *header != u64::from(!columns) {
            *header = u64::from(!columns);
            make_list(columns, list);
        }
        list
    }
}

#[inline(never)]
fn make_list(columns: Columns, list: &mut [Diagonals]) {
    list.fill(NO_PLACEMENT);
    place(columns, 0, list);
}

/// Backtracks over the rows upwards, moving the queens so far down a row each time.
#[inline(never)]
fn place(columns: Columns, below: Diagonals, list: &mut [Diagonals]) -> usize {
    if columns == 0 {
        return list.first_mut().map_or(0, |entry| {
            *entry = below;
            1
        });
    }
    let (below, mut len) = (below << 1, 0);
    for column in ones(columns) {
        if below & queen(column) == 0 {
            len += place(columns ^ 1 << (column % 32), below | queen(column), split(list, len).1);
        }
    }
    len
}
