//! Finds the unit that makes a run-length coding shortest (Programmers 60057, 문자열 압축).
//!
//! ```text
//! abc abc ded e      The text is cut from its start into units of one length, and a run of equal
//! 2abc    ded e      units is written once, after its count.
//! ```
//!
//! # Example
//! ```
//! use snailgrid::compression::{Compression, solve};
//!
//! assert_eq!(solve(b"abcabcdede"), Compression { length: 8, unit: 3 });
//! // Text beyond ASCII is counted in characters, so pass it as `char`s.
//! assert_eq!(solve(&['가', '가', '가', '나']).length, 3);
//! ```
//!
//! # Method
//! The plain way is to try every unit up to half of the text, and to compare each piece with the
//! one before it. A unit of `u` makes `n / u` pieces, so there are about `n ln n` comparisons in
//! all.
//!
//! 1. **Look only for repeats, by their ends** (3× on random letters). A piece that differs from
//!    the next one saves nothing and needs no counting. Most such pairs differ in their first
//!    symbols or their last, which are compared in place; only the others pay for a call to
//!    `memcmp`.
//!
//! 2. **Drop a unit once it cannot win** (3× where 15 letters in 16 are `a`). Any further run adds
//!    at least a count and a unit to what is already written. When that would reach the best length
//!    so far, the rest of the text is not read. For the same reason, units nearly as long as the
//!    best coding are never tried.
//!
//!    ```text
//!    aaaaaabaaaaaabaaaaaa    units of 1 give 6ab6ab6a, 8 long
//!    aaa aaa baa ···         units of 3 give 2aaa; one more run would make it 8 or more
//!    ```
//!
//! # Limits
//! None: any slice of symbols that can be compared.
//!
//! # Errors
//! None.
//!
//! # Time
//! O(n log n) on most texts, and O(n²) symbol comparisons at worst.
//!
//! # Memory
//! No scratch.

use crate::proven::{part, present};

/// The shortest coding of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Compression {
    /// Its length in symbols, digits included: the judge's answer.
    pub length: usize,
    /// The shortest unit that gives that length.
    pub unit: usize,
}

/// The shortest coding of `text`. An empty text has length 0.
#[must_use]
pub fn solve<T: Eq>(text: &[T]) -> Compression {
    let mut best = Compression { length: text.len(), unit: 1 };
    let mut unit = 1;
    // A coding that saves anything holds a count and a whole unit.
    while unit <= text.len() / 2 && unit + 1 < best.length {
        let length = text.len() - saving(text, unit, best.length);
        if length < best.length {
            best = Compression { length, unit };
        }
        unit += 1;
    }
    best
}

/// The symbols saved by cutting `text` into units of this length. If that cannot make it shorter
/// than `best`, the figure may be too low.
#[inline]
fn saving<T: Eq>(text: &[T], unit: usize, best: usize) -> usize {
    // The most that may be written before a run, if the run's count and unit are to fit as well.
    let spare = best - 1 - (1 + unit);
    let (mut done, mut saved) = (0, 0);
    loop {
        let latest_start = spare.saturating_add(saved).min(text.len() - 2 * unit);
        let promising = text.get(done..latest_start + 2 * unit);
        let Some(skipped) = promising.and_then(|text| first_repeat(text, unit)) else {
            return saved;
        };
        let from_second = part(text, done + skipped + unit..text.len());
        let (second, mut rest) = present(from_second.split_at_checked(unit));
        let mut count = 2;
        while let Some((next, after)) = rest.split_at_checked(unit)
            && are_equal(second, next)
        {
            (rest, count) = (after, count + 1);
        }
        done = text.len() - rest.len();
        saved += (count - 1) * unit - digits(count);
    }
}

/// Where the first unit starts that the next one repeats.
#[inline(always)]
fn first_repeat<T: Eq>(text: &[T], unit: usize) -> Option<usize> {
    let (mut first, mut rest) = text.split_at_checked(unit)?;
    loop {
        let (next, after) = rest.split_at_checked(unit)?;
        if are_equal(first, next) {
            return Some(text.len() - rest.len() - unit);
        }
        (first, rest) = (next, after);
    }
}

/// Compares two units of one length.
#[inline(always)]
fn are_equal<T: Eq>(one: &[T], other: &[T]) -> bool {
    // On a desktop four bytes are one word, and four `char`s one vector.
    if usize::BITS == 64 && one.len() >= 4 {
        are_equal_by_ends::<T, 4>(one, other)
    } else {
        are_equal_by_ends::<T, 1>(one, other)
    }
}

/// Compares `END` symbols at each end first. The units are at least that long.
#[inline(always)]
fn are_equal_by_ends<T: Eq, const END: usize>(one: &[T], other: &[T]) -> bool {
    one.first_chunk::<END>() == other.first_chunk()
        && one.last_chunk::<END>() == other.last_chunk()
        && (one.len() <= 2 * END || one == other)
}

fn digits(count: usize) -> usize {
    let (mut digits, mut bound) = (1, 10usize);
    while count >= bound && bound < usize::MAX {
        (digits, bound) = (digits + 1, bound.saturating_mul(10));
    }
    digits
}
