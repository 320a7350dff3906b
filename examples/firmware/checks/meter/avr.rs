//! The ATmega1284P. simavr counts no instructions, but its timers count cycles.

use core::arch::asm;

const STACK_POINTER: *mut u8 = 0x5d as _;
// Timer 1 counts cycles and timer 3 counts 1,024s of them, each in 16 bits.
const TCCR1B: *mut u8 = 0x81 as _;
const TCNT1: *mut u8 = 0x84 as _;
const TCCR3B: *mut u8 = 0x91 as _;
const TCNT3: *mut u8 = 0x94 as _;
const EVERY_CYCLE: u8 = 1;
const EVERY_1024: u8 = 5;

pub fn start_counter() {
    for (register, value) in [(TCCR1B, EVERY_CYCLE), (TCCR3B, EVERY_1024)] {
        // SAFETY: these are the timers' registers, and nothing else uses them.
        unsafe { register.write_volatile(value) };
    }
}

/// A 16-bit register, which must be read low byte first.
#[inline(always)]
fn read(low: *mut u8) -> u16 {
    // SAFETY: the callers name registers whose reading changes nothing.
    unsafe { u16::from_le_bytes([low.read_volatile(), low.wrapping_add(1).read_volatile()]) }
}

/// Cycles, in the top 26 bits so that they wrap when the timers do.
#[inline(always)]
pub fn ticks() -> u32 {
    let (fine, coarse) = (read(TCNT1), u32::from(read(TCNT3)) << 10);
    coarse.wrapping_add_signed((fine.wrapping_sub(coarse as u16) as i16).into()) << 6
}

pub fn count(ticks: u32) -> u32 {
    ticks >> 6
}

#[inline(always)]
pub fn stack_pointer() -> usize {
    read(STACK_POINTER).into()
}

/// The cycles in a round of [`spin`].
pub const SPIN: u32 = 4;

pub fn spin(rounds: u16) {
    // SAFETY: this only counts a register down.
    unsafe { asm!("2: sbiw {}, 1", "brne 2b", inout(reg_iw) rounds => _) };
}
