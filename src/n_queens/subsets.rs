//! The subsets of one size of a set of columns.

use super::Columns;

/// Counts through the subsets in ascending order.
#[derive(Clone, Debug)]
pub(super) struct Subsets {
    of: Columns,
    upcoming: Option<Columns>,
}

impl Subsets {
    /// `size` is at most the number of columns in `of`.
    #[inline]
    pub fn new(of: Columns, size: u8) -> Self {
        let others = (0..size).fold(of, |others, _| without_lowest(others));
        Self { of, upcoming: Some(of ^ others) }
    }
}

impl Iterator for Subsets {
    type Item = Columns;

    /// Gosper's step, on a set with gaps. The lowest run of members gives its highest to the next
    /// column of `of`, and the rest of the run starts again from the bottom. Here the lowest bit is
    /// on the right:
    ///
    /// ```text
    /// of         1 1 0 1 1 0 1 1
    /// set        1 0 0 1 1 0 0 0
    /// carried    1 1 0 0 0 0 0 0      adding the lowest member carries through the run and the gaps
    /// upcoming   1 1 0 0 0 0 0 1
    /// ```
    #[inline]
    fn next(&mut self) -> Option<Columns> {
        let set = self.upcoming?;
        let carried = (set | !self.of).wrapping_add(set & set.wrapping_neg()) & self.of;
        let (mut rest_of_run, mut others) = (without_lowest(set & !carried), self.of);
        while rest_of_run != 0 {
            (rest_of_run, others) = (without_lowest(rest_of_run), without_lowest(others));
        }
        self.upcoming = (carried != 0).then_some(carried | (self.of ^ others));
        Some(set)
    }
}

#[inline]
const fn without_lowest(set: Columns) -> Columns {
    set & set.wrapping_sub(1)
}
