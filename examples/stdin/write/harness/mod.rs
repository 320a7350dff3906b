//! How a solution in each language is built and run. A language is a file here, and a line in [`ALL`].
//!
//! A solution to a [`Form::Call`](crate::model::Form) problem runs inside a harness, which reads
//! cases from standard input, calls `solution` on each, and writes these lines among its prints:
//! ```text
//! @harness calling
//! @harness changed 2        the call changed the argument at this index
//! @harness returned [4, 5]  as JSON, so that a value of another type never passes for the answer
//! ```
//! One that finds nothing to call writes [`NO_SOLUTION`] or [`NO_MAIN`] to standard error.
//!
//! A harness that can stay is given the argument `stay`. For each line on its standard input it
//! loads the solution afresh, runs it with the file [`INPUT`] as its input, and writes
//! `@harness ended 0`, or `1` after a crash.

mod c;
mod cpp;
mod java;
mod javascript;
mod python;

use std::ffi::{OsStr, OsString};
use std::path::Path;

use super::Style;
use crate::model::{Form, Schema};

pub const CALLING: &str = "\n@harness calling\n";
pub const CHANGED: &str = "\n@harness changed ";
pub const RETURNED: &str = "\n@harness returned ";
pub const ENDED: &str = "\n@harness ended ";
pub const NO_SOLUTION: &str = "@harness found no solution";
pub const NO_MAIN: &str = "@harness found no main";
pub const STAY: &str = "stay";
pub const INPUT: &str = "case";

/// The stack that a process gets, in bytes: enough for any recursion that a judge lets pass.
pub const STACK: u64 = 255 << 20;

pub static ALL: [Toolchain; 5] =
    [python::PYTHON, javascript::JAVASCRIPT, java::JAVA, cpp::CPP, c::C];

/// What it takes to run one language.
pub struct Toolchain {
    pub extensions: &'static [&'static str],
    /// The compilers or interpreters that will do, the best first.
    pub tools: &'static [&'static str],
    /// The forms of problem for which it is taken.
    pub forms: &'static [Form],
    pub recipe: fn(&Setting<'_>) -> Recipe,
    /// How a source takes its input from elsewhere, written without spaces.
    pub redirections: &'static [&'static str],
    /// What standard error says when a file is not there.
    pub missing_file: &'static [&'static str],
    /// What it says when a module is not installed.
    pub missing_module: &'static [&'static str],
}

const EVERY_FORM: &[Form] = &[Form::Call, Form::JudgeText];

/// The usual extension of each language that `is_wanted`, as `.py, .js`.
pub fn extensions(is_wanted: impl Fn(&Toolchain) -> bool) -> String {
    let usual =
        ALL.iter().filter(|one| is_wanted(one)).map(|one| format!(".{}", one.extensions[0]));
    usual.collect::<Vec<_>>().join(", ")
}

pub struct Setting<'a> {
    pub schema: &'a Schema,
    /// The first of the toolchain's tools that is installed.
    pub tool: &'a Path,
    /// Where the files are written and the commands run.
    pub folder: &'a Path,
}

/// A program and its arguments.
pub type Words = Vec<OsString>;

pub struct Recipe {
    /// The name of the solution's copy. The copy has the same lines, in UTF-8.
    pub source: &'static str,
    /// The names and texts of the other files.
    pub files: &'static [(&'static str, &'static str)],
    /// The steps of the build. Each is the commands to try in turn, until one succeeds.
    pub build: Vec<Vec<Words>>,
    pub run: Words,
    pub can_stay: bool,
    /// How the harness reads a case.
    pub style: Style,
}

fn words(program: impl AsRef<OsStr>, arguments: &[&str]) -> Words {
    std::iter::once(program.as_ref().into()).chain(arguments.iter().map(Into::into)).collect()
}
