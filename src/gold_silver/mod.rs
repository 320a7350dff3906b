//! Finds the earliest time by which trucks can bring in enough gold and silver (Programmers 86053,
//! 금과 은 운반하기).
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
//! # Method
//! A truck arrives after 1, 3, 5, … journeys, so one division tells what it can have brought by any
//! time. A time is late enough if it meets three *orders*: the trucks could have brought the gold
//! alone, the silver alone, and the two together. The plain way is to bisect the time, with one
//! *pass* over the cities for each of 49 halvings. This solver also keeps a *bracket*, a time that
//! is too early and one that is late enough, but it closes it in far fewer passes.
//!
//! 1. **Guess along straight lines** (`bracket`; 3 passes instead of 41 on 10⁵ uniform cities). The amount
//!    grows at a steady pace, less whenever a city runs out, so it is a staircase along a curve
//!    that only bends downwards. The *chord* between the bracket's ends lies under that curve, and
//!    so reaches what is wanted too late. A *secant*, through two passes on the same side, lies
//!    over it and gets there too early. The next pass is made between the two. A bad guess costs a
//!    pass, and never changes the answer.
//!
//!    ```text
//!    amount          secant /    __..--o late
//!       |                  / _.-'  _.-'
//!    wanted - - - - - - - s-*- - c' - - -      s and c bound the answer, *
//!       |               /.' _.-'
//!       |         early o.-'  chord
//!       |      earlier o
//!       +------------------------------- time
//!    ```
//!
//! 2. **Keep the cities that arrive nearest** (`pass` and `window`; a third fewer passes). Close up, the steps make
//!    lines useless. So a pass also fills a *window* on each side of its time with the few cities
//!    whose loads arrive soonest, or arrived last. All the others stand still as far as the window
//!    reaches, so the few are enough to find the amount anywhere in it. Either the answer lies in
//!    the window, and the search ends among those few, or the bracket moves up to the window's far
//!    edge.
//!
//!    ```text
//!    time      96   97   98   99  100  101  102  103  104  105
//!    arrivals   D         B        ^         A    B         C      a pass at 100
//!                  [   before: B   ][    after: A, B     ]         only A and B count in 96..=104
//!    ```
//!
//!    This also crosses at once a stretch in which nothing arrives, and it makes one pass enough
//!    when only a few cities have anything left.
//!
//! 3. **Bisect a few cities without dividing** (`bisect`; 3× the plain way on a Cortex-M0, and 1.8×
//!    on a chip that divides). Each truck keeps the bracket's ends as whole journeys and a
//!    remainder, and the time halfway follows from those by additions. This ends a search within a
//!    window. On a chip it also serves up to 24 cities from the start.
//!
//! 4. **Ask a sample when lines fail** (`sample`; on a desktop, 10 passes instead of 15 to 19 for a
//!    convoy among quick trucks). A convoy of equally slow trucks makes the amount leap, and quick
//!    ones fill the windows, so only halving would find the leap. A sample of the cities leaps at
//!    the same time, and is small enough to bisect.
//!
//! # Limits
//! Under 2³² of both metals wanted together, and an answer below 2⁶³. Values up to 10⁹ meet both.
//! The sums have room for 2³² cities.
//!
//! # Errors
//! [`Error::ZeroLoad`], [`Error::ZeroTravelTime`], [`Error::TooLittleGold`],
//! [`Error::TooLittleSilver`], [`Error::TooMuchWanted`] and [`Error::DeliveryTooLate`].
//!
//! # Time
//! O(cities) a pass, with one division a city. Uniform cities take three passes, and skewed ones
//! about ten. The costliest that a search found take 24, or 17 on a desktop. No input takes over
//! 111.
//!
//! # Memory
//! No scratch. The stack takes under 2 KiB on a chip, about 2 in a 64-bit kernel, and about 14 on a
//! desktop.

mod bisect;
mod bracket;
mod divide;
mod pass;
mod sample;
mod search;
mod window;

use self::bracket::Bracket;
use crate::Error;

/// Whether flash and stack can be spent on fewer passes. A kernel's stack is as small as a chip's.
const IS_DESKTOP: bool = usize::BITS == 64 && !cfg!(target_os = "none");

/// A city and its one truck. Its layout is that of the same struct in C.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[repr(C)]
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
    #[must_use]
    pub fn trips_by(&self, time: u64) -> u64 {
        // It arrives after 1, 3, 5, … journeys.
        time.checked_div(self.travel_time.into()).unwrap_or(0).div_ceil(2)
    }
}

/// What has come for each order: gold, silver, and the two together. Each is counted as if the
/// trucks served it alone.
type Amounts = [u64; 3];

/// The first time that is out of range. It leaves room to add a round trip to any time.
const NEVER: u64 = 1 << 63;

/// The earliest time at which `gold` and `silver` have both arrived.
///
/// # Errors
/// See the [module](self), which also gives the limits.
pub fn solve(gold: u32, silver: u32, cities: &[City]) -> Result<u64, Error> {
    let both = gold.checked_add(silver).ok_or(Error::TooMuchWanted)?;
    let slowest = survey(gold, silver, cities)?;
    let time = search::earliest(&mut Bracket::new([gold, silver, both], slowest), cities);
    if time < NEVER { Ok(time) } else { Err(Error::DeliveryTooLate) }
}

/// Checks the cities, and gives their longest travel time.
fn survey(gold: u32, silver: u32, cities: &[City]) -> Result<u32, Error> {
    let (mut held_gold, mut held_silver, mut slowest) = (0u32, 0u32, 0);
    for (index, city) in cities.iter().enumerate() {
        if city.load == 0 {
            return Err(Error::ZeroLoad { city: index });
        }
        if city.travel_time == 0 {
            return Err(Error::ZeroTravelTime { city: index });
        }
        held_gold = held_gold.saturating_add(city.gold);
        held_silver = held_silver.saturating_add(city.silver);
        slowest = slowest.max(city.travel_time);
    }
    if held_gold < gold {
        return Err(Error::TooLittleGold { wanted: gold, held: held_gold });
    }
    if held_silver < silver {
        return Err(Error::TooLittleSilver { wanted: silver, held: held_silver });
    }
    Ok(slowest)
}

/// `amount`, or `u32::MAX` if it is more.
#[inline]
fn saturate(amount: u64) -> u32 {
    amount.try_into().unwrap_or(u32::MAX)
}
