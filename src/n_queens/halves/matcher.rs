//! Counts the pairs of a top half and a bottom half that share no diagonal.

use core::array::from_fn;

use super::lines::Numbering;
use crate::bits::count_ones;
use crate::proven::{at, split_mut, update};

const GROUPS: usize = 6;
/// Wide where there are vector registers to fill, and narrow where RAM is short.
const LANES: usize = if usize::BITS >= 64 { 4 } else { 1 };
/// The bottoms that the tables hold at once.
const BLOCK: usize = 64 * LANES;

/// A set of the bottoms of one block.
type Bottoms = [u64; LANES];

/// The diagonals in each group.
const fn group_bits(side: u8) -> u8 {
    Numbering::new(side).crossing_bits().div_ceil(GROUPS as u8) % 8
}

/// The words that a [`Matcher`] takes for a board of this side.
pub(super) const fn words(side: u8) -> usize {
    (GROUPS << group_bits(side)) * LANES
}

pub(super) struct Matcher<'a> {
    /// The table of each group, one after the other.
    sets: &'a mut [Bottoms],
    group_bits: u8,
}

impl<'a> Matcher<'a> {
    /// `words` is as long as [`words`] says.
    pub fn new(side: u8, words: &'a mut [u64]) -> Self {
        Self { sets: words.as_chunks_mut().0, group_bits: group_bits(side) }
    }

    /// Both lists hold crossing diagonals.
    pub fn count_fits(&mut self, tops: &[u64], bottoms: &[u64]) -> u64 {
        let mut count = 0;
        for block in bottoms.chunks(BLOCK) {
            self.load(block);
            count += self.look_up(tops);
        }
        count
    }

    /// Where each group's pattern is in `sets`.
    #[inline]
    fn entries(&self, diagonals: u64) -> [usize; GROUPS] {
        let bits = usize::from(self.group_bits % 8);
        from_fn(|group| group << bits | (diagonals >> (group * bits)) as usize & ((1 << bits) - 1))
    }

    #[inline(never)]
    fn load(&mut self, block: &[u64]) {
        self.sets.fill([0; LANES]);
        for (index, &bottom) in block.iter().enumerate() {
            for entry in self.entries(bottom) {
                update(self.sets, entry, |set| set[index % LANES] |= 1 << (index / LANES % 64));
            }
        }
        for diagonal in 0..self.group_bits % 8 {
            let mut rest = &mut *self.sets;
            while let Some((without, later)) = rest.split_at_mut_checked(1 << diagonal) {
                let (with, later) = split_mut(later, 1 << diagonal);
                for (with, without) in with.iter_mut().zip(without) {
                    *with = from_fn(|lane| with[lane] | without[lane]);
                }
                rest = later;
            }
        }
    }

    #[inline(never)]
    fn look_up(&self, tops: &[u64]) -> u64 {
        let mut count = 0;
        for &top in tops {
            let mut fits = [u64::MAX; LANES];
            for entry in self.entries(!top) {
                let set = at(self.sets, entry);
                fits = from_fn(|lane| fits[lane] & set[lane]);
            }
            if fits != [0; LANES] {
                count += u64::from(fits.map(count_ones).iter().sum::<u32>());
            }
        }
        count
    }
}
