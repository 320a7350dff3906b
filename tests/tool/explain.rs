//! `--explain`.

use crate::run::{PROBLEMS, generate, run};

#[test]
fn an_explanation_is_short_plain_and_ends_with_the_answer() {
    for problem in PROBLEMS {
        for (seed, size) in (0..7).flat_map(|seed| [(seed, 0), (seed, 15), (seed, 100)]) {
            let case = generate(problem, seed, size);
            let (explained, answer) =
                (run(&[problem, "--explain"], &case).out, run(&[problem], &case).out);
            let drawing = explained.strip_suffix(&answer).filter(|drawing| drawing.ends_with('\n'));
            let is_fit = |drawing: &str| !drawing.contains('\x1b') && drawing.len() < 400_000;
            assert!(drawing.is_some_and(is_fit), "{problem} --seed {seed} --size {size}");
        }
    }
}

/// Each transcript is a line `$ PROBLEM CASE` and then what `--explain` prints for it.
#[test]
fn transcripts() {
    let transcripts = include_str!("explanations.txt").replace("\r\n", "\n");
    let transcripts: Vec<_> =
        transcripts.split("$ ").filter_map(|one| one.split_once('\n')).collect();
    assert!(transcripts.len() >= PROBLEMS.len());
    for (command, expected) in transcripts {
        let (problem, case) = command.split_once(' ').unwrap();
        assert_eq!(
            run(&[problem, "--explain"], case).out.trim_end(),
            expected.trim_end(),
            "{command}"
        );
    }
}
