//! The diagonals that cross the middle of the board: the only ones that two halves can share.

use super::{Diagonals, MAX_SIDE};

/// Packs them into the low bits of a word, the same way for both halves.
#[derive(Clone, Copy)]
pub(super) struct Crossing {
    /// The rows from the top half's first to the bottom half's first.
    drop: u32,
    /// Where the falling diagonals start, and how many of each kind there are.
    falling: u32,
    width: u32,
}

impl Crossing {
    pub const fn new(side: u8) -> Self {
        Self {
            drop: side.div_ceil(2) as u32,
            falling: 32 + MAX_SIDE.saturating_sub(side) as u32,
            width: (side / 2 * 2).saturating_sub(1) as u32,
        }
    }

    /// The bits that the packed diagonals take.
    pub const fn bits(self) -> u32 {
        2 * self.width
    }

    #[inline]
    pub fn of_top(self, top: Diagonals) -> u64 {
        self.of_bottom(top.wrapping_shr(self.drop))
    }

    #[inline]
    pub fn of_bottom(self, bottom: Diagonals) -> u64 {
        let mask = !u64::MAX.wrapping_shl(self.width);
        bottom & mask | (bottom.wrapping_shr(self.falling) & mask).wrapping_shl(self.width)
    }
}
