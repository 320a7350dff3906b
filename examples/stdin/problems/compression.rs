//! 문자열 압축: the shortest way to write a string as counted runs of equal units.

use snailgrid::compression;

use super::dice::Dice;
use super::limits::{Bounds, Limits};
use super::problem::{Judge, Problem};
use super::testing::Testing;
use crate::model::Axis::Named;
use crate::model::page::Tone;
use crate::model::{
    Answer, AnswerKind, Case, Checked, Form, Message, Page, Place, Schema, arguments, counted,
    excerpt, printable, say,
};

pub static PROBLEM: Problem = Problem {
    name: "compression",
    title: "문자열 압축",
    judge: Judge::Programmers(60057),
    aliases: &[],
    sample: r#""abcabcdede""#,
    schema: Schema {
        form: Form::Call,
        parameters: Compression::PARAMETERS,
        answer: AnswerKind::Int,
    },
    check,
    solve,
    explain,
    generate,
    testing: Testing::new(SAMPLES, costliest),
};

arguments! {
    struct Compression { s: String = [Named("letters")] }
}

const LENGTH: Bounds = Bounds { judge: (1, 1000), tool: (0, 100_000) };

fn check(case: &Case, limits: Limits) -> Checked {
    let (s, place) = (Compression::of(case).s, Place::new("s"));
    limits.count(&place, ("characters", "글자"), s.chars().count(), LENGTH)?;
    limits.promise(|| {
        let (index, c) = s.chars().enumerate().find(|(_, c)| !c.is_ascii_lowercase())?;
        let c = printable(&c.to_string());
        let fault = say!(
            "s[{index}] is `{c}`, not a lower-case letter",
            "s[{index}]의 `{c}`: 알파벳 소문자가 아닙니다"
        );
        Some((place.at(index), fault))
    })
}

fn solve(case: &Case) -> Checked<Answer> {
    Ok(Answer::Number(shortest(Compression::of(case).s).length as u64))
}

fn shortest(s: &str) -> compression::Compression {
    if s.is_ascii() {
        compression::solve(s.as_bytes())
    } else {
        compression::solve(&s.chars().collect::<Vec<_>>())
    }
}

fn explain(case: &Case, page: &mut Page) -> Checked<Answer> {
    let s = Compression::of(case).s;
    let (best, characters) = (shortest(s), Vec::from_iter(s.chars()));
    let (best_runs, length) = (runs(&characters, best.unit.max(1)), characters.len());
    page.heading(say!(
        "Units of {unit} are best",
        "{unit} 단위로 자를 때 가장 짧습니다",
        unit = counted(best.unit, "character", "개")
    ));
    let header = [
        say!("unit", "조각"),
        say!("repeats", "반복"),
        say!("written", "표현"),
        say!("length", "길이"),
    ];
    page.list(header, (0..).zip(&best_runs), |(index, run)| {
        let (unit, text) = (String::from_iter(run.1), written(&[*run]));
        let cells = [
            excerpt(&unit, 24),
            run.0.to_string(),
            excerpt(&text, 28),
            text.chars().count().to_string(),
        ];
        (Tone::Group(index), cells.map(Message::verbatim))
    });
    page.heading(say!("Compressed", "압축한 문자열"));
    page.verbatim(excerpt(&written(&best_runs), LENGTH.judge.1 as usize));

    page.heading(say!("The length for each unit", "자르는 단위별 길이"));
    let header =
        [say!("unit", "단위"), say!("length", "길이"), say!("compressed", "압축한 문자열")];
    page.list(header, 1..=(length / 2).max(1), |unit| {
        let text = written(&runs(&characters, unit));
        let cells = [unit.to_string(), text.chars().count().to_string(), excerpt(&text, 48)];
        (if unit == best.unit { Tone::Good } else { Tone::Plain }, cells.map(Message::verbatim))
    });
    page.sentence(say!("A longer unit cannot repeat.", "이보다 긴 단위는 반복될 수 없습니다."));
    page.heading(say!("The shortest length, from {length}", "가장 짧은 길이 (압축 전 {length})"));
    Ok(Answer::Number(best.length as u64))
}

/// So many equal units in a row.
type Run<'a> = (usize, &'a [char]);

fn runs(characters: &[char], unit: usize) -> Vec<Run<'_>> {
    let units: Vec<_> = characters.chunks(unit).collect();
    units.chunk_by(|one, other| one == other).map(|run| (run.len(), run[0])).collect()
}

fn written(runs: &[Run<'_>]) -> String {
    let mut text = String::new();
    for &(count, unit) in runs {
        text.extend((count > 1).then(|| count.to_string()));
        text.extend(unit);
    }
    text
}

fn generate(dice: &mut Dice) -> Case {
    use Trap::{Counts, Halves, Noise, OneLetter, Runs, Shifted};
    let trap = dice.trap(&[Counts, Halves, Runs, OneLetter, Shifted, Noise]);
    let length = dice.extent(LENGTH);
    let letters = dice.pick(&[2, 3, 26]);
    let word = |dice: &mut Dice, length| -> String {
        (0..length).map(|_| char::from(b'a' + dice.below(letters) as u8)).collect()
    };
    let mut s = match trap {
        Noise => word(dice, length),
        OneLetter => word(dice, 1).repeat(length),
        Halves => word(dice, (length / 2).max(1)).repeat(2) + &word(dice, 1),
        Shifted => word(dice, 1),
        Counts | Runs => String::new(),
    };
    let unit = dice.between(1, (length / 10).clamp(if trap == Counts { 1 } else { 3 }, 6));
    while s.len() < length {
        let left = (length - s.len()) / unit;
        let count = match trap {
            // The largest count that fits, of those at which the digits change.
            Counts => {
                let near = dice.pick(&[[9, 99], [10, 100], [10, 100], [11, 101]]);
                near.into_iter().rfind(|&count| count <= left).unwrap_or(1)
            }
            _ => dice.between(1, 4),
        };
        s += &word(dice, unit).repeat(count);
    }
    s.truncate(length);
    Compression::case(s)
}

#[derive(Clone, Copy, PartialEq)]
enum Trap {
    /// Runs of about 10 and 100, whose counts take two and three characters.
    Counts,
    /// The best unit is exactly half of the text.
    Halves,
    /// Short runs, often with a short last unit.
    Runs,
    /// One run, which ends with the text and may count 1000.
    OneLetter,
    /// Repeats that the cuts from the start miss by one.
    Shifted,
    Noise,
}

const SAMPLES: &str = r#"
"aabbaccc"
"ababcdcdababcdcd"
"abcabcdede"
"abcabcabcabcdededededede"
"xababcdcdababcdcd"
"#;

/// The longest run, and the most runs.
fn costliest() -> Vec<Case> {
    let text = |letters: &str| letters.chars().cycle().take(LENGTH.judge.1 as usize).collect();
    ["a", "abcdefghijklmnopqrstuvw"].map(|letters| Compression::case(text(letters))).into()
}
