//! compression.

use core::ffi::c_char;

use solvers::compression::{self, Compression};

use crate::pointers::{array, output};
use crate::status::{snailgrid_status, status};

#[repr(C)]
pub struct snailgrid_compressed {
    /// The judge's answer.
    pub length: usize,
    /// The length of the units that give it.
    pub unit: usize,
}

/// Finds the shortest way to write `length` bytes as counted runs of equal units.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_compression(
    text: *const c_char,
    length: usize,
    shortest: *mut snailgrid_compressed,
) -> snailgrid_status {
    status(|| {
        // SAFETY: the header's contract.
        let (text, shortest) = unsafe { (array(text.cast::<u8>(), length)?, output(shortest)?) };
        let Compression { length, unit } = compression::solve(text);
        shortest.write(snailgrid_compressed { length, unit });
        Ok(())
    })
}
