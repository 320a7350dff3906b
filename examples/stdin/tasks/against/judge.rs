//! Runs the program on a case, and says whether and how it fails.

use std::time::Duration;

use super::options::Options;
use super::process::{Ending, Run};
use super::program::Program;
use super::reply::{Manner, Reply};
use crate::model::{Answer, Case, Form, Message};
use crate::problems::{Calls, Problem};
use crate::write;

#[derive(Clone, Copy, PartialEq)]
pub enum Flaw {
    Wrong,
    /// The answer is the one that another judge's wording of the problem gives.
    OtherWording,
    Crashed,
    TimedOut,
    /// It changed the argument of this name, which the judge uses again.
    Changed(&'static str),
    /// The case passes alone, but not after another call.
    Leftover,
}

pub struct Failure {
    pub flaw: Flaw,
    /// The case that the same process was called with before.
    pub earlier: Option<Case>,
    pub case: Case,
    pub right: Answer,
    pub reply: Reply,
    pub run: Run,
}

pub type Outcome = Result<Option<Failure>, Message>;

/// Which process runs a case.
#[derive(Clone, Copy, PartialEq)]
pub enum Start {
    Fresh,
    /// The one that stays, if there can be one. A failure there proves nothing until it is repeated.
    Quickest,
}

/// What is worth telling of the runs, whether or not they fail.
#[derive(Default)]
pub struct Remarks {
    pub slowest: Duration,
    /// A program that reads the judge's text printed more than its answer.
    pub printed_extra: bool,
    /// It failed a sample without reading any of it, and gave no reason of its own.
    pub ignored_input: bool,
    /// It followed the other wording of the problem, which the user had asked for.
    pub followed_other_wording: bool,
}

pub struct Judge {
    pub problem: &'static Problem,
    pub program: Program,
    pub manner: Manner,
    pub time_limit: Duration,
    pub remarks: Remarks,
    allows_other_wording: bool,
}

impl Judge {
    pub fn new(problem: &'static Problem, options: &Options) -> Result<Self, Message> {
        let program = Program::new(&options.submission, &problem.schema)?;
        let returns = program.is_file() && problem.schema.form == Form::Call;
        let wording = problem.testing.other_wording.as_ref();
        Ok(Self {
            problem,
            program,
            manner: if returns { Manner::Returns } else { Manner::Prints },
            time_limit: options.time_limit,
            remarks: Remarks::default(),
            allows_other_wording: wording.is_some_and(|other| {
                [other.number, other.title].iter().any(|name| options.asked_as.contains(name))
            }),
        })
    }

    /// Whether a case is to be tried after another call in the same process.
    pub fn repeats_calls(&self) -> bool {
        self.manner == Manner::Returns && self.problem.testing.calls != Calls::Once
    }

    /// Reports only what a fresh process does, and a time-out only if it happens twice.
    pub fn test(&mut self, earlier: Option<&Case>, case: &Case) -> Outcome {
        match self.attempt(earlier, case, Start::Quickest)? {
            Some(failure) if self.program.stays || failure.flaw == Flaw::TimedOut => {
                self.confirm(&failure)
            }
            outcome => Ok(outcome),
        }
    }

    /// Repeats a failure in a fresh process. If it is gone, the process that stays cannot be trusted.
    pub fn confirm(&mut self, failure: &Failure) -> Outcome {
        let confirmed = self.attempt(failure.earlier.as_ref(), &failure.case, Start::Fresh)?;
        self.program.stays &= confirmed.is_some();
        Ok(confirmed)
    }

    /// Two calls that fail together are blamed on state only if each passes alone.
    pub fn attempt(&mut self, earlier: Option<&Case>, case: &Case, start: Start) -> Outcome {
        let Some(failure) = self.run(earlier, case, start)? else { return Ok(None) };
        let Some(earlier) = earlier else { return Ok(Some(failure)) };
        for one in [case, earlier] {
            if let Some(alone) = self.run(None, one, start)? {
                return Ok(Some(alone));
            }
        }
        // The time limit is for one call.
        Ok((failure.flaw != Flaw::TimedOut).then_some(Failure { flaw: Flaw::Leftover, ..failure }))
    }

    fn run(&mut self, earlier: Option<&Case>, case: &Case, start: Start) -> Outcome {
        let Self { problem, program, manner, time_limit, .. } = self;
        let mut input = String::from(if *manner == Manner::Framed { "1\n" } else { "" });
        let calls = earlier.into_iter().chain([case]);
        input.extend(calls.map(|case| write::text(&problem.schema, case, program.style)));
        let run = match start {
            Start::Quickest if program.stays => program.run_staying(&input, *time_limit)?,
            _ => program.run_fresh(&input, *time_limit)?,
        };
        if earlier.is_none() && run.ending != Ending::TimedOut {
            self.remarks.slowest = self.remarks.slowest.max(run.time);
        }
        let right = problem.solve(case).map_err(|refusal| refusal.message)?;
        // The last line of a program that was cut short is no answer.
        let is_cut_short = run.ending != Ending::Finished && *manner != Manner::Returns;
        let reply = if is_cut_short {
            Reply::unanswered(&run.output)
        } else {
            Reply::new(&run.output, *manner, problem.schema.form)
        };
        let flaw = match run.ending {
            Ending::TimedOut => Some(Flaw::TimedOut),
            Ending::Crashed(_) => Some(Flaw::Crashed),
            Ending::Finished => self.flaw(case, &right, &reply),
        };
        Ok(flaw.map(|flaw| Failure {
            flaw,
            earlier: earlier.cloned(),
            case: case.clone(),
            right,
            reply,
            run,
        }))
    }

    fn flaw(&mut self, case: &Case, right: &Answer, reply: &Reply) -> Option<Flaw> {
        let Problem { schema, testing, .. } = self.problem;
        let is = |answer: &Answer| reply.is(answer, self.manner, schema.form);
        let is_bare =
            reply.prints.trim().is_empty() && !reply.answer.contains(['[', '(', '{', ',']);
        self.remarks.printed_extra |= schema.form == Form::JudgeText && !is_bare;
        if is(right) {
            let Calls::Repeated { keeping: Some(kept) } = testing.calls else { return None };
            let is_kept =
                |&index: &usize| schema.parameters.get(index).is_some_and(|one| one.name == kept);
            reply.changed.iter().any(is_kept).then_some(Flaw::Changed(kept))
        } else if !testing.other_wording.iter().any(|other| (other.answers)(case).iter().any(is)) {
            Some(Flaw::Wrong)
        } else if self.allows_other_wording {
            self.remarks.followed_other_wording = true;
            None
        } else {
            Some(Flaw::OtherWording)
        }
    }
}
