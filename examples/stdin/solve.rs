//! Answers the cases of one input.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use crate::answer::Answer;
use crate::input::{Fault, Frame, Parsed, Source, printable};
use crate::limits::Limits;
use crate::page::{self, Page};
use crate::problem::{About, Case, Entry};
use crate::{Verdict, note, print};

/// The most cases that one input may have.
const MOST_CASES: usize = 100_000;

pub struct Options {
    /// Standard input, if there is none.
    pub file: Option<PathBuf>,
    pub explain: bool,
    pub strict: bool,
}

struct Solved {
    explanation: Page,
    answer: Answer,
    frame: Frame,
}

/// Prints nothing until every case has its answer, so a refused input leaves no partial output.
pub fn run(entry: &Entry, options: &Options) -> Result<Verdict, String> {
    let bytes = fetch(&entry.about, options)?;
    let source = Source::decode(&bytes)?;
    let solved = read(entry, source.text(), options.strict)
        .and_then(|cases| solve(cases, source.text(), options.explain))
        .map_err(|fault| source.show(&fault))?;
    if solved.is_empty() {
        let About { name, takes, sample, .. } = entry.about;
        return Err(format!(
            "the input is empty: it holds no case\n{name} takes {takes}, for example: {sample}"
        ));
    }
    print(|out| {
        solved.iter().try_for_each(|case| writeln!(out, "{}{}", case.explanation, case.answer))
    })?;
    Ok(compare(&solved, &source))
}

fn fetch(about: &About, options: &Options) -> Result<Vec<u8>, String> {
    if let Some(path) = &options.file {
        let name = printable(&path.to_string_lossy());
        let bytes = File::open(path).and_then(Source::fetch);
        return bytes.map_err(|error| format!("cannot read {name}: {error}"));
    }
    if io::stdin().is_terminal() {
        let About { name, takes, sample, .. } = about;
        let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        note(&format!(
            "Waiting for a case of {name} on standard input: {takes}.\nFor example: {sample}\n\
             Paste it, then press {end} on a new line. --help lists the other problems.\n\
             A terminal cuts a long line short, so put a large case in a file: stdin {name} FILE"
        ));
    }
    Source::fetch(io::stdin().lock()).map_err(|error| format!("cannot read the input: {error}"))
}

fn read(entry: &Entry, text: &str, strict: bool) -> Parsed<Vec<(Case, Frame)>> {
    let limits = if strict { Limits::Judge } else { Limits::Tool };
    let mut cases = Vec::new();
    entry.read(text, &mut |case, frame| {
        if cases.len() == MOST_CASES {
            let message = format!("an input may have at most {MOST_CASES} cases");
            return Err(Fault::new(frame.start(), message));
        }
        case.check(limits).map_err(|refusal| frame.blame(text, refusal))?;
        cases.push((case, frame));
        Ok(())
    })?;
    Ok(cases)
}

fn solve(cases: Vec<(Case, Frame)>, text: &str, explain: bool) -> Parsed<Vec<Solved>> {
    let (count, coloured) = (cases.len(), explain && page::wants_colour());
    let solve_one = |(index, (case, frame)): (usize, (Case, Frame))| {
        let mut explanation = Page::new(coloured);
        if explain && count > 1 {
            explanation.heading(format_args!("Case {} of {count}", index + 1));
        }
        let answer = if explain { case.explain(&mut explanation) } else { case.solve() };
        let answer = answer.map_err(|refusal| frame.blame(text, refusal))?;
        Ok(Solved { explanation, answer, frame })
    };
    cases.into_iter().enumerate().map(solve_one).collect()
}

/// Reports each expected answer that is wrong.
fn compare(solved: &[Solved], source: &Source<'_>) -> Verdict {
    /// Finding a line takes a pass over the text, so only the first few are shown.
    const MOST_SHOWN: usize = 20;
    let mut wrong = 0;
    for (index, Solved { answer, frame, .. }) in solved.iter().enumerate() {
        let Some((expected, offset)) = &frame.expected else { continue };
        if expected != answer {
            let (expected, answer) = (expected.to_string(), answer.to_string());
            let [expected, answer] = page::contrast(&expected, &answer);
            let number = index + 1;
            let message = format!("case {number} expects {expected}, but the answer is {answer}");
            wrong += 1;
            let shown = (wrong <= MOST_SHOWN).then(|| source.show(&Fault::new(*offset, &message)));
            note(&format!("mismatch: {}", shown.unwrap_or(message)));
        }
    }
    if wrong == 0 { Verdict::Agreed } else { Verdict::Differed }
}
