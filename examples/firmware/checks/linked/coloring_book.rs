use snailgrid::coloring_book::*;

use super::*;

const PICTURE_SIDE: usize = size(100, 20);

pub fn entry_point() {
    answer::<PICTURE_SIDE, PICTURE_SIDE>();
    if cfg!(second_size) {
        answer::<7, 9>();
    }
}

fn answer<const R: usize, const C: usize>() {
    keep!(|picture: Grid<u32, R, C>, scratch: &mut Scratch<u32, C>| {
        solve(picture, scratch, observe)
    });
}

pub fn proof() {
    prove::<u8, 1, 1>();
    prove::<bool, 7, 9>();
    prove::<[u8; 3], 7, 9>();
    prove::<u64, 3, 70>();
    prove::<u32, 7, 9>();
    prove::<u32, PICTURE_SIDE, PICTURE_SIDE>();
}

fn prove<T: Color + fmt::Debug, const R: usize, const C: usize>() {
    values!(Summary);
    storage!(Scratch<T, C>);
    keep!(|picture: Grid<T, R, C>, scratch: &mut Scratch<T, C>| solve(picture, scratch, observe));
    keep!(|scratch: &mut Scratch<T, C>, columns: usize| scratch.scan(columns));
    keep!(|scratch: &mut Scratch<T, C>| scratch.resume());
    keep!(|scan: &mut Scan<T>, row: &[T]| scan.push_row(row));
    keep!(|scan: Scan<T>| scan.finish());
    debug::<(Scan<T>, Sizes)>();
    keep!(|sizes: &Sizes| iterator(sizes.clone()));

    values!(Region<T>);
    // Not `Debug`, since the formatting of floats in `core` has paths to a panic.
    keep!(|one: &Centroid, other: &Centroid| one == other);
    storage!(RegionScratch<T, C>);
    keep!(|picture: Grid<T, R, C>, scratch: &mut RegionScratch<T, C>| {
        find_regions(picture, scratch, observe)
    });
    keep!(|scratch: &mut RegionScratch<T, C>, columns: usize| scratch.scan(columns));
    keep!(|scratch: &mut RegionScratch<T, C>| scratch.resume());
    keep!(|scan: &mut RegionScan<T>, row: &[T]| scan.push_row(row, observe));
    keep!(|scan: RegionScan<T>| scan.finish(observe));
    debug::<RegionScan<T>>();
    keep!(|region: &Region<T>| (region.width(), region.height()));
    keep!(|region: &Region<T>| (region.centroid(), region.rounded_centroid()));
}
