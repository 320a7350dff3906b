//! Finds the answer that a call is compared with. Only a comparison of the call itself counts:
//!
//! ```text
//! solution(4) == 2      assertEquals(solution(4), 2)      expect(solution(4)).toBe(2)
//! 2 == solution(4)      assertEquals(2, solution(4))      assertThat(solution(4), is(2))
//! ```

use super::flow::Flow;
use crate::model::say;
use crate::read::dialect::Language;
use crate::read::token::{Cursor, Kind, REACH, among};
use crate::read::{Parsed, literal, row};

/// Where the other side starts, given the place just after a call.
pub fn comparand<'a>(after: Cursor<'a>, flow: &Flow<'a>) -> Option<Cursor<'a>> {
    // A call that is a line of its own is a row, and may have its answer after it.
    let mut row = after;
    if flow.starts_statement() && literal::gap_in_line(&mut row).is_ok() && !row.at_line_end() {
        let is_announced = !row.peek().is("== ===") && row::announces_answer(&mut row);
        if is_announced || literal::starts(row) {
            return Some(row);
        }
    }
    let other = compared(after, flow)?.past_lines();
    // Another function's result is no written answer.
    let mut path = other;
    let mut tokens = std::iter::repeat_with(|| path.take()).take(REACH);
    let stop = tokens.find(|token| token.kind != Kind::Word && !token.is(". ::"))?;
    (stop.text != "(" || stop.start == other.at || literal::starts(other)).then_some(other)
}

fn compared<'a>(mut after: Cursor<'a>, flow: &Flow<'a>) -> Option<Cursor<'a>> {
    let negates = |callee| among(callee, "assertFalse assert_false isFalse not");
    if flow.frames().take(3).any(|frame| frame.operand.negated || negates(frame.callee)) {
        return None;
    }
    // Each parenthesis that only groups the call leads one frame further out.
    for frame in flow.frames() {
        let (operand, mut ahead) = (frame.operand, after.past_lines());
        let next = ahead.take();
        if operand.compound {
            return None;
        }
        if let Some(left) = operand.left {
            return ends_operand(after).is_ok().then_some(after.moved_to(left));
        }
        if next.is("== ===") {
            return Some(ahead);
        }
        if next.text == "." {
            return matcher(after);
        }
        if !frame.is_parenthesis() || !next.is(", )") {
            return None;
        }
        if tests_equality(frame.callee) {
            // JUnit 4 takes a message first.
            let previous = operand.previous_argument.map(|start| after.moved_to(start));
            let previous = previous.filter(|at| at.past_lines().peek().kind != Kind::Text);
            return previous.or((next.text == ",").then_some(ahead));
        }
        if operand.previous_argument.is_some() {
            return None;
        }
        match (frame.callee, next.text) {
            ("assertThat", ",") => {
                ahead.skip_lines();
                return (ahead.eat("is equalTo") && ahead.eat("(")).then_some(ahead);
            }
            ("expect" | "assertThat", ")") => return matcher(ahead),
            ("" | "assert" | "if" | "return", ")") => after = ahead,
            _ => return None,
        }
    }
    None
}

/// Steps inside `.toBe(`, `.to.deep.equal(` or their like.
fn matcher(mut cursor: Cursor<'_>) -> Option<Cursor<'_>> {
    loop {
        cursor.skip_lines();
        cursor.eat(".").then_some(())?;
        let name = cursor.take();
        if !name.is("to be deep should") {
            return (tests_equality(name.text) && cursor.eat("(")).then_some(cursor);
        }
    }
}

/// Whether a function of this name compares two values, as `assertEquals` and `toBe` do.
pub fn tests_equality(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    (name.contains("equal") || name.ends_with("_eq") || among(&name, "tobe eql assertsame"))
        && !["not", "greater", "less", "unequal"].iter().any(|other| name.contains(other))
}

/// Refuses an operand that goes on as a sum or the like, of which only the start was read.
pub fn ends_operand(mut after: Cursor<'_>) -> Parsed {
    let next = after.take();
    let is_remark = after.dialect.language == Language::Unknown && after.peek().kind == Kind::Word;
    let next = if next.kind == Kind::Break { after.past_lines().peek() } else { next };
    let is_on_line = next.start < after.at;
    if next.is("+ * / % . ^")
        || is_on_line && (next.is("- [ & | < > >>") || next.is("//") && !is_remark)
    {
        return Err(next.fault(say!(
            "write the expected answer out as one value",
            "기댓값은 식이 아닌 하나의 값으로 적어 주세요"
        )));
    }
    Ok(())
}
