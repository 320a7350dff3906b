//! From bytes to cases. Whatever looks like a case is read or refused at its place: nothing is
//! guessed, and nothing is dropped in silence. Each layer uses only those under it.
//!
//! ```text
//! notes, judge_text         the two forms of input, a line at a time
//! program                   calls of `solution`, their variables and their expected answers
//! wrapping, html, survey    blank what wraps the cases, and learn what kind of text is left
//! row, found                values → a case
//! literal, string, phrase   tokens → a value, and the name or caption before it
//! cursor, token, dialect    text → tokens
//! source, spelling          bytes → text
//! ```
//! If no live case is found, the comments are read in the same way.

mod cursor;
mod dialect;
mod found;
mod html;
mod judge_text;
mod literal;
mod notes;
mod phrase;
mod program;
mod row;
mod source;
mod spelling;
mod string;
mod survey;
mod token;
mod wrapping;

use std::borrow::Cow;
use std::sync::Arc;

use cursor::{Cursor, Parsed};
use dialect::{Dialect, Language};
pub use found::Found;
use found::no_case;
pub use source::Source;
use spelling::{boundary, is_blank};

use crate::model::{Fault, Form, Place, Schema, Value};

/// Every case in the source, in order. There are none only if it is blank.
pub fn cases(source: &Source<'_>, schema: &'static Schema) -> Parsed<Vec<Found>> {
    let written = source.text();
    let Some(first) = written.find(|c| c != '\n' && !is_blank(c)) else {
        return Ok(Vec::new());
    };
    let on_character = |offset| boundary(written, offset);
    let dialect = Dialect { damage: source.damage, ..Dialect::default() };
    let (mut found, text) = live_or_parked(written, dialect, schema)
        .map_err(|fault| Fault { offset: on_character(fault.offset), ..fault })?;
    if found.is_empty() {
        return Err(Fault { offset: first, message: no_case(schema) });
    }
    let unwrapped = if let Cow::Owned(text) = text { Some(Arc::new(text)) } else { None };
    for case in &mut found {
        case.unwrapped.clone_from(&unwrapped);
        case.expected.iter_mut().for_each(|(_, offset)| *offset = on_character(*offset));
    }
    Ok(found)
}

/// The cases, and the text in which they were found.
fn live_or_parked<'a>(
    text: &'a str,
    dialect: Dialect,
    schema: &Schema,
) -> Parsed<(Vec<Found>, Cow<'a, str>)> {
    let text = wrapping::unwrap(text.into());
    let is_header = |line: &str| row::header(&mut Cursor::new(line, dialect), schema).is_some();
    let text = html::tables(&text, is_header).map_or(text, Cow::Owned);
    let cursor = Cursor::new(&text, survey::dialect(&text, dialect));
    let live = read(cursor, schema, false)?;
    if !live.is_empty() {
        return Ok((live, text));
    }
    let (comments, only_blocks) = wrapping::comments(cursor);
    let comments = wrapping::unwrap(comments.into());
    let parked = read(
        Cursor::new(&comments, survey::dialect(&comments, cursor.dialect)),
        schema,
        !only_blocks,
    )?;
    Ok((parked, comments))
}

fn read(cursor: Cursor<'_>, schema: &Schema, among_prose: bool) -> Parsed<Vec<Found>> {
    let numbers = match schema.form {
        Form::Call => return notes::cases(cursor, schema, among_prose),
        Form::JudgeText if among_prose => judge_text::among_prose(cursor),
        Form::JudgeText if cursor.dialect.is_code => judge_text::beside_code(cursor)?,
        Form::JudgeText => return judge_text::cases(cursor, schema),
    };
    judge_text::cases(Cursor::new(&numbers, cursor.dialect), schema)
}

impl Found {
    /// Where a part of the case is written.
    pub fn locate(&self, source: &Source<'_>, schema: &Schema, place: &Place) -> usize {
        let text = self.unwrapped.as_ref().map_or(source.text(), |text| text);
        let index = schema.parameters.iter().position(|parameter| parameter.name == place.name);
        let offset = index.map_or(self.start(), |index| {
            let dialect = Dialect { language: Language::Braces, ..Dialect::default() };
            let start = Cursor::new(text, dialect).moved_to(boundary(text, self.starts[index]));
            let found = match (schema.form, &*self.case.0[index]) {
                (Form::JudgeText, Value::NumberTable(table)) => {
                    judge_text::locate(start, table.columns(), &place.indices)
                }
                _ => literal::locate(start, &place.indices),
            };
            found.unwrap_or(start.at)
        });
        boundary(source.text(), offset)
    }
}
