//! One bit for every set of columns: set `s` is bit `s % 32` of word `s / 32`.

use core::iter::FusedIterator;

use crate::bits::{lowest, ones};
use crate::grid::prefix;

/// A set of columns, with column 0 as the lowest bit.
pub(super) type Columns = u16;

/// For each of the five columns that vary within a word, the bits whose sets hold it.
const HOLDING: [u32; 5] = [0xaaaa_aaaa, 0xcccc_cccc, 0xf0f0_f0f0, 0xff00_ff00, 0xffff_0000];

/// The `WORDS` that a [`Scratch`](super::Scratch) needs for this many columns, up to 16.
pub const fn set_words(columns: usize) -> usize {
    match columns {
        ..5 => 1,
        5..16 => 1 << (columns - 5),
        _ => 1 << 11,
    }
}

/// A candidate key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Key(Columns);

impl Key {
    /// Its columns, ascending.
    pub fn columns(self) -> impl Iterator<Item = usize> + Clone {
        ones(self.0.into())
    }

    /// Its columns as a mask, with column 0 as the lowest bit.
    pub const fn bits(self) -> u16 {
        self.0
    }
}

/// The sets known to be no key. With a set it always holds all its subsets.
pub(super) struct RuledOut<'a> {
    words: &'a mut [u32],
    /// All the table's columns.
    pub all: Columns,
}

impl<'a> RuledOut<'a> {
    pub fn new(words: &'a mut [u32], columns: usize) -> Self {
        let words = prefix(words, set_words(columns));
        words.fill(0);
        let mut ruled_out = Self { words, all: !(u32::MAX << (columns % 32)) as Columns };
        ruled_out.insert_new(0);
        ruled_out
    }

    #[inline]
    pub fn contains(&self, set: Columns) -> bool {
        self.words.get(usize::from(set / 32)).is_some_and(|word| word >> (set % 32) & 1 == 1)
    }

    #[inline]
    pub fn insert(&mut self, set: Columns) {
        if !self.contains(set) {
            self.insert_new(set);
        }
    }

    fn insert_new(&mut self, set: Columns) {
        let subsets = subsets_within_word(set);
        let high = usize::from(set / 32);
        let mut index = high;
        while let Some(word) = self.words.get_mut(index) {
            *word |= subsets;
            let Some(lower) = index.checked_sub(1) else { break };
            index = lower & high;
        }
    }

    pub fn into_keys(self) -> Keys<'a> {
        Keys { ruled_out: self.words, real: subsets_within_word(self.all), next_word: 0, found: 0 }
    }
}

/// The bits of a word whose first five columns are all in `set`.
#[inline]
fn subsets_within_word(set: Columns) -> u32 {
    let lacking =
        |(column, holding): (usize, &u32)| if set >> column & 1 == 0 { *holding } else { 0 };
    !HOLDING.iter().enumerate().map(lacking).fold(0, |others, holding| others | holding)
}

/// The candidate keys of a table, in ascending order of [`Key::bits`].
#[derive(Clone, Debug)]
pub struct Keys<'a> {
    ruled_out: &'a [u32],
    /// The bits that stand for sets of the table's own columns; all, from five columns.
    real: u32,
    next_word: u16,
    /// The keys of the word before `next_word` that are yet to be given.
    found: u32,
}

impl Iterator for Keys<'_> {
    type Item = Key;

    fn next(&mut self) -> Option<Key> {
        while self.found == 0 {
            let index = usize::from(self.next_word);
            let word = *self.ruled_out.get(index)?;
            // A key is not ruled out, but is so without any one of its columns.
            self.found = !word & self.real;
            for (column, holding) in HOLDING.iter().enumerate() {
                self.found &= word << (1 << column) | !holding;
            }
            for column in ones(self.next_word.into()) {
                self.found &= self.ruled_out.get(index ^ 1 << column)?;
            }
            self.next_word += 1;
        }
        let low = lowest(self.found.into()) as Columns;
        self.found &= self.found - 1;
        Some(Key((self.next_word - 1) * 32 + low))
    }
}

impl FusedIterator for Keys<'_> {}
