//! Follows the shape of a program: its brackets, its blocks, and where its statements end.

use super::variables::Variables;
use crate::model::say;
use crate::read::Parsed;
use crate::read::dialect::Language;
use crate::read::token::{
    Cursor, Kind, REACH, Stop, Token, among, is_word, never_closed, opening_quote, string_body,
};

const DEEPEST: usize = 500;

/// The open brackets and blocks. The whole text is a block that never ends.
pub struct Flow<'a> {
    outer: Vec<Frame<'a>>,
    pub frame: Frame<'a>,
    pub previous: Token<'a>,
    /// The inside of the parenthesis that was closed last, which may hold parameters.
    parameters: &'a str,
    /// The column at which the line starts.
    pub indentation: usize,
}

#[derive(Clone, Copy, Default)]
pub struct Frame<'a> {
    start: usize,
    shape: Shape,
    /// The name before a parenthesis.
    pub callee: &'a str,
    /// The scope in which each statement starts, and what the statement has made of it.
    base: Scope,
    scope: Scope,
    statement: Statement<'a>,
    pub operand: Operand,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Shape {
    #[default]
    Block,
    /// Python's block, under a line that starts at this column.
    Indented(usize),
    Parenthesis,
    Square,
    /// Braces round values, and not round statements.
    Braces,
    /// Code inside a string: its quote, and what opens each such hole.
    Hole(&'static str, &'static str),
}

/// How the code here is reached. A function is known by its offset, and the top level by 0.
#[derive(Clone, Copy, Default)]
pub struct Scope {
    /// Straight-line code leads here from this offset, and from no earlier one.
    pub since: usize,
    pub function: usize,
    pub outermost: usize,
    pub in_solution: bool,
    /// The function's name says that it is a test, or `main`.
    in_test: bool,
}

#[derive(Clone, Copy, Default)]
struct Statement<'a> {
    /// Its first token, which is empty until there is one.
    first: &'a str,
    /// Its last keyword, such as `if`.
    keyword: &'a str,
    /// The last name before a parenthesis, which a block after it has as a function.
    name: &'a str,
    stage: Stage,
    assigns: bool,
    makes_reference: bool,
    defines_solution: bool,
}

/// How far a statement with a keyword has come.
#[derive(Clone, Copy, Default, PartialEq)]
enum Stage {
    #[default]
    Header,
    AwaitsBody,
    Body,
    /// After Python's colon, the rest of the line is the body.
    Suite,
}

/// The expression being walked, as far as a comparison needs it.
#[derive(Clone, Copy, Default)]
pub struct Operand {
    pub start: usize,
    /// It has an operator or a literal, so a call that comes next is only a part of it.
    pub compound: bool,
    pub negated: bool,
    /// Where the operand before `==` starts.
    pub left: Option<usize>,
    /// Where the argument before this one starts, and where this one does.
    pub previous_argument: Option<usize>,
    argument: usize,
}

impl Default for Flow<'_> {
    fn default() -> Self {
        let previous = Token { kind: Kind::Break, text: "\n", start: 0 };
        Self {
            outer: Vec::new(),
            frame: Frame::default(),
            previous,
            parameters: "",
            indentation: 0,
        }
    }
}

impl Frame<'_> {
    fn is_block(&self) -> bool {
        matches!(self.shape, Shape::Block | Shape::Indented(_))
    }

    pub fn is_parenthesis(&self) -> bool {
        self.shape == Shape::Parenthesis
    }

    fn begin_statement(&mut self, at: usize) {
        (self.scope, self.statement) = (self.base, Statement::default());
        self.operand = Operand { start: at, ..Operand::default() };
    }
}

impl<'a> Flow<'a> {
    pub fn scope(&self) -> Scope {
        self.frame.scope
    }

    /// This frame, and then each one round it.
    pub fn frames(&self) -> impl Iterator<Item = &Frame<'a>> {
        std::iter::once(&self.frame).chain(self.outer.iter().rev())
    }

    /// Names the innermost frame, so that one can ask later whether it [is open](Self::is_open).
    pub fn place(&self) -> (usize, usize) {
        (self.outer.len(), self.frame.start)
    }

    pub fn is_open(&self, (depth, start): (usize, usize)) -> bool {
        self.place() == (depth, start) || self.outer.get(depth).is_some_and(|f| f.start == start)
    }

    /// Whether a whole statement may start here, or another variable of the same declaration.
    pub fn may_assign(&self) -> bool {
        let Frame { statement, scope, base, .. } = &self.frame;
        let goes_on = statement.assigns && self.previous.text == "," && scope.since == base.since;
        self.frame.is_block() && (statement.first.is_empty() || goes_on)
    }

    pub fn assign(&mut self, first: Token<'a>, value: usize, is_reference: bool, defines: bool) {
        let statement = &mut self.frame.statement;
        (statement.first, statement.assigns) = (first.text, true);
        (statement.makes_reference, statement.defines_solution) = (is_reference, defines);
        self.frame.operand = Operand { start: value, ..Operand::default() };
        self.previous = Token { kind: Kind::Mark, text: "=", start: value };
    }

    pub fn defines(&mut self, solution: bool) {
        self.frame.statement.defines_solution |= solution;
    }

    pub fn makes_reference(&self) -> bool {
        self.frame.statement.makes_reference
    }

    pub fn leads_with(&self, words: &str) -> bool {
        self.frames().take(3).any(|frame| among(frame.statement.first, words))
    }

    pub fn starts_statement(&self) -> bool {
        self.frame.is_block() && self.frame.statement.first.is_empty()
    }

    pub fn in_braces(&self) -> bool {
        matches!(self.frame.shape, Shape::Block | Shape::Braces) && !self.outer.is_empty()
    }

    /// Whether a method could be defined here.
    pub fn may_define(&self) -> bool {
        let Statement { keyword, assigns, .. } = self.frame.statement;
        (self.frame.is_block() || self.frame.shape == Shape::Braces)
            && keyword.is_empty()
            && !assigns
            && !self.previous.is("? .")
    }

    /// Whether this is where cases are run: the top level, `main` or a test.
    pub fn may_test(&self) -> bool {
        self.frame.scope.function == 0 || self.frame.scope.in_test
    }

    /// Whether this string is given to nothing, and is no docstring.
    pub fn is_loose(&self, string: Token<'a>, after: Cursor<'a>) -> bool {
        self.frame.is_block()
            && (self.starts_statement()
                || string.text.starts_with('`') && self.previous.kind == Kind::Word)
            && self.frame.scope.function == 0
            && hole(after, string).is_none()
    }

    pub fn begin_line(&mut self, line: Cursor<'a>) {
        // A prompt counts as indentation.
        let prompt = line.rest().bytes().take_while(|byte| b">. ".contains(byte)).count();
        self.indentation = line.before().len() + prompt;
        while matches!(self.frame.shape, Shape::Indented(column) if column >= self.indentation) {
            self.pop();
        }
        self.frame.begin_statement(line.at);
        self.previous = Token { kind: Kind::Break, text: "\n", start: line.at };
    }

    /// Whether the line break just passed ends a statement. After Python's colon it opens a block.
    pub fn ends_statement(&mut self, after: Cursor<'a>) -> bool {
        let (Frame { statement, scope, base, .. }, previous) = (self.frame, self.previous);
        if !self.frame.is_block() || statement.first.is_empty() {
            return self.frame.is_block();
        }
        let language = after.dialect.language;
        if previous.text == ":" && !statement.assigns {
            if language != Language::Braces && self.outer.len() < DEEPEST {
                self.open_block(Shape::Indented(self.indentation), previous.start);
            }
            return true;
        }
        let next_line = after.past_lines();
        let next = next_line.peek();
        let is_guarded = scope.since != base.since || !statement.keyword.is_empty();
        let dangles = previous.kind == Kind::Mark
            && statement.first.starts_with(is_word)
            && previous.is("\\ = += + - / % & | && || << == === != ? : => ->");
        let is_joined = statement.stage == Stage::AwaitsBody
            || is_guarded && (previous.text == "," || next.is(". + - << && || ? :"))
            || opens_block(next_line) && (previous.text == ")" || previous.kind == Kind::Word)
            || language == Language::Braces && [previous.kind, next.kind] == [Kind::Text; 2];
        !(dangles || is_joined && language != Language::Python)
    }

    /// Follows one token, which `cursor` has just passed.
    pub fn step(
        &mut self,
        token: Token<'a>,
        cursor: &mut Cursor<'a>,
        variables: &mut Variables<'a>,
    ) -> Parsed {
        let previous = std::mem::replace(&mut self.previous, token);
        let Frame { statement, operand, .. } = &mut self.frame;
        let starts_statement = statement.first.is_empty();
        if starts_statement {
            statement.first = token.text;
        }
        if statement.stage == Stage::AwaitsBody {
            statement.stage = Stage::Body;
        }
        match (token.kind, token.text) {
            (Kind::Word, _) if previous.text == "." => {}
            (Kind::Word, _) => self.word(token, cursor, variables),
            (Kind::Text, _) => {
                operand.compound = true;
                if let Some(shape @ Shape::Hole(quote, _)) = hole(*cursor, token) {
                    cursor.at = token.start + quote.len();
                    self.resume_string(shape, cursor);
                }
            }
            (Kind::Number, _) => {
                operand.compound = true;
                if matches!(self.frame.shape, Shape::Square | Shape::Braces) {
                    cursor.skip_numbers();
                }
            }
            (_, "(") => {
                // Rust's macros end in `!`.
                let before = cursor.moved_to(token.start).before().trim_end();
                let name = before.trim_end_matches('!').rsplit(|c| !is_word(c)).next();
                let is_negation = previous.text == "!" && name == Some("");
                operand.negated |= is_negation;
                statement.name = name.unwrap_or_default();
                self.push(Shape::Parenthesis, token.start);
                self.frame.callee = name.unwrap_or_default();
            }
            (_, "[") => self.push(Shape::Square, token.start),
            (_, "{") => {
                let at_brace = cursor.moved_to(token.start);
                let holds_values = previous.is("= , ( [ : return")
                    || !starts_statement && previous.text == "{"
                    || cursor.dialect.language == Language::Python
                    || !previous.is(") => ->") && !opens_block(at_brace);
                if holds_values && !(previous.text == ":" && self.frame.is_block()) {
                    self.push(Shape::Braces, token.start);
                } else {
                    let is_function = !starts_statement && statement_is_function(&self.frame);
                    if is_function {
                        self.enter_function(token.start, *cursor, variables);
                    }
                    self.open_block(Shape::Block, token.start);
                }
            }
            (_, ")" | "]" | "}") => self.close(token, cursor, variables),
            (_, ",") => {
                let (argument, previous_argument) = (token.end(), Some(operand.argument));
                *operand =
                    Operand { start: argument, argument, previous_argument, ..Operand::default() };
            }
            (_, ";") if statement.stage != Stage::Suite && self.frame.is_block() => {
                self.frame.begin_statement(token.end());
            }
            (_, "==" | "===") => {
                let operand = &mut self.frame.operand;
                (operand.left, operand.start) = (Some(operand.start), token.end());
                operand.compound = false;
            }
            (_, "." | "::") => {}
            // Without a space before it, the arrow follows a pointer.
            (_, "->") if previous.kind == Kind::Word && previous.end() == token.start => {}
            (_, "=>" | "->") => {
                self.enter_function(token.start, *cursor, variables);
                self.begin_operand(token);
            }
            (_, ":") => self.colon(token, cursor, variables),
            (_, "=" | ";" | "&&" | "||" | "?" | "<<") => self.begin_operand(token),
            _ => self.frame.operand.compound = true,
        }
        if self.outer.len() > DEEPEST {
            let message = say!("this is nested too deeply", "괄호가 너무 깊게 중첩되어 있습니다");
            return Err(token.fault(message));
        }
        Ok(())
    }

    fn word(&mut self, word: Token<'a>, after: &Cursor<'a>, variables: &mut Variables<'a>) {
        let is_block = self.frame.is_block();
        let Frame { statement, scope, base, operand, .. } = &mut self.frame;
        match word.text {
            "not" => operand.negated = true,
            "lambda" => self.enter_function(word.start, *after, variables),
            "case" | "default" if is_block && statement.first == word.text => {
                (base.since, scope.since) = (word.start, word.start);
            }
            "for" | "while" => (scope.since, statement.keyword) = (word.start, word.text),
            "else" | "elif" | "do" | "catch" | "except" | "finally" if is_block => {
                (scope.since, statement.keyword) = (word.start, word.text);
                let has_header = !word.is("else do");
                statement.stage = if has_header { Stage::Header } else { Stage::AwaitsBody };
            }
            "if" | "switch" | "try" | "with" | "def" | "class" | "struct" | "namespace"
                if is_block && statement.stage != Stage::Suite =>
            {
                let is_entry = word.text == "if" && after.peek().is("__name__");
                (statement.keyword, statement.stage) =
                    (if is_entry { "try" } else { word.text }, Stage::Header);
            }
            _ => {}
        }
        if word.is("for while") && self.frame.statement.stage != Stage::Suite {
            self.frame.statement.stage = Stage::Header;
        }
        if word.is("assert return if elif else while and or print puts")
            && !after.rest().starts_with('(')
        {
            self.begin_operand(word);
        }
    }

    fn colon(&mut self, colon: Token<'a>, cursor: &mut Cursor<'a>, variables: &mut Variables<'a>) {
        self.begin_operand(colon);
        let Frame { shape, statement, .. } = self.frame;
        if let Shape::Hole(_, "{") = shape {
            // A format such as `#x` is not code.
            cursor.at += cursor.rest().find(['{', '}', '\n']).unwrap_or(0);
        } else if self.frame.is_block()
            && !statement.keyword.is_empty()
            && cursor.dialect.language != Language::Braces
        {
            if statement.keyword == "def" {
                self.enter_function(colon.start, *cursor, variables);
            }
            self.begin_body(Stage::Suite, colon.start);
        }
    }

    fn begin_operand(&mut self, after: Token<'a>) {
        let operand = &mut self.frame.operand;
        (operand.start, operand.compound, operand.left) = (after.end(), false, None);
    }

    /// What follows a header may not run, unless the header is one such as `try`.
    fn begin_body(&mut self, stage: Stage, at: usize) {
        self.frame.statement.stage = stage;
        if !among(self.frame.statement.keyword, "try with") {
            self.frame.scope.since = at;
        }
    }

    fn enter_function(&mut self, at: usize, cursor: Cursor<'a>, variables: &mut Variables<'a>) {
        let Frame { statement, scope, base, .. } = &mut self.frame;
        if scope.function != base.function {
            return;
        }
        // Where `main` has a type, nothing but initialisers runs before it.
        let is_main = statement.name == "main" && among(statement.first, "int void public static");
        *scope = Scope {
            since: if is_main { scope.since } else { at },
            function: at,
            outermost: if scope.function == 0 { at } else { scope.outermost },
            in_solution: scope.in_solution || statement.defines_solution,
            in_test: scope.in_test
                || statement.name.is_empty()
                || ["main", "test", "Test"].iter().any(|word| statement.name.contains(word)),
        };
        let parameters = std::mem::take(&mut self.parameters);
        let names = parameters.split(|c| !is_word(c)).filter(|name| !name.is_empty());
        names.for_each(|name| variables.declare(name, at));
        variables.note_call(cursor.at);
    }

    fn open_block(&mut self, shape: Shape, at: usize) {
        let Frame { statement, scope, base, .. } = self.frame;
        if statement.first != "{" && scope.function == base.function {
            self.begin_body(Stage::Body, at);
        }
        self.push(shape, at);
    }

    fn push(&mut self, shape: Shape, start: usize) {
        let Frame { scope, operand, .. } = self.frame;
        let (first, negated) = (start + 1, operand.negated && shape == Shape::Parenthesis);
        let operand = Operand { start: first, argument: first, negated, ..Operand::default() };
        let mut inner = Frame { start, shape, base: scope, scope, operand, ..Frame::default() };
        if !inner.is_block() {
            inner.statement.first = "(";
        }
        self.outer.push(std::mem::replace(&mut self.frame, inner));
    }

    fn pop(&mut self) -> Option<Frame<'a>> {
        let outer = self.outer.pop()?;
        Some(std::mem::replace(&mut self.frame, outer))
    }

    fn close(&mut self, closer: Token<'a>, cursor: &mut Cursor<'a>, variables: &mut Variables<'a>) {
        while closer.text == "}" && matches!(self.frame.shape, Shape::Indented(_)) {
            self.pop();
        }
        // A stray closer is prose, or ends a block whose start was not copied.
        let closes = closer.text == "}" || !self.frame.is_block();
        let Some(closed) = closes.then(|| self.pop()).flatten() else {
            if closes {
                variables.forget_all(closer.start);
            }
            return;
        };
        let Statement { keyword, stage, .. } = self.frame.statement;
        match closed.shape {
            Shape::Hole(..) => self.resume_string(closed.shape, cursor),
            Shape::Block if self.frame.is_block() => self.frame.begin_statement(closer.end()),
            Shape::Parenthesis => {
                let inside = &cursor.text[closed.start..closer.start];
                self.parameters = if inside.len() < 4 * REACH { inside } else { "" };
                let is_python = cursor.dialect.language == Language::Python;
                if !is_python && stage == Stage::Header && among(keyword, "if for while") {
                    self.begin_body(Stage::AwaitsBody, closer.start);
                    self.begin_operand(closer);
                }
            }
            _ => self.frame.operand.compound = true,
        }
    }

    /// Goes on inside a string, to its end or into its next hole.
    fn resume_string(&mut self, shape: Shape, cursor: &mut Cursor<'a>) {
        let Shape::Hole(quote, hole) = shape else { return };
        let mut rest = cursor.rest();
        let stop = string_body(&mut rest, quote, Some(hole));
        cursor.at = cursor.text.len() - rest.len();
        self.previous = Token { kind: Kind::Text, text: quote, start: cursor.at };
        if stop == Stop::Hole {
            self.push(shape, cursor.at - 1);
            self.frame.callee = "format";
            self.previous = Token { kind: Kind::Mark, text: "(", start: cursor.at - 1 };
        }
    }

    /// Refuses a bracket that was left open, since it hides the lines after it.
    pub fn finish(&self, text: &str) -> Parsed {
        let open = self.frames().filter(|frame| !frame.is_block()).last();
        open.map_or(Ok(()), |frame| Err(never_closed(text, frame.start)))
    }

    /// Where the innermost bracket starts, if this is no block.
    pub fn bracket(&self) -> Option<usize> {
        (!self.frame.is_block()).then_some(self.frame.start)
    }
}

fn statement_is_function(frame: &Frame<'_>) -> bool {
    frame.statement.keyword.is_empty() || !frame.is_block()
}

/// Whether a brace comes next that holds statements, rather than values.
pub fn opens_block(mut cursor: Cursor<'_>) -> bool {
    if !cursor.eat("{") {
        return false;
    }
    for _ in 0..3 {
        cursor.skip_lines();
        cursor.eat("{");
    }
    let (first, second) = (cursor.take(), cursor.take());
    !(matches!(first.kind, Kind::Number | Kind::Text)
        || first.kind == Kind::Word && second.is(", } ~"))
}

/// How code is written inside this string, if it may have any.
pub fn has_hole(cursor: Cursor<'_>, string: Token<'_>) -> bool {
    hole(cursor, string).is_some()
}

fn hole(cursor: Cursor<'_>, string: Token<'_>) -> Option<Shape> {
    let before = &cursor.text.as_bytes()[..string.start];
    let prefix = before.iter().rev().take(3).take_while(|&&byte| is_word(byte.into())).count();
    let prefix = &before[before.len() - prefix..];
    let opener = if matches!(prefix, [b'f' | b'F' | b'$'] | b"rf" | b"fr") {
        "{"
    } else if string.text.starts_with('`') {
        "${"
    } else {
        // Kotlin's and Swift's holes are plain characters elsewhere, so they need a call in them.
        let may_fill = string.text.len() > 10 && cursor.dialect.language != Language::Python;
        (may_fill && string.text.starts_with('"') && super::holds_call(string.text))
            .then_some(())?;
        ["${", "\\("].into_iter().find(|opener| string.text.contains(opener))?
    };
    Some(Shape::Hole(opening_quote(string.text)?, opener))
}
