//! Takes off what cases come wrapped in: fences, comment marks, a shell's quotes, or the program in
//! whose comments they are parked. What is left stays at its offset, so places need no mapping.

use std::borrow::Cow;

use memchr::memchr;

use super::cursor::Cursor;
use super::spelling::{holds_call, is_blank};
use super::token::{Kind, opening_quote};

/// Stands for live code among the comments around it. No source holds this character.
pub const LIVE_CODE: &str = "\0";

/// A blank copy of a text, with its line breaks, on which pieces are written in order.
pub struct Overlay<'a> {
    under: &'a str,
    pub text: String,
}

impl<'a> Overlay<'a> {
    pub fn new(under: &'a str) -> Self {
        Self { under, text: String::with_capacity(under.len()) }
    }

    pub fn write(&mut self, offset: usize, piece: &str) {
        let skipped = self.under.as_bytes().get(self.text.len()..offset).unwrap_or_default();
        self.text.extend(skipped.iter().map(|&byte| if byte == b'\n' { '\n' } else { ' ' }));
        self.text.push_str(piece);
    }

    /// Keeps a slice of the text underneath.
    pub fn keep(&mut self, piece: &'a str) {
        self.write(offset_in(self.under, piece), piece);
    }
}

pub fn offset_in(text: &str, piece: &str) -> usize {
    piece.as_ptr().addr() - text.as_ptr().addr()
}

/// Keeps a part of each line.
fn each_line<'a>(text: &'a str, part: impl FnMut(&'a str) -> &'a str) -> String {
    let mut overlay = Overlay::new(text);
    text.split('\n').map(part).for_each(|part| overlay.keep(part));
    overlay.text
}

/// Blanks whatever wraps the text as a whole.
pub fn unwrap(mut text: Cow<'_, str>) -> Cow<'_, str> {
    // A fence may stand outside the marks or inside them.
    for step in [unfence, stray_delimiter, unmark, unfence, unquote] {
        if let Some(inner) = step(&text) {
            text = inner.into();
        }
    }
    text
}

fn trim(text: &str) -> &str {
    text.trim_matches(|c| c == '\n' || is_blank(c))
}

fn only<'a>(text: &'a str, piece: &'a str) -> String {
    let mut overlay = Overlay::new(text);
    overlay.keep(piece);
    overlay.text
}

/// Markdown's fences, and its back-quotes round a line that holds a call.
fn unfence(text: &str) -> Option<String> {
    memchr(b'`', text.as_bytes())?;
    Some(each_line(text, |line| {
        let (trimmed, inside) = (trim(line), trim(line).trim_matches('`'));
        let names_language = !inside.starts_with(|c: char| c.is_ascii_digit())
            && inside.trim_start().chars().all(|c| c.is_ascii_alphanumeric() || "+#".contains(c));
        let quotes_call = trimmed.starts_with('`')
            && trimmed.ends_with('`')
            && !inside.contains(['`', '$'])
            && holds_call(inside);
        match (trimmed.starts_with("```"), trimmed.ends_with("```")) {
            (true, false) if names_language => &inside[..0],
            (false, false) if !quotes_call => line,
            _ => inside,
        }
    }))
}

/// One end of a comment or a docstring, whose other end was not copied.
fn stray_delimiter(text: &str) -> Option<String> {
    let pairs = [("/*", "*/"), ("\"\"\"", "\"\"\""), ("'''", "'''")];
    let inside = pairs.into_iter().find_map(|(opener, closer)| {
        let opened = trim(text).strip_prefix(opener).filter(|rest| !rest.contains(closer));
        opened.or_else(|| trim(text).strip_suffix(closer).filter(|rest| !rest.contains(opener)))
    });
    Some(only(text, inside?))
}

/// The mark that starts every line.
fn unmark(text: &str) -> Option<String> {
    let is_marked = |line| trim(line).is_empty() || unmarked(line) != line;
    text.split('\n').all(is_marked).then(|| each_line(text, unmarked))
}

fn unmarked(line: &str) -> &str {
    let trimmed = line.trim_start_matches(is_blank);
    match trimmed.as_bytes() {
        [mark @ b'/', b'/', ..] | [mark @ (b'#' | b'*'), ..] => {
            trimmed.trim_start_matches(char::from(*mark))
        }
        _ => line,
    }
}

/// The quotes that `cmd`'s `echo` leaves round a call or a quoted string.
fn unquote(text: &str) -> Option<String> {
    let inside = |quote| trim(text).strip_prefix(quote)?.strip_suffix(quote);
    let inside = inside('\'').or(inside('"')).filter(|inside| !inside.contains('\n'))?;
    let is_docstring = opening_quote(trim(text)).is_some_and(|quote| quote.len() == 3);
    (holds_call(inside) && !is_docstring).then(|| only(text, inside))
}

/// The insides of the comments and docstrings, and whether they are all there is and of one kind.
/// Otherwise they are somebody's notes, in which prose is to be expected.
pub fn comments(cursor: Cursor<'_>) -> (String, bool) {
    let (mut cursor, mut overlay) = (cursor.as_code(true), Overlay::new(cursor.text));
    let (mut only_blocks, mut line_is_live) = (true, false);
    loop {
        let token = cursor.raw();
        let is_docstring = token.is_docstring() && (!line_is_live || token.text.contains('\n'));
        let block = match token.text.strip_prefix("/*") {
            _ if is_docstring => token.text.get(3..token.text.len() - 3),
            opened => opened.and_then(|inside| inside.strip_suffix("*/")),
        };
        only_blocks &= block.is_some() || token.ends_line();
        match (token.kind, block) {
            (Kind::End, _) => return (overlay.text, only_blocks),
            (Kind::Break, _) => line_is_live = false,
            // A remark at the end of a line is about that line.
            (Kind::Comment, _) if line_is_live && !holds_call(token.text) => {}
            (_, Some(inside)) => inside.split('\n').for_each(|line| {
                let starred = line.trim_start().strip_prefix('*').filter(|_| !is_docstring);
                overlay.keep(starred.unwrap_or(line).trim_end_matches('*'));
            }),
            (Kind::Comment, None) => overlay.keep(unmarked(token.text)),
            _ if line_is_live => {}
            _ => {
                line_is_live = true;
                overlay.write(token.start, LIVE_CODE);
            }
        }
    }
}
