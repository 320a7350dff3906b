//! Writes generated arguments for a program to read.

use std::fmt::Write;

use super::Value;

#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// JSON values with commas between them, on one line.
    Json,
    /// Plain tokens, with each list's length before its elements.
    Tokens,
}

pub struct Printer {
    style: Style,
    text: String,
}

impl Printer {
    pub fn arguments(style: Style, arguments: &[&dyn Value]) -> String {
        let mut printer = Self { style, text: String::new() };
        for (index, argument) in arguments.iter().enumerate() {
            if index > 0 {
                printer.text.push_str(if style == Style::Json { ", " } else { "\n" });
            }
            argument.write(&mut printer);
        }
        printer.text + "\n"
    }

    pub fn number(&mut self, number: u32) {
        let _ = write!(self.text, "{number}");
    }

    /// Writes a string. None that the judges allow needs an escape or holds a space.
    pub fn text(&mut self, text: impl Iterator<Item = char>) {
        let quote = (self.style == Style::Json).then_some('"');
        self.text.extend(quote.into_iter().chain(text).chain(quote));
    }

    pub fn list<T>(
        &mut self,
        elements: impl ExactSizeIterator<Item = T>,
        mut write: impl FnMut(&mut Self, T),
    ) {
        if self.style == Style::Json {
            self.text.push('[');
            for (index, element) in elements.enumerate() {
                self.text.push_str(if index > 0 { ", " } else { "" });
                write(self, element);
            }
            self.text.push(']');
        } else {
            // A list within a list starts its own line.
            if self.text.ends_with(' ') {
                self.text.pop();
                self.text.push('\n');
            }
            let _ = write!(self.text, "{}", elements.len());
            for element in elements {
                self.text.push(' ');
                write(self, element);
            }
        }
    }
}
