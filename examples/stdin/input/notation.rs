//! The notation of the Programmers problems: how values make up cases.
//!
//! ```text
//! input     = { header | rule | row }  |  { other text | call | judged | row }
//! row       = arguments [ expected ] end of line
//! call      = "solution(" arguments ")" [ expected ]  |  a call that a test compares with an answer
//! judged    = "입력값 〉" arguments { other text } [ "기댓값 〉" answer ]
//! arguments = { gap [ label ] value }
//! expected  = answer, on the same line  |  ( "==" | "result" | "answer" | "기댓값" ) answer
//! ```

use super::calls::{Finder, Mark, judge_answer, starts_answer, starts_row, tests_equality};
use super::label::{ANSWER_NAMES, binder, label, names_answer, same_name};
use super::source::MOST_BYTES;
use super::{Fault, Frame, Parsed, Scanner, Value};
use crate::answer::{Answer, Shape};

/// Declares a struct whose fields are the arguments of a Programmers `solution`, in order.
macro_rules! arguments {
    ($(#[$doc:meta])* struct $name:ident { $($field:ident: $type:ty),+ $(,)? }) => {
        $(#[$doc])*
        #[derive(Default)]
        struct $name { $($field: $type),+ }

        impl $crate::input::Input for $name {
            fn read(
                text: &str,
                shape: $crate::answer::Shape,
                sink: $crate::input::Sink<'_, Self>,
            ) -> $crate::input::Parsed<()> {
                let names = &[$(stringify!($field)),+];
                let mut reader = $crate::input::notation::Reader::new(text, names, shape);
                loop {
                    let mut case = Self::default();
                    match reader.next_case(&mut [$(&mut case.$field),+])? {
                        Some(frame) => sink(case, frame)?,
                        None => return Ok(()),
                    }
                }
            }

            fn write(&self, style: $crate::input::Style) -> String {
                $crate::input::Printer::arguments(style, &[$(&self.$field),+])
            }
        }
    };
}
pub(crate) use arguments;

/// The fields of the case being read.
type Slots<'s, 'v> = &'s mut [&'v mut dyn Value];

/// What a value of a case is.
#[derive(Clone, Copy, PartialEq)]
enum Column {
    Argument(usize),
    Expected,
}

/// Reads the cases of a text one after another.
pub struct Reader<'a> {
    scanner: Scanner<'a>,
    names: &'static [&'static str],
    shape: Shape,
    /// What the unnamed values of a row are, under a table's header.
    header: Option<Vec<Column>>,
    /// Present when the cases stand among other text.
    finder: Option<Finder<'a>>,
    /// Where the last call ended. An expected answer assigned before that is not the next call's.
    last_call: usize,
    /// The bytes read again through variables, which count towards the input's size.
    reread: usize,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, names: &'static [&'static str], shape: Shape) -> Self {
        let (scanner, finder) = (Scanner::new(text), Finder::needed_for(text, shape));
        Self { scanner, names, shape, header: None, finder, last_call: 0, reread: 0 }
    }

    /// Reads the next case into `slots`, one for each name.
    pub fn next_case(&mut self, slots: Slots<'_, '_>) -> Parsed<Option<Frame>> {
        while let Some(finder) = &mut self.finder {
            match finder.next(&mut self.scanner) {
                None => return Ok(None),
                Some(Mark::Call(compared)) => return self.call(slots, compared).map(Some),
                Some(Mark::JudgeInput) => return self.judged(slots).map(Some),
                Some(Mark::Line) => {
                    if let Some(frame) = self.row_in_code(slots)? {
                        return Ok(Some(frame));
                    }
                }
            }
        }
        loop {
            skip_to_row(&mut self.scanner)?;
            if self.scanner.peek().is_none() {
                return Ok(None);
            }
            match self.scanner.attempt(|ahead| header(ahead, self.names)) {
                Some(columns) => self.header = Some(columns),
                None => return self.row(slots).map(Some),
            }
        }
    }

    /// Reads a line among calls if it is a case. Under a header, one that starts like a case must be.
    fn row_in_code(&mut self, slots: Slots<'_, '_>) -> Parsed<Option<Frame>> {
        if !self.scanner.at_line_end() {
            let columns = self.scanner.attempt(|ahead| header(ahead, self.names));
            self.header = columns.or(self.header.take());
            let start = self.scanner;
            let (in_table, like_a_case) = (self.header.is_some(), starts_row(start));
            match (in_table || like_a_case).then(|| self.row(slots)) {
                Some(Ok(frame)) => return Ok(Some(frame)),
                Some(Err(fault)) if in_table && like_a_case => return Err(fault),
                _ => self.scanner = start,
            }
        }
        self.header = None;
        Ok(None)
    }

    fn row(&mut self, slots: Slots<'_, '_>) -> Parsed<Frame> {
        let mut frame = self.arguments(slots)?;
        if frame.expected.is_none() {
            self.expected(&mut frame)?;
        }
        self.scanner.gap_in_line()?;
        if !self.scanner.at_line_end() {
            let (names, shape) = (self.names.join(", "), self.shape);
            let message = format!("a case is {names} and at most its answer ({shape}), not this");
            return Err(self.scanner.fault(message));
        }
        Ok(frame)
    }

    fn judged(&mut self, slots: Slots<'_, '_>) -> Parsed<Frame> {
        let mut frame = self.arguments(slots)?;
        self.scanner.gap_in_line()?;
        if !self.scanner.at_line_end() && label(&mut { self.scanner }).is_none() {
            return Err(self.scanner.unexpected("the end of the arguments"));
        }
        if let Some(answer) = judge_answer(self.scanner) {
            self.scanner = answer;
            self.answer(&mut frame)?;
        }
        Ok(frame)
    }

    fn call(&mut self, slots: Slots<'_, '_>, compared: Option<usize>) -> Parsed<Frame> {
        self.scanner.in_code = true;
        let mut frame = self.arguments(slots)?;
        self.scanner.gap()?;
        if !self.scanner.eat(")") {
            let wanted = format!("`)` after the arguments {}", self.names.join(", "));
            return Err(self.scanner.unexpected(&wanted));
        }
        // The expected answer may stand outside whatever holds the call.
        let close = |ahead: &mut Scanner<'_>| {
            ahead.blanks();
            ahead.eat(")").then_some(())
        };
        let closed = std::iter::from_fn(|| self.scanner.attempt(close)).count();
        if let Some(offset) = compared {
            let mut written = self.scanner.moved_to(offset);
            frame.expected = Some((Answer::read(&mut written, self.shape)?, offset));
            refuse_arithmetic(written)?;
        } else if self.scanner.attempt(matcher).is_some() {
            self.answer(&mut frame)?;
            refuse_arithmetic(self.scanner)?;
            self.scanner.attempt(close);
        } else if self.scanner.at_boundary() {
            frame.expected = self.assigned_answer();
            if frame.expected.is_none() || self.scanner.rest().trim_start().starts_with("==") {
                self.expected(&mut frame)?;
            } else if let Some((name, offset)) = self.unused_argument(&frame) {
                let message = format!(
                    "the next call does not use this {name}, so whose answer is expected is unclear"
                );
                return Err(Fault::new(offset, message));
            }
        }
        if let Some(finder) = &mut self.finder {
            finder.close_brackets(closed);
        }
        self.scanner.in_code = false;
        self.last_call = self.scanner.offset();
        Ok(frame)
    }

    /// An argument's name that was given a value since the last call, which this call passes over.
    fn unused_argument(&self, frame: &Frame) -> Option<(&'static str, usize)> {
        let finder = self.finder.as_ref()?;
        let used = |offset| frame.starts.iter().any(|&(_, start)| start == offset);
        let mut assigned =
            self.names.iter().filter_map(|&name| Some((name, finder.value_of(name)?)));
        assigned.find(|&(_, offset)| offset > self.last_call && !used(offset))
    }

    /// The value given to `result` or its like since the last call.
    fn assigned_answer(&self) -> Option<(Answer, usize)> {
        let finder = self.finder.as_ref()?;
        let offset = ANSWER_NAMES.iter().filter_map(|name| finder.value_of(name)).max()?;
        let mut definition = (offset > self.last_call).then(|| self.scanner.moved_to(offset))?;
        let answer = Answer::read(&mut definition, self.shape).ok()?;
        ends_statement(definition).then_some((answer, offset))
    }

    fn arguments(&mut self, slots: Slots<'_, '_>) -> Parsed<Frame> {
        let mut frame = Frame { expected: None, starts: Vec::new(), locate };
        let mut seen = Vec::new();
        let arguments = (0..self.names.len()).map(Column::Argument);
        while let Some(missing) = arguments.clone().find(|column| !seen.contains(column)) {
            self.scanner.gap()?;
            let start = self.scanner;
            let column = match label(&mut self.scanner) {
                Some(name) => self.column_named(name).ok_or_else(|| {
                    let names = self.names.join(", ");
                    start.fault(format!("`{name:.24}` is none of the arguments: {names}"))
                })?,
                None => self.column_at(seen.len()).unwrap_or(missing),
            };
            if seen.contains(&column) {
                let (twice, missing) = (self.name_of(column), self.name_of(missing));
                return Err(
                    start.fault(format!("{twice} is given twice, and {missing} not at all"))
                );
            }
            seen.push(column);
            match column {
                Column::Expected => self.answer(&mut frame)?,
                Column::Argument(index) => {
                    let name = self.names[index];
                    let read = self.value(|scanner| slots[index].read(scanner));
                    frame.starts.push((name, read.map_err(|fault| fault.in_part(name))?.1));
                }
            }
        }
        Ok(frame)
    }

    fn column_at(&self, index: usize) -> Option<Column> {
        match &self.header {
            Some(columns) => columns.get(index).copied(),
            None => (index < self.names.len()).then_some(Column::Argument(index)),
        }
    }

    fn column_named(&self, name: &str) -> Option<Column> {
        let argument = self.names.iter().position(|known| same_name(known, name));
        argument.map(Column::Argument).or(names_answer(name).then_some(Column::Expected))
    }

    fn name_of(&self, column: Column) -> &'static str {
        match column {
            Column::Argument(index) => self.names[index],
            Column::Expected => "the expected answer",
        }
    }

    /// Reads the expected answer, if one follows the case.
    fn expected(&mut self, frame: &mut Frame) -> Parsed<()> {
        let mut ahead = self.scanner;
        ahead.gap_in_line()?;
        if !starts_answer(ahead) {
            ahead.gap()?;
            if ahead.eat("==") {
                ahead.eat("=");
                ahead.gap()?;
            } else if !answer_label(&mut ahead) {
                return Ok(());
            }
        } else if ahead.in_code && opens_block(ahead) {
            return Ok(());
        }
        self.scanner = ahead;
        self.answer(frame)?;
        refuse_arithmetic(self.scanner)
    }

    fn answer(&mut self, frame: &mut Frame) -> Parsed<()> {
        let shape = self.shape;
        let read = self.value(|scanner| Answer::read(scanner, shape));
        frame.expected = Some(read.map_err(|fault| fault.in_part(self.name_of(Column::Expected)))?);
        Ok(())
    }

    /// Reads a value, or in code the one that a variable holds, and says where it is written.
    fn value<T>(&mut self, read: impl FnOnce(&mut Scanner<'a>) -> Parsed<T>) -> Parsed<(T, usize)> {
        let start = self.scanner;
        let Some(name) = self.scanner.attempt(variable) else {
            return Ok((read(&mut self.scanner)?, start.offset()));
        };
        let offset = self.finder.as_ref().and_then(|finder| finder.value_of(name));
        let offset = offset.ok_or_else(|| {
            start.fault(format!(
                "`{name:.24}` is a variable, and is not given a plain value just before the call"
            ))
        })?;
        let mut definition = start.moved_to(offset);
        let value = read(&mut definition)?;
        self.reread += definition.offset() - offset;
        if !ends_statement(definition) {
            Err(definition.fault(format!("`{name:.24}` must be given a plain value")))
        } else if self.reread > MOST_BYTES {
            Err(start.fault("with its variables written out, the input is over the size limit"))
        } else {
            Ok((value, offset))
        }
    }
}

/// Steps over gaps, the heading of a statement's table, and Markdown's `|---|`.
fn skip_to_row(scanner: &mut Scanner<'_>) -> Parsed<()> {
    loop {
        scanner.blank_lines();
        let skipped = scanner.attempt(|ahead| {
            let rule = ahead.take_while(|c| "|-: ".contains(c));
            let skips = rule.contains('|') && rule.contains('-') || ahead.eat("입출력 예");
            ahead.blanks();
            (skips && ahead.at_line_end()).then_some(())
        });
        if skipped.is_none() {
            scanner.gap_in_line()?;
            if scanner.peek() != Some(b'\n') {
                return Ok(());
            }
        }
    }
}

/// A line that names every argument, with a row under it.
fn header(scanner: &mut Scanner<'_>, names: &[&str]) -> Option<Vec<Column>> {
    let mut columns = Vec::new();
    while !scanner.at_line_end() {
        let word = scanner.word();
        scanner.gap_in_line().ok()?;
        // A word alone could be a bare string, so it must be spelt exactly.
        let alone = columns.is_empty() && scanner.at_line_end();
        let column =
            match names.iter().position(|&name| name == word || !alone && same_name(name, word)) {
                Some(index) => Column::Argument(index),
                None if names_answer(word) || word == "return" => Column::Expected,
                None => return None,
            };
        (!columns.contains(&column)).then(|| columns.push(column))?;
    }
    skip_to_row(scanner).ok()?;
    let arguments = columns.iter().filter(|&&column| column != Column::Expected).count();
    (arguments == names.len() && scanner.peek().is_some()).then_some(columns)
}

/// An expected answer must not go on as a sum or a product, of which only the start was read.
fn refuse_arithmetic(mut after: Scanner<'_>) -> Parsed<()> {
    after.blanks();
    match after.peek() {
        Some(b'+' | b'-' | b'*' | b'/') => Err(after.fault("write the expected answer out")),
        _ => Ok(()),
    }
}

/// Whether a brace opens a block of code here, rather than a list of numbers.
fn opens_block(mut scanner: Scanner<'_>) -> bool {
    let brace = scanner.eat("{");
    scanner.blank_lines();
    brace && !starts_answer(scanner)
}

/// Steps inside a test's `.toBe(` or its like.
fn matcher(scanner: &mut Scanner<'_>) -> Option<()> {
    scanner.blank_lines();
    let opens = scanner.eat(".") && tests_equality(scanner.word()) && scanner.eat("(");
    opens.then(|| scanner.blank_lines())
}

/// Steps over `result =` or its like. Without an answer after it, `result` is only a word.
fn answer_label(scanner: &mut Scanner<'_>) -> bool {
    let step = |ahead: &mut Scanner<'_>| {
        let name = label(ahead).unwrap_or_else(|| ahead.word());
        (names_answer(name) && ahead.gap().is_ok() && starts_answer(*ahead)).then_some(())
    };
    scanner.attempt(step).is_some()
}

/// In code, a name that stands alone.
fn variable<'a>(scanner: &mut Scanner<'a>) -> Option<&'a str> {
    (scanner.in_code && { *scanner }.open_list().is_none()).then_some(())?;
    Some(scanner.word()).filter(|name| !name.is_empty() && scanner.at_boundary())
}

/// Whether an assignment's value ends here, and is not the start of a sum or of a tuple.
fn ends_statement(mut scanner: Scanner<'_>) -> bool {
    scanner.blanks();
    if scanner.eat(",") {
        scanner.blank_lines();
        return !scanner.word().is_empty() && binder(&mut scanner);
    }
    scanner.at_line_end() || scanner.eat(";")
}

/// Finds an element of the value that starts here, which has been read once already.
fn locate(mut scanner: Scanner<'_>, indices: &[usize]) -> Parsed<usize> {
    for &index in indices {
        if scanner.open_list().is_none() {
            return Ok(scanner.character_offset(index));
        }
        scanner.gap()?;
        for _ in 0..index {
            skip_value(&mut scanner)?;
            scanner.gap()?;
        }
    }
    Ok(scanner.offset())
}

fn skip_value(scanner: &mut Scanner<'_>) -> Result<(), Fault> {
    match { *scanner }.open_list() {
        Some(_) => scanner.list(skip_value).map(drop),
        None => scanner.text().map(drop),
    }
}
