//! Links what it takes to get the chosen solvers' answers, for `./check` to weigh.
//!
//! `--cfg second_size` adds another size of each. `--cfg without_library` gives the empty image
//! that they are all weighed against.

#![no_std]
#![no_main]

#[cfg(not(without_library))]
#[macro_use]
mod linking;
#[cfg(not(without_library))]
mod entry_points;
#[cfg(not(without_library))]
mod sizes;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    #[cfg(not(without_library))]
    entry_points::keep_chosen();
    firmware::exit(true)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    firmware::exit(false)
}
