use std::collections::BTreeMap;

use anyhow::Result;
use fastrand::Rng;
use snailgrid::puzzle_fill::{Scratch, solve};

use super::{neighbours, pick, square};
use crate::Bench;
use crate::table::{Case, headline, wide};

pub fn bench(bench: &mut Bench) -> Result<()> {
    race::<50, 128>(bench, headline("50×50, full", 10.0), 200, |rng| packed(rng, 6))?;
    race::<6, 128>(bench, wide("6×6, full"), 5000, |rng| packed(rng, 6))?;
    race::<50, 128>(bench, wide("50×50, chequered"), 1, |_| {
        square(|row, column| (row + column) % 2 == 0)
    })?;
    race::<500, 65_536>(bench, wide("500×500, full"), 2, |rng| packed(rng, 6))?;
    race::<500, 65_536>(bench, wide("500×500, regions of up to 30"), 2, |rng| packed(rng, 30))
}

/// Grows a region of random size from every cell that still has room for one.
fn packed<const N: usize>(rng: &mut Rng, largest: usize) -> [[bool; N]; N] {
    let mut grid = [[false; N]; N];
    let mut seeds: Vec<_> = (0..N * N).map(|cell| (cell / N, cell % N)).collect();
    rng.shuffle(&mut seeds);
    for seed in seeds {
        let free =
            |cell| neighbours::<N>(cell).chain([cell]).all(|(row, column)| !grid[row][column]);
        let near = |(row, column): (usize, usize)| {
            largest <= 8 || row.abs_diff(seed.0).max(column.abs_diff(seed.1)) < 4
        };
        let (mut region, mut edge) = (Vec::new(), vec![seed]);
        for _ in 0..rng.usize(1..=largest) {
            edge.retain(|cell| free(*cell) && near(*cell) && !region.contains(cell));
            if !edge.is_empty() {
                let cell = pick(rng, &edge);
                region.push(cell);
                edge.extend(neighbours::<N>(cell));
            }
        }
        region.into_iter().for_each(|(row, column)| grid[row][column] = true);
    }
    grid
}

fn race<const N: usize, const SHAPES: usize>(
    bench: &mut Bench,
    case: Case<'_>,
    count: usize,
    regions: fn(&mut Rng) -> [[bool; N]; N],
) -> Result<()> {
    let inputs =
        bench.inputs(count, |rng| [regions(rng).map(|row| row.map(|hole| !hole)), regions(rng)]);
    let mut scratch = Scratch::<SHAPES>::new();
    let ours = |[board, table]: &[_; 2]| solve(board, table, &mut scratch);
    bench.race(case, &inputs, ours, |[board, table]| Ok(baseline(board, table)))
}

/// Counts the holes in an ordered map of shape strings, and looks each piece up in its four turns.
fn baseline<const N: usize>(board: &[[bool; N]; N], table: &[[bool; N]; N]) -> u32 {
    let (mut holes, mut text) = (BTreeMap::<Vec<u8>, u32>::new(), Vec::new());
    for_each_region(*board, false, |hole| {
        spell(hole, &mut text);
        *holes.entry(text.clone()).or_default() += 1;
    });
    let mut filled = 0;
    for_each_region(*table, true, |piece| {
        for _ in 0..4 {
            spell(piece, &mut text);
            if let Some(open @ 1..) = holes.get_mut(&text) {
                *open -= 1;
                filled += piece.len() as u32;
                break;
            }
            piece.iter_mut().for_each(|cell| *cell = (cell.1, N - 1 - cell.0));
        }
    });
    filled
}

fn for_each_region<const N: usize>(
    mut grid: [[bool; N]; N],
    wanted: bool,
    mut visit: impl FnMut(&mut [(usize, usize)]),
) {
    let mut region = Vec::new();
    let mut claim = |(row, column): (usize, usize)| {
        std::mem::replace(&mut grid[row][column], !wanted) == wanted
    };
    for start in (0..N).flat_map(|row| (0..N).map(move |column| (row, column))) {
        if claim(start) {
            region.clear();
            region.push(start);
            let mut done = 0;
            while let Some(&cell) = region.get(done) {
                neighbours::<N>(cell)
                    .filter(|&next| claim(next))
                    .for_each(|next| region.push(next));
                done += 1;
            }
            visit(&mut region);
        }
    }
}

/// Each cell's offset from the first, in reading order.
fn spell(region: &mut [(usize, usize)], text: &mut Vec<u8>) {
    region.sort_unstable();
    let (top, left) = region[0];
    text.clear();
    text.extend(
        region
            .iter()
            .flat_map(|&(row, column)| [(row - top) as u8, column.wrapping_sub(left) as u8]),
    );
}
