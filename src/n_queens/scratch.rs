//! The working memory, whose size decides between the two methods.

use super::{MAX_SIDE, halves};

/// The smallest side on which meeting in the middle beats backtracking.
///
/// It gains by wide registers and by having few branches to mispredict. Neither helps a
/// microcontroller, where it took more instructions on every side that was tried: a sixth more at
/// best, at 14.
const FIRST_MEETING: Option<u8> =
    if cfg!(target_os = "none") && usize::BITS < 64 { None } else { Some(12) };

/// Working memory of `WORDS` 8-byte words, for meeting in the middle.
///
/// Any number will do. With too few to gain from, the board is counted by backtracking; and with 0,
/// nothing else is linked.
#[derive(Clone, Debug)]
pub struct Scratch<const WORDS: usize> {
    words: [u64; WORDS],
}

impl<const WORDS: usize> Scratch<WORDS> {
    /// All zero bytes.
    #[must_use]
    pub const fn new() -> Self {
        Self { words: [0; WORDS] }
    }

    /// The words, if meeting in the middle in them is the quicker method for this side.
    #[inline]
    pub(super) fn for_meeting(&mut self, side: u8) -> Option<&mut [u64]> {
        // Settled at compile time, so that a scratch which serves no board links none of the
        // method.
        let first = const {
            match FIRST_MEETING {
                Some(first) if WORDS >= break_even_words(first) => Some(first),
                _ => None,
            }
        };
        (side >= first? && WORDS >= break_even_words(side)).then_some(&mut self.words)
    }
}

impl<const WORDS: usize> Default for Scratch<WORDS> {
    fn default() -> Self {
        Self::new()
    }
}

/// The least `WORDS` for boards up to this side. It is 0 for every side, since backtracking needs
/// none.
#[must_use]
pub const fn least_words(_side: u8) -> usize {
    0
}

/// The `WORDS` beyond which boards up to this side get no quicker.
///
/// It is 0 up to a side of 11, and for every side on a microcontroller. Elsewhere it is about 3,300
/// for 12, 74,000 for 16 and 530,000 for 20.
#[must_use]
pub const fn fastest_words(side: u8) -> usize {
    let side = if side < MAX_SIDE { side } else { MAX_SIDE };
    match FIRST_MEETING {
        Some(first) if side >= first => halves::words(side, Room::for_side(side).ample),
        _ => 0,
    }
}

const fn break_even_words(side: u8) -> usize {
    halves::words(side, Room::for_side(side).break_even)
}

/// How many placements each list of a half can hold. Longer lists are made in batches, which
/// repeats work.
struct Room {
    /// With less, backtracking is quicker.
    break_even: usize,
    /// More gains under 5%.
    ample: usize,
}

impl Room {
    /// As timed on a desktop.
    const fn for_side(side: u8) -> Self {
        let (break_even, ample) = match side {
            ..=13 => (32, 160),
            14 | 15 => (48, 800),
            16 | 17 => (64, 4000),
            18 | 19 => (128, 12_000),
            _ => (256, 24_000),
        };
        Self { break_even, ample }
    }
}
