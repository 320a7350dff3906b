//! Finds the cases that stand among other text: calls in a program, and the judge's output.

use std::collections::HashMap;

use memchr::{memchr2, memmem};

use super::Scanner;
use super::label::{binder, declarator};
use crate::answer::{Answer, Shape};

const FUNCTION: &str = "solution";
const JUDGE_INPUT: &str = "입력값";

/// What the finder has stopped at.
#[derive(Clone, Copy, PartialEq)]
pub enum Mark {
    /// Just inside `solution(`, with the offset of an answer that stands before it and is compared.
    Call(Option<usize>),
    /// Just after `입력값 〉`.
    JudgeInput,
    /// At a line outside all brackets, which may be a table's header or row.
    Line,
}

/// A walk through code that knows just enough of it: strings, comments, brackets and assignments.
pub struct Finder<'a> {
    /// The variables last mentioned in an assignment: the value's offset and the line's indentation.
    /// Any other mention could have changed the value, so it forgets the variable.
    variables: HashMap<&'a str, (usize, usize)>,
    /// Each assignment in brackets that are still open, with its depth. It ends with them.
    scoped: Vec<(&'a str, usize)>,
    shape: Shape,
    depth: usize,
    indentation: usize,
    at_line_start: bool,
    /// A quote that is never closed is an apostrophe, and so are the others up to here.
    unquoted_until: usize,
    /// The judge's output shows what a program printed, which must not be taken for rows.
    finds_rows: bool,
}

impl<'a> Finder<'a> {
    /// A finder, if `text` has a call or the judge's output.
    pub fn needed_for(text: &'a str, shape: Shape) -> Option<Self> {
        let judged = memmem::find(text.as_bytes(), JUDGE_INPUT.as_bytes()).is_some();
        let last_mention = memmem::find_iter(text.as_bytes(), FUNCTION).last();
        let new = |finds_rows| Self {
            variables: HashMap::new(),
            scoped: Vec::new(),
            shape,
            depth: 0,
            indentation: 0,
            at_line_start: true,
            unquoted_until: 0,
            finds_rows,
        };
        (judged || last_mention.is_some()).then_some(())?;
        // The name's last mention is nearly always a call, which saves a walk through all the rest.
        let last_line = text[..last_mention.unwrap_or(0)].rfind('\n').unwrap_or(0);
        let find = |start| new(false).next(&mut Scanner::new(text).moved_to(start));
        find(last_line).or_else(|| find(0)).map(|_| new(!judged))
    }

    /// Moves `scanner` to the next mark.
    pub fn next(&mut self, scanner: &mut Scanner<'a>) -> Option<Mark> {
        let (mut previous, mut compared) = ("", None);
        loop {
            let start = scanner.offset();
            scanner.blanks();
            if std::mem::take(&mut self.at_line_start) {
                self.indentation = scanner.offset() - start;
                if self.finds_rows && self.depth == 0 {
                    return Some(Mark::Line);
                }
            }
            let (token, word) = (scanner.offset(), scanner.word());
            if word == FUNCTION && opens_call(scanner, previous) {
                return Some(Mark::Call(compared));
            } else if word == JUDGE_INPUT && binder(scanner) {
                return Some(Mark::JudgeInput);
            } else if !word.is_empty() {
                self.mention(scanner, word, previous);
            } else if !self.skip_string(scanner, previous) {
                match scanner.next_char()? {
                    '\n' => self.at_line_start = true,
                    '(' | '[' | '{' => self.depth += 1,
                    ')' | ']' | '}' => self.close_brackets(1),
                    '0'..='9' | ',' => self.skip_elements(scanner),
                    // A field is no variable.
                    '.' if !scanner.rest().starts_with(FUNCTION) => drop(scanner.word()),
                    _ => {}
                }
            }
            previous =
                if word.is_empty() { scanner.since(token).trim_end_matches(' ') } else { word };
            compared = compared.or_else(|| self.answer_before_call(*scanner, previous));
        }
    }

    /// Notes closing brackets that the caller has stepped over.
    pub fn close_brackets(&mut self, count: usize) {
        self.depth = self.depth.saturating_sub(count);
        while let Some((name, _)) = self.scoped.pop_if(|&mut (_, depth)| depth > self.depth) {
            self.variables.remove(name);
        }
    }

    /// Where the variable's value is written, unless it was given in a block that has since ended.
    pub fn value_of(&self, name: &str) -> Option<usize> {
        let &(offset, indentation) = self.variables.get(name)?;
        (indentation <= self.indentation).then_some(offset)
    }

    /// Where the answer of `assert 2 == solution(…)` or `assertEquals(two, solution(…))` is written,
    /// if the scanner is just after the first word.
    fn answer_before_call(&self, mut scanner: Scanner<'_>, previous: &str) -> Option<usize> {
        let word = previous.trim_start_matches('.');
        word.starts_with(char::is_alphabetic).then_some(())?;
        scanner.eat("!");
        scanner.blanks();
        (scanner.eat("(") || matches!(word, "assert" | "if")).then(|| scanner.blank_lines())?;
        let offset = scanner.offset();
        let variable = scanner.attempt(|ahead| {
            Some(ahead.word())
                .filter(|name| !name.is_empty() && *name != "new" && ahead.at_boundary())
        });
        if variable.is_none() {
            starts_answer(scanner).then(|| Answer::read(&mut scanner, self.shape).ok())??;
        }
        scanner.blanks();
        let is_operand = scanner.eat("===") || scanner.eat("==");
        (is_operand || scanner.eat(",")).then(|| scanner.blank_lines())?;
        (starts_call(scanner) && (is_operand || tests_equality(word))).then_some(())?;
        variable.map_or(Some(offset), |name| self.value_of(name))
    }

    fn mention(&mut self, scanner: &mut Scanner<'a>, name: &'a str, previous: &str) {
        let assigned = scanner.attempt(|ahead| {
            if declarator(ahead, previous) {
                return Some(ahead.offset());
            }
            // `int g[3] =` declares `g`, but `g[3] =` changes it.
            let after_type = previous.ends_with(|c: char| c.is_alphanumeric() || "_>*".contains(c));
            while after_type && ahead.type_brackets().is_some() {}
            let start = ahead.offset();
            (binder(ahead) && ahead.since(start).contains('=')).then_some(ahead.offset())
        });
        self.scoped.extend((assigned.is_some() && self.depth > 0).then_some((name, self.depth)));
        match assigned {
            Some(offset) => self.variables.insert(name, (offset, self.indentation)),
            None => self.variables.remove(name),
        };
    }

    /// Steps over numbers, strings and commas, which are nearly all of a large input.
    fn skip_elements(&mut self, scanner: &mut Scanner<'a>) {
        loop {
            scanner.skip_ascii(|byte| byte.is_ascii_digit() | (byte == b',') | (byte == b' '));
            if !self.skip_string(scanner, "") {
                return;
            }
        }
    }

    /// Steps over a string, or as far as a call that it interpolates.
    fn skip_string(&mut self, scanner: &mut Scanner<'a>, prefix: &str) -> bool {
        if scanner.offset() < self.unquoted_until {
            return false;
        }
        let inert = |text: &&str| memchr2(b'$', b'{', text.as_bytes()).is_none();
        if scanner.attempt(|ahead| ahead.plain_string().filter(inert)).is_some() {
            return true;
        }
        let skip = |ahead: &mut Scanner<'a>| {
            let closers = ahead.open_quote()?;
            while !ahead.at_line_end() {
                let mut inside = *ahead;
                let interpolates = inside.eat("${")
                    || inside.eat("\\(")
                    || matches!(prefix, "f" | "$") && inside.eat("{");
                if interpolates && starts_call(inside) {
                    inside.skip_line();
                    self.unquoted_until = inside.offset();
                    return Some(());
                }
                match ahead.next_char()? {
                    '\\' if !ahead.at_line_end() => drop(ahead.next_char()),
                    c if closers.contains(&c) => return Some(()),
                    _ => {}
                }
            }
            self.unquoted_until = ahead.offset();
            None
        };
        scanner.attempt(skip).is_some()
    }
}

/// The value after the `기댓값 〉` that belongs to the `입력값 〉` just read.
pub fn judge_answer(mut scanner: Scanner<'_>) -> Option<Scanner<'_>> {
    let mut at_line_start = false;
    loop {
        scanner.blanks();
        at_line_start = match scanner.word() {
            JUDGE_INPUT => return None,
            // The judge's verdict has the word too, in the middle of a sentence.
            "기댓값" | "기대값" if binder(&mut scanner) || at_line_start => {
                scanner.blank_lines();
                return Some(scanner);
            }
            "" => scanner.next_char()? == '\n',
            _ => false,
        };
    }
}

/// Whether a function of this name compares two values, as `assertEquals` and `toBe` do.
pub fn tests_equality(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    (name.contains("equal") || name.ends_with("_eq") || name == "tobe")
        && !["not", "greater", "less"].iter().any(|other| name.contains(other))
}

/// Whether the function is called here, perhaps on an object: `new Solution().solution(`.
fn starts_call(mut scanner: Scanner<'_>) -> bool {
    scanner.eat("new ");
    loop {
        let word = scanner.word();
        scanner.eat("()");
        if word.is_empty() || !(scanner.eat(".") || scanner.eat("::")) {
            return word == FUNCTION && scanner.eat("(");
        }
    }
}

pub fn starts_answer(mut scanner: Scanner<'_>) -> bool {
    scanner.peek().is_some_and(|byte| byte.is_ascii_digit()) || scanner.open_list().is_some()
}

/// Whether a line starts as a case does, rather than as code.
pub fn starts_row(mut scanner: Scanner<'_>) -> bool {
    matches!(scanner.peek(), Some(b'0'..=b'9' | b'[' | b'{' | b'|'))
        || scanner.open_quote().is_some()
}

/// Steps inside the parenthesis after the function's name, unless this is its definition.
fn opens_call(scanner: &mut Scanner<'_>, previous_word: &str) -> bool {
    let open = |ahead: &mut Scanner<'_>| {
        ahead.blanks();
        ahead.eat("(").then_some(())?;
        let defined = ["def", "fn", "fun", "func", "function"].contains(&previous_word);
        (!defined && (previous_word == "if" || !has_body(*ahead))).then_some(())
    };
    scanner.attempt(open).is_some()
}

/// Whether a list of parameters starts here, with a function's body after it.
fn has_body(mut scanner: Scanner<'_>) -> bool {
    if starts_row(scanner) {
        return false;
    }
    scanner.take_while(|c| c.is_alphanumeric() || c.is_whitespace() || "_,:<>[]&*".contains(c));
    scanner.eat(")") && {
        scanner.blank_lines();
        scanner.eat("throws") || scanner.eat("{")
    }
}
