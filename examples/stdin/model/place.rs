//! Where something is wrong: in a case, or in the text that it was read from.

use std::fmt;

use arrayvec::ArrayVec;

use super::Message;

/// A part of a case, such as `g[3]`: a parameter, and an index along each of its first axes.
#[derive(Clone, Debug)]
pub struct Place {
    /// Empty for the case as a whole.
    pub name: &'static str,
    pub indices: ArrayVec<usize, 3>,
}

/// Why a case that could be read gets no answer.
#[derive(Debug)]
pub struct Refusal {
    pub place: Place,
    pub message: Message,
}

pub type Checked<T = ()> = Result<T, Refusal>;

/// What is wrong at one byte of the input.
#[derive(Debug)]
pub struct Fault {
    pub offset: usize,
    pub message: Message,
}

impl Place {
    pub const fn new(name: &'static str) -> Self {
        Self { name, indices: ArrayVec::new_const() }
    }

    /// The element at `index`. No parameter has more than three axes.
    pub fn at(&self, index: usize) -> Self {
        let mut inner = self.clone();
        inner.indices.push(index);
        inner
    }

    #[cold]
    pub fn refuse(&self, message: Message) -> Refusal {
        Refusal { place: self.clone(), message }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)?;
        self.indices.iter().try_for_each(|index| write!(f, "[{index}]"))
    }
}
