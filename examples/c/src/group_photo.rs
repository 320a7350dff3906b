//! group-photo.

use core::ffi::c_char;

use solvers::group_photo::{self, Comparison, Condition, Friend};

use crate::capacity::SNAILGRID_PHOTO_CONDITIONS as CONDITIONS;
use crate::pointers::{array, output, status_at};
use crate::status::{Fault, snailgrid_status};

/// The judge's `N~F=0` is `{'N', 'F', '=', 0}`.
#[repr(C)]
pub struct snailgrid_condition {
    /// One of `A C F J M N R T`.
    pub one: c_char,
    pub other: c_char,
    /// `=`, `<` or `>`.
    pub comparison: c_char,
    /// The number of people between them, from 0 to 9. It is not a character.
    pub between: u8,
}

impl snailgrid_condition {
    fn parse(&self) -> Option<Condition> {
        let [one, other, comparison] =
            [self.one, self.other, self.comparison].map(|letter| letter.to_ne_bytes()[0]);
        let friends = [one.try_into().ok()?, other.try_into().ok()?];
        let between = (self.between <= 9).then_some(self.between)?;
        Some(Condition { friends, comparison: comparison.try_into().ok()?, between })
    }
}

/// Counts the line-ups that meet every condition.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn snailgrid_group_photo(
    conditions: *const snailgrid_condition,
    count: usize,
    line_ups: *mut u32,
    place: *mut usize,
) -> snailgrid_status {
    let blank =
        Condition { friends: [Friend::Apeach; 2], comparison: Comparison::Equal, between: 0 };
    let mut parsed = [blank; CONDITIONS];
    // SAFETY: the header's contract.
    unsafe {
        status_at(place, || {
            let parsed = parsed.get_mut(..count).ok_or(snailgrid_status::BadSize)?;
            let (given, line_ups) = (array(conditions, count)?, output(line_ups)?);
            for (index, (parsed, given)) in parsed.iter_mut().zip(given).enumerate() {
                *parsed = given.parse().ok_or(Fault(snailgrid_status::BadValue, Some(index)))?;
            }
            line_ups.write(group_photo::solve(parsed)?);
            Ok(())
        })
    }
}
