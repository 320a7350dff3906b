//! The variables whose values are beyond doubt: a whole statement gave one a literal, and
//! straight-line code leads from there to the call.
//!
//! Any mention that might change a variable forgets its value. A function that runs in between
//! could change it too, and may be defined further down, so that is checked at the end.

use std::collections::{HashMap, HashSet};

use super::comparison::tests_equality;
use super::flow::Flow;
use crate::model::{Answer, AnswerKind, Fault, Kind, excerpt, say};
use crate::read::dialect::Language;
use crate::read::phrase::{self, Label};
use crate::read::row::{Placed, fills, literal_value};
use crate::read::token::{Cursor, Kind as TokenKind, Token, among};
use crate::read::{Parsed, literal};

/// Functions that change neither their arguments nor anything else.
const READERS: &str = "print println printf log format len str toString deepToString stringify";

/// How many bytes of expected answers may be read again through variables.
const MOST_REREAD: usize = 64 << 20;

#[derive(Default)]
pub struct Variables<'a> {
    known: HashMap<&'a str, Assigned<'a>>,
    /// Nothing that was assigned before this offset is known.
    forgotten: usize,
    /// Each name that a function has as its own.
    locals: HashSet<(&'a str, usize)>,
    /// Each name that a function takes from outside, under its outermost function and under 0.
    captured: HashSet<(&'a str, usize)>,
    /// The names that a pointer or a reference may reach.
    aliased: HashSet<&'a str>,
    /// Where some function was last called.
    last_call: usize,
    last_use: Option<Token<'a>>,
    /// The uses that some call precedes, each with the key under which it must not be captured.
    exposed: Vec<(Token<'a>, usize)>,
    reread: usize,
}

struct Assigned<'a> {
    label: Label<'a>,
    value: Cursor<'a>,
    block: (usize, usize),
    indentation: usize,
    /// The outermost function round it if it is a local variable, and otherwise 0.
    owner: usize,
    /// The value as an argument, which is read once however often it is passed.
    read: Option<(Kind, Placed)>,
}

impl<'a> Variables<'a> {
    pub fn declare(&mut self, name: &'a str, function: usize) {
        self.locals.insert((name, function));
    }

    pub fn note_call(&mut self, at: usize) {
        self.last_call = at;
    }

    pub fn forget_all(&mut self, at: usize) {
        self.forgotten = at;
    }

    pub fn assign(&mut self, label: Label<'a>, value: Cursor<'a>, flow: &Flow<'a>, is_sure: bool) {
        let (name, scope) = (label.name, flow.scope());
        if label.declares || value.dialect.language == Language::Python {
            self.declare(name, scope.function);
        }
        let is_local = self.touch(name, flow, false);
        if is_sure && (label.declares || !self.aliased.contains(name)) {
            let (block, indentation) = (flow.place(), flow.indentation);
            let owner = if is_local { scope.outermost } else { 0 };
            let value = value.past_lines();
            self.known
                .insert(name, Assigned { label, value, block, indentation, owner, read: None });
        }
        self.aliased.extend(flow.makes_reference().then_some(name));
    }

    /// Notes a word of the program, which `after` has just passed.
    pub fn mention(&mut self, word: Token<'a>, mut after: Cursor<'a>, flow: &Flow<'a>) -> Parsed {
        let (previous, next) = (flow.previous, after.take());
        // These run again what stands before them: a comprehension's `for`, and `goto`.
        let repeats = match word.text {
            "for" => flow.bracket(),
            "goto" => Some(flow.scope().function),
            _ => None,
        };
        if let Some(used) = self.last_use.filter(|used| repeats.is_some_and(|at| at < used.start)) {
            return Err(in_doubt(used));
        }
        if word.is("eval exec globals locals vars") && next.text == "(" {
            self.forget_all(word.start);
        } else if next.text == "(" && !word.is(READERS) {
            self.note_call(word.start);
        }
        let callee = flow.frame.callee;
        let is_shown = among(callee, READERS) || tests_equality(callee);
        let is_read = (is_shown && previous.is("( , +") || previous.is("<< == ==="))
            && (next.is(") } , + : << ;") || next.ends_line())
            || !previous.is("++ -- >>") && next.is("== ===")
            || next.text == "." && after.peek().is("length size");
        if !is_read {
            self.touch(word.text, flow, previous.is(". -> ::"));
            self.aliased
                .extend((previous.text == "&" || flow.makes_reference()).then_some(word.text));
        }
        Ok(())
    }

    /// Forgets a variable that may change here, and says whether it is the function's own.
    fn touch(&mut self, name: &'a str, flow: &Flow<'a>, is_field: bool) -> bool {
        let scope = flow.scope();
        self.known.remove(name);
        let is_local = !is_field && self.locals.contains(&(name, scope.function));
        if scope.function != 0 && !is_local {
            self.captured.extend([(name, 0), (name, scope.outermost)]);
        }
        is_local
    }

    /// Reads a literal, or the one that a variable holds.
    pub fn argument(&mut self, at: &mut Cursor<'a>, kind: Kind, flow: &Flow<'a>) -> Parsed<Placed> {
        let Some(name) = variable(at)? else { return literal_value(at, kind) };
        let assigned = self.find(name, flow)?;
        if let Some((_, placed)) = assigned.read.as_ref().filter(|(read, _)| *read == kind) {
            return Ok(placed.clone());
        }
        let mut value = assigned.value;
        let placed = literal_value(&mut value, kind)?;
        ends_statement(value, name)?;
        fills(assigned.label, &placed)?;
        assigned.read = Some((kind, placed.clone()));
        Ok(placed)
    }

    /// The same for an expected answer.
    pub fn answer(
        &mut self,
        at: &mut Cursor<'a>,
        kind: AnswerKind,
        flow: &Flow<'a>,
    ) -> Parsed<(Answer, usize)> {
        let Some(name) = variable(at)? else { return literal::answer(at, kind) };
        let mut value = self.find(name, flow)?.value;
        let (answer, offset) = literal::answer(&mut value, kind)?;
        ends_statement(value, name)?;
        self.reread += value.past_lines().at - offset;
        if self.reread > MOST_REREAD {
            return Err(name.fault(say!(
                "with its expected answers written out, the input is too large",
                "변수에 담긴 기댓값을 모두 풀어 쓰면 입력이 너무 큽니다"
            )));
        }
        Ok((answer, offset))
    }

    fn find(&mut self, name: Token<'a>, flow: &Flow<'a>) -> Parsed<&mut Assigned<'a>> {
        let is_certain = |assigned: &&mut Assigned<'a>| {
            let Assigned { value, block, indentation, .. } = **assigned;
            value.at >= flow.scope().since.max(self.forgotten)
                && flow.is_open(block)
                && (indentation <= flow.indentation || value.dialect.language == Language::Braces)
                && literal::starts(value.as_code(true))
        };
        let assigned = self.known.get_mut(name.text).filter(is_certain);
        let assigned = assigned.ok_or_else(|| in_doubt(name))?;
        if self.last_call > assigned.value.at {
            self.exposed.push((name, assigned.owner));
        }
        self.last_use = Some(name);
        Ok(assigned)
    }

    pub fn finish(&self) -> Parsed {
        let mut exposed = self.exposed.iter();
        let changed = exposed.find(|(name, owner)| self.captured.contains(&(name.text, *owner)));
        changed.map_or(Ok(()), |&(name, _)| Err(in_doubt(name)))
    }
}

/// Steps over a name that stands alone. One that is a part of an expression is refused.
fn variable<'a>(cursor: &mut Cursor<'a>) -> Parsed<Option<Token<'a>>> {
    cursor.skip_lines();
    if !cursor.rest().starts_with(|c: char| c.is_alphabetic() || "_$*.".contains(c))
        || literal::starts(*cursor)
    {
        return Ok(None);
    }
    let name = cursor.take();
    if name.kind != TokenKind::Word || cursor.peek().is("( [ . -> ::") {
        return Err(name.fault(say!(
            "a program is not run, so this expression has no value; paste the value itself",
            "프로그램을 실행하지는 않으므로 이 식의 값을 알 수 없습니다. 값을 직접 붙여 넣어 주세요"
        )));
    }
    Ok(Some(name))
}

/// Refuses a literal that is only the start of a sum, a tuple or the like.
fn ends_statement(mut after: Cursor<'_>, name: Token<'_>) -> Parsed {
    let (next, next_line) = (after.take(), after.past_lines().peek());
    let goes_on = after.dialect.language != Language::Python
        && (next_line.kind == TokenKind::Text && !crate::read::is_docstring(next_line)
            || next_line.is(". + - * / % ? : [ ( , & | ^ && || << < == === != // in as")
            || next_line.is(">> >") && after.dialect.language == Language::Braces);
    let ends = match next.text {
        "" | ";" | "}" => true,
        "\n" => !goes_on,
        "," => after.past_lines().phrase(phrase::label).is_some(),
        _ => false,
    };
    if ends {
        return Ok(());
    }
    let name = excerpt(name.text, 24);
    Err(if next.text == "\n" { next_line } else { next }.fault(say!(
        "`{name}` is not given a plain value, since it may go on here; paste its whole value",
        "`{name}`의 값이 여기서 더 이어질 수 있습니다. 계산을 마친 값을 붙여 넣어 주세요"
    )))
}

fn in_doubt(name: Token<'_>) -> Fault {
    let written = excerpt(name.text, 24);
    name.fault(say!(
        "the variable `{written}` is in doubt: no plain value leads straight here, past every loop, \
         branch, function and other use of the name; paste the value in its place",
        "변수 `{written}`의 값을 확정할 수 없습니다. 값을 그대로 대입한 곳이 없거나, 그 뒤에 반복문, \
         조건문, 함수 또는 같은 이름의 다른 쓰임이 있습니다. 이 자리에 값을 직접 붙여 넣어 주세요"
    ))
}
