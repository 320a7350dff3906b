//! Cuts a program into clauses, and keeps track of the blocks round them.
//!
//! A clause is a statement, or the header of a block. It is short, since a list of literals counts
//! as one token, so the rest of the reader may look at any of its tokens by index.

use crate::model::say;
use crate::read::cursor::{Cursor, Parsed, never_closed};
use crate::read::dialect::Language;
use crate::read::literal;
use crate::read::spelling::REACH;
use crate::read::token::{Kind, Stop, Token, string_body};

/// The words that lead a block which is no function.
pub const CONTROL: &str = "if elif else for while do switch match try catch except finally with";

const MOST_TOKENS: usize = 4_000_000;

/// The brackets and blocks that are open.
#[derive(Default)]
pub struct Nesting {
    open: Vec<Open>,
    /// The column at which the line starts.
    pub indentation: usize,
    pub scope: Scope,
}

struct Open {
    shape: Shape,
    start: usize,
    /// The opener's index in its clause.
    index: usize,
    /// The scope outside it.
    outside: Scope,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Shape {
    Block,
    /// Python's block, under a line that starts at this column.
    Indented(usize),
    Bracket,
    /// Code inside a string: its quote, and what opens each such hole.
    Hole(&'static str, &'static str),
}

/// How some code is reached. A block or a function is known by its offset, the top level by 0.
#[derive(Clone, Copy, Default)]
pub struct Scope {
    /// Straight-line code leads here from this offset, and from no earlier one.
    pub since: usize,
    pub function: usize,
    pub outermost: usize,
    pub in_solution: bool,
    /// The innermost block is a class's body.
    pub in_class: bool,
}

pub struct Clause<'a> {
    /// Each token, and the index of the bracket round it.
    tokens: Vec<(Token<'a>, Option<usize>)>,
    start: usize,
    /// How many tokens there are up to the end of the first bracket, as in `if (…)`.
    pub condition: Option<usize>,
    /// The block that it is the header of.
    pub opens: Option<Shape>,
    /// The token that ended it.
    pub end: &'a str,
}

impl<'a> Clause<'a> {
    pub fn tokens(&self) -> impl Iterator<Item = Token<'a>> {
        self.tokens.iter().map(|&(token, _)| token)
    }

    /// The token `by` places from this one, which is empty past either end.
    #[inline]
    pub fn near(&self, index: usize, by: isize) -> Token<'a> {
        let none = Token { kind: Kind::End, text: "", start: 0 };
        self.tokens.get(index.wrapping_add_signed(by)).map_or(none, |&(token, _)| token)
    }

    #[inline(always)]
    pub fn leads_with(&self, words: &str) -> bool {
        self.near(0, 0).is(words)
    }

    #[inline(always)]
    pub fn has(&self, words: &[&str]) -> bool {
        self.tokens.iter().any(|(token, _)| words.contains(&token.text))
    }

    pub fn parent(&self, index: usize) -> Option<usize> {
        self.tokens[index].1
    }

    /// The token after the bracket that opens here, unless that is far.
    pub fn after_bracket(&self, opener: usize) -> Option<Token<'a>> {
        let closes =
            |&index: &usize| self.near(index, 0).text == ")" && self.parent(index) == Some(opener);
        (opener..self.tokens.len()).take(REACH).find(closes).map(|closer| self.near(closer, 1))
    }

    /// What stands before the parenthesis round this token. A string's hole counts as `format`.
    pub fn callee(&self, index: usize) -> &'a str {
        let Some(opener) = self.parent(index) else { return "" };
        let (before, name) = (self.near(opener, -1), self.near(opener, -2));
        match self.near(opener, 0).text {
            "${" => "format",
            // Rust's macros end in `!`.
            "(" if before.text == "!" && name.kind == Kind::Word => name.text,
            "(" if before.kind == Kind::Word || before.text == "!" => before.text,
            "(" => "",
            bracket => bracket,
        }
    }

    /// Whether it opens, divides or closes one of Ruby's blocks, which have no brackets.
    pub fn bounds_keyword_block(&self) -> bool {
        let is_bound = self.leads_with("begin for while until unless else elsif when rescue")
            || self.leads_with("end") && self.near(0, 1).kind != Kind::Mark
            || self.has(&["do"]);
        self.opens.is_none() && self.end != ";" && is_bound
    }

    /// Whether this string is given to nothing, as in a shell's or Markdown's quotes.
    pub fn is_loose(&self, index: usize) -> bool {
        // Kotlin's tests have such names.
        let before = self.near(index, -1);
        let follows_word = before.kind == Kind::Word && before.text != "fun";
        let in_prose = follows_word && self.near(index, 0).text.starts_with('`');
        (index == 0 || in_prose) && self.near(index, 1).text != "${"
    }

    /// Whether it goes on after the line break that `after` has just passed.
    fn goes_on(&self, after: Cursor<'_>) -> bool {
        let (last, mut next) = (self.near(self.tokens.len(), -1), after.past_lines());
        let dangles = last.is("\\ = += + - / % & | && || << == === != ? => ->");
        if dangles || self.tokens.is_empty() || after.is_python() {
            return dangles && self.near(0, 0).kind == Kind::Word;
        }
        let opener = self.parent(self.tokens.len() - 1).filter(|_| last.text == ")");
        let is_control = |at| {
            self.near(at, -1).is("if for while foreach FOR REP rep")
                || self.near(at, -2).is("if for") && self.near(at, -1).is("await constexpr")
        };
        let ends_condition = opener.is_some_and(is_control);
        let is_guarded =
            self.leads_with(CONTROL) && (last.is(",") || next.sees(". + - << && || ? :"));
        let awaits_body = ends_condition
            || last.is("else")
            || last.is("do") && self.tokens.len() == 1
            || is_guarded;
        let awaits_brace = (last.text == ")" || last.kind == Kind::Word) && next.sees("{");
        let is_ternary = last.text == ":" && self.tokens().take(REACH).any(|it| it.text == "?");
        // C++ joins strings that follow each other.
        let joins = after.dialect.language == Language::Braces
            && last.kind == Kind::Text
            && next.peek().kind == Kind::Text;
        awaits_body || is_ternary || joins || awaits_brace && !literal::skip_list(&mut next)
    }
}

impl Nesting {
    /// Closes the Python blocks that a line ends.
    pub fn begin_line(&mut self, line: Cursor<'_>) {
        // An interpreter's prompt counts as indentation.
        let prompt = line.rest().bytes().take_while(|byte| b">. ".contains(byte)).count();
        self.indentation = line.before().len() + prompt;
        while matches!(self.shape(), Shape::Indented(column) if column >= self.indentation) {
            self.close();
        }
    }

    pub fn open(&mut self, shape: Shape, start: usize, index: usize) {
        self.open.push(Open { shape, start, index, outside: self.scope });
    }

    /// Goes back to the scope outside, and says whether anything was open.
    pub fn close(&mut self) -> bool {
        self.open.pop().map(|closed| self.scope = closed.outside).is_some()
    }

    fn shape(&self) -> Shape {
        self.open.last().map_or(Shape::Block, |open| open.shape)
    }

    /// Names the innermost block, so that one can ask later whether it [is open](Self::is_open).
    pub fn block(&self) -> Option<(usize, usize)> {
        self.open.last().map(|open| (self.open.len() - 1, open.start))
    }

    pub fn is_open(&self, block: Option<(usize, usize)>) -> bool {
        block.is_none_or(|(depth, start)| self.open.get(depth).is_some_and(|o| o.start == start))
    }

    pub fn clause<'a>(&mut self, cursor: &mut Cursor<'a>) -> Parsed<Clause<'a>> {
        let (tokens, start) = (Vec::with_capacity(16), cursor.at);
        let mut clause = Clause { tokens, start, condition: None, opens: None, end: "" };
        let language = cursor.dialect.language;
        loop {
            let (index, shape) = (clause.tokens.len(), self.shape());
            let (previous, in_block) = (clause.near(index, -1), shape.is_block());
            let token = take(cursor, previous);
            if index + self.open.len() > MOST_TOKENS {
                return Err(token.fault(say!(
                    "this statement is too long, or nested too deeply",
                    "문장이 너무 길거나 너무 깊게 중첩되어 있습니다"
                )));
            }
            let heads_suite = || clause.leads_with(CONTROL) || clause.leads_with("def class async");
            match token.text {
                _ if token.kind == Kind::Unclosed => {
                    return Err(never_closed(cursor.text, token.start));
                }
                "*/" => {
                    return Err(token.fault(say!(
                        "this ends a comment that is not open; take out the comment inside it",
                        "열려 있지 않은 주석을 닫고 있습니다. 주석 안에 든 주석을 지워 주세요"
                    )));
                }
                "\n" if !in_block || clause.goes_on(*cursor) => {
                    cursor.skip_lines();
                    continue;
                }
                "" => self.finish(cursor.text)?,
                "\n" => {
                    cursor.at = token.start;
                    // Ruby's method has no colon, but is indented like Python's.
                    let is_method = clause.leads_with("def");
                    clause.opens = is_method.then_some(Shape::Indented(self.indentation));
                }
                ";" | "}" if in_block => {}
                ":" if in_block && language != Language::Braces && heads_suite() => {
                    clause.opens = Some(Shape::Indented(self.indentation));
                }
                "{" if language != Language::Python && !previous.is("= , ( [ { : return") => {
                    clause.opens = Some(Shape::Block);
                }
                _ => {
                    self.push(&mut clause, token);
                    self.follow(&mut clause, cursor);
                    continue;
                }
            }
            return Ok(Clause { end: token.text, ..clause });
        }
    }

    fn push<'a>(&self, clause: &mut Clause<'a>, token: Token<'a>) {
        let parent = self.open.last().filter(|it| it.start >= clause.start && !it.shape.is_block());
        clause.tokens.push((token, parent.map(|open| open.index)));
    }

    /// Follows the clause's last token into or out of a bracket, or a string that holds code.
    fn follow<'a>(&mut self, clause: &mut Clause<'a>, at: &mut Cursor<'a>) {
        let (index, shape) = (clause.tokens.len() - 1, self.shape());
        let token = clause.near(index, 0);
        let string = match (token.text, shape) {
            ("(" | "[" | "{", _) => return self.open(Shape::Bracket, token.start, index),
            // A stray closer is prose.
            (")" | "]" | "}", Shape::Bracket | Shape::Hole(..)) => {
                self.open.pop();
                clause.condition =
                    clause.condition.or(self.shape().is_block().then_some(index + 1));
                shape
            }
            // A format such as `#x` is not code.
            (":", Shape::Hole(_, "{")) => return at.at += at.rest().find(['{', '}']).unwrap_or(0),
            _ => at.holes(token).map_or(Shape::Bracket, |(quote, hole)| {
                at.at = token.start + quote.len();
                Shape::Hole(quote, hole)
            }),
        };
        let Shape::Hole(quote, hole) = string else { return };
        let mut rest = at.rest();
        let stop = string_body(&mut rest, quote, Some(hole));
        at.at = at.text.len() - rest.len();
        if stop == Stop::Hole {
            self.push(clause, Token { kind: Kind::Mark, text: "${", start: at.at - 1 });
            self.open(string, at.at - 1, index + 1);
        }
    }

    /// Refuses a bracket that was left open, since it hides the lines after it.
    fn finish(&self, text: &str) -> Parsed {
        let open = self.open.iter().find(|open| !open.shape.is_block());
        open.map_or(Ok(()), |open| Err(never_closed(text, open.start)))
    }
}

impl Shape {
    fn is_block(self) -> bool {
        matches!(self, Self::Block | Self::Indented(_))
    }
}

/// The next token, or a whole list of literals as one.
fn take<'a>(cursor: &mut Cursor<'a>, previous: Token<'a>) -> Token<'a> {
    cursor.skip_blanks();
    let start = cursor.at;
    match previous.text != "." && literal::skip_list(cursor) {
        true => Token { kind: Kind::List, text: &cursor.text[start..cursor.at], start },
        false => cursor.take(),
    }
}
