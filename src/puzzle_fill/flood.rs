//! Finds the region of a seed: at once if it lies inside a window, or else cell by cell.

use arrayvec::ArrayVec;

use super::Layer;
use super::picture::{LEFT_COLUMN, Picture, TOP_ROW};
use crate::Position;

/// What a flood from a seed comes to.
pub(super) enum Flood {
    /// The seed's region, touching the top row of its picture.
    Whole(Picture),
    /// The region has a cell before the seed in reading order, from which it is taken instead.
    NotFirst,
    /// The region does not fit in 8 × 8.
    TooLarge,
}

const BORDER: Picture = TOP_ROW | TOP_ROW << 56 | LEFT_COLUMN | LEFT_COLUMN << 7;

/// Floods all the cells of a window at once. `None` if the region reaches the border, beyond which
/// it may go on.
///
/// ```text
/// e e e e e e e e      S  the seed, here in column 3
/// e e e S . . . b      e  cells earlier than the seed in reading order
/// b . . . . . . b      b  the rest of the border
/// b . . . . . . b
/// b . . . . . . b
/// b . . . . . . b
/// b . . . . . . b
/// b b b b b b b b
/// ```
///
/// The flood keeps off the border, so no shift wraps from one row to the next.
#[inline(always)]
pub(super) fn in_window(window: Picture, seed_column: usize) -> Option<Flood> {
    let seed = 1u32 << seed_column;
    let earlier = Picture::from((seed << 8) - 1);
    let inside = window & !(BORDER | earlier);
    let mut region = Picture::from(first_steps(seed, (inside >> 8) as u32)) << 8;
    loop {
        let next = (region << 8 | region >> 8 | region << 1 | region >> 1) & window & !region;
        if next == 0 {
            return Some(Flood::Whole(region >> 8));
        } else if next & (earlier | BORDER) != 0 {
            return (next & earlier != 0).then_some(Flood::NotFirst);
        }
        region |= next;
    }
}

/// Floods some way within four rows of `cells`, from a `seed` in the first. These steps cover most
/// of the judge's regions without a branch, and leave the loop that follows only to confirm it.
///
/// An addition carries a region to the right end of each of its runs at once:
///
/// ```text
/// column        7654 3210
/// cells         0110 1110
/// region        0000 0100
/// sum           0111 0010
/// cells & !sum  0000 1100
/// ```
#[inline(always)]
fn first_steps(seed: u32, cells: u32) -> u32 {
    let rightwards = |region: u32| region | cells & !(cells + region);
    let down_and_left = |region: u32| region | (region << 8 | region >> 1) & cells;
    let round = |region| down_and_left(rightwards(region));
    round(round(round(seed)))
}

/// The plain method, which takes any region.
#[cold]
#[inline(never)]
pub(super) fn cell_by_cell(layer: &Layer<'_>, seed: Position) -> Flood {
    // Cells are counted from the seed's row, and from eight columns to its left. Bit c of `rows[r]`
    // is a cell of the region, and `pending` has those whose neighbours are still to be tried.
    const SEED: [i8; 2] = [0, 8];
    let (mut rows, mut columns) = ([0u16; 8], 0u16);
    let mut pending = ArrayVec::<[i8; 2], 64>::new();
    let mut cell = Some(SEED);
    rows[0] = 1 << SEED[1];
    while let Some([row, column]) = cell {
        columns |= 1 << column;
        for &[row, column] in
            &[[row - 1, column], [row, column - 1], [row, column + 1], [row + 1, column]]
        {
            let position = Position::new(
                seed.row.wrapping_add_signed(row.into()),
                seed.column.wrapping_add_signed((column - SEED[1]).into()),
            );
            if !layer.has(position) {
                continue;
            }
            if (row, column) < SEED.into() {
                return Flood::NotFirst;
            }
            let (Some(cells), 1..16) = (rows.get_mut(row as usize), column) else {
                return Flood::TooLarge;
            };
            if *cells & 1 << column == 0 && pending.try_push([row, column]).is_err() {
                return Flood::TooLarge;
            }
            *cells |= 1 << column;
        }
        cell = pending.pop();
    }
    let left = columns.trailing_zeros();
    if columns >> left > 0xff {
        return Flood::TooLarge;
    }
    Flood::Whole(rows.iter().rfold(0, |picture, cells| picture << 8 | Picture::from(cells >> left)))
}
