use snailgrid::Error;
use snailgrid::n_queens::{MAX_SIDE, Scratch, Search, fastest_words, least_words, parts, solve};

use crate::support::{for_seeds, pick};

/// OEIS A000170, from n = 1.
const PUBLISHED: [u64; 15] =
    [1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14_200, 73_712, 365_596, 2_279_184];

/// Tries each column for the next row against every queen so far.
fn reference(side: u8, queens: &mut Vec<u8>) -> u64 {
    if queens.len() == usize::from(side) {
        return 1;
    }
    let mut count = 0;
    for column in 0..side {
        if queens
            .iter()
            .rev()
            .zip(1..)
            .all(|(&queen, rows)| queen != column && queen.abs_diff(column) != rows)
        {
            queens.push(column);
            count += reference(side, queens);
            queens.pop();
        }
    }
    count
}

#[test]
fn judge_sample() {
    assert_eq!(solve(4, &mut Scratch::<{ least_words(4) }>::default()), Ok(2));
}

#[test]
fn matches_trying_every_column() {
    for side in 1..=9 {
        assert_eq!(solve(side, &mut Scratch::<0>::new()), Ok(reference(side, &mut Vec::new())));
    }
}

/// Sides 12 and 13 have placements that a quarter turn leaves as they are.
#[test]
fn matches_the_published_counts_in_scratches_of_every_size() {
    fn check<const WORDS: usize>(largest: u8) {
        let mut scratch = Scratch::<WORDS>::new();
        // Going back to a smaller side finds the scratch full of another board's quarters.
        for side in (1..=largest).chain([12]) {
            let expected = PUBLISHED[usize::from(side) - 1];
            assert_eq!(solve(side, &mut scratch), Ok(expected), "side {side}, {WORDS} words");
        }
    }
    check::<0>(14);
    // Just enough to meet in the middle, with the lists in many batches.
    check::<1650>(13);
    check::<{ fastest_words(12) }>(14);
    check::<{ fastest_words(15) }>(15);
}

#[test]
fn parts_add_up_in_any_order_and_any_scratch() {
    let (mut none, mut large) = (Scratch::<0>::new(), Scratch::<{ fastest_words(13) }>::new());
    for_seeds(3, |rng| {
        let mut mixed: Vec<_> =
            (1..=13).flat_map(|side| parts(side).unwrap().map(move |part| (side, part))).collect();
        rng.shuffle(&mut mixed);
        let mut totals = [0; 13];
        for (side, part) in mixed {
            totals[usize::from(side) - 1] +=
                if rng.bool() { part.count(&mut none) } else { part.count(&mut large) }.unwrap();
        }
        assert_eq!(totals, PUBLISHED[..13]);
    });
}

#[test]
fn parts_know_how_many_are_left() {
    for side in 1..=MAX_SIDE {
        let mut rest = parts(side).unwrap();
        for left in (0..rest.len()).rev() {
            assert_eq!((rest.next().is_some(), rest.len()), (true, left), "{side}");
        }
        assert_eq!((rest.next(), rest.len()), (None, 0), "{side}");
    }
    assert_eq!([12, 19].map(|side| parts(side).unwrap().len()), [252, 206_763]);
}

/// The boards that take too long to count whole. Their halves fill the most bits.
#[test]
fn both_methods_agree_on_parts_of_the_largest_boards() {
    let (mut none, mut small) = (Scratch::<0>::new(), Scratch::<20_000>::new());
    for_seeds(1, |rng| {
        for side in 16..=MAX_SIDE {
            let all: Vec<_> = parts(side).unwrap().collect();
            // Parts whose columns are bunched together have no placements, and prove little.
            let proven = (0..20).any(|_| {
                let part = pick(rng, &all);
                let count = part.count(&mut none).unwrap();
                assert_eq!(part.count(&mut small), Ok(count), "{part:?}");
                count > 100
            });
            assert!(proven, "{side}");
        }
    });
}

#[test]
fn a_search_gives_the_same_count_in_slices_of_any_size() {
    let mut search = Search::default();
    assert_eq!(search.advance(0), Some(0));
    for_seeds(60, |rng| {
        // A search that is abandoned halfway leaves nothing behind.
        search.start(rng.u8(1..=MAX_SIDE)).unwrap();
        let _ = search.advance(rng.u32(..100));

        let side = rng.u8(1..=10);
        search.start(side).unwrap();
        let count = loop {
            if let Some(count) = search.advance(pick(rng, &[0, 1, 2, Search::SLICE, 5000])) {
                break count;
            }
        };
        assert_eq!(count, PUBLISHED[usize::from(side) - 1], "{side}");
        assert_eq!(search.advance(1), Some(count));
    });
}

#[test]
fn a_search_takes_the_steps_that_it_is_given() {
    let slices = |steps| {
        let mut search = Search::new();
        search.start(8).unwrap();
        (1..).find(|_| search.advance(steps).is_some()).unwrap()
    };
    let steps: u32 = slices(1);
    // Plain backtracking with the left-right mirror meets 368 dead ends and full boards.
    assert!((100..368 / 2).contains(&steps), "{steps}");
    assert_eq!([7, steps - 1, steps].map(slices), [steps.div_ceil(7), 2, 1]);
}

#[test]
fn a_side_out_of_range_is_refused() {
    let mut search = Search::new();
    search.start(6).unwrap();
    for side in [0, MAX_SIDE + 1, u8::MAX] {
        let refusal = Some(Error::QueensSide { side });
        assert_eq!(solve(side, &mut Scratch::<0>::new()).err(), refusal);
        assert_eq!(solve(side, &mut Scratch::<{ fastest_words(12) }>::new()).err(), refusal);
        assert_eq!(parts(side).err(), refusal);
        assert_eq!(search.start(side).err(), refusal);
    }
    assert_eq!(search.advance(u32::MAX), Some(4));
}

#[test]
fn scratch_sizes_serve_every_smaller_board() {
    for side in 0..=u8::MAX {
        assert_eq!(least_words(side), 0);
        assert!(fastest_words(side) <= fastest_words(side.saturating_add(1)));
    }
    assert_eq!([11, 12, 16, 20].map(fastest_words), [0, 3331, 73_619, 532_067]);
}
