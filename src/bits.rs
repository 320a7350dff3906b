//! Small sets held in the bits of a word.

/// The number of the lowest set bit; 64 if there is none.
// Small cores have no instruction for this, and one shared copy saves them a kilobyte.
#[cfg_attr(target_pointer_width = "64", inline)]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
pub(crate) fn lowest(word: u64) -> usize {
    word.trailing_zeros() as usize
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

/// The lowest bit of each byte, gathered into one byte.
#[inline]
pub(crate) fn low_bits(bytes: u64) -> u8 {
    // The multiplier sends bit 8i to bit 56 + i, and no two partial products meet.
    ((bytes & EACH_BYTE).wrapping_mul(0x0102_0408_1020_4080) >> 56) as u8
}

/// Bit i is set where `one[i] == other[i]`. Only the first 64 are compared.
#[inline(never)]
pub(crate) fn matches<T: Eq>(one: &[T], other: &[T]) -> u64 {
    let len = one.len().min(other.len()).min(64);
    let (one, one_rest) = one.get(..len).unwrap_or_default().as_chunks::<16>();
    let (other, other_rest) = other.get(..len).unwrap_or_default().as_chunks::<16>();
    let rest = few_matches(one_rest, other_rest).into();
    one.iter()
        .zip(other)
        .rfold(rest, |bits: u64, (one, other)| bits << 16 | u64::from(few_matches(one, other)))
}

/// [`matches()`] for up to sixteen items. At exactly sixteen it compiles to vector compares and one
/// mask instruction.
#[inline]
pub(crate) fn few_matches<T: Eq>(one: &[T], other: &[T]) -> u32 {
    one.iter().zip(other).rfold(0, |bits, (one, other)| bits << 1 | u32::from(one == other))
}
