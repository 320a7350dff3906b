//! Division of 64-bit numbers.

use core::num::{NonZeroU32, NonZeroU64};

/// Whether this is one of the smallest cores, such as the Cortex-M0, which divide in software.
/// Stable Rust has no flag for that, but the same cores lack atomic instructions.
const IS_SMALL_CORE: bool = !cfg!(target_has_atomic = "32");

/// The quotient and the remainder.
#[inline(always)]
pub(super) fn divide(dividend: u64, divisor: NonZeroU64) -> (u64, u64) {
    if IS_SMALL_CORE {
        return long_division(dividend, divisor);
    }
    match (u32::try_from(dividend), NonZeroU32::try_from(divisor)) {
        // Most times fit, and then a 32-bit core needs an instruction instead of a call.
        (Ok(dividend), Ok(divisor)) if usize::BITS == 32 => {
            ((dividend / divisor).into(), (dividend % divisor).into())
        }
        _ => (dividend / divisor, dividend % divisor),
    }
}

/// Divides the top 32 bits in one go, and brings the others down one at a time. Most times have no
/// others, and the compiler's own routines would take 1 KiB more flash on a Cortex-M0. The divisor
/// is below 2⁶³.
#[inline(never)]
fn long_division(dividend: u64, divisor: NonZeroU64) -> (u64, u64) {
    let (mut top, mut bits_left) = (dividend, 0);
    while top > u32::MAX.into() {
        (top, bits_left) = (top / 2, bits_left + 1);
    }
    let (mut quotient, mut remainder) = match NonZeroU32::try_from(divisor) {
        Ok(divisor) => short_division(top as u32, divisor.get()),
        Err(_) => (0, top),
    };
    for bit in (0..bits_left).rev() {
        quotient *= 2;
        remainder = 2 * remainder + u64::from(dividend as u32 >> bit & 1);
        if remainder >= divisor.get() {
            (quotient, remainder) = (quotient + 1, remainder - divisor.get());
        }
    }
    (quotient, remainder)
}

/// Takes away the divisor times each power of two that fits, from the highest down. The highest is
/// sought four bits at a time, and then one at a time.
#[inline(always)]
fn short_division(dividend: u32, divisor: u32) -> (u64, u64) {
    let (mut multiple, mut power) = (divisor, 1u32);
    while multiple <= dividend / 16 {
        (multiple, power) = (multiple * 16, power * 16);
    }
    while multiple <= dividend / 2 {
        (multiple, power) = (multiple * 2, power * 2);
    }
    let (mut quotient, mut remainder) = (0, dividend);
    while power != 0 {
        if remainder >= multiple {
            (quotient, remainder) = (quotient + power, remainder - multiple);
        }
        (multiple, power) = (multiple / 2, power / 2);
    }
    (quotient.into(), remainder.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_division_agrees_with_the_operators() {
        let near_powers = (0..64).flat_map(|bit| [(1u64 << bit) - 1, 1 << bit, (1 << bit) + 1]);
        let digits = (0..64).map(|shift| 0xdead_beef_0bad_cafe >> shift);
        let numbers = near_powers.chain(digits).chain([u64::MAX]);
        for divisor in numbers.clone().filter(|&number| number < 1 << 63).flat_map(NonZeroU64::new)
        {
            for dividend in numbers.clone() {
                let expected = (dividend / divisor, dividend % divisor);
                assert_eq!(long_division(dividend, divisor), expected, "{dividend} / {divisor}");
            }
        }
    }
}
