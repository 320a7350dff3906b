//! What a program's output says: its answer, and its own prints.

use crate::model::{Answer, Form};
use crate::write::harness::{CALLING, CHANGED, RETURNED};

/// How a program gives its answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Manner {
    /// `solution` returns it to a harness.
    Returns,
    /// It is a line of the output, as a rule the last.
    Prints,
    /// The program reads the number of cases first, and prints `#1 answer`, as for Samsung's judge.
    Framed,
}

/// How a framed answer begins.
pub const FRAME: &str = "#1";

pub struct Reply {
    /// As the program spelled it. It is empty if there is none.
    pub answer: String,
    /// All else that it printed, or under a harness, what the last call printed.
    pub prints: String,
    /// The indices of the arguments that the last call changed.
    pub changed: Vec<usize>,
}

impl Reply {
    pub fn new(output: &str, manner: Manner, form: Form) -> Self {
        match manner {
            Manner::Returns => Self::returned(output),
            Manner::Prints => Self::printed(output, "", form),
            Manner::Framed => Self::printed(output, FRAME, form),
        }
    }

    /// A debugging line may follow a judge's one number, so the last number alone on a line is
    /// preferred to the last line.
    fn printed(output: &str, frame: &str, form: Form) -> Self {
        let mut lines: Vec<_> = output.trim_end().lines().collect();
        let is_number = |line: &&str| {
            let number = line.strip_prefix(frame).map(|rest| rest.trim().parse::<f64>());
            form == Form::JudgeText && matches!(number, Some(Ok(_)))
        };
        let index = lines.iter().rposition(is_number).or(lines.len().checked_sub(1));
        let line = index.map_or("", |index| lines.remove(index));
        let answer = line.strip_prefix(frame).unwrap_or(line).trim().to_owned();
        Self { answer, prints: lines.join("\n"), changed: Vec::new() }
    }

    fn returned(output: &str) -> Self {
        let call = output.rsplit(CALLING).next().unwrap_or_default();
        let (before, after) = call.rsplit_once(RETURNED).unwrap_or((call, ""));
        // A buffer of the program's own may be flushed only as it exits.
        let (answer, late) = after.split_once('\n').unwrap_or((after, ""));
        let mut parts = before.split(CHANGED);
        let prints = [parts.next().unwrap_or_default(), late].concat();
        let changed = parts.filter_map(|index| index.trim().parse().ok()).collect();
        Self { answer: answer.to_owned(), prints, changed }
    }

    pub fn unanswered(output: &str) -> Self {
        Self { answer: String::new(), prints: output.to_owned(), changed: Vec::new() }
    }

    /// A returned value must have the answer's type. Printed numbers may have any brackets.
    pub fn is(&self, right: &Answer, manner: Manner, form: Form) -> bool {
        let mut text = &*self.answer;
        if manner == Manner::Returns && matches!(right, Answer::List(_)) {
            let Some(inside) = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'))
            else {
                return false;
            };
            text = inside;
        }
        let marks = if manner == Manner::Returns { "," } else { "[]{}()," };
        let tokens = text.split(|c: char| c.is_whitespace() || marks.contains(c));
        let numbers = tokens.filter(|token| !token.is_empty()).map(|token| number(token, form));
        match right {
            Answer::Number(right) => numbers.eq([Some(*right)]),
            Answer::List(right) => numbers.eq(right.iter().map(|&one| Some(one.into()))),
        }
    }
}

/// A judge that calls a function compares values, so it takes `7.0` and JavaScript's `7n` for 7.
fn number(token: &str, form: Form) -> Option<u64> {
    match form {
        Form::JudgeText => token.parse().ok(),
        // Every answer is under 2⁵³, where a float is exact.
        Form::Call => {
            let value: f64 = token.strip_suffix('n').unwrap_or(token).parse().ok()?;
            (value >= 0.0 && value.fract() == 0.0).then_some(value as u64)
        }
    }
}
