//! A board and its steps, in the markup that `page.js` reads.

use std::collections::HashMap;
use std::io::{self, Write};

use html_escape::encode_quoted_attribute as escape;

use crate::model::page::{Board, Cell, Mark, Step, Tone, Trail, View, name};
use crate::model::{Message, say};
use crate::render::words;

/// How many colours `page.css` has for groups.
const GROUP_COLOURS: u32 = 8;

pub fn write(out: &mut dyn Write, board: &Board, steps: &[Step]) -> io::Result<()> {
    let View { size: (all_rows, all_columns), rows, columns, origin } = &board.view;
    let mut palette = Palette::default();
    let cells: Vec<_> = board.cells.cells().iter().map(|cell| palette.index(cell)).collect();
    let view = [rows.start, columns.start, rows.len(), columns.len(), *all_rows, *all_columns];
    write!(
        out,
        "<figure data-view=\"{view:?}\" data-origin=\"{origin}\" data-cells=\"{cells:?}\""
    )?;
    writeln!(out, "{}>", trail(board.route.as_ref().map(|(route, _)| route)))?;
    if let Some((_, name)) = &board.route {
        writeln!(
            out,
            "<ul class=\"legend\"><li><span class=\"route\"></span> {}</ul>",
            text(name)
        )?;
    }

    if !steps.is_empty() {
        slider(out, "step", &say!("Step", "단계"))?;
        writeln!(out, "<h3 aria-live=\"polite\"></h3>")?;
    }
    if steps.iter().any(|step| step.trail.is_some()) {
        slider(out, "move", &say!("Path", "경로"))?;
    }
    let name = text(&say!("The grid", "격자"));
    writeln!(out, "<div class=\"window\" tabindex=\"0\" role=\"img\" aria-label=\"{name}\">")?;
    writeln!(out, "<div><canvas></canvas></div></div>\n<div class=\"controls zoom\">")?;
    button(out, "out", "−", &say!("Zoom out", "축소"))?;
    button(out, "in", "+", &say!("Zoom in", "확대"))?;
    let whole = say!("Whole grid", "전체 보기");
    button(out, "whole", &text(&whole), &whole)?;
    writeln!(out, "</div>")?;
    if !board.view.is_whole() {
        let note = say!(
            "This is part of {all_rows} by {all_columns}.",
            "{all_rows}행 {all_columns}열 중 일부입니다."
        );
        writeln!(out, "<p>{}</p>", text(&note))?;
    }

    writeln!(out, "<pre class=\"log\" tabindex=\"0\" hidden></pre>\n<ol class=\"steps\" hidden>")?;
    for Step { title, changes, trail: way, log } in steps {
        let pair = |(place, cell)| [place, palette.index(cell)];
        let changes: Vec<_> =
            changes.iter().map(|(place, cell)| (*place, cell)).map(pair).collect();
        write!(out, "<li title=\"{}\" data-changes=\"{changes:?}\"", text(title))?;
        writeln!(out, "{}>{}</li>", trail(way.as_ref()), escape(&log.join("\n")))?;
    }
    writeln!(out, "</ol>\n<div class=\"palette\" hidden>{}</div>\n</figure>", palette.markup)
}

pub fn text(message: &Message) -> String {
    escape(words(message)).into_owned()
}

/// A board's different cells, numbered as they are met.
#[derive(Default)]
struct Palette<'a> {
    numbers: HashMap<&'a Cell, usize>,
    markup: String,
}

impl<'a> Palette<'a> {
    fn index(&mut self, cell: &'a Cell) -> usize {
        let next = self.numbers.len();
        *self.numbers.entry(cell).or_insert_with(|| {
            self.markup += &swatch(cell);
            next
        })
    }
}

/// One cell as markup. The canvas takes its glyphs and colours from this, as the legend does.
pub fn swatch(cell: &Cell) -> String {
    let mark = |&(mark, tone): &(Mark, Tone)| {
        format!("<b class=\"{}\">{}</b>", class(tone), escape(&glyph(mark)))
    };
    let marks: String = cell.marks.iter().map(mark).collect();
    let area = cell.area.map(|tone| format!(" {}\" data-area=\"{tone:?}", class(tone)));
    format!("<span class=\"cell{}\">{marks}</span>", area.unwrap_or_default())
}

fn glyph(mark: Mark) -> String {
    let several = |count: u32| if count > 1 { count.to_string() } else { String::new() };
    match mark {
        Mark::Letter(letter) => letter.to_string(),
        Mark::Name(index) => name(index),
        Mark::Number(number) => number.to_string(),
        // The selector keeps a phone from drawing these as emoji.
        Mark::Pointer(way) => format!("{}\u{fe0e}", ['▲', '▶', '▼', '◀'][way as usize]),
        Mark::Arrows(way, count) => {
            format!("{}{}", ['↑', '→', '↓', '←'][way as usize], several(count))
        }
        Mark::Crosses(count) => format!("✕{}", several(count)),
        Mark::Cover => "♣\u{fe0e}".to_owned(),
        Mark::Solid => "▪\u{fe0e}".to_owned(),
        Mark::Spotlight => "◎".to_owned(),
    }
}

pub fn class(tone: Tone) -> String {
    match tone {
        Tone::Group(index) => format!("group-{}", index % GROUP_COLOURS),
        named => format!("{named:?}").to_lowercase(),
    }
}

/// The attributes of a trail: its first cell, and a digit a move, clockwise from 0 for up.
fn trail(trail: Option<&Trail>) -> String {
    trail.map_or(String::new(), |Trail { start: (row, column), moves }| {
        let moves: String = moves.iter().map(|&way| char::from(b'0' + way as u8)).collect();
        format!(" data-start=\"[{row}, {column}]\" data-moves=\"{moves}\"")
    })
}

fn slider(out: &mut dyn Write, class: &str, name: &Message) -> io::Result<()> {
    let name = text(name);
    writeln!(out, "<div class=\"controls slider {class}\"><span>{name}</span>")?;
    button(out, "back", "‹", &say!("Back (←)", "이전 (←)"))?;
    button(out, "next", "›", &say!("Next (→)", "다음 (→)"))?;
    let [play, pause] = [say!("Play", "재생"), say!("Pause", "멈춤")].map(|label| text(&label));
    writeln!(
        out,
        "<button class=\"play\"><span>{play}</span><span hidden>{pause}</span></button>"
    )?;
    writeln!(out, "<input type=\"range\" value=\"0\" aria-label=\"{name}\"><output></output></div>")
}

fn button(out: &mut dyn Write, class: &str, face: &str, name: &Message) -> io::Result<()> {
    let name = text(name);
    writeln!(
        out,
        "<button class=\"{class}\" title=\"{name}\" aria-label=\"{name}\">{face}</button>"
    )
}
