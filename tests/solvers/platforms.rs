use snailgrid::platforms::solve;
use snailgrid::{Error, Grid, Position};

use crate::support::{array, cells, drawn, for_seeds, neighbours, pick, wild_position};

struct Reference<const R: usize, const C: usize> {
    board: [[bool; C]; R],
    rows: usize,
    columns: usize,
}

impl<const R: usize, const C: usize> Reference<R, C> {
    /// Each step open to the mover, and how long the game then lasts in all.
    fn options(&mut self, mover: Position, other: Position) -> Vec<(Position, u8)> {
        if !std::mem::take(&mut self.board[mover.row][mover.column]) {
            return Vec::new();
        }
        let mut options = Vec::new();
        for step in neighbours(mover, self.rows, self.columns) {
            if self.board[step.row][step.column] {
                options.push((step, 1 + best(&self.options(other, step))));
            }
        }
        self.board[mover.row][mover.column] = true;
        options
    }
}

/// The quickest win, which is an odd number of moves, or else the slowest loss.
fn best(options: &[(Position, u8)]) -> u8 {
    let lengths = options.iter().map(|option| option.1);
    lengths.clone().filter(|length| length % 2 == 1).min().or(lengths.max()).unwrap_or(0)
}

fn check<const R: usize, const C: usize>(seeds: u64, densities: &[u8]) {
    for_seeds(seeds, |rng| {
        let (rows, columns) =
            (rng.usize(1..=R).max(rng.usize(1..=R)), rng.usize(1..=C).max(rng.usize(1..=C)));
        let density = pick(rng, densities);
        let mut board = array::<_, R, C>(|| rng.u8(..100) < density);
        let places: Vec<_> = cells(rows, columns).collect();
        let players = [pick(rng, &places), pick(rng, &places)];
        players.iter().for_each(|player| board[player.row][player.column] = true);

        let outcome =
            solve(Grid::within(&board, rows, columns).unwrap(), players[0], players[1]).unwrap();
        let options = Reference { board, rows, columns }.options(players[0], players[1]);
        assert_eq!(outcome.moves, best(&options));
        assert_eq!(outcome.first_player_wins(), best(&options) % 2 == 1);
        let first_best = options.iter().find(|option| option.1 == outcome.moves);
        assert_eq!(outcome.best_move, first_best.map(|option| option.0));
    });
}

#[test]
fn judge_samples() {
    let at = Position::new;
    let ring: [[bool; 3]; 3] = drawn("111 101 111", |cell| cell == b'1');
    assert_eq!(solve(&[[true; 3]; 3], at(1, 0), at(1, 2)).unwrap().moves, 5);
    assert_eq!(solve(&ring, at(1, 0), at(1, 2)).unwrap().moves, 4);
    assert_eq!(solve(&[[true; 5]], at(0, 0), at(0, 4)).unwrap().moves, 4);
    assert_eq!(solve(&[[true]], at(0, 0), at(0, 0)).unwrap().moves, 0);
}

#[test]
fn matches_plain_minimax_at_the_judges_sizes() {
    check::<4, 4>(3000, &[60, 80, 100]);
    check::<5, 5>(400, &[70, 85, 100]);
}

#[test]
fn matches_plain_minimax_on_every_shape_of_64_cells() {
    check::<8, 8>(300, &[50, 55]);
    check::<1, 64>(300, &[95, 100]);
    check::<64, 1>(300, &[95, 100]);
    check::<2, 32>(200, &[65]);
}

#[test]
fn a_corridor_is_walked_to_both_ends_of_the_word() {
    for length in [31, 32, 33, 63, 64] {
        let row = Grid::within(&[[true; 64]], 1, length).unwrap();
        let column = Grid::within(&[[true]; 64], length, 1).unwrap();
        let (start, end) = (Position::new(0, 0), length - 1);
        let mut reference = Reference { board: [[true; 64]], rows: 1, columns: length };
        let moves = best(&reference.options(start, Position::new(0, end)));
        assert_eq!(solve(row, start, Position::new(0, end)).unwrap().moves, moves);
        assert_eq!(solve(column, Position::new(end, 0), start).unwrap().moves, moves);
    }
}

#[test]
fn a_player_needs_a_platform() {
    let (board, good) = ([[true, false, true]], Position::new(0, 0));
    for_seeds(500, |rng| {
        let position = wild_position(rng);
        if position != good && position != Position::new(0, 2) {
            assert_eq!(
                solve(&board, position, good),
                Err(Error::NoPlatform { player: 0, position })
            );
            assert_eq!(
                solve(&board, good, position),
                Err(Error::NoPlatform { player: 1, position })
            );
        }
    });
}
