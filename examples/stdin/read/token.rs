//! Splits text into tokens, one at a time, so that comments and strings are known wherever they
//! stand.

use winnow::combinator::{alt, dispatch, eof, fail, not, opt, peek, repeat};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, none_of, one_of, rest, take_till, take_until, take_while};

use super::Parsed;
use super::dialect::{Dialect, Language, holds_call};
use crate::model::{Fault, Message, excerpt, say};

pub type Matched<T = ()> = Result<T, EmptyError>;

/// How many bytes any guess may look ahead or back, which keeps reading linear.
pub const REACH: usize = 200;

const QUOTES: [&str; 9] = ["\"\"\"", "'''", "\"", "'", "`", "“", "”", "‘", "’"];

const OPERATORS: [&str; 21] = [
    "===", "==", "!==", "!=", "<=", ">=", "=>", "->", "::", ":=", "+=", "++", "--", "<<", ">>",
    "&&", "||", "//", "\\\"", "\\'", "\\`",
];

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Word,
    /// A digit, and any letters, digits and points after it.
    Number,
    /// A string with its quotes.
    Text,
    /// A whole list of literals, which a program's clause keeps as one token.
    List,
    /// Punctuation, an operator, or any other character.
    Mark,
    /// The `#if` or `#define` of C's preprocessor.
    Directive,
    Comment,
    /// A comment or a string that may span lines and has no end.
    Unclosed,
    Break,
    End,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    pub kind: Kind,
    pub text: &'a str,
    pub start: usize,
}

/// A position in the text. Looking ahead is done on a copy.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
    pub dialect: Dialect,
    /// In code a bare word is a variable, and a back-quote opens a string.
    pub in_code: bool,
}

/// Where [`string_body`] stopped.
#[derive(PartialEq)]
pub enum Stop {
    Closed,
    Hole,
    Unclosed,
}

impl Token<'_> {
    /// Whether it is one of these, which are separated by spaces.
    pub fn is(&self, texts: &str) -> bool {
        among(self.text, texts)
    }

    pub fn ends_line(&self) -> bool {
        matches!(self.kind, Kind::Break | Kind::End)
    }

    pub fn is_docstring(&self) -> bool {
        self.kind == Kind::Text
            && opening_quote(self.text).is_some_and(|quote| quote.len() == 3 && quote.is_ascii())
    }

    /// Such as `#REF!`.
    pub fn is_spreadsheet_error(&self) -> bool {
        self.text.starts_with('#') && self.text.ends_with(['!', '?', 'A'])
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn fault(&self, message: Message) -> Fault {
        Fault { offset: self.start, message }
    }
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, dialect: Dialect) -> Self {
        Self { text, at: 0, dialect, in_code: false }
    }

    pub fn moved_to(self, at: usize) -> Self {
        Self { at, ..self }
    }

    pub fn as_code(self, in_code: bool) -> Self {
        Self { in_code, ..self }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn bytes(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// The rest of the line as it is written.
    pub fn line(&self) -> &'a str {
        self.rest().split('\n').next().unwrap_or_default()
    }

    /// The line up to here, as far as [`REACH`].
    pub fn before(&self) -> &'a str {
        let before = &self.text[boundary(self.text, self.at.saturating_sub(REACH))..self.at];
        before.rsplit('\n').next().unwrap_or_default()
    }

    /// The next token, which may be a comment.
    pub fn raw(&mut self) -> Token<'a> {
        self.skip_spaces();
        let (start, mut input) = (self.at, self.rest());
        let kind = self.token(&mut input).unwrap_or(Kind::End);
        self.at = self.text.len() - input.len();
        Token { kind, text: &self.text[start..self.at], start }
    }

    pub fn take(&mut self) -> Token<'a> {
        self.skip_blanks();
        self.raw()
    }

    pub fn peek(mut self) -> Token<'a> {
        self.take()
    }

    /// Steps over the next token if it is one of these.
    pub fn eat(&mut self, texts: &str) -> bool {
        self.attempt(|ahead| ahead.take().is(texts).then_some(())).is_some()
    }

    /// Runs `read`, and goes back if it finds nothing.
    pub fn attempt<T>(&mut self, read: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead)?;
        *self = ahead;
        Some(found)
    }

    /// Steps over a short phrase, if it comes next.
    pub fn phrase<T>(&mut self, phrase: fn(&mut &'a str) -> Matched<T>) -> Option<T> {
        self.skip_blanks();
        let window = &self.rest()[..boundary(self.rest(), REACH)];
        let mut input = window;
        let found = phrase(&mut input).ok()?;
        self.at += window.len() - input.len();
        Some(found)
    }

    #[inline]
    fn skip_spaces(&mut self) {
        self.skip_bytes(|byte| byte == b' ');
        if matches!(self.bytes(), [b'\t' | 0x0b | 0x0c | 0xc2 | 0xe1..=0xe3 | 0xef, ..]) {
            self.at = self.text.len() - self.rest().trim_start_matches(is_blank).len();
        }
    }

    /// Steps over white space and comments, within the line.
    #[inline]
    pub fn skip_blanks(&mut self) {
        if !matches!(self.bytes(), [b'\n' | b'0'..=b'~', ..]) {
            self.at = self.after_blanks();
        }
    }

    fn after_blanks(mut self) -> usize {
        self.skip_spaces();
        let comment = |ahead: &mut Self| (ahead.raw().kind == Kind::Comment).then_some(());
        while matches!(self.bytes(), [b'#' | b'/', ..]) && self.attempt(comment).is_some() {
            self.skip_spaces();
        }
        self.at
    }

    /// Steps over blanks and line breaks, and counts the breaks.
    #[inline]
    pub fn skip_lines(&mut self) -> usize {
        let mut breaks = 0;
        while self.at_line_end() && !self.rest().is_empty() {
            (self.at, breaks) = (self.at + 1, breaks + 1);
        }
        breaks
    }

    /// Goes to the end of the line that is followed by one that `resumes`, without tokens.
    pub fn skip_lines_until(&mut self, resumes: impl Fn(&str) -> bool) {
        let mut lines = self.rest().split('\n');
        self.at += lines.next().map_or(0, str::len);
        self.at +=
            lines.take_while(|line| !resumes(line)).map(|line| line.len() + 1).sum::<usize>();
    }

    /// If this token is a string that may hold code, its quote and what opens each hole.
    pub fn holes(&self, string: Token<'_>) -> Option<(&'static str, &'static str)> {
        let quote = (string.kind == Kind::Text).then(|| opening_quote(string.text))??;
        let before = &self.text.as_bytes()[..string.start];
        let prefix = before.iter().rev().take(3).take_while(|&&byte| is_word(byte.into())).count();
        match &before[before.len() - prefix..] {
            [b'f' | b'F' | b'$'] | b"rf" | b"fr" => Some((quote, "{")),
            _ if quote == "`" => Some((quote, "${")),
            // Kotlin's and Swift's holes are plain characters elsewhere, so they need a call in them.
            _ if self.dialect.language == Language::Python || !holds_call(string.text) => None,
            _ => Some((quote, ["${", "\\("].into_iter().find(|hole| string.text.contains(hole))?)),
        }
    }

    pub fn past_lines(mut self) -> Self {
        self.skip_lines();
        self
    }

    /// Steps over blanks, and says whether the line ends there.
    #[inline]
    pub fn at_line_end(&mut self) -> bool {
        self.skip_blanks();
        matches!(self.bytes(), [] | [b'\n', ..])
    }

    /// Steps over the numbers and commas that are nearly all of a large input, without tokens.
    pub fn skip_numbers(&mut self) {
        self.skip_bytes(|byte| byte.is_ascii_digit() | (byte == b',') | (byte == b' '));
    }

    fn skip_bytes(&mut self, wanted: impl Fn(u8) -> bool) {
        self.at += self.bytes().iter().take_while(|&&byte| wanted(byte)).count();
    }

    pub fn fault(&self, message: Message) -> Fault {
        Fault { offset: self.at, message }
    }

    /// Refuses the next token, in whose place something else was wanted.
    #[cold]
    pub fn unexpected<T>(self, wanted: Message) -> Parsed<T> {
        let token = self.peek();
        let found = match token.kind {
            Kind::End => say!("the end of the input", "입력의 끝"),
            Kind::Break => say!("the end of the line", "줄의 끝"),
            Kind::Unclosed => return Err(never_closed(self.text, token.start)),
            _ => Message::verbatim(format_args!("`{}`", excerpt(token.text, 24))),
        };
        Err(token.fault(self.dialect.damage.in_value(token.text).unwrap_or_else(|| {
            say!(
                "expected {wanted}, found {found}",
                "여기에 올 것은 {wanted}인데, 실제로는 {found}입니다",
                wanted = wanted,
                found = found,
            )
        })))
    }

    fn token(&self, input: &mut &'a str) -> Matched<Kind> {
        let in_number = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '.';
        dispatch! { peek(any);
            '\n' => any.value(Kind::Break),
            ',' | '(' | ')' | '[' | ']' | '{' | '}' => any.value(Kind::Mark),
            '0'..='9' => take_while(1.., in_number).value(Kind::Number),
            '`' if !self.in_code => mark,
            '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => string,
            '#' => |input: &mut &'a str| self.hash(input),
            '/' => |input: &mut &'a str| self.slash(input),
            c if is_word(c) => word.value(Kind::Word),
            _ => mark,
        }
        .parse_next(input)
    }

    /// `#` starts a comment, except in a spreadsheet's error, a directive, a private field of
    /// JavaScript and Swift's `#expect`.
    fn hash(&self, input: &mut &'a str) -> Matched<Kind> {
        let error = ('#', take_while(3..8, ('A'..='Z', '/', '0')), one_of(['!', '?']));
        let directs = |name: &str| {
            self.dialect.preprocessed && among(name, "if ifdef ifndef elif else endif define")
        };
        let is_field =
            self.dialect.language == Language::Braces && self.text[..self.at].ends_with('.');
        alt((
            alt((error.take(), "#N/A", "#expect")).value(Kind::Mark),
            ('#', blanks, word.verify(directs)).value(Kind::Directive),
            any.verify(|_| is_field).value(Kind::Mark),
            take_till(1.., '\n').value(Kind::Comment),
        ))
        .parse_next(input)
    }

    /// `/` starts a comment, a regular expression of JavaScript, or an operator.
    fn slash(&self, input: &mut &'a str) -> Matched<Kind> {
        let before = self.before().trim_end();
        if let Some(after) = input.strip_prefix("//") {
            let in_address = before.ends_with("http:") || before.ends_with("https:");
            return match in_address || self.dialect.divides(before, after, self.in_code) {
                true => mark(input),
                false => take_till(1.., '\n').value(Kind::Comment).parse_next(input),
            };
        }
        let may_be_pattern = self.in_code
            && self.dialect.language != Language::Python
            && (before.ends_with(['(', ',', '=', '!', '&', '|']) || before.ends_with("return"));
        let piece = alt((('\\', any).void(), none_of(['/', '\n']).void()));
        let pattern = ('/', repeat::<_, _, (), _, _>(1..REACH, piece), '/');
        alt((
            ("/*", take_until(0.., "*/"), "*/").value(Kind::Comment),
            ("/*", rest).value(Kind::Unclosed),
            pattern.verify(|_| may_be_pattern).value(Kind::Mark),
            mark,
        ))
        .parse_next(input)
    }
}

fn mark(input: &mut &str) -> Matched<Kind> {
    let is_pair = input.as_bytes().get(1).is_some_and(u8::is_ascii_punctuation);
    match is_pair.then(|| OPERATORS.iter().find_map(|pair| input.strip_prefix(pair))).flatten() {
        Some(after) => *input = after,
        None => any.void().parse_next(input)?,
    }
    Ok(Kind::Mark)
}

/// A string. A quote that is not closed on its line is an apostrophe.
fn string(input: &mut &str) -> Matched<Kind> {
    let Some(quote) = opening_quote(input) else { return fail(input) };
    let mut body = &input[quote.len()..];
    let kind = match string_body(&mut body, quote, None) {
        Stop::Unclosed if spans_lines(quote) => Kind::Unclosed,
        Stop::Unclosed => return mark(input),
        _ => Kind::Text,
    };
    *input = body;
    Ok(kind)
}

pub fn opening_quote(text: &str) -> Option<&'static str> {
    QUOTES.into_iter().find(|quote| text.starts_with(quote))
}

fn spans_lines(quote: &str) -> bool {
    matches!(quote, "`" | "\"\"\"" | "'''")
}

/// Steps past the end of a string, or past the next `hole`, which opens code inside it.
pub fn string_body(input: &mut &str, quote: &str, hole: Option<&str>) -> Stop {
    let closers = match quote {
        "“" | "”" => ["“", "”"],
        "‘" | "’" => ["‘", "’"],
        _ => [quote; 2],
    };
    let stops = [b'\\', b'\n', quote.as_bytes()[0], hole.unwrap_or(quote).as_bytes()[0]];
    loop {
        let plain = input.bytes().position(|byte| stops.iter().any(|&stop| stop == byte));
        *input = &input[plain.unwrap_or(input.len())..];
        if let Some(after) = closers.iter().find_map(|closer| input.strip_prefix(closer)) {
            *input = after;
            return Stop::Closed;
        }
        if let Some(after) = hole.and_then(|hole| input.strip_prefix(hole)) {
            // In a formatted string, `{{` is a brace.
            let brace = after.strip_prefix('{').filter(|_| hole == Some("{"));
            *input = brace.unwrap_or(after);
            if brace.is_none() {
                return Stop::Hole;
            }
        } else if input.starts_with('\n') && !spans_lines(quote)
            || (opt('\\'), any::<_, EmptyError>).parse_next(input).is_err()
        {
            return Stop::Unclosed;
        }
    }
}

pub fn word<'a>(input: &mut &'a str) -> Matched<&'a str> {
    (not(one_of('0'..='9')), take_while(1.., is_word)).take().parse_next(input)
}

pub fn blanks(input: &mut &str) -> Matched {
    take_while(0.., is_blank).void().parse_next(input)
}

pub fn line_end(input: &mut &str) -> Matched {
    (blanks, peek(alt(("\n", "#", "//", eof)))).void().parse_next(input)
}

pub fn is_word(c: char) -> bool {
    matches!(c, '_' | '$' | '가'..='힣') || c.is_alphanumeric()
}

/// White space within a line, with the invisible characters that copying from a page brings.
pub fn is_blank(c: char) -> bool {
    c != '\n' && c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

/// Whether `text` is one of these, which are separated by spaces.
pub fn among(text: &str, texts: &str) -> bool {
    let (text, texts) = (text.as_bytes(), texts.as_bytes());
    // Most texts are told apart by their first byte, many at a time.
    text.first()
        .is_some_and(|&first| texts.iter().fold(false, |seen, &byte| seen | (byte == first)))
        && texts.split(|&byte| byte == b' ').any(|known| known == text)
}

/// The start of the character that holds this byte, or the end of the text.
pub fn boundary(text: &str, offset: usize) -> usize {
    (0..=offset.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)
}

pub fn never_closed(text: &str, offset: usize) -> Fault {
    let opener = excerpt(&text[offset..], 8);
    let message = say!("`{opener}` is never closed", "`{opener}` 부분이 닫히지 않았습니다");
    Fault { offset, message }
}
