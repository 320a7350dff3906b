//! Python 3.8 or later.

use super::{EVERY_FORM, Recipe, STACK, Setting, Style, Toolchain, words};
use crate::model::Form;

pub const PYTHON: Toolchain = Toolchain {
    extensions: &["py"],
    // On Windows the other two names may only open the Microsoft Store.
    tools: if cfg!(windows) { &["py", "python", "python3"] } else { &["python3", "python"] },
    forms: EVERY_FORM,
    recipe,
    redirections: &["sys.stdin="],
    missing_file: &["FileNotFoundError"],
    missing_module: &["ModuleNotFoundError", "ImportError"],
};

fn recipe(&Setting { schema, tool, .. }: &Setting<'_>) -> Recipe {
    let harness = |job| words(tool, &["-X", "utf8", "harness.py", &STACK.to_string(), job]);
    Recipe {
        source: "solution.py",
        files: &[("harness.py", include_str!("harness.py"))],
        build: vec![vec![harness("check")]],
        run: harness(if schema.form == Form::Call { "call" } else { "main" }),
        can_stay: true,
        style: Style::Json,
    }
}
