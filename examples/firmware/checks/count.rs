//! Runs the chosen problem's workloads, and prints a line for each:
//!
//! ```text
//! kind|input|scratch bytes|stack bytes|our count|plain code's count|target
//! ```
//!
//! A row of steps has no scratch or plain code, and its target is its limit.

#![no_std]
#![no_main]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

#[macro_use]
mod chosen;
mod meter;

use core::hint::black_box;

use firmware::println;
use workloads::{Meter, Row};

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    meter::start();
    for_chosen!(problem in workloads => problem::small(&mut Printer));
    #[cfg(not(target_arch = "avr"))]
    for_chosen!(problem in workloads => problem::large(&mut Printer));
    // simavr has no exit status to tell that the run was whole.
    println!("end");
    firmware::exit(true)
}

struct Printer;

impl Meter for Printer {
    fn race<I: ?Sized, S, A: PartialEq>(
        &mut self,
        Row { kind, input: name, target }: Row,
        input: &I,
        scratch: &mut S,
        mut ours: impl FnMut(&I, &mut S) -> A,
        mut plain: impl FnMut(&I) -> A,
    ) {
        let (mut our_answer, mut plain_answer) = (None, None);
        let ours = meter::cost(&mut || our_answer = Some(ours(black_box(input), scratch)));
        let plain = meter::cost(&mut || plain_answer = Some(plain(black_box(input))));
        if our_answer != plain_answer {
            println!("FAILED: plain code has another answer to {}", name);
            firmware::exit(false);
        }
        let (scratch, meter::Cost { stack, count }) = (size_of::<S>(), ours);
        println!("{}|{}|{}|{}|{}|{}|{}", kind, name, scratch, stack, count, plain.count, target);
    }

    fn steps(&mut self, name: &str, limit: u32, mut step: impl FnMut() -> bool) {
        let mut most = 0;
        let stack = meter::cost(&mut || most = meter::costliest(&mut step)).stack;
        println!("steps|{}||{}|{}||{}", name, stack, most, limit);
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    firmware::fail(info)
}
