//! The runners, linked into one list of packs a cell.

use core::hint::select_unpredictable;
use core::mem;

use super::Pose;
use crate::bits::ones;

/// How far from the tagger a runner takes fright.
const REACH: i8 = 3;
/// The cells that near. No more packs than this count as few.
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
}

/// The leaders of the first packs, as last counted. Some may since have been caught or have merged.
#[derive(Clone, Copy)]
pub(super) struct Roll([Link; CELLS_IN_REACH + 1]);

impl Roll {
    pub const EMPTY: Self = Self([Link::NOBODY; CELLS_IN_REACH + 1]);

    /// Whether there were few packs, so that it lists them all.
    #[inline]
    pub fn is_whole(&self) -> bool {
        self.0[CELLS_IN_REACH] == Link::NOBODY
    }

    #[inline]
    fn leaders(&self) -> impl Iterator<Item = &Link> {
        self.0.iter().take_while(|&&leader| leader != Link::NOBODY)
    }
}

/// The poses of the packs on a whole [`Roll`] at one moment.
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

    /// Moves the runners who are near the tagger, and gives 0. If there are none, it gives a number
    /// of turns, this one included, for which there can be none.
    #[inline]
    pub fn flee(&mut self, tagger: Pose, roll: &Roll) -> u32 {
        // All are lifted off the board before any is put back, so that none moves twice. They are
        // first found as bits, since a branch on each candidate would often be missed.
        let (mut lifted, mut calm) = (Link::NOBODY, u32::MAX);
        if roll.is_whole() {
            // A few packs are quicker to look through than the cells are.
            let mut near = 0;
            for (index, &leader) in roll.leaders().enumerate() {
                let Some(pose) = self.pose_of(leader) else { continue };
                let distance = pose.distance(tagger);
                near |= u32::from(distance <= REACH as u32) << (index % 32);
                calm = calm.min(distance);
            }
            calm = calm.saturating_sub(REACH as u32);
            for &leader in ones(near).filter_map(|index| roll.0.get(index)) {
                self.lift(leader, tagger, &mut lifted);
            }
        } else {
            let side = usize::from(self.side);
            // A cell off the board gets a number that is out of range.
            let cell = |&(down, right): &(i8, i8)| {
                let row = usize::from(tagger.row).wrapping_add_signed(down.into());
                let column = usize::from(tagger.column).wrapping_add_signed(right.into());
                if column < side { row.wrapping_mul(side).wrapping_add(column) } else { usize::MAX }
            };
            let holds_pack =
                |near| self.cells.get(cell(near)).is_some_and(|&at| at != Link::NOBODY);
            let held = NEAR.iter().rfold(0, |bits, near| bits << 1 | u32::from(holds_pack(near)));
            for near in ones(held).filter_map(|index| NEAR.get(index)) {
                let mut pack = self.cells.get(cell(near)).copied().unwrap_or_default();
                while let Some(next) = self.lift(pack, tagger, &mut lifted) {
                    pack = next;
                }
            }
            calm = u32::from(held == 0);
        }
        while let Some(&Member::Leader { next, .. }) = self.members.get(lifted.index()) {
            self.seat(lifted);
            lifted = next;
        }
        calm
    }

    /// Empties a pack's cell, moves it and links it into `lifted`. Gives the cell's next pack.
    #[inline]
    fn lift(&mut self, pack: Link, tagger: Pose, lifted: &mut Link) -> Option<Link> {
        let Member::Leader { pose, next, .. } = self.members.get_mut(pack.index())? else {
            return None;
        };
        *self.cells.get_mut(pose.cell(self.side))? = Link::NOBODY;
        *pose = run(*pose, tagger, self.side);
        Some(mem::replace(next, mem::replace(lifted, pack)))
    }

    /// Renews `roll`, which may take a look at every runner.
    pub fn call(&self, roll: &mut Roll) {
        let links = (0..self.members.len()).map(Link::to);
        let mut leaders = links.filter(|&link| self.pose_of(link).is_some());
        roll.0.fill_with(|| leaders.next().unwrap_or_default());
    }

    /// Whether the packs on `roll` are as in `snapshot`, which then takes their poses if `renew`.
    pub fn compare(&self, roll: &Roll, snapshot: &mut Snapshot, renew: bool) -> bool {
        let code = |pose: Pose| u32::from_le_bytes([pose.row, pose.column, pose.facing as u8, 1]);
        let mut same = true;
        for (then, &leader) in snapshot.iter_mut().zip(&roll.0) {
            let now = self.pose_of(leader).map_or(0, code);
            same &= *then == now;
            if renew {
                *then = now;
            }
        }
        same
    }

    /// Where a runner stands, if it leads a pack.
    #[inline]
    fn pose_of(&self, runner: Link) -> Option<Pose> {
        match *self.members.get(runner.index())? {
            Member::Leader { pose, .. } => Some(pose),
            _ => None,
        }
    }

    /// Takes everybody off a cell unless they are `hidden`, and says how many there were.
    pub fn catch(&mut self, cell: usize, hidden: bool, turn: u32) -> u16 {
        let Some(first) = self.cells.get_mut(cell) else { return 0 };
        // Trees cannot be predicted, but catches are rare.
        let mut link = select_unpredictable(hidden, Link::NOBODY, *first);
        let mut caught = 0;
        while let Some(member @ &mut Member::Leader { pose, size, next }) =
            self.members.get_mut(link.index())
        {
            *member = Member::Caught { pose, turn };
            (*first, caught, link) = (Link::NOBODY, caught + size, next);
        }
        caught
    }

    /// Links a pack into its cell, or merges it with the pack there that faces the same way.
    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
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
