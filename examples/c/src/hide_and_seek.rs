//! hide-and-seek, set up a runner and a tree at a time.

use solvers::hide_and_seek::{self, Pose, route_len};
use solvers::{Direction, Position};

use crate::capacity::{SNAILGRID_GAME_RUNNERS as RUNNERS, SNAILGRID_GAME_SIDE as SIDE};
use crate::pointers::output;
use crate::status::{Outcome, snailgrid_status, status};
use crate::storage::{Storage, storage};

pub const SNAILGRID_UP: u32 = 0;
/// The judge's d = 1.
pub const SNAILGRID_RIGHT: u32 = 1;
/// The judge's d = 2.
pub const SNAILGRID_DOWN: u32 = 2;
pub const SNAILGRID_LEFT: u32 = 3;

/// Where somebody stands, and which way they face.
#[repr(C)]
pub struct snailgrid_pose {
    pub row: u32,
    pub column: u32,
    /// `SNAILGRID_UP`, `SNAILGRID_RIGHT`, `SNAILGRID_DOWN` or `SNAILGRID_LEFT`.
    pub facing: u32,
}

impl From<Pose> for snailgrid_pose {
    fn from(Pose { row, column, facing }: Pose) -> Self {
        Self { row: row.into(), column: column.into(), facing: facing as u32 }
    }
}

/// How a game stands.
#[repr(C)]
pub struct snailgrid_standing {
    pub score: u64,
    /// The turns played.
    pub turn: u32,
    /// The runners not yet caught.
    pub at_large: u32,
    pub tagger: snailgrid_pose,
}

#[repr(C)]
pub struct snailgrid_runner {
    /// Where it stands, or where it was caught.
    pub pose: snailgrid_pose,
    /// The turn on which it was caught, or 0.
    pub caught_on: u32,
}

type Game = hide_and_seek::Game<SIDE, { route_len(SIDE) }, RUNNERS>;

storage!(snailgrid_game, Game, b"game", Game::new());

/// The game, if it has a board.
unsafe fn started<'a>(game: *mut snailgrid_game) -> Outcome<&'a mut Game> {
    // SAFETY: the header's contract.
    let game = unsafe { Storage::open(game)? };
    if game.side() == 0 { Err(snailgrid_status::NotStarted.into()) } else { Ok(game) }
}

/// Prepares a game of hide-and-seek.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_game_init(
    storage: *mut snailgrid_game,
    size: usize,
) -> snailgrid_status {
    // SAFETY: the header's contract.
    unsafe { Storage::init(storage, size) }
}

/// Begins a game on an empty board. Its side is odd, from 3 to `SNAILGRID_GAME_SIDE`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_game_reset(
    game: *mut snailgrid_game,
    side: usize,
) -> snailgrid_status {
    // SAFETY: the header's contract.
    status(|| Ok(unsafe { Storage::open(game)? }.reset(side)?))
}

/// Adds a runner, before the first turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_game_add_runner(
    game: *mut snailgrid_game,
    pose: snailgrid_pose,
) -> snailgrid_status {
    status(|| {
        // SAFETY: the header's contract.
        let game = unsafe { started(game)? };
        let facing = usize::try_from(pose.facing).ok().and_then(|way| Direction::ALL.get(way));
        let facing = *facing.ok_or(snailgrid_status::BadValue)?;
        // No board has a row or a column 255.
        let narrow = |index: u32| u8::try_from(index).unwrap_or(u8::MAX);
        Ok(game.add_runner(Pose::new(narrow(pose.row), narrow(pose.column), facing))?)
    })
}

/// Adds a tree, before the first turn.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_game_add_tree(
    game: *mut snailgrid_game,
    row: usize,
    column: usize,
) -> snailgrid_status {
    // SAFETY: the header's contract.
    status(|| Ok(unsafe { started(game)? }.add_tree(Position::new(row, column))?))
}

/// Plays so many more turns, which may be 0. The judge's answer is the score.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_game_play(
    game: *mut snailgrid_game,
    turns: u32,
    standing: *mut snailgrid_standing,
) -> snailgrid_status {
    status(|| {
        // SAFETY: the header's contract.
        let (game, standing) = unsafe { (started(game)?, output(standing)?) };
        let score = game.play(turns);
        let (turn, at_large, tagger) = (game.turn(), game.at_large().into(), game.tagger().into());
        standing.write(snailgrid_standing { score, turn, at_large, tagger });
        Ok(())
    })
}

/// Looks up a runner by the order in which they were added.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_game_runner(
    game: *const snailgrid_game,
    index: usize,
    runner: *mut snailgrid_runner,
) -> snailgrid_status {
    status(|| {
        // SAFETY: the header's contract.
        let (game, runner) = unsafe { (Storage::view(game)?, output(runner)?) };
        let found = game.runner(index).ok_or(snailgrid_status::NoSuchRunner)?;
        runner.write(snailgrid_runner {
            pose: found.pose.into(),
            caught_on: found.caught_on.unwrap_or(0),
        });
        Ok(())
    })
}
