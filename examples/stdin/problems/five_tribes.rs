//! 종전: a diamond and four rays share a grid among five tribes as evenly as they can.

use snailgrid::Position;
use snailgrid::five_tribes::{self, Diamond, Scratch, Split};

use super::dice::Dice;
use super::limits::{Bounds, Limits};
use super::problem::{Judge, Problem};
use super::storage::Storage;
use super::testing::{Testing, Wording};
use crate::model::Axis::Named;
use crate::model::page::{Cell, Mark, Tone};
use crate::model::{
    Answer, AnswerKind, Case, Checked, Form, Message, Page, Place, Schema, Table, arguments, say,
};

pub static PROBLEM: Problem = Problem {
    name: "five-tribes",
    title: "종전",
    judge: Judge::CodeTree(Some(17779)),
    aliases: &["게리맨더링 2"],
    sample: "5  5 2 8 1 3  4 9 1 6 2  7 3 5 2 8  1 6 4 9 5  3 8 2 7 4",
    schema: Schema {
        form: Form::JudgeText,
        parameters: FiveTribes::PARAMETERS,
        answer: AnswerKind::Int,
    },
    check,
    solve,
    explain,
    generate,
    testing: Testing { other_wording: Some(BOJS_WORDING), ..Testing::new(SAMPLES, costliest) },
};

arguments! {
    struct FiveTribes { side as "N": u32, villages as "row": Table<u32> = [Named("N"), Named("N")] }
}

const MOST_SIDE: usize = 200;
const SIDE: Bounds = Bounds { judge: (5, 20), tool: (3, MOST_SIDE as u32) };
const POPULATION: Bounds = Bounds { judge: (1, 100), tool: (0, u16::MAX as u32) };

static SCRATCH: Storage<Scratch<MOST_SIDE>> = Storage::new(Scratch::new());

fn check(case: &Case, limits: Limits) -> Checked {
    let FiveTribes { side, villages } = FiveTribes::of(case);
    limits.value(&Place::new("N"), side, SIDE)?;
    villages.positions().try_for_each(|(row, column)| {
        limits.hold(villages[(row, column)] as usize, POPULATION, || {
            let (place, row, column) = (Place::new("row").at(row).at(column), row + 1, column + 1);
            (
                place,
                say!("the population at row {row}, column {column}", "{row}행 {column}열의 인구가"),
            )
        })
    })
}

fn solve(case: &Case) -> Checked<Answer> {
    Ok(Answer::Number(split(FiveTribes::of(case).villages)?.gap().into()))
}

fn split(villages: &Table<u32>) -> Checked<Split> {
    let villages = villages.map(|&population| population as u16);
    Ok(five_tribes::solve(villages.grid()?, &mut SCRATCH.borrow())?)
}

fn explain(case: &Case, page: &mut Page) -> Checked<Answer> {
    let villages = FiveTribes::of(case).villages;
    let split = split(villages)?;
    let Diamond { top, left, right } = split.diamond;
    let tribe = |(row, column)| split.diamond.tribe_at(Position::new(row, column)) as u32;
    let of_tribe = |cell, number| {
        let tone = Tone::Group(tribe(cell));
        Cell::new(Mark::Number(number), tone).in_area(tone)
    };
    let view = page.view(villages.size(), (top.row, top.column)).numbered_from_one();
    let (x, y) = (top.row + 1, top.column + 1);
    page.heading(say!(
        "The best diamond: top (x, y) = ({x}, {y}), d1 = {left}, d2 = {right}",
        "인구 차이가 가장 작은 경계: 위쪽 꼭짓점 (x, y) = ({x}, {y}), d1 = {left}, d2 = {right}"
    ));
    page.sentence(say!("Each cell shows its tribe.", "칸마다 부족 번호를 적었습니다."));
    page.board(&view, |cell| of_tribe(cell, tribe(cell) + 1));
    page.heading(say!("Populations", "인구"));
    page.board(&view, |cell| of_tribe(cell, villages[cell]));

    page.heading(say!("Totals", "부족별 인구"));
    let lands = [
        say!("diamond", "가운데"),
        say!("top left", "왼쪽 위"),
        say!("top right", "오른쪽 위"),
        say!("bottom left", "왼쪽 아래"),
        say!("bottom right", "오른쪽 아래"),
    ];
    let header = [
        say!("tribe", "부족"),
        say!("BOJ's district", "백준 선거구"),
        say!("land", "위치"),
        say!("population", "인구"),
    ];
    page.list(header, (0..).zip(lands).zip(split.totals), |((index, land), total)| {
        let district = if index == 0 { 5 } else { index };
        let [number, district, total] = [index + 1, district, total].map(Message::verbatim);
        (Tone::Group(index), [number, district, land, total])
    });
    let largest = split.totals.into_iter().max().unwrap_or(0);
    let smallest = largest - split.gap();
    page.heading(say!(
        "The gap: largest {largest} - smallest {smallest}",
        "인구 차이: 최대 {largest} - 최소 {smallest}"
    ));
    Ok(Answer::Number(split.gap().into()))
}

fn generate(dice: &mut Dice) -> Case {
    use Trap::{Any, Cornered, Extremes, Level, Lopsided, Rim, Small};
    let trap = dice.trap(&[Any, Lopsided, Cornered, Extremes, Small, Level, Rim]);
    // A plain solution takes N⁶ steps, so only some traps are set at the largest side.
    let side = if matches!(trap, Any | Lopsided | Level | Rim) {
        dice.extent(SIDE)
    } else {
        dice.few(SIDE, 10)
    };
    let (level, rare) = (dice.pick(&[1, 100, 100]), dice.between(5, 50));
    let span = dice.between(2, side - 1);
    let villages = match trap {
        Any => Table::from_fn(side, side, |_, _| dice.between(1, 100) as u32),
        Extremes => Table::from_fn(side, side, |_, _| if dice.percent(rare) { 100 } else { 1 }),
        Level => Table::from_fn(side, side, |_, _| level),
        Rim => {
            let depth = dice.between(1, 2);
            let inland = depth..side - depth;
            let population =
                |r, c| if inland.contains(&r) && inland.contains(&c) { 1 } else { 100 };
            Table::from_fn(side, side, population)
        }
        Lopsided => {
            let short = dice.between(1, span.div_ceil(3));
            let left = dice.pick(&[short, span - short]);
            favouring(side, left, span - left, dice)
        }
        Cornered => {
            let left = dice.between(1, side - 2);
            favouring(side, left, side - 1 - left, dice)
        }
        Small => favouring(side, 1, dice.between(1, 2), dice),
    };
    FiveTribes::case(side as u32, villages)
}

#[derive(Clone, Copy)]
enum Trap {
    Any,
    /// The best diamond has sides so unequal that the usual four inequalities overlap.
    Lopsided,
    /// The best diamond touches all four edges, where a loop's bound is easily one short.
    Cornered,
    /// The best diamond is as small as can be, and often against an edge.
    Small,
    /// Only 1 and 100, for large gaps.
    Extremes,
    /// A crowded rim that no diamond can share, so even the best gap is over 1,000.
    Rim,
    Level,
}

/// Populations that a diamond with these sides shares as evenly as the judge's range allows.
fn favouring(side: usize, left: usize, right: usize, dice: &mut Dice) -> Table<u32> {
    let slack = side - 1 - left - right;
    let mut shift = || {
        let anywhere = dice.between(0, slack);
        dice.pick(&[0, slack, anywhere])
    };
    let top = Position::new(shift(), left + shift());
    let diamond = Diamond { top, left: left as u8, right: right as u8 };
    let mut villages = Table::from_fn(side, side, |_, _| 1);
    let mut lands: [Vec<_>; 5] = Default::default();
    for (row, column) in villages.positions() {
        lands[diamond.tribe_at(Position::new(row, column))].push((row, column));
    }
    let smallest = lands.iter().map(Vec::len).min().unwrap_or(0);
    let share = dice.between(70 * smallest, 95 * smallest);
    for land in &lands {
        let mut lacking = share.saturating_sub(land.len());
        while lacking > 0 {
            let village = &mut villages[dice.pick(land)];
            let added = dice.between(1, 20).min(lacking).min(100 - *village as usize);
            *village += added as u32;
            lacking -= added;
        }
    }
    villages
}

const SAMPLES: &str = "
6  1 2 3 4 1 6  7 8 9 1 4 2  2 3 4 1 1 3  6 6 6 6 9 4  9 1 9 1 9 5  1 1 1 1 9 9
6  5 5 5 5 5 5  5 5 5 5 5 5  5 5 5 5 5 5  5 5 5 5 5 5  5 5 5 5 5 5  5 5 5 5 5 5
8  1 2 3 4 5 6 7 8  2 3 4 5 6 7 8 9  3 4 5 6 7 8 9 1  4 5 6 7 8 9 1 2  \
   5 6 7 8 9 1 2 3  6 7 8 9 1 2 3 4  7 8 9 1 2 3 4 5  8 9 1 2 3 4 5 6
";

/// The time depends on the side alone.
fn costliest() -> Vec<Case> {
    let (side, most) = (SIDE.judge.1, POPULATION.judge.1);
    vec![FiveTribes::case(side, Table::from_fn(side as usize, side as usize, |_, _| most))]
}

const BOJS_WORDING: Wording = Wording {
    number: "17779",
    title: "게리맨더링",
    answers: by_inequalities,
    note: || {
        say!(
            "Note: some of your answers are those that the four inequalities of BOJ's statement give.\n\
             They overlap when d1 and d2 differ much, and then do not give the drawn districts.",
            "참고: 일부 입력에서 백준 지문의 네 부등식을 그대로 적용한 답이 나왔습니다.\n\
             d1과 d2의 차이가 크면 부등식의 범위가 겹쳐서 지문의 그림과 다르게 나뉩니다."
        )
    },
};

/// The least gap under each way in which a program may treat a village that two of BOJ's ranges
/// hold. Only ranges 1 and 4, or 2 and 3, overlap.
fn by_inequalities(case: &Case) -> Vec<Answer> {
    // The districts that count such a village, and whether district 5 is found by subtraction.
    const READINGS: [(&[usize], bool); 6] = [
        (&[1, 2], false),
        (&[1, 3], false),
        (&[2, 4], false),
        (&[3, 4], false),
        (&[1, 2, 3, 4], false),
        (&[1, 2, 3, 4], true),
    ];
    let villages = FiveTribes::of(case).villages;
    let (side, mut least) = (villages.rows(), [u64::MAX; READINGS.len()]);
    let diamonds = villages.positions().flat_map(|(x, y)| {
        let sides = (1..=y).flat_map(move |d1| (1..side - y).map(move |d2| (x, y, d1, d2)));
        sides.filter(|(x, _, d1, d2)| x + d1 + d2 < side)
    });
    for (x, y, d1, d2) in diamonds {
        let diamond = Diamond { top: Position::new(x, y), left: d1 as u8, right: d2 as u8 };
        // What each district holds alone, and what it shares. The diamond comes first.
        let (mut own, mut shared) = ([0; 5], [0; 5]);
        for (r, c) in villages.positions() {
            let ranges = [
                diamond.tribe_at(Position::new(r, c)) == 0,
                r < x + d1 && c <= y,
                r <= x + d2 && c > y,
                r >= x + d1 && c < y - d1 + d2,
                r > x + d2 && c >= y - d1 + d2,
            ];
            let holders = (0..if ranges[0] { 1 } else { 5 }).filter(|&district| ranges[district]);
            let totals = if holders.clone().count() == 1 { &mut own } else { &mut shared };
            holders.for_each(|district| totals[district] += i64::from(villages[(r, c)]));
        }
        for (least, (counting, subtracts)) in least.iter_mut().zip(READINGS) {
            let mut totals = own;
            counting.iter().for_each(|&district| totals[district] += shared[district]);
            totals[0] -= if subtracts { shared[1] + shared[2] } else { 0 };
            totals.sort_unstable();
            *least = totals[4].abs_diff(totals[0]).min(*least);
        }
    }
    least.map(Answer::Number).into()
}
