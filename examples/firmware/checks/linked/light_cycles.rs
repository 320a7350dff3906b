use snailgrid::light_cycles::*;

use super::*;

const MIRRORS_SIDE: usize = size(500, 30);

pub fn entry_point() {
    answer::<MIRRORS_SIDE, MIRRORS_SIDE>();
    if cfg!(second_size) {
        answer::<7, 9>();
    }
}

fn answer<const R: usize, const C: usize>() {
    keep!(|grid: Grid<Mirror, R, C>, scratch: &mut Scratch<C>| { solve(grid, scratch, observe) });
}

pub fn proof() {
    prove::<1, 1>();
    prove::<MIRRORS_SIDE, MIRRORS_SIDE>();
}

fn prove<const R: usize, const C: usize>() {
    values!(Mirror);
    storage!(Scratch<C>);
    keep!(|grid: Grid<Mirror, R, C>, scratch: &mut Scratch<C>| solve(grid, scratch, observe));
    keep!(|letter: u8| Mirror::try_from(letter));
    keep!(|scratch: &mut Scratch<C>, columns: usize| scratch.scan(columns));
    keep!(|scratch: &mut Scratch<C>| scratch.resume());
    keep!(|scan: &mut Scan, row: &[Mirror]| scan.push_row(row, observe));
    keep!(|scan: Scan| scan.finish(observe));
    debug::<Scan>();
}
