//! A diamond, and the five tribes that it makes.

use crate::Position;

/// A tilted rectangle, by its top corner and the two sides that meet there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Diamond {
    /// The top corner: the judge's (x, y), less one each.
    pub top: Position,
    /// The steps down and to the left corner: the judge's d1.
    pub left: u8,
    /// The steps down and to the right corner: the judge's d2.
    pub right: u8,
}

impl Diamond {
    /// The tribe that owns a cell, as an index into [`Split::totals`].
    #[must_use]
    pub fn tribe_at(&self, cell: Position) -> usize {
        // Beyond the reach of any diamond, only the direction matters.
        let from_top = |cell: usize, top: usize| {
            let distance = cell.abs_diff(top).min(1024) as i16;
            if cell < top { -distance } else { distance }
        };
        let (down, across) =
            (from_top(cell.row, self.top.row), from_top(cell.column, self.top.column));
        let (left, right) = (i16::from(self.left), i16::from(self.right));
        if down + across < 0 && down < left && across <= 0 {
            1
        } else if down - across < 0 && down <= right && across > 0 {
            2
        } else if down - across > 2 * left && down >= left && across < right - left {
            3
        } else if down + across > 2 * right {
            4
        } else {
            0
        }
    }
}

/// One way to share the villages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Split {
    /// Tribe 1's land.
    pub diamond: Diamond,
    /// The populations of tribes 1 to 5: diamond, top left, top right, bottom left, bottom right.
    pub totals: [u32; 5],
}

impl Split {
    /// The largest tribe less the smallest: the judge's answer.
    #[inline]
    #[must_use]
    pub fn gap(&self) -> u32 {
        let (least, most) = (self.totals.iter())
            .fold((u32::MAX, 0), |(least, most), &total| (least.min(total), most.max(total)));
        most - least
    }
}
