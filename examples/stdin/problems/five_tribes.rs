use snailgrid::Position;
use snailgrid::five_tribes::{self, Diamond, Scratch, Split};

use crate::answer::{Answer, Shape};
use crate::dice::Dice;
use crate::input::judge_text::{self, Block, Lines};
use crate::input::{Input, Parsed, Sink, Style, Table};
use crate::limits::{Bounds, Checked, Limits, Place};
use crate::page::{LARGEST_SIDE, Page, View, tint};
use crate::problem::{About, Entry, Problem, Storage};

pub const ENTRY: Entry = Entry::of::<FiveTribes>(About {
    name: "five-tribes",
    title: "종전",
    judge: "CodeTree; BOJ 17779",
    takes: "N, then N rows of N populations",
    sample: "5  5 2 8 1 3  4 9 1 6 2  7 3 5 2 8  1 6 4 9 5  3 8 2 7 4",
    shape: Shape::Number,
});

const MOST_SIDE: usize = 200;
const SIDE: Bounds = Bounds { judge: (5, 20), tool: (3, MOST_SIDE as u32) };
const POPULATION: Bounds = Bounds { judge: (1, 100), tool: (0, u16::MAX as u32) };

static SCRATCH: Storage<Scratch<MOST_SIDE>> = Storage::new(Scratch::new());

struct FiveTribes(Table<u32>);

impl Input for FiveTribes {
    fn read(text: &str, _: Shape, sink: Sink<'_, Self>) -> Parsed<()> {
        let rows = |[side]: [u32; 1], lines: &mut Lines<'_>| {
            lines.block(&Block { name: "row", count: ("N", side), width: side as usize }).map(Self)
        };
        judge_text::read(text, &[("N", SIDE)], rows, sink)
    }

    fn write(&self, _: Style) -> String {
        judge_text::write(&[self.0.rows() as u32], &[&self.0])
    }
}

impl Problem for FiveTribes {
    fn check(&self, limits: Limits) -> Checked {
        limits.value(Place::new("N"), self.0.rows() as u32, SIDE)?;
        self.0.positions().enumerate().try_for_each(|(index, (row, column))| {
            let (place, value) = (Place::new("row").at(index), self.0[(row, column)] as usize);
            let (row, column) = (row + 1, column + 1);
            limits.hold(
                place,
                format_args!("the population at row {row}, column {column}"),
                value,
                POPULATION,
            )
        })
    }

    fn solve(&self) -> Checked<Answer> {
        Ok(Answer::Number(self.split()?.gap().into()))
    }

    fn explain(&self, page: &mut Page) -> Checked<Answer> {
        let split = self.split()?;
        let Diamond { top, left, right } = split.diamond;
        let tribe = |(row, column)| split.diamond.tribe_at(Position::new(row, column));
        let view =
            View::of(&self.0).around((top.row, top.column), LARGEST_SIDE).numbered_from_one();
        let (x, y) = (top.row + 1, top.column + 1);
        page.heading(format_args!(
            "The best diamond: top (x, y) = ({x}, {y}), d1 = {left}, d2 = {right}"
        ));
        page.grid(&view, |cell| (tribe(cell) + 1, tint(tribe(cell))));
        page.heading("Populations");
        page.grid(&view, |cell| (self.0[cell], tint(tribe(cell))));

        page.heading("Totals");
        let largest = split.totals.into_iter().max().unwrap_or(0);
        let smallest = largest - split.gap();
        let lands = ["diamond", "top left", "top right", "bottom left", "bottom right"];
        for (index, (land, total)) in lands.into_iter().zip(split.totals).enumerate() {
            let name = page.paint(tint(index), format_args!("tribe {}", index + 1));
            page.line(format_args!("  {name}  {land:<12}  {total}"));
        }
        page.heading(format_args!("The gap: largest {largest} - smallest {smallest}"));
        Ok(Answer::Number(split.gap().into()))
    }

    fn generate(dice: &mut Dice) -> Self {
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
        Self(match trap {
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
        })
    }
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

impl FiveTribes {
    fn split(&self) -> Checked<Split> {
        let villages = self.0.map(|&population| population as u16);
        Ok(five_tribes::solve(villages.grid()?, &mut SCRATCH.borrow())?)
    }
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
