//! A rectangle of cells whose size is known only at run time.

use std::ops::{Index, IndexMut};

use snailgrid::{Error, Grid};

/// Cells row after row, indexed by `(row, column)` from 0.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Table<T> {
    rows: usize,
    columns: usize,
    cells: Vec<T>,
}

impl<T> Table<T> {
    pub fn new(rows: usize, columns: usize, cells: Vec<T>) -> Self {
        debug_assert_eq!(rows * columns, cells.len());
        Self { rows, columns, cells }
    }

    pub fn from_fn(rows: usize, columns: usize, mut cell: impl FnMut(usize, usize) -> T) -> Self {
        let cells = (0..rows * columns).map(|index| cell(index / columns, index % columns));
        Self::new(rows, columns, cells.collect())
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn size(&self) -> (usize, usize) {
        (self.rows, self.columns)
    }

    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn iter_rows(&self) -> impl ExactSizeIterator<Item = &[T]> + Clone {
        (0..self.rows).map(|row| &self.cells[row * self.columns..][..self.columns])
    }

    pub fn map<U>(&self, cell: impl FnMut(&T) -> U) -> Table<U> {
        Table::new(self.rows, self.columns, self.cells.iter().map(cell).collect())
    }

    /// Every cell's row and column, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = (usize, usize)> + use<T> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
    }

    /// The cells that share a side with this one.
    pub fn neighbours(
        &self,
        (r, c): (usize, usize),
    ) -> impl Iterator<Item = (usize, usize)> + use<T> {
        let (rows, columns) = self.size();
        let around = [(r.wrapping_sub(1), c), (r, c + 1), (r + 1, c), (r, c.wrapping_sub(1))];
        around.into_iter().filter(move |&(r, c)| r < rows && c < columns)
    }

    /// The table as the library takes it, for a solver whose capacity is `R` by `C`.
    pub fn grid<const R: usize, const C: usize>(&self) -> Result<Grid<'_, T, R, C>, Error> {
        Grid::packed(&self.cells, self.rows, self.columns)
    }
}

impl<T> Index<(usize, usize)> for Table<T> {
    type Output = T;

    fn index(&self, (row, column): (usize, usize)) -> &T {
        &self.cells[row * self.columns + column]
    }
}

impl<T> IndexMut<(usize, usize)> for Table<T> {
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut T {
        &mut self.cells[row * self.columns + column]
    }
}
