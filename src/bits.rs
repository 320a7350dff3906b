//! Small sets held in the bits of a word.

use core::iter::FusedIterator;
use core::ops::{BitAnd, BitOr, BitXor, Not, Shl, Shr, Sub};

/// The number of the lowest set bit; 64 if there is none.
#[cfg_attr(target_pointer_width = "64", inline)]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
pub(crate) fn lowest(word: u64) -> usize {
    if cfg!(target_pointer_width = "64") {
        word.trailing_zeros() as usize
    } else {
        lowest_by_halves(word)
    }
}

/// Searches one half of the word, where the compiler would search both on a 32-bit chip.
#[inline(always)]
fn lowest_by_halves(word: u64) -> usize {
    let (skipped, half) = if word as u32 == 0 { (32, word >> 32) } else { (0, word) };
    skipped + (half as u32).trailing_zeros() as usize
}

/// The number of set bits.
#[cfg_attr(target_pointer_width = "64", inline)]
#[cfg_attr(not(target_pointer_width = "64"), inline(never))]
pub(crate) const fn count_ones(word: u64) -> u32 {
    word.count_ones()
}

/// The numbers of the set bits, lowest first.
#[inline]
pub(crate) fn ones(word: u32) -> Ones<u32> {
    Ones(word)
}

/// The numbers of a word's set bits, lowest first.
#[derive(Clone, Debug)]
pub(crate) struct Ones<W>(pub W);

impl<W: Word> Iterator for Ones<W> {
    type Item = usize;

    #[inline]
    fn next(&mut self) -> Option<usize> {
        let word = self.0;
        (word != W::EMPTY).then(|| {
            self.0 = word.without_lowest_bit();
            lowest(word.into())
        })
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let len = self.0.into().count_ones() as usize;
        (len, Some(len))
    }
}

impl<W: Word> ExactSizeIterator for Ones<W> {}

impl<W: Word> FusedIterator for Ones<W> {}

/// `u32` or `u64`. A set that fits in the first takes half the instructions on a 32-bit chip.
pub(crate) trait Word:
    Copy
    + Eq
    + From<bool>
    + Into<u64>
    + Not<Output = Self>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Sub<Output = Self>
    + Shl<usize, Output = Self>
    + Shr<usize, Output = Self>
{
    const EMPTY: Self;

    /// The word without its lowest set bit. It must have one.
    ///
    /// Subtracting 1 borrows from that bit, and leaves those above it alone:
    ///
    /// ```text
    /// word               0110 1000
    /// word - 1           0110 0111
    /// word & (word - 1)  0110 0000
    /// ```
    #[inline(always)]
    fn without_lowest_bit(self) -> Self {
        self & (self - true.into())
    }

    /// Its lowest set bit alone. It must have one.
    #[inline(always)]
    fn lowest_bit(self) -> Self {
        self ^ self.without_lowest_bit()
    }
}

impl Word for u32 {
    const EMPTY: Self = 0;
}

impl Word for u64 {
    const EMPTY: Self = 0;
}

/// The lowest bit of every byte.
pub(crate) const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

/// 2³² over the golden ratio. The high bits of a product with it make a good hash.
pub(crate) const GOLDEN_RATIO: u32 = 0x9e37_79b1;

/// Packs eight bytes, each 0 or 1, into eight bits: byte i becomes bit i.
///
/// A product is a sum of shifted copies. The high half is first folded into the low one, since a
/// Cortex-M0 multiplies only 32 bits. Four copies of that then interlock in the top byte, and no
/// two bits meet anywhere, so nothing carries:
///
/// ```text
/// folded  ...h...d ...g...c ...f...b ...e...a
/// << 3    h...d... g...c... f...b... e...a...
/// << 10   .g...c.. .f...b.. .e...a.. ........
/// << 17   ..f...b. ..e...a. ........ ........
/// << 24   ...e...a ........ ........ ........
/// sum     hgfedcba
/// ```
#[inline(always)]
pub(crate) fn gather(bytes: u64) -> u8 {
    debug_assert_eq!(bytes & !EACH_BYTE, 0);
    let folded = bytes as u32 | ((bytes >> 32) as u32) << 4;
    (folded.wrapping_mul(1 << 3 | 1 << 10 | 1 << 17 | 1 << 24) >> 24) as u8
}

/// The reverse of [`gather`]: bit i becomes byte i.
///
/// Each half takes four copies, seven bits apart, and keeps one bit of each:
///
/// ```text
/// copies  .......d cba...dc ba...dcb a...dcba
/// kept    .......d .......c .......b .......a
/// ```
#[inline(always)]
pub(crate) fn scatter(bits: u8) -> u64 {
    let half = |four: u8| (u32::from(four) * (1 | 1 << 7 | 1 << 14 | 1 << 21)) & EACH_BYTE as u32;
    u64::from(half(bits & 0xf)) | u64::from(half(bits >> 4)) << 32
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_lowest_bit_is_found_in_either_half() {
        assert_eq!(lowest_by_halves(0), 64);
        for bit in 0..64 {
            assert_eq!(lowest_by_halves(1 << bit), bit);
            assert_eq!(lowest_by_halves(u64::MAX << bit), bit);
        }
    }

    #[test]
    fn every_byte_is_scattered_and_gathered() {
        for bits in 0..=u8::MAX {
            let bytes = u64::from_le_bytes(core::array::from_fn(|bit| bits >> bit & 1));
            assert_eq!((scatter(bits), gather(bytes)), (bytes, bits));
        }
    }
}
