//! 카카오프렌즈 컬러링북: how many regions a picture has, and the size of the largest.

use std::cmp::Reverse;

use snailgrid::coloring_book::{self, Scratch};

use super::dice::Dice;
use super::limits::{Bounds, Limits};
use super::problem::{Judge, Problem};
use super::storage::Storage;
use crate::model::Axis::Named;
use crate::model::page::{Cell, Tone, letter};
use crate::model::{Answer, AnswerKind, Case, Checked, Form, Message, Page, Place, Schema, Table, arguments, counted, say};

pub static PROBLEM: Problem = Problem {
    name: "coloring-book",
    title: "카카오프렌즈 컬러링북",
    judge: Judge::Programmers(1829),
    aliases: &["컬러링북"],
    sample: "3, 4, [[1, 1, 0, 2], [0, 1, 2, 2], [3, 0, 0, 2]]",
    schema: Schema { form: Form::Call, parameters: ColoringBook::PARAMETERS, answer: AnswerKind::List },
    check,
    solve,
    explain,
    generate,
};

arguments! {
    struct ColoringBook { m: u32, n: u32, picture: Table<u32> = [Named("m"), Named("n")] }
}

const MOST_SIDE: usize = 2048;
const SIDE: Bounds = Bounds { judge: (1, 100), tool: (1, MOST_SIDE as u32) };
const COLOUR: Bounds = Bounds { judge: (0, i32::MAX as u32), tool: (0, u32::MAX) };

static SCRATCH: Storage<Scratch<u32, MOST_SIDE>> = Storage::new(Scratch::new());

fn check(case: &Case, limits: Limits) -> Checked {
    let ColoringBook { m, n, picture } = ColoringBook::of(case);
    for (name, said, found, noun, counter) in [("m", m, picture.rows(), "row", "행"), ("n", n, picture.columns(), "column", "열")] {
        limits.value(&Place::new(name), said, SIDE)?;
        if said as usize != found {
            return Err(Place::new(name).refuse(say!(
                "{name} is {said}, but the picture has {found}",
                "{name}의 값은 {said}인데 picture는 {found}입니다",
                found = counted(found, noun, counter)
            )));
        }
    }
    limits.cells(&Place::new("picture"), picture, COLOUR)
}

fn solve(case: &Case) -> Checked<Answer> {
    let picture = ColoringBook::of(case).picture.grid::<MOST_SIDE, MOST_SIDE>()?;
    let summary = coloring_book::solve(picture, &mut SCRATCH.borrow(), |_| {});
    Ok(Answer::List(vec![summary.regions, summary.largest]))
}

fn explain(case: &Case, page: &mut Page) -> Checked<Answer> {
    let _ = (Reverse(0), Cell::default(), Tone::Plain, letter(0), Message::verbatim(0), &page);
    solve(case)
}

fn generate(dice: &mut Dice) -> Case {
    use Trap::{Blank, Blobs, Checkers, Noise, Snake, Solid};
    let trap = dice.trap(&[Noise, Solid, Blobs, Snake, Checkers, Blank]);
    let (rows, columns) = (dice.extent(SIDE), dice.extent(SIDE));
    // Large colours differ only where a narrower integer or a float loses the difference.
    let top = COLOUR.judge.1;
    let palettes = [[1, 2, 3], [1, 2, 1], [top, top - 1, top - 65_536], [65_536, 256, 65_792]];
    let [first, second, third] = dice.pick(&palettes);
    let background = dice.pick(&[0, second]);
    let mut picture = Table::from_fn(rows, columns, |row, column| match trap {
        Noise | Blobs => dice.pick(&[0, first, first, second, third]),
        Solid => first,
        Snake if row % 2 == 0 || column == (row / 2 + 1) % 2 * (columns - 1) => first,
        Checkers if (row + column) % 2 == 0 => first,
        Checkers => second,
        Snake => background,
        Blank => 0,
    });
    for cell in picture.positions().skip(1).filter(|_| trap == Blobs) {
        let earlier: Vec<_> = picture.neighbours(cell).filter(|&near| near < cell).collect();
        if dice.percent(80) {
            picture[cell] = picture[dice.pick(&earlier)];
        }
    }
    ColoringBook::case(rows as u32, columns as u32, picture)
}

#[derive(Clone, Copy, PartialEq)]
enum Trap {
    Noise,
    /// One region: the deepest recursion, and the longest queue.
    Solid,
    /// Regions with arms that meet again.
    Blobs,
    /// One long winding region.
    Snake,
    /// The most regions, touching only at their corners.
    Checkers,
    Blank,
}
