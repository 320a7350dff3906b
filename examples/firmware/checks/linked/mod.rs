//! What the images that are linked and never run call, in a file a problem.
//!
//! - `entry_point` keeps the calls that give the judge's answer, on a grid whose size is known only
//!   at run time, with the least scratch. Under `--cfg second_size` it keeps another size as well.
//! - `proof` keeps every public function; generic ones at their smallest size and the judge's.
//! - A recursive solver's file begins with `//! Recursion depth: N`: how deep it goes at the judge's
//!   largest size. The stack bound is worked out from that.

use core::fmt::{self, Formatter};
use core::hash::Hash;
use core::hint::black_box;

use snailgrid::{Direction, Error, Grid, Position};

/// Links the closure's code, compiled for any arguments at all: its address escapes, so the
/// optimiser can assume nothing about its callers.
macro_rules! keep {
    (|| $body:expr) => {
        keep!(|_nothing: ()| $body)
    };
    (|$($argument:ident: $type:ty),+| $body:expr) => {{
        let function: fn($($type),+) = |$($argument),+| {
            core::hint::black_box(&$body);
        };
        core::hint::black_box(function);
    }};
}

/// A callback whose argument the optimiser must compute.
fn observe<T>(value: T) {
    black_box(value);
}

/// Uses an iterator in whatever state it may be.
fn iterator(items: impl Iterator) {
    let mut items = black_box(items);
    observe(items.size_hint());
    observe(black_box(&mut items).next());
    observe(black_box(&mut items).nth(black_box(0)));
    if black_box(true) { observe(items.count()) } else { items.for_each(observe) }
}

/// On AVR `core` is compiled with the firmware, and at "s" its own number formatting can panic.
const FORMATTING: bool = !cfg!(target_arch = "avr");

fn debug<T: fmt::Debug>() {
    if FORMATTING {
        keep!(|value: &T, out: &mut Formatter| value.fmt(out));
    }
}

/// `Clone`, `PartialEq` and `Debug`, which every input and result has.
macro_rules! values {
    ($($type:ty),+) => {$(
        keep!(|one: &$type, other: &$type| (Clone::clone(one), one == other));
        debug::<$type>();
    )+};
}

/// `new`, `Default`, `Clone` and `Debug`, which all working memory has.
macro_rules! storage {
    ($type:ty) => {
        keep!(|| <$type>::new());
        keep!(|| <$type>::default());
        keep!(|storage: &$type| storage.clone());
        debug::<$type>();
    };
}

/// The judge's largest size, or on AVR one that fits in its memory.
const fn size(largest: u32, on_avr: u32) -> usize {
    (if cfg!(target_arch = "avr") { on_avr } else { largest }) as usize
}

pub mod candidate_keys;
pub mod coloring_book;
pub mod compression;
pub mod distancing;
pub mod five_tribes;
pub mod gold_silver;
pub mod group_photo;
pub mod hide_and_seek;
pub mod light_cycles;
pub mod n_queens;
pub mod platforms;
pub mod puzzle_fill;
pub mod root;
