use anyhow::Result;
use fastrand::Rng;
use snailgrid::compression::solve;
use workloads::compression::plain;

use crate::Bench;
use crate::table::{Case, headline, wide};

pub fn bench(bench: &mut Bench) -> Result<()> {
    race(bench, headline("1,000 letters, random", 3.5), 500, |rng| random(rng, 1000, 26))?;
    race(bench, headline("1,000 letters, 7 in 8 `a`", 2.0), 500, mostly_a)?;
    race(bench, wide("16 letters of two kinds"), 5000, |rng| random(rng, 16, 2))?;
    race(bench, wide("1,000 letters of two kinds"), 500, |rng| random(rng, 1000, 2))?;
    race(bench, wide("1,000 equal letters"), 1, |rng| random(rng, 1000, 1))?;
    race(bench, wide("1,000 letters, half of them one run"), 500, |rng| half_run(rng, 1000))?;
    race(bench, wide("10⁵ letters, random"), 3, |rng| random(rng, 100_000, 26))?;
    race(bench, wide("10⁵ letters, half of them one run"), 1, |rng| half_run(rng, 100_000))
}

fn random(rng: &mut Rng, length: usize, kinds: u8) -> Vec<u8> {
    (0..length).map(|_| b'a' + rng.u8(..kinds)).collect()
}

fn mostly_a(rng: &mut Rng) -> Vec<u8> {
    (0..1000).map(|_| if rng.u8(..8) == 0 { b'b' } else { b'a' }).collect()
}

/// The worst case: no unit can be skipped, and every unit has long matches.
fn half_run(rng: &mut Rng, length: usize) -> Vec<u8> {
    [random(rng, length / 2, 1), random(rng, length / 2, 26)].concat()
}

fn race(
    bench: &mut Bench,
    case: Case<'_>,
    count: usize,
    text: fn(&mut Rng) -> Vec<u8>,
) -> Result<()> {
    let inputs = bench.inputs(count, text);
    bench.race_against("plain", case, &inputs, |text| solve(text).length, |text| plain(text))
}
