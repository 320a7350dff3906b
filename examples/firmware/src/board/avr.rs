//! The ATmega1284P, which prints on its first serial port. `avr-libc` starts it.

use core::{arch::asm, fmt};

const UCSR0A: *mut u8 = 0xc0 as _;
const UCSR0B: *mut u8 = 0xc1 as _;
const UDR0: *mut u8 = 0xc6 as _;
const READY_TO_SEND: u8 = 1 << 5;
const TRANSMITTER_ON: u8 = 1 << 3;

pub fn write(bytes: &[u8]) -> fmt::Result {
    // SAFETY: these are the serial port's registers, and nothing else uses it.
    unsafe {
        UCSR0B.write_volatile(TRANSMITTER_ON);
        for &byte in bytes {
            while UCSR0A.read_volatile() & READY_TO_SEND == 0 {}
            UDR0.write_volatile(byte);
        }
    }
    Ok(())
}

/// Sleeps for good, which ends simavr. It has no exit status, so the last line printed must tell.
pub fn exit(_success: bool) -> ! {
    loop {
        // SAFETY: this touches no memory.
        unsafe { asm!("cli", "sleep") }
    }
}
