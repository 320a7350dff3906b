//! RISC-V, which counts its instructions itself.

use core::arch::asm;

pub fn start_counter() {}

#[inline(always)]
pub fn ticks() -> u32 {
    let retired;
    // SAFETY: this only reads a register.
    unsafe { asm!("csrr {}, minstret", out(reg) retired) };
    retired
}

pub fn count(ticks: u32) -> u32 {
    ticks
}

#[inline(always)]
pub fn stack_pointer() -> usize {
    let pointer;
    // SAFETY: this only reads a register.
    unsafe { asm!("mv {}, sp", out(reg) pointer) };
    pointer
}

/// The instructions in a round of [`spin`].
pub const SPIN: u32 = 2;

pub fn spin(rounds: u16) {
    // SAFETY: this only counts a register down.
    unsafe { asm!("2: addi {0}, {0}, -1", "bnez {0}, 2b", inout(reg) u32::from(rounds) => _) };
}
