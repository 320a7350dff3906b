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
//! # Method
//! The plain way labels each cell from its left and upper neighbours, and merges labels by
//! union-find. That is work for every cell, although most rows of a real picture are much like the
//! one above. This keeps only the *frontier*, the latest cell of each column, and works only where a
//! new row differs from it.
//!
//! 1. **Touch only what changed** (9× the plain way on upright stripes, on a Cortex-M0). A cell with
//!    the colour of the one above is in the same region. It joins nothing new either, unless a
//!    neighbour has changed, and then that neighbour sees to it. Changed cells are taken a *stretch*
//!    at a time, so a long level edge costs as little as a speck.
//!    ```text
//!    above    . 7 7 7 7 . . 7 7 .
//!    row      . . . 7 7 7 7 7 7 .
//!    changed    ^^^     ^^^            One stretch leaves a region, and one joins two.
//!    ```
//! 2. **Add up areas lazily**, which is what lets the other cells be. A column that enters a region
//!    at row 3 and leaves it at row 8 gives it 8 − 3 cells. So a stretch of n cells subtracts
//!    n × row as it enters, and adds n × row as it leaves. The sums for the centroid are kept in the
//!    same way, and a bounding box can grow only when a stretch enters.
//! 3. **Link each region's cells into a ring**, in place of union-find. A stretch enters or leaves a
//!    ring in a few steps, and the region is finished when its ring is empty. No label has to be
//!    found or used again, so one node a column is enough. `frontier.rs` has the diagrams.
//! 4. **Compare many cells at once.** A 64-bit target with vector instructions turns 64 columns into
//!    bit masks (`masks.rs`: 2× on photographs and 3× on noise). Any other compares 32 cells
//!    without a loop (`cells.rs`: 2× where nothing changes), and bytes four at a time if it can load
//!    them as a word (1.5× on a few discs, on a Cortex-M4).
//! 5. **List the work of many rows, and then do it** (`two_tone.rs`: 1.8× on black-and-white
//!    photographs). This spares the missed branches that a photograph's ragged edges cause. It
//!    serves a whole picture of one colour and 65 to 4,096 columns, where there are vectors.
//!
//! # Limits
//! Fewer than 2³¹ cells. With geometry, at most 65,535 rows and 65,535 columns. On a microcontroller,
//! at most 32,767 columns.
//!
//! # Errors
//! None from [`solve`] and [`find_regions`]. See [`Scratch::scan`], [`Scan::push_row`] and
//! [`RegionScan::push_row`].
//!
//! # Time
//! O(cells), in one pass: a comparison for each cell, and a few dozen instructions for each stretch.
//! The costliest pictures change in every cell or two, as noise and slanting stripes do.
//!
//! # Memory
//! On a microcontroller a column takes one colour and 12 bytes, or 28 with geometry, whatever the
//! number of rows. Elsewhere it takes 4 bytes more. With SSE2 or NEON, [`solve`] and
//! [`find_regions`] keep their lists in 8 KiB of stack. A kernel's target has neither, and needs no
//! lists.

mod cells;
mod frontier;
mod geometry;
mod masks;
mod regions;
mod sizes;
mod sweep;
mod two_tone;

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
