//! From bytes to cases. Whatever looks like a case is read or refused at its place: nothing is
//! guessed, and nothing is dropped in silence.
//!
//! ```text
//! source       bytes → text
//! wrapping     blanks fences and comment marks; `html` rewrites tables as rows
//! token        text → tokens, in a `dialect`; `phrase` and `literal` read names and values
//! notes        a line at a time: rows, tables, the judge's output, prose, or a `program`
//! judge_text   lines of numbers, for the problems whose judge gives text
//! ```
//! If no live case is found, the same is done once more with the comments.

mod dialect;
mod html;
mod judge_text;
mod literal;
mod notes;
mod phrase;
mod program;
mod row;
mod source;
mod token;
mod wrapping;

use std::borrow::Cow;
use std::sync::Arc;

use dialect::{Dialect, Language};
pub use source::Source;
use token::{Cursor, boundary};

use crate::model::{Answer, Case, Fault, Form, Message, Place, Schema, Value, say};

const MOST_CASES: usize = 100_000;

type Parsed<T = ()> = Result<T, Fault>;

/// A case, and what the text says about it.
pub struct Found {
    pub case: Case,
    /// The answer that the text expects, and where it says so.
    pub expected: Option<(Answer, usize)>,
    /// Where each argument begins. An element is found again only when it is refused, which saves
    /// keeping a position for each.
    starts: Vec<usize>,
    /// The text that was read, if that is the source with something blanked.
    unwrapped: Option<Arc<String>>,
}

/// Every case in the source, in order. There are none only if it is blank.
pub fn cases(source: &Source<'_>, schema: &'static Schema) -> Parsed<Vec<Found>> {
    let written = source.text();
    let Some(first) = written.find(|c| c != '\n' && !token::is_blank(c)) else {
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
    let cursor = Cursor::new(&text, dialect.of(&text));
    let live = read(cursor, schema, false)?;
    if !live.is_empty() {
        return Ok((live, text));
    }
    let (comments, only_blocks) = wrapping::comments(cursor);
    let comments = wrapping::unwrap(comments.into());
    let parked = read(Cursor::new(&comments, cursor.dialect.of(&comments)), schema, !only_blocks)?;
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
    fn new(case: Case, starts: Vec<usize>) -> Self {
        Self { case, expected: None, starts, unwrapped: None }
    }

    /// Where the case begins.
    fn start(&self) -> usize {
        self.starts.iter().copied().min().unwrap_or(0)
    }

    fn expect(&mut self, (answer, offset): (Answer, usize)) -> Parsed {
        let message = || {
            say!(
                "the case before this has its expected answer already",
                "바로 앞의 테스트 케이스에는 이미 기댓값이 있습니다"
            )
        };
        let earlier = self.expected.replace((answer, offset));
        earlier.map_or(Ok(()), |_| Err(Fault { offset, message: message() }))
    }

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

fn push(found: &mut Vec<Found>, case: Found) -> Parsed {
    if found.len() == MOST_CASES {
        let message = say!(
            "an input may have at most {MOST_CASES} cases",
            "테스트 케이스는 최대 {MOST_CASES}개까지 읽을 수 있습니다"
        );
        return Err(Fault { offset: case.start(), message });
    }
    found.push(case);
    Ok(())
}

fn no_case(schema: &Schema) -> Message {
    let names = row::names(schema);
    match schema.form {
        Form::Call => say!(
            "there is no case here; paste the values of {names}, a call such as `solution({names})` \
             with its values, or the statement's table with its header",
            "테스트 케이스를 찾지 못했습니다. {names}의 값이나 값을 넣은 `solution({names})` 호출, \
             또는 머리글이 있는 입출력 예 표를 붙여 넣어 주세요"
        ),
        Form::JudgeText => say!(
            "there is no case here; paste the lines of numbers that the judge gives a program",
            "테스트 케이스를 찾지 못했습니다. 문제의 예제 입력처럼 수로 된 줄들을 붙여 넣어 주세요"
        ),
    }
}

fn no_case_for_answer(at: Cursor<'_>) -> Fault {
    at.fault(say!(
        "this expected answer has no case just before it",
        "이 기댓값의 바로 앞에 테스트 케이스가 없습니다"
    ))
}
