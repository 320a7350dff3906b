//! platforms.

use solvers::{Position, platforms};

use crate::capacity::SNAILGRID_PLATFORMS_SIDE as SIDE;
use crate::pointers::{flags, output, status_at};
use crate::status::snailgrid_status;

#[repr(C)]
pub struct snailgrid_position {
    pub row: usize,
    pub column: usize,
}

/// Finds how many moves both players make with the best play. An odd number is a win for the first.
/// A platform is a 1, and a gap a 0. With `SNAILGRID_STATUS_NO_PLATFORM`, `place` is 0 for the first
/// player and 1 for the second.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_platforms(
    board: *const u8,
    rows: usize,
    columns: usize,
    first: snailgrid_position,
    second: snailgrid_position,
    moves: *mut u32,
    place: *mut usize,
) -> snailgrid_status {
    let [first, second] = [first, second].map(|at| Position::new(at.row, at.column));
    // SAFETY: the header's contract.
    unsafe {
        status_at(place, || {
            let (board, moves) = (flags::<SIDE>(board, rows, columns)?, output(moves)?);
            moves.write(platforms::solve(board, first, second)?.moves.into());
            Ok(())
        })
    }
}
