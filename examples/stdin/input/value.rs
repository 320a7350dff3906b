//! The types that an argument can have. Each reads itself, so no generic tree is ever built.

use snailgrid::{Error, Grid};

use super::{Fault, Parsed, Printer, Scanner};

/// The most cells that a table may have, which is the most that any problem takes.
const MOST_CELLS: usize = 2048 * 2048;

/// Something that can be an argument or an element of one.
pub trait Value {
    /// Replaces `self` with the value that starts at the scanner.
    fn read(&mut self, scanner: &mut Scanner<'_>) -> Parsed<()>;
    fn write(&self, printer: &mut Printer);
}

impl Value for u32 {
    #[inline(always)]
    fn read(&mut self, scanner: &mut Scanner<'_>) -> Parsed<()> {
        scanner.number().map(|number| *self = number)
    }

    fn write(&self, printer: &mut Printer) {
        printer.number(*self);
    }
}

impl Value for bool {
    #[inline(always)]
    fn read(&mut self, scanner: &mut Scanner<'_>) -> Parsed<()> {
        let start = scanner.offset();
        match scanner.number::<u64>()? {
            bit @ (0 | 1) => *self = bit == 1,
            _ => return Err(scanner.moved_to(start).unexpected("0 or 1")),
        }
        Ok(())
    }

    fn write(&self, printer: &mut Printer) {
        printer.number(u32::from(*self));
    }
}

impl Value for String {
    fn read(&mut self, scanner: &mut Scanner<'_>) -> Parsed<()> {
        scanner.text().map(|text| *self = text.into_owned())
    }

    fn write(&self, printer: &mut Printer) {
        printer.text(self.chars());
    }
}

impl<T: Value + Default> Value for Vec<T> {
    fn read(&mut self, scanner: &mut Scanner<'_>) -> Parsed<()> {
        self.clear();
        append_list(scanner, self)
    }

    fn write(&self, printer: &mut Printer) {
        printer.list(self.iter(), |printer, element| element.write(printer));
    }
}

fn append_list<T: Value + Default>(scanner: &mut Scanner<'_>, to: &mut Vec<T>) -> Parsed<()> {
    let element = |scanner: &mut Scanner<'_>| {
        let mut element = T::default();
        element.read(scanner).map(|()| to.push(element))
    };
    scanner.list(element).map(drop)
}

/// A cell that is written as one letter of a string.
pub trait Letter: Copy + PartialEq + 'static {
    const LETTERS: &'static [(u8, Self)];
    /// Characters that are typed by mistake for one of the letters, each with what to say.
    const LOOKALIKES: &'static [(char, &'static str)] = &[];

    fn parse(found: char) -> Result<Self, String> {
        let pair = Self::LETTERS.iter().find(|&&(letter, _)| char::from(letter) == found);
        pair.map(|&(_, cell)| cell).ok_or_else(|| Self::refuse(found))
    }

    /// Why this is no cell.
    fn refuse(found: char) -> String {
        let letters: Vec<_> =
            Self::LETTERS.iter().map(|&(l, _)| char::from(l).to_string()).collect();
        let hint = Self::LOOKALIKES.iter().find(|&&(lookalike, _)| lookalike == found);
        let hint = hint.map(|(_, hint)| format!(": {hint}")).unwrap_or_default();
        format!("expected one of {}, found `{found}`{hint}", letters.join(", "))
    }

    fn letter(self) -> char {
        let pair = Self::LETTERS.iter().find(|&&(_, cell)| cell == self);
        pair.map_or('?', |&(letter, _)| char::from(letter))
    }
}

/// A rectangle of cells, row after row.
#[derive(Clone)]
pub struct Table<T> {
    rows: usize,
    columns: usize,
    cells: Vec<T>,
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self::new(0, Vec::new())
    }
}

impl<T> Table<T> {
    pub fn new(columns: usize, cells: Vec<T>) -> Self {
        Self { rows: cells.len().checked_div(columns).unwrap_or(0), columns, cells }
    }

    pub fn from_fn(rows: usize, columns: usize, mut cell: impl FnMut(usize, usize) -> T) -> Self {
        Self::new(columns, (0..rows * columns).map(|i| cell(i / columns, i % columns)).collect())
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn columns(&self) -> usize {
        self.columns
    }

    pub fn map<U>(&self, cell: impl FnMut(&T) -> U) -> Table<U> {
        Table::new(self.columns, self.cells.iter().map(cell).collect())
    }

    /// Every cell's row and column, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = (usize, usize)> + use<T> {
        let columns = self.columns;
        (0..self.rows).flat_map(move |row| (0..columns).map(move |column| (row, column)))
    }

    /// The table as the library takes it, for a solver whose capacity is `R` by `C`.
    pub fn grid<const R: usize, const C: usize>(&self) -> Result<Grid<'_, T, R, C>, Error> {
        Grid::packed(&self.cells, self.rows, self.columns)
    }

    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn iter_rows(&self) -> impl ExactSizeIterator<Item = &[T]> {
        self.cells.chunks_exact(self.columns.max(1))
    }

    /// The cells that share a side with this one.
    pub fn neighbours(
        &self,
        (r, c): (usize, usize),
    ) -> impl Iterator<Item = (usize, usize)> + use<T> {
        let (rows, columns) = (self.rows, self.columns);
        let around = [(r.wrapping_sub(1), c), (r, c + 1), (r + 1, c), (r, c.wrapping_sub(1))];
        around.into_iter().filter(move |&(r, c)| r < rows && c < columns)
    }

    /// Reads a list of rows of one length. `row` appends the cells of one row.
    pub fn read_rows(
        scanner: &mut Scanner<'_>,
        mut row: impl FnMut(&mut Scanner<'_>, &mut Vec<T>) -> Parsed<()>,
    ) -> Parsed<Self> {
        let (mut cells, mut columns) = (Vec::with_capacity(32), None);
        let rows = scanner.list(|scanner| {
            let (start, before) = (*scanner, cells.len());
            row(scanner, &mut cells)?;
            let width = cells.len() - before;
            let first = *columns.get_or_insert(width);
            if width != first {
                Err(start
                    .fault(format!("this row's length is {width}, but the first's is {first}")))
            } else if cells.len() > MOST_CELLS {
                Err(start.fault(format!("a table may have at most {MOST_CELLS} cells")))
            } else {
                Ok(())
            }
        })?;
        Ok(Self { rows, columns: columns.unwrap_or(0), cells })
    }
}

impl<T> std::ops::Index<(usize, usize)> for Table<T> {
    type Output = T;

    fn index(&self, (row, column): (usize, usize)) -> &T {
        &self.cells[row * self.columns + column]
    }
}

impl<T> std::ops::IndexMut<(usize, usize)> for Table<T> {
    fn index_mut(&mut self, (row, column): (usize, usize)) -> &mut T {
        &mut self.cells[row * self.columns + column]
    }
}

/// A cell, which decides how a row of its kind is written: numbers in a list, letters in a string.
pub trait Cell: Sized {
    fn append_row(scanner: &mut Scanner<'_>, cells: &mut Vec<Self>) -> Parsed<()>;
    fn write_row(row: &[Self], printer: &mut Printer);
}

macro_rules! cells_in_lists {
    ($($type:ty),+) => {$(
        impl Cell for $type {
            fn append_row(scanner: &mut Scanner<'_>, cells: &mut Vec<Self>) -> Parsed<()> {
                append_list(scanner, cells)
            }

            fn write_row(row: &[Self], printer: &mut Printer) {
                printer.list(row.iter(), |printer, cell| cell.write(printer));
            }
        }
    )+};
}
cells_in_lists!(u32, bool);

impl<T: Letter> Cell for T {
    fn append_row(scanner: &mut Scanner<'_>, cells: &mut Vec<Self>) -> Parsed<()> {
        // A look-up, since a branch on each letter of a random grid is mostly mispredicted.
        let by_byte = &const {
            let (mut table, mut index) = ([None; 256], 0);
            while index < T::LETTERS.len() {
                table[T::LETTERS[index].0 as usize] = Some(T::LETTERS[index].1);
                index += 1;
            }
            table
        };
        let start = *scanner;
        let text = scanner.text()?;
        for (index, byte) in text.bytes().enumerate() {
            cells.push(by_byte[usize::from(byte)].ok_or_else(|| {
                let found = text[index..].chars().next().unwrap_or_default();
                Fault::new(start.character_offset(index), T::refuse(found)).in_element(index)
            })?);
        }
        Ok(())
    }

    fn write_row(row: &[Self], printer: &mut Printer) {
        printer.text(row.iter().map(|cell| cell.letter()));
    }
}

impl<T: Cell> Value for Table<T> {
    fn read(&mut self, scanner: &mut Scanner<'_>) -> Parsed<()> {
        Self::read_rows(scanner, T::append_row).map(|table| *self = table)
    }

    fn write(&self, printer: &mut Printer) {
        printer.list(self.iter_rows(), |printer, row| T::write_row(row, printer));
    }
}
