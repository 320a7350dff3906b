use snailgrid::light_cycles::Mirror::{self, Left, Right, Straight};
use snailgrid::light_cycles::{Scratch, solve};
use snailgrid::{Direction, Grid};

use crate::support::{array, cells, for_seeds, on_a_large_stack, pick, sorted};

fn lengths<'a, const R: usize, const C: usize>(
    grid: impl Into<Grid<'a, Mirror, R, C>>,
    scratch: &mut Scratch<C>,
) -> Vec<u32> {
    let mut lengths = Vec::new();
    solve(grid, scratch, |length| lengths.push(length));
    sorted(lengths)
}

/// Follows every ray until it comes back.
fn reference<const R: usize, const C: usize>(
    grid: &[[Mirror; C]; R],
    rows: usize,
    columns: usize,
) -> Vec<u32> {
    let (mut seen, mut lengths) = (vec![[false; 4]; rows * columns], Vec::new());
    for (start, mut way) in
        cells(rows, columns).flat_map(|cell| Direction::ALL.map(|way| (cell, way)))
    {
        let (mut row, mut column, mut length) = (start.row, start.column, 0);
        while !std::mem::replace(&mut seen[row * columns + column][way as usize], true) {
            way = match grid[row][column] {
                Straight => way,
                Right => way.clockwise(),
                Left => way.clockwise().opposite(),
            };
            row = (row + rows).wrapping_add_signed(way.offset().0.into()) % rows;
            column = (column + columns).wrapping_add_signed(way.offset().1.into()) % columns;
            length += 1;
        }
        lengths.extend((length > 0).then_some(length));
    }
    sorted(lengths)
}

#[test]
fn judge_samples() {
    assert_eq!(lengths(&[[Straight, Left], [Left, Right]], &mut Scratch::default()), [16]);
    assert_eq!(lengths(&[[Straight]], &mut Scratch::new()), [1, 1, 1, 1]);
    assert_eq!(lengths(&[[Right], [Right]], &mut Scratch::new()), [4, 4]);
}

#[test]
fn matches_the_reference_in_a_reused_scratch() {
    let mut scratch = Scratch::new();
    for_seeds(3000, |rng| {
        let (rows, columns) = (rng.usize(1..=12), rng.usize(1..=12));
        let mix: [Mirror; 5] = std::array::from_fn(|_| pick(rng, &[Straight, Left, Right]));
        let grid = array::<_, 12, 12>(|| pick(rng, &mix));
        let live = Grid::within(&grid, rows, columns).unwrap();
        assert_eq!(lengths(live, &mut scratch), reference(&grid, rows, columns));
    });
}

#[test]
fn the_judges_largest_grid_and_the_widest() {
    fn check<const R: usize, const C: usize>() {
        for_seeds(1, |rng| {
            let grid = array::<_, R, C>(|| pick(rng, &[Straight, Left, Right]));
            assert_eq!(lengths(&grid, &mut Scratch::new()), reference(&grid, R, C));
        });
    }
    on_a_large_stack(check::<500, 500>);
    on_a_large_stack(check::<3, 16_383>);
    on_a_large_stack(check::<70_000, 1>);
}
