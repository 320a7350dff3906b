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
//! Any `u32` values, and an answer below 2⁶³. Values up to 10⁹ always give one.
//!
//! # Errors
//! [`Error::ZeroLoad`], [`Error::ZeroTravelTime`], [`Error::TooLittleGold`],
//! [`Error::TooLittleSilver`] and [`Error::DeliveryTooLate`].
//!
//! # Time
//! O(cities) a pass, with one division a city. Usually three to five passes; O(log answer) at most.
//!
//! # Memory
//! No scratch.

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

    #[inline]
    fn stock(&self) -> Amounts {
        amounts(self.gold, self.silver)
    }
}

/// Gold alone, silver alone, and both together.
type Amounts = [u64; 3];

#[inline]
fn amounts(gold: u32, silver: u32) -> Amounts {
    [gold.into(), silver.into(), u64::from(gold) + u64::from(silver)]
}

/// The first time that is out of range. It leaves room to add a round trip to any time.
const NEVER: u64 = 1 << 63;
/// The most consecutive times that one pass settles.
const WINDOW: usize = 16;

/// The earliest time at which `gold` and `silver` have both arrived. See the [module](self) for
/// limits and errors.
pub fn solve(gold: u32, silver: u32, cities: &[City]) -> Result<u64, Error> {
    let fleet = Fleet::survey(gold, silver, cities)?;
    let wanted = amounts(gold, silver);
    if wanted[2] == 0 {
        return Ok(0);
    }
    // The answer lies in `early..=late`.
    let (mut early, mut late) = (1, NEVER);
    let mut guess = scale(wanted[2], fleet.mean_travel_time, fleet.total_load);
    let mut strides = [u64::MAX; 2];
    while early < late {
        let time = guess.saturating_sub(fleet.window as u64 / 2).max(early).min(late - 1);
        let pass = Pass::at(time, fleet.window, cities);
        match pass.first_enough(&wanted, fleet.window) {
            Some(0) => late = time - pass.since_arrival,
            Some(offset) => (early, late) = (time + offset, time + offset),
            None => early = time + pass.until_arrival.max(fleet.window as u64),
        }
        guess = pass.newton(time, &wanted);
        // Newton is trusted while it stays in range and its strides keep shrinking.
        if guess > late.saturating_add(late / 16) || guess.abs_diff(time) >= strides[0] / 2 {
            guess = middle(early, late);
        }
        strides = [strides[1], guess.abs_diff(time).min(late.saturating_sub(early))];
    }
    if late < NEVER { Ok(late) } else { Err(Error::DeliveryTooLate) }
}

/// Halves the range, or its number of digits while that is the greater doubt.
fn middle(early: u64, late: u64) -> u64 {
    match early.leading_zeros().saturating_sub(late.leading_zeros()) {
        doubt @ 3.. => early << (doubt / 2).min(4),
        _ => early.midpoint(late),
    }
}

/// About `value * numerator / denominator`, without 128-bit arithmetic.
fn scale(value: u64, numerator: u64, denominator: u64) -> u64 {
    let excess = 64u32.saturating_sub(value.leading_zeros() + numerator.leading_zeros()).min(63);
    let quotient = (value >> excess).wrapping_mul(numerator).checked_div(denominator);
    quotient.filter(|quotient| quotient.leading_zeros() > excess).map_or(NEVER, |q| q << excess)
}

/// What the search needs to know of the trucks before its first pass.
struct Fleet {
    total_load: u64,
    mean_travel_time: u64,
    window: usize,
}

impl Fleet {
    fn survey(gold: u32, silver: u32, cities: &[City]) -> Result<Self, Error> {
        let (mut held, mut total_load, mut total_time, mut quick) = ([0u64; 2], 0u64, 0u64, 0);
        for (index, city) in cities.iter().enumerate() {
            if city.load == 0 {
                return Err(Error::ZeroLoad { city: index });
            }
            if city.travel_time == 0 {
                return Err(Error::ZeroTravelTime { city: index });
            }
            held = [held[0] + u64::from(city.gold), held[1] + u64::from(city.silver)];
            total_load += u64::from(city.load);
            total_time += u64::from(city.travel_time);
            quick += usize::from(city.travel_time < 4 * WINDOW as u32);
        }
        if held[0] < gold.into() {
            return Err(Error::TooLittleGold { wanted: gold, held: held[0] as u32 });
        }
        if held[1] < silver.into() {
            return Err(Error::TooLittleSilver { wanted: silver, held: held[1] as u32 });
        }
        Ok(Self {
            total_load,
            mean_travel_time: total_time.checked_div(cities.len() as u64).unwrap_or(0),
            // A window pays only while few of many trucks arrive in it.
            window: if quick < cities.len() / 16 { WINDOW } else { 1 },
        })
    }
}

/// The deliveries around one time.
struct Pass {
    /// What has arrived by that time, then what arrives at each of the next times.
    arrivals: [Amounts; WINDOW],
    /// The part of `arrivals[0]` that came from cities with more to send.
    growing: Amounts,
    /// Nothing arrives strictly within these distances before and after the time.
    since_arrival: u64,
    until_arrival: u64,
}

impl Pass {
    fn at(time: u64, window: usize, cities: &[City]) -> Self {
        let mut arrivals = [[0; 3]; WINDOW];
        let (mut delivered, mut growing) = ([0; 3], [0; 3]);
        let (mut since_arrival, mut until_arrival) = (time, u64::MAX);
        for city in cities {
            let (load, one_way) = (u64::from(city.load), u64::from(city.travel_time));
            let Some(trips) = (time + one_way).checked_div(2 * one_way) else { continue };
            let since = time + one_way - trips * 2 * one_way;
            let mut until = 2 * one_way - since;
            (since_arrival, until_arrival) = (since_arrival.min(since), until_arrival.min(until));

            let mut carried = trips.saturating_mul(load);
            for (metal, stock) in city.stock().into_iter().enumerate() {
                delivered[metal] += carried.min(stock);
                growing[metal] += if carried < stock { carried } else { 0 };
            }
            while until < window as u64 {
                for (arrival, stock) in
                    arrivals[until as usize % WINDOW].iter_mut().zip(city.stock())
                {
                    *arrival += stock.saturating_sub(carried).min(load);
                }
                carried = carried.saturating_add(load);
                until += 2 * one_way;
            }
        }
        arrivals[0] = delivered;
        Self { arrivals, growing, since_arrival, until_arrival }
    }

    /// How far into the window enough has first arrived.
    fn first_enough(&self, wanted: &Amounts, window: usize) -> Option<u64> {
        let mut missing = *wanted;
        let offset = self.arrivals.iter().take(window).position(|arrival| {
            missing
                .iter_mut()
                .zip(arrival)
                .for_each(|(left, new)| *left = left.saturating_sub(*new));
            missing[0] | missing[1] | missing[2] == 0
        });
        offset.map(|offset| offset as u64)
    }

    /// When enough would arrive if the cities with more to send kept their mean pace.
    fn newton(&self, time: u64, wanted: &Amounts) -> u64 {
        let mut latest = 0;
        for ((&wanted, &delivered), &growing) in
            wanted.iter().zip(&self.arrivals[0]).zip(&self.growing)
        {
            let from_emptied = delivered - growing;
            if wanted > from_emptied {
                latest = latest.max(scale(time, wanted - from_emptied, growing));
            }
        }
        latest
    }
}
