//! A page as text. Colour only ever repeats what the characters say, and grids are ASCII, since
//! Korean fonts draw arrows and boxes twice as wide.

use std::fmt::Display;
use std::io::{self, Write};
use std::sync::LazyLock;

use anstyle::{AnsiColor, Style};
use snailgrid::Direction;
use unicode_width::UnicodeWidthStr;

use super::words;
use crate::model::page::{Block, Board, Cell, List, Mark, Room, Step, Tone, View, name};
use crate::model::{Message, Page, Table, printable, say};

pub const ROOM: Room = Room { side: 25, items: 30 };

/// Whether standard output shows colour, by the terminal and by `NO_COLOR` and its kin. Making the
/// stream also turns escape codes on in a Windows console.
static COLOURED: LazyLock<bool> = LazyLock::new(|| {
    anstream::AutoStream::auto(io::stdout()).current_choice() == anstream::ColorChoice::AlwaysAnsi
});

/// A cell as it is printed: its characters, and the tone of its last mark.
type Spelled = (String, Tone);

pub fn write(out: &mut dyn Write, page: &Page) -> io::Result<()> {
    for (index, block) in page.blocks.iter().enumerate() {
        match block {
            Block::Title(text) | Block::Heading(text) => heading(out, text, index > 0)?,
            Block::Sentence(text) => lines(out, "", words(text))?,
            Block::Verbatim(text) => lines(out, "", text)?,
            Block::Legend(entries) => legend(out, entries)?,
            Block::List(rows) => {
                if matches!(page.blocks[..index].last(), Some(Block::Board(_))) {
                    writeln!(out)?;
                }
                list(out, rows)?;
            }
            Block::Board(board) => {
                let cells = board.cells.map(spell);
                grid(out, &board.view, &cells, widest(&cells))?;
            }
            Block::Steps(board, all) => steps(out, board, all)?,
        }
    }
    Ok(())
}

fn heading(out: &mut dyn Write, text: &Message, spaced: bool) -> io::Result<()> {
    let gap = if spaced { "\n" } else { "" };
    writeln!(out, "{gap}{}", paint(Tone::Strong, printable(words(text))))
}

fn lines(out: &mut dyn Write, indent: &str, text: &str) -> io::Result<()> {
    text.lines().try_for_each(|line| writeln!(out, "{indent}{}", printable(line)))
}

/// An area cannot be drawn in text, so an entry that is only an area is left out.
fn legend(out: &mut dyn Write, entries: &[(Cell, Message)]) -> io::Result<()> {
    entries.iter().filter(|(cell, _)| !cell.marks.is_empty() || cell.area.is_none()).try_for_each(
        |(cell, meaning)| {
            let (marks, tone) = spell(cell);
            writeln!(out, "  {}  {}", paint(tone, format_args!("{marks:>2}")), words(meaning))
        },
    )
}

fn list(out: &mut dyn Write, List { header, rows, left_out }: &List) -> io::Result<()> {
    let rows = rows.iter().map(|(tone, cells)| (*tone, cells));
    let rows = std::iter::once((Tone::Faint, header)).chain(rows);
    let texts = |cells: &Vec<Message>| cells.iter().map(|cell| printable(words(cell))).collect();
    let rows: Vec<(Tone, Vec<String>)> = rows.map(|(tone, cells)| (tone, texts(cells))).collect();
    let width = |column: usize| rows.iter().map(|(_, cells)| cells[column].width()).max();
    let widths: Vec<_> = (0..header.len()).filter_map(width).collect();
    for (tone, cells) in &rows {
        let padded =
            |(cell, width): (&String, &usize)| format!("  {cell}{:1$}", "", width - cell.width());
        let line: String = cells.iter().zip(&widths).map(padded).collect();
        writeln!(out, "{}", paint(*tone, line.trim_end()))?;
    }
    if *left_out > 0 {
        let rest = say!(
            "... and {left_out} more; --html FILE shows more of them",
            "... 외 {left_out}개. --html FILE로 더 볼 수 있습니다"
        );
        lines(out, "  ", words(&rest))?;
    }
    Ok(())
}

/// Draws the whole board for each step, with a trail as an arrow on each cell that it leaves.
fn steps(out: &mut dyn Write, board: &Board, steps: &[Step]) -> io::Result<()> {
    let View { size, rows, columns, .. } = &board.view;
    let base = board.cells.map(spell);
    let picture = |step: &Step| {
        let mut cells = base.clone();
        for (index, cell) in &step.changes {
            cells[(index / columns.len(), index % columns.len())] = spell(cell);
        }
        for ((row, column), way) in step.trail.iter().flat_map(|trail| trail.walk(*size)) {
            if rows.contains(&row) && columns.contains(&column) {
                let cell = &mut cells[(row - rows.start, column - columns.start)];
                *cell = (format!("{}{}", cell.0, arrow(way)), Tone::Alert);
            }
        }
        cells
    };
    let pictures: Vec<_> = steps.iter().map(picture).collect();
    let width = pictures.iter().map(widest).max().unwrap_or(0);
    for (step, cells) in steps.iter().zip(&pictures) {
        heading(out, &step.title, true)?;
        grid(out, &board.view, cells, width)?;
        step.log.iter().try_for_each(|line| lines(out, "  ", line))?;
    }
    Ok(())
}

fn widest(cells: &Table<Spelled>) -> usize {
    cells.cells().iter().map(|(text, _)| text.len()).max().unwrap_or(0)
}

fn grid(out: &mut dyn Write, view: &View, cells: &Table<Spelled>, width: usize) -> io::Result<()> {
    let View { size: (all_rows, all_columns), rows, columns, origin } = view;
    let digits = |end: usize| (end + origin).saturating_sub(1).to_string().len();
    let (margin, width) = (digits(rows.end) + 2, digits(columns.end).max(width) + 1);

    let numbers: String = columns.clone().map(|c| format!("{:>width$}", c + origin)).collect();
    writeln!(out, "{}", paint(Tone::Faint, format_args!("{:margin$} {numbers}", "")))?;
    for (row, cells) in rows.clone().zip(cells.iter_rows()) {
        write!(out, "{}", paint(Tone::Faint, format_args!("{:>margin$} ", row + origin)))?;
        for (text, tone) in cells {
            write!(out, "{}", paint(*tone, format_args!("{text:>width$}")))?;
        }
        writeln!(out)?;
    }
    if !view.is_whole() {
        let note = say!(
            "(part of {all_rows} by {all_columns}; --html FILE shows more)",
            "({all_rows}행 {all_columns}열 중 일부. --html FILE로 더 볼 수 있습니다)"
        );
        writeln!(out, "  {}", paint(Tone::Faint, words(&note)))?;
    }
    Ok(())
}

fn spell(cell: &Cell) -> Spelled {
    let several = |count: u32| if count > 1 { count.to_string() } else { String::new() };
    let marks = cell.marks.iter().map(|&(mark, _)| match mark {
        Mark::Letter(letter) => letter.to_string(),
        Mark::Name(index) => name(index),
        Mark::Number(number) => number.to_string(),
        Mark::Pointer(way) => format!("@{}", arrow(way)),
        Mark::Arrows(way, count) => format!("{}{}", several(count), arrow(way)),
        Mark::Crosses(count) => format!("x{}", several(count)),
        Mark::Cover | Mark::Solid => "#".to_owned(),
        Mark::Spotlight => "*".to_owned(),
    });
    cell.marks
        .last()
        .map_or_else(|| (".".to_owned(), Tone::Faint), |&(_, tone)| (marks.collect(), tone))
}

fn arrow(way: Direction) -> char {
    ['^', '>', 'v', '<'][way as usize]
}

fn paint(tone: Tone, text: impl Display) -> String {
    use AnsiColor::{Blue, Cyan, Green, Magenta, Red, Yellow};
    let style = match tone {
        _ if !*COLOURED => return text.to_string(),
        Tone::Plain => Style::new(),
        Tone::Faint => Style::new().dimmed(),
        Tone::Strong => Style::new().bold(),
        Tone::Good => Green.on_default().bold(),
        Tone::Alert => Red.on_default().bold(),
        Tone::Group(index) => {
            [Yellow, Cyan, Magenta, Green, Blue, Red][index as usize % 6].on_default()
        }
    };
    format!("{style}{text}{style:#}")
}
