//! Shares a square of villages among five tribes as evenly as a diamond allows (CodeTree, 종전;
//! BOJ 17779).
//!
//! ```text
//! 2 2 2 3 3
//! 2 2 1 3 3      Tribe 1 owns the diamond, and a ray from each of its corners parts the rest.
//! 4 1 1 1 3      The answer is the least gap between the largest tribe and the smallest.
//! 4 4 1 5 5
//! 4 4 5 5 5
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
//! # Method
//! The plain way is to try every diamond, and to add up its tribes a row at a time from prefix sums.
//! The gains below are in Cortex-M0 instructions, on random squares of side 20.
//!
//! 1. **Find the diamonds in bands** (5× the plain way). Two parallel diagonals make a band, and a
//!    rung joins a cell of the upper one to the cell down and to the left on the lower one. Any two
//!    rungs are the ends of a diamond. Tribe 2 depends on the first rung alone and tribe 5 on the
//!    last alone, and tribes 3 and 4 are each a term of the first plus a term of the last. So with
//!    those terms at hand, a diamond costs a few additions.
//!    ```text
//!    . . a . . .
//!    . . . b . .      This band is 2 wide, and its rungs run from a to a, from b to b, and so on.
//!    a . . . c .      Rungs a and c make a diamond: its top is the upper a, its left corner the
//!    . b . . . d      lower a, its right corner the upper c, and its bottom the lower c.
//!    . . c . . .
//!    . . . d . .
//!    ```
//!    The terms are kept as the band widens. When a left corner moves down and left, tribe 2 gains
//!    the ray left of where it was; when a bottom corner does, tribe 5 gains the ray below where it
//!    arrives. Each ray is the difference of two box sums.
//! 2. **Branch and bound** (6×, and 2× on the worst input found). As a diamond gets longer at either
//!    end, tribes 1, 3 and 4 only grow, and tribes 2 and 5 only shrink. So one diamond gives a lower
//!    bound on the gap of all those inside it, and another for all those around it:
//!    ```text
//!    tribe        1    2    3    4    5      The best gap so far is 50.
//!    a to c     180  240  170  200  210      Inside it, 2 ≥ 240 and 3 ≤ 170: the gap is at least 70.
//!    b to d     260  250  170  150  170      Around it, 1 ≥ 260 and 5 ≤ 170: the gap is at least 90.
//!    ```
//!    Widening makes 2 and 5 larger and 4 smaller, and leaves 3 alone. So the longest diamond of a
//!    band bounds every wider band too, and most diagonals end after a few widths.
//! 3. **Find a small gap early** (1.8×), since the bounds cut off nothing until then. The search
//!    begins on the diagonal from which an even square is best split. It then takes every fourth
//!    one, which soon comes near the answer of an uneven square too.
//!
//! # Limits
//! A side from 3 to 256, so that any total fits in a `u32`.
//!
//! # Errors
//! [`Error::NotSquare`] and [`Error::SideTooShort`].
//!
//! # Time
//! About O(n³) on random villages, and O(n⁴) at worst.
//!
//! # Memory
//! 8 bytes a cell, and 28 a row.

mod band;
mod search;
mod split;

pub use split::{Diamond, Split};

use crate::{Error, Grid};
use band::Rung;

/// Working memory for squares up to `N` by `N`. An `N` outside 3 to 256 does not build:
///
/// ```compile_fail,E0080
/// snailgrid::five_tribes::Scratch::<2>::new();
/// ```
#[derive(Clone, Debug)]
pub struct Scratch<const N: usize> {
    /// Room for (`N` + 1)² sums, a length that stable Rust cannot compute.
    sums: [[[u32; 2]; N]; N],
    rungs: [Rung; N],
}

impl<const N: usize> Scratch<N> {
    /// All zero bytes.
    #[must_use]
    pub const fn new() -> Self {
        const { assert!(N >= 3 && N <= 256, "make N a number from 3 to 256") };
        Self { sums: [[[0; 2]; N]; N], rungs: [Rung::ZERO; N] }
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
    let sums = scratch.sums.as_flattened_mut().as_flattened_mut();
    search::fairest(&population.into().view(), sums, &mut scratch.rungs)
}
