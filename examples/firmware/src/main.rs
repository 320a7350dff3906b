//! Firmware that draws a game, reads a picture a row at a time, and runs every solver.
//!
//! Whatever is large lives in a `ConstStaticCell`, which hands out one `&'static mut` and so needs
//! no `static mut`. The library's `new` functions give zero bytes, so these statics cost no flash.

#![no_std]
#![no_main]
#![forbid(unsafe_code)]

mod camera;
mod game;
mod samples;

use firmware::println;
use snailgrid::Error;

firmware::entry!(main);

fn main() -> ! {
    if let Err(error) = run() {
        firmware::fail(error);
    }
    println!("All answers are right");
    firmware::exit(true)
}

fn run() -> Result<(), Error> {
    game::play()?;
    camera::scan()?;
    samples::solve_all()
}

/// Prints an answer, and stops the firmware if it is wrong.
fn confirm<T: PartialEq + ufmt::uDebug>(name: &str, answer: T, expected: T) {
    println!("{}: {:?}", name, answer);
    if answer != expected {
        println!("FAILED: the answer should be {:?}", expected);
        firmware::exit(false);
    }
}

#[cfg(target_os = "none")]
#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    firmware::fail(info)
}
