//! Plays out a duel on platforms that vanish when left (Programmers 92345, 사라지는 발판).
//!
//! ```text
//! . # #      The players take turns to step to a neighbouring platform. One who cannot, or whose
//! A . B      platform vanishes under them, loses. The winner hurries and the loser stalls.
//! # # #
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
//! # Method
//! The plain way is minimax: play out every game, and at each move take the quickest win, or else
//! the slowest loss. The gains below are in Cortex-M0 instructions, on a full 5 × 5 board from
//! opposite corners.
//!
//! 1. **Alpha-beta pruning** (27×). A win in n moves scores 100 − n and a loss n − 100, so one
//!    number orders all outcomes, and one player's score is the other's negated. Once a step is so
//!    good that the rival would never have allowed this position, the other steps need not be
//!    tried.
//! 2. **Try steps into the interior first** (2.4×). They keep more ways open, so they are more
//!    often the best, and the sooner the best step is tried, the more is pruned.
//! 3. **Bound the score by the moves already made** (1.8× on a desktop, over all starts),
//!    which chess programs call mate-distance pruning. If a win in 9 moves is known, a line that is
//!    still open after 8 cannot better it.
//! 4. **Keep sets of cells as bitboards**, of 32 bits if the board fits (2.4× as quick as 64). A
//!    few shifts give all four neighbours, and one AND tells that the rival is shut in, which
//!    decides the game without another move being played.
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
//! [`Error::NoPlatform`]. To value a first move, solve the board after it with the players swapped.
//! If both stood on one platform there is no such board: any move wins at once.
//!
//! # Time
//! Exponential in the number of platforms.
//!
//! # Memory
//! No scratch. The search is one call deep for each move of a game, so at most one a platform.
//! On a Cortex-M0 a level takes 56 bytes of stack, or 104 on a board of over 32 cells.

use crate::bits::Word;
use crate::grid::View;
use crate::{Direction, Error, Grid, Position};

/// How the game goes when both play their best.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[must_use]
pub struct Outcome {
    /// Both players' moves together: the judge's answer.
    pub moves: u8,
    /// Where the first player goes, unless it cannot move.
    pub best_move: Option<Position>,
}

impl Outcome {
    /// Whoever moves last wins.
    #[must_use]
    pub const fn first_player_wins(&self) -> bool {
        self.moves % 2 == 1
    }
}

/// The outcome when the player on `first` moves first. `board` is `true` where a platform stands.
/// See the [module](self) for limits.
///
/// # Errors
/// [`Error::NoPlatform`] if a player stands off the board or on a gap.
pub fn solve<'a, const R: usize, const C: usize>(
    board: impl Into<Grid<'a, bool, R, C>>,
    first: Position,
    second: Position,
) -> Result<Outcome, Error> {
    const { assert!(R as u64 * C as u64 <= 64, "use a board of at most 64 cells") };
    let board = board.into().view();
    // The first test is constant, and keeps the wider search out of a firmware that cannot need it.
    if R * C <= 32 || board.rows * board.columns <= 32 {
        play::<u32>(&board, first, second)
    } else {
        play::<u64>(&board, first, second)
    }
}

/// For the player to move, `WIN - n` if it wins a game of n moves in all, and `n - WIN` if it
/// loses.
type Score = i32;
const WIN: Score = 100;

/// A game in progress. Each `W` is a set of cells, in reading order from the lowest bit.
struct Game<W> {
    /// The platforms that nobody stands on.
    free: W,
    /// The moves made so far.
    ply: Score,
    /// How far a step down shifts a cell.
    row_shift: usize,
    /// The cells with a neighbour to their left.
    has_left: W,
    /// The cells that had four platforms round them at the start.
    interior: W,
}

impl<W: Word> Game<W> {
    /// The neighbours of `cell`, and perhaps some bits beyond the board.
    ///
    /// A shift by 1 would wrap from the end of one row to the start of the next, so it is masked:
    ///
    /// ```text
    /// cell      << 1      has_left   right neighbour
    /// . . #     . . .     . # #      . . .
    /// . . .     # . .     . # #      . . .
    /// ```
    #[inline(always)]
    fn around(&self, cell: W) -> W {
        let sideways = (cell & self.has_left) >> 1 | (cell << 1) & self.has_left;
        sideways | cell << self.row_shift | cell >> self.row_shift
    }

    /// The score of the player to move, who has the cells `steps` round it. Its rival stands on
    /// `rival`, with `replies` round that. Outside `alpha..=beta` the score may be only a bound on
    /// that side.
    fn search(&mut self, steps: W, rival: W, replies: W, alpha: Score, beta: Score) -> Score {
        let Self { free, ply, .. } = *self;
        if steps & (free | rival) == W::EMPTY {
            return ply - WIN;
        }
        // Whichever step is taken, the rival is then shut in.
        if replies & free == W::EMPTY {
            return WIN - (ply + 1);
        }
        // At worst the mover loses in two moves, as a step onto the rival does. At best it wins in
        // three.
        let (mut alpha, beta) = (alpha.max(ply + 2 - WIN), beta.min(WIN - (ply + 3)));
        let mut untried = steps & free;
        while untried != W::EMPTY && alpha < beta {
            let inward = untried & self.interior;
            let step = (if inward == W::EMPTY { untried } else { inward }).lowest_bit();
            untried = untried ^ step;
            (self.free, self.ply) = (free ^ step, ply + 1);
            alpha = alpha.max(-self.search(replies, step, self.around(step), -beta, -alpha));
        }
        alpha
    }
}

#[inline(never)]
fn play<W: Word>(
    board: &View<'_, bool>,
    first: Position,
    second: Position,
) -> Result<Outcome, Error> {
    let View { rows, columns, .. } = *board;
    let cell = |at: Position| W::from(true) << (at.row * columns + at.column);
    for (player, position) in [(0, first), (1, second)] {
        if board.get(position) != Some(&true) {
            return Err(Error::NoPlatform { player, position });
        }
    }
    // A word cannot be shifted by its own length, and a single row needs no step down.
    let row_shift = if rows > 1 { columns } else { 1 };
    let (mut platforms, mut left_edge) = (W::EMPTY, W::EMPTY);
    for row in (0..rows).rev() {
        platforms = board.row(row).iter().rfold(platforms, |cells, &cell| cells << 1 | cell.into());
        left_edge = left_edge << row_shift | true.into();
    }
    let has_left = !left_edge;
    let across = (platforms & has_left) >> 1 & platforms << 1 & has_left;
    let interior = across & platforms << row_shift & platforms >> row_shift;
    let mut game = Game { free: W::EMPTY, ply: 0, row_shift, has_left, interior };

    let (mover, rival) = (cell(first), cell(second));
    // A player whose platform vanishes has no steps.
    let replies = if mover == rival { W::EMPTY } else { game.around(rival) };
    let (mut best, mut best_move) = (-WIN, None);
    for &direction in &Direction::ALL {
        let Some(target) = first.step(direction, rows, columns) else { continue };
        let step = cell(target) & platforms;
        if step == W::EMPTY {
            continue;
        }
        let onward = if step == rival { W::EMPTY } else { game.around(step) };
        (game.free, game.ply) = (platforms & !(mover | rival | step), 1);
        let score = -game.search(replies, step, onward, -WIN, -best);
        if score > best {
            (best, best_move) = (score, Some(target));
        }
    }
    Ok(Outcome { moves: (WIN - best.abs()) as u8, best_move })
}
