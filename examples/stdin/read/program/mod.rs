//! A program as a source of literal cases. It is not interpreted.
//!
//! One walk over the tokens meets every use of `solution`, which is its definition, a call that is
//! read, or a refusal. On the way, `flow` follows brackets, blocks and statements, and `variables`
//! keeps the values that are beyond doubt. `comparison` finds the answer that a test expects.

mod comparison;
mod flow;
mod variables;

use flow::Flow;
pub use flow::opens_block;
use memchr::memmem;
use variables::Variables;

use super::dialect::Language;
use super::phrase::{self, is_type};
use super::token::{Cursor, Kind, REACH, Token, among, is_word, never_closed};
use super::wrapping::LIVE_CODE;
use super::{Found, Parsed, literal, push, row};
use crate::model::{Fault, Schema, excerpt, say};

const FUNCTION: &str = "solution";

#[derive(Default)]
pub struct Program<'a> {
    flow: Flow<'a>,
    variables: Variables<'a>,
    /// How many `#if` are open.
    conditions: usize,
    /// The function that holds the last call.
    caller: usize,
    /// The end of the last line with a `//` that may have been a comment.
    unsure_until: usize,
}

/// How much a name looks like the judge's function.
#[derive(Clone, Copy, PartialEq)]
enum Likeness {
    None,
    /// It holds the word, as `my_solution` does.
    Loose,
    /// It is the word, perhaps with a version: `solution2`, `solution_v2`, `Solution`.
    Same,
}

fn likeness(name: &str) -> Likeness {
    let is_word = |window: &[u8]| window.eq_ignore_ascii_case(FUNCTION.as_bytes());
    match name.as_bytes().windows(FUNCTION.len()).position(is_word) {
        Some(0) if name[FUNCTION.len()..].chars().all(|c| "_vV0123456789".contains(c)) => {
            Likeness::Same
        }
        Some(_) => Likeness::Loose,
        None => Likeness::None,
    }
}

/// Whether this stretch of text has something like `solution(`.
pub fn holds_call(text: &str) -> bool {
    let mut after = text.split(&FUNCTION[1..]).skip(1);
    after.any(|after| after.trim_start_matches(is_word).trim_start_matches(' ').starts_with('('))
}

/// Whether the text uses the function outside its comments, and so is a program.
pub fn is_in(cursor: Cursor<'_>) -> bool {
    let Some(last) = memmem::rfind(cursor.bytes(), &FUNCTION.as_bytes()[1..]) else { return false };
    let (mut cursor, mut previous) = (cursor.as_code(true), "");
    while cursor.at <= last {
        let token = cursor.take();
        match token.kind {
            Kind::Word if likeness(token.text) != Likeness::None => {
                if cursor.peek().is("(") || among(previous, "( = , ::") {
                    return true;
                }
            }
            Kind::Text if flow::has_hole(cursor, token) && holds_call(token.text) => {
                return true;
            }
            Kind::Number => cursor.skip_numbers(),
            _ => {}
        }
        previous = token.text;
    }
    false
}

impl<'a> Program<'a> {
    /// Starts a line, and says whether it could be data. Inside a function, a lone value is its
    /// result or its documentation, unless the function is a test.
    pub fn begin_line(&mut self, line: Cursor<'a>) -> bool {
        self.flow.begin_line(line);
        [0, self.caller].contains(&self.flow.scope().function) || line.before().is_empty()
    }

    /// Walks to the end of a line that ends a statement.
    pub fn statement(
        &mut self,
        line: &mut Cursor<'a>,
        schema: &Schema,
        found: &mut Vec<Found>,
    ) -> Parsed {
        let mut cursor = line.as_code(true);
        // An interpreter's prompt.
        while cursor.eat(">> >") {}
        loop {
            if self.flow.may_assign() {
                self.assignment(&mut cursor);
            }
            let token = cursor.take();
            match token.kind {
                Kind::End => break,
                Kind::Break if self.flow.ends_statement(cursor) => {
                    cursor.at = token.start;
                    break;
                }
                Kind::Break => {
                    cursor.skip_lines();
                    continue;
                }
                Kind::Unclosed => return Err(never_closed(cursor.text, token.start)),
                Kind::Directive if token.text.ends_with("endif") => {
                    self.conditions = self.conditions.saturating_sub(1);
                }
                Kind::Directive if token.text[1..].trim_start().starts_with("if") => {
                    self.conditions += 1;
                }
                Kind::Word if likeness(token.text) != Likeness::None => {
                    if let Some(case) = self.function(&mut cursor, token, schema)? {
                        push(found, case)?;
                        self.flow.previous = Token { kind: Kind::Mark, text: ")", ..token };
                        continue;
                    }
                    self.variables.mention(token, cursor, &self.flow)?;
                }
                Kind::Word => self.variables.mention(token, cursor, &self.flow)?,
                Kind::Text if self.flow.is_loose(token, cursor) && holds_call(token.text) => {
                    return Err(quoted_call(token));
                }
                Kind::Mark if token.text == LIVE_CODE => self.variables.forget_all(token.start),
                Kind::Mark
                    if token.text == "//"
                        && cursor.dialect.language == Language::Unknown
                        && token.start >= self.unsure_until =>
                {
                    self.unsure_until = cursor.at + cursor.line().len();
                }
                _ => {}
            }
            self.flow.step(token, &mut cursor, &mut self.variables)?;
        }
        line.at = cursor.at;
        Ok(())
    }

    pub fn finish(&self, end: Cursor<'a>) -> Parsed {
        self.flow.finish(end.text)?;
        self.variables.finish()
    }

    /// Steps over `name =`, if that comes next, and notes where the value is.
    fn assignment(&mut self, cursor: &mut Cursor<'a>) {
        let start = cursor.peek();
        let assigns = |ahead: &mut Cursor<'a>| ahead.phrase(phrase::label).filter(|l| l.assigns);
        let Some(label) = (start.kind == Kind::Word).then(|| cursor.attempt(assigns)).flatten()
        else {
            return;
        };
        let is_reference = cursor.text[start.start..cursor.at].contains('&');
        self.flow.assign(start, cursor.at, is_reference, likeness(label.name) == Likeness::Same);
        self.variables.assign(label, *cursor, &self.flow, self.conditions == 0);
    }

    /// Deals with a name that looks like the function's. Gives the case if this is a call.
    fn function(
        &mut self,
        cursor: &mut Cursor<'a>,
        name: Token<'a>,
        schema: &Schema,
    ) -> Parsed<Option<Found>> {
        let (likeness, previous) = (likeness(name.text), self.flow.previous);
        let mut inside = *cursor;
        if !inside.eat("(") {
            let is_function = likeness == Likeness::Same && name.text.starts_with('s');
            self.flow.defines(is_function && cursor.peek().is("="));
            return match is_function && self.is_passed_on(*cursor) {
                true => Err(unfollowed(name)),
                false => Ok(None),
            };
        }
        if self.is_definition(inside) {
            self.flow.defines(true);
            return Ok(None);
        }
        let is_object = previous.is("new class") || inside.peek().is(")");
        if name.text != FUNCTION && (is_object || self.flow.scope().in_solution) {
            return Ok(None);
        }
        let call = self.call(&mut inside, name, schema);
        match likeness {
            Likeness::Same => *cursor = inside,
            // A helper such as `print_solution(board)`.
            _ if call.is_err() && !self.flow.may_test() => return Ok(None),
            _ => return Err(unfollowed(name)),
        }
        call.map(Some)
    }

    /// Whether the function, which is not called here, may be called under another name.
    fn is_passed_on(&self, mut after: Cursor<'a>) -> bool {
        let (previous, next) = (self.flow.previous, after.take());
        let is_member = next.is(". ->") && after.peek().kind == Kind::Word;
        let keeps_name = self.flow.leads_with("import from export package module exports")
            || previous.is("{ ,") && next.is("} ,") && self.flow.in_braces()
            || is_member && likeness(after.peek().text) != Likeness::None
            || next.is("=");
        next.is("as")
            || !keeps_name && (is_member || previous.is("( [ { , = : ? :: . => || return else"))
    }

    /// Whether the parenthesis just opened holds parameters, and not arguments.
    fn is_definition(&self, mut inside: Cursor<'a>) -> bool {
        let previous = self.flow.previous;
        if previous.is("def fn fun func function")
            || previous.kind == Kind::Word
                && is_type(previous.text)
                && inside.dialect.language != Language::Python
                && !literal::starts(inside)
        {
            return true;
        }
        let (mut last, mut is_typed) = (previous, false);
        for _ in 0..REACH {
            let token = inside.take();
            if token.text == ")" {
                let has_body =
                    inside.past_lines().peek().is("{ throws") || inside.peek().is(": const");
                return is_typed && previous.is("> >> ] * &") || has_body && self.flow.may_define();
            }
            if matches!(token.kind, Kind::Number | Kind::Text | Kind::End) || token.is("( new") {
                break;
            }
            is_typed |= token.kind == Kind::Word
                && last.start > previous.start
                && (last.kind == Kind::Word || last.is("> >> ] &"));
            last = token;
        }
        false
    }

    /// Reads a call from just inside its parenthesis.
    fn call(&mut self, cursor: &mut Cursor<'a>, name: Token<'a>, schema: &Schema) -> Parsed<Found> {
        if self.conditions > 0 || name.start < self.unsure_until {
            return Err(name.fault(say!(
                "`#if` or `//` may leave this call out; paste it on a line of its own",
                "이 호출은 `#if`나 `//` 때문에 실행되지 않을 수도 있습니다. 호출만 따로 붙여 넣어 주세요"
            )));
        }
        let (flow, variables) = (&self.flow, &mut self.variables);
        let mut argument = |cursor: &mut Cursor<'a>, kind| variables.argument(cursor, kind, flow);
        let mut found = row::arguments(cursor, schema, None, &mut argument)?;
        literal::gap(cursor)?;
        if !cursor.eat(")") {
            let names = row::names(schema);
            return cursor.unexpected(say!(
                "`)` after the plain values of {names}",
                "{names}의 값 바로 뒤의 `)`"
            ));
        }
        if let Some(mut written) = comparison::comparand(*cursor, flow) {
            found.expected = Some(variables.answer(&mut written, schema.answer, flow)?);
            comparison::ends_operand(written)?;
        }
        variables.note_call(cursor.at);
        self.caller = flow.scope().function;
        Ok(found)
    }
}

fn unfollowed(name: Token<'_>) -> Fault {
    let written = excerpt(name.text, 24);
    name.fault(say!(
        "`{written}` may run cases here that cannot be followed; paste each as `solution(…)`",
        "여기서 `{written}`에 어떤 입력이 들어가는지 알 수 없습니다. 입력마다 `solution(…)`으로 적어 주세요"
    ))
}

pub fn quoted_call(string: Token<'_>) -> Fault {
    string.fault(say!(
        "these quotes may be the shell's and not part of the case; take them off, or give a file",
        "바깥 따옴표가 입력의 일부인지 셸이 남긴 것인지 알 수 없습니다. 따옴표를 떼거나 파일로 넘겨 주세요"
    ))
}
