//! The snailgrid tool. `README.md` in this folder is its manual.
//!
//! ```text
//! cli ─┬─ solve:    bytes ─ input ─ a problem's case ─ the library ─ answer (and page)
//!      ├─ generate: dice ─ a problem's case ─ text
//!      └─ against:  generated text ─ the user's program ─ compared with the library's answer
//! ```
//! Each file of `problems` implements `problem::Problem`, and says only what is its own.

#![forbid(unsafe_code)]

mod against;
mod answer;
mod cli;
mod dice;
mod input;
mod limits;
mod page;
mod problem;
mod problems;
mod progress;
mod solve;

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use cli::Task;

/// How a task that ran to its end came out.
enum Verdict {
    Agreed,
    /// An expected answer or the user's program is wrong.
    Differed,
}

fn main() -> ExitCode {
    let (entry, task) = cli::parse();
    let outcome = match task {
        Task::Solve(options) => solve::run(entry, &options),
        Task::Against(options) => against::run(entry, &options),
        Task::Generate { seed, size, style } => {
            let seed = seed.unwrap_or_else(|| {
                let seed = fastrand::u64(..1_000_000);
                if io::stderr().is_terminal() {
                    note(&format!("--seed {seed} --size {size}"));
                }
                seed
            });
            print(|out| out.write_all(entry.generate(seed, size).write(style).as_bytes()))
                .map(|()| Verdict::Agreed)
        }
    };
    match outcome {
        Ok(Verdict::Agreed) => ExitCode::SUCCESS,
        Ok(Verdict::Differed) => ExitCode::from(1),
        Err(message) => {
            note(&format!("error: {message}"));
            ExitCode::from(2)
        }
    }
}

/// Writes to standard output. A reader that has gone, as `head` does, is no error.
fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), String> {
    let mut out = io::BufWriter::with_capacity(1 << 16, io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot write the output: {error}"))
        }
        _ => Ok(()),
    }
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
fn note(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
