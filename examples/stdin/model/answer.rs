//! A problem's answer: computed, expected by the input, or returned by a user's program.

use std::fmt;

#[derive(Clone, Debug, PartialEq)]
pub enum Answer {
    Number(u64),
    List(Vec<u32>),
}

/// As JSON on one line, the same in every language.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::List(list) => write!(f, "{list:?}"),
        }
    }
}
