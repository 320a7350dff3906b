//! One process of the user's or a compiler's. Nothing of it is left running.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::path::Path;
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, LazyLock};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};
use signal_hook::consts::{TERM_SIGNALS, signal};

use crate::write::harness::ENDED;

/// How much of the end of each stream is kept. The longest answer to a judge's case is under 1 MiB.
const KEPT: usize = 8 << 20;

/// How often a silent process is looked at.
const TICK: Duration = Duration::from_millis(5);

/// A daemon that left the process group may hold a pipe open for ever, so this wait has an end.
const LAST_WORDS: Duration = Duration::from_secs(1);

static INTERRUPTED: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// Takes over the signals that would end the tool before it has cleaned up, since they do not reach
/// a process in a group of its own. On Unix, it also sets the stack that each process inherits.
pub fn prepare() -> io::Result<()> {
    #[cfg(unix)]
    let closed = {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let Rlimit { current, maximum } = getrlimit(Resource::Stack);
        let wanted = crate::write::harness::STACK.min(maximum.unwrap_or(u64::MAX));
        let current = current.map(|current| current.max(wanted));
        // Most programs do well with the stack that there is.
        let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
        signal::SIGHUP
    };
    #[cfg(windows)]
    let closed = signal::SIGBREAK;
    TERM_SIGNALS.iter().chain([&closed]).try_for_each(|&signal| {
        signal_hook::flag::register(signal, Arc::clone(&INTERRUPTED)).map(drop)
    })
}

#[derive(Clone, PartialEq)]
pub enum Ending {
    Finished,
    /// A harness that stays has no exit status.
    Crashed(Option<ExitStatus>),
    TimedOut,
}

/// How a process, or one request to a process that stays, went.
pub struct Run {
    pub ending: Ending,
    pub output: String,
    pub errors: String,
    pub time: Duration,
}

#[derive(Clone, Copy)]
enum Stream {
    Output,
    Errors,
}

pub struct Process {
    child: Box<dyn ChildWrapper>,
    chunks: Receiver<(Stream, Vec<u8>)>,
    /// The end of what each stream has brought since the last run.
    heard: [Vec<u8>; 2],
    has_ended: bool,
}

impl Process {
    /// With a folder, the process runs there and keeps its temporary files there.
    pub fn start(words: &[OsString], folder: Option<&Path>, input: Stdio) -> io::Result<Self> {
        let (program, arguments) = words.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = CommandWrap::with_new(program, |command| {
            command.args(arguments).stdin(input).stdout(Stdio::piped()).stderr(Stdio::piped());
            if let Some(folder) = folder {
                command.current_dir(folder).envs(["TMPDIR", "TMP"].map(|name| (name, folder)));
            }
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        let (sender, chunks) = mpsc::sync_channel(16);
        forward(child.stdout().take(), Stream::Output, sender.clone());
        forward(child.stderr().take(), Stream::Errors, sender);
        Ok(Self { child, chunks, heard: Default::default(), has_ended: false })
    }

    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// Waits for the process to end.
    pub fn finish(mut self, limit: Duration) -> io::Result<Run> {
        self.follow(limit, |_| None)
    }

    /// Asks a harness that stays for one run, which may also end with the process.
    pub fn request(&mut self, limit: Duration) -> io::Result<Run> {
        // If the harness has gone, its exit status says why.
        let _ = self.child.stdin().as_mut().map(|requests| requests.write_all(b"\n"));
        self.follow(limit, |output| {
            let [before @ .., status, b'\n'] = &output[..] else { return None };
            let (length, status) = (before.strip_suffix(ENDED.as_bytes())?.len(), *status);
            output.truncate(length);
            Some(if status == b'0' { Ending::Finished } else { Ending::Crashed(None) })
        })
    }

    fn follow(
        &mut self,
        limit: Duration,
        announced: impl Fn(&mut Vec<u8>) -> Option<Ending>,
    ) -> io::Result<Run> {
        let started = Instant::now();
        let (ending, time) = loop {
            if self.listen(TICK) == Err(RecvTimeoutError::Disconnected) {
                thread::sleep((started.elapsed() / 16).min(TICK));
            }
            if INTERRUPTED.load(Ordering::Relaxed) {
                return Err(io::ErrorKind::Interrupted.into());
            }
            let time = started.elapsed();
            if let Some(ending) = announced(&mut self.heard[Stream::Output as usize]) {
                break (ending, time);
            }
            // The wrapper itself would also wait for the children that the process leaves.
            let status = self.child.inner_mut().try_wait()?;
            if status.is_some() || time > limit {
                self.end();
                let deadline = Instant::now() + LAST_WORDS;
                while Instant::now() < deadline && self.listen(LAST_WORDS).is_ok() {}
                break (status.map_or(Ending::TimedOut, ending_of), time);
            }
        };
        let [output, errors] = std::mem::take(&mut self.heard).map(|bytes| decode(&bytes));
        Ok(Run { ending, output, errors, time })
    }

    fn listen(&mut self, patience: Duration) -> Result<(), RecvTimeoutError> {
        let (stream, chunk) = self.chunks.recv_timeout(patience)?;
        let heard = &mut self.heard[stream as usize];
        heard.extend(chunk);
        if heard.len() > 2 * KEPT {
            heard.drain(..heard.len() - KEPT);
        }
        Ok(())
    }

    /// Ends the whole group, since even a process that has exited may have left children.
    fn end(&mut self) {
        if !std::mem::replace(&mut self.has_ended, true) {
            // These fail if nothing is left.
            let _ = self.child.start_kill();
            let _ = self.child.wait();
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.end();
    }
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: Stream,
    to: SyncSender<(Stream, Vec<u8>)>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut chunk = [0; 1 << 16];
        while let Ok(length @ 1..) = pipe.read(&mut chunk)
            && to.send((stream, chunk[..length].to_vec())).is_ok()
        {}
    });
}

fn ending_of(status: ExitStatus) -> Ending {
    if status.success() { Ending::Finished } else { Ending::Crashed(Some(status)) }
}

/// Text with plain line ends, from UTF-8 or from CP949, which Korean Windows writes. One file or
/// stream may hold lines of both.
pub fn decode(bytes: &[u8]) -> String {
    let text: String = match encoding_rs::Encoding::for_bom(bytes) {
        Some((encoding, _)) if encoding != encoding_rs::UTF_8 => encoding.decode(bytes).0.into(),
        _ => bytes
            .split_inclusive(|&byte| byte == b'\n')
            .map(|line| {
                str::from_utf8(line).map_or_else(|_| encoding_rs::EUC_KR.decode(line).0, Into::into)
            })
            .collect(),
    };
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n")
}
