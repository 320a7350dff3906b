use snailgrid::Direction;
use snailgrid::light_cycles::{self, Mirror, Scratch};

use crate::answer::{Answer, Shape};
use crate::dice::Dice;
use crate::input::notation::arguments;
use crate::input::{Letter, Table};
use crate::limits::{Bounds, Checked, Limits, Place};
use crate::page::{LARGEST_SIDE, PLAIN, Page, View, counted, letter, pointing, tint};
use crate::problem::{About, Entry, Problem, Storage};

pub const ENTRY: Entry = Entry::of::<LightCycles>(About {
    name: "light-cycles",
    title: "빛의 경로 사이클",
    judge: "Programmers 86052",
    takes: "grid",
    sample: r#"["SL", "LR"]"#,
    shape: Shape::List,
});

const MOST_SIDE: usize = 2048;
const SIDE: Bounds = Bounds { judge: (1, 500), tool: (1, MOST_SIDE as u32) };

static SCRATCH: Storage<Scratch<MOST_SIDE>> = Storage::new(Scratch::new());

arguments! {
    struct LightCycles { grid: Table<Mirror> }
}

impl Letter for Mirror {
    const LETTERS: &[(u8, Self)] =
        &[(b'S', Self::Straight), (b'L', Self::Left), (b'R', Self::Right)];
}

/// Light leaving a cell in a direction.
type Beam = ((usize, usize), Direction);

impl Problem for LightCycles {
    fn check(&self, limits: Limits) -> Checked {
        limits.sides(Place::new("grid"), &self.grid, SIDE)
    }

    fn solve(&self) -> Checked<Answer> {
        self.lengths().map(Answer::List)
    }

    fn explain(&self, page: &mut Page) -> Checked<Answer> {
        let lengths = self.lengths()?;
        if self.grid.cells().len() <= LARGEST_SIDE * LARGEST_SIDE {
            self.draw_cycles(page);
        } else {
            page.heading(format_args!("{}, longest first", counted(lengths.len(), "cycle")));
            page.list(lengths.chunk_by(u32::eq).rev(), |page, equal| {
                page.line(format_args!(
                    "  {} of length {}",
                    counted(equal.len(), "cycle"),
                    equal[0]
                ));
            });
        }
        let (rows, columns) = (self.grid.rows(), self.grid.columns());
        page.heading(format_args!(
            "The lengths, which sum to 4 x {rows} x {columns} = {}",
            4 * rows * columns
        ));
        Ok(Answer::List(lengths))
    }

    fn generate(dice: &mut Dice) -> Self {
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
        Self { grid: Table::from_fn(rows, columns, mirror) }
    }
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

impl LightCycles {
    fn lengths(&self) -> Checked<Vec<u32>> {
        let (grid, mut lengths) = (self.grid.grid::<MOST_SIDE, MOST_SIDE>()?, Vec::new());
        light_cycles::solve(grid, &mut SCRATCH.borrow(), |length| lengths.push(length));
        lengths.sort_unstable();
        Ok(lengths)
    }

    fn follow(&self, ((row, column), direction): Beam) -> Beam {
        let wrap = |at: usize, step: i8, length: usize| {
            (at + length).wrapping_add_signed(step.into()) % length
        };
        let (down, right) = direction.offset();
        let cell = (wrap(row, down, self.grid.rows()), wrap(column, right, self.grid.columns()));
        match self.grid[cell] {
            Mirror::Straight => (cell, direction),
            Mirror::Right => (cell, direction.clockwise()),
            Mirror::Left => (cell, direction.clockwise().opposite()),
        }
    }

    /// Every cycle's beams, the longest cycle first.
    fn cycles(&self) -> Vec<Vec<Beam>> {
        let (mut seen, mut cycles) = (self.grid.map(|_| [false; 4]), Vec::new());
        for first in self.grid.positions().flat_map(|cell| Direction::ALL.map(|way| (cell, way))) {
            let beams = std::iter::successors(Some(first), |&beam| Some(self.follow(beam)));
            let is_new =
                |&(cell, way): &Beam| !std::mem::replace(&mut seen[cell][way as usize], true);
            cycles.extend(
                Some(beams.take_while(is_new).collect::<Vec<_>>())
                    .filter(|beams| !beams.is_empty()),
            );
        }
        cycles.sort_by_key(|beams| std::cmp::Reverse(beams.len()));
        cycles
    }

    fn draw_cycles(&self, page: &mut Page) {
        const BEAMS_SHOWN: usize = 16;
        let cycles = self.cycles();
        let mut names = self.grid.map(|_| [' '; 4]);
        for (index, beams) in cycles.iter().enumerate() {
            beams.iter().for_each(|&(cell, way)| names[cell][way as usize] = letter(index));
        }
        page.heading("Each mirror, with the cycles that leave it up, right, down and left");
        page.grid(&View::of(&self.grid).around((0, 0), 10), |cell| {
            (format!("{}:{}", self.grid[cell].letter(), String::from_iter(names[cell])), PLAIN)
        });
        page.heading("The cycles, as cells (row,column) from 0 and the way that light leaves them");
        page.list(cycles.iter().enumerate(), |page, (index, beams)| {
            let step =
                |&((row, column), way): &Beam| format!(" ({row},{column}){}", pointing(way).0);
            let path: String = beams.iter().take(BEAMS_SHOWN).map(step).collect();
            let (name, more) = (
                page.paint(tint(index), letter(index)),
                if beams.len() > BEAMS_SHOWN { " ..." } else { "" },
            );
            page.line(format_args!("  {name}, length {}:{path}{more}", beams.len()));
        });
    }
}
