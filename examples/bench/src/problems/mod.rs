//! A file a problem: its inputs, its targets and, where the peer cannot be installed, a baseline
//! written to the peer's algorithm.

mod candidate_keys;
mod coloring_book;
mod compression;
mod distancing;
mod five_tribes;
mod gold_silver;
mod group_photo;
mod hide_and_seek;
mod light_cycles;
mod n_queens;
mod platforms;
mod puzzle_fill;

use fastrand::Rng;

use crate::Benchmark;

pub const ALL: [(&str, Benchmark); 12] = [
    ("hide-and-seek", hide_and_seek::bench),
    ("five-tribes", five_tribes::bench),
    ("distancing", distancing::bench),
    ("gold-silver", gold_silver::bench),
    ("puzzle-fill", puzzle_fill::bench),
    ("platforms", platforms::bench),
    ("compression", compression::bench),
    ("candidate-keys", candidate_keys::bench),
    ("n-queens", n_queens::bench),
    ("coloring-book", coloring_book::bench),
    ("group-photo", group_photo::bench),
    ("light-cycles", light_cycles::bench),
];

fn square<T, const N: usize>(mut cell: impl FnMut(usize, usize) -> T) -> [[T; N]; N] {
    std::array::from_fn(|row| std::array::from_fn(|column| cell(row, column)))
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}
