//! The user's program, built from a file or given as a command, and ready to be run on a text.

use std::ffi::{OsStr, OsString};
use std::fs::{self, File};
use std::io::{self, Read, Seek};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::Duration;

use tempfile::TempDir;

use super::options::Submission;
use super::process::{Ending, Process, Run, decode};
use crate::model::{Form, Message, Schema, printable, say};
use crate::render::console;
use crate::render::progress::Progress;
use crate::render::quote::abridged;
use crate::write::Style;
use crate::write::harness::{self, INPUT, Recipe, STAY, Setting, Toolchain, Words};

const BUILD_TIME: Duration = Duration::from_secs(120);
const LARGEST_SOURCE: u64 = 4 << 20;

pub struct Program {
    /// It comes before the folder so that it is dropped first: Windows keeps a folder that is in use.
    staying: Option<Process>,
    folder: TempDir,
    command: Words,
    /// The names of the file's copy and of the file. A command has neither.
    names: Option<(&'static str, String)>,
    /// The file, or the command's words and the source files that they name.
    pub source: String,
    pub style: Style,
    /// Whether one process may serve many runs.
    pub stays: bool,
    /// Whether the last fresh process read any of its input.
    pub has_read: bool,
}

impl Program {
    pub fn new(submission: &Submission, schema: &Schema) -> Result<Self, Message> {
        let folder = TempDir::with_prefix("snailgrid-");
        let mut program = Self {
            staying: None,
            folder: folder.map_err(console::cannot_write(&std::env::temp_dir()))?,
            command: Vec::new(),
            names: None,
            source: String::new(),
            style: Style::Json,
            stays: false,
            has_read: true,
        };
        match submission {
            Submission::File(path) => program.build(path, schema)?,
            Submission::Command(words, style) => {
                let files = words.iter().map(Path::new).filter(|path| toolchain(path).is_some());
                let sources = files.filter_map(|path| read_source(path).ok());
                let own = words.iter().map(|word| word.to_string_lossy().into_owned());
                program.source = sources.chain(own).collect::<Vec<_>>().join("\n");
                (program.command, program.style) = (with_windows_path(words), *style);
            }
        }
        Ok(program)
    }

    pub fn is_file(&self) -> bool {
        self.names.is_some()
    }

    /// Runs it in a process of its own.
    pub fn run_fresh(&mut self, input: &str, limit: Duration) -> Result<Run, Message> {
        let path = self.write(INPUT, input)?;
        let mut file = File::open(&path).map_err(console::cannot_read(&path))?;
        let shared = file.try_clone().map_err(console::cannot_read(&path))?;
        let run = self.execute(&self.command, shared.into(), limit)?;
        // A handle shares its position with its clones.
        self.has_read = !matches!(file.stream_position(), Ok(0));
        Ok(run)
    }

    /// Runs it in the process that stays, which is started again whenever it has ended.
    pub fn run_staying(&mut self, input: &str, limit: Duration) -> Result<Run, Message> {
        self.write(INPUT, input)?;
        let start = || {
            let command = [&self.command[..], &[STAY.into()]].concat();
            Process::start(&command, Some(self.folder.path()), Stdio::piped())
        };
        let process = self.staying.take().filter(|process| !process.has_ended());
        let process = process.map_or_else(start, Ok).map_err(cannot_run(&self.command))?;
        self.staying.insert(process).request(limit).map_err(cannot_run(&self.command))
    }

    fn build(&mut self, path: &Path, schema: &Schema) -> Result<(), Message> {
        self.source = read_source(path).map_err(console::cannot_read(path))?;
        let name = printable(&path.file_name().unwrap_or_default().to_string_lossy());
        let recipe = recipe(path, schema, self.folder.path())?;
        if schema.form == Form::Call && !self.source.contains("solution") {
            return Err(no_solution());
        }
        self.write(recipe.source, &self.source)?;
        for (file, text) in recipe.files {
            self.write(file, text)?;
        }
        let _progress = Progress::new(0, &say!("compiling {name}", "{name} 컴파일 중"));
        self.names = Some((recipe.source, name.clone()));
        for step in &recipe.build {
            if let Some(words) = self.complaint(step)? {
                return Err(say!(
                    "{name} does not compile\n{words}",
                    "{name}: 컴파일 에러\n{words}"
                ));
            }
        }
        (self.command, self.style, self.stays) = (recipe.run, recipe.style, recipe.can_stay);
        Ok(())
    }

    /// Tries the commands in turn. If none succeeds, this is what the first said.
    fn complaint(&self, commands: &[Words]) -> Result<Option<String>, Message> {
        let mut first = None;
        for command in commands {
            let run = self.execute(command, Stdio::null(), BUILD_TIME)?;
            if run.ending == Ending::Finished {
                return Ok(None);
            }
            first.get_or_insert_with(|| abridged(&(run.output + &run.errors), 30));
        }
        Ok(first)
    }

    fn execute(&self, command: &Words, input: Stdio, limit: Duration) -> Result<Run, Message> {
        let process = Process::start(command, self.is_file().then(|| self.folder.path()), input);
        let run = process.and_then(|process| process.finish(limit));
        let mut run = run.map_err(cannot_run(command))?;
        if let Some((copy, original)) = &self.names {
            let folder = format!("{}{}", self.folder.path().display(), std::path::MAIN_SEPARATOR);
            run.errors = run.errors.replace(&folder, "").replace(copy, original);
        }
        Ok(run)
    }

    fn write(&self, name: &str, text: &str) -> Result<PathBuf, Message> {
        let path = self.folder.path().join(name);
        let folder = path.parent().filter(|&folder| folder != self.folder.path());
        let written =
            folder.map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, text));
        written.map_err(console::cannot_write(&path))?;
        Ok(path)
    }
}

fn toolchain(path: &Path) -> Option<&'static Toolchain> {
    let extension = path.extension()?.to_str()?.to_ascii_lowercase();
    harness::ALL.iter().find(|toolchain| toolchain.extensions.contains(&&*extension))
}

fn recipe(path: &Path, schema: &Schema, folder: &Path) -> Result<Recipe, Message> {
    let suits = |toolchain: &Toolchain| toolchain.forms.contains(&schema.form);
    let Some(Toolchain { tools, recipe, .. }) = toolchain(path).filter(|one| suits(one)) else {
        let extensions = harness::extensions(suits);
        return Err(say!(
            "for this problem, --against FILE takes {extensions}\n\
             Run anything else as `--against -- COMMAND`.",
            "이 문제에서 --against FILE에 쓸 수 있는 파일은 {extensions}입니다\n\
             그 밖의 프로그램은 `--against -- COMMAND`로 실행하세요."
        ));
    };
    let tool = tools.iter().find_map(|tool| which::which(tool).ok()).ok_or_else(|| {
        let tools = tools.join(", ");
        say!(
            "this file needs a compiler or an interpreter, and none is on the PATH: {tools}\n\
             Install one, or build the program yourself and use `--against -- COMMAND`.",
            "이 파일을 실행할 컴파일러나 인터프리터가 PATH에 없습니다: {tools}\n\
             하나를 설치하거나, 직접 빌드한 뒤 `--against -- COMMAND`로 실행하세요."
        )
    })?;
    Ok(recipe(&Setting { schema, tool: &tool, folder }))
}

fn read_source(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    match File::open(path)?.take(LARGEST_SOURCE).read_to_end(&mut bytes)? as u64 {
        LARGEST_SOURCE => Err(io::ErrorKind::FileTooLarge.into()),
        _ => Ok(decode(&bytes)),
    }
}

pub fn no_solution() -> Message {
    say!(
        "the file has no function `solution` that takes this problem's arguments\n\
         Run a program that reads its input as `--against -- COMMAND`.",
        "이 문제의 매개변수를 받는 `solution` 함수가 파일에 없습니다\n\
         표준 입력을 읽는 프로그램은 `--against -- COMMAND`로 실행하세요."
    )
}

/// Finds the program as `cmd` does: in the current folder first, and with any suffix of `PATHEXT`.
fn with_windows_path(words: &[OsString]) -> Words {
    let mut words = words.to_vec();
    if cfg!(windows)
        && let (Some(name), Ok(here)) = (words.first_mut(), std::env::current_dir())
        && let Ok(path) =
            which::which_in(&name, Some(&here), &here).or_else(|_| which::which(&name))
    {
        *name = path.into();
    }
    words
}

fn cannot_run(command: &Words) -> impl Fn(io::Error) -> Message {
    move |error| {
        let program = command.first().map_or(OsStr::new(""), OsString::as_os_str);
        let name = printable(&program.to_string_lossy());
        match error.kind() {
            io::ErrorKind::Interrupted => say!("interrupted", "중단되었습니다"),
            _ if toolchain(Path::new(program)).is_some() => say!(
                "cannot run `{name}`, which is a source file: leave out the `--` before it",
                "`{name}`: 소스 파일은 바로 실행할 수 없습니다. 앞의 `--`를 빼세요"
            ),
            io::ErrorKind::NotFound
                if !name.contains(['/', '\\']) && Path::new(program).is_file() =>
            {
                say!(
                    "cannot run `{name}`: a program in this folder is named `./{name}`",
                    "`{name}`: 현재 폴더의 프로그램은 `./{name}`처럼 써야 합니다"
                )
            }
            _ => say!(
                "cannot run `{name}`: {why}",
                "실행할 수 없습니다: `{name}` ({why})",
                why = console::reason(&error)
            ),
        }
    }
}
