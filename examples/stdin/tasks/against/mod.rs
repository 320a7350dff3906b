//! Looks for a case on which the user's program fails.

mod program;
mod report;

use std::collections::HashSet;
use std::ffi::OsString;
use std::hash::{BuildHasher, RandomState};
use std::io;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::answer::Answer;
use crate::dice::FULL_SIZE;
use crate::input::{Style, printable};
use crate::page::counted;
use crate::problem::Entry;
use crate::{Verdict, print, progress};
use program::{Program, Run};

/// The sizes that are tried, each with its number of rounds. Most mistakes show on small cases,
/// which are cheap; the last step meets every trap at the judge's largest.
const LADDER: [(u32, u32); 9] =
    [(0, 4), (4, 12), (8, 16), (14, 16), (22, 16), (33, 16), (50, 12), (75, 8), (FULL_SIZE, 12)];

/// A quick program is given up to this many times a step's rounds, while the step's time lasts.
const QUICK_FACTOR: u32 = 20;
const STEP_TIME: Duration = Duration::from_millis(400);

/// The search for a smaller failing case ends after this many tries, or this much time.
const SHRINK_TRIES: u64 = 600;
const SHRINK_TIME: Duration = Duration::from_secs(2);

pub struct Options {
    pub command: Vec<OsString>,
    pub first_seed: u64,
    pub largest_size: u32,
    /// A fixed number of rounds, whatever the program's speed.
    pub rounds: Option<u32>,
    pub time_limit: Duration,
    pub style: Style,
}

/// A generated case, and what the program made of it.
struct Failure {
    seed: u64,
    size: u32,
    input: Arc<str>,
    answer: Answer,
    run: Run,
}

pub fn run(entry: &Entry, options: &Options) -> Result<Verdict, String> {
    let program = Program::new(&options.command, options.time_limit)
        .map_err(|error| format!("cannot watch for Ctrl-C: {error}"))?;
    let mut search =
        Search { entry, options, program, tried: HashSet::new(), hasher: RandomState::new() };
    match search.climb()? {
        Some(failure) => {
            let smallest = search.shrink(failure)?;
            print(|out| report::write(out, entry, options, &smallest)).map(|()| Verdict::Differed)
        }
        None => {
            let (cases, size) = (counted(search.tried.len(), "case"), options.largest_size);
            print(|out| writeln!(out, "No difference in {cases}, up to size {size}."))
                .map(|()| Verdict::Agreed)
        }
    }
}

struct Search<'a> {
    entry: &'a Entry,
    options: &'a Options,
    program: Program<'a>,
    /// The hashes of the inputs run so far. Small sizes repeat themselves.
    tried: HashSet<u64>,
    hasher: RandomState,
}

impl Search<'_> {
    /// Goes up the ladder as far as the first failure.
    fn climb(&mut self) -> Result<Option<Failure>, String> {
        let usual: u32 = LADDER.iter().map(|&(_, rounds)| rounds).sum();
        let total = u64::from(self.options.rounds.unwrap_or(usual));
        let factor = if self.options.rounds.is_some() { 1 } else { u64::from(QUICK_FACTOR) };
        let bar = progress::bar(total as usize, String::new());
        let (mut usual_so_far, mut done) = (0, 0);
        for (size, usual_here) in LADDER {
            let size = size * self.options.largest_size / FULL_SIZE;
            usual_so_far += u64::from(usual_here);
            let rounds = total * usual_so_far / u64::from(usual) - done;
            let started = Instant::now();
            for round in 0..rounds * factor {
                if round >= rounds && started.elapsed() > STEP_TIME {
                    break;
                }
                bar.set_position(done + round.min(rounds));
                bar.set_message(format!("size {size}, {} agree", self.tried.len()));
                let seed = self.options.first_seed.wrapping_add(round);
                if let Some(failure) = self.attempt(seed, size, usize::MAX)? {
                    return Ok(Some(failure));
                }
            }
            done += rounds;
        }
        Ok(None)
    }

    /// Looks for a shorter failing case among other seeds and sizes, so that `--generate` can
    /// still print it. Every other try keeps the seed, and with it the trap that worked.
    fn shrink(&mut self, mut smallest: Failure) -> Result<Failure, String> {
        let bar = progress::bar(SHRINK_TRIES as usize, "looking for a smaller case".to_owned());
        let (started, mut rng) = (Instant::now(), fastrand::Rng::with_seed(smallest.seed));
        // Each failure to finish costs the whole time limit, and the ladder tried smaller cases.
        let tries = if smallest.run.status.is_some() { SHRINK_TRIES } else { 0 };
        for attempt in (0..tries).take_while(|_| started.elapsed() < SHRINK_TIME) {
            let seed = if attempt % 2 == 0 { smallest.seed } else { rng.u64(..10_000) };
            let size = rng.u32(0..=smallest.size);
            if let Some(smaller) = self.attempt(seed, size, smallest.input.len())? {
                smallest = smaller;
            }
            bar.inc(1);
        }
        Ok(smallest)
    }

    /// Runs the program on one case, if that is new and its text is shorter than `shorter_than`.
    fn attempt(
        &mut self,
        seed: u64,
        size: u32,
        shorter_than: usize,
    ) -> Result<Option<Failure>, String> {
        let case = self.entry.generate(seed, size);
        let input: Arc<str> = case.write(self.options.style).into();
        if input.len() >= shorter_than || !self.tried.insert(self.hasher.hash_one(&input)) {
            return Ok(None);
        }
        let answer = case.solve().map_err(|refusal| refusal.message)?;
        let run = self.program.run(&input).map_err(|error| {
            let name = self.options.command.first().map(|name| name.to_string_lossy());
            match error.kind() {
                io::ErrorKind::Interrupted => "interrupted".to_owned(),
                _ => format!("cannot run `{}`: {error}", printable(&name.unwrap_or_default())),
            }
        })?;
        let exited_well = run.status.is_some_and(|status| status.success());
        let passed = exited_well && answer.is_printed_as(&run.last_line);
        Ok((!passed).then_some(Failure { seed, size, input, answer, run }))
    }
}
