//! Tells the user which case failed, and how to see it fail again.

use std::ffi::OsStr;
use std::io::{self, IsTerminal, Write};

use super::{Failure, Options};
use crate::input::{Style, printable};
use crate::page::{contrast, excerpt};
use crate::problem::Entry;

/// The most of an input that is written to a terminal. A file or a pipe gets all of it.
const SCREENFUL: usize = 2000;
const ERROR_LINES: usize = 12;

pub fn write(
    out: &mut dyn Write,
    entry: &Entry,
    options: &Options,
    of: &Failure,
) -> io::Result<()> {
    let Failure { seed, size, input, answer, run } = of;
    let happened = match run.status {
        None => format!("passed the time limit of {} s", options.time_limit.as_secs_f64()),
        Some(status) if !status.success() => format!("crashed ({status})"),
        Some(_) => "gave a wrong answer".to_owned(),
    };
    writeln!(out, "Your program {happened}. The smallest failing input found:\n")?;
    match input.get(..SCREENFUL).filter(|_| io::stdout().is_terminal()) {
        Some(start) => writeln!(out, "{start}...\n({} bytes in all)\n", input.len())?,
        None => writeln!(out, "{input}")?,
    }

    let [right, yours] = contrast(&answer.to_string(), &run.last_line);
    writeln!(out, "Right answer: {right}")?;
    writeln!(out, "Your answer:  {}", if yours.is_empty() { "(nothing printed)" } else { &yours })?;
    let errors: Vec<_> = run.errors.trim_end().lines().collect();
    if !errors.is_empty() {
        writeln!(out, "\nThe end of its standard error:")?;
        for line in &errors[errors.len().saturating_sub(ERROR_LINES)..] {
            writeln!(out, "  {}", excerpt(line, 200))?;
        }
    }

    let tool = command_line(std::env::args_os().take(1));
    let (name, yours) = (entry.about.name, command_line(&options.command));
    let tokens = if options.style == Style::Tokens { " --tokens" } else { "" };
    writeln!(out, "\nTo reproduce it:")?;
    writeln!(out, "{tool} {name} --generate --seed {seed} --size {size}{tokens} | {yours}")
}

/// The words as this platform's shell must be given them: `sh`, or PowerShell on Windows.
fn command_line(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String {
    let quoted: Vec<_> =
        words.into_iter().map(|word| quote(&word.as_ref().to_string_lossy())).collect();
    let line = quoted.join(" ");
    // PowerShell takes a quoted first word for a string, not a command.
    if cfg!(windows) && line.starts_with('\'') { format!("& {line}") } else { line }
}

fn quote(word: &str) -> String {
    // A script given with `-c` keeps its line breaks and tabs; other control characters are shown.
    let shown =
        |c: char| if c == '\n' || c == '\t' { c.to_string() } else { printable(&c.to_string()) };
    let word: String = word.chars().map(shown).collect();
    if !cfg!(windows) {
        shlex::try_quote(&word).unwrap_or_default().into_owned()
    } else if !word.is_empty() && word.chars().all(|c| c.is_alphanumeric() || r"\/.:_".contains(c))
    {
        word
    } else {
        let doubled = |c| std::iter::repeat_n(c, if "'‘’‚‛".contains(c) { 2 } else { 1 });
        format!("'{}'", word.chars().flat_map(doubled).collect::<String>())
    }
}
