//! Cortex-M0 and M4, whose timers count instructions when QEMU gives each the same time.

use core::arch::asm;

pub use timer::{start_counter, ticks};

/// `-icount shift=6`: the least that gives each instruction a tick, so that the timers wrap late.
const NANOSECONDS_EACH: u64 = 1 << 6;

pub fn count(ticks: u32) -> u32 {
    (u64::from(ticks) * 1000 / (timer::MHZ * NANOSECONDS_EACH)) as u32
}

#[inline(always)]
pub fn stack_pointer() -> usize {
    let pointer;
    // SAFETY: this only reads a register.
    unsafe { asm!("mov {}, sp", out(reg) pointer) };
    pointer
}

/// The instructions in a round of [`spin`].
pub const SPIN: u32 = 2;

pub fn spin(rounds: u16) {
    // SAFETY: this only counts a register down.
    unsafe { asm!("2: subs r0, #1", "bne 2b", inout("r0") u32::from(rounds) => _) };
}

/// The micro:bit's.
#[cfg(not(target_abi = "eabihf"))]
mod timer {
    pub const MHZ: u64 = 16;
    const START: *mut u32 = 0x4000_8000 as _;
    const CAPTURE: *mut u32 = 0x4000_8040 as _;
    const BIT_MODE: *mut u32 = 0x4000_8508 as _;
    const PRESCALER: *mut u32 = 0x4000_8510 as _;
    const CAPTURED: *mut u32 = 0x4000_8540 as _;
    const BITS_32: u32 = 3;

    pub fn start_counter() {
        for (register, value) in [(BIT_MODE, BITS_32), (PRESCALER, 0), (START, 1)] {
            // SAFETY: these are TIMER0's registers, and nothing else uses it.
            unsafe { register.write_volatile(value) };
        }
    }

    #[inline(always)]
    pub fn ticks() -> u32 {
        // SAFETY: as above.
        unsafe {
            CAPTURE.write_volatile(1);
            CAPTURED.read_volatile()
        }
    }
}

/// The MPS2's.
#[cfg(target_abi = "eabihf")]
mod timer {
    pub const MHZ: u64 = 25;
    const ENABLE: *mut u32 = 0x4000_0000 as _;
    const VALUE: *mut u32 = 0x4000_0004 as _;
    const RELOAD: *mut u32 = 0x4000_0008 as _;

    pub fn start_counter() {
        for (register, value) in [(RELOAD, u32::MAX), (ENABLE, 1)] {
            // SAFETY: these are TIMER0's registers, and nothing else uses it.
            unsafe { register.write_volatile(value) };
        }
    }

    #[inline(always)]
    pub fn ticks() -> u32 {
        // SAFETY: as above. The timer counts down.
        !unsafe { VALUE.read_volatile() }
    }
}
