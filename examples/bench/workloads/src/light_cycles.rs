use crate::{Dice, Genome, Meter, digest, fill};

const MIRRORS_SIDE: usize = 500;

pub fn small(_: &mut impl Meter) {}

pub fn large(meter: &mut impl Meter) {
    let dice = &mut Dice::new(1);
    use snailgrid::light_cycles::Mirror::{Left, Right, Straight};
    use snailgrid::light_cycles::{Scratch, solve};
    let mut grid = [[Straight; MIRRORS_SIDE]; MIRRORS_SIDE];
    fill(&mut grid, |_, _| dice.pick(&[Straight, Left, Right]));
    meter.alone(&mut Scratch::new(), |scratch| {
        let mut lengths = 0;
        solve(&grid, scratch, |length| lengths = digest(lengths, length));
        Ok(lengths)
    });
}

pub const GENOME: Genome = Genome { alphabet: b"", worst: b"" };

pub fn grown(_: &mut impl Meter, _genome: &[u8]) {}
