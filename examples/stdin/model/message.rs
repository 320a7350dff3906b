//! Everything that the tool says, in all its languages at once. Only a renderer picks one.

use std::fmt::Display;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Language {
    English,
    Korean,
}

/// A sentence or a phrase. It has no `Display`, so it cannot be printed without a language.
#[derive(Clone, Debug, PartialEq)]
pub struct Message(Box<[String; 2]>);

/// Makes a [`Message`] from an English and a Korean format string, so that one that lacks a
/// language does not compile. Both capture variables as `format!` does. Further arguments are
/// named, both strings must use them, and they may be messages themselves.
macro_rules! say {
    ($english:literal, $korean:literal $(, $name:ident = $value:expr)* $(,)?) => {{
        #[allow(unused_imports, reason = "only a message with named arguments needs it")]
        use $crate::model::{Language, Worded};
        $(let $name = &$value;)*
        $crate::model::Message::new(
            format!($english $(, $name = $name.worded(Language::English))*),
            format!($korean $(, $name = $name.worded(Language::Korean))*),
        )
    }};
}
pub(crate) use say;

impl Message {
    pub fn new(english: String, korean: String) -> Self {
        Self(Box::new([english, korean]))
    }

    /// What is the same in every language, such as a number or a piece of the input.
    pub fn verbatim(text: impl Display) -> Self {
        let text = text.to_string();
        Self::new(text.clone(), text)
    }

    pub fn worded(&self, language: Language) -> &str {
        &self.0[language as usize]
    }
}

/// Lets [`say!`] take a plain value where it takes a message.
pub trait Worded: Display {
    fn worded(&self, _: Language) -> &Self {
        self
    }
}

impl<T: Display + ?Sized> Worded for T {}

/// A count with its English noun and its Korean counter: `1 cell`, `2 cells`, `2칸`.
pub fn counted(count: impl Display, noun: &str, counter: &str) -> Message {
    let count = count.to_string();
    let plural = if count == "1" { "" } else { "s" };
    say!("{count} {noun}{plural}", "{count}{counter}")
}

/// Somebody's text on one line, with whatever could steer a terminal written as an escape.
pub fn printable(text: &str) -> String {
    if text.bytes().fold(true, |plain, byte| plain & matches!(byte, b' '..=b'~')) {
        return text.to_owned();
    }
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        let reorders = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
        match c {
            '\t' => safe.push_str("  "),
            _ if c.is_control() || reorders => safe.extend(c.escape_default()),
            _ => safe.push(c),
        }
    }
    safe
}

/// Somebody's text, [`printable`] and cut to about `most` characters.
pub fn excerpt(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => printable(&text[..cut]) + "...",
        None => printable(text),
    }
}
