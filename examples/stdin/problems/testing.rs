//! What it takes to test somebody's solution to a problem, besides random cases.

use crate::model::{Answer, Case, Message};

pub struct Testing {
    /// The statement's cases, as they might be pasted.
    pub samples: &'static str,
    /// The legal cases that take a plain solution the most time or room.
    pub costliest: fn() -> Vec<Case>,
    /// Smaller cases like this one, of the kinds that do not follow from the schema. They need not
    /// be legal.
    pub smaller: fn(&Case) -> Vec<Case>,
    pub calls: Calls,
    pub other_wording: Option<Wording>,
}

/// How often the judge calls `solution` in one process.
#[derive(Clone, Copy, PartialEq)]
pub enum Calls {
    Once,
    /// So it must leave no state, and leave alone the argument that is named here.
    Repeated {
        keeping: Option<&'static str>,
    },
}

/// Another judge's statement of a problem, which on a few cases gives another answer.
pub struct Wording {
    /// The problem's number there.
    pub number: &'static str,
    /// A word of its title there.
    pub title: &'static str,
    /// The answer under each way of reading that statement.
    pub answers: fn(&Case) -> Vec<Answer>,
    /// What to tell somebody whose answer is one of those.
    pub note: fn() -> Message,
}

impl Testing {
    pub(super) const fn new(samples: &'static str, costliest: fn() -> Vec<Case>) -> Self {
        Self {
            samples,
            costliest,
            smaller: |_| Vec::new(),
            calls: Calls::Once,
            other_wording: None,
        }
    }
}
