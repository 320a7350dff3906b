//! `--against FILE`, on files as people keep them.

#![allow(clippy::unwrap_used)]

use std::fs;
use std::io::Write;

use crate::run::{Ran, assert_refuses, run, scratch_file};

/// Whether one of the tools is installed. If not, the test says that it is skipped, or fails where
/// every language is required.
fn has(tools: &[&str]) -> bool {
    let is_installed = tools.iter().any(|tool| which::which(tool).is_ok());
    if !is_installed {
        assert!(std::env::var_os("SNAILGRID_EVERY_LANGUAGE").is_none(), "{tools:?} is missing");
        // Unlike `eprintln!`, this is shown when the test passes.
        let test = std::thread::current();
        let notice = format!("skipped {}: no {}\n", test.name().unwrap(), tools[0]);
        std::io::stderr().write_all(notice.as_bytes()).unwrap();
    }
    is_installed
}

/// Runs a few rounds on a file of this name, which must be all that its folder holds afterwards.
#[track_caller]
fn assert_verdict(
    problem: &str,
    name: &str,
    source: impl AsRef<[u8]>,
    status: i32,
    parts: &[&str],
) {
    let folder = tempfile::tempdir_in(scratch_file("")).unwrap();
    let file = folder.path().join(name);
    fs::write(&file, source).unwrap();
    let arguments =
        [problem, "--against", file.to_str().unwrap(), "--rounds", "30", "--shrink", "0"];
    let Ran { status: found, out, err } = run(&arguments, "");
    assert_eq!(found, status, "{out}{err}");
    for part in parts {
        assert!(out.contains(part) || err.contains(part), "should say `{part}`:\n{out}{err}");
    }
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

fn in_cp949(source: &str) -> Vec<u8> {
    encoding_rs::EUC_KR.encode(&source.replace('\n', "\r\n")).0.into()
}

/// A right coloring-book that recurses 10,000 deep, with the two mistakes that its judge punishes.
struct Colouring {
    file: &'static str,
    source: &'static str,
    /// Without this, it leaves state.
    reset: &'static str,
    /// It works on a copy by the first, and on the picture itself by the second.
    copy: [&'static str; 2],
}

impl Colouring {
    fn assert_judged(&self) {
        let Self { file, source, reset, copy } = self;
        assert_verdict("coloring-book", file, in_cp949(source), 0, &["No difference"]);
        let stateful = source.replace(reset, "");
        assert_verdict(
            "coloring-book",
            file,
            stateful,
            1,
            &["State is left", "The first call", "칠하기"],
        );
        let changing = source.replace(copy[0], copy[1]);
        assert_verdict("coloring-book", file, changing, 1, &["changed `picture`"]);
    }
}

/// Each solution prints the last element of its arguments, and returns as a string what would be
/// right for gold-silver as a number.
fn assert_arguments_arrive(file: &str, sources: [String; 4]) {
    let samples = [
        ("gold-silver", "10"),
        ("candidate-keys", "2"),
        ("compression", "c"),
        ("light-cycles", "LR"),
    ];
    for ((problem, last), source) in samples.into_iter().zip(sources) {
        let printed = format!("printed\n<{last}>\n");
        assert_verdict(problem, file, source, 1, &["sample 1", &printed]);
    }
}

const PYTHON: &[&str] = &["python3", "python", "py"];

const PYTHON_COLOURING: &str = r#"# -*- coding: cp949 -*-
import io, sys
sys.stdout = io.TextIOWrapper(sys.stdout.detach(), encoding="utf-8")
sys.setrecursionlimit(10 ** 6)
sizes = []

def solution(m, n, picture):
    print("칠하기")
    sizes.clear()
    left = [row[:] for row in picture]
    def fill(r, c, colour):
        if not (0 <= r < m and 0 <= c < n) or left[r][c] != colour:
            return 0
        left[r][c] = 0
        return 1 + sum(fill(r + y, c + x, colour) for y, x in WAYS)
    sizes.extend(fill(r, c, left[r][c]) for r in range(m) for c in range(n) if left[r][c])
    return len(sizes), float(max(sizes, default=0))

assert solution(int(input()), 1, [[1]]) == "the user's own trial"
WAYS = [(0, 1), (1, 0), (0, -1), (-1, 0)]
"#;

/// five-tribes for Samsung's judge, in a thread, and with the streams closed after it.
const PYTHON_TRIBES: &str = r##"import sys, threading
def main():
    numbers = map(int, open(0).read().split())
    for case in range(next(numbers)):
        n = next(numbers)
        rows = [[next(numbers) for _ in range(n)] for _ in range(n)]
        gaps, everyone = [], sum(map(sum, rows))
        for x, y, a, b in ((x, y, a, b) for x in range(n) for y in range(n)
                           for a in range(1, y + 1) for b in range(1, min(n - y, n - x - a))):
            t = [0] * 4
            for r, row in enumerate(rows):
                top, bottom = max(r - x, 0), max(x + a + b - r, 0)
                left = y - top + (r < x) if r < x + a else y - a + b - bottom
                right = y + top + 1 if r <= x + b else y - a + b + bottom + (r <= x + a + b)
                t[0 if r < x + a else 2] += sum(row[:left])
                t[1 if r <= x + b else 3] += sum(row[right:])
            t.append(everyone - sum(t))
            gaps.append(max(t) - min(t))
        print(f"#{case + 1} {min(gaps)}")
    sys.stdout.close()
if __name__ == "__main__":
    threading.Thread(target=main).start()
"##;

#[test]
fn python() {
    if !has(PYTHON) {
        return;
    }
    let copy = ["[row[:] for row in picture]", "picture"];
    Colouring { file: "내 풀이.py", source: PYTHON_COLOURING, reset: "sizes.clear()", copy }
        .assert_judged();
    let echo = |last| format!("def solution(*all):\n    print(f'<{{{last}}}>')\n    return \"50\"");
    let sources = ["all[5][0]", "all[0][5][3]", "all[0][7]", "all[0][1]"].map(echo);
    assert_arguments_arrive("a.py", sources);
    assert_verdict("five-tribes", "a.py", PYTHON_TRIBES, 0, &["Samsung's frame", "BOJ is 1 s"]);
    assert_verdict(
        "n-queens",
        "a.py",
        "\ndef solution(n):\n    return [2]",
        1,
        &["Your answer:  [2]"],
    );
    assert_verdict("n-queens", "a.py", "\ndef solution(n):\n    n / 0", 1, &["\"a.py\", line 3"]);
    assert_verdict("n-queens", "a.py", "\ndef solution(n)\n", 2, &["\"a.py\", line 2"]);
    assert_verdict("n-queens", "a.py", "def solution(n):\n    print(2)", 2, &["returned nothing"]);
    let leftover = "import sys\nsys.stdin = open('input.txt')\nprint(1)";
    assert_verdict("hide-and-seek", "a.py", leftover, 2, &["Delete this line", "input.txt"]);
}

/// n-queens' answers, in brackets that Python and JavaScript both take.
const QUEENS: &str = "[0, 1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200]";

#[test]
fn a_python_top_level_may_read_input_and_lack_a_module_that_solution_does_not_use() {
    if !has(PYTHON) {
        return;
    }
    let right = format!("def solution(n):\n    return {QUEENS}[n]\n");
    for top in ["n = int(input())\nboard = [0] * n", "from absent_module import check"] {
        assert_verdict("n-queens", "a.py", format!("{top}\n{right}"), 0, &["No difference"]);
    }
    assert_verdict("n-queens", "a.py", format!("1 / 0\n{right}"), 1, &["exit status 1", "line 1"]);
    let needy = "import absent_module\ndef solution(n):\n    return absent_module.count(n)";
    assert_verdict("n-queens", "a.py", needy, 2, &["not installed", "absent_module"]);
}

#[test]
fn a_print_after_the_answer_is_only_extra_output() {
    if !has(PYTHON) {
        return;
    }
    let framed = PYTHON_TRIBES.replace("sys.stdout.close()", "print(len(gaps))");
    assert_verdict("five-tribes", "a.py", framed, 0, &["more than the answer"]);
    let plain = "print(7)\nprint(-1)\nprint('took', 1)";
    assert_verdict("hide-and-seek", "a.py", plain, 1, &["Your answer:  -1", "7\ntook 1"]);
}

#[test]
fn a_failure_that_only_a_process_that_stays_shows_is_not_reported() {
    if !has(PYTHON) {
        return;
    }
    // The module outlives the solution, which is loaded afresh for each case.
    let source = "import math\ndef solution(n):\n    math.calls = getattr(math, 'calls', 0) + 1\n    \
                  return [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200][n - 1] * math.calls";
    assert_verdict("n-queens", "a.py", source, 0, &["No difference in 12 cases"]);
}

const JAVASCRIPT_COLOURING: &str = r#"const sizes = [];
function solution(m, n, picture) {
  console.log("칠하기");
  sizes.length = 0;
  const left = picture.map((row) => [...row]);
  const fill = (r, c, colour) => {
    if (left[r]?.[c] !== colour) return 0;
    left[r][c] = 0;
    return [[0, 1], [1, 0], [0, -1], [-1, 0]].reduce((sum, [y, x]) => sum + fill(r + y, c + x, colour), 1);
  };
  left.forEach((row, r) => row.forEach((colour, c) => colour && sizes.push(fill(r, c, colour))));
  return [BigInt(sizes.length), Math.max(0, ...sizes)];
}
console.log(solution(1, 1, [[1]]).join());
"#;

#[test]
fn javascript() {
    if !has(&["node", "nodejs"]) {
        return;
    }
    let (copy, reset) = (["picture.map((row) => [...row])", "picture"], "sizes.length = 0;");
    Colouring { file: "풀이.js", source: JAVASCRIPT_COLOURING, reset, copy }.assert_judged();
    let echo = |last| format!("const solution = (...all) => (console.log(`<${{{last}}}>`), '50');");
    let sources = ["all[5][0]", "all[0][5][3]", "all[0][7]", "all[0][1]"].map(echo);
    assert_arguments_arrive("a.js", sources);
    let counting = "let calls = 0;\nconst solution = () => 2 + calls++;\nconsole.log(solution(4));";
    assert_verdict("n-queens", "a.js", counting, 1, &["Before that it was right"]);
    for input in ["0", "'/dev/stdin'", "'./dev/stdin'", "'dev/stdin'"] {
        let program = format!("console.log(require('fs').readFileSync({input}, 'utf8')[4])");
        assert_verdict("hide-and-seek", "a.js", program, 1, &["sample 2", "Your answer:  1"]);
    }
    assert_verdict("n-queens", "a.js", "\nfunction solution(n) { n.a.b }", 1, &["a.js:2"]);
    assert_verdict("n-queens", "a.js", "\nfunction solution(n) { ) }", 2, &["a.js:2"]);
}

#[test]
fn a_javascript_solution_is_found_however_it_is_defined() {
    if !has(&["node", "nodejs"]) {
        return;
    }
    for definition in [
        "const other = 1, solution = (n) => counts[n];",
        "/*\nfunction solution(n) {}\nconst solution = () => 0;\n*/\nconst solution = n => counts[n];",
        "const module = (n) => counts[n];\nconst solution = module;",
        "export default function solution(n) { return counts[n]; }\nprocess.exit(0);",
        "function solution(n) { return counts[n]; }\nrequire('./absent')(solution);",
    ] {
        let source = format!("const counts = {QUEENS};\n{definition}");
        assert_verdict("n-queens", "a.js", source, 0, &["No difference"]);
    }
    let needy = "const count = require('./absent');\nfunction solution(n) { return count(n); }";
    assert_verdict("n-queens", "a.js", needy, 2, &["not installed", "./absent"]);
    assert_verdict("n-queens", "a.js", "function solution2() {}", 2, &["no function `solution`"]);
}

const JAVA_COLOURING: &str = r#"package 카카오.예선;
import java.util.*;
public class 컬러링북 {
    static List<Integer> sizes = new ArrayList<>();
    int[][] left;
    private 컬러링북() {}
    public static void main(String[] args) { throw new Error(); }
    List<Integer> solution(int m, int n, int[][] picture) {
        System.out.println("칠하기");
        sizes.clear();
        left = Arrays.stream(picture).map(int[]::clone).toArray(int[][]::new);
        for (int i = 0; i < m * n; i++) if (left[i / n][i % n] != 0) sizes.add(fill(i / n, i % n, left[i / n][i % n]));
        return Arrays.asList(sizes.size(), sizes.isEmpty() ? 0 : Collections.max(sizes));
    }
    int fill(int r, int c, int k) {
        if (r < 0 || c < 0 || r == left.length || c == left[0].length || left[r][c] != k) return 0;
        left[r][c] = 0;
        return 1 + fill(r, c + 1, k) + fill(r + 1, c, k) + fill(r, c - 1, k) + fill(r - 1, c, k);
    }
}
"#;

/// It is right, but for the depth of its recursion.
const JAVA_CYCLES: &str = r#"class Solution {
    String[] grid;
    boolean[] seen;
    int follow(int r, int c, int way) {
        int rows = grid.length, columns = grid[0].length();
        if (seen[(r * columns + c) * 4 + way]) return 0;
        seen[(r * columns + c) * 4 + way] = true;
        r = (r + rows + (way - 1) % 2) % rows;
        c = (c + columns + (2 - way) % 2) % columns;
        return 1 + follow(r, c, (way + "SR L".indexOf(grid[r].charAt(c))) % 4);
    }
    int[] solution(String[] given) {
        int columns = given[0].length();
        grid = given;
        seen = new boolean[4 * given.length * columns];
        return java.util.stream.IntStream.range(0, seen.length)
            .map(i -> follow(i / 4 / columns, i / 4 % columns, i % 4)).filter(n -> n > 0).sorted().toArray();
    }
}
"#;

#[test]
fn java() {
    if !has(&["javac"]) {
        return;
    }
    let copy = ["Arrays.stream(picture).map(int[]::clone).toArray(int[][]::new)", "picture"];
    Colouring { file: "다른 이름.java", source: JAVA_COLOURING, reset: "sizes.clear();", copy }
        .assert_judged();
    let echo = |(parameters, last)| {
        format!(
            "class A {{ static String solution({parameters}) {{ System.out.println(\"<\" + {last} + \">\"); return \"50\"; }} }}"
        )
    };
    let sources = [
        ("long a, int b, int[] g, int[] s, int[] w, int[] t", "t[0]"),
        ("String[][] relation", "relation[5][3]"),
        ("String s", "s.charAt(7)"),
        ("String[] grid", "grid[1]"),
    ];
    assert_arguments_arrive("A.java", sources.map(echo));
    assert_verdict("light-cycles", "A.java", JAVA_CYCLES, 1, &["Before that", "StackOverflow"]);
    let inner = "class A { class Solution { int solution(int n) { return 2; } } }";
    assert_verdict("n-queens", "A.java", inner, 1, &["Before that it was right"]);
    let program = "class Main {\n public static void main(String[] a) {\n  System.out.print(System.getProperty(\"ONLINE_JUDGE\")); System.out.close(); } }";
    assert_verdict("hide-and-seek", "A.java", program, 1, &["sample 2", "Your answer:  1"]);
    assert_verdict(
        "n-queens",
        "A.java",
        "class A {\n int solution(int n) { return m; } }",
        2,
        &["A.java:2"],
    );
}

const CPP_COLOURING: &str = r#"#include <vector>
using namespace std;
int regions;
int fill(vector<vector<int>>& left, size_t r, size_t c, int k) {
    volatile char deep[2000] = {};
    if (r >= left.size() || c >= left[0].size() || left[r][c] != k) return 0;
    left[r][c] = 0;
    return 1 + fill(left, r, c + 1, k) + fill(left, r + 1, c, k) + fill(left, r, c - 1, k) + fill(left, r - 1, c, k) + deep[0];
}
vector<int> solution(int m, int n, vector<vector<int>> picture) {
    puts("칠하기");
    regions = 0;
    int most = 0;
    for (int i = 0; i < m * n; i++) if (int k = picture[i / n][i % n]) regions++, most = max(most, fill(picture, i / n, i % n, k));
    return {regions, most};
}
int main() { vector<vector<int>> none; solution(0, 0, none); }
"#;

#[test]
fn cpp() {
    if !has(&["g++", "clang++", "c++"]) {
        return;
    }
    let copy = ["vector<vector<int>> picture", "vector<vector<int>>& picture"];
    Colouring { file: "풀이.cpp", source: CPP_COLOURING, reset: "regions = 0;", copy }
        .assert_judged();
    // It lacks a header, as a file may whose judge brings that in with another.
    let echo = |(parameters, last)| {
        format!(
            "using namespace std;\nstring solution({parameters}) {{ cout << '<' << {last} << \">\\n\"; return \"50\"; }}"
        )
    };
    let sources = [
        ("int, int, vector<int>, vector<int>, vector<int>, vector<int> t", "t[0]"),
        ("const vector<vector<string>>& relation", "relation[5][3]"),
        ("string s", "s[7]"),
        ("vector<string> grid", "grid[1]"),
    ];
    assert_arguments_arrive("a.cpp", sources.map(echo));
    assert_verdict("n-queens", "a.cpp", "\nint solution(int n) { return m; }", 2, &["a.cpp:2"]);
    let reopening = "int solution(int n) { freopen(\"input.txt\", \"r\", stdin); return 2; }";
    assert_verdict("n-queens", "a.cpp", reopening, 1, &["Before that it was right"]);
}

#[test]
fn c() {
    if !has(&["gcc", "clang", "cc"]) {
        return;
    }
    let program = "#include <stdio.h>\nint main() {\n int n = 0;\n REDIRECT\n scanf(\"%d\", &n);\n printf(\"%d\", n); }";
    assert_verdict("five-tribes", "a.c", program.replace("REDIRECT", ""), 1, &["Your answer:  6"]);
    let leftover = program.replace("REDIRECT", "freopen(\"input.txt\", \"r\", stdin);");
    assert_verdict("five-tribes", "a.c", leftover, 2, &["Delete this line", "freopen"]);
    assert_verdict("five-tribes", "a.c", program, 2, &["a.c:4"]);
    assert_verdict("n-queens", "a.c", program, 2, &["takes .py, .js, .java, .cpp\n"]);
}

#[test]
fn files_that_cannot_be_run() {
    assert_verdict("n-queens", "a.rb", "", 2, &["--against -- COMMAND"]);
    assert_refuses(&["n-queens", "--against", "missing.py"], "", "cannot read missing.py");
    let file = scratch_file("precious.py");
    fs::write(&file, "def solution(n): return 0").unwrap();
    let name = file.to_str().unwrap();
    assert_refuses(
        &["n-queens", "--against", name, "--save", name],
        "",
        "write over your own file",
    );

    let mut tool = std::process::Command::new(&*crate::run::TOOL);
    let output = tool
        .args(["--lang", "en", "n-queens", "--against", name])
        .env("PATH", "")
        .output()
        .unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stderr).contains("none is on the PATH"));
}
