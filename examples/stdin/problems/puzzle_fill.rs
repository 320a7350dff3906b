use std::collections::{HashMap, VecDeque};

use snailgrid::puzzle_fill::{self, Found, Region, Scratch};
use snailgrid::{Error, Position};

use crate::answer::{Answer, Shape};
use crate::dice::Dice;
use crate::input::Table;
use crate::input::notation::arguments;
use crate::limits::{Bounds, Checked, Limits, Place};
use crate::page::{ALERT, FAINT, Page, View, counted, letter, tint};
use crate::problem::{About, Entry, Problem, Storage};

pub const ENTRY: Entry = Entry::of::<PuzzleFill>(About {
    name: "puzzle-fill",
    title: "퍼즐 조각 채우기",
    judge: "Programmers 84021",
    takes: "game_board, table",
    sample: "[[0, 0, 1], [1, 0, 1], [1, 1, 0]], [[1, 0, 0], [1, 1, 0], [0, 0, 0]]",
    shape: Shape::Number,
});

const MOST_SIDE: usize = 500;
const SIDE: Bounds = Bounds { judge: (3, 50), tool: (1, MOST_SIDE as u32) };
const REGION: Bounds = Bounds { judge: (1, 6), tool: (1, 64) };
const BOARD: Place = Place::new("game_board");
const TABLE: Place = Place::new("table");

static SCRATCH: Storage<Scratch<MOST_SIDE, { (MOST_SIDE * MOST_SIDE / 4).next_power_of_two() }>> =
    Storage::new(Scratch::new());

arguments! {
    struct PuzzleFill { game_board: Table<bool>, table: Table<bool> }
}

impl Problem for PuzzleFill {
    fn check(&self, limits: Limits) -> Checked {
        limits.sides(BOARD, &self.game_board, SIDE)?;
        limits.sides(TABLE, &self.table, SIDE)?;
        if limits == Limits::Tool {
            return Ok(());
        }
        let side = self.game_board.rows() as u32;
        for (place, grid) in [(BOARD, &self.game_board), (TABLE, &self.table)] {
            let equal_squares = limits.sides(place, grid, Bounds { judge: (side, side), ..SIDE });
            equal_squares
                .map_err(|broken| place.refuse(broken.message + ", for two equal squares"))?;
        }
        self.regions()?.1.into_iter().try_for_each(|found| {
            let (kind, grid, region) = match found {
                Found::Hole(region) => ("hole", BOARD, region),
                Found::PlacedPiece(region) | Found::SparePiece(region) => ("piece", TABLE, region),
            };
            let place = grid.cell(first_cell(&region));
            limits.hold(
                place,
                format_args!("the size of the {kind} at {place}"),
                region.size() as usize,
                REGION,
            )
        })
    }

    fn solve(&self) -> Checked<Answer> {
        self.fill(|_| {}).map(Answer::Number)
    }

    fn explain(&self, page: &mut Page) -> Checked<Answer> {
        let (filled, regions) = self.regions()?;
        let mut board =
            self.game_board.map(|&solid| if solid { ('#', FAINT) } else { ('_', ALERT) });
        let mut table = self.table.map(|&piece| if piece { ('*', ALERT) } else { ('.', FAINT) });
        let mut open = HashMap::<_, VecDeque<_>>::new();
        let (mut pairs, mut spare) = (Vec::new(), 0);
        for found in regions {
            match found {
                Found::Hole(hole) => open.entry(hole.shape()).or_default().push_back(hole),
                Found::SparePiece(_) => spare += 1,
                Found::PlacedPiece(piece) => {
                    let hole = open.get_mut(&piece.shape()).and_then(VecDeque::pop_front);
                    pairs.extend(hole.map(|hole| (piece, hole)));
                }
            }
        }
        for (index, (piece, hole)) in pairs.iter().enumerate() {
            for (picture, region) in [(&mut table, piece), (&mut board, hole)] {
                region.cells().for_each(|cell| {
                    picture[(cell.row, cell.column)] = (letter(index), tint(index))
                });
            }
        }
        page.heading("The table: a letter is a piece that is used, * a spare one");
        page.grid(&View::of(&table), |cell| table[cell]);
        page.heading("The board: a letter is the piece that fills the hole, _ an open hole");
        page.grid(&View::of(&board), |cell| board[cell]);
        page.heading("Pieces, by their first cells (row, column) from 0");
        page.list(pairs.iter().enumerate(), |page, (index, (piece, hole))| {
            let (name, size) =
                (page.paint(tint(index), letter(index)), counted(piece.size(), "cell"));
            let [from, to] = [piece, hole].map(first_cell).map(|cell| (cell.row, cell.column));
            page.line(format_args!(
                "  {name}: {size}, from {from:?} on the table to {to:?} on the board"
            ));
        });
        let open = counted(open.values().map(VecDeque::len).sum::<usize>(), "open hole");
        page.heading(format_args!(
            "Cells filled, leaving {open} and {}",
            counted(spare, "spare piece")
        ));
        Ok(Answer::Number(filled))
    }

    fn generate(dice: &mut Dice) -> Self {
        use Trap::{Any, Mirrored, Repeated, Specks, Turned};
        let trap = dice.trap(&[Turned, Mirrored, Repeated, Any, Specks]);
        let side = dice.extent(SIDE);
        let cells = match trap {
            Mirrored => (4, 6),
            Specks => (1, 2),
            _ => (1, 6),
        };
        let kinds = if trap == Repeated { dice.between(1, 3) } else { side * side };
        let shapes: Vec<_> =
            (0..kinds).map(|_| grow(dice.between(cells.0, cells.1), side, dice)).collect();
        let [mut holes, mut table] = [(); 2].map(|()| Table::from_fn(side, side, |_, _| false));
        for index in 0..dice.between(side * side / 8, side * side / 2) {
            let mut piece = shapes[index % kinds].clone();
            scatter(&piece, &mut holes, dice);
            match trap {
                Mirrored if dice.percent(60) => {
                    piece = Table::from_fn(piece.columns(), piece.rows(), |r, c| piece[(c, r)])
                }
                Any | Repeated if dice.percent(50) => piece = shapes[dice.below(kinds)].clone(),
                _ => {}
            }
            scatter(&piece, &mut table, dice);
        }
        Self { game_board: holes.map(|&hole| !hole), table }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Trap {
    /// Every piece fits, at any of its four turns.
    Turned,
    /// Pieces that would fit if they could be flipped.
    Mirrored,
    /// A few shapes, with more holes than pieces or more pieces than holes.
    Repeated,
    /// So many regions that comparing each with each is slow, and they touch at corners.
    Specks,
    Any,
}

impl PuzzleFill {
    /// The library takes two equal squares, so anything else is padded to them.
    fn fill(&self, on_found: impl FnMut(Found)) -> Checked<u64> {
        let sides = [&self.game_board, &self.table].map(|grid| grid.rows().max(grid.columns()));
        let side = sides[0].max(sides[1]);
        let [board, table] =
            [(&self.game_board, true), (&self.table, false)].map(|(grid, padding)| {
                Table::from_fn(side, side, |r, c| {
                    if r < grid.rows() && c < grid.columns() { grid[(r, c)] } else { padding }
                })
            });
        match puzzle_fill::solve(board.grid()?, table.grid()?, &mut SCRATCH.borrow(), on_found) {
            Err(error @ Error::HoleTooLarge { position }) => {
                Err(BOARD.cell(position).refuse_in_place(error))
            }
            Err(error @ Error::PieceTooLarge { position }) => {
                Err(TABLE.cell(position).refuse_in_place(error))
            }
            filled => Ok(filled?.into()),
        }
    }

    fn regions(&self) -> Checked<(u64, Vec<Found>)> {
        let mut regions = Vec::new();
        Ok((self.fill(|found| regions.push(found))?, regions))
    }
}

fn first_cell(region: &Region) -> Position {
    region.cells().min().unwrap_or_default()
}

/// A random shape of this many cells that fits in a square of this side, in its bounding box.
fn grow(size: usize, side: usize, dice: &mut Dice) -> Table<bool> {
    // A bar is the one shape that needs a box as long as itself, and growing seldom gives it.
    if size <= side && dice.percent(15) {
        return Table::from_fn(1, size, |_, _| true);
    }
    let side = side.min(size);
    let mut cells = vec![(dice.below(side), dice.below(side))];
    let square = Table::from_fn(side, side, |_, _| ());
    while cells.len() < size {
        // Growing from the newest cell gives the long shapes, which are otherwise rare.
        let from = if dice.percent(60) { cells[cells.len() - 1] } else { dice.pick(&cells) };
        let next = dice.pick(&square.neighbours(from).collect::<Vec<_>>());
        if !cells.contains(&next) {
            cells.push(next);
        }
    }
    let (top, left, bottom, right) = cells.iter().fold((side, side, 0, 0), |edges, &(r, c)| {
        (edges.0.min(r), edges.1.min(c), edges.2.max(r), edges.3.max(c))
    });
    Table::from_fn(bottom + 1 - top, right + 1 - left, |r, c| cells.contains(&(top + r, left + c)))
}

/// Turns a shape and puts it where it touches no other, unless a few tries find no room.
fn scatter(shape: &Table<bool>, grid: &mut Table<bool>, dice: &mut Dice) {
    let turn = |shape: Table<bool>, _| {
        Table::from_fn(shape.columns(), shape.rows(), |r, c| shape[(shape.rows() - 1 - c, r)])
    };
    let shape = (0..dice.below(4)).fold(shape.clone(), turn);
    for _ in 0..8 {
        let top = dice.between(0, grid.rows() - shape.rows());
        let left = dice.between(0, grid.columns() - shape.columns());
        let cells =
            || shape.positions().filter(|&cell| shape[cell]).map(|(r, c)| (top + r, left + c));
        if cells().all(|cell| !grid[cell] && grid.neighbours(cell).all(|near| !grid[near])) {
            return cells().for_each(|cell| grid[cell] = true);
        }
    }
}
