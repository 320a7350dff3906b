//! 단체사진 찍기: the line-ups of eight friends that meet their wishes.

use snailgrid::group_photo::{self, Comparison, Condition, Friend};

use super::dice::Dice;
use super::letters::{self, spell};
use super::limits::{Bounds, Limits};
use super::problem::{Judge, Problem};
use super::testing::{Calls, Testing};
use crate::model::Axis::{Fixed, Named};
use crate::model::page::{Cell, Mark, Tone};
use crate::model::{
    Answer, AnswerKind, Case, Checked, Form, Message, Page, Place, Schema, Texts, arguments, say,
};

pub static PROBLEM: Problem = Problem {
    name: "group-photo",
    title: "단체사진 찍기",
    judge: Judge::Programmers(1835),
    aliases: &["단체사진"],
    sample: r#"2, ["N~F=0", "R~T>2"]"#,
    schema: Schema {
        form: Form::Call,
        parameters: GroupPhoto::PARAMETERS,
        answer: AnswerKind::Int,
    },
    check,
    solve,
    explain,
    generate,
    testing: Testing {
        calls: Calls::Repeated { keeping: None },
        ..Testing::new(SAMPLES, costliest)
    },
};

arguments! {
    struct GroupPhoto { n: u32, data: Texts = [Named("n"), Fixed(5)] }
}

const CONDITIONS: Bounds = Bounds { judge: (1, 100), tool: (0, 10_000) };
const DIGIT: Bounds = Bounds { judge: (0, 6), tool: (0, 9) };
const DATA: Place = Place::new("data");

fn check(case: &Case, limits: Limits) -> Checked {
    let GroupPhoto { n, data } = GroupPhoto::of(case);
    if n as usize != data.len() {
        return Err(Place::new("n").refuse(say!(
            "n is {n}, but the number of conditions is {found}",
            "n의 값은 {n}인데 조건은 {found}개입니다",
            found = data.len()
        )));
    }
    limits.value(&Place::new("n"), n, CONDITIONS)?;
    conditions(case)?.iter().enumerate().try_for_each(|(index, condition)| {
        limits.hold(condition.between.into(), DIGIT, || {
            (DATA.at(index).at(4), say!("the digit of data[{index}]", "data[{index}]의 간격이"))
        })
    })
}

fn conditions(case: &Case) -> Checked<Vec<Condition>> {
    let texts = GroupPhoto::of(case).data.iter().enumerate();
    texts.map(|(index, text)| condition(&DATA.at(index), text)).collect()
}

fn condition(place: &Place, text: &str) -> Checked<Condition> {
    let [one, b'~', other, comparison, digit @ b'0'..=b'9'] = *text.as_bytes() else {
        return Err(place.refuse(say!(
            "in {place}: expected a condition such as N~F=0, which ends with one digit",
            "{place}: N~F=0처럼 숫자 한 자리로 끝나는 다섯 글자 조건이어야 합니다"
        )));
    };
    let friends =
        [letters::parse(&place.at(0), one.into())?, letters::parse(&place.at(2), other.into())?];
    if one == other {
        return Err(place.refuse(say!(
            "in {place}: a condition needs two different friends",
            "{place}: 조건의 두 프렌즈는 서로 달라야 합니다"
        )));
    }
    let comparison = letters::parse(&place.at(3), comparison.into())?;
    Ok(Condition { friends, comparison, between: digit - b'0' })
}

fn written(&Condition { friends: [one, other], comparison, between }: &Condition) -> String {
    format!("{}~{}{}{between}", spell(one), spell(other), spell(comparison))
}

fn solve(case: &Case) -> Checked<Answer> {
    Ok(Answer::Number(group_photo::solve(&conditions(case)?)?.into()))
}

fn explain(case: &Case, page: &mut Page) -> Checked<Answer> {
    let (conditions, mut line) = (conditions(case)?, Vec::new());
    let total = group_photo::solve(&conditions)?;
    let ways_after = |count: usize| group_photo::solve(&conditions[..count]).unwrap_or_default();
    if total > 0 && complete(&mut line, &conditions) {
        page.heading(say!(
            "One line-up that meets every condition",
            "모든 조건을 만족하는 배치 하나"
        ));
        page.board(&page.view((1, line.len()), (0, 0)), |(_, place)| {
            Cell::new(Mark::Letter(spell(line[place])), Tone::Good)
        });
        let header = [
            say!("condition", "조건"),
            say!("between them here", "이 배치에서의 간격"),
            say!("line-ups left", "여기까지 남은 경우의 수"),
        ];
        page.list(header, conditions.iter().enumerate(), |(index, condition)| {
            let between = people_between(&line, condition.friends).unwrap_or_default();
            (
                Tone::Plain,
                [written(condition), between.to_string(), ways_after(index + 1).to_string()]
                    .map(Message::verbatim),
            )
        });
    } else {
        let last =
            Vec::from_iter(1..=conditions.len()).partition_point(|&count| ways_after(count) > 0);
        let (wish, before) = (written(&conditions[last]), ways_after(last));
        page.heading(say!(
            "No line-up meets every condition",
            "모든 조건을 만족하는 배치가 없습니다"
        ));
        page.sentence(say!(
            "data[{last}], {wish}, rules out all {before} that meet the conditions before it.",
            "앞의 조건을 만족하는 {before}가지가 모두 data[{last}]의 조건 {wish}에 어긋납니다."
        ));
    }
    page.heading(say!("The number of line-ups", "경우의 수"));
    Ok(Answer::Number(total.into()))
}

/// `None` until both friends are in the line.
fn people_between(line: &[Friend], friends: [Friend; 2]) -> Option<u8> {
    let [one, other] = friends.map(|friend| line.iter().position(|&placed| placed == friend));
    Some(one?.abs_diff(other?) as u8 - 1)
}

fn holds(condition: &Condition, line: &[Friend]) -> bool {
    people_between(line, condition.friends).is_none_or(|between| condition.allows(between))
}

/// Extends `line` to the first whole line-up that meets the conditions.
fn complete(line: &mut Vec<Friend>, conditions: &[Condition]) -> bool {
    let placed = line.len();
    placed == Friend::ALL.len()
        || Friend::ALL.into_iter().any(|friend| {
            line.truncate(placed);
            !line.contains(&friend) && {
                line.push(friend);
                conditions.iter().all(|condition| holds(condition, line))
                    && complete(line, conditions)
            }
        })
}

/// Conditions at random soon leave no line-up, so most are drawn to suit a secret one.
fn generate(dice: &mut Dice) -> Case {
    use Trap::{Few, LastWord, Loose, Many, OnePair, Unsuited};
    let trap = dice.trap(&[Few, Many, OnePair, LastWord, Unsuited, Loose]);
    let n = if matches!(trap, Many | LastWord | Loose) {
        dice.extent(CONDITIONS)
    } else {
        dice.few(CONDITIONS, 4)
    };
    let [mut secret, mut named] = [Friend::ALL; 2];
    dice.shuffle(&mut secret);
    dice.shuffle(&mut named);
    let wish = |index| loop {
        let among = match trap {
            OnePair => 0..2,
            LastWord if index + 1 == n => 4..8,
            LastWord | Loose => 0..4,
            _ => 0..8,
        };
        let named = &mut named[among];
        dice.shuffle(named);
        let (comparison, between) = match trap {
            Loose | LastWord if index + 1 < n => dice.pick(&[
                (Comparison::Less, 6),
                (Comparison::Greater, 0),
                (Comparison::Less, 5),
                (Comparison::Greater, 1),
            ]),
            LastWord => (Comparison::Equal, dice.between(0, 6) as u8),
            _ => (
                dice.pick(&[Comparison::Equal, Comparison::Less, Comparison::Greater]),
                dice.between(0, 6) as u8,
            ),
        };
        let condition = Condition { friends: [named[0], named[1]], comparison, between };
        if trap == Unsuited || holds(&condition, &secret) {
            break written(&condition);
        }
    };
    GroupPhoto::case(n as u32, (0..n).map(wish).collect())
}

#[derive(Clone, Copy, PartialEq)]
enum Trap {
    Few,
    Many,
    /// Several conditions on the same two friends, in either order.
    OnePair,
    /// Loose conditions, and then one that matters.
    LastWord,
    /// Conditions that may contradict each other, or never hold, as `<0` and `>6`.
    Unsuited,
    /// Many line-ups pass, so every condition is tested on each.
    Loose,
}

const SAMPLES: &str = r#"
2, ["N~F=0", "R~T>2"]
2, ["M~C<2", "C~M>1"]
"#;

/// The most conditions, all as loose as can be, and the last unlike the rest.
fn costliest() -> Vec<Case> {
    let n = CONDITIONS.judge.1;
    vec![GroupPhoto::case(
        n,
        (1..=n).map(|number| if number < n { "A~C<6" } else { "R~T<6" }).collect(),
    )]
}
