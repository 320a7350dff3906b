//! One row of the results: two sides, their answers compared, and the verdict.

use std::fmt::Debug;

use anyhow::{Result, bail};

use crate::Bench;
use crate::timing::{Timed, time};

pub const HEADER: &str = "| problem | input | snailgrid | peer | its time | ratio | target |\n\
                          |---|---|--:|---|--:|--:|---|";

/// Below this, a peer's time is mostly the cost of any call at all, and sets no floor.
const FLOOR_FROM_SECONDS: f64 = 20e-6;

/// A kind of input, and the ratio to reach on it. Without one, the aim is not to be slower.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    pub input: &'a str,
    pub target: Option<f64>,
}

pub fn headline(input: &str, target: f64) -> Case<'_> {
    Case { input, target: Some(target) }
}

pub fn wide(input: &str) -> Case<'_> {
    Case { input, target: None }
}

impl Bench {
    pub fn skips(&self, case: Case<'_>) -> bool {
        let unwanted = self.options.input.as_ref().is_some_and(|text| !case.input.contains(text));
        unwanted || self.options.headlines && case.target.is_none()
    }

    /// Times the library beside a baseline that is written to a peer's algorithm.
    pub fn race<I, A: PartialEq + Debug>(
        &self,
        case: Case<'_>,
        inputs: &[I],
        ours: impl FnMut(&I) -> A,
        baseline: impl FnMut(&I) -> A,
    ) -> Result<()> {
        self.race_against("baseline", case, inputs, ours, baseline)
    }

    /// Times the library beside other Rust code, which the table calls `peer`.
    pub fn race_against<I, A: PartialEq + Debug>(
        &self,
        peer: &str,
        case: Case<'_>,
        inputs: &[I],
        ours: impl FnMut(&I) -> A,
        theirs: impl FnMut(&I) -> A,
    ) -> Result<()> {
        if self.skips(case) {
            return Ok(());
        }
        self.report(case, &time(inputs, ours), peer, Some(time(inputs, theirs)))
    }

    /// Prints a row. `theirs` is `None` for a peer that is not installed.
    pub fn report<A: PartialEq + Debug>(
        &self,
        Case { input, target }: Case<'_>,
        ours: &Timed<A>,
        peer: &str,
        theirs: Option<Timed<A>>,
    ) -> Result<()> {
        let start = format!("| {} | {input} | {} | {peer}", self.problem, show(ours.seconds));
        let Some(theirs) = theirs else {
            println!("{start} | not available | | |");
            return Ok(());
        };
        let answer =
            |side: &Timed<A>, index| format!("{:.200}", format!("{:?}", side.answers.get(index)));
        let differs = |&index: &usize| ours.answers.get(index) != theirs.answers.get(index);
        if let Some(index) = (0..ours.answers.len()).find(differs) {
            let (ours, theirs) = (answer(ours, index), answer(&theirs, index));
            bail!(
                "{}, {input}, input {index}: snailgrid gives {ours} and {peer} {theirs}",
                self.problem
            );
        }
        let ratio = theirs.seconds / ours.seconds;
        let verdict = match target.or((theirs.seconds > FLOOR_FROM_SECONDS).then_some(1.0)) {
            Some(target) if ratio < target => format!("{target}× **missed**"),
            Some(target) => format!("{target}×"),
            None => String::new(),
        };
        println!("{start} | {} | {ratio:.1}× | {verdict} |", show(theirs.seconds));
        Ok(())
    }
}

/// Three significant digits and a unit.
pub fn show(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (scale, unit) =
        units.into_iter().find(|unit| seconds >= 0.9995 * unit.0).unwrap_or((1e-9, "ns"));
    let value = seconds / scale;
    let decimals = usize::from(value < 99.95) + usize::from(value < 9.995);
    format!("{value:.decimals$} {unit}")
}
