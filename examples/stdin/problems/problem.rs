//! What each problem supplies to the tasks.

use std::time::Duration;

use super::Limits;
use super::dice::Dice;
use super::testing::Testing;
use crate::model::{Answer, Case, Checked, Form, Kind, Message, Page, Schema, say};

pub struct Problem {
    pub name: &'static str,
    /// The judge's title.
    pub title: &'static str,
    pub(super) judge: Judge,
    /// The other names and numbers by which people know it.
    pub(super) aliases: &'static [&'static str],
    /// A case on one line.
    pub sample: &'static str,
    pub schema: Schema,
    pub(super) check: fn(&Case, Limits) -> Checked,
    pub(super) solve: fn(&Case) -> Checked<Answer>,
    pub(super) explain: fn(&Case, &mut Page) -> Checked<Answer>,
    pub(super) generate: fn(&mut Dice) -> Case,
    pub testing: Testing,
}

pub(super) enum Judge {
    /// With the problem's number at Baekjoon Online Judge, if it is there too.
    CodeTree(Option<u32>),
    /// With the number of the lesson.
    Programmers(u32),
}

impl Problem {
    /// Holds a case to the rules and the limits. One that passes can be solved and explained.
    pub fn check(&self, case: &Case, limits: Limits) -> Checked {
        (self.check)(case, limits)
    }

    /// Asks the library about a case that passed [`check`](Self::check).
    pub fn solve(&self, case: &Case) -> Checked<Answer> {
        (self.solve)(case)
    }

    /// Solves a case, and adds the evidence to the page. Its last heading announces the answer.
    pub fn explain(&self, case: &Case, page: &mut Page) -> Checked<Answer> {
        (self.explain)(case, page)
    }

    /// A case within the judge's limits, aimed at a mistake that people make.
    pub fn generate(&self, seed: u64, size: u32) -> Case {
        (self.generate)(&mut Dice::new(seed, size))
    }

    /// Capitals, spaces and punctuation in a name do not count.
    pub fn answers_to(&self, name: &str) -> bool {
        fn letters(name: &str) -> impl Iterator<Item = char> {
            name.chars().filter(|c| !" -_".contains(*c)).map(|c| c.to_ascii_lowercase())
        }
        let number = match self.judge {
            Judge::CodeTree(number) => number,
            Judge::Programmers(number) => Some(number),
        };
        let mut known = [self.name, self.title].into_iter().chain(self.aliases.iter().copied());
        known.any(|known| letters(known).eq(letters(name)))
            || number.is_some_and(|number| name.parse() == Ok(number))
    }

    pub fn heading(&self) -> Message {
        let Self { name, title, .. } = self;
        say!("{name} ({title}, {source})", "{title} ({source})", source = self.source())
    }

    pub fn source(&self) -> Message {
        match self.judge {
            Judge::CodeTree(None) => say!("CodeTree", "코드트리"),
            Judge::CodeTree(Some(number)) => {
                say!("CodeTree; BOJ {number}", "코드트리, 백준 {number}")
            }
            Judge::Programmers(number) => say!("Programmers {number}", "프로그래머스 {number}"),
        }
    }

    /// A judge whose time limit for one case is known, and that limit.
    pub fn time_limit(&self) -> Option<(Message, Duration)> {
        match self.judge {
            Judge::CodeTree(None) => None,
            Judge::CodeTree(Some(_)) => Some((say!("BOJ", "백준"), Duration::from_secs(1))),
            Judge::Programmers(_) => {
                Some((say!("Programmers", "프로그래머스"), Duration::from_secs(10)))
            }
        }
    }

    /// The names of what a case holds.
    pub fn takes(&self) -> Message {
        let parameters = self.schema.parameters.iter();
        let names = parameters.map(|parameter| match (self.schema.form, parameter.kind) {
            (Form::JudgeText, Kind::NumberTable) => format!("{}...", parameter.name),
            _ => parameter.name.to_owned(),
        });
        Message::verbatim(names.collect::<Vec<_>>().join(", "))
    }
}
