use snailgrid::Position;

use crate::{Genome, Meter};

const PLATFORMS_SIDE: usize = 5;

pub fn small(_: &mut impl Meter) {}

/// A full board, from opposite corners.
pub fn large(meter: &mut impl Meter) {
    let board = [[true; PLATFORMS_SIDE]; PLATFORMS_SIDE];
    let [first, second] = [0, PLATFORMS_SIDE - 1].map(|corner| Position::new(corner, corner));
    meter.alone(&mut (), |()| Ok(snailgrid::platforms::solve(&board, first, second)?.moves.into()));
}

pub const GENOME: Genome = Genome { alphabet: b"", worst: b"" };

pub fn grown(_: &mut impl Meter, _genome: &[u8]) {}
