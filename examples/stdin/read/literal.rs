//! Reads a literal straight into its type.
//!
//! ```text
//! number = digits [ "L" ]
//! list   = opener { gap value } gap closer
//! gap    = { blank | comment | line break | "," | ";" | "|" | "`" }
//! ```
//! The caller says which type it wants, so lists nest as deep as that type and no deeper.

use super::cursor::{Cursor, Parsed, never_closed};
use super::phrase::opener;
use super::string::{self, pieced_together, plain_text, text};
use super::token;
use crate::model::{Answer, AnswerKind, Fault, Kind, Table, TextRows, Texts, Value, say};

const LONGEST_LIST: usize = 1_000_000;
pub const MOST_CELLS: usize = 2048 * 2048;

pub fn value(cursor: &mut Cursor<'_>, kind: Kind) -> Parsed<Value> {
    Ok(match kind {
        Kind::Number => Value::Number(number(cursor)?),
        Kind::Numbers => Value::Numbers(numbers(cursor, LONGEST_LIST)?),
        Kind::NumberTable => Value::NumberTable(table(cursor)?),
        Kind::Text => Value::Text(text(cursor)?.into_owned()),
        Kind::Texts => {
            let mut texts = Texts::default();
            list(cursor, LONGEST_LIST, |cursor| text(cursor).map(|text| texts.push(&text)))?;
            Value::Texts(texts)
        }
        Kind::TextRows => {
            let mut rows = TextRows::default();
            list(cursor, LONGEST_LIST, |cursor| {
                list(cursor, LONGEST_LIST, |cursor| text(cursor).map(|text| rows.push(&text)))?;
                rows.end_row();
                Ok(())
            })?;
            Value::TextRows(rows)
        }
    })
}

/// An expected answer, and where it is written.
pub fn answer(cursor: &mut Cursor<'_>, kind: AnswerKind) -> Parsed<(Answer, usize)> {
    cursor.skip_blanks();
    let start = cursor.at;
    let answer = match kind {
        // Each of a cell's four sides may begin a cycle of its own.
        AnswerKind::List => numbers(cursor, 4 * MOST_CELLS).map(Answer::List),
        AnswerKind::Int | AnswerKind::Long => number(cursor).map(Answer::Number),
    };
    let explain = |Fault { offset, message }| Fault {
        offset,
        message: say!("in the expected answer: {m}", "기댓값: {m}", m = message),
    };
    Ok((answer.map_err(explain)?, start))
}

/// Whether a number, a quoted string or a list comes next.
pub fn starts(mut cursor: Cursor<'_>) -> bool {
    matches!(cursor.peek().kind, token::Kind::Number | token::Kind::Text)
        || cursor.phrase(opener).is_some()
}

/// Steps over a list if it holds nothing but literals, and says whether it did.
pub fn skip_list(cursor: &mut Cursor<'_>) -> bool {
    let (mut ahead, mut depth) = (*cursor, 0);
    loop {
        let may_open = matches!(ahead.bytes(), [b'A'..=b'[' | b'a'..=b'{' | b'&', ..]);
        if may_open && depth < 3 && open_list(&mut ahead).is_some() {
            depth += 1;
        } else if depth == 0 {
            return false;
        } else if plain_text(&mut ahead).is_none() {
            let token = ahead.take();
            let is_literal = token.kind == token::Kind::Text && ahead.holes(token).is_none();
            match token.text {
                "]" | "}" | ")" if depth == 1 => break,
                "]" | "}" | ")" => depth -= 1,
                _ if is_literal || token.is("\n ,") => {}
                _ => return false,
            }
        }
        ahead.skip_numbers();
        ahead.skip_blanks();
    }
    *cursor = ahead;
    true
}

/// A whole number in decimal.
#[inline(always)]
pub fn number<T: TryFrom<u64>>(cursor: &mut Cursor<'_>) -> Parsed<T> {
    // Nearly every number is short and has a plain separator after it, so it needs no token.
    let (bytes, start) = (cursor.bytes(), cursor.at);
    let (mut value, mut length) = (0_u64, 0);
    while let Some(digit @ b'0'..=b'9') = bytes.get(length) {
        value = value.wrapping_mul(10).wrapping_add(u64::from(digit - b'0'));
        length += 1;
    }
    if (1..19).contains(&length)
        && matches!(bytes.get(length), Some(b',' | b' ' | b'\n' | b']' | b'}'))
        && ((bytes[0] != b'0') | (length == 1))
    {
        cursor.at += length;
    } else {
        (value, cursor.at) = unusual_number(*cursor)?;
    }
    T::try_from(value).map_err(|_| too_large(start))
}

#[inline(never)]
fn unusual_number(cursor: Cursor<'_>) -> Parsed<(u64, usize)> {
    let token = cursor.peek();
    let digits = token.text.trim_end_matches('L');
    if token.kind != token::Kind::Number || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return cursor.unexpected(say!("a whole number, 0 or more", "0 이상의 정수"));
    }
    // `010` is 8 in C++, and `1,000` must not pass for `1` and `000`.
    if digits.len() > 1 && digits.starts_with('0') {
        return Err(token.fault(say!(
            "write numbers without leading zeros or thousands separators",
            "수는 앞에 붙는 0이나 천 단위 쉼표 없이 적어 주세요"
        )));
    }
    cursor.moved_to(token.end()).end_value()?;
    Ok((digits.parse().map_err(|_| too_large(token.start))?, token.end()))
}

#[cold]
fn too_large(offset: usize) -> Fault {
    Fault { offset, message: say!("this number is too large", "수가 너무 큽니다") }
}

fn numbers(cursor: &mut Cursor<'_>, most: usize) -> Parsed<Vec<u32>> {
    let mut numbers = Vec::new();
    list(cursor, most, |cursor| number(cursor).map(|number| numbers.push(number)))?;
    numbers.shrink_to_fit();
    Ok(numbers)
}

fn table(cursor: &mut Cursor<'_>) -> Parsed<Table<u32>> {
    let (mut cells, mut columns) = (Vec::new(), None);
    let rows = list(cursor, LONGEST_LIST, |cursor| {
        let start = *cursor;
        let width = list(cursor, LONGEST_LIST, |cursor| number(cursor).map(|n| cells.push(n)))?;
        match *columns.get_or_insert(width) {
            first if first != width => Err(start.fault(say!(
                "this row's length is {width}, but the first's is {first}",
                "이 행의 길이는 {width}인데, 첫 행의 길이는 {first}입니다"
            ))),
            _ => room_for(cells.len(), start),
        }
    })?;
    cells.shrink_to_fit();
    Ok(Table::new(rows, columns.unwrap_or(0), cells))
}

/// Refuses the row that makes a table too large.
#[inline(always)]
pub fn room_for(cells: usize, row: Cursor<'_>) -> Parsed {
    match cells {
        ..=MOST_CELLS => Ok(()),
        _ => Err(row.fault(say!(
            "a table may have at most {MOST_CELLS} cells",
            "표는 최대 {MOST_CELLS}칸까지 읽을 수 있습니다"
        ))),
    }
}

/// A list, each element of which `element` reads. Gives their number.
#[inline(always)]
fn list<'a>(
    cursor: &mut Cursor<'a>,
    most: usize,
    mut element: impl FnMut(&mut Cursor<'a>) -> Parsed,
) -> Parsed<usize> {
    let (start, mut length) = (*cursor, 0);
    let Some(closer) = open_list(cursor) else {
        return cursor.unexpected(say!("a list", "배열"));
    };
    loop {
        // The usual gap is `,` or `, ` with an element straight after it.
        match cursor.bytes() {
            [b',', b'0'..=b'9' | b'"' | b'[', ..] => cursor.at += 1,
            [b',', b' ', b'0'..=b'9' | b'"' | b'\'' | b'[', ..] => cursor.at += 2,
            [b'0'..=b'9' | b'"', ..] if length == 0 => {}
            [end, b',', ..] if *end == closer => {
                cursor.at += 1;
                return Ok(length);
            }
            _ => {
                let mut ahead = *cursor;
                let goes_on = reach_element(&mut ahead, start, closer)?;
                cursor.at = ahead.at;
                if !goes_on {
                    return Ok(length);
                }
            }
        }
        if length == most {
            return Err(cursor.fault(say!(
                "a list may have at most {most} elements",
                "배열의 원소는 최대 {most}개까지 읽을 수 있습니다"
            )));
        }
        element(cursor)?;
        length += 1;
    }
}

fn open_list(cursor: &mut Cursor<'_>) -> Option<u8> {
    if let [b'[', b'0'..=b'9' | b'"' | b'\'' | b'[', ..] = cursor.bytes() {
        cursor.at += 1;
        return Some(b']');
    }
    cursor.phrase(opener)
}

/// Steps over any gap in a list. At the list's end it steps over the closer and gives `false`.
#[inline(never)]
fn reach_element(cursor: &mut Cursor<'_>, list: Cursor<'_>, closer: u8) -> Parsed<bool> {
    let before = *cursor;
    gap(cursor)?;
    let skipped = &cursor.text[before.at..cursor.at];
    // In Rust, `[0; 3]` is three zeros.
    if cursor.bytes().first() == Some(&b';')
        || list.rest().starts_with("vec!") && skipped.trim_start().starts_with(';')
    {
        let message =
            say!("write a repeated element out in full", "반복되는 원소를 모두 적어 주세요");
        return Err(before.fault(message));
    }
    match cursor.bytes() {
        [] => Err(never_closed(list.text, list.at)),
        [end, ..] if *end == closer => {
            cursor.at += 1;
            cursor.end_value().map(|()| false)
        }
        [b']' | b'}' | b')', ..] => {
            let closer = char::from(closer);
            cursor.unexpected(say!("`{closer}`", "`{closer}`"))
        }
        [b'"' | b'\'', ..]
            if cursor.in_code
                && before.text[..before.at].ends_with(['"', '\''])
                && !before.past_lines().sees(",") =>
        {
            Err(pieced_together(cursor.at))
        }
        _ => Ok(true),
    }
}

/// Steps over what may stand between two values of one line. In code that is only a comma.
pub fn gap_in_line(cursor: &mut Cursor<'_>) -> Parsed {
    let mut previous = b' ';
    loop {
        cursor.skip_blanks();
        match *cursor.bytes() {
            [mark @ (b',' | b'|'), ..] if mark == previous => return Err(empty_cell(*cursor)),
            [b',', ..] => previous = b',',
            [b'|', ..] if !cursor.in_code => previous = b'|',
            [b';' | b'`', ..] if !cursor.in_code => {}
            _ => return Ok(()),
        }
        cursor.at += 1;
    }
}

/// Steps over a gap, and says whether the line ends with it.
pub fn only_gap(cursor: &mut Cursor<'_>) -> bool {
    gap_in_line(cursor).is_ok() && cursor.at_line_end()
}

pub fn gap(cursor: &mut Cursor<'_>) -> Parsed {
    gap_in_line(cursor)?;
    while cursor.skip_lines() > 0 {
        gap_in_line(cursor)?;
    }
    Ok(())
}

pub fn empty_cell(at: Cursor<'_>) -> Fault {
    at.fault(say!(
        "a value is missing here; fill the empty cell, or take it out",
        "여기에 값이 없습니다. 빈 칸을 채우거나 지워 주세요"
    ))
}

/// Finds an element or a character of the value that starts here, which has been read once.
pub fn locate(mut cursor: Cursor<'_>, indices: &[usize]) -> Parsed<usize> {
    fn skip(cursor: &mut Cursor<'_>) -> Parsed {
        match { *cursor }.phrase(opener) {
            Some(_) => list(cursor, LONGEST_LIST, skip).map(drop),
            None => text(cursor).map(drop),
        }
    }
    for &index in indices {
        if cursor.phrase(opener).is_none() {
            return Ok(string::locate(cursor, index));
        }
        gap(&mut cursor)?;
        for _ in 0..index {
            skip(&mut cursor)?;
            gap(&mut cursor)?;
        }
    }
    Ok(cursor.at)
}
