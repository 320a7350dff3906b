//! The paths that cross the border of the swept part.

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

    /// Makes a path of two unused ends. `begun` is the sum of their depths less the path's length.
    #[inline(always)]
    pub fn begin(&mut self, head: End, tail: End, begun: u32) {
        let slot = self.slot(head);
        (slot.offset, slot.tail_of_head) = (begun.wrapping_neg(), tail);
        self.slot(tail).head_of_tail = head;
    }

    /// Leads the light from `head` into `tail`, and [begins](Self::begin) a path with the two
    /// numbers that this frees. `joined` is the sum of the two ends' depths and the length between
    /// them.
    ///
    /// ```text
    /// first ──▶ head   tail ──▶ last      become      first ──▶ last   tail ──▶ head
    /// ```
    #[inline(always)]
    pub fn splice(&mut self, head: End, tail: End, joined: u32, begun: u32, on_cycle: OnCycle<'_>) {
        let slot = self.slot(head);
        let offset = replace(&mut slot.offset, begun.wrapping_neg()).wrapping_add(joined);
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
    /// edge and the border.
    #[inline(always)]
    pub fn cut(&mut self, edge: Lanes, border: Lanes, depth: u32) {
        self.begin(border.head, edge.tail, depth);
        self.begin(edge.head, border.tail, depth);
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
        self.splice(border.head, edge.tail, reached, depth, on_cycle);
        self.splice(edge.head, border.tail, reached, depth, on_cycle);
    }
}
