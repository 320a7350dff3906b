//! Cortex-M and RISC-V, which reach QEMU or a debug probe by semihosting.

use core::fmt;

#[cfg(target_arch = "arm")]
use cortex_m_rt as _;
#[cfg(target_arch = "riscv32")]
use riscv_rt as _;
use semihosting::io::{Write, stdout};

pub fn write(bytes: &[u8]) -> fmt::Result {
    stdout().and_then(|mut out| out.write_all(bytes)).map_err(|_| fmt::Error)
}

/// Ends the emulator, with status 0 on success.
pub fn exit(success: bool) -> ! {
    semihosting::process::exit(i32::from(!success))
}
