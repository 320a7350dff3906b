//! An ordinary computer, to try the firmware without an emulator.

extern crate std;

use core::fmt;
use std::io::{Write, stdout};

pub fn write(bytes: &[u8]) -> fmt::Result {
    stdout().write_all(bytes).map_err(|_| fmt::Error)
}

/// Ends the process, with status 0 on success.
pub fn exit(success: bool) -> ! {
    std::process::exit(i32::from(!success))
}
