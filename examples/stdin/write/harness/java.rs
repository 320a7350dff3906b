//! Java 8 or later.

use super::{EVERY_FORM, Recipe, Setting, Style, Toolchain, words};
use crate::model::{Form, Kind};

pub const JAVA: Toolchain = Toolchain {
    extensions: &["java"],
    tools: &["javac"],
    forms: EVERY_FORM,
    recipe,
    redirections: &["System.setIn(", "newFile", "newStringReader("],
    missing_file: &["FileNotFoundException", "NoSuchFileException"],
    missing_module: &[],
};

/// Eight times Java's usual. With much more, a call for each step of a light cycle would fit, which
/// overflows at the judge.
const STACK_SIZE: &str = "-Xss8m";

fn recipe(&Setting { schema, tool, .. }: &Setting<'_>) -> Recipe {
    let types: Vec<_> = schema.parameters.iter().map(|one| type_name(one.kind)).collect();
    let entry = match schema.form {
        Form::Call => format!("solution({})", types.join(", ")),
        Form::JudgeText => "main(String[])".to_owned(),
    };
    // The `java` on the path is often an older one than the compiler's own.
    let java = tool.with_file_name("java");
    let harness = |option, job| {
        // A JVM that is killed leaves its performance data behind.
        let options = ["-XX:-UsePerfData", "-XX:+UseSerialGC", "-Dfile.encoding=UTF-8", option];
        words(&java, &[&options[..], &["-DONLINE_JUDGE=1", "-cp", ".", "Harness", job]].concat())
    };
    let javac = ["-J-XX:-UsePerfData", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1"];
    Recipe {
        source: "solution.java",
        files: &[("Harness.java", include_str!("Harness.java"))],
        build: vec![
            vec![words(tool, &[&javac[..], &["-proc:none", "Harness.java"]].concat())],
            vec![harness("-XX:TieredStopAtLevel=1", "compile")],
        ],
        run: harness(STACK_SIZE, &entry),
        can_stay: true,
        style: Style::Tokens,
    }
}

fn type_name(kind: Kind) -> &'static str {
    match kind {
        Kind::Number => "int",
        Kind::Numbers => "int[]",
        Kind::NumberTable => "int[][]",
        Kind::Text => "String",
        Kind::Texts => "String[]",
        Kind::TextRows => "String[][]",
    }
}
