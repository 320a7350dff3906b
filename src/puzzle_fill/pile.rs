//! Gathers equal pictures, so that each is turned and looked up once, and not once a region.

use core::hint::select_unpredictable;
use core::mem;

use super::Kind;
use super::picture::{Picture, Shape, hash};
use super::tally::Tally;
use crate::proven;

/// The different pictures held at once.
const CAPACITY: usize = 128;
const HASHES: usize = 2 * CAPACITY;

/// Pictures with their counts. One picture may be listed twice.
#[derive(Clone, Debug)]
pub(super) struct Pile {
    /// Zero from `len` on, as are the counts.
    pictures: [Picture; CAPACITY],
    counts: [u32; CAPACITY],
    /// For each hash, where the latest picture that had it went. It is only a hint.
    latest: [u8; HASHES],
    len: usize,
}

impl Pile {
    pub const fn new() -> Self {
        Self { pictures: [0; CAPACITY], counts: [0; CAPACITY], latest: [0; HASHES], len: 0 }
    }

    /// Forgets what a call that ended in an error left behind.
    #[inline]
    pub fn clear(&mut self) {
        if self.len > 0 {
            *self = Self::new();
        }
    }

    /// Counts a picture, without a branch: whether it is new cannot be predicted. The pile must
    /// not be full.
    #[inline]
    pub fn add(&mut self, picture: Picture) {
        let latest = &mut self.latest[(hash(picture) >> (32 - HASHES.ilog2())) as usize];
        let hint = proven::below((*latest).into(), CAPACITY);
        let known = self.pictures[hint] == picture;
        let place = proven::below(select_unpredictable(known, hint, self.len), CAPACITY);
        *latest = place as u8;
        self.pictures[place] = picture;
        self.counts[place] += 1;
        self.len += usize::from(!known);
    }

    #[inline]
    pub fn is_full(&self) -> bool {
        self.len == CAPACITY
    }

    /// Moves every picture to the tally, as its shape.
    #[inline(never)]
    pub fn empty_into(&mut self, tally: &mut Tally<'_>, kind: Kind) {
        let pictures = proven::part_mut(&mut self.pictures, 0..mem::take(&mut self.len));
        // Turned in a loop of their own, where no missed branch of a look-up holds them up.
        pictures.iter_mut().for_each(|picture| *picture = Shape::of(*picture).0);
        for (shape, count) in pictures.iter_mut().zip(&mut self.counts) {
            tally.record(Shape(mem::take(shape)), mem::take(count), kind);
        }
    }
}
