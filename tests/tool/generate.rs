//! `--generate` and `--tokens`.

use std::collections::HashSet;

use crate::run::{PROBLEMS, generate, run};

#[test]
fn cases_are_legal_varied_and_repeatable() {
    for problem in PROBLEMS {
        let sizes = [0, 1, 5, 20, 60, 100];
        let cases: Vec<_> =
            (0..14).flat_map(|seed| sizes.map(|size| generate(problem, seed, size))).collect();
        let ran = run(&[problem, "--strict"], cases.join("\n"));
        assert_eq!(
            (ran.status, ran.out.lines().count()),
            (0, cases.len()),
            "{problem}: {}",
            ran.err
        );
        assert!(cases.iter().collect::<HashSet<_>>().len() >= 12, "{problem}");
        assert_eq!(generate(problem, 0, 20), cases[3]);
    }
}

#[test]
fn size_100_reaches_the_judges_largest() {
    for (problem, first_token) in [
        ("hide-and-seek", "99"),
        ("five-tribes", "20"),
        ("puzzle-fill", "50"),
        ("platforms", "5"),
        ("candidate-keys", "20"),
        ("n-queens", "12"),
        ("coloring-book", "100"),
        ("group-photo", "100"),
        ("light-cycles", "500"),
    ] {
        let reaches = |seed: u32| {
            let ran = run(
                &[problem, "--generate", "--tokens", "--size", "100", "--seed", &seed.to_string()],
                "",
            );
            ran.out.split_whitespace().next() == Some(first_token)
        };
        assert!((0..12).any(reaches), "{problem}");
    }
    assert_eq!(generate("compression", 0, 100).trim().len(), 1000 + 2);
    assert_eq!(generate("gold-silver", 0, 100).split(',').count(), 2 + 4 * 100_000);
}

#[test]
fn tokens_put_each_length_before_its_list() {
    assert_eq!(generate("platforms", 0, 0), "[[1]], [0, 0], [0, 0]\n");
    let ran = run(&["platforms", "--generate", "--seed", "0", "--size", "0", "--tokens"], "");
    assert_eq!(ran.out, "1\n1 1\n2 0 0\n2 0 0\n");
}
