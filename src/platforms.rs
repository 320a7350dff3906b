//! Plays out a duel on platforms that vanish when left (Programmers 92345, 사라지는 발판).
//!
//! ```text
//! . # #      The players take turns to step to a neighbouring platform. One who cannot, or whose
//! A . B      platform vanishes under them, loses. The winner hurries and the loser stalls.
//! # # #      The board is one word, and the search is alpha-beta on the length of the game.
//! ```
//!
//! # Example
//! ```
//! use snailgrid::{Position, platforms};
//!
//! let outcome = platforms::solve(&[[true; 3]; 3], Position::new(1, 0), Position::new(1, 2))?;
//! assert_eq!(outcome.moves, 5);
//! assert!(outcome.first_player_wins());
//! assert_eq!(outcome.best_move, Some(Position::new(1, 1)));
//! # Ok::<(), snailgrid::Error>(())
//! ```
//!
//! # Limits
//! 64 cells, in any rectangle. A larger array does not build:
//!
//! ```compile_fail,E0080
//! use snailgrid::{Position, platforms};
//! platforms::solve(&[[true; 9]; 8], Position::new(0, 0), Position::new(0, 1));
//! ```
//!
//! # Errors
//! [`Error::NoPlatform`].
//!
//! # Time
//! Exponential in the number of platforms.
//!
//! # Memory
//! No scratch. The search is one call deep for each move of a game, so at most one a platform.

use crate::grid::View;
use crate::{Direction, Error, Grid, Position};

/// How the game goes when both play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Outcome {
    /// Both players' moves together: the judge's answer.
    pub moves: u8,
    /// Where the first player goes, unless it cannot move.
    pub best_move: Option<Position>,
}

impl Outcome {
    /// Whoever moves last wins.
    pub const fn first_player_wins(&self) -> bool {
        self.moves % 2 == 1
    }
}

/// The outcome when the player on `first` moves first. `board` is `true` where a platform stands.
/// See the [module](self) for limits and errors.
pub fn solve<'a, const R: usize, const C: usize>(
    board: impl Into<Grid<'a, bool, R, C>>,
    first: Position,
    second: Position,
) -> Result<Outcome, Error> {
    const { assert!(R as u64 * C as u64 <= 64, "use a board of at most 64 cells") };
    play(&board.into().view(), [first, second])
}

/// A set of cells, in reading order from the lowest bit.
type Cells = u64;

/// For the player to move, `WIN - n` if it wins in n moves, and `n - WIN` if it loses in n.
type Score = i32;
const WIN: Score = 100;

struct Board {
    columns: u32,
    /// The cells that have a neighbour to their left.
    inner: Cells,
}

impl Board {
    #[inline]
    fn around(&self, cell: Cells) -> Cells {
        let sideways = (cell & self.inner) >> 1 | (cell << 1) & self.inner;
        sideways | cell.wrapping_shl(self.columns) | cell.wrapping_shr(self.columns)
    }

    /// The score of a position `ply` moves into the game, clamped to `alpha..=beta`.
    fn search(
        &self,
        platforms: Cells,
        mover: Cells,
        other: Cells,
        ply: Score,
        mut alpha: Score,
        beta: Score,
    ) -> Score {
        let mut steps = self.around(mover) & platforms;
        if steps == 0 {
            return ply - WIN;
        }
        if mover == other {
            return WIN - ply - 1;
        }
        let beta = beta.min(WIN - ply - 1);
        alpha = alpha.max(ply + 2 - WIN);
        while steps != 0 && alpha < beta {
            let step = steps & steps.wrapping_neg();
            steps ^= step;
            alpha = alpha.max(-self.search(platforms ^ mover, other, step, ply + 1, -beta, -alpha));
        }
        alpha
    }
}

#[inline(never)]
fn play(grid: &View<'_, bool>, players: [Position; 2]) -> Result<Outcome, Error> {
    let cell = |at: Position| -> Cells { 1 << ((at.row * grid.columns + at.column) % 64) };
    for (player, position) in (0..2).zip(players) {
        if grid.get(position) != Some(&true) {
            return Err(Error::NoPlatform { player, position });
        }
    }
    let (mut platforms, mut board) = (0, Board { columns: grid.columns as u32, inner: 0 });
    for (row, cells) in grid.each_row().enumerate() {
        for (column, &platform) in cells.iter().enumerate() {
            let cell = cell(Position::new(row, column));
            platforms |= if platform { cell } else { 0 };
            board.inner |= if column > 0 { cell } else { 0 };
        }
    }
    if grid.rows == 1 {
        board.columns = 1;
    }
    let [first, second] = players;
    let (mut best, mut best_move) = (-WIN, None);
    for direction in Direction::ALL {
        let Some(step) = first.step(direction, grid.rows, grid.columns) else { continue };
        if platforms & cell(step) == 0 {
            continue;
        }
        let score = if first == second {
            WIN - 1
        } else {
            -board.search(platforms ^ cell(first), cell(second), cell(step), 1, -WIN, -best)
        };
        if score > best {
            (best, best_move) = (score, Some(step));
        }
    }
    Ok(Outcome { moves: (WIN - best.abs()) as u8, best_move })
}
