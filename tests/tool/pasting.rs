//! Cases as people keep them.

use crate::run::{GAME, assert_answers, run};

#[test]
fn the_judges_samples() {
    let level = format!("6\n{}", "5 5 5 5 5 5\n".repeat(6));
    for (problem, input, answer) in [
        ("hide-and-seek", GAME, "1"),
        ("five-tribes", &level, "20"),
        (
            "distancing",
            r#"[["POOOP","OXXOX","OPXPX","OOXOX","POXXP"],["POOPX","OXPXP","PXXXO","OXXXO","OOOPP"]]"#,
            "[1, 0]",
        ),
        ("gold-silver", "90, 500, [70,70,0], [0,0,500], [100,100,2], [4,8,1]", "499"),
        ("puzzle-fill", "[[0,0,0],[1,1,0],[1,1,1]], [[1,1,1],[1,0,0],[0,0,0]]", "0"),
        ("platforms", "[[1,1,1],[1,0,1],[1,1,1]], [1,0], [1,2]", "4"),
        ("compression", r#""abcabcabcabcdededededede""#, "14"),
        (
            "candidate-keys",
            r#"[["100","ryan","music"],["200","apeach","math"],["300","apeach","music"]]"#,
            "2",
        ),
        ("n-queens", "4", "2"),
        (
            "coloring-book",
            "6, 4, [[1,1,1,0],[1,2,2,0],[1,0,0,1],[0,0,0,1],[0,0,0,3],[0,0,0,3]]",
            "[4, 5]",
        ),
        ("group-photo", r#"2, ["N~F=0", "R~T>2"]"#, "3648"),
        ("light-cycles", r#"["R", "R"]"#, "[4, 4]"),
    ] {
        assert_answers(problem, input, answer);
    }
}

/// The forms are one grammar, so every list goes in every frame, under every wrapping.
#[test]
fn every_list_in_every_frame() {
    let lists = [
        "[[7, 0], [0, 7]]",
        "{{7, 0,}, {0, 7},}",
        "new int[][] {{7, 0}, {0, 7}}",
        "new int [][]{new int [] {7, 0}, {0, 7}}",
        "[][]int{{7, 0}, []int{0, 7}}",
        "arrayOf(intArrayOf(7, 0), intArrayOf(0, 7))",
        "vec![vec![7, 0], vec![0, 7]]",
        "vector<vector<int>>{{7, 0}, {0, 7}}",
        "[\n  [7 0] // top\n, [0\u{a0}7]\n]",
    ];
    let frames = [
        "2, 2, @ ANSWER",
        "m\tn\tpicture\tanswer\n2\t2\t@\tANSWER",
        "| picture | m | n | result |\n|:-:|---|---|---|\n| `@` | 2 | 2 | ANSWER |",
        "int[][] picture = @;\nconst n = 2; let m: usize = 2\nresult = ANSWER",
        "var m int = 2\nvar picture [][]int = @\nsize_t n = 2;\nint [] answer = ANSWER;",
        "var n int = 2\nvar art [][]int = @\nassert ANSWER == solution(n, n, art)",
        "Assert.assertArrayEquals(ANSWER,\n  new Solution().solution(2, 2, @));",
        "want = ANSWER\nself.assertEqual(want, solution(2, 2, @))",
        "solution(2, 2, @) ANSWER",
        "입력값 〉 2, 2, @\n기댓값 ANSWER",
        "expect(solution(2, 2, @)).toEqual(ANSWER);",
        "answer: ANSWER, n: 2, m: 2, picture: @",
        "assert ( solution(2, 2, @) ) == ANSWER, 'oops'",
        "System.out.println(new Solution().solution(2, 2, @), ANSWER);",
        "def solution(m, n, picture):\n    return 0\nm = 2\nart = @\nresult = ANSWER\nprint(solution(m, picture=art, n=m))",
        "테스트 1\n입력값 〉\t2, 2, @\n기댓값 〉\tANSWER\n실행 결과 〉\t기댓값 [9,9]과 다릅니다.\n출력 〉\n1, 1, [[1]]",
    ];
    let wrappings: [fn(&str) -> String; 5] = [
        |text| text.to_owned(),
        |text| format!("\u{feff}{} \r\n", text.replace('\n', " \r\n")),
        |text| text.lines().map(|line| format!("  # {line}\n")).collect(),
        |text| format!("// ```js\n// {}\n// ```", text.replace('\n', "\n// ")),
        |text| format!("```java\n{text}\n```"),
    ];
    for (list, frame) in lists.iter().flat_map(|list| frames.map(|frame| (list, frame))) {
        for (wrap, (answer, status)) in
            wrappings.iter().flat_map(|wrap| [(wrap, ("[2, 1]", 0)), (wrap, ("{2, 2}", 1))])
        {
            let input = wrap(&frame.replace('@', list).replace("ANSWER", answer));
            let ran = run(&["coloring-book"], &input);
            assert_eq!((ran.status, &*ran.out), (status, "[2, 1]\n"), "{input}\n{}", ran.err);
        }
    }
}

#[test]
fn strings() {
    for (input, answers) in [
        ("aaab", "3"),
        ("'aaab' 3", "3"),
        ("‘aaab’", "3"),
        ("String s = “aaab”;", "3"),
        ("aaab result: 3", "3"),
        ("\"\"", "0"),
        ("0001", "3"),
        ("solution(1112)", "3"),
        ("\"a#b//c\" # six", "6"),
        ("가가가나", "3"),
        (r#""\u0061a\x61\n\"\ud83d\ude00""#, "5"),
        (r#""A\101\x41A\0\a\$""#, "5"),
        ("\"solution(x)\"", "11"),
        ("\"{solution(x)}\"", "13"),
        ("solution", "8"),
        ("s", "1"),
        ("s\tresult\naaab\t3\n\npass\nsolution('ab')", "3\n2"),
        ("S\nab", "1\n2"),
        ("result", "6"),
        ("s\naaab\nab", "3\n2"),
        ("ab\nresult", "2\n6"),
    ] {
        assert_answers("compression", input, answers);
    }
    assert_answers("candidate-keys", "[[1.0, a], [1.00, a], [01, a], [1, a]]", "1");
    for call in ["", "solution(relation);"] {
        let declared = r#"vector<vector<string> > relation {{"a", "b"}, {"a", "c"}};"#;
        assert_answers("candidate-keys", &format!("{declared}\n{call}"), "1");
    }
    assert_answers("group-photo", "n = 2, data = [N~F=0, R~T>2]", "3648");
}

#[test]
fn several_cases() {
    for input in [
        "4\n6",
        "N\tResult\n4\t2\n6\t4",
        "4 2\n\n6\n== 4",
        "n = 4\nresult = 2\nn = 6",
        "print(solution(4), solution(6))",
        "solution(4)\n6\t4",
        "result\tn\n2\t4\nprint(solution(6))",
        "if (solution(4)) {\n  solution(6) == `4`\n}",
        "print(f'#1 {solution(4)} and {solution(6)}')",
        "println(\"${Solution().solution(4)}\")\nprint(\"\\(solution(6))\")",
        "function solution(n) { var answer = 0; }\nprint(1, solution(4))\nif (0 == x) solution(6)",
        "assertNotEquals(3, solution(4));\nassertThat(solution(6)).isNotEqualTo(3);",
        "int solution(int n) {\n  return 0;\n}\nint main() {\n  cout << solution(4);\n  // solution(5)\n  cout << solution(6);\n  return 0;\n}",
        "n = 4\nsolution(n)\nresult = 2\nn = 6\nsolution(n)\nresult = 4",
        "/**\n * 4\n * 6\n */",
        "입력값 〉 4\n입력값 〉 6 기댓값 〉 4",
    ] {
        assert_answers("n-queens", input, "2\n4");
    }
}

#[test]
fn the_judges_text() {
    for input in [
        GAME.replace('\n', " "),
        GAME.replace('\n', "\n\n"),
        GAME.replace('\n', "\r"),
        GAME.replace('\n', " // note\n"),
        format!("n m h k\n{GAME}\n1"),
        format!("/* {}*/", GAME.replace('\n', "\n * ")),
        format!("'''{}'''", GAME.trim()),
        format!("`{}`", GAME.trim()),
        format!("`\n{GAME}`"),
        format!("예제 입력 2\n복사\n```\n{GAME}```\n예제 출력 2 복사\n1"),
    ] {
        assert_answers("hide-and-seek", &input, "1");
    }
    let square = "3\n1 1 1\n1 1 1\n1 1 1\n";
    let one_line = square.replace('\n', " ");
    assert_answers(
        "five-tribes",
        &format!("{square}\n{square}4\n\n{one_line}\n4\n{one_line}4"),
        "4\n4\n4\n4",
    );
    assert_eq!(run(&["five-tribes"], format!("{square}3")).status, 1);
}

#[test]
fn utf_16_from_powershell() {
    let bytes: Vec<_> =
        "\u{feff}\"가가가나\"\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run(&["compression"], bytes).out, "3\n");
}

#[test]
fn a_wrong_expected_answer_is_reported_beside_the_right_one() {
    assert_eq!(run(&["n-queens"], "입력값 〉 4\n기대값 〉 3").status, 1);
    let ran = run(&["n-queens"], "4 2\n5 11\n");
    assert_eq!((ran.status, &*ran.out), (1, "2\n10\n"));
    assert_eq!(
        ran.err,
        "mismatch: case 2 expects 11, but the answer is 10\n --> line 2, column 3\n2 | 5 11\n  |   ^\n"
    );
}
