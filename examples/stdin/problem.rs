//! What each problem supplies, and the entry through which the rest of the tool reaches it.

use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::answer::{Answer, Shape};
use crate::dice::Dice;
use crate::input::{Input, Parsed, Sink};
use crate::limits::{Checked, Limits};
use crate::page::Page;

/// One case of a problem.
pub trait Problem: Input {
    /// Holds the case to the limits. It runs with the tool's limits before anything is solved.
    fn check(&self, limits: Limits) -> Checked;

    /// Asks the library.
    fn solve(&self) -> Checked<Answer>;

    /// Asks the library, and draws its evidence.
    fn explain(&self, page: &mut Page) -> Checked<Answer>;

    /// A case within the judge's limits, aimed at a mistake that people make.
    fn generate(dice: &mut Dice) -> Self
    where
        Self: Sized;
}

/// A case of any problem.
pub type Case = Box<dyn Problem>;

/// What `--help` and the reader need to know of a problem.
pub struct About {
    pub name: &'static str,
    /// The Korean title.
    pub title: &'static str,
    pub judge: &'static str,
    /// The names of what a case holds.
    pub takes: &'static str,
    /// A case on one line.
    pub sample: &'static str,
    pub shape: Shape,
}

/// A problem with its type erased.
pub struct Entry {
    pub about: About,
    read: fn(&str, Shape, Sink<'_, Case>) -> Parsed<()>,
    generate: fn(&mut Dice) -> Case,
}

impl Entry {
    pub const fn of<P: Problem + 'static>(about: About) -> Self {
        Self {
            about,
            read: |text, shape, sink| {
                P::read(text, shape, &mut |case, frame| sink(Box::new(case), frame))
            },
            generate: |dice| Box::new(P::generate(dice)),
        }
    }

    pub fn read(&self, text: &str, sink: Sink<'_, Case>) -> Parsed<()> {
        (self.read)(text, self.about.shape, sink)
    }

    pub fn generate(&self, seed: u64, size: u32) -> Case {
        (self.generate)(&mut Dice::new(seed, size))
    }
}

/// A solver's working memory, as a static. It is all zeros, so it takes no room in the executable
/// and only the pages that a case touches are ever mapped.
pub struct Storage<T>(Mutex<T>);

impl<T> Storage<T> {
    pub const fn new(scratch: T) -> Self {
        Self(Mutex::new(scratch))
    }

    pub fn borrow(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
