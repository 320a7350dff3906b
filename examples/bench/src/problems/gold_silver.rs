use anyhow::Result;
use snailgrid::gold_silver::{City, solve};
use workloads::Dice;
use workloads::gold_silver::{
    ALL_THE_METAL, CONVOY, FEW_RICH, GENOME, HARD_FOR_A_DESKTOP, Kind, LOG_UNIFORM, SKEWED,
    SMALL_STOCKS, SORTED, UNIFORM, grow, plain,
};

use crate::Bench;
use crate::table::{Case, headline, wide};

/// The judge's most cities.
const MOST: usize = 100_000;

pub fn bench(bench: &mut Bench) -> Result<()> {
    race(bench, headline("10⁵ cities, uniform", 9.0), MOST, of(UNIFORM))?;
    race(bench, headline("10⁵ cities, skewed", 2.0), MOST, of(SKEWED))?;
    race(bench, headline("10⁵ cities, log-uniform", 2.0), MOST, of(LOG_UNIFORM))?;
    for (input, genome) in [
        ("10⁵ cities, the worst for a chip", GENOME.worst),
        ("10⁵ cities, the worst for a desktop", HARD_FOR_A_DESKTOP),
    ] {
        // These are hard only with the dice that they were found with.
        race(bench, headline(input, 2.0), MOST, |_, cities| {
            grow(genome, &mut Dice::new(1), cities)
        })?;
    }
    race(bench, wide("3 cities, uniform"), 3, of(UNIFORM))?;
    race(bench, wide("1,000 cities, uniform"), 1000, of(UNIFORM))?;
    race(bench, wide("10⁵ cities, small stocks"), MOST, of(SMALL_STOCKS))?;
    race(bench, wide("10⁵ cities, all the metal"), MOST, of(ALL_THE_METAL))?;
    race(bench, wide("10⁵ cities, all but 100 empty"), MOST, of(FEW_RICH))?;
    race(bench, wide("10⁵ cities, a convoy"), MOST, of(CONVOY))?;
    race(bench, wide("10⁵ cities, sorted"), MOST, of(SORTED))
}

fn of(kind: Kind) -> impl Fn(&mut Dice, &mut [City]) -> [u32; 2] {
    move |dice, cities| kind.make(dice, cities)
}

fn race(
    bench: &mut Bench,
    case: Case<'_>,
    count: usize,
    make: impl Fn(&mut Dice, &mut [City]) -> [u32; 2],
) -> Result<()> {
    let inputs = bench.inputs((8 * MOST / count).min(5000), |rng| {
        let mut cities = vec![City::default(); count];
        (make(&mut Dice::new(rng.u64(..)), &mut cities), cities)
    });
    bench.race_against(
        "plain",
        case,
        &inputs,
        |([gold, silver], cities)| solve(*gold, *silver, cities),
        |([gold, silver], cities)| Ok(plain(*gold, *silver, cities)),
    )
}
