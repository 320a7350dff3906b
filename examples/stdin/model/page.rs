//! An explanation as data: headings, sentences, lists, grids of marked cells, and steps.
//!
//! A problem says what stands where and what it means. Columns, glyphs and colours are left to the
//! renderers.

use std::ops::Range;

use arrayvec::ArrayVec;
use snailgrid::Direction;

use super::{Message, Table};

/// How much a renderer can show. A page is built to fit, so what is left out costs nothing.
#[derive(Clone, Copy)]
pub struct Room {
    /// The most rows or columns of a grid.
    pub side: usize,
    /// The most items of a list.
    pub items: usize,
}

pub struct Page {
    pub room: Room,
    pub blocks: Vec<Block>,
}

pub enum Block {
    /// The name of a whole part, such as one case of several.
    Title(Message),
    Heading(Message),
    Sentence(Message),
    /// Text to copy or compare. It keeps its lines, and is the same in every language.
    Verbatim(String),
    /// What the cells of the next grid mean.
    Legend(Vec<(Cell, Message)>),
    List(List),
    Board(Board),
    /// A board, and what becomes of it.
    Steps(Board, Vec<Step>),
}

/// What something means to the reader. It only ever repeats what the marks or the words say.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Tone {
    Plain,
    Faint,
    Strong,
    Good,
    Alert,
    /// One of several things that are to be told apart.
    Group(u32),
}

pub struct List {
    pub header: Vec<Message>,
    pub rows: Vec<(Tone, Vec<Message>)>,
    /// How many more rows there was no room for.
    pub left_out: usize,
}

/// One thing that stands in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Letter(char),
    Number(u32),
    /// The [`name`] of the thing at this index.
    Name(usize),
    /// The piece that the story follows, and the way that it faces.
    Pointer(Direction),
    /// So many others who face one way.
    Arrows(Direction, u32),
    /// So many who are put out here.
    Crosses(u32),
    /// Something to hide behind.
    Cover,
    Solid,
    /// The cell is watched, or is the one to look at.
    Spotlight,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Cell {
    pub marks: ArrayVec<(Mark, Tone), 8>,
    /// The area that the cell belongs to. Neighbours with the same are outlined together.
    pub area: Option<Tone>,
}

/// The part of a grid that there is room for.
#[derive(Clone)]
pub struct View {
    /// The rows and columns of the whole grid.
    pub size: (usize, usize),
    pub rows: Range<usize>,
    pub columns: Range<usize>,
    /// The number that the judge gives the first row and column.
    pub origin: usize,
}

pub struct Board {
    pub view: View,
    pub cells: Table<Cell>,
    /// A way that lies under the marks, and what it is, for a renderer that can draw lines.
    pub route: Option<(Trail, Message)>,
}

/// A way from cell to cell of the whole grid. Past an edge it goes on from the opposite one.
pub struct Trail {
    pub start: (usize, usize),
    pub moves: Vec<Direction>,
}

pub struct Step {
    pub title: Message,
    /// The cells that differ from the board's, by their index in its table.
    pub changes: Vec<(usize, Cell)>,
    /// A way across the board, which the reader may follow move by move.
    pub trail: Option<Trail>,
    /// Lines to compare with a program's own prints, the same in every language.
    pub log: Vec<String>,
}

impl Page {
    pub fn new(room: Room) -> Self {
        Self { room, blocks: Vec::new() }
    }

    pub fn title(&mut self, title: Message) {
        self.blocks.push(Block::Title(title));
    }

    pub fn heading(&mut self, heading: Message) {
        self.blocks.push(Block::Heading(heading));
    }

    pub fn sentence(&mut self, sentence: Message) {
        self.blocks.push(Block::Sentence(sentence));
    }

    pub fn verbatim(&mut self, text: String) {
        self.blocks.push(Block::Verbatim(text));
    }

    pub fn legend(&mut self, entries: impl IntoIterator<Item = (Cell, Message)>) {
        self.blocks.push(Block::Legend(entries.into_iter().collect()));
    }

    /// Makes a row of each item that there is room for, and counts the rest.
    pub fn list<T, const COLUMNS: usize>(
        &mut self,
        header: [Message; COLUMNS],
        items: impl IntoIterator<Item = T>,
        mut row: impl FnMut(T) -> (Tone, [Message; COLUMNS]),
    ) {
        let mut items = items.into_iter();
        let shown = items.by_ref().take(self.room.items).map(&mut row);
        let rows: Vec<_> = shown.map(|(tone, cells)| (tone, cells.into())).collect();
        if !rows.is_empty() {
            let list = List { header: header.into(), rows, left_out: items.count() };
            self.blocks.push(Block::List(list));
        }
    }

    /// As much of a grid of this size as there is room for, with `focus` near the middle.
    pub fn view(&self, size: (usize, usize), focus: (usize, usize)) -> View {
        let side = self.room.side;
        let span = |focus: usize, length: usize| {
            let start = focus.saturating_sub(side / 2).min(length.saturating_sub(side));
            start..length.min(start + side)
        };
        View { size, rows: span(focus.0, size.0), columns: span(focus.1, size.1), origin: 0 }
    }

    pub fn board(&mut self, view: &View, cell: impl FnMut((usize, usize)) -> Cell) {
        self.blocks.push(Block::Board(Board::new(view, cell)));
    }

    pub fn steps(&mut self, board: Board, steps: Vec<Step>) {
        self.blocks.push(Block::Steps(board, steps));
    }
}

impl Cell {
    pub fn new(mark: Mark, tone: Tone) -> Self {
        Self::default().with(mark, tone)
    }

    /// A cell of the group at `index`, under its [`name`].
    pub fn lettered(index: usize) -> Self {
        let tone = Tone::Group(index as u32);
        Self::new(Mark::Name(index), tone).in_area(tone)
    }

    pub fn with(mut self, mark: Mark, tone: Tone) -> Self {
        self.marks.push((mark, tone));
        self
    }

    pub fn in_area(self, area: Tone) -> Self {
        Self { area: Some(area), ..self }
    }
}

impl View {
    pub fn numbered_from_one(self) -> Self {
        Self { origin: 1, ..self }
    }

    pub fn is_whole(&self) -> bool {
        (self.rows.len(), self.columns.len()) == self.size
    }

    fn positions(&self) -> impl Iterator<Item = (usize, usize)> {
        self.rows.clone().flat_map(|row| self.columns.clone().map(move |column| (row, column)))
    }
}

impl Board {
    pub fn new(view: &View, cell: impl FnMut((usize, usize)) -> Cell) -> Self {
        let cells = view.positions().map(cell).collect();
        let cells = Table::new(view.rows.len(), view.columns.len(), cells);
        Self { view: view.clone(), cells, route: None }
    }

    /// A step at which the board has these cells.
    pub fn step(&self, title: Message, cell: impl FnMut((usize, usize)) -> Cell) -> Step {
        let cells = self.view.positions().map(cell).enumerate();
        let changes = cells.filter(|(index, cell)| *cell != self.cells.cells()[*index]).collect();
        Step { title, changes, trail: None, log: Vec::new() }
    }
}

impl Trail {
    /// Each cell that is left, with the way that it is left, on a grid of this size.
    pub fn walk(&self, size: (usize, usize)) -> impl Iterator<Item = ((usize, usize), Direction)> {
        self.moves.iter().scan(self.start, move |cell, &way| {
            Some((std::mem::replace(cell, wrapping_step(*cell, way, size)), way))
        })
    }
}

/// The next cell in `direction`, on a grid of this size whose opposite edges meet.
pub fn wrapping_step(
    (row, column): (usize, usize),
    direction: Direction,
    (rows, columns): (usize, usize),
) -> (usize, usize) {
    let wrap =
        |at: usize, by: i8, length: usize| (at + length).wrapping_add_signed(by.into()) % length;
    let (down, right) = direction.offset();
    (wrap(row, down, rows), wrap(column, right, columns))
}

/// Letters for the thing at `index`: `a` to `z`, and then `aa`, `ab` and so on.
pub fn name(index: usize) -> String {
    let mut letters = (index / 26).checked_sub(1).map(name).unwrap_or_default();
    letters.push(char::from(b'a' + (index % 26) as u8));
    letters
}
