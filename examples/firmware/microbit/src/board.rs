//! The micro:bit's serial port and two of its timers. Its registers need `unsafe`, and all of the
//! template's is here.

#![no_std]

use core::fmt;

use cortex_m::peripheral::NVIC;
pub use nrf51_pac::interrupt;
use nrf51_pac::{GPIO, Interrupt, TIMER1, TIMER2, UART0, timer0, uart0};

/// The pins that lead to the USB connector.
const SEND_PIN: u32 = 24;
const RECEIVE_PIN: u32 = 25;

/// A timer, with the interrupt of the same name.
#[derive(Clone, Copy)]
pub enum Timer {
    One,
    Two,
}

impl Timer {
    /// Raises the interrupt at this period.
    pub fn start(self, microseconds: u16) {
        let (timer, interrupt) = self.parts();
        timer.shorts.write(|w| w.compare0_clear().enabled());
        timer.intenset.write(|w| w.compare0().set());
        // SAFETY: any period is valid, and no critical section relies on a masked interrupt.
        unsafe {
            timer.cc[0].write(|w| w.bits(microseconds.into()));
            timer.tasks_start.write(|w| w.bits(1));
            NVIC::unmask(interrupt);
        }
    }

    /// Ends the interrupt that is being handled.
    pub fn acknowledge(self) {
        self.parts().0.events_compare[0].reset();
    }

    pub fn stop(self) {
        NVIC::mask(self.parts().1);
    }

    fn parts(self) -> (&'static timer0::RegisterBlock, Interrupt) {
        let (registers, interrupt) = match self {
            Self::One => (TIMER1::ptr(), Interrupt::TIMER1),
            Self::Two => (TIMER2::ptr(), Interrupt::TIMER2),
        };
        // SAFETY: the registers are always there, and none is read, changed and written back.
        (unsafe { &*registers }, interrupt)
    }
}

/// The serial port, at 9,600 baud.
pub struct Serial;

impl Serial {
    pub fn start() {
        let uart = Self::registers();
        uart.baudrate.write(|w| w.baudrate().baud9600());
        // SAFETY: the board wires these two pins to the port, and nothing else drives them.
        unsafe {
            (*GPIO::ptr()).outset.write(|w| w.bits(1 << SEND_PIN));
            (*GPIO::ptr()).dirset.write(|w| w.bits(1 << SEND_PIN));
            (*GPIO::ptr()).pin_cnf[RECEIVE_PIN as usize].write(|w| w.input().connect());
            uart.pseltxd.write(|w| w.bits(SEND_PIN));
            uart.pselrxd.write(|w| w.bits(RECEIVE_PIN));
            uart.enable.write(|w| w.enable().enabled());
            uart.tasks_starttx.write(|w| w.bits(1));
            uart.tasks_startrx.write(|w| w.bits(1));
        }
    }

    /// The next byte, if one has arrived. The port holds six.
    pub fn receive() -> Option<u8> {
        let uart = Self::registers();
        (uart.events_rxdrdy.read().bits() != 0).then(|| {
            uart.events_rxdrdy.reset();
            uart.rxd.read().rxd().bits()
        })
    }

    fn registers() -> &'static uart0::RegisterBlock {
        // SAFETY: as for a timer's.
        unsafe { &*UART0::ptr() }
    }
}

impl fmt::Write for Serial {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        let uart = Self::registers();
        for byte in text.bytes() {
            // SAFETY: any byte can be sent.
            uart.txd.write(|w| unsafe { w.txd().bits(byte) });
            while uart.events_txdrdy.read().bits() == 0 {}
            uart.events_txdrdy.reset();
        }
        Ok(())
    }
}

/// Ends the emulator, with status 0 on success. A real chip with no debug probe just stops.
pub fn exit(success: bool) -> ! {
    semihosting::process::exit(i32::from(!success))
}
