//! 빛의 경로 사이클: the lengths of the cycles that light makes among mirrors.

use std::cmp::Reverse;

use snailgrid::Direction;
use snailgrid::light_cycles::{self, Mirror, Scratch};

use super::dice::Dice;
use super::letters;
use super::limits::{Bounds, Limits};
use super::problem::{Judge, Problem};
use super::storage::Storage;
use super::testing::Testing;
use crate::model::Axis::Named;
use crate::model::page::{Board, Cell, Mark, Step, Tone, Trail, wrapping_step};
use crate::model::{
    Answer, AnswerKind, Case, Checked, Form, Message, Page, Place, Schema, Table, Texts, arguments,
    counted, say,
};

pub static PROBLEM: Problem = Problem {
    name: "light-cycles",
    title: "빛의 경로 사이클",
    judge: Judge::Programmers(86052),
    aliases: &[],
    sample: r#"["SL", "LR"]"#,
    schema: Schema {
        form: Form::Call,
        parameters: LightCycles::PARAMETERS,
        answer: AnswerKind::List,
    },
    check,
    solve,
    explain,
    generate,
    testing: Testing::new(SAMPLES, costliest),
};

arguments! {
    struct LightCycles { grid: Texts = [Named("rows"), Named("columns")] }
}

const MOST_SIDE: usize = 2048;
const SIDE: Bounds = Bounds { judge: (1, 500), tool: (1, MOST_SIDE as u32) };
const GRID: Place = Place::new("grid");

static SCRATCH: Storage<Scratch<MOST_SIDE>> = Storage::new(Scratch::new());

fn check(case: &Case, limits: Limits) -> Checked {
    limits.sides(&GRID, mirrors(case)?.size(), SIDE)
}

fn mirrors(case: &Case) -> Checked<Table<Mirror>> {
    letters::grid(&GRID, LightCycles::of(case).grid.iter())
}

fn solve(case: &Case) -> Checked<Answer> {
    lengths(&mirrors(case)?).map(Answer::List)
}

fn lengths(mirrors: &Table<Mirror>) -> Checked<Vec<u32>> {
    let (grid, mut lengths) = (mirrors.grid::<MOST_SIDE, MOST_SIDE>()?, Vec::new());
    light_cycles::solve(grid, &mut SCRATCH.borrow(), |length| lengths.push(length));
    lengths.sort_unstable();
    Ok(lengths)
}

fn explain(case: &Case, page: &mut Page) -> Checked<Answer> {
    let mirrors = mirrors(case)?;
    let (lengths, view) = (lengths(&mirrors)?, page.view(mirrors.size(), (0, 0)));
    let count = lengths.len();
    if view.is_whole() {
        page.sentence(say!(
            "Arrows show the ways in which the light leaves each cell. Cells are (row, column) from 0.",
            "화살표는 빛이 칸을 떠나는 방향입니다. 칸은 (행, 열)이고 0부터 셉니다."
        ));
        let most = page.room.items;
        if count > most {
            page.sentence(say!("The longest {most} are drawn.", "가장 긴 {most}개만 그립니다."));
        }
        let board = Board::new(&view, |cell| {
            Cell::new(Mark::Letter(letters::spell(mirrors[cell])), Tone::Plain)
        });
        let step = |(number, trail): (usize, Trail)| {
            let (length, start) = (trail.moves.len(), trail.start);
            let title = say!(
                "Cycle {number} of {count}: length {length}, from {start:?}",
                "사이클 {number}/{count}: 길이 {length}, {start:?}에서 출발"
            );
            Step { title, changes: Vec::new(), trail: Some(trail), log: Vec::new() }
        };
        page.steps(board, (1..).zip(cycles(&mirrors)).take(most).map(step).collect());
    } else {
        let side = page.room.side;
        page.sentence(say!(
            "Paths are drawn here only on a grid of up to {side} by {side}.",
            "여기서는 {side}행 {side}열 이하의 격자에만 경로를 그립니다."
        ));
    }
    page.heading(say!(
        "{cycles}, longest first",
        "사이클 {cycles}, 긴 것부터",
        cycles = counted(count, "cycle", "개")
    ));
    page.list(
        [say!("length", "길이"), say!("cycles", "개수")],
        lengths.chunk_by(u32::eq).rev(),
        |equal| (Tone::Plain, [equal[0] as usize, equal.len()].map(Message::verbatim)),
    );
    let (rows, columns) = mirrors.size();
    let sum = format!("4 x {rows} x {columns} = {}", 4 * rows * columns);
    page.heading(say!("The lengths, which sum to {sum}", "사이클의 길이 (합은 {sum})"));
    Ok(Answer::List(lengths))
}

/// Every cycle's path, the longest first. The library keeps only their lengths.
fn cycles(mirrors: &Table<Mirror>) -> Vec<Trail> {
    let (mut seen, mut cycles) = (mirrors.map(|_| [false; 4]), Vec::new());
    for (start, first) in mirrors.positions().flat_map(|cell| Direction::ALL.map(|way| (cell, way)))
    {
        let (mut cell, mut way, mut moves) = (start, first, Vec::new());
        while !std::mem::replace(&mut seen[cell][way as usize], true) {
            moves.push(way);
            cell = wrapping_step(cell, way, mirrors.size());
            way = match mirrors[cell] {
                Mirror::Straight => way,
                Mirror::Right => way.clockwise(),
                Mirror::Left => way.clockwise().opposite(),
            };
        }
        cycles.extend((!moves.is_empty()).then_some(Trail { start, moves }));
    }
    cycles.sort_by_key(|trail| Reverse(trail.moves.len()));
    cycles
}

fn generate(dice: &mut Dice) -> Case {
    use Mirror::{Left, Right, Straight};
    use Trap::{Any, MostlyStraight, OneTurn, Thin, Turns};
    let trap = dice.trap(&[Any, Thin, OneTurn, MostlyStraight, Thin, Turns]);
    let (mut rows, mut columns) = (dice.extent(SIDE), dice.extent(SIDE));
    if trap == Thin {
        *if dice.percent(50) { &mut rows } else { &mut columns } = dice.few(SIDE, 2);
    }
    let (turn, straight) = (dice.pick(&[Left, Right]), dice.pick(&[85, 97, 100]));
    let mirror = |_, _| match trap {
        OneTurn => turn,
        MostlyStraight if dice.percent(straight) => Straight,
        MostlyStraight | Turns => dice.pick(&[Left, Right]),
        Any | Thin => dice.pick(&[Straight, Left, Right]),
    };
    LightCycles::case(
        letters::spell_rows(&Table::from_fn(rows, columns, mirror)).into_iter().collect(),
    )
}

#[derive(Clone, Copy, PartialEq)]
enum Trap {
    /// Long cycles, which are too deep for recursion and sort differently as text.
    Any,
    /// Light that wraps round on to its own cell.
    Thin,
    /// As many cycles as cells, all of one length.
    OneTurn,
    MostlyStraight,
    Turns,
}

const SAMPLES: &str = r#"
["SL", "LR"]
["S"]
["R", "R"]
"#;

/// The largest grid: with the most cycles, and at random, which gives a very long one.
fn costliest() -> Vec<Case> {
    let (side, mut dice) = (SIDE.judge.1 as usize, Dice::new(0, 0));
    let grid = |mirrors: &[char]| {
        let row = |_| (0..side).map(|_| dice.pick(mirrors)).collect::<String>();
        LightCycles::case((0..side).map(row).collect())
    };
    [&['L'][..], &['S', 'L', 'R']].map(grid).into()
}
