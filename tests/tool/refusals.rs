//! Input that gets a message instead of an answer.

use crate::pasting::each_is_refused;
use crate::run::{GAME, PROBLEMS, assert_refuses, generate, run};

#[test]
#[rustfmt::skip]
fn what_could_be_misread_is_refused() {
    each_is_refused("compression", &[
        ("s\tresult\n\"ab\"\t2\n\nabc\t3", "title or a label"),
        ("s\tresult\n#REF!\t2\n\"a\"\t1", "expected a string"),
        ("s\tresult\n\"a\"\t#N/A", "whole number"),
        ("s\tresult\n\t2", "value is missing"),
        ("s\tresult\n\"a\"\t", "value is missing"),
        (r#"<table><tr><th>s</th><th>result</th></tr><tr><td>"ab"</td><td></td></tr></table>"#, "value is missing"),
        ("s,result\n\"ab\",2\n\nabc,3", "title or a label"),
        ("0001", "title or a label"),
        ("가가가나", "title or a label"),
        ("case 1\naabb", "title or a label"),
        ("Title\naabb", "title or a label"),
        ("title\n\"aabb\"", "title or a label"),
        ("입력", "there is no case"),
        ("result", "whole number"),
        ("s", "there is no case"),
        ("ab\nresult", "whole number"),
        (r#""a" * 9"#, "at most its answer"),
        ("two words", "there is no case"),
        (r#""abc"#, "closing quote"),
        (r#""\q""#, "escape"),
        (r#"'"aabbaccc"'"#, "the shell's"),
        ("String s = \"aabb\"\n\"accc\";", "from pieces"),
        ("s = \"aabb\"\n+ \"accc\"", "there is no case"),
    ]);
    each_is_refused("n-queens", &[
        ("1,000", "thousands"),
        ("4, 5, 6", "at most its answer"),
        ("4.0", "whole number"),
        ("-4", "whole number"),
        ("def queens(n):\n    # 1\n    return 0", "an answer or a remark"),
        ("x4\n5", "whole number"),
        ("n = 8 // 2", "at most its answer"),
        ("n,result\n4,2\n\n5,ten", "whole number"),
        ("n,result\n4,2\n,", "value is missing"),
        ("| 4 | |", "value is missing"),
        ("입력 1\n4\n출력 1\n2", "there is no case"),
    ]);
    each_is_refused("candidate-keys", &[
        ("[[a, b, ...], [c, d, ...]]", "expected a string"),
    ]);
    each_is_refused("gold-silver", &[
        ("1, 1, vec![5; 2], [5, 5], [1, 1], [1, 1]", "in full"),
        ("1, 1, [5,, 5], [1], [1], [1]", "value is missing"),
        ("a = 1, a = 2", "given twice"),
        ("int a=1,b=2; int g[2]={1}; s=[1] w=[1] t=[1]", "in full"),
    ]);
    each_is_refused("hide-and-seek", &[
        ("2\nGAME", "announces"),
        ("GAME1\n1", "already"),
        ("GAME출력", "whole number"),
        ("title\nGAME", "whole number"),
        ("5 2 1 1\n2 4\n1 1 4 2\n2 4", "lines follow"),
    ]);
    each_is_refused("platforms", &[
        ("[[1}, [0, 0], [0, 0]", "expected `]`"),
        ("[[1, 1], [1]], [0, 0], [0, 0]", "this row's length is 1, but the first's is 2"),
        ("[[1, 1]", "never closed"),
        ("[[1]], [0, 0]", "in bloc: expected a list, found the end"),
        ("[[1]][0, 0], [0, 0]", "a comma or a space"),
        ("[[99999999999]], [0, 0], [0, 0]", "too large"),
        ("size = 4", "none of the arguments"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_count_that_disagrees_is_refused_with_both_numbers() {
    each_is_refused("hide-and-seek", &[
        ("5 1 1 1\n2 4 1\n1 4 2\n2 4", "m is 1, but 2 runner lines"),
        ("5 1 2 1\n2 4 1\n2 4\n1", "h is 2, but 1 tree line"),
        ("5 1 1 1 2 4 1 2", "needs 2 numbers"),
        ("3\nGAMEGAME", "announces 3 cases, but the input has 2"),
    ]);
    each_is_refused("five-tribes", &[
        ("3\n1 1 1\n1 1\n1 1 1 1", "this line has 2"),
        ("3\n1 1 1\n1 x 1\n1 1 1", "found `x`"),
        ("3", "N is 3, but 0 row lines"),
        ("4000000000\n1 1", "N is 4000000000"),
    ]);
}

#[test]
fn a_meaningless_case_is_refused_at_its_place() {
    let big_hole = format!("[{}], [[1]]", "[1, 0],".repeat(9));
    for (problem, input, cause, place) in [
        ("hide-and-seek", "4 0 0 1", "must be odd", "1, column 1"),
        ("hide-and-seek", "5 2 0 1\n1 1 1\n2 6 1", "the column of runner 2 is 6", "3, column 3"),
        ("hide-and-seek", "5 1 0 1\n1 1 3", "runner 1 is 3, but it must be 1 or 2", "2, column 5"),
        ("hide-and-seek", "5 0 1 1 0 1", "the row of tree 1 is 0", "1, column 9"),
        ("five-tribes", "3\n1 1 1\n1 1 65536\n1 1 1", "row 2, column 3 is 65536", "3, column 5"),
        ("distancing", "[[PO],\n [PO, P0]]", "the digit 0", "2, column 8"),
        ("gold-silver", "1, 9, [5], [5], [1], [1]", "9 silver is wanted", "1, column 4"),
        ("gold-silver", "1 1 [5 5] [5 5] [1 0] [1 1]", "w[1] is 0", "1, column 20"),
        ("gold-silver", "1 1 [5 5] [5] [1 1] [1 1]", "s has length 1", "1, column 11"),
        ("puzzle-fill", &big_hole, "game_board[0][1]", "1, column 6"),
        ("platforms", "[[1, 0]] [0, 0] [0, 1]", "B stands at [0, 1], which is a 0", "1, column 17"),
        ("platforms", "[[1, 0]] [1, 0] [0, 0]", "off the board", "1, column 10"),
        ("coloring-book", "1, 3, [[1, 1]]", "n is 3, but the picture has 2 columns", "1, column 4"),
        ("group-photo", "2 [A~C=1, F~F=1]", "two different friends", "1, column 11"),
        ("group-photo", "1 ['A~B=1']", "found `B`", "1, column 7"),
        ("group-photo", "3 [A~C=1]", "n is 3", "1, column 1"),
        ("light-cycles", "[SL, LX]", "grid[1][1]", "1, column 7"),
    ] {
        assert_refuses(&[problem], input, cause);
        assert_refuses(&[problem], input, &format!("--> line {place}\n"));
    }
}

#[test]
fn what_is_no_case_at_all() {
    for problem in PROBLEMS {
        assert_refuses(&[problem], " \n", "empty");
        assert_refuses(&[problem], b"\xb0\xa1", "UTF-8");
        assert_refuses(&[problem], b"4\0\n\0", "save it as UTF-8");
        assert_refuses(&[problem], "[".repeat(1_000_000), "--> line 1");
    }
    assert_refuses(&["n-queens", "no such file"], "", "cannot read no such file");
    assert_refuses(&["n-queen"], "", "n-queens");
    assert_refuses(&["--tokens"], GAME, "--generate");
}

/// Each of these would take hours if reading were quadratic, or overflow a stack that it recursed on.
#[test]
fn long_runs_of_anything_are_read_in_one_pass() {
    for (piece, status) in
        [("|\n", 0), ("if (a) {\n", 0), ("a.", 0), ("\\'", 0), ("(", 2), ("/* ", 2)]
    {
        let ran = run(&["n-queens"], format!("solution(4)\n{}", piece.repeat(100_000)));
        assert_eq!(ran.status, status, "{piece}: {}", ran.err);
    }
}

#[test]
fn the_mark_stands_under_a_short_and_harmless_stretch_of_the_line() {
    let ran = run(
        &["candidate-keys"],
        format!("[[{}'한글' \x1b[2J {}]]", "a, ".repeat(500), "b, ".repeat(500)),
    );
    let lines: Vec<_> = ran.err.lines().collect();
    assert_eq!(
        lines[2],
        r"1 | ... a, a, a, a, a, a, a, a, a, '한글' \u{1b}[2J b, b, b, b, b, b, b, b, b, ..."
    );
    assert_eq!(lines[3], format!("  | {}^", " ".repeat(38)));
    assert!(!ran.err.contains('\x1b'));
}

/// Damages good cases with pieces of the notation. Whatever results is answered or refused.
#[test]
fn no_input_makes_the_tool_panic() {
    let pieces = [
        "[",
        "]",
        "{",
        "}",
        "(",
        ")",
        ",",
        " ",
        "\n",
        "\"",
        "'",
        "“",
        "\\",
        "\\u",
        "#",
        "//",
        "/*",
        "*/",
        "```",
        "|",
        "=",
        "==",
        ":",
        "0",
        "1",
        "-",
        "4294967296",
        "가",
        "\u{a0}",
        "solution(",
        "입력값 〉",
        "기댓값 〉",
        "result",
        "예제 출력 1",
        "new int[]",
        "n",
        "s",
    ];
    let mut rng = fastrand::Rng::with_seed(1);
    for problem in PROBLEMS {
        for seed in 0..10 {
            let good: Vec<_> = generate(problem, seed, 6).chars().map(String::from).collect();
            for _ in 0..12 {
                let mut parts = good.clone();
                for _ in 0..rng.usize(1..4) {
                    let at = rng.usize(..parts.len());
                    let kept = if rng.bool() { &*parts[at] } else { "" };
                    parts[at] = format!("{}{kept}", pieces[rng.usize(..pieces.len())]);
                }
                let input = parts.concat();
                // A stray digit can ask for 20 queens, which take minutes.
                let limit = (problem == "n-queens").then_some("--strict");
                let ran = run(&[&[problem, "--explain"], limit.as_slice()].concat(), &input);
                assert!(matches!(ran.status, 0..=2), "{problem}: {input}\n{}", ran.err);
                assert_eq!(ran.status == 2, ran.out.is_empty(), "{problem}: {input}");
            }
        }
    }
}
