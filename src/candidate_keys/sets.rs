//! One bit for every set of columns: set `s` is bit `s % 32` of word `s / 32`.
//!
//! So a set's first five columns choose the bit, and its other columns the word.

use core::iter::FusedIterator;

use crate::bits::{Ones, Word, ones};
use crate::proven;

/// A set of columns, with column 0 as the lowest bit.
pub(super) type Columns = u16;

/// For each set of the first five columns, the bits of its subsets.
///
/// Adding column c to a set moves it up by 2^c bits, so each column doubles the subsets:
///
/// ```text
/// set      7654 3210
/// {}       0000 0001
/// {0}      0000 0011    those of {}, and the same 1 higher
/// {0, 2}   0011 0011    those of {0}, and the same 4 higher
/// ```
const SUBSETS: [u32; 32] = {
    let (mut subsets, mut set) = ([1; 32], 1usize);
    while set < 32 {
        let highest = 1 << set.ilog2();
        subsets[set] = subsets[set - highest] | subsets[set - highest] << highest;
        set += 1;
    }
    subsets
};

/// The bits of those subsets of `set` that lie in its own word.
#[inline(always)]
pub(super) fn subsets(set: impl Into<usize>) -> u32 {
    SUBSETS[set.into() % 32]
}

/// The `WORDS` that a [`Scratch`](super::Scratch) needs for this many columns, up to 16.
#[must_use]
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
    #[must_use]
    pub fn columns(self) -> impl ExactSizeIterator<Item = usize> + Clone {
        ones(self.0.into())
    }

    /// Its columns as a mask, with column 0 as the lowest bit.
    #[must_use]
    pub const fn bits(self) -> u16 {
        self.0
    }
}

/// The sets known to be no key. With a set it always holds all its subsets.
pub(super) struct RuledOut<'a> {
    words: &'a mut [u32],
    columns: usize,
}

impl<'a> RuledOut<'a> {
    /// Holds the empty set alone, which is no key even of a single row.
    #[inline]
    pub fn new(words: &'a mut [u32], columns: usize) -> Self {
        let words = proven::part_mut(words, 0..set_words(columns));
        words.fill(0);
        proven::put(words, 0, 1);
        Self { words, columns }
    }

    #[inline]
    pub fn all_columns(&self) -> Columns {
        !(u32::MAX << self.columns) as Columns
    }

    #[inline(always)]
    pub fn contains(&self, set: Columns) -> bool {
        proven::at(self.words, usize::from(set / 32)) >> (set % 32) & 1 == 1
    }

    #[inline(always)]
    pub fn insert(&mut self, set: Columns) {
        if !self.contains(set) {
            self.insert_word(usize::from(set / 32), subsets(set));
        }
    }

    /// Inserts the sets of one word, among which are all their subsets in that word.
    #[inline(always)]
    pub fn insert_word(&mut self, index: usize, sets: u32) {
        insert_from_word(self.words, index, sets);
    }

    /// Columns of the batch's sets that the table lacks are ignored.
    #[inline]
    pub fn insert_batch(&mut self, batch: &Batch) {
        for (index, &subsets) in batch.0.iter().enumerate().filter(|(_, subsets)| **subsets != 0) {
            self.insert_word(index & (self.words.len() - 1), subsets);
        }
    }

    #[inline]
    pub fn into_keys(self) -> Keys<'a> {
        let real = subsets(self.all_columns());
        Keys { ruled_out: self.words, real, next_word: 0, found: Ones(0) }
    }
}

/// The words of a set's subsets are those whose index has no bit that the set's own lacks.
/// `(index - 1) & own` counts down through them: from 101 to 100, 001 and 000.
#[inline(never)]
fn insert_from_word(words: &mut [u32], own: usize, subsets: u32) {
    let mut index = own;
    loop {
        proven::update(words, index, |word| *word |= subsets);
        let Some(lower) = index.checked_sub(1) else { break };
        index = lower & own;
    }
}

/// Sets of the first eight columns on their way into [`RuledOut`], laid out as there. Adding one
/// takes no branch, since it brings only those of its subsets that lie in its own word.
#[derive(Default)]
pub(super) struct Batch([u32; 8]);

impl Batch {
    #[inline(always)]
    pub fn add(&mut self, set: u8) {
        self.0[usize::from(set / 32)] |= subsets(set);
    }
}

/// The candidate keys of a table, in ascending order of [`Key::bits`].
#[derive(Clone, Debug)]
#[must_use]
pub struct Keys<'a> {
    ruled_out: &'a [u32],
    /// The bits that stand for sets of the table's own columns; all, from five columns.
    real: u32,
    next_word: usize,
    /// The keys of the word before `next_word` that are yet to be given.
    found: Ones<u32>,
}

impl Keys<'_> {
    /// The sets in a word that are not ruled out, but are so without any one of their columns.
    #[inline(never)]
    fn keys_in(&self, index: usize) -> u32 {
        let word = proven::at(self.ruled_out, index);
        let mut keys = !word & self.real;
        // Without column c of the first five, a set is 2^c bits lower, unless it lacks c anyway.
        let unless_lacking = |column: usize| word << column | SUBSETS[31 - column];
        keys &= unless_lacking(1) & unless_lacking(2) & unless_lacking(4);
        keys &= unless_lacking(8) & unless_lacking(16);
        // Without one of the others, it is the same bit of another word.
        let mut columns = index as u32;
        while columns != 0 {
            keys &= proven::at(self.ruled_out, index - columns.lowest_bit() as usize);
            columns = columns.without_lowest_bit();
        }
        keys
    }
}

impl Iterator for Keys<'_> {
    type Item = Key;

    fn next(&mut self) -> Option<Key> {
        loop {
            if let Some(bit) = self.found.next() {
                return Some(Key((32 * (self.next_word - 1) + bit) as Columns));
            }
            if self.next_word == self.ruled_out.len() {
                return None;
            }
            self.found = ones(self.keys_in(self.next_word));
            self.next_word += 1;
        }
    }

    /// Exact, at the cost of a pass over the words that are left.
    fn size_hint(&self) -> (usize, Option<usize>) {
        let later = self.next_word..self.ruled_out.len();
        let later = later.map(|index| ones(self.keys_in(index)).len());
        let len = self.found.len() + later.sum::<usize>();
        (len, Some(len))
    }

    fn count(self) -> usize {
        self.size_hint().0
    }
}

impl ExactSizeIterator for Keys<'_> {}

impl FusedIterator for Keys<'_> {}
