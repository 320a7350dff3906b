use snailgrid::Error;
use snailgrid::group_photo::Comparison::{Equal, Greater, Less};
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
fn a_friend_has_no_distance_from_itself() {
    let conditions =
        [[Neo, Con], [Neo, Neo]].map(|friends| Condition { friends, comparison: Less, between: 3 });
    assert_eq!(solve(&conditions), Err(Error::SameFriend { condition: 1 }));
}
