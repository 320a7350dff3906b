//! Short, harmless quotations of somebody's text.

use unicode_width::UnicodeWidthStr;

use crate::model::{Fault, Message, excerpt, printable, say};

/// How many characters of a long line are shown on each side of a fault.
const CONTEXT: usize = 32;

/// The fault's message, over its line of `text` with a mark under the place.
pub fn fault(text: &str, Fault { offset, message }: &Fault) -> Message {
    // A fault at the very end belongs after the last thing written.
    let offset = (*offset).min(text.trim_end().len());
    let (before, after) = text.split_at_checked(offset).unwrap_or((text, ""));
    let line = before.matches('\n').count() + 1;
    let before = before.rsplit('\n').next().unwrap_or("");
    let column = before.chars().count() + 1;

    let left = match before.char_indices().nth_back(CONTEXT) {
        Some((cut, _)) => format!("...{}", printable(&before[cut..])),
        None => printable(before),
    };
    let right = excerpt(after.lines().next().unwrap_or(""), CONTEXT);
    let (gutter, indent) = (" ".repeat(line.to_string().len()), " ".repeat(left.width()));
    let quotation = format!("{line} | {left}{right}\n{gutter} | {indent}^");
    say!(
        "{message}\n{gutter}--> line {line}, column {column}\n{quotation}",
        "{message}\n{gutter}--> {line}번째 줄, {column}번째 글자\n{quotation}",
        message = message
    )
}

/// Two answers, each cut to the stretch where they first differ if they are long.
pub fn contrast(one: &str, other: &str) -> [String; 2] {
    const SHOWN: usize = 200;
    fn numbers(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty())
    }
    let shared = numbers(one).zip(numbers(other)).take_while(|(a, b)| a == b).count();
    let skipped = if one == other { 0 } else { shared.saturating_sub(5) };
    [one, other].map(|text| match numbers(text).nth(skipped) {
        Some(first) if skipped > 0 && one.len().max(other.len()) > SHOWN => {
            let rest = &text[first.as_ptr().addr() - text.as_ptr().addr()..];
            format!("[...({skipped})..., {}", excerpt(rest, SHOWN))
        }
        _ => excerpt(text, SHOWN),
    })
}

/// A text of about so many lines, each of a readable length. A longer one loses its middle.
pub fn abridged(text: &str, most: usize) -> String {
    let lines: Vec<_> = text.trim_end().trim_start_matches('\n').lines().collect();
    let shown =
        |lines: &[&str]| Vec::from_iter(lines.iter().map(|line| excerpt(line, 200))).join("\n");
    if lines.len() <= most + 1 {
        return shown(&lines);
    }
    let (start, rest) = lines.split_at(most / 2);
    let left_out = lines.len() - most;
    format!("{}\n... ({left_out}) ...\n{}", shown(start), shown(&rest[left_out..]))
}
