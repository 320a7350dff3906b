use std::collections::HashSet;

use snailgrid::Direction::{self, Down, Left, Right, Up};
use snailgrid::{Error, Grid, Position, coloring_book};

use crate::support::{for_seeds, wild, wild_position};

#[test]
fn a_live_size_must_fit_and_have_cells() {
    let cells = [[0; 3]; 2];
    let size = |rows, columns| Grid::within(&cells, rows, columns).map(|g| (g.rows(), g.columns()));
    assert_eq!(size(2, 3), Ok((2, 3)));
    assert_eq!(size(1, 1), Ok((1, 1)));
    for (rows, columns) in [(0, 1), (1, 0), (3, 3), (2, 4), (usize::MAX, usize::MAX)] {
        assert_eq!(
            size(rows, columns),
            Err(Error::GridSize { size: [rows, columns], capacity: [2, 3] })
        );
    }
}

#[test]
fn packed_rows_follow_each_other() {
    let (cells, mut scratch) = ([1u8, 0, 1, 0, 1, 1, 9], coloring_book::Scratch::new());
    let mut largest = |rows, columns| {
        let picture = Grid::<_, 3, 4>::packed(&cells, rows, columns)?;
        Ok(coloring_book::solve(picture, &mut scratch, |_| {}).largest)
    };
    assert_eq!([largest(2, 3), largest(3, 2)], [Ok(3), Ok(4)]);
    assert_eq!(largest(2, 4), Err(Error::TooFewCells { size: [2, 4], cells: 7 }));
    for (rows, columns) in [(4, 1), (1, 5), (0, 1), (1, 0), (usize::MAX, 2)] {
        assert_eq!(
            largest(rows, columns),
            Err(Error::GridSize { size: [rows, columns], capacity: [3, 4] })
        );
    }
}

#[test]
fn a_grid_of_any_cells_comes_from_a_mutable_array_and_is_copied() {
    let mut cells = [[String::new(), String::new()]];
    let grid = Grid::from(&mut cells);
    assert_eq!([grid, grid].map(|copy| (copy.rows(), copy.columns())), [(1, 2); 2]);
}

#[test]
fn get_gives_the_cells_in_use_and_no_others() -> Result<(), Error> {
    let cells = [[1, 2, 3], [4, 5, 6], [7, 8, 9]];
    let seen = |grid: Grid<u8, 3, 3>| {
        let at = |row, column| grid.get(Position::new(row, column)).copied().unwrap_or(0);
        for (row, column) in [(3, 0), (0, 3), (usize::MAX, 0), (1, usize::MAX)] {
            assert_eq!(grid.get(Position::new(row, column)), None);
        }
        [0, 1, 2].map(|row| [0, 1, 2].map(|column| at(row, column)))
    };
    assert_eq!(seen(Grid::from(&cells)), cells);
    assert_eq!(seen(Grid::within(&cells, 2, 2)?), [[1, 2, 0], [4, 5, 0], [0, 0, 0]]);
    assert_eq!(seen(Grid::packed(cells.as_flattened(), 2, 2)?), [[1, 2, 0], [3, 4, 0], [0, 0, 0]]);
    Ok(())
}

#[test]
fn the_plain_types_serve_as_keys() {
    let error = |rows| Error::NotSquare { rows, columns: 1 };
    let keys = [(0, Up, 2), (1, Up, 2), (0, Down, 2), (0, Up, 3), (0, Up, 2)];
    let keys = keys.map(|(row, way, rows)| (Position::new(row, 0), way, error(rows)));
    assert_eq!(HashSet::from(keys).len(), 4);
}

#[test]
fn directions_turn() {
    assert_eq!(Direction::ALL.map(Direction::clockwise), [Right, Down, Left, Up]);
    assert_eq!(Direction::ALL.map(Direction::opposite), [Down, Left, Up, Right]);
}

#[test]
fn a_step_stays_on_the_grid() {
    let steps = |row, column| Direction::ALL.map(|way| Position::new(row, column).step(way, 2, 3));
    let at = |row, column| Some(Position::new(row, column));
    assert_eq!(steps(0, 0), [None, at(0, 1), at(1, 0), None]);
    assert_eq!(steps(1, 2), [at(0, 2), None, None, at(1, 1)]);
    for_seeds(2000, |rng| {
        let (from, rows, columns) = (wild_position(rng), wild(rng) as usize, wild(rng) as usize);
        for to in Direction::ALL.into_iter().filter_map(|way| from.step(way, rows, columns)) {
            assert!(to.row < rows && to.column < columns);
            assert_eq!(to.row.abs_diff(from.row) + to.column.abs_diff(from.column), 1);
        }
    });
}
