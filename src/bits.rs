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

/// The lowest bits of the first eight whole words of `bytes`.
#[inline]
pub(crate) fn gather(bytes: &[u8]) -> u64 {
    let words = bytes.as_chunks().0;
    let words = words.get(..8).unwrap_or(words);
    words.iter().rfold(0, |bits, word| bits << 8 | u64::from(low_bits(u64::from_le_bytes(*word))))
}
