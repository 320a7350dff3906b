//! Looks for a case on which the user's program fails.
#![allow(dead_code)]

use std::ffi::OsString;
use std::time::Duration;

use super::Verdict;
use crate::model::Message;
use crate::problems::Problem;
use crate::write::Style;

pub struct Options {
    pub command: Vec<OsString>,
    pub first_seed: u64,
    pub largest_size: u32,
    pub rounds: Option<u32>,
    pub time_limit: Duration,
    pub style: Style,
}

pub fn run(_: &Problem, _: &Options) -> Result<Verdict, Message> {
    Err(Message::verbatim("--against is not yet ported to the model"))
}
