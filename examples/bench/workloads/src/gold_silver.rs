use snailgrid::gold_silver::{City, solve};

use crate::{Dice, Genome, Meter, Row};

/// The most of a metal that the judge asks for, or puts in a city.
const BILLION: u32 = 1_000_000_000;
const SLOWEST: u32 = 100_000;

/// Bisects the judge's range of answers, with one division a city in each pass.
pub fn plain(gold: u32, silver: u32, cities: &[City]) -> u64 {
    let (gold, silver) = (u64::from(gold), u64::from(silver));
    let (mut early, mut late) = (0, 4 * u64::from(BILLION) * u64::from(SLOWEST));
    while early < late {
        let time = early.midpoint(late);
        let (mut most_gold, mut most_silver, mut most) = (0, 0, 0);
        for city in cities {
            let one_way = u64::from(city.travel_time);
            let room = (time + one_way) / (2 * one_way) * u64::from(city.load);
            most_gold += room.min(city.gold.into());
            most_silver += room.min(city.silver.into());
            most += room.min((city.gold + city.silver).into());
        }
        if most_gold >= gold && most_silver >= silver && most >= gold + silver {
            late = time;
        } else {
            early = time + 1;
        }
    }
    late
}

/// A kind of input within the judge's rules, of any number of cities.
#[derive(Clone, Copy)]
pub struct Kind {
    /// Makes the city with this index.
    pub city: fn(&mut Dice, usize) -> City,
    /// The gold and the silver wanted, in hundredths of what is held, or of a billion if less.
    pub percent: [u8; 2],
}

impl Kind {
    /// Fills `cities`, and gives the gold and the silver wanted.
    pub fn make(self, dice: &mut Dice, cities: &mut [City]) -> [u32; 2] {
        cities.iter_mut().enumerate().for_each(|(index, city)| *city = (self.city)(dice, index));
        wanted(cities, self.percent.map(|percent| (percent.into(), 100)))
    }
}

/// These fractions of each metal held, or of a billion if that is less.
fn wanted(cities: &[City], [gold, silver]: [(u64, u64); 2]) -> [u32; 2] {
    let share = |metal: fn(&City) -> u32, (numerator, denominator)| {
        let most = cities.iter().map(metal).fold(0, u32::saturating_add).min(BILLION);
        (u64::from(most) * numerator / denominator) as u32
    };
    [share(|city| city.gold, gold), share(|city| city.silver, silver)]
}

fn uniform(dice: &mut Dice, stock: u32) -> City {
    City {
        gold: dice.roll(0..=stock),
        silver: dice.roll(0..=stock),
        load: dice.roll(1..=100),
        travel_time: dice.roll(1..=SLOWEST),
    }
}

/// A number from 1 to `most`, each count of binary digits as likely as the next.
fn log_uniform(dice: &mut Dice, most: u32) -> u32 {
    let least = 1 << dice.roll(0..=most.ilog2());
    dice.roll(least..=most.min(2 * least - 1))
}

/// A number from 1 to `most`, by the fourth power of a uniform fraction.
fn skewed(dice: &mut Dice, most: u32) -> u32 {
    1 + ((u64::from(dice.roll(0..=1023)).pow(4) * u64::from(most)) >> 40) as u32
}

/// The judge's whole ranges. Few cities run out.
pub const UNIFORM: Kind = Kind { city: |dice, _| uniform(dice, BILLION), percent: [70, 40] };

/// Many cities run out on the way.
pub const SMALL_STOCKS: Kind = Kind { city: |dice, _| uniform(dice, 19_000), percent: [70, 40] };

pub const ALL_THE_METAL: Kind = Kind { percent: [100, 100], ..SMALL_STOCKS };

pub const LOG_UNIFORM: Kind = Kind {
    city: |dice, _| City {
        gold: log_uniform(dice, 100_000),
        silver: log_uniform(dice, 100_000),
        load: log_uniform(dice, 100),
        travel_time: log_uniform(dice, SLOWEST),
    },
    percent: [99, 99],
};

/// Most stocks and times are tiny.
pub const SKEWED: Kind = Kind {
    city: |dice, _| City {
        gold: skewed(dice, 50_000),
        silver: skewed(dice, 50_000),
        load: dice.roll(1..=100),
        travel_time: skewed(dice, SLOWEST),
    },
    percent: [9, 89],
};

/// One city in a thousand is rich and slow, and the others are empty.
pub const FEW_RICH: Kind = Kind {
    city: |dice, index| match index % 1000 {
        0 => City { load: 1, travel_time: dice.roll(90_000..=SLOWEST), ..uniform(dice, BILLION) },
        _ => uniform(dice, 0),
    },
    percent: [70, 40],
};

/// The amount leaps when the slow trucks arrive together, and the quick ones fill every window.
pub const CONVOY: Kind = Kind {
    city: |dice, index| match index % 50 {
        0 => City { load: 1, travel_time: dice.roll(50..=99), ..uniform(dice, BILLION) },
        _ => City { travel_time: SLOWEST, ..uniform(dice, BILLION) },
    },
    percent: [70, 40],
};

/// Each city runs out later than the one before it.
pub const SORTED: Kind = Kind {
    city: |_, index| City { gold: 5000, silver: 5000, load: 7, travel_time: index as u32 + 1 },
    percent: [99, 99],
};

fn race<const CITIES: usize>(
    meter: &mut impl Meter,
    row: Row,
    make: impl FnOnce(&mut Dice, &mut [City]) -> [u32; 2],
) {
    let mut cities = [City::default(); CITIES];
    let [gold, silver] = make(&mut Dice::new(1), &mut cities);
    meter.race(
        row,
        &(gold, silver, &cities[..]),
        &mut (),
        |&(gold, silver, cities), ()| solve(gold, silver, cities),
        |&(gold, silver, cities)| Ok(plain(gold, silver, cities)),
    );
}

fn race_kind<const CITIES: usize>(meter: &mut impl Meter, row: Row, kind: Kind) {
    race::<CITIES>(meter, row, |dice, cities| kind.make(dice, cities));
}

pub fn small(meter: &mut impl Meter) {
    race_kind::<3>(meter, Row::sample("3 cities, uniform"), UNIFORM);
    race_kind::<1>(meter, Row::other("1 city"), UNIFORM);
    race_genome::<2>(meter, Row::other("2 cities"), PAIR);
    race_genome::<24>(meter, Row::other("24 cities, the most that are bisected"), BISECTED);
    race_genome::<25>(meter, Row::other("25 cities, the fewest that are not"), GUESSED);
    race_kind::<100>(meter, Row::other("100 cities, skewed").target(2), SKEWED);
}

pub fn large(meter: &mut impl Meter) {
    race_kind::<100_000>(meter, Row::typical("10⁵ cities, uniform"), UNIFORM);
    for (input, kind) in [
        ("2,000 cities, uniform", UNIFORM),
        ("2,000 cities, skewed", SKEWED),
        ("2,000 cities, log-uniform", LOG_UNIFORM),
        ("2,000 cities, all but two empty", FEW_RICH),
        ("2,000 cities, a convoy", CONVOY),
        ("2,000 cities, sorted", SORTED),
    ] {
        race_kind::<2000>(meter, Row::other(input).target(2), kind);
    }
    race_genome::<100_000>(
        meter,
        Row::worst("10⁵ cities, in three groups").target(2),
        GENOME.worst,
    );
}

/// Three groups of cities, and then the shares wanted. A group has the least and the most binary
/// digits of its gold, silver, load and travel time, and its weight among the groups.
pub const GENOME: Genome =
    Genome { alphabet: b"abcdefghijklmnop", worst: b"emdmednfeclikoonnpbifmgmdnnjdja" };

/// A pair of cities that misleads every guess.
const PAIR: &[u8] = b"gonjgjehhkpombkaannpppaohakoben";

// What the same search finds on each side of a chip's change of method, by ratio on the RV32.
const BISECTED: &[u8] = b"dlbngnjkdgpplbigpgpkppddaappikc";
const GUESSED: &[u8] = b"ianlgcbaoooondpjlfnjkleadopefkh";

/// What a search by passes finds for a desktop, whose windows and guesses differ from a chip's.
pub const HARD_FOR_A_DESKTOP: &[u8] = b"ibnljiipadafdkbihnjobkomgihdjed";

/// The search would be too slow at the judge's largest size.
pub fn grown(meter: &mut impl Meter, genome: &[u8]) {
    race_genome::<2000>(meter, Row::worst("2,000 cities, in three groups"), genome);
}

fn race_genome<const CITIES: usize>(meter: &mut impl Meter, row: Row, genome: &[u8]) {
    race::<CITIES>(meter, row, |dice, cities| grow(genome, dice, cities));
}

/// Fills `cities` as a genome says, and gives the gold and the silver wanted.
pub fn grow(genome: &[u8], dice: &mut Dice, cities: &mut [City]) -> [u32; 2] {
    let gene = |index: usize| u32::from(genome[index] - b'a');
    let value = |dice: &mut Dice, at: usize, most: u32| {
        let [one, other] = [at, at + 1].map(|at| most >> ((15 - gene(at)) * most.ilog2() / 15));
        let least = one.min(other);
        least - 1 + log_uniform(dice, one.max(other) - least + 1)
    };
    let share = |at: usize| match gene(at) {
        digits @ 0..8 => (u64::from(gene(at + 1)) + 1, 16 << (3 * digits)),
        digits => ((1 << (3 * digits - 20)) - u64::from(gene(at + 1)), 1 << (3 * digits - 20)),
    };
    let weights = [8, 17, 26].map(|at| 1 << (gene(at) / 2));
    for city in &mut *cities {
        let lot = dice.roll(1..=weights.iter().sum());
        let at = 9 * (usize::from(lot > weights[0]) + usize::from(lot > weights[0] + weights[1]));
        *city = City {
            gold: value(dice, at, BILLION),
            silver: value(dice, at + 2, BILLION),
            load: value(dice, at + 4, 100),
            travel_time: value(dice, at + 6, SLOWEST),
        };
    }
    wanted(cities, [share(27), share(29)])
}
