//! A case as JSON, as plain tokens, or as the judge's text.

use std::fmt::Write;

use crate::model::{Case, Form, Schema, Value};

/// How a function's arguments are written. The judge's text has only one form.
#[derive(Clone, Copy, PartialEq)]
pub enum Style {
    /// JSON values with commas between them, on one line.
    Json,
    /// Plain tokens, with each list's length before its elements.
    Tokens,
}

/// The case with a final line break. No string that a judge allows needs an escape or holds a space.
pub fn text(schema: &Schema, case: &Case, style: Style) -> String {
    let mut writer = Writer { style, text: String::new() };
    for (index, value) in case.0.iter().enumerate() {
        match (schema.form, &**value) {
            (Form::JudgeText, Value::NumberTable(table)) => {
                for (column, &number) in table.iter_rows().flat_map(|row| row.iter().enumerate()) {
                    writer.text.push(if column == 0 { '\n' } else { ' ' });
                    writer.number(number);
                }
            }
            (form, value) => {
                writer.text.push_str(match (form, style) {
                    _ if index == 0 => "",
                    (Form::JudgeText, _) => " ",
                    (Form::Call, Style::Json) => ", ",
                    (Form::Call, Style::Tokens) => "\n",
                });
                writer.value(value);
            }
        }
    }
    writer.text + "\n"
}

struct Writer {
    style: Style,
    text: String,
}

impl Writer {
    fn value(&mut self, value: &Value) {
        match value {
            Value::Number(number) => self.number(*number),
            Value::Numbers(numbers) => self.numbers(numbers),
            Value::NumberTable(table) => self.list(table.iter_rows(), Self::numbers),
            Value::Text(text) => self.string(text),
            Value::Texts(texts) => self.list(texts.iter(), Self::string),
            Value::TextRows(rows) => {
                self.list(rows.rows(), |writer, row| writer.list(row, Self::string));
            }
        }
    }

    fn number(&mut self, number: u32) {
        let _ = write!(self.text, "{number}");
    }

    fn numbers(&mut self, numbers: &[u32]) {
        self.list(numbers.iter().copied(), Self::number);
    }

    fn string(&mut self, text: &str) {
        let quote = if self.style == Style::Json { "\"" } else { "" };
        self.text.extend([quote, text, quote]);
    }

    fn list<T>(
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
