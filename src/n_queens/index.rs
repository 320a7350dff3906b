//! Tests one top half against a chunk of bottom halves at once.
//!
//! Only the diagonals that cross the middle of the board can be shared. They are cut into six
//! groups, and for every pattern of a group a table holds the set of bottoms that avoid it. The
//! bottoms that fit a top are then the AND of six look-ups.

use super::{Diagonals, MAX_SIDE};
use crate::grid::split;

/// Wide where there are vector registers to fill, and narrow where RAM is short.
const LANES: usize = if usize::BITS >= 64 { 4 } else { 1 };
/// The bottoms tested at once.
pub(super) const CHUNK: usize = 64 * LANES;
const GROUPS: usize = 6;

/// A set of the chunk's bottoms.
type Bottoms = [u64; LANES];

/// Packs the diagonals that cross the middle into the low bits of a word, the same way for both
/// halves.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    /// The rows from the top half's first to the bottom half's first.
    drop: u32,
    /// Where the falling diagonals start, and how many of each kind there are.
    falling: u32,
    width: u32,
}

impl Crossing {
    pub const fn new(side: u8) -> Self {
        Self {
            drop: side.div_ceil(2) as u32,
            falling: 32 + MAX_SIDE.saturating_sub(side) as u32,
            width: (side / 2 * 2).saturating_sub(1) as u32,
        }
    }

    /// The diagonals in each of the six groups.
    const fn group_bits(self) -> u32 {
        (2 * self.width).div_ceil(GROUPS as u32) % 8
    }

    #[inline]
    pub fn of_top(self, top: Diagonals) -> u64 {
        self.of_bottom(top.wrapping_shr(self.drop))
    }

    #[inline]
    fn of_bottom(self, bottom: Diagonals) -> u64 {
        let mask = !u64::MAX.wrapping_shl(self.width);
        bottom & mask | (bottom.wrapping_shr(self.falling) & mask).wrapping_shl(self.width)
    }
}

/// The words that an [`Index`] takes for a board of this side.
pub(super) const fn words(side: u8) -> usize {
    (64 + (GROUPS << Crossing::new(side).group_bits())) * LANES
}

pub(super) struct Index<'a> {
    /// A bit matrix: first a word for each bottom, then a set for each diagonal.
    matrix: &'a mut [Bottoms; 64],
    tables: &'a mut [Bottoms],
    group_bits: u32,
}

impl<'a> Index<'a> {
    pub fn new(words: &'a mut [u64], side: u8) -> Option<Self> {
        let (matrix, tables) = words.as_chunks_mut().0.split_first_chunk_mut()?;
        Some(Self { matrix, tables, group_bits: Crossing::new(side).group_bits() })
    }

    /// Builds the tables for the first [`CHUNK`] of `bottoms`.
    pub fn load(&mut self, bottoms: &[Diagonals], crossing: Crossing) {
        // The last column of the matrix marks the entries that are real.
        let (real, padding) = split(self.matrix.as_flattened_mut(), bottoms.len());
        for (entry, &bottom) in real.iter_mut().zip(bottoms) {
            *entry = crossing.of_bottom(bottom) | 1 << 63;
        }
        padding.fill(0);
        transpose(self.matrix);

        let mut diagonals = self.matrix.iter();
        let mut tables = &mut *self.tables;
        for _ in 0..GROUPS {
            let (table, others) = split(tables, 1 << (self.group_bits % 8));
            tables = others;
            table.first_mut().into_iter().for_each(|all| *all = self.matrix[63]);
            // Each diagonal doubles the patterns: the old ones, less the bottoms that use it.
            let mut patterns = 1;
            while patterns < table.len()
                && let Some(users) = diagonals.next()
            {
                let (without, with) = split(table, patterns);
                for (with, without) in with.iter_mut().zip(without) {
                    *with = core::array::from_fn(|lane| without[lane] & !users[lane]);
                }
                patterns *= 2;
            }
        }
    }

    /// The number of pairs of one of `tops` and a loaded bottom that share no diagonal.
    pub fn count_fits(&self, tops: &[u64]) -> u64 {
        let bits = self.group_bits % 8;
        let patterns = 1 << bits;
        let mut tables: [&[Bottoms]; GROUPS] = [&[]; GROUPS];
        for (group, table) in tables.iter_mut().enumerate() {
            let Some(own) = self.tables.get(group * patterns..(group + 1) * patterns) else {
                return 0;
            };
            *table = own;
        }
        let mut counts = [0; LANES];
        for &top in tops {
            let (mut fits, mut diagonals) = ([u64::MAX; LANES], top);
            for table in tables {
                let Some(avoiding) = table.get(diagonals as usize & (patterns - 1)) else {
                    return 0;
                };
                fits.iter_mut().zip(avoiding).for_each(|(fits, avoiding)| *fits &= avoiding);
                diagonals >>= bits;
            }
            for (count, fits) in counts.iter_mut().zip(fits) {
                *count += u64::from(fits.count_ones());
            }
        }
        counts.iter().sum()
    }
}

/// Transposes each lane's 64 × 64 bits, by exchanging the off-diagonal halves of ever smaller blocks.
fn transpose(matrix: &mut [Bottoms; 64]) {
    let (mut half, mut mask) = (32, u64::from(u32::MAX));
    while half > 0 {
        let mut upper = 0;
        while upper < 64 {
            let lower = (upper | half) % 64;
            let (mut first, mut second) = (matrix[upper], matrix[lower]);
            for (first, second) in first.iter_mut().zip(&mut second) {
                let difference = (*first >> half ^ *second) & mask;
                *first ^= difference << half;
                *second ^= difference;
            }
            (matrix[upper], matrix[lower]) = (first, second);
            upper = (lower + 1) & !half;
        }
        half /= 2;
        mask ^= mask << half;
    }
}
