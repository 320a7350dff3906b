//! Small sets held in the bits of a word.

/// The numbers of the set bits, lowest first.
#[inline]
pub(crate) fn ones(mut word: u32) -> impl Iterator<Item = u32> + Clone {
    core::iter::from_fn(move || {
        let bit = (word != 0).then(|| word.trailing_zeros())?;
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
#[inline]
pub(crate) fn matches<T: Eq>(one: &[T], other: &[T]) -> u64 {
    let len = one.len().min(other.len()).min(64);
    let ((one, one_rest), (other, other_rest)) = (
        one.get(..len).unwrap_or_default().as_chunks::<16>(),
        other.get(..len).unwrap_or_default().as_chunks::<16>(),
    );
    // At a fixed length of sixteen, this fold becomes vector compares and one mask instruction.
    let few = |one: &[T], other: &[T]| {
        one.iter()
            .zip(other)
            .rfold(0, |bits: u32, (one, other)| bits << 1 | u32::from(one == other))
    };
    let rest = few(one_rest, other_rest).into();
    one.iter()
        .zip(other)
        .rfold(rest, |bits: u64, (one, other)| bits << 16 | u64::from(few(one, other)))
}
