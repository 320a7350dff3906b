//! Narrows the bracket: by a pass over all the cities, and then among the few in its window.

use arrayvec::ArrayVec;

use super::bracket::Bracket;
use super::pass::Pass;
use super::window::CAPACITY;
use super::{Amounts, City};
use crate::proven;

/// A window has one place for this many cities. Some ten cities pass through each place of the two
/// windows, at three times the cost of the others, so this keeps them to a third of a pass.
const CITIES_A_PLACE: usize = 64;

pub(super) struct Search<'a> {
    pass: Pass<'a>,
    /// The cities in the window of the last pass over all of them.
    near: ArrayVec<&'a City, CAPACITY>,
}

impl<'a> Search<'a> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { pass: Pass::new(), near: ArrayVec::new() }
    }

    /// Makes a pass at `time`, and narrows the bracket as far as its window allows.
    pub fn narrow(&mut self, bracket: &mut Bracket, time: u64, cities: &'a [City]) {
        let capacity = (cities.len() / CITIES_A_PLACE).clamp(1, CAPACITY);
        self.pass.masks = bracket.masks();
        self.pass.begin(bracket, time, capacity);
        let amounts = self.pass.add(cities, &[0; 3]);

        let is_enough = bracket.is_enough(&amounts);
        let (window, edge) = self.pass.towards_answer(is_enough);
        self.near.clear();
        window.cities().for_each(|city| proven::present(self.near.try_push(city).ok()));
        if self.near.is_empty() {
            return bracket.record(edge, &amounts);
        }
        // What the far cities have brought is the same throughout the window.
        let near = self.amounts_by(bracket, time, &[0; 3]);
        let mut far = amounts;
        far.iter_mut().zip(&near).for_each(|(far, near)| *far -= near);

        let at_edge = self.amounts_by(bracket, edge, &far);
        bracket.record(edge, &at_edge);
        if bracket.is_enough(&at_edge) == is_enough {
            return;
        }
        // The answer lies in the window, so the other cities need never be read again.
        bracket.record(time, &amounts);
        while let Some(time) = bracket.next_time() {
            let amounts = self.amounts_by(bracket, time, &far);
            let (_, edge) = self.pass.towards_answer(bracket.is_enough(&amounts));
            bracket.record(edge, &amounts);
        }
    }

    /// What has come by a `time` in the window, given what the `far` cities have brought.
    #[inline(never)]
    fn amounts_by(&mut self, bracket: &Bracket, time: u64, far: &Amounts) -> Amounts {
        let mut sums = *far;
        self.pass.begin(bracket, time, 1);
        for &city in &self.near {
            sums = self.pass.add(core::slice::from_ref(city), &sums);
        }
        sums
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
        let (mut search, mut passes) = (Search::new(), 0);
        while let Some(time) = bracket.next_time() {
            search.narrow(&mut bracket, time, &cities);
            passes += 1;
        }
        passes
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
            [[3, 3, 3, 3], [7, 7, 9, 5], [8, 9, 5, 5], [1, 1, 1, 1], [11, 5, 5, 8], [5, 6, 9, 8]]
        );
    }
}
