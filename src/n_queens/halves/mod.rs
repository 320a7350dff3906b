//! Meeting in the middle: a part's tops and bottoms are listed apart, and the pairs that fit are
//! counted.
//!
//! [`lines`] says how one word describes a placement of half a board, [`half`] lists those
//! placements, and [`matcher`] pairs them. They share the scratch like this:
//!
//! ```text
//! | the board last counted | the matcher's tables | the top half | the bottom half |
//! ```

mod half;
mod lines;
mod matcher;

use core::mem;

use half::{Half, Which};

use super::Part;
use crate::proven::{split_mut, update};

/// The words that give each list room for this many placements.
pub(super) const fn words(side: u8, room: usize) -> usize {
    1 + matcher::words(side) + 2 * half::words(side, room)
}

/// The part's share of the answer. `words` holds zeros, or what an earlier call left there.
#[inline(never)]
pub(super) fn count(part: &Part, words: &mut [u64]) -> u64 {
    let board = u64::from(part.side) << 8 | u64::from(part.middle);
    let last_board = update(words, 0, |first| mem::replace(first, board));
    let (tables, words) = split_mut(split_mut(words, 1).1, matcher::words(part.side));
    let (top_words, bottom_words) = split_mut(words, words.len() / 2);
    let mut top = Half::new(part.side, Which::Top, top_words);
    let mut bottom = Half::new(part.side, Which::Bottom, bottom_words);
    if board != last_board {
        top.prepare(part);
        bottom.prepare(part);
    }

    let mut count = 0;
    // If the tops take several batches, the bottoms are listed again for each.
    top.for_each_batch(part, |tops| {
        bottom.for_each_batch(part, |bottoms| {
            count += matcher::count_fits(part.side, tables, tops, bottoms);
        });
    });
    count * u64::from(part.images)
}
