//! The game's storage and its turns.

use core::{fmt, mem};

use arrayvec::ArrayVec;
use heapless::{Vec, VecView};

use super::Pose;
use super::crowd::{self, Crowd, Link, Member, Roll, Runner, Snapshot};
use super::snail::{self, Snail, route_len};
use crate::grid::{View, prefix, split};
use crate::{Direction, Error, Grid, Position};

/// What happened in one turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub const fn points(&self) -> u64 {
        self.number as u64 * self.caught as u64
    }
}

/// A game on a board of up to `N` by `N` with up to `RUNNERS` runners. `ROUTE` is
/// [`route_len(N)`](route_len).
///
/// It borrows nothing, so it can live in a static and be started again. Before
/// [`start`](Self::start), and after a start that failed, it has no board and nobody to catch.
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
    route: Vec<Pose, ROUTE>,
    runners: ArrayVec<Member, RUNNERS>,
    // These two hold the live board row after row, without gaps.
    cells: [[Link; N]; N],
    trees: [[bool; N]; N],
}

#[derive(Clone, Copy)]
struct Progress {
    side: u8,
    at_large: u16,
    /// The tagger's steps into its present lap.
    step: usize,
    tagger: Pose,
    turn: u32,
    score: u64,
    roll: Roll,
}

impl Progress {
    const UNSTARTED: Self = Self {
        side: 0,
        at_large: 0,
        step: 0,
        tagger: Pose::new(0, 0, Direction::Up),
        turn: 0,
        score: 0,
        roll: Roll::EMPTY,
    };
}

impl<const N: usize, const ROUTE: usize, const RUNNERS: usize> Game<N, ROUTE, RUNNERS> {
    /// A game that has not started.
    pub const fn new() -> Self {
        const {
            assert!(N % 2 == 1 && N >= 3 && N <= 255, "make N an odd number from 3 to 255");
            assert!(ROUTE >= route_len(N), "make ROUTE route_len(N)");
            assert!(RUNNERS as u64 <= 65_535, "make RUNNERS at most 65,535");
        }
        Self {
            progress: Progress::UNSTARTED,
            route: Vec::new(),
            runners: ArrayVec::new_const(),
            cells: [[Link::NOBODY; N]; N],
            trees: [[false; N]; N],
        }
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
        self.progress = Progress::UNSTARTED;
        self.route.clear();
        self.runners.clear();
        let side = odd_side(&trees)?;
        let cells = prefix(self.cells.as_flattened_mut(), route_len(side.into()));
        cells.fill(Link::NOBODY);
        let mut cells_shared = false;
        for pose in runners {
            let index = self.runners.len();
            let Some(first) = cells.get_mut(pose.cell(side)).filter(|_| pose.is_within(side))
            else {
                self.runners.clear();
                return Err(Error::RunnerOutside { index, position: pose.position() });
            };
            if self.runners.try_push(Member::alone(pose)).is_err() {
                self.runners.clear();
                return Err(Error::TooManyRunners { capacity: RUNNERS });
            }
            // A runner that has its cell to itself needs no more seating than this.
            cells_shared |= mem::replace(first, Link::to(index)) != Link::NOBODY;
        }
        self.progress.side = side;
        self.engine().start(&trees, cells_shared);
        Ok(())
    }

    /// Plays one turn.
    pub fn step(&mut self) -> Turn {
        self.engine().advance(1).1
    }

    /// Plays `turns` more turns, and gives the score of the whole game so far. Once a game that
    /// is down to 25 packs comes round in a cycle, the rest takes no time.
    pub fn play(&mut self, turns: u32) -> u64 {
        self.engine().play(turns)
    }

    /// The board's side; 0 before the game starts.
    pub const fn side(&self) -> usize {
        self.progress.side as usize
    }

    /// The number of turns played.
    pub const fn turn(&self) -> u32 {
        self.progress.turn
    }

    /// The score so far.
    pub const fn score(&self) -> u64 {
        self.progress.score
    }

    /// The number of runners not yet caught.
    pub const fn at_large(&self) -> u16 {
        self.progress.at_large
    }

    /// The tagger's route.
    pub fn snail(&self) -> Snail<'_> {
        Snail { table: &self.route }
    }

    /// The tagger as it stands now.
    pub const fn tagger(&self) -> Pose {
        self.progress.tagger
    }

    /// The cells that the tagger looks at, nearest first, those with trees included.
    pub fn sight(&self) -> impl Iterator<Item = Position> + use<N, ROUTE, RUNNERS> {
        self.tagger().sight(self.progress.side).map(Pose::position)
    }

    /// Every runner, caught or not, in the order given to [`start`](Self::start).
    pub fn runners(&self) -> impl Iterator<Item = Runner> {
        (0..self.runners.len()).filter_map(|index| self.runner(index))
    }

    /// The runner with this index, if there is one.
    pub fn runner(&self, index: usize) -> Option<Runner> {
        crowd::runner(&self.runners, index)
    }

    /// The number of uncaught runners on a cell.
    pub fn runners_at(&self, position: Position) -> u16 {
        let first = self.cell(&self.cells, position);
        crowd::headcount(&self.runners, first.unwrap_or_default())
    }

    /// Whether a tree stands on a cell.
    pub fn has_tree(&self, position: Position) -> bool {
        self.cell(&self.trees, position).unwrap_or_default()
    }

    fn cell<T: Copy>(&self, board: &[[T; N]; N], Position { row, column }: Position) -> Option<T> {
        let side = self.side();
        let index = (row < side && column < side).then(|| row * side + column)?;
        board.as_flattened().get(index).copied()
    }

    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn engine(&mut self) -> Engine<'_> {
        let side = self.progress.side;
        let cells = prefix(self.cells.as_flattened_mut(), route_len(side.into()));
        Engine {
            progress: &mut self.progress,
            route: self.route.as_mut_view(),
            crowd: Crowd { side, members: &mut self.runners, cells },
            trees: self.trees.as_flattened_mut(),
        }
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
        let Progress { side, at_large, tagger, turn, score, .. } = &self.progress;
        (f.debug_struct("Game").field("side", side).field("turn", turn).field("score", score))
            .field("tagger", tagger)
            .field("at_large", at_large)
            .finish_non_exhaustive()
    }
}

fn odd_side(trees: &View<'_, bool>) -> Result<u8, Error> {
    match trees.side()? {
        side @ ..3 => Err(Error::SideTooShort { side }),
        side if side % 2 == 0 => Err(Error::EvenSide { side }),
        side => Ok(side as u8),
    }
}

/// A game with its capacities erased, so that all sizes share the rules' code.
struct Engine<'a> {
    progress: &'a mut Progress,
    route: &'a mut VecView<Pose>,
    crowd: Crowd<'a>,
    trees: &'a mut [bool],
}

impl Engine<'_> {
    /// Finishes setting up. Runners who share cells are seated again, which makes packs of them.
    #[inline(never)]
    fn start(&mut self, trees: &View<'_, bool>, cells_shared: bool) {
        let mut rest = &mut *self.trees;
        for row in trees.each_row() {
            let (copy, later) = split(rest, row.len());
            copy.iter_mut().zip(row).for_each(|(copy, tree)| *copy = *tree);
            rest = later;
        }
        snail::generate(self.progress.side, self.route);
        self.progress.tagger = Snail { table: self.route }.pose(0);
        if cells_shared {
            self.crowd.seat_all();
        }
        self.crowd.call(&mut self.progress.roll);
        self.progress.at_large = self.crowd.members.len() as u16;
    }

    /// Plays a turn, or up to `most` in which nothing can happen, but not past the end of a lap.
    /// Gives their number, and the last of them.
    #[inline(never)]
    fn advance(&mut self, most: u32) -> (u32, Turn) {
        let (snail, now) = (Snail { table: self.route }, &mut *self.progress);
        let calm = self.crowd.flee(now.tagger, &now.roll);

        let left_of_lap = snail.lap_len() - now.step;
        let turns = most.min(calm).min(left_of_lap as u32).max(1);
        now.step = if (turns as usize) < left_of_lap { now.step + turns as usize } else { 0 };
        now.turn = now.turn.saturating_add(turns);
        now.tagger = snail.pose(now.step);
        let mut turn = Turn { number: now.turn, tagger: now.tagger, caught: 0 };

        // The tagger sees no farther than three cells from where it stood.
        if calm > 0 {
            return (turns, turn);
        }
        for seen in turn.tagger.sight(now.side) {
            let cell = seen.cell(now.side);
            let hidden = self.trees.get(cell).is_none_or(|&tree| tree);
            turn.caught += self.crowd.catch(cell, hidden, turn.number);
        }
        now.at_large -= turn.caught;
        now.score += turn.points();
        (turns, turn)
    }

    #[inline(never)]
    fn play(&mut self, mut turns: u32) -> u64 {
        // A game that is as it was some whole laps ago will catch nobody more, and its repeats can
        // be skipped. Brent's method finds that with one remembered state, renewed ever more rarely.
        let (mut remembered, mut turns_since, mut renew_at) = (Snapshot::default(), 0u32, 0);
        let mut since_call = 0;
        while turns > 0 {
            let played = self.advance(turns).0;
            (turns, turns_since, since_call) =
                (turns - played, turns_since + played, since_call + 1);
            // The roll is called seldom enough to cost at most two runners a turn.
            if since_call > self.crowd.members.len() as u32 / 2 + 16 {
                self.crowd.call(&mut self.progress.roll);
                since_call = 0;
            }
            if self.progress.step != 0 || !self.progress.roll.is_whole() {
                continue;
            }
            let renew = turns_since >= renew_at;
            if self.crowd.compare(&self.progress.roll, &mut remembered, renew) && renew_at > 0 {
                let left = turns.checked_rem(turns_since).unwrap_or(turns);
                self.progress.turn = self.progress.turn.saturating_add(turns - left);
                turns = left;
            } else if renew {
                (renew_at, turns_since) = (turns_since.saturating_mul(2), 0);
            }
        }
        self.progress.score
    }
}
