//! Pages as one self-contained HTML file.
//!
//! Every word is written here, escaped, as ordinary markup. A grid is a list of its different cells
//! and an index into that list for each place, which `page.js` draws on a canvas.

mod figure;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use html_escape::encode_quoted_attribute as escape;

use super::{console, language};
use crate::model::page::{Block, Cell, List, Room};
use crate::model::{Language, Message, Page, say};
use figure::text;

/// The largest side is that of the largest grid that any judge allows.
pub const ROOM: Room = Room { side: 500, items: 1000 };

/// A file to which pages are added one by one, so that only one is in memory.
pub struct Document<'a> {
    path: &'a Path,
    out: BufWriter<File>,
}

impl<'a> Document<'a> {
    pub fn create(path: &'a Path, title: &Message) -> Result<Self, Message> {
        let mut out = BufWriter::new(File::create(path).map_err(console::cannot_write(path))?);
        let tag = if language() == Language::Korean { "ko" } else { "en" };
        let (title, style) = (text(title), include_str!("page.css"));
        write!(
            out,
            "<!doctype html>\n<html lang=\"{tag}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
             <title>{title}</title>\n<style>\n{style}</style>\n<main>\n<h1>{title}</h1>\n"
        )
        .map_err(console::cannot_write(path))?;
        Ok(Self { path, out })
    }

    pub fn add(&mut self, page: &Page) -> Result<(), Message> {
        let written = page.blocks.iter().try_for_each(|one| block(&mut self.out, one));
        written.map_err(console::cannot_write(self.path))
    }

    pub fn finish(mut self) -> Result<(), Message> {
        let script = include_str!("page.js");
        write!(self.out, "</main>\n<script type=\"module\">\n{script}</script>\n</html>\n")
            .and_then(|()| self.out.flush())
            .map_err(console::cannot_write(self.path))
    }
}

fn block(out: &mut dyn Write, block: &Block) -> io::Result<()> {
    match block {
        Block::Title(title) => writeln!(out, "<h2 class=\"title\">{}</h2>", text(title)),
        Block::Heading(heading) => writeln!(out, "<h2>{}</h2>", text(heading)),
        Block::Sentence(sentence) => writeln!(out, "<p>{}</p>", text(sentence)),
        Block::Verbatim(lines) => writeln!(out, "<pre tabindex=\"0\">\n{}</pre>", escape(lines)),
        Block::Legend(entries) => legend(out, entries),
        Block::List(rows) => list(out, rows),
        Block::Board(board) => figure::write(out, board, &[]),
        Block::Steps(board, steps) => figure::write(out, board, steps),
    }
}

fn legend(out: &mut dyn Write, entries: &[(Cell, Message)]) -> io::Result<()> {
    let entry = |(cell, meaning): &(Cell, Message)| {
        format!("<li>{} {}</li>", figure::swatch(cell), text(meaning))
    };
    writeln!(out, "<ul class=\"legend\">{}</ul>", entries.iter().map(entry).collect::<String>())
}

fn list(out: &mut dyn Write, List { header, rows, left_out }: &List) -> io::Result<()> {
    let cells = |tag, cells: &[Message]| -> String {
        cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", text(cell))).collect()
    };
    writeln!(out, "<div class=\"list\" tabindex=\"0\"><table><tr>{}</tr>", cells("th", header))?;
    for (tone, row) in rows {
        writeln!(out, "<tr class=\"{}\">{}</tr>", figure::class(*tone), cells("td", row))?;
    }
    writeln!(out, "</table></div>")?;
    if *left_out > 0 {
        block(out, &Block::Sentence(say!("... and {left_out} more", "... 외 {left_out}개")))?;
    }
    Ok(())
}
