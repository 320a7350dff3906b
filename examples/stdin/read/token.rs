//! Splits text into tokens, one at a time, so that comments and strings are known wherever they
//! stand.

use winnow::combinator::{alt, eof, fail, opt, peek, repeat, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::stream::Stream;
use winnow::token::{any, none_of, one_of, take_while};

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

    /// Such as `#REF!`, or the `####` of a cell that is too narrow.
    pub fn is_spreadsheet_error(&self) -> bool {
        self.kind == Kind::Mark
            && self.text.len() > 1
            && self.text.starts_with('#')
            && self.text.ends_with(['!', '?', 'A', '#'])
    }

    pub fn end(&self) -> usize {
        self.start + self.text.len()
    }

    pub fn fault(&self, message: Message) -> Fault {
        Fault { offset: self.start, message }
    }
}

impl Context<'_> {
    /// The kind of the token that starts `text`, and the text after it.
    #[inline]
    pub fn token<'a>(&self, text: &'a str) -> (Kind, &'a str) {
        let in_number = |c: char| c.is_ascii_alphanumeric() || c == '_' || c == '.';
        let Some(first) = text.chars().next() else { return (Kind::End, text) };
        match first {
            '\n' => (Kind::Break, &text[1..]),
            ',' | '(' | ')' | '[' | ']' | '{' | '}' | ';' => (Kind::Mark, &text[1..]),
            '0'..='9' => (Kind::Number, &text[span(text, in_number)..]),
            '`' if !self.in_code => mark(text),
            '"' | '\'' | '`' | '“' | '”' | '‘' | '’' => self.string(text),
            '#' => self.hash(text),
            '/' => self.slash(text),
            '=' if text.starts_with("=begin") && last_line(self.before).is_empty() => {
                enclosed(text, "\n=end", Kind::Comment)
            }
            _ if is_word(first) => (Kind::Word, &text[span(text, is_word)..]),
            _ => mark(text),
        }
    }

    /// A string. A quote that is not closed on its line is an apostrophe, and so is one that ends
    /// anything but a string's prefix, as in `it's` and `1'000`.
    fn string<'a>(&self, text: &'a str) -> (Kind, &'a str) {
        let (prefix, quote) = (prefix(self.before), opening_quote(text).unwrap_or(text));
        let mut body = &text[quote.len()..];
        match (prefix, quote) {
            (_, "'") if !prefix.chars().all(|c| "rRfFbBuUL$".contains(c)) => mark(text),
            // A backslash escapes nothing in the raw strings of C++ and C#.
            ("R", "\"") if body.starts_with('(') => enclosed(body, ")\"", Kind::Text),
            ("", "\"") if self.before.ends_with('@') => enclosed(body, quote, Kind::Text),
            _ if string_body(&mut body, quote, None) == Stop::Closed => (Kind::Text, body),
            _ if spans_lines(quote) => (Kind::Unclosed, body),
            _ => mark(text),
        }
    }

    /// `#` starts a comment, except in a spreadsheet's error, a directive, a private field of
    /// JavaScript, Swift's `#expect` and a Markdown link.
    fn hash<'a>(&self, text: &'a str) -> (Kind, &'a str) {
        let starts_cell = ('0'..='9', ['[', '"', '#']);
        let error = ('#', take_while(3..8, ('A'..='Z', '/', '0')), one_of(['!', '?']));
        let too_narrow = terminated(take_while(3.., '#'), peek(('\t', one_of(starts_cell))));
        let directs = |name: &str| {
            self.dialect.preprocessed && among(name, "if ifdef ifndef elif else endif define")
        };
        let is_field = |name: &str| {
            self.dialect.language == Language::Braces
                && name.is_ascii()
                && !among(name, "include import pragma")
        };
        let is_anchor = || {
            let link = last_line(self.before).rsplit_once("](");
            link.is_some_and(|(_, address)| !address.contains([' ', ')', ',']))
        };
        let kind = alt((
            alt((error.take(), too_narrow, "#N/A", "#GETTING_DATA", "#expect")).value(Kind::Mark),
            ('#', blanks, word.verify(directs)).value(Kind::Directive),
            ('#', peek(word.verify(is_field))).value(Kind::Mark),
            any.verify(|_| is_anchor()).value(Kind::Mark),
        ))
        .parse_peek(text);
        kind.map_or_else(|_| comment(text), |(after, kind)| (kind, after))
    }

    /// `/` starts a comment, a regular expression of JavaScript, or an operator.
    fn slash<'a>(&self, text: &'a str) -> (Kind, &'a str) {
        let before = last_line(self.before).trim_end();
        let in_address = before.ends_with("http:") || before.ends_with("https:");
        let may_be_pattern = self.in_code
            && self.dialect.language != Language::Python
            && (before.ends_with(['(', ',', '=', '!', '&', '|']) || before.ends_with("return"));
        let piece = alt((('\\', any).void(), none_of(['/', '\n']).void()));
        let mut pattern = ('/', repeat::<_, _, (), EmptyError, _>(1..REACH, piece), '/');
        match text.as_bytes().get(1) {
            Some(b'*') => enclosed(&text[2..], "*/", Kind::Comment),
            Some(b'/')
                if !in_address && !self.dialect.divides(before, &text[2..], self.in_code) =>
            {
                comment(text)
            }
            _ if may_be_pattern => {
                pattern.parse_peek(text).map_or(mark(text), |(after, _)| (Kind::Mark, after))
            }
            _ => mark(text),
        }
    }
}

fn comment(text: &str) -> (Kind, &str) {
    (Kind::Comment, &text[text.find('\n').unwrap_or(text.len())..])
}

/// A token of this kind, which ends at the first `closer`.
fn enclosed<'a>(inside: &'a str, closer: &str, kind: Kind) -> (Kind, &'a str) {
    inside.split_once(closer).map_or((Kind::Unclosed, ""), |(_, after)| (kind, after))
}

fn mark(text: &str) -> (Kind, &str) {
    let is_pair = text.as_bytes().get(1).is_some_and(u8::is_ascii_punctuation);
    let operator = is_pair.then(|| OPERATORS.iter().find_map(|pair| text.strip_prefix(pair)));
    (Kind::Mark, operator.flatten().or(text.strip_prefix(|_| true)).unwrap_or_default())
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
