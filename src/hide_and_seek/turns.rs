//! The rules of a turn, played a batch of turns at a time.

use arrayvec::ArrayVec;

use super::crowd::{self, Crowd, Recent};
use super::pose::{Area, Cell, Pose, step_towards};
use super::record::{self, Capture, Pack, Record};
use super::snail::{Offset, Snail};
use crate::Direction;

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

    /// Plays the turns in which the tagger walks `path`, whose last cell it only looks at.
    #[inline(always)]
    fn play_batch(&mut self, crowd: &mut Crowd<'_>, path: &[Cell]) {
        let &[ref frightening @ .., last, faced] = path else { return };
        self.tagger = last.facing(last.way_to(faced));
        if crowd::is_indexed(crowd.records) {
            self.chase_packs_near(
                &Area::around(frightening, REACH, crowd.board.layout.side),
                crowd,
                path,
            );
        } else {
            for index in 0..crowd.records.len() {
                if let Some(mut pack) = Pack::read(crowd.records, index + 1)
                    && self.chase(&mut pack, path, crowd)
                {
                    pack.write(crowd.records);
                }
            }
        }
    }

    // Out of line, so that a game with few runners does not spend stack on `recent`.
    #[inline(never)]
    fn chase_packs_near(&mut self, area: &Area, crowd: &mut Crowd<'_>, path: &[Cell]) {
        let mut recent = Recent::EMPTY;
        let mut rest = crowd.lift(area);
        while let Some(mut pack) = Pack::read(crowd.records, rest) {
            rest = pack.next;
            if self.chase(&mut pack, path, crowd) {
                crowd.put_back(&mut pack, &mut recent);
            }
        }
    }

    /// Moves one pack while the tagger walks `path`, and says whether it is still at large.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn chase(&mut self, pack: &mut Pack, path: &[Cell], crowd: &mut Crowd<'_>) -> bool {
        let mut rest = path;
        while let &[tagger, _, _, ..] = rest {
            let distance = pack.cell.distance(tagger);
            if distance > REACH {
                // The pack stays, and the tagger comes at most one step nearer a turn.
                let Some(later) = rest.get(distance - REACH..) else { break };
                rest = later;
                continue;
            }
            let step = step_towards(pack.facing);
            let mut ahead = pack.cell.plus(step);
            if !ahead.is_within(crowd.board.layout.side) {
                (pack.facing, ahead) = (pack.facing.opposite(), pack.cell.plus(-step));
            }
            if ahead != tagger {
                pack.cell = ahead;
            }
            rest = &rest[1..];
            // The tagger has stepped. Whatever it now sees was within reach, so it was not skipped.
            let (tagger, faced) = (rest[0], rest[1]);
            let beyond = faced.plus(tagger.step_to(faced));
            let seen = pack.cell == tagger || pack.cell == faced || pack.cell == beyond;
            if seen && !crowd.board.has_tree(pack.cell) {
                let turn = self.turn + (path.len() - rest.len()) as u32;
                self.catch(pack, turn, tagger, crowd.records);
                return false;
            }
        }
        true
    }

    #[inline(always)]
    fn catch(&mut self, pack: &Pack, turn: u32, tagger: Cell, records: &mut [Record]) {
        let capture = Capture::new(turn, pack.facing, pack.cell.distance(tagger));
        record::set(records, pack.leader, Record::Caught(capture));
        self.caught += pack.size as u16;
        self.score += u64::from(turn) * pack.size as u64;
    }
}
