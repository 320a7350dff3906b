//! Chooses cases until the program fails one.

use std::time::{Duration, Instant};

use super::judge::{Failure, Judge, Outcome};
use super::options::Options;
use super::program::Program;
use super::setup;
use super::tried::Tried;
use crate::model::{Case, Message, say};
use crate::problems::{FULL_SIZE, Limits, Problem};
use crate::read;
use crate::render::progress::Progress;

/// The sizes that are tried, each with its number of rounds. Most mistakes show on small cases,
/// which are cheap.
const LADDER: [(u32, u32); 9] =
    [(0, 4), (4, 12), (8, 16), (14, 16), (22, 16), (33, 18), (50, 14), (75, 8), (FULL_SIZE, 8)];

/// Unless the rounds are fixed, a quick program gets more of them while a size's least time lasts,
/// and a slow one gets fewer of the large sizes, each of which ends after the most time.
const LEAST_TIME: Duration = Duration::from_millis(500);
const MOST_TIME: Duration = Duration::from_millis(1500);
const LARGE_SIZE: u32 = 50;

/// A size has no more cases once so many in a row are repeats.
const REPEATS: u32 = 50;

/// The size of random case that is about as large as a sample.
const SAMPLE_SIZE: u32 = 20;

/// How far a search came.
pub struct Reached {
    pub passed: usize,
    /// The number of the judge's sample that failed, from 1.
    pub failed_sample: Option<usize>,
    pub size: u32,
}

/// Tries the judge's samples, then ever larger cases, and last the costliest that are legal.
pub fn first_failure(
    judge: &mut Judge,
    options: &Options,
) -> Result<(Option<Failure>, Reached), Message> {
    let size = SAMPLE_SIZE.min(options.largest_size);
    let reached = Reached { passed: 0, failed_sample: None, size };
    let mut search = Search { judge, options, tried: Tried::default(), previous: None, reached };
    let mut failure = search.try_samples()?;
    if failure.is_none() {
        failure = search.climb()?;
    }
    if failure.is_none() && options.largest_size == FULL_SIZE {
        failure = search.try_costliest()?;
    }
    failure.iter().try_for_each(|failure| setup::check(search.judge, failure))?;
    Ok((failure, search.reached))
}

struct Search<'a> {
    judge: &'a mut Judge,
    options: &'a Options,
    tried: Tried,
    previous: Option<Case>,
    reached: Reached,
}

impl Search<'_> {
    fn try_samples(&mut self) -> Outcome {
        let _progress = Progress::new(0, &say!("the judge's samples", "입출력 예 실행 중"));
        for (index, sample) in samples(self.judge.problem)?.iter().enumerate() {
            debug_assert!(self.judge.problem.check(sample, Limits::Judge).is_ok());
            let is_first = index == 0;
            if is_first && setup::looks_framed(self.judge) {
                setup::try_frame(self.judge, sample)?;
            }
            let mut failure = self.judge.test(None, sample)?;
            if is_first && failure.is_some() && setup::try_frame(self.judge, sample)? {
                self.judge.remarks = Default::default();
                failure = self.judge.test(None, sample)?;
            }
            if let Some(failure) = failure {
                setup::check_sample(self.judge, &failure, is_first)?;
                self.reached.failed_sample = Some(index + 1);
                // What is read by the name `/dev/stdin` leaves no trace.
                let Program { has_read, source, .. } = &self.judge.program;
                let is_unread = !has_read && !source.contains("/dev/stdin");
                self.judge.remarks.ignored_input = is_unread && failure.run.errors.is_empty();
                return Ok(Some(failure));
            }
            self.reached.passed += usize::from(self.tried.insert(None, sample));
            self.previous = Some(sample.clone());
        }
        Ok(None)
    }

    /// Rounds that a size has no new cases for pass on to the next.
    fn climb(&mut self) -> Outcome {
        let usual: u32 = LADDER.iter().map(|&(_, rounds)| rounds).sum();
        let total = u64::from(self.options.rounds.unwrap_or(usual));
        let progress =
            Progress::new(LADDER.len(), &say!("looking for a failure", "반례를 찾는 중"));
        let (mut share, mut done) = (0, 0);
        for (size, rounds) in LADDER {
            self.reached.size = size * self.options.largest_size / FULL_SIZE;
            share += u64::from(rounds);
            let due = total * share / u64::from(usual);
            // A search takes consecutive seeds, so those of two searches start far apart.
            let (mut seed, mut repeats) = (self.options.seed.rotate_left(32), 0);
            let (started, mut counted) = (Instant::now(), done);
            let goes_on = |counted| match started.elapsed() {
                _ if self.options.rounds.is_some() => counted < due,
                time => {
                    time < LEAST_TIME || (counted < due && (size < LARGE_SIZE || time < MOST_TIME))
                }
            };
            while repeats < REPEATS && goes_on(counted) {
                let case = self.judge.problem.generate(seed, self.reached.size);
                seed = seed.wrapping_add(1);
                repeats += 1;
                if self.tried.insert(None, &case) {
                    let earlier = self.previous.replace(case.clone());
                    let earlier = earlier.filter(|_| self.judge.repeats_calls());
                    if let Some(failure) = self.judge.test(earlier.as_ref(), &case)? {
                        return Ok(Some(failure));
                    }
                    (repeats, counted, self.reached.passed) =
                        (0, counted + 1, self.reached.passed + 1);
                }
            }
            done = counted.min(due);
            progress.advance();
        }
        Ok(None)
    }

    fn try_costliest(&mut self) -> Outcome {
        let _progress =
            Progress::new(0, &say!("the costliest cases", "가장 오래 걸리는 케이스 실행 중"));
        for case in (self.judge.problem.testing.costliest)() {
            debug_assert!(self.judge.problem.check(&case, Limits::Judge).is_ok());
            // One that was the second of two calls has not been timed.
            if self.tried.insert(None, &case) || self.judge.repeats_calls() {
                if let Some(failure) = self.judge.test(None, &case)? {
                    return Ok(Some(failure));
                }
                self.reached.passed += 1;
            }
        }
        Ok(None)
    }
}

fn samples(problem: &'static Problem) -> Result<Vec<Case>, Message> {
    let source = read::Source::decode(problem.testing.samples.as_bytes(), false)?;
    let found = read::cases(&source, &problem.schema).map_err(|fault| fault.message)?;
    Ok(found.into_iter().map(|found| found.case).collect())
}
