//! Recursion depth: 6

use snailgrid::n_queens::*;

use super::*;

const QUEENS: u8 = 12;
const QUEENS_WORDS: usize = least_words(QUEENS);

pub fn entry_point() {
    answer::<QUEENS_WORDS>();
    if cfg!(second_size) {
        answer::<1000>();
    }
}

fn answer<const WORDS: usize>() {
    keep!(|side: u8, scratch: &mut Scratch<WORDS>| solve(side, scratch));
}

pub fn proof() {
    prove::<{ least_words(1) }>();
    prove::<QUEENS_WORDS>();
}

fn prove<const WORDS: usize>() {
    values!(Part);
    debug::<Parts>();
    storage!(Scratch<WORDS>);
    keep!(|side: u8| (least_words(side), fastest_words(side), parts(side).map(iterator)));
    keep!(|side: u8, scratch: &mut Scratch<WORDS>| solve(side, scratch));
    keep!(|part: &Part, scratch: &mut Scratch<WORDS>| part.count(scratch));
}
