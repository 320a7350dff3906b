//! The ranges that the judge and the tool allow, and how a value outside them is refused.

use std::fmt;

use crate::input::Table;

/// Whose ranges a case is held to.
#[derive(Clone, Copy, PartialEq)]
pub enum Limits {
    Tool,
    /// The judge's, which lie within the tool's.
    Judge,
}

/// The least and the most that a quantity may be.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub judge: (u32, u32),
    pub tool: (u32, u32),
}

/// A part of a case, such as `g[3]`.
#[derive(Clone, Copy)]
pub struct Place {
    name: &'static str,
    indices: [usize; 3],
    depth: usize,
}

/// Why a case that could be read gets no answer.
pub struct Refusal {
    pub place: Place,
    pub message: String,
}

pub type Checked<T = ()> = Result<T, Refusal>;

impl Bounds {
    /// A range that is the same for the judge and the tool.
    pub const fn both(least: u32, most: u32) -> Self {
        Self { judge: (least, most), tool: (least, most) }
    }
}

/// An error that a problem has no better place for is pointed at the start of the case.
impl From<snailgrid::Error> for Refusal {
    fn from(error: snailgrid::Error) -> Self {
        Place::new("").refuse(error)
    }
}

impl Limits {
    /// Holds `value` within bounds. The message calls it `what`, and points at `place`.
    #[inline]
    pub fn hold(self, place: Place, what: impl fmt::Display, value: usize, to: Bounds) -> Checked {
        if self.allows(value, to) {
            Ok(())
        } else {
            Err(place.refuse(self.breach(&what, value, to)))
        }
    }

    #[inline]
    pub fn allows(self, value: usize, bounds: Bounds) -> bool {
        let (least, most) = self.range(bounds);
        (least as usize..=most as usize).contains(&value)
    }

    fn range(self, bounds: Bounds) -> (u32, u32) {
        if self == Self::Tool { bounds.tool } else { bounds.judge }
    }

    #[cold]
    fn breach(self, what: &dyn fmt::Display, value: usize, bounds: Bounds) -> String {
        let whose = match self {
            Self::Judge => "the judge's limit is",
            Self::Tool if bounds.judge == bounds.tool => "it must be",
            Self::Tool => "the tool takes",
        };
        match self.range(bounds) {
            (least, most) if least == most => {
                format!("{what} is {value}, but {whose} exactly {least}")
            }
            (least, most) if least + 1 == most => {
                format!("{what} is {value}, but {whose} {least} or {most}")
            }
            (least, most) => format!("{what} is {value}, but {whose} {least} to {most}"),
        }
    }

    #[inline]
    pub fn value(self, place: Place, value: u32, bounds: Bounds) -> Checked {
        self.hold(place, place, value as usize, bounds)
    }

    pub fn each(self, list: Place, values: &[u32], bounds: Bounds) -> Checked {
        let outside = values.iter().position(|&value| !self.allows(value as usize, bounds));
        outside.map_or(Ok(()), |index| self.value(list.at(index), values[index], bounds))
    }

    /// Holds the number of `things` that `place` has.
    pub fn count(self, place: Place, things: &str, count: usize, bounds: Bounds) -> Checked {
        self.hold(place, format_args!("the number of {things} in {place}"), count, bounds)
    }

    /// Holds both the rows and the columns of a table.
    pub fn sides<T>(self, place: Place, table: &Table<T>, bounds: Bounds) -> Checked {
        self.count(place, "rows", table.rows(), bounds)?;
        self.count(place, "columns", table.columns(), bounds)
    }
}

impl Place {
    pub const fn new(name: &'static str) -> Self {
        Self { name, indices: [0; 3], depth: 0 }
    }

    /// The element at `index`. No argument is nested more than three deep.
    pub const fn at(mut self, index: usize) -> Self {
        self.indices[self.depth] = index;
        self.depth += 1;
        self
    }

    pub const fn cell(self, position: snailgrid::Position) -> Self {
        self.at(position.row).at(position.column)
    }

    pub fn name(&self) -> &'static str {
        self.name
    }

    pub fn indices(&self) -> &[usize] {
        &self.indices[..self.depth]
    }

    /// Refuses with a message that does not itself name the place.
    pub fn refuse_in_place(self, message: impl fmt::Display) -> Refusal {
        self.refuse(format_args!("in {self}: {message}"))
    }

    #[cold]
    pub fn refuse(self, message: impl ToString) -> Refusal {
        Refusal { place: self, message: message.to_string() }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        self.indices().iter().try_for_each(|index| write!(f, "[{index}]"))
    }
}
