//! Finds the unit that makes a run-length coding shortest (Programmers 60057, 문자열 압축).
//!
//! ```text
//! abc abc ded e      The text is cut from its start into units, and a run of equal units is
//! 2abc    ded e      written once, after its count. Units are compared in place, their first
//!                    few symbols in one step, and a unit too long to win is never tried.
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

/// The shortest coding of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Compression {
    /// Its length in symbols, digits included: the judge's answer.
    pub length: usize,
    /// The shortest unit that gives that length.
    pub unit: usize,
}

/// The shortest coding of `text`. An empty text has length 0.
pub fn solve<T: Eq>(text: &[T]) -> Compression {
    let mut best = Compression { length: text.len(), unit: 1 };
    let mut unit = 1;
    // A coding that saves anything holds a count and a whole unit.
    while unit <= text.len() / 2 && unit + 1 < best.length {
        let length = text.len() - saving(text, unit);
        if length < best.length {
            best = Compression { length, unit };
        }
        unit += 1;
    }
    best
}

/// The symbols saved by cutting `text` into units of this length.
#[inline]
fn saving<T: Eq>(text: &[T], unit: usize) -> usize {
    if unit < 4 { saving_by::<T, 1>(text, unit) } else { saving_by::<T, 4>(text, unit) }
}

/// Compares `HEAD` symbols at once before it compares whole units, which it then seldom has to.
#[inline]
fn saving_by<T: Eq, const HEAD: usize>(mut text: &[T], unit: usize) -> usize {
    let mut saved = 0;
    while let Some((first, rest)) = text.split_at_checked(unit) {
        text = rest;
        if first.first_chunk::<HEAD>() != rest.first_chunk::<HEAD>() {
            continue;
        }
        let mut repeats = 0;
        while let Some((next, rest)) = text.split_at_checked(unit)
            && first.last_chunk::<HEAD>() == next.last_chunk::<HEAD>()
            && (unit <= HEAD || first == next)
        {
            (text, repeats) = (rest, repeats + 1);
        }
        if repeats > 0 {
            saved += repeats * unit - digits(repeats + 1);
        }
    }
    saved
}

fn digits(count: usize) -> usize {
    let (mut digits, mut bound) = (1, 10usize);
    while count >= bound && bound < usize::MAX {
        (digits, bound) = (digits + 1, bound.saturating_mul(10));
    }
    digits
}
