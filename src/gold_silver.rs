//! Finds the earliest time by which trucks can bring in enough gold and silver (Programmers 86053,
//! 금과 은 운반하기).
//!
//! ```text
//! delivered               ____    A time is late enough when the trucks could have brought the
//!     |            ___---         gold alone, the silver alone, and the two together: three like
//!     |- - - - _--* - - wanted    searches. An amount is a fine staircase along a concave curve,
//!     |     _-                    so Newton's method lands near in a pass or two. A pass also
//!     |  _-                       notes the arrivals around its time, and so can end the search
//!     +-------------- time        without a direct hit. Bisection takes over where Newton strays.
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
//! O(cities) a pass, with one division a city. Usually four to twenty passes; at most about 300.
//!
//! # Memory
//! No scratch.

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

    /// The most that `trips` can carry, or else more than can be wanted.
    #[inline]
    fn room(&self, trips: u64) -> u64 {
        u64::from(narrow(trips)) * u64::from(self.load)
    }
}

/// The first time that is out of range. It leaves room to add a round trip to any time.
const NEVER: u64 = 1 << 63;
/// The most consecutive times that one pass settles.
const WINDOW: usize = 32;
/// After this many passes a search only bisects.
const NEWTON_PASSES: u32 = 24;

/// The earliest time at which `gold` and `silver` have both arrived. See the [module](self) for
/// limits and errors.
pub fn solve(gold: u32, silver: u32, cities: &[City]) -> Result<u64, Error> {
    let both = gold.checked_add(silver).ok_or(Error::TooMuchWanted)?;
    let (mut guess, window) = survey(gold, silver, cities)?;
    let mut time = 0;
    for &(wanted, masks) in &[(both, [!0, !0]), (gold, [!0, 0]), (silver, [0, !0])] {
        let order = Order { cities, masks, wanted };
        if wanted > 0 && (time == 0 || !order.is_met_by(time)) {
            time = order.earliest_after(time, guess, window);
            guess = time;
        }
    }
    if time < NEVER { Ok(time) } else { Err(Error::DeliveryTooLate) }
}

/// Checks the cities. Gives a first guess at the answer, and the window that suits them.
fn survey(gold: u32, silver: u32, cities: &[City]) -> Result<(u64, usize), Error> {
    let (mut held_gold, mut held_silver) = (0u32, 0u32);
    // The metal that arrives in 2³² units of time while no city runs out.
    let (mut pace, mut quick) = (0u64, 0);
    for (index, city) in cities.iter().enumerate() {
        if city.load == 0 {
            return Err(Error::ZeroLoad { city: index });
        }
        let own_pace = (u64::from(city.load) << 31).checked_div(city.travel_time.into());
        pace = pace.saturating_add(own_pace.ok_or(Error::ZeroTravelTime { city: index })?);
        held_gold = held_gold.saturating_add(city.gold);
        held_silver = held_silver.saturating_add(city.silver);
        quick += usize::from(city.travel_time < 2 * WINDOW as u32);
    }
    if held_gold < gold {
        return Err(Error::TooLittleGold { wanted: gold, held: held_gold });
    }
    if held_silver < silver {
        return Err(Error::TooLittleSilver { wanted: silver, held: held_silver });
    }
    // A window pays only while few of many trucks arrive in it.
    let window = if quick < cities.len() / 16 { WINDOW } else { 1 };
    Ok((scale(1 << 32, gold + silver, pace), window))
}

/// An amount of gold, of silver, or of either.
struct Order<'a> {
    cities: &'a [City],
    /// All ones for each of gold and silver that counts.
    masks: [u32; 2],
    wanted: u32,
}

/// The deliveries around one time.
struct Pass {
    /// What has come from cities that have sent all they had, and from the others.
    from_emptied: u64,
    growing: u64,
    /// The distances to the last loaded arrival up to the time, and to the first after it.
    since_arrival: u64,
    until_arrival: u64,
}

impl Order<'_> {
    #[inline]
    fn stock(&self, city: &City) -> u32 {
        (city.gold & self.masks[0]).saturating_add(city.silver & self.masks[1])
    }

    fn is_met_by(&self, time: u64) -> bool {
        let mut arrived = 0;
        self.cities.iter().any(|city| {
            arrived += city.room(city.trips_by(time)).min(self.stock(city).into());
            arrived >= self.wanted.into()
        })
    }

    /// The first time by which the order is met, or [`NEVER`]. `too_early` is known not to be.
    fn earliest_after(&self, too_early: u64, mut guess: u64, window: usize) -> u64 {
        // The answer lies in `early..=late`.
        let (mut early, mut late) = (too_early + 1, NEVER);
        let mut guesser = Guesser { passes: 0, stride: 0, last_rise: NEVER };
        while early < late {
            let time = guess.saturating_sub(window as u64 / 2).max(early).min(late - 1);
            let mut later = [0; WINDOW];
            let pass = self.pass(time, window, &mut later);
            let mut arrived = narrow(pass.from_emptied + pass.growing);
            let met = later.iter().take(window).position(|&more| {
                arrived = arrived.saturating_add(more);
                arrived >= self.wanted
            });
            match met {
                Some(0) => late = time - pass.since_arrival,
                Some(offset) => return NEVER.min(time + offset as u64),
                None => early = time + pass.until_arrival.max(window as u64),
            }
            // When enough would arrive if the cities with more to send kept their mean pace.
            let lacking = self.wanted.saturating_sub(narrow(pass.from_emptied));
            guess = guesser.next(time, scale(time, lacking, pass.growing), early, late);
        }
        late
    }

    /// Adds to `later` what arrives at each time of the window that `time` begins.
    #[inline]
    fn pass(&self, time: u64, window: usize, later: &mut [u32; WINDOW]) -> Pass {
        let (mut from_emptied, mut growing) = (0, 0);
        let (mut since_arrival, mut until_arrival) = (time, NEVER);
        for city in self.cities {
            let (one_way, stock) = (u64::from(city.travel_time), self.stock(city));
            let Some(round_trip) = NonZeroU64::new(2 * one_way) else { continue };
            let (trips, since) = ((time + one_way) / round_trip, (time + one_way) % round_trip);
            let room = city.room(trips);
            if room >= stock.into() {
                from_emptied += u64::from(stock);
                // Its last loaded trip may be long past. That is seldom worth a division.
                if since < since_arrival
                    && let Some(earlier) =
                        stock.checked_sub(1).and_then(|n| n.checked_div(city.load))
                {
                    let finish = one_way + u64::from(earlier) * round_trip.get();
                    since_arrival = since_arrival.min(time - finish);
                }
                continue;
            }
            growing += room;
            let (mut until, mut left) = (round_trip.get() - since, stock - room as u32);
            (since_arrival, until_arrival) = (since_arrival.min(since), until_arrival.min(until));
            while until < window as u64 {
                let (sum, cargo) = (&mut later[until as usize % WINDOW], left.min(city.load));
                (*sum, left) = (sum.saturating_add(cargo), left - cargo);
                until += round_trip.get();
            }
        }
        Pass { from_emptied, growing, since_arrival, until_arrival }
    }
}

/// Chooses the time of the next pass. It affects only the number of passes, never the answer.
struct Guesser {
    passes: u32,
    /// How far ahead of the last pass the guess was put, and how far Newton's method had put it.
    stride: u64,
    last_rise: u64,
}

impl Guesser {
    fn next(&mut self, time: u64, newton: u64, early: u64, late: u64) -> u64 {
        // Newton's steps shrink fast near the answer. If they do not shrink to a quarter, city after
        // city is running out and every guess falls short, so the strides are doubled.
        let rise = newton.saturating_sub(time);
        let creeping = rise > 0 && rise >= self.last_rise / 4;
        self.stride = if creeping { rise.max(2 * self.stride.min(NEVER / 2)) } else { rise };
        self.last_rise = if rise > 0 { rise } else { NEVER };
        self.passes += 1;
        let guess = newton.saturating_add(self.stride - rise);
        // A guess within a sixteenth of the range suggests that the answer is at its very end.
        let astray = guess < early - early / 16 || guess - guess / 16 > late || guess >= NEVER;
        if !astray && self.passes < NEWTON_PASSES {
            return guess;
        }
        // Bisect; but while `late` is far off, answers of a few more digits are the likelier.
        self.stride = 0;
        early.midpoint(late).min(8 * early.min(NEVER / 8))
    }
}

#[inline]
fn narrow(amount: u64) -> u32 {
    amount.try_into().unwrap_or(u32::MAX)
}

/// About `value * numerator / denominator`, and at most [`NEVER`].
#[inline(never)]
fn scale(value: u64, numerator: u32, denominator: u64) -> u64 {
    // Only the top 32 bits of `value` are multiplied, so that the product fits.
    let dropped = 32 - ((value >> 32) as u32).leading_zeros();
    let product = (value >> dropped) * u64::from(numerator);
    product.checked_div(denominator).unwrap_or(NEVER).min(NEVER >> dropped) << dropped
}
