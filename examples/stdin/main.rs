//! The snailgrid tool. `README.md` in this folder is its manual.
//!
//! Each layer imports only those under it, and the three in one row do not import each other.
//! ```text
//! cli         the command line, as a task
//! tasks       solve, generate, against
//! problems    one file each: schema, limits, solver, explanation, traps
//! read  text to cases     write  cases to text or a harness     render  pages to a terminal or HTML
//! model       cases, schemas, answers, places, pages and messages, as plain data
//! ```

#![forbid(unsafe_code)]

mod cli;
mod model;
mod problems;
mod read;
mod render;
mod tasks;
mod write;

use std::process::ExitCode;

use model::say;
use render::console;
use tasks::Verdict;

fn main() -> ExitCode {
    render::set_language(cli::language());
    match cli::task().and_then(tasks::run) {
        Ok(Verdict::Agreed) => ExitCode::SUCCESS,
        Ok(Verdict::Differed) => ExitCode::from(1),
        Err(message) => {
            console::note(&say!("error: {message}", "오류: {message}", message = message));
            ExitCode::from(2)
        }
    }
}
