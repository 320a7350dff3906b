use anyhow::Result;
use fastrand::Rng;
use snailgrid::group_photo::Comparison::{self, Equal, Greater, Less};
use snailgrid::group_photo::{Condition, Friend, solve};

use super::pick;
use crate::Bench;
use crate::table::{Case, headline, wide};

pub fn bench(bench: &mut Bench) -> Result<()> {
    let any = |rng: &mut Rng| (pick(rng, &[Less, Equal, Greater]), rng.u8(..7));
    race(bench, headline("2 conditions", 50.0), 100, 2, any)?;
    // These rule out only the two ends of the line for a pair, and most are drawn from 7 up,
    // which rules out nothing: all eight friends matter, yet most line-ups pass.
    let loose = |rng: &mut Rng| (Less, if rng.u8(..10) == 0 { 6 } else { 7 });
    race(bench, headline("100 loose conditions", 50.0), 10, 100, loose)?;
    race(bench, wide("8 conditions"), 100, 8, |rng| {
        pick(rng, &[(Less, 5), (Less, 4), (Greater, 0), (Greater, 1)])
    })?;
    race(bench, wide("100 random conditions"), 100, 100, any)?;
    race(bench, wide("10,000 conditions"), 10, 10_000, |_| (Less, 6))
}

fn race(
    bench: &mut Bench,
    case: Case<'_>,
    count: usize,
    conditions: usize,
    wish: fn(&mut Rng) -> (Comparison, u8),
) -> Result<()> {
    let condition = |rng: &mut Rng| {
        let (one, (comparison, between)) = (rng.usize(..8), wish(rng));
        let friends = [one, (one + rng.usize(1..8)) % 8].map(|friend| Friend::ALL[friend]);
        Condition { friends, comparison, between }
    };
    let inputs: Vec<Vec<_>> =
        bench.inputs(count, |rng| (0..conditions).map(|_| condition(rng)).collect());
    bench.race(case, &inputs, |conditions| solve(conditions), |conditions| Ok(baseline(conditions)))
}

/// Steps through all 8! orders, and leaves each at the first condition that it breaks.
fn baseline(conditions: &[Condition]) -> u32 {
    let (mut places, mut count) = ([0u8, 1, 2, 3, 4, 5, 6, 7], 0);
    loop {
        count += u32::from(conditions.iter().all(|condition| {
            let [one, other] = condition.friends.map(|friend| places[friend as usize]);
            let between = one.abs_diff(other) - 1;
            match condition.comparison {
                Less => between < condition.between,
                Equal => between == condition.between,
                Greater => between > condition.between,
            }
        }));
        let Some(pivot) = places.windows(2).rposition(|pair| pair[0] < pair[1]) else {
            return count;
        };
        let larger = places.iter().rposition(|&place| place > places[pivot]).unwrap_or(pivot);
        places.swap(pivot, larger);
        places[pivot + 1..].reverse();
    }
}
