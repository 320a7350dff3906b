use core::hint::black_box;

use crate::{Genome, Meter};

const QUEENS: u8 = 12;
const QUEENS_WORDS: usize = snailgrid::n_queens::least_words(QUEENS);

pub fn small(_: &mut impl Meter) {}

pub fn large(meter: &mut impl Meter) {
    use snailgrid::n_queens::{Scratch, solve};
    meter.alone(&mut Scratch::<QUEENS_WORDS>::new(), |scratch| solve(black_box(QUEENS), scratch));
}

pub const GENOME: Genome = Genome { alphabet: b"", worst: b"" };

pub fn grown(_: &mut impl Meter, _genome: &[u8]) {}
