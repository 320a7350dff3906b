//! Prints one random case.

use std::io::{self, IsTerminal};

use super::Verdict;
use crate::model::Message;
use crate::problems::Problem;
use crate::render::console;
use crate::write::{self, Style};

pub struct Options {
    /// A random one, if there is none.
    pub seed: Option<u64>,
    pub size: u32,
    pub style: Style,
}

pub fn run(
    problem: &Problem,
    &Options { seed, size, style }: &Options,
) -> Result<Verdict, Message> {
    let seed = seed.unwrap_or_else(|| {
        let seed = fastrand::u64(..1_000_000);
        if io::stderr().is_terminal() {
            console::note(&Message::verbatim(format_args!("--seed {seed} --size {size}")));
        }
        seed
    });
    let text = write::text(&problem.schema, &problem.generate(seed, size), style);
    console::print(|out| out.write_all(text.as_bytes())).map(|()| Verdict::Agreed)
}
