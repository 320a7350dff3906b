//! The lines that the queens of half a board occupy, as the bits of one word.
//!
//! Two groups of queens on different columns fit together exactly when they share no line, which is
//! one AND. From the lowest bit up, the word holds:
//!
//! | bits | lines |
//! |---|---|
//! | 10 | The half's rows, from the middle of the board to its edge. |
//! | 38 | The *crossing* diagonals, which run through both halves: first the rising, then the falling. |
//! | 11 | The diagonals that stay in one corner. |
//! | 2 | [`TIED`] and [`OCCUPIED`]. |
//!
//! The rising diagonals of a 6 × 6 board are numbered so, and the falling ones as in a mirror:
//!
//! ```text
//! a b c 0 1 2
//! b c 0 1 2 3      0 to 4    crossing
//! c 0 1 2 3 4      a to c    in one corner
//! 0 1 2 3 4 c
//! 1 2 3 4 c b
//! 2 3 4 c b a
//! ```
//!
//! The largest board has too many lines to give each corner bits of its own. But columns are filled
//! from right to left, so the right corner is finished with before the left one is begun.

use crate::n_queens::MAX_SIDE;

pub(super) type Lines = u64;

pub(super) const MOST_ROWS: u8 = MAX_SIDE / 2;
pub(super) const FIRST_CROSSING: u8 = MOST_ROWS;
const FIRST_CORNER: u8 = FIRST_CROSSING + crossing_count(MAX_SIDE);
const CORNER_BITS: u8 = MOST_ROWS + 1;

/// The diagonals that stay in one corner.
pub(super) const CORNERS: Lines = (bit(CORNER_BITS) - 1) << FIRST_CORNER;
/// Marks a half whose pattern ties with its part's.
pub(super) const TIED: Lines = 1 << (FIRST_CORNER + CORNER_BITS);
/// Set in every placement, so that a square which is given this bit fits none.
pub(super) const OCCUPIED: Lines = 1 << (FIRST_CORNER + CORNER_BITS + 1);

/// The crossing diagonals of both kinds.
pub(super) const fn crossing_count(side: u8) -> u8 {
    2 * (side / 2 * 2).saturating_sub(1)
}

/// The lines through a square that is not in the middle row of an odd board.
#[inline]
pub(super) fn through(side: u8, row: u8, column: u8) -> Lines {
    let (last, in_top) = (side - 1, row < side / 2);
    let from_edge = row.min(last - row);
    // `from_side` is the column, counted from the side at which this kind of diagonal is numbered 0.
    let diagonal = |first_crossing: u8, from_side: u8, corner_is_left: bool| {
        let number = row + from_side;
        let from_corner = number.min(2 * last - number);
        if from_corner < side.div_ceil(2) {
            // The left corner's are one bit up: an odd board's middle column meets the longest of
            // each.
            bit(FIRST_CORNER + from_corner + u8::from(corner_is_left))
        } else {
            bit(first_crossing + number - side.div_ceil(2))
        }
    };
    let rising = diagonal(FIRST_CROSSING, column, in_top);
    let falling = diagonal(FIRST_CROSSING + crossing_count(side) / 2, last - column, !in_top);
    bit(side / 2 - 1 - from_edge) | rising | falling
}

/// The bits that the diagonals of the right corner may have.
#[inline]
pub(super) const fn right_corner(side: u8) -> Lines {
    (bit(side.div_ceil(2)) - 1) << FIRST_CORNER
}

#[inline]
const fn bit(number: u8) -> Lines {
    Lines::wrapping_shl(1, number as u32)
}
