//! The five bytes that are kept of a runner.
//!
//! Runners with one pose form a pack, and one of them, the leader, holds the pose. The others lead
//! to it, as in a union-find forest. A leader's five bytes have no room for the pack's size, so a
//! pack of several enters its tile's list through a follower, which holds it:
//!
//! ```text
//!            a pack of one     a pack of three
//! head ───>  Leader ─────────> Follower, size 3 ───> Leader ───> END
//!                              Follower ───────────────┘
//! ```

use super::pose::{Pose, Step, Walker, step_towards};
use crate::{Direction, proven};

/// A runner's index plus one, so that a zeroed head is an empty list.
pub(super) type Link = usize;
pub(super) const END: Link = 0;

/// A `u16` at any address, so that a [`Record`] has no padding.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub(super) struct Unaligned(u16);

impl Unaligned {
    #[inline(always)]
    pub fn new(value: usize) -> Self {
        Self(value as u16)
    }

    #[inline(always)]
    pub fn get(self) -> usize {
        self.0.into()
    }
}

#[derive(Clone, Copy)]
pub(super) enum Record {
    /// A leader at large. `next` is the next pack in its list.
    Leader { pose: Pose, next: Unaligned },
    /// `size` is kept up to date only in the follower through which the pack enters its list.
    Follower { leader: Unaligned, size: Unaligned },
    /// A leader that was caught, and its pack with it.
    Caught(Capture),
}

const _: () = assert!(size_of::<Record>() == 5);

/// When and where a pack was caught. Its cell need not be kept, since the turn gives the tagger's
/// pose and the pack stood in its sight:
///
/// ```text
/// bits 31 to 4   3 and 2   1 and 0
/// the turn       facing    steps ahead of the tagger
/// ```
///
/// The turn always fits. A runner has only 2n poses on its line, so within 2n laps it begins a lap
/// in the pose in which it began an earlier one. If it is still free then, it always will be. Those
/// laps come to under 2²⁶ turns on any board.
#[derive(Clone, Copy)]
#[repr(C, packed)]
pub(super) struct Capture(u32);

impl Capture {
    #[inline]
    pub fn new(turn: u32, facing: Direction, steps_ahead: usize) -> Self {
        debug_assert!(turn < 1 << 26 && steps_ahead < 3);
        Self(turn << 4 | (facing as u32) << 2 | steps_ahead as u32)
    }

    #[inline]
    pub fn turn(self) -> u32 {
        self.0 >> 4
    }

    /// The pack's last pose, given the tagger's after that turn.
    #[inline]
    pub fn pose(self, tagger: Pose) -> Pose {
        let cell = tagger.cell().plus(step_towards(tagger.facing) * (self.0 % 4) as Step);
        cell.facing(Direction::ALL[(self.0 >> 2) as usize % 4])
    }
}

/// A pack at large, as read from its records.
pub(super) struct Pack {
    /// The record through which it enters its list.
    pub entry: Link,
    pub leader: Link,
    pub size: usize,
    pub walker: Walker,
    pub next: Link,
}

impl Pack {
    /// The pack that enters a list through `entry`; none at the end of a list, or if it was caught.
    #[inline(always)]
    pub fn read(records: &[Record], entry: Link) -> Option<Self> {
        let mut record = get(records, entry)?;
        let (mut leader, mut size) = (entry, 1);
        if let Record::Follower { leader: link, size: all } = record {
            (leader, size) = (link.get(), all.get());
            record = get(records, leader)?;
        }
        let Record::Leader { pose, next } = record else { return None };
        Some(Self { entry, leader, size, walker: Walker::at(pose), next: next.get() })
    }

    /// The packs of the list that starts at `entry`.
    #[inline(always)]
    pub fn list(records: &[Record], mut entry: Link) -> impl Iterator<Item = Self> {
        core::iter::from_fn(move || Self::read(records, entry).inspect(|pack| entry = pack.next))
    }

    /// Stores the pack's pose and its link to the next.
    #[inline(always)]
    pub fn write(&self, records: &mut [Record]) {
        let pose = self.walker.cell.facing(self.walker.facing);
        set(records, self.leader, Record::Leader { pose, next: Unaligned::new(self.next) });
    }

    #[inline(always)]
    pub fn is_twin_of(&self, other: &Self) -> bool {
        self.walker == other.walker
    }

    /// Makes one pack of this one and `twin`, in the twin's place in its list. It has yet to be
    /// written. The larger pack's leader leads it, so that nobody is over 16 links from a leader.
    #[inline(always)]
    pub fn join(&mut self, twin: &Self, records: &mut [Record]) {
        // A twin that is alone always gives way, since its one record has to become the entry.
        let mut former_leader = twin.leader;
        if twin.size > self.size {
            core::mem::swap(&mut self.leader, &mut former_leader);
        }
        (self.entry, self.next, self.size) = (twin.entry, twin.next, self.size + twin.size);
        let (leader, size) = (Unaligned::new(self.leader), Unaligned::new(self.size));
        set(records, former_leader, Record::Follower { leader, size });
        set(records, self.entry, Record::Follower { leader, size });
    }
}

/// The record that `link` points to; none for [`END`].
#[inline(always)]
pub(super) fn get(records: &[Record], link: Link) -> Option<&Record> {
    debug_assert!(link <= records.len());
    records.get(link.wrapping_sub(1))
}

#[inline(always)]
pub(super) fn get_mut(records: &mut [Record], link: Link) -> Option<&mut Record> {
    debug_assert!(link <= records.len());
    records.get_mut(link.wrapping_sub(1))
}

#[inline(always)]
pub(super) fn set(records: &mut [Record], link: Link, record: Record) {
    proven::put(records, link.wrapping_sub(1), record);
}
