use core::hash::Hash;

use snailgrid::Grid;
use snailgrid::candidate_keys::{Scratch, set_words, solve};

use crate::{Dice, Genome, Meter, Row};

/// Marks the columns on which each pair of rows agrees, passes the marks on to subsets, and counts
/// the smallest sets without one. There are at most eight columns.
pub fn plain<T: Eq, const C: usize>(rows: &[[T; C]]) -> u32 {
    let mut no_key = [false; 256];
    no_key[0] = true;
    for (index, row) in rows.iter().enumerate() {
        for earlier in &rows[..index] {
            let mut agreeing = 0;
            for column in 0..C {
                agreeing |= usize::from(row[column] == earlier[column]) << column;
            }
            no_key[agreeing] = true;
        }
    }
    for set in (1..1 << C).rev() {
        if no_key[set] {
            (0..C).for_each(|column| no_key[set & !(1 << column)] = true);
        }
    }
    let minimal =
        |set: usize| (0..C).all(|column| set >> column & 1 == 0 || no_key[set ^ 1 << column]);
    (1..1 << C).filter(|&set| !no_key[set] && minimal(set)).count() as u32
}

/// Draws `R` rows, and leaves out those that repeat, which the judge does not allow.
fn race<T: Copy + Default + Eq + Hash, const R: usize, const C: usize>(
    meter: &mut impl Meter,
    row: Row,
    mut cell: impl FnMut() -> T,
) {
    let (mut relation, mut rows) = ([[T::default(); C]; R], 0);
    for _ in 0..R {
        relation[rows].fill_with(&mut cell);
        rows += usize::from(!relation[..rows].contains(&relation[rows]));
    }
    meter.race(
        row,
        &(relation, rows),
        &mut Scratch::<R, { set_words(8) }>::new(),
        |(relation, rows), scratch| {
            Grid::within(relation, *rows, C).map(|grid| solve(grid, scratch).count() as u32)
        },
        |(relation, rows)| Ok(plain(&relation[..*rows])),
    );
}

const LETTERS: &[u8] = b"abcdefghijklmnopqrstuvwxyz0123456789";
const WORDS: [&str; 5] = ["1", "11", "math", "music", "computer"];

pub fn small(meter: &mut impl Meter) {
    let mut dice = Dice::new(1);
    race::<_, 6, 4>(meter, Row::sample("6×4 words"), || dice.pick(&WORDS));
    race::<_, 6, 4>(meter, Row::other("6×4 bytes"), || dice.pick(&LETTERS[..5]));
    race::<_, 12, 6>(meter, Row::other("12×6 bytes"), || dice.pick(&LETTERS[..5]));
}

pub fn large(meter: &mut impl Meter) {
    let mut dice = Dice::new(1);
    let typical = Row::typical;
    race::<_, 20, 8>(meter, typical("20×8 bytes, five values"), || dice.pick(&LETTERS[..5]));
    race::<_, 20, 8>(meter, typical("20×8 words, five values"), || dice.pick(&WORDS));
    race::<_, 20, 8>(meter, typical("20×8 bytes, two values"), || dice.pick(&LETTERS[..2]));
    race::<_, 20, 8>(meter, typical("20×8 bytes, 36 values"), || dice.pick(LETTERS));
    race::<_, 20, 4>(meter, Row::other("20×4 bytes"), || dice.pick(&LETTERS[..5]));
    race::<_, 20, 2>(meter, Row::other("20×2 bytes"), || dice.pick(&LETTERS[..20]));
    race::<_, 20, 1>(meter, Row::other("20×1 bytes"), || dice.pick(LETTERS));
    race::<_, 10, 1>(meter, Row::other("10×1 bytes"), || dice.pick(LETTERS));
    race::<_, 9, 3>(meter, Row::other("9×3 bytes"), || dice.pick(&LETTERS[..5]));
    race::<_, 12, 2>(meter, Row::other("12×2 words"), || dice.pick(&WORDS));
    grown(meter, GENOME.worst);
}

/// The cells of a table of 20 × 8, in reading order.
pub const GENOME: Genome = Genome {
    alphabet: LETTERS,
    worst: b"\
        44444444i9k6k9kkmkkmkkkk6kkkkkkkkkkkkpkkk4kkkkkk6pkmkkkkkpkmkkkkkpkkkpkk2kkkkkkk\
        6kkmkkkkkpkkkkkk6kkkkpkkkkkkkkkk2pkkkpkk2kkmkkkkkkkkkk4kkkkmkkkk2pkkkkkkkkkkkkk4",
};

pub fn grown(meter: &mut impl Meter, genome: &[u8]) {
    let mut letters = genome.iter().copied();
    race::<_, 20, 8>(meter, Row::worst("20×8 bytes, searched for").target(2), || {
        letters.next().unwrap_or(b'a')
    });
}
