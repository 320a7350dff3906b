use super::*;

pub fn proof() {
    prove::<1, 1>();
    prove::<7, 9>();
}

fn prove<const R: usize, const C: usize>() {
    values!(Position, Direction, Error);
    debug::<Grid<u8, R, C>>();
    keep!(|row: usize, column: usize| Position::new(row, column));
    keep!(|at: Position, to: Direction, rows: usize, columns: usize| at.step(to, rows, columns));
    keep!(|way: Direction| (way.clockwise(), way.opposite(), way.offset()));
    keep!(|cells: &[[u8; C]; R], rows: usize, columns: usize| Grid::within(cells, rows, columns));
    keep!(|cells: &[[u8; C]; R]| Grid::from(cells));
    keep!(|cells: &mut [[u8; C]; R]| Grid::from(cells));
    keep!(|cells: &[u8], rows: usize, columns: usize| Grid::<_, R, C>::packed(
        cells, rows, columns
    ));
    keep!(|grid: Grid<u8, R, C>, at: Position| (grid.rows(), grid.columns(), grid.get(at)));
    keep!(|error: &Error| core::error::Error::source(error));
    if FORMATTING {
        keep!(|error: &Error, out: &mut Formatter| fmt::Display::fmt(error, out));
        keep!(|position: &Position, out: &mut Formatter| fmt::Display::fmt(position, out));
    }
}
