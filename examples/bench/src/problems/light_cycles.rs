use anyhow::Result;
use snailgrid::light_cycles::Mirror::{self, Left, Right, Straight};
use snailgrid::light_cycles::{Scratch, solve};

use super::{pick, square};
use crate::Bench;
use crate::table::{Case, headline, wide};

pub fn bench(bench: &mut Bench) -> Result<()> {
    let any = &[Straight, Left, Right];
    race::<500>(bench, headline("500×500, random", 3.0), 4, any)?;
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
    let ours = |grid: &[_; N]| {
        let mut lengths = Vec::new();
        solve(grid, &mut scratch, |length| lengths.push(length));
        lengths.sort_unstable();
        lengths
    };
    bench.race(case, &inputs, ours, baseline)
}

/// Walks each ray that is not yet marked, with four visited bits a cell, and then sorts.
fn baseline<const N: usize>(grid: &[[Mirror; N]; N]) -> Vec<u32> {
    let (mut visited, mut lengths) = (vec![[0u8; N]; N], Vec::new());
    for start in 0..4 * N * N {
        let (mut row, mut column, mut way, mut length) =
            (start / 4 / N, start / 4 % N, start % 4, 0);
        while visited[row][column] >> way & 1 == 0 {
            visited[row][column] |= 1 << way;
            way = (way + [0, 3, 1][grid[row][column] as usize]) % 4;
            row += [N - 1, 0, 1, 0][way];
            column += [0, 1, 0, N - 1][way];
            row -= if row >= N { N } else { 0 };
            column -= if column >= N { N } else { 0 };
            length += 1;
        }
        lengths.extend((length > 0).then_some(length));
    }
    lengths.sort_unstable();
    lengths
}
