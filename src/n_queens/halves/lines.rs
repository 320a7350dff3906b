//! The lines that some queens occupy, as the bits of one word.
//!
//! Two groups of queens on different rows and columns fit together exactly when they share no
//! diagonal, which is one AND. Lines are numbered so that moving the queens down a row shifts the whole
//! word left by one. On a board of side 5, whose halves have two rows:
//!
//! ```text
//!           rising          falling           middle column
//! row 0     0 1 2 3 4       10 9 8 7 6        . . 12 . .
//! row 1     1 2 3 4 5       11 10 9 8 7       . . 13 . .
//! ```
//!
//! The third kind is not a line, but the row in which the middle column of an odd board has its queen.
//! A part bars some of those rows, and the same AND then enforces that.

use crate::n_queens::MAX_SIDE;

pub(super) type Lines = u64;

/// How lines are numbered within half of a board.
#[derive(Clone, Copy)]
pub(super) struct Numbering {
    side: u8,
}

const _: () = {
    let (even, odd) = (Numbering::new(MAX_SIDE / 2 * 2), Numbering::new((MAX_SIDE - 1) | 1));
    assert!(2 * even.diagonals() <= 64 && 2 * odd.diagonals() + odd.side / 2 <= 64);
};

impl Numbering {
    pub const fn new(side: u8) -> Self {
        Self { side }
    }

    /// The diagonals of each kind in half a board.
    const fn diagonals(self) -> u8 {
        self.side + self.side / 2 - 1
    }

    /// The diagonals of each kind that run through both halves.
    const fn crossing(self) -> u8 {
        (self.side / 2 * 2).saturating_sub(1)
    }

    /// The bits that [`Self::crossing_of_top`] and [`Self::crossing_of_bottom`] fill.
    pub const fn crossing_bits(self) -> u8 {
        2 * self.crossing()
    }

    /// The lines of a queen in row 0.
    #[inline]
    pub fn queen(self, column: u8) -> Lines {
        let in_middle = 2 * column + 1 == self.side;
        self.attacks(column, 0) | if in_middle { self.middle_column(1) } else { 0 }
    }

    /// The diagonals on which a queen attacks a half, from a row that may lie outside it.
    #[inline]
    pub fn attacks(self, column: u8, row: i8) -> Lines {
        let diagonal = |column: u8| match column.checked_add_signed(row) {
            Some(number) if number < self.diagonals() => bit(number),
            _ => 0,
        };
        diagonal(column) | diagonal(self.side - 1 - column).wrapping_shl(self.diagonals().into())
    }

    /// The first `rows` squares of the middle column.
    #[inline]
    pub fn middle_column(self, rows: u8) -> Lines {
        (bit(rows) - 1).wrapping_shl(2 * u32::from(self.diagonals()))
    }

    /// The diagonals of a top half that reach the bottom half, numbered as they are there.
    #[inline]
    pub fn crossing_of_top(self, top: Lines) -> u64 {
        self.crossing_of_bottom(top.wrapping_shr(self.side.div_ceil(2).into()))
    }

    /// The diagonals of a bottom half that reach the top half, packed into the low bits.
    #[inline]
    pub fn crossing_of_bottom(self, bottom: Lines) -> u64 {
        let mask = bit(self.crossing()) - 1;
        let falling = bottom.wrapping_shr(self.diagonals().into());
        bottom & mask | (falling & mask).wrapping_shl(self.crossing().into())
    }
}

#[inline]
const fn bit(number: u8) -> u64 {
    1u64.wrapping_shl(number as u32)
}
