//! Answers the cases of one input. All are checked first, so a refusal leaves no partial output,
//! and then each is printed as it is solved.

use std::collections::HashMap;
use std::fs::File;
use std::io::{self, IsTerminal};
use std::iter;
use std::path::{Path, PathBuf};

use super::Verdict;
use crate::model::page::Room;
use crate::model::{Answer, Checked, Fault, Message, Page, Place, Refusal, excerpt, say};
use crate::problems::{Limits, Problem};
use crate::read::{self, Found, Source};
use crate::render::console::{self, Output};
use crate::render::progress::Progress;
use crate::render::{html, quote, terminal};

/// The most numbers and letters that an input's cases may hold together, with a variable counted
/// each time that it is used. It is about what the longest input could spell out.
const MOST_WEIGHT: usize = 128 << 20;
/// The most cases that one HTML page may have.
const MOST_CASES_ON_PAGE: usize = 100;
/// Finding a line takes a pass over the text, so only this many mismatches are shown in place.
const MOST_QUOTED: usize = 20;
/// How many characters of a right answer are repeated.
const MOST_CONFIRMED: usize = 200;
/// Remarks are worded in batches, since keeping all of them costs more than printing them.
const REMARKS_AT_ONCE: usize = 256;

pub struct Options {
    /// Standard input, if there is none.
    pub file: Option<PathBuf>,
    pub explain: bool,
    pub html: Option<PathBuf>,
    pub strict: bool,
}

/// The cases, with the text that a refusal must point into.
struct Input<'a> {
    problem: &'static Problem,
    source: &'a Source<'a>,
    cases: Vec<Found>,
}

pub fn run(problem: &'static Problem, options: &Options) -> Result<Verdict, Message> {
    let bytes = fetch(problem, options.file.as_deref())?;
    let progress = Progress::new(0, &say!("reading", "읽는 중"));
    let source = Source::decode(&bytes, options.file.is_none())?;
    let cases = read::cases(&source, &problem.schema);
    let cases = cases.map_err(|fault| quote::fault(source.text(), &fault))?;
    let input = Input { problem, source: &source, cases };
    input.check(options)?;
    drop(progress);
    input.answer(options)
}

fn fetch(problem: &Problem, file: Option<&Path>) -> Result<Vec<u8>, Message> {
    if let Some(path) = file {
        return File::open(path).and_then(Source::fetch).map_err(console::cannot_read(path));
    }
    if io::stdin().is_terminal() {
        let Problem { name, sample, .. } = problem;
        console::note(&say!(
            "Waiting for a case of {name} on standard input: {takes}.\nFor example: {sample}\n\
             Paste it, then press {end} on a new line. --help lists the other problems.\n\
             A terminal cuts a long line short, so put a large case in a file: stdin {name} FILE",
            "{name}의 입력을 기다립니다: {takes}\n예: {sample}\n\
             붙여 넣은 뒤 새 줄에서 {end}를 누르세요. 다른 문제는 --help로 볼 수 있습니다.\n\
             터미널은 긴 줄을 자르므로 큰 입력은 파일로 넘기세요: stdin {name} FILE",
            takes = problem.takes(),
            end = if cfg!(windows) { "Ctrl-Z, Enter" } else { "Ctrl-D" },
        ));
    }
    Source::fetch(io::stdin().lock()).map_err(console::cannot_read(Path::new("stdin")))
}

impl Input<'_> {
    fn check(&self, options: &Options) -> Result<(), Message> {
        let Problem { name, sample, .. } = self.problem;
        if self.cases.is_empty() {
            return Err(say!(
                "the input is empty: it holds no case\n{name} takes {takes}, for example: {sample}",
                "입력에 테스트 케이스가 없습니다\n{name}의 입력: {takes}\n예: {sample}",
                takes = self.problem.takes(),
            ));
        }
        let refuse = |found, message| Err(self.blame(found, Place::new("").refuse(message)));
        if let (Some(_), Some(found)) = (&options.html, self.cases.get(MOST_CASES_ON_PAGE)) {
            let message = say!(
                "--html takes at most {MOST_CASES_ON_PAGE} cases",
                "--html에는 케이스를 {MOST_CASES_ON_PAGE}개까지만 넣을 수 있습니다"
            );
            return refuse(found, message);
        }
        let mut weight = 0;
        for found in &self.cases {
            weight += found.case.weight();
            if weight > MOST_WEIGHT {
                let message = say!(
                    "the cases together may hold at most {MOST_WEIGHT} numbers and letters, \
                     counting a variable each time that it is used",
                    "모든 케이스의 수와 글자를 합쳐 {MOST_WEIGHT}개까지만 받습니다. \
                     변수는 쓸 때마다 다시 셉니다"
                );
                return refuse(found, message);
            }
        }
        let limits = if options.strict { Limits::Judge } else { Limits::Tool };
        self.cases.iter().try_for_each(|found| {
            self.problem.check(&found.case, limits).map_err(|refusal| self.blame(found, refusal))
        })
    }

    fn answer(&self, options: &Options) -> Result<Verdict, Message> {
        let create = |path| html::Document::create(path, &self.problem.heading());
        let mut document = options.html.as_deref().map(create).transpose()?;
        let progress = Progress::new(self.cases.len(), &say!("solving", "푸는 중"));
        let (mut out, mut mismatches) = (Output::new(), HashMap::new());
        for (index, found) in self.cases.iter().enumerate() {
            let blame = |refusal| self.blame(found, refusal);
            let mut known = None;
            if let Some(document) = &mut document {
                let (page, answer) = self.explain(index, html::ROOM).map_err(blame)?;
                document.add(&page)?;
                known = Some(answer);
            }
            let answer = if options.explain {
                let (page, answer) = self.explain(index, terminal::ROOM).map_err(blame)?;
                let gap = if index > 0 { "\n" } else { "" };
                out.print(|out| write!(out, "{gap}").and_then(|()| terminal::write(out, &page)))?;
                answer
            } else {
                let answer = known.map_or_else(|| self.problem.solve(&found.case), Ok);
                let answer = answer.map_err(blame)?;
                out.print(|out| writeln!(out, "{answer}"))?;
                answer
            };
            if let Some(expected) = found.expected.as_ref().filter(|it| it.0 != answer) {
                let in_place = mismatches.len() < MOST_QUOTED;
                mismatches.insert(index + 1, self.mismatch(index + 1, expected, &answer, in_place));
            }
            progress.advance();
        }
        drop(progress);
        out.finish()?;
        document.map(html::Document::finish).transpose()?;
        let verdict = if mismatches.is_empty() { Verdict::Agreed } else { Verdict::Differed };
        self.remark(mismatches);
        Ok(verdict)
    }

    /// The explanation of one case, which ends with its answer.
    fn explain(&self, index: usize, room: Room) -> Checked<(Page, Answer)> {
        let (mut page, number, count) = (Page::new(room), index + 1, self.cases.len());
        if count > 1 {
            page.title(say!("Case {number} of {count}", "케이스 {number}/{count}"));
        }
        let answer = self.problem.explain(&self.cases[index].case, &mut page)?;
        page.verbatim(answer.to_string());
        Ok((page, answer))
    }

    /// Says how each expected answer compares, also when it is right, so that silence never passes
    /// for agreement. The `mismatches` are by the case's number.
    fn remark(&self, mut mismatches: HashMap<usize, Message>) {
        let mut remarks = self.cases.iter().zip(1..).filter_map(|(found, number)| {
            let shown = excerpt(&found.expected.as_ref()?.0.to_string(), MOST_CONFIRMED);
            Some(mismatches.remove(&number).unwrap_or_else(|| {
                say!(
                    "ok: case {number} expects {shown}, which is right",
                    "일치: {number}번 케이스의 기댓값이 맞습니다: {shown}"
                )
            }))
        });
        let batches = iter::repeat_with(|| Vec::from_iter(remarks.by_ref().take(REMARKS_AT_ONCE)));
        batches.take_while(|batch| !batch.is_empty()).for_each(|batch| console::notes(&batch));
    }

    fn mismatch(
        &self,
        number: usize,
        (expected, offset): &(Answer, usize),
        answer: &Answer,
        in_place: bool,
    ) -> Message {
        let [shown, right] = quote::contrast(&expected.to_string(), &answer.to_string());
        let message = say!(
            "mismatch: case {number} expects {shown}, but the answer is {right}",
            "불일치: {number}번 케이스의 기댓값은 {shown}, 정답은 {right}입니다"
        );
        if in_place {
            quote::fault(self.source.text(), &Fault { offset: *offset, message })
        } else {
            message
        }
    }

    fn blame(&self, found: &Found, Refusal { place, message }: Refusal) -> Message {
        let offset = found.locate(self.source, &self.problem.schema, &place);
        quote::fault(self.source.text(), &Fault { offset, message })
    }
}
