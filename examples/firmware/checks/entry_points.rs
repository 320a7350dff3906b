//! The calls that give each judge's answer, on a grid whose size is known only at run time.

use snailgrid::hide_and_seek::{Game, Pose};
use snailgrid::*;

use crate::linking::observe;
use crate::sizes::*;

/// Keeps a solver at its measured size, and under `--cfg second_size` at another as well.
macro_rules! sized {
    ($name:literal, $first:expr, $second:expr) => {
        if calls!($name) {
            $first();
            if cfg!(second_size) {
                $second();
            }
        }
    };
}

pub fn keep_chosen() {
    sized!("hide-and-seek", game::<SNAIL_SIDE, SNAIL_CELLS, SNAIL_CELLS>, game::<7, 49, 10>);
    sized!("five-tribes", tribes::<TRIBES_SIDE>, tribes::<7>);
    sized!("distancing", room::<ROOM_SIDE, ROOM_SIDE>, room::<7, 19>);
    sized!("puzzle-fill", puzzle::<PUZZLE_SIDE, PUZZLE_SHAPES>, puzzle::<7, 16>);
    sized!("platforms", duel::<PLATFORMS_SIDE, PLATFORMS_SIDE>, duel::<3, 7>);
    sized!("candidate-keys", keys::<KEY_ROWS, KEY_COLUMNS, KEY_WORDS>, keys::<40, 3, 1>);
    sized!("n-queens", queens::<QUEENS_WORDS>, queens::<1000>);
    sized!("coloring-book", picture::<PICTURE_SIDE, PICTURE_SIDE>, picture::<7, 9>);
    sized!("light-cycles", mirrors::<MIRRORS_SIDE, MIRRORS_SIDE>, mirrors::<7, 9>);
    // These three take slices, so one copy serves every size.
    if calls!("gold-silver") {
        keep!(|a: u32, b: u32, cities: &[gold_silver::City]| gold_silver::solve(a, b, cities));
    }
    if calls!("compression") {
        keep!(|text: &[u8]| compression::solve(text));
    }
    if calls!("group-photo") {
        keep!(|conditions: &[group_photo::Condition]| group_photo::solve(conditions));
    }
}

fn game<const N: usize, const ROUTE: usize, const RUNNERS: usize>() {
    keep!(|game: &mut Game<N, ROUTE, RUNNERS>, trees: Grid<bool, N, N>, runners: &[Pose]| {
        game.start(trees, runners.iter().copied())
    });
    keep!(|game: &mut Game<N, ROUTE, RUNNERS>, turns: u32| (game.step(), game.play(turns)));
}

fn tribes<const N: usize>() {
    keep!(|population: Grid<u16, N, N>, scratch: &mut five_tribes::Scratch<N>| {
        five_tribes::solve(population, scratch).map(|split| split.gap())
    });
}

fn room<const R: usize, const C: usize>() {
    keep!(|room: Grid<distancing::Seat, R, C>| distancing::solve(room));
}

fn puzzle<const N: usize, const SHAPES: usize>() {
    keep!(|grids: [Grid<bool, N, N>; 2], scratch: &mut puzzle_fill::Scratch<SHAPES>| {
        puzzle_fill::solve(grids[0], grids[1], scratch)
    });
}

fn duel<const R: usize, const C: usize>() {
    keep!(|board: Grid<bool, R, C>, a: Position, b: Position| platforms::solve(board, a, b));
}

fn keys<const R: usize, const C: usize, const WORDS: usize>() {
    keep!(|relation: Grid<&str, R, C>, scratch: &mut candidate_keys::Scratch<R, WORDS>| {
        candidate_keys::solve(relation, scratch).count()
    });
}

fn queens<const WORDS: usize>() {
    keep!(|side: u8, scratch: &mut n_queens::Scratch<WORDS>| n_queens::solve(side, scratch));
}

fn picture<const R: usize, const C: usize>() {
    keep!(|picture: Grid<u32, R, C>, scratch: &mut coloring_book::Scratch<u32, C>| {
        coloring_book::solve(picture, scratch, observe)
    });
}

fn mirrors<const R: usize, const C: usize>() {
    keep!(|grid: Grid<light_cycles::Mirror, R, C>, scratch: &mut light_cycles::Scratch<C>| {
        light_cycles::solve(grid, scratch, observe)
    });
}
