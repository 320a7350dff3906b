//! Links only if no public function of the chosen modules can reach a panic.
//!
//! The panic handler calls a function that does not exist, so the optimiser must have removed every
//! path to it.

#![no_std]
#![no_main]

#[macro_use]
mod chosen;
#[macro_use]
mod linked;

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}

// No start-up code calls `main` in a kernel.
#[cfg(target_arch = "x86_64")]
core::arch::global_asm!(".globl _start", "_start: jmp main");
#[cfg(not(target_arch = "x86_64"))]
use firmware as _;

#[unsafe(no_mangle)]
extern "C" fn main() {
    for_chosen!(problem in linked => problem::entry_point());
    for_chosen!(problem in linked => problem::proof());
    if cfg!(calls = "queens-without-scratch") {
        linked::n_queens::entry_point();
    }
    if cfg!(any(calls = "root", calls = "all")) {
        linked::root::proof();
    }
    // The control: were this to link, the proof would show nothing.
    if cfg!(calls = "panicking-code") {
        keep!(|cells: &[u8], index: usize| cells[index]);
    }
}
