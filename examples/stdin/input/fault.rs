//! What is wrong at one place in the text, and how it is shown.

use unicode_width::UnicodeWidthStr;

/// How many characters of a long line are shown on each side of the place.
const CONTEXT: usize = 32;

/// A message about one byte of the text. It is boxed so that the parser's results stay small.
#[derive(Debug)]
pub struct Fault(Box<Details>);

#[derive(Debug)]
struct Details {
    offset: usize,
    /// The value being read, such as `places[0][1]`, gathered on the way out of its lists.
    path: String,
    message: String,
}

impl Fault {
    #[cold]
    pub fn new(offset: usize, message: impl Into<String>) -> Self {
        Self(Box::new(Details { offset, path: String::new(), message: message.into() }))
    }

    /// Notes that the fault lies in the element at `index`.
    #[cold]
    pub fn in_element(self, index: usize) -> Self {
        self.in_part(&format!("[{index}]"))
    }

    /// Notes that the fault lies in the part of this name.
    #[cold]
    pub fn in_part(mut self, name: &str) -> Self {
        self.0.path.insert_str(0, name);
        self
    }

    pub(super) fn show(&self, text: &str) -> String {
        let Details { offset, path, message } = &*self.0;
        // A fault at the very end belongs after the last thing written.
        let offset = (*offset).min(text.trim_end().len());
        let (before, after) = text.split_at_checked(offset).unwrap_or((text, ""));
        let line = before.matches('\n').count() + 1;
        let before = before.rsplit('\n').next().unwrap_or("");
        let after = after.split('\n').next().unwrap_or("");
        let column = before.chars().count() + 1;

        let left = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("...{}", printable(&before[cut..])),
            None => printable(before),
        };
        let right = match after.char_indices().nth(CONTEXT) {
            Some((cut, _)) => format!("{}...", printable(&after[..cut])),
            None => printable(after),
        };
        let gutter = " ".repeat(line.to_string().len());
        let indent = " ".repeat(left.width());
        let path = if path.is_empty() { String::new() } else { format!("in {path}: ") };
        let message = printable(message);
        format!(
            "{path}{message}\n{gutter}--> line {line}, column {column}\n\
             {line} | {left}{right}\n{gutter} | {indent}^"
        )
    }
}

/// One line of somebody's text, made safe for a terminal.
pub fn printable(text: &str) -> String {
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
