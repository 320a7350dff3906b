//! Runs each solver on a seeded input, and prints a line for each: its name, its answer, and on a
//! board its scratch bytes, stack bytes and instructions. The host's answers must be the same.

#![no_std]
#![no_main]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

#[cfg(target_os = "none")]
mod meter;
mod sizes;
mod workloads;

use firmware::println;
use snailgrid::Error;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    #[cfg(target_os = "none")]
    meter::start();
    for (name, workload) in workloads::ALL {
        workload(&mut fastrand::Rng::with_seed(1), Report { name });
    }
    firmware::exit(true)
}

/// Measures the part of a workload that is the solver's, once the input is made.
struct Report {
    name: &'static str,
}

impl Report {
    fn of<S>(self, scratch: &mut S, mut solve: impl FnMut(&mut S) -> Result<u64, Error>) {
        let mut answer = Ok(0);
        let mut call = || answer = solve(scratch);
        #[cfg(target_os = "none")]
        let meter::Cost { stack, count } = meter::cost(&mut call);
        #[cfg(not(target_os = "none"))]
        let ((), stack, count) = (call(), "-", "-");
        let answer = answer.unwrap_or_else(|error| firmware::fail(error));
        println!("{} {} {} {} {}", self.name, answer, size_of::<S>(), stack, count);
    }
}

#[cfg(target_os = "none")]
#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    firmware::fail(info)
}
