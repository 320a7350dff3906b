//! A guess from a sample of the cities, which finds a leap in the amount that no line can see.

use super::bisect::{Few, bisect, refill};
use super::bracket::Bracket;
use super::pass::{for_each_order, progress};
use super::window::CAPACITY;
use super::{City, saturate};

/// The time by which a sample of the cities has made the same share of its rise across the bracket
/// as all of them have to make. `None` if the sample misses most of every rise.
///
/// ```text
///               early   late   wanted
/// all cities     1000   5000     2000     a quarter of the way up
/// the sample       30    110       50     so bisect the sample for 50
/// ```
pub(super) fn guess(bracket: &Bracket, cities: &[City]) -> Option<u64> {
    let step = 1 + cities.len() / CAPACITY;
    let mut sample = Few::new();
    refill(&mut sample, cities.iter().step_by(step));
    let (early, late, masks) = (bracket.early(), bracket.late(), bracket.masks());
    let mut wanted = [0; 3];
    for (index, (wanted, order)) in wanted.iter_mut().zip(&bracket.orders).enumerate() {
        if order.shortfall() == 0 {
            continue;
        }
        let [at_early, at_late] = [early, late].map(|time| {
            let brought = |city| for_each_order(city, progress(city, &masks, time).0)[index];
            sample.iter().copied().map(brought).sum::<u64>()
        });
        let (rise, whole_rise) = (u64::from(saturate(at_late - at_early)), order.rise()?.into());
        // Each city of the sample stands for `step`. Together they must show half of the rise.
        if rise.saturating_mul(2 * step as u64) >= whole_rise {
            let share = (rise * u64::from(order.shortfall())).checked_div(whole_rise)?;
            *wanted = saturate(at_early + share + 1);
        }
    }
    (wanted != [0; 3]).then(|| bisect(early, late, &wanted, &sample))
}
