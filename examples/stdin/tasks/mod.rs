//! What the command line can ask for.

pub mod against;
pub mod generate;
pub mod solve;

use crate::model::Message;
use crate::problems::Problem;
use crate::render::console;

pub enum Task {
    Solve(&'static Problem, solve::Options),
    Generate(&'static Problem, generate::Options),
    Against(&'static Problem, against::Options),
    /// The help, or the version.
    Print(String),
}

/// How a task that ran to its end came out.
pub enum Verdict {
    Agreed,
    /// An expected answer or the user's program is wrong.
    Differed,
}

pub fn run(task: Task) -> Result<Verdict, Message> {
    match task {
        Task::Solve(problem, options) => solve::run(problem, &options),
        Task::Generate(problem, options) => generate::run(problem, &options),
        Task::Against(problem, options) => against::run(problem, &options),
        Task::Print(text) => {
            console::print(|out| out.write_all(text.as_bytes())).map(|()| Verdict::Agreed)
        }
    }
}
