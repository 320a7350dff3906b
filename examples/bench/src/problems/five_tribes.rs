use anyhow::Result;
use fastrand::Rng;
use snailgrid::five_tribes::{Scratch, solve};

use super::square;
use crate::Bench;
use crate::table::{Case, headline, wide};

pub fn bench(bench: &mut Bench) -> Result<()> {
    race::<20>(bench, headline("N 20, random", 20.0), 200, |rng| rng.u16(1..=100))?;
    race::<6>(bench, wide("N 6, random"), 5000, |rng| rng.u16(1..=100))?;
    race::<20>(bench, wide("N 20, all equal"), 1, |_| 100)?;
    race::<20>(bench, wide("N 20, a few giants"), 200, |rng| giant(rng, 200))?;
    race::<200>(bench, wide("N 200, random"), 1, |rng| rng.u16(..))?;
    race::<120>(bench, wide("N 120, a few giants"), 1, |rng| giant(rng, 5000))
}

/// Under five giants cannot be shared out, so the gap stays wide and nothing can be skipped.
fn giant(rng: &mut Rng, one_in: u16) -> u16 {
    if rng.u16(..one_in) == 0 { u16::MAX } else { rng.u16(..2) }
}

fn race<const N: usize>(
    bench: &mut Bench,
    case: Case<'_>,
    count: usize,
    village: fn(&mut Rng) -> u16,
) -> Result<()> {
    let inputs = bench.inputs(count, |rng| square::<_, N>(|_, _| village(rng)));
    let mut scratch = Scratch::new();
    let ours = |population: &_| solve(population, &mut scratch).map(|split| split.gap());
    bench.race(case, &inputs, ours, |population| Ok(baseline(population)))
}

/// Each outer tribe is a corner box from a table of prefix sums, plus a strip for each row of its
/// edge: O(d1 + d2) a diamond.
fn baseline<const N: usize>(population: &[[u16; N]; N]) -> u32 {
    let mut sums = vec![0; (N + 1) * (N + 1)];
    for (row, villages) in population.iter().enumerate() {
        let mut people = 0;
        for (column, &village) in villages.iter().enumerate() {
            people += u32::from(village);
            sums[(row + 1) * (N + 1) + column + 1] = sums[row * (N + 1) + column + 1] + people;
        }
    }
    let corner = |rows: usize, columns: usize| sums[rows * (N + 1) + columns];
    let before = |row: usize, column: usize| corner(row + 1, column) - corner(row, column);
    let after = |row: usize, column: usize| before(row, N) - before(row, column + 1);
    let mut best = u32::MAX;
    for (x, y) in (0..N - 2).flat_map(|x| (1..N - 1).map(move |y| (x, y))) {
        for d1 in 1..(y + 1).min(N - x - 1) {
            for d2 in 1..(N - y).min(N - x - d1) {
                let (low, foot) = (x + d1 + d2, y + d2 - d1);
                let below = corner(N, foot) - corner(low + 1, foot);
                let mut outer = [
                    corner(x, y + 1),
                    corner(x, N) - corner(x, y + 1),
                    below,
                    corner(N, N) - corner(low + 1, N) - below,
                ];
                for step in 0..d1 {
                    outer[0] += before(x + step, y - step);
                    outer[3] += after(low - step, foot + step);
                }
                for step in 0..d2 + 1 {
                    outer[1] += after(x + step, y + step);
                    outer[2] += before(low - step, foot - step);
                }
                let inner = corner(N, N) - outer.iter().sum::<u32>();
                best = best.min(
                    outer.into_iter().fold(inner, u32::max)
                        - outer.into_iter().fold(inner, u32::min),
                );
            }
        }
    }
    best
}
