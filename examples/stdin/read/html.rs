//! Rewrites HTML tables as Markdown rows, each cell at its own offset.

use memchr::memmem;

use super::spelling::holds_call;
use super::wrapping::{Overlay, offset_in};

/// The text with its tables rewritten, if it has any. Beside one whose first row `is_header`, other
/// tables and preformatted figures are illustrations, and are blanked.
pub fn tables(text: &str, is_header: impl Fn(&str) -> bool) -> Option<String> {
    memmem::find(text.as_bytes(), b"<td")?;
    text.lines().find(|line| line.trim_start().starts_with('<') && line.contains("<td"))?;
    let mut tables = elements(text, "<table", "</table>");
    if tables.is_empty() {
        let start = ["<tr", "<th", "<td"].into_iter().filter_map(|tag| text.find(tag)).min()?;
        let last = text.rfind("</t").filter(|&last| last > start)?;
        tables.push(&text[start..=last + text[last..].find('>')?]);
    }
    let headed = |rows: &str| rows.trim_start().lines().next().is_some_and(&is_header);
    let mut parts: Vec<_> = tables.into_iter().map(|table| (table, rows(table))).collect();
    if parts.iter().any(|(_, rows)| headed(rows)) {
        parts.iter_mut().filter(|(_, rows)| !headed(rows)).for_each(|(_, rows)| rows.clear());
        let figures = elements(text, "<pre", "</pre>").into_iter().filter(|pre| !holds_call(pre));
        parts.extend(figures.map(|figure| (figure, String::new())));
        parts.sort_by_key(|(part, _)| offset_in(text, part));
    }
    let (mut overlay, mut done) = (Overlay::new(text), 0);
    for (part, rows) in parts {
        let start = offset_in(text, part);
        if start >= done {
            overlay.keep(&text[done..start]);
            overlay.write(start, &rows);
            done = start + part.len();
        }
    }
    overlay.keep(&text[done..]);
    Some(overlay.text)
}

/// Each element of one name. One that is not closed runs to the next, or to the end.
fn elements<'a>(text: &'a str, opener: &str, closer: &str) -> Vec<&'a str> {
    let whole = |inside: &str| {
        let start = offset_in(text, inside);
        let length = inside.find(closer).map_or(inside.len(), |end| end + closer.len());
        &text[start - opener.len()..start + length]
    };
    text.split(opener).skip(1).map(whole).collect()
}

/// One table, a row a line.
fn rows(table: &str) -> String {
    let (mut rows, mut cell, mut cell_start) = (String::from("\n"), String::new(), 0);
    let mut end_cell = |cell: &mut String, start: usize, mark: &str| {
        let decoded = html_escape::decode_html_entities(cell.trim()).replace('\n', " ");
        let padding = if decoded.is_empty() { 0 } else { start.saturating_sub(rows.len()) };
        rows.extend(std::iter::repeat_n(' ', padding));
        rows.push_str(&decoded);
        // The last cell of a row needs a mark after it too, or an empty one would not show.
        if !rows.ends_with('\n') || mark == "|" {
            rows.push_str(mark);
        }
        cell.clear();
    };
    for piece in table.split('<').skip(1) {
        let is_tag = piece.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/');
        let tagged = piece.split_once('>').filter(|_| is_tag);
        let (tag, content) = tagged.unwrap_or(("", piece));
        match tag.split([' ', '\n']).next().unwrap_or_default() {
            "td" | "th" => end_cell(&mut cell, cell_start, "|"),
            "tr" | "/tr" => end_cell(&mut cell, cell_start, "|\n"),
            "q" | "/q" => cell.push('"'),
            "br" | "br/" | "/p" => cell.push(' '),
            "/caption" => cell.clear(),
            "" => cell.push('<'),
            _ => {}
        }
        if cell.is_empty() {
            cell_start = offset_in(table, content.trim_start());
        }
        cell.push_str(if cell.is_empty() { content.trim_start() } else { content });
    }
    end_cell(&mut cell, cell_start, "|\n");
    // A blank line ends the table.
    rows + "\n"
}
