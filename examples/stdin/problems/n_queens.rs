use std::sync::atomic::{AtomicUsize, Ordering};
use std::{num::NonZero, panic, thread};

use snailgrid::Error;
use snailgrid::n_queens::{self, MAX_SIDE, Scratch, fastest_words};

use crate::answer::{Answer, Shape};
use crate::dice::Dice;
use crate::input::Table;
use crate::input::notation::arguments;
use crate::limits::{Bounds, Checked, Limits, Place};
use crate::page::{FAINT, GOOD, Page, View};
use crate::problem::{About, Entry, Problem, Storage};
use crate::progress;

pub const ENTRY: Entry = Entry::of::<NQueens>(About {
    name: "n-queens",
    title: "N-Queen",
    judge: "Programmers 12952",
    takes: "n",
    sample: "8",
    shape: Shape::Number,
});

const SIDE: Bounds = Bounds { judge: (1, 12), tool: (1, MAX_SIDE as u32) };

/// Up to this side, the search is over before threads would have started.
const QUICK_SIDE: u8 = 12;
/// A thread clears its whole scratch, which for the largest board takes as long as this one's search.
const MIDDLE_SIDE: u8 = 16;

static SCRATCH: Storage<Scratch<{ fastest_words(QUICK_SIDE) }>> = Storage::new(Scratch::new());

arguments! {
    struct NQueens { n: u32 }
}

impl Problem for NQueens {
    fn check(&self, limits: Limits) -> Checked {
        limits.value(Place::new("n"), self.n, SIDE)
    }

    fn solve(&self) -> Checked<Answer> {
        let count = match self.n as u8 {
            side @ ..=QUICK_SIDE => n_queens::solve(side, &mut SCRATCH.borrow())?,
            side @ ..=MIDDLE_SIDE => on_every_core::<{ fastest_words(MIDDLE_SIDE) }>(side)?,
            side => on_every_core::<{ fastest_words(MAX_SIDE) }>(side)?,
        };
        Ok(Answer::Number(count))
    }

    fn explain(&self, page: &mut Page) -> Checked<Answer> {
        let (side, mut queens) = (self.n as usize, Vec::new());
        if place_rest(side, &mut queens) {
            page.heading("The first placement");
            let board = Table::from_fn(side, side, |row, column| queens[row] == column);
            page.grid(
                &View::of(&board),
                |cell| if board[cell] { ('Q', GOOD) } else { ('.', FAINT) },
            );
        } else {
            page.line(format_args!("However {side} queens are placed, two attack each other."));
        }
        page.heading("The number of placements, with turned and mirrored ones counted apart");
        self.solve()
    }

    /// There are so few cases that each is a trap of its own.
    fn generate(dice: &mut Dice) -> Self {
        let sides: Vec<_> = (1..=dice.most(SIDE) as u32).collect();
        Self { n: dice.trap(&sides) }
    }
}

/// Each thread takes the next part when it is free, since parts differ much in size.
fn on_every_core<const WORDS: usize>(side: u8) -> Checked<u64> {
    let parts: Vec<_> = n_queens::parts(side)?.collect();
    let (next, bar) = (AtomicUsize::new(0), progress::bar(parts.len(), format!("{side} queens")));
    let work = || -> Result<u64, Error> {
        let (mut scratch, mut total) = (Scratch::<WORDS>::new(), 0);
        while let Some(part) = parts.get(next.fetch_add(1, Ordering::Relaxed)) {
            total += part.count(&mut scratch)?;
            bar.inc(1);
        }
        Ok(total)
    };
    // The scratch is on the thread's stack, where an unoptimised build may copy it.
    let stack = 3 * size_of::<Scratch<WORDS>>() + (1 << 20);
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let spawn = |_| thread::Builder::new().stack_size(stack).spawn_scoped(scope, work);
        let workers = (0..cores).map(spawn).collect::<Result<Vec<_>, _>>();
        let workers = workers
            .map_err(|error| Place::new("n").refuse(format!("cannot start a thread: {error}")))?;
        let totals = workers
            .into_iter()
            .map(|worker| worker.join().unwrap_or_else(|why| panic::resume_unwind(why)));
        Ok(totals.sum::<Result<_, _>>()?)
    })
}

/// Completes `queens`, a column for each row, to the first placement that begins with it.
fn place_rest(side: usize, queens: &mut Vec<usize>) -> bool {
    let row = queens.len();
    row == side
        || (0..side).any(|column| {
            let attacks = |(r, &c): (usize, &usize)| c == column || c.abs_diff(column) == row - r;
            queens.truncate(row);
            !queens.iter().enumerate().any(attacks) && {
                queens.push(column);
                place_rest(side, queens)
            }
        })
}
