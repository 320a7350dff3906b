//! The open holes of each shape, in a hash table with linear probing.

use super::cutter::Kind;
use super::pile::Pile;
use super::shape::{Shape, spread};
use crate::bits::count_ones;
use crate::grid::prefix;

pub(super) struct Tally<'a> {
    /// A power of two of each.
    shapes: &'a mut [Shape],
    open_holes: &'a mut [u32],
    /// The cells of the pieces placed so far.
    pub filled: u32,
}

impl<'a> Tally<'a> {
    /// An empty table. At most every other cell starts a hole, so a small board needs few slots.
    #[inline]
    pub fn new(shapes: &'a mut [Shape], open_holes: &'a mut [u32], cells: usize) -> Self {
        let slots = (cells / 2 + 1).next_power_of_two();
        let (shapes, open_holes) = (prefix(shapes, slots), prefix(open_holes, slots));
        shapes.fill(Shape::NONE);
        open_holes.fill(0);
        Self { shapes, open_holes, filled: 0 }
    }

    /// Empties the pile: holes are opened, and pieces fill them. `None` if a hole finds no slot.
    #[inline(never)]
    pub fn take(&mut self, pile: &mut Pile, kind: Kind) -> Option<()> {
        for (shape, count) in pile.drain() {
            match (self.slot(shape), kind) {
                (Some((held, open)), Kind::Holes) => (*held, *open) = (shape, *open + count),
                (None, Kind::Holes) => return None,
                (Some((_, open)), Kind::Pieces) => {
                    let placed = count.min(*open);
                    *open -= placed;
                    self.filled += placed * count_ones(shape.0);
                }
                (None, Kind::Pieces) => {}
            }
        }
        Some(())
    }

    /// The slot that holds `shape`, or else the free one that would.
    #[inline]
    fn slot(&mut self, shape: Shape) -> Option<(&mut Shape, &mut u32)> {
        let (slots, home) = (self.shapes.len(), spread(shape.0));
        let slot =
            (0..slots).map(|probe| home.wrapping_add(probe) & (slots - 1)).find(|&slot| {
                self.shapes.get(slot).is_some_and(|&held| held == shape || held == Shape::NONE)
            })?;
        self.shapes.get_mut(slot).zip(self.open_holes.get_mut(slot))
    }
}
