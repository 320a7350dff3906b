//! Runs the user's program once, and leaves nothing of it running.

use std::ffi::OsString;
use std::io::{self, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// How much of the end of each stream is kept. The longest answer to a judge's case is under 1 MiB.
const KEPT_OUTPUT: usize = 8 << 20;
const KEPT_ERRORS: usize = 4 << 10;

/// The program has a process group of its own, so Ctrl-C does not reach it: the tool must end it.
static INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Program<'a> {
    command: &'a [OsString],
    time_limit: Duration,
}

/// How one run went.
pub struct Run {
    /// `None` if the program was stopped at the time limit.
    pub status: Option<ExitStatus>,
    /// The last non-empty line of standard output.
    pub last_line: String,
    /// The end of standard error.
    pub errors: String,
}

impl<'a> Program<'a> {
    pub fn new(command: &'a [OsString], time_limit: Duration) -> io::Result<Self> {
        ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
            .map_err(io::Error::other)?;
        Ok(Self { command, time_limit })
    }

    pub fn run(&self, input: &Arc<str>) -> io::Result<Run> {
        let mut child = self.spawn()?;
        // Each pipe has a thread, so a program that never reads or never stops writing blocks only that.
        if let Some(mut stdin) = child.stdin().take() {
            let input = Arc::clone(input);
            thread::spawn(move || stdin.write_all(input.as_bytes()));
        }
        let output = Tail::follow(child.stdout().take(), KEPT_OUTPUT);
        let errors = Tail::follow(child.stderr().take(), KEPT_ERRORS);

        let status = self.wait(child.as_mut());
        // Even a program that has exited may have left children. These fail if nothing is left.
        let _ = child.start_kill();
        let _ = child.wait();
        if INTERRUPTED.load(Ordering::Relaxed) {
            return Err(io::ErrorKind::Interrupted.into());
        }
        let output = output.finish();
        let last_line = output.lines().map(str::trim).rfind(|line| !line.is_empty());
        let last_line = last_line.unwrap_or_default().to_owned();
        Ok(Run { status: status?, last_line, errors: errors.finish() })
    }

    fn spawn(&self) -> io::Result<Box<dyn ChildWrapper>> {
        let (program, arguments) = self.command.split_first().ok_or(io::ErrorKind::NotFound)?;
        let mut command = CommandWrap::with_new(program, |command| {
            command.args(arguments);
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }

    fn wait(&self, child: &mut dyn ChildWrapper) -> io::Result<Option<ExitStatus>> {
        let started = Instant::now();
        loop {
            let status = child.try_wait()?;
            let elapsed = started.elapsed();
            if status.is_some() || elapsed > self.time_limit || INTERRUPTED.load(Ordering::Relaxed)
            {
                return Ok(status);
            }
            // Looking this often adds at most a sixteenth to a run, and costs a slow one little.
            thread::sleep(
                (elapsed / 16).clamp(Duration::from_micros(50), Duration::from_millis(10)),
            );
        }
    }
}

/// The end of a stream that a thread is draining.
struct Tail {
    bytes: Arc<Mutex<Vec<u8>>>,
    /// Disconnects when the stream ends.
    ended: mpsc::Receiver<()>,
}

impl Tail {
    fn follow(stream: Option<impl Read + Send + 'static>, kept: usize) -> Self {
        let (ending, ended) = mpsc::channel();
        let bytes = Arc::new(Mutex::new(Vec::new()));
        if let Some(mut stream) = stream {
            let bytes = Arc::clone(&bytes);
            thread::spawn(move || {
                let mut chunk = [0; 1 << 16];
                while let Ok(length @ 1..) = stream.read(&mut chunk) {
                    let mut bytes = bytes.lock().unwrap_or_else(PoisonError::into_inner);
                    bytes.extend_from_slice(&chunk[..length]);
                    if bytes.len() > 2 * kept {
                        let surplus = bytes.len() - kept;
                        bytes.drain(..surplus);
                    }
                }
                drop(ending);
            });
        }
        Self { bytes, ended }
    }

    /// The text so far. A daemon that left the process group may hold the pipe open for ever, so
    /// the wait for its end is short.
    fn finish(self) -> String {
        let _ = self.ended.recv_timeout(Duration::from_secs(1));
        let bytes = self.bytes.lock().unwrap_or_else(PoisonError::into_inner);
        String::from_utf8_lossy(&bytes).into_owned()
    }
}
