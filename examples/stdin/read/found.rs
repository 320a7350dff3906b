//! A case that was found, and the refusals that every form of input shares.

use std::sync::Arc;

use super::cursor::{Cursor, Parsed};
use crate::model::{Answer, Case, Fault, Form, Message, Schema, say};

const MOST_CASES: usize = 100_000;

/// A case, and what the text says about it.
pub struct Found {
    pub case: Case,
    /// The answer that the text expects, and where it says so.
    pub expected: Option<(Answer, usize)>,
    /// Where each argument begins. An element is found again only when it is refused, which saves
    /// keeping a position for each.
    pub(super) starts: Vec<usize>,
    /// The text that was read, if that is the source with something blanked.
    pub(super) unwrapped: Option<Arc<String>>,
}

impl Found {
    pub(super) fn new(case: Case, starts: Vec<usize>) -> Self {
        Self { case, expected: None, starts, unwrapped: None }
    }

    /// Where the case begins.
    pub(super) fn start(&self) -> usize {
        self.starts.iter().copied().min().unwrap_or(0)
    }

    pub(super) fn expect(&mut self, (answer, offset): (Answer, usize)) -> Parsed {
        let message = || {
            say!(
                "the case before this has its expected answer already",
                "바로 앞의 테스트 케이스에는 이미 기댓값이 있습니다"
            )
        };
        let earlier = self.expected.replace((answer, offset));
        earlier.map_or(Ok(()), |_| Err(Fault { offset, message: message() }))
    }
}

pub fn push(found: &mut Vec<Found>, case: Found) -> Parsed {
    if found.len() == MOST_CASES {
        let message = say!(
            "an input may have at most {MOST_CASES} cases",
            "테스트 케이스는 최대 {MOST_CASES}개까지 읽을 수 있습니다"
        );
        return Err(Fault { offset: case.start(), message });
    }
    found.push(case);
    Ok(())
}

pub fn no_case(schema: &Schema) -> Message {
    let names = names(schema);
    match schema.form {
        Form::Call => say!(
            "there is no case here; paste the values of {names}, a call such as `solution({names})` \
             with its values, or the statement's table with its header",
            "테스트 케이스를 찾지 못했습니다. {names}의 값이나 값을 넣은 `solution({names})` 호출, \
             또는 머리글이 있는 입출력 예 표를 붙여 넣어 주세요"
        ),
        Form::JudgeText => say!(
            "there is no case here; paste the lines of numbers that the judge gives a program",
            "테스트 케이스를 찾지 못했습니다. 문제의 예제 입력처럼 수로 된 줄들을 붙여 넣어 주세요"
        ),
    }
}

pub fn no_case_for_answer(at: Cursor<'_>) -> Fault {
    at.fault(say!(
        "this expected answer has no case just before it",
        "이 기댓값의 바로 앞에 테스트 케이스가 없습니다"
    ))
}

pub fn names(schema: &Schema) -> String {
    schema.parameters.iter().map(|parameter| parameter.name).collect::<Vec<_>>().join(", ")
}
