//! The open holes of each shape, in a hash table with linear probing.

use core::hint::select_unpredictable;

use super::Kind;
use super::picture::{Picture, Shape, hash};
use crate::bits::count_ones;
use crate::proven;

pub(super) struct Tally<'a> {
    /// A free slot has an empty picture.
    shapes: &'a mut [Picture],
    /// The number beside a free slot means nothing.
    open_holes: &'a mut [u32],
    /// There are 2 to this power of shapes.
    slot_bits: u32,
    /// The cells of the pieces placed so far.
    pub filled: u32,
    /// Whether a hole has found no slot for its shape.
    pub overflowed: bool,
}

impl<'a> Tally<'a> {
    /// An empty table for a board of this many `cells`. A small board needs few slots, since only
    /// two shapes have fewer than three cells.
    #[inline]
    pub fn new(shapes: &'a mut [Picture], open_holes: &'a mut [u32], cells: usize) -> Self {
        let (mut slots, mut slot_bits) = (1, 0);
        while slots < shapes.len() && 3 * slots <= cells {
            (slots, slot_bits) = (2 * slots, slot_bits + 1);
        }
        let shapes = proven::part_mut(shapes, 0..slots);
        shapes.fill(0);
        Self { shapes, open_holes, slot_bits, filled: 0, overflowed: false }
    }

    /// Opens `count` holes of a shape, or fills as many as it can with `count` pieces.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub fn record(&mut self, shape: Shape, count: u32, kind: Kind) {
        match (self.slot(shape), kind) {
            (Some((held, open)), Kind::Holes) => {
                let earlier = select_unpredictable(*held == 0, 0, *open);
                (*held, *open) = (shape.0, earlier + count);
            }
            (None, Kind::Holes) => self.overflowed = true,
            (Some((held, open)), Kind::Pieces) => {
                // A free slot's picture has no cells, and so adds none.
                let placed = count.min(*open);
                *open -= placed;
                self.filled += placed * count_ones(*held);
            }
            (None, Kind::Pieces) => {}
        }
    }

    /// The slot that holds `shape`, or else the free one that would.
    #[inline]
    fn slot(&mut self, shape: Shape) -> Option<(&mut Picture, &mut u32)> {
        let (slots, home) = (self.shapes.len(), hash(shape.0).rotate_left(self.slot_bits) as usize);
        // The least is 0 for this shape or for none. One branch is missed less often than two.
        let serves = |held: Picture| held.min(held ^ shape.0) == 0;
        let mut probes = (0..slots).map(|probe| home.wrapping_add(probe) & (slots - 1));
        let slot = probes.find(|&slot| serves(proven::at(self.shapes, slot)))?;
        self.shapes.get_mut(slot).zip(self.open_holes.get_mut(slot))
    }
}
