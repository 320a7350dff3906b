//! The ranges that the judge and the tool allow, and how a value outside them is refused.
//!
//! What is held is named by a closure, so that a case within its limits costs no message. In Korean
//! that name ends with its subject particle.

use crate::model::{Checked, Message, Place, Refusal, Table, say};

/// Whose ranges a case is held to.
#[derive(Clone, Copy, PartialEq)]
pub enum Limits {
    Tool,
    /// The judge's, which lie within the tool's.
    Judge,
}

/// The least and the most that a quantity may be.
#[derive(Clone, Copy)]
pub struct Bounds {
    pub judge: (u32, u32),
    pub tool: (u32, u32),
}

/// What is counted, as an English plural and a Korean noun.
pub type Things = (&'static str, &'static str);
pub const ROWS: Things = ("rows", "행");
pub const COLUMNS: Things = ("columns", "열");

impl Bounds {
    pub const BIT: Self = Self::both(0, 1);

    /// A range that is the same for the judge and the tool.
    pub const fn both(least: u32, most: u32) -> Self {
        Self { judge: (least, most), tool: (least, most) }
    }
}

/// Each problem's `check` words what the library would refuse, so this shows only a gap in one.
impl From<snailgrid::Error> for Refusal {
    fn from(error: snailgrid::Error) -> Self {
        Place::new("").refuse(say!("the solver refuses: {error}", "풀 수 없는 입력입니다: {error}"))
    }
}

impl Limits {
    /// Holds `value` within bounds. Only if it is outside is `what` asked for its place and name.
    pub fn hold(
        self,
        value: usize,
        to: Bounds,
        what: impl FnOnce() -> (Place, Message),
    ) -> Checked {
        if self.allows(value, to) {
            return Ok(());
        }
        let (place, what) = what();
        Err(place.refuse(self.breach(&what, value, to)))
    }

    pub fn value(self, place: &Place, value: u32, bounds: Bounds) -> Checked {
        self.hold(value as usize, bounds, || (place.clone(), say!("{place}", "{place}의 값이")))
    }

    pub fn each(self, list: &Place, values: &[u32], bounds: Bounds) -> Checked {
        let outside = self.first_outside(values, bounds);
        outside.map_or(Ok(()), |index| self.value(&list.at(index), values[index], bounds))
    }

    pub fn cells(self, place: &Place, table: &Table<u32>, bounds: Bounds) -> Checked {
        self.first_outside(table.cells(), bounds).map_or(Ok(()), |index| {
            let cell = place.at(index / table.columns()).at(index % table.columns());
            self.value(&cell, table.cells()[index], bounds)
        })
    }

    /// Holds the number of things that `place` has.
    pub fn count(self, place: &Place, things: Things, count: usize, bounds: Bounds) -> Checked {
        let (english, korean) = things;
        self.hold(count, bounds, || {
            (place.clone(), say!("the number of {english} in {place}", "{place}의 {korean} 수가"))
        })
    }

    /// Holds both the rows and the columns of a grid.
    pub fn sides(self, place: &Place, (rows, columns): (usize, usize), to: Bounds) -> Checked {
        self.count(place, ROWS, rows, to)?;
        self.count(place, COLUMNS, columns, to)
    }

    /// Refuses what breaks a promise of the judge's, if the case is held to those.
    pub fn promise(self, broken: impl FnOnce() -> Option<(Place, Message)>) -> Checked {
        match (self == Self::Judge).then(broken).flatten() {
            Some((place, fault)) => Err(place.refuse(say!(
                "{fault}, which the judge's limits forbid",
                "{fault}. 문제의 제한사항에 어긋납니다",
                fault = fault
            ))),
            None => Ok(()),
        }
    }

    fn first_outside(self, values: &[u32], bounds: Bounds) -> Option<usize> {
        values.iter().position(|&value| !self.allows(value as usize, bounds))
    }

    fn allows(self, value: usize, bounds: Bounds) -> bool {
        let (least, most) = self.range(bounds);
        (least as usize..=most as usize).contains(&value)
    }

    fn range(self, bounds: Bounds) -> (u32, u32) {
        if self == Self::Tool { bounds.tool } else { bounds.judge }
    }

    #[cold]
    fn breach(self, what: &Message, value: usize, bounds: Bounds) -> Message {
        let whose = match self {
            Self::Judge => say!("the judge's limit is", "문제의 제한은"),
            Self::Tool if bounds.judge == bounds.tool => say!("it must be", "가능한 값은"),
            Self::Tool => say!("the tool takes", "이 도구가 받는 범위는"),
        };
        let range = match self.range(bounds) {
            (least, most) if least == most => say!("exactly {least}", "정확히 {least}"),
            (least, most) if least + 1 == most => say!("{least} or {most}", "{least} 또는 {most}"),
            (least, most) => say!("{least} to {most}", "{least} 이상 {most} 이하"),
        };
        say!(
            "{what} is {value}, but {whose} {range}",
            "{what} {value}입니다. {whose} {range}입니다",
            what = what,
            whose = whose,
            range = range
        )
    }
}

/// The length that all these rows have, or a refusal of the first that differs.
pub fn common_length(place: &Place, lengths: impl Iterator<Item = usize>) -> Checked<usize> {
    let mut lengths = lengths.enumerate();
    let Some((_, first)) = lengths.next() else { return Ok(0) };
    lengths.find(|&(_, length)| length != first).map_or(Ok(first), |(index, length)| {
        let row = place.at(index);
        Err(row.refuse(say!(
            "in {row}: this row's length is {length}, but the first's is {first}",
            "{row}: 이 행의 길이는 {length}인데 첫 행의 길이는 {first}입니다"
        )))
    })
}
