//! Backtracking over the squares that a caller allows, which can stop at any dead end and go on
//! later.
//!
//! Queens are placed a row at a time, from the top. Three sets of columns say where the queens so
//! far attack the next row, and the two diagonal sets move by one column with each row:
//!
//! ```text
//! row 0        . . Q . . .
//! row 1        . . . . Q .
//!
//! free         1 1 0 1 0 1
//! leftward     1 0 0 1 0 0
//! rightward    0 0 0 0 1 1
//! row 2        . ? . . . .      free, and on neither diagonal
//! ```
//!
//! Column 0 is drawn on the left but is the lowest bit, so `leftward` moves by `>> 1`.
//!
//! A row is put on the stack only while it has squares left to try, so one pop leads from a dead end
//! to the next queen, however many rows up that is.

use super::{Columns, MAX_SIDE, all_columns};
use crate::proven::{below, part_mut, put};

/// Room for every row and one more. A power of two, so that an index costs a mask and no branch.
const ROWS: usize = (MAX_SIDE as usize + 1).next_power_of_two();

/// Why [`Backtracker::run`] returned.
pub(super) enum Stop {
    /// Every row has a queen.
    Placement,
    /// The steps are used up.
    Paused,
    /// There are no more placements.
    Exhausted,
}

#[derive(Clone, Copy, Debug)]
struct Row {
    /// The squares on which the caller lets a queen stand.
    allowed: Columns,
    /// The latest queen of the row above. Kept here, it is written where `allowed` is read, and one
    /// look-up serves both.
    queen_above: Columns,
}

/// A row that has squares left to try, and what the queens above it attack there.
#[derive(Clone, Copy, Debug)]
struct Choice {
    row: usize,
    untried: Columns,
    /// The columns that have no queen yet.
    free: Columns,
    leftward: Columns,
    rightward: Columns,
}

#[derive(Clone, Debug)]
pub(super) struct Backtracker {
    rows: [Row; ROWS],
    stack: [Choice; MAX_SIDE as usize],
    depth: usize,
}

impl Backtracker {
    /// One that is exhausted.
    pub const fn new() -> Self {
        let choice = Choice { row: 0, untried: 0, free: 0, leftward: 0, rightward: 0 };
        let row = Row { allowed: 0, queen_above: 0 };
        Self { rows: [row; ROWS], stack: [choice; MAX_SIDE as usize], depth: 0 }
    }

    /// The squares on which each row's queen may stand, to be set before [`Self::start`].
    #[inline]
    pub fn allowed_rows(&mut self, side: u8) -> impl Iterator<Item = &mut Columns> {
        part_mut(&mut self.rows, 0..side.into()).iter_mut().map(|row| &mut row.allowed)
    }

    /// The same for one row.
    #[inline(always)]
    pub fn allowed(&mut self, row: u8) -> &mut Columns {
        &mut self.rows[below(row.into(), ROWS)].allowed
    }

    /// Begins a board.
    #[inline]
    pub fn start(&mut self, side: u8) {
        let free = all_columns(side);
        let untried = free & self.rows[0].allowed;
        self.stack[0] = Choice { row: 0, untried, free, leftward: 0, rightward: 0 };
        self.depth = usize::from(untried != 0);
    }

    /// Searches on for the next placement. Each way down from the stack takes one of `steps`.
    #[inline(never)]
    pub fn run(&mut self, steps: &mut u32) -> Stop {
        let (mut depth, mut steps_left) = (self.depth, *steps);
        let stop = loop {
            // An empty stack's depth wraps round, and finds nothing.
            let Some(&(mut choice)) = self.stack.get(depth.wrapping_sub(1)) else {
                break Stop::Exhausted;
            };
            if steps_left == 0 {
                break Stop::Paused;
            }
            steps_left -= 1;
            depth -= 1;
            loop {
                // Negating flips every bit above the lowest set one: 0110 & 1010 leaves 0010.
                let queen = choice.untried & choice.untried.wrapping_neg();
                choice.untried ^= queen;
                if choice.untried != 0 {
                    put(&mut self.stack, depth, choice);
                    depth += 1;
                }
                choice.row += 1;
                choice.free ^= queen;
                choice.leftward = (choice.leftward | queen) >> 1;
                choice.rightward = (choice.rightward | queen) << 1;
                let row = &mut self.rows[below(choice.row, ROWS)];
                row.queen_above = queen;
                choice.untried = row.allowed & choice.free & !choice.leftward & !choice.rightward;
                if choice.untried == 0 {
                    break;
                }
            }
            if choice.free == 0 {
                break Stop::Placement;
            }
        };
        (self.depth, *steps) = (depth, steps_left);
        stop
    }

    /// The queen of one row of the placement just found.
    #[inline(always)]
    pub fn queen(&self, row: u8) -> Columns {
        self.rows[below(usize::from(row) + 1, ROWS)].queen_above
    }
}
