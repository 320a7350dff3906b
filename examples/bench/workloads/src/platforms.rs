use snailgrid::Position;
use snailgrid::platforms::solve;

use crate::{Dice, Genome, Meter, Row, fill};

/// A row and a column.
pub type Cell = (usize, usize);

/// Minimax on the number of moves left, which is odd for a win. The board is left as it was.
pub fn plain<const N: usize>(board: &mut [[bool; N]; N], mover: Cell, other: Cell) -> u32 {
    let (row, column) = mover;
    if !board[row][column] {
        return 0;
    }
    board[row][column] = false;
    let (mut quickest_win, mut slowest_loss) = (u32::MAX, 0);
    for &(down, right) in &[(-1, 0), (0, 1), (1, 0), (0, -1)] {
        let step = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        if step.0 < N && step.1 < N && board[step.0][step.1] {
            match 1 + plain(board, other, step) {
                moves if moves % 2 == 1 => quickest_win = quickest_win.min(moves),
                moves => slowest_loss = slowest_loss.max(moves),
            }
        }
    }
    board[row][column] = true;
    if quickest_win < u32::MAX { quickest_win } else { slowest_loss }
}

/// The players are given platforms, whatever `platform` says.
fn race<const N: usize>(
    meter: &mut impl Meter,
    row: Row,
    players: [Cell; 2],
    mut platform: impl FnMut(Cell) -> bool,
) {
    let mut board = [[false; N]; N];
    fill(&mut board, |row, column| platform((row, column)) || players.contains(&(row, column)));
    meter.race(
        row,
        &(board, players),
        &mut (),
        |(board, [first, second]), ()| {
            let at = |&(row, column): &Cell| Position::new(row, column);
            solve(board, at(first), at(second)).map(|outcome| u32::from(outcome.moves))
        },
        |&(mut board, [first, second])| Ok(plain(&mut board, first, second)),
    );
}

pub fn small(meter: &mut impl Meter) {
    race::<3>(meter, Row::sample("3×3, full"), [(1, 0), (1, 2)], |_| true);
    race::<4>(meter, Row::other("4×4, opposite corners"), [(0, 0), (3, 3)], |_| true);
}

pub fn large(meter: &mut impl Meter) {
    let (mut dice, corners) = (Dice::new(1), [(0, 0), (4, 4)]);
    race::<5>(meter, Row::typical("5×5, opposite corners"), corners, |_| true);
    race::<5>(meter, Row::typical("5×5, a fifth missing"), corners, |_| dice.index(5) > 0);
    race::<5>(meter, Row::other("5×5, walled apart"), corners, |(row, column)| row + column != 4);
    let rim = |(row, column): Cell| row % 4 == 0 || column % 4 == 0;
    race::<5>(meter, Row::other("5×5, the rim alone"), corners, rim);
    let corridor = |(row, column): Cell| row % 2 == 0 || [(1, 4), (3, 0)].contains(&(row, column));
    race::<5>(meter, Row::other("5×5, one corridor"), corners, corridor);
    grown(meter, GENOME.worst);
}

/// Each player's row and column, then the board in reading order, where `0` is a gap.
pub const GENOME: Genome = Genome { alphabet: b"01234", worst: b"22201111111111111111111111111" };

pub fn grown(meter: &mut impl Meter, genome: &[u8]) {
    let gene = |index: usize| usize::from(genome[index] - b'0');
    let players = [(gene(0), gene(1)), (gene(2), gene(3))];
    let platform = |(row, column)| gene(4 + 5 * row + column) != 0;
    race::<5>(meter, Row::worst("5×5, searched for").target(2), players, platform);
}
