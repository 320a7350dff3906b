//! Shares a square of villages among five tribes as evenly as a diamond allows (CodeTree, 종전;
//! BOJ 17779).
//!
//! ```text
//! 2 2 2 3 3      Tribe 1 owns the diamond, and a ray from each corner parts the rest.
//! 2 2 1 3 3      An outer tribe is a box less a staircase, so with running sums down the
//! 4 1 1 1 3      columns and both diagonals it costs a few look-ups, whatever its size.
//! 4 4 1 5 5      Tribe 2 is fixed by the top corner and the left side alone, and tribe 3 by
//! 4 4 5 5 5      the top and the right: most diamonds are never reached, since one of the two
//!                is already too far from a fifth of the total.
//! ```
//!
//! # Example
//! ```
//! use snailgrid::five_tribes::{Scratch, solve};
//!
//! let split = solve(&[[5; 6]; 6], &mut Scratch::new())?;
//! assert_eq!(split.gap(), 20);
//! assert_eq!(split.totals.iter().sum::<u32>(), 180);
//! # Ok::<(), snailgrid::Error>(())
//! ```
//!
//! # Limits
//! A side from 3 to 256, so that any total fits in a `u32`.
//!
//! # Errors
//! [`Error::NotSquare`] and [`Error::SideTooShort`].
//!
//! # Time
//! O(n⁴) when a few villages outweigh the rest, and about O(n³) otherwise.
//!
//! # Memory
//! 12 bytes a cell.

use core::num::Wrapping;

use crate::grid::View;
use crate::{Error, Grid, Position};

/// A tilted rectangle, by its top corner and the two sides that meet there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Diamond {
    /// The top corner: the judge's (x, y), less one each.
    pub top: Position,
    /// The steps down and to the left corner: the judge's d1.
    pub left: u8,
    /// The steps down and to the right corner: the judge's d2.
    pub right: u8,
}

impl Diamond {
    /// The tribe that owns a cell, as an index into [`Split::totals`].
    pub fn tribe_at(&self, cell: Position) -> usize {
        // Beyond the reach of any diamond, only the direction matters.
        let from_top = |cell: usize, top: usize| {
            let distance = cell.abs_diff(top).min(1024) as i16;
            if cell < top { -distance } else { distance }
        };
        let (down, across) =
            (from_top(cell.row, self.top.row), from_top(cell.column, self.top.column));
        let (left, right) = (i16::from(self.left), i16::from(self.right));
        if down + across < 0 && down < left && across <= 0 {
            1
        } else if down - across < 0 && down <= right && across > 0 {
            2
        } else if down - across > 2 * left && down >= left && across < right - left {
            3
        } else if down + across > 2 * right {
            4
        } else {
            0
        }
    }
}

/// One way to share the villages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Split {
    /// Tribe 1's land.
    pub diamond: Diamond,
    /// The populations of tribes 1 to 5: diamond, top left, top right, bottom left, bottom right.
    pub totals: [u32; 5],
}

impl Split {
    /// The largest tribe less the smallest: the judge's answer.
    #[inline]
    pub fn gap(&self) -> u32 {
        let (least, most) = (self.totals.iter())
            .fold((u32::MAX, 0), |(least, most), &total| (least.min(total), most.max(total)));
        most - least
    }
}

/// Working memory for squares up to `N` by `N`. An `N` outside 3 to 256 does not build:
///
/// ```compile_fail,E0080
/// snailgrid::five_tribes::Scratch::<2>::new();
/// ```
#[derive(Clone, Debug)]
pub struct Scratch<const N: usize>([[Sums; N]; N]);

impl<const N: usize> Scratch<N> {
    /// All zero bytes.
    pub const fn new() -> Self {
        const { assert!(N >= 3 && N <= 256, "make N a number from 3 to 256") };
        Self([[Sums::ZERO; N]; N])
    }
}

impl<const N: usize> Default for Scratch<N> {
    fn default() -> Self {
        Self::new()
    }
}

/// A split with the smallest gap. See the [module](self) for limits and errors.
pub fn solve<'a, const N: usize>(
    population: impl Into<Grid<'a, u16, N, N>>,
    scratch: &mut Scratch<N>,
) -> Result<Split, Error> {
    fairest(&population.into().view(), scratch.0.as_flattened_mut())
}

/// Wrapping, so that terms can be taken in any order. Every finished total fits.
type Sum = Wrapping<u32>;

/// For a point (r, c) between cells: the people in the first r rows who live left of a boundary.
/// The boundary runs up from the point, and takes in c cells of the last row.
#[derive(Clone, Copy, Debug)]
struct Sums {
    upright: Sum,
    /// The boundary takes in one cell fewer with each row upwards.
    leaning_left: Sum,
    /// It takes in one more, until it leaves the square.
    leaning_right: Sum,
}

impl Sums {
    const ZERO: Self =
        Self { upright: Wrapping(0), leaning_left: Wrapping(0), leaning_right: Wrapping(0) };
}

struct Table<'a> {
    side: usize,
    sums: &'a mut [Sums],
}

impl<'a> Table<'a> {
    fn new(population: &View<'_, u16>, sums: &'a mut [Sums]) -> Self {
        let table = Self { side: population.rows, sums };
        for (row, villages) in population.each_row().enumerate() {
            let mut people = Wrapping(0);
            for (column, &village) in villages.iter().enumerate() {
                people += u32::from(village);
                let sums = Sums {
                    upright: people + table.at(row, column + 1).upright,
                    leaning_left: people + table.at(row, column).leaning_left,
                    leaning_right: people + table.at(row, column + 2).leaning_right,
                };
                if let Some(entry) = table.sums.get_mut(row * table.side + column) {
                    *entry = sums;
                }
            }
        }
        table
    }

    /// Zero on the top and left edges, and outside the square.
    #[inline]
    fn at(&self, rows: usize, columns: usize) -> &Sums {
        let (row, column) = (rows.wrapping_sub(1), columns.wrapping_sub(1));
        let index = row.wrapping_mul(self.side).wrapping_add(column);
        self.sums.get(index).filter(|_| column < self.side).unwrap_or(&Sums::ZERO)
    }

    fn total(&self) -> Sum {
        self.at(self.side, self.side).upright
    }

    #[inline]
    fn top_left(&self, x: usize, y: usize, left: usize) -> u32 {
        let top = self.at(x, y + 1);
        (top.upright - top.leaning_right + self.at(x + left, y - left + 1).leaning_right).0
    }

    #[inline]
    fn top_right(&self, x: usize, y: usize, right: usize) -> u32 {
        let rows = x + right + 1;
        let slope = self.at(rows, y + right + 1).leaning_left - self.at(x, y).leaning_left;
        (self.at(rows, self.side).upright - self.at(x, y + 1).upright - slope).0
    }

    /// The bottom-left and bottom-right tribes.
    #[inline]
    fn bottom(&self, x: usize, y: usize, left: usize, right: usize) -> (u32, u32) {
        let (rows, column) = (x + left + right + 1, y - left + right);
        let corner = self.at(rows, column);
        let below = self.at(self.side, column).upright - corner.upright;
        let left_slope =
            corner.leaning_left - self.at(x + left, (y - left).wrapping_sub(1)).leaning_left;
        let right_slope = self.at(rows, column + 1).leaning_right
            - self.at(x + right + 1, y + right + 1).leaning_right;
        let lower_rows = self.total() - self.at(x + right + 1, self.side).upright;
        ((left_slope + below).0, (lower_rows - right_slope - below).0)
    }
}

/// The best split so far, and the range that every tribe of a better one lies in.
struct Search<'a> {
    table: Table<'a>,
    best: Split,
    gap: u32,
    least: u32,
    most: u32,
}

impl Search<'_> {
    /// Tries the diamonds whose top is in row `x` and column `y`. A longer side only adds to the
    /// tribe beyond it, so each loop ends when that tribe is too large.
    fn try_top(&mut self, x: usize, y: usize) {
        let (side, total) = (self.table.side, self.table.total());
        let depth = side - 1 - x;
        let mut shortest_right = 1;
        for left in 1..y.min(depth - 1) + 1 {
            let second = self.table.top_left(x, y, left);
            if second > self.most {
                break;
            }
            if second < self.least {
                continue;
            }
            let rights = shortest_right..(side - 1 - y).min(depth - left) + 1;
            for right in rights {
                let third = self.table.top_right(x, y, right);
                if third > self.most {
                    break;
                }
                if third < self.least {
                    shortest_right = right + 1;
                    continue;
                }
                let (fourth, fifth) = self.table.bottom(x, y, left, right);
                let first = total.0 - second - third - fourth - fifth;
                self.offer(Split {
                    diamond: Diamond {
                        top: Position::new(x, y),
                        left: left as u8,
                        right: right as u8,
                    },
                    totals: [first, second, third, fourth, fifth],
                });
            }
        }
    }

    #[inline]
    fn offer(&mut self, split: Split) {
        let gap = split.gap();
        if gap < self.gap {
            // The mean lies among the five totals, so none is over 4/5 of the gap from it.
            let (mean, reach) = (self.table.total().0 / 5, gap - gap / 5);
            (self.least, self.most) = (mean.saturating_sub(reach), mean.saturating_add(reach));
            // Field by field, since a whole `Split` would be moved by `memcpy`.
            (self.best.diamond, self.best.totals, self.gap) = (split.diamond, split.totals, gap);
        }
    }
}

#[inline(never)]
fn fairest(population: &View<'_, u16>, sums: &mut [Sums]) -> Result<Split, Error> {
    let side = population.side()?;
    if side < 3 {
        return Err(Error::SideTooShort { side });
    }
    let unset = Diamond { top: Position::default(), left: 0, right: 0 };
    let mut search = Search {
        table: Table::new(population, sums),
        best: Split { diamond: unset, totals: [0; 5] },
        gap: u32::MAX,
        least: 0,
        most: u32::MAX,
    };
    // An even square is best split from about here, so starting here narrows the range at once.
    let (likely_x, likely_y) = (side / 5, side / 2);
    for x in (likely_x..side - 2).chain(0..likely_x) {
        for y in (likely_y..side - 1).chain(1..likely_y) {
            search.try_top(x, y);
            if search.gap == 0 {
                return Ok(search.best);
            }
        }
    }
    Ok(search.best)
}
