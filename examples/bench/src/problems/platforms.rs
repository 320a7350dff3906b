use anyhow::Result;
use fastrand::Rng;
use snailgrid::Position;
use snailgrid::platforms::solve;
use workloads::platforms::{Cell, plain};

use super::square;
use crate::Bench;
use crate::table::{Case, headline, wide};

type Input<const N: usize> = ([[bool; N]; N], [Cell; 2]);

pub fn bench(bench: &mut Bench) -> Result<()> {
    let corners = [[(0, 0), (4, 4)], [(0, 4), (4, 0)], [(4, 4), (0, 0)], [(4, 0), (0, 4)]];
    race(
        bench,
        headline("5×5, opposite corners", 60.0),
        &corners.map(|players| ([[true; 5]; 5], players)),
    )?;
    race(bench, wide("5×5, centre against edge"), &[([[true; 5]; 5], [(2, 2), (2, 0)])])?;
    let full = bench.inputs(100, |rng| random::<5>(rng, 100));
    race(bench, wide("5×5, full, any start"), &full)?;
    let holed = bench.inputs(1000, |rng| random::<5>(rng, 80));
    race(bench, wide("5×5, a fifth missing"), &holed)?;
    let small = bench.inputs(5000, |rng| random::<3>(rng, 90));
    race(bench, wide("3×3"), &small)?;
    race(bench, wide("6×6, opposite corners"), &[([[true; 6]; 6], [(0, 0), (5, 5)])])?;
    let walled = square::<_, 6>(|row, column| row + column != 5);
    race(bench, wide("6×6, players walled apart"), &[(walled, [(0, 0), (5, 5)])])
}

fn random<const N: usize>(rng: &mut Rng, percent: u8) -> Input<N> {
    let mut board = square(|_, _| rng.u8(..100) < percent);
    let players = [(); 2].map(|()| (rng.usize(..N), rng.usize(..N)));
    players.into_iter().for_each(|(row, column)| board[row][column] = true);
    (board, players)
}

fn race<const N: usize>(bench: &Bench, case: Case<'_>, inputs: &[Input<N>]) -> Result<()> {
    let ours = |(board, players): &Input<N>| {
        let [first, second] = players.map(|(row, column)| Position::new(row, column));
        solve(board, first, second).map(|outcome| u32::from(outcome.moves))
    };
    bench.race_against("plain", case, inputs, ours, |&(mut board, [first, second])| {
        Ok(plain(&mut board, first, second))
    })
}
