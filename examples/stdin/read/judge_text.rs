//! The judge's own text: a line of counts, then lines of numbers.
//!
//! ```text
//! input = [ count ] { { caption } case [ { caption } lone number ] }
//! case  = head, then its rows a line each  |  the same numbers on one line
//! ```
//! Every row must have its exact width, so a missing number is never made up from the next line.

use std::sync::Arc;

use super::cursor::{Cursor, Parsed, never_closed};
use super::found::{Found, no_case_for_answer, push};
use super::literal::{MOST_CELLS, number, room_for};
use super::phrase::{Caption, Role, caption, date};
use super::token::Kind as TokenKind;
use super::wrapping::{LIVE_CODE, Overlay};
use crate::model::{Answer, Axis, Case, Kind, Parameter, Schema, Table, Value, counted, say};

const MOST_IN_REMARK: usize = 4;

/// The lines of a program that are not code: numbers or a caption, outside every bracket.
pub fn beside_code(cursor: Cursor<'_>) -> Parsed<String> {
    let (mut cursor, mut overlay) = (cursor.as_code(true), Overlay::new(cursor.text));
    let (mut open, mut starts_line) = (Vec::new(), true);
    loop {
        if starts_line && open.is_empty() && is_data(cursor) {
            overlay.keep(cursor.line());
        }
        let token = cursor.take();
        match token.text {
            "" => break,
            "(" | "[" | "{" => open.push(token.start as u32),
            ")" | "]" | "}" => drop(open.pop()),
            _ if token.kind == TokenKind::Unclosed => open.push(token.start as u32),
            _ => {}
        }
        starts_line = token.kind == TokenKind::Break;
    }
    open.first().map_or(Ok(overlay.text), |&start| Err(never_closed(cursor.text, start as usize)))
}

/// The lines of somebody's notes that are not prose. Between two lines of code, a caption such as
/// `# 출력` or a few numbers such as `# 0 1 2 3` are a remark, since a case has more.
pub fn among_prose(cursor: Cursor<'_>) -> String {
    let mut overlay = Overlay::new(cursor.text);
    for stretch in cursor.text.split(LIVE_CODE) {
        let lines = stretch.split('\n').filter(|line| is_data(Cursor::new(line, cursor.dialect)));
        let words = lines.clone().flat_map(str::split_whitespace);
        if words.filter(|word| word.parse::<u64>().is_ok()).nth(MOST_IN_REMARK).is_some() {
            lines.for_each(|line| overlay.keep(line));
        }
    }
    overlay.text
}

/// Whether the line is only numbers, perhaps after a caption. A few wrong characters are allowed,
/// so that a mistyped row is refused and not passed over.
fn is_data(line: Cursor<'_>) -> bool {
    let mut line = Cursor::new(line.line(), line.dialect);
    let is_code = |found: Caption<'_>| found.mark == "=" || found.word == "return";
    if line.phrase(caption).is_some_and(is_code) || line.phrase(date).is_some() {
        return false;
    }
    let tokens = std::iter::from_fn(|| Some(line.take()).filter(|token| !token.ends_line()));
    let is_whole = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    let mut wholes = tokens.map(|token| is_whole(token.text)).peekable();
    wholes.peek() != Some(&false)
        && wholes.fold(0, |lead, is_whole| lead + if is_whole { 1 } else { -2 }) >= 0
}

pub fn cases(mut cursor: Cursor<'_>, schema: &Schema) -> Parsed<Vec<Found>> {
    let head = schema.parameters.iter().take_while(|parameter| parameter.kind == Kind::Number);
    let head: Vec<_> = head.map(|parameter| parameter.name).collect();
    let (mut found, mut count) = (Vec::<Found>::new(), None);
    loop {
        let role = skip_captions(&mut cursor, &head);
        if cursor.rest().is_empty() && (role != Some(Role::Output) || found.is_empty()) {
            break;
        }
        let start = cursor;
        let (width, end) = line_width(cursor)?;
        let is_lone = width == 1 && (head.len() > 1 || !has_rows_under(start, end));
        match found.last_mut() {
            Some(last) if role == Some(Role::Output) || is_lone && role.is_none() => {
                expect(&mut cursor, last)?;
            }
            None if role == Some(Role::Output) => return Err(no_case_for_answer(start)),
            None if is_lone && count.is_none() && !end.past_lines().rest().is_empty() => {
                count = Some((number::<u64>(&mut cursor)?, start));
            }
            _ => push(&mut found, case(&mut cursor, schema, &head, width)?)?,
        }
    }
    match count {
        Some((count, at)) if count != found.len() as u64 => Err(at.fault(say!(
            "this number announces {announced}, but the input has {found}",
            "이 수는 테스트 케이스가 {announced}라는 뜻인데, 실제로는 {found}입니다",
            announced = counted(count, "case", "개"),
            found = counted(found.len(), "case", "개"),
        ))),
        _ => Ok(found),
    }
}

/// Reads a case whose first line has `width` numbers.
fn case(cursor: &mut Cursor<'_>, schema: &Schema, head: &[&str], width: usize) -> Parsed<Found> {
    if width < head.len() {
        let (names, wanted) = (head.join(" "), head.len());
        return Err(cursor.fault(say!(
            "a case starts with `{names}`: {wanted} numbers, not {width}",
            "첫 줄에는 `{names}`, 수 {wanted}개가 와야 하는데 {width}개뿐입니다"
        )));
    }
    let (mut counts, mut values, mut starts) = (Vec::new(), Vec::new(), Vec::new());
    for parameter in schema.parameters {
        let one_line = width > head.len();
        starts.push(if one_line { cursor.peek().start } else { cursor.past_lines().at });
        let length = |axis: &Axis| match *axis {
            Axis::Named(name) => {
                let mut known = head.iter().zip(&counts);
                (name, known.find(|(known, _)| **known == name).map_or(0, |(_, &n)| n as usize))
            }
            Axis::Fixed(length) => ("", length),
            Axis::Free => ("", 0),
        };
        values.push(Arc::new(match parameter.axes {
            [rows, columns] => {
                let read = if one_line { table_in_line } else { table };
                Value::NumberTable(read(cursor, parameter, length(rows), length(columns).1)?)
            }
            _ => {
                let count = next_number(cursor)?;
                counts.push(count);
                Value::Number(count)
            }
        }));
    }
    let mut found = Found::new(Case(values), starts);
    if !at_line_end(cursor) {
        expect(cursor, &mut found)?;
    }
    Ok(found)
}

fn table_in_line(
    cursor: &mut Cursor<'_>,
    Parameter { name, .. }: &Parameter,
    (counter, rows): (&str, usize),
    columns: usize,
) -> Parsed<Table<u32>> {
    let (wanted, mut cells) = (rows.saturating_mul(columns), Vec::new());
    room_for(wanted, *cursor)?;
    while cells.len() < wanted {
        if at_line_end(cursor) {
            let found = cells.len();
            return Err(cursor.fault(say!(
                "{counter} is {rows}, so a case on one line needs {wanted} numbers for its {name}s, \
                 but has {found}",
                "{counter} = {rows}이므로 한 줄로 적은 입력에는 {name}의 수가 {wanted}개 필요한데, \
                 {found}개뿐입니다"
            )));
        }
        cells.push(next_number(cursor)?);
    }
    Ok(Table::new(rows, columns, cells))
}

/// Reads every line of the right width, so that a wrong count is reported with the right one.
fn table(
    cursor: &mut Cursor<'_>,
    Parameter { name, .. }: &Parameter,
    (counter, rows): (&str, usize),
    columns: usize,
) -> Parsed<Table<u32>> {
    let (mut cells, mut found, mut surplus) = (Vec::new(), 0, None);
    let stop = loop {
        let start = cursor.past_lines();
        let mut line = start;
        let read = |_| next_number(&mut line).map(|cell| cells.push(cell)).is_ok();
        if columns == 0 || !(0..columns.min(MOST_CELLS)).all(read) || !at_line_end(&mut line) {
            break start;
        }
        room_for(cells.len(), start)?;
        surplus = surplus.or((found == rows).then_some(start));
        (*cursor, found) = (line, found + 1);
    };
    if found == rows {
        cells.truncate(rows * columns);
        return Ok(Table::new(rows, columns, cells));
    }
    let follow = if found == 1 { "line follows" } else { "lines follow" };
    let mut message = say!(
        "{counter} is {rows}, but {found} {name} {follow} ({columns} numbers each)",
        "{counter} = {rows}인데, 수가 {columns}개인 {name} 줄은 {found}줄입니다"
    );
    if surplus.is_none() && !stop.rest().is_empty() && { stop }.phrase(caption).is_none() {
        let (width, _) = line_width(stop)?;
        message =
            say!("{m}; this line has {width}", "{m}. 이 줄에는 {width}개가 있습니다", m = message);
    }
    Err(surplus.unwrap_or(stop).fault(message))
}

/// Reads the rest of the line as the answer that `case` is expected to have.
fn expect(cursor: &mut Cursor<'_>, case: &mut Found) -> Parsed {
    cursor.phrase(caption);
    let start = *cursor;
    cursor.skip_blanks();
    let (offset, answer) = (cursor.at, Answer::Number(number(cursor)?));
    if !at_line_end(cursor) {
        let (width, _) = line_width(start)?;
        return Err(start.fault(say!(
            "expected one number, the answer, but found {width}",
            "기댓값으로 수 하나가 와야 하는데 {width}개가 있습니다"
        )));
    }
    case.expect((answer, offset))
}

/// Whether the line after a lone number is a row of a square of that side, even a wrong one,
/// rather than another lone number or a whole case.
fn has_rows_under(mut side: Cursor<'_>, end: Cursor<'_>) -> bool {
    let mut line = end.past_lines();
    let (Ok((width, _)), Ok(first)) = (line_width(line), number::<u64>(&mut line)) else {
        return line.peek().kind == TokenKind::Number || end.past_lines().at < line.at;
    };
    let whole_case = matches!((width as u64).checked_sub(first.saturating_mul(first)), Some(1 | 2));
    width > 1 && (number(&mut side).ok() == Some(width) || first < 2 || !whole_case)
}

#[inline(always)]
fn next_number(cursor: &mut Cursor<'_>) -> Parsed<u32> {
    match cursor.bytes() {
        [b' ', b'0'..=b'9', ..] => cursor.at += 1,
        [b'0'..=b'9', ..] => {}
        _ => cursor.skip_blanks(),
    }
    number(cursor)
}

/// A back-quote at either end of a line is Markdown's.
#[inline(always)]
fn at_line_end(cursor: &mut Cursor<'_>) -> bool {
    match cursor.bytes() {
        [b'\n', ..] => true,
        [b' ', b'0'..=b'9', ..] => false,
        _ => cursor.at_line_end() || cursor.eat("`") && cursor.at_line_end(),
    }
}

/// How many numbers the line has, and where it ends.
fn line_width(mut cursor: Cursor<'_>) -> Parsed<(usize, Cursor<'_>)> {
    let mut width = 0;
    while !at_line_end(&mut cursor) {
        cursor.skip_blanks();
        number::<u64>(&mut cursor)?;
        width += 1;
    }
    Ok((width, cursor))
}

/// Steps over all that is not numbers, and gives the role of the last caption that has one.
fn skip_captions(cursor: &mut Cursor<'_>, head: &[&str]) -> Option<Role> {
    let names_head = |line: &mut Cursor<'_>| {
        let named = head.iter().all(|name| line.take().text.eq_ignore_ascii_case(name));
        (named && line.at_line_end()).then_some(())
    };
    let mut role = None;
    loop {
        cursor.skip_lines();
        if let Some(found) = cursor.phrase(caption) {
            role = if found.role == Role::Title { role } else { Some(found.role) };
        } else if cursor.attempt(names_head).is_some() {
            role = Some(Role::Input);
        } else if cursor.peek().is_docstring() || cursor.sees("`") {
            cursor.take();
        } else {
            return role;
        }
    }
}

/// Finds a row or a cell of the table that starts here.
pub fn locate(mut cursor: Cursor<'_>, columns: usize, indices: &[usize]) -> Parsed<usize> {
    let skipped = indices.iter().zip([columns, 1]).map(|(index, step)| index * step).sum();
    for _ in 0..skipped {
        next_number(&mut cursor)?;
        at_line_end(&mut cursor);
        cursor.skip_lines();
    }
    Ok(cursor.at)
}
