//! What `--explain` draws on. Colour only ever repeats what the characters say.

use std::fmt::{self, Display, Write};
use std::ops::Range;

use anstyle::{AnsiColor, Style};
use snailgrid::Direction;

use crate::input::{Table, printable};

/// The most rows or columns of a grid that are drawn.
pub const LARGEST_SIDE: usize = 25;
/// The most items of a list that are written out.
pub const LONGEST_LIST: usize = 30;

pub const PLAIN: Style = Style::new();
pub const FAINT: Style = Style::new().dimmed();
pub const BOLD: Style = Style::new().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const ALERT: Style = AnsiColor::Red.on_default().bold();

/// One of a few colours that tell neighbouring things apart.
pub fn tint(index: usize) -> Style {
    use AnsiColor::{Blue, Cyan, Green, Magenta, Red, Yellow};
    [Yellow, Cyan, Magenta, Green, Blue, Red][index % 6].on_default()
}

/// A one-letter name for the thing at `index`, or `+` when the letters have run out.
pub fn letter(index: usize) -> char {
    ('a'..='z').chain('A'..='Z').nth(index).unwrap_or('+')
}

/// Whether standard output shows colour, by the terminal and by `NO_COLOR` and its kin.
pub fn wants_colour() -> bool {
    // Making the stream also turns escape codes on in a Windows console.
    let choice = anstream::AutoStream::auto(std::io::stdout()).current_choice();
    choice == anstream::ColorChoice::AlwaysAnsi
}

/// A direction as an arrow and as a word.
pub fn pointing(direction: Direction) -> (char, &'static str) {
    [('^', "up"), ('>', "right"), ('v', "down"), ('<', "left")][direction as usize]
}

/// A count with its noun: `1 cell`, `2 cells`.
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// Somebody's text, safe to print and cut to about `most` characters.
pub fn excerpt(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => printable(&text[..cut]) + "...",
        None => printable(text),
    }
}

/// Two answers, each cut to the stretch where they first differ if they are long.
pub fn contrast(one: &str, other: &str) -> [String; 2] {
    const SHOWN: usize = 200;
    fn numbers(text: &str) -> impl Iterator<Item = &str> {
        text.split(|c: char| !c.is_ascii_digit()).filter(|number| !number.is_empty())
    }
    let shared = numbers(one).zip(numbers(other)).take_while(|(a, b)| a == b).count();
    let skipped = shared.saturating_sub(5);
    [one, other].map(|text| match numbers(text).nth(skipped) {
        Some(first) if skipped > 0 && one.len().max(other.len()) > SHOWN => {
            let rest = &text[first.as_ptr().addr() - text.as_ptr().addr()..];
            format!("({skipped} equal numbers) {}", excerpt(rest, SHOWN))
        }
        _ => excerpt(text, SHOWN),
    })
}

/// The part of a grid that is drawn.
#[derive(Clone)]
pub struct View {
    size: (usize, usize),
    rows: Range<usize>,
    columns: Range<usize>,
    /// The number that the judge gives the first row and column.
    origin: usize,
}

impl View {
    /// As much of a grid as fits, from its first cell.
    pub fn of<T>(table: &Table<T>) -> Self {
        Self { size: (table.rows(), table.columns()), rows: 0..0, columns: 0..0, origin: 0 }
            .around((0, 0), LARGEST_SIDE)
    }

    /// At most `side` rows and columns, with `focus` near their middle.
    pub fn around(self, focus: (usize, usize), side: usize) -> Self {
        let span = |focus: usize, length: usize| {
            let start = focus.saturating_sub(side / 2).min(length.saturating_sub(side));
            start..length.min(start + side)
        };
        Self { rows: span(focus.0, self.size.0), columns: span(focus.1, self.size.1), ..self }
    }

    pub fn numbered_from_one(self) -> Self {
        Self { origin: 1, ..self }
    }
}

/// An explanation as it is written.
pub struct Page {
    text: String,
    coloured: bool,
}

impl Page {
    pub fn new(coloured: bool) -> Self {
        Self { text: String::new(), coloured }
    }

    /// `text` in a style, to go inside a line.
    pub fn paint(&self, style: Style, text: impl Display) -> String {
        if self.coloured { format!("{style}{text}{style:#}") } else { text.to_string() }
    }

    pub fn line(&mut self, line: impl Display) {
        let _ = writeln!(self.text, "{line}");
    }

    /// A bold line, with a blank one before it.
    pub fn heading(&mut self, heading: impl Display) {
        if !self.text.is_empty() {
            self.line("");
        }
        self.line(self.paint(BOLD, heading));
    }

    /// Draws the first few items, and counts the rest.
    pub fn list<T>(
        &mut self,
        items: impl IntoIterator<Item = T>,
        mut draw: impl FnMut(&mut Self, T),
    ) {
        let mut items = items.into_iter();
        items.by_ref().take(LONGEST_LIST).for_each(|item| draw(self, item));
        match items.count() {
            0 => {}
            left => self.line(format_args!("  ... and {left} more")),
        }
    }

    /// Draws a grid with its row and column numbers. Cells are ASCII, so that columns line up in
    /// Korean fonts too, where arrows and boxes are twice as wide.
    pub fn grid<T: Display>(&mut self, view: &View, cell: impl Fn((usize, usize)) -> (T, Style)) {
        let View { size, rows, columns, origin } = view.clone();
        let drawn = |(text, style): (T, Style)| (text.to_string(), style);
        let cells: Vec<Vec<_>> =
            rows.clone().map(|r| columns.clone().map(|c| drawn(cell((r, c)))).collect()).collect();
        let last = |range: &Range<usize>| (range.end + origin).saturating_sub(1);
        let margin = last(&rows).to_string().len() + 2;
        let widths = cells.iter().flatten().map(|(text, _)| text.len());
        let width = widths.fold(last(&columns).to_string().len(), usize::max) + 1;

        let numbers: String = columns.clone().map(|c| format!("{:>width$}", c + origin)).collect();
        self.line(self.paint(FAINT, format_args!("{:margin$} {numbers}", "")));
        for (row, cells) in rows.clone().zip(cells) {
            let mut line = self.paint(FAINT, format_args!("{:>margin$} ", row + origin));
            for (text, style) in cells {
                line += &self.paint(style, format_args!("{text:>width$}"));
            }
            self.line(line);
        }
        if (rows.len(), columns.len()) != size {
            self.line(self.paint(FAINT, format_args!("  (part of {} by {})", size.0, size.1)));
        }
    }
}

impl Display for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}
