//! What the command line says about a search.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use crate::write::Style;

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

/// What the user gave to be tested.
pub enum Submission {
    File(PathBuf),
    Command(Vec<OsString>, Style),
}
