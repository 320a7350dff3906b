//! The tool's ranges, and with `--strict` the judge's.

use crate::run::{assert_answers, assert_refuses, run};

fn list(element: &str, length: usize) -> String {
    format!("[{}]", vec![element; length].join(","))
}

fn table(cell: &str, rows: usize, columns: usize) -> String {
    list(&list(cell, columns), rows)
}

/// Builds a case of a given extent.
type Case = fn(usize) -> String;

#[test]
fn each_range_is_answered_to_its_end_and_refused_past_it() {
    let cases: [(&str, Case, usize, &str); 12] = [
        ("hide-and-seek", |m| format!("255 {m} 0 1\n{}", "127 128 1\n".repeat(m)), 65_025, "65025"),
        ("hide-and-seek", |k| format!("3 0 0 {k}"), 10_000_000, "0"),
        ("five-tribes", |n| format!("{n}\n{}", ("0 ".repeat(n) + "\n").repeat(n)), 200, "0"),
        ("distancing", |n| list(&list(&"O".repeat(n), n), 2), 64, "[1, 1]"),
        ("gold-silver", |n| format!("1000000 0 {0} {0} {0} {0}", list("1", n)), 1_000_000, "1"),
        ("puzzle-fill", |n| format!("{} {}", table("1", n, n), table("0", n, n)), 500, "0"),
        ("platforms", |n| format!("{} [0,0] [0,0]", table("1", 6, n)), 6, "1"),
        ("compression", |n| format!("'{}'", "가".repeat(n)), 100_000, "7"),
        ("candidate-keys", |n| table("a", n, 16), 10_000, "0"),
        ("coloring-book", |n| format!("{n} {n} {}", table("1", n, n)), 2048, "[1, 4194304]"),
        ("group-photo", |n| format!("{n} {}", list("A~C<9", n)), 10_000, "40320"),
        ("candidate-keys", |n| table("a", 1, n), 16, "16"),
    ];
    for (problem, case, most, answer) in cases {
        assert_answers(problem, &case(most), answer);
        assert_refuses(&[problem], case(most + 1), "error");
    }
    let straight = |n| list(&"S".repeat(n), n);
    assert_answers("light-cycles", &straight(2048), &format!("{:?}", [2048; 4 * 2048]));
    assert_refuses(&["light-cycles"], straight(2049), "the tool takes 1 to 2048");
    assert_refuses(&["n-queens"], "20\n21", "n is 21, but the tool takes 1 to 20");
    assert_refuses(&["n-queens"], "1\n".repeat(100_001), "at most 100000 cases");
}

#[test]
fn a_variable_counts_each_time_that_it_is_used() {
    let calls =
        |count| format!("grid = ['{}']\n{}", "L".repeat(2048), "solution(grid)\n".repeat(count));
    assert_eq!(run(&["light-cycles"], calls(3)).out.lines().count(), 3);
    assert_refuses(&["light-cycles"], calls(99_000), "at most 134217728 numbers and letters");
}

#[test]
fn a_thin_puzzle_is_answered_as_it_is() {
    let (board, table) = (format!("[[{}]]", "0,1,".repeat(250)), list("[1],[0]", 250));
    assert_answers("puzzle-fill", &format!("{board} {table}"), "250");
}

#[test]
fn n_queens_on_threads() {
    assert_answers("n-queens", "13\n14", "73712\n365596");
}

#[test]
fn strict_names_the_limit_that_a_meaningful_case_breaks() {
    let (one_hole, one_piece) = ("[[1,1,1],[1,0,1],[1,1,1]]", "[[0,0,0],[0,1,0],[0,0,0]]");
    let long_piece = format!("{one_hole} [[1,1,1],[1,1,1],[1,0,0]]");
    for (problem, input, limit) in [
        ("hide-and-seek", "3 1 1 1 1 1 1 1 1", "n is 3, but the judge's limit is 5 to 99"),
        ("hide-and-seek", "5 1 0 1 1 1 1", "h is 0"),
        ("hide-and-seek", "5 1 1 101 1 1 1 1 1", "k is 101"),
        ("hide-and-seek", "5 1 1 1 3 3 1 1 1", "runner 1 starts on the centre"),
        ("hide-and-seek", "5 2 1 1 1 2 1 1 2 2 1 1", "runners 1 and 2 start on one cell"),
        ("hide-and-seek", "5 1 2 1 1 2 1 4 4 4 4", "trees 1 and 2 stand on one cell"),
        ("five-tribes", &format!("5 {}101", "1 ".repeat(24)), "row 5, column 5 is 101"),
        ("distancing", &table("OOOOO", 1, 5), "exactly 5"),
        ("distancing", &table("OOOO", 5, 5), "columns in places[0] is 4"),
        ("gold-silver", "1 1 [5] [5] [101] [1]", "w[0] is 101"),
        ("gold-silver", "1 1 [5] [5] [1] [100001]", "t[0] is 100001"),
        ("puzzle-fill", &long_piece, "piece at table[0][0] is 7"),
        ("puzzle-fill", &format!("{} {}", table("1", 3, 3), table("0", 4, 4)), "equal squares"),
        ("puzzle-fill", &format!("{} {one_piece}", table("1", 3, 3)), "game_board has no hole"),
        ("puzzle-fill", &format!("{one_hole} {}", table("0", 3, 3)), "table has no piece"),
        ("platforms", "[[1,1,1,1,1,1]] [0,0] [0,1]", "1 to 5"),
        ("compression", "'abC'", "lower-case"),
        ("compression", "''", "1 to 1000"),
        ("candidate-keys", &table("a", 1, 9), "1 to 8"),
        ("candidate-keys", "[[a, b], [b, a], [a, b]]", "rows 0 and 2 are the same"),
        ("candidate-keys", "[['a', 'B']]", "relation[0][1] is not 1 to 8 lower-case"),
        ("candidate-keys", "[['a'], ['']]", "relation[1][0] is not"),
        ("candidate-keys", "[['abcdefghi']]", "relation[0][0] is not"),
        ("n-queens", "13", "1 to 12"),
        ("coloring-book", "1 1 [[2147483648]]", "picture[0][0]"),
        ("group-photo", "1 [A~C<7]", "0 to 6"),
        ("group-photo", "0 []", "1 to 100"),
        ("light-cycles", &list("S", 501), "1 to 500"),
    ] {
        assert_eq!(run(&[problem], input).status, 0, "{input}");
        assert_refuses(&[problem, "--strict"], input, limit);
    }
}
