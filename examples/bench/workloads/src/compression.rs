use snailgrid::compression::solve;

use crate::{Dice, Genome, Meter, Row};

/// For every unit, compares each chunk with the one before it, in place.
pub fn plain(text: &[u8]) -> usize {
    let digits = |count: usize| match count {
        0..=1 => 0,
        2..=9 => 1,
        _ => count.ilog10() as usize + 1,
    };
    let mut best = text.len();
    for unit in 1..=text.len() / 2 {
        let (mut length, mut count, mut last) = (0, 0, &text[..0]);
        for chunk in text.chunks(unit) {
            if chunk != last {
                length += digits(count) + chunk.len();
                (count, last) = (0, chunk);
            }
            count += 1;
        }
        best = best.min(length + digits(count));
    }
    best
}

/// The judge's longest text.
const LONGEST: usize = 1000;
const ALPHABET: &[u8] = b"abcdefghijklmnopqrstuvwxyz";

fn race<const LENGTH: usize>(
    meter: &mut impl Meter,
    row: Row,
    mut letter: impl FnMut(usize) -> u8,
) {
    let mut text = [0; LENGTH];
    text.iter_mut().enumerate().for_each(|(index, place)| *place = letter(index));
    meter.race(row, &text[..], &mut (), |text, ()| solve(text).length, plain);
}

pub fn small(meter: &mut impl Meter) {
    let mut dice = Dice::new(1);
    race::<24>(meter, Row::sample("24 letters"), |index| b"abcabcabcabcdededededede"[index]);
    race::<100>(meter, Row::other("100 letters of two kinds"), |_| dice.pick(b"ab"));
}

pub fn large(meter: &mut impl Meter) {
    let mut dice = Dice::new(1);
    race::<LONGEST>(meter, Row::typical("1,000 letters, random"), |_| dice.pick(ALPHABET));
    for (row, letters) in [
        (Row::other("1,000 letters, 15 in 16 `a`").target(2), &b"aaaaaaaaaaaaaaab"[..]),
        (Row::other("1,000 letters, 7 in 8 `a`").target(2), b"aaaaaaab"),
        (Row::other("1,000 letters of two kinds"), b"ab"),
    ] {
        race::<LONGEST>(meter, row, |_| dice.pick(letters));
    }
    race::<LONGEST>(meter, Row::other("1,000 letters, sparse ones round a run"), |index| {
        if (200..800).contains(&index) { b'a' } else { dice.pick(b"aab") }
    });
    grown(meter, GENOME.worst);
}

/// A letter for each stretch of 20: all `a`, `ab` or `abc` repeated, `b` at random in 1 of 2 to 32
/// places, or any letters.
pub const GENOME: Genome =
    Genome { alphabet: b"abc12345z", worst: b"aaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaaa11z1zzzzzzzzzzzz1" };

pub fn grown(meter: &mut impl Meter, genome: &[u8]) {
    let mut dice = Dice::new(1);
    race::<LONGEST>(meter, Row::worst("1,000 letters, in stretches"), |index| {
        let lot = dice.index(26 * 32);
        match genome[index / 20] {
            b'z' => ALPHABET[lot / 32],
            last @ b'a'..=b'c' => ALPHABET[index % usize::from(last - b'a' + 1)],
            rarity => ALPHABET[usize::from(lot.trailing_zeros() >= u32::from(rarity - b'0'))],
        }
    });
}
