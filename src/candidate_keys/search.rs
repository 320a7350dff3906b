//! Rules out every set of columns on which some two rows agree, without trying every pair.

use core::mem;

use super::MAX_COLUMNS;
use super::codes::{Codes, agreement};
use super::sets::{Columns, RuledOut};
use crate::proven;

/// Whether a group is quicker to compare in pairs than to split, which takes a pass a column. Pairs
/// are cheaper with the vector instructions of a 64-bit processor.
#[inline]
fn few(rows: usize, columns_left: usize) -> bool {
    if cfg!(target_pointer_width = "64") {
        rows <= 12 + columns_left
    } else {
        rows <= 3 + columns_left / 2
    }
}

struct Search<'a, 's> {
    codes: &'a [Codes],
    /// The columns with the most values first: they make the smallest groups.
    order: &'a [u8],
    /// For each code, the latest row of its list, counted from 1. All are 0 between splits.
    heads: &'a mut [u16],
    /// For each row, the one before it in its list, counted from 1.
    links: &'a mut [u16],
    ruled_out: &'a mut RuledOut<'s>,
    /// Never give up a column, and so follow only the rows that agree on all.
    repeats_only: bool,
}

/// `values` is the number of different values in each column, and `spare` has three places a row.
#[inline(never)]
pub(super) fn run(
    codes: &[Codes],
    values: &[u16],
    spare: &mut [u16],
    ruled_out: &mut RuledOut<'_>,
) {
    let (rows, spare) = proven::split_mut(spare, codes.len());
    rows.iter_mut().enumerate().for_each(|(row, entry)| *entry = row as u16);
    let (heads, links) = proven::split_mut(spare, codes.len());
    heads.fill(0);
    let mut order = [0; MAX_COLUMNS];
    for (column, own) in values.iter().enumerate() {
        let ahead = values.iter().enumerate().filter(|&(other, its)| (its, column) > (own, other));
        proven::put(&mut order, ahead.count(), column as u8);
    }
    let (all, order) = (ruled_out.all_columns(), proven::part(&order, 0..values.len()));
    let mut search = Search { codes, order, heads, links, ruled_out, repeats_only: true };
    search.explore(rows, all, 0);
    search.repeats_only = false;
    search.explore(rows, all, 0);
}

impl Search<'_, '_> {
    /// Rules out the subsets of `target` on which two of `rows` agree. They all agree on those of
    /// its columns that are among the first `decided` in the order.
    fn explore(&mut self, rows: &mut [u16], mut target: Columns, decided: usize) {
        if few(rows.len(), self.order.len() - decided) {
            return compare_pairs(self.codes, rows, self.ruled_out);
        }
        for place in decided..self.order.len() {
            if self.ruled_out.contains(target) {
                return;
            }
            // First the pairs that agree on this column too; then the sets without it.
            let column = proven::below(proven::at(self.order, place).into(), MAX_COLUMNS);
            let mut end = rows.len();
            for list in (0..self.link_equal_rows(rows, column)).rev() {
                let start = self.write_out(proven::at(rows, list), rows, end);
                if end - start > 1 && !self.ruled_out.contains(target) {
                    self.explore(proven::part_mut(rows, start..end), target, place + 1);
                }
                end = start;
            }
            if self.repeats_only {
                return;
            }
            target &= !(1 << column);
        }
        // All the rows agree on what is left.
        self.ruled_out.insert(target);
    }

    /// Links the rows of each value in `column` into a list, and gives the number of lists. Their
    /// heads take the place of the first rows, and [`Self::write_out`] puts the rows back.
    ///
    /// ```text
    /// rows      3 5 6 8 9      with the values x y x x y
    /// linked    8 9 . . .      the lists 8 → 6 → 3 and 9 → 5
    /// written   3 6 8 5 9      from the right
    /// ```
    #[inline(never)]
    fn link_equal_rows(&mut self, rows: &mut [u16], column: usize) -> usize {
        let (column, mut lists) = (proven::below(column, MAX_COLUMNS), 0);
        for index in 0..rows.len() {
            let row = rows[index];
            let code = proven::present(self.codes.get(usize::from(row)).map(|codes| codes[column]));
            let earlier =
                proven::update(self.heads, code.into(), |head| mem::replace(head, row + 1));
            proven::put(self.links, row.into(), earlier);
            // The code is kept only if it is new. This never overtakes the rows still to be read.
            proven::put(rows, lists, code);
            lists += usize::from(earlier == 0);
        }
        for entry in proven::part_mut(rows, 0..lists) {
            *entry = proven::update(self.heads, usize::from(*entry), mem::take);
        }
        lists
    }

    /// Writes a list's rows just before `rows[end]`, and gives where they start. No list is empty,
    /// so this spares the heads of the lists before it.
    #[inline]
    fn write_out(&self, mut link: u16, rows: &mut [u16], mut end: usize) -> usize {
        while let Some(row) = link.checked_sub(1) {
            end -= 1;
            proven::put(rows, end, row);
            link = proven::at(self.links, row.into());
        }
        end
    }
}

#[inline(never)]
fn compare_pairs(codes: &[Codes], mut rows: &[u16], ruled_out: &mut RuledOut<'_>) {
    let all = ruled_out.all_columns();
    let codes = |row: &u16| codes.get(usize::from(*row));
    while let [first, others @ ..] = rows
        && let Some(first) = codes(first)
    {
        for other in others {
            let agreeing = proven::present(codes(other).map(|other| agreement(first, other)));
            ruled_out.insert(all & agreeing);
        }
        rows = others;
    }
}
