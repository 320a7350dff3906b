//! Counts the pairs of a top half and a bottom half that share no diagonal.
//!
//! Short lists are compared pair by pair. For long ones the diagonals are cut into six groups, and
//! for every pattern of a group a table holds the set of bottoms that avoid it. The bottoms that
//! fit a top are then the AND of six look-ups.

use core::array::from_fn;

use super::crossing::Crossing;
use crate::bits::count_ones;
use crate::grid::{prefix, split};

/// From this side up, a half has enough placements to repay the tables.
const TABLES_FROM_SIDE: u8 = 14;
const GROUPS: usize = 6;
/// Wide where there are vector registers to fill, and narrow where RAM is short.
const LANES: usize = if usize::BITS >= 64 { 4 } else { 1 };

/// A set of the bottoms in the tables.
type Bottoms = [u64; LANES];

/// The diagonals in each group.
const fn group_bits(side: u8) -> u32 {
    let mut bits = 0;
    while bits * (GROUPS as u32) < Crossing::new(side).bits() {
        bits += 1;
    }
    bits % 8
}

/// The words that a [`Matcher`] takes for a board of this side.
pub(super) const fn words(side: u8) -> usize {
    if side < TABLES_FROM_SIDE { 0 } else { (64 + (GROUPS << group_bits(side))) * LANES }
}

/// The fewest bottoms that are worth matching at once.
pub(super) const fn least_batch(side: u8) -> usize {
    if side < TABLES_FROM_SIDE { 32 } else { 32 * LANES }
}

pub(super) enum Matcher<'a> {
    Pairs,
    Tables(Tables<'a>),
}

impl<'a> Matcher<'a> {
    /// `words` is as long as [`words`] says.
    pub fn new(words: &'a mut [u64], side: u8) -> Self {
        let Some((matrix, sets)) = words.as_chunks_mut().0.split_first_chunk_mut() else {
            return Self::Pairs;
        };
        Self::Tables(Tables { matrix, sets, group_bits: group_bits(side) })
    }

    /// Both lists hold packed [`Crossing`] diagonals.
    pub fn count_fits(&mut self, tops: &[u64], mut bottoms: &[u64]) -> u64 {
        let mut count = 0;
        while !bottoms.is_empty() {
            let (fits, taken) = match self {
                Self::Pairs => compare_pairs(tops, bottoms),
                Self::Tables(tables) => {
                    let taken = tables.load(bottoms);
                    (tables.count_fits(tops), taken)
                }
            };
            count += fits;
            bottoms = bottoms.get(taken..).unwrap_or_default();
        }
        count
    }
}

/// The fits of the first few bottoms, and how many that was.
fn compare_pairs(tops: &[u64], bottoms: &[u64]) -> (u64, usize) {
    // A small board's diagonals fit in 32 bits, so a vector compares four pairs. The padding
    // clashes with every top, by the bit that all of them are given.
    const PADDING: u32 = 1 << 31;
    let (mut narrow, mut fits) = ([PADDING; 16], [0u32; 16]);
    narrow.iter_mut().zip(bottoms).for_each(|(narrow, &bottom)| *narrow = bottom as u32);
    // No top is too wide. The possible early end is there to stop the compiler from vectorising
    // across the tops, which would push the sixteen counts out of registers.
    for top in tops.iter().map_while(|&top| u32::try_from(top).ok()) {
        for (fits, bottom) in fits.iter_mut().zip(&narrow) {
            *fits += u32::from(bottom & (top | PADDING) == 0);
        }
    }
    (fits.iter().sum::<u32>().into(), narrow.len())
}

pub(super) struct Tables<'a> {
    /// A bit matrix: first a word for each bottom, then a set for each diagonal.
    matrix: &'a mut [Bottoms; 64],
    /// The six tables, one after the other.
    sets: &'a mut [Bottoms],
    group_bits: u32,
}

impl Tables<'_> {
    /// Builds the tables for as many bottoms as they hold, and says how many that was.
    fn load(&mut self, bottoms: &[u64]) -> usize {
        // The last column of the matrix marks the entries that are real.
        let (real, padding) = split(self.matrix.as_flattened_mut(), bottoms.len());
        real.iter_mut().zip(bottoms).for_each(|(entry, bottom)| *entry = bottom | 1 << 63);
        padding.fill(0);
        transpose(self.matrix);

        let (mut diagonals, mut sets) = (self.matrix.iter(), &mut *self.sets);
        while let (table @ [_, ..], others) = split(sets, 1 << (self.group_bits % 8)) {
            sets = others;
            prefix(table, 1).fill(self.matrix[63]);
            // Each diagonal doubles the patterns: the old ones, less the bottoms that use it.
            let mut patterns = 1;
            while patterns < table.len()
                && let Some(users) = diagonals.next()
            {
                let (without, with) = split(table, patterns);
                for (with, without) in with.iter_mut().zip(without) {
                    *with = from_fn(|lane| without[lane] & !users[lane]);
                }
                patterns *= 2;
            }
        }
        64 * LANES
    }

    fn count_fits(&self, tops: &[u64]) -> u64 {
        let bits = self.group_bits % 8;
        let (patterns, mut counts) = (1 << bits, [0; LANES]);
        let mut tables: [&[Bottoms]; GROUPS] = [&[]; GROUPS];
        let mut rest = &*self.sets;
        for table in &mut tables {
            let Some((own, later)) = rest.split_at_checked(patterns) else { return 0 };
            (*table, rest) = (own, later);
        }
        for &top in tops {
            let (mut fits, mut diagonals) = ([u64::MAX; LANES], top);
            for table in &tables {
                let Some(avoiding) = table.get(diagonals as usize & (patterns - 1)) else {
                    return 0;
                };
                fits.iter_mut().zip(avoiding).for_each(|(fits, avoiding)| *fits &= avoiding);
                diagonals >>= bits;
            }
            for (count, fits) in counts.iter_mut().zip(fits) {
                *count += u64::from(count_ones(fits));
            }
        }
        counts.iter().sum()
    }
}

/// Transposes each lane's 64 × 64 bits, by exchanging the off-diagonal halves of ever smaller blocks.
fn transpose(matrix: &mut [Bottoms; 64]) {
    let (mut half, mut mask) = (32, u64::from(u32::MAX));
    while half > 0 {
        let mut rest = matrix.as_flattened_mut();
        while let (block @ [_, ..], later) = split(rest, 2 * half * LANES) {
            let (upper, lower) = split(block, half * LANES);
            for (upper, lower) in
                upper.as_chunks_mut::<LANES>().0.iter_mut().zip(lower.as_chunks_mut::<LANES>().0)
            {
                let difference: Bottoms =
                    from_fn(|lane| (upper[lane] >> half ^ lower[lane]) & mask);
                *upper = from_fn(|lane| upper[lane] ^ difference[lane] << half);
                *lower = from_fn(|lane| lower[lane] ^ difference[lane]);
            }
            rest = later;
        }
        half /= 2;
        mask ^= mask << half;
    }
}
