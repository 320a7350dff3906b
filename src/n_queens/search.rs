//! Backtracking that finds one of a placement's eight turned and mirrored images, and counts them
//! all.
//!
//! The *middle lines* are the middle row and column, or on an even board the two of each. Each
//! holds one queen. Call the one that is farthest from the centre the *anchor*. Any placement can
//! be turned and mirrored so that its anchor is in the top half of the (left) middle column, so the
//! search tries only those squares for it, and keeps the other middle lines' queens no farther out:
//!
//! ```text
//! . . x x x . . .
//! x x x A x x x x      A  the anchor, in row 1
//! . . x x x . . .      x  attacked by it, or on a middle line and farther out than it
//! x x . x . x t x      t  where a turn of the board takes the anchor: a queen there ties with it
//! x t . x . . x x
//! . . . x . . . x      A placement without a tie is found once, and stands for eight.
//! . . . x t . . .      One with ties is found once for each tied queen, which share the eight.
//! . . . x x . . .
//! ```
//!
//! The anchor attacks its four mirror images, so only those three squares can tie. On an odd board
//! the left-right mirror leaves the anchor where it is, so one more queen is kept to the left half.
//!
//! Takaken's well-known program bounds the queens on the four edges in this way. The middle lines
//! prune sooner: at a side of 12 the search puts down 137,000 queens, where the edges take 198,000
//! and the left-right mirror alone 428,000.

use super::backtracker::{Backtracker, Stop};
use super::{all_columns, check_side, only};
use crate::Error;

/// A count by backtracking that is advanced a slice at a time, between other work.
///
/// It needs no scratch, borrows nothing and starts as zeros, so it can sit in a static. It takes
/// 680 bytes on a 32-bit chip.
///
/// ```
/// use snailgrid::n_queens::Search;
///
/// let mut search = Search::new();
/// search.start(10)?;
/// let count = loop {
///     if let Some(count) = search.advance(Search::SLICE) {
///         break count;
///     }
///     // Other work goes here.
/// };
/// assert_eq!(count, 724);
/// # Ok::<(), snailgrid::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Search {
    side: u8,
    /// The row of the anchor. The search ends with row 0.
    anchor: u8,
    count: u64,
    backtracker: Backtracker,
}

impl Search {
    /// A number of steps that takes under 20,000 instructions on a Cortex-M0, whatever the side.
    ///
    /// That holds even if every step puts down a queen in every row. Most put down two or three, so
    /// the longest slice measured takes under 4,000.
    pub const SLICE: u32 = 20;

    /// A search that has ended with a count of 0. All zero bytes.
    #[must_use]
    pub const fn new() -> Self {
        Self { side: 0, anchor: 0, count: 0, backtracker: Backtracker::new() }
    }

    /// Begins to count a board of `side` by `side`, and abandons any other.
    ///
    /// # Errors
    /// [`Error::QueensSide`], which leaves the search as it was.
    pub fn start(&mut self, side: u8) -> Result<(), Error> {
        check_side(side)?;
        (self.side, self.count) = (side, 0);
        self.place_anchor((side - 1) / 2);
        Ok(())
    }

    /// Takes at most `steps` more steps, each of which puts down queens until the next row has no
    /// room or the board is full. Gives the number of placements once the search has ended, and
    /// from then on.
    #[must_use = "this is the count, once the search has ended"]
    pub fn advance(&mut self, mut steps: u32) -> Option<u64> {
        loop {
            match self.backtracker.run(&mut steps) {
                Stop::Placement => self.count += u64::from(self.images()),
                Stop::Paused => return None,
                Stop::Exhausted if self.anchor == 0 => return Some(self.count),
                Stop::Exhausted => self.place_anchor(self.anchor - 1),
            }
        }
    }

    /// Starts the backtracker on the placements whose anchor is in this row.
    #[inline(never)]
    fn place_anchor(&mut self, anchor: u8) {
        self.anchor = anchor;
        let (side, board) = (self.side, &mut self.backtracker);
        let (left_middle, right_middle) = ((side - 1) / 2, side / 2);
        let queen = only(left_middle);

        // The anchor's diagonals, from where they cross row 0.
        let (mut leftward, mut rightward) =
            (only(left_middle + anchor), only(left_middle - anchor));
        for allowed in board.allowed_rows(side) {
            *allowed = !(queen | leftward | rightward);
            (leftward, rightward) = (leftward >> 1, rightward << 1);
        }
        if left_middle == right_middle {
            // The sooner a queen is kept to the left half, the more is pruned.
            let first_other_row = u8::from(anchor == 0);
            *board.allowed(first_other_row) &= all_columns(left_middle);
        } else {
            // The other middle column is barred in the rows that are farther out.
            for row in 0..anchor {
                *board.allowed(row) &= !(queen << 1);
                *board.allowed(side - 1 - row) &= !(queen << 1);
            }
        }
        // The middle rows lose as many columns at each end as there are rows above the anchor.
        let no_farther_out = all_columns(side - anchor) ^ all_columns(anchor);
        *board.allowed(left_middle) &= no_farther_out;
        *board.allowed(right_middle) &= no_farther_out;
        *board.allowed(anchor) = queen;
        // An anchor next to the centre leaves a middle row no square: spare the rows above it.
        if *board.allowed(right_middle) == 0 {
            *board.allowed(0) = 0;
        }
        board.start(side);
    }

    /// How many placements the one just found stands for.
    fn images(&self) -> u8 {
        let last = self.side - 1;
        let (row, column) = (self.anchor, last / 2);
        let has_queen = |row, column| self.backtracker.queen(row) == only(column);
        let quarter_turn = has_queen(column, last - row);
        let half_turn = has_queen(last - row, last - column);
        let three_quarter_turn = has_queen(last - column, row);
        match (quarter_turn, half_turn, three_quarter_turn) {
            (false, false, false) => 8,
            (true, false, false) | (false, true, false) | (false, false, true) => 4,
            // Three tied queens cannot share eight evenly, so the one between the others takes all.
            (true, false, true) => 8,
            (true, true, false) | (false, true, true) => 0,
            // A board of one square is its own mirror image.
            (true, true, true) if last == 0 => 1,
            // An anchor on the centre comes here too, since every turn leaves it where it is.
            (true, true, true) => 2,
        }
    }
}

impl Default for Search {
    fn default() -> Self {
        Self::new()
    }
}
