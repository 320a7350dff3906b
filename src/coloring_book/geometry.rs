//! Where a region is, and how that is added up from the stretches that enter and leave it.

use core::hint::select_unpredictable;
use core::num::NonZero;

use super::frontier::{Stretch, Tally};
use crate::Position;

/// The most rows, and the most columns, of a picture whose geometry is measured.
pub(super) const MOST_SIDE: u32 = u16::MAX as u32;

/// A finished region: cells of one colour that are joined by their sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Region<T> {
    /// The colour of its cells.
    pub color: T,
    /// The number of its cells.
    pub area: u32,
    /// The first row and the first column of its bounding box.
    pub top_left: Position,
    /// The last row and the last column of its bounding box.
    pub bottom_right: Position,
    /// Its last cell in reading order. Unlike the corners and the centroid, this is always inside it.
    pub last_cell: Position,
    /// The sum of its cells' rows.
    pub row_sum: u64,
    /// The sum of its cells' columns.
    pub column_sum: u64,
}

/// The mean position of a region's cells. The centre of the top-left cell is (0, 0), as in OpenCV.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Centroid {
    /// Counted downwards.
    pub row: f64,
    /// Counted rightwards.
    pub column: f64,
}

impl<T> Region<T> {
    /// The columns of its bounding box.
    #[must_use]
    pub const fn width(&self) -> usize {
        self.bottom_right.column.saturating_sub(self.top_left.column).saturating_add(1)
    }

    /// The rows of its bounding box.
    #[must_use]
    pub const fn height(&self) -> usize {
        self.bottom_right.row.saturating_sub(self.top_left.row).saturating_add(1)
    }

    /// The mean position of its cells.
    #[must_use]
    pub fn centroid(&self) -> Centroid {
        let mean = |sum: u64| sum as f64 / f64::from(self.area);
        Centroid { row: mean(self.row_sum), column: mean(self.column_sum) }
    }

    /// The cell nearest to the centroid, found without floating point. A half rounds up.
    #[must_use]
    pub fn rounded_centroid(&self) -> Position {
        let area = NonZero::new(u64::from(self.area)).unwrap_or(NonZero::<u64>::MIN);
        let mean = |sum: u64| (sum.saturating_add(area.get() / 2) / area) as usize;
        Position::new(mean(self.row_sum), mean(self.column_sum))
    }
}

/// A share of a region's geometry. Its bottom is not kept, being the row on which it finishes.
// Without `packed`, the alignment of a `u128` would pad every column.
#[derive(Clone, Copy, Debug, Default)]
#[repr(Rust, packed(4))]
pub(super) struct Geometry {
    /// The area, the sum of rows and the sum of columns, in 32, 48 and 48 bits. Each total fits its
    /// field, so what a share borrows from the next field is paid back by the time they are read.
    moments: u128,
    /// How far the region reaches up and left from 65,535, and right from 0. Thus 0 is no reach at
    /// all, and the greater one always wins.
    reach: [u16; 3],
}

const ROW_SUM_SHIFT: u32 = 32;
const SUM_BITS: u32 = 48;

impl Geometry {
    /// The region that finished in `last_cell`.
    #[inline]
    pub fn region<T>(self, color: T, last_cell: Position) -> Region<T> {
        let Self { moments, reach: [up, left, right] } = self;
        let sums = moments >> ROW_SUM_SHIFT;
        Region {
            color,
            area: moments as u32,
            top_left: Position::new(usize::from(!up), usize::from(!left)),
            bottom_right: Position::new(last_cell.row, usize::from(right)),
            last_cell,
            row_sum: sums as u64 % (1 << SUM_BITS),
            column_sum: (sums >> SUM_BITS) as u64,
        }
    }
}

/// The moments of the rectangle of `columns` from `first`, and of `rows` from the picture's top.
#[inline(always)]
fn moments_above(first: u16, columns: u16, rows: u16) -> u128 {
    let (first, columns, rows) = (u32::from(first), u32::from(columns), u32::from(rows));
    // The sum of the `count` numbers from `first` up, which are all below 65,535.
    let series = |first: u32, count: u32| first * count + count * count.saturating_sub(1) / 2;
    let row_sum = u64::from(series(0, rows)) * u64::from(columns);
    let column_sum = u64::from(series(first, columns)) * u64::from(rows);
    let sums = u128::from(column_sum) << SUM_BITS | u128::from(row_sum);
    sums << ROW_SUM_SHIFT | u128::from(rows * columns)
}

impl Tally for Geometry {
    const NOTHING: Self = Self { moments: 0, reach: [0; 3] };

    #[inline(always)]
    fn note(&mut self, Stretch { from, to, leaves, .. }: Stretch, row: u32) {
        let (first, end) = select_unpredictable(leaves, (from, to), (to, from));
        let moments = moments_above(first as u16, (end - first) as u16, row as u16);
        let reach = [!(row as u16), !(first as u16), (end - 1) as u16];
        let entering = Self { moments: moments.wrapping_neg(), reach };
        self.merge(select_unpredictable(leaves, Self { moments, ..Self::NOTHING }, entering));
    }

    #[inline]
    fn merge(&mut self, other: Self) {
        self.moments = self.moments.wrapping_add(other.moments);
        let (ours, theirs) = (self.reach, other.reach);
        self.reach = [ours[0].max(theirs[0]), ours[1].max(theirs[1]), ours[2].max(theirs[2])];
    }
}
