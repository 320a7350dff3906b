//! A problem's answer: computed, expected by the input, or printed by a user's program.

use std::fmt;

use crate::input::{Parsed, Scanner};

#[derive(PartialEq)]
pub enum Answer {
    Number(u64),
    List(Vec<u32>),
}

/// Which kind of answer a problem has.
#[derive(Clone, Copy)]
pub enum Shape {
    Number,
    List,
}

impl Answer {
    pub fn read(scanner: &mut Scanner<'_>, shape: Shape) -> Parsed<Self> {
        match shape {
            Shape::Number => scanner.number().map(Self::Number),
            Shape::List => {
                let mut list = Vec::new();
                scanner.list_up_to(usize::MAX, |scanner| scanner.number().map(|n| list.push(n)))?;
                Ok(Self::List(list))
            }
        }
    }

    /// Whether `line` has this answer's numbers, whatever brackets and commas it puts round them.
    pub fn is_printed_as(&self, line: &str) -> bool {
        let tokens = line.split(|c: char| c.is_whitespace() || "[]{}(),\u{feff}".contains(c));
        let printed = tokens.filter(|token| !token.is_empty()).map(|token| token.parse().ok());
        match self {
            Self::Number(number) => printed.eq([Some(*number)]),
            Self::List(list) => printed.eq(list.iter().map(|&number| Some(u64::from(number)))),
        }
    }
}

/// As JSON on one line.
impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::List(list) => write!(f, "{list:?}"),
        }
    }
}

impl fmt::Display for Shape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Number => "a number",
            Self::List => "a list of numbers",
        })
    }
}
