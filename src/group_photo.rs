//! Counts the ways to line up eight friends who have wishes about their distances
//! (Programmers 1835, 단체사진 찍기).
//!
//! ```text
//! place  0 1 2 3 4 5 6 7      The places still open to each friend are one byte of a word.
//! N      . . N . . . . .      Placing a friend strikes out, with one AND, what that rules out
//! F      . ? . ? . . . .      for all the others. Friends without wishes are not placed but
//! R      ? ? . ? ? ? ? ?      counted by a factorial, and mirror images are counted in pairs.
//! ```
//!
//! # Example
//! ```
//! use snailgrid::group_photo::Comparison::{Equal, Greater};
//! use snailgrid::group_photo::Friend::{Frodo, Neo, Ryan, Tube};
//! use snailgrid::group_photo::{Condition, solve};
//!
//! let conditions = [
//!     Condition { friends: [Neo, Frodo], comparison: Equal, between: 0 }, // N~F=0
//!     Condition { friends: [Ryan, Tube], comparison: Greater, between: 2 }, // R~T>2
//! ];
//! assert_eq!(solve(&conditions), Ok(3648));
//! ```
//!
//! # Limits
//! None: any number of conditions.
//!
//! # Errors
//! [`Error::SameFriend`].
//!
//! # Time
//! O(conditions), and at most 8! / 2 placements.
//!
//! # Memory
//! No scratch. The search is at most seven calls deep.

use crate::Error;
use crate::bits::{EACH_BYTE, lowest, ones};

/// One of the eight, whom the judge names by their initials.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Friend {
    /// `A`.
    Apeach,
    /// `C`.
    Con,
    /// `F`.
    Frodo,
    /// `J`.
    JayG,
    /// `M`.
    Muzi,
    /// `N`.
    Neo,
    /// `R`.
    Ryan,
    /// `T`.
    Tube,
}

/// From the judge's initial: one of `A C F J M N R T`.
impl TryFrom<u8> for Friend {
    type Error = Error;

    #[inline]
    fn try_from(letter: u8) -> Result<Self, Error> {
        match letter {
            b'A' => Ok(Self::Apeach),
            b'C' => Ok(Self::Con),
            b'F' => Ok(Self::Frodo),
            b'J' => Ok(Self::JayG),
            b'M' => Ok(Self::Muzi),
            b'N' => Ok(Self::Neo),
            b'R' => Ok(Self::Ryan),
            b'T' => Ok(Self::Tube),
            _ => Err(Error::UnknownLetter { letter }),
        }
    }
}

impl Friend {
    /// All eight, in the order `A C F J M N R T`.
    pub const ALL: [Self; 8] = {
        use Friend::*;
        [Apeach, Con, Frodo, JayG, Muzi, Neo, Ryan, Tube]
    };
}

/// The sign in a condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Comparison {
    /// `<`, which is strict.
    Less,
    /// `=`.
    Equal,
    /// `>`, which is strict.
    Greater,
}

/// From the judge's `=`, `<` or `>`.
impl TryFrom<u8> for Comparison {
    type Error = Error;

    #[inline]
    fn try_from(letter: u8) -> Result<Self, Error> {
        match letter {
            b'=' => Ok(Self::Equal),
            b'<' => Ok(Self::Less),
            b'>' => Ok(Self::Greater),
            _ => Err(Error::UnknownLetter { letter }),
        }
    }
}

/// A wish about the number of people between two friends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Condition {
    /// Two different friends, in either order.
    pub friends: [Friend; 2],
    /// How the number of people between them must compare with `between`.
    pub comparison: Comparison,
    /// The judge's digit.
    pub between: u8,
}

impl Condition {
    /// Whether two friends with this many people between them meet the condition.
    pub fn allows(&self, between: u8) -> bool {
        between < 7 && self.allowed() >> between & 1 == 1
    }

    /// Bit `b` is set if `b` people may stand between the two.
    #[inline]
    fn allowed(&self) -> u8 {
        let exact = 1u8 << self.between.min(7);
        let allowed = [exact - 1, exact, !(exact | (exact - 1))];
        allowed[self.comparison as usize] & ANY_DISTANCE
    }
}

const ANY_DISTANCE: u8 = 0x7f;

/// The number of line-ups that meet every condition.
///
/// # Errors
/// [`Error::SameFriend`] if a condition names one friend twice.
pub fn solve(conditions: &[Condition]) -> Result<u32, Error> {
    let mut barred = [[0; 8]; 8];
    for (index, condition) in conditions.iter().enumerate() {
        let (one, other) = (condition.friends[0] as usize, condition.friends[1] as usize);
        if one == other {
            return Err(Error::SameFriend { condition: index });
        }
        barred[one][other] |= ANY_DISTANCE ^ condition.allowed();
        barred[other][one] = barred[one][other];
    }

    // Byte `other` of `leaves[friend][place]` holds the places then left to `other`.
    let mut leaves = [[0; 8]; 8];
    let mut choosy = 0u32;
    for (friend, (leaves, barred)) in leaves.iter_mut().zip(&barred).enumerate() {
        let barred = u64::from_le_bytes(*barred);
        if barred != 0 {
            choosy |= 1 << friend;
            *leaves = places_left(barred ^ (EACH_BYTE * u64::from(ANY_DISTANCE)));
        }
    }
    if choosy == 0 {
        return Ok((1..9).product());
    }
    // The first friend keeps to the left half, and each line-up stands for its mirror image too.
    let open = !(0xf0 << (8 * (lowest(choosy.into()) % 8)));
    let easy_orders: u32 = (1..9 - choosy.count_ones()).product();
    Ok(2 * easy_orders * line_ups(&leaves, choosy, open))
}

/// For each place of one friend, the places that its allowed distances leave to all eight.
fn places_left(allowed: u64) -> [u64; 8] {
    let mut left = [0; 8];
    let (mut before, mut after, mut distances) = (0, allowed, allowed);
    for places in &mut left {
        // As the friend moves right so do both sides, and one more distance fits on the left.
        after = (after & (EACH_BYTE * 0x7f)) << 1;
        *places = before | after;
        before = before << 1 | distances & EACH_BYTE;
        distances >>= 1;
    }
    left
}

/// The ways to place the two or more friends in `waiting` on the places `open` to them.
fn line_ups(leaves: &[[u64; 8]; 8], waiting: u32, open: u64) -> u32 {
    let places = |friend: usize, open: u64| u32::from((open >> (friend % 8 * 8)) as u8);
    let (friend, others) = (lowest(waiting.into()), waiting & waiting.wrapping_sub(1));
    let mut count = 0;
    for place in ones(places(friend, open)) {
        let open = open & leaves[friend % 8][place % 8];
        count += if others & others.wrapping_sub(1) == 0 {
            places(lowest(others.into()), open).count_ones()
        } else {
            line_ups(leaves, others, open)
        };
    }
    count
}
