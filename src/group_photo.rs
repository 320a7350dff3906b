//! Counts the ways to line up eight friends who have wishes about their distances
//! (Programmers 1835, 단체사진 찍기).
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
//! # Method
//! The plain way is to fold the conditions into a set of allowed distances for each pair, and then
//! to place the friends one by one, checking each against those already placed. That visits up to
//! 109,600 partial line-ups.
//!
//! 1. **Strike out places in advance** (forward checking; about 5× on 100 wishes `<6`). The places
//!    still open to each waiting friend are one byte of a word, so placing a friend updates all the
//!    others with one AND, and no place is tried in vain. With `N~F=0` and `N~R>2`:
//!    ```text
//!    place   0 1 2 3 4 5 6 7
//!    N       . . N . . . . .
//!    F       0 1 0 1 0 0 0 0      next to N
//!    R       0 0 0 0 0 0 1 1      more than two between
//!    ```
//!    The last friend is not placed at all: the open places are counted.
//!
//! 2. **Count mirror images in pairs** (2×). Reversing the line keeps every distance, so the first
//!    friend keeps to the left half.
//!
//! 3. **Leave out friends without wishes** (over 100× on the example). Wherever the others stand, k
//!    such friends fill the k places that are left in k! ways.
//!
//! 4. **Stop at a pair that has no distance left** (2× on 100 random wishes). The answer is then 0,
//!    and the other conditions are only checked for faults.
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
//! No scratch. The search is at most seven calls deep, of 48 bytes each on a Cortex-M0.

use crate::Error;
use crate::bits::EACH_BYTE;
use crate::proven::{below, part, present};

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
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    #[must_use]
    pub fn allows(&self, between: u8) -> bool {
        between < 7 && self.barred() >> between & 1 == 0
    }

    #[inline]
    fn barred(&self) -> Distances {
        /// By comparison and digit. A digit above 7 bars what 7 does.
        const BARRED: [[Distances; 8]; 3] = {
            let (mut barred, mut digit) = ([[0; 8]; 3], 0);
            while digit < 8 {
                let (exact, fewer) = (1 << digit, (1 << digit) - 1);
                barred[Comparison::Less as usize][digit] = ANY_DISTANCE & !fewer;
                barred[Comparison::Equal as usize][digit] = ANY_DISTANCE & !exact;
                barred[Comparison::Greater as usize][digit] = ANY_DISTANCE & (exact | fewer);
                digit += 1;
            }
            barred
        };
        BARRED[self.comparison as usize][usize::from(self.between).min(7)]
    }
}

/// A set of distances, with bit `b` for `b` people in between.
type Distances = u8;
const ANY_DISTANCE: Distances = 0x7f;

/// The distances that each pair may not stand at. It is aligned so that a row is read as one word.
// Not on AVR, where Rust relies on the alignment of a local but does not align the stack.
#[cfg_attr(not(target_arch = "avr"), repr(align(8)))]
struct Barred([[Distances; 8]; 8]);

/// A byte for each friend who is still to be placed, the next one's lowest. Its bits are the places
/// that are open to that friend.
type OpenPlaces = u64;

/// The number of line-ups that meet every condition.
///
/// # Errors
/// [`Error::SameFriend`] if a condition names one friend twice.
pub fn solve(conditions: &[Condition]) -> Result<u32, Error> {
    let mut barred = Barred([[0; 8]; 8]);
    for condition in conditions {
        let (one, other) = (condition.friends[0] as usize, condition.friends[1] as usize);
        if one == other {
            return error_or_zero(conditions);
        }
        // With only 28 pairs, most of a long list adds nothing.
        if condition.barred() & !barred.0[one][other] != 0 {
            let distances = barred.0[one][other] | condition.barred();
            if distances == ANY_DISTANCE {
                return error_or_zero(conditions);
            }
            (barred.0[one][other], barred.0[other][one]) = (distances, distances);
        }
    }
    Ok(count(&barred))
}

/// The answer once the conditions are known to be faulty or to contradict each other.
#[inline]
fn error_or_zero(conditions: &[Condition]) -> Result<u32, Error> {
    match conditions.iter().position(|Condition { friends, .. }| friends[0] == friends[1]) {
        Some(condition) => Err(Error::SameFriend { condition }),
        None => Ok(0),
    }
}

#[inline]
fn count(Barred(barred): &Barred) -> u32 {
    let (mut wishers, mut len) = ([0; 8], 0);
    for (friend, &barred) in (0..8).zip(barred) {
        if u64::from_le_bytes(barred) != 0 {
            wishers[below(len, 8)] = friend;
            len += 1;
        }
    }
    let orders_of_the_rest: u32 = (1..9 - len as u32).product();
    if len == 0 {
        return orders_of_the_rest;
    }
    const FIRST_ON_THE_LEFT: OpenPlaces = !0xf0;
    let mut search = Search { barred, wishers: part(&wishers, 0..len), leaves: &mut [[0; 8]; 8] };
    2 * orders_of_the_rest * search.line_ups(0, FIRST_ON_THE_LEFT)
}

struct Search<'a> {
    barred: &'a [[Distances; 8]; 8],
    /// The friends who have wishes, in the order in which they are placed. There are at least two.
    wishers: &'a [u8],
    /// For each of them and each place, the places that this leaves open to those who come later.
    /// Many searches end early, so a friend's entries stay zeros until they are needed.
    leaves: &'a mut [[OpenPlaces; 8]; 8],
}

impl Search<'_> {
    /// The ways to place the wishers after the first `placed` on the places that are open to them.
    fn line_ups(&mut self, placed: usize, open: OpenPlaces) -> u32 {
        let placed = below(placed, 8);
        // From the end of the line every distance leads to a place, so once filled in, this is not
        // 0.
        if self.leaves[placed][0] as u8 == 0 {
            self.fill_leaves(placed);
        }
        let one_comes_later = placed + 2 == self.wishers.len();
        let (mut places, mut count) = (u32::from(open as u8), 0);
        while places != 0 {
            let open = open >> 8 & self.leaves[placed][below(places.trailing_zeros() as usize, 8)];
            count += if one_comes_later {
                (open as u8).count_ones()
            } else {
                self.line_ups(placed + 1, open)
            };
            places &= places - 1;
        }
        count
    }

    /// Turns one wisher's allowed distances into places, for all the later ones at once.
    ///
    /// As the wisher moves right, so do the places on both sides, and one more distance fits on the
    /// left:
    ///
    /// ```text
    /// with 0 or 2 between     W 1 0 1 0 0 0 0
    ///                         1 W 1 0 1 0 0 0
    ///                         0 1 W 1 0 1 0 0
    ///                         1 0 1 W 1 0 1 0
    /// ```
    #[inline(never)]
    fn fill_leaves(&mut self, placed: usize) {
        let Some([wisher, later @ ..]) = self.wishers.get(placed..) else { return present(None) };
        let barred = &self.barred[below((*wisher).into(), 8)];
        let allowed = |&other: &u8| u64::from(ANY_DISTANCE ^ barred[below(other.into(), 8)]);
        let mut distances = later.iter().rfold(0, |bytes, other| bytes << 8 | allowed(other));

        let (mut to_the_left, mut to_the_right) = (0, distances);
        for places in &mut self.leaves[below(placed, 8)] {
            // The mask keeps what leaves the line out of the next friend's byte.
            to_the_right = (to_the_right & (EACH_BYTE * 0x7f)) << 1;
            *places = to_the_left | to_the_right;
            to_the_left = to_the_left << 1 | distances & EACH_BYTE;
            distances >>= 1;
        }
    }
}
