//! Checks that no two people in a waiting room sit too close (Programmers 81302, 거리두기 확인하기).
//!
//! ```text
//! P X P      Two people are too close when a path of one or two steps joins them and crosses no
//! X O X      partition. That is so exactly when some open seat has two people among itself and
//! P O P      its four neighbours, which shifts and masks test for a whole row at once.
//! ```
//!
//! # Example
//! ```
//! use snailgrid::Position;
//! use snailgrid::distancing::Seat::{Partition as X, Person as P, Table as O};
//! use snailgrid::distancing::{Breach, solve};
//!
//! assert_eq!(solve(&[[P, X], [X, P]]), None);
//! assert_eq!(
//!     solve(&[[P, X], [O, P]]),
//!     Some(Breach { first: Position::new(0, 0), second: Position::new(1, 1) }),
//! );
//! ```
//!
//! # Limits
//! None: any rectangle.
//!
//! # Errors
//! None.
//!
//! # Time
//! O(cells).
//!
//! # Memory
//! No scratch.

use crate::bits::lowest;
use crate::grid::View;
use crate::{Error, Grid, Position};

/// What stands on a cell.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Seat {
    /// An empty table, the judge's `O`.
    #[default]
    Table = 0,
    /// `P`.
    Person = 1,
    /// `X`.
    Partition = 2,
}

/// From the judge's `P`, `O` or `X`.
impl TryFrom<u8> for Seat {
    type Error = Error;

    #[inline]
    fn try_from(letter: u8) -> Result<Self, Error> {
        match letter {
            b'P' => Ok(Self::Person),
            b'O' => Ok(Self::Table),
            b'X' => Ok(Self::Partition),
            _ => Err(Error::UnknownLetter { letter }),
        }
    }
}

/// Two people who sit too close.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Breach {
    /// The earlier of the two in reading order.
    pub first: Position,
    /// The later.
    pub second: Position,
}

/// A pair who sit too close, if there is one. The judge's answer is 1 for `None`, and 0 otherwise.
#[inline]
pub fn solve<'a, const R: usize, const C: usize>(
    room: impl Into<Grid<'a, Seat, R, C>>,
) -> Option<Breach> {
    let room = room.into().view();
    pair_around(&room, crowded_seat(&room)?)
}

/// The seats that fit in a word, at two bits each: a person in the low one, a partition in the high.
const STRIP: usize = 16;
const PEOPLE: u32 = 0x5555_5555;

/// An open seat with two people on or beside it.
#[inline]
fn crowded_seat(room: &View<'_, Seat>) -> Option<Position> {
    let mut start = 0;
    loop {
        let end = room.columns.min(start + STRIP);
        let (mut above, mut here) = (0, 0);
        // Each round reads one row and tests the row before it.
        for row in 0..room.rows + 1 {
            let seats = room.row(row).get(start..end).unwrap_or_default();
            let below = seats.iter().fold(0, |word: u32, &seat| (word << 2) + seat as u32);
            let (left, right) = (here >> 2, here << 2);
            let (across, upright) = (left | right, above | below);
            let twice = left & right | above & below | across & upright | here & (across | upright);
            let crowded = twice & !(here >> 1) & PEOPLE;
            if crowded != 0 {
                let column = end - 1 - lowest(crowded.into()) / 2;
                return Some(Position::new(row - 1, column));
            }
            (above, here) = (here, below);
        }
        if end == room.columns {
            return None;
        }
        // Strips overlap, so that every seat has both its neighbours in one of them.
        start = end - 2;
    }
}

fn pair_around(room: &View<'_, Seat>, Position { row, column }: Position) -> Option<Breach> {
    let mut first = None;
    for (down, right) in [(-1, 0), (0, -1), (0, 0), (0, 1), (1, 0)] {
        let cell = Position::new(row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        if room.get(cell) == Some(&Seat::Person)
            && let Some(first) = first.replace(cell)
        {
            return Some(Breach { first, second: cell });
        }
    }
    None
}
