//! Bars on standard error. They appear only on a terminal, and only once the work has taken a while.

use std::io::{self, IsTerminal};
use std::sync::LazyLock;
use std::thread;
use std::time::Duration;

use indicatif::{MultiProgress, ProgressBar, ProgressDrawTarget, ProgressStyle};

use super::words;
use crate::model::Message;

const DELAY: Duration = Duration::from_secs(1);
const TICK: Duration = Duration::from_millis(200);

static BARS: LazyLock<Option<MultiProgress>> = LazyLock::new(|| {
    io::stderr().is_terminal().then(|| {
        let bars = MultiProgress::with_draw_target(ProgressDrawTarget::hidden());
        let later = bars.clone();
        thread::spawn(move || {
            thread::sleep(DELAY);
            later.set_draw_target(ProgressDrawTarget::stderr());
        });
        bars
    })
});

/// One piece of work, whose bar is cleared when this is dropped.
pub struct Progress(Option<ProgressBar>);

impl Progress {
    /// Work of so many steps. With fewer than two, only the time that has passed is shown.
    pub fn new(steps: usize, label: &Message) -> Self {
        Self(BARS.as_ref().map(|bars| {
            let template = match steps {
                0 | 1 => "{elapsed}  {msg}",
                _ => "{elapsed}  {bar:30} {percent:>3}%  {msg}",
            };
            let style = ProgressStyle::with_template(template);
            let bar = bars.add(ProgressBar::new(steps as u64));
            bar.set_style(style.unwrap_or_else(|_| ProgressStyle::default_bar()));
            bar.set_message(words(label).to_owned());
            bar.enable_steady_tick(TICK);
            bar
        }))
    }

    pub fn relabel(&self, label: &Message) {
        self.0.iter().for_each(|bar| bar.set_message(words(label).to_owned()));
    }

    pub fn advance(&self) {
        self.0.iter().for_each(|bar| bar.inc(1));
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.0.iter().for_each(ProgressBar::finish_and_clear);
    }
}

/// Takes the bars off the screen while `print` runs.
pub fn suspended<T>(print: impl FnOnce() -> T) -> T {
    match &*BARS {
        Some(bars) => bars.suspend(print),
        None => print(),
    }
}
