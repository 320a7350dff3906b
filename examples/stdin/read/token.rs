//! Splits text into tokens, one at a time, so that comments and strings are known wherever they
//! stand.

use winnow::combinator::{alt, eof, fail, opt, peek, repeat};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::stream::Stream;
use winnow::token::{any, none_of, one_of, take_till, take_while};

use super::dialect::{Dialect, Language};
use super::spelling::{REACH, among, is_blank, is_word, last_line, span};
use crate::model::{Fault, Message};

pub type Matched<T = ()> = Result<T, EmptyError>;

const QUOTES: [&str; 9] = ["\"\"\"", "'''", "\"", "'", "`", "“", "”", "‘", "’"];

const OPERATORS: [&str; 22] = [
    "===", "==", "!==", "!=", "<=", ">=", "=>", "->", "::", ":=", "+=", "++", "--", "<<", ">>",
    "&&", "||", "//", "*/", "\\\"", "\\'", "\\`",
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

/// What the next token depends on.
pub struct Context<'a> {
    /// All the text before it.
    pub before: &'a str,
    pub dialect: Dialect,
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
    #[inline(always)]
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

impl Context<'_> {
    #[inline]
    pub fn token(&self, input: &mut &str) -> Matched<Kind> {
        let in_number = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '.';
        let text = *input;
        let Some(first) = text.chars().next() else { return fail(input) };
        let mut step = |length: usize, kind| {
            *input = &text[length..];
            Ok(kind)
        };
        match first {
            '\n' => step(1, Kind::Break),
            ',' | '(' | ')' | '[' | ']' | '{' | '}' | ';' => step(1, Kind::Mark),
            '0'..='9' => step(span(text, in_number), Kind::Number),
            '`' if !self.in_code => mark(input),
            '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => self.string(input),
            '#' => self.hash(input),
            '/' => self.slash(input),
            '=' if text.starts_with("=begin") && last_line(self.before).is_empty() => {
                Ok(enclosed(input, "=begin", "\n=end", Kind::Comment))
            }
            _ if is_word(first) => step(span(text, is_word), Kind::Word),
            _ => mark(input),
        }
    }

    /// A string. A quote that is not closed on its line is an apostrophe, and so is one that ends
    /// anything but a string's prefix, as in `it's` and `1'000`.
    fn string(&self, input: &mut &str) -> Matched<Kind> {
        let Some(quote) = opening_quote(input) else { return fail(input) };
        let prefix = prefix(self.before);
        match (prefix, quote) {
            (_, "'") if !prefix.chars().all(|c| "rRfFbBuUL$".contains(c)) => return mark(input),
            // A backslash escapes nothing in the raw strings of C++ and C#.
            ("R", _) if input.starts_with("\"(") => {
                return Ok(enclosed(input, "\"(", ")\"", Kind::Text));
            }
            ("", "\"") if self.before.ends_with('@') => {
                return Ok(enclosed(input, quote, quote, Kind::Text));
            }
            _ => {}
        }
        let mut body = &input[quote.len()..];
        let kind = match string_body(&mut body, quote, None) {
            Stop::Unclosed if spans_lines(quote) => Kind::Unclosed,
            Stop::Unclosed => return mark(input),
            _ => Kind::Text,
        };
        *input = body;
        Ok(kind)
    }

    /// `#` starts a comment, except in a spreadsheet's error, a directive, a private field of
    /// JavaScript and Swift's `#expect`.
    fn hash(&self, input: &mut &str) -> Matched<Kind> {
        let error = ('#', take_while(3..8, ('A'..='Z', '/', '0')), one_of(['!', '?']));
        let directs = |name: &str| {
            self.dialect.preprocessed && among(name, "if ifdef ifndef elif else endif define")
        };
        let is_field = |name: &str| {
            self.dialect.language == Language::Braces
                && name.is_ascii()
                && !among(name, "include import pragma")
        };
        alt((
            alt((error.take(), "#N/A", "#expect")).value(Kind::Mark),
            ('#', blanks, word.verify(directs)).value(Kind::Directive),
            ('#', peek(word.verify(is_field))).value(Kind::Mark),
            take_till(1.., '\n').value(Kind::Comment),
        ))
        .parse_next(input)
    }

    /// `/` starts a comment, a regular expression of JavaScript, or an operator.
    fn slash(&self, input: &mut &str) -> Matched<Kind> {
        if input.starts_with("/*") {
            return Ok(enclosed(input, "/*", "*/", Kind::Comment));
        }
        let before = last_line(self.before).trim_end();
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
        alt((pattern.verify(|_| may_be_pattern).value(Kind::Mark), mark)).parse_next(input)
    }
}

/// Steps over a token of this kind, which ends at the first `closer` after its `opener`.
fn enclosed(input: &mut &str, opener: &str, closer: &str, kind: Kind) -> Kind {
    let after = input[opener.len()..].split_once(closer).map(|(_, after)| after);
    *input = after.unwrap_or_default();
    after.map_or(Kind::Unclosed, |_| kind)
}

fn mark(input: &mut &str) -> Matched<Kind> {
    let is_pair = input.as_bytes().get(1).is_some_and(u8::is_ascii_punctuation);
    match is_pair.then(|| OPERATORS.iter().find_map(|pair| input.strip_prefix(pair))).flatten() {
        Some(after) => *input = after,
        None => any.void().parse_next(input)?,
    }
    Ok(Kind::Mark)
}

/// The last few letters that touch a string which stands after this text, such as the `f` of `f"…"`.
pub fn prefix(before: &str) -> &str {
    let letters = before.bytes().rev().take(3).take_while(|&b| b.is_ascii() && is_word(b.into()));
    &before[before.len() - letters.count()..]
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
    let (closes, opens) = (quote.as_bytes()[0], hole.unwrap_or(quote).as_bytes()[0]);
    loop {
        let plain = input
            .bytes()
            .position(|byte| matches!(byte, b'\\' | b'\n') || byte == closes || byte == opens);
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
    let length = span(input, is_word);
    match input.as_bytes()[..length] {
        [] | [b'0'..=b'9', ..] => fail(input),
        _ => Ok(input.next_slice(length)),
    }
}

pub fn blanks(input: &mut &str) -> Matched {
    *input = &input[span(input, is_blank)..];
    Ok(())
}

pub fn line_end(input: &mut &str) -> Matched {
    (blanks, peek(alt(("\n", "#", "//", eof)))).void().parse_next(input)
}
