//! JavaScript, under Node.

use super::{EVERY_FORM, Recipe, Setting, Style, Toolchain, words};
use crate::model::Form;

pub const JAVASCRIPT: Toolchain = Toolchain {
    extensions: &["js", "cjs"],
    tools: &["node", "nodejs"],
    forms: EVERY_FORM,
    recipe,
    redirections: &[],
    missing_file: &["ENOENT"],
    missing_module: &["Cannot find module"],
};

/// In KiB. It is many times the judge's, and under the real stack, which is 8 MiB on Windows.
const STACK_SIZE: &str = if cfg!(windows) { "--stack-size=7000" } else { "--stack-size=16000" };

fn recipe(&Setting { schema, tool, .. }: &Setting<'_>) -> Recipe {
    let is_call = schema.form == Form::Call;
    let harness = |job| words(tool, &[STACK_SIZE, "harness.cjs", job]);
    Recipe {
        source: "solution.cjs",
        files: &[("harness.cjs", include_str!("harness.cjs"))],
        build: vec![vec![harness("check")]],
        run: harness(if is_call { "call" } else { "main" }),
        // A whole program may read its input through events, and has ended only when Node has.
        can_stay: is_call,
        style: Style::Json,
    }
}
