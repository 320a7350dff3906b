//! C, under GCC or Clang. Only a whole program is taken, so it needs no harness.

use std::ffi::OsString;

use super::{Recipe, STACK, Setting, Style, Toolchain, Words, words};
use crate::model::Form;

pub const C: Toolchain = Toolchain {
    extensions: &["c"],
    tools: &["gcc", "clang", "cc"],
    forms: &[Form::JudgeText],
    recipe,
    redirections: &["freopen"],
    missing_file: &["No such file"],
    missing_module: &[],
};

/// Recent compilers refuse what the judges' only warn of, such as a missing `#include`.
const DIALECTS: [&[&str]; 2] = [&["-std=gnu11"], &["-std=gnu11", "-fpermissive"]];

/// Windows needs the suffix, and the others do not mind it.
const EXECUTABLE: &str = "solution.exe";

fn recipe(setting: &Setting<'_>) -> Recipe {
    let compile = |dialect: &[&str]| compile(setting, &[dialect, &["solution.c"]].concat());
    Recipe {
        source: "solution.c",
        files: &[],
        build: vec![DIALECTS.map(compile).into()],
        run: vec![executable(setting)],
        can_stay: false,
        style: Style::Tokens,
    }
}

/// The command that compiles C or C++ as the judges do.
pub fn compile(setting: &Setting<'_>, arguments: &[&str]) -> Words {
    let judges = ["-O2", "-w", "-DONLINE_JUDGE", "-pipe", "-lm", "-o", EXECUTABLE];
    // Windows takes the stack's size from the executable, and may find another compiler's DLLs.
    let stack = format!("-Wl,--stack,{STACK}");
    let system: &[&str] = if cfg!(windows) { &[&stack, "-static"] } else { &[] };
    words(setting.tool, &[arguments, &judges, system].concat())
}

pub fn executable(setting: &Setting<'_>) -> OsString {
    setting.folder.join(EXECUTABLE).into()
}
