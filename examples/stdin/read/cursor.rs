//! A position in the text, which moves a token at a time.

use super::dialect::{Dialect, Language};
use super::spelling::{REACH, boundary, holds_call, is_blank, last_line, may_start, span};
use super::token::{Context, Kind, Matched, Token, opening_quote, prefix};
use crate::model::{Fault, Message, excerpt, say};

pub type Parsed<T = ()> = Result<T, Fault>;

/// Looking ahead is done on a copy.
#[derive(Clone, Copy)]
pub struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
    pub dialect: Dialect,
    /// In code a bare word is a variable, and a back-quote opens a string.
    pub in_code: bool,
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

    pub fn is_python(&self) -> bool {
        self.dialect.language == Language::Python
    }

    #[inline]
    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    #[inline]
    pub fn bytes(&self) -> &'a [u8] {
        &self.text.as_bytes()[self.at..]
    }

    /// The rest of the line as it is written.
    pub fn line(&self) -> &'a str {
        self.rest().split('\n').next().unwrap_or_default()
    }

    /// The line up to here, as far as [`REACH`].
    pub fn before(&self) -> &'a str {
        last_line(&self.text[..self.at])
    }

    /// The next token, which may be a comment.
    pub fn raw(&mut self) -> Token<'a> {
        self.skip_spaces();
        self.here()
    }

    /// The token that starts exactly here.
    fn here(&mut self) -> Token<'a> {
        let (start, (before, rest)) = (self.at, self.text.split_at(self.at));
        let (kind, after) =
            Context { before, dialect: self.dialect, in_code: self.in_code }.token(rest);
        self.at = self.text.len() - after.len();
        Token { kind, text: &self.text[start..self.at], start }
    }

    pub fn take(&mut self) -> Token<'a> {
        self.skip_blanks();
        self.here()
    }

    pub fn peek(mut self) -> Token<'a> {
        self.take()
    }

    /// Steps over the next token if it is one of these.
    #[inline(always)]
    pub fn eat(&mut self, texts: &str) -> bool {
        let mut ahead = *self;
        ahead.skip_blanks();
        let is_next = may_start(ahead.bytes(), texts) && ahead.here().is(texts);
        self.at = if is_next { ahead.at } else { self.at };
        is_next
    }

    /// Whether the next token is one of these.
    #[inline(always)]
    pub fn sees(mut self, texts: &str) -> bool {
        self.eat(texts)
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
        self.at += span(self.rest(), is_blank);
    }

    /// Steps over white space and comments, within the line.
    #[inline(always)]
    pub fn skip_blanks(&mut self) {
        self.at += usize::from(self.bytes().first() == Some(&b' '));
        if !matches!(self.bytes(), [b'\n' | b'!' | b'"' | b'$'..=b'.' | b'0'..=b'~', ..]) {
            self.at = self.after_blanks();
        }
    }

    #[inline(never)]
    fn after_blanks(mut self) -> usize {
        self.skip_spaces();
        let comment = |ahead: &mut Self| (ahead.here().kind == Kind::Comment).then_some(());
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
        const CHANGES: [&str; 6] = ["++", "--", "+=", "-=", "*=", "/="];
        let quote = (string.kind == Kind::Text).then(|| opening_quote(string.text))??;
        let has_effect =
            || holds_call(string.text) || CHANGES.iter().any(|change| string.text.contains(change));
        let hole = match prefix(&self.text[..string.start]) {
            "f" | "F" | "$" | "rf" | "fr" => "{",
            _ if quote == "`" => "${",
            // The holes of Kotlin, Swift and Ruby are plain text elsewhere, so they need an effect.
            _ if self.is_python() || !has_effect() => None?,
            _ => ["${", "\\(", "#{"].into_iter().find(|hole| string.text.contains(hole))?,
        };
        Some((quote, hole))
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
        self.at += span(self.rest(), |c| c.is_ascii_digit() | (c == ',') | (c == ' '));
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

    /// Refuses a value that something else touches, of which it may be only the start.
    pub fn end_value(self) -> Parsed {
        let rest = self.rest();
        let ends = rest.chars().next().is_none_or(|c| "\n,;|`]})#".contains(c) || is_blank(c))
            || ["==", "//", "/*", "*/"].iter().any(|mark| rest.starts_with(mark))
            || self.in_code && rest.starts_with([':', '?', '&']);
        if ends { Ok(()) } else { self.unexpected(say!("a comma or a space", "쉼표나 공백")) }
    }
}

pub fn never_closed(text: &str, offset: usize) -> Fault {
    let opener = excerpt(&text[offset..], 8);
    let message = say!(
        "`{opener}` is never closed; close it, or paste the case alone",
        "`{opener}` 부분이 닫히지 않았습니다. 닫아 주거나, 테스트 케이스만 따로 붙여 넣어 주세요"
    );
    Fault { offset, message }
}
