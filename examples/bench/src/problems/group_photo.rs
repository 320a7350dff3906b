use anyhow::Result;
use snailgrid::group_photo::Comparison::{Greater, Less};
use snailgrid::group_photo::{Condition, solve};
use workloads::Dice;
use workloads::group_photo::{any_wish, plain, possible_wishes, wish};

use crate::Bench;
use crate::table::{Case, headline, wide};

pub fn bench(bench: &mut Bench) -> Result<()> {
    // `<6` only keeps a pair off the two ends: all eight friends matter, yet little is ruled out.
    // The target is 200 times the quickest public solution, which takes 45 times as long as plain
    // code.
    race(bench, headline("100 conditions `<6`", 5.0), 10, |dice| {
        (0..100).map(|_| wish(dice, Less, 6)).collect()
    })?;
    race(bench, wide("2 conditions"), 20, |dice| possible_wishes::<2>(dice).into())?;
    race(bench, wide("8 loose conditions"), 20, |dice| {
        let loose = |_| {
            let (comparison, between) =
                dice.pick(&[(Less, 5), (Less, 4), (Greater, 0), (Greater, 1)]);
            wish(dice, comparison, between)
        };
        (0..8).map(loose).collect()
    })?;
    race(bench, wide("100 conditions that a line-up meets"), 1000, |dice| {
        possible_wishes::<100>(dice).into()
    })?;
    race(bench, wide("100 random conditions"), 1000, |dice| {
        (0..100).map(|_| any_wish(dice)).collect()
    })
}

fn race(
    bench: &mut Bench,
    case: Case<'_>,
    count: usize,
    conditions: fn(&mut Dice) -> Vec<Condition>,
) -> Result<()> {
    let inputs = bench.inputs(count, |rng| conditions(&mut Dice::new(rng.u64(..))));
    bench.race_against("plain", case, &inputs, |given| solve(given), |given| Ok(plain(given)))
}
