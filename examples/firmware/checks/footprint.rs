//! Links what it takes to get the chosen solvers' answers, to be weighed.
//!
//! `--cfg second_size` adds another size of each. `--cfg without_library` gives the empty image
//! that they are all weighed against.

#![no_std]
#![no_main]

#[cfg(not(without_library))]
#[macro_use]
mod chosen;
#[cfg(not(without_library))]
#[allow(dead_code, reason = "the proofs are not weighed")]
mod linked;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    #[cfg(not(without_library))]
    for_chosen!(problem in linked => problem::entry_point());
    firmware::exit(true)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    firmware::exit(false)
}
