//! puzzle-fill.

use solvers::{Error, puzzle_fill};

use crate::capacity::{SNAILGRID_PUZZLE_SHAPES as SHAPES, SNAILGRID_PUZZLE_SIDE as SIDE};
use crate::pointers::{flags, output, status_at};
use crate::status::{Fault, snailgrid_status};
use crate::storage::{Storage, storage};

storage!(snailgrid_puzzle, puzzle_fill::Scratch<SHAPES>, b"puzz", puzzle_fill::Scratch::new());

/// Prepares the working memory of puzzle-fill.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_puzzle_init(
    storage: *mut snailgrid_puzzle,
    size: usize,
) -> snailgrid_status {
    // SAFETY: the header's contract.
    unsafe { Storage::init(storage, size) }
}

/// Finds the most cells of the board's holes (0s) that the table's pieces (1s) can fill. Both are
/// `side` by `side`. A `place` counts the table's cells after the board's.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_puzzle_fill(
    storage: *mut snailgrid_puzzle,
    board: *const u8,
    table: *const u8,
    side: usize,
    filled: *mut u32,
    place: *mut usize,
) -> snailgrid_status {
    // SAFETY: the header's contract.
    unsafe {
        status_at(place, || {
            let (scratch, filled) = (Storage::open(storage)?, output(filled)?);
            let board = flags::<SIDE>(board, side, side)?;
            let on_table =
                |Fault(status, index)| Fault(status, index.map(|index| side * side + index));
            let table = flags::<SIDE>(table, side, side).map_err(on_table)?;
            let too_large =
                |row, column| Fault(snailgrid_status::RegionTooLarge, Some(row * side + column));
            filled.write(puzzle_fill::solve(board, table, scratch).map_err(
                |error| match error {
                    Error::HoleTooLarge { position } => too_large(position.row, position.column),
                    Error::PieceTooLarge { position } => {
                        on_table(too_large(position.row, position.column))
                    }
                    _ => error.into(),
                },
            )?);
            Ok(())
        })
    }
}
