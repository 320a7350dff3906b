use std::collections::{HashMap, VecDeque};

use snailgrid::Error;
use snailgrid::puzzle_fill::{self, Region, Scratch};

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

static SCRATCH: Storage<Scratch<{ (MOST_SIDE * MOST_SIDE / 4).next_power_of_two() }>> =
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
        let [holes, pieces] = self.regions()?;
        for (kind, grid, regions) in [("hole", BOARD, holes), ("piece", TABLE, pieces)] {
            for region in regions {
                let place = grid.cell(region.first_cell());
                let size = region.size() as usize;
                limits.hold(
                    place,
                    format_args!("the size of the {kind} at {place}"),
                    size,
                    REGION,
                )?;
            }
        }
        Ok(())
    }

    fn solve(&self) -> Checked<Answer> {
        let [board, table] = self.squares();
        let (board, table) = (board.grid::<MOST_SIDE, MOST_SIDE>()?, table.grid()?);
        let filled = puzzle_fill::solve(board, table, &mut SCRATCH.borrow());
        Ok(Answer::Number(placed(filled)?.into()))
    }

    fn explain(&self, page: &mut Page) -> Checked<Answer> {
        let (answer, [holes, pieces]) = (self.solve()?, self.regions()?);
        let mut board =
            self.game_board.map(|&solid| if solid { ('#', FAINT) } else { ('_', ALERT) });
        let mut table = self.table.map(|&piece| if piece { ('*', ALERT) } else { ('.', FAINT) });
        let mut open = HashMap::<_, VecDeque<_>>::new();
        holes.iter().for_each(|hole| open.entry(hole.shape()).or_default().push_back(hole));
        let pair = |piece| Some((piece, open.get_mut(&Region::shape(piece))?.pop_front()?));
        let pairs: Vec<_> = pieces.iter().filter_map(pair).collect();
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
            let firsts = [piece.first_cell(), hole.first_cell()];
            let [from, to] = firsts.map(|cell| (cell.row, cell.column));
            page.line(format_args!(
                "  {name}: {size}, from {from:?} on the table to {to:?} on the board"
            ));
        });
        let open = counted(holes.len() - pairs.len(), "open hole");
        page.heading(format_args!(
            "Cells filled, leaving {open} and {}",
            counted(pieces.len() - pairs.len(), "spare piece")
        ));
        Ok(answer)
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
    fn squares(&self) -> [Table<bool>; 2] {
        let sides = [&self.game_board, &self.table].map(|grid| grid.rows().max(grid.columns()));
        let side = sides[0].max(sides[1]);
        [(&self.game_board, true), (&self.table, false)].map(|(grid, padding)| {
            Table::from_fn(side, side, |r, c| {
                if r < grid.rows() && c < grid.columns() { grid[(r, c)] } else { padding }
            })
        })
    }

    /// The holes and the pieces, each in reading order.
    fn regions(&self) -> Checked<[Vec<Region>; 2]> {
        let [board, table] = self.squares();
        let holes: Result<_, _> = puzzle_fill::holes::<MOST_SIDE>(board.grid()?).collect();
        let pieces: Result<_, _> = puzzle_fill::pieces::<MOST_SIDE>(table.grid()?).collect();
        let mut regions: [Vec<Region>; 2] = [placed(holes)?, placed(pieces)?];
        regions.iter_mut().for_each(|regions| regions.sort_by_key(Region::first_cell));
        Ok(regions)
    }
}

/// Points a refusal of a region at its place in the input.
fn placed<T>(result: Result<T, Error>) -> Checked<T> {
    result.map_err(|error| match error {
        Error::HoleTooLarge { position } => BOARD.cell(position).refuse_in_place(error),
        Error::PieceTooLarge { position } => TABLE.cell(position).refuse_in_place(error),
        _ => error.into(),
    })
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
