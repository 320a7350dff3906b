//! The runners, linked into one list of packs a cell.

use core::mem;

use super::Pose;
use crate::bits::ones;

/// How far from the tagger a runner takes fright.
const REACH: i8 = 3;
/// The cells that near. A crowd no larger than this counts as small.
const CELLS_IN_REACH: usize = 25;

/// The rows down and the columns right from the tagger to each of them.
const NEAR: [(i8, i8); CELLS_IN_REACH] = {
    let (mut near, mut len, mut cell) = ([(0, 0); CELLS_IN_REACH], 0, 0);
    while len < near.len() {
        let (down, right) = (cell / (2 * REACH + 1) - REACH, cell % (2 * REACH + 1) - REACH);
        if down.abs() + right.abs() <= REACH {
            (near[len], len) = ((down, right), len + 1);
        }
        cell += 1;
    }
    near
};

/// A runner as it is now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Runner {
    /// Where it stands, or where it was caught.
    pub pose: Pose,
    /// The turn on which it was caught.
    pub caught_on: Option<u32>,
}

/// A runner's index plus one, so that zeroed memory links to nobody.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Link(u16);

impl Link {
    pub const NOBODY: Self = Self(0);

    #[inline]
    pub fn to(index: usize) -> Self {
        Self(index as u16 + 1)
    }

    #[inline]
    fn index(self) -> usize {
        usize::from(self.0).wrapping_sub(1)
    }
}

/// What is stored of a runner.
#[derive(Clone, Copy)]
pub(super) enum Member {
    /// Moves for a pack of `size`, itself included. `next` leads another pack on the same cell.
    Leader {
        pose: Pose,
        size: u16,
        next: Link,
    },
    Follower {
        leader: Link,
    },
    Caught {
        pose: Pose,
        turn: u32,
    },
}

impl Member {
    #[inline]
    pub fn alone(pose: Pose) -> Self {
        Self::Leader { pose, size: 1, next: Link::NOBODY }
    }

    /// A number for the pose of the pack that it leads, or else 0.
    #[inline]
    fn pack(&self) -> u32 {
        let Self::Leader { pose, .. } = self else { return 0 };
        u32::from_le_bytes([pose.row, pose.column, pose.facing as u8, 1])
    }
}

/// The packs of a small crowd at one moment.
pub(super) type Snapshot = [u32; CELLS_IN_REACH];

/// Follows a runner to its pack's leader. A line holds at most 2n packs, which bounds the walk.
pub(super) fn runner(members: &[Member], mut index: usize) -> Option<Runner> {
    loop {
        match *members.get(index)? {
            Member::Leader { pose, .. } => return Some(Runner { pose, caught_on: None }),
            Member::Caught { pose, turn } => return Some(Runner { pose, caught_on: Some(turn) }),
            Member::Follower { leader } => index = leader.index(),
        }
    }
}

/// The number of runners in the list of packs that starts at `link`.
pub(super) fn headcount(members: &[Member], mut link: Link) -> u16 {
    let mut count = 0;
    while let Some(&Member::Leader { size, next, .. }) = members.get(link.index()) {
        count += size;
        link = next;
    }
    count
}

pub(super) struct Crowd<'a> {
    pub side: u8,
    pub members: &'a mut [Member],
    /// The first pack on each cell, in reading order.
    pub cells: &'a mut [Link],
}

impl Crowd<'_> {
    /// Puts every runner on its cell of an emptied board.
    pub fn seat_all(&mut self) {
        self.cells.fill(Link::NOBODY);
        for index in 0..self.members.len() {
            self.seat(Link::to(index));
        }
    }

    /// Moves the runners who are near the tagger, and says whether there were any.
    #[inline]
    pub fn flee(&mut self, tagger: Pose) -> bool {
        // All are lifted off the board before any is put back, so that none moves twice.
        let mut lifted = Link::NOBODY;
        if self.members.len() <= CELLS_IN_REACH {
            // A small crowd is quicker to look through than the cells are.
            for index in 0..self.members.len() {
                if let Some(&Member::Leader { pose, .. }) = self.members.get(index)
                    && pose.distance(tagger) <= REACH as u16
                {
                    self.lift(pose.cell(self.side), tagger, &mut lifted);
                }
            }
        } else {
            let side = usize::from(self.side);
            // A cell off the board gets a number that is out of range.
            let cell = |&(down, right): &(i8, i8)| {
                let row = usize::from(tagger.row).wrapping_add_signed(down.into());
                let column = usize::from(tagger.column).wrapping_add_signed(right.into());
                if column < side { row.wrapping_mul(side).wrapping_add(column) } else { usize::MAX }
            };
            // Gathered as bits first, since a branch on each cell would often be missed.
            let holds_pack =
                |near| self.cells.get(cell(near)).is_some_and(|&at| at != Link::NOBODY);
            let held = NEAR.iter().rfold(0, |bits, near| bits << 1 | u32::from(holds_pack(near)));
            for near in ones(held).filter_map(|index| NEAR.get(index)) {
                self.lift(cell(near), tagger, &mut lifted);
            }
        }
        let any = lifted != Link::NOBODY;
        while let Some(&Member::Leader { next, .. }) = self.members.get(lifted.index()) {
            self.seat(lifted);
            lifted = next;
        }
        any
    }

    /// Moves the packs of a cell, and links them into the list `lifted`.
    #[inline]
    fn lift(&mut self, cell: usize, tagger: Pose, lifted: &mut Link) {
        let mut link = self.cells.get_mut(cell).map(mem::take).unwrap_or_default();
        while let Some(Member::Leader { pose, next, .. }) = self.members.get_mut(link.index()) {
            *pose = run(*pose, tagger, self.side);
            (link, *next, *lifted) = (*next, *lifted, link);
        }
    }

    /// Whether every pack is as in `snapshot`, if few enough runners matter for it to hold them.
    pub fn is_as_in(&self, snapshot: &Snapshot, at_large: u16) -> bool {
        let mut members = snapshot.iter().zip(&*self.members);
        (at_large == 0 || self.members.len() <= CELLS_IN_REACH)
            && members.all(|(&then, member)| then == member.pack())
    }

    pub fn record(&self, snapshot: &mut Snapshot) {
        snapshot.iter_mut().zip(&*self.members).for_each(|(then, member)| *then = member.pack());
    }

    /// Takes everybody off a cell, and says how many there were.
    pub fn catch(&mut self, cell: usize, turn: u32) -> u16 {
        let mut link = self.cells.get_mut(cell).map(mem::take).unwrap_or_default();
        let mut caught = 0;
        while let Some(member @ &mut Member::Leader { pose, size, next }) =
            self.members.get_mut(link.index())
        {
            *member = Member::Caught { pose, turn };
            caught += size;
            link = next;
        }
        caught
    }

    /// Links a pack into its cell, or merges it with the pack there that faces the same way.
    #[inline]
    fn seat(&mut self, newcomer: Link) -> Option<()> {
        let Member::Leader { pose, size, .. } = *self.members.get(newcomer.index())? else {
            return None;
        };
        let first = self.cells.get_mut(pose.cell(self.side))?;
        let mut leader = *first;
        while let Some(Member::Leader { pose: theirs, size: pack, next }) =
            self.members.get_mut(leader.index())
        {
            if theirs.facing == pose.facing {
                *pack += size;
                *self.members.get_mut(newcomer.index())? = Member::Follower { leader };
                return Some(());
            }
            leader = *next;
        }
        if let Member::Leader { next, .. } = self.members.get_mut(newcomer.index())? {
            *next = mem::replace(first, newcomer);
        }
        Some(())
    }
}

/// A frightened runner's move: it turns round at the edge, and will not step onto the tagger.
#[inline]
fn run(mut pose: Pose, tagger: Pose, side: u8) -> Pose {
    if !pose.ahead().is_within(side) {
        pose.facing = pose.facing.opposite();
    }
    let moved = pose.ahead();
    if moved.position() == tagger.position() { pose } else { moved }
}
