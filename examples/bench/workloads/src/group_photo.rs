use core::array::from_fn;

use crate::{Dice, Genome, Meter};

const CONDITIONS: usize = 100;
const FARTHEST_WISH: u8 = 6;

pub fn small(_: &mut impl Meter) {}

/// Loose wishes that involve all eight friends, so that little of the search is cut off.
pub fn large(meter: &mut impl Meter) {
    let dice = &mut Dice::new(1);
    use snailgrid::group_photo::{Comparison, Condition, Friend, solve};
    let conditions: [Condition; CONDITIONS] = from_fn(|_| {
        let first = dice.roll(0..=6) as usize;
        let friends = [Friend::ALL[first], Friend::ALL[first + 1]];
        Condition { friends, comparison: Comparison::Less, between: FARTHEST_WISH }
    });
    meter.alone(&mut (), |()| solve(&conditions).map(u64::from));
}

pub const GENOME: Genome = Genome { alphabet: b"", worst: b"" };

pub fn grown(_: &mut impl Meter, _genome: &[u8]) {}
