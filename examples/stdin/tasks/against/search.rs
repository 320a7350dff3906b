//! Chooses the cases: first to find a failure, and then to find a smaller one.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

use super::judge::{Failure, Flaw, Judge, Outcome, Remarks, Start};
use super::program::Program;
use super::reply::Manner;
use super::{Options, setup, shrink};
use crate::model::{Case, Message, say};
use crate::problems::{FULL_SIZE, Problem};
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

/// Shrinking starts again from up to so many other failures, found within so many tries and so long.
const RESTARTS: usize = 8;
const RESTART_TRIES: usize = 2000;
const RESTART_TIME: Duration = Duration::from_secs(2);

/// A case up to this weight is worth starting from, even if a lighter one is known to fail.
const RESTART_WEIGHT: usize = 300;

/// What a search learned, besides a failure.
pub struct Findings {
    pub passed: usize,
    /// The number of the judge's sample that failed, from 1.
    pub failed_sample: Option<usize>,
    pub manner: Manner,
    pub remarks: Remarks,
}

pub struct Search<'a> {
    judge: Judge,
    options: &'a Options,
    /// The hashes of the calls made so far.
    tried: HashSet<u64>,
    hasher: RandomState,
    previous: Option<Case>,
    /// The size that the search has reached.
    size: u32,
    passed: usize,
    failed_sample: Option<usize>,
}

impl<'a> Search<'a> {
    pub fn new(judge: Judge, options: &'a Options) -> Self {
        let (tried, hasher) = Default::default();
        let size = LADDER[4].0.min(options.largest_size);
        Self { judge, options, tried, hasher, previous: None, size, passed: 0, failed_sample: None }
    }

    pub fn finish(self) -> Findings {
        let Self { judge: Judge { manner, remarks, .. }, passed, failed_sample, .. } = self;
        Findings { passed, failed_sample, manner, remarks }
    }

    /// Tries the judge's samples, then ever larger cases, and last the costliest that are legal.
    pub fn first_failure(&mut self) -> Outcome {
        if let Some(failure) = self.try_samples()? {
            return Ok(Some(failure));
        }
        let mut failure = self.climb()?;
        if failure.is_none() && self.options.largest_size == FULL_SIZE {
            failure = self.try_costliest()?;
        }
        failure.iter().try_for_each(|failure| setup::check(&self.judge, failure))?;
        Ok(failure)
    }

    fn try_samples(&mut self) -> Outcome {
        let _progress = Progress::new(0, &say!("the judge's samples", "입출력 예 실행 중"));
        for (index, sample) in samples(self.judge.problem)?.iter().enumerate() {
            let is_first = index == 0;
            if is_first && setup::looks_framed(&self.judge) {
                setup::try_frame(&mut self.judge, sample)?;
            }
            let mut failure = self.judge.test(None, sample)?;
            if is_first && failure.is_some() && setup::try_frame(&mut self.judge, sample)? {
                self.judge.remarks = Default::default();
                failure = self.judge.test(None, sample)?;
            }
            if let Some(failure) = failure {
                setup::check_sample(&mut self.judge, &failure, is_first)?;
                self.failed_sample = Some(index + 1);
                // What is read by the name `/dev/stdin` leaves no trace.
                let Program { has_read, source, .. } = &self.judge.program;
                let is_unread = !has_read && !source.contains("/dev/stdin");
                self.judge.remarks.ignored_input = is_unread && failure.run.errors.is_empty();
                return Ok(Some(failure));
            }
            self.passed += usize::from(self.is_new(None, sample));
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
            self.size = size * self.options.largest_size / FULL_SIZE;
            share += u64::from(rounds);
            let due = total * share / u64::from(usual);
            let (mut seed, mut repeats) = (self.first_seed(), 0);
            let (started, mut counted) = (Instant::now(), done);
            let goes_on = |counted| match started.elapsed() {
                _ if self.options.rounds.is_some() => counted < due,
                time => {
                    time < LEAST_TIME || (counted < due && (size < LARGE_SIZE || time < MOST_TIME))
                }
            };
            while repeats < REPEATS && goes_on(counted) {
                let case = self.judge.problem.generate(seed, self.size);
                seed = seed.wrapping_add(1);
                repeats += 1;
                if self.is_new(None, &case) {
                    let earlier = self.previous.replace(case.clone());
                    let earlier = earlier.filter(|_| self.judge.repeats_calls());
                    if let Some(failure) = self.judge.test(earlier.as_ref(), &case)? {
                        return Ok(Some(failure));
                    }
                    (repeats, counted, self.passed) = (0, counted + 1, self.passed + 1);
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
            // One that was the second of two calls has not been timed.
            if self.is_new(None, &case) || self.judge.repeats_calls() {
                if let Some(failure) = self.judge.test(None, &case)? {
                    return Ok(Some(failure));
                }
                self.passed += 1;
            }
        }
        Ok(None)
    }

    /// The smallest case found that fails in the same way, in a fresh process too.
    pub fn shrink(&mut self, found: Failure) -> Result<Failure, Message> {
        if found.flaw == Flaw::TimedOut {
            return Ok(found);
        }
        // A smaller case that hangs fails in another way, and is not worth the whole limit.
        let limit = self.judge.time_limit;
        self.judge.time_limit = limit.min(Duration::from_secs(1) + found.run.time * 3);
        let (stayed, smaller) = (self.judge.program.stays, self.smaller_than(&found));
        self.judge.time_limit = limit;
        let Some(smaller) = smaller? else { return Ok(found) };
        match self.judge.confirm(&smaller)? {
            Some(confirmed) if confirmed.flaw == found.flaw => Ok(confirmed),
            _ if stayed => {
                self.judge.program.stays = false;
                self.shrink(found)
            }
            _ => Ok(found),
        }
    }

    fn smaller_than(&mut self, found: &Failure) -> Outcome {
        let (problem, budget) = (self.judge.problem, self.options.shrink_time);
        let progress = Progress::new(0, &say!("shrinking the case", "반례를 줄이는 중"));
        let cost = |failure: &Failure| shrink::cost(&problem.schema, &failure.case);
        let deadline = Instant::now() + budget;
        self.tried.clear();
        let mut best = self.descend(found, deadline - budget / 4, &progress)?;

        // A descent can end in a case that no step improves, though quite another is smaller.
        let (mut restarts, mut dice) = (0, fastrand::Rng::with_seed(self.first_seed()));
        let last_start = deadline.min(Instant::now() + RESTART_TIME);
        for _ in (0..RESTART_TRIES).take_while(|_| Instant::now() < last_start) {
            let smallest = best.as_ref().unwrap_or(found);
            let case = problem.generate(dice.u64(..), dice.u32(..=self.size));
            if case.weight() > smallest.case.weight().max(RESTART_WEIGHT) {
                continue;
            }
            let earlier = smallest.earlier.as_ref();
            let Some(other) = self.fails_as(found.flaw, earlier, &case)? else { continue };
            let other = self.descend(&other, deadline, &progress)?.unwrap_or(other);
            if cost(&other) < cost(smallest) {
                best = Some(other);
            }
            restarts += 1;
            if restarts == RESTARTS {
                break;
            }
        }
        Ok(best)
    }

    /// Shrinks the case, and then the one that was called before it. `None` if no step helps.
    fn descend(&mut self, from: &Failure, deadline: Instant, progress: &Progress) -> Outcome {
        let (problem, mut best) = (self.judge.problem, None);
        let mut attempt = |earlier: Option<&Case>, case: &Case| {
            let Some(failure) = self.fails_as(from.flaw, earlier, case)? else { return Ok(false) };
            let size = case.weight();
            progress
                .relabel(&say!("shrinking the case: size {size}", "반례를 줄이는 중: 크기 {size}"));
            best = Some(failure);
            Ok(true)
        };
        let earlier = from.earlier.as_ref();
        let case =
            shrink::descend(problem, &from.case, deadline, &mut |case| attempt(earlier, case))?;
        if let Some(earlier) = earlier {
            shrink::descend(problem, earlier, deadline, &mut |earlier| {
                attempt(Some(earlier), &case)
            })?;
        }
        Ok(best)
    }

    fn fails_as(&mut self, flaw: Flaw, earlier: Option<&Case>, case: &Case) -> Outcome {
        if !self.is_new(earlier, case) {
            return Ok(None);
        }
        Ok(self.judge.attempt(earlier, case, Start::Quickest)?.filter(|other| other.flaw == flaw))
    }

    fn is_new(&mut self, earlier: Option<&Case>, case: &Case) -> bool {
        self.tried.insert(self.hasher.hash_one((earlier, case)))
    }

    /// A search takes consecutive seeds, so those of two searches start far apart.
    fn first_seed(&self) -> u64 {
        self.options.seed.rotate_left(32)
    }
}

fn samples(problem: &'static Problem) -> Result<Vec<Case>, Message> {
    let source = read::Source::decode(problem.testing.samples.as_bytes(), false)?;
    let found = read::cases(&source, &problem.schema).map_err(|fault| fault.message)?;
    Ok(found.into_iter().map(|found| found.case).collect())
}
