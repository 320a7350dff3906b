use snailgrid::compression::{Compression, solve};

use crate::support::{for_seeds, pick};

/// Writes out the coding for every unit.
fn reference(text: &[char]) -> Compression {
    let coded = |unit| {
        let units: Vec<_> = text.chunks(unit).collect();
        let mut coding = String::new();
        for run in units.chunk_by(|one, other| one == other) {
            coding.extend((run.len() > 1).then(|| run.len().to_string()));
            coding.extend(run[0]);
        }
        Compression { length: coding.chars().count(), unit }
    };
    (1..=text.len().max(1)).map(coded).min_by_key(|coding| coding.length).unwrap()
}

#[test]
fn judge_samples() {
    let samples = [
        "aabbaccc",
        "ababcdcdababcdcd",
        "abcabcdede",
        "abcabcabcabcdededededede",
        "xababcdcdababcdcd",
    ];
    assert_eq!(samples.map(|text| solve(text.as_bytes()).length), [7, 9, 8, 14, 17]);
}

#[test]
fn counts_take_their_digits() {
    for (count, length) in
        [(0, 0), (1, 1), (2, 2), (9, 2), (10, 3), (99, 3), (100, 4), (1000, 5), (100_000, 7)]
    {
        assert_eq!(solve(&vec![b'q'; count]).length, length, "{count}");
    }
}

#[test]
fn matches_the_reference_on_repeats_with_flaws() {
    for_seeds(3000, |rng| {
        let letters = &['a', 'b', 'c', '한', '7'][..rng.usize(1..=5)];
        let (mut text, longest) = (Vec::new(), pick(rng, &[1, 3, 9, 40]));
        let period = rng.usize(1..=longest);
        for _ in 0..rng.usize(..5) {
            let unit: Vec<_> =
                (0..pick(rng, &[period, period, 1])).map(|_| pick(rng, letters)).collect();
            text.extend(unit.repeat(pick(rng, &[1, 2, 3, 9, 10, 11])));
        }
        if !text.is_empty() && rng.bool() {
            let flaw = rng.usize(..text.len());
            text[flaw] = 'z';
        }
        let bytes: Vec<_> = text.iter().map(|&letter| letter as u8).collect();
        assert_eq!([solve(&text), solve(&bytes)], [reference(&text); 2]);
    });
}

/// Short texts have many near ties, at which a unit must not be dropped too soon.
#[test]
fn matches_the_reference_on_every_short_text_of_two_letters() {
    for length in 0..=13 {
        for bits in 0..1u32 << length {
            let text: Vec<_> =
                (0..length).map(|at| ['a', 'b'][(bits >> at & 1) as usize]).collect();
            assert_eq!(solve(&text), reference(&text), "{text:?}");
        }
    }
}

/// Units are compared by their ends first, which must not leave a place out.
#[test]
fn one_flaw_anywhere_in_a_unit_spoils_the_repeat() {
    for unit in 2..=12 {
        for flaw in 0..unit {
            let mut text = ('a'..).take(unit).collect::<Vec<_>>().repeat(2);
            assert_eq!(solve(&text), Compression { length: unit + 1, unit });
            text[flaw] = '!';
            assert_eq!(solve(&text), Compression { length: 2 * unit, unit: 1 });
        }
    }
}
