//! Help, files and pipes.

use std::io::Write;

use crate::run::{GAME, PROBLEMS, run, scratch_file, start};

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
}

#[test]
fn a_closed_pipe_ends_the_tool_quietly() {
    let mut tool = start(&["--explain"]);
    drop(tool.stdout.take());
    tool.stdin.take().unwrap().write_all(GAME.as_bytes()).unwrap();
    let output = tool.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}
