//! distancing.

use core::ffi::c_char;

use solvers::Grid;
use solvers::distancing::{self, Seat};

use crate::capacity::SNAILGRID_ROOM_SIDE as SIDE;
use crate::pointers::{cells, output, parse, status_at};
use crate::status::snailgrid_status;

/// Finds whether everybody in a room keeps their distance. Each seat is `P`, `O` or `X`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_distancing(
    seats: *const c_char,
    rows: usize,
    columns: usize,
    is_safe: *mut bool,
    place: *mut usize,
) -> snailgrid_status {
    // SAFETY: the header's contract.
    unsafe {
        status_at(place, || {
            let (letters, is_safe) =
                (cells::<u8, SIDE, SIDE>(seats.cast(), rows, columns)?, output(is_safe)?);
            let mut seats = [Seat::Table; SIDE * SIDE];
            let room = Grid::<_, SIDE, SIDE>::packed(parse(letters, &mut seats)?, rows, columns)?;
            is_safe.write(distancing::solve(room).is_none());
            Ok(())
        })
    }
}
