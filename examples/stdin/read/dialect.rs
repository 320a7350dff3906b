//! The little about a text that its tokens depend on: chiefly whether `//` starts a comment.

use super::source::Damage;
use super::spelling::{REACH, boundary, is_word};

#[derive(Clone, Copy, Default)]
pub struct Dialect {
    pub language: Language,
    /// It imports something or calls some function, so it is more than values and prose.
    pub is_code: bool,
    /// `#if` is a directive, and not a Python statement in a comment.
    pub preprocessed: bool,
    pub damage: Damage,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Language {
    Python,
    /// C++, Java, JavaScript and their kin.
    Braces,
    /// There is no sign of either, or there are signs of both.
    #[default]
    Unknown,
}

impl Dialect {
    /// Whether `//` is an operator between these two stretches of a line. Where it may be one, it
    /// is: a value that goes on with an operator is refused, whereas a comment would be dropped.
    pub fn divides(&self, before: &str, after: &str, in_code: bool) -> bool {
        let after = after[..boundary(after, REACH)].lines().next().unwrap_or_default().trim_start();
        let number_follows = after.starts_with(|c: char| c.is_ascii_digit() || "(-+".contains(c));
        let name_follows = after.starts_with(|c: char| c.is_ascii() && is_word(c));
        match self.language {
            Language::Python => !before.is_empty(),
            Language::Braces => false,
            Language::Unknown if !in_code && !before.contains('=') => false,
            // After a row of a list, words alone are a remark.
            Language::Unknown if before.ends_with(']') => {
                in_code && (number_follows || name_follows && after.contains(['=', ')']))
            }
            Language::Unknown => {
                before.ends_with(|c| is_word(c) || c == ')') && (number_follows || name_follows)
            }
        }
    }
}
