//! How a scratch of any size is shared out.

use super::matcher::{self, Matcher};
use super::quarter::{self, Cache};
use super::{Diagonals, MAX_SIDE};
use crate::Error;
use crate::grid::split;

/// Working memory of `WORDS` 8-byte words. One too small for any board does not build:
///
/// ```compile_fail,E0080
/// snailgrid::n_queens::Scratch::<8>::new();
/// ```
#[derive(Clone, Debug)]
pub struct Scratch<const WORDS: usize> {
    /// The side that the words were last laid out for. Its parts share the remembered quarters.
    side: u8,
    words: [u64; WORDS],
}

impl<const WORDS: usize> Scratch<WORDS> {
    /// All zero bytes.
    pub const fn new() -> Self {
        const { assert!(WORDS >= least_words(1), "make WORDS at least least_words(side)") };
        Self { side: 0, words: [0; WORDS] }
    }

    /// Lends `count` a workspace, which is too large to return without `memcpy`.
    pub(super) fn count_with(
        &mut self,
        side: u8,
        count: impl FnOnce(&mut Workspace<'_>) -> u64,
    ) -> Result<u64, Error> {
        let counted = Workspace::new(&mut self.words, side, &mut self.side).as_mut().map(count);
        counted.ok_or(Error::ScratchTooSmall { needed: least_words(side) })
    }
}

impl<const WORDS: usize> Default for Scratch<WORDS> {
    fn default() -> Self {
        Self::new()
    }
}

/// The least `WORDS` for boards up to this side. It is 90 up to a side of 13. Beyond that it depends
/// on the target: for 14, it is 1,378 with a 64-bit `usize` and 418 otherwise.
pub const fn least_words(side: u8) -> usize {
    let batch = matcher::least_batch(side) + longest_quarter(side);
    matcher::words(supported(side)) + 2 * (slot_words(side) + batch)
}

/// The `WORDS` beyond which boards up to this side get no quicker.
pub const fn fastest_words(side: u8) -> usize {
    least_words(side).saturating_add(slot_words(side).saturating_mul(4 * useful_slots(side)))
}

const fn supported(side: u8) -> u8 {
    if side < MAX_SIDE { side } else { MAX_SIDE }
}

/// The rows of a half's larger quarter.
const fn quarter_rows(side: u8) -> u8 {
    (supported(side) / 2).div_ceil(2)
}

const fn longest_quarter(side: u8) -> usize {
    quarter::longest(quarter_rows(side))
}

const fn slot_words(side: u8) -> usize {
    1 + longest_quarter(side)
}

/// A slot for every list; but beyond this many, the time goes elsewhere.
const fn useful_slots(side: u8) -> usize {
    let lists = quarter::lists(quarter_rows(side), supported(side));
    if lists < 2048 { lists.next_power_of_two() } else { 2048 }
}

pub(super) struct Workspace<'a> {
    /// For upper quarters and for lower ones.
    pub quarters: [Cache<'a>; 2],
    pub tops: &'a mut [Diagonals],
    pub bottoms: &'a mut [Diagonals],
    pub matcher: Matcher<'a>,
}

impl<'a> Workspace<'a> {
    #[inline(never)]
    fn new(words: &'a mut [u64], side: u8, last_side: &mut u8) -> Option<Self> {
        let spare = words.len().checked_sub(least_words(side))?;
        // The caches get up to half of what is spare, and the batches the rest.
        let (slot_words, mut slots) = (slot_words(side), useful_slots(side));
        while (slots - 1).saturating_mul(4 * slot_words) > spare {
            slots /= 2;
        }
        let (matcher, words) = split(words, matcher::words(side));
        let (caches, batches) = split(words, 2 * slots * slot_words);
        if core::mem::replace(last_side, side) != side {
            caches.fill(0);
        }
        let (upper, lower) = split(caches, slots * slot_words);
        let cache = |words| Cache { words, slot_words, slot_mask: slots - 1 };
        let (tops, bottoms) = split(batches, batches.len() / 2);
        Some(Self {
            quarters: [cache(upper), cache(lower)],
            tops,
            bottoms,
            matcher: Matcher::new(matcher, side),
        })
    }
}
