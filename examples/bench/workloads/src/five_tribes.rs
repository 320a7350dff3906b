use crate::{Dice, Genome, Meter, fill};

const TRIBES_SIDE: usize = 20;

pub fn small(_: &mut impl Meter) {}

pub fn large(meter: &mut impl Meter) {
    let dice = &mut Dice::new(1);
    use snailgrid::five_tribes::{Scratch, solve};
    let mut population = [[0; TRIBES_SIDE]; TRIBES_SIDE];
    fill(&mut population, |_, _| dice.roll(1..=100) as u16);
    meter.alone(&mut Scratch::new(), |scratch| Ok(solve(&population, scratch)?.gap().into()));
}

pub const GENOME: Genome = Genome { alphabet: b"", worst: b"" };

pub fn grown(_: &mut impl Meter, _genome: &[u8]) {}
