//! 카카오프렌즈 컬러링북: how many regions a picture has, and the size of the largest.

use std::cmp::Reverse;
use std::collections::VecDeque;

use snailgrid::Position;
use snailgrid::coloring_book::{self, Region, RegionScratch, Scratch, Summary};

use super::dice::Dice;
use super::limits::{Bounds, Limits};
use super::problem::{Judge, Problem};
use super::storage::Storage;
use super::testing::{Calls, Testing};
use crate::model::Axis::Named;
use crate::model::page::{Cell, Mark, Tone, name};
use crate::model::{
    Answer, AnswerKind, Case, Checked, Form, Message, Page, Place, Schema, Table, arguments,
    counted, say,
};

pub static PROBLEM: Problem = Problem {
    name: "coloring-book",
    title: "카카오프렌즈 컬러링북",
    judge: Judge::Programmers(1829),
    aliases: &["컬러링북"],
    sample: "3, 4, [[1, 1, 0, 2], [0, 1, 2, 2], [3, 0, 0, 2]]",
    schema: Schema {
        form: Form::Call,
        parameters: ColoringBook::PARAMETERS,
        answer: AnswerKind::List,
    },
    check,
    solve,
    explain,
    generate,
    testing: Testing {
        calls: Calls::Repeated { keeping: Some("picture") },
        ..Testing::new(SAMPLES, costliest)
    },
};

arguments! {
    struct ColoringBook { m: u32, n: u32, picture: Table<u32> = [Named("m"), Named("n")] }
}

const MOST_SIDE: usize = 2048;
const SIDE: Bounds = Bounds { judge: (1, 100), tool: (1, MOST_SIDE as u32) };
const COLOUR: Bounds = Bounds { judge: (0, i32::MAX as u32), tool: (0, u32::MAX) };

static SCRATCH: Storage<Scratch<u32, MOST_SIDE>> = Storage::new(Scratch::new());
static REGION_SCRATCH: Storage<RegionScratch<u32, MOST_SIDE>> = Storage::new(RegionScratch::new());

fn check(case: &Case, limits: Limits) -> Checked {
    let ColoringBook { m, n, picture } = ColoringBook::of(case);
    for (name, said, found, noun, counter) in
        [("m", m, picture.rows(), "row", "행"), ("n", n, picture.columns(), "column", "열")]
    {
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
    Ok(answer(coloring_book::solve(picture, &mut SCRATCH.borrow(), |_| {})))
}

fn answer(summary: Summary) -> Answer {
    Answer::List(vec![summary.regions, summary.largest])
}

fn explain(case: &Case, page: &mut Page) -> Checked<Answer> {
    let picture = ColoringBook::of(case).picture;
    // A picture can have millions of regions, so only as many are kept as the page could show.
    let (mut regions, most) = (Vec::new(), page.room.items.max(page.room.side.pow(2)));
    let keep_largest = |regions: &mut Vec<Region<u32>>| {
        regions.sort_by_key(|region| (Reverse(region.area), region.top_left));
        regions.truncate(most);
    };
    let grid = picture.grid::<MOST_SIDE, MOST_SIDE>()?;
    let summary = coloring_book::find_regions(grid, &mut REGION_SCRATCH.borrow(), |region| {
        regions.push(region);
        if regions.len() == 2 * most {
            keep_largest(&mut regions);
        }
    });
    keep_largest(&mut regions);

    page.heading(say!("The regions, lettered from the largest", "영역 (넓은 것부터 a, b, c 순서)"));
    page.legend([(Cell::default(), say!("unpainted", "색칠하지 않은 칸"))]);
    let ranks = ranks(picture, &regions);
    let focus = regions.first().map_or((0, 0), |largest| pair(largest.last_cell));
    page.board(&page.view(picture.size(), focus), |cell| match ranks[cell] {
        Some(rank) => Cell::lettered(rank as usize),
        None if picture[cell] == 0 => Cell::default(),
        None => Cell::new(Mark::Letter('+'), Tone::Plain),
    });
    let header = [
        say!("region", "영역"),
        say!("cells", "넓이"),
        say!("colour", "색"),
        say!("rows", "행"),
        say!("columns", "열"),
        say!("centroid", "무게중심"),
    ];
    page.list(header, 0..summary.regions, |rank| {
        let region = &regions[rank as usize];
        let (first, last, centroid) = (region.top_left, region.bottom_right, region.centroid());
        let cells = [
            name(rank as usize),
            region.area.to_string(),
            region.color.to_string(),
            format!("{}-{}", first.row, last.row),
            format!("{}-{}", first.column, last.column),
            format!("({:.1}, {:.1})", centroid.row, centroid.column),
        ];
        (Tone::Group(rank), cells.map(Message::verbatim))
    });
    page.heading(say!(
        "The number of regions, and the size of the largest",
        "영역의 개수와 가장 큰 영역의 넓이"
    ));
    Ok(answer(summary))
}

fn pair(position: Position) -> (usize, usize) {
    (position.row, position.column)
}

/// Which of these regions each cell is in. The library keeps no cells, so each is filled from the
/// one cell that it names.
fn ranks(picture: &Table<u32>, regions: &[Region<u32>]) -> Table<Option<u32>> {
    let mut ranks = picture.map(|_| None);
    for (rank, region) in (0..).zip(regions) {
        let mut pending = VecDeque::from([pair(region.last_cell)]);
        while let Some(cell) = pending.pop_front() {
            if picture[cell] == region.color && ranks[cell].replace(rank).is_none() {
                pending.extend(picture.neighbours(cell));
            }
        }
    }
    ranks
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

const SAMPLES: &str = "
6, 4, [[1, 1, 1, 0], [1, 2, 2, 0], [1, 0, 0, 1], [0, 0, 0, 1], [0, 0, 0, 3], [0, 0, 0, 3]]
";

/// The largest region, and the most regions.
fn costliest() -> Vec<Case> {
    let side = SIDE.judge.1;
    let picture =
        |colours| Table::from_fn(side as usize, side as usize, |r, c| 1 + (r + c) as u32 % colours);
    [1, 2].map(|colours| ColoringBook::case(side, side, picture(colours))).into()
}
