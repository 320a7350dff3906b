//! A microcontroller only backtracks, which is not recursive. The kernel target proves the rest.

use snailgrid::n_queens::*;

use super::*;

const LEAST_WORDS: usize = least_words(12);

pub fn entry_point() {
    answer::<LEAST_WORDS>();
    if cfg!(second_size) {
        // Enough to meet in the middle, which a microcontroller must still not link.
        answer::<4000>();
    }
}

fn answer<const WORDS: usize>() {
    keep!(|side: u8, scratch: &mut Scratch<WORDS>| solve(side, scratch));
}

pub fn proof() {
    values!(Part);
    debug::<Parts>();
    keep!(|side: u8| (least_words(side), fastest_words(side), parts(side).map(iterator)));
    storage!(Search);
    keep!(|search: &mut Search, side: u8| search.start(side));
    keep!(|search: &mut Search, steps: u32| search.advance(steps));
    prove::<LEAST_WORDS>();
    prove::<{ fastest_words(12) + 1 }>();
}

fn prove<const WORDS: usize>() {
    storage!(Scratch<WORDS>);
    keep!(|side: u8, scratch: &mut Scratch<WORDS>| solve(side, scratch));
    keep!(|part: &Part, scratch: &mut Scratch<WORDS>| part.count(scratch));
}
