//! Finds the regions of one colour in a picture (Programmers 1829, 카카오프렌즈 컬러링북): a blob
//! detector, or connected-component analysis with four neighbours.
//!
//! | to learn | of a whole picture | a row at a time | working memory |
//! |---|---|---|---|
//! | each region's size | [`solve`] | [`Scan`] | [`Scratch`] |
//! | its colour, area, bounding box and centroid | [`find_regions`] | [`RegionScan`] | [`RegionScratch`] |
//!
//! # Example
//! ```
//! use snailgrid::coloring_book::{Scratch, Summary, solve};
//!
//! let picture: [[u8; 4]; 3] = [[2, 0, 0, 0], [0, 2, 2, 0], [0, 0, 0, 3]];
//! let mut sizes = Vec::new();
//! let summary = solve(&picture, &mut Scratch::new(), |size| sizes.push(size));
//! assert_eq!(summary, Summary { regions: 3, largest: 2 });
//! assert_eq!(sizes, [1, 2, 1]);
//! ```
//!
//! # Limits
//! Fewer than 2³¹ cells. At most 65,535 columns, except for sizes alone on a 64-bit target. With
//! geometry, at most 65,535 rows too.
//!
//! # Errors
//! None from [`solve`] and [`find_regions`]. See [`Scratch::scan`] and [`Scan::push_row`].
//!
//! # Time
//! O(cells), in one pass.
//!
//! # Memory
//! A column takes one colour and 12 bytes, or 28 with geometry, whatever the number of rows.
//! On a 64-bit target it takes 4 more.

mod changes;
mod frontier;
mod geometry;
mod regions;
mod sizes;
mod sweep;

pub use geometry::{Centroid, Region};
pub use regions::{RegionScan, RegionScratch, find_regions};
pub use sizes::{Scan, Scratch, Sizes, solve};

/// A type that a picture can be made of. The integers and `bool` are, and so are arrays of them
/// such as `[u8; 3]`. In each, all zeros is unpainted.
pub trait Color: Copy + Eq {
    /// The value that belongs to no region.
    const UNPAINTED: Self;
}

macro_rules! colors {
    ($($integer:ty)*) => {$(
        impl Color for $integer {
            const UNPAINTED: Self = 0;
        }
    )*};
}
colors!(u8 u16 u32 u64 i8 i16 i32 i64);

impl Color for bool {
    const UNPAINTED: Self = false;
}

impl<T: Color, const CHANNELS: usize> Color for [T; CHANNELS] {
    const UNPAINTED: Self = [T::UNPAINTED; CHANNELS];
}

/// The judge's answer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Summary {
    /// The number of regions.
    pub regions: u32,
    /// The cells in the largest; 0 if there is none.
    pub largest: u32,
}

impl Summary {
    /// The same with one more region.
    #[inline(always)]
    fn and(self, area: u32) -> Self {
        Self { regions: self.regions + 1, largest: self.largest.max(area) }
    }
}
