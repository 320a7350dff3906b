//! Builds the tool and runs it.

#![allow(clippy::unwrap_used)]

use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;

pub const PROBLEMS: [&str; 12] = [
    "hide-and-seek",
    "five-tribes",
    "distancing",
    "gold-silver",
    "puzzle-fill",
    "platforms",
    "compression",
    "candidate-keys",
    "n-queens",
    "coloring-book",
    "group-photo",
    "light-cycles",
];

/// The judge's first hide-and-seek sample, whose answer is 1.
pub const GAME: &str = "5 3 1 1\n2 4 1\n1 4 2\n4 2 1\n2 4\n";

/// `cargo test --test tool` builds no examples, so this asks Cargo for an up-to-date one.
pub static TOOL: LazyLock<PathBuf> = LazyLock::new(|| {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["build", "--quiet", "--example", "stdin", "--message-format", "json"]);
    cargo.args((!cfg!(debug_assertions)).then_some("--release"));
    let built = cargo.current_dir(env!("CARGO_MANIFEST_DIR")).output().unwrap();
    let messages = String::from_utf8(built.stdout).unwrap();
    assert!(built.status.success(), "{messages}");
    let (_, path) = messages.rsplit_once(r#""executable":""#).unwrap();
    path.split('"').next().unwrap().replace(r"\\", r"\").into()
});

pub struct Ran {
    pub status: i32,
    pub out: String,
    pub err: String,
}

/// The tool speaks English unless the arguments say otherwise, whatever this system's language.
pub fn start(arguments: &[&str]) -> Child {
    let mut tool = Command::new(&*TOOL);
    tool.args(["--lang", "en"]).args(arguments).env_remove("CLICOLOR_FORCE");
    tool.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

pub fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Ran {
    let mut tool = start(arguments);
    // The tool may refuse its arguments without reading.
    let _ = tool.stdin.take().unwrap().write_all(input.as_ref());
    let output = tool.wait_with_output().unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Ran { status: output.status.code().unwrap_or(-1), out, err }
}

pub fn generate(problem: &str, seed: u64, size: u32) -> String {
    let (seed, size) = (seed.to_string(), size.to_string());
    run(&[problem, "--generate", "--seed", &seed, "--size", &size], "").out
}

pub fn scratch_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

#[track_caller]
pub fn assert_answers(problem: &str, input: &str, answers: &str) {
    let Ran { status, out, err } = run(&[problem], input);
    assert_eq!((status, out.trim_end()), (0, answers), "{input:.300}\n{err}");
    assert!(err.lines().all(|line| line.starts_with("ok: ")), "{input:.300}\n{err}");
}

#[track_caller]
pub fn assert_refuses(arguments: &[&str], input: impl AsRef<[u8]>, cause: &str) {
    let Ran { status, out, err } = run(arguments, &input);
    let input = String::from_utf8_lossy(input.as_ref());
    assert_eq!((status, &*out), (2, ""), "{input:.300}\n{err}");
    assert!(err.contains(cause), "{input:.300}\nshould name `{cause}`:\n{err}");
}
