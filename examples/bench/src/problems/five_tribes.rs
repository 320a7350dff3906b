use anyhow::Result;
use fastrand::Rng;
use snailgrid::five_tribes::{Scratch, solve};
use workloads::five_tribes::plain;

use super::square;
use crate::Bench;
use crate::table::{Case, headline, wide};

pub fn bench(bench: &mut Bench) -> Result<()> {
    race::<20, 21>(bench, headline("N 20, random", 20.0), 200, |rng, _| rng.u16(1..=100))?;
    let case = headline("N 20, bottom row 90–100 and the rest 1", 8.0);
    race::<20, 21>(bench, case, 200, |rng, row| if row == 19 { rng.u16(90..=100) } else { 1 })?;
    race::<6, 7>(bench, wide("N 6, random"), 5000, |rng, _| rng.u16(1..=100))?;
    race::<20, 21>(bench, wide("N 20, all equal"), 1, |_, _| 100)?;
    race::<20, 21>(bench, wide("N 20, a few giants"), 200, |rng, _| giant(rng, 200))?;
    race::<80, 81>(bench, wide("N 80, random"), 1, |rng, _| rng.u16(..))?;
    race::<80, 81>(bench, wide("N 80, a few giants"), 1, |rng, _| giant(rng, 2000))
}

/// Under five giants cannot be shared out, so the gap stays wide.
fn giant(rng: &mut Rng, one_in: u16) -> u16 {
    if rng.u16(..one_in) == 0 { u16::MAX } else { rng.u16(..2) }
}

/// `village` is told its row.
fn race<const N: usize, const POINTS: usize>(
    bench: &mut Bench,
    case: Case<'_>,
    count: usize,
    village: fn(&mut Rng, usize) -> u16,
) -> Result<()> {
    let inputs = bench.inputs(count, |rng| square::<_, N>(|row, _| village(rng, row)));
    let mut scratch = Scratch::new();
    let ours = |population: &_| solve(population, &mut scratch).map(|split| split.gap());
    bench.race_against("plain", case, &inputs, ours, |cells| Ok(plain::<N, POINTS>(cells)))
}
