//! The options, and the help that describes them.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Arg, ArgAction, ArgGroup, Command, value_parser};
use unicode_width::UnicodeWidthStr;

use crate::model::{Language, Message, say};
use crate::problems::{self, FULL_SIZE};
use crate::write::harness;

pub fn command(language: Language) -> Command {
    let help = |message: Message| message.worded(language).to_owned();
    let flag = |name, text| Arg::new(name).long(name).help(help(text)).action(ArgAction::SetTrue);
    let option = |name, value, text| Arg::new(name).long(name).value_name(value).help(help(text));
    let arguments = [
        Arg::new("WORDS").value_parser(value_parser!(OsString)).action(ArgAction::Append),
        Arg::new("COMMAND")
            .value_parser(value_parser!(OsString))
            .num_args(1..)
            .last(true)
            .requires("against"),
        flag("explain", say!("Draw the reason for the answer", "답이 나오는 과정을 그려 줍니다")),
        option(
            "html",
            "FILE",
            say!(
                "Write the explanation as a page that can be stepped through",
                "풀이 과정을 한 단계씩 넘겨 볼 수 있는 웹 페이지로 저장합니다"
            ),
        )
        .value_parser(value_parser!(PathBuf))
        .conflicts_with("generate"),
        flag("strict", say!("Also enforce the judge's own limits", "문제의 제한사항도 검사합니다")),
        flag(
            "generate",
            say!(
                "Print a random case that the judge would allow",
                "제한사항에 맞는 무작위 테스트 케이스를 출력합니다"
            ),
        ),
        flag(
            "against",
            say!("Look for a case on which your program fails", "내 코드의 반례를 찾습니다"),
        ),
        flag(
            "tokens",
            say!(
                "Write cases as plain tokens, each list's length first",
                "JSON 대신 공백으로 구분한 값을 씁니다 (배열은 길이가 먼저)"
            ),
        ),
        option(
            "seed",
            "N",
            say!(
                "The same seed gives the same cases, within one version",
                "같은 버전에서는 시드가 같으면 같은 케이스가 나옵니다"
            ),
        )
        .value_parser(value_parser!(u64)),
        option(
            "size",
            "N",
            say!(
                "From 0 to 100, the judge's largest [default: 20; --against: 100]",
                "입력 크기, 0~100 (100은 문제의 최대 크기) [기본값: 20, --against는 100]"
            ),
        )
        .value_parser(value_parser!(u32).range(0..=i64::from(FULL_SIZE))),
        option(
            "rounds",
            "N",
            say!(
                "How many cases to try, from 1 [default: more for a quicker program]",
                "시도할 케이스 수, 1 이상 [기본값: 빠른 프로그램일수록 많이]"
            ),
        )
        .value_parser(value_parser!(u32).range(1..))
        .conflicts_with("generate"),
        option(
            "timeout",
            "SECONDS",
            say!(
                "The time limit for one case, 0.001 to 86400 [default: 10]",
                "케이스 하나의 제한 시간, 0.001~86400초 [기본값: 10]"
            ),
        )
        .value_parser(seconds(0.001))
        .conflicts_with("generate"),
        option(
            "shrink",
            "SECONDS",
            say!(
                "How long to spend making a failing case smaller, 0 to 86400 [default: 15]",
                "반례를 줄이는 데 쓸 시간, 0~86400초 [기본값: 15]"
            ),
        )
        .value_parser(seconds(0.0))
        .conflicts_with("generate"),
        option(
            "save",
            "FILE",
            say!("Write the failing case alone to FILE", "찾은 반례만 FILE에 저장합니다"),
        )
        .value_parser(value_parser!(PathBuf))
        .conflicts_with("generate"),
        option(
            "lang",
            "ko|en",
            say!(
                "Korean (ko) or English (en) [default: the system's language]",
                "한국어(ko) 또는 영어(en) [기본값: 시스템 언어]"
            ),
        )
        .value_parser(["ko", "en"])
        .hide_possible_values(true)
        .overrides_with("lang"),
        flag("help", say!("Print this help", "이 도움말을 출력합니다"))
            .short('h')
            .action(ArgAction::Help),
        flag("version", say!("Print the version", "버전을 출력합니다"))
            .short('V')
            .action(ArgAction::Version),
    ];
    Command::new("stdin")
        .version(env!("CARGO_PKG_VERSION"))
        .disable_help_flag(true)
        .disable_version_flag(true)
        .help_template("{about}\n{options}{after-help}")
        .about(help(usage()))
        .args(arguments)
        .groups([
            ArgGroup::new("generating").args(["generate", "against"]).conflicts_with("explain"),
            ArgGroup::new("how to generate")
                .args(["tokens", "seed", "size", "rounds", "timeout", "shrink", "save"])
                .multiple(true)
                .requires("generating"),
        ])
        .after_help(help(catalogue(language)))
}

fn seconds(least: f64) -> impl Fn(&str) -> Result<Duration, &'static str> + Clone {
    move |text| {
        let seconds = text.parse().ok().filter(|seconds| (least..=86_400.0).contains(seconds));
        seconds.map(Duration::from_secs_f64).ok_or("out of range")
    }
}

fn usage() -> Message {
    let extensions = harness::extensions(|_| true);
    let forms = "  stdin [PROBLEM] [FILE] [--explain] [--html FILE] [--strict]\n  \
                 stdin [PROBLEM] --generate [--seed N] [--size N] [--tokens]\n  \
                 stdin [PROBLEM] --against FILE [OPTIONS]\n  \
                 stdin [PROBLEM] --against [OPTIONS] -- COMMAND [ARGS]...";
    say!(
        "Solves twelve coding-test problems, shows why, and finds what breaks your program.\n\n\
         Usage:\n{forms}\n\n\
         PROBLEM is a name, a title or a number from the list below [default: hide-and-seek].\n\
         FILE holds the cases, pasted as you keep them [default: standard input].\n\
         With --against, FILE is your solution as you would submit it: {extensions}.\n\n\
         Options:",
        "코딩 테스트 열두 문제의 정답과 풀이 과정을 보여 주고, 내 코드의 반례를 찾습니다.\n\n\
         사용법:\n{forms}\n\n\
         PROBLEM은 아래 목록의 이름, 제목 또는 문제 번호입니다 [기본값: hide-and-seek].\n\
         FILE은 테스트 케이스를 그대로 붙여 넣은 파일입니다 [기본값: 표준 입력].\n\
         --against에서 FILE은 제출하는 그대로의 풀이 파일입니다: {extensions}\n\n\
         옵션:"
    )
}

fn catalogue(language: Language) -> Message {
    let entries = problems::ALL.map(|problem| {
        let (name, title, sample) = (problem.name, problem.title, problem.sample);
        let (source, takes) = (problem.source(), problem.takes());
        let [source, takes] = [&source, &takes].map(|message| message.worded(language));
        let gap = 21_usize.saturating_sub(title.width());
        format!("  {name:<16}{title}{:gap$} ({source}): {takes}\n{:18}{sample}\n", "", "")
    });
    let entries = entries.concat();
    say!(
        "Problems, each with what it takes and a sample:\n{entries}\n\
         Exit status: 0 answered or cleared, 1 an answer differs, 2 the input is refused.",
        "문제와 입력 형식, 입력 예:\n{entries}\n\
         종료 코드: 0 정답 출력 또는 통과, 1 답이 다름, 2 입력 오류."
    )
}
