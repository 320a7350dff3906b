use core::array::from_fn;

use snailgrid::group_photo::Comparison::{self, Equal, Greater, Less};
use snailgrid::group_photo::Friend::{self, Frodo, Neo, Ryan, Tube};
use snailgrid::group_photo::{Condition, solve};

use crate::{Dice, Genome, Meter, Row};

/// Folds the conditions into a mask of distances for each pair. Then places the friends in turn,
/// each checked against those before it.
pub fn plain(conditions: &[Condition]) -> u32 {
    fn place(barred: &[[u8; 8]; 8], places: &mut [u8; 8], friend: usize, taken: u8) -> u32 {
        let mut count = 0;
        for here in 0..8 {
            let mut earlier = places[..friend].iter().zip(&barred[friend]);
            if taken >> here & 1 == 0
                && earlier.all(|(there, barred)| barred >> (there.abs_diff(here) - 1) & 1 == 0)
            {
                places[friend] = here;
                count += if friend == 7 {
                    1
                } else {
                    place(barred, places, friend + 1, taken | 1 << here)
                };
            }
        }
        count
    }
    let mut barred = [[0; 8]; 8];
    for condition in conditions {
        let exact = 1u8 << condition.between;
        let distances = match condition.comparison {
            Less => !(exact - 1),
            Equal => !exact,
            Greater => exact | (exact - 1),
        };
        let (one, other) = (condition.friends[0] as usize, condition.friends[1] as usize);
        barred[one][other] |= distances;
        barred[other][one] |= distances;
    }
    place(&barred, &mut [0; 8], 0, 0)
}

fn race(meter: &mut impl Meter, row: Row, conditions: &[Condition]) {
    meter.race(row, conditions, &mut (), |given, ()| solve(given), |given| Ok(plain(given)));
}

/// A wish of two friends chosen by the dice.
pub fn wish(dice: &mut Dice, comparison: Comparison, between: u8) -> Condition {
    let one = dice.index(8);
    let friends = [one, (one + 1 + dice.index(7)) % 8].map(|friend| Friend::ALL[friend]);
    Condition { friends, comparison, between }
}

/// Any legal wish. A hundred of them all but surely contradict each other.
pub fn any_wish(dice: &mut Dice) -> Condition {
    let (comparison, between) = (dice.pick(&[Less, Equal, Greater]), dice.roll(0..=6));
    wish(dice, comparison, between as u8)
}

/// Wishes that one line-up meets, so that the answer is not 0.
pub fn possible_wishes<const N: usize>(dice: &mut Dice) -> [Condition; N] {
    let mut places: [u8; 8] = from_fn(|place| place as u8);
    (1..8).for_each(|last| places.swap(last, dice.index(last + 1)));
    from_fn(|_| {
        loop {
            let wish = any_wish(dice);
            let [one, other] = wish.friends.map(|friend| places[friend as usize]);
            if wish.allows(one.abs_diff(other) - 1) {
                return wish;
            }
        }
    })
}

pub fn small(meter: &mut impl Meter) {
    let sample = [
        Condition { friends: [Neo, Frodo], comparison: Equal, between: 0 },
        Condition { friends: [Ryan, Tube], comparison: Greater, between: 2 },
    ];
    race(meter, Row::sample("N~F=0, R~T>2"), &sample);
    race(meter, Row::other("10 possible wishes"), &possible_wishes::<10>(&mut Dice::new(1)));
}

pub fn large(meter: &mut impl Meter) {
    let dice = &mut Dice::new(1);
    race(meter, Row::typical("100 possible wishes"), &possible_wishes::<100>(dice));
    race(meter, Row::typical("100 wishes <6"), &from_fn::<_, 100, _>(|_| wish(dice, Less, 6)));
    race(meter, Row::other("100 random wishes"), &from_fn::<_, 100, _>(|_| any_wish(dice)));
    grow(meter, Row::other("100 wishes, refuted at once"), b"tt.bbbfdfd.fcccccccccccccccc");
    grown(meter, GENOME.worst);
}

/// One wish for each pair, in the order AC, AF, …, RT: `a` to `g` for `<0` to `<6`, `h` to `n` for
/// `=`, `o` to `u` for `>`, and `.` for none. The wishes are repeated until there are a hundred.
pub const GENOME: Genome =
    Genome { alphabet: b"..........abcdefghijklmnopqrstu", worst: b"......j.....d....s...q..c.pj" };

pub fn grown(meter: &mut impl Meter, genome: &[u8]) {
    grow(meter, Row::worst("100 wishes").target(2), genome);
}

fn grow(meter: &mut impl Meter, row: Row, genome: &[u8]) {
    let pairs = (0..8).flat_map(|one| (one + 1..8).map(move |other| [one, other]));
    let wishes = pairs.zip(genome.iter().cycle()).filter_map(|(pair, gene)| {
        let number = gene.checked_sub(b'a')?;
        let comparison = [Less, Equal, Greater][usize::from(number / 7)];
        Some(Condition {
            friends: pair.map(|friend| Friend::ALL[friend]),
            comparison,
            between: number % 7,
        })
    });
    let mut wishes = wishes.cycle();
    let loosest = Condition { friends: [Ryan, Tube], comparison: Less, between: 6 };
    race(meter, row, &from_fn::<_, 100, _>(|_| wishes.next().unwrap_or(loosest)));
}
