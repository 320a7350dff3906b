//! Goes through the text a line at a time, and decides what each line is: a header, a caption, an
//! expected answer, a row, a statement of a program, or prose.
//!
//! Prose is passed over only round a table's header, in the judge's output, and in a program's
//! comments. Even there, and beside code, a line of bare values is a case or a refusal.

use std::collections::HashSet;

use super::cursor::{Cursor, Parsed};
use super::found::{Found, no_case, no_case_for_answer, push};
use super::literal;
use super::phrase::{self, Caption, Role, is_rule};
use super::program::{Program, quoted_call, unfollowed};
use super::row::{self, Column};
use super::spelling::{REACH, among, holds_call, is_word, span};
use super::survey::is_program;
use super::token::{Kind as TokenKind, Token, opening_quote};
use super::wrapping::LIVE_CODE;
use crate::model::{Kind, Schema, Value, say};

/// Lower-case words that stand alone on a line of code.
const STATEMENTS: &str = "pass break continue return raise end else do try finally exit int void";

struct Notes<'a, 's> {
    cursor: Cursor<'a>,
    schema: &'s Schema,
    found: Vec<Found>,
    program: Option<Program<'a>>,
    has_prose: bool,
    /// The text is the comments of a program.
    among_code: bool,
    header: Option<Vec<Column>>,
    previous: Line,
}

/// What the line before was.
#[derive(Clone, Copy, PartialEq)]
enum Line {
    /// A header, or a row with no blank line between it and its header.
    InTable,
    Row,
    /// A statement whose result may be shown under it.
    Call,
    /// A call at an interpreter's prompt, under which its result is printed.
    Prompt,
    Other,
}

pub fn cases(cursor: Cursor<'_>, schema: &Schema, in_comments: bool) -> Parsed<Vec<Found>> {
    let announces_cases = |line: &str| {
        let mut line = Cursor::new(line, cursor.dialect);
        // Calls and values are nearly all of a large input, and a glance rules them out.
        let mut marks = line.rest().bytes().take_while(|byte| !b"#/".contains(byte));
        !marks.any(|byte| matches!(byte, b'(' | b'[' | b'"' | b'0'..=b'9'))
            && row::header(&mut line, schema).is_some()
            || !line.rest().is_ascii() && line.phrase(phrase::caption).is_some_and(is_judges_input)
    };
    let has_prose = in_comments || cursor.text.split('\n').any(announces_cases);
    let among_code = in_comments && cursor.text.contains(LIVE_CODE);
    let new = |program| {
        let (found, header, previous) = (Vec::new(), None, Line::Other);
        Notes { cursor, schema, found, program, has_prose, among_code, header, previous }
    };
    let mut notes = new(is_program(cursor).then(Program::default));
    let Err(fault) = notes.read() else { return check_words(cursor, notes.found) };
    // A program that never uses the function has no live case, but its comments may have.
    let is_code = cursor.dialect.is_code && !is_values(notes.cursor, false);
    if is_code && notes.program.is_none() && notes.found.is_empty() {
        let mut code = new(Some(Program::default()));
        if code.read().map(|()| code.found.is_empty())? {
            return Ok(Vec::new());
        }
    }
    Err(fault)
}

impl Notes<'_, '_> {
    fn read(&mut self) -> Parsed {
        loop {
            let (end, breaks) = (self.cursor.at, self.cursor.skip_lines());
            if self.cursor.rest().is_empty() {
                return self.program.as_ref().map_or(Ok(()), Program::finish);
            }
            let between = self.cursor.text[end..self.cursor.at].split_inclusive('\n');
            let is_blank = |line: &str| line.ends_with('\n') && line.trim().is_empty();
            let is_ended = matches!(self.previous, Line::InTable | Line::Call);
            if is_ended && breaks > 1 && between.skip(1).any(is_blank) {
                self.previous = Line::Row;
            }
            self.previous = self.line()?;
        }
    }

    fn line(&mut self) -> Parsed<Line> {
        let (start, first) = (self.cursor, self.cursor.peek());
        let may_be_data = self.program.as_mut().is_none_or(|program| program.begin_line(start));
        // Alone on a line, `"""ab"""` is a string if the problem takes one.
        let is_string =
            self.takes_one(Kind::Text) && self.program.is_none() && !first.text.contains('\n');
        if first.is_docstring() && !is_string {
            self.cursor.take();
            return Ok(self.previous);
        }
        // A stack trace in the judge's output names the function, and Python's quotes the call.
        let may_be_trace = self.has_prose && self.previous != Line::InTable;
        let leads =
            |word, kind| first.text == word && start.moved_to(first.end()).peek().kind == kind;
        if may_be_trace && (leads("at", TokenKind::Word) || leads("File", TokenKind::Text)) {
            self.cursor.skip_lines_until(|line| first.text == "at" || !holds_call(line));
            return Ok(Line::Other);
        }
        // In prose this is a heading, but in code it is a call without parentheses.
        if !self.has_prose && self.program.is_some() && leads("solution", TokenKind::Number) {
            return Err(unfollowed(first));
        }
        if !may_be_data || self.program.is_some() && self.is_statement(first) {
            return self.pass_over();
        }
        if first.is("| || - -- :") && is_rule(start.line()) {
            self.cursor.skip_lines_until(|_| true);
            return Ok(self.previous);
        }
        let mut line = start;
        if self.previous != Line::InTable && literal::only_gap(&mut line) {
            self.cursor = line;
            return Ok(self.previous);
        }
        // In code, a variable may stand alone on a line.
        let (schema, least) = (self.schema, if self.program.is_some() { 2 } else { 1 });
        let header =
            |line: &mut Cursor<'_>| row::header(line, schema).filter(|it| it.len() >= least);
        if let Some(columns) = self.cursor.attempt(header) {
            self.header = Some(columns);
            return Ok(Line::InTable);
        }
        let ends_table = || {
            first.is("입출력")
                || first.is(LIVE_CODE)
                || first.kind == TokenKind::Word && holds_call(start.line())
        };
        if self.previous == Line::InTable && !ends_table() {
            return self.row().map(|_| Line::InTable);
        }
        if let Some(line) = self.caption()? {
            return Ok(line);
        }
        if self.expected_answer()? {
            return Ok(Line::Row);
        }
        // A Markdown table about something else.
        if self.has_prose && first.is("|") && start.rest().split('\n').nth(1).is_some_and(is_rule) {
            self.cursor.skip_lines_until(|line| !line.contains('|'));
            return Ok(Line::Other);
        }
        if self.is_row() { self.row() } else { self.pass_over() }
    }

    /// Whether a program's line is plainly code: a word that is no label, with a parenthesis or
    /// `=` in its line. Nearly all are, so this is asked first.
    fn is_statement(&self, first: Token<'_>) -> bool {
        let rest = self.cursor.rest();
        let names = span(rest, |c| is_word(c) || matches!(c, ' ' | '.' | '!' | '<'));
        let is_code = first.kind == TokenKind::Word
            && first.text.is_ascii()
            && rest[names..].starts_with(['(', '='])
            && self.previous != Line::InTable
            && { self.cursor }.phrase(phrase::opener).is_none()
            && { self.cursor }.phrase(phrase::row_opener).is_none();
        is_code || first.text.get(1..11) == Some("use strict")
    }

    /// Whether a whole case is one value of this kind. If it is a string, any word could be one.
    fn takes_one(&self, kind: Kind) -> bool {
        matches!(self.schema.parameters, [only] if only.kind == kind)
    }

    /// Steps over a caption that is not an expected answer's.
    fn caption(&mut self) -> Parsed<Option<Line>> {
        let mut after = self.cursor;
        let Some(caption) = after.phrase(phrase::caption) else { return Ok(None) };
        let is_code = self.program.is_some() && !is_values(after, true) && !{ after }.at_line_end();
        if is_judges_input(caption) {
            (self.cursor, self.header, self.previous) = (after, None, Line::Other);
            return self.row().map(Some);
        } else if caption.word == "출력" && caption.mark == "〉" {
            // What the program printed runs up to the next test.
            let starts_test = |line: &str| {
                ["테스트", "입력값", "기댓값"].iter().any(|word| line.trim().starts_with(word))
            };
            self.cursor.skip_lines_until(|line| starts_test(line) || holds_call(line));
        } else if caption.role == Role::Output || caption.mark == "=" || is_code {
            return Ok(None);
        } else {
            self.cursor = after;
        }
        Ok(Some(Line::Other))
    }

    /// Reads the line as the expected answer of the case before it, if it is that.
    fn expected_answer(&mut self) -> Parsed<bool> {
        let (start, mut line) = (self.cursor, self.cursor);
        let is_printed = self.previous == Line::Prompt && literal::starts(start);
        if !is_printed && !row::announces_answer(&mut line) {
            return Ok(false);
        }
        let label = { start }.phrase(phrase::label);
        let is_judges = start.sees("기댓값 기대값");
        let is_code = label.is_some_and(|label| label.assigns) || start.sees("return");
        let is_beside_case = self.previous != Line::Other && is_values(line, true);
        let may_pass = self.program.is_some() || self.has_prose;
        if self.program.is_some() && is_code || may_pass && !is_judges && !is_beside_case {
            return Ok(false);
        }
        let answer = literal::answer(&mut line, self.schema.answer)?;
        literal::gap_in_line(&mut line)?;
        let may_lead = label.is_some() && !is_judges && !line.past_lines().rest().is_empty();
        match self.found.last_mut() {
            Some(last) if line.at_line_end() && (last.expected.is_none() || !may_lead) => {
                self.cursor = line;
                last.expect(answer).map(|()| true)
            }
            // The answer comes first, and its case after it.
            _ if may_lead => self.row().map(|_| true),
            _ => Err(no_case_for_answer(start)),
        }
    }

    /// Whether the line must be a row, since it cannot be passed over as code or prose.
    fn is_row(&self) -> bool {
        let (start, is_program, mut line) = (self.cursor, self.program.is_some(), self.cursor);
        if !is_program && !self.has_prose {
            return true;
        }
        if let Some(label) = line.phrase(phrase::label) {
            let is_named = row::names_argument(self.schema, label.name);
            return is_named && !(is_program && label.assigns) && is_values(line, true);
        }
        let in_cell = line.eat("|");
        let first = line.take();
        let is_lone_word = self.takes_one(Kind::Text)
            && (!self.has_prose || first.text.bytes().all(|byte| byte.is_ascii_lowercase()))
            && first.kind == TokenKind::Word
            && !first.is(STATEMENTS)
            && (literal::only_gap(&mut line)
                || line.take().kind == TokenKind::Number && literal::only_gap(&mut line));
        if is_program {
            is_values(start, self.has_prose)
                || !self.has_prose && starts_with_slip(start)
                || is_lone_word
                    && (self.header.is_some() || !self.has_prose && start.before().is_empty())
        } else {
            is_values(start, true)
                || self.header.is_some()
                    && (is_lone_word || in_cell || start.line().trim().contains('\t'))
        }
    }

    fn row(&mut self) -> Parsed<Line> {
        let (start, mut line, in_table) =
            (self.cursor, self.cursor, self.previous == Line::InTable);
        let is_labelled = { start }.phrase(phrase::label).is_some();
        literal::gap_in_line(&mut line)?;
        let header = self.header.as_deref().filter(|_| in_table || !is_labelled);
        let case = row::row(&mut line, self.schema, header).map_err(|fault| {
            // A line of words is better told what a case is.
            let is_words = !in_table
                && !is_labelled
                && !is_values(start, false)
                && start.line().contains([' ', '('])
                && start.dialect.damage.in_value(start.line()).is_none();
            if is_words { start.fault(no_case(self.schema)) } else { fault }
        })?;
        let is_number = self.takes_one(Kind::Number);
        let is_lone = is_number && case.expected.is_none() && header.is_none() && !is_labelled;
        // Under a call it may be the result, and in a program's comments the number of a step.
        if is_lone && (self.previous == Line::Call || self.among_code) {
            return Err(start.fault(say!(
                "this number may be a case, an answer or a remark; write `solution(…)` or `== …`",
                "이 수가 입력인지 답인지 메모인지 알 수 없습니다. `solution(…)`이나 `== …`로 적어 주세요"
            )));
        }
        self.cursor = line;
        push(&mut self.found, case).map(|()| Line::Row)
    }

    /// Goes through a line of code, or skips one of prose.
    fn pass_over(&mut self) -> Parsed<Line> {
        let (before, start) = (self.found.len(), self.cursor);
        let Some(program) = &mut self.program else {
            // The judge's output may have lost its line breaks, or be quoted.
            let line = start.line();
            self.cursor.at += line.find("입력값 〉").filter(|&at| at > 0).unwrap_or(line.len());
            return Ok(Line::Other);
        };
        program.line(&mut self.cursor, self.schema, &mut self.found)?;
        let written = start.text[start.at..self.cursor.at].trim_end();
        let typed = written.trim_start_matches(['>', ' ']);
        let is_call =
            typed.trim_start_matches("print(").starts_with("solution(") && typed.ends_with(')');
        Ok(match (typed.len() < written.len(), self.found.len() - before) {
            (true, 1) if is_call => Line::Prompt,
            (false, 0) => Line::Other,
            _ => Line::Call,
        })
    }
}

fn is_judges_input(caption: Caption<'_>) -> bool {
    caption.word == "입력값" && !caption.mark.is_empty()
}

/// Whether the line is a row whose first value was mistyped as a word. A statement that starts with
/// a word has no comma or tab after it, and no two values with only a space between them.
fn starts_with_slip(mut line: Cursor<'_>) -> bool {
    let word = line.take();
    let mut ahead = line;
    let goes_on = line.rest().starts_with([',', '\t']) || {
        ahead.skip_blanks();
        let is_value = literal::skip_list(&mut ahead) || ahead.take().kind == TokenKind::Number;
        is_value && ahead.rest().starts_with(' ') && literal::starts(ahead)
    };
    word.kind == TokenKind::Word && !word.is(STATEMENTS) && goes_on && is_values(line, true)
}

/// Whether the line starts with a value and goes on as values do, perhaps wrong ones, rather than
/// as code or, if there may be any, as prose.
fn is_values(mut line: Cursor<'_>, may_be_prose: bool) -> bool {
    while line.eat("| , `") {}
    // A minus sign touches its number, and a bullet does not.
    line.attempt(|ahead| (ahead.eat("-") && !ahead.rest().starts_with(' ')).then_some(()));
    let mut depth = usize::from(line.phrase(phrase::row_opener).is_some());
    let first = if depth > 0 { line.past_lines() } else { line };
    // A brace at the end of a line opens a block, unless values follow.
    let mut inside = first;
    let is_block = inside.eat("{") && inside.at_line_end() && !literal::starts(inside.past_lines());
    let token = first.peek();
    let is_damaged = token.is_spreadsheet_error() || !may_be_prose && token.is("\" ' “ ‘");
    let may_be_code = may_be_prose || token.kind != TokenKind::Number;
    let is_date = may_be_prose && { first }.phrase(phrase::date).is_some();
    if is_block || is_date || !literal::starts(first) && !is_damaged {
        return false;
    }
    for _ in 0..REACH {
        if line.phrase(phrase::opener).is_some() {
            depth += 1;
            continue;
        }
        let (after_comma, token) = (line.text[..line.at].ends_with(','), line.take());
        let is_word = token.kind == TokenKind::Word && !phrase::names_answer(token.text);
        let is_prose = is_word && !after_comma && (depth == 0 || !token.text.is_ascii())
            || token.kind == TokenKind::Number && token.text.ends_with('.');
        match token.text {
            "" | "\n" if depth == 0 => break,
            "]" | "}" | ")" => depth = depth.saturating_sub(1),
            "(" if after_comma => depth += 1,
            "(" | "for" => return false,
            number if number.ends_with(".times") => return false,
            "=" | "." | "?" if depth == 0 && may_be_code => return false,
            _ if is_prose && may_be_prose => return false,
            _ => {}
        }
    }
    true
}

/// Any word is a legal case of a problem that takes one string, so a bare one must be lower-case
/// letters, no label, and among no quoted ones. A quoted one must not be a shell's doing.
fn check_words(text: Cursor<'_>, found: Vec<Found>) -> Parsed<Vec<Found>> {
    let strings = found.iter().filter_map(|found| match &*found.case.0[0] {
        Value::Text(string) => Some((string, text.moved_to(found.starts[0]))),
        _ => None,
    });
    let is_quoted = |at: Cursor<'_>| opening_quote(at.rest()).is_some();
    let any_quoted = strings.clone().any(|(_, at)| is_quoted(at));
    let mut seen = HashSet::new();
    for (string, at) in strings.filter(|(_, at)| seen.insert(at.at)) {
        let is_whole_input = || found.len() == 1 && at.text[..at.at].trim().is_empty();
        let is_requoted =
            at.rest().starts_with('\'') && is_whole_input() && string.matches('"').count() > 1;
        if is_requoted || holds_call(string) && holds_call(at.peek().text) {
            return Err(quoted_call(at.peek()));
        }
        let is_label = || {
            phrase::names_answer(string)
                || phrase::names_input(string)
                || found.len() > 1
                    && among(string, "in test tests case cases testcase examples string")
        };
        let is_plain = || string.bytes().all(|byte| byte.is_ascii_lowercase()) && !is_label();
        if !is_quoted(at) && (any_quoted || !is_plain()) {
            return Err(at.fault(say!(
                "this may be a title or a label; if it is a case, put it in quotes, and if not, take it out",
                "제목이나 설명일 수도 있습니다. 입력이라면 따옴표로 감싸고, 아니라면 지워 주세요"
            )));
        }
    }
    Ok(found)
}
