//! `--against`, on the programs of `contestant.rs`.

#![allow(clippy::unwrap_used)]

use std::process::Command;
use std::sync::LazyLock;

use crate::run::{PROBLEMS, Ran, assert_refuses, run, scratch_file};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tool/contestant.rs");

static CONTESTANT: LazyLock<String> = LazyLock::new(|| {
    let program = scratch_file(&format!("contestant{}", std::env::consts::EXE_SUFFIX));
    let mut rustc = Command::new("rustc");
    assert!(
        rustc
            .args(["--edition=2024", "-Copt-level=1", SOURCE, "-o"])
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );
    program.to_str().unwrap().to_owned()
});

fn against(problem: &str, options: &[&str], behaviour: &[&str]) -> Ran {
    run(
        &[&[problem, "--against", "--tokens"], options, &["--", &CONTESTANT, problem], behaviour]
            .concat(),
        "",
    )
}

/// The mistakes that a problem's function in the contestant's source can make.
fn mistakes(problem: &str) -> Vec<&'static str> {
    let source = include_str!("contestant.rs");
    let (_, body) = source.split_once(&format!("\nfn {}(", problem.replace('-', "_"))).unwrap();
    let body = body.split("\nfn ").next().unwrap();
    body.split("slip(\"").skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

/// The default adds rounds while time allows, so this runs only those that the slowest program gets.
#[test]
fn every_mistake_is_caught_by_default() {
    let mut missed = Vec::new();
    for problem in PROBLEMS {
        assert!(!mistakes(problem).is_empty(), "{problem}");
        missed.extend(
            mistakes(problem)
                .into_iter()
                .filter(|mistake| against(problem, &["--rounds", "112"], &[mistake]).status != 1),
        );
    }
    assert_eq!(missed, [""; 0]);
}

#[test]
fn a_right_program_is_cleared_by_default() {
    for problem in PROBLEMS {
        let ran = against(problem, &[], &[]);
        assert_eq!(ran.status, 0, "{problem}: {}{}", ran.out, ran.err);
    }
}

#[test]
fn the_report_gives_a_small_case_both_answers_and_a_command_that_makes_it() {
    let report = against("compression", &[], &["one digit a count"]).out;
    let lines: Vec<_> = report.lines().collect();
    assert_eq!(
        (lines[2].len(), lines[4], lines[5]),
        (10, "Right answer: 3", "Your answer:  [2]"),
        "{report}"
    );
    let (generator, program) = lines.last().unwrap().split_once(" | ").unwrap();
    let arguments: Vec<_> =
        generator.split(' ').skip_while(|&word| word != "compression").collect();
    assert_eq!(run(&arguments, "").out.trim_end(), lines[2]);
    assert!(program.ends_with("compression 'one digit a count'"), "{program}");
}

#[test]
fn unruly_programs() {
    for (behaviour, verdict) in [
        ("hang", "time limit"),
        ("flood", "time limit"),
        ("crash", "crashed"),
        ("say nothing", "(nothing printed)"),
    ] {
        let options: &[_] = if verdict == "time limit" { &["--timeout", "0.3"] } else { &[] };
        let ran = against("light-cycles", options, &[behaviour]);
        assert!(ran.status == 1 && ran.out.contains(verdict), "{behaviour}: {}", ran.out);
        assert!(ran.out.len() < 2000 && !ran.out.contains('\x1b'), "{behaviour}");
    }
    // One round is at the largest size, whose input is more than a pipe holds.
    assert_eq!(
        against("light-cycles", &["--rounds", "1", "--timeout", "0.3"], &["hang"]).status,
        1
    );
    assert_refuses(&["--against", "--", "no such program"], "", "cannot run `no such program`");
}

#[cfg(unix)]
#[test]
fn nothing_is_left_running() {
    use std::io::Read;
    // The sleeper inherits the pipe, which therefore ends only when the sleeper does.
    for ending in ["wait", "echo 1"] {
        let (mut reader, writer) = std::io::pipe().unwrap();
        let script = format!(
            r#""$0" n-queens --against --timeout 0.5 --rounds 1 -- sh -c '(sleep 20; echo alive >&3) & {ending}' 3>&1 >/dev/null"#
        );
        Command::new("sh")
            .arg("-c")
            .arg(script)
            .arg(&*crate::run::TOOL)
            .stdout(writer)
            .status()
            .unwrap();
        let mut heard = String::new();
        reader.read_to_string(&mut heard).unwrap();
        assert_eq!(heard, "");
    }
}
