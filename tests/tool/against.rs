//! `--against -- COMMAND`, on the programs of `contestant.rs`.

#![allow(clippy::unwrap_used)]

use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use crate::run::{PROBLEMS, Ran, assert_refuses, run, scratch_file};

const SOURCE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/tool/contestant.rs");

/// The default rounds, without those that the clock adds or takes away.
const USUAL_ROUNDS: [&str; 2] = ["--rounds", "112"];

static CONTESTANT: LazyLock<String> = LazyLock::new(|| {
    let program = scratch_file(&format!("contestant{}", std::env::consts::EXE_SUFFIX));
    let mut rustc = Command::new("rustc");
    rustc.args(["--edition=2024", "-Copt-level=1", SOURCE, "-o"]).arg(&program);
    assert!(rustc.status().unwrap().success());
    program.to_str().unwrap().to_owned()
});

fn against(problem: &str, options: &[&str], behaviour: &str) -> Ran {
    let command = ["--", &CONTESTANT, problem, behaviour];
    run(&[&[problem, "--against", "--tokens"], options, &command].concat(), "")
}

/// The mistakes that a problem's function in the contestant's source can make.
fn mistakes(problem: &str) -> Vec<&'static str> {
    let source = include_str!("contestant.rs");
    let (_, body) = source.split_once(&format!("\nfn {}(", problem.replace('-', "_"))).unwrap();
    let body = body.split("\nfn ").next().unwrap();
    body.split("slip(\"").skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

/// The report and the case that is saved, which must be legal and have the report's right answer.
fn counter_example(problem: &str, mistake: &str) -> (String, String) {
    let file = scratch_file(&format!("{mistake}.txt"));
    let options =
        [&USUAL_ROUNDS[..], &["--shrink", "60", "--save", file.to_str().unwrap()]].concat();
    let (ran, case) = (against(problem, &options, mistake), fs::read_to_string(&file).unwrap());
    let solved = run(&[problem, "--strict"], &case);
    assert_eq!((ran.status, solved.status), (1, 0), "{case}{}", solved.err);
    assert!(ran.out.contains(&case), "{}", ran.out);
    assert!(ran.out.contains(&format!("Right answer: {}", solved.out)), "{}", ran.out);
    (ran.out, case)
}

#[test]
fn every_mistake_is_caught() {
    let options = [&USUAL_ROUNDS[..], &["--shrink", "0"]].concat();
    for problem in PROBLEMS {
        assert!(!mistakes(problem).is_empty(), "{problem}");
        for mistake in mistakes(problem) {
            assert_eq!(against(problem, &options, mistake).status, 1, "{mistake}");
        }
    }
}

#[test]
fn rare_mistakes_are_caught_with_any_seed() {
    for seed in (1..=10).map(|seed: u32| seed.to_string()) {
        for (problem, mistake, rounds) in [
            ("hide-and-seek", "stops after a lap of seven", USUAL_ROUNDS[1]),
            ("puzzle-fill", "room for 1000 holes", "1"),
        ] {
            let ran =
                against(problem, &["--rounds", rounds, "--shrink", "0", "--seed", &seed], mistake);
            assert_eq!(ran.status, 1, "{mistake}, seed {seed}");
        }
    }
}

#[test]
fn a_right_program_is_cleared() {
    for problem in PROBLEMS {
        let Ran { status, out, err } = against(problem, &["--rounds", "20"], "");
        assert_eq!(status, 0, "{problem}: {out}{err}");
        assert!(out.contains("The slowest case took"), "{out}");
        let reads_text = PROBLEMS[..2].contains(&problem);
        assert_eq!(out.contains("prints more than the answer"), reads_text, "{out}");
        assert_eq!(out.contains("Programmers is 10 s"), !reads_text, "{out}");
    }
}

#[test]
fn a_repeated_case_is_no_round() {
    assert!(against("n-queens", &["--rounds", "20"], "").out.contains("in 12 cases"));
    assert_eq!(against("n-queens", &["--rounds", "20"], "seven is forgotten").status, 1);
}

#[test]
fn counter_examples_can_be_followed_by_hand() {
    let (report, case) = counter_example("compression", "one digit a count");
    assert_eq!(case, "\"aaaaaaaaaa\"\n");
    for part in ["Your answer:  [2]", "a debug print: 7", "\naaaaaaaaaa\n", "Why the right answer"]
    {
        assert!(report.contains(part), "{part}: {report}");
    }
    assert!(counter_example("hide-and-seek", "a tree blocks the sight").1.starts_with("5 1 1 "));
    assert!(counter_example("hide-and-seek", "one runner a cell").1.starts_with("5 2 1 "));
    for (problem, mistake, most_commas) in [
        ("gold-silver", "sums in 32 bits", 4 * 3 + 1),
        ("puzzle-fill", "uses a piece twice", 2 * 3 * 3 - 1),
        ("platforms", "the loser hurries", 3 * 3 + 3),
        ("candidate-keys", "joins cells", 3 * 2 - 1),
        ("coloring-book", "colours as floats", 3),
        ("group-photo", "one condition a pair", 2),
        ("light-cycles", "sorts as text", 3),
    ] {
        let (_, case) = counter_example(problem, mistake);
        assert!(case.matches(',').count() <= most_commas, "{mistake}: {case}");
    }
}

#[test]
fn bojs_inequalities_fail_only_the_problem_that_is_not_bojs() {
    for reading in mistakes("five-tribes").into_iter().filter(|one| one.contains("inequality")) {
        for (name, status) in [("five-tribes", 1), ("17779", 0)] {
            let options = [name, "--against", "--shrink", "0", "--size", "50"];
            let command = ["--", &CONTESTANT, "five-tribes", reading];
            let ran = run(&[&options[..], &USUAL_ROUNDS, &command].concat(), "");
            assert!(ran.status == status && ran.out.contains("inequalities of BOJ"), "{}", ran.out);
        }
    }
    let other = against("five-tribes", &["--shrink", "0"], "never the last row");
    assert!(other.status == 1 && !other.out.contains("inequalities"), "{}", other.out);
}

#[test]
fn the_page_has_the_whole_report() {
    let page = scratch_file("counter-example.html");
    against("platforms", &["--shrink", "0", "--html", page.to_str().unwrap()], "the loser hurries");
    let page = fs::read_to_string(page).unwrap();
    for part in ["[[1, ", "Right answer", "Your answer", "a debug print: 7", "Why the right answer"]
    {
        assert!(page.contains(part), "{part}");
    }
}

#[test]
fn a_wrong_set_up_is_told_from_a_wrong_answer() {
    for (options, behaviour, advice) in [
        (&[][..], "", "add --tokens"),
        (&["--tokens"], "say nothing", "printed nothing"),
        (&["--tokens"], "spread", "spread over several lines"),
    ] {
        let command = ["--", &CONTESTANT, "light-cycles", behaviour];
        assert_refuses(&[&["light-cycles", "--against"], options, &command].concat(), "", advice);
    }
    assert_refuses(&["--against", "--", "no such program"], "", "cannot run `no such program`");
    assert_refuses(&["--against"], "", "needs your program");
}

#[test]
fn unruly_programs() {
    for (behaviour, verdict) in [("hang", "Too slow"), ("flood", "Too slow"), ("crash", "crashed")]
    {
        let options: &[_] = if verdict == "Too slow" { &["--timeout", "0.3"] } else { &[] };
        let Ran { status, out, .. } = against("light-cycles", options, behaviour);
        assert!(status == 1 && out.contains(verdict), "{behaviour}: {out}");
        assert!(out.len() < 3000 && !out.contains('\x1b') && !out.contains("passed"), "{out}");
    }
    let huge =
        against("gold-silver", &["--rounds", "1", "--shrink", "0"], "room for 99,999 cities");
    assert!(huge.out.len() < 10_000 && huge.out.contains("--save FILE"), "{}", huge.out);
}

#[test]
fn standard_error_may_be_cp949() {
    let ran = against("n-queens", &["--shrink", "0"], "complain in CP949");
    assert!(ran.out.contains("오류"), "{}", ran.out);
}

#[cfg(unix)]
#[test]
fn nothing_is_left_running() {
    use std::io::Read;
    let folder = scratch_file("temporary");
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder).unwrap();
    // The sleeper inherits the pipe, which therefore ends only when the sleeper does.
    for (ending, status) in
        [("wait", 1), ("echo 1", 1), ("kill -INT $PPID; wait", 2), ("kill -QUIT $PPID; wait", 2)]
    {
        let (mut reader, writer) = std::io::pipe().unwrap();
        let script = format!(
            r#"exec "$0" n-queens --against --timeout 0.5 --shrink 0 -- sh -c '(sleep 20; echo alive >&3) & {ending}' 3>&1 >/dev/null 2>&1"#
        );
        let mut shell = Command::new("sh");
        shell.arg("-c").arg(script).arg(&*crate::run::TOOL).env("TMPDIR", &folder).stdout(writer);
        assert_eq!(shell.status().unwrap().code(), Some(status), "{ending}");
        drop(shell);
        let mut heard = String::new();
        reader.read_to_string(&mut heard).unwrap();
        assert_eq!((&*heard, fs::read_dir(&folder).unwrap().count()), ("", 0), "{ending}");
    }
}
