//! Narrows the bracket by passes over all the cities, until only a few of them matter.

use super::bisect::{Few, bisect, refill};
use super::bracket::Bracket;
use super::pass::Pass;
use super::window::CAPACITY;
use super::{City, IS_DESKTOP};

/// A window has one place for this many cities. Some ten cities pass through each place of the two
/// windows, at three times the cost of the others, so this keeps them to a third of a pass.
const CITIES_A_PLACE: usize = 64;

/// The first time in the bracket that is late enough, or else its end.
#[inline(always)]
pub(super) fn earliest(bracket: &mut Bracket, cities: &[City]) -> u64 {
    let mut near = Few::new();
    // On a chip, a guess costs as much as a pass over ten cities, so a few are only bisected.
    if !IS_DESKTOP && cities.len() <= CAPACITY {
        refill(&mut near, cities.iter());
    } else {
        narrow(bracket, cities, &mut near);
    }
    bisect(bracket.early(), bracket.late(), &bracket.wanted(), &near)
}

/// Makes passes until the bracket closes, or lies within a window. That window's cities are then
/// left in `near`, and the bracket wants only what the others do not bring.
#[inline(never)]
fn narrow<'a>(bracket: &mut Bracket, cities: &'a [City], near: &mut Few<'a>) {
    let capacity = (cities.len() / CITIES_A_PLACE).clamp(1, CAPACITY);
    let mut pass = Pass::new();
    while let Some(time) = bracket.next_time(cities) {
        pass.begin(bracket, time, capacity);
        let amounts = pass.add(cities);
        let is_enough = bracket.is_enough(&amounts);
        let (window, edge) = pass.towards_answer(is_enough);
        refill(near, window.cities());

        let at_edge = pass.amounts_by(edge, near, &amounts);
        bracket.record(edge, &at_edge);
        if bracket.is_enough(&at_edge) != is_enough {
            bracket.record(time, &amounts);
            // At time 0 the near cities have brought nothing, which leaves what the others have.
            return bracket.deduct(&pass.amounts_by(0, near, &amounts));
        }
    }
}

#[cfg(all(test, target_pointer_width = "64"))]
mod tests {
    use super::*;

    /// The passes over 3,000 cities, each made from its index and three scrambled numbers, until
    /// this share of each metal has come.
    fn passes(percent: u32, city: impl Fn(u32, [u32; 3]) -> [u32; 4]) -> u32 {
        let mut state = 1u64;
        let mut scrambled = |_| {
            state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
            (state >> 33) as u32
        };
        let cities: [_; 3000] = core::array::from_fn(|index| {
            let [gold, silver, load, travel_time] =
                city(index as u32, core::array::from_fn(&mut scrambled));
            City { gold, silver, load, travel_time }
        });
        let share = |metal: fn(&City) -> u32| {
            let held = cities.iter().map(metal).fold(0, u32::saturating_add).min(1_000_000_000);
            (u64::from(held) * u64::from(percent) / 100) as u32
        };
        let (gold, silver) = (share(|city| city.gold), share(|city| city.silver));
        let mut bracket = Bracket::new([gold, silver, gold + silver], 100_000);
        earliest(&mut bracket, &cities);
        bracket.guesses
    }

    /// A chip bisects a few cities from the start, where a desktop guesses.
    #[test]
    fn bisection_alone_agrees_with_guessing() {
        let extremes = [1, 2, 7, 100_000, u32::MAX / 2, u32::MAX - 1, u32::MAX];
        for (load, travel_time) in extremes.iter().flat_map(|&one| extremes.map(|two| (one, two))) {
            let cities = [
                City { gold: u32::MAX, silver: 9, load, travel_time },
                City { gold: 5, silver: 1000, load: 3, travel_time: load },
            ];
            for gold in extremes.map(|most| most.min(u32::MAX - 500)) {
                let mut bracket = Bracket::new([gold, 500, gold + 500], travel_time.max(load));
                let few = cities.iter().collect();
                let bisected = bisect(0, bracket.late(), &bracket.wanted(), &few);
                assert_eq!(bisected, earliest(&mut bracket, &cities));
            }
        }
    }

    /// Guesses and windows never change an answer, so only this shows that they work.
    #[test]
    fn few_passes_are_made() {
        type Kind = fn(u32, [u32; 3]) -> [u32; 4];
        let kinds: [Kind; 6] = [
            |_, [a, b, c]| [a / 3, b / 3, 1 + a % 100, 1 + c % 100_000],
            |_, [a, b, c]| [a % 20_000, b % 20, 1 + a % 97, 1 + c % 100_000],
            |_, [a, b, c]| [a >> (12 + a % 19), b >> (12 + b % 19), 1, 1 + (c >> (15 + c % 16))],
            |index, [a, b, _]| {
                if index % 99 == 0 { [a, b, 1, 90_000 + index] } else { [0, 0, 1, 1] }
            },
            |index, [a, b, _]| if index % 9 == 0 { [a, b, 1, 90] } else { [a, b, 100, 100_000] },
            |index, _| [5000, 5000, 7, index + 1],
        ];
        let counts = kinds.map(|kind| [1, 60, 99, 100].map(|percent| passes(percent, kind)));
        assert_eq!(
            counts,
            [[3, 3, 3, 3], [7, 7, 9, 5], [8, 9, 5, 5], [1, 1, 1, 1], [8, 5, 5, 8], [5, 6, 9, 8]]
        );
    }
}
