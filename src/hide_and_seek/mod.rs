//! Scores a tagger who walks a snail through a crowd of runners (CodeTree, 술래잡기).
//!
//! ```text
//! v > > > v      The tagger walks out from the centre and back, for ever. Each turn the runners
//! ^ ^ > v v      within three steps of it move along their row or column; then it steps, and
//! ^ ^ ^ v v      catches whoever is on its cell or the two ahead, unless a tree hides them.
//! ^ ^ < < v      A catch scores the number of the turn.
//! ^ < < < <
//! ```
//!
//! Runners are indexed by cell, so a turn looks at 25 cells and never at the distant crowd.
//! Runners on one cell who face the same way can never part, so they move as one pack. Once
//! there are few packs, a turn looks at them instead, and turns with none nearby are passed over.
//!
//! # Example
//! ```
//! use snailgrid::Direction::{Down, Right};
//! use snailgrid::hide_and_seek::{Game, Pose, route_len};
//!
//! let mut trees = [[false; 5]; 5];
//! trees[1][3] = true;
//! let runners = [Pose::new(1, 3, Right), Pose::new(0, 3, Down), Pose::new(3, 1, Right)];
//!
//! let mut game = Game::<5, { route_len(5) }, 3>::new();
//! game.start(&trees, runners)?;
//! assert_eq!(game.step().caught, 1);
//! assert_eq!(game.play(1), 5);
//! # Ok::<(), snailgrid::Error>(())
//! ```
//!
//! # Limits
//! An odd side from 3 to 255, and up to 65,535 runners, who may share cells. Turns are numbered
//! up to 2³² − 1, and later ones keep that number.
//!
//! # Errors
//! See [`Game::start`].
//!
//! # Time
//! O(n² + runners) to start. A turn moves at most 100 packs, whatever the number of runners.
//!
//! # Memory
//! 6 bytes a cell and 8 a runner.

mod crowd;
mod game;
mod snail;

pub use crowd::Runner;
pub use game::{Game, Turn};
pub use snail::{Snail, route_len};

use crate::{Direction, Position};

/// Where somebody stands and which way they face, in three bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Pose {
    /// From 0 at the top.
    pub row: u8,
    /// From 0 at the left.
    pub column: u8,
    /// The way of the next step. The judge's d = 1 is `Right`, and d = 2 is `Down`.
    pub facing: Direction,
}

impl Pose {
    /// Standing in `row` and `column`, and looking towards `facing`.
    #[inline]
    pub const fn new(row: u8, column: u8, facing: Direction) -> Self {
        Self { row, column, facing }
    }

    /// The cell stood on.
    #[inline]
    pub const fn position(self) -> Position {
        Position::new(self.row as usize, self.column as usize)
    }

    /// One step on. A step off the top or the left wraps to 255, which is on no board.
    #[inline]
    const fn ahead(self) -> Self {
        let (down, right) = self.facing.offset();
        let row = self.row.wrapping_add_signed(down);
        Self { row, column: self.column.wrapping_add_signed(right), ..self }
    }

    #[inline]
    const fn is_within(self, side: u8) -> bool {
        self.row < side && self.column < side
    }

    #[inline]
    const fn distance(self, other: Self) -> u32 {
        (self.row as i32 - other.row as i32).unsigned_abs()
            + (self.column as i32 - other.column as i32).unsigned_abs()
    }

    /// The number of the cell in reading order.
    #[inline]
    const fn cell(self, side: u8) -> usize {
        self.row as usize * side as usize + self.column as usize
    }

    /// The cells that a tagger sees: its own and the two ahead, as far as the edge.
    #[inline]
    fn sight(self, side: u8) -> impl Iterator<Item = Self> {
        core::iter::successors(Some(self), |pose| Some(pose.ahead()))
            .take(3)
            .take_while(move |pose| pose.is_within(side))
    }
}
