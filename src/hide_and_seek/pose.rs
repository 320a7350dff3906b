//! Poses, and the geometry of cells and areas.

use crate::{Direction, Position, proven};

/// Where somebody stands and which way they face, in three bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Pose {
    /// From 0 at the top.
    pub row: u8,
    /// From 0 at the left.
    pub column: u8,
    /// The way of the next step. The judge's d = 1 is `Right`, and d = 2 is `Down`.
    pub facing: Direction,
}

impl Pose {
    /// Standing in `row` and `column`, and looking towards `facing`.
    #[inline]
    #[must_use]
    pub const fn new(row: u8, column: u8, facing: Direction) -> Self {
        Self { row, column, facing }
    }

    /// The cell stood on.
    #[inline]
    #[must_use]
    pub const fn position(self) -> Position {
        Position::new(self.row as usize, self.column as usize)
    }

    #[inline]
    pub(super) const fn cell(self) -> Cell {
        Cell::new(self.row as usize, self.column as usize)
    }
}

/// A [`Pose`] in the form that is quick to move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Walker {
    pub cell: Cell,
    pub facing: Direction,
}

// `at` and `store` go a field at a time. A `Pose` that is copied whole becomes one 24-bit number,
// which a small core has to put together and take apart again.
impl Walker {
    #[inline(always)]
    pub fn at(pose: &Pose) -> Self {
        Self { cell: Cell::new(pose.row.into(), pose.column.into()), facing: pose.facing }
    }

    #[inline(always)]
    pub fn store(self, pose: &mut Pose) {
        (pose.row, pose.column) = (self.cell.row() as u8, self.cell.column() as u8);
        pose.facing = self.facing;
    }

    /// A runner's move: it turns round if it faces the edge, and steps unless the tagger is there.
    #[inline(always)]
    pub fn flee(&mut self, tagger: Cell, side: usize) {
        let step = step_towards(self.facing);
        let mut ahead = self.cell.plus(step);
        if !ahead.is_within(side) {
            (self.facing, ahead) = (self.facing.opposite(), self.cell.plus(-step));
        }
        if ahead != tagger {
            self.cell = ahead;
        }
    }
}

/// A cell as the number row + 2¹⁶ × column, so that a step is one addition and a test for the same
/// cell one comparison. A step off the top or the left wraps to a row or column that no board has:
///
/// ```text
///                   column  row
/// row 0, column 3   0003    0000
/// a step right      0004    0000      + 2¹⁶
/// a step up         0002    ffff      − 1, and row 65,535 is off the board
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Cell(i32);

/// What a step adds to a [`Cell`].
pub(super) type Step = i32;

/// The [`Step`] in each of [`Direction::ALL`].
static STEPS: [Step; 4] = [-1, 1 << 16, 1, -(1 << 16)];

#[inline]
pub(super) fn step_towards(facing: Direction) -> Step {
    STEPS[proven::below(facing as usize, STEPS.len())]
}

impl Cell {
    #[inline]
    pub const fn new(row: usize, column: usize) -> Self {
        Self(row as i32 + ((column as i32) << 16))
    }

    #[inline]
    pub const fn row(self) -> usize {
        self.0 as u16 as usize
    }

    #[inline]
    pub const fn column(self) -> usize {
        (self.0 as u32 >> 16) as usize
    }

    #[inline]
    pub const fn facing(self, facing: Direction) -> Pose {
        Pose::new(self.row() as u8, self.column() as u8, facing)
    }

    #[inline]
    pub const fn is_within(self, side: usize) -> bool {
        self.row() < side && self.column() < side
    }

    pub fn position(self) -> Position {
        Position::new(self.row(), self.column())
    }

    #[inline]
    pub const fn plus(self, step: Step) -> Self {
        Self(self.0 + step)
    }

    #[inline]
    pub const fn step_to(self, other: Self) -> Step {
        other.0 - self.0
    }

    /// The way from `self` to its neighbour `next`.
    #[inline]
    pub fn way_to(self, next: Self) -> Direction {
        match self.step_to(next) {
            ..-1 => Direction::Left,
            -1 => Direction::Up,
            0..=1 => Direction::Down,
            2.. => Direction::Right,
        }
    }

    /// The Manhattan distance.
    #[inline]
    pub const fn distance(self, other: Self) -> usize {
        (self.row() as isize - other.row() as isize).unsigned_abs()
            + (self.column() as isize - other.column() as isize).unsigned_abs()
    }
}

/// The cells within `reach` steps of a rectangle, whose last row and column are included.
pub(super) struct Area {
    pub top: usize,
    pub bottom: usize,
    pub left: usize,
    pub right: usize,
    pub reach: usize,
}

impl Area {
    /// The area round the smallest rectangle that holds all of `cells`, of a board of `side`.
    #[inline]
    pub fn around(cells: &[Cell], reach: usize, side: usize) -> Self {
        let (mut top, mut bottom, mut left, mut right) = (side, 0, side, 0);
        for cell in cells {
            (top, bottom) = (top.min(cell.row()), bottom.max(cell.row()));
            (left, right) = (left.min(cell.column()), right.max(cell.column()));
        }
        Self { top, bottom, left, right, reach }
    }

    /// Along one axis, the gap between a point and a range is the later start less the earlier end.
    /// For rows 4 to 6, row 1 gives 4 − 1, row 5 gives 5 − 5, and row 8 gives 8 − 6.
    #[inline]
    pub fn contains(&self, row: usize, column: usize) -> bool {
        let down = row.max(self.top) - row.min(self.bottom);
        let across = column.max(self.left) - column.min(self.right);
        down + across <= self.reach
    }
}
