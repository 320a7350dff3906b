use crate::{Dice, Genome, Meter, fill};

const PUZZLE_SIDE: usize = 50;
const PUZZLE_SHAPES: usize = 128;

pub fn small(_: &mut impl Meter) {}

/// Holes within boxes of 2 × 3, and pieces within boxes of 3 × 2.
pub fn large(meter: &mut impl Meter) {
    let dice = &mut Dice::new(1);
    use snailgrid::puzzle_fill::{Scratch, solve};
    let mut in_region = |across, along| across % 3 < 2 && along % 4 < 3 && dice.roll(0..=3) > 0;
    let [mut board, mut table] = [[[false; PUZZLE_SIDE]; PUZZLE_SIDE]; 2];
    fill(&mut board, |row, column| !in_region(row, column));
    fill(&mut table, |row, column| in_region(column, row));
    meter.alone(&mut Scratch::<PUZZLE_SHAPES>::new(), |scratch| {
        solve(&board, &table, scratch).map(u64::from)
    });
}

pub const GENOME: Genome = Genome { alphabet: b"", worst: b"" };

pub fn grown(_: &mut impl Meter, _genome: &[u8]) {}
