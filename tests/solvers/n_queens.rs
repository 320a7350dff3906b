use snailgrid::Error;
use snailgrid::n_queens::{MAX_SIDE, Scratch, fastest_words, least_words, parts, solve};

use crate::support::for_seeds;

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
fn matches_backtracking() {
    let mut scratch = Scratch::<{ fastest_words(10) }>::new();
    for side in (1..=10).chain([7, 9, 3]) {
        assert_eq!(solve(side, &mut scratch), Ok(reference(side, &mut Vec::new())), "{side}");
    }
}

#[test]
fn matches_the_published_counts_in_small_and_large_scratches() {
    let (mut small, mut large) =
        (Scratch::<{ least_words(14) }>::new(), Scratch::<{ fastest_words(15) }>::new());
    for (side, expected) in (1..).zip(PUBLISHED) {
        assert_eq!(solve(side, &mut large), Ok(expected), "{side}");
        assert!(side == 15 || solve(side, &mut small) == Ok(expected), "{side}");
    }
}

#[test]
fn parts_add_up_in_any_order_and_any_scratch() {
    let (mut small, mut large) =
        (Scratch::<{ least_words(11) }>::new(), Scratch::<{ fastest_words(11) }>::new());
    for_seeds(5, |rng| {
        let mut mixed: Vec<_> =
            (1..=11).flat_map(|side| parts(side).unwrap().map(move |part| (side, part))).collect();
        rng.shuffle(&mut mixed);
        let mut totals = [0; 11];
        for (side, part) in mixed {
            totals[usize::from(side) - 1] +=
                if rng.bool() { part.count(&mut small) } else { part.count(&mut large) }.unwrap();
        }
        assert_eq!(totals, PUBLISHED[..11]);
    });
}

#[test]
fn the_least_scratch_is_as_documented() {
    let for_14 = if usize::BITS == 64 { 1378 } else { 418 };
    assert_eq!([1, 13, 14].map(least_words), [90, 90, for_14]);
}

#[test]
fn errors() {
    let mut scratch = Scratch::<{ least_words(4) }>::new();
    for side in 0..=u8::MAX {
        assert!(least_words(side) <= fastest_words(side));
        assert!(least_words(side) <= least_words(side.saturating_add(1)));
        let first_part =
            parts(side).and_then(|mut parts| parts.next().unwrap().count(&mut scratch));
        match side {
            0 | 21.. => assert_eq!(solve(side, &mut scratch), Err(Error::QueensSide { side })),
            1..=13 => assert!(first_part.is_ok()),
            14..=MAX_SIDE => {
                assert_eq!(first_part, Err(Error::ScratchTooSmall { needed: least_words(side) }))
            }
        }
    }
}
