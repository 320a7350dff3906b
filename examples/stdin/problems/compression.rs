use snailgrid::compression;

use crate::answer::{Answer, Shape};
use crate::dice::Dice;
use crate::input::notation::arguments;
use crate::limits::{Bounds, Checked, Limits, Place};
use crate::page::{Page, counted, excerpt, tint};
use crate::problem::{About, Entry, Problem};

pub const ENTRY: Entry = Entry::of::<Compression>(About {
    name: "compression",
    title: "문자열 압축",
    judge: "Programmers 60057",
    takes: "s",
    sample: r#""abcabcdede""#,
    shape: Shape::Number,
});

const LENGTH: Bounds = Bounds { judge: (1, 1000), tool: (0, 100_000) };

arguments! {
    struct Compression { s: String }
}

impl Problem for Compression {
    fn check(&self, limits: Limits) -> Checked {
        let s = Place::new("s");
        limits.count(s, "characters", self.s.chars().count(), LENGTH)?;
        match self
            .s
            .chars()
            .enumerate()
            .find(|(_, c)| limits == Limits::Judge && !c.is_ascii_lowercase())
        {
            Some((index, c)) => Err(s.at(index).refuse(format_args!(
                "s[{index}] is `{c}`, but the judge's limit is lower-case letters"
            ))),
            None => Ok(()),
        }
    }

    fn solve(&self) -> Checked<Answer> {
        Ok(Answer::Number(self.shortest().length as u64))
    }

    fn explain(&self, page: &mut Page) -> Checked<Answer> {
        let best = self.shortest();
        let characters: Vec<_> = self.s.chars().collect();
        let units: Vec<_> = characters.chunks(best.unit.max(1)).collect();
        let runs = units.chunk_by(|one, other| one == other);
        let runs: Vec<_> = runs.map(|run| (run.len(), String::from_iter(run[0]))).collect();
        let written = |(count, unit): (usize, String)| {
            if count > 1 { format!("{count}{unit}") } else { unit }
        };

        page.heading(format_args!("Units of {} are best", counted(best.unit, "character")));
        page.list(runs.iter().cloned().enumerate(), |page, (index, (count, unit))| {
            let shown = excerpt(&unit, 24);
            let text = written((count, unit));
            let (length, text) =
                (text.chars().count(), page.paint(tint(index), excerpt(&text, 28)));
            page.line(format_args!("  {count} x {shown}  ->  {text}  ({length})"));
        });
        page.heading("Compressed");
        page.line(excerpt(
            &runs.into_iter().map(written).collect::<String>(),
            LENGTH.judge.1 as usize,
        ));
        page.heading(format_args!("Its length, from {}", characters.len()));
        Ok(Answer::Number(best.length as u64))
    }

    fn generate(dice: &mut Dice) -> Self {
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
        Self { s }
    }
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

impl Compression {
    fn shortest(&self) -> compression::Compression {
        if self.s.is_ascii() {
            compression::solve(self.s.as_bytes())
        } else {
            compression::solve(&self.s.chars().collect::<Vec<_>>())
        }
    }
}
