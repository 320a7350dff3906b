//! The calls that a program has been given, so that none is given twice.

use std::collections::HashSet;
use std::hash::{BuildHasher, RandomState};

use crate::model::Case;

/// Only their hashes are kept, since a case may take megabytes.
#[derive(Default)]
pub struct Tried {
    hashes: HashSet<u64>,
    hasher: RandomState,
}

impl Tried {
    /// Whether the case is new, after this earlier call.
    pub fn insert(&mut self, earlier: Option<&Case>, case: &Case) -> bool {
        self.hashes.insert(self.hasher.hash_one((earlier, case)))
    }
}
