//! Checks that no two people in a waiting room sit too close (Programmers 81302, 거리두기 확인하기).
//!
//! ```text
//! P X P
//! X O X      Two people are too close when a path of one or two steps joins them and crosses no
//! P O P      partition. Here only the two in the bottom row are.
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
//! # Method
//! A path of at most two steps has a middle seat that is no partition, with both people on it or
//! beside it. So the plain way is to count, for each such seat, the people among it and its four
//! neighbours, and to stop at a count of two.
//!
//! **Count a whole row at once** (2× on a Cortex-M0 in an empty room, and no branch depends on a
//! single seat). A row is packed into a word at four bits a seat, which is one hex digit. A count
//! is at most five, so adding five such words never carries from one seat into the next.
//! ```text
//! above   O X O X O      0 0 0 0 0      the people above each seat
//! here    P O P X P      1 0 1 0 1      on it
//!                        0 1 0 1 0      to its left
//!                        0 1 0 1 0      to its right
//! below   O O X O O      0 0 0 0 0      below it
//!                        1 2 1 2 1      The second seat is crowded. The fourth is a partition.
//! ```
//!
//! # Limits
//! None: any rectangle.
//!
//! # Errors
//! None.
//!
//! # Time
//! O(cells). On a Cortex-M0 a 5 × 5 room takes 170 to 440 instructions. The plain way is quicker on
//! one that is mostly partitions, or has a breach in its first rows.
//!
//! # Memory
//! No scratch.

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Breach {
    /// The earlier of the two in reading order.
    pub first: Position,
    /// The later.
    pub second: Position,
}

/// A pair who sit too close, if there is one. The judge's answer is 1 for `None`, and 0 otherwise.
#[inline]
#[must_use]
pub fn solve<'a, const R: usize, const C: usize>(
    room: impl Into<Grid<'a, Seat, R, C>>,
) -> Option<Breach> {
    first_breach(room.into().view())
}

const BITS_A_SEAT: usize = 4;
/// The columns that fit in a word. A wider room is read in strips.
const STRIP: usize = usize::BITS as usize / BITS_A_SEAT;
/// The lowest bit of each seat. It is set for a person, and the next bit for a partition.
const EACH_SEAT: usize = usize::MAX / 0xf;

#[cfg_attr(target_pointer_width = "64", inline(always))]
#[cfg_attr(not(target_pointer_width = "64"), inline)]
fn first_breach(room: View<'_, Seat>) -> Option<Breach> {
    let mut first_column = 0;
    loop {
        let end = room.columns.min(first_column + STRIP);
        let (mut above, mut here) = (0, 0);
        // Each round reads one row and tests the row before it. Past the last row, it reads nobody.
        let mut rows = room.columns_of_each_row(first_column..end);
        for row in 0..room.rows + 1 {
            let below = rows.next().map_or(0, pack);
            let people = here & EACH_SEAT;
            let [left, right] = [people << BITS_A_SEAT, people >> BITS_A_SEAT];
            let counts = above + left + people + right + (below & EACH_SEAT);
            // A count of two or more has bit 1 or 2 set, and bit 1 of `here` is a partition.
            let crowded = (counts | counts >> 1) & !here & EACH_SEAT << 1;
            if crowded != 0 {
                let shift = crowded.trailing_zeros() as usize - 1;
                let seat = Position::new(row - 1, first_column + shift / BITS_A_SEAT);
                let taken = |word: usize| word >> shift & 1 == 1;
                return Some(pair_around(
                    seat,
                    [taken(above), taken(left), taken(people), taken(right), taken(below)],
                ));
            }
            (above, here) = (people, below);
        }
        if end == room.columns {
            return None;
        }
        // Strips overlap, so that every seat has both its neighbours in one of them.
        first_column = end - 2;
    }
}

/// The first seat goes in the lowest bits.
#[inline(always)]
fn pack(seats: &[Seat]) -> usize {
    seats.iter().rfold(0, |word, &seat| (word << BITS_A_SEAT) + seat as usize)
}

/// The first and the last of the people round a crowded seat, given in reading order which of
/// the five seats are `taken`. It has no loop and reads no memory, so the compiler drops it for a
/// caller who only asks whether the room is safe.
#[inline(always)]
fn pair_around(Position { row, column }: Position, taken: [bool; 5]) -> Breach {
    let first = match taken {
        [true, ..] => Position::new(row - 1, column),
        [_, true, ..] => Position::new(row, column - 1),
        [_, _, true, ..] => Position::new(row, column),
        _ => Position::new(row, column + 1),
    };
    let second = match taken {
        [.., true] => Position::new(row + 1, column),
        [.., true, _] => Position::new(row, column + 1),
        [.., true, _, _] => Position::new(row, column),
        _ => Position::new(row, column - 1),
    };
    Breach { first, second }
}
