//! Cases as people keep them.

use crate::run::{GAME, assert_answers, assert_refuses, run};

/// Runs each input, in which `GAME` is the hide-and-seek sample. An outcome lists the answers, and
/// after each how its expected answer fared, if it had one: `2 ok; 10; 4 mismatch`.
#[track_caller]
pub fn each_gives(problem: &str, outcomes: &[(&str, &str)]) {
    for &(input, outcome) in outcomes {
        let ran = run(&[problem], input.replace("GAME", GAME));
        let answers = ran.out.lines().zip(1..).map(|(answer, case)| {
            let is_said = |verdict: &&str| ran.err.contains(&format!("{verdict}: case {case} "));
            let verdict = ["ok", "mismatch"].into_iter().find(is_said);
            verdict.map_or(answer.to_owned(), |verdict| format!("{answer} {verdict}"))
        });
        assert_eq!(answers.collect::<Vec<_>>().join("; "), outcome, "{input}\n{}", ran.err);
        assert_eq!(ran.status, i32::from(outcome.contains("mismatch")), "{input}");
    }
}

/// Each input must be refused with its cause.
#[track_caller]
pub fn each_is_refused(problem: &str, causes: &[(&str, &str)]) {
    for (input, cause) in causes {
        assert_refuses(&[problem], input.replace("GAME", GAME), cause);
    }
}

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
        "[\n  [7 0] /* top */\n, [0\u{a0}7]\n]",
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
        "Arguments.of(2, 2, @, ANSWER),",
        "def solution(m, n, picture):\n    return 0\nm = 2\nart = @\nprint(solution(m, picture=art, n=m) == ANSWER)",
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
            assert!(status == 1 || ran.err.starts_with("ok: "), "{input}\n{}", ran.err);
            assert_eq!((ran.status, &*ran.out), (status, "[2, 1]\n"), "{input}\n{}", ran.err);
        }
    }
}

#[test]
#[rustfmt::skip]
fn strings_labels_and_tables() {
    each_gives("compression", &[
        ("aaab", "3"),
        (r#""solution\x28x)""#, "11"),
        ("s | result\n-|-\naabb | 4\n\n```\ndef solution(s): pass\n```\n설명: solution 함수", "4 ok"),
        ("'aaab' 3", "3 ok"),
        ("‘aaab’", "3"),
        ("String s = “aaab”;", "3"),
        ("aaab result: 3", "3 ok"),
        (r#""""#, "0"),
        (r#""a#b//c" # six"#, "6"),
        (r#""\u0061a\x61\n\"\ud83d\ude00""#, "5"),
        (r#""A\101\x41A\$""#, "3"),
        ("solution", "8"),
        ("s\naaab\nab", "3; 2"),
        (r#""""ab""""#, "2"),
        ("\"\"\"\naabb\n\"\"\"", "4"),
        ("Input: s = \"abc\"\nOutput: 3", "3 ok"),
        ("예제 입력 1\naabb\n예제 출력 1\n4\n예제 입력 2 복사\nab\n예제 출력 2\n복사\n2", "4 ok; 2 ok"),
        ("input\naabb\noutput\n4", "4 ok"),
        ("입출력 예\ns\tresult\n\"ab\"\t2\n입출력 예에 대한 설명\n입출력 예 #1\n\n문자열을 1개 단위로 자릅니다.\n\"ab\"의 경우 it's 2", "2 ok"),
        ("intro\n\n| s | result |\n|---|---|\n| \"ab\" | 2 |\n\n1. first\n- item\n\n| x | y | z |\n|-|-|-|\n| 1 | 2 | 3 |\n[link](http://a.b)", "2 ok"),
        ("s\tresult\n\"ab\"\t2\n\n\"abc\"\t3", "2 ok; 3 ok"),
        ("<table><tr><th>s</th><th>result</th></tr><tr><td><q>ab</q></td><td>2</td></tr></table>", "2 ok"),
        ("<tr><td>&quot;ab&quot;</td><td>2</td></tr>\n<tr><td>\"a\"</td><td>1</td></tr>", "2 ok; 1 ok"),
        ("<table><caption>zip</caption><tr><td>ab</td><td>2</td></tr></table>", "2 ok"),
        ("ab\ninput", "2"),
    ]);
    each_gives("candidate-keys", &[
        ("[[1.0, a], [01, 김]]", "2"),
    ]);
}

#[test]
#[rustfmt::skip]
fn several_cases_and_their_expected_answers() {
    each_gives("n-queens", &[
        ("4\n6", "2; 4"),
        ("N\tResult\n4\t2\n6\t4", "2 ok; 4 ok"),
        ("4 2\n\n6\n== 4", "2 ok; 4 ok"),
        ("n = 4\nresult = 2\nn = 6", "2 ok; 4"),
        ("result = 2\nn = 4", "2 ok"),
        ("/**\n * 4\n * 6\n */", "2; 4"),
        ("입력값 〉 4\n입력값 〉 6 기댓값 〉 4", "2; 4 ok"),
        ("테스트 1\n입력값 〉 4\n기댓값 〉 2\n실행 결과 〉 테스트를 통과하였습니다.\n출력 〉 5\n7\n테스트 2\n입력값 〉 6\n기대값 〉 3\n테스트 결과 (~˘▾˘)~\n2개 중 1개 성공", "2 ok; 4 mismatch"),
        ("입력값 〉 4\n기댓값 〉 2\n실행 결과 〉 java.lang.Error\nat Solution.solution(Unknown Source)\n입력값 〉 5\n실행 결과 〉 Traceback:\nFile \"/t.py\", line 2, in test\nactual = solution(*p)\nIndexError\nsolution(6)", "2 ok; 10; 4"),
        ("size = 4", "2"),
        ("input1 = 4\noutput1 = 2\nn = 5, expectedCount = 10\n입력: 6\n출력값: 4", "2 ok; 10 ok; 4 ok"),
        ("테스트 1 입력값 〉 4\n입력값 〉 5", "2; 10"),
        ("4\n\n결과: 2", "2 ok"),
        ("`4`", "2"),
        ("4 // note", "2"),
        ("(4, 2), (5, 10),", "2 ok; 10 ok"),
        ("<table><tr><th>n</th><th>result</th></tr><tr><td>4</td><td>2</td></tr></table><p>그림 참고</p>", "2 ok"),
    ]);
}

#[test]
#[rustfmt::skip]
fn the_judges_text_among_labels_and_code() {
    each_gives("hide-and-seek", &[
        ("5 3 1 1 2 4 1 1 4 2 4 2 1 2 4 1", "1 ok"),
        ("n m h k\nGAME\n1", "1 ok"),
        ("/* 5 3 1 1\n * 2 4 1\n * 1 4 2\n * 4 2 1\n * 2 4\n * */", "1"),
        ("5 3 1 1 // a\n2 4 1 // b\n\n1 4 2\n4 2 1\n2 4 # c", "1"),
        ("'''GAME'''", "1"),
        ("'''\nGAME", "1"),
        ("`GAME`", "1"),
        ("예제 입력 2\n복사\n```\nGAME```\n예제 출력 2 복사\n1", "1 ok"),
        ("input\nGAMEoutput\n1", "1 ok"),
        ("테스트 케이스 1\nGAMEExpected output\n1", "1 ok"),
        ("print(input())\nGAME", "1"),
        ("print(input())\n# note\n# 5 3 1 1\n# 2 4 1\n# 1 4 2\n# 4 2 1\n# 2 4", "1"),
        ("1\nGAME", "1"),
        ("# 0 1 2 3\nd = f()\n# 11:19\n# 출력\nprint(0)\n/*\nGAME*/", "1"),
        ("import io\ntext = '''GAME'''", "1"),
    ]);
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
    assert_answers("five-tribes", &format!("2\n{square}{square}"), "4\n4");
    assert_eq!(run(&["five-tribes"], format!("{square}3")).status, 1);
}

#[test]
fn utf_16_from_powershell() {
    let bytes: Vec<_> =
        "\u{feff}\"가가가나\"\r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run(&["compression"], bytes).out, "3\n");
}

#[test]
fn bytes_that_do_not_decode_are_harmless_outside_a_value() {
    assert_eq!(run(&["compression"], b"// \xb0\xa1\nsolution(\"aaab\")").out, "3\n");
    assert_eq!(run(&[], [b"/* \xb0\xa1 */\n", GAME.as_bytes()].concat()).out, "1\n");
    assert_refuses(&["compression"], b"solution(\"\xb0\xa1\")", "save the file as UTF-8");
}

#[test]
fn a_question_mark_is_refused_only_in_a_windows_pipe() {
    let ran = run(&["compression"], "\"??\"");
    assert_eq!((ran.status, &*ran.out), if cfg!(windows) { (2, "") } else { (0, "2\n") });
}

#[test]
fn a_wrong_expected_answer_is_reported_beside_the_right_one() {
    assert_eq!(run(&["n-queens"], "입력값 〉 4\n기대값 〉 3").status, 1);
    let ran = run(&["n-queens"], "4 2\n5 11\n");
    assert_eq!((ran.status, &*ran.out), (1, "2\n10\n"));
    assert_eq!(
        ran.err,
        "ok: case 1 expects 2, which is right\n\
         mismatch: case 2 expects 11, but the answer is 10\n --> line 2, column 3\n2 | 5 11\n  |   ^\n"
    );
}
