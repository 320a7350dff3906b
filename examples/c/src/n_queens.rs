//! n-queens, in one call or a slice at a time.

use solvers::n_queens::{self, Search};

use crate::capacity::SNAILGRID_QUEENS_WORDS as WORDS;
use crate::pointers::output;
use crate::status::{Outcome, snailgrid_status, status};
use crate::storage::{Storage, storage};

/// A search, and whether it has been started. One that has not would say 0.
type Sliced = (Search, bool);

fn narrow(side: u32) -> Outcome<u8> {
    Ok(u8::try_from(side).map_err(|_| snailgrid_status::BadSize)?)
}

storage!(snailgrid_queens, n_queens::Scratch<WORDS>, b"quee", n_queens::Scratch::new());

/// Prepares the working memory of n-queens.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_queens_init(
    storage: *mut snailgrid_queens,
    size: usize,
) -> snailgrid_status {
    // SAFETY: the header's contract.
    unsafe { Storage::init(storage, size) }
}

/// Counts the placements on a board whose side is 1 to 20.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_n_queens(
    storage: *mut snailgrid_queens,
    side: u32,
    count: *mut u64,
) -> snailgrid_status {
    status(|| {
        // SAFETY: the header's contract.
        let (scratch, count) = unsafe { (Storage::open(storage)?, output(count)?) };
        count.write(n_queens::solve(narrow(side)?, scratch)?);
        Ok(())
    })
}

storage!(snailgrid_search, Sliced, b"srch", (Search::new(), false));

/// Prepares a count of n-queens that is advanced between other work.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_search_init(
    storage: *mut snailgrid_search,
    size: usize,
) -> snailgrid_status {
    // SAFETY: the header's contract.
    unsafe { Storage::init(storage, size) }
}

/// Begins a count, and abandons any other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_search_start(
    search: *mut snailgrid_search,
    side: u32,
) -> snailgrid_status {
    status(|| {
        // SAFETY: the header's contract.
        let (search, started) = unsafe { Storage::open(search)? };
        *started = false;
        search.start(narrow(side)?)?;
        *started = true;
        Ok(())
    })
}

/// Works for so many slices, each of under 20,000 instructions on a Cortex-M0. The status is
/// `SNAILGRID_STATUS_UNFINISHED` until `count` is written.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_search_advance(
    search: *mut snailgrid_search,
    slices: u32,
    count: *mut u64,
) -> snailgrid_status {
    status(|| {
        // SAFETY: the header's contract.
        let ((search, started), count) = unsafe { (Storage::open(search)?, output(count)?) };
        if !*started {
            return Err(snailgrid_status::NotStarted.into());
        }
        let found = search.advance(slices.saturating_mul(Search::SLICE));
        count.write(found.ok_or(snailgrid_status::Unfinished)?);
        Ok(())
    })
}
