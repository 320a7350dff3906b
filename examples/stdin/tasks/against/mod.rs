//! Looks for a case on which the user's program fails, and makes it small.
//! ```text
//! search    chooses cases until one fails, and asks `setup` whether the problem is to blame
//! minimise  runs `shrink` on that failure, and on others like it
//! judge     compares the program's `reply` to one case with the library's answer
//! program   builds the user's file, and runs it as a `process`
//! report    says what was found
//! ```

mod atoms;
mod judge;
mod minimise;
mod options;
mod process;
mod program;
mod reply;
mod report;
mod search;
mod setup;
mod shrink;
mod tried;

use std::fs;

use super::Verdict;
use crate::model::{Message, say};
use crate::problems::Problem;
use crate::render::console;
use crate::write::{self, Style};
use judge::Judge;
pub use options::{Options, Submission};
use report::Report;

pub fn run(problem: &'static Problem, options: &Options) -> Result<Verdict, Message> {
    process::prepare().map_err(|error| {
        say!("cannot watch for Ctrl-C: {error}", "Ctrl-C를 감지할 수 없습니다: {error}")
    })?;
    let mut judge = Judge::new(problem, options)?;
    let (failure, reached) = search::first_failure(&mut judge, options)?;
    let smallest = |failure| minimise::smallest(&mut judge, failure, reached.size, options);
    let failure = failure.map(smallest).transpose()?;
    let Judge { manner, remarks, program, .. } = judge;
    // Its folder goes before a slow reader of the report can hold the tool up.
    drop(program);

    let report = Report { problem, options, failure, reached, manner, remarks };
    report.print()?;
    options.html.iter().try_for_each(|path| report.write_html(path))?;
    let Some(failure) = &report.failure else { return Ok(Verdict::Agreed) };
    if let Some(path) = &options.save {
        let case = write::text(&problem.schema, &failure.case, Style::Json);
        fs::write(path, case).map_err(console::cannot_write(path))?;
    }
    Ok(Verdict::Differed)
}
