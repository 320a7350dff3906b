use crate::{Dice, Genome, Meter, digest, fill};

const KEY_ROWS: usize = 20;
const KEY_COLUMNS: usize = 8;
const KEY_WORDS: usize = snailgrid::candidate_keys::set_words(KEY_COLUMNS);

pub fn small(_: &mut impl Meter) {}

pub fn large(meter: &mut impl Meter) {
    let dice = &mut Dice::new(1);
    use snailgrid::candidate_keys::{Scratch, solve};
    let mut relation = [[""; KEY_COLUMNS]; KEY_ROWS];
    fill(&mut relation, |_, _| dice.pick(&["1", "11", "math", "music"]));
    meter.alone(&mut Scratch::<KEY_ROWS, KEY_WORDS>::new(), |scratch| {
        Ok(solve(&relation, scratch).map(|key| key.bits().into()).fold(0, digest))
    });
}

pub const GENOME: Genome = Genome { alphabet: b"", worst: b"" };

pub fn grown(_: &mut impl Meter, _genome: &[u8]) {}
