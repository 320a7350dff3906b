//! gold-silver.

use core::mem::offset_of;

use solvers::gold_silver::{self, City};

use crate::pointers::{array, output, status_at};
use crate::status::snailgrid_status;

/// The judge's g, s, w and t of one city.
#[repr(C)]
pub struct snailgrid_city {
    pub gold: u32,
    pub silver: u32,
    pub load: u32,
    pub travel_time: u32,
}

// The cities are read where they are, as the library's own type.
const _: () = assert!(
    size_of::<City>() == size_of::<snailgrid_city>()
        && offset_of!(City, gold) == offset_of!(snailgrid_city, gold)
        && offset_of!(City, silver) == offset_of!(snailgrid_city, silver)
        && offset_of!(City, load) == offset_of!(snailgrid_city, load)
        && offset_of!(City, travel_time) == offset_of!(snailgrid_city, travel_time)
);

/// Finds the earliest time by which so much gold and silver can have arrived.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_gold_silver(
    gold: u32,
    silver: u32,
    cities: *const snailgrid_city,
    count: usize,
    time: *mut u64,
    place: *mut usize,
) -> snailgrid_status {
    // SAFETY: the header's contract, and the assertion above.
    unsafe {
        status_at(place, || {
            let (cities, time) = (array(cities.cast::<City>(), count)?, output(time)?);
            time.write(gold_silver::solve(gold, silver, cities)?);
            Ok(())
        })
    }
}
