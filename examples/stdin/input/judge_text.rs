//! The judge's own text: a line of counts, then lines of numbers.
//!
//! ```text
//! input = { { label } case [ { label } lone number ] }
//! case  = head, then its rows a line each  |  the same numbers on one line
//! ```
//! Every row must have its exact width, so a missing number is never made up from the next line.

use std::fmt::Write;

use super::{Fault, Frame, Parsed, Scanner, Sink, Table};
use crate::answer::Answer;
use crate::limits::{Bounds, Limits, Place};

/// More numbers than the largest case has, so more than any line needs.
const LONGEST_LINE: usize = 400_000;

/// The numbers on a case's first line.
pub type Head<const N: usize> = [(&'static str, Bounds); N];

/// A run of lines that the head announces.
pub struct Block {
    /// What one line is called.
    pub name: &'static str,
    /// The name and value of the number that counts the lines.
    pub count: (&'static str, u32),
    pub width: usize,
}

/// Reads every case: the head, and then through `rows` whatever the head announces.
pub fn read<const N: usize, T>(
    text: &str,
    head: &Head<N>,
    rows: fn([u32; N], &mut Lines<'_>) -> Parsed<T>,
    sink: Sink<'_, T>,
) -> Parsed<()> {
    let names = head.map(|(name, _)| name).join(" ");
    let mut scanner = Scanner::new(text);
    loop {
        skip_labels(&mut scanner, &names);
        if scanner.peek().is_none() {
            return Ok(());
        }
        let mut lines = Lines::new(scanner);
        let mut values = [0; N];
        lines.head(head, &names, &mut values)?;
        let case = rows(values, &mut lines)?;
        lines.expected(&names)?;
        scanner = lines.scanner;
        sink(case, lines.frame)?;
    }
}

/// A case as the judge writes it.
pub fn write(head: &[u32], blocks: &[&Table<u32>]) -> String {
    let mut text = String::new();
    for row in std::iter::once(head).chain(blocks.iter().flat_map(|block| block.iter_rows())) {
        for number in row {
            let _ = write!(text, "{number} ");
        }
        text.pop();
        text.push('\n');
    }
    text
}

/// Reads one case.
pub struct Lines<'a> {
    scanner: Scanner<'a>,
    frame: Frame,
    /// The whole case stands on the line of its head.
    one_line: bool,
}

impl<'a> Lines<'a> {
    fn new(scanner: Scanner<'a>) -> Self {
        let frame = Frame { expected: None, starts: Vec::new(), locate };
        Self { scanner, frame, one_line: false }
    }

    fn head(&mut self, head: &[(&'static str, Bounds)], names: &str, to: &mut [u32]) -> Parsed<()> {
        let start = self.scanner;
        let width = line_width(start)?;
        if width < head.len() {
            let wanted = head.len();
            let message = format!("a case starts with `{names}`: {wanted} numbers, not {width}");
            return Err(start.fault(message));
        }
        self.one_line = width > head.len();
        for (&(name, bounds), value) in head.iter().zip(to) {
            let offset = self.scanner.offset();
            *value = number(&mut self.scanner)?;
            let held = Limits::Tool.value(Place::new(name), *value, bounds);
            held.map_err(|refusal| Fault::new(offset, refusal.message))?;
            self.frame.starts.push((name, offset));
        }
        Ok(())
    }

    /// Reads a block. A [`Place`] under its name has one index, which counts all its numbers.
    pub fn block(&mut self, block: &Block) -> Parsed<Table<u32>> {
        let &Block { name, count: (count_name, count), width } = block;
        let count = count as usize;
        let mut cells = Vec::with_capacity((count + 1) * width);
        if self.one_line {
            self.frame.starts.push((name, self.scanner.offset()));
            while cells.len() < count * width && !self.scanner.at_line_end() {
                cells.push(number(&mut self.scanner)?);
            }
            if cells.len() < count * width {
                let (wanted, found) = (count * width, cells.len());
                return Err(self.scanner.fault(format!(
                    "{count_name} is {count}, so a case on one line needs {wanted} numbers for its \
                     {name}s, but has {found}"
                )));
            }
            return Ok(Table::new(width, cells));
        }

        let (mut found, mut surplus) = (0, None);
        let stop = loop {
            let mut line = self.scanner;
            line.blank_lines();
            let start = line;
            if found == 0 {
                self.frame.starts.push((name, start.offset()));
            }
            if read_row(&mut line, width, &mut cells).is_none() {
                break start;
            }
            if found >= count {
                cells.truncate(count * width);
                surplus.get_or_insert(start);
            }
            found += 1;
            self.scanner = line;
        };
        cells.truncate(count * width);
        if found == count {
            return Ok(Table::new(width, cells));
        }
        let lines = if found == 1 { "line follows" } else { "lines follow" };
        let mut message =
            format!("{count_name} is {count}, but {found} {name} {lines} ({width} numbers each)");
        if surplus.is_none() && stop.peek().is_some() && label(&mut { stop }, "").is_none() {
            let mut line = stop;
            while !line.at_line_end() {
                number(&mut line)?;
            }
            let _ = write!(message, "; this line has {}", line_width(stop)?);
        }
        Err(surplus.unwrap_or(stop).fault(message))
    }

    /// Reads the lone number after the case, if it is not the head of the next.
    fn expected(&mut self, names: &str) -> Parsed<()> {
        let mut line = self.scanner;
        let on_the_case_line = !line.at_line_end();
        let last_label = skip_labels(&mut line, names);
        if line.peek().is_none() || last_label == Some(Label::Input) {
            return Ok(());
        }
        let width = line_width(line)?;
        let offset = line.offset();
        if width > 1 && (on_the_case_line || last_label.is_some()) {
            return Err(line.fault(format!("expected one number, the answer, but found {width}")));
        }
        let value = line.digits()?;
        let could_be_head = !names.contains(' ') && !on_the_case_line && last_label.is_none();
        if width == 1 && !(could_be_head && has_rows_under(line, value)) {
            self.frame.expected = Some((Answer::Number(value), offset));
            self.scanner = line;
        }
        Ok(())
    }
}

/// Whether the next line is a row of a square of this side, even a wrong one, rather than a lone
/// number or a whole case.
fn has_rows_under(mut scanner: Scanner<'_>, side: u64) -> bool {
    scanner.blank_lines();
    let (Ok(width), Ok(first)) = (line_width(scanner), scanner.digits()) else { return false };
    let whole_case = matches!((width as u64).checked_sub(first.saturating_mul(first)), Some(1 | 2));
    width > 1 && (width as u64 == side || !whole_case)
}

/// Appends the line's numbers to `cells`, and says whether it was a row of this width.
fn read_row(line: &mut Scanner<'_>, width: usize, cells: &mut Vec<u32>) -> Option<()> {
    for _ in 0..width {
        cells.push(number(line).ok()?);
    }
    line.at_line_end().then_some(())
}

/// A number, and the blanks after it.
#[inline(always)]
fn number(scanner: &mut Scanner<'_>) -> Parsed<u32> {
    let value = scanner.digits_as()?;
    scanner.blanks();
    Ok(value)
}

fn line_width(mut scanner: Scanner<'_>) -> Parsed<usize> {
    let mut width = 0;
    while !scanner.at_line_end() {
        if width == LONGEST_LINE {
            return Err(scanner.fault("this line has more numbers than the largest case"));
        }
        scanner.digits()?;
        scanner.blanks();
        width += 1;
    }
    Ok(width)
}

#[derive(Clone, Copy, PartialEq)]
enum Label {
    Input,
    Output,
    /// The text of the button beside a label, which may be copied on a line of its own.
    Copy,
}

/// Steps over blank lines and labels, and gives the last label.
fn skip_labels(scanner: &mut Scanner<'_>, names: &str) -> Option<Label> {
    let mut last = None;
    loop {
        scanner.blank_lines();
        match label(scanner, names) {
            Some(Label::Copy) => {}
            Some(label) => last = Some(label),
            None => return last,
        }
    }
}

/// A line such as `예제 입력 1 복사`, or one that names the head's numbers.
fn label(scanner: &mut Scanner<'_>, names: &str) -> Option<Label> {
    scanner.attempt(|line| {
        let mut words = String::new();
        while !line.at_line_end() {
            let c = line.next_char().filter(|_| words.len() < 40)?;
            // A sample has a number, but digits after any other word could be data.
            if !(c.is_ascii_digit() && words.contains("예제") && !words.contains(':')) {
                words.push(c.to_ascii_lowercase());
            }
            line.blanks();
        }
        match words.trim_end_matches(':').trim_end_matches("복사") {
            "예제입력" | "입력예제" | "입력" | "예제" => Some(Label::Input),
            "예제출력" | "출력예제" | "출력" => Some(Label::Output),
            "" => words.contains("복사").then_some(Label::Copy),
            other => other.eq_ignore_ascii_case(&names.replace(' ', "")).then_some(Label::Input),
        }
    })
}

/// Finds a number of the block that starts here, by its index among all the block's numbers.
fn locate(mut scanner: Scanner<'_>, indices: &[usize]) -> Parsed<usize> {
    for _ in 0..indices.first().copied().unwrap_or(0) {
        scanner.digits()?;
        scanner.blank_lines();
    }
    Ok(scanner.offset())
}
