//! The game's storage, its set-up, and what can be asked of it.

use core::fmt;

use arrayvec::ArrayVec;

use super::board::{Board, BoardOf};
use super::crowd::{self, Crowd};
use super::pose::{Cell, Pose, Step, step_towards};
use super::record::{self, END, Record, Unaligned};
use super::snail::{self, Offset, Snail, route_len};
use super::turns::Progress;
use crate::{Direction, Error, Grid, Position, proven};

/// What happened in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Turn {
    /// Counted from 1.
    pub number: u32,
    /// The tagger after its step.
    pub tagger: Pose,
    /// How many it caught. They are the runners whose [`Runner::caught_on`] is `number`.
    pub caught: u16,
}

impl Turn {
    /// What the turn added to the score.
    #[must_use]
    pub const fn points(&self) -> u64 {
        self.number as u64 * self.caught as u64
    }
}

/// A runner as it is now.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Runner {
    /// Where it stands, or where it was caught.
    pub pose: Pose,
    /// The turn on which it was caught.
    pub caught_on: Option<u32>,
}

/// A game on a board of up to `N` by `N` with up to `RUNNERS` runners. `ROUTE` is
/// [`route_len(N)`](route_len).
///
/// It borrows nothing, so it can live in a static and be started again. Before
/// [`start`](Self::start) or [`reset`](Self::reset), and after one of them has failed, it has no
/// board and nobody to catch.
///
/// `ROUTE` is the length of the snail table, which is in flash. Games of different sizes can share
/// one table by all naming the largest one's `ROUTE`.
///
/// An even `N`, a short `ROUTE` and too many `RUNNERS` do not build:
///
/// ```compile_fail,E0080
/// snailgrid::hide_and_seek::Game::<4, 16, 1>::new();
/// ```
/// ```compile_fail,E0080
/// snailgrid::hide_and_seek::Game::<5, 24, 1>::new();
/// ```
/// ```compile_fail,E0080
/// snailgrid::hide_and_seek::Game::<5, 25, 65_536>::new();
/// ```
#[derive(Clone)]
pub struct Game<const N: usize, const ROUTE: usize, const RUNNERS: usize> {
    progress: Progress,
    board: BoardOf<N>,
    runners: ArrayVec<Record, RUNNERS>,
}

impl<const N: usize, const ROUTE: usize, const RUNNERS: usize> Game<N, ROUTE, RUNNERS> {
    /// A game that has not started.
    #[must_use]
    pub const fn new() -> Self {
        const {
            assert!(N % 2 == 1 && N >= 3 && N <= 255, "make N an odd number from 3 to 255");
            assert!(ROUTE >= route_len(N), "make ROUTE route_len(N)");
            assert!(RUNNERS as u64 <= 65_535, "make RUNNERS at most 65,535");
        }
        Self { progress: Progress::NONE, board: BoardOf::NONE, runners: ArrayVec::new_const() }
    }

    /// Sets up a game on a board the size of `trees`. A runner's index is its place in `runners`.
    ///
    /// # Errors
    /// [`Error::NotSquare`], [`Error::SideTooShort`], [`Error::EvenSide`],
    /// [`Error::RunnerOutside`] and [`Error::TooManyRunners`].
    pub fn start<'a>(
        &mut self,
        trees: impl Into<Grid<'a, bool, N, N>>,
        runners: impl IntoIterator<Item = Pose>,
    ) -> Result<(), Error> {
        let trees = trees.into().view();
        self.abandon();
        let side = trees.side()?;
        self.lay_out(side)?;
        if let Some(cell) = push_all(&mut self.runners, runners, side) {
            let index = self.runners.len();
            self.abandon();
            return Err(Self::refusal(cell, index, side));
        }
        self.crowd().file_starters(0);
        Board::plant_all(&mut self.board, &trees);
        Ok(())
    }

    /// Sets up a game on an empty board of `side` by `side`, to which runners and trees are then
    /// added one at a time. Nothing has to follow the last of them but the first turn.
    ///
    /// ```
    /// use snailgrid::hide_and_seek::{Game, Pose, route_len};
    /// use snailgrid::{Direction, Position};
    ///
    /// let mut game = Game::<99, { route_len(99) }, 8>::new();
    /// game.reset(5)?;
    /// game.add_runner(Pose::new(1, 3, Direction::Right))?;
    /// game.add_runner(Pose::new(0, 3, Direction::Down))?;
    /// game.add_tree(Position::new(1, 3))?;
    /// assert_eq!(game.play(1), 1);
    /// # Ok::<(), snailgrid::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::GridSize`] if `side` is over `N`, [`Error::SideTooShort`] and [`Error::EvenSide`].
    pub fn reset(&mut self, side: usize) -> Result<(), Error> {
        self.abandon();
        if side > N {
            return Err(Error::GridSize { size: [side; 2], capacity: [N; 2] });
        }
        self.lay_out(side)
    }

    /// Adds the runner with the next index. Runners and trees can come in any order.
    ///
    /// # Errors
    /// [`Error::RunnerOutside`], [`Error::TooManyRunners`], and [`Error::GameUnderWay`] once a turn
    /// has been played. The game is then as it was.
    pub fn add_runner(&mut self, pose: Pose) -> Result<(), Error> {
        self.check_not_under_way()?;
        let (index, side) = (self.runners.len(), self.side());
        if let Some(cell) = push_all(&mut self.runners, [pose], side) {
            return Err(Self::refusal(cell, index, side));
        }
        self.crowd().file_starters(index);
        Ok(())
    }

    /// Plants a tree, unless one stands there already.
    ///
    /// # Errors
    /// [`Error::TreeOutside`], and [`Error::GameUnderWay`] once a turn has been played. The game is
    /// then as it was.
    pub fn add_tree(&mut self, position: Position) -> Result<(), Error> {
        self.check_not_under_way()?;
        let cell = self.cell(position).ok_or(Error::TreeOutside { position })?;
        Board::plant(&mut self.board, cell);
        Ok(())
    }

    /// Plays one turn.
    pub fn step(&mut self) -> Turn {
        let caught_before = self.progress.caught;
        self.play(1);
        let Progress { turn, tagger, caught, .. } = self.progress;
        Turn { number: turn, tagger, caught: caught - caught_before }
    }

    /// Plays `turns` more turns, and gives the score of the whole game so far. It is quicker than as
    /// many calls of [`step`](Self::step), and once everybody is caught the rest takes no time.
    #[inline(never)]
    pub fn play(&mut self, turns: u32) -> u64 {
        let mut crowd = Crowd { board: &mut self.board, records: &mut self.runners };
        self.progress.play(&mut crowd, Self::table(), turns);
        self.progress.score
    }

    /// The board's side; 0 before the game starts.
    #[must_use]
    pub const fn side(&self) -> usize {
        self.board.layout.side
    }

    /// The number of turns played.
    #[must_use]
    pub const fn turn(&self) -> u32 {
        self.progress.turn
    }

    /// The score so far.
    #[must_use]
    pub const fn score(&self) -> u64 {
        self.progress.score
    }

    /// The number of runners not yet caught.
    #[must_use]
    pub const fn at_large(&self) -> u16 {
        self.runners.len() as u16 - self.progress.caught
    }

    /// The tagger's route.
    #[must_use]
    pub fn snail(&self) -> Snail<'static> {
        Snail::new(Self::table(), self.board.layout.side)
    }

    /// The tagger as it stands now.
    #[must_use]
    pub const fn tagger(&self) -> Pose {
        self.progress.tagger
    }

    /// The cells that the tagger looks at, nearest first, those with trees included.
    #[must_use]
    pub fn sight(
        &self,
    ) -> impl ExactSizeIterator<Item = Position> + Clone + use<N, ROUTE, RUNNERS> {
        let (tagger, side) = (self.tagger(), self.board.layout.side);
        let ahead =
            move |steps| tagger.cell().plus(step_towards(tagger.facing) * Step::from(steps));
        let on_board = (0..3u8).find(|&steps| !ahead(steps).is_within(side)).unwrap_or(3);
        (0..on_board).map(move |steps| ahead(steps).position())
    }

    /// Every runner, caught or not, in the order in which they were given.
    #[must_use]
    pub fn runners(&self) -> impl ExactSizeIterator<Item = Runner> + Clone {
        (0..self.runners.len()).map(|index| proven::present(self.runner(index)))
    }

    /// The runner with this index, if there is one.
    #[must_use]
    pub fn runner(&self, index: usize) -> Option<Runner> {
        follow(&self.runners, index, self.snail())
    }

    /// The number of uncaught runners on a cell.
    #[must_use]
    pub fn runners_at(&self, position: Position) -> u16 {
        self.cell(position)
            .map_or(0, |cell| crowd::headcount(&self.board, &self.runners, cell) as u16)
    }

    /// Whether a tree stands on a cell.
    #[must_use]
    pub fn has_tree(&self, position: Position) -> bool {
        self.cell(position).is_some_and(|cell| Board::has_tree(&self.board, cell))
    }

    fn table() -> &'static [Offset] {
        snail::table::<ROUTE>()
    }

    fn cell(&self, Position { row, column }: Position) -> Option<Cell> {
        (row.max(column) < self.side()).then(|| Cell::new(row, column))
    }

    /// Leaves no board and no runners.
    fn abandon(&mut self) {
        self.progress = Progress::NONE;
        self.board.layout.side = 0;
        self.runners.clear();
    }

    fn check_not_under_way(&self) -> Result<(), Error> {
        if self.progress.turn == 0 { Ok(()) } else { Err(Error::GameUnderWay) }
    }

    /// Empties a board of this side, and puts the tagger on its centre.
    #[inline(always)]
    fn lay_out(&mut self, side: usize) -> Result<(), Error> {
        if side < 3 {
            return Err(Error::SideTooShort { side });
        }
        if side.is_multiple_of(2) {
            return Err(Error::EvenSide { side });
        }
        Board::clear(&mut self.board, side);
        self.progress.tagger = Pose::new(side as u8 / 2, side as u8 / 2, Direction::Up);
        Ok(())
    }

    /// Why the runner with this index could not be stored.
    #[inline(always)]
    fn refusal(cell: Cell, index: usize, side: usize) -> Error {
        if cell.is_within(side) {
            Error::TooManyRunners { capacity: RUNNERS }
        } else {
            Error::RunnerOutside { index, position: cell.position() }
        }
    }

    #[inline(always)]
    fn crowd(&mut self) -> Crowd<'_> {
        Crowd { board: &mut self.board, records: &mut self.runners }
    }
}

impl<const N: usize, const ROUTE: usize, const RUNNERS: usize> Default for Game<N, ROUTE, RUNNERS> {
    fn default() -> Self {
        Self::new()
    }
}

// By hand: the tables would drown the state, and deriving for over five fields links an assertion.
impl<const N: usize, const ROUTE: usize, const RUNNERS: usize> fmt::Debug
    for Game<N, ROUTE, RUNNERS>
{
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (side, turn, score) = (&self.side(), &self.turn(), &self.score());
        let (tagger, at_large) = (&self.tagger(), &self.at_large());
        (f.debug_struct("Game").field("side", side).field("turn", turn).field("score", score))
            .field("tagger", tagger)
            .field("at_large", at_large)
            .finish_non_exhaustive()
    }
}

/// Follows the runner with this index to its leader, whose fate it shares.
fn follow(records: &[Record], index: usize, snail: Snail<'_>) -> Option<Runner> {
    let mut record = records.get(index)?;
    loop {
        match *record {
            Record::Follower { leader, .. } => record = record::get(records, leader.get())?,
            Record::Leader { pose, .. } => return Some(Runner { pose, caught_on: None }),
            Record::Caught(capture) => {
                let tagger = snail.pose(snail.step_after(0, capture.turn()));
                return Some(Runner {
                    pose: capture.pose(tagger),
                    caught_on: Some(capture.turn()),
                });
            }
        }
    }
}

/// Stores runners as far as one that is off the board or has no room, and gives that one's cell.
// An `Error` is too large to return from here: moving it would link `memcpy`.
#[inline(never)]
fn push_all<const RUNNERS: usize>(
    records: &mut ArrayVec<Record, RUNNERS>,
    poses: impl IntoIterator<Item = Pose>,
    side: usize,
) -> Option<Cell> {
    poses.into_iter().find_map(|pose| {
        let (row, column) = (usize::from(pose.row), usize::from(pose.column));
        if row >= side || column >= side || records.len() >= RUNNERS {
            return Some(Cell::new(row, column));
        }
        proven::present(records.try_push(Record::Leader { pose, next: Unaligned::new(END) }).ok());
        None
    })
}
