//! The variables whose values are beyond doubt: a whole statement gave one a literal, and
//! straight-line code leads from there to the call.
//!
//! Any mention that might change a variable forgets its value. A function that runs in between
//! could change it too, and may be defined further down, so that is checked at the end.

use std::collections::{HashMap, HashSet};

use super::clause::{CONTROL, Clause, Nesting, Scope};
use super::comparison::tests_equality;
use crate::model::{Answer, AnswerKind, Fault, Kind, excerpt, say};
use crate::read::cursor::{Cursor, Parsed};
use crate::read::dialect::Language;
use crate::read::literal;
use crate::read::phrase::{self, Label};
use crate::read::row::{Placed, fills, literal_value};
use crate::read::spelling::{among, is_word};
use crate::read::token::{Kind as TokenKind, Token};

/// Functions that change neither their arguments nor anything else.
pub const READERS: &str = "print println printf Println Printf WriteLine log format len str \
                           toString deepToString stringify";

/// How many bytes of expected answers may be read again through variables.
const MOST_REREAD: usize = 64 << 20;

/// A name and its owner, which is the outermost function round it, or 0 if it is global.
type Variable<'a> = (&'a str, usize);

/// One token of a clause.
pub struct Site<'c, 'a> {
    pub clause: &'c Clause<'a>,
    pub index: usize,
    scope: Scope,
    /// The index after which the clause may run again, or not at all.
    straight_until: usize,
    /// The index of the arrow or `lambda` after which it runs at some other time.
    closure: usize,
    makes_reference: bool,
}

#[derive(Default)]
pub struct Variables<'a> {
    /// By name, and whether that is inside the definition of `solution`. Defining it changes
    /// nothing outside, although its parameters are often named as the arguments are.
    known: HashMap<(&'a str, bool), Assigned<'a>>,
    /// Nothing that was assigned before this offset is known.
    forgotten: usize,
    /// Each name that a function has as its own.
    locals: HashSet<(&'a str, usize)>,
    /// The variables that functions take from outside, and the function if there is only one.
    captured: HashMap<Variable<'a>, Option<usize>>,
    /// The names that a pointer or a reference may reach.
    aliased: HashSet<&'a str>,
    /// Where some function was last called.
    last_call: usize,
    last_use: Option<Token<'a>>,
    /// The uses that some call precedes, each with its owner and the function that assigned it.
    exposed: Vec<(Token<'a>, usize, usize)>,
    reread: usize,
}

struct Assigned<'a> {
    label: Label<'a>,
    value: Cursor<'a>,
    block: Option<(usize, usize)>,
    indentation: usize,
    owner: usize,
    function: usize,
    /// The value as an argument, which is read once however often it is passed.
    read: Option<(Kind, Placed)>,
}

impl<'c, 'a> Site<'c, 'a> {
    pub fn new(clause: &'c Clause<'a>, scope: Scope) -> Self {
        let is_arrow = |index: usize, token: Token<'_>| {
            // Without a space before it, `->` follows a pointer.
            let is_pointer = |it: Token<'_>| it.kind == TokenKind::Word && it.end() == token.start;
            token.is("=> lambda") || token.is("->") && !is_pointer(clause.near(index, -1))
        };
        let closure = clause.tokens().enumerate().position(|(at, token)| is_arrow(at, token));
        // The header of `for x in solution(…)` runs once, but a comprehension's start repeats.
        let repeats = clause.tokens().skip(1).any(|token| token.is("for while until do ;"));
        let straight_until = match clause.condition {
            _ if repeats || clause.leads_with("while do else elif") => 0,
            Some(end) if clause.opens.is_none() && clause.leads_with(CONTROL) => end,
            _ => usize::MAX,
        };
        let closure = closure.unwrap_or(usize::MAX);
        Self { clause, index: 0, scope, straight_until, closure, makes_reference: false }
    }

    pub fn near(&self, by: isize) -> Token<'a> {
        self.clause.near(self.index, by)
    }

    fn key(&self, name: &'a str) -> (&'a str, bool) {
        (name, self.scope.in_solution)
    }

    pub fn is_deferred(&self) -> bool {
        self.index > self.closure
    }

    /// Whether this is a parameter's default value, which may be worked out at each call.
    fn is_default(&self) -> bool {
        let Self { clause, closure, .. } = *self;
        let is_header = clause.opens.is_some() && !clause.leads_with(CONTROL)
            || clause.leads_with("function fun func");
        (is_header || closure != usize::MAX)
            && self.near(-1).is("=")
            && clause.parent(self.index).is_some()
    }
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

    /// In most languages, `n = 4` among the arguments of the call that ends at `end` assigns `n`.
    pub fn forget_named_arguments(&mut self, call: &Site<'_, 'a>, end: usize) {
        let inside = (1..).take_while(|&by| (1..end).contains(&call.near(by).start));
        for by in inside.filter(|&by| call.near(by).is("=")) {
            self.touch(call.near(by - 1).text, call);
        }
    }

    /// Notes an assignment. Without `nesting`, it is one that may not happen.
    pub fn assign(
        &mut self,
        label: Label<'a>,
        value: Cursor<'a>,
        site: &mut Site<'_, 'a>,
        nesting: Option<&Nesting>,
    ) {
        let (name, written) = (label.name, &value.text[site.near(0).start..value.at]);
        // What looks like a type may be a variable, as in `default: n = 4`.
        written.split(|c| !is_word(c)).for_each(|word| drop(self.known.remove(&site.key(word))));
        if label.declares || value.is_python() {
            self.declare(name, site.scope.function);
        }
        let (owner, function) = (self.touch(name, site), site.scope.function);
        if let Some(nesting) = nesting.filter(|_| label.declares || !self.aliased.contains(name)) {
            let (value, block, indentation) =
                (value.past_lines(), nesting.block(), nesting.indentation);
            let assigned =
                Assigned { label, value, block, indentation, owner, function, read: None };
            self.known.insert(site.key(name), assigned);
        }
        site.makes_reference = written.contains('&');
        self.aliased.extend(site.makes_reference.then_some(name));
    }

    /// Notes any other word of the program.
    pub fn mention(&mut self, site: &Site<'_, 'a>) -> Parsed {
        let (previous, word, next) = (site.near(-1), site.near(0), site.near(1));
        let in_function = |used: &Token<'_>| used.start > site.scope.function;
        if let Some(used) = self.last_use.filter(|used| word.text == "goto" && in_function(used)) {
            return Err(in_doubt(used));
        }
        if next.text == "(" && word.is("eval exec globals locals vars") {
            self.forget_all(word.start);
        }
        let callee = site.clause.callee(site.index);
        let is_shown =
            previous.is("( , + ${") && (among(callee, READERS) || tests_equality(callee));
        let is_read = (is_shown || previous.is("<< == ==="))
            && (next.is(") } , + : <<") || next.ends_line())
            || previous.is("p puts") && next.ends_line()
            || !previous.is("++ -- >>") && next.is("== ===")
            || next.text == "."
                && site.near(2).is("length size")
                && !site.near(3).is("= - -- += ++");
        if !is_read {
            self.touch(word.text, site);
            self.aliased
                .extend((previous.text == "&" || site.makes_reference).then_some(word.text));
        }
        Ok(())
    }

    /// Forgets a variable that may change here, and gives its owner.
    fn touch(&mut self, name: &'a str, site: &Site<'_, 'a>) -> usize {
        self.known.remove(&site.key(name));
        let Scope { function, outermost, .. } = site.scope;
        let is_field = site.near(-1).is(". -> :: global");
        let is_own = |function| !is_field && self.locals.contains(&(name, function));
        let is_local = is_own(function);
        let owner = if is_local || is_own(outermost) { outermost } else { 0 };
        if function != 0 && !is_local || site.is_deferred() {
            let captor = (!site.is_deferred()).then_some(function);
            // The declaration may yet come, further down in the outermost function.
            for variable in [(name, owner), (name, outermost)] {
                let sole = self.captured.entry(variable).or_insert(captor);
                *sole = captor.filter(|_| *sole == captor);
            }
        }
        owner
    }

    /// Reads a literal, or the one that a variable holds.
    pub fn argument(
        &mut self,
        at: &mut Cursor<'a>,
        kind: Kind,
        site: &Site<'_, 'a>,
        nesting: &Nesting,
    ) -> Parsed<Placed> {
        let Some((name, assigned)) = self.find(at, site, nesting)? else {
            return literal_value(at, kind);
        };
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
        site: &Site<'_, 'a>,
        nesting: &Nesting,
    ) -> Parsed<(Answer, usize)> {
        let Some((name, &mut Assigned { mut value, .. })) = self.find(at, site, nesting)? else {
            return literal::answer(at, kind);
        };
        let (answer, offset) = literal::answer(&mut value, kind)?;
        self.reread += ends_statement(value, name)? - offset;
        if self.reread > MOST_REREAD {
            return Err(name.fault(say!(
                "with its expected answers written out, the input is too large",
                "변수에 담긴 기댓값을 모두 풀어 쓰면 입력이 너무 큽니다"
            )));
        }
        Ok((answer, offset))
    }

    /// Steps over a variable, if one comes next.
    fn find(
        &mut self,
        at: &mut Cursor<'a>,
        site: &Site<'_, 'a>,
        nesting: &Nesting,
    ) -> Parsed<Option<(Token<'a>, &mut Assigned<'a>)>> {
        at.skip_lines();
        if !at.rest().starts_with(|c: char| c.is_alphabetic() || matches!(c, '_' | '$' | '*' | '.'))
            || literal::starts(*at)
        {
            return Ok(None);
        }
        let name = at.take();
        if name.kind != TokenKind::Word || at.sees("( [ < . -> ::") {
            return Err(name.fault(say!(
                "a program is not run, so this expression has no value; paste the value itself",
                "프로그램을 실행하지는 않으므로 이 식의 값을 알 수 없습니다. 값을 직접 붙여 넣어 주세요"
            )));
        }
        let is_certain = |&&mut Assigned { value, block, indentation, .. }: &&mut Assigned<'a>| {
            site.index < site.straight_until.min(site.closure)
                && !site.is_default()
                && value.at >= site.scope.since.max(self.forgotten)
                && nesting.is_open(block)
                && (indentation <= nesting.indentation
                    || value.dialect.language == Language::Braces)
        };
        let assigned = self.known.get_mut(&site.key(name.text)).filter(is_certain);
        let assigned = assigned.filter(|it| it.read.is_some() || literal::starts(it.value));
        let assigned = assigned.ok_or_else(|| in_doubt(name))?;
        if self.last_call > assigned.value.at {
            self.exposed.push((name, assigned.owner, assigned.function));
        }
        self.last_use = Some(name);
        Ok(Some((name, assigned)))
    }

    pub fn finish(&self) -> Parsed {
        let changed = self.exposed.iter().find(|&&(name, owner, function)| {
            self.captured.get(&(name.text, owner)).is_some_and(|&sole| sole != Some(function))
        });
        changed.map_or(Ok(()), |&(name, ..)| Err(in_doubt(name)))
    }
}

/// Refuses a literal that is only the start of a sum, a tuple or the like. Says how far it looked.
fn ends_statement(mut after: Cursor<'_>, name: Token<'_>) -> Parsed<usize> {
    let (next, beyond) = (after.take(), after.past_lines().peek());
    let goes_on = beyond.kind == TokenKind::Text && !beyond.is_docstring()
        || beyond.is(". + - * / % ? : [ ( , & | ^ && || << < <= >= == === != !== // in as")
        || beyond.is(">> >") && after.dialect.language == Language::Braces;
    let stop = match next.text {
        "\n" if goes_on && !after.is_python() => beyond,
        "\n" | "" | ";" | "}" => return Ok(beyond.end()),
        "," if after.past_lines().phrase(phrase::label).is_some() => return Ok(beyond.end()),
        _ => next,
    };
    let name = excerpt(name.text, 24);
    Err(stop.fault(say!(
        "`{name}` is not given a plain value, since it may go on here; paste its whole value",
        "`{name}`의 값이 여기서 더 이어질 수 있습니다. 계산을 마친 값을 붙여 넣어 주세요"
    )))
}

fn in_doubt(name: Token<'_>) -> Fault {
    let written = excerpt(name.text, 24);
    name.fault(say!(
        "the variable `{written}` is in doubt: it has no plain value here, or a loop, a branch, a \
         function or another use of the name may change it; paste the value in its place",
        "변수 `{written}`의 값을 확정할 수 없습니다. 값을 그대로 대입한 곳이 없거나, 그 뒤에 반복문, \
         조건문, 함수 또는 같은 이름의 다른 쓰임이 있습니다. 이 자리에 값을 직접 붙여 넣어 주세요"
    ))
}
