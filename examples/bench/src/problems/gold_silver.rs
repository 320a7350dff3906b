use anyhow::Result;
use snailgrid::gold_silver::{City, solve};
use workloads::Dice;
use workloads::gold_silver::{
    ALL_THE_METAL, CONVOY, FEW_RICH, Kind, LOG_UNIFORM, SKEWED, SMALL_STOCKS, SORTED, UNIFORM,
    plain,
};

use crate::Bench;
use crate::table::{Case, headline, wide};

/// The judge's most cities.
const MOST: usize = 100_000;

pub fn bench(bench: &mut Bench) -> Result<()> {
    race(bench, headline("10⁵ cities, uniform", 9.0), MOST, UNIFORM)?;
    race(bench, headline("10⁵ cities, skewed", 2.0), MOST, SKEWED)?;
    race(bench, headline("10⁵ cities, log-uniform", 2.0), MOST, LOG_UNIFORM)?;
    race(bench, wide("3 cities, uniform"), 3, UNIFORM)?;
    race(bench, wide("1,000 cities, uniform"), 1000, UNIFORM)?;
    race(bench, wide("10⁵ cities, small stocks"), MOST, SMALL_STOCKS)?;
    race(bench, wide("10⁵ cities, all the metal"), MOST, ALL_THE_METAL)?;
    race(bench, wide("10⁵ cities, all but 100 empty"), MOST, FEW_RICH)?;
    race(bench, wide("10⁵ cities, a convoy"), MOST, CONVOY)?;
    race(bench, wide("10⁵ cities, sorted"), MOST, SORTED)
}

fn race(bench: &mut Bench, case: Case<'_>, count: usize, kind: Kind) -> Result<()> {
    let inputs = bench.inputs((8 * MOST / count).min(5000), |rng| {
        let mut cities = vec![City::default(); count];
        (kind.make(&mut Dice::new(rng.u64(..)), &mut cities), cities)
    });
    bench.race_against(
        "plain",
        case,
        &inputs,
        |([gold, silver], cities)| solve(*gold, *silver, cities),
        |([gold, silver], cities)| Ok(plain(*gold, *silver, cities)),
    )
}
