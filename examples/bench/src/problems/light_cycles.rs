use anyhow::Result;
use snailgrid::light_cycles::Mirror::{self, Left, Right, Straight};
use snailgrid::light_cycles::{Scratch, solve};
use workloads::light_cycles::plain;

use super::{pick, square};
use crate::Bench;
use crate::table::{Case, headline, wide};

pub fn bench(bench: &mut Bench) -> Result<()> {
    let any = &[Straight, Left, Right];
    race::<500>(bench, headline("500×500, random", 4.0), 4, any)?;
    race::<2>(bench, wide("2×2, random"), 5000, any)?;
    race::<500>(bench, wide("500×500, all S"), 1, &[Straight])?;
    race::<500>(bench, wide("500×500, all L"), 1, &[Left])?;
    race::<500>(bench, wide("500×500, L and R"), 4, &[Left, Right])?;
    race::<2048>(bench, wide("2,048×2,048, random"), 1, any)
}

fn race<const N: usize>(
    bench: &mut Bench,
    case: Case<'_>,
    count: usize,
    mirrors: &[Mirror],
) -> Result<()> {
    let inputs = bench.inputs(count, |rng| square::<_, N>(|_, _| pick(rng, mirrors)));
    let mut scratch = Scratch::new();
    bench.race_against(
        "plain",
        case,
        &inputs,
        |grid| sorted(|lengths| solve(grid, &mut scratch, |length| lengths.push(length))),
        |grid| sorted(|lengths| plain(grid, |length| lengths.push(length))),
    )
}

/// The judge's answer, whose sorting is timed too.
fn sorted(find: impl FnOnce(&mut Vec<u32>)) -> Vec<u32> {
    let mut lengths = Vec::new();
    find(&mut lengths);
    lengths.sort_unstable();
    lengths
}
