//! Bisection among a few cities, with no division in the loop.

use core::num::NonZeroU64;

use arrayvec::ArrayVec;

use super::divide::divide;
use super::window::CAPACITY;
use super::{City, saturate};
use crate::proven;

/// As many cities as a window holds.
pub(super) type Few<'a> = ArrayVec<&'a City, CAPACITY>;

/// Replaces the cities of `few` by `others`, for which there is room.
#[inline(always)]
pub(super) fn refill<'a>(few: &mut Few<'a>, others: impl Iterator<Item = &'a City>) {
    few.clear();
    others.for_each(|city| proven::present(few.try_push(city).ok()));
}

/// A time as one truck counts it: the number of the journey that it is on, from 1, and the time
/// since that began.
#[derive(Clone, Copy)]
struct Clock {
    journey: u64,
    since: u32,
}

impl Clock {
    #[inline(never)]
    fn at(time: u64, city: &City) -> Self {
        let one_way = NonZeroU64::new(city.travel_time.into());
        let (done, since) = proven::present(one_way.map(|one_way| divide(time, one_way)));
        Self { journey: done + 1, since: since as u32 }
    }

    /// The time halfway to a `later` one, rounded down. It is found as with hours and minutes, where an
    /// odd hour is either made up from the minutes or broken into them:
    ///
    /// ```text
    /// 1:50 + 3:40 = 4:90             half is 2:45
    /// 1:50 + 4:40 = 5:90 = 6:30      half is 3:15
    /// 1:10 + 4:40 = 5:50 = 4:110     half is 2:55
    /// ```
    #[inline(always)]
    fn midpoint(self, later: Self, one_way: u32) -> Self {
        let apart = later.journey - self.journey;
        let journey = self.journey + apart / 2;
        if apart.is_multiple_of(2) {
            Self { journey, since: self.since.midpoint(later.since) }
        } else if let Some(left_over) = self.since.checked_sub(one_way - later.since) {
            Self { journey: journey + 1, since: left_over / 2 }
        } else {
            Self { journey, since: one_way.midpoint(self.since + later.since) }
        }
    }
}

// A truck's three clocks: at the two ends of the bracket, and at the time last tried.
const EARLY: usize = 0;
const LATE: usize = 1;
const TRIED: usize = 2;

/// The first time after `early` by which `cities` have brought what is `wanted` for each order,
/// or `late` if that is sooner.
#[inline(never)]
pub(super) fn bisect(mut early: u64, mut late: u64, wanted: &[u32; 3], cities: &Few<'_>) -> u64 {
    let mut trucks = ArrayVec::<_, CAPACITY>::new();
    for &city in cities {
        let (at_early, at_late) = (Clock::at(early, city), Clock::at(late, city));
        proven::present(trucks.try_push((city, [at_early, at_late, at_late])).ok());
    }
    let mut moved = LATE;
    while late - early > 1 {
        let [mut gold, mut silver, mut both] = *wanted;
        for (city, clocks) in &mut trucks {
            clocks[moved] = clocks[TRIED];
            clocks[TRIED] = clocks[EARLY].midpoint(clocks[LATE], city.travel_time);
            // It has arrived once on its second and third journeys, twice on the next two, and so on.
            let trips = saturate(clocks[TRIED].journey / 2);
            let room = saturate(u64::from(trips) * u64::from(city.load));
            gold = gold.saturating_sub(room.min(city.gold));
            silver = silver.saturating_sub(room.min(city.silver));
            both = both.saturating_sub(room.min(city.gold.saturating_add(city.silver)));
        }
        let time = (early + late) / 2;
        if gold | silver | both == 0 {
            (late, moved) = (time, LATE);
        } else {
            (early, moved) = (time, EARLY);
        }
    }
    late
}
