//! Help, names, arguments, files and pipes.

use std::io::Write;

use crate::run::{GAME, PROBLEMS, assert_refuses, run, scratch_file, start};

#[test]
fn help_gives_each_problem_a_sample_that_is_answered() {
    let help = run(&["--help"], "").out;
    for problem in PROBLEMS {
        let mut lines = help.lines().skip_while(|line| !line.starts_with(&format!("  {problem} ")));
        assert_eq!(run(&[problem], lines.nth(1).unwrap()).status, 0, "{problem}");
    }
}

#[test]
fn the_defaults_are_hide_and_seek_and_standard_input() {
    assert_eq!(run(&[], GAME).out, "1\n");
    let file = scratch_file("game.txt");
    std::fs::write(&file, GAME).unwrap();
    assert_eq!(run(&["hide-and-seek", file.to_str().unwrap()], "").out, "1\n");
    assert_eq!(run(&["--strict", file.to_str().unwrap()], "").out, "1\n");
    assert_refuses(&[file.to_str().unwrap(), "--html", file.to_str().unwrap()], "", "write over");
}

#[test]
fn a_closed_pipe_ends_the_tool_quietly() {
    let mut tool = start(&["--explain"]);
    drop(tool.stdout.take());
    tool.stdin.take().unwrap().write_all(GAME.as_bytes()).unwrap();
    let output = tool.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[test]
fn problems_answer_to_their_titles_and_numbers() {
    assert_eq!(run(&["술래잡기"], GAME).out, "1\n");
    for name in
        [&["문자열압축"][..], &["문자열 압축"], &["문자열", "압축"], &["60057"], &["Compression"]]
    {
        assert_eq!(run(name, "aabbaccc").out, "7\n", "{name:?}");
    }
    for name in ["17779", "종전", "게리맨더링2", "five_tribes"] {
        assert_eq!(run(&[name], "3\n1 1 1\n1 1 1\n1 1 1").out, "4\n", "{name}");
    }
}

#[test]
fn a_mistake_in_the_arguments_is_named_and_stays_text() {
    for (arguments, cause) in [
        (&["\x1b[2J"][..], r"`\u{1b}[2J` is neither a problem nor a file"),
        (&["--\x1b[2J"], r"there is no option `--\u{1b}[2J`"),
        (&["--generate", "--seed", "\x1b[2J"], r"cannot be `\u{1b}[2J`"),
        (&["n-queens", "\x1b[2J"], r"cannot read \u{1b}[2J"),
        (&["n-queens", "a", "\x1b[2J"], r"`\u{1b}[2J` is one argument too many"),
        (&["--generate", "--size", "101"], "0 to 100"),
        (&["--sede", "1"], "did you mean `--seed`"),
        (&["--generate", "--explain"], "`--generate` cannot be used with `--explain`"),
        (&["--html"], "needs a value"),
    ] {
        assert_refuses(arguments, "", cause);
        assert!(!run(arguments, "").err.contains('\x1b'), "{arguments:?}");
    }
}

#[test]
fn each_expected_answer_is_confirmed_or_contradicted() {
    let ran = run(&["n-queens"], "4\t2\n5\n6\t5\n");
    assert_eq!((ran.status, &*ran.out), (1, "2\n10\n4\n"));
    let remarks: Vec<_> = ran.err.lines().take(2).collect();
    assert_eq!(
        remarks,
        ["ok: case 1 expects 2, which is right", "mismatch: case 3 expects 5, but the answer is 4"]
    );
}
