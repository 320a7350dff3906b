use snailgrid::Error;
use snailgrid::group_photo::{self, Comparison, Condition, Friend};

use crate::answer::{Answer, Shape};
use crate::dice::Dice;
use crate::input::notation::arguments;
use crate::input::{Fault, Letter, Parsed, Printer, Scanner, Value};
use crate::limits::{Bounds, Checked, Limits, Place};
use crate::page::{ALERT, GOOD, Page};
use crate::problem::{About, Entry, Problem};

pub const ENTRY: Entry = Entry::of::<GroupPhoto>(About {
    name: "group-photo",
    title: "단체사진 찍기",
    judge: "Programmers 1835",
    takes: "n, data",
    sample: r#"2, ["N~F=0", "R~T>2"]"#,
    shape: Shape::Number,
});

const CONDITIONS: Bounds = Bounds { judge: (1, 100), tool: (0, 10_000) };
const DIGIT: Bounds = Bounds { judge: (0, 6), tool: (0, 9) };
const DATA: Place = Place::new("data");

arguments! {
    struct GroupPhoto { n: u32, data: Vec<Wish> }
}

impl Letter for Friend {
    const LETTERS: &[(u8, Self)] = &[
        (b'A', Self::Apeach),
        (b'C', Self::Con),
        (b'F', Self::Frodo),
        (b'J', Self::JayG),
        (b'M', Self::Muzi),
        (b'N', Self::Neo),
        (b'R', Self::Ryan),
        (b'T', Self::Tube),
    ];
}

impl Letter for Comparison {
    const LETTERS: &[(u8, Self)] =
        &[(b'=', Self::Equal), (b'<', Self::Less), (b'>', Self::Greater)];
}

/// A condition, written like `N~F=0`.
#[derive(Clone, Copy)]
struct Wish(Condition);

impl Default for Wish {
    fn default() -> Self {
        Self(Condition { friends: [Friend::Apeach; 2], comparison: Comparison::Equal, between: 0 })
    }
}

impl Wish {
    fn text(self) -> String {
        let Condition { friends: [one, other], comparison, between } = self.0;
        format!("{}~{}{}{between}", one.letter(), other.letter(), comparison.letter())
    }
}

impl Value for Wish {
    fn read(&mut self, scanner: &mut Scanner<'_>) -> Parsed<()> {
        let start = *scanner;
        let text = scanner.text()?;
        let [one, b'~', other, comparison, digit @ b'0'..=b'9'] = *text.as_bytes() else {
            return Err(
                start.fault("expected a condition such as N~F=0, which ends with one digit")
            );
        };
        let fault = |index| move |message| Fault::new(start.character_offset(index), message);
        self.0 = Condition {
            friends: [
                Friend::parse(one.into()).map_err(fault(0))?,
                Friend::parse(other.into()).map_err(fault(2))?,
            ],
            comparison: Comparison::parse(comparison.into()).map_err(fault(3))?,
            between: digit - b'0',
        };
        Ok(())
    }

    fn write(&self, printer: &mut Printer) {
        printer.text(self.text().chars());
    }
}

impl Problem for GroupPhoto {
    fn check(&self, limits: Limits) -> Checked {
        let (n, found) = (self.n, self.data.len());
        if n as usize != found {
            return Err(Place::new("n")
                .refuse(format!("n is {n}, but the number of conditions is {found}")));
        }
        limits.value(Place::new("n"), n, CONDITIONS)?;
        self.data.iter().enumerate().try_for_each(|(index, wish)| {
            limits.hold(
                DATA.at(index).at(4),
                format_args!("the digit of data[{index}]"),
                wish.0.between.into(),
                DIGIT,
            )
        })
    }

    fn solve(&self) -> Checked<Answer> {
        Ok(Answer::Number(count(&self.conditions())?.into()))
    }

    fn explain(&self, page: &mut Page) -> Checked<Answer> {
        let conditions = self.conditions();
        let total = count(&conditions)?;
        let mut line = Vec::new();
        if total > 0 && complete(&mut line, &conditions) {
            page.heading("One line-up that meets every condition");
            let letters: Vec<_> = line.iter().map(|friend| friend.letter().to_string()).collect();
            page.line(format_args!("  {}\n", page.paint(GOOD, letters.join(" "))));
            page.list(&self.data, |page, wish| {
                let between = people_between(&line, wish.0.friends).unwrap_or_default();
                page.line(format_args!("  {}: {between} between them", wish.text()));
            });
        } else {
            let lengths: Vec<_> = (0..conditions.len()).collect();
            let last = lengths
                .partition_point(|&last| count(&conditions[..=last]).is_ok_and(|ways| ways > 0));
            let (wish, before) =
                (page.paint(ALERT, self.data[last].text()), count(&conditions[..last])?);
            page.heading("No line-up meets every condition");
            page.line(format_args!(
                "  data[{last}], {wish}, rules out all {before} that meet the conditions before it."
            ));
        }
        page.heading("The number of line-ups");
        Ok(Answer::Number(total.into()))
    }

    /// Conditions at random soon leave no line-up, so most are drawn to suit a secret one.
    fn generate(dice: &mut Dice) -> Self {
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
                _ => (dice.pick(Comparison::LETTERS).1, dice.between(0, 6) as u8),
            };
            let condition = Condition { friends: [named[0], named[1]], comparison, between };
            if trap == Unsuited || holds(&condition, &secret) {
                break Wish(condition);
            }
        };
        Self { n: n as u32, data: (0..n).map(wish).collect() }
    }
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

impl GroupPhoto {
    fn conditions(&self) -> Vec<Condition> {
        self.data.iter().map(|wish| wish.0).collect()
    }
}

fn count(conditions: &[Condition]) -> Checked<u32> {
    group_photo::solve(conditions).map_err(|error| match error {
        Error::SameFriend { condition } => {
            DATA.at(condition).refuse_in_place("a condition needs two different friends")
        }
        _ => error.into(),
    })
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
