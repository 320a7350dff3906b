//! What is said about a command line that cannot be followed.

use std::ffi::OsStr;

use clap::error::{ContextKind, ErrorKind};

use super::options;
use crate::model::{Language, Message, excerpt, say};
use crate::problems;

/// Words clap's findings afresh, since its own sentences are English and repeat the user's text raw.
pub fn in_arguments(error: &clap::Error) -> Message {
    let part = |kind| error.get(kind).map(|text| excerpt(&text.to_string(), 60));
    let argument = part(ContextKind::InvalidArg).unwrap_or_default();
    let value = part(ContextKind::InvalidValue).unwrap_or_default();
    let mistake = match (error.kind(), part(ContextKind::SuggestedArg), part(ContextKind::PriorArg))
    {
        (ErrorKind::UnknownArgument, Some(similar), _) => say!(
            "there is no option `{argument}`; did you mean `{similar}`?",
            "`{argument}` 옵션은 없습니다. 혹시 `{similar}` 옵션인가요?"
        ),
        (ErrorKind::UnknownArgument, ..) => {
            say!("there is no option `{argument}`", "`{argument}` 옵션은 없습니다")
        }
        (ErrorKind::ArgumentConflict, _, Some(other)) if other == argument => {
            say!("`{argument}` is given twice", "`{argument}` 옵션을 두 번 썼습니다")
        }
        (ErrorKind::ArgumentConflict, _, Some(other)) => say!(
            "`{argument}` cannot be used with `{other}`",
            "함께 쓸 수 없는 옵션입니다: `{argument}`, `{other}`"
        ),
        (ErrorKind::MissingRequiredArgument, ..) => {
            say!(
                "these options also need `{argument}`",
                "함께 써야 하는 옵션이 빠졌습니다: `{argument}`"
            )
        }
        (ErrorKind::InvalidValue, ..) if value.is_empty() => {
            say!("`{argument}` needs a value", "`{argument}` 옵션에 값이 없습니다")
        }
        (ErrorKind::InvalidValue | ErrorKind::ValueValidation | ErrorKind::TooManyValues, ..) => {
            say!(
                "`{argument}` cannot be `{value}`\n{help}",
                "`{argument}` 옵션에 쓸 수 없는 값입니다: `{value}`\n{help}",
                help = help_for(&argument)
            )
        }
        _ => say!("the arguments cannot be read", "명령의 인자를 읽을 수 없습니다"),
    };
    with_hint(mistake)
}

pub fn unknown_problem(name: &OsStr) -> Message {
    let name = excerpt(&name.to_string_lossy(), 60);
    let names = problems::ALL.map(|problem| problem.name).join(", ");
    with_hint(say!(
        "`{name}` is neither a problem nor a file\nThe problems are {names}.",
        "`{name}`: 이런 이름의 문제나 파일이 없습니다\n문제 이름: {names}"
    ))
}

pub fn one_file_too_many(file: &OsStr) -> Message {
    let file = excerpt(&file.to_string_lossy(), 60);
    with_hint(say!(
        "`{file}` is one argument too many; put a path that has spaces in quotes",
        "`{file}`: 인자가 너무 많습니다. 공백이 있는 경로는 따옴표로 감싸세요"
    ))
}

/// The help's line for an option that is shown as `--size <N>`. It says what the option takes.
fn help_for(shown: &str) -> Message {
    let name = shown.trim_start_matches('-').split(' ').next();
    let [english, korean] = [Language::English, Language::Korean].map(|language| {
        let command = options::command(language);
        let option = command.get_arguments().find(|option| option.get_long() == name);
        option.and_then(|option| option.get_help()).map(ToString::to_string).unwrap_or_default()
    });
    Message::new(english, korean)
}

fn with_hint(mistake: Message) -> Message {
    say!(
        "{mistake}\n--help lists the options and the problems.",
        "{mistake}\n옵션과 문제 목록은 --help로 볼 수 있습니다.",
        mistake = mistake
    )
}
