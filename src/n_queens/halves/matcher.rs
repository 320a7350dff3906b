//! Counts the pairs of a top half and a bottom half that share no diagonal.
//!
//! Trying every pair is the plain way. Here one top is tried with a block of 256 bottoms at once,
//! by the "four Russians" method. The crossing diagonals are cut into six groups, and for
//! each subset of a group a table holds the set of bottoms that avoid it:
//!
//! ```text
//! bottom   its diagonals        a top's diagonals   w x y z
//! w        00                   00                  1 1 1 1
//! x        01                   01                  1 0 1 0
//! y        10                   10                  1 1 0 1
//! z        01                   11                  1 0 0 0
//! ```
//!
//! The bottoms that fit a top are then the AND of six look-ups.

use core::array::from_fn;

use super::lines::{CORNERS, FIRST_CROSSING, Lines, OCCUPIED, TIED, crossing_count};
use crate::bits::{count_ones, ones};
use crate::proven::{at, below, part, part_mut, present, split_mut};

const GROUPS: usize = 6;
/// The words in the widest set, which fill two of the vector registers that every desktop has.
const MOST_LANES: usize = 4;
/// The bottoms in a lane, and the lines in a word.
const WORD_BITS: usize = 64;

/// A set of the bottoms of one block.
type Set<const LANES: usize> = [u64; LANES];

/// The diagonals in each group.
#[inline]
const fn group_bits(side: u8) -> usize {
    below(crossing_count(side).div_ceil(GROUPS as u8) as usize, 8)
}

/// The words that [`count_fits`] needs for a board of this side.
pub(super) const fn words(side: u8) -> usize {
    (WORD_BITS + (GROUPS << group_bits(side))) * MOST_LANES
}

/// Counts a pair twice, unless one of its halves is [`TIED`].
pub(super) fn count_fits(side: u8, words: &mut [u64], tops: &[Lines], bottoms: &[Lines]) -> u64 {
    let count_block = |block: &[Lines]| match block.len() {
        // Narrow tables are built sooner, which saves a fifth at a side of 13.
        ..=WORD_BITS => count_block::<1>(side, words, tops, block),
        _ => count_block::<MOST_LANES>(side, words, tops, block),
    };
    bottoms.chunks(WORD_BITS * MOST_LANES).map(count_block).map(present).sum()
}

/// The same for one block of bottoms. A line's *users* are the bottoms that have a queen on it.
/// `None` only if `words` is too short.
#[inline(never)]
fn count_block<const LANES: usize>(
    side: u8,
    words: &mut [u64],
    tops: &[Lines],
    bottoms: &[Lines],
) -> Option<u64> {
    let (users, sets) = words.as_chunks_mut::<LANES>().0.split_first_chunk_mut()?;
    find_users(users, bottoms);
    let tables = Tables::build(sets, users, group_bits(side))?;
    let tied = users[TIED.trailing_zeros() as usize];

    let mut count = 0;
    for tops in tops.chunks(u32::BITS as usize) {
        // Most tops fit no bottom. Finding the others without a branch saves a seventh at a side of
        // 16.
        let mut matched = 0;
        for &top in tops.iter().rev() {
            let any = tables.fitting(top).iter().fold(0, |any, lane| any | lane);
            matched = matched << 1 | u32::from(any != 0);
        }
        for top in ones(matched).map(|index| at(tops, index)) {
            let once = tables.fitting(top);
            let twice = if top & TIED == 0 { without(once, tied) } else { [0; LANES] };
            count +=
                u64::from(once.iter().chain(&twice).map(|&lane| count_ones(lane)).sum::<u32>());
        }
    }
    Some(count)
}

/// For each group and each subset of its diagonals, the bottoms that use none of them.
struct Tables<'a, const LANES: usize> {
    tables: [&'a [Set<LANES>]; GROUPS],
    group_bits: usize,
}

impl<'a, const LANES: usize> Tables<'a, LANES> {
    #[inline(always)]
    fn build(
        sets: &'a mut [Set<LANES>],
        users: &[Set<LANES>; WORD_BITS],
        group_bits: usize,
    ) -> Option<Self> {
        let subsets = 1 << group_bits;
        for group in 0..GROUPS {
            let table = part_mut(sets, group * subsets..(group + 1) * subsets);
            *table.first_mut()? = users[OCCUPIED.trailing_zeros() as usize];
            // Each diagonal doubles the subsets: the old ones again, less the bottoms that use it.
            let first = usize::from(FIRST_CROSSING) + group * group_bits;
            for (done, &users) in part(users, first..first + group_bits).iter().enumerate() {
                let (old, new) = split_mut(table, 1 << below(done, 8));
                new.iter_mut().zip(old).for_each(|(new, old)| *new = without(*old, users));
            }
        }
        // Cut to one length in plain sight, so that a look-up needs no bounds check.
        let (mut tables, mut rest): ([&[_]; GROUPS], &[_]) = ([&[]; GROUPS], sets);
        for table in &mut tables {
            (*table, rest) = rest.split_at_checked(subsets)?;
        }
        Some(Self { tables, group_bits })
    }

    /// The bottoms that share no diagonal with `top`.
    #[inline(always)]
    fn fitting(&self, top: Lines) -> Set<LANES> {
        let (mut fitting, mut diagonals) = ([u64::MAX; LANES], top >> FIRST_CROSSING);
        for table in self.tables {
            let subset = diagonals as usize & ((1 << self.group_bits) - 1);
            let avoiding = present(table.get(subset).map(Set::as_slice));
            fitting.iter_mut().zip(avoiding).for_each(|(fitting, avoiding)| *fitting &= avoiding);
            diagonals >>= self.group_bits;
        }
        fitting
    }
}

#[inline(always)]
fn without<const LANES: usize>(set: Set<LANES>, others: Set<LANES>) -> Set<LANES> {
    from_fn(|lane| set[lane] & !others[lane])
}

/// Turns a word of lines for each bottom into a set of bottoms for each line.
///
/// That transposes a 64 × 64 bit matrix in each lane, by exchanging the upper right and lower left
/// quarters of ever smaller squares:
///
/// ```text
/// a b c d      a b i j      a e i m
/// e f g h      e f m n      b f j n
/// i j k l  ->  c d k l  ->  c g k o
/// m n o p      g h o p      d h l p
/// ```
#[inline(never)]
fn find_users<const LANES: usize>(matrix: &mut [Set<LANES>; WORD_BITS], bottoms: &[Lines]) {
    let (real, padding) = split_mut(matrix.as_flattened_mut(), bottoms.len());
    // The last group can reach past the crossing diagonals, and must find no users there.
    real.iter_mut().zip(bottoms).for_each(|(entry, bottom)| *entry = bottom & !CORNERS);
    padding.fill(0);
    exchange_quarters::<LANES, 32>(matrix);
    exchange_quarters::<LANES, 16>(matrix);
    exchange_quarters::<LANES, 8>(matrix);
    exchange_quarters::<LANES, 4>(matrix);
    exchange_quarters::<LANES, 2>(matrix);
    exchange_quarters::<LANES, 1>(matrix);
}

#[inline]
fn exchange_quarters<const LANES: usize, const HALF: usize>(matrix: &mut [Set<LANES>; WORD_BITS]) {
    // `HALF` ones and `HALF` zeros in turn: 0x0f0f… for 4.
    let low_halves = const { u64::MAX / ((1 << HALF) + 1) };
    for [upper, lower] in matrix.as_chunks_mut::<HALF>().0.as_chunks_mut().0 {
        for (upper, lower) in upper.as_flattened_mut().iter_mut().zip(lower.as_flattened_mut()) {
            let difference = (*upper >> HALF ^ *lower) & low_halves;
            *upper ^= difference << HALF;
            *lower ^= difference;
        }
    }
}
