use core::array::from_fn;
use snailgrid::Direction;

use crate::{Dice, Genome, Meter, fill};

const SNAIL_SIDE: usize = 99;
const SNAIL_CELLS: usize = SNAIL_SIDE * SNAIL_SIDE;

pub fn small(_: &mut impl Meter) {}

/// A runner on every cell but the centre, trees on a quarter of them, and 100 turns.
pub fn large(meter: &mut impl Meter) {
    let dice = &mut Dice::new(1);
    use snailgrid::hide_and_seek::{Game, Pose};
    let mut trees = [[false; SNAIL_SIDE]; SNAIL_SIDE];
    fill(&mut trees, |_, _| dice.roll(0..=3) == 0);
    let runners: [Pose; SNAIL_CELLS - 1] = from_fn(|index| {
        let cell = index + usize::from(index >= SNAIL_CELLS / 2);
        let facing = dice.pick(&[Direction::Right, Direction::Down]);
        Pose::new((cell / SNAIL_SIDE) as u8, (cell % SNAIL_SIDE) as u8, facing)
    });
    meter.alone(&mut Game::<SNAIL_SIDE, SNAIL_CELLS, SNAIL_CELLS>::new(), |game| {
        game.start(&trees, runners.iter().copied())?;
        Ok(game.play(100))
    });
}

pub const GENOME: Genome = Genome { alphabet: b"", worst: b"" };

pub fn grown(_: &mut impl Meter, _genome: &[u8]) {}
