//! From C's pointers to references, refusing what is null, misaligned or impossibly long.
//!
//! Each `unsafe` function here needs what the header asks of its callers: that a pointer which is
//! not null leads to as many elements as is said, and that nothing else touches them meanwhile.

use core::mem::MaybeUninit;
use core::slice;

use solvers::Grid;

use crate::status::{Fault, Outcome, snailgrid_status, status};

pub fn usable<T>(pointer: *const T) -> Outcome {
    if pointer.is_null() {
        Err(snailgrid_status::NullPointer.into())
    } else if !pointer.is_aligned() {
        Err(snailgrid_status::Misaligned.into())
    } else {
        Ok(())
    }
}

/// Where a result goes.
pub unsafe fn output<'a, T>(pointer: *mut T) -> Outcome<&'a mut MaybeUninit<T>> {
    usable(pointer)?;
    // SAFETY: it is aligned and not null, and the caller vouches for the rest.
    Ok(unsafe { &mut *pointer.cast() })
}

/// An array, which may be null if it is empty.
pub unsafe fn array<'a, T>(pointer: *const T, length: usize) -> Outcome<&'a [T]> {
    if length == 0 {
        return Ok(&[]);
    }
    usable(pointer)?;
    // A negative number that was passed as a `size_t` ends here.
    if length > const { isize::MAX as usize / size_of::<T>() } {
        return Err(snailgrid_status::BadSize.into());
    }
    // SAFETY: as for `output`.
    Ok(unsafe { slice::from_raw_parts(pointer, length) })
}

/// A grid's cells, row after row. Its size is held to `R` by `C` before anything is read.
pub unsafe fn cells<'a, T, const R: usize, const C: usize>(
    pointer: *const T,
    rows: usize,
    columns: usize,
) -> Outcome<&'a [T]> {
    let fits = (1..=R).contains(&rows) && (1..=C).contains(&columns);
    let length = rows.checked_mul(columns).filter(|_| fits).ok_or(snailgrid_status::BadSize)?;
    // SAFETY: the caller vouches for it.
    unsafe { array(pointer, length) }
}

pub unsafe fn grid<'a, T, const R: usize, const C: usize>(
    pointer: *const T,
    rows: usize,
    columns: usize,
) -> Outcome<Grid<'a, T, R, C>> {
    // SAFETY: the caller vouches for it.
    Ok(Grid::packed(unsafe { cells::<T, R, C>(pointer, rows, columns)? }, rows, columns)?)
}

/// A grid whose cells must each be 0 or 1.
pub unsafe fn flags<'a, const N: usize>(
    pointer: *const u8,
    rows: usize,
    columns: usize,
) -> Outcome<Grid<'a, bool, N, N>> {
    // SAFETY: the caller vouches for it.
    let bytes = unsafe { cells::<u8, N, N>(pointer, rows, columns)? };
    // One pass with no branch settles the usual case.
    if bytes.iter().fold(0, |all, byte| all | byte) > 1 {
        return Err(Fault(snailgrid_status::BadValue, bytes.iter().position(|&byte| byte > 1)));
    }
    // SAFETY: a byte that is 0 or 1 is a `bool`.
    unsafe { grid(pointer.cast(), rows, columns) }
}

/// Fills the start of `things` with what the judge's `letters` stand for, and gives that part.
pub fn parse<'a, T: TryFrom<u8>>(letters: &[u8], things: &'a mut [T]) -> Outcome<&'a [T]> {
    let things = things.get_mut(..letters.len()).ok_or(snailgrid_status::BadSize)?;
    for (index, (thing, &letter)) in things.iter_mut().zip(letters).enumerate() {
        *thing = T::try_from(letter).map_err(|_| Fault(snailgrid_status::BadValue, Some(index)))?;
    }
    Ok(things)
}

/// [`status`], for a function that also says which element is at fault.
#[inline]
pub unsafe fn status_at(place: *mut usize, body: impl FnOnce() -> Outcome) -> snailgrid_status {
    status(|| {
        body().inspect_err(|&Fault(_, index)| {
            // SAFETY: the header's contract. A null `place` asks for nothing.
            if let (Some(index), Ok(place)) = (index, unsafe { output(place) }) {
                place.write(index);
            }
        })
    })
}
