//! C++, under GCC or Clang.

use super::{EVERY_FORM, Recipe, Setting, Style, Toolchain, c};
use crate::model::{Form, Kind};

pub const CPP: Toolchain = Toolchain {
    extensions: &["cpp", "cc", "cxx"],
    tools: &["g++", "clang++", "c++"],
    forms: EVERY_FORM,
    recipe,
    // Those of C are looked for too.
    redirections: &["ifstream"],
    missing_file: &[],
    missing_module: &[],
};

/// The judges differ in their standard, and in what one header brings in of the others.
const DIALECTS: [&[&str]; 3] =
    [&["-std=gnu++17"], &["-std=gnu++2a", "-include", "bits/stdc++.h"], &["-std=gnu++14"]];

fn recipe(setting: &Setting<'_>) -> Recipe {
    let parameters = setting.schema.parameters.iter();
    let types: Vec<_> = parameters.map(|parameter| type_name(parameter.kind)).collect();
    let types = format!("-DHARNESS_PARAMETERS={}", types.join(","));
    let input: &[&str] = match setting.schema.form {
        Form::Call => &[&types, "harness.cpp"],
        Form::JudgeText => &["solution.cpp"],
    };
    let compile =
        |dialect: &[&str]| c::compile(setting, &[dialect, &["-idirafter", "."], input].concat());
    Recipe {
        source: "solution.cpp",
        files: &[
            ("harness.cpp", include_str!("harness.cpp")),
            ("bits/stdc++.h", include_str!("stdc++.h")),
        ],
        build: vec![DIALECTS.map(compile).into()],
        run: vec![c::executable(setting)],
        can_stay: false,
        style: Style::Tokens,
    }
}

fn type_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Number => "int",
        Kind::Numbers => "std::vector<int>",
        Kind::NumberTable => "std::vector<std::vector<int>>",
        Kind::Text => "std::string",
        Kind::Texts => "std::vector<std::string>",
        Kind::TextRows => "std::vector<std::vector<std::string>>",
    }
}
