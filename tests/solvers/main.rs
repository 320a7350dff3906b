//! The library against the judges' samples and against slow, literal references: a file a problem.
//!
//! Tests build with overflow checks, so the properties that use extreme values also show that no
//! public function overflows.

#![cfg(test)]

mod support;

mod candidate_keys;
mod coloring_book;
mod compression;
mod distancing;
mod errors;
mod five_tribes;
mod gold_silver;
mod grid;
mod group_photo;
mod hide_and_seek;
mod light_cycles;
mod n_queens;
mod platforms;
mod puzzle_fill;
