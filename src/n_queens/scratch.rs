//! The working memory, whose size decides between the two methods.

use super::MAX_SIDE;
use super::halves::{self, Halves};

/// The smallest side on which meeting in the middle can beat backtracking.
const FIRST_MEETING: u8 = 12;

/// Working memory of `WORDS` 8-byte words. Any number will do, even 0.
#[derive(Clone, Debug)]
pub struct Scratch<const WORDS: usize> {
    /// The side that the words last served. Its parts share the remembered quarters.
    side: u8,
    words: [u64; WORDS],
}

impl<const WORDS: usize> Scratch<WORDS> {
    /// All zero bytes.
    #[must_use]
    pub const fn new() -> Self {
        Self { side: 0, words: [0; WORDS] }
    }

    /// Lends `count` the means to meet in the middle, if that is the quicker method in this scratch.
    #[inline]
    pub(super) fn meet(
        &mut self,
        side: u8,
        count: impl FnOnce(&mut Halves<'_>) -> u64,
    ) -> Option<u64> {
        // A constant, so that a scratch that serves no board links none of the method.
        if const { WORDS < halves::least_words(FIRST_MEETING) } {
            return None;
        }
        let quicker = side >= FIRST_MEETING && WORDS >= halves::least_words(side);
        quicker.then(|| count(&mut Halves::new(side, &mut self.words, &mut self.side)))
    }
}

impl<const WORDS: usize> Default for Scratch<WORDS> {
    fn default() -> Self {
        Self::new()
    }
}

/// The least `WORDS` for boards up to this side. It is 0 for every side, since backtracking needs none.
#[must_use]
pub const fn least_words(_side: u8) -> usize {
    0
}

/// The `WORDS` beyond which boards up to this side get no quicker.
#[must_use]
pub const fn fastest_words(side: u8) -> usize {
    match side {
        ..FIRST_MEETING => 0,
        FIRST_MEETING..=MAX_SIDE => halves::fastest_words(side),
        _ => halves::fastest_words(MAX_SIDE),
    }
}
