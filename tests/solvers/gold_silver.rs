use fastrand::Rng;
use snailgrid::Error;
use snailgrid::gold_silver::{City, solve};

use crate::support::{for_seeds, pick, wild};

fn city([gold, silver, load, travel_time]: [u32; 4]) -> City {
    City { gold, silver, load, travel_time }
}

/// Loads every truck with gold first and then swaps gold for silver, in numbers that cannot overflow.
fn enough_by(time: u64, gold: u32, silver: u32, cities: &[City]) -> bool {
    let (mut most_gold, mut silver_beside, mut swappable) = (0, 0, 0);
    for city in cities {
        let one_way = u128::from(city.travel_time);
        let trips =
            u128::from(time).checked_sub(one_way).map_or(0, |left| 1 + left / (2 * one_way));
        assert_eq!(u128::from(city.trips_by(time)), trips);
        let room = trips * u128::from(city.load);
        let gold = room.min(city.gold.into());
        let silver = (room - gold).min(city.silver.into());
        most_gold += gold;
        silver_beside += silver;
        swappable += gold.min(u128::from(city.silver) - silver);
    }
    let spare_gold = most_gold.checked_sub(gold.into());
    spare_gold.is_some_and(|spare| silver_beside + spare.min(swappable) >= silver.into())
}

/// Asks for anything from nothing to everything, and checks that the answer is the first time enough.
fn check(rng: &mut Rng, cities: &[City]) {
    let mut want = |metal: fn(&City) -> u32| {
        let held = cities.iter().map(metal).fold(0, u32::saturating_add);
        let (some, little) = (rng.u32(..=held), rng.u32(..=held) >> rng.u32(..20));
        pick(rng, &[0, little, some, some, held])
    };
    let (gold, silver) = (want(|city| city.gold), want(|city| city.silver));
    match solve(gold, silver, cities) {
        Ok(time) => {
            assert!(enough_by(time, gold, silver, cities));
            assert!(time == 0 || !enough_by(time - 1, gold, silver, cities));
        }
        Err(Error::TooMuchWanted) => assert_eq!(gold.checked_add(silver), None),
        Err(error) => {
            assert_eq!(error, Error::DeliveryTooLate);
            assert!(!enough_by((1 << 63) - 1, gold, silver, cities));
        }
    }
}

#[test]
fn judge_samples() {
    assert_eq!(solve(10, 10, &[city([100, 100, 7, 10])]), Ok(50));
    assert_eq!(
        solve(90, 500, &[[70, 0, 100, 4], [70, 0, 100, 8], [0, 500, 2, 1]].map(city)),
        Ok(499)
    );
}

#[test]
fn the_answer_is_the_first_time_that_is_enough() {
    for_seeds(6000, |rng| {
        let stock = pick(rng, &[3, 100, 10_000, 1_000_000_000]);
        let load = pick(rng, &[1, 5, 100, 1_000_000]);
        let (quickest, slowest) =
            pick(rng, &[(1, 1), (1, 9), (1, 2000), (1, 100_000), (64, 70), (999, 1000)]);
        let most = pick(rng, &[4, 400]);
        let cities: Vec<_> = (0..rng.usize(..most))
            .map(|_| {
                city([
                    rng.u32(..=stock),
                    rng.u32(..=stock),
                    rng.u32(1..=load),
                    rng.u32(quickest..=slowest),
                ])
            })
            .collect();
        check(rng, &cities);
    });
}

#[test]
fn a_few_quick_trucks_run_out_among_many_slow_ones() {
    for_seeds(2000, |rng| {
        let mut cities = vec![city([0, 0, 1, 100_000]); 300];
        for quick in &mut cities[..4] {
            *quick = city([rng.u32(..60), rng.u32(..60), rng.u32(1..9), rng.u32(1..4)]);
        }
        check(rng, &cities);
    });
}

/// Enough cities to fill the windows many times: with equal distances, with any, and in order.
#[test]
fn crowds_in_every_order() {
    for_seeds(300, |rng| {
        let (stock_bits, time_bits) = (rng.u32(1..=30), rng.u32(1..=17));
        let (convoy, convoy_percent) = (rng.u32(1..=100_000), pick(rng, &[0, 0, 50, 99, 100]));
        let mut cities: Vec<_> = (0..rng.usize(250..5000))
            .map(|_| {
                let [gold, silver, load, time] = [stock_bits, stock_bits, 7, time_bits]
                    .map(|bits| rng.u32(..1 << bits) >> rng.u32(..bits));
                let time = if rng.u32(..100) < convoy_percent { convoy } else { time + 1 };
                city([gold, silver, load + 1, time])
            })
            .collect();
        match rng.u32(..4) {
            0 => cities.sort_by_key(|city| !city.travel_time),
            1 => cities.sort_by_key(|city| {
                u64::from((city.gold + city.silver) / city.load) * u64::from(city.travel_time)
            }),
            _ => {}
        }
        check(rng, &cities);
    });
}

#[test]
fn wild_values() {
    for_seeds(20_000, |rng| {
        let count = pick(rng, &[1, 1, 2, 2, 3, 3, 3, 40, 40, 300]);
        let cities: Vec<_> = (0..count)
            .map(|_| city([0, 0, 1, 1].map(|least| (wild(rng) as u32).max(least))))
            .collect();
        check(rng, &cities);
        assert_eq!(city([0, 0, 0, 0]).trips_by(wild(rng)), 0);
    });
    assert_eq!(city([0, 0, 1, 1]).trips_by(u64::MAX), 1 << 63);
}

#[test]
fn the_slowest_deliveries() {
    const G: u32 = 1_000_000_000;
    assert_eq!(solve(G, G, &[city([G, G, 1, 100_000])]), Ok(399_999_999_900_000));
    assert_eq!(solve(G, G, &[city([G, G, 1, G])]), Ok(3_999_999_999_000_000_000));
    // 2^63 - 1 is 2,281,422,937 times 4,042,815,511, an odd number of journeys.
    let last = city([u32::MAX, 0, 1, 2_281_422_937]);
    assert_eq!(solve(2_021_407_756, 0, &[last]), Ok((1 << 63) - 1));
    assert_eq!(solve(2_021_407_757, 0, &[last]), Err(Error::DeliveryTooLate));
}

#[test]
fn errors() {
    let good = city([5, 6, 1, 1]);
    assert_eq!(solve(0, 0, &[good, city([1, 1, 0, 1])]), Err(Error::ZeroLoad { city: 1 }));
    assert_eq!(solve(1, 1, &[good, city([1, 1, 1, 0])]), Err(Error::ZeroTravelTime { city: 1 }));
    assert_eq!(solve(11, 0, &[good, good]), Err(Error::TooLittleGold { wanted: 11, held: 10 }));
    assert_eq!(solve(10, 13, &[good, good]), Err(Error::TooLittleSilver { wanted: 13, held: 12 }));
    assert_eq!(solve(1, 0, &[]), Err(Error::TooLittleGold { wanted: 1, held: 0 }));
}
