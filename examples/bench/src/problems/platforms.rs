use anyhow::Result;
use fastrand::Rng;
use snailgrid::Position;
use snailgrid::platforms::solve;

use super::{neighbours, square};
use crate::Bench;
use crate::table::{Case, headline, wide};

type Cell = (usize, usize);
type Input<const N: usize> = ([[bool; N]; N], [Cell; 2]);

pub fn bench(bench: &mut Bench) -> Result<()> {
    let corners = [[(0, 0), (4, 4)], [(0, 4), (4, 0)], [(4, 4), (0, 0)], [(4, 0), (0, 4)]];
    race(
        bench,
        headline("5×5, opposite corners", 30.0),
        &corners.map(|players| ([[true; 5]; 5], players)),
    )?;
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
        solve(board, first, second).map(|outcome| outcome.moves)
    };
    bench.race(case, inputs, ours, |&(mut board, [first, second])| {
        Ok(baseline(&mut board, first, second))
    })
}

/// Plain minimax on the number of moves left, which is odd for a win.
fn baseline<const N: usize>(board: &mut [[bool; N]; N], mover: Cell, other: Cell) -> u8 {
    if !board[mover.0][mover.1] {
        return 0;
    }
    board[mover.0][mover.1] = false;
    let (mut quickest_win, mut slowest_loss) = (u8::MAX, 0);
    neighbours::<N>(mover).for_each(|step| {
        if board[step.0][step.1] {
            match 1 + baseline(board, other, step) {
                moves if moves % 2 == 1 => quickest_win = quickest_win.min(moves),
                moves => slowest_loss = slowest_loss.max(moves),
            }
        }
    });
    board[mover.0][mover.1] = true;
    if quickest_win < u8::MAX { quickest_win } else { slowest_loss }
}
