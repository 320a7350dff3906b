//! The rungs of a band, and the box sums that they are made from.

use core::mem;

use crate::grid::View;
use crate::{Position, proven};

/// A rung's terms of the outer tribes, in the diamonds that start or end on it. A term on its own
/// may be negative, and then wraps; every finished total fits.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rung {
    /// Tribe 2 of a diamond that starts here.
    pub second: u32,
    /// Tribe 5 of a diamond that ends here.
    pub fifth: u32,
    third_if_first: u32,
    third_if_last: u32,
    fourth_if_first: u32,
    fourth_if_last: u32,
    /// The people left of the lower end, who join tribe 2 when the band next widens.
    ray_left: u32,
}

impl Rung {
    pub const ZERO: Self = Self {
        second: 0,
        fifth: 0,
        third_if_first: 0,
        third_if_last: 0,
        fourth_if_first: 0,
        fourth_if_last: 0,
        ray_left: 0,
    };

    /// Tribe 3 of the diamond from this rung to `last`.
    #[inline(always)]
    pub fn third_to(&self, last: &Self) -> u32 {
        self.third_if_first.wrapping_add(last.third_if_last)
    }

    /// Tribe 4 of the diamond from this rung to `last`.
    #[inline(always)]
    pub fn fourth_to(&self, last: &Self) -> u32 {
        self.fourth_if_first.wrapping_add(last.fourth_if_last)
    }
}

/// For each point between cells, the people who live below it and to its left. A cell's own point
/// is its top-left corner.
pub(super) struct Boxes<'a> {
    pub side: usize,
    /// `side` + 1 rows of `side` + 1 points.
    sums: &'a [u32],
}

impl<'a> Boxes<'a> {
    #[inline]
    pub fn new(population: &View<'_, u16>, room: &'a mut [u32]) -> Self {
        let (side, stride) = (population.rows, population.rows + 1);
        let sums = proven::part_mut(room, 0..stride * stride);
        let (mut higher, mut below) = proven::split_mut(sums, side * stride);
        below.fill(0);
        for row in (0..side).rev() {
            let points;
            (higher, points) = proven::split_mut(higher, row * stride);
            let (mut villages, mut to_the_left) = (population.row(row).iter(), 0);
            for (point, below) in points.iter_mut().zip(&*below) {
                *point = below + to_the_left;
                let Some(&village) = villages.next() else { break };
                to_the_left += u32::from(village);
            }
            below = points;
        }
        Self { side, sums }
    }

    #[inline]
    pub fn total(&self) -> u32 {
        proven::at(self.sums, self.side)
    }

    /// Sets `rungs` to those of a band with no width, on the diagonal from `start`. As with
    /// [`widen`](Self::widen), `None` would mean that a rung is off the square.
    #[inline(never)]
    pub fn lay(&self, start: Position, rungs: &mut [Rung]) -> Option<()> {
        let (stride, total) = (self.side + 1, self.total());
        let at = |point: usize| self.sums.get(point).copied();
        let mut point = start.row * stride + start.column;
        let (mut corner, mut from_this_row) = (at(point)?, at(point + self.side - start.column)?);
        let mut rays_right = 0;
        for (column, rung) in (start.column..).zip(rungs) {
            let (top_right, bottom_left) = (at(point + 1)?, at(point + stride)?);
            point += stride + 1;
            let (bottom_right, lower_rows) = (at(point)?, at(point + self.side - column - 1)?);

            // Tribe 2 starts as the box above the top, and tribe 5 as the box from below it.
            rung.second = at(column + 1)? - top_right;
            rung.ray_left = corner - bottom_left;
            rung.fifth = lower_rows - bottom_left;
            // Tribe 3 is the box above and right of the top, and a ray from each cell of the edge.
            rung.third_if_first = (total - from_this_row - rung.second).wrapping_sub(rays_right);
            rays_right += (from_this_row - lower_rows) - (top_right - bottom_right);
            rung.third_if_last = rays_right;
            (corner, from_this_row) = (bottom_right, lower_rows);
        }
        Some(())
    }

    /// Moves the lower ends of `rungs` a cell down and to the left, the first of them to `start`.
    #[inline(always)]
    pub fn widen(&self, start: Position, rungs: &mut [Rung]) -> Option<()> {
        let mut rest = self.sums.get(start.row * (self.side + 1) + start.column..)?;
        let (mut corner, mut rays_down) = (*rest.first()?, 0u32);
        for rung in rungs {
            rest = rest.get(self.side + 1..)?;
            let &[bottom_left, bottom_right, ..] = rest else { return None };
            rest = &rest[1..];
            let ray_down = bottom_right - bottom_left;
            rung.second += mem::replace(&mut rung.ray_left, corner - bottom_left);
            rung.fifth += ray_down;
            // Tribe 4 is the box from the left corner, and a ray from each cell of the edge but the last.
            (rung.fourth_if_first, rung.fourth_if_last) =
                (corner.wrapping_sub(rays_down), rays_down);
            (corner, rays_down) = (bottom_right, rays_down + ray_down);
        }
        Some(())
    }
}
