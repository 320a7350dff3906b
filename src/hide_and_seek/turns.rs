//! The rules of a turn, played a batch of turns at a time.
//!
//! A batch of k turns is given by the tagger's *path* of k + 2 cells. Each turn reads three of them:
//!
//! ```text
//! path      a        b         c         d
//! turn 1    tagger   stepped   faced                 The runners flee from `tagger`. Then it stands
//! turn 2             tagger    stepped   faced       on `stepped`, and looks towards `faced`.
//! ```

use arrayvec::ArrayVec;

use super::board::Board;
use super::crowd::{self, Crowd, Recent};
use super::pose::{Area, Cell, Pose, Walker};
use super::record::{self, Capture, Pack, Record};
use super::snail::{Offset, Snail};
use crate::{Direction, proven};

/// How far from the tagger a runner takes fright.
const REACH: usize = 3;
/// The most turns in a batch. From 8 to 64 it makes little difference to a crowd.
const BATCH: usize = 32;

/// How far a game has come.
// Aligned to 8 bytes, it would link a second routine for zeroing memory on a Cortex-M0.
#[derive(Clone, Copy)]
#[repr(Rust, packed(4))]
pub(super) struct Progress {
    pub score: u64,
    pub turn: u32,
    /// The tagger's steps into its present lap.
    pub step: usize,
    pub tagger: Pose,
    pub caught: u16,
}

/// What a batch did to a runner.
enum Fate {
    /// The tagger was too far off to come within reach.
    Undisturbed,
    AtLarge,
    Caught(Capture),
}

impl Progress {
    pub const NONE: Self =
        Self { score: 0, turn: 0, step: 0, tagger: Pose::new(0, 0, Direction::Up), caught: 0 };

    /// Plays `turns` more turns.
    #[inline(never)]
    pub fn play(&mut self, crowd: &mut Crowd<'_>, table: &[Offset], mut turns: u32) {
        let snail = Snail::new(table, crowd.board.layout.side);
        let mut path = ArrayVec::<Cell, { BATCH + 2 }>::new();
        while turns > 0 {
            let played = if usize::from(self.caught) == crowd.records.len() && turns > 1 {
                // With nobody left to catch, only the last turn leaves a trace.
                turns - 1
            } else {
                let batch = turns.min(BATCH as u32);
                snail.trace(self.step, batch as usize + 2, &mut path);
                self.play_batch(crowd, &path);
                batch
            };
            self.step = snail.step_after(self.step, played);
            self.turn = self.turn.saturating_add(played);
            turns -= played;
        }
    }

    #[inline(always)]
    fn play_batch(&mut self, crowd: &mut Crowd<'_>, path: &[Cell]) {
        // A game without a board has no path.
        let &[_, .., stepped, faced] = path else { return };
        self.tagger = stepped.facing(stepped.way_to(faced));
        if crowd::is_indexed(crowd.records) {
            self.chase_packs_near(crowd, path);
        } else {
            self.chase_everybody(crowd.board, crowd.records, path);
        }
    }

    #[inline(never)]
    fn chase_everybody(&mut self, board: &Board, records: &mut [Record], path: &[Cell]) {
        for record in records {
            let Record::Leader { pose, .. } = record else { continue };
            let mut runner = Walker::at(pose);
            match self.chase(&mut runner, path, board) {
                Fate::Undisturbed => {}
                Fate::AtLarge => runner.store(pose),
                Fate::Caught(capture) => *record = self.catch(capture, 1),
            }
        }
    }

    // Out of line, so that a game with few runners does not spend stack on `recent`.
    #[inline(never)]
    fn chase_packs_near(&mut self, crowd: &mut Crowd<'_>, path: &[Cell]) {
        let [fled_from @ .., _, _] = path else { return };
        let mut recent = Recent::EMPTY;
        let mut rest = crowd.lift(&Area::around(fled_from, REACH, crowd.board.layout.side));
        while let Some(mut pack) = Pack::read(crowd.records, rest) {
            rest = pack.next;
            if let Fate::Caught(capture) = self.chase(&mut pack.walker, path, crowd.board) {
                record::set(crowd.records, pack.leader, self.catch(capture, pack.size));
            } else {
                crowd.put_back(&mut pack, &mut recent);
            }
        }
    }

    /// Takes one runner through the turns of `path`.
    #[inline(always)]
    fn chase(&self, runner: &mut Walker, path: &[Cell], board: &Board) -> Fate {
        // The tagger comes at most one step nearer a turn, so the runner stays still for
        // `distance - REACH` turns at least. The batch has `path.len() - 2` of them.
        let mut distance = runner.cell.distance(proven::at(path, 0));
        if distance + 2 >= REACH + path.len() {
            return Fate::Undisturbed;
        }
        let mut rest = path;
        loop {
            if distance > REACH {
                rest = rest.get(distance - REACH..).unwrap_or_default();
            } else if let &[tagger, stepped, faced, ..] = rest {
                rest = &rest[1..];
                runner.flee(tagger, board.layout.side);
                // Whoever is seen was within reach, so no catch is skipped.
                if let Some(steps_ahead) = place_in_sight(runner.cell, stepped, faced)
                    && !board.has_tree(runner.cell)
                {
                    let turn = self.turn + (path.len() - rest.len()) as u32;
                    return Fate::Caught(Capture::new(turn, runner.facing, steps_ahead));
                }
            }
            let &[tagger, _, _, ..] = rest else { return Fate::AtLarge };
            distance = runner.cell.distance(tagger);
        }
    }

    /// Scores a pack of `size`, and gives its leader's new record.
    #[inline(always)]
    fn catch(&mut self, capture: Capture, size: usize) -> Record {
        self.caught += size as u16;
        self.score += u64::from(capture.turn()) * size as u64;
        Record::Caught(capture)
    }
}

/// How many steps ahead of the tagger `cell` is, if it is one of the three that the tagger sees.
#[inline(always)]
fn place_in_sight(cell: Cell, tagger: Cell, faced: Cell) -> Option<usize> {
    if cell == tagger {
        Some(0)
    } else if cell == faced {
        Some(1)
    } else {
        (cell == faced.plus(tagger.step_to(faced))).then_some(2)
    }
}
