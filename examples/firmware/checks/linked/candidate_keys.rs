//! Recursion depth: 9

use snailgrid::candidate_keys::*;

use super::*;

const KEY_ROWS: usize = 20;
const KEY_COLUMNS: usize = 8;
const KEY_WORDS: usize = set_words(KEY_COLUMNS);

pub fn entry_point() {
    answer::<KEY_ROWS, KEY_COLUMNS, KEY_WORDS>();
    if cfg!(second_size) {
        answer::<40, 3, 1>();
    }
}

fn answer<const R: usize, const C: usize, const WORDS: usize>() {
    keep!(|relation: Grid<&str, R, C>, scratch: &mut Scratch<R, WORDS>| {
        solve(relation, scratch).count()
    });
}

pub fn proof() {
    prove::<u32, 1, 1, 1>();
    prove::<u32, 40, 9, 16>();
    prove::<&str, KEY_ROWS, KEY_COLUMNS, KEY_WORDS>();
}

fn prove<T: Eq + Hash, const R: usize, const C: usize, const WORDS: usize>() {
    values!(Key);
    debug::<Keys>();
    storage!(Scratch<R, WORDS>);
    keep!(|columns: usize| set_words(columns));
    keep!(|relation: Grid<T, R, C>, scratch: &mut Scratch<R, WORDS>| solve(relation, scratch));
    keep!(|keys: &Keys, key: Key| (iterator(keys.clone()), key.bits(), iterator(key.columns())));
}
