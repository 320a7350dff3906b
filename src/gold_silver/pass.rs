//! One pass over some cities: what they have brought by a time, and whose loads arrive near it.

use core::hint::select_unpredictable;
use core::num::NonZeroU64;

use super::bracket::Bracket;
use super::divide::divide;
use super::window::Window;
use super::{Amounts, City, saturate};

/// The wait for the next load from a city that has sent all it had.
const FOREVER: u64 = u64::MAX;

pub(super) struct Pass<'a> {
    time: u64,
    /// For each of gold and silver, all ones while an order still wants it. A city that has only
    /// the other metal left would crowd the windows for nothing.
    pub masks: [u32; 2],
    /// A city at distance `d` brought its last load at `time - d`.
    before: Window<'a>,
    /// A city at distance `d` will bring its next load at `time + 1 + d`.
    after: Window<'a>,
}

impl<'a> Pass<'a> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { time: 0, masks: [u32::MAX; 2], before: Window::new(), after: Window::new() }
    }

    /// Begins a pass at a `time` within the bracket, with windows that reach to its ends.
    #[inline(never)]
    pub fn begin(&mut self, bracket: &Bracket, time: u64, capacity: usize) {
        self.time = time;
        self.before.open(time - bracket.early(), capacity);
        self.after.open(bracket.late() - time, capacity);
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

    /// `sums` and what `cities` have brought. They are offered to the windows.
    #[inline(never)]
    pub fn add(&mut self, mut cities: &'a [City], sums: &Amounts) -> Amounts {
        let mut sums = *sums;
        while let [near, rest @ ..] = self.add_far(cities, &mut sums) {
            self.add_near(near, &mut sums);
            cities = rest;
        }
        sums
    }

    /// Adds cities until one has a load within the windows, and gives that one and the rest.
    ///
    /// Asking about the time at which the windows start, instead of the pass's own, tells with one
    /// division whether a load arrives within them. If none does, the amount is the same.
    #[cfg_attr(target_pointer_width = "64", inline(never))]
    fn add_far(&self, mut cities: &'a [City], sums: &mut Amounts) -> &'a [City] {
        let start = self.time - self.before.reach();
        let span = self.before.reach() + self.after.reach();
        let mut totals = [0; 3];
        while let [city, rest @ ..] = cities {
            let (brought, wait) = self.progress(city, start);
            if wait <= span {
                break;
            }
            add_brought(&mut totals, city, brought);
            cities = rest;
        }
        add_totals(sums, totals[0], totals[1], totals[2]);
        cities
    }

    #[inline(never)]
    fn add_near(&mut self, city: &'a City, sums: &mut Amounts) {
        let one_way = u64::from(city.travel_time);
        let (brought, wait) = self.progress(city, self.time);
        add_brought(sums, city, brought);
        let since_last_load = match NonZeroU64::new(city.load.into()) {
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
    }

    /// What the truck has brought by `time`, and the wait for its next load.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn progress(&self, city: &City, time: u64) -> (u32, u64) {
        // More than `u32::MAX` is never wanted, so neither stock nor trips need count beyond it.
        let stock = (city.gold & self.masks[0]).saturating_add(city.silver & self.masks[1]);
        let one_way = u64::from(city.travel_time);
        let Some(round_trip) = NonZeroU64::new(2 * one_way) else { return (0, FOREVER) };
        let (trips, since_arrival) = divide(time + one_way, round_trip);
        let trips = saturate(trips);
        let has_more = u64::from(trips) * u64::from(city.load) < stock.into();
        // A plain `min` would be compiled to a branch, which mixed cities make twice as slow.
        (
            select_unpredictable(has_more, trips.wrapping_mul(city.load), stock),
            select_unpredictable(has_more, round_trip.get() - since_arrival, FOREVER),
        )
    }
}

#[inline(always)]
fn add_brought([gold, silver, both]: &mut Amounts, city: &City, brought: u32) {
    *gold += u64::from(brought.min(city.gold));
    *silver += u64::from(brought.min(city.silver));
    *both += u64::from(brought);
}

/// Out of line on a desktop, where the sight of three neighbouring sums makes `-Ctarget-cpu=native`
/// vectorise the loop before them, which then takes up to twice as long.
#[cfg_attr(target_pointer_width = "64", inline(never))]
fn add_totals(sums: &mut Amounts, gold: u64, silver: u64, both: u64) {
    *sums = [sums[0] + gold, sums[1] + silver, sums[2] + both];
}
