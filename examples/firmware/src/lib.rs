//! All that depends on the board: start-up code that calls `main`, a console and a way to stop.

#![no_std]
// A kernel is no board: `./check` only links for one.
#![cfg(not(all(target_arch = "x86_64", target_os = "none")))]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

#[cfg_attr(any(board = "microbit", board = "mps2", board = "virt"), path = "board/qemu.rs")]
#[cfg_attr(target_arch = "avr", path = "board/avr.rs")]
#[cfg_attr(not(target_os = "none"), path = "board/host.rs")]
mod board;

use core::convert::Infallible;
use core::fmt::{self, Write};

pub use board::exit;

/// Names the function that the board's start-up code calls.
#[macro_export]
macro_rules! entry {
    ($main:path) => {
        // SAFETY: a `no_main` program has no other `main`, and a second one would not link.
        #[unsafe(export_name = "main")]
        extern "C" fn called_at_start_up() -> ! {
            $main()
        }
    };
}

/// The board's text output.
pub struct Console;

impl ufmt::uWrite for Console {
    type Error = Infallible;

    fn write_str(&mut self, text: &str) -> Result<(), Infallible> {
        // With a broken console, the exit status is all that is left to tell.
        board::write(text.as_bytes()).or_else(|fmt::Error| exit(false))
    }
}

impl Write for Console {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        board::write(text.as_bytes())
    }
}

/// Writes a line to the console. It uses `ufmt`, since Rust 1.95 garbles `core::fmt` on AVR.
#[macro_export]
macro_rules! println {
    ($($format:tt)+) => {{
        let Ok(()) = ufmt::uwriteln!($crate::Console, $($format)+);
    }};
}

/// Says why, and stops with a failure.
pub fn fail(reason: impl fmt::Display) -> ! {
    let _ = writeln!(Console, "FAILED: {reason}");
    exit(false)
}
