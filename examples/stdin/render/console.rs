//! The two standard streams, and what is said when a file fails.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;

use super::{progress, words};
use crate::model::{Message, printable, say};

pub fn note(message: &Message) {
    notes(std::slice::from_ref(message));
}

/// Writes to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn notes(messages: &[Message]) {
    let mut errors = BufWriter::new(io::stderr());
    let _ = progress::suspended(|| {
        let mut lines = messages.iter().flat_map(|message| words(message).lines());
        lines.try_for_each(|line| writeln!(errors, "{}", printable(line)))?;
        errors.flush()
    });
}

/// Writes one whole thing to standard output.
pub fn print(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Message> {
    let mut output = Output::new();
    output.print(write)?;
    output.finish()
}

/// Standard output. A terminal gets each thing at once, and a file or a pipe gets large blocks.
pub struct Output {
    buffer: BufWriter<io::Stdout>,
    is_terminal: bool,
}

impl Output {
    pub fn new() -> Self {
        let buffer = BufWriter::with_capacity(1 << 16, io::stdout());
        Self { buffer, is_terminal: io::stdout().is_terminal() }
    }

    pub fn print(
        &mut self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> Result<(), Message> {
        let buffer = &mut self.buffer;
        printed(if self.is_terminal {
            progress::suspended(|| write(buffer).and_then(|()| buffer.flush()))
        } else {
            write(buffer)
        })
    }

    pub fn finish(mut self) -> Result<(), Message> {
        printed(self.buffer.flush())
    }
}

/// A reader that has gone, as `head` does, is no error.
fn printed(outcome: io::Result<()>) -> Result<(), Message> {
    match outcome {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => Ok(()),
        outcome => outcome.map_err(cannot_write(Path::new("stdout"))),
    }
}

pub fn cannot_read(path: &Path) -> impl Fn(io::Error) -> Message {
    move |error| {
        let name = printable(&path.to_string_lossy());
        say!("cannot read {name}: {why}", "읽을 수 없습니다: {name} ({why})", why = reason(&error))
    }
}

pub fn cannot_write(path: &Path) -> impl Fn(io::Error) -> Message {
    move |error| {
        let name = printable(&path.to_string_lossy());
        say!("cannot write {name}: {why}", "쓸 수 없습니다: {name} ({why})", why = reason(&error))
    }
}

/// The usual reasons are translated. The others are in the system's own words.
pub fn reason(error: &io::Error) -> Message {
    match error.kind() {
        io::ErrorKind::NotFound => say!("no such file or folder", "그런 파일이나 폴더가 없습니다"),
        io::ErrorKind::PermissionDenied => say!("permission denied", "권한이 없습니다"),
        io::ErrorKind::IsADirectory => say!("it is a folder", "파일이 아니라 폴더입니다"),
        io::ErrorKind::StorageFull => say!("the disk is full", "디스크가 가득 찼습니다"),
        _ => Message::verbatim(error),
    }
}
