//! The paths that cross the border of the swept part.
//!
//! Each end has a number, and knows the number of its path's other end. The head also keeps the
//! path's *offset*: its length less the depths of its two ends.

use core::mem::replace;

/// Takes the length of a cycle that has closed.
pub(super) type OnCycle<'a> = &'a mut dyn FnMut(u32);

/// The number of a head or of a tail. The two kinds are numbered apart.
type End = u16;

/// The two ends on one side of a cell: where light leaves the swept part, and where it enters.
#[derive(Clone, Copy, Debug)]
pub(super) struct Lanes {
    pub head: End,
    pub tail: End,
}

impl Lanes {
    pub const UNUSED: Self = Self::numbered(0);

    pub const fn numbered(number: usize) -> Self {
        Self { head: number as End, tail: number as End }
    }
}

/// What is known of the head and of the tail that have one number. Their paths may differ.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    /// The length of the head's path less the depths of its two ends, modulo 2³².
    offset: u32,
    tail_of_head: End,
    head_of_tail: End,
}

impl Slot {
    pub const UNUSED: Self = Self { offset: 0, tail_of_head: 0, head_of_tail: 0 };
}

/// A grid needs two slots a column, for the top edge and the border, and two more, for the left
/// edge and the border's step. Those two are kept apart, since an array cannot be `2 * C + 2` long.
pub(super) struct Paths<'a> {
    pub slots: &'a mut [Slot],
    pub last_slots: &'a mut [Slot; 2],
}

impl Paths<'_> {
    #[inline(always)]
    fn slot(&mut self, end: End) -> &mut Slot {
        let number = usize::from(end);
        debug_assert!(number < self.slots.len() + 2);
        self.slots.get_mut(number).unwrap_or(&mut self.last_slots[number % 2])
    }

    /// Makes a path of two unused ends.
    #[inline(always)]
    fn begin(&mut self, head: End, tail: End, offset: u32) {
        let slot = self.slot(head);
        (slot.offset, slot.tail_of_head) = (offset, tail);
        self.slot(tail).head_of_tail = head;
    }

    /// Leads the light from `head` into `tail`, and [begins](Self::begin) a path with the two
    /// numbers that this frees, whose offset is `new_offset`.
    ///
    /// ```text
    /// first ──▶ head   tail ──▶ last      become      first ──▶ last   tail ──▶ head
    /// ```
    ///
    /// The joined path's offset is the sum of the two old ones and `joint`. That is the length
    /// between `head` and `tail`, and their two depths, which no longer count against it. A closed
    /// cycle has no ends, so its offset is its length.
    #[inline(always)]
    pub fn splice(
        &mut self,
        head: End,
        tail: End,
        joint: u32,
        new_offset: u32,
        on_cycle: OnCycle<'_>,
    ) {
        let slot = self.slot(head);
        let offset = replace(&mut slot.offset, new_offset).wrapping_add(joint);
        let first = replace(&mut slot.tail_of_head, tail);
        if first == tail {
            return on_cycle(offset);
        }
        let last = replace(&mut self.slot(tail).head_of_tail, head);
        let slot = self.slot(last);
        (slot.offset, slot.tail_of_head) = (slot.offset.wrapping_add(offset), first);
        self.slot(first).head_of_tail = last;
    }

    /// Cuts the two lanes that wrap round an edge, which leaves two paths of no length between the
    /// edge, whose depth is 0, and the border at `depth`.
    #[inline(always)]
    pub fn cut(&mut self, edge: Lanes, border: Lanes, depth: u32) {
        self.begin(border.head, edge.tail, depth.wrapping_neg());
        self.begin(edge.head, border.tail, depth.wrapping_neg());
    }

    /// Undoes a cut once the border has `reached` the opposite edge, and makes another at `depth`.
    #[inline(always)]
    pub fn mend(
        &mut self,
        edge: Lanes,
        border: Lanes,
        reached: u32,
        depth: u32,
        on_cycle: OnCycle<'_>,
    ) {
        self.splice(border.head, edge.tail, reached, depth.wrapping_neg(), on_cycle);
        self.splice(edge.head, border.tail, reached, depth.wrapping_neg(), on_cycle);
    }
}
