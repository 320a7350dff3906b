//! Pictures of 8 × 8 cells in a word, and the shapes that they show.

use crate::Position;
use crate::bits::{EACH_BYTE, GOLDEN_RATIO, Ones, count_ones, lowest, scatter};

/// A byte for each row from the top, and in it a bit for each column from the left.
///
/// So `<< 1` moves a picture right, and `<< 8` moves it down.
pub(super) type Picture = u64;

pub(super) const TOP_ROW: Picture = 0xff;
pub(super) const LEFT_COLUMN: Picture = EACH_BYTE;

/// A hole or a piece, where it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Region {
    pub(super) first_cell: Position,
    /// It touches the top row, but may have empty columns on either side.
    pub(super) picture: Picture,
}

impl Region {
    /// The leftmost cell of its top row.
    #[inline]
    #[must_use]
    pub const fn first_cell(&self) -> Position {
        self.first_cell
    }

    /// The number of its cells.
    #[inline]
    #[must_use]
    pub const fn size(&self) -> u32 {
        count_ones(self.picture)
    }

    /// Its cells, column by column.
    #[must_use]
    pub fn cells(&self) -> impl ExactSizeIterator<Item = Position> + Clone + use<> {
        let Self { first_cell: first, picture } = *self;
        // Transposed, its bits come column by column.
        let by_column =
            (0..8).fold(0, |cells, row| cells | scatter((picture >> (8 * row)) as u8) << row);
        let first_column = lowest(picture);
        Ones(by_column).map(move |bit| {
            Position::new(first.row + bit % 8, first.column + bit / 8 - first_column)
        })
    }

    /// Its shape. A piece fills a hole exactly when their shapes are equal.
    #[inline]
    #[must_use]
    pub fn shape(&self) -> Shape {
        Shape::of(self.picture)
    }
}

/// What two regions have in common when one can be turned to cover the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Shape(pub(super) Picture);

impl Shape {
    pub(super) const LONE_CELL: Self = Self(1);

    /// The least of a picture's four turns, each moved to the top left. The picture touches its top
    /// row.
    ///
    /// Standing each row up as a column gives the turn to the right if each goes before the last.
    /// If each goes after it, that is the turn to the left with its rows in reverse. The half turn
    /// is the picture with all its bits in reverse.
    ///
    /// ```text
    /// picture    right    transposed    left    half
    /// a b c      d a      a d           c .     . . d
    /// d . .      . b      b .           b .     c b a
    ///            . c      c .           a d
    /// ```
    #[inline]
    pub(super) fn of(picture: Picture) -> Self {
        // First to the left edge, by the columns that have a cell in any row.
        let four_rows = picture as u32 | (picture >> 32) as u32;
        let two_rows = four_rows | four_rows >> 16;
        let columns = two_rows as u8 | (two_rows >> 8) as u8;
        let picture = picture >> (columns.trailing_zeros() % 8);
        let (mut right, mut transposed) = (0, 0);
        let (mut rows, mut below) = (picture, 8);
        while rows != 0 {
            let column = scatter(rows as u8);
            (right, transposed) = (right << 1 | column, transposed >> 1 | column << 7);
            (rows, below) = (rows >> 8, below - 1);
        }
        let (left, half) = (transposed.swap_bytes(), picture.reverse_bits());
        // Those two lie at the bottom right, beyond the picture's empty rows and columns.
        let beside = lowest(left) / 8 % 8;
        let least = (half >> (8 * below + beside)).min(left >> (8 * beside + below));
        Self(least.min(picture).min(right))
    }
}

/// A hash whose high bits depend on the whole picture. It multiplies 32 bits, as a Cortex-M0 can.
#[inline(always)]
pub(super) fn hash(picture: Picture) -> u32 {
    (picture as u32 ^ (picture >> 29) as u32).wrapping_mul(GOLDEN_RATIO)
}
