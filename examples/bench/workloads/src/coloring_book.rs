use crate::{Dice, Genome, Meter, digest, fill};

const PICTURE_SIDE: usize = 100;

pub fn small(_: &mut impl Meter) {}

/// Noise in three colours and none, which makes a great many small regions.
pub fn large(meter: &mut impl Meter) {
    let dice = &mut Dice::new(1);
    use snailgrid::coloring_book::{Scratch, solve};
    let mut picture = [[0; PICTURE_SIDE]; PICTURE_SIDE];
    fill(&mut picture, |_, _| dice.pick(&[0, 1, 1 << 16, u32::MAX >> 1]));
    meter.alone(&mut Scratch::new(), |scratch| {
        let summary = solve(&picture, scratch, |_| ());
        Ok(digest(u64::from(summary.regions) << 32, summary.largest))
    });
}

pub const GENOME: Genome = Genome { alphabet: b"", worst: b"" };

pub fn grown(_: &mut impl Meter, _genome: &[u8]) {}
