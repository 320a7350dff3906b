//! Questions about characters and names, which need no tokens.

use memchr::{memchr, memrchr};

/// How many bytes any guess may look ahead or back, which keeps reading linear.
pub const REACH: usize = 200;

#[inline]
pub fn is_word(c: char) -> bool {
    c.is_ascii_lowercase() || matches!(c, '_' | '$' | '가'..='힣') || c.is_alphanumeric()
}

/// White space within a line, with the invisible characters that copying from a page brings.
#[inline]
pub fn is_blank(c: char) -> bool {
    c != '\n' && c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}

/// How many bytes the `wanted` characters at the start of `text` take.
#[inline(always)]
pub fn span(text: &str, wanted: impl Fn(char) -> bool) -> usize {
    // ASCII needs no decoding.
    let ascii = text.bytes().take_while(|&byte| byte.is_ascii() && wanted(byte.into())).count();
    match text.as_bytes().get(ascii) {
        Some(0x80..) => text.len() - text[ascii..].trim_start_matches(wanted).len(),
        _ => ascii,
    }
}

/// Whether `text` is one of these, which are separated by spaces.
#[inline(always)]
pub fn among(text: &str, texts: &str) -> bool {
    // Most texts are told apart by their first byte, which costs next to nothing once inlined.
    may_start(text.as_bytes(), texts)
        && texts.as_bytes().split(|&byte| byte == b' ').any(|known| known == text.as_bytes())
}

/// Whether one of these, which are separated by spaces, could stand at the start of `text`.
#[inline(always)]
pub fn may_start(text: &[u8], texts: &str) -> bool {
    let (Some(&first), [head, tail @ ..]) = (text.first(), texts.as_bytes()) else { return false };
    let pairs = texts.bytes().zip(tail);
    pairs.fold(*head == first, |seen, (before, &byte)| seen | (before == b' ') & (byte == first))
}

/// The start of the character that holds this byte, or the end of the text.
#[inline]
pub fn boundary(text: &str, offset: usize) -> usize {
    (0..=offset.min(text.len())).rfind(|&at| text.is_char_boundary(at)).unwrap_or(0)
}

/// The last line of `text`, as far back as [`REACH`].
pub fn last_line(text: &str) -> &str {
    let near = &text[boundary(text, text.len().saturating_sub(REACH))..];
    &near[memrchr(b'\n', near.as_bytes()).map_or(0, |at| at + 1)..]
}

/// How much a name looks like the judge's function.
#[derive(Clone, Copy, PartialEq)]
pub enum Likeness {
    None,
    /// It holds the word, as `my_solution` does.
    Loose,
    /// It is the word, perhaps with a version: `solution2`, `solution_v2`, `Solution`.
    Same,
}

/// The function's name without its first letter, which some languages write as a capital.
pub const STEM: &str = "olution";

pub fn likeness(name: &str) -> Likeness {
    let is_version = |suffix: &str| suffix.chars().all(|c| "_vV0123456789".contains(c));
    let at = name.as_bytes().windows(STEM.len()).position(|part| part == STEM.as_bytes());
    match at.map(|at| (&name[..at], &name[at + STEM.len()..])) {
        Some(("s" | "S", suffix)) if is_version(suffix) => Likeness::Same,
        Some((prefix, _)) if prefix.ends_with("Res") || prefix.ends_with("res") => Likeness::None,
        Some((prefix, _)) if prefix.ends_with(['s', 'S']) => Likeness::Loose,
        _ => Likeness::None,
    }
}

/// Whether this stretch of text has something like `solution(`.
pub fn holds_call(text: &str) -> bool {
    let calls = |after: &str| after.trim_start_matches(is_word).trim_start().starts_with('(');
    memchr(b'(', text.as_bytes()).is_some() && text.split(STEM).skip(1).any(calls)
}
