use crate::{Dice, Genome, Meter};

const CITIES: usize = 100_000;

pub fn small(_: &mut impl Meter) {}

/// The cities hold about twice what is wanted, so that many run out on the way.
pub fn large(meter: &mut impl Meter) {
    let dice = &mut Dice::new(1);
    use snailgrid::gold_silver::{City, solve};
    const WANTED: u32 = 1_000_000_000;
    let mut cities = [City::default(); CITIES];
    let most = WANTED / CITIES as u32 * 4;
    cities.fill_with(|| City {
        gold: dice.roll(0..=most),
        silver: dice.roll(0..=most),
        load: dice.roll(1..=100),
        travel_time: dice.roll(1..=100_000),
    });
    meter.alone(&mut (), |()| solve(WANTED, WANTED, &cities));
}

pub const GENOME: Genome = Genome { alphabet: b"", worst: b"" };

pub fn grown(_: &mut impl Meter, _genome: &[u8]) {}
