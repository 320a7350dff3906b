//! The spatial index: a linked list of packs for each tile of the board.
//!
//! To *file* a pack is to put it at the head of its tile's list, and to *lift* it is to take it out.
//! Two packs with one pose are *twins*, and are joined. A *starter* is a runner before the first turn.

use core::mem;

use super::board::Board;
use super::pose::{Area, Cell};
use super::record::{self, END, Link, Pack, Record, Unaligned};
use crate::proven;

/// Up to this many runners are looked through instead of being filed. Filing would make a long game
/// quicker, but a short one slower than the plain way. With more, looking through them could take
/// longer than the costliest turn of a filed crowd.
const FEW: usize = 128;

/// Whether these runners are filed under tiles. If not, each is a pack of one.
#[inline]
pub(super) fn is_indexed(records: &[Record]) -> bool {
    records.len() > FEW
}

/// The number of runners at large on a cell.
pub(super) fn headcount(board: &Board, records: &[Record], cell: Cell) -> usize {
    let on_cell = |pack: Pack| if pack.walker.cell == cell { pack.size } else { 0 };
    if is_indexed(records) {
        let [head, _] = proven::at(board.tiles(), board.layout.tile(cell.row(), cell.column()));
        Pack::list(records, head.into()).map(on_cell).sum()
    } else {
        (0..records.len()).filter_map(|index| Pack::read(records, index + 1)).map(on_cell).sum()
    }
}

/// The pack that was last filed with each facing, row modulo 8 and column modulo 8.
///
/// The packs that one turn moves the same way land within 8 × 8 cells, so there this finds every
/// twin. In a longer batch it may miss one, which only costs time until they next move together.
pub(super) struct Recent([u16; 4 * 8 * 8]);

impl Recent {
    pub const EMPTY: Self = Self([END as u16; 4 * 8 * 8]);

    #[inline(always)]
    fn slot(&mut self, pack: &Pack) -> &mut u16 {
        let key = (pack.walker.facing as usize * 8 + pack.walker.cell.row() % 8) * 8
            + pack.walker.cell.column() % 8;
        &mut self.0[proven::below(key, self.0.len())]
    }
}

/// The runners on their board. The capacities are erased, so that all sizes share the code.
pub(super) struct Crowd<'a> {
    pub board: &'a mut Board,
    pub records: &'a mut [Record],
}

impl Crowd<'_> {
    /// Brings the index up to date with the runners who were added after the first `known`.
    ///
    /// Looking for each starter's twin would take most of a judged game's time, and there are none.
    /// So a tile takes one starter a cell without looking, which leaves its list bounded. Past that
    /// it is crowded: starters must be sharing cells, and each first looks for a pack to join.
    #[inline(never)]
    pub fn file_starters(&mut self, known: usize) {
        if !is_indexed(self.records) {
            return;
        }
        let mut filed = if known > FEW { known } else { 0 };
        loop {
            filed = self.file_until_crowded(filed);
            if filed == self.records.len() {
                return;
            }
            filed += 1;
            let Some(mut pack) = Pack::read(self.records, filed) else {
                return proven::present(None);
            };
            let twin = Pack::list(self.records, pack.next).find(|other| other.is_twin_of(&pack));
            self.join_or_file(&mut pack, twin.map_or(END, |twin| twin.entry));
        }
    }

    /// Files the starters after the first `filed`, and gives the new number filed. It stops at one
    /// whose tile is crowded, and leaves the tile's list in that one's `next`.
    // It calls nothing, so that a small core can keep the loop's values in registers.
    #[inline(never)]
    fn file_until_crowded(&mut self, mut filed: usize) -> usize {
        let (layout, tiles) = (self.board.layout, self.board.tiles_mut());
        while let Some(Record::Leader { pose, next }) = self.records.get_mut(filed)
            && let Some([head, starters]) =
                tiles.get_mut(layout.tile(pose.row.into(), pose.column.into()))
        {
            *next = Unaligned::new((*head).into());
            if usize::from(*starters) == layout.cells_in_a_tile() {
                break;
            }
            filed += 1;
            (*head, *starters) = (filed as u16, *starters + 1);
        }
        filed
    }

    /// Files a lifted pack again, or joins it to a twin that was filed shortly before.
    #[inline(always)]
    pub fn put_back(&mut self, pack: &mut Pack, recent: &mut Recent) {
        let slot = recent.slot(pack);
        self.join_or_file(pack, (*slot).into());
        *slot = pack.entry as u16;
    }

    /// Joins `pack` to the one at `other` if they have one pose, or else files it under its tile.
    #[cfg_attr(target_pointer_width = "64", inline(always))]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    fn join_or_file(&mut self, pack: &mut Pack, other: Link) {
        if let Some(twin) = Pack::read(self.records, other)
            && twin.is_twin_of(pack)
        {
            pack.join(&twin, self.records);
        } else {
            let tile = self.board.layout.tile(pack.walker.cell.row(), pack.walker.cell.column());
            proven::update(self.board.tiles_mut(), tile, |[head, _]| {
                pack.next = mem::replace(head, pack.entry as u16).into();
            });
        }
        pack.write(self.records);
    }

    /// Takes the packs in `area` out of their tiles, and gives them as one list. Each pack of a tile
    /// is pushed on to one of two lists, so their order is reversed, which does not matter:
    ///
    /// ```text
    /// before    tile ──> a ──> B ──> c ──> D        capitals are in the area
    /// after     tile ──> c ──> a                    lifted ──> D ──> B
    /// ```
    #[inline(never)]
    pub fn lift(&mut self, area: &Area) -> Link {
        let mut lifted = END;
        for tiles in self.board.layout.tiles_under(area) {
            for [head, _] in proven::part_mut(self.board.tiles_mut(), tiles) {
                // Most packs are only passed, so this relinks their records without reading a `Pack`.
                // `link` goes from record to record, while `entry` stays on the pack's first.
                let (mut entry, mut kept) = (usize::from(*head), END);
                let mut link = entry;
                loop {
                    match record::get_mut(self.records, link) {
                        Some(Record::Leader { pose, next }) => {
                            let inside = area.contains(pose.row.into(), pose.column.into());
                            let list = if inside { &mut lifted } else { &mut kept };
                            let onto = mem::replace(list, entry);
                            link = mem::replace(next, Unaligned::new(onto)).get();
                            entry = link;
                        }
                        Some(Record::Follower { leader, .. }) => link = leader.get(),
                        _ => break,
                    }
                }
                *head = kept as u16;
            }
        }
        lifted
    }
}
