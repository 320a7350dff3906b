use std::ops::RangeInclusive;

use anyhow::Result;
use snailgrid::gold_silver::{City, solve};

use crate::Bench;
use crate::table::{Case, headline, wide};

const BILLION: u32 = 1_000_000_000;

#[derive(Clone)]
struct Kind {
    cities: usize,
    stock: u32,
    travel_times: RangeInclusive<u32>,
    /// Ask for every last bit, and not for a random share.
    everything: bool,
}

pub fn bench(bench: &mut Bench) -> Result<()> {
    let judge =
        || Kind { cities: 100_000, stock: BILLION, travel_times: 1..=100_000, everything: false };
    race(bench, headline("10⁵ cities, random", 10.0), judge())?;
    race(bench, wide("3 cities"), Kind { cities: 3, ..judge() })?;
    race(bench, wide("1,000 cities"), Kind { cities: 1000, ..judge() })?;
    race(bench, wide("10⁵ cities, small stocks"), Kind { stock: 20_000, ..judge() })?;
    race(
        bench,
        wide("10⁵ cities, all the metal"),
        Kind { stock: 19_000, everything: true, ..judge() },
    )?;
    race(bench, wide("10⁵ cities, t 1–3"), Kind { travel_times: 1..=3, ..judge() })?;
    race(
        bench,
        wide("10⁵ cities, t 99,000–10⁵"),
        Kind { travel_times: 99_000..=100_000, ..judge() },
    )?;
    race(
        bench,
        wide("10⁶ cities, t to 10⁹"),
        Kind { cities: 1_000_000, travel_times: 1..=BILLION, ..judge() },
    )
}

fn race(bench: &mut Bench, case: Case<'_>, kind: Kind) -> Result<()> {
    let inputs = bench.inputs((1_600_000 / kind.cities).clamp(2, 5000), |rng| {
        let city = |_| City {
            gold: rng.u32(..=kind.stock),
            silver: rng.u32(..=kind.stock),
            load: rng.u32(1..=100),
            travel_time: rng.u32(kind.travel_times.clone()),
        };
        let cities: Vec<_> = (0..kind.cities).map(city).collect();
        let mut want = |metal: fn(&City) -> u32| {
            let most = cities.iter().map(metal).fold(0, u32::saturating_add).min(BILLION);
            if kind.everything { most } else { rng.u32(..=most) }
        };
        (want(|city| city.gold), want(|city| city.silver), cities)
    });
    // The judge's answers stay below 4·10¹⁴, which takes 49 halvings.
    let latest = 4 * u64::from(BILLION) * u64::from(*kind.travel_times.end()).max(100_000);
    bench.race(
        case,
        &inputs,
        |(gold, silver, cities)| solve(*gold, *silver, cities),
        |(gold, silver, cities)| Ok(baseline((*gold).into(), (*silver).into(), cities, latest)),
    )
}

/// Bisects the time, with one division a city in each pass.
fn baseline(gold: u64, silver: u64, cities: &[City], mut late: u64) -> u64 {
    let mut early = 0;
    while early < late {
        let time = early.midpoint(late);
        let (mut most_gold, mut most_silver, mut most) = (0, 0, 0);
        for city in cities {
            let one_way = u64::from(city.travel_time);
            let room = ((time + one_way) / (2 * one_way)).saturating_mul(city.load.into());
            most_gold += room.min(city.gold.into());
            most_silver += room.min(city.silver.into());
            most += room.min(u64::from(city.gold) + u64::from(city.silver));
        }
        if most_gold >= gold && most_silver >= silver && most >= gold + silver {
            late = time;
        } else {
            early = time + 1;
        }
    }
    late
}
