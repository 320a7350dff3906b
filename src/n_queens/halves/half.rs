//! Lists the placements of half a board on given columns.
//!
//! The list grows in *stages*, a column at a time from the right: each placement of one stage is
//! tried with a queen in each of its free rows. Whether that fits is unpredictable, so the result
//! is always written to the end of the next stage's list, which grows only if it fits. At the
//! midline one more stage drops the placements that the part leaves to their transposes.
//!
//! Each stage keeps its list, and parts come in an order that changes the left columns most often,
//! so most of a half is there already, which nearly halves the time:
//!
//! ```text
//! columns      stages
//! 7 5 2 0      [7]  [7 5]  [7 5 |]  [7 5 | 2]  [7 5 | 2 0]
//! 7 5 2 1      kept kept   kept     kept       [7 5 | 2 1]
//! 7 5 3 0      kept kept   kept     [7 5 | 3]  [7 5 | 3 0]
//! ```
//!
//! A list that outgrows its room is made a batch at a time, and is not kept.

use core::cmp::Ordering;

use super::lines::{self, Lines, MOST_ROWS, OCCUPIED, TIED};
use crate::n_queens::{Columns, Part, all_columns, only};
use crate::proven::{below, part, part_mut, present, put, split_mut};

/// The lines through each of a half's squares in one column, in the order of the rows' bits.
type Squares = [Lines; SQUARES];
/// A power of two, so that an index costs a mask and no branch.
const SQUARES: usize = (MOST_ROWS as usize).next_power_of_two();

/// The words before each stage's list.
const HEADER: usize = 4;
/// The words of the stage before all others, which holds just the placement without queens.
const ROOT: usize = HEADER + 1;

/// The words of a half whose stages have room for this many placements each.
pub(super) const fn words(side: u8, room: usize) -> usize {
    side as usize * SQUARES + ROOT + stage_count(side) * (HEADER + room)
}

/// One for each queen, and one for the midline.
const fn stage_count(side: u8) -> usize {
    side as usize / 2 + 1
}

/// What has been done up to a stage: its columns, with a bit for the midline put in between left
/// and right. The lowest bit is the stage's own, and the others belong to the stages before it, so
/// `trail & (trail - 1)` is the trail of the stage before. On a side of 8:
///
/// ```text
/// stage         7 6 5 4 | 3 2 1 0
/// [7 5]         1 0 1 0 0 0 0 0 0
/// [7 5 |]       1 0 1 0 1 0 0 0 0
/// [7 5 | 2]     1 0 1 0 1 0 1 0 0
/// ```
type Trail = u32;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Which {
    Top,
    Bottom,
}

/// A view of one stage's words.
struct Stage<'a> {
    /// The [`Trail`] of the list if it is whole, and otherwise 0.
    kept: &'a mut u64,
    len: &'a mut u64,
    /// How many of the placements the next stage has taken.
    taken: &'a mut u64,
    /// 1 if more batches may follow this one.
    unfinished: &'a mut u64,
    list: &'a mut [Lines],
}

impl Stage<'_> {
    #[inline]
    fn untaken(&self) -> &[Lines] {
        part(self.list, *self.taken as usize..*self.len as usize)
    }
}

/// The words of the top or the bottom half, shared out. Each stage is a header and then a list.
///
/// ```text
/// | the squares of each column | the root | stage 1 | stage 2 | … | the last stage |
/// ```
pub(super) struct Half<'a> {
    which: Which,
    columns: &'a mut [Squares],
    stages: &'a mut [u64],
    stage_words: usize,
}

impl<'a> Half<'a> {
    /// `words` is at least as long as [`words`] says for a room of [`MOST_ROWS`].
    #[inline(never)]
    pub fn new(side: u8, which: Which, words: &'a mut [u64]) -> Self {
        let (squares, stages) = split_mut(words, usize::from(side) * SQUARES);
        let stage_words = stages.len().saturating_sub(ROOT) / stage_count(side);
        let stages = part_mut(stages, 0..ROOT + stage_count(side) * stage_words);
        Self { which, columns: squares.as_chunks_mut().0, stages, stage_words }
    }

    /// Readies the words for parts with the side and the middle queen of this one.
    #[inline(never)]
    pub fn prepare(&mut self, part: &Part) {
        for (column, squares) in (0..part.side).zip(&mut *self.columns) {
            for (outward, square) in (0..part.side / 2).zip(squares) {
                let row = match self.which {
                    Which::Top => part.side / 2 - 1 - outward,
                    Which::Bottom => part.side.div_ceil(2) + outward,
                };
                let barred = if part.bars(row, column) { OCCUPIED } else { 0 };
                *square = lines::through(part.side, row, column) | barred;
            }
        }
        // No stage keeps its list.
        for stage in 0..stage_count(part.side) {
            put(self.stages, ROOT + stage * self.stage_words, 0);
        }
    }

    /// Calls `visit` with each batch of the half's placements.
    #[inline]
    pub fn for_each_batch(&mut self, part: &Part, mut visit: impl FnMut(&[Lines])) {
        let lister = Lister { part, columns: self.columns, stage_words: self.stage_words };
        let columns: Columns = if self.which == Which::Top { part.top } else { part.bottom };
        let left = all_columns(lister.midline());
        let trail = (columns & !left) << 1 | only(lister.midline()) | columns & left;

        lister.begin(self.stages, trail);
        while let Some((_, last)) = lister.split_last(self.stages) {
            if let batch @ [_, ..] = last.untaken() {
                visit(batch);
            }
            if *last.unfinished == 0 {
                break;
            }
            lister.refill(self.stages, trail);
        }
    }
}

/// Fills a half's stages. A stage pulls placements from the one before it, which is refilled in turn
/// when it runs out. Each call is given the stages up to its own, and works on the last of them.
struct Lister<'a> {
    part: &'a Part,
    columns: &'a [Squares],
    stage_words: usize,
}

impl Lister<'_> {
    /// The number of columns to the left of the midline. An odd board's middle one is on its right.
    #[inline]
    fn midline(&self) -> u8 {
        self.part.side / 2
    }

    /// The words of all stages but the last, and the last.
    #[inline]
    fn split_last<'w>(&self, stages: &'w mut [u64]) -> Option<(&'w mut [u64], Stage<'w>)> {
        let (earlier, own) = split_mut(stages, stages.len().saturating_sub(self.stage_words));
        let ([kept, len, taken, unfinished], list) = own.split_first_chunk_mut::<HEADER>()?;
        Some((earlier, Stage { kept, len, taken, unfinished, list }))
    }

    /// Gives the last of `stages` its first batch.
    fn begin(&self, stages: &mut [u64], trail: Trail) {
        let Some((earlier, stage)) = self.split_last(stages) else { return present(None) };
        *stage.taken = 0;
        if trail == 0 {
            (*stage.len, *stage.unfinished) = (1, 0);
            put(stage.list, 0, OCCUPIED);
        } else if *stage.kept != u64::from(trail) {
            self.begin(earlier, trail & (trail - 1));
            self.refill(stages, trail);
            if let Some((_, stage)) = self.split_last(stages)
                && *stage.unfinished == 0
            {
                *stage.kept = trail.into();
            }
        }
    }

    /// Gives the last of `stages` its next batch.
    #[inline(never)]
    fn refill(&self, stages: &mut [u64], trail: Trail) {
        let Some((earlier, stage)) = self.split_last(stages) else { return present(None) };
        let mut len = 0;
        while let Some((_, source)) = self.split_last(earlier) {
            let Progress { taken, made } =
                self.extend(trail, source.untaken(), split_mut(stage.list, len).1);
            *source.taken += taken as u64;
            len += made;
            let is_full = source.taken < source.len;
            if is_full || *source.unfinished == 0 {
                *stage.unfinished = is_full.into();
                break;
            }
            self.refill(earlier, trail & trail.wrapping_sub(1));
        }
        (*stage.kept, *stage.len, *stage.taken) = (0, len as u64, 0);
    }

    /// Does what the lowest bit of `trail` says to as many of `placements` as `list` has room for.
    #[inline(never)]
    fn extend(&self, trail: Trail, placements: &[Lines], list: &mut [Lines]) -> Progress {
        let bit = trail.trailing_zeros() as usize;
        let column = match bit.cmp(&self.midline().into()) {
            Ordering::Greater => bit - 1,
            Ordering::Equal => return cross_midline(self.part, placements, list),
            Ordering::Less => bit,
        };
        let rows = all_columns(self.part.side / 2);
        present(self.columns.get(column).map(|squares| add_queen(squares, rows, placements, list)))
    }
}

/// How many placements a stage has taken, and how many it has made of them.
#[derive(Default)]
struct Progress {
    taken: usize,
    made: usize,
}

/// Tries each placement with a queen of one column in each of its free rows.
#[inline]
fn add_queen(squares: &Squares, rows: u32, placements: &[Lines], list: &mut [Lines]) -> Progress {
    let mut len = 0;
    for (taken, &placement) in placements.iter().enumerate() {
        let (mut free_rows, made) = (rows & !placement as u32, len);
        while free_rows != 0 {
            let queen = squares[below(free_rows.trailing_zeros() as usize, SQUARES)];
            let Some(entry) = list.get_mut(len) else { return Progress { taken, made } };
            *entry = placement | queen;
            len += usize::from(placement & queen == 0);
            free_rows &= free_rows - 1;
        }
    }
    Progress { taken: placements.len(), made: len }
}

/// Drops the placements that the part leaves to their transposes, and marks those that tie. The rows
/// that have queens so far are those with a queen on the right, which gives the half's pattern. The
/// right corner's diagonals are cleared, since the left corner will use their bits.
fn cross_midline(part: &Part, placements: &[Lines], list: &mut [Lines]) -> Progress {
    let mut made = 0;
    for (taken, &placement) in placements.iter().enumerate() {
        let Some(entry) = list.get_mut(made) else { return Progress { taken, made } };
        let order = part.compare(placement as u32 & all_columns(part.side / 2));
        *entry = placement & !lines::right_corner(part.side) | if order.is_eq() { TIED } else { 0 };
        made += usize::from(order.is_ge());
    }
    Progress { taken: placements.len(), made }
}
