//! Typical and worst side by side: the firmware check's inputs, timed beside its plain code.

use std::hint::black_box;
use std::time::{Duration, Instant};

use anyhow::{Result, bail};
use workloads::*;

use crate::table::show;
use crate::timing::time;

type Rows = fn(&mut Stopwatch);

const LARGE_ROWS: [(&str, Rows); 12] = [
    ("hide-and-seek", hide_and_seek::large),
    ("five-tribes", five_tribes::large),
    ("distancing", distancing::large),
    ("gold-silver", gold_silver::large),
    ("puzzle-fill", puzzle_fill::large),
    ("platforms", platforms::large),
    ("compression", compression::large),
    ("candidate-keys", candidate_keys::large),
    ("n-queens", n_queens::large),
    ("coloring-book", coloring_book::large),
    ("group-photo", group_photo::large),
    ("light-cycles", light_cycles::large),
];

/// Prints the table, for the problems that are `chosen`.
pub fn print(chosen: impl Fn(&str) -> bool) -> Result<()> {
    let mut problems = LARGE_ROWS.into_iter().filter(|(problem, _)| chosen(problem)).peekable();
    if problems.peek().is_some() {
        println!("\n| problem | typical | snailgrid | plain | worst found | snailgrid | plain |");
        println!("|---|---|--:|--:|---|--:|--:|");
    }
    for (problem, rows) in problems {
        let mut stopwatch = Stopwatch::default();
        rows(&mut stopwatch);
        let laps = stopwatch.laps;
        if let Some(lap) = laps.iter().find(|lap| !lap.agreed) {
            bail!("{problem}, {}: snailgrid and plain code give different answers", lap.row.input);
        }
        let of_kind = |kind| laps.iter().filter(move |lap| lap.row.kind == kind);
        let typical = of_kind("typical").next();
        let worst = of_kind("worst").max_by(|one, other| one.ours.total_cmp(&other.ours));
        let [typical, worst] = [typical, worst].map(|lap| lap.map_or("| |".into(), Lap::cells));
        println!("| {problem} | {typical} | {worst} |");
    }
    Ok(())
}

/// One input, and the seconds that each side takes on it.
struct Lap {
    row: Row,
    ours: f64,
    plain: f64,
    agreed: bool,
}

impl Lap {
    fn cells(&self) -> String {
        format!("{} | {} | {}", self.row.input, show(self.ours), show(self.plain))
    }
}

#[derive(Default)]
struct Stopwatch {
    laps: Vec<Lap>,
}

impl Meter for Stopwatch {
    fn race<I: ?Sized, S, A: PartialEq>(
        &mut self,
        row: Row,
        input: &I,
        scratch: &mut S,
        mut ours: impl FnMut(&I, &mut S) -> A,
        mut plain: impl FnMut(&I) -> A,
    ) {
        if matches!(row.kind, "typical" | "worst") {
            let (ours, our_answer) = time_one(|| ours(black_box(input), scratch));
            let (plain, plain_answer) = time_one(|| plain(black_box(input)));
            self.laps.push(Lap { row, ours, plain, agreed: our_answer == plain_answer });
        }
    }

    /// A limit on a step is in instructions, which only the firmware check counts.
    fn steps(&mut self, _: &str, _: u32, _: impl FnMut() -> bool) {}
}

/// A call's seconds and answer. A short call is repeated, since reading the clock takes time too.
fn time_one<A>(mut call: impl FnMut() -> A) -> (f64, Option<A>) {
    const SHORTEST_ROUND: Duration = Duration::from_micros(100);
    let start = Instant::now();
    black_box(call());
    let repeats = SHORTEST_ROUND.as_nanos() / start.elapsed().as_nanos().max(1) + 1;
    let mut timed = time(&vec![(); repeats as usize], |()| call());
    (timed.seconds, timed.answers.pop())
}
