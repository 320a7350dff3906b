//! The random choices from which a case is generated.

use fastrand::Rng;

use super::limits::Bounds;

/// The size at which a case may reach the judge's limits.
pub const FULL_SIZE: u32 = 100;

/// Choices that depend on a seed and a size alone, the same on every platform.
pub struct Dice {
    rng: Rng,
    seed: u64,
    size: u32,
    /// Every extent is the most that the size allows.
    at_most: bool,
}

impl Dice {
    pub fn new(seed: u64, size: u32) -> Self {
        let rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ u64::from(size));
        Self { rng, seed, size, at_most: false }
    }

    /// What the case is aimed at. Consecutive seeds take the traps in turn: once as large as the
    /// size allows, and once at any extent up to that. So a few rounds are sure to meet them all.
    pub fn trap<T: Copy>(&mut self, traps: &[T]) -> T {
        let count = traps.len() as u64;
        self.at_most = (self.seed / count).is_multiple_of(2);
        traps[(self.seed % count) as usize]
    }

    /// The most that the size allows of a quantity. The wider the judge's range, the steeper the
    /// curve, so that small sizes give cases that can be followed by hand.
    pub fn most(&self, bounds: Bounds) -> usize {
        let (least, most) = bounds.judge;
        let power = match most {
            ..=100 => 1,
            101..=1000 => 2,
            1001..=100_000 => 4,
            _ => 6,
        };
        let range = u128::from(most - least);
        let on_curve = (range * u128::from(self.size).pow(power)).div_ceil(100_u128.pow(power));
        // Few mistakes show on the very smallest cases, so every range starts briskly.
        let early = u128::from(self.size / 4).min(range * 3 / 4);
        least as usize + on_curve.max(early) as usize
    }

    /// A length or a side within the judge's range and the size.
    pub fn extent(&mut self, bounds: Bounds) -> usize {
        let most = self.most(bounds);
        if self.at_most { most } else { self.between(bounds.judge.0 as usize, most) }
    }

    /// A length that is within the size and, since the trap needs no more, at most `enough`.
    pub fn few(&mut self, bounds: Bounds, enough: usize) -> usize {
        self.between(bounds.judge.0 as usize, self.most(bounds).min(enough))
    }

    pub fn size(&self) -> usize {
        self.size as usize
    }

    /// A number from `least` to `most`, both included.
    pub fn between(&mut self, least: usize, most: usize) -> usize {
        self.rng.u64(least as u64..=most as u64) as usize
    }

    pub fn below(&mut self, count: usize) -> usize {
        self.between(0, count - 1)
    }

    pub fn percent(&mut self, chance: usize) -> bool {
        self.below(100) < chance
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.between(0, last));
        }
    }
}
