//! Finds the region of a seed, by flooding all the cells of an 8 × 8 window at once.

use super::Layer;
use super::band::Band;
use super::picture::{LEFT_COLUMN, Picture, TOP_ROW};
use crate::Position;
use crate::bits::Ones;

/// What a flood from a seed comes to.
pub(super) enum Flood {
    /// The seed's region, touching the top row of its picture.
    Whole(Picture),
    /// The region has a cell before the seed in reading order, from which it is taken instead.
    NotFirst,
    /// The region does not fit in 8 × 8.
    TooLarge,
}

const RIGHT_COLUMN: Picture = LEFT_COLUMN << 7;
const BOTTOM_ROW: Picture = TOP_ROW << 56;
const BORDER: Picture = TOP_ROW | BOTTOM_ROW | LEFT_COLUMN | RIGHT_COLUMN;

/// The seed's column in its first window, which then holds most of the judge's regions.
const SEED_COLUMN: usize = 3;

/// Floods from `seed`, which is in the seeds' row of `band`.
///
/// ```text
/// e e e e e e e e      S  the seed
/// e e e S . . . b      e  cells earlier than the seed in reading order
/// b . . . . . . b      b  the rest of the border, beyond which a region may go on
/// b . . . . . . b
/// b . . . . . . b
/// b . . . . . . b
/// b . . . . . . b
/// b b b b b b b b
/// ```
///
/// The flood stops at the border, so no shift wraps from one row to the next.
#[inline(always)]
pub(super) fn from_seed(layer: &Layer<'_>, band: &Band, seed: Position) -> Flood {
    const EARLIER: Picture = (1 << (8 + SEED_COLUMN)) - 1;
    let window = band.window(seed.column, SEED_COLUMN);
    let inside = window & !(BORDER | EARLIER);
    let mut region = Picture::from(first_steps(1 << SEED_COLUMN, (inside >> 8) as u32)) << 8;
    loop {
        let next = (region << 8 | region >> 8 | region << 1 | region >> 1) & window & !region;
        region |= next;
        if next == 0 {
            return Flood::Whole(region >> 8);
        } else if next & EARLIER != 0 {
            return Flood::NotFirst;
        } else if next & BORDER != 0 {
            return follow(layer, band, seed, region >> 8);
        }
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

/// Finishes a flood that has reached the border. The window now starts at the seed's row, and
/// slides after the region for as long as there is room on its other side:
///
/// ```text
/// |. . . S # # # #|#            .|. . S # # # # #|
/// |. . # # . . . .|.     to     .|. # # . . . . .|
/// ```
///
/// What lies just outside the window is looked up in the grid itself.
#[inline(never)]
fn follow(layer: &Layer<'_>, band: &Band, seed: Position, mut region: Picture) -> Flood {
    let mut seed_column = SEED_COLUMN;
    loop {
        let left = seed.column.wrapping_sub(seed_column);
        // Those of `cells` at which the grid has a cell, so far down and to the right.
        let found = |cells, down, right| {
            let corner = Position::new(seed.row + down, left.wrapping_add_signed(right));
            if cells == 0 { 0 } else { look_up(layer, corner, cells) }
        };
        let window = band.window(seed.column, seed_column);
        let (above, cells) = (window & TOP_ROW, window >> 8);
        region = spread(region, cells);
        // The band is a row too short for a region of full height.
        if found(region & BOTTOM_ROW >> 8, 1, 0) != 0 {
            region = spread(region, cells | found(BOTTOM_ROW, 0, 0));
            if found(region & BOTTOM_ROW, 1, 0) != 0 {
                return Flood::TooLarge;
            }
        }
        let left_of_seed = Picture::from((1u8 << seed_column) - 1);
        if region & (above | left_of_seed) != 0 {
            return Flood::NotFirst;
        }
        // A region that goes on beyond one side moves the window that way, unless it is 8 wide.
        let (on_left, on_right) = (region & LEFT_COLUMN, region & RIGHT_COLUMN);
        (region, seed_column) = match (found(on_left, 0, -1), found(on_right, 0, 1)) {
            (0, 0) => return Flood::Whole(region),
            _ if on_right == 0 => (region << 1, seed_column + 1),
            _ if on_left == 0 => (region >> 1, seed_column - 1),
            _ => return Flood::TooLarge,
        };
    }
}

/// Grows `region` over all the `cells` that are connected to it.
#[cfg_attr(target_pointer_width = "64", inline)]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
pub(super) fn spread(mut region: Picture, cells: Picture) -> Picture {
    loop {
        let sideways = (region & !RIGHT_COLUMN) << 1 | (region & !LEFT_COLUMN) >> 1;
        let next = (sideways | region << 8 | region >> 8) & cells & !region;
        if next == 0 {
            return region;
        }
        region |= next;
    }
}

/// Those of `cells` that the layer has, when their picture's top left lies on `corner`. A corner to
/// the left of the grid has a column that has wrapped round.
#[cfg_attr(target_pointer_width = "64", inline)]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
fn look_up(layer: &Layer<'_>, corner: Position, cells: Picture) -> Picture {
    Ones(cells).fold(0, |found, bit| {
        let position = Position::new(corner.row + bit / 8, corner.column.wrapping_add(bit % 8));
        found | Picture::from(layer.has(position)) << bit
    })
}
