//! Meeting in the middle.

mod half;
mod lines;
mod matcher;
mod quarter;

use half::{Half, Joiner};
use lines::{Lines, Numbering};
use matcher::Matcher;
use quarter::{Quarters, column_sets, most_placements, slot_words};

use super::Part;
use crate::proven::split_mut;

/// Beyond this many slots for quarters, the time goes elsewhere.
const MOST_SLOTS: usize = 4096;

const fn useful_slots(side: u8) -> usize {
    let sets = column_sets(side);
    if sets < MOST_SLOTS { sets.next_power_of_two() } else { MOST_SLOTS }
}

/// The words that everything but the slots needs.
const fn fixed_words(side: u8) -> usize {
    let quarter = most_placements(side);
    matcher::words(side) + 2 * quarter + 2 * quarter * quarter
}

/// The words with which `slots` quarters are remembered. The batches grow by a quarter as much.
const fn words_for(side: u8, slots: usize) -> usize {
    let slot_words = slot_words(side);
    fixed_words(side).saturating_add(slots.saturating_mul(slot_words + slot_words / 4))
}

pub(super) const fn least_words(side: u8) -> usize {
    words_for(side, 1)
}

pub(super) const fn fastest_words(side: u8) -> usize {
    words_for(side, useful_slots(side))
}

/// A scratch, shared out for one side.
pub(super) struct Halves<'a> {
    joiner: Joiner<'a>,
    tops: &'a mut [Lines],
    bottoms: &'a mut [Lines],
    matcher: Matcher<'a>,
}

impl<'a> Halves<'a> {
    /// `words` has at least [`least_words`]. `last_side` is the side that it last served.
    #[inline]
    pub fn new(side: u8, words: &'a mut [u64], last_side: &mut u8) -> Self {
        let mut slots = useful_slots(side);
        while slots > 1 && words_for(side, slots) > words.len() {
            slots /= 2;
        }
        let (cache, words) = split_mut(words, slots * slot_words(side));
        let (tables, words) = split_mut(words, matcher::words(side));
        let (uppers, words) = split_mut(words, most_placements(side));
        let (lowers, words) = split_mut(words, most_placements(side));
        let (tops, bottoms) = split_mut(words, words.len() / 2);

        let mut quarters = Quarters::new(side, slots, cache);
        if core::mem::replace(last_side, side) != side {
            quarters.forget();
        }
        let (joiner, matcher) = (Joiner { quarters, uppers, lowers }, Matcher::new(side, tables));
        Self { joiner, tops, bottoms, matcher }
    }

    /// The part's share of the answer.
    #[inline(never)]
    pub fn count(&mut self, part: &Part) -> u64 {
        let (side, numbering) = (part.side, Numbering::new(part.side));
        // The middle row is the one after the top half's last, and before the bottom half's first.
        let middle_queen =
            |row| if side % 2 == 1 { numbering.attacks(part.middle, row) } else { 0 };
        let barred_above =
            middle_queen((side / 2) as i8) | numbering.middle_column(part.barred_rows());
        let barred_below = middle_queen(-1);

        let mut count = 0;
        // If the tops take several batches, the bottoms are listed again for each.
        let mut top_half = Half::new(side, part.top, barred_above);
        while let tops @ [_, ..] = top_half.next_batch(&mut self.joiner, self.tops) {
            tops.iter_mut().for_each(|top| *top = numbering.crossing_of_top(*top));
            let mut bottom_half = Half::new(side, part.bottom, barred_below);
            while let bottoms @ [_, ..] = bottom_half.next_batch(&mut self.joiner, self.bottoms) {
                bottoms
                    .iter_mut()
                    .for_each(|bottom| *bottom = numbering.crossing_of_bottom(*bottom));
                count += self.matcher.count_fits(tops, bottoms);
            }
        }
        count * u64::from(part.images)
    }
}
