//! All that depends on the board: start-up code that calls `main`, a console and a way to stop.

#![no_std]
// A kernel is no board: `./check` only links for one.
#![cfg(not(all(target_arch = "x86_64", target_os = "none")))]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

#[cfg_attr(any(board = "microbit", board = "mps2", board = "virt"), path = "board/qemu.rs")]
#[cfg_attr(target_arch = "avr", path = "board/avr.rs")]
#[cfg_attr(not(target_os = "none"), path = "board/host.rs")]
mod board;

use core::fmt::{self, Write};

pub use board::exit;

/// The board's text output, for `write!`.
pub struct Console;

impl Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        board::write(text.as_bytes())
    }
}

/// Says why, and stops with a failure.
pub fn fail(reason: impl fmt::Display) -> ! {
    // With a broken console, the exit status is all that is left to tell.
    let _ = writeln!(Console, "FAILED: {reason}");
    exit(false)
}
