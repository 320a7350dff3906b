//! candidate-keys.

use core::ffi::{c_char, c_void};
use core::hash::{Hash, Hasher};

use solvers::Grid;
use solvers::candidate_keys::{self, set_words};

use crate::capacity::{SNAILGRID_KEYS_COLUMNS as COLUMNS, SNAILGRID_KEYS_ROWS as ROWS};
use crate::pointers::{cells, output, status_at};
use crate::status::{Fault, snailgrid_status};
use crate::storage::{Storage, storage};

/// Is given each key, with bit i set if column i is in it.
pub type snailgrid_on_key = Option<unsafe extern "C" fn(context: *mut c_void, columns: u16)>;

/// A C string that has been seen not to be null. It is read without `strlen`, which may be missing.
#[repr(transparent)]
struct Text(*const u8);

impl Text {
    fn bytes(&self) -> impl Iterator<Item = u8> {
        // SAFETY: the header's contract says that it ends, and nothing past the end is read.
        (0..usize::MAX)
            .map(|index| unsafe { self.0.add(index).read() })
            .take_while(|&byte| byte != 0)
    }
}

impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.bytes().eq(other.bytes())
    }
}

impl Eq for Text {}

impl Hash for Text {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.bytes().for_each(|byte| state.write_u8(byte));
    }
}

storage!(snailgrid_keys, candidate_keys::Scratch<ROWS, { set_words(COLUMNS) }>, b"keys", candidate_keys::Scratch::new());

/// Prepares the working memory of candidate-keys.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_keys_init(
    storage: *mut snailgrid_keys,
    size: usize,
) -> snailgrid_status {
    // SAFETY: the header's contract.
    unsafe { Storage::init(storage, size) }
}

/// Counts the candidate keys of a relation, whose cells are strings that end with a 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_candidate_keys(
    storage: *mut snailgrid_keys,
    relation: *const *const c_char,
    rows: usize,
    columns: usize,
    on_key: snailgrid_on_key,
    context: *mut c_void,
    count: *mut u32,
    place: *mut usize,
) -> snailgrid_status {
    // SAFETY: the header's contract.
    unsafe {
        status_at(place, || {
            let (scratch, count) = (Storage::open(storage)?, output(count)?);
            let texts = cells::<Text, ROWS, COLUMNS>(relation.cast(), rows, columns)?;
            if let Some(index) = texts.iter().position(|text| text.0.is_null()) {
                return Err(Fault(snailgrid_status::NullPointer, Some(index)));
            }
            let keys = candidate_keys::solve(
                Grid::<_, ROWS, COLUMNS>::packed(texts, rows, columns)?,
                scratch,
            );
            let told =
                keys.inspect(|key| on_key.into_iter().for_each(|tell| tell(context, key.bits())));
            count.write(told.count() as u32);
            Ok(())
        })
    }
}
