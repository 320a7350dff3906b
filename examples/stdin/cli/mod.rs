//! Turns the command line into a task.

mod mistakes;
mod options;

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ArgMatches;
use clap::error::ErrorKind;

use crate::model::{Language, Message, say};
use crate::problems::{self, FULL_SIZE, Problem};
use crate::render;
use crate::tasks::{Task, against, generate, solve};
use crate::write::Style;

/// The size of a generated case unless one is given: enough for a trap, small enough to read.
const READABLE_SIZE: u32 = 20;

/// The language of `--lang`, or else the system's. It is looked for ahead of the other arguments,
/// since the help and the complaints about them are written in it.
pub fn language() -> Language {
    let words: Vec<_> = std::env::args_os().take_while(|word| word != "--").collect();
    let asked = words.iter().enumerate().rev().find_map(|(index, word)| {
        match word.to_str()?.strip_prefix("--lang")? {
            "" => words.get(index + 1)?.to_str(),
            joined => joined.strip_prefix('='),
        }
    });
    let tag = asked.map(str::to_owned).or_else(sys_locale::get_locale).unwrap_or_default();
    if tag.split(['-', '_']).next() == Some("ko") { Language::Korean } else { Language::English }
}

pub fn task() -> Result<Task, Message> {
    let matches = match options::command(render::language()).try_get_matches() {
        Ok(matches) => matches,
        Err(error)
            if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) =>
        {
            return Ok(Task::Print(error.to_string()));
        }
        Err(error) => return Err(mistakes::in_arguments(&error)),
    };
    let words: Vec<&OsString> = matches.get_many("WORDS").into_iter().flatten().collect();
    let (problem, file) = problem_and_file(&words)?;
    file.iter().try_for_each(|file| spare(file, &matches))?;
    let name = &words[..words.len() - usize::from(file.is_some())];
    task_for(problem, name.iter().map(|word| word.to_string_lossy()).collect(), file, &matches)
}

/// Sorts the words that are not options. A title may be several words, as in `문자열 압축`.
fn problem_and_file(words: &[&OsString]) -> Result<(&'static Problem, Option<PathBuf>), Message> {
    let named = (1..=words.len()).rev().find_map(|count| {
        let name: String = words[..count].iter().map(|word| word.to_string_lossy()).collect();
        Some((problems::named(&name)?, &words[count..]))
    });
    let is_file = |word: &OsStr| word == "-" || Path::new(word).exists();
    match (named, words) {
        (Some((problem, [])), _) => Ok((problem, None)),
        (Some((problem, [file])), _) => Ok((problem, Some(file.into()))),
        (Some((_, [_, extra, ..])), _) => Err(mistakes::one_file_too_many(extra)),
        (None, []) => Ok((problems::DEFAULT, None)),
        (None, [file]) if is_file(file) => Ok((problems::DEFAULT, Some(file.into()))),
        (None, [name, ..]) => Err(mistakes::unknown_problem(name)),
    }
}

/// Refuses to write over the file that is read.
fn spare(file: &Path, matches: &ArgMatches) -> Result<(), Message> {
    let Ok(file) = file.canonicalize() else { return Ok(()) };
    ["html", "save"].into_iter().try_for_each(|option| {
        match matches.get_one::<PathBuf>(option).map(|output| output.canonicalize()) {
            Some(Ok(output)) if output == file => Err(say!(
                "--{option} would write over your own file: name another",
                "--{option} 옵션이 읽을 파일을 덮어쓰게 됩니다. 다른 파일 이름을 쓰세요"
            )),
            _ => Ok(()),
        }
    })
}

fn task_for(
    problem: &'static Problem,
    name: String,
    file: Option<PathBuf>,
    matches: &ArgMatches,
) -> Result<Task, Message> {
    let (seed, size) = (matches.get_one("seed").copied(), matches.get_one("size").copied());
    let style = if matches.get_flag("tokens") { Style::Tokens } else { Style::Json };
    let html = matches.get_one("html").cloned();
    if matches.get_flag("generate") {
        if file.is_some() {
            return Err(say!(
                "--generate reads no file: it prints the case",
                "--generate는 파일을 읽지 않고 테스트 케이스를 출력합니다"
            ));
        }
        let size = size.unwrap_or(READABLE_SIZE);
        Ok(Task::Generate(problem, generate::Options { seed, size, style }))
    } else if matches.get_flag("against") {
        let submission = match (file, matches.get_many("COMMAND")) {
            (Some(file), None) => against::Submission::File(file),
            (None, Some(command)) => {
                against::Submission::Command(command.cloned().collect(), style)
            }
            _ => {
                return Err(say!(
                    "--against needs your program, as either a FILE or `-- COMMAND`",
                    "--against에는 풀이 파일(FILE)과 `-- COMMAND` 중 하나를 써야 합니다"
                ));
            }
        };
        let seconds =
            |name, usual| matches.get_one(name).copied().unwrap_or(Duration::from_secs(usual));
        let options = against::Options {
            submission,
            asked_as: name,
            seed: seed.unwrap_or(0),
            largest_size: size.unwrap_or(FULL_SIZE),
            rounds: matches.get_one("rounds").copied(),
            time_limit: seconds("timeout", 10),
            shrink_time: seconds("shrink", 15),
            save: matches.get_one("save").cloned(),
            html,
        };
        Ok(Task::Against(problem, options))
    } else {
        let file = file.filter(|file| file.as_os_str() != "-");
        let (explain, strict) = (matches.get_flag("explain"), matches.get_flag("strict"));
        Ok(Task::Solve(problem, solve::Options { file, explain, html, strict }))
    }
}
