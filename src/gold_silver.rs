//! Finds the earliest time by which trucks can bring in enough gold and silver (Programmers 86053,
//! 금과 은 운반하기).
//!
//! ```text
//! delivered               ____    A time is late enough when the trucks could have brought the
//!     |            ___---         gold alone, the silver alone, and the two together. Each amount
//!     |- - - - _--* - - wanted    is a fine staircase along a concave curve, so Newton's method
//!     |     _-                    lands near the answer in a pass or two. A pass also notes the
//!     |  _-                       arrivals just after its time, and so can end the search without
//!     +-------------- time        hitting it exactly. Bisection takes over where Newton stalls.
//! ```
//!
//! # Example
//! ```
//! use snailgrid::gold_silver::{City, solve};
//!
//! let city = City { gold: 100, silver: 100, load: 7, travel_time: 10 };
//! assert_eq!(solve(10, 10, &[city]), Ok(50));
//! assert_eq!(city.trips_by(50), 3);
//! ```
//!
//! # Limits
//! Under 2³² of both metals wanted together, and an answer below 2⁶³. Values up to 10⁹ meet both.
//!
//! # Errors
//! [`Error::ZeroLoad`], [`Error::ZeroTravelTime`], [`Error::TooLittleGold`],
//! [`Error::TooLittleSilver`], [`Error::TooMuchWanted`] and [`Error::DeliveryTooLate`].
//!
//! # Time
//! O(cities) a pass, with one division a city. Usually three to ten passes; at most about 100.
//!
//! # Memory
//! No scratch.

use core::hint::select_unpredictable;
use core::num::NonZeroU64;

use crate::Error;

/// A city and its one truck.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct City {
    /// The gold held: the judge's `g[i]`.
    pub gold: u32,
    /// The silver held: `s[i]`.
    pub silver: u32,
    /// The most that one trip carries, of both metals together: `w[i]`.
    pub load: u32,
    /// The time one way: `t[i]`.
    pub travel_time: u32,
}

impl City {
    /// How often the truck can have arrived by `time`; 0 if the travel time is 0.
    #[inline]
    pub fn trips_by(&self, time: u64) -> u64 {
        // It arrives after 1, 3, 5, … journeys.
        time.checked_div(self.travel_time.into()).unwrap_or(0).div_ceil(2)
    }

    /// More than can be wanted is as good as any more.
    #[inline]
    fn stock(&self) -> Amounts<u32> {
        [self.gold, self.silver, self.gold.saturating_add(self.silver)]
    }
}

/// Gold alone, silver alone, and both together.
type Amounts<T> = [T; 3];

/// The first time that is out of range. It leaves room to add a round trip to any time.
const NEVER: u64 = 1 << 63;
/// The most consecutive times that one pass settles.
const WINDOW: usize = 16;
/// After this many passes the search only bisects.
const NEWTON_PASSES: u8 = 24;

/// The earliest time at which `gold` and `silver` have both arrived. See the [module](self) for
/// limits and errors.
pub fn solve(gold: u32, silver: u32, cities: &[City]) -> Result<u64, Error> {
    let wanted = [gold, silver, gold.checked_add(silver).ok_or(Error::TooMuchWanted)?];
    let (mut guess, window) = survey(&wanted, cities)?;
    // The answer lies in `early..=late`.
    let (mut early, mut late) = (1, if wanted[2] == 0 { 0 } else { NEVER });
    let (mut passes, mut last_stride) = (0, NEVER);
    while early < late {
        let time = guess.saturating_sub(window as u64 / 2).max(early).min(late - 1);
        let pass = Pass::at(time, window, cities);
        match pass.first_enough(&wanted, window) {
            Some(0) => late = time - pass.since_arrival,
            Some(offset) => return within_range(time + offset as u64),
            None => early = time + pass.until_arrival.max(window as u64),
        }
        passes += 1;
        guess = pass.newton(time, &wanted);
        // Newton is trusted while it stays about in range and its strides shrink.
        let stride = guess.abs_diff(time);
        let astray = guess < early - early / 16 || guess > late + late / 16;
        if astray || stride >= last_stride || passes >= NEWTON_PASSES {
            guess = early.midpoint(late).min(early.saturating_mul(8));
            last_stride = NEVER;
        } else {
            last_stride = stride;
        }
    }
    within_range(late)
}

fn within_range(time: u64) -> Result<u64, Error> {
    if time < NEVER { Ok(time) } else { Err(Error::DeliveryTooLate) }
}

/// About `value * numerator / denominator`, and at most [`NEVER`].
#[inline(never)]
fn scale(mut value: u64, numerator: u32, mut denominator: u64) -> u64 {
    while value > u32::MAX.into() && denominator > 1 {
        (value, denominator) = (value / 2, denominator / 2);
    }
    let product = value.saturating_mul(numerator.into());
    product.checked_div(denominator).unwrap_or(NEVER).min(NEVER)
}

/// Checks the cities. Gives a first guess at the answer, and the window that suits them.
fn survey(&[gold, silver, both]: &Amounts<u32>, cities: &[City]) -> Result<(u64, usize), Error> {
    let (mut held_gold, mut held_silver) = (0u32, 0u32);
    let (mut total_load, mut total_time, mut quick) = (0u64, 0u64, 0);
    for (index, city) in cities.iter().enumerate() {
        if city.load == 0 {
            return Err(Error::ZeroLoad { city: index });
        }
        if city.travel_time == 0 {
            return Err(Error::ZeroTravelTime { city: index });
        }
        held_gold = held_gold.saturating_add(city.gold);
        held_silver = held_silver.saturating_add(city.silver);
        total_load = total_load.wrapping_add(city.load.into());
        total_time = total_time.wrapping_add(city.travel_time.into());
        quick += usize::from(city.travel_time < 4 * WINDOW as u32);
    }
    if held_gold < gold {
        return Err(Error::TooLittleGold { wanted: gold, held: held_gold });
    }
    if held_silver < silver {
        return Err(Error::TooLittleSilver { wanted: silver, held: held_silver });
    }
    let mean_time = scale(total_time, 1, cities.len() as u64);
    // A window pays only while few of many trucks arrive in it.
    Ok((scale(mean_time, both, total_load), if quick < cities.len() / 16 { WINDOW } else { 1 }))
}

/// The deliveries around one time.
struct Pass {
    /// What has come from cities that have sent all they had, and from the others.
    from_emptied: Amounts<u64>,
    growing: Amounts<u64>,
    /// What arrives this much later.
    later: [Amounts<u32>; WINDOW],
    /// The distances to the last arrival up to the time, and to the first after it.
    since_arrival: u64,
    until_arrival: u64,
}

impl Pass {
    #[inline]
    fn at(time: u64, window: usize, cities: &[City]) -> Self {
        let (mut from_emptied, mut growing, mut all_growing) = ([0; 3], [0; 3], 0);
        let mut later = [[0u32; 3]; WINDOW];
        let (mut since_arrival, mut until_arrival) = (time, u64::MAX);
        for city in cities {
            let Some(round_trip) = NonZeroU64::new(2 * u64::from(city.travel_time)) else {
                continue;
            };
            let elapsed = time + u64::from(city.travel_time);
            let (trips, since) = (elapsed / round_trip, elapsed % round_trip);
            let mut until = round_trip.get() - since;
            (since_arrival, until_arrival) = (since_arrival.min(since), until_arrival.min(until));

            let mut carried = narrow(u64::from(narrow(trips)) * u64::from(city.load));
            if carried < city.gold.min(city.silver) {
                all_growing += u64::from(carried);
            } else {
                for (metal, stock) in (0..3).zip(city.stock()) {
                    let emptied = carried >= stock;
                    from_emptied[metal] += u64::from(select_unpredictable(emptied, stock, 0));
                    growing[metal] += u64::from(select_unpredictable(emptied, 0, carried));
                }
            }
            while until < window as u64 {
                for (sum, stock) in later[until as usize % WINDOW].iter_mut().zip(city.stock()) {
                    *sum = sum.saturating_add(stock.saturating_sub(carried).min(city.load));
                }
                (carried, until) = (carried.saturating_add(city.load), until + round_trip.get());
            }
        }
        growing.iter_mut().for_each(|growing| *growing += all_growing);
        Self { from_emptied, growing, later, since_arrival, until_arrival }
    }

    /// How far into the window enough has first arrived.
    fn first_enough(&self, wanted: &Amounts<u32>, window: usize) -> Option<usize> {
        (0..3).try_fold(0, |latest: usize, metal| {
            let mut arrived = narrow(self.from_emptied[metal] + self.growing[metal]);
            let offset = self.later.iter().take(window).position(|more| {
                arrived = arrived.saturating_add(more[metal]);
                arrived >= wanted[metal]
            });
            Some(latest.max(offset?))
        })
    }

    /// When enough would arrive if the cities with more to send kept their mean pace.
    fn newton(&self, time: u64, wanted: &Amounts<u32>) -> u64 {
        (0..3).fold(0, |latest, metal| {
            match wanted[metal].saturating_sub(narrow(self.from_emptied[metal])) {
                0 => latest,
                lacking => latest.max(scale(time, lacking, self.growing[metal])),
            }
        })
    }
}

/// No more than `u32::MAX` is ever wanted, so larger amounts can stop there.
#[inline]
fn narrow(amount: u64) -> u32 {
    amount.try_into().unwrap_or(u32::MAX)
}
