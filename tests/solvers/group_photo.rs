use snailgrid::Error;
use snailgrid::group_photo::Comparison::{self, Equal, Greater, Less};
use snailgrid::group_photo::Friend::{self, Con, Frodo, Muzi, Neo, Ryan, Tube};
use snailgrid::group_photo::{Condition, solve};

use crate::support::{for_seeds, pick, wild};

fn holds(condition: &Condition, between: u8) -> bool {
    match condition.comparison {
        Less => between < condition.between,
        Equal => between == condition.between,
        Greater => between > condition.between,
    }
}

fn met_by(condition: &Condition, places: &[u8]) -> bool {
    let [one, other] = condition.friends.map(|friend| places[friend as usize]);
    holds(condition, one.abs_diff(other) - 1)
}

/// Each friend's place, in all 8! line-ups.
fn line_ups() -> Vec<Vec<u8>> {
    (0..8).fold(vec![vec![]], |shorter, newest| {
        let insert = |order: &Vec<u8>, at| [&order[..at], &[newest], &order[at..]].concat();
        shorter
            .iter()
            .flat_map(|order| (0..=order.len()).map(move |at| insert(order, at)))
            .collect()
    })
}

#[test]
fn judge_samples() {
    let count = |wishes: [_; 2]| {
        solve(&wishes.map(|(friends, comparison, between)| Condition {
            friends,
            comparison,
            between,
        }))
    };
    assert_eq!(count([([Neo, Frodo], Equal, 0), ([Ryan, Tube], Greater, 2)]), Ok(3648));
    assert_eq!(count([([Muzi, Con], Less, 2), ([Con, Muzi], Greater, 1)]), Ok(0));
}

#[test]
fn matches_trying_every_line_up() {
    let line_ups = line_ups();
    for_seeds(400, |rng| {
        // Most cases keep only what one line-up meets, so that the answer is seldom 0.
        let witness = (rng.u8(..4) > 0).then(|| &line_ups[rng.usize(..line_ups.len())]);
        let conditions: Vec<_> = (0..pick(rng, &[0, 1, 2, 4, 8, 16, 40]))
            .map(|_| {
                let mut friends = Friend::ALL;
                rng.shuffle(&mut friends);
                let (digit, any) = (rng.u8(..8), wild(rng) as u8);
                let (comparison, between) =
                    (pick(rng, &[Less, Equal, Greater]), pick(rng, &[digit, digit, any]));
                Condition { friends: [friends[0], friends[1]], comparison, between }
            })
            .filter(|condition| witness.is_none_or(|places| met_by(condition, places)))
            .collect();
        let expected =
            line_ups.iter().filter(|places| conditions.iter().all(|c| met_by(c, places)));
        assert_eq!(solve(&conditions), Ok(expected.count() as u32));
        for condition in &conditions {
            assert!(
                (0..=255).all(|between| condition.allows(between)
                    == (between < 7 && holds(condition, between)))
            );
        }
    });
}

#[test]
fn every_single_wish_matches_trying_every_line_up() {
    let line_ups = line_ups();
    for comparison in [Less, Equal, Greater] {
        for between in (0..=8).chain([u8::MAX]) {
            let wish = Condition { friends: [Tube, Con], comparison, between };
            let expected = line_ups.iter().filter(|places| met_by(&wish, places)).count();
            assert_eq!(solve(&[wish]), Ok(expected as u32), "{wish:?}");
        }
    }
}

#[test]
fn only_the_judges_letters_are_read() {
    let signs = [(b'<', Less), (b'=', Equal), (b'>', Greater)];
    for letter in 0..=u8::MAX {
        let unknown = Error::UnknownLetter { letter };
        let friend = b"ACFJMNRT".iter().position(|&initial| initial == letter);
        assert_eq!(Friend::try_from(letter), friend.map(|index| Friend::ALL[index]).ok_or(unknown));
        let sign = signs.iter().find(|&&(sign, _)| sign == letter);
        assert_eq!(Comparison::try_from(letter), sign.map(|&(_, sign)| sign).ok_or(unknown));
    }
}

#[test]
fn a_friend_has_no_distance_from_itself() {
    // The fault is reported even after a wish that nothing meets.
    let conditions =
        [[Neo, Con], [Neo, Neo]].map(|friends| Condition { friends, comparison: Less, between: 0 });
    assert_eq!(solve(&conditions), Err(Error::SameFriend { condition: 1 }));
}
