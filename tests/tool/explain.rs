//! `--explain` and `--html`. What a browser makes of a page is tested in `.ci/node`.

use crate::run::{PROBLEMS, assert_refuses, generate, run, scratch_file};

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

#[test]
fn a_page_holds_the_judges_largest_grids_whole() {
    let file = scratch_file("largest.html");
    for problem in PROBLEMS {
        let case = generate(problem, 0, 100);
        let ran = run(&[problem, "--html", file.to_str().unwrap()], &case);
        assert_eq!((ran.status, &ran.out), (0, &run(&[problem], &case).out), "{problem}");
        let page = std::fs::read_to_string(&file).unwrap();
        assert!(page.contains(&format!("\n{}</pre>", ran.out.trim_end())), "{problem}");
        assert!(!page.contains("This is part of") && !page.contains("://"), "{problem}");
    }
}

#[test]
fn a_refused_input_leaves_no_explanation_and_no_page() {
    let file = scratch_file("refused.html");
    let _ = std::fs::remove_file(&file);
    let arguments = ["n-queens", "--explain", "--html", file.to_str().unwrap()];
    assert_refuses(&arguments, "4\n21", "n is 21");
    assert_refuses(&arguments, "4\n".repeat(101), "at most 100 cases");
    assert!(!file.exists());
}
