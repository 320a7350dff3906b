use snailgrid::five_tribes::*;

use super::*;

const TRIBES_SIDE: usize = size(20, 12);

pub fn entry_point() {
    answer::<TRIBES_SIDE>();
    if cfg!(second_size) {
        answer::<7>();
    }
}

fn answer<const N: usize>() {
    keep!(|population: Grid<u16, N, N>, scratch: &mut Scratch<N>| {
        solve(population, scratch).map(|split| split.gap())
    });
}

pub fn proof() {
    prove::<3>();
    prove::<TRIBES_SIDE>();
}

fn prove<const N: usize>() {
    values!(Diamond, Split);
    storage!(Scratch<N>);
    keep!(|population: Grid<u16, N, N>, scratch: &mut Scratch<N>| solve(population, scratch));
    keep!(|split: &Split, cell: Position| (split.gap(), split.diamond.tribe_at(cell)));
}
