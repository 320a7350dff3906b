//! coloring-book: a whole picture's sizes, and a camera's blobs a row at a time.

use core::ffi::c_void;

use solvers::coloring_book::{self, Region, Summary};

use crate::capacity::{SNAILGRID_PICTURE_COLUMNS as COLUMNS, snailgrid_color};
use crate::pointers::{array, grid, output};
use crate::status::{snailgrid_status, status};
use crate::storage::{Storage, storage};

/// As many rows as keep a picture under 2³¹ cells.
const ROWS: usize = i32::MAX as usize / COLUMNS;

/// The judge's answer.
#[repr(C)]
pub struct snailgrid_summary {
    pub regions: u32,
    /// The cells in the largest region.
    pub largest: u32,
}

impl From<Summary> for snailgrid_summary {
    fn from(Summary { regions, largest }: Summary) -> Self {
        Self { regions, largest }
    }
}

/// A finished region. Its centroid is each sum over the area.
#[repr(C)]
pub struct snailgrid_blob {
    pub row_sum: u64,
    pub column_sum: u64,
    pub area: u32,
    pub top: u16,
    pub left: u16,
    /// The last row, included.
    pub bottom: u16,
    /// The last column, included.
    pub right: u16,
    pub color: snailgrid_color,
}

/// Is given each region as it is finished. The pointer lasts until it returns.
pub type snailgrid_on_blob =
    Option<unsafe extern "C" fn(context: *mut c_void, blob: *const snailgrid_blob)>;

fn telling(
    on_blob: snailgrid_on_blob,
    context: *mut c_void,
) -> impl FnMut(Region<snailgrid_color>) {
    move |Region { color, area, top_left, bottom_right, row_sum, column_sum, .. }| {
        let (top, left) = (top_left.row as u16, top_left.column as u16);
        let (bottom, right) = (bottom_right.row as u16, bottom_right.column as u16);
        let blob = snailgrid_blob { row_sum, column_sum, area, top, left, bottom, right, color };
        // SAFETY: the header's contract.
        on_blob.into_iter().for_each(|tell| unsafe { tell(context, &blob) });
    }
}

storage!(snailgrid_coloring, coloring_book::Scratch<snailgrid_color, COLUMNS>, b"colo", coloring_book::Scratch::new());

/// Prepares the working memory of coloring-book.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_coloring_init(
    storage: *mut snailgrid_coloring,
    size: usize,
) -> snailgrid_status {
    // SAFETY: the header's contract.
    unsafe { Storage::init(storage, size) }
}

/// Counts the regions of a picture, and the cells of the largest.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_coloring_book(
    storage: *mut snailgrid_coloring,
    picture: *const snailgrid_color,
    rows: usize,
    columns: usize,
    summary: *mut snailgrid_summary,
) -> snailgrid_status {
    status(|| {
        // SAFETY: the header's contract.
        let (scratch, picture, summary) = unsafe {
            (
                Storage::open(storage)?,
                grid::<_, ROWS, COLUMNS>(picture, rows, columns)?,
                output(summary)?,
            )
        };
        summary.write(coloring_book::solve(picture, scratch, |_| {}).into());
        Ok(())
    })
}

storage!(snailgrid_blobs, coloring_book::RegionScratch<snailgrid_color, COLUMNS>, b"blob", coloring_book::RegionScratch::new());

/// Prepares a picture whose regions are found as its rows arrive.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_blobs_init(
    storage: *mut snailgrid_blobs,
    size: usize,
) -> snailgrid_status {
    // SAFETY: the header's contract.
    unsafe { Storage::init(storage, size) }
}

/// Begins a picture of this width, and abandons any other.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_blobs_start(
    blobs: *mut snailgrid_blobs,
    columns: usize,
) -> snailgrid_status {
    // SAFETY: the header's contract.
    status(|| Ok(unsafe { Storage::open(blobs)? }.scan(columns).map(drop)?))
}

/// Takes the next row, of at most 65,535.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_blobs_push_row(
    blobs: *mut snailgrid_blobs,
    row: *const snailgrid_color,
    columns: usize,
    on_blob: snailgrid_on_blob,
    context: *mut c_void,
) -> snailgrid_status {
    status(|| {
        // SAFETY: the header's contract.
        let (scratch, row) = unsafe { (Storage::open(blobs)?, array(row, columns)?) };
        Ok(scratch.resume().push_row(row, telling(on_blob, context))?)
    })
}

/// Ends the picture. The next row begins another of the same width.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_blobs_finish(
    blobs: *mut snailgrid_blobs,
    on_blob: snailgrid_on_blob,
    context: *mut c_void,
    summary: *mut snailgrid_summary,
) -> snailgrid_status {
    status(|| {
        // SAFETY: the header's contract.
        let (scratch, summary) = unsafe { (Storage::open(blobs)?, output(summary)?) };
        summary.write(scratch.resume().finish(telling(on_blob, context)).into());
        Ok(())
    })
}
