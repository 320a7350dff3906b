//! Look-ups whose range the algorithm has proven, but the optimiser cannot.
//!
//! Plain `items[index]` would keep a path to a panic in the firmware. These helpers keep none: in a
//! release build a broken invariant gives a harmless value. In a debug build they assert, so that
//! it fails a test instead of changing an answer. Where being out of range is an expected case, use
//! `get` and say so.

use core::ops::Range;

/// `value`, which is less than `limit`. With a constant power of two, this costs one mask.
#[inline(always)]
pub(crate) const fn below(value: usize, limit: usize) -> usize {
    debug_assert!(value < limit);
    value % limit
}

/// What is in `option`, which is not `None`.
#[inline(always)]
pub(crate) fn present<T: Default>(option: Option<T>) -> T {
    debug_assert!(option.is_some());
    option.unwrap_or_default()
}

/// `items[index]`.
#[inline(always)]
pub(crate) fn at<T: Copy + Default>(items: &[T], index: usize) -> T {
    present(items.get(index).copied())
}

/// Lets `change` work on `items[index]`, and gives what it returns.
#[inline(always)]
pub(crate) fn update<T, R: Default>(
    items: &mut [T],
    index: usize,
    change: impl FnOnce(&mut T) -> R,
) -> R {
    present(items.get_mut(index).map(change))
}

/// `items[index] = value`.
#[inline(always)]
pub(crate) fn put<T>(items: &mut [T], index: usize, value: T) {
    update(items, index, |item| *item = value);
}

/// `&items[range]`.
#[inline(always)]
pub(crate) fn part<T>(items: &[T], range: Range<usize>) -> &[T] {
    present(items.get(range))
}

/// `&mut items[range]`.
#[inline(always)]
pub(crate) fn part_mut<T>(items: &mut [T], range: Range<usize>) -> &mut [T] {
    present(items.get_mut(range))
}

/// `items.split_at_mut(len)`.
#[inline(always)]
pub(crate) fn split_mut<T>(items: &mut [T], len: usize) -> (&mut [T], &mut [T]) {
    present(items.split_at_mut_checked(len))
}
