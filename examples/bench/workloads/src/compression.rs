use core::array::from_fn;

use crate::{Dice, Genome, Meter};

const TEXT_LENGTH: usize = 1000;

pub fn small(_: &mut impl Meter) {}

/// Two letters, one far more common, so that units often repeat.
pub fn large(meter: &mut impl Meter) {
    let dice = &mut Dice::new(1);
    let text: [u8; TEXT_LENGTH] = from_fn(|_| dice.pick(b"aaaaaaab"));
    meter.alone(&mut (), |()| Ok(snailgrid::compression::solve(&text).length as u64));
}

pub const GENOME: Genome = Genome { alphabet: b"", worst: b"" };

pub fn grown(_: &mut impl Meter, _genome: &[u8]) {}
