//! Tells a program that is set up wrongly from one that is wrong, and says how to mend it.

use std::time::Duration;

use super::judge::{Failure, Judge, Start};
use super::process::Ending;
use super::program::no_solution;
use super::reply::{FRAME, Manner};
use crate::model::{Case, Form, Message, excerpt, say};
use crate::render::quote::abridged;
use crate::write::harness::{self, NO_MAIN, NO_SOLUTION, Toolchain};
use crate::write::{self, Style};

/// A program that does not expect the frame may never finish on it.
const FRAME_PATIENCE: Duration = Duration::from_secs(3);

/// Whether the source seems to print Samsung's `#1`. It only saves a run that might hang.
pub fn looks_framed(judge: &Judge) -> bool {
    ["\"#", "'#", "`#"].iter().any(|start| judge.program.source.contains(start))
}

/// Uses Samsung's frame from here on, if the program answers this sample in it.
pub fn try_frame(judge: &mut Judge, sample: &Case) -> Result<bool, Message> {
    let schema = &judge.problem.schema;
    if schema.form != Form::JudgeText || judge.manner == Manner::Framed {
        return Ok(false);
    }
    let input = format!("1\n{}", write::text(schema, sample, Style::Tokens));
    let run = judge.program.run_fresh(&input, FRAME_PATIENCE)?;
    let is_framed = run.output.lines().any(|line| line.split(' ').next() == Some(FRAME));
    if is_framed {
        judge.manner = Manner::Framed;
    }
    Ok(is_framed)
}

/// Refuses a program whose failure, on any case, is not about the problem.
pub fn check(judge: &Judge, Failure { reply, run, .. }: &Failure) -> Result<(), Message> {
    let lacks_file = shows(&run.errors, |language| language.missing_file);
    let errors = abridged(&run.errors, 12);
    let is_live = |line: &&str| !line.starts_with(['#', '/', '*']);
    let redirects = |line: &&str| shows(&line.replace(' ', ""), |language| language.redirections);
    let redirection = judge.program.source.lines().map(str::trim).filter(is_live).find(redirects);

    Err(match redirection.filter(|_| !judge.program.has_read || lacks_file) {
        Some(line) => say!(
            "your program does not read standard input, where the judge puts the case\n\
             Delete this line, or make it a comment: {line}",
            "채점 서버는 입력을 표준 입력으로 주는데, 프로그램은 파일 등 다른 곳에서 읽습니다\n\
             이 줄을 지우거나 주석 처리하세요: {line}",
            line = excerpt(line, 100)
        ),
        None if lacks_file => say!(
            "a file was not found; check the name, and take the input from standard input\n{errors}",
            "파일을 찾지 못했습니다. 이름을 확인하고, 입력은 표준 입력에서 읽으세요\n{errors}"
        ),
        None if shows(&run.errors, |language| language.missing_module) => say!(
            "your program imports something that is not installed here; install it\n{errors}",
            "프로그램이 불러오는 모듈이 이 컴퓨터에 없습니다. 먼저 설치하세요\n{errors}"
        ),
        None if run.errors.contains(NO_MAIN) => {
            say!("the file has no method `main`", "파일에 `main` 메서드가 없습니다")
        }
        None if run.errors.contains(NO_SOLUTION) => no_solution(),
        None if judge.manner == Manner::Prints && reply.answer == "]" => say!(
            "your answer is spread over several lines, and only the last is read\n\
             Print it on one: in Node, `console.log(JSON.stringify(answer))`.",
            "답이 여러 줄로 출력되었는데, 마지막 줄만 답으로 읽습니다\n\
             한 줄로 출력하세요. Node에서는 `console.log(JSON.stringify(answer))`입니다."
        ),
        None => return Ok(()),
    })
}

/// Whether the text holds such a sign of any language, since a command may be in any.
fn shows(text: &str, signs: fn(&Toolchain) -> &'static [&'static str]) -> bool {
    harness::ALL.iter().flat_map(signs).any(|sign| text.contains(sign))
}

/// Refuses a program that fails one of the judge's samples for a reason of set-up.
pub fn check_sample(judge: &mut Judge, failure: &Failure, is_first: bool) -> Result<(), Message> {
    check(judge, failure)?;
    let is_call = judge.problem.schema.form == Form::Call;
    if is_call && !judge.program.is_file() {
        check_style(judge, &failure.case)?;
    }
    let is_silent = matches!(&*failure.reply.answer, "" | "None" | "undefined");
    if !is_first || !is_silent || failure.run.ending != Ending::Finished {
        return Ok(());
    }
    Err(match judge.manner {
        Manner::Returns => say!(
            "`solution` returned nothing for the judge's sample\n\
             Return the answer: what is printed does not count.",
            "입출력 예에서 `solution`이 아무것도 return하지 않았습니다\n\
             답은 출력하지 말고 return하세요."
        ),
        _ if is_call => say!(
            "your program printed nothing for the judge's sample\n\
             If it only defines `solution`, name the file alone: `--against FILE`.",
            "입출력 예에서 프로그램이 아무것도 출력하지 않았습니다\n\
             `solution` 함수만 있는 파일이라면 `--against FILE`로 파일 이름만 넘기세요."
        ),
        _ => say!(
            "your program printed nothing for the judge's sample\n\
             Print the answer to standard output, not to a file, and flush any writer of your own.",
            "입출력 예에서 프로그램이 아무것도 출력하지 않았습니다\n\
             답은 파일이 아닌 표준 출력에 쓰고, BufferedWriter 등을 쓴다면 flush하세요."
        ),
    })
}

/// Refuses a command that passes the sample once it is written the other way.
fn check_style(judge: &mut Judge, sample: &Case) -> Result<(), Message> {
    let given = judge.program.style;
    let other = if given == Style::Json { Style::Tokens } else { Style::Json };
    let [one, another] =
        [given, other].map(|style| write::text(&judge.problem.schema, sample, style));
    if one == another {
        return Ok(());
    }
    judge.program.style = other;
    let failure = judge.attempt(None, sample, Start::Fresh)?;
    judge.program.style = given;
    match (failure, other) {
        (Some(_), _) => Ok(()),
        (None, Style::Tokens) => Err(say!(
            "your program reads plain tokens, and was given JSON: add --tokens",
            "프로그램은 공백으로 구분된 값을 읽는데 입력은 JSON이었습니다. --tokens를 붙이세요"
        )),
        (None, Style::Json) => Err(say!(
            "your program reads JSON, and was given plain tokens: leave out --tokens",
            "프로그램은 JSON을 읽는데 입력은 공백으로 구분된 값이었습니다. --tokens를 빼세요"
        )),
    }
}
