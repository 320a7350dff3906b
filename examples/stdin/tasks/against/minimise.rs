//! Looks for the smallest case that fails as a known one does.

use std::time::{Duration, Instant};

use super::judge::{Failure, Flaw, Judge, Outcome, Start};
use super::options::Options;
use super::shrink;
use super::tried::Tried;
use crate::model::{Case, Message, say};
use crate::render::progress::Progress;

/// Shrinking starts again from up to so many other failures, found within so many tries and so long.
const RESTARTS: usize = 8;
const RESTART_TRIES: usize = 2000;
const RESTART_TIME: Duration = Duration::from_secs(2);

/// A case up to this weight is worth starting from, even if a lighter one is known to fail.
const RESTART_WEIGHT: usize = 300;

/// What is given back has failed in a fresh process. Other failures are sought up to `size`.
pub fn smallest(
    judge: &mut Judge,
    found: Failure,
    size: u32,
    options: &Options,
) -> Result<Failure, Message> {
    if found.flaw == Flaw::TimedOut {
        return Ok(found);
    }
    // A smaller case that hangs fails in another way, and is not worth the whole limit.
    judge.time_limit = options.time_limit.min(Duration::from_secs(1) + found.run.time * 3);
    let progress = Progress::new(0, &say!("shrinking the case", "반례를 줄이는 중"));
    let mut minimiser = Minimiser { judge, flaw: found.flaw, tried: Tried::default(), progress };
    let smaller = minimiser.smaller_than(&found, size, options)?;
    drop(minimiser);
    judge.time_limit = options.time_limit;

    let Some(smaller) = smaller else { return Ok(found) };
    let stayed = judge.program.stays;
    match judge.confirm(&smaller)? {
        Some(confirmed) if confirmed.flaw == found.flaw => Ok(confirmed),
        _ if stayed => {
            judge.program.stays = false;
            smallest(judge, found, size, options)
        }
        _ => Ok(found),
    }
}

struct Minimiser<'a> {
    judge: &'a mut Judge,
    flaw: Flaw,
    tried: Tried,
    progress: Progress,
}

impl Minimiser<'_> {
    fn smaller_than(&mut self, found: &Failure, size: u32, options: &Options) -> Outcome {
        let (problem, budget) = (self.judge.problem, options.shrink_time);
        let cost = |failure: &Failure| shrink::cost(&problem.schema, &failure.case);
        let deadline = Instant::now() + budget;
        let mut best = self.descend(found, deadline - budget / 4)?;

        // A descent can end in a case that no step improves, though quite another is smaller.
        let (mut restarts, mut dice) = (0, fastrand::Rng::with_seed(options.seed));
        let last_start = deadline.min(Instant::now() + RESTART_TIME);
        for _ in (0..RESTART_TRIES).take_while(|_| Instant::now() < last_start) {
            let smallest = best.as_ref().unwrap_or(found);
            let case = problem.generate(dice.u64(..), dice.u32(..=size));
            if case.weight() > smallest.case.weight().max(RESTART_WEIGHT) {
                continue;
            }
            let Some(other) = self.attempt(smallest.earlier.as_ref(), &case)? else { continue };
            let other = self.descend(&other, deadline)?.unwrap_or(other);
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
    fn descend(&mut self, from: &Failure, deadline: Instant) -> Outcome {
        let (problem, mut best) = (self.judge.problem, None);
        let mut fails = |earlier: Option<&Case>, case: &Case| {
            let Some(failure) = self.attempt(earlier, case)? else { return Ok(false) };
            let size = case.weight();
            self.progress
                .relabel(&say!("shrinking the case: size {size}", "반례를 줄이는 중: 크기 {size}"));
            best = Some(failure);
            Ok(true)
        };
        let earlier = from.earlier.as_ref();
        let case =
            shrink::descend(problem, &from.case, deadline, &mut |case| fails(earlier, case))?;
        if let Some(earlier) = earlier {
            shrink::descend(problem, earlier, deadline, &mut |earlier| {
                fails(Some(earlier), &case)
            })?;
        }
        Ok(best)
    }

    /// The failure on these calls, if they are new and it is of the same kind.
    fn attempt(&mut self, earlier: Option<&Case>, case: &Case) -> Outcome {
        if !self.tried.insert(earlier, case) {
            return Ok(None);
        }
        let failure = self.judge.attempt(earlier, case, Start::Quickest)?;
        Ok(failure.filter(|failure| failure.flaw == self.flaw))
    }
}
