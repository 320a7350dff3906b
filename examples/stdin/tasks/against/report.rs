//! Says what the search found, as a page for a terminal or for HTML.

use std::path::Path;
use std::process::ExitStatus;
use std::time::Duration;

use super::judge::{Failure, Flaw, Remarks};
use super::options::{Options, Submission};
use super::process::Ending;
use super::reply::Manner;
use super::search::Reached;
use crate::model::page::Room;
use crate::model::{Case, Form, Message, Page, counted, say};
use crate::problems::{FULL_SIZE, Problem};
use crate::render::quote::{abridged, contrast};
use crate::render::{console, html, terminal, words};
use crate::write::{self, Style};

/// How much of the long parts of a report is shown.
struct Lengths {
    room: Room,
    /// The most bytes of a case.
    case: usize,
    /// The most lines of an unshrunk case, and of each of the program's streams.
    lines: usize,
}

const ON_TERMINAL: Lengths = Lengths { room: terminal::ROOM, case: 2000, lines: 30 };
const ON_PAGE: Lengths = Lengths { room: html::ROOM, case: 100_000, lines: 5000 };
const EXPLANATION_LINES: usize = 60;

pub struct Report<'a> {
    pub problem: &'a Problem,
    pub options: &'a Options,
    pub failure: Option<Failure>,
    pub reached: Reached,
    pub manner: Manner,
    pub remarks: Remarks,
}

impl Report<'_> {
    pub fn print(&self) -> Result<(), Message> {
        let (verdict, explanation) = (self.verdict(&ON_TERMINAL), self.explanation(&ON_TERMINAL)?);
        console::print(|out| {
            terminal::write(out, &verdict)?;
            let mut drawn = Vec::new();
            explanation.iter().try_for_each(|page| terminal::write(&mut drawn, page))?;
            if drawn.is_empty() {
                return Ok(());
            }
            writeln!(out, "\n{}", start_and_end(&String::from_utf8_lossy(&drawn)))
        })
    }

    pub fn write_html(&self, path: &Path) -> Result<(), Message> {
        let mut document = html::Document::create(path, &self.problem.heading())?;
        document.add(&self.verdict(&ON_PAGE))?;
        self.explanation(&ON_PAGE)?.iter().try_for_each(|page| document.add(page))?;
        document.finish()
    }

    fn verdict(&self, lengths: &Lengths) -> Page {
        let mut page = Page::new(lengths.room);
        page.title(self.failure.as_ref().map_or_else(|| self.acquittal(), |one| self.charge(one)));
        self.remarks().into_iter().for_each(|remark| page.sentence(remark));
        if let Some(failure) = &self.failure {
            self.add_cases(&mut page, failure, lengths);
            add_answers(&mut page, failure, lengths);
        }
        page
    }

    /// The reason for the right answer, unless the matter is time.
    fn explanation(&self, lengths: &Lengths) -> Result<Option<Page>, Message> {
        let Some(failure) = self.failure.as_ref().filter(|one| one.flaw != Flaw::TimedOut) else {
            return Ok(None);
        };
        let mut page = Page::new(lengths.room);
        page.title(say!("Why the right answer is right", "정답이 나오는 과정"));
        self.problem.explain(&failure.case, &mut page).map_err(|refusal| refusal.message)?;
        let [right, _] = contrast(&failure.right.to_string(), "");
        page.verbatim(right);
        Ok(Some(page))
    }

    fn acquittal(&self) -> Message {
        let cases = counted(self.reached.passed, "case", "개");
        match self.options.largest_size {
            FULL_SIZE => say!(
                "No difference in {cases}, from the judge's samples to its costliest.",
                "입출력 예부터 가장 오래 걸리는 입력까지, 케이스 {cases}에서 반례를 찾지 못했습니다.",
                cases = cases
            ),
            size => say!(
                "No difference in {cases}: the judge's samples, and others up to size {size}.",
                "입출력 예와 크기 {size} 이하의 케이스 {cases}에서 반례를 찾지 못했습니다.",
                cases = cases
            ),
        }
    }

    fn charge(&self, failure: &Failure) -> Message {
        match (failure.flaw, &failure.run.ending) {
            (Flaw::TimedOut, _) => say!(
                "Too slow: your program did not finish within the time limit of {limit}, twice.",
                "시간 초과: 두 번 실행했지만 모두 제한 시간 {limit} 안에 끝나지 않았습니다.",
                limit = seconds(self.options.time_limit)
            ),
            (Flaw::Crashed, &Ending::Crashed(Some(status))) => crash(status),
            (Flaw::Changed(name), _) => say!(
                "Your `solution` changed `{name}`, which the judge uses again. Work on a copy.",
                "`solution`이 `{name}`의 값을 바꿨습니다. 채점기가 다시 쓰므로 복사해서 쓰세요."
            ),
            (Flaw::Leftover, _) => say!(
                "Your `solution` fails when it is called again in one process, as the judge does.",
                "채점기처럼 한 프로세스에서 `solution`을 다시 호출하면 틀립니다."
            ),
            _ => say!(
                "Your program gave a wrong answer.",
                "틀렸습니다: 정답과 다른 답이 나왔습니다."
            ),
        }
    }

    fn remarks(&self) -> Vec<Message> {
        let Self { remarks, manner, reached: Reached { failed_sample, passed, .. }, .. } = self;
        let flaw = self.failure.as_ref().map(|failure| failure.flaw);
        let wording = self.problem.testing.other_wording.as_ref();
        let follows_wording = remarks.followed_other_wording || flaw == Some(Flaw::OtherWording);
        let mut all =
            Vec::from_iter(wording.filter(|_| follows_wording).map(|other| (other.note)()));
        all.extend(wording.filter(|_| flaw == Some(Flaw::OtherWording)).map(|other| {
            say!(
                "To allow that, ask for the problem as {number}.",
                "이 답도 정답으로 인정하려면 문제 이름 자리에 번호({number})를 쓰세요.",
                number = other.number
            )
        }));
        all.extend((flaw == Some(Flaw::Leftover)).then(|| {
            say!(
                "State is left over from the first call: reset the globals inside `solution`.",
                "앞선 호출의 상태가 남아 있습니다. 전역 변수를 `solution` 안에서 초기화하세요."
            )
        }));
        all.extend(match failed_sample {
            Some(number) => Some(say!(
                "It fails the judge's sample {number}.",
                "입출력 예 {number}번을 통과하지 못합니다."
            )),
            None => flaw.map(|_| {
                let cases = counted(passed, "case", "개");
                say!(
                    "Before that it was right on {cases}.",
                    "그 전까지 케이스 {cases}는 통과했습니다.",
                    cases = cases
                )
            }),
        });
        all.extend(remarks.ignored_input.then(|| {
            say!(
                "It seems not to read standard input. If it opens a file instead, remove that line.",
                "표준 입력을 읽지 않는 것 같습니다. 파일을 여는 줄이 남아 있다면 지우세요."
            )
        }));
        all.extend((flaw == Some(Flaw::TimedOut)).then(|| {
            say!(
                "The case is legal, but the judge's own may be lighter. --timeout sets the limit.",
                "제한사항에 맞는 입력이지만 실제 채점 데이터는 더 가벼울 수 있습니다. 제한 시간은 --timeout으로 바꿀 수 있습니다."
            )
        }));
        all.extend((*manner == Manner::Framed).then(|| {
            say!(
                "It uses Samsung's frame, so each case came after a line `1` for T.",
                "삼성(SWEA) 입출력 형식이므로 케이스마다 앞에 T로 `1` 한 줄을 넣었습니다."
            )
        }));
        all.extend(remarks.printed_extra.then(|| {
            say!(
                "It prints more than the answer, which the judge would reject: remove the extra output.",
                "답 외의 출력이 있어 그대로 제출하면 틀립니다. 디버깅용 출력을 지우세요."
            )
        }));
        all.push(self.timing(flaw == Some(Flaw::TimedOut)));
        all
    }

    fn timing(&self, timed_out: bool) -> Message {
        let slowest = if timed_out {
            say!("over {limit}", "{limit} 초과", limit = seconds(self.options.time_limit))
        } else {
            seconds(self.remarks.slowest)
        };
        match self.problem.time_limit() {
            Some((judge, limit)) => say!(
                "The slowest case took {slowest} here; the limit at {judge} is {limit}.",
                "가장 오래 걸린 케이스: {slowest} ({judge}의 제한 시간: {limit})",
                slowest = slowest,
                judge = judge,
                limit = seconds(limit)
            ),
            None => say!(
                "The slowest case took {slowest} here; the judge's limit is not known.",
                "가장 오래 걸린 케이스: {slowest} (채점 서버의 제한 시간은 알려져 있지 않습니다)",
                slowest = slowest
            ),
        }
    }

    fn add_cases(&self, page: &mut Page, failure: &Failure, lengths: &Lengths) {
        // Every line of a shrunk case matters.
        let most_lines = lengths.lines * if failure.flaw == Flaw::TimedOut { 1 } else { 2 };
        let mut add = |heading, case: &Case, style| {
            let text = write::text(&self.problem.schema, case, style);
            page.heading(heading);
            if text.len() <= lengths.case && text.lines().count() <= most_lines {
                return page.verbatim(text);
            }
            let bytes = text.len();
            page.verbatim(abridged(&text, 6));
            page.sentence(say!(
                "({bytes} bytes in all: --save FILE writes the whole case)",
                "(모두 {bytes}바이트입니다. --save FILE로 전체를 저장할 수 있습니다)"
            ));
        };
        let heading = match &failure.earlier {
            Some(earlier) => {
                add(say!("The first call", "첫 번째 호출"), earlier, Style::Json);
                say!("The second call", "두 번째 호출")
            }
            None if failure.flaw == Flaw::TimedOut => {
                say!("The case, not shrunk", "반례 (줄이지 않음)")
            }
            None => say!("The smallest failing case found", "찾은 것 중 가장 작은 반례"),
        };
        add(heading, &failure.case, Style::Json);
        if let Submission::Command(_, Style::Tokens) = self.options.submission
            && self.problem.schema.form == Form::Call
        {
            add(
                say!("As your program read it", "프로그램이 받은 입력"),
                &failure.case,
                Style::Tokens,
            );
        }
    }
}

fn crash(status: ExitStatus) -> Message {
    // The system's own words give a signal's name, and Windows' codes in hexadecimal.
    let words = status.to_string();
    let value = words.split_once(": ").map_or(&*words, |(_, value)| value);
    match status.code() {
        Some(_) => say!(
            "Your program crashed, with exit status {value}.",
            "런타임 에러: 종료 코드는 {value}입니다."
        ),
        None => say!(
            "Your program crashed, with signal {value}.",
            "런타임 에러: 받은 시그널은 {value}입니다."
        ),
    }
}

fn add_answers(page: &mut Page, Failure { right, reply, run, .. }: &Failure, lengths: &Lengths) {
    let [right, yours] = contrast(&right.to_string(), &reply.answer);
    let yours =
        if yours.is_empty() { say!("(none)", "(없음)") } else { Message::verbatim(yours) };
    page.heading(say!("Answers", "답"));
    page.sentence(say!("Right answer: {right}", "정답:  {right}"));
    page.sentence(say!("Your answer:  {yours}", "내 답: {yours}", yours = yours));
    for (heading, text) in [
        (say!("What your program printed", "프로그램이 출력한 내용"), &reply.prints),
        (say!("Its standard error", "표준 오류 출력"), &run.errors),
    ] {
        if !text.trim().is_empty() {
            page.heading(heading);
            page.verbatim(abridged(text, lengths.lines));
        }
    }
}

/// A screenful of an explanation, cut between its paragraphs if it can be.
fn start_and_end(drawn: &str) -> String {
    let lines: Vec<_> = drawn.lines().collect();
    if lines.len() <= EXPLANATION_LINES {
        return lines.join("\n");
    }
    let half = EXPLANATION_LINES / 2;
    let (start, end) = (&lines[..half], &lines[lines.len() - half..]);
    let start = &start[..start.iter().rposition(|line| line.is_empty()).unwrap_or(half)];
    let end = &end[end.iter().position(|line| line.is_empty()).map_or(0, |gap| gap + 1)..];
    let left_out = lines.len() - start.len() - end.len();
    let gap = say!(
        "... {left_out} more lines: --html FILE has them all, step by step ...",
        "... {left_out}줄 생략. --html FILE로 전체를 한 단계씩 볼 수 있습니다 ..."
    );
    [&start.join("\n"), words(&gap), &end.join("\n")].join("\n\n")
}

fn seconds(time: Duration) -> Message {
    let seconds = time.as_millis().max(1) as f64 / 1000.0;
    say!("{seconds} s", "{seconds}초")
}
