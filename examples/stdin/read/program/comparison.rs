//! Finds the answer that a call is compared with. Only a comparison of the call itself counts:
//!
//! ```text
//! solution(4) == 2      assertEquals(solution(4), 2)      expect(solution(4)).toBe(2)
//! 2 == solution(4)      assertEquals(2, solution(4))      assertThat(solution(4)).isEqualTo(2)
//! ```
//! Test libraries are many, so their functions are known by the words in their names.

use super::clause::Clause;
use crate::model::say;
use crate::read::cursor::{Cursor, Parsed};
use crate::read::dialect::Language;
use crate::read::spelling::{REACH, among};
use crate::read::token::Kind;
use crate::read::{literal, row};

/// What may stand before a whole operand of `==`.
const BEFORE_OPERAND: &str =
    "( [ ${ , = : ? && || << => -> assert return if elif else while and or";

/// The functions that take one side, and leave the other to a matcher.
const ASSERTERS: &str = "expect assertThat That";

/// Where the other side starts, given the index of a call's name and the place just after the call.
pub fn comparand<'a>(clause: &Clause<'a>, name: usize, after: Cursor<'a>) -> Option<Cursor<'a>> {
    // The call may be a method's, as in `new Solution().solution(4)`.
    let mut first = name;
    while clause.near(first, -1).is(". :: ->") && first > 1 && name - first < REACH {
        let is_made = clause.near(first, -3).is("(") && clause.near(first, -2).is(")");
        first = first.saturating_sub(if is_made { 4 } else { 2 });
    }
    first -= usize::from(clause.near(first, -1).is("new await"));
    if clause.parent(first).is_some() && clause.near(first, -2).is("actual") {
        first -= 2 * usize::from(clause.near(first, -1).is("= :"));
    }
    // A call that is a line of its own is a row, and may have its answer after it.
    let mut row = after;
    if first == 0 && !after.rest().starts_with('[') && literal::gap_in_line(&mut row).is_ok() {
        let is_announced = !row.sees("== ===") && row::announces_answer(&mut row);
        row.eat("-> => → =");
        if is_announced || literal::starts(row) {
            return Some(row);
        }
    }
    let other = compared(clause, first, after)?.past_lines();
    // Another function's result is no written answer.
    if literal::starts(other) {
        return Some(other);
    }
    let mut path = other;
    let mut tokens = std::iter::repeat_with(|| path.take()).take(REACH);
    let stop = tokens.find(|token| token.kind != Kind::Word && !token.is(". ::"))?;
    (stop.text != "(" || stop.start == other.at).then_some(other)
}

fn compared<'a>(
    clause: &Clause<'a>,
    mut first: usize,
    mut after: Cursor<'a>,
) -> Option<Cursor<'a>> {
    // Ruby leaves the parentheses out: `assert_equal 2, solution(4)`.
    let is_command = || clause.near(0, 1).text != "(" && tests_equality(clause.near(0, 0).text);
    let starts_operand = |index| {
        index == 0 || clause.near(index, -1).is(BEFORE_OPERAND) || index == 1 && is_command()
    };
    // Each parenthesis that only groups the call leads one step further out.
    loop {
        let (previous, callee, mut ahead) =
            (clause.near(first, -1), clause.callee(first), after.past_lines());
        let next = ahead.take();
        let other = clause.near(first, -2);
        let is_whole = first > 1 && other.kind != Kind::Mark && starts_operand(first - 2);
        let before = is_whole.then(|| after.moved_to(other.start));
        match (previous.text, next.text) {
            _ if among(callee, "! not")
                || ["alse", "FALSE"].iter().any(|no| callee.ends_with(no)) =>
            {
                return None;
            }
            ("==" | "===", _) => return before.filter(|_| ends_operand(after).is_ok()),
            _ if !starts_operand(first) => return None,
            (_, "==" | "===") => return Some(ahead),
            (_, "." | "shouldBe") => return matcher(after),
            (",", _) if first == 3 && is_command() => {
                return before.filter(|_| ends_operand(after).is_ok());
            }
            // JUnit 4 takes a message first, and Go the test.
            (",", "," | ")")
                if tests_equality(callee) && other.kind != Kind::Text && !other.is("t") =>
            {
                return before;
            }
            ("(", ")") if tests_equality(callee) => {
                // The sides are the other way round: `expect(2).toBe(…)` or `assertThat(2, is(…))`.
                let back = if clause.near(first, -3).is(".") { 5 } else { 4 };
                let subject = first.checked_sub(back).filter(|&at| clause.near(at, -1).is("("))?;
                let value = after.moved_to(clause.near(subject, 0).start);
                return among(clause.callee(subject), ASSERTERS).then_some(value);
            }
            ("(" | ",", ",") if tests_equality(callee) => return Some(ahead),
            ("(", ")") | ("(" | ",", ",") if among(callee, ASSERTERS) => {
                return matcher(ahead);
            }
            ("(", ")") if callee.is_empty() || among(callee, BEFORE_OPERAND) => {
                (first, after) = (first - 1, ahead);
            }
            _ => return None,
        }
    }
}

/// Steps over a chain of words that say "equals" and nothing else, up to the value:
/// `.toBe(`, `.to.deep.equal(`, `is(equalTo(`, `.Should().Be(` or `.to eq`.
fn matcher(mut cursor: Cursor<'_>) -> Option<Cursor<'_>> {
    let mut value = None;
    loop {
        cursor.skip_lines();
        let (start, name) = (cursor, cursor.take());
        let is_called = cursor.eat("(");
        value = match name.text {
            "." | "to" | "deep" | "should" | "Matchers" | "CoreMatchers" => None,
            "as" if cursor.take().kind == Kind::Text && cursor.eat(")") => None,
            "Should" if cursor.eat(")") => None,
            // Its arguments are the list.
            "containsExactly" if cursor.peek().kind == Kind::Number => return Some(start),
            _ if name.kind != Kind::Word || !tests_equality(name.text) => return value,
            // The word may be a test of another kind, as in `.to be > 1`.
            _ => (is_called || name.is("eq shouldBe")).then_some(cursor),
        };
    }
}

/// Whether a function of this name compares two values, as `assertEquals` and `toBe` do.
pub fn tests_equality(name: &str) -> bool {
    let holds = |part: &str| {
        name.as_bytes().windows(part.len()).any(|it| it.eq_ignore_ascii_case(part.as_bytes()))
    };
    let others = ["not", "refute", "greater", "less", "unequal", "count"];
    name.len() < REACH && (holds("equal") || holds("_eq")) && !others.into_iter().any(holds)
        || among(name, "is Is eq eql be Be toBe shouldBe assertSame isSameAs")
}

/// Refuses an operand that goes on as a sum or the like, of which only the start was read.
pub fn ends_operand(mut after: Cursor<'_>) -> Parsed {
    let next = after.take();
    let is_remark = || {
        after.dialect.language == Language::Unknown && after.past_lines().peek().kind == Kind::Word
    };
    let goes_on = next.is("+ - * / % . ^ [ & | < > >>")
        || next.text == "//" && !is_remark()
        || next.text == "\n" && after.past_lines().sees("+ * / % .");
    match goes_on {
        true => Err(next.fault(say!(
            "write the expected answer out as one value",
            "기댓값은 식이 아닌 하나의 값으로 적어 주세요"
        ))),
        false => Ok(()),
    }
}
