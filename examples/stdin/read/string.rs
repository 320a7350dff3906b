//! Reads a string literal.
//!
//! ```text
//! text = quoted, with the usual escapes  |  bare, up to a separator
//! ```

use std::borrow::Cow;

use winnow::combinator::{alt, delimited, dispatch, empty, fail, preceded};
use winnow::prelude::*;
use winnow::token::{any, take_while};

use super::cursor::{Cursor, Parsed};
use super::spelling::{is_blank, is_word};
use super::token::{self, Matched, opening_quote};
use crate::model::{Fault, excerpt, say};

/// A string, quoted or bare.
#[inline]
pub fn text<'a>(cursor: &mut Cursor<'a>) -> Parsed<Cow<'a, str>> {
    let start = *cursor;
    let text = match plain_text(cursor) {
        Some(text) => text.into(),
        None if cursor.peek().kind == token::Kind::Text => quoted(cursor)?,
        None => bare(cursor)?.into(),
    };
    start.dialect.damage.in_value(&text).map_or(Ok(text), |message| Err(start.fault(message)))
}

/// The usual element of a large list, which needs no token: `"…",` without an escape.
#[inline(always)]
pub fn plain_text<'a>(cursor: &mut Cursor<'a>) -> Option<&'a str> {
    let [quote @ (b'"' | b'\''), inside @ ..] = cursor.bytes() else { return None };
    let length = memchr::memchr3(*quote, b'\\', b'\n', inside)?;
    let text = &cursor.rest()[1..=length];
    let is_plain = matches!(inside[length..], [end, b',' | b']' | b'}' | b')', ..] if end == *quote)
        && !(cursor.in_code && memchr::memchr3(b'$', b'(', b'#', text.as_bytes()).is_some());
    cursor.at += if is_plain { length + 2 } else { 0 };
    is_plain.then_some(text)
}

fn quoted<'a>(cursor: &mut Cursor<'a>) -> Parsed<Cow<'a, str>> {
    let token = cursor.take();
    let quote = opening_quote(token.text).unwrap_or_default();
    let mut inside = &token.text[quote.len()..token.text.len() - quote.len()];
    let is_python = cursor.is_python();
    let fills_in = |(at, mark)| {
        inside[at + 1..].starts_with(|c| c == '{' || mark == "$" && is_word(c))
            && !inside[..at].ends_with('\\')
    };
    let may_have_holes = cursor.in_code && !is_python && quote != "'";
    if inside.contains('\n')
        || may_have_holes && inside.match_indices(['$', '#']).any(fills_in)
        || cursor.in_code && cursor.peek().kind == token::Kind::Text
    {
        return Err(pieced_together(token.start));
    }
    cursor.end_value()?;
    let mut text = Cow::from("");
    while let Some((plain, after)) = inside.split_once('\\') {
        let offset = token.end() - quote.len() - after.len() - 1;
        inside = after;
        // Python keeps the backslash before these, and Go's back-quotes keep every one.
        let is_kept = is_python && after.starts_with(['/', '$']) || quote == "`";
        let c = escape(&mut inside).ok().filter(|_| !is_kept);
        let unknown = || say!("this escape is unknown", "알 수 없는 이스케이프 문자입니다");
        text.to_mut().push_str(plain);
        text.to_mut().push(c.ok_or_else(|| Fault { offset, message: unknown() })?);
    }
    Ok(text + inside)
}

pub fn pieced_together(offset: usize) -> Fault {
    let message = say!(
        "this string may be put together from pieces; write it whole, with a comma before the next",
        "여러 조각을 이어 붙인 문자열일 수 있습니다. 한 줄에 온전히 적고, 다음 값과는 쉼표로 구분해 주세요"
    );
    Fault { offset, message }
}

/// The character meant by what follows a backslash.
fn escape(input: &mut &str) -> Matched<char> {
    fn code(input: &mut &str, least: usize, most: usize, radix: u32) -> Matched<u32> {
        let digits = take_while(least..=most, |c: char| c.is_digit(radix));
        digits.verify_map(|digits| u32::from_str_radix(digits, radix).ok()).parse_next(input)
    }
    let digits = |least, most, radix| move |input: &mut &str| code(input, least, most, radix);
    let pair = (digits(4, 4, 16), preceded("\\u", digits(4, 4, 16))).verify_map(|(high, low)| {
        let c = char::decode_utf16([high as u16, low as u16]).next()?.ok()?;
        (c.len_utf16() == 2).then_some(c.into())
    });
    let mut unicode = alt((delimited('{', digits(1, 6, 16), '}'), pair, digits(4, 4, 16)));
    let lettered = dispatch! { any;
        'x' => digits(2, 2, 16),
        'u' => unicode.by_ref(),
        'U' => digits(8, 8, 16),
        c if "\\/$`\"'“”‘’".contains(c) => empty.value(c.into()),
        // These stand for the codes from 7 on.
        c => |input: &mut &str| "abtnvfr".find(c).map_or_else(|| fail(input), |at| Ok(at as u32 + 7)),
    };
    alt((digits(1, 3, 8), lettered)).verify_map(char::from_u32).parse_next(input)
}

fn bare<'a>(cursor: &mut Cursor<'a>) -> Parsed<&'a str> {
    let (start, rest) = (*cursor, cursor.rest());
    let ends = |c: char| {
        !c.is_ascii_alphanumeric()
            && (",;|`[]{}()\"'“”‘’".contains(c) || is_blank(c) || c.is_control())
    };
    let text = &rest[..rest.find(ends).unwrap_or(rest.len())];
    let text = text
        .split_once('=')
        .filter(|(_, after)| after.starts_with('='))
        .map_or(text, |(text, _)| text);
    cursor.at += text.len();
    let is_number = || text.parse::<f64>().is_ok() && !text.contains(char::is_alphabetic);
    if text.is_empty() && opening_quote(rest).is_some() {
        Err(start.fault(say!("this string has no closing quote", "닫는 따옴표가 없습니다")))
    } else if matches!(text, "" | "..." | "…") || text.starts_with('#') || text.starts_with("/*")
    {
        start.unexpected(say!("a string", "문자열"))
    } else if cursor.in_code && !is_number() {
        let text = excerpt(text, 24);
        Err(start.fault(say!(
            "`{text}` is a variable or an expression here; paste its value, a string in quotes",
            "`{text}` 부분은 변수나 식입니다. 그 값을 따옴표로 감싸 붙여 넣어 주세요"
        )))
    } else {
        cursor.end_value().map(|()| text)
    }
}

/// Where the string that starts here has the character at `index`.
pub fn locate(string: Cursor<'_>, index: usize) -> usize {
    let mut inside = &string.rest()[opening_quote(string.rest()).map_or(0, str::len)..];
    for _ in 0..index {
        _ = alt((preceded('\\', escape), any)).parse_next(&mut inside);
    }
    string.text.len() - inside.len()
}
