//! Turns bytes into the text that the grammars read.

use std::borrow::Cow;
use std::io::{self, Read};

use memchr::{memchr, memmem};

use super::Fault;

/// The most bytes that an input may have.
pub const MOST_BYTES: usize = 256 << 20;

const FENCES: [&str; 4] = ["```", "`", "\"\"\"", "'''"];

/// An input as text, with `\n` for every line break.
pub struct Source<'a> {
    /// As it was written, for messages.
    written: Cow<'a, str>,
    /// The same with spaces over its fences and comment marks, if it has any.
    unwrapped: Option<String>,
}

impl<'a> Source<'a> {
    /// Reads to the end, or to just past the limit, so that an endless stream is refused too.
    pub fn fetch(from: impl Read) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        from.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    /// Decodes UTF-8, or UTF-16 that has a byte-order mark.
    pub fn decode(bytes: &'a [u8]) -> Result<Self, String> {
        if bytes.len() > MOST_BYTES {
            return Err(format!("the input is over the limit of {} MiB", MOST_BYTES >> 20));
        }
        let (mut written, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        if malformed || memchr(0, written.as_bytes()).is_some() {
            let offset = written.find(['\0', char::REPLACEMENT_CHARACTER]).unwrap_or(0);
            let line = written[..offset].matches('\n').count() + 1;
            return Err(format!("line {line} of the input is not UTF-8 text; save it as UTF-8"));
        }
        if memchr(b'\r', written.as_bytes()).is_some() {
            written = written.replace("\r\n", "\n").replace('\r', "\n").into();
        }
        Ok(Self { unwrapped: unwrap(&written), written })
    }

    /// The text to parse. Its offsets are those of the text as written.
    pub fn text(&self) -> &str {
        self.unwrapped.as_deref().unwrap_or(&self.written)
    }

    /// The fault's message, over its line with a mark under the place.
    pub fn show(&self, fault: &Fault) -> String {
        fault.show(&self.written)
    }
}

/// Blanks the fences, and the comment marks if every line has one.
fn unwrap(text: &str) -> Option<String> {
    let commented = text.lines().all(|line| {
        let inner = unfenced(line);
        inner.is_empty() || unmarked(inner) != inner || line.trim_start().starts_with("/*")
    });
    let holds = |fence: &&str| memmem::find(text.as_bytes(), fence.as_bytes()).is_some();
    if !commented && !FENCES.iter().chain(&["/*", "*/"]).any(holds) {
        return None;
    }
    let mut blanked = String::with_capacity(text.len());
    for line in text.lines() {
        let kept = if commented { uncommented(line) } else { unfenced(line) };
        let before = kept.as_ptr().addr() - line.as_ptr().addr();
        blanked.extend(std::iter::repeat_n(' ', before));
        blanked.push_str(kept);
        blanked.extend(std::iter::repeat_n(' ', line.len() - before - kept.len()));
        blanked.push('\n');
    }
    blanked.truncate(text.len());
    Some(blanked)
}

/// The part of a line inside any fence that opens or closes on it.
fn unfenced(line: &str) -> &str {
    let mut line = line.trim();
    if line == "*/" || line == "**/" {
        return &line[..0];
    }
    // `"""ab"""` is a string, whose spaces and marks count; only numbers are fenced on one line.
    let inside = |quotes| line.strip_prefix(quotes)?.strip_suffix(quotes);
    if inside("\"\"\"")
        .or(inside("'''"))
        .is_some_and(|text| !text.trim().contains(' ') || text.contains(char::is_alphabetic))
    {
        return line;
    }
    if let Some(rest) = line.strip_prefix("/*") {
        line = if rest == "*/" { rest } else { rest.trim_start_matches('*') };
    } else if let Some(rest) = FENCES.iter().find_map(|fence| line.strip_prefix(fence)) {
        let names_language = line.starts_with("```")
            && !rest.starts_with(|c: char| c.is_ascii_digit())
            && rest.trim_start_matches('`').chars().all(|c| c.is_alphanumeric() || c == '+');
        line = if names_language { &rest[..0] } else { rest };
    }
    let mut closers = FENCES.iter().chain(&["*/"]);
    closers.find_map(|fence| line.strip_suffix(fence)).unwrap_or(line).trim()
}

/// A line without its mark, and without a fence on either side of the mark.
fn uncommented(line: &str) -> &str {
    let (line, inner) = (line.trim(), unfenced(line));
    if inner.is_empty() || unmarked(line) == line {
        unmarked(inner)
    } else {
        unfenced(unmarked(line))
    }
}

fn unmarked(line: &str) -> &str {
    match line.as_bytes() {
        [b'/', b'/', ..] => line.trim_start_matches('/'),
        [mark @ (b'#' | b'*'), ..] => line.trim_start_matches(char::from(*mark)),
        _ => line,
    }
}
