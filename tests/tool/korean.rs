//! `--lang`, and the system's language.

use crate::run::{GAME, PROBLEMS, generate, run};

fn has_hangul(text: &str) -> bool {
    text.contains(|c| ('가'..='힣').contains(&c))
}

/// The lines that start with `runner`, and the answer.
fn compared_lines(explanation: &str) -> Vec<&str> {
    let runners = explanation.lines().filter(|line| line.trim_start().starts_with("runner "));
    runners.chain(explanation.lines().last()).collect()
}

#[test]
fn explanations_are_translated_and_what_people_diff_is_not() {
    for problem in PROBLEMS {
        let case = generate(problem, 1, 12);
        let [english, korean] =
            ["en", "ko"].map(|tag| run(&[problem, "--explain", "--lang", tag], &case).out);
        assert!(has_hangul(&korean) && !has_hangul(&english), "{problem}");
        assert!(!korean.contains(" the ") && !korean.contains("The "), "{problem}: {korean}");
        assert_eq!(compared_lines(&english), compared_lines(&korean), "{problem}");
    }
}

#[test]
fn korean_columns_line_up() {
    let explained =
        run(&["gold-silver", "--explain", "--lang=ko"], "10, 10, [100], [100], [7], [10]").out;
    let table = "  광물     최대  필요  판정\n  금       14    10    충분\n  \
                 은       14    10    충분\n  금과 은  14    20    부족\n";
    assert!(explained.contains(table), "{explained}");
}

#[test]
fn help_refusals_and_verdicts_are_translated_with_the_same_status() {
    for (arguments, input, status, words) in [
        (&["--help"][..], "", 0, "사용법"),
        (&["--sede"], "", 2, "옵션은 없습니다"),
        (&["n-queens"], "21", 2, "n의 값이 21입니다. 이 도구가 받는 범위는 1 이상 20 이하입니다"),
        (&["n-queens"], "4\t3", 1, "불일치: 1번 케이스의 기댓값은 3, 정답은 2입니다"),
        (&["--strict"], "5 1 1 1 3 3 1 1 1", 2, "1번 도망자가 정중앙에서 시작합니다"),
        (&[], GAME, 0, "1\n"),
    ] {
        let ran = run(&[arguments, &["--lang", "ko"]].concat(), input);
        assert_eq!((ran.status, run(arguments, input).status), (status, status), "{arguments:?}");
        assert!(ran.out.contains(words) || ran.err.contains(words), "{}{}", ran.out, ran.err);
    }
}

/// Only Linux takes the language from the environment.
#[cfg(target_os = "linux")]
#[test]
fn the_default_is_the_systems_language() {
    for (locale, words) in [("ko_KR.UTF-8", "사용법"), ("kok_IN", "Usage"), ("C", "Usage")] {
        let help = std::process::Command::new(&*crate::run::TOOL)
            .arg("--help")
            .env_clear()
            .env("LANG", locale)
            .output()
            .unwrap();
        assert!(String::from_utf8(help.stdout).unwrap().contains(words), "{locale}");
    }
}
