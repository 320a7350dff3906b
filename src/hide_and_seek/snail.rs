//! The tagger's route.

use heapless::VecView;

use super::Pose;
use crate::Direction;

/// The `ROUTE` that a [`Game`](super::Game) with this side needs: one pose a cell.
pub const fn route_len(side: usize) -> usize {
    side.saturating_mul(side)
}

/// Replaces `table` with the poses from the centre out to the top-left corner.
pub(super) fn generate(side: u8, table: &mut VecView<Pose>) {
    table.clear();
    // A table too short for the side does not compile.
    let _ = table.resize(route_len(side.into()), Pose::default());
    // The row and the column share a word, so that a step is one addition.
    let (mut cell, mut facing) = (u16::from_le_bytes([side / 2; 2]), Direction::Up);
    let mut rest = table.as_mut_slice();
    // The legs are 1, 1, 2, 2, 3, 3, … steps long.
    for leg in 2..=2 * usize::from(side) {
        let (straight, later) = crate::grid::split(rest, leg / 2);
        let (down, right) = facing.offset();
        for entry in straight {
            let [row, column] = cell.to_le_bytes();
            *entry = Pose::new(row, column, facing);
            cell = cell.wrapping_add_signed(i16::from(down) + 256 * i16::from(right));
        }
        facing = facing.clockwise();
        rest = later;
    }
    if let Some(corner) = table.last_mut() {
        corner.facing = Direction::Down;
    }
}

/// The tagger's route, read from a game's table.
///
/// The table holds the way out. The way back visits the same cells in reverse, so it is derived.
///
/// ```
/// use snailgrid::Direction::{Down, Right, Up};
/// use snailgrid::hide_and_seek::{Game, Pose, route_len};
///
/// let mut game = Game::<3, { route_len(3) }, 0>::new();
/// game.start(&[[false; 3]; 3], [])?;
/// let snail = game.snail();
/// assert_eq!(snail.table()[..2], [Pose::new(1, 1, Up), Pose::new(0, 1, Right)]);
/// assert_eq!(snail.lap_len(), 16);
/// assert_eq!(snail.lap().last(), Some(Pose::new(0, 1, Down)));
/// # Ok::<(), snailgrid::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Snail<'a> {
    pub(super) table: &'a [Pose],
}

impl<'a> Snail<'a> {
    /// The n² poses from the centre to the top-left corner; none before the game starts.
    pub fn table(self) -> &'a [Pose] {
        self.table
    }

    /// The steps out and back: 2n² − 2.
    #[inline]
    pub fn lap_len(self) -> usize {
        2 * self.table.len().saturating_sub(1)
    }

    /// The poses of one lap, starting on the centre.
    pub fn lap(self) -> impl Iterator<Item = Pose> + 'a {
        (0..self.lap_len()).map(move |step| self.pose(step))
    }

    /// The pose `step` steps into a lap.
    #[inline]
    pub(super) fn pose(self, step: usize) -> Pose {
        let outward = |step: usize| self.table.get(step).copied();
        let homeward = || {
            let left = self.lap_len().checked_sub(step)?;
            let came_by = outward(left.checked_sub(1)?)?.facing;
            Some(Pose { facing: came_by.opposite(), ..outward(left)? })
        };
        outward(step).or_else(homeward).unwrap_or_default()
    }
}
