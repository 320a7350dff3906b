use snailgrid::puzzle_fill::*;

use super::*;

const PUZZLE_SIDE: usize = size(50, 20);
const PUZZLE_SHAPES: usize = size(128, 64);

pub fn entry_point() {
    answer::<PUZZLE_SIDE, PUZZLE_SHAPES>();
    if cfg!(second_size) {
        answer::<7, 16>();
    }
}

fn answer<const N: usize, const SHAPES: usize>() {
    keep!(|grids: [Grid<bool, N, N>; 2], scratch: &mut Scratch<SHAPES>| {
        solve(grids[0], grids[1], scratch)
    });
}

pub fn proof() {
    prove::<1, 1>();
    prove::<PUZZLE_SIDE, PUZZLE_SHAPES>();
}

fn prove<const N: usize, const SHAPES: usize>() {
    values!(Region, Shape);
    storage!(Scratch<SHAPES>);
    keep!(|grids: [Grid<bool, N, N>; 2], scratch: &mut Scratch<SHAPES>| {
        solve(grids[0], grids[1], scratch)
    });
    keep!(|board: Grid<bool, N, 3>, table: Grid<bool, 2, N>, scratch: &mut Scratch<SHAPES>| {
        solve_rectangles(board, table, scratch)
    });
    keep!(|grid: Grid<bool, N, N>| (iterator(holes(grid)), iterator(pieces(grid))));
    keep!(|region: &Region| (region.first_cell(), region.size(), region.shape()));
    keep!(|region: &Region| iterator(region.cells()));
}
