//! The cities with a load that arrives nearest to some time, on one side of it.

use arrayvec::ArrayVec;

use super::{City, IS_DESKTOP};
use crate::proven;

/// The most cities that a window can hold. On a microcontroller, bisecting among them at 56 bytes a
/// city takes 1,344 of the 2,048 bytes of stack that a solver may use. A desktop can afford more,
/// and each doubling saves it up to one pass.
pub(super) const CAPACITY: usize = if IS_DESKTOP { 128 } else { 24 };

/// Each fill cuts the cities within reach to a random share, 1/e on average. So a million cities in
/// random order take about ten fills, and many more than that means that they are sorted.
const USUAL_FILLS: u32 = 16;

/// Holds every city that it was offered at a distance less than its reach.
pub(super) struct Window<'a> {
    reach: u64,
    capacity: usize,
    fills: u32,
    nearest: ArrayVec<(u64, &'a City), CAPACITY>,
}

impl<'a> Window<'a> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { reach: 0, capacity: 1, fills: 0, nearest: ArrayVec::new() }
    }

    /// Empties the window. With a `capacity` of 1 it holds nothing, and finds the least distance.
    #[inline]
    pub fn open(&mut self, reach: u64, capacity: usize) {
        (self.reach, self.capacity, self.fills) = (reach, capacity, 0);
        self.nearest.clear();
    }

    #[inline]
    pub fn reach(&self) -> u64 {
        self.reach
    }

    #[inline]
    pub fn cities(&self) -> impl Iterator<Item = &'a City> {
        self.nearest.iter().map(|&(_, city)| city)
    }

    /// Takes the city in, if it is within reach. If that fills the window, the reach shrinks to
    /// this city's distance, which serves as a random pivot.
    #[inline(never)]
    pub fn offer(&mut self, distance: u64, city: &'a City) {
        if distance >= self.reach {
            return;
        }
        proven::present(self.nearest.try_push((distance, city)).ok());
        if self.nearest.len() < self.capacity {
            return;
        }
        // In a sorted list every city may be the nearest yet. Halving the reach lets most pass by.
        self.fills += 1;
        let reach = if self.fills > USUAL_FILLS { distance / 2 } else { distance };
        self.nearest.retain(|&mut (distance, _)| distance < reach);
        self.reach = reach;
    }
}
