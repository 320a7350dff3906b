//! What is known of the answer, and which time to try next.

use core::num::NonZeroU64;

use super::divide::divide;
use super::pass::Masks;
use super::{Amounts, City, NEVER, sample, saturate};
use crate::proven::below;

// The four times that are remembered, in their order: the two latest that were too early, and the
// two earliest that were late enough. The answer is after `EARLY`, and no later than `LATE`.
const EARLIER: usize = 0;
const EARLY: usize = 1;
const LATE: usize = 2;
const LATER: usize = 3;

/// The first guess, in journeys of the slowest truck. A truck is never more than one journey off
/// its mean pace, so by then each shows that pace to within 1 part in 32.
const FIRST_GUESS: u64 = 32;

/// How many times the secant's step to take, in order to get past the answer. Anything from 4 to 16
/// takes as many passes.
const STRETCH: u64 = 8;

/// Lines settle most inputs within this many guesses. After that they take turns with a sample, so
/// that neither can stall the search.
const LINES_ALONE: u32 = 7;

/// After this many guesses a search only bisects, which bounds it. It is about twice what the
/// costliest inputs found need.
const MOST_GUESSES: u32 = 48;

pub(super) struct Bracket {
    times: [u64; 4],
    pub orders: [Order; 3],
    slowest: u32,
    pub guesses: u32,
    /// How many of the latest passes in a row were late enough.
    late_streak: u32,
}

/// One of the three conditions: on gold, on silver, or on both together.
pub(super) struct Order {
    /// 0 once a time that is too early has met it, since every later time will too.
    wanted: u32,
    /// What had come at each of the four times.
    amounts: [u32; 4],
}

impl Order {
    /// At first the late times are a bound, at which just what is wanted is known to have come.
    #[inline(always)]
    const fn new(wanted: u32) -> Self {
        Self { wanted, amounts: [0, 0, wanted, wanted] }
    }

    #[inline(always)]
    pub const fn shortfall(&self) -> u32 {
        self.wanted.saturating_sub(self.amounts[EARLY])
    }

    /// What comes within the bracket, unless that was too much to count.
    #[inline]
    pub fn rise(&self) -> Option<u32> {
        self.amounts[LATE]
            .checked_sub(self.amounts[EARLY])
            .filter(|_| self.amounts[LATE] < u32::MAX)
    }
}

impl Bracket {
    /// `wanted` is the gold, the silver and their sum; `slowest` is the longest travel time.
    #[inline(always)]
    pub fn new([gold, silver, both]: [u32; 3], slowest: u32) -> Self {
        // While anything is lacking, each of the slowest round trips brings at least 1 more of it.
        let bound = 2 * (u64::from(both) * u64::from(slowest)).min(NEVER / 2);
        let orders = [Order::new(gold), Order::new(silver), Order::new(both)];
        Self { times: [0, 0, bound, bound], orders, slowest, guesses: 0, late_streak: 0 }
    }

    #[inline]
    pub const fn early(&self) -> u64 {
        self.times[EARLY]
    }

    #[inline]
    pub const fn late(&self) -> u64 {
        self.times[LATE]
    }

    #[inline]
    pub fn masks(&self) -> Masks {
        let [gold, silver, both] = &self.orders;
        let mask = |metal: &Order| if metal.wanted | both.wanted > 0 { u32::MAX } else { 0 };
        [mask(gold), mask(silver)]
    }

    #[inline(always)]
    pub fn wanted(&self) -> [u32; 3] {
        let [gold, silver, both] = &self.orders;
        [gold.wanted, silver.wanted, both.wanted]
    }

    /// Takes `amounts` off what is wanted. No time can be guessed after that.
    #[inline]
    pub fn deduct(&mut self, amounts: &Amounts) {
        for (order, &amount) in self.orders.iter_mut().zip(amounts) {
            order.wanted = order.wanted.saturating_sub(saturate(amount));
        }
    }

    #[inline(never)]
    pub fn is_enough(&self, amounts: &Amounts) -> bool {
        self.orders.iter().zip(amounts).all(|(order, &amount)| amount >= order.wanted.into())
    }

    /// Moves one end of the bracket to `time`, by which `amounts` have come.
    #[inline(never)]
    pub fn record(&mut self, time: u64, amounts: &Amounts) {
        let (end, behind) = if self.is_enough(amounts) { (LATE, LATER) } else { (EARLY, EARLIER) };
        self.late_streak = if end == LATE { self.late_streak + 1 } else { 0 };
        (self.times[end], self.times[behind]) = (time, self.times[end]);
        for (order, &amount) in self.orders.iter_mut().zip(amounts) {
            (order.amounts[end], order.amounts[behind]) = (saturate(amount), order.amounts[end]);
            if order.shortfall() == 0 {
                order.wanted = 0;
            }
        }
    }

    /// A time strictly inside the bracket, or `None` once the answer is [`late`](Self::late).
    #[inline(never)]
    pub fn next_time(&mut self, cities: &[City]) -> Option<u64> {
        (self.late() - self.early() > 1).then(|| {
            self.guesses += 1;
            self.guess(cities).max(self.early() + 1).min(self.late() - 1)
        })
    }

    /// This affects only the number of passes, never the answer.
    fn guess(&self, cities: &[City]) -> u64 {
        if self.guesses == 1 {
            return FIRST_GUESS * u64::from(self.slowest);
        }
        let (early, late) = (self.early(), self.late());
        if self.guesses > MOST_GUESSES {
            return early.midpoint(late);
        }
        // A chip's passes are so much cheaper than plain code's that it can save the flash.
        if super::IS_DESKTOP
            && self.guesses > LINES_ALONE
            && self.guesses.is_multiple_of(2)
            && let Some(time) = sample::guess(self, cities)
        {
            return time;
        }
        let (order, width) = (self.furthest_behind(), late - early);
        let chord = early + self.distance(order, EARLY, LATE).min(width);
        let ahead = self.distance(order, EARLY, EARLIER);
        let back = self.distance(order, LATE, LATER);
        // Neither secant should be later than the answer, so the later one is the better.
        let secant =
            (ahead < width).then(|| early + ahead).max((back < width).then(|| late - back));
        match secant {
            // At first the curve is taken to be straight, which on most inputs it is.
            Some(secant) if self.guesses == 2 => secant,
            None if self.guesses <= 3 => chord,
            // No pass has been late enough yet, so the chord says nothing. If the last pass made up
            // all but a ninth of the shortfall, the curve is nearly straight. Otherwise city after
            // city is running out, and each secant would fall short again.
            Some(secant) if late == self.times[LATER] => {
                let gain = order.amounts[EARLY] - order.amounts[EARLIER];
                let is_straight = order.shortfall() < gain / 8;
                if is_straight { secant } else { early + STRETCH * ahead.min(NEVER / STRETCH) }
            }
            // The chord stays poor until the early end moves, which the secant should see to.
            Some(secant) if self.late_streak >= 2 => secant,
            Some(secant) => middle(secant, chord),
            // Steps in the amount have thrown both secants out of the bracket. The answer is likely
            // to be near an end that one missed by little. If both missed by much, this bisects.
            None => middle(early, late)
                .max(late.saturating_sub(middle(ahead - width, width)))
                .min(early.saturating_add(middle(back - width, width))),
        }
    }

    fn furthest_behind(&self) -> &Order {
        let [mut order, others @ ..] = self.orders.each_ref();
        for other in others {
            if other.shortfall() > order.shortfall() {
                order = other;
            }
        }
        order
    }

    /// How far from an `end` of the bracket the line through it and an `other` of the four times
    /// reaches what is wanted. A level line gives `u64::MAX`.
    #[inline(never)]
    fn distance(&self, order: &Order, end: usize, other: usize) -> u64 {
        let (end, other) = (below(end, 4), below(other, 4));
        let rise = order.amounts[end].abs_diff(order.amounts[other]);
        let Some(rise) = NonZeroU64::new(rise.into()) else { return u64::MAX };
        let gap = order.amounts[end].abs_diff(order.wanted);
        // Only the run's top eight hexadecimal digits are multiplied, so that the product fits.
        let (mut run, mut dropped) = (self.times[end].abs_diff(self.times[other]), 0);
        while run > u32::MAX.into() {
            (run, dropped) = (run / 16, dropped + 1);
        }
        let (distance, _) = divide(run * u64::from(gap), rise);
        (0..dropped).fold(distance, |distance, _| 16 * distance.min(u64::MAX / 16))
    }
}

/// Halfway from `low` to `high`: in digits while they are far apart, and otherwise in value.
#[inline(never)]
fn middle(low: u64, mut high: u64) -> u64 {
    let mut low = low.max(1);
    while high / 4 > low {
        (low, high) = (low * 2, high / 2);
    }
    low.midpoint(high)
}
