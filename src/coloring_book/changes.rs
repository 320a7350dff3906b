//! Finds the stretches in which a row differs from the one above, and applies them to the frontier.

use super::Color;
use super::frontier::{Frontier, Stretch, Tally};

/// Replaces the row `above` with `row`, in `above` and in `frontier`. Calls `finished` with the
/// tally, the last column and the colour of each region that does not go on.
#[inline(always)]
pub(super) fn apply<T: Color, M: Tally>(
    frontier: Frontier<'_, M>,
    above: &mut [T],
    row: &[T],
    finished: &mut impl FnMut(M, usize, T),
) {
    match row.len() {
        64.. if cfg!(target_pointer_width = "64") => {
            by_masks::<_, _, 64>(frontier, above, row, finished)
        }
        17.. if cfg!(target_pointer_width = "64") => {
            by_masks::<_, _, 17>(frontier, above, row, finished)
        }
        _ => by_cells(frontier, above, row, finished),
    };
}

#[inline(always)]
fn by_cells<T: Color, M: Tally>(
    mut frontier: Frontier<'_, M>,
    above: &mut [T],
    row: &[T],
    finished: &mut impl FnMut(M, usize, T),
) -> Option<()> {
    let above = above.get_mut(..row.len())?;
    frontier.nodes = frontier.nodes.get_mut(..row.len())?;
    let mut column = 0;
    loop {
        let (old, new) = (*above.get(column)?, *row.get(column)?);
        if old == new {
            column += 1;
            continue;
        }
        let first = column;
        let right = loop {
            *above.get_mut(column)? = new;
            column += 1;
            if row.get(column) != Some(&new) {
                break false;
            }
            let next = *above.get(column)?;
            if next != old {
                break next == new;
            }
        };
        let stretch = Stretch { first, last: column - 1 };
        if old != T::UNPAINTED
            && let Some(tally) = frontier.remove(stretch)
        {
            finished(tally, stretch.last, old);
        }
        if new != T::UNPAINTED {
            let left = row.get(first.wrapping_sub(1)) == Some(&new);
            frontier.add(stretch, [left, right], row.len() - 1);
        }
    }
}

#[inline(never)]
fn by_masks<T: Color, M: Tally, const N: usize>(
    mut frontier: Frontier<'_, M>,
    above: &mut [T],
    row: &[T],
    finished: &mut impl FnMut(M, usize, T),
) -> Option<()> {
    let above = above.get_mut(..row.len())?;
    frontier.nodes = frontier.nodes.get_mut(..row.len())?;
    let last_start = row.len().checked_sub(N)?;
    let mut next = 0;
    while next < row.len() {
        let start = next.min(last_start);
        next += N;
        let new: &[T; N] = row.get(start..)?.first_chunk()?;
        let old: &[T; N] = above.get(start..)?.first_chunk()?;
        let changed = !equal::<T, N>(new, old) & u64::MAX >> (64 - N);
        if changed == 0 {
            continue;
        }
        let gone = changed & !equal::<T, N>(old, &[T::UNPAINTED; N]);
        let come = changed & !equal::<T, N>(new, &[T::UNPAINTED; N]);
        let (old_runs, new_runs) = (as_next::<T, N>(old), as_next::<T, N>(new));
        for (first, last) in stretches(gone, old_runs) {
            let stretch = Stretch { first: start + first, last: start + last };
            if let Some(tally) = frontier.remove(stretch) {
                finished(tally, stretch.last, old[last % N]);
            }
        }
        let lefts = new_runs << 1 | u64::from(row.get(start.wrapping_sub(1)) == Some(&new[0]));
        let end = Some(&new[N - 1]);
        let rights = new_runs
            | u64::from((row.get(start + N) == end) & (above.get(start + N) == end)) << (N - 1);
        for (first, last) in stretches(come, new_runs) {
            let stretch = Stretch { first: start + first, last: start + last };
            frontier.add(
                stretch,
                [lefts >> first & 1 == 1, rights >> last & 1 == 1],
                start + N - 1,
            );
        }
        *above.get_mut(start..)?.first_chunk_mut()? = *new;
    }
    None
}

#[inline(always)]
fn stretches(cells: u64, as_next: u64) -> impl Iterator<Item = (usize, usize)> {
    let inner = cells & cells >> 1 & as_next;
    let (mut firsts, mut lasts) = (cells & !(inner << 1), cells & !inner);
    core::iter::from_fn(move || {
        (firsts != 0).then(|| {
            let ends = (firsts.trailing_zeros() as usize, lasts.trailing_zeros() as usize % 64);
            firsts &= firsts - 1;
            lasts &= lasts.wrapping_sub(1);
            ends
        })
    })
}

#[inline(always)]
fn as_next<T: Color, const N: usize>(cells: &[T; N]) -> u64 {
    mask(N - 1, &cells[..N - 1], &cells[1..])
}

#[inline(always)]
fn equal<T: Color, const N: usize>(one: &[T; N], other: &[T; N]) -> u64 {
    mask(N, one, other)
}

#[inline(always)]
fn mask<T: Color>(len: usize, one: &[T], other: &[T]) -> u64 {
    let mut bits = 0;
    for chunk in 0..len.div_ceil(16) {
        let start = (chunk * 16).min(len - 16);
        if let (Some(one), Some(other)) = (one[start..].first_chunk(), other[start..].first_chunk())
        {
            bits |= u64::from(crate::bits::sixteen_matches(one, other)) << start;
        }
    }
    bits
}
