//! The regions of a grid that fits in one picture, which needs no band and no seeds.

use super::flood::spread;
use super::picture::Picture;
use super::{Kind, Layer};
use crate::bits::Word;

/// The cells whose regions are yet to be given.
pub(super) struct SmallGrid(Picture);

impl SmallGrid {
    /// `None` if the grid is larger than 8 × 8.
    #[inline]
    pub fn new(Layer { grid, kind }: &Layer<'_>) -> Option<Self> {
        let add_cell = |row: u8, &cell: &bool| row << 1 | u8::from(cell == (*kind == Kind::Pieces));
        let add_row = |cells: Picture, row| {
            cells << 8 | Picture::from(grid.row(row).iter().rfold(0, add_cell))
        };
        (grid.rows <= 8 && grid.columns <= 8).then(|| Self((0..grid.rows).rfold(0, add_row)))
    }
}

/// Each region's picture touches its top row.
impl Iterator for SmallGrid {
    type Item = Picture;

    #[inline]
    fn next(&mut self) -> Option<Picture> {
        if self.0 == 0 {
            return None;
        }
        while self.0 as u8 == 0 {
            self.0 >>= 8;
        }
        let region = spread((self.0 as u32).lowest_bit().into(), self.0);
        self.0 ^= region;
        Some(region)
    }
}
