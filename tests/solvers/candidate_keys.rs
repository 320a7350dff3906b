use std::collections::HashSet;
use std::hash::{Hash, Hasher};

use snailgrid::Grid;
use snailgrid::candidate_keys::{Key, Scratch, set_words, solve};

use crate::support::{array, for_seeds, on_a_large_stack, pick};

/// Tries every set of columns, smallest masks first.
fn reference<T: Eq + Hash, const C: usize>(rows: &[[T; C]], columns: usize) -> Vec<u16> {
    let mut keys: Vec<u16> = Vec::new();
    for set in (1..1u32 << columns).map(|set| set as u16) {
        let mut seen = HashSet::new();
        let project = |row| {
            (0..columns)
                .filter(|c| set >> c & 1 == 1)
                .map(|c| &<[T; C]>::as_slice(row)[c])
                .collect::<Vec<_>>()
        };
        if keys.iter().all(|key| key & set != *key)
            && rows.iter().all(|row| seen.insert(project(row)))
        {
            keys.push(set);
        }
    }
    keys
}

fn check<const R: usize, const C: usize, const WORDS: usize>(seeds: u64) {
    let mut scratch = Scratch::<R, WORDS>::new();
    for_seeds(seeds, |rng| {
        let (rows, columns) = (rng.usize(1..=R), rng.usize(1..=C).max(rng.usize(1..=C)));
        let mix = pick(rng, &[&[2][..], &[3], &[1, 2, 3, 5], &[2, 4, 30, 1000]]);
        let variety: [u16; C] = std::array::from_fn(|_| pick(rng, mix));
        let mut relation: [[u16; C]; R] =
            std::array::from_fn(|_| variety.map(|values| rng.u16(..values).wrapping_neg()));
        // Most tables have their repeated rows moved out of sight, or the answer would mostly be 0.
        let (mut seen, keep_repeats, mut live) = (HashSet::new(), rng.u8(..8) == 0, 0);
        for row in 0..rows {
            if seen.insert(relation[row][..columns].to_vec()) || keep_repeats {
                relation.swap(live, row);
                live += 1;
            }
        }
        let mut found = solve(Grid::within(&relation, live, columns).unwrap(), &mut scratch);
        let keys: Vec<_> = found.clone().collect();
        assert_eq!(found.clone().count(), keys.len());
        for left in (0..=keys.len()).rev().take(40) {
            assert_eq!(found.len(), left);
            found.next();
        }
        assert!(keys.iter().all(|key| key.columns().len() as u32 == key.bits().count_ones()));
        assert_eq!(
            keys.iter().map(|key| key.bits()).collect::<Vec<_>>(),
            reference(&relation[..live], columns)
        );
        assert!(
            keys.iter()
                .all(|key| key.columns().map(|column| 1 << column).sum::<u16>() == key.bits())
        );
    });
}

#[test]
fn judge_sample() {
    let relation = [
        ["100", "ryan", "music", "2"],
        ["200", "apeach", "math", "2"],
        ["300", "tube", "computer", "3"],
        ["400", "con", "computer", "4"],
        ["500", "muzi", "music", "3"],
        ["600", "apeach", "music", "2"],
    ];
    let mut scratch = Scratch::<6, { set_words(4) }>::default();
    assert!(solve(&relation, &mut scratch).map(Key::bits).eq([0b0001, 0b0110]));
}

#[test]
fn cells_are_never_joined() {
    let relation = [["1", "11"], ["11", "1"], ["1", "1"]];
    assert!(solve(&relation, &mut Scratch::<3, 1>::new()).map(Key::bits).eq([0b11]));
}

#[test]
fn matches_the_reference_at_the_judges_sizes() {
    check::<20, 8, { set_words(8) }>(1000);
}

#[test]
fn matches_the_reference_where_one_method_gives_way_to_the_next() {
    check::<12, 10, { set_words(10) }>(200);
    check::<70, 9, { set_words(9) }>(300);
    check::<14, 4, 1>(400);
    // A column with a value of its own in every row fills the hash table of a small table.
    for rows in [10, 11, 63, 64, 65] {
        let relation: [[usize; 3]; 65] = std::array::from_fn(|row| [row % 9, row * row, row / 9]);
        let mut scratch = Scratch::<65, 1>::new();
        let keys = solve(Grid::within(&relation, rows, 3).unwrap(), &mut scratch);
        assert!(keys.map(Key::bits).eq([0b010, 0b101]));
    }
}

#[test]
fn a_single_column_is_a_key_unless_a_value_repeats() {
    let mut scratch = Scratch::<66, 1>::new();
    for rows in 2..=66 {
        let mut relation: [[usize; 1]; 66] = std::array::from_fn(|row| [row * row]);
        let mut keys = |relation: &[_; 66]| {
            solve(Grid::within(relation, rows, 1).unwrap(), &mut scratch).count()
        };
        assert_eq!(keys(&relation), 1);
        relation[rows - 1] = relation[rows / 3];
        assert_eq!(keys(&relation), 0);
    }
}

#[test]
fn matches_the_reference_on_text() {
    for_seeds(100, |rng| {
        let relation = array::<_, 90, 4>(|| "ab".repeat(rng.usize(..4)) + &rng.u8(..6).to_string());
        let (rows, mut scratch) = (rng.usize(1..=90), Scratch::<90, 1>::new());
        let keys = solve(Grid::within(&relation, rows, 4).unwrap(), &mut scratch);
        assert!(keys.map(Key::bits).eq(reference(&relation[..rows], 4)));
    });
}

#[test]
fn matches_the_reference_on_tall_and_on_wide_tables() {
    check::<600, 9, { set_words(9) }>(300);
    check::<70, 16, { set_words(16) }>(12);
}

#[test]
fn one_row_and_repeated_rows() {
    assert_eq!(solve(&[[0u8; 16]], &mut Scratch::<1, { set_words(16) }>::new()).count(), 16);
    assert_eq!(solve(&[[0u8; 16]; 99], &mut Scratch::<99, { set_words(16) }>::new()).count(), 0);
    assert_eq!([0, 5, 6, 15, 16, usize::MAX].map(set_words), [1, 1, 2, 1024, 2048, 2048]);
}

#[test]
fn colliding_hashes_do_not_change_the_answer() {
    #[derive(PartialEq, Eq)]
    struct Collider(u8);
    impl Hash for Collider {
        fn hash<H: Hasher>(&self, _: &mut H) {}
    }
    for_seeds(20, |rng| {
        let relation = array::<_, 80, 4>(|| Collider(rng.u8(..20)));
        for rows in [40, 80] {
            let mut scratch = Scratch::<80, 1>::new();
            let keys = solve(Grid::within(&relation, rows, 4).unwrap(), &mut scratch);
            assert!(keys.map(Key::bits).eq(reference(&relation[..rows], 4)));
        }
    });
}

#[test]
fn the_tallest_table() {
    let check = || {
        let relation: [[u32; 4]; 65_535] =
            std::array::from_fn(|row| [row % 256, 7, row / 256, row].map(|cell| cell as u32));
        assert!(
            solve(&relation, &mut Scratch::<65_535, 1>::new()).map(Key::bits).eq([0b0101, 0b1000])
        );
    };
    on_a_large_stack(check);
}
