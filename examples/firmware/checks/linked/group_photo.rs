//! Recursion depth: 7

use snailgrid::group_photo::*;

use super::*;

pub fn entry_point() {
    keep!(|conditions: &[Condition]| solve(conditions));
}

pub fn proof() {
    values!(Friend, Comparison, Condition);
    keep!(|conditions: &[Condition]| solve(conditions));
    keep!(|letter: u8| (Friend::try_from(letter), Comparison::try_from(letter)));
    keep!(|condition: &Condition, between: u8| condition.allows(between));
}
