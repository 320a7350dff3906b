//! One pass over some cities: what they have brought by a time, and whose loads arrive near it.

use core::hint::select_unpredictable;
use core::num::NonZeroU64;

use super::bracket::Bracket;
use super::divide::divide;
use super::window::Window;
use super::{Amounts, City, saturate};
use crate::proven;

/// The wait for the next load from a city that has sent all it had.
const FOREVER: u64 = u64::MAX;

/// For each of gold and silver, all ones while an order still wants it. A city that has only the
/// other metal left would crowd the windows for nothing.
pub(super) type Masks = [u32; 2];

pub(super) struct Pass<'a> {
    time: u64,
    /// The two windows together cover the `span` times after `start`.
    start: u64,
    span: u64,
    masks: Masks,
    /// A city at distance `d` brought its last load at `time - d`.
    before: Window<'a>,
    /// A city at distance `d` will bring its next load at `time + 1 + d`.
    after: Window<'a>,
}

impl<'a> Pass<'a> {
    #[inline(always)]
    pub fn new() -> Self {
        Self {
            time: 0,
            start: 0,
            span: 0,
            masks: [u32::MAX; 2],
            before: Window::new(),
            after: Window::new(),
        }
    }

    /// Begins a pass at a `time` within the bracket, with windows that reach to its ends.
    #[inline]
    pub fn begin(&mut self, bracket: &Bracket, time: u64, capacity: usize) {
        (self.time, self.masks) = (time, bracket.masks());
        self.before.open(time - bracket.early(), capacity);
        self.after.open(bracket.late() - time, capacity);
        self.fit_to_windows();
    }

    /// The window on the side where the answer lies, and the time at its far edge. Between that
    /// time and the pass's own, only the window's cities bring anything.
    #[inline]
    pub fn towards_answer(&self, is_enough: bool) -> (&Window<'a>, u64) {
        if is_enough {
            (&self.before, self.time - self.before.reach())
        } else {
            (&self.after, self.time + self.after.reach())
        }
    }

    /// What `cities` have brought. They are offered to the windows.
    #[inline(never)]
    pub fn add(&mut self, cities: &'a [City]) -> Amounts {
        let mut sums = [0; 3];
        for city in cities {
            // Asking about the time at which the windows start, instead of the pass's own, tells
            // with one division whether a load arrives within them. If none does, the amount is the
            // same.
            let (mut brought, wait) = progress(city, &self.masks, self.start);
            if wait <= self.span {
                brought = self.offer(city);
            }
            let [gold, silver, both] = for_each_order(city, brought);
            sums = [sums[0] + gold, sums[1] + silver, sums[2] + both];
        }
        sums
    }

    /// What the `amounts` of this pass become if the `near` cities work until `time` instead.
    #[inline(never)]
    pub fn amounts_by(&self, time: u64, near: &[&City], amounts: &Amounts) -> Amounts {
        let mut amounts = *amounts;
        for city in near {
            let (old, new) =
                (progress(city, &self.masks, self.time).0, progress(city, &self.masks, time).0);
            for (amount, most) in amounts.iter_mut().zip(&[city.gold, city.silver, u32::MAX]) {
                *amount = *amount - u64::from(old.min(*most)) + u64::from(new.min(*most));
            }
        }
        amounts
    }

    /// Offers a city to both windows, and gives what it has brought.
    #[cold]
    #[inline(never)]
    fn offer(&mut self, city: &'a City) -> u32 {
        let one_way = u64::from(city.travel_time);
        let (brought, wait) = progress(city, &self.masks, self.time);
        let since_last_load = match NonZeroU64::new(city.load.into()) {
            // A city that has run out sent its last load after this many returns.
            Some(load) if wait == FOREVER => {
                let (returns, _) = divide((brought - 1).into(), load);
                self.time - (2 * returns + 1) * one_way
            }
            _ => {
                self.after.offer(wait - 1, city);
                // Before the first arrival this is more than `time`, and so out of reach.
                2 * one_way - wait
            }
        };
        self.before.offer(since_last_load, city);
        self.fit_to_windows();
        brought
    }

    #[inline]
    fn fit_to_windows(&mut self) {
        self.start = self.time - self.before.reach();
        self.span = self.before.reach() + self.after.reach();
    }
}

/// What a truck has brought by `time` of the metals in `masks`, and the wait for its next load.
#[cfg_attr(target_pointer_width = "64", inline(always))]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
pub(super) fn progress(city: &City, masks: &Masks, time: u64) -> (u32, u64) {
    // More than `u32::MAX` is never wanted, so neither stock nor trips need count beyond it.
    let stock = (city.gold & masks[0]).saturating_add(city.silver & masks[1]);
    let one_way = u64::from(city.travel_time);
    let Some(round_trip) = NonZeroU64::new(2 * one_way) else { return proven::present(None) };
    let (trips, since_arrival) = divide(time + one_way, round_trip);
    let trips = saturate(trips);
    let has_more = u64::from(trips) * u64::from(city.load) < stock.into();
    // The second product hides that this is a `min`, which `-Ctarget-cpu=native` would make a
    // branch, and mixed cities then twice as slow.
    (
        select_unpredictable(has_more, trips.wrapping_mul(city.load), stock),
        select_unpredictable(has_more, round_trip.get() - since_arrival, FOREVER),
    )
}

/// What a truck that has `brought` so much in all adds to each order.
#[inline(always)]
pub(super) fn for_each_order(city: &City, brought: u32) -> Amounts {
    [brought.min(city.gold).into(), brought.min(city.silver).into(), brought.into()]
}
