//! Goes through the text a line at a time, and decides what each line is: a header, a caption, an
//! expected answer, a row, a statement of a program, or prose.
//!
//! Prose is passed over only round a table's header, in the judge's output, and in a program's
//! comments. Even there, and beside code, a line of bare values is a case or a refusal.

use super::phrase::{self, Caption, Role, is_rule};
use super::program::{self, Program, holds_call};
use super::row::{self, Column};
use super::token::{Cursor, Kind as TokenKind, REACH};
use super::wrapping::offset_in;
use super::{Found, Parsed, is_docstring, literal, no_case, no_case_for_answer, push};
use crate::model::{Fault, Kind, Schema, Value, say};

/// Lower-case words that stand alone on a line of code.
const STATEMENTS: &str = "pass break continue return raise end else do try finally exit int void";

struct Notes<'a, 's> {
    cursor: Cursor<'a>,
    schema: &'s Schema,
    found: Vec<Found>,
    program: Option<Program<'a>>,
    /// The text is a program's comments, where a bare word is prose.
    in_comments: bool,
    /// Whether there may be prose. It is found out at the first line that needs to know.
    has_prose: Option<bool>,
    header: Option<Vec<Column>>,
    previous: Line,
    /// Where the first bare string stands that is a whole argument, and whether any has quotes.
    bare: Option<usize>,
    any_quoted: bool,
}

/// What the line before was.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    /// A header, or a row with no blank line between it and its header.
    InTable,
    Row,
    /// A statement with a call, perhaps at an interpreter's prompt.
    Call {
        prompted: bool,
    },
    /// A caption that promises a case, and its offset.
    Caption(usize),
    Other,
}

pub fn cases(cursor: Cursor<'_>, schema: &Schema, in_comments: bool) -> Parsed<Vec<Found>> {
    let is_program = program::is_in(cursor);
    let mut notes = Notes::new(cursor, schema, is_program, in_comments);
    let Err(fault) = notes.read() else { return Ok(notes.found) };
    // A program under another name has no live case, but its comments may have.
    if !is_program && cursor.dialect.is_code && notes.found.is_empty() {
        let mut code = Notes::new(cursor, schema, true, in_comments);
        if !is_values(notes.cursor, false) && code.read().map(|()| code.found.is_empty())? {
            return Ok(Vec::new());
        }
    }
    Err(fault)
}

impl<'a, 's> Notes<'a, 's> {
    fn new(cursor: Cursor<'a>, schema: &'s Schema, is_program: bool, in_comments: bool) -> Self {
        Self {
            cursor,
            schema,
            found: Vec::new(),
            program: is_program.then(Program::default),
            in_comments,
            has_prose: in_comments.then_some(true),
            header: None,
            previous: Line::Other,
            bare: None,
            any_quoted: false,
        }
    }

    fn read(&mut self) -> Parsed {
        loop {
            let end = self.cursor.at;
            self.cursor.skip_lines();
            if self.cursor.rest().is_empty() {
                break;
            }
            let mut between = self.cursor.text[end..self.cursor.at].split('\n');
            between.next_back();
            let after_blank = between.skip(1).any(|line| line.trim().is_empty());
            self.previous = match self.previous {
                Line::InTable if after_blank => Line::Row,
                Line::Call { .. } if after_blank => Line::Row,
                previous => previous,
            };
            self.previous = self.line()?;
        }
        self.program.as_ref().map_or(Ok(()), |program| program.finish(self.cursor))?;
        match (self.previous, self.bare) {
            (Line::Caption(offset), _) if !self.found.is_empty() && !self.has_prose() => {
                Err(Fault { offset, message: no_case(self.schema) })
            }
            (_, Some(offset)) if self.any_quoted => Err(needs_quotes(offset)),
            _ => Ok(()),
        }
    }

    fn line(&mut self) -> Parsed<Line> {
        let (start, first) = (self.cursor, self.cursor.peek());
        let may_be_data = self.program.as_mut().is_none_or(|program| program.begin_line(start));
        // Alone on a line, `"""ab"""` is a string if the problem takes one.
        let is_string = self.takes_word() && self.program.is_none() && !first.text.contains('\n');
        if is_docstring(first) && !is_string {
            self.cursor.take();
            return Ok(self.previous);
        }
        if !may_be_data || self.program.is_some() && first.text.contains("use strict") {
            return self.statement();
        }
        if first.is("| || - -- :") && is_rule(start.line()) {
            self.cursor.at += start.line().len();
            return Ok(self.previous);
        }
        if let Some(columns) = self.header(start) {
            (self.header, self.has_prose) = (Some(columns), Some(true));
            return Ok(Line::InTable);
        }
        if self.previous == Line::InTable {
            let ends_table =
                first.is("입출력 \0") || self.program.is_some() && holds_call(start.line());
            if !ends_table {
                return self.row().map(|_| Line::InTable);
            }
        }
        if let Some(line) = self.caption()? {
            return Ok(line);
        }
        if self.expected_answer()? {
            return Ok(Line::Row);
        }
        if first.is("|") && self.skip_other_table() {
            return Ok(Line::Other);
        }
        match (self.is_row(), &self.program) {
            (true, _) => self.row(),
            (false, Some(_)) => self.statement(),
            (false, None) => {
                self.cursor.at += start.line().len();
                Ok(Line::Other)
            }
        }
    }

    /// Whether a whole case is one string, so that any word could be one.
    fn takes_word(&self) -> bool {
        matches!(self.schema.parameters, [only] if only.kind == Kind::Text)
    }

    fn has_prose(&mut self) -> bool {
        let (cursor, schema) = (self.cursor, self.schema);
        *self.has_prose.get_or_insert_with(|| {
            cursor.rest().split('\n').any(|line| {
                let mut line = Cursor::new(line, cursor.dialect);
                line.phrase(phrase::caption).is_some_and(is_judges_input)
                    || row::header(&mut line.moved_to(0), schema).is_some()
            })
        })
    }

    fn header(&mut self, mut line: Cursor<'a>) -> Option<Vec<Column>> {
        let columns = row::header(&mut line, self.schema)?;
        // In code, a variable may stand alone on a line.
        (self.program.is_none() || columns.len() > 1).then_some(())?;
        self.cursor = line;
        Some(columns)
    }

    /// Steps over a Markdown table about something else.
    fn skip_other_table(&mut self) -> bool {
        let mut lines = self.cursor.rest().split('\n');
        let is_other = lines.nth(1).is_some_and(is_rule) && self.has_prose();
        if is_other {
            let after = lines.find(|line| !line.contains('|'));
            let text = self.cursor.text;
            self.cursor.at = after.map_or(text.len(), |line| offset_in(text, line));
        }
        is_other
    }

    /// Steps over a caption that is not an expected answer's.
    fn caption(&mut self) -> Parsed<Option<Line>> {
        let (start, mut after) = (self.cursor.at, self.cursor);
        let Some(caption) = after.phrase(phrase::caption) else { return Ok(None) };
        if is_judges_input(caption) {
            (self.cursor, self.header, self.has_prose) = (after, None, Some(true));
            return self.row().map(Some);
        }
        if caption.word == "출력" && caption.mark == "〉" {
            // What the program printed runs up to the next test.
            let (text, next) = (after.text, ["테스트", "입력값", "기댓값"]);
            let resumes = |line: &&str| next.iter().any(|word| line.trim_start().starts_with(word));
            let mut lines = after.rest().split('\n').skip(1);
            let end = lines.find(|line| resumes(line) || holds_call(line));
            self.cursor.at = end.map_or(text.len(), |line| offset_in(text, line));
            return Ok(Some(Line::Other));
        }
        let is_code = self.program.is_some() && (caption.mark == "=" || !is_values(after, true));
        if caption.role == Role::Output || caption.mark == "=" || is_code {
            return Ok(None);
        }
        let mut line = after;
        if caption.mark.is_empty()
            && line.take().kind == TokenKind::Number
            && line.at_line_end()
            && literal::starts(line.past_lines())
        {
            return Err(after.fault(say!(
                "this may be a value or the sample's number; put `:` before a value",
                "이 수가 값인지 예제 번호인지 알 수 없습니다. 값이라면 앞에 `:`를 붙여 주세요"
            )));
        }
        self.cursor = after;
        Ok(Some(if caption.role == Role::Input { Line::Caption(start) } else { Line::Other }))
    }

    /// Reads the line as the expected answer of the case before it, if it is that.
    fn expected_answer(&mut self) -> Parsed<bool> {
        let (start, mut line) = (self.cursor, self.cursor);
        let caption = { start }.phrase(phrase::caption);
        let is_judges = caption.is_some_and(|caption| caption.word.starts_with('기'));
        let prompted = self.previous == Line::Call { prompted: true };
        let is_printed = prompted && literal::starts(start);
        if !is_printed && !row::announces_answer(&mut line) {
            return Ok(false);
        }
        let follows_case = matches!(self.previous, Line::Row | Line::InTable | Line::Call { .. });
        let is_label = caption.is_some_and(|found| found.mark != "=" && found.word != "return");
        let is_code = self.program.is_some() && !is_label && !is_printed && !start.peek().is("==");
        let is_sure = is_judges && caption.is_some_and(|caption| caption.mark == "〉");
        let passes = self.program.is_some() || self.has_prose();
        if is_code || passes && !is_sure && !(is_values(line, true) && (follows_case || is_judges))
        {
            return Ok(false);
        }
        let answer = literal::answer(&mut line, self.schema.answer)?;
        literal::gap_in_line(&mut line)?;
        let is_labelled_row = { start }.phrase(phrase::label).is_some() && !is_judges;
        match self.found.last_mut() {
            Some(last) if line.at_line_end() && (last.expected.is_none() || !is_labelled_row) => {
                self.cursor = line;
                last.expect(answer).map(|()| true)
            }
            // The answer comes first, and its case after it.
            _ if is_labelled_row && !line.past_lines().rest().is_empty() => Ok(false),
            Some(_) => line.unexpected(say!("the end of the line", "줄의 끝")),
            None => Err(no_case_for_answer(start)),
        }
    }

    /// Whether the line must be a row, since it cannot be passed over as code or prose.
    fn is_row(&mut self) -> bool {
        let (start, first) = (self.cursor, self.cursor.peek());
        if is_values(start, self.program.is_none() || self.has_prose()) {
            return true;
        }
        if self.program.is_none() && !self.has_prose() {
            return true;
        }
        let mut line = start;
        if let Some(label) = line.phrase(phrase::label) {
            let is_named = row::names_argument(self.schema, label.name);
            return is_named && self.program.is_none() && is_values(line, true);
        }
        line.take();
        let is_lone_word = self.takes_word()
            && first.text.bytes().all(|byte| byte.is_ascii_lowercase())
            && !first.is(STATEMENTS)
            && (line.at_line_end() || line.take().kind == TokenKind::Number && line.at_line_end());
        match &self.program {
            _ if self.in_comments => false,
            Some(_) => is_lone_word && self.has_prose != Some(true) && start.before().is_empty(),
            None => self.header.is_some() && (is_lone_word || start.line().trim().contains('\t')),
        }
    }

    fn row(&mut self) -> Parsed<Line> {
        let start = self.cursor;
        if self.previous != Line::InTable && { start }.phrase(phrase::label).is_some() {
            self.header = None;
        }
        let mut line = start;
        literal::gap_in_line(&mut line)?;
        if self.previous != Line::InTable && line.at_line_end() {
            self.cursor = line;
            return Ok(self.previous);
        }
        let read = row::row(&mut line, self.schema, self.header.as_deref());
        // A line that does not even start as a case is better told what a case is.
        let case = read.map_err(|fault| match self.is_wording(start, fault.offset) {
            true => start.fault(no_case(self.schema)),
            false => fault,
        })?;
        if matches!(self.previous, Line::Call { .. })
            && case.expected.is_none()
            && matches!(*case.case.0, [ref only] if matches!(**only, Value::Number(_)))
        {
            return Err(start.fault(say!(
                "this may be a case or the answer of the call above; write `solution(…)` or `== …`",
                "새 입력인지 바로 위 호출의 답인지 알 수 없습니다. `solution(…)`이나 `== …`로 적어 주세요"
            )));
        }
        self.check_word(&case)?;
        self.cursor = line;
        push(&mut self.found, case).map(|()| Line::Row)
    }

    /// Whether a row that failed at `offset` is words, rather than a case with a mistake in it.
    fn is_wording(&self, start: Cursor<'a>, offset: usize) -> bool {
        let mut line = start;
        self.previous != Line::InTable
            && offset <= start.at + start.line().len()
            && !is_values(start, true)
            && start.peek().kind != TokenKind::Number
            && line.phrase(phrase::label).is_none()
            && start.dialect.damage.in_value(start.line()).is_none()
            && start.line().split_whitespace().nth(1).is_some()
            && !start.rest().starts_with(['"', '\'', '{', '|', '/'])
            && !(start.rest().starts_with('[') && !start.line().contains("]("))
    }

    /// Any word is a legal case of a problem that takes one string, so a bare one must be plain.
    fn check_word(&mut self, case: &Found) -> Parsed {
        let [only] = &case.case.0[..] else { return Ok(()) };
        let Value::Text(text) = &**only else { return Ok(()) };
        let written = self.cursor.moved_to(case.start()).peek();
        if written.kind == TokenKind::Text {
            self.any_quoted = true;
            let requoted = written.text.starts_with('\'') && text.matches('"').count() > 1;
            if holds_call(text) || requoted && written.text == self.cursor.text.trim() {
                return Err(program::quoted_call(written));
            }
        } else if text.bytes().all(|byte| byte.is_ascii_lowercase())
            && !phrase::names_answer(text)
            && !phrase::names_input(text)
            && self.program.is_none()
        {
            self.bare.get_or_insert(written.start);
        } else {
            return Err(needs_quotes(written.start));
        }
        Ok(())
    }

    fn statement(&mut self) -> Parsed<Line> {
        let (before, prompted) = (self.found.len(), self.cursor.rest().starts_with('>'));
        if let Some(program) = &mut self.program {
            program.statement(&mut self.cursor, self.schema, &mut self.found)?;
        }
        Ok(if self.found.len() > before { Line::Call { prompted } } else { Line::Other })
    }
}

fn is_judges_input(caption: Caption<'_>) -> bool {
    caption.word == "입력값" && !caption.mark.is_empty()
}

/// Whether the line starts with a value and goes on as values do, perhaps wrong ones, rather than
/// as code or, if there may be any, as prose.
fn is_values(mut line: Cursor<'_>, may_be_prose: bool) -> bool {
    while line.eat("| , `") {}
    // A minus sign touches its number, and a bullet does not.
    line.attempt(|ahead| (ahead.eat("-") && !ahead.rest().starts_with(' ')).then_some(()));
    let enclosed = line.phrase(phrase::row_opener).is_some();
    let first = if enclosed { line.past_lines() } else { line };
    let is_error =
        first.peek().text.starts_with('#') && first.peek().text.ends_with(['!', '?', 'A']);
    if !(literal::starts(first) || is_error) || program::opens_block(first) {
        return false;
    }
    let (mut depth, mut previous) = (usize::from(enclosed), line.peek());
    for _ in 0..REACH {
        if line.phrase(phrase::opener).is_some() {
            depth += 1;
            continue;
        }
        let token = line.take();
        let is_word = token.kind == TokenKind::Word && !phrase::names_answer(token.text);
        let is_prose = is_word && (depth == 0 || !token.text.is_ascii() && previous.text != ",")
            || token.kind == TokenKind::Number && token.text.ends_with('.');
        match token.text {
            "" => break,
            "\n" if depth == 0 => break,
            "]" | "}" | ")" => depth = depth.saturating_sub(1),
            "(" | "for" | "=>" => return false,
            "=" | "." | "?" if depth == 0 => return false,
            _ if is_prose && may_be_prose => return false,
            _ => {}
        }
        previous = token;
    }
    true
}

fn needs_quotes(offset: usize) -> Fault {
    let message = say!(
        "this may be a title or a label; if it is a case, put it in quotes, and if not, take it out",
        "제목이나 설명일 수도 있습니다. 입력이라면 따옴표로 감싸고, 아니라면 지워 주세요"
    );
    Fault { offset, message }
}
