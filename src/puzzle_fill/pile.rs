//! Gathers equal pictures, so that each is turned and looked up once and not once a region.

use core::hint::select_unpredictable;
use core::mem;

use super::shape::{Shape, spread};
use crate::grid::prefix;

/// The different pictures held at once.
const CAPACITY: usize = 64;
const HASHES: usize = 4 * CAPACITY;

/// Pictures with their counts. One picture may be listed twice.
#[derive(Clone, Debug)]
pub(super) struct Pile {
    /// Zero from `len` on, as are the counts.
    pictures: [u64; CAPACITY],
    counts: [u32; CAPACITY],
    /// For each hash, where the latest picture that had it went. It is only a hint.
    latest: [u8; HASHES],
    len: usize,
}

impl Pile {
    pub const fn new() -> Self {
        Self { pictures: [0; CAPACITY], counts: [0; CAPACITY], latest: [0; HASHES], len: 0 }
    }

    /// Counts a picture, without a branch: whether it is new cannot be predicted. The pile must
    /// not be full.
    #[inline]
    pub fn add(&mut self, picture: u64, count: u32) {
        let latest = &mut self.latest[spread(picture) % HASHES];
        let hint = usize::from(*latest) % CAPACITY;
        let known = self.pictures[hint] == picture;
        let place = select_unpredictable(known, hint, self.len) % CAPACITY;
        *latest = place as u8;
        self.pictures[place] = picture;
        self.counts[place] += count;
        self.len += usize::from(!known);
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.len == CAPACITY
    }

    /// Takes out every picture, as its shape. The pile is empty only if all are taken.
    #[inline]
    pub fn drain(&mut self) -> impl Iterator<Item = (Shape, u32)> {
        let pictures = prefix(&mut self.pictures, mem::take(&mut self.len));
        // Turned in a loop of their own, where no missed branch holds them up.
        pictures.iter_mut().for_each(|picture| *picture = Shape::of(*picture).0);
        let entries = pictures.iter_mut().zip(&mut self.counts);
        entries.map(|(shape, count)| (Shape(mem::take(shape)), mem::take(count)))
    }
}
