//! Rules out every set of columns on which some two rows agree.

use super::MAX_COLUMNS;
use super::codes::Codes;
use super::sets::{Columns, RuledOut};
use crate::bits::sixteen_matches;
use crate::grid::{prefix, split};

/// Whether a group is quicker to compare in pairs than to split, which takes a pass a column.
#[inline]
fn few(rows: usize, columns_left: usize) -> bool {
    rows <= 12 + columns_left
}

/// Looks up a row's code in one column.
#[inline]
fn column_codes(codes: &[Codes], column: usize) -> impl Fn(u16) -> usize {
    move |row| codes.get(usize::from(row)).map_or(0, |codes| codes[column % MAX_COLUMNS].into())
}

pub(super) struct Search<'a, 's> {
    codes: &'a [Codes],
    columns: usize,
    /// The columns with the most values first: they make the smallest groups.
    order: [u8; MAX_COLUMNS],
    /// A counter for each code, zero between uses.
    counts: &'a mut [u16],
    staging: &'a mut [u16],
    ruled_out: &'a mut RuledOut<'s>,
    /// Never give up a column, and so follow only the rows that agree on all.
    repeats_only: bool,
}

impl<'a, 's> Search<'a, 's> {
    /// `variety` is the number of values in each column, and `spare` has three places a row.
    pub fn run(
        codes: &'a [Codes],
        columns: usize,
        variety: &[u16; MAX_COLUMNS],
        spare: &'a mut [u16],
        ruled_out: &'a mut RuledOut<'s>,
    ) {
        let (rows, spare) = split(spare, codes.len());
        let (counts, staging) = split(spare, codes.len());
        (0..u16::MAX).zip(&mut *rows).for_each(|(row, entry)| *entry = row);
        counts.fill(0);

        let (all, order) = (ruled_out.all, [0; MAX_COLUMNS]);
        let mut search =
            Self { codes, columns, order, counts, staging, ruled_out, repeats_only: true };
        if few(rows.len(), columns) {
            return search.compare_pairs(rows);
        }
        for (column, own) in variety.iter().enumerate() {
            let ahead =
                variety.iter().enumerate().filter(|&other| (other.1, column) > (own, other.0));
            search.order[ahead.count() % MAX_COLUMNS] = column as u8;
        }
        // A repeated row rules out everything, and is far quicker to look for alone.
        search.explore(rows, all, 0);
        search.repeats_only = false;
        search.explore(rows, all, 0);
    }

    /// Rules out the subsets of `hope` on which two of `rows` agree. They all agree on those of
    /// its columns that come before place `decided` in the order.
    fn explore(&mut self, rows: &mut [u16], mut hope: Columns, decided: usize) {
        if few(rows.len(), self.columns - decided) {
            return self.compare_pairs(rows);
        }
        for place in decided..self.columns {
            let column = usize::from(self.order[place % MAX_COLUMNS]) % MAX_COLUMNS;
            if self.ruled_out.contains(hope) {
                break;
            }
            // First the pairs that agree on this column too; then it is no longer hoped for.
            self.group(rows, column);
            let (code, mut rest) = (column_codes(self.codes, column), &mut *rows);
            while let Some(&first) = rest.first()
                && !self.ruled_out.contains(hope)
            {
                let size = rest.iter().take_while(|&&row| code(row) == code(first)).count();
                let (group, others) = split(rest, size);
                self.explore(group, hope, place + 1);
                rest = others;
            }
            if self.repeats_only {
                return;
            }
            hope &= !(1 << column);
        }
        // What is left of the hope is ruled out already, or is shared by all the rows.
        self.ruled_out.insert(hope);
    }

    fn compare_pairs(&mut self, mut rows: &[u16]) {
        let codes = |row: &u16| self.codes.get(usize::from(*row));
        while let [first, others @ ..] = rows
            && let Some(first) = codes(first)
        {
            for other in others.iter().map_while(codes) {
                self.ruled_out
                    .insert(sixteen_matches(first, other) as Columns & self.ruled_out.all);
            }
            rows = others;
        }
    }

    /// Reorders `rows` so that equal values in `column` stand together: a counting sort whose
    /// buckets are laid out as they are first met.
    fn group(&mut self, rows: &mut [u16], column: usize) {
        let code = column_codes(self.codes, column);
        // Count the rows of each code, listing the codes in `rows` as they first appear.
        let staging = prefix(self.staging, rows.len());
        let mut buckets = 0;
        for (index, copy) in staging.iter_mut().enumerate() {
            // The list never overtakes the rows that are still to be copied.
            let Some(&row) = rows.get(index) else { break };
            *copy = row;
            if let (Some(count), Some(entry)) =
                (self.counts.get_mut(code(row)), rows.get_mut(buckets))
            {
                *entry = code(row) as u16;
                buckets += usize::from(*count == 0);
                *count += 1;
            }
        }
        // Turn each count into its bucket's start.
        let mut start = 0;
        for &mut code in prefix(rows, buckets) {
            if let Some(count) = self.counts.get_mut(usize::from(code)) {
                start += core::mem::replace(count, start);
            }
        }
        for &row in &*staging {
            if let Some(next) = self.counts.get_mut(code(row))
                && let Some(entry) = rows.get_mut(usize::from(*next))
            {
                (*entry, *next) = (row, *next + 1);
            }
        }
        for &row in &*staging {
            if let Some(count) = self.counts.get_mut(code(row)) {
                *count = 0;
            }
        }
    }
}
