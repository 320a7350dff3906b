//! Programs as sources of literal cases.

use crate::pasting::{each_gives, each_is_refused};

#[test]
#[rustfmt::skip]
fn every_live_call_is_answered() {
    each_gives("compression", &[
        ("s\tresult\n\"aaab\"\t3\n\npass\nsolution('ab')", "3 ok; 2"),
        (r#""print(solution('ab'))""#, "2"),
        ("solution(`ab`)", "2"),
        ("solution(\"ab\")\n| \"aabb\" | 4 |", "2; 4 ok"),
        ("\"use strict\";\nconsole.log(solution(\"ab\"));", "2"),
        ("s = \"ab\"\nprint(f\"{s}: {solution(s)}\")", "2"),
        (r#"print(f"{solution("ab"):>4} {solution('c')}")"#, "2; 1"),
        (r#"println("${solution("ab")}")"#, "2"),
        (r#"print("solution('x') =", solution("ab"))"#, "2"),
        ("solution(\"ab\")\n\"aabb\" 4", "2; 4 ok"),
        ("def solution(s):\n    \"doc\"\n    return 1\nsolution(\"a\")", "1"),
        ("function solution(s) { return s.replace(/['(]/g, \"\"); }\nsolution(\"a\")", "1"),
        ("function solution(s) {}\n// 풀이 (1)\n// \"ab\"\t2", "2 ok"),
        ("cout << solution(\"a\") << \"x\"\n  \"y\";", "1"),
    ]);
    each_gives("n-queens", &[
        ("print(solution(4), solution(6))", "2; 4"),
        ("solution(4)\n6\t4", "2; 4 ok"),
        ("def solution(n): pass\n# solution 1\n# solution(4)", "2"),
        ("result\tn\n2\t4\nprint(solution(6))", "2 ok; 4"),
        ("if (solution(4)) {\n  solution(6) == 4\n}", "2; 4 ok"),
        ("print(f'#1 {solution(4)} and {solution(6)}')", "2; 4"),
        ("println(\"${Solution().solution(4)}\")\nprint(\"\\(solution(6))\")", "2; 4"),
        ("function solution(n) { var answer = 0; }\nprint(1, solution(4))\nif (0 == x) solution(6)", "2; 4"),
        ("int solution(int n);\nint solution(int n) {\n  return 0;\n}\nint main() {\n  cout << solution(4);\n  // solution(5)\n  cout << solution(6);\n  return 0;\n}", "2; 4"),
        ("`solution(4)`", "2"),
        ("See [the notes](a.md#top).\n```\nsolution(4)\n```", "2"),
        ("solution(4)\n\n5", "2; 10"),
        ("solution(4)\n출력: 2", "2 ok"),
        ("const solution = (n) => { return 1 };\nmodule.exports = solution;\nsolution(4)", "2"),
        ("solution2(5)\nsolution(4)", "10; 2"),
        ("func solution(_ n: Int) -> Int {\n 0\n}\nprint(solution(4))", "2"),
        ("vector<int> solution(vector<int> a);\nsolution(4);", "2"),
        ("def solution(n):\n    \"\"\"\n    >>> solution(4)\n    2\n    \"\"\"", "2 ok"),
        ("console.log(solution(4), 3)", "2"),
        ("solution(4)\n(5,10),(6,4)", "2; 10 ok; 4 ok"),
        ("const int N = 4;\nint main() { cout << solution(N); }", "2"),
        ("class T { void solution() { s.solution2(5); s.solution(4); } }", "10; 2"),
        ("solution(4)\n|\n|\n|", "2"),
        ("solution(4)\nn: 6", "2; 4"),
        (">>> solution(4)\n\n2", "2 ok"),
        ("def solution(n)\n  1\nend\n=begin\np solution(5)\n=end\nn = 4\np solution(n)", "2"),
        ("class T {\n lateinit var solution: Solution\n fun `solution(5) is`() { solution.solution(4) }\n}", "2"),
        ("int k = 1'000; auto r = R\"(\\)\"; solution(4); f('a', \"b\");", "2"),
        ("# 2023.01.04\n# 10:30\ndef solution(n):\n    pass\n# solution(4)", "2"),
    ]);
    each_gives("light-cycles", &[
        ("solution([\"SL\"\n, \"LR\"])", "[16]"),
        ("solution([\"S\"])\n{\"L\"}", "[1, 1, 1, 1]; [4]"),
        ("solution([\"S\"])\n[SL, LR]", "[1, 1, 1, 1]; [16]"),
        ("[a, b] = [1, 2]\n[print(solution([\"S\"])) for i in x]", "[1, 1, 1, 1]"),
    ]);
    each_gives("candidate-keys", &[
        (r#"solution([[1, "a"]])"#, "2"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_variable_beyond_doubt_is_its_value() {
    each_gives("compression", &[
        ("s = \"ab\"\nprint(s, solution(s))", "2"),
        ("s = \"ab\"\ndef solution(s):\n    s = \"c\"\nprint(solution(s))", "2"),
        ("const s = \"ab\"\nconst solution = (s) => { s += 1 }\nsolution(s)", "2"),
        ("s := \"ab\"\nfmt.Println(s, solution(s))", "2"),
        ("# s = \"old\"\ns = \"new\"\n# print(solution(s))", "3"),
    ]);
    each_gives("n-queens", &[
        ("n = 4\nsolution(n)\nresult = 2\nn = 6\nsolution(n)\nresult = 4", "2; 4"),
        ("let n = 8 // 2\nsolution(n)", "92"),
        ("it 'works' do\n  n = 4\n  expect(solution(n)).to eq(2)\nend", "2 ok"),
        ("for i in x:\n    n = 4\n    print(solution(n))", "2"),
        ("int n = 4;\n#ifdef X\nfreopen();\n#endif\nsolution(n);", "2"),
        ("def solution(n):\n    return n // 2\nn = 4\nt = time.time()\nprint(solution(n))\nprint(solution(n))", "2; 2"),
        ("n = 4\ndef solution(k):\n    for i in x:\n        pass\nif __name__ == \"__main__\":\n    print(solution(n))", "2"),
        ("if __name__ == \"__main__\":\n    n = 4\n    if solution(n) == 2:\n        print(\"ok\")", "2 ok"),
        ("int n = 4;\nint main()\n{\n cout << n << solution(n);\n}", "2"),
        ("class A {\n public int solution(int n) { return n; }\n public static void main(String[] a) throws E {\n  int m = 1, n = 4;\n  Solution solution = new Solution();\n  if (solution.solution(n) == 2) f();\n }\n}", "2 ok"),
        ("def print_solution(b): pass\ndef solution(n):\n    print_solution(n)\nsolution(4)", "2"),
        ("class A { solution(n) { return 1 } }\nnew A().solution(4)", "2"),
        ("N = 4\nbest > solution(N)", "2"),
        ("def solution(n):\n  def dfs():\n    return n\nn = 4\nt = time()\nsolution(n)", "2"),
        ("const n = 4; solution(n).forEach(x => { log(x) })", "2"),
        ("n = 4\nfor x in solution(n):\n  print(x)", "2"),
        ("int n = 4; for (int x : solution(n)) { f(x); }", "2"),
    ]);
    each_gives("candidate-keys", &[
        ("vector<vector<string> > relation {{\"a\", \"b\"}};\nsolution(relation);", "2"),
    ]);
}

#[test]
#[rustfmt::skip]
fn only_a_comparison_of_the_call_itself_is_an_expected_answer() {
    each_gives("n-queens", &[
        ("assertNotEquals(3, solution(4));\nassertThat(solution(6)).isNotEqualTo(3);", "2; 4"),
        ("const { solution } = require(\"./a\");\ntest(\"x\", () => {\n const n = 4;\n expect(solution(n))\n  .toBe(2);\n});", "2 ok"),
        ("from solution import solution\nassert solution(4) == 2", "2 ok"),
        ("assert 1 + solution(4) == 3", "2"),
        ("assert 2 == solution(4) + 1", "2"),
        ("assert not solution(4) == 3", "2"),
        ("assert(!(solution(4) == 3))", "2"),
        ("assertFalse(solution(4) == 3); EXPECT_FALSE(solution(4) == 3);", "2; 2"),
        ("assert abs(solution(4)) == 3", "2"),
        ("assert solution(4) != 3", "2"),
        ("assertThat(solution(4), is(3)); assertThat(\"m\", solution(5), Matchers.is(equalTo(10)));", "2 mismatch; 10 ok"),
        ("assertThat(solution(4), is(not(3))); assertThat(solution(5), is(greaterThan(1)));", "2; 10"),
        ("assertThat(2, is(solution(4))); assertThat(10).isEqualTo(solution(5)); f(3).isEqualTo(solution(6));", "2 ok; 10 ok; 4"),
        ("assertThat(solution(4)).as(\"four\").isEqualTo(2);", "2 ok"),
        ("assert.Equal(t, 2, solution(4))\nassert.Equal(t, solution(5), 10)", "2 ok; 10 ok"),
        ("solution(4) shouldBe 2\nassertEquals(expected = 10, actual = solution(5))", "2 ok; 10 ok"),
        ("assert_equal 2, solution(4)\nexpect(solution(5)).to eq 10\nexpect(solution(6)).to be > 1\nrefute_equal 3, solution(4)", "2 ok; 10 ok; 4; 2"),
        ("assert solution(4) == slow(4)", "2"),
        ("assert solution(4) == solution(5)", "2; 10"),
        ("assert x + 1 == solution(4)", "2"),
        (r#"assertEquals("m", 2, solution(4)); assertEquals(solution(5), 10, "m"); assert_eq!(solution(6), 4);"#, "2 ok; 10 ok; 4 ok"),
        ("EXPECT_EQ(2, solution(4)); expect(solution(5)).to.equal(10); expect(solution(5)).not.toBe(1)", "2 ok; 10 ok; 10"),
        (r#"console.log(solution(4) === 2 ? "a" : "b")"#, "2 ok"),
        ("assertThat(s.solution(4)).isEqualTo(2); assertEquals(s.solution(5), 10);", "2 ok; 10 ok"),
    ]);
    each_gives("light-cycles", &[
        (r#"assertThat(solution(List.of("L"))).containsExactly(4);"#, "[4] ok"),
        (r#"len(solution(["S"])) == 4"#, "[1, 1, 1, 1]"),
        (r#"solution(["S"])[0] == 1"#, "[1, 1, 1, 1]"),
    ]);
}

#[test]
#[rustfmt::skip]
fn a_variable_in_doubt_is_refused() {
    each_is_refused("compression", &[
        (r#""solution(x)""#, "in doubt"),
        (r#""{solution(x)}""#, "in doubt"),
        ("s = \"aabb\" \\\n\"accc\"\nsolution(s)", "not given a plain value"),
        ("s = (\"aabb\"\n\"accc\")\nsolution(s)", "in doubt"),
        ("string s = \"aabb\"\n  \"accc\";\ncout << solution(s);", "not given a plain value"),
        ("s = \"ab\" if x else \"c\"\nsolution(s)", "not given a plain value"),
        ("s = \"ab\"\ns += \"c\"\nsolution(s)", "in doubt"),
        (r#"solution(f"{a}")"#, "in doubt"),
        ("def solution(s): pass\n# s = \"old\"\ns = \"new\"\n# print(solution(s))", "in doubt"),
    ]);
    each_is_refused("n-queens", &[
        ("var n = 4\nprintln(\"${n++}\")\nprintln(solution(n))", "in doubt"),
        ("n = 4\nfrom config import *\nprint(solution(n))", "in doubt"),
        ("let n = 5\nconsole.log(solution(n = 4))\nconsole.log(solution(n))", "in doubt"),
        ("let n = 4;\nclass A {\n  n = 5\n  r = solution(n)\n}", "in doubt"),
        ("let n = 5;\nfunction f(r = solution(n)) {}\nn = 4; f()", "in doubt"),
        ("let n = 5;\nconst f = (r = solution(n)) => r;\nn = 4; f()", "in doubt"),
        ("n = 4\nx = a[0] // k; n += 1\nsolution(n)", "in doubt"),
        ("let n = 4;\nfor (;;) if (x)\nn = 5;\nsolution(n);", "in doubt"),
        ("n = 4\nn += 1\nsolution(n)", "in doubt"),
        ("n = 4\ndef solution(k):\n  global n\n  n = 5\nsolution(1)\nsolution(n)", "in doubt"),
        ("int n = 4;\nforeach (var x in y)\n  n = 5;\nsolution(n);", "in doubt"),
        ("let n = 4;\nx ? f() :\nn = 5;\nsolution(n)", "in doubt"),
        ("let n = 8\n  >= 2 ? 4 : 5\nsolution(n)", "not given a plain value"),
        ("n = 4\n2.times do\n  p solution(n)\n  n += 1\nend", "in doubt"),
        ("n = 4\nif false\nn = 5\nend\np solution(n)", "in doubt"),
        ("n = 2 + 2\nsolution(n)", "not given a plain value"),
        ("m, n = 4, 5\nsolution(n)", "in doubt"),
        ("n = 4, 5\nsolution(n)", "not given a plain value"),
        ("n = 4\nif x:\n  n = 5\nsolution(n)", "in doubt"),
        ("n = 4\nif x: y = 1; n = 5\nsolution(n)", "in doubt"),
        ("n = 4;\nif (x) { n = 5; }\nprint(solution(n));", "in doubt"),
        ("let n = 4;\nif (x)\nn = 5;\nprint(solution(n));", "in doubt"),
        ("let n = 4;\nif (x) f();\nelse\nn = 5;\nprint(solution(n));", "in doubt"),
        ("let n = 4;\nx &&\n(n = 5);\nprint(solution(n));", "in doubt"),
        ("let n = 4;\nwhile (n < 6) { solution(n); n++ }", "in doubt"),
        ("let n = 4;\nfor (;;)\n cout\n << solution(n), n++;", "in doubt"),
        ("let n = 4;\ndo { solution(n); n++ } while (x)", "in doubt"),
        ("n = 4\nfor i in x:\n    print(solution(n))\n    n += 1", "in doubt"),
        ("n = 4\nf = lambda: solution(n)\nn = 5", "in doubt"),
        ("n = 4\ndef f():\n    return solution(n)\nn = 5", "in doubt"),
        ("n = 4\ndef f(): return solution(n)", "in doubt"),
        ("const n = 4;\nconst f = () => solution(n);", "in doubt"),
        ("def b():\n    global n\n    n = 5\nn = 4\nb()\nsolution(n)", "in doubt"),
        ("let n = 4;\nb();\nsolution(n);\nfunction b() { n = 5; }", "in doubt"),
        ("let n;\nconst b = () => n++;\nn = 4;\nb();\nsolution(n);", "in doubt"),
        ("int n; int &r = n; n = 4; r = 5; solution(n);", "in doubt"),
        ("int n = 3; int *p = &n; n = 4; *p = 5; solution(n);", "in doubt"),
        ("int n = 4; cin >> n; solution(n);", "in doubt"),
        ("int n = 4; { int n = 5; } solution(n);", "in doubt"),
        ("int n = 4; switch (x) { case 0: n = 5; break; case 1: solution(n); }", "in doubt"),
        ("int main() { int n = 4; a: solution(n); n++; goto a; }", "in doubt"),
        ("int n = 4;\n#ifdef X\nn = 5;\n#endif\nsolution(n);", "in doubt"),
        ("int n = 4;\n#define n 5\nsolution(n);", "in doubt"),
        ("void a() {\n int n = 4;\n}\nvoid b() {\n solution(n);\n}", "in doubt"),
        ("two = 1 + 1\nassert two == solution(4)", "not given a plain value"),
        ("n = 4\nprint(n := 5)\nsolution(n)", "in doubt"),
        ("int n = 4; switch (x) { default: n = 5; } solution(n);", "in doubt"),
        ("def b():\n  global n\n  n = 5\nfs = [b]\nn = 4\nfs[0]()\nsolution(n)", "in doubt"),
        ("int n = 4; for (; solution(n) < 9; n++) { f(x); }", "in doubt"),
    ]);
    each_is_refused("light-cycles", &[
        ("g = [\"S\"]\nh = g\nh.append(\"L\")\nsolution(g)", "in doubt"),
        ("g = [\"S\"]\ng[0] = \"L\"\nsolution(g)", "in doubt"),
        ("const g = [\"S\"]\n .concat(\"L\")\nsolution(g)", "not given a plain value"),
    ]);
}

#[test]
#[rustfmt::skip]
fn nothing_else_is_guessed_or_dropped() {
    each_is_refused("gold-silver", &[
        ("solution(1, 1, [1], [1], [1], [1])\nx 1 [1] [1] [1] [1]", "line 2"),
        ("solution(1, 1, [1], [1], [1], [1])\nl0, 1, [1], [1], [1], [1]", "line 2"),
    ]);
    each_is_refused("n-queens", &[
        ("solution(4)\nB\t92", "line 2"),
        ("n\tresult\n4\t2\n####\t92", "line 3"),
        ("n\tresult\n4\t2\n#GETTING_DATA\t92", "line 3"),
    ]);
    each_is_refused("compression", &[
        (r#""print(solution(\"ab\"))""#, "is a variable"),
        ("'solution(\"a\")'\n'solution(\"b\")'", "the shell's"),
        ("s = \"ab\".upper()\nsolution(s)", "a comma or a space"),
        (r#"solution("ab" * 2)"#, "`)` after"),
        ("solution(\"ab\"\n\"c\")", "`)` after"),
        ("solution(`a${b}`)", "from pieces"),
        ("p solution(\"a#{b}\")", "from pieces"),
        ("solution(\"ab\")\n| aabb | 4 |", "title or a label"),
        ("solution(\"ab\")\n\"aabb", "closing quote"),
        ("solution(\"ab\")\nAabb", "title or a label"),
        ("solution(\"ab\")\n\"aabb\" => 4", "at most its answer"),
        ("solution(\"ab\")\naabb", "title or a label"),
        ("def solution(s):\n    # dfs\n    return 1", "there is no case"),
    ]);
    each_is_refused("n-queens", &[
        ("solution(8 // 2)", "`)` after"),
        ("solution(\n8 // 2\n)", "`)` after"),
        ("solution(4, 2)", "`)` after"),
        (">>> solution(4)\n2\n>>> 2 + 3\n5", "an answer or a remark"),
        ("solution(4)\n2", "an answer or a remark"),
        ("solution(4)\n-5", "whole number"),
        ("solution(4)\n5x 3", "whole number"),
        ("print(solution(4)\n5", "never closed"),
        ("#if 0\nsolution(4);\n#endif", "leave this call out"),
        ("from a import solution as f\nf(5)\nsolution(4)", "cannot be followed"),
        ("print(list(map(solution, [5])))\nsolution(4)", "cannot be followed"),
        ("solution.apply(null, [5])\nsolution(4)", "cannot be followed"),
        ("solution(4)\nsolution 5", "cannot be followed"),
        ("puts solution 5\nputs solution(4)", "cannot be followed"),
        ("eval('solution(5)')\nsolution(4)", "cannot be followed"),
        ("const { solution: run } = a; run(5); solution(4)", "cannot be followed"),
        ("/* a /* b */ solution(5) */ solution(4)", "not open"),
        ("solution?.(5)\nsolution(4)", "cannot be followed"),
        ("mysolution(5)\nsolution(4)", "cannot be followed"),
        ("my_solution(5)\nsolution(4)", "cannot be followed"),
        ("assert solution(4) == 1 + 1", "answer out"),
        ("x = 1 // solution(5)\nsolution(4)", "leave this call out"),
        ("#define F solution\nF(5); solution(4);", "cannot be followed"),
    ]);
    each_is_refused("light-cycles", &[
        ("solution([SL, LR])", "is a variable"),
        ("g = [\"S\", x]\nsolution(g)", "is a variable"),
        ("solution([\"SL\"\n\"LR\"])", "from pieces"),
        ("solution([\"S\"])\n[\"L\"", "never closed"),
    ]);
}
