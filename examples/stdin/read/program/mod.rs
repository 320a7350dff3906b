//! A program as a source of literal cases. It is not interpreted.
//!
//! One walk over its clauses meets every use of `solution`, which is its definition, a call that is
//! read, or a refusal. On the way, `variables` keeps the values that are beyond doubt, and
//! `comparison` finds the answer that a test expects.

mod clause;
mod comparison;
mod variables;

use clause::{CONTROL, Clause, Nesting};
use variables::{READERS, Site, Variables};

use super::cursor::{Cursor, Parsed};
use super::dialect::Language;
use super::found::{Found, names, push};
use super::phrase::{self, Label, is_type};
use super::spelling::{Likeness, among, holds_call, likeness};
use super::token::{Kind, Token};
use super::wrapping::LIVE_CODE;
use super::{literal, row};
use crate::model::{Fault, Schema, excerpt, say};

#[derive(Default)]
pub struct Program<'a> {
    nesting: Nesting,
    variables: Variables<'a>,
    /// How many `#if` are open.
    conditions: usize,
    /// The end of the last line with a `//` that may have been a comment.
    unsure_until: usize,
    /// The function that holds the last call.
    caller: usize,
}

/// What a use of the function's name is.
enum Use {
    Definition,
    /// With the offset at which it ends.
    Call(Found, usize),
    /// Another thing of that name, such as an object or a module.
    Other,
}

impl<'a> Program<'a> {
    /// Starts a line, and says whether it could be data. Inside a function, a lone value is its
    /// result or its documentation, unless the function is a test.
    pub fn begin_line(&mut self, line: Cursor<'a>) -> bool {
        self.nesting.begin_line(line);
        [0, self.caller].contains(&self.nesting.scope.function) || self.nesting.indentation == 0
    }

    /// Walks to the end of a line that ends a statement.
    pub fn line(&mut self, at: &mut Cursor<'a>, schema: &Schema, found: &mut Vec<Found>) -> Parsed {
        let mut cursor = at.as_code(true);
        // An interpreter's prompt.
        while cursor.eat(">> >") {}
        loop {
            let clause = self.nesting.clause(&mut cursor)?;
            let defines = self.walk(&clause, cursor, schema, found)?;
            if clause.bounds_keyword_block() {
                self.variables.forget_all(cursor.at);
            }
            if let Some(shape) = clause.opens {
                self.nesting.open(shape, cursor.at - 1, 0);
                self.enter(&clause, cursor.at, defines);
            } else if clause.end == "}" && !self.nesting.close() {
                // The start of this block was not copied.
                self.variables.forget_all(cursor.at);
            } else if matches!(clause.end, "" | "\n") || clause.end == ";" && cursor.at_line_end() {
                at.at = cursor.at;
                return Ok(());
            }
        }
    }

    pub fn finish(&self) -> Parsed {
        self.variables.finish()
    }

    /// Makes the scope that of the block which starts `at`, under this header.
    fn enter(&mut self, header: &Clause<'a>, at: usize, defines_solution: bool) {
        // Where `main` has a type, nothing but initialisers runs before it.
        let always_runs = header.leads_with("try with")
            || header.leads_with("if") && header.near(0, 1).is("__name__")
            || header.has(&["main"]) && header.leads_with("int void public static");
        let scope = &mut self.nesting.scope;
        if !always_runs {
            scope.since = at;
        }
        scope.in_class = header.has(&["class", "struct", "namespace"]);
        if !header.leads_with(CONTROL) && !scope.in_class {
            scope.outermost = if scope.function == 0 { at } else { scope.outermost };
            scope.function = at;
            scope.in_solution |= defines_solution;
            let parameters = header.tokens().filter(|token| token.kind == Kind::Word);
            parameters.for_each(|parameter| self.variables.declare(parameter.text, at));
        }
    }

    /// Goes through a clause's tokens, and says whether it defines the function.
    fn walk(
        &mut self,
        clause: &Clause<'a>,
        text: Cursor<'a>,
        schema: &Schema,
        found: &mut Vec<Found>,
    ) -> Parsed<bool> {
        if clause.leads_with("case default") && !clause.near(0, 1).is("=") {
            self.nesting.scope.since = clause.near(0, 0).start;
        }
        let mut site = Site::new(clause, self.nesting.scope);
        let (mut resume, mut defines, mut first_label) = (0, false, None::<Label<'_>>);
        let has_binder =
            clause.has(&["=", ":="]) || clause.tokens().any(|it| it.kind == Kind::List);
        for (index, token) in clause.tokens().enumerate() {
            if token.start < resume {
                continue;
            }
            site.index = index;
            let mut after = text.moved_to(token.start);
            let may_assign = index == 0 && has_binder
                || first_label.is_some()
                    && clause.near(index, -1).is(",")
                    && clause.parent(index).is_none();
            let label = (may_assign && !site.is_deferred()).then(|| after.phrase(phrase::label));
            if let Some(mut label) = label.flatten().filter(|label| label.assigns) {
                label.declares |= first_label.get_or_insert(label).declares;
                // In JavaScript, the bare name does not reach a class's field.
                let is_field = self.nesting.scope.in_class && !label.declares && !text.is_python();
                let block = (self.conditions == 0 && !is_field).then_some(&self.nesting);
                self.variables.assign(label, after, &mut site, block);
                resume = after.at;
                defines |= likeness(label.name) == Likeness::Same;
                continue;
            }
            match (token.kind, token.text) {
                (Kind::Word, _) => {
                    match self.function(&site, text.moved_to(token.end()), schema)? {
                        Use::Call(case, end) => resume = push(found, case).map(|()| end)?,
                        Use::Definition => defines = true,
                        Use::Other if defines && clause.opens.is_some() => {}
                        Use::Other => self.variables.mention(&site)?,
                    }
                }
                (Kind::Text, _) if holds_call(token.text) => {
                    if among(clause.callee(index), "eval exec timeit run") {
                        return Err(unfollowed(token));
                    } else if clause.is_loose(index) && self.nesting.scope.function == 0 {
                        return Err(quoted_call(token));
                    }
                }
                (Kind::Directive, name) if name.ends_with("endif") => {
                    self.conditions = self.conditions.saturating_sub(1);
                }
                (Kind::Directive, name) if name[1..].trim().starts_with("if") => {
                    self.conditions += 1
                }
                (_, "(") if !site.near(-1).is(READERS) && !site.near(-1).is(CONTROL) => {
                    self.variables.note_call(token.start)
                }
                (_, "*") if site.near(-1).is("import") => self.variables.forget_all(token.start),
                (_, LIVE_CODE) => self.variables.forget_all(token.start),
                (_, "//")
                    if text.dialect.language == Language::Unknown
                        && token.start >= self.unsure_until =>
                {
                    self.unsure_until = token.start + text.moved_to(token.start).line().len();
                }
                _ => {}
            }
        }
        Ok(defines)
    }

    /// Deals with a word that may be the function's name.
    fn function(
        &mut self,
        site: &Site<'_, 'a>,
        mut after: Cursor<'a>,
        schema: &Schema,
    ) -> Parsed<Use> {
        let (name, previous) = (site.near(0), site.near(-1));
        let likeness = likeness(name.text);
        if likeness == Likeness::None {
            return Ok(Use::Other);
        }
        if !after.eat("(") {
            let is_function = likeness == Likeness::Same && name.text.starts_with('s');
            return match site.near(1).text {
                "=" if is_function => Ok(Use::Definition),
                _ if is_function && is_passed_on(site) => Err(unfollowed(name)),
                _ => Ok(Use::Other),
            };
        }
        if is_definition(site) {
            // A test may be named after the function, but takes no case.
            let is_test = site.near(2).is(")") || name.text.to_lowercase().contains("test");
            return Ok(if is_test { Use::Other } else { Use::Definition });
        }
        let is_object = previous.is("new class") || site.near(2).is(")");
        if name.text != "solution" && (is_object || self.nesting.scope.in_solution) {
            return Ok(Use::Other);
        }
        if likeness == Likeness::Loose {
            return Err(unfollowed(name));
        }
        Ok(Use::Call(self.call(site, &mut after, schema)?, after.at))
    }

    /// Reads a call from just inside its parenthesis.
    fn call(&mut self, site: &Site<'_, 'a>, at: &mut Cursor<'a>, schema: &Schema) -> Parsed<Found> {
        if self.conditions > 0 || at.at < self.unsure_until {
            return Err(site.near(0).fault(say!(
                "`#if` or `//` may leave this call out; paste it on a line of its own",
                "이 호출은 `#if`나 `//` 때문에 실행되지 않을 수도 있습니다. 호출만 따로 붙여 넣어 주세요"
            )));
        }
        let (nesting, variables) = (&self.nesting, &mut self.variables);
        let mut argument = |at: &mut Cursor<'a>, kind| variables.argument(at, kind, site, nesting);
        let mut found = row::arguments(at, schema, None, &mut argument)?;
        literal::gap(at)?;
        if !at.eat(")") {
            let names = names(schema);
            return at.unexpected(say!(
                "`)` after the plain values of {names}",
                "{names}의 값 바로 뒤의 `)`"
            ));
        }
        if let Some(mut written) = comparison::comparand(site.clause, site.index, *at) {
            found.expected = Some(variables.answer(&mut written, schema.answer, site, nesting)?);
            comparison::ends_operand(written)?;
        }
        if !at.is_python() {
            variables.forget_named_arguments(site, at.at);
        }
        variables.note_call(at.at);
        self.caller = self.nesting.scope.function;
        Ok(found)
    }
}

/// Whether the function, which is not called here, may be called under another name.
fn is_passed_on(site: &Site<'_, '_>) -> bool {
    let (previous, next) = (site.near(-1), site.near(1));
    let is_member = next.is(". ->") && site.near(2).kind == Kind::Word;
    let is_alone = site.clause.parent(site.index).is_none() && !previous.is("= : return");
    // A Korean word after the name is prose, as in `solution 함수`.
    let keeps_name = site.clause.leads_with("import use from export package module exports")
        || next.kind == Kind::Word && !next.text.is_ascii()
        || next.is(". -> :") && likeness(site.near(2).text) != Likeness::None
        || site.clause.end == "}" && is_alone && !next.is(":");
    // Ruby's calls need no parentheses, and neither do JavaScript's tagged strings.
    let is_operand = is_member
        || next.is(": ?")
        || next.kind == Kind::Text
        || previous.is("( [ { , = : ? :: . & => || return else p pp puts print");
    next.is("as") || site.clause.near(0, 0).kind == Kind::Directive || is_operand && !keeps_name
}

/// Whether the parenthesis after the name holds parameters, and not arguments.
fn is_definition(site: &Site<'_, '_>) -> bool {
    let (clause, previous, first) = (site.clause, site.near(-1), site.near(2));
    let ends_header =
        |next: Token<'_>| matches!(next.kind, Kind::End | Kind::Word) || next.is(": ->");
    let has_body =
        clause.opens.is_some() && clause.after_bracket(site.index + 1).is_some_and(ends_header);
    // A prototype has a type before it, and so has its first parameter.
    let after_type =
        || previous.kind == Kind::Word && is_type(previous.text) || previous.is("> >>");
    let is_typed = first.is("int long char string String const void") || site.near(3).is("< ::");
    previous.is("def fn fun func function")
        || (first.kind == Kind::Word || first.is(")"))
            && (has_body || is_typed && after_type())
            && clause.parent(site.index).is_none()
            && !clause.leads_with(CONTROL)
}

pub fn unfollowed(name: Token<'_>) -> Fault {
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
