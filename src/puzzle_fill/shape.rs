//! Regions as 8 × 8 pictures: one byte a column from the left, and one bit a row from the top.

use crate::Position;
use crate::bits::{EACH_BYTE, count_ones, lowest};

pub(super) const TOP_ROW: u64 = EACH_BYTE;
pub(super) const BOTTOM_ROW: u64 = TOP_ROW << 7;
pub(super) const LONE_CELL: u64 = 1;

/// A hole or a piece, where it lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Region {
    pub(super) first_cell: Position,
    /// It touches the top row, but may have empty columns on either side.
    pub(super) picture: u64,
}

impl Region {
    /// The leftmost cell of its top row.
    #[inline]
    pub const fn first_cell(&self) -> Position {
        self.first_cell
    }

    /// The number of its cells.
    #[inline]
    pub const fn size(&self) -> u32 {
        count_ones(self.picture)
    }

    /// Its cells, column by column.
    pub fn cells(&self) -> impl Iterator<Item = Position> + use<> {
        let Self { first_cell: first, picture } = *self;
        let indent = lowest(picture & TOP_ROW) / 8;
        (0..64)
            .filter(move |bit| picture >> bit & 1 == 1)
            .map(move |bit| Position::new(first.row + bit % 8, first.column + bit / 8 - indent))
    }

    /// Its shape. A piece fills a hole exactly when their shapes are equal.
    #[inline]
    pub fn shape(&self) -> Shape {
        Shape::of(self.picture)
    }
}

/// What two regions have in common when one can be turned to cover the other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Shape(pub(super) u64);

impl Shape {
    pub(super) const NONE: Self = Self(0);

    /// The least of a picture's four turns, each moved to the top left.
    #[inline]
    pub(super) fn of(picture: u64) -> Self {
        let upright = picture >> (lowest(picture) / 8 % 8 * 8);
        let transposed = transpose(upright);
        // Mirroring a picture sends it to the far edge; these are the empty lines it then skips.
        let (spare_columns, spare_rows) = (empty_bytes(upright), empty_bytes(transposed));
        let quarter = transposed.swap_bytes() >> (8 * spare_rows);
        let turns = [(upright, spare_columns, spare_rows), (quarter, spare_rows, spare_columns)];
        Self(turns.iter().fold(u64::MAX, |least, &(turn, columns, rows)| {
            let upside_down = turn.reverse_bits() >> (8 * columns + rows);
            least.min(turn).min(upside_down)
        }))
    }
}

/// A hash whose low bits depend on the whole picture.
#[inline]
pub(super) fn spread(picture: u64) -> usize {
    picture.wrapping_mul(0x9e37_79b9_7f4a_7c15).swap_bytes() as usize
}

/// The number of empty bytes at the high end of a picture that has a cell.
#[inline]
fn empty_bytes(picture: u64) -> usize {
    lowest(picture.swap_bytes()) / 8 % 8
}

/// Swaps rows with columns, by exchanging the off-diagonal halves of 2 × 2, 4 × 4 and 8 × 8 blocks.
#[inline]
fn transpose(mut picture: u64) -> u64 {
    for (distance, half) in
        [(7, 0x00aa_00aa_00aa_00aa), (14, 0x0000_cccc_0000_cccc), (28, 0x0000_0000_f0f0_f0f0)]
    {
        let difference = (picture ^ picture >> distance) & half;
        picture ^= difference | difference << distance;
    }
    picture
}
