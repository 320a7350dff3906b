//! Builds programs whose calls are known. The tool must give exactly their answers, or refuse.

use crate::run::run;

/// The sizes that a program passes, and how many ways each has to place its queens.
const QUEENS: [(u32, u32); 5] = [(4, 2), (5, 10), (6, 4), (7, 40), (8, 92)];

/// A few lines of a program. In them `@` is the variable, `%a` and `%b` are two sizes, `%2a` is
/// twice the first, `%i` makes a name unique, and `show(x)` prints.
struct Piece {
    python: &'static str,
    javascript: &'static str,
    java: &'static str,
    cpp: &'static str,
    /// What it does, in order: `a`, `b` and `@` call with that size, `A` and `B` assign it.
    effects: &'static str,
}

const fn piece(effects: &'static str, python: &'static str, braces: &'static str) -> Piece {
    Piece { python, javascript: braces, java: braces, cpp: braces, effects }
}

/// What the tool must follow.
const PLAIN: &[Piece] = &[
    piece("A", "@ = %a", "@ = %a;"),
    piece("A", "@ = %a  # @ = %b", "@ = %a; // @ = %b;"),
    piece("@", "show(solution(@))", "show(solution(@));"),
    piece("@", "show(solution(\n    @,\n))", "show(solution(\n    @ /* not %a */\n));"),
    piece("a", "show(solution(%a))  # solution(%b)", "show(solution(%a)); // solution(%b)"),
    piece(
        "ab",
        "show(solution(%a)); show(solution(%b))",
        "show(solution(%a)); show(solution(%b));",
    ),
    piece("", "# @ = %a", "// @ = %a;"),
    piece("", "# show(solution(%a))", "/* show(solution(%a)); */"),
    piece("", "'''\n@ = %a\nsolution(%b)\n'''", "/*\n@ = %a;\nsolution(%b);\n*/"),
    piece("", "text = \"@ = %a; solution(%b) # it's\"", "text = \"@ = %a; solution(%b) /* it's\";"),
    piece("", "answer = %a // 2", "answer = %a / 2;"),
    piece("", "for i in range(2):\n    answer += i", "for (; answer < 0; ) {\n    answer++;\n}"),
    piece("a", "if yes:\n    show(solution(%a))", "if (yes) {\n    show(solution(%a));\n}"),
];

/// What it may refuse.
const DOUBTFUL: &[Piece] = &[
    piece("A", "@ = %2a // 2", "@ = %2a / 2;"),
    piece("A", "@ = %2a \\\n    - %a", "@ = %2a\n    - %a;"),
    piece("A", "@ = %2a\n@ -= %a", "@ = %2a;\n@ -= %a;"),
    piece("B", "@ = %a if not yes else %b", "@ = !yes ? %a : %b;"),
    piece("A", "answer = @ = %a", "answer = @ = %a;"),
    piece("A", "answer, @ = %b, %a", "answer = (@ = %a) + %b;"),
    piece("A", "if yes:\n    @ = %a", "if (yes) {\n    @ = %a;\n}"),
    piece("", "if not yes:\n    @ = %a", "if (!yes)\n@ = %a;"),
    piece("", "if not yes: answer = 0; @ = %a", "if (!yes) @ = %a;"),
    piece("A", "if yes: @ = %a\nelse: @ = %b", "if (yes) @ = %a;\nelse\n@ = %b;"),
    piece("", "while not yes:\n    @ = %a", "while (!yes)\n{\n@ = %a;\n}"),
    piece(
        "@A@",
        "for i in range(2):\n    show(solution(@))\n    @ = %a",
        "for (answer = 0; answer < 2; answer++) {\n    show(solution(@));\n    @ = %a;\n}",
    ),
    Piece {
        python: "[show(solution(@)) for @ in (%a, %b)]",
        javascript: "[%a, %b].forEach(@ => show(solution(@)));",
        java: "for (int x%i : new int[]{%a, %b}) show(solution(x%i));",
        cpp: "for (int @ : {%a, %b}) show(solution(@));",
        effects: "ab",
    },
    Piece {
        python: "def f%i(@):\n    show(solution(@))\nf%i(%a)",
        javascript: "{\n    const @ = %a;\n    show(solution(@));\n}",
        java: "{\n    int x%i = %a;\n    show(solution(x%i));\n}",
        cpp: "{\n    int @ = %a;\n    show(solution(@));\n}",
        effects: "a",
    },
    Piece {
        python: "f%i = lambda: show(solution(@))\n@ = %a\nf%i()",
        javascript: "const f%i = () => show(solution(@));\n@ = %a;\nf%i();",
        java: "Runnable f%i = () -> show(solution(@));\n@ = %a;\nf%i.run();",
        cpp: "auto f%i = [&]() { show(solution(@)); };\n@ = %a;\nf%i();",
        effects: "A@",
    },
    Piece {
        python: "def f%i():\n    global @\n    @ = %b\n@ = %a\nf%i()",
        javascript: "function f%i() { @ = %b; }\n@ = %a;\nf%i();",
        java: "Runnable f%i = () -> @ = %b;\n@ = %a;\nf%i.run();",
        cpp: "int &r%i = @;\n@ = %a;\nr%i = %b;",
        effects: "B",
    },
    Piece {
        python: "f%i = solution\nshow(f%i(%a))",
        javascript: "const f%i = solution;\nshow(f%i(%a));",
        java: "java.util.stream.IntStream.of(%a).map(Main::solution).forEach(Main::show);",
        cpp: "auto f%i = solution;\nshow(f%i(%a));",
        effects: "a",
    },
    Piece {
        python: "show(f'{solution(%a)}')",
        javascript: "show(`${solution(%a)}`);",
        java: "show(Main.solution(%a));",
        cpp: "#if 0\nshow(solution(%b));\n@ = %b;\n#endif\nshow(solution(%a));",
        effects: "a",
    },
];

/// For each language: a whole program with `…` for its pieces, and how to get a piece's text.
type Language = (&'static str, fn(&Piece) -> &'static str);

const LANGUAGES: [Language; 4] = [
    (
        "def solution(size):\n    return size\nshow, yes, answer = print, True, 0\nn = 4\nk = 4\n…",
        |piece| piece.python,
    ),
    (
        "function solution(size) { return size; }\n\
         const show = console.log, yes = true;\nlet answer = 0, text, other;\nlet n = 4, k = 4;\n…",
        |piece| piece.javascript,
    ),
    (
        "class Main {\nstatic int n, k, answer;\nstatic String text;\nstatic boolean yes = true;\n\
         static int solution(int size) { return size; }\n\
         static void show(int x) { System.out.println(x); }\n\
         public static void main(String[] args) {\nn = 4;\nk = 4;\n…}\n}\n",
        |piece| piece.java,
    ),
    (
        "#include <cstdio>\n#include <vector>\nint solution(int size) { return size; }\n\
         void show(int x) { printf(\"%d\\n\", x); }\n\
         int main() {\nbool yes = true;\nconst char *text;\nint answer = 0, n = 4, k = 4;\n…}\n",
        |piece| piece.cpp,
    ),
];

/// A program and the answers of its calls.
fn program(rng: &mut fastrand::Rng, (frame, text): Language, doubts: usize) -> (String, String) {
    let mut pieces: Vec<_> = (0..8).map(|_| &PLAIN[rng.usize(..PLAIN.len())]).collect();
    pieces.extend((0..doubts).map(|_| &DOUBTFUL[rng.usize(..DOUBTFUL.len())]));
    rng.shuffle(&mut pieces);
    // It ends by passing both variables, so that whatever became of them shows.
    let mut pieces: Vec<_> = pieces.into_iter().map(|piece| (piece, rng.usize(..2))).collect();
    pieces.extend([(&PLAIN[2], 0), (&PLAIN[2], 1)]);
    let (mut body, mut answers, mut variables) = (String::new(), String::new(), [QUEENS[0]; 2]);
    for (index, (piece, variable)) in pieces.into_iter().enumerate() {
        let [a, b] = [(); 2].map(|()| QUEENS[rng.usize(..QUEENS.len())]);
        let numbers = [("%a", a.0), ("%b", b.0), ("%2a", 2 * a.0), ("%i", index as u32)];
        let named = text(piece).replace('@', ["n", "k"][variable]) + "\n";
        body += &numbers.iter().fold(named, |text, (mark, n)| text.replace(mark, &n.to_string()));
        for effect in piece.effects.chars() {
            match effect {
                'A' => variables[variable] = a,
                'B' => variables[variable] = b,
                'a' => answers += &format!("{}\n", a.1),
                'b' => answers += &format!("{}\n", b.1),
                _ => answers += &format!("{}\n", variables[variable].1),
            }
        }
    }
    (frame.replace('…', &body), answers)
}

#[test]
fn a_plain_program_is_answered() {
    let mut rng = fastrand::Rng::with_seed(1);
    for language in LANGUAGES.into_iter().cycle().take(120) {
        let (program, answers) = program(&mut rng, language, 0);
        let ran = run(&["n-queens"], &program);
        assert_eq!((ran.status, ran.out), (0, answers), "{program}\n{}", ran.err);
    }
}

#[test]
fn any_other_is_answered_exactly_or_refused_at_a_place() {
    let (mut rng, mut answered) = (fastrand::Rng::with_seed(2), 0);
    for language in LANGUAGES.into_iter().cycle().take(480) {
        let doubts = rng.usize(1..3);
        let (program, answers) = program(&mut rng, language, doubts);
        let ran = run(&["n-queens"], &program);
        let is_refused = ran.status == 2 && ran.out.is_empty() && ran.err.contains("--> line");
        assert!(is_refused || (ran.status, &ran.out) == (0, &answers), "{program}\n{}", ran.out);
        answered += usize::from(!is_refused);
    }
    // A doubt that a later assignment settles must not cost the answer.
    assert!(answered >= 24, "only {answered} were answered");
}
