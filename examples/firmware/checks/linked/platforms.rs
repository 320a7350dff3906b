//! Recursion depth: 25

use snailgrid::platforms::*;

use super::*;

const PLATFORMS_SIDE: usize = size(5, 4);

pub fn entry_point() {
    answer::<PLATFORMS_SIDE, PLATFORMS_SIDE>();
    if cfg!(second_size) {
        answer::<3, 7>();
    }
}

fn answer<const R: usize, const C: usize>() {
    keep!(|board: Grid<bool, R, C>, a: Position, b: Position| solve(board, a, b));
}

pub fn proof() {
    prove::<1, 1>();
    prove::<PLATFORMS_SIDE, PLATFORMS_SIDE>();
}

fn prove<const R: usize, const C: usize>() {
    values!(Outcome);
    keep!(|board: Grid<bool, R, C>, first: Position, second: Position| solve(board, first, second));
    keep!(|outcome: &Outcome| outcome.first_player_wins());
}
