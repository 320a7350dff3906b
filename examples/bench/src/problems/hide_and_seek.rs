use anyhow::Result;
use fastrand::Rng;
use snailgrid::Direction::{Down, Right};
use snailgrid::hide_and_seek::{Game, Pose, route_len};

use super::{pick, square};
use crate::Bench;
use crate::table::{Case, headline, wide};

struct Input<const N: usize> {
    trees: [[bool; N]; N],
    runners: Vec<Pose>,
    turns: u32,
}

pub fn bench(bench: &mut Bench) -> Result<()> {
    race::<99, { route_len(99) }>(bench, headline("n 99, m 9,800, k 100", 40.0), 9800, 30, 100)?;
    race::<5, { route_len(5) }>(bench, wide("n 5, m 3, k 2"), 3, 5, 2)?;
    race::<99, { route_len(99) }>(bench, wide("n 99, m 1, k 100"), 1, 30, 100)?;
    race::<255, { route_len(255) }>(bench, wide("n 255, m 65,024, k 5,000"), 65_024, 30, 5000)?;
    // With few runners left, scanning them all is at its best.
    race::<7, { route_len(7) }>(bench, wide("n 7, m 25, k 400, 60% trees"), 25, 60, 400)?;
    race::<9, { route_len(9) }>(bench, wide("n 9, m 40, k 1,000, half trees"), 40, 50, 1000)?;
    race::<99, { route_len(99) }>(bench, wide("n 99, m 26, k 10⁶"), 26, 30, 1_000_000)?;
    // Among trees nobody is caught, so the game never gets easier.
    race::<7, { route_len(7) }>(bench, wide("n 7, m 48, k 100, all trees"), 48, 100, 100)?;
    race::<5, { route_len(5) }>(bench, wide("n 5, m 8, k 1,000, all trees"), 8, 100, 1000)?;
    race::<99, { route_len(99) }>(bench, wide("n 99, m 26, k 10⁵, all trees"), 26, 100, 100_000)?;
    race::<255, { route_len(255) }>(bench, wide("n 255, m 1, k 10⁷, all trees"), 1, 100, 10_000_000)
}

/// Runners on different cells off the centre, in random order, and trees on a percentage of cells.
fn scattered<const N: usize>(rng: &mut Rng, runners: usize, wooded: u8, turns: u32) -> Input<N> {
    let mut cells: Vec<_> = (0..N * N).filter(|&cell| cell != N * N / 2).collect();
    rng.shuffle(&mut cells);
    let pose =
        |cell: &usize| Pose::new((cell / N) as u8, (cell % N) as u8, pick(rng, &[Right, Down]));
    let runners = cells[..runners].iter().map(pose).collect();
    Input { runners, trees: square(|_, _| rng.u8(..100) < wooded), turns }
}

fn race<const N: usize, const ROUTE: usize>(
    bench: &mut Bench,
    case: Case<'_>,
    runners: usize,
    wooded: u8,
    turns: u32,
) -> Result<()> {
    let count = (200_000 / (N * N + turns as usize)).max(1);
    let inputs = bench.inputs(count, |rng| scattered(rng, runners, wooded, turns));
    let mut game = Game::<N, ROUTE, 65_025>::new();
    let ours = |input: &Input<N>| {
        game.start(&input.trees, input.runners.iter().copied()).map(|()| game.play(input.turns))
    };
    bench.race(case, &inputs, ours, |input| Ok(baseline(input)))
}

/// Row, column and direction, clockwise from up.
type Walker = (i32, i32, usize);

/// Tabulates the lap, then scans every runner twice a turn: to move it, and to catch it.
fn baseline<const N: usize>(input: &Input<N>) -> u64 {
    const STEPS: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
    let ahead = |(row, column, way): Walker| (row + STEPS[way].0, column + STEPS[way].1, way);
    let inside =
        |(row, column, _): Walker| (0..N as i32).contains(&row) && (0..N as i32).contains(&column);

    let mut lap = Vec::with_capacity(2 * N * N);
    let mut tagger = (N as i32 / 2, N as i32 / 2, 0);
    for leg in 0..2 * N - 1 {
        tagger.2 = leg % 4;
        for _ in 0..(leg / 2 + 1).min(N - 1) {
            lap.push(tagger);
            tagger = ahead(tagger);
        }
    }
    for step in (0..lap.len()).rev() {
        let (row, column, way) = ahead(lap[step]);
        lap.push((row, column, way ^ 2));
    }

    let walker = |pose: &Pose| (pose.row.into(), pose.column.into(), pose.facing as usize);
    let mut runners: Vec<Walker> = input.runners.iter().map(walker).collect();
    let mut score = 0;
    for turn in 1..=input.turns as usize {
        let (row, column, _) = lap[(turn - 1) % lap.len()];
        for runner in runners.iter_mut().filter(|r| (r.0 - row).abs() + (r.1 - column).abs() <= 3) {
            if !inside(ahead(*runner)) {
                runner.2 ^= 2;
            }
            let next = ahead(*runner);
            if (next.0, next.1) != (row, column) {
                *runner = next;
            }
        }
        let tagger = lap[turn % lap.len()];
        let sight =
            [tagger, ahead(tagger), ahead(ahead(tagger))].map(|(row, column, _)| (row, column));
        let before = runners.len();
        runners.retain(|&(row, column, _)| {
            !sight.contains(&(row, column)) || input.trees[row as usize][column as usize]
        });
        score += (turn * (before - runners.len())) as u64;
    }
    score
}
