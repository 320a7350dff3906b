//! Plays out a duel on platforms that vanish when left (Programmers 92345, 사라지는 발판).
//!
//! ```text
//! . # #      The players take turns to step to a neighbouring platform. One who cannot, or whose
//! A . B      platform vanishes under them, loses. The winner hurries and the loser stalls.
//! # # #      The board is one word, and the search is alpha-beta on the length of the game. It
//!            tries steps off the rim first, and reads the last three moves off the masks.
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
    play(&board.into().view(), first, second)
}

/// A set of cells, in reading order from the lowest bit.
type Cells = u64;

/// For the player to move, `WIN - n` if it wins in n moves, and `n - WIN` if it loses in n.
type Score = i32;
const WIN: Score = 100;

/// A game in progress. The search changes it and changes it back, in calls of their own, so that
/// the frames of the recursion stay small.
#[derive(Clone, Default)]
struct Duel {
    /// The platforms that nobody stands on.
    free: Cells,
    mover: Cells,
    other: Cells,
    /// The moves made so far.
    ply: Score,
    /// How far a step down shifts a cell.
    row_shift: u32,
    /// The cells with a neighbour to their left.
    has_left: Cells,
    off_rim: Cells,
}

impl Duel {
    /// The neighbours of `cells`, and perhaps some bits beyond the board.
    #[inline]
    fn around(&self, cells: Cells) -> Cells {
        let sideways = (cells & self.has_left) >> 1 | (cells << 1) & self.has_left;
        sideways | cells.wrapping_shl(self.row_shift) | cells.wrapping_shr(self.row_shift)
    }

    /// The steps that last for three moves or more; or the score, if the game ends sooner.
    #[inline(never)]
    fn lasting_steps(&self) -> Result<Cells, Score> {
        let steps = self.around(self.mover);
        if steps & (self.free | self.other) == 0 {
            return Err(self.ply - WIN);
        }
        // Whichever step is taken, the other player then falls or is shut in.
        if self.mover == self.other || self.around(self.other) & self.free == 0 {
            return Err(WIN - self.ply - 1);
        }
        // A step onto the other player, or into a dead end, loses to any reply.
        match steps & self.free & self.around(self.free) {
            0 => Err(self.ply + 2 - WIN),
            lasting => Ok(lasting),
        }
    }

    /// The mover's score. Outside `alpha..=beta` it may be only a bound on that side.
    fn search(&mut self, alpha: Score, beta: Score) -> Score {
        let mut steps = match self.lasting_steps() {
            Ok(steps) => steps,
            Err(score) => return score,
        };
        let (mut alpha, beta) = (alpha.max(self.ply + 4 - WIN), beta.min(WIN - self.ply - 3));
        while steps != 0 && alpha < beta {
            let left = self.mover;
            self.take_step(&mut steps);
            alpha = alpha.max(-self.search(-beta, -alpha));
            self.step_back(left);
        }
        alpha
    }

    /// Makes the most promising of `steps`, and strikes it from them.
    #[inline(never)]
    fn take_step(&mut self, steps: &mut Cells) {
        let best = if *steps & self.off_rim != 0 { *steps & self.off_rim } else { *steps };
        let step = best & best.wrapping_neg();
        *steps ^= step;
        (self.free, self.mover, self.other) = (self.free & !step, self.other, step);
        self.ply += 1;
    }

    #[inline(never)]
    fn step_back(&mut self, left: Cells) {
        (self.free, self.mover, self.other) = (self.free | self.other, left, self.mover);
        self.ply -= 1;
    }
}

#[inline(never)]
fn play(board: &View<'_, bool>, first: Position, second: Position) -> Result<Outcome, Error> {
    let (rows, columns) = (board.rows, board.columns);
    let platform = |at: Position| -> Option<Cells> {
        (board.get(at) == Some(&true)).then(|| 1 << ((at.row * columns + at.column) % 64))
    };
    let standing =
        |player, position| platform(position).ok_or(Error::NoPlatform { player, position });
    let mut duel =
        Duel { mover: standing(0, first)?, other: standing(1, second)?, ..Duel::default() };
    // One row of 64 cannot be shifted by its length, and needs no step down.
    duel.row_shift = if rows > 1 { columns as u32 } else { 1 };
    for row in (0..rows).rev() {
        for (column, &platform) in board.row(row).iter().enumerate().rev() {
            let off_rim = row > 0 && row + 1 < rows && column > 0 && column + 1 < columns;
            duel.free = duel.free << 1 | Cells::from(platform);
            duel.has_left = duel.has_left << 1 | Cells::from(column > 0);
            duel.off_rim = duel.off_rim << 1 | Cells::from(off_rim);
        }
    }
    duel.free &= !(duel.mover | duel.other);

    let (mut best, mut best_move) = (-WIN, None);
    for &direction in &Direction::ALL {
        let target = first.step(direction, rows, columns);
        let Some(mut step) = target.and_then(platform) else { continue };
        let mut duel = duel.clone();
        duel.take_step(&mut step);
        let score = if first == second { WIN - 1 } else { -duel.search(-WIN, -best) };
        if score > best {
            (best, best_move) = (score, target);
        }
    }
    Ok(Outcome { moves: (WIN - best.abs()) as u8, best_move })
}
