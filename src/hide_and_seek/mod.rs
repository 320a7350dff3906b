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
//! [`Game::reset`] shows how to set up a runner and a tree at a time, with no buffer.
//!
//! # Limits
//! An odd side from 3 to 255, and up to 65,535 runners, who may share cells. Turns are numbered
//! up to 2³² − 1, and later ones keep that number.
//!
//! # Errors
//! See [`Game::start`], [`Game::reset`], [`Game::add_runner`] and [`Game::add_tree`].
//!
//! # Time
//! O(n² + runners) to start, for the live n. A turn's cost is bounded by the board, however many
//! runners there are and however they are stacked: it visits at most 128 runners, or nine tiles.
//!
//! # Memory
//! 40 `N` + 5 `RUNNERS` bytes, and under 80 more. The snail table is 2 `ROUTE` bytes of flash.
//!
//! # Method
//! The plain way is to tabulate the snail, and then visit every runner in every turn. The gains
//! below are in Cortex-M0 instructions, on the judge's largest game unless they say otherwise.
//!
//! 1. **File the runners by tile** (23× the plain way). The board is cut into tiles of 4 × 4 cells,
//!    or larger ones past a side of 99 where memory is short, and each tile heads a linked list of
//!    the runners on it. A turn lifts those in reach out of their lists, moves them, and files them
//!    again. Up to 128 runners are not filed at all, since visiting them all is quicker in a short
//!    game (2× for one turn on a full 7 × 7).
//!    ```text
//!    . . . . | . . . . | . . . .
//!    . . . . | . o . . | . . . .      T   the tagger
//!    . . . . | o o o . | . . . .      o   within its reach
//!    . . . o | o o o o | . . . .
//!    --------+---------+--------      Only the tiles under the 7 × 7 cells round T are visited.
//!    . . o o | o T o o | o . . .
//!    . . . o | o o o o | . . . .
//!    . . . . | o o o . | . . . .
//!    . . . . | . o . . | . . . .
//!    ```
//! 2. **Move stacked runners as one pack** (this is what bounds a turn). Runners on one cell who
//!    face the same way can never part, so they are joined as in union-find, and only the pack's
//!    leader moves. The tagger sweeps runners together, so a long game keeps getting cheaper (5× in
//!    a desktop's time, for 300,000 turns with a tree on every cell).
//! 3. **Play a batch of turns, a pack at a time** (2.5× on the turns). Runners never affect each
//!    other or the tagger, so each can be taken through the tagger's next 32 steps on its own, and
//!    is lifted and filed once for them all. A runner that is d steps from the tagger stays still
//!    for d − 3 turns at least, and those are skipped.
//!    ```text
//!    turn       1  2  3  4  5  6  7
//!    distance   8  .  .  .  .  3  3      8 − 3 = 5 turns are skipped, and it moves in turns 6 and 7
//!    ```

// The files, each of which uses only those above it:
//
// pose     cells, steps and areas
// snail    the tagger's route
// record   a runner's five bytes, and packs (2)
// board    the tiles' and the trees' memory
// crowd    the lists of packs by tile (1)
// turns    the rules, a batch at a time (3)
// game     the public face
mod board;
mod crowd;
mod game;
mod pose;
mod record;
mod snail;
mod turns;

pub use game::{Game, Runner, Turn};
pub use pose::Pose;
pub use snail::{Offset, Snail, route_len};
