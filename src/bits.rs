//! Small sets held in the bits of a word.

/// The number of the lowest set bit; 64 if there is none.
#[cfg_attr(target_pointer_width = "64", inline)]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
pub(crate) fn lowest(word: u64) -> usize {
    word.trailing_zeros() as usize
}

/// The number of set bits.
#[cfg_attr(target_pointer_width = "64", inline)]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
pub(crate) const fn count_ones(word: u64) -> u32 {
    word.count_ones()
}

/// The numbers of the set bits, lowest first.
#[inline]
pub(crate) fn ones(mut word: u32) -> impl Iterator<Item = usize> + Clone {
    core::iter::from_fn(move || {
        let bit = (word != 0).then(|| lowest(word.into()))?;
        word &= word - 1;
        Some(bit)
    })
}

/// The lowest bit of every byte.
pub(crate) const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// Bit i is set where `one[i] == other[i]`. Only the first 64 are compared.
#[inline(never)]
pub(crate) fn matches<T: Eq>(one: &[T], other: &[T]) -> u64 {
    let len = one.len().min(other.len()).min(64);
    let (one, one_rest) = one.get(..len).unwrap_or_default().as_chunks::<16>();
    let (other, other_rest) = other.get(..len).unwrap_or_default().as_chunks::<16>();
    let rest = one_rest.iter().zip(other_rest);
    let rest = rest.rfold(0u32, |bits, (one, other)| bits << 1 | u32::from(one == other)).into();
    one.iter()
        .zip(other)
        .rfold(rest, |bits: u64, (one, other)| bits << 16 | u64::from(sixteen_matches(one, other)))
}

/// [`matches()`] for sixteen items, which compiles to vector compares and one mask instruction.
#[inline]
pub(crate) fn sixteen_matches<T: Eq>(one: &[T; 16], other: &[T; 16]) -> u32 {
    let (mut bits, mut part) = (0, 0);
    for index in (0..16).rev() {
        part = part << 1 | u32::from(one[index] == other[index]);
        // Only from parts this short does the compiler see that the mask needs no rearranging.
        if matches!(index, 0 | 6 | 12) {
            (bits, part) = (bits << 6 | part, 0);
        }
    }
    bits
}
