use snailgrid::light_cycles::Mirror::{self, Left, Right, Straight};
use snailgrid::light_cycles::{Scratch, solve};
use snailgrid::{Direction, Error, Grid};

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

#[test]
fn rows_fed_through_fresh_handles_give_the_same_cycles() {
    let mut scratch = Scratch::<9>::new();
    for_seeds(1000, |rng| {
        let columns = rng.usize(1..=9);
        scratch.scan(columns).unwrap();
        // The second grid needs no `scan`, and the third is abandoned.
        for finished in [true, true, false] {
            let (rows, mut lengths) = (rng.usize(..=9), Vec::new());
            let grid = array::<_, 9, 9>(|| pick(rng, &[Straight, Left, Right]));
            for row in &grid[..rows] {
                scratch.resume().push_row(&row[..columns], |length| lengths.push(length)).unwrap();
            }
            if finished {
                scratch.resume().finish(|length| lengths.push(length));
                assert_eq!(sorted(lengths), reference(&grid, rows, columns));
            }
        }
    });
}

#[test]
fn solve_abandons_a_scan() {
    let mut scratch = Scratch::new();
    scratch.scan(1).unwrap().push_row(&[Left], drop).unwrap();
    assert_eq!(lengths(&[[Straight, Left], [Left, Right]], &mut scratch), [16]);
}

#[test]
fn a_refused_width_or_row_leaves_the_grid_as_it_was() {
    let (mut scratch, mut lengths) = (Scratch::<2>::new(), Vec::new());
    scratch.resume().push_row(&[Straight, Left], |length| lengths.push(length)).unwrap();
    for columns in [0, 3] {
        assert_eq!(scratch.scan(columns).err(), Some(Error::PictureWidth { columns, capacity: 2 }));
    }
    let mut scan = scratch.resume();
    for length in [0, 1, 3] {
        let refusal = scan.push_row(&[Left; 3][..length], |length| lengths.push(length));
        assert_eq!(refusal, Err(Error::RowLength { row: 1, length, expected: 2 }));
    }
    assert_eq!(format!("{scan:?}"), "Scan { rows: 1, columns: 2, .. }");
    scan.push_row(&[Left, Right], |length| lengths.push(length)).unwrap();
    scan.finish(|length| lengths.push(length));
    assert_eq!(lengths, [16]);
}

#[test]
fn the_judges_letters() {
    for letter in 0..=u8::MAX {
        let known = b"SLR".iter().position(|&known| known == letter);
        let mirror = known.map(|index| [Straight, Left, Right][index]);
        assert_eq!(Mirror::try_from(letter), mirror.ok_or(Error::UnknownLetter { letter }));
    }
}
