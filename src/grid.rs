//! Cells, directions and borrowed grids.

use core::ops::Range;

use crate::{Error, proven};

/// A cell, counted from 0 at the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct Position {
    /// Counted downwards.
    pub row: usize,
    /// Counted rightwards.
    pub column: usize,
}

impl Position {
    /// The cell in `row` and `column`.
    #[must_use]
    #[inline]
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// The next cell in `direction`, if it lies on a grid of `rows` by `columns`.
    #[must_use]
    #[inline]
    pub const fn step(self, direction: Direction, rows: usize, columns: usize) -> Option<Self> {
        let (down, right) = direction.offset();
        let row = self.row.checked_add_signed(down as isize);
        let column = self.column.checked_add_signed(right as isize);
        match (row, column) {
            (Some(row), Some(column)) if row < rows && column < columns => {
                Some(Self { row, column })
            }
            _ => None,
        }
    }
}

/// One of the four ways to face on a grid.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub enum Direction {
    /// Towards row 0.
    #[default]
    Up,
    /// Away from column 0.
    Right,
    /// Away from row 0.
    Down,
    /// Towards column 0.
    Left,
}

impl Direction {
    /// All four, clockwise from [`Up`](Self::Up).
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    /// A quarter turn to the right.
    #[must_use]
    #[inline]
    pub const fn clockwise(self) -> Self {
        Self::ALL[(self as usize + 1) % 4]
    }

    /// A half turn.
    #[must_use]
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }

    /// What one step adds to the row and to the column.
    #[must_use]
    #[inline]
    pub const fn offset(self) -> (i8, i8) {
        [(-1, 0), (0, 1), (1, 0), (0, -1)][self as usize % 4]
    }
}

/// The part of an `R` by `C` array that is in use: all of it, or its top-left corner.
///
/// Solvers take `impl Into<Grid>`, so `&array` passes the whole array. The capacity stays in the
/// type, which lets the compiler check it against the scratch.
///
/// ```
/// use snailgrid::Grid;
///
/// let cells = [[1, 2, 0], [3, 4, 0], [0, 0, 0]];
/// let corner = Grid::within(&cells, 2, 2)?;
/// assert_eq!((corner.rows(), corner.columns()), (2, 2));
/// # Ok::<(), snailgrid::Error>(())
/// ```
///
/// An array without cells does not build:
///
/// ```compile_fail,E0080
/// let _ = snailgrid::Grid::from(&[[0u8; 0]; 3]);
/// ```
#[derive(Debug)]
pub struct Grid<'a, T, const R: usize, const C: usize>(View<'a, T>);

impl<'a, T, const R: usize, const C: usize> Grid<'a, T, R, C> {
    /// The first `rows` rows and `columns` columns of `cells`.
    ///
    /// # Errors
    /// [`Error::GridSize`] if either is 0 or more than the array has.
    #[inline]
    pub const fn within(
        cells: &'a [[T; C]; R],
        rows: usize,
        columns: usize,
    ) -> Result<Self, Error> {
        Self::checked(View { cells: cells.as_flattened(), stride: C, rows, columns })
    }

    /// `rows` rows of `columns` cells that follow each other in `cells`, as in a frame buffer.
    /// It also fits a small array to a larger scratch: pass `array.as_flattened()`.
    ///
    /// The capacity, `R` by `C`, has to be named unless the scratch has both.
    ///
    /// ```
    /// use snailgrid::Grid;
    /// use snailgrid::coloring_book::{Scratch, solve};
    ///
    /// let frame: [u8; 6] = [1, 0, 1, 1, 0, 0];
    /// let picture = Grid::<_, 480, 640>::packed(&frame, 2, 3)?;
    /// assert_eq!(solve(picture, &mut Scratch::new(), |_| {}).regions, 2);
    /// # Ok::<(), snailgrid::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Error::GridSize`] if either is 0 or beyond the capacity, and [`Error::TooFewCells`].
    #[inline]
    pub const fn packed(cells: &'a [T], rows: usize, columns: usize) -> Result<Self, Error> {
        Self::checked(View { cells, stride: columns, rows, columns })
    }

    #[inline]
    const fn checked(view: View<'a, T>) -> Result<Self, Error> {
        let View { cells, stride, rows, columns } = view;
        if rows == 0 || rows > R || columns == 0 || columns > C {
            Err(Error::GridSize { size: [rows, columns], capacity: [R, C] })
        } else if matches!(rows.checked_mul(stride), Some(needed) if needed <= cells.len()) {
            Ok(Self(view))
        } else {
            Err(Error::TooFewCells { size: [rows, columns], cells: cells.len() })
        }
    }

    /// The number of rows in use.
    #[must_use]
    pub const fn rows(&self) -> usize {
        self.0.rows
    }

    /// The number of columns in use.
    #[must_use]
    pub const fn columns(&self) -> usize {
        self.0.columns
    }

    /// The cell at `position`, or `None` if that is outside the part in use.
    ///
    /// ```
    /// use snailgrid::{Grid, Position};
    ///
    /// let corner = Grid::within(&[[1, 2, 3], [4, 5, 6]], 2, 2)?;
    /// assert_eq!(corner.get(Position::new(1, 0)), Some(&4));
    /// assert_eq!(corner.get(Position::new(0, 2)), None);
    /// # Ok::<(), snailgrid::Error>(())
    /// ```
    #[must_use]
    #[inline]
    pub fn get(&self, position: Position) -> Option<&'a T> {
        self.0.get(position)
    }

    #[inline]
    pub(crate) fn view(self) -> View<'a, T> {
        self.0
    }
}

impl<'a, T, const R: usize, const C: usize> From<&'a [[T; C]; R]> for Grid<'a, T, R, C> {
    #[inline]
    fn from(cells: &'a [[T; C]; R]) -> Self {
        const { assert!(R > 0 && C > 0, "give the grid at least one row and one column") };
        Self(View { cells: cells.as_flattened(), stride: C, rows: R, columns: C })
    }
}

impl<'a, T, const R: usize, const C: usize> From<&'a mut [[T; C]; R]> for Grid<'a, T, R, C> {
    #[inline]
    fn from(cells: &'a mut [[T; C]; R]) -> Self {
        Self::from(&*cells)
    }
}

// By hand, since deriving would ask that the cells be `Copy`.
impl<T, const R: usize, const C: usize> Copy for Grid<'_, T, R, C> {}

impl<T, const R: usize, const C: usize> Clone for Grid<'_, T, R, C> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for View<'_, T> {}

impl<T> Clone for View<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

/// A [`Grid`] with its capacity erased, so that all sizes share one copy of a solver's code.
#[derive(Debug)]
pub(crate) struct View<'a, T> {
    cells: &'a [T],
    stride: usize,
    pub rows: usize,
    pub columns: usize,
}

impl<'a, T> View<'a, T> {
    /// The cells in use in a row; none past the last row.
    #[cfg_attr(target_pointer_width = "64", inline)]
    #[cfg_attr(not(target_pointer_width = "64"), inline(never))]
    pub fn row(&self, row: usize) -> &'a [T] {
        if row >= self.rows {
            return &[];
        }
        let start = row * self.stride;
        proven::part(self.cells, start..start + self.columns)
    }

    #[inline]
    pub fn each_row(&self) -> impl Iterator<Item = &'a [T]> {
        (0..self.rows).map(|row| self.row(row))
    }

    /// Some `columns` of each row. It steps from row to row, which is quicker than finding each.
    #[inline(always)]
    pub fn columns_of_each_row(&self, columns: Range<usize>) -> impl Iterator<Item = &'a [T]> {
        let (cells, stride) = (self.cells, self.stride);
        let mut rest = proven::part(cells, columns.start..(self.rows - 1) * stride + columns.end);
        core::iter::from_fn(move || {
            let row = rest.get(..columns.end - columns.start)?;
            rest = rest.get(stride..).unwrap_or_default();
            Some(row)
        })
    }

    #[inline]
    pub fn get(&self, position: Position) -> Option<&'a T> {
        self.row(position.row).get(position.column)
    }

    /// The cells of a column from the top, and perhaps some below the last row in use.
    #[inline]
    pub fn column(&self, column: usize) -> impl Iterator<Item = &'a T> + use<'a, T> {
        let (cells, stride, mut index) = (self.cells, self.stride, column);
        core::iter::from_fn(move || cells.get(index).inspect(|_| index += stride))
    }

    /// The side of a square grid.
    pub fn side(&self) -> Result<usize, Error> {
        let Self { rows, columns, .. } = *self;
        if rows == columns { Ok(rows) } else { Err(Error::NotSquare { rows, columns }) }
    }
}
