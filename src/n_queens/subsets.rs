//! The subsets of one size of a set of columns.

use super::Columns;

/// Counts through the subsets in ascending order.
#[derive(Clone, Debug)]
pub(super) struct Subsets {
    of: Columns,
    /// The next one, if any is left.
    pub current: Option<Columns>,
}

impl Subsets {
    /// `size` is at most the number of columns in `of`.
    #[inline]
    pub fn new(of: Columns, size: u32) -> Self {
        let above = (0..size).fold(of, |above, _| above & above.wrapping_sub(1));
        Self { of, current: Some(of ^ above) }
    }

    #[inline]
    pub fn advance(&mut self) {
        self.current = self.current.and_then(|set| {
            // Adding the lowest member carries through its run of neighbours to the next free
            // column. The rest of that run starts again from the bottom.
            let carried = (set | !self.of).wrapping_add(set & set.wrapping_neg()) & self.of;
            let (mut run, mut above) = (set & !carried, self.of);
            while run & run.wrapping_sub(1) != 0 {
                (run, above) = (run & (run - 1), above & above.wrapping_sub(1));
            }
            (set != 0 && carried != 0).then_some(carried | (self.of ^ above))
        });
    }
}
