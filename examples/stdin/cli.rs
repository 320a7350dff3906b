//! The command line.

use std::ffi::OsString;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::PossibleValuesParser;
use clap::error::{ContextKind, ContextValue};
use clap::{Arg, ArgAction, ArgGroup, ArgMatches, Command, value_parser};

use crate::dice::FULL_SIZE;
use crate::input::Style;
use crate::problem::{About, Entry};
use crate::problems::ALL;
use crate::{against, solve};

/// The size of a generated case unless one is given: enough for a trap, small enough to read.
const READABLE_SIZE: u32 = 20;

pub enum Task {
    Solve(solve::Options),
    Generate { seed: Option<u64>, size: u32, style: Style },
    Against(against::Options),
}

/// Reads the command line. On `--help` or a mistake, it prints and exits.
pub fn parse() -> (&'static Entry, Task) {
    let matches = command()
        .try_get_matches()
        .or_else(with_default_problem)
        .unwrap_or_else(|error| error.exit());
    let name = matches.get_one::<String>("PROBLEM");
    let entry = ALL.iter().find(|entry| name.is_some_and(|name| name == entry.about.name));
    (entry.unwrap_or(&ALL[0]), task(&matches))
}

/// Tries again if what was taken for an unknown problem is a file, as in `stdin input.txt`.
fn with_default_problem(error: clap::Error) -> Result<ArgMatches, clap::Error> {
    match error.get(ContextKind::InvalidValue) {
        Some(ContextValue::String(value)) if value == "-" || Path::new(value).exists() => {
            let mut words: Vec<_> = std::env::args_os().collect();
            words.insert(1, ALL[0].about.name.into());
            command().try_get_matches_from(words).map_err(|_| error)
        }
        _ => Err(error),
    }
}

fn task(matches: &ArgMatches) -> Task {
    let (seed, size) = (matches.get_one("seed").copied(), matches.get_one("size").copied());
    let style = if matches.get_flag("tokens") { Style::Tokens } else { Style::Json };
    if matches.get_flag("generate") {
        Task::Generate { seed, size: size.unwrap_or(READABLE_SIZE), style }
    } else if let Some(command) = matches.get_many("COMMAND") {
        Task::Against(against::Options {
            command: command.cloned().collect(),
            first_seed: seed.unwrap_or(0),
            largest_size: size.unwrap_or(FULL_SIZE),
            rounds: matches.get_one("rounds").copied(),
            time_limit: matches.get_one("timeout").copied().unwrap_or(Duration::from_secs(5)),
            style,
        })
    } else {
        Task::Solve(solve::Options {
            file: matches
                .get_one::<PathBuf>("FILE")
                .filter(|file| file.as_os_str() != "-")
                .cloned(),
            explain: matches.get_flag("explain"),
            strict: matches.get_flag("strict"),
        })
    }
}

fn command() -> Command {
    let flag = |name, help| Arg::new(name).long(name).help(help).action(ArgAction::SetTrue);
    let option = |name, value, help| Arg::new(name).long(name).value_name(value).help(help);
    Command::new("stdin")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Solves twelve coding-test problems, shows why, and finds what breaks your program.")
        .override_usage(
            "stdin [PROBLEM] [FILE] [--explain] [--strict]\n       \
             stdin [PROBLEM] --generate [--seed N] [--size N] [--tokens]\n       \
             stdin [PROBLEM] --against [OPTIONS] -- COMMAND [ARGS]...",
        )
        .args([
            Arg::new("PROBLEM")
                .help("One of the names below [default: hide-and-seek]")
                .value_parser(PossibleValuesParser::new(ALL.iter().map(|entry| entry.about.name)))
                .hide_possible_values(true),
            Arg::new("FILE")
                .help("The cases, pasted as you keep them [default: standard input]")
                .value_parser(value_parser!(PathBuf)),
            Arg::new("COMMAND")
                .help("Your program, which reads a case and prints its answer last")
                .value_parser(value_parser!(OsString))
                .num_args(1..)
                .last(true)
                .requires("against"),
            flag("explain", "Draw the reason for the answer"),
            flag("strict", "Also enforce the judge's own limits"),
            flag("generate", "Print a random case that the judge would allow"),
            flag("against", "Look for a case on which COMMAND fails").requires("COMMAND"),
            flag("tokens", "Write cases as plain tokens, each list's length first"),
            option("seed", "N", "The same seed gives the same cases")
                .value_parser(value_parser!(u64)),
            option("size", "N", "0 to 100, the judge's largest [default: 20; --against: 100]")
                .value_parser(value_parser!(u32).range(0..=i64::from(FULL_SIZE))),
            option("rounds", "N", "How many cases to try [default: more for a quicker program]")
                .value_parser(value_parser!(u32).range(1..))
                .conflicts_with("generate"),
            option("timeout", "SECONDS", "The time limit for one case [default: 5]")
                .value_parser(seconds)
                .conflicts_with("generate"),
        ])
        .groups([
            ArgGroup::new("generating")
                .args(["generate", "against"])
                .conflicts_with_all(["FILE", "explain"]),
            ArgGroup::new("how to generate")
                .args(["tokens", "seed", "size", "rounds", "timeout"])
                .multiple(true)
                .requires("generating"),
        ])
        .after_help(catalogue())
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("expected seconds, from 0.001 to 86400")
}

fn catalogue() -> String {
    let mut text = "Problems, each with what it takes and a sample:\n".to_owned();
    for Entry { about: About { name, title, judge, takes, sample, .. }, .. } in &ALL {
        let _ = writeln!(text, "  {name:<16}{title} ({judge}): {takes}\n{:18}{sample}", "");
    }
    text + "\nExit status: 0 answered or cleared, 1 an answer differs, 2 the input is refused."
}
