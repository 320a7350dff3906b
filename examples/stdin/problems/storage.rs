//! Where the solvers' working memory lives.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// A scratch as a static. It is all zeros, so it takes no room in the executable, and only the
/// pages that a case touches are ever mapped.
pub struct Storage<T>(Mutex<T>);

impl<T> Storage<T> {
    pub const fn new(scratch: T) -> Self {
        Self(Mutex::new(scratch))
    }

    pub fn borrow(&self) -> MutexGuard<'_, T> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
