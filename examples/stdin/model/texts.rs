//! Lists of strings, kept in one buffer so that a million short ones cost little.

use std::ops::Range;

/// A list of strings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Texts {
    joined: String,
    ends: Vec<u32>,
}

/// A list of lists of strings. The rows may differ in length.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct TextRows {
    cells: Texts,
    ends: Vec<u32>,
}

/// The stretch that ends at `ends[index]`, and begins where the one before it ends.
fn stretch(ends: &[u32], index: usize) -> Range<usize> {
    index.checked_sub(1).map_or(0, |before| ends[before] as usize)..ends[index] as usize
}

impl Texts {
    pub fn push(&mut self, text: &str) {
        self.joined.push_str(text);
        self.ends.push(self.joined.len() as u32);
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn get(&self, index: usize) -> &str {
        &self.joined[stretch(&self.ends, index)]
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &str> + Clone {
        (0..self.len()).map(|index| self.get(index))
    }

    pub(super) fn weight(&self) -> usize {
        self.joined.len() + self.ends.len()
    }
}

impl TextRows {
    /// Adds a cell to the row that is not yet ended.
    pub fn push(&mut self, text: &str) {
        self.cells.push(text);
    }

    pub fn end_row(&mut self) {
        self.ends.push(self.cells.len() as u32);
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    pub fn row(&self, index: usize) -> impl ExactSizeIterator<Item = &str> + Clone {
        stretch(&self.ends, index).map(|cell| self.cells.get(cell))
    }

    pub fn rows(
        &self,
    ) -> impl ExactSizeIterator<Item = impl ExactSizeIterator<Item = &str> + Clone> {
        (0..self.len()).map(|index| self.row(index))
    }

    pub(super) fn weight(&self) -> usize {
        self.cells.weight() + self.ends.len()
    }
}

impl<T: AsRef<str>> FromIterator<T> for Texts {
    fn from_iter<I: IntoIterator<Item = T>>(texts: I) -> Self {
        let mut list = Self::default();
        texts.into_iter().for_each(|text| list.push(text.as_ref()));
        list
    }
}

impl<R: IntoIterator<Item: AsRef<str>>> FromIterator<R> for TextRows {
    fn from_iter<I: IntoIterator<Item = R>>(rows: I) -> Self {
        let mut list = Self::default();
        for row in rows {
            row.into_iter().for_each(|text| list.push(text.as_ref()));
            list.end_row();
        }
        list
    }
}
