//! N-Queen: the ways to place n queens with none attacked.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{num::NonZero, panic, thread};

use snailgrid::Error;
use snailgrid::n_queens::{self, MAX_SIDE, Scratch, fastest_words};

use super::dice::Dice;
use super::limits::{Bounds, Limits};
use super::problem::{Judge, Problem};
use super::storage::Storage;
use super::testing::Testing;
use crate::model::page::{Cell, Mark, Tone};
use crate::model::{Answer, AnswerKind, Case, Checked, Form, Page, Place, Schema, arguments, say};
use crate::render::progress::Progress;

pub static PROBLEM: Problem = Problem {
    name: "n-queens",
    title: "N-Queen",
    judge: Judge::Programmers(12952),
    aliases: &["n-퀸"],
    sample: "8",
    schema: Schema { form: Form::Call, parameters: NQueens::PARAMETERS, answer: AnswerKind::Int },
    check,
    solve,
    explain,
    generate,
    testing: Testing::new(SAMPLES, costliest),
};

arguments! {
    struct NQueens { n: u32 }
}

const SIDE: Bounds = Bounds { judge: (1, 12), tool: (1, MAX_SIDE as u32) };

/// Up to this side, the search is over before threads would have started.
const QUICK_SIDE: u8 = 13;
/// A thread clears its whole scratch, which for the largest board takes as long as this one's search.
const MIDDLE_SIDE: u8 = 16;
/// Consecutive parts share work through the scratch, so a thread takes this many at once.
const RUN: usize = 32;

static SCRATCH: Storage<Scratch<{ fastest_words(QUICK_SIDE) }>> = Storage::new(Scratch::new());

fn check(case: &Case, limits: Limits) -> Checked {
    limits.value(&Place::new("n"), NQueens::of(case).n, SIDE)
}

fn solve(case: &Case) -> Checked<Answer> {
    let count = match NQueens::of(case).n as u8 {
        side @ ..=QUICK_SIDE => n_queens::solve(side, &mut SCRATCH.borrow())?,
        side @ ..=MIDDLE_SIDE => on_every_core::<{ fastest_words(MIDDLE_SIDE) }>(side)?,
        side => on_every_core::<{ fastest_words(MAX_SIDE) }>(side)?,
    };
    Ok(Answer::Number(count))
}

/// Each thread takes the next run of parts when it is free, since parts differ much in size.
fn on_every_core<const WORDS: usize>(side: u8) -> Checked<u64> {
    let parts: Vec<_> = n_queens::parts(side)?.collect();
    let runs: Vec<_> = parts.chunks(RUN).collect();
    let (next, progress) =
        (AtomicUsize::new(0), Progress::new(runs.len(), &say!("{side} queens", "퀸 {side}개")));
    let work = || -> Result<u64, Error> {
        let (mut scratch, mut total) = (Scratch::<WORDS>::new(), 0);
        while let Some(run) = runs.get(next.fetch_add(1, Ordering::Relaxed)) {
            for part in *run {
                total += part.count(&mut scratch)?;
            }
            progress.advance();
        }
        Ok(total)
    };
    // The scratch is on the thread's stack, where an unoptimised build may copy it.
    let stack = 3 * size_of::<Scratch<WORDS>>() + (1 << 20);
    thread::scope(|scope| {
        let cores = thread::available_parallelism().map_or(1, NonZero::get);
        let spawn = |_| thread::Builder::new().stack_size(stack).spawn_scoped(scope, work);
        let workers = (0..cores).map(spawn).collect::<Result<Vec<_>, _>>();
        let workers = workers.map_err(|error| {
            Place::new("n").refuse(say!(
                "cannot start a thread: {error}",
                "스레드를 만들 수 없습니다: {error}"
            ))
        })?;
        let totals = workers
            .into_iter()
            .map(|worker| worker.join().unwrap_or_else(|why| panic::resume_unwind(why)));
        Ok(totals.sum::<Result<_, _>>()?)
    })
}

fn explain(case: &Case, page: &mut Page) -> Checked<Answer> {
    let (side, mut queens) = (NQueens::of(case).n as usize, Vec::new());
    if place_rest(side, &mut queens) {
        page.heading(say!("The first placement", "첫 번째 배치"));
        page.board(&page.view((side, side), (0, 0)), |(row, column)| match queens[row] == column {
            true => Cell::new(Mark::Letter('Q'), Tone::Good).in_area(Tone::Good),
            false => Cell::default(),
        });
    } else {
        page.sentence(say!(
            "However {side} queens are placed, two attack each other.",
            "퀸 {side}개는 어떻게 놓아도 서로 공격하게 됩니다."
        ));
    }
    page.heading(say!(
        "The number of placements, with turned and mirrored ones counted apart",
        "배치하는 방법의 수 (돌리거나 뒤집은 배치도 따로 셉니다)"
    ));
    solve(case)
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

/// There are so few cases that each is a trap of its own.
fn generate(dice: &mut Dice) -> Case {
    let sides: Vec<_> = (1..=dice.most(SIDE) as u32).collect();
    NQueens::case(dice.trap(&sides))
}

const SAMPLES: &str = "4";

fn costliest() -> Vec<Case> {
    vec![NQueens::case(SIDE.judge.1)]
}
