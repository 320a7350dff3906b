//! The tagger's route.

use arrayvec::ArrayVec;
use heapless::{Vec, VecView};

use super::pose::{Cell, Pose};
use crate::proven;

/// The `ROUTE` that a [`Game`](super::Game) with this side needs: one entry a cell.
#[must_use]
pub const fn route_len(side: usize) -> usize {
    side.saturating_mul(side)
}

/// A cell of the snail, counted from the centre of the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Offset {
    /// The rows below the centre; negative above it.
    pub down: i8,
    /// The columns right of the centre; negative left of it.
    pub right: i8,
}

/// The first `ROUTE` cells of the snail, which goes up 1, right 1, down 2, left 2, up 3, and so on.
const fn generate<const ROUTE: usize>() -> Vec<Offset, ROUTE> {
    let mut table = [Offset { down: 0, right: 0 }; ROUTE];
    let (mut index, mut down, mut right) = (0, 0i32, 0i32);
    while index < ROUTE {
        table[index] = Offset { down: down as i8, right: right as i8 };
        // The snail turns on the diagonals, except that it goes one step past the top-left one.
        if right <= down && right <= -down {
            down -= 1;
        } else if right < -down {
            right += 1;
        } else if right > down {
            down += 1;
        } else {
            right -= 1;
        }
        index += 1;
    }
    Vec::from_array(table)
}

/// The table, generated at compile time. A reference to a constant points into flash.
#[inline]
pub(super) const fn table<const ROUTE: usize>() -> &'static VecView<Offset> {
    const { &generate::<ROUTE>() }
}

/// The tagger's route on a game's board.
///
/// Counted from the centre, the snail is the same on every board, so a board of side n uses the
/// first n² entries of one table. They are the way out, and the way back reads them in reverse.
///
/// ```text
/// 8 1 2      entry     0       1        2        3       4       …   8
/// 7 0 3      offset    (0, 0)  (-1, 0)  (-1, 1)  (0, 1)  (1, 1)  …   (-1, -1)
/// 6 5 4      a lap     0 1 2 3 4 5 6 7 8 7 6 5 4 3 2 1
/// ```
///
/// ```
/// use snailgrid::Direction::{Down, Up};
/// use snailgrid::hide_and_seek::{Game, Offset, Pose, route_len};
///
/// let mut game = Game::<5, { route_len(5) }, 0>::new();
/// game.reset(3)?;
/// let snail = game.snail();
/// assert_eq!(snail.table()[2], Offset { down: -1, right: 1 });
/// assert_eq!(snail.lap_len(), 16);
/// assert_eq!(snail.lap().next(), Some(Pose::new(1, 1, Up)));
/// assert_eq!(snail.lap().last(), Some(Pose::new(0, 1, Down)));
/// # Ok::<(), snailgrid::Error>(())
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Snail<'a> {
    table: &'a [Offset],
    centre: usize,
}

impl<'a> Snail<'a> {
    #[inline]
    pub(super) fn new(table: &'a [Offset], side: usize) -> Self {
        Self { table: proven::part(table, 0..side * side), centre: side / 2 }
    }

    /// The n² cells from the centre to the top-left corner; none before the game starts.
    #[must_use]
    pub fn table(self) -> &'a [Offset] {
        self.table
    }

    /// The steps out and back: 2n² − 2.
    #[inline]
    #[must_use]
    pub fn lap_len(self) -> usize {
        2 * self.table.len().saturating_sub(1)
    }

    /// The poses of one lap, starting on the centre.
    #[must_use]
    pub fn lap(self) -> impl ExactSizeIterator<Item = Pose> + Clone + 'a {
        (0..self.lap_len()).map(move |step| self.pose(step))
    }

    /// The step into a lap that comes `turns` after `step`.
    #[inline]
    pub(super) fn step_after(self, step: usize, mut turns: u32) -> usize {
        let lap = self.lap_len();
        if lap == 0 {
            return 0;
        }
        // Whole laps go by doubling, since `%` would link 400 bytes of division on a Cortex-M0.
        while turns >= lap as u32 {
            let mut laps = lap as u32;
            while laps <= turns / 2 {
                laps *= 2;
            }
            turns -= laps;
        }
        let step = step + turns as usize;
        step.checked_sub(lap).unwrap_or(step)
    }

    /// Replaces `path` with `len` cells that the tagger stands on, from `step` steps into a lap.
    /// Without a board there are none.
    #[inline(always)]
    pub(super) fn trace<const MOST: usize>(
        &self,
        mut step: usize,
        len: usize,
        path: &mut ArrayVec<Cell, MOST>,
    ) {
        let lap = self.lap_len();
        path.clear();
        while path.len() < len.min(MOST)
            && let Some(offset) = self.table.get(step.min(lap - step))
        {
            let row = self.centre.wrapping_add_signed(offset.down.into());
            let column = self.centre.wrapping_add_signed(offset.right.into());
            proven::present(path.try_push(Cell::new(row, column)).ok());
            step = if step + 1 < lap { step + 1 } else { 0 };
        }
    }

    /// The pose `step` steps into a lap. The tagger always faces its next cell.
    pub(super) fn pose(&self, step: usize) -> Pose {
        let mut path = ArrayVec::<_, 2>::new();
        self.trace(step, 2, &mut path);
        let (cell, faced) = (proven::at(&path, 0), proven::at(&path, 1));
        cell.facing(cell.way_to(faced))
    }
}
