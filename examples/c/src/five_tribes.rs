//! five-tribes.

use solvers::five_tribes::{self, Diamond};

use crate::capacity::SNAILGRID_TRIBES_SIDE as SIDE;
use crate::pointers::{grid, output};
use crate::status::{snailgrid_status, status};
use crate::storage::{Storage, storage};

/// The best diamond.
#[repr(C)]
pub struct snailgrid_split {
    /// The judge's answer: the largest tribe less the smallest.
    pub gap: u32,
    /// The diamond's tribe, and then the top left, top right, bottom left and bottom right.
    pub totals: [u32; 5],
    pub top_row: usize,
    pub top_column: usize,
    /// The judge's d1.
    pub left: u8,
    /// The judge's d2.
    pub right: u8,
}

storage!(snailgrid_tribes, five_tribes::Scratch<SIDE>, b"trib", five_tribes::Scratch::new());

/// Prepares the working memory of five-tribes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_tribes_init(
    storage: *mut snailgrid_tribes,
    size: usize,
) -> snailgrid_status {
    // SAFETY: the header's contract.
    unsafe { Storage::init(storage, size) }
}

/// Shares `side` by `side` populations among five tribes. The side is at least 3.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_five_tribes(
    storage: *mut snailgrid_tribes,
    populations: *const u16,
    side: usize,
    split: *mut snailgrid_split,
) -> snailgrid_status {
    status(|| {
        // SAFETY: the header's contract.
        let (scratch, villages, split) =
            unsafe { (Storage::open(storage)?, grid(populations, side, side)?, output(split)?) };
        let best = five_tribes::solve(villages, scratch)?;
        let Diamond { top, left, right } = best.diamond;
        let (gap, totals, top_row, top_column) = (best.gap(), best.totals, top.row, top.column);
        split.write(snailgrid_split { gap, totals, top_row, top_column, left, right });
        Ok(())
    })
}
