//! One file a problem: its schema, its limits, its solver, its explanation and its traps.

mod dice;
mod letters;
mod limits;
mod problem;
mod storage;
mod testing;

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

pub use dice::FULL_SIZE;
pub use limits::Limits;
pub use problem::Problem;
pub use testing::Calls;

pub static ALL: [&Problem; 12] = [
    &hide_and_seek::PROBLEM,
    &five_tribes::PROBLEM,
    &distancing::PROBLEM,
    &gold_silver::PROBLEM,
    &puzzle_fill::PROBLEM,
    &platforms::PROBLEM,
    &compression::PROBLEM,
    &candidate_keys::PROBLEM,
    &n_queens::PROBLEM,
    &coloring_book::PROBLEM,
    &group_photo::PROBLEM,
    &light_cycles::PROBLEM,
];

/// The problem that runs when none is named.
pub static DEFAULT: &Problem = &hide_and_seek::PROBLEM;

/// The problem with this name, title or number.
pub fn named(name: &str) -> Option<&'static Problem> {
    ALL.into_iter().find(|problem| problem.answers_to(name))
}
