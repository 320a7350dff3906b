use snailgrid::n_queens::{MAX_SIDE, Scratch, Search, least_words, solve};

use crate::{Genome, Meter, Row};

/// Backtracking on three masks, with the first queen in the left half only.
pub fn plain(side: u8) -> u64 {
    fn below(free: u32, falling: u32, rising: u32, mut choices: u32) -> u32 {
        let mut count = 0;
        while choices != 0 {
            let queen = choices & choices.wrapping_neg();
            choices ^= queen;
            let (free, falling, rising) =
                (free ^ queen, (falling | queen) << 1, (rising | queen) >> 1);
            count += if free == 0 {
                1
            } else {
                below(free, falling, rising, free & !(falling | rising))
            };
        }
        count
    }
    let (all, left, middle) =
        ((1 << side) - 1, (1 << (side / 2)) - 1, u32::from(side % 2) << (side / 2));
    2 * u64::from(below(all, 0, 0, left)) + u64::from(below(all, 0, 0, middle))
}

fn race(meter: &mut impl Meter, row: Row, side: u8) {
    let scratch = &mut Scratch::<{ least_words(12) }>::new();
    meter.race(row, &side, scratch, |&side, scratch| solve(side, scratch), |&side| Ok(plain(side)));
}

pub fn small(meter: &mut impl Meter) {
    race(meter, Row::sample("n 4"), 4);
    race(meter, Row::other("n 5"), 5);
    race(meter, Row::other("n 6"), 6);
    race(meter, Row::other("n 7"), 7);
    race(meter, Row::other("n 8").target(2), 8);
}

pub fn large(meter: &mut impl Meter) {
    race(meter, Row::typical("n 12"), 12);
    race(meter, Row::other("n 11").target(2), 11);
    grown(meter, GENOME.worst);

    // Every slice of the judge's boards, and the first of the larger ones, which would take hours.
    const MOST_SLICES: u16 = 3000;
    let (mut search, mut sides, mut slices) = (Search::new(), 1..=MAX_SIDE, 0);
    meter.steps("a slice, n 1 to 20", 20_000, || {
        slices += 1;
        if search.advance(Search::SLICE).is_none() && slices < MOST_SLICES {
            return true;
        }
        slices = 0;
        sides.next().is_some_and(|side| search.start(side).is_ok())
    });
}

/// The side, as one digit of base 13.
pub const GENOME: Genome = Genome { alphabet: b"123456789abc", worst: b"c" };

pub fn grown(meter: &mut impl Meter, genome: &[u8]) {
    let side = char::from(genome[0]).to_digit(13).unwrap_or(1);
    race(meter, Row::worst("the largest n").target(2), side as u8);
}
