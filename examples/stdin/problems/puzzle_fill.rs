//! 퍼즐 조각 채우기: the most cells that pieces can fill, turned but never flipped.

use std::collections::{HashMap, VecDeque};

use snailgrid::puzzle_fill::{self, Region, Scratch};
use snailgrid::{Error, Position};

use super::dice::Dice;
use super::limits::{Bounds, Limits};
use super::problem::{Judge, Problem};
use super::storage::Storage;
use super::testing::Testing;
use crate::model::Axis::Named;
use crate::model::page::{Cell, Mark, Tone, name};
use crate::model::{
    Answer, AnswerKind, Case, Checked, Form, Message, Page, Place, Refusal, Schema, Table,
    arguments, counted, say,
};

pub static PROBLEM: Problem = Problem {
    name: "puzzle-fill",
    title: "퍼즐 조각 채우기",
    judge: Judge::Programmers(84021),
    aliases: &[],
    sample: "[[0, 0, 1], [1, 0, 1], [1, 1, 0]], [[1, 0, 0], [1, 1, 0], [0, 0, 0]]",
    schema: Schema {
        form: Form::Call,
        parameters: PuzzleFill::PARAMETERS,
        answer: AnswerKind::Int,
    },
    check,
    solve,
    explain,
    generate,
    testing: Testing::new(SAMPLES, costliest),
};

arguments! {
    struct PuzzleFill {
        game_board: Table<u32> = [Named("side"), Named("side")],
        table: Table<u32> = [Named("side"), Named("side")],
    }
}

const MOST_SIDE: usize = 500;
const SIDE: Bounds = Bounds { judge: (3, 50), tool: (1, MOST_SIDE as u32) };
const REGION: Bounds = Bounds { judge: (1, 6), tool: (1, 64) };
const BOARD: Place = Place::new("game_board");
const TABLE: Place = Place::new("table");

static SCRATCH: Storage<Scratch<{ (MOST_SIDE * MOST_SIDE / 4).next_power_of_two() }>> =
    Storage::new(Scratch::new());

fn check(case: &Case, limits: Limits) -> Checked {
    let PuzzleFill { game_board, table } = PuzzleFill::of(case);
    for (place, grid) in [(BOARD, game_board), (TABLE, table)] {
        limits.sides(&place, grid.size(), SIDE)?;
        limits.cells(&place, grid, Bounds::BIT)?;
        limits.promise(|| {
            let fault = || {
                say!(
                    "game_board and table are not equal squares",
                    "game_board와 table이 같은 크기의 정사각형이 아닙니다"
                )
            };
            (grid.size() != (game_board.rows(), game_board.rows())).then(|| (place, fault()))
        })?;
    }
    // Only cutting the regions out shows whether they fit the solver.
    if limits == Limits::Tool {
        return solve(case).map(drop);
    }
    let [holes, pieces] = regions(case)?;
    for (grid, regions, english, korean) in
        [(BOARD, holes, "hole", "빈칸"), (TABLE, pieces, "piece", "조각")]
    {
        let none =
            || (grid.clone(), say!("{grid} has no {english}", "{grid}에 {korean}이 없습니다"));
        limits.promise(|| regions.is_empty().then(none))?;
        for region in regions {
            limits.hold(region.size() as usize, REGION, || {
                let place = cell_of(&grid, region.first_cell());
                let what = say!(
                    "the size of the {english} at {place}",
                    "{place}에 있는 {korean}의 크기가"
                );
                (place, what)
            })?;
        }
    }
    Ok(())
}

fn solve(case: &Case) -> Checked<Answer> {
    let [board, table] = grids(case);
    let (board, table) =
        (board.grid::<MOST_SIDE, MOST_SIDE>()?, table.grid::<MOST_SIDE, MOST_SIDE>()?);
    let filled = puzzle_fill::solve_rectangles(board, table, &mut SCRATCH.borrow());
    Ok(Answer::Number(filled.map_err(in_place)?.into()))
}

fn grids(case: &Case) -> [Table<bool>; 2] {
    let PuzzleFill { game_board, table } = PuzzleFill::of(case);
    [game_board, table].map(|grid| grid.map(|&cell| cell == 1))
}

/// The holes and the pieces, each in reading order.
fn regions(case: &Case) -> Checked<[Vec<Region>; 2]> {
    let [board, table] = grids(case);
    let holes: Result<_, _> = puzzle_fill::holes::<MOST_SIDE>(board.grid()?).collect();
    let pieces: Result<_, _> = puzzle_fill::pieces::<MOST_SIDE>(table.grid()?).collect();
    let mut regions: [Vec<Region>; 2] = [holes.map_err(in_place)?, pieces.map_err(in_place)?];
    regions.iter_mut().for_each(|regions| regions.sort_by_key(Region::first_cell));
    Ok(regions)
}

fn cell_of(grid: &Place, cell: Position) -> Place {
    grid.at(cell.row).at(cell.column)
}

fn in_place(error: Error) -> Refusal {
    let (place, english, korean) = match error {
        Error::HoleTooLarge { position } => (cell_of(&BOARD, position), "hole", "빈칸"),
        Error::PieceTooLarge { position } => (cell_of(&TABLE, position), "piece", "조각"),
        _ => return error.into(),
    };
    place.refuse(say!(
        "the {english} at {place} does not fit in 8 by 8",
        "{place}에 있는 {korean}이 8×8 안에 들어가지 않습니다"
    ))
}

fn explain(case: &Case, page: &mut Page) -> Checked<Answer> {
    let ([board, table], [holes, pieces]) = (grids(case), regions(case)?);
    let mut open = HashMap::<_, VecDeque<_>>::new();
    holes.iter().for_each(|hole| open.entry(hole.shape()).or_default().push_back(hole));
    let pair = |piece| Some([piece, open.get_mut(&Region::shape(piece))?.pop_front()?]);
    let pairs: Vec<_> = pieces.iter().filter_map(pair).collect();
    let [used, filled] = [(&table, 0), (&board, 1)].map(|(grid, side)| {
        let mut numbers = grid.map(|_| None);
        for (index, pair) in pairs.iter().enumerate() {
            pair[side].cells().for_each(|cell| numbers[(cell.row, cell.column)] = Some(index));
        }
        numbers
    });

    let spare = || Cell::new(Mark::Spotlight, Tone::Alert).in_area(Tone::Alert);
    page.heading(say!("The table", "테이블"));
    page.legend([
        (Cell::lettered(0), say!("a piece that is used", "사용한 조각")),
        (spare(), say!("a spare piece", "남은 조각")),
    ]);
    page.board(&page.view(table.size(), (0, 0)), |cell| match used[cell] {
        Some(index) => Cell::lettered(index),
        None if table[cell] => spare(),
        None => Cell::default(),
    });
    page.heading(say!("The board", "게임 보드"));
    page.legend([
        (
            Cell::lettered(0),
            say!("filled by the piece of this letter", "같은 글자의 조각으로 채운 칸"),
        ),
        (spare(), say!("a hole that stays open", "채우지 못한 빈칸")),
        (Cell::new(Mark::Solid, Tone::Faint), say!("no hole", "처음부터 채워진 칸")),
    ]);
    page.board(&page.view(board.size(), (0, 0)), |cell| match filled[cell] {
        Some(index) => Cell::lettered(index),
        None if board[cell] => Cell::new(Mark::Solid, Tone::Faint),
        None => spare(),
    });

    if !pairs.is_empty() {
        page.heading(say!(
            "Pieces, by their first cells (row, column) from 0",
            "조각별 첫 칸 (행, 열), 0부터 셉니다"
        ));
    }
    let header = [
        say!("piece", "조각"),
        say!("cells", "칸 수"),
        say!("on the table", "테이블"),
        say!("on the board", "게임 보드"),
    ];
    page.list(header, pairs.iter().enumerate(), |(index, pair)| {
        let [from, to] = pair
            .map(|region| region.first_cell())
            .map(|cell| Message::verbatim(format_args!("({}, {})", cell.row, cell.column)));
        (
            Tone::Group(index as u32),
            [Message::verbatim(name(index)), Message::verbatim(pair[0].size()), from, to],
        )
    });
    page.heading(say!(
        "Cells filled, leaving {open} and {spare}",
        "채운 칸 수 (남은 빈칸 {open}, 남은 조각 {spare})",
        open = counted(holes.len() - pairs.len(), "open hole", "개"),
        spare = counted(pieces.len() - pairs.len(), "spare piece", "개")
    ));
    solve(case)
}

fn generate(dice: &mut Dice) -> Case {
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
    PuzzleFill::case(holes.map(|&hole| u32::from(!hole)), table.map(|&piece| piece.into()))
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

const SAMPLES: &str = "
[[1,1,0,0,1,0], [0,0,1,0,1,0], [0,1,1,0,0,1], [1,1,0,1,1,1], [1,0,0,0,1,0], [0,1,1,1,0,0]],
[[1,0,0,1,1,0], [1,0,1,0,1,0], [0,1,1,0,1,1], [0,0,1,0,0,0], [1,1,0,1,1,0], [0,1,0,0,0,0]]
[[0,0,0], [1,1,0], [1,1,1]], [[1,1,1], [1,0,0], [0,0,0]]
";

/// The most holes that there can be: with as many pieces, and with dominoes, none of which fits.
fn costliest() -> Vec<Case> {
    let side = SIDE.judge.1 as usize;
    let checkers = |width: usize| Table::from_fn(side, side, |r, c| (r + c / width) as u32 % 2);
    [1, 2].map(|width| PuzzleFill::case(checkers(1), checkers(width))).into()
}
