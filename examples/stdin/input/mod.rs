//! From bytes to each problem's own types, and back to text.
//!
//! ```text
//! bytes ─ source ─ text ─┬─ notation (with calls) ─ value ─┬─ a problem's input and its `Frame`
//!                        └─ judge_text ────────────────────┘
//! ```
//! Both formats read through one `scanner`, and report a `fault` at a byte of the text.

mod calls;
mod fault;
pub mod judge_text;
mod label;
pub mod notation;
mod printer;
mod scanner;
mod source;
mod value;

pub use fault::{Fault, printable};
pub use printer::{Printer, Style};
pub use scanner::Scanner;
pub use source::Source;
pub use value::{Letter, Table, Value};

use crate::answer::{Answer, Shape};
use crate::limits::{Place, Refusal};

/// The result of reading text.
pub type Parsed<T> = Result<T, Fault>;

/// Takes each case as soon as it is read, and may refuse it.
pub type Sink<'a, T> = &'a mut dyn FnMut(T, Frame) -> Parsed<()>;

/// One case of a problem, which can be read from text and written as text.
pub trait Input {
    /// Reads every case in `text`. An expected answer must have the given shape.
    fn read(text: &str, shape: Shape, sink: Sink<'_, Self>) -> Parsed<()>
    where
        Self: Sized;

    /// The case as a program would be given it, with a final line break.
    fn write(&self, style: Style) -> String;
}

/// What the text holds around a case's values.
pub struct Frame {
    /// The answer that the text expects, and where it says so.
    pub expected: Option<(Answer, usize)>,
    /// Where each named part begins. Elements are found again only when one is refused, which
    /// saves keeping a position for each.
    starts: Vec<(&'static str, usize)>,
    /// Finds an element, given the start of its part and its indices.
    locate: fn(Scanner<'_>, &[usize]) -> Parsed<usize>,
}

impl Frame {
    /// Where the case begins.
    pub fn start(&self) -> usize {
        self.starts.iter().map(|&(_, start)| start).min().unwrap_or(0)
    }

    /// Points a refusal of this case at its place in `text`.
    pub fn blame(&self, text: &str, refusal: Refusal) -> Fault {
        Fault::new(self.find(text, refusal.place).unwrap_or(self.start()), refusal.message)
    }

    fn find(&self, text: &str, place: Place) -> Option<usize> {
        let &(_, start) = self.starts.iter().find(|&&(name, _)| name == place.name())?;
        (self.locate)(Scanner::new(text).moved_to(start), place.indices()).ok()
    }
}
