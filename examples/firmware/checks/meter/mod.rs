//! The stack and the instructions that a call takes.

#[cfg_attr(target_arch = "arm", path = "arm.rs")]
#[cfg_attr(target_arch = "riscv32", path = "riscv.rs")]
#[cfg_attr(target_arch = "avr", path = "avr.rs")]
mod chip;

use core::hint::black_box;

unsafe extern "C" {
    /// Where the statics end, and so how far the stack can grow.
    #[cfg_attr(target_arch = "avr", link_name = "__heap_start")]
    static mut __sheap: usize;
}

const PAINT: usize = usize::from_ne_bytes([0xc5; size_of::<usize>()]);

pub struct Cost {
    pub stack: usize,
    /// Instructions; on AVR, cycles.
    pub count: u32,
}

/// Starts the counter, and tries it on a loop of known length.
pub fn start() {
    const ROUNDS: u16 = 50_000;
    chip::start_counter();
    let (counted, expected) = (count(&mut || chip::spin(ROUNDS)), chip::SPIN * ROUNDS as u32);
    if counted.abs_diff(expected) > expected / 1000 {
        firmware::fail(format_args!("the counter gives {counted} for {expected}"));
    }
}

/// Paints the free stack, makes the call, and looks how far down the paint is gone.
#[inline(never)]
pub fn cost(call: &mut dyn FnMut()) -> Cost {
    let (floor, top) = (&raw mut __sheap, chip::stack_pointer());
    let mut word = floor;
    // SAFETY: with no heap and no interrupts, nothing owns the words between the statics and the
    // stack pointer, and this loop makes no call.
    unsafe {
        while word.wrapping_add(1).addr() <= top {
            word.write_volatile(PAINT);
            word = word.wrapping_add(1);
        }
    }
    let ticks = ticks(call);

    let mut word = floor;
    // SAFETY: as above.
    while word.addr() < top && unsafe { word.read_volatile() } == PAINT {
        word = word.wrapping_add(1);
    }
    if word == floor {
        firmware::fail("the stack overflowed");
    }
    Cost { stack: top.saturating_sub(word.addr()), count: chip::count(ticks) }
}

/// The count alone, which is far quicker to get.
#[inline(never)]
pub fn count(call: &mut dyn FnMut()) -> u32 {
    chip::count(ticks(call))
}

/// Calls `step` until it gives `false`, and gives the count of the costliest call.
pub fn costliest(mut step: impl FnMut() -> bool) -> u32 {
    let (mut most, mut more) = (0, true);
    while more {
        most = most.max(count(&mut || more = step()));
    }
    most
}

#[inline(always)]
fn ticks(call: &mut dyn FnMut()) -> u32 {
    let before = chip::ticks();
    black_box(call)();
    chip::ticks().wrapping_sub(before)
}
