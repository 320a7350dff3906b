//! Three jobs that share a micro:bit, with no `unsafe` and no heap.
//!
//! ```text
//! timer 1    a turn of hide-and-seek         game.rs
//! timer 2    a row of the camera's frame     camera.rs
//! idle loop  bytes from the serial port      case.rs
//!            a slice of n-queens
//! ```
//! What an interrupt shares is a static behind a lock. The library's `new` functions give zero bytes, so
//! the statics cost no flash.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

mod camera;
mod case;
mod game;

use core::fmt::{self, Write};

use board::Serial;
use snailgrid::n_queens::Search;

const QUEENS: u8 = 10;

#[cortex_m_rt::entry]
fn main() -> ! {
    // Only this function uses it, so it needs no lock: `entry` turns it into a `&mut`.
    static mut SEARCH: Search = Search::new();

    Serial::start();
    say(format_args!("Send a case of hide-and-seek, with a line break at its end"));
    or_stop(SEARCH.start(QUEENS));
    camera::start();

    let mut reader = case::Reader::new();
    let placements = loop {
        while let Some(byte) = Serial::receive() {
            if let Some(turns) = or_stop(game::set_up(|game| reader.take(byte, game))) {
                game::start(turns);
            }
        }
        // A slice is over long before the port's six bytes can fill.
        match SEARCH.advance(Search::SLICE) {
            Some(count) if game::is_over() && camera::is_done() => break count,
            _ => {}
        }
    };

    game::report();
    camera::report();
    say(format_args!("{QUEENS} queens: {placements} placements"));
    board::exit(true)
}

fn say(line: fmt::Arguments<'_>) {
    // The port cannot fail.
    let _ = write!(Serial, "{line}\r\n");
}

fn or_stop<T>(outcome: Result<T, impl fmt::Display>) -> T {
    outcome.unwrap_or_else(|reason| stop(reason))
}

fn stop(reason: impl fmt::Display) -> ! {
    say(format_args!("FAILED: {reason}"));
    board::exit(false)
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    stop(info)
}
