//! light-cycles, a row at a time.

use core::ffi::{c_char, c_void};

use solvers::light_cycles::{Mirror, Scratch};

use crate::capacity::SNAILGRID_MIRRORS_COLUMNS as COLUMNS;
use crate::pointers::{array, parse, status_at};
use crate::status::{snailgrid_status, status};
use crate::storage::{Storage, storage};

/// The scan, and room for one row as the library's own type.
type Scan = (Scratch<COLUMNS>, [Mirror; COLUMNS]);

const _: () = assert!(Mirror::Straight as u8 == 0, "zero bytes must be mirrors");

/// Is given each cycle's length as the cycle closes. They come in no particular order.
pub type snailgrid_on_cycle = Option<unsafe extern "C" fn(context: *mut c_void, length: u32)>;

fn telling(on_cycle: snailgrid_on_cycle, context: *mut c_void) -> impl FnMut(u32) {
    // SAFETY: the header's contract.
    move |length| on_cycle.into_iter().for_each(|tell| unsafe { tell(context, length) })
}

storage!(snailgrid_light, Scan, b"lite", (Scratch::new(), [Mirror::Straight; COLUMNS]));

/// Prepares a grid of light-cycles, whose cycles are found as its rows arrive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_light_init(
    storage: *mut snailgrid_light,
    size: usize,
) -> snailgrid_status {
    // SAFETY: the header's contract.
    unsafe { Storage::init(storage, size) }
}

/// Begins a grid of this width, and abandons any other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_light_start(
    light: *mut snailgrid_light,
    columns: usize,
) -> snailgrid_status {
    // SAFETY: the header's contract.
    status(|| Ok(unsafe { Storage::open(light)? }.0.scan(columns).map(drop)?))
}

/// Takes the next row. Each cell is `S`, `L` or `R`. A row that is refused changes nothing.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_light_push_row(
    light: *mut snailgrid_light,
    row: *const c_char,
    columns: usize,
    on_cycle: snailgrid_on_cycle,
    context: *mut c_void,
    place: *mut usize,
) -> snailgrid_status {
    // SAFETY: the header's contract.
    unsafe {
        status_at(place, || {
            let (scratch, mirrors) = Storage::open(light)?;
            let row = parse(array(row.cast(), columns)?, mirrors)?;
            Ok(scratch.resume().push_row(row, telling(on_cycle, context))?)
        })
    }
}

/// Ends the grid, which closes the cycles that cross its top and bottom. The next row begins
/// another of the same width.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_light_finish(
    light: *mut snailgrid_light,
    on_cycle: snailgrid_on_cycle,
    context: *mut c_void,
) -> snailgrid_status {
    status(|| {
        // SAFETY: the header's contract.
        unsafe { Storage::open(light)? }.0.resume().finish(telling(on_cycle, context));
        Ok(())
    })
}
