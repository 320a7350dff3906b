//! The hash of a cell. Collisions cost time, never the answer.

use core::hash::{Hash, Hasher};

use crate::bits::GOLDEN_RATIO;

/// A multiplicative hash, whose high bits are the well-mixed ones.
#[inline(always)]
pub(super) fn hash(cell: &impl Hash) -> u32 {
    let mut mixer = Mixer(0);
    cell.hash(&mut mixer);
    mixer.0
}

struct Mixer(u32);

impl Hasher for Mixer {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (pairs, odd) = bytes.as_chunks();
        pairs.iter().for_each(|&pair| self.write_u16(u16::from_le_bytes(pair)));
        if let [byte] = *odd {
            self.write_u8(byte);
        }
    }

    #[inline]
    fn write_u8(&mut self, value: u8) {
        self.write_u16(value.into());
    }

    #[inline]
    fn write_u16(&mut self, value: u16) {
        self.0 = (self.0 ^ u32::from(value)).wrapping_mul(GOLDEN_RATIO);
    }

    // A product never carries downwards, so values that differ only in their top bits need a turn.
    #[inline]
    fn write_u32(&mut self, value: u32) {
        self.0 = (self.0.rotate_left(13) ^ value).wrapping_mul(GOLDEN_RATIO);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0.into()
    }
}
