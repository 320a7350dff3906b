//! Looks for a case on which the user's program fails, and makes it small.
//! ```text
//! search    chooses cases, with `setup` for the judge's samples and `shrink` for a failure
//! judge     compares the program's `reply` to one case with the library's answer
//! program   builds the user's file, and runs it as a `process`
//! report    says what was found
//! ```

mod atoms;
mod judge;
mod process;
mod program;
mod reply;
mod report;
mod search;
mod setup;
mod shrink;

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use super::Verdict;
use crate::model::{Message, say};
use crate::problems::Problem;
use crate::render::console;
use crate::write::{self, Style};
use judge::Judge;
pub use program::Submission;
use report::Report;
use search::Search;

pub struct Options {
    pub submission: Submission,
    /// The name by which the problem was asked for.
    pub asked_as: String,
    pub seed: u64,
    pub largest_size: u32,
    /// A fixed number of random cases, whatever the program's speed.
    pub rounds: Option<u32>,
    pub time_limit: Duration,
    pub shrink_time: Duration,
    pub save: Option<PathBuf>,
    pub html: Option<PathBuf>,
}

pub fn run(problem: &'static Problem, options: &Options) -> Result<Verdict, Message> {
    spare_the_solution(options)?;
    process::prepare().map_err(|error| {
        say!("cannot watch for Ctrl-C: {error}", "Ctrl-C를 감지할 수 없습니다: {error}")
    })?;
    let mut search = Search::new(Judge::new(problem, options)?, options);
    let failure = search.first_failure()?.map(|failure| search.shrink(failure)).transpose()?;
    // The program and its folder go here, before a slow reader of the report can hold the tool up.
    let report = Report { problem, options, findings: search.finish(), failure };
    report.print()?;
    options.html.iter().try_for_each(|path| report.write_html(path))?;
    let Some(failure) = &report.failure else { return Ok(Verdict::Agreed) };
    if let Some(path) = &options.save {
        let case = write::text(&problem.schema, &failure.case, Style::Json);
        fs::write(path, case).map_err(console::cannot_write(path))?;
    }
    Ok(Verdict::Differed)
}

/// Refuses to write over the file under test.
fn spare_the_solution(options: &Options) -> Result<(), Message> {
    let Submission::File(solution) = &options.submission else { return Ok(()) };
    let mut outputs = options.save.iter().chain(&options.html).flat_map(fs::canonicalize);
    if fs::canonicalize(solution).is_ok_and(|solution| outputs.any(|output| output == solution)) {
        return Err(say!(
            "--save or --html would write over your solution: name another file",
            "--save나 --html이 풀이 파일을 덮어쓰게 됩니다. 다른 파일 이름을 쓰세요"
        ));
    }
    Ok(())
}
