//! One file a problem: how it is read, its limits, its traps and its explanation.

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

use crate::problem::Entry;

/// The first is the one that runs when none is named.
pub static ALL: [Entry; 12] = [
    hide_and_seek::ENTRY,
    five_tribes::ENTRY,
    distancing::ENTRY,
    gold_silver::ENTRY,
    puzzle_fill::ENTRY,
    platforms::ENTRY,
    compression::ENTRY,
    candidate_keys::ENTRY,
    n_queens::ENTRY,
    coloring_book::ENTRY,
    group_photo::ENTRY,
    light_cycles::ENTRY,
];
