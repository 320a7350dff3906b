use snailgrid::distancing::{Breach, Seat, solve};
use snailgrid::{Error, Grid, Position};

use crate::support::{array, cells, drawn, for_seeds, neighbours, pick};

/// Every pair of people joined by a walk of one or two steps.
fn reference<const R: usize, const C: usize>(
    room: &[[Seat; C]; R],
    rows: usize,
    columns: usize,
) -> Vec<Breach> {
    let seat = |cell: Position| room[cell.row][cell.column];
    let mut breaches = Vec::new();
    for first in cells(rows, columns).filter(|&cell| seat(cell) == Seat::Person) {
        for via in neighbours(first, rows, columns).filter(|&cell| seat(cell) != Seat::Partition) {
            let others = neighbours(via, rows, columns).chain([via]);
            let people = others.filter(|&second| first < second && seat(second) == Seat::Person);
            breaches.extend(people.map(|second| Breach { first, second }));
        }
    }
    breaches
}

#[test]
fn judge_sample() {
    let seat = |letter| Seat::try_from(letter).unwrap();
    let rooms = [
        "POOOP OXXOX OPXPX OOXOX POXXP",
        "POOPX OXPXP PXXXO OXXXO OOOPP",
        "PXOPX OXOXP OXPOX OXXOP PXPOX",
        "OOOXX XOOOX OOOXX OXOOX OOOOO",
        "PXPXP XPXPX PXPXP XPXPX PXPXP",
    ];
    assert_eq!(
        rooms.map(|room| solve(&drawn::<_, 5, 5>(room, seat)).is_none()),
        [true, false, true, true, true]
    );
}

#[test]
fn only_the_judges_three_letters_are_seats() {
    for letter in 0..=u8::MAX {
        let seat = match letter {
            b'P' => Ok(Seat::Person),
            b'O' => Ok(Seat::Table),
            b'X' => Ok(Seat::Partition),
            _ => Err(Error::UnknownLetter { letter }),
        };
        assert_eq!(Seat::try_from(letter), seat);
    }
}

#[test]
fn every_3_by_3_room() {
    for mut code in 0..3usize.pow(9) {
        let room = array::<_, 3, 3>(|| {
            let seat = [Seat::Table, Seat::Person, Seat::Partition][code % 3];
            code /= 3;
            seat
        });
        let breaches = reference(&room, 3, 3);
        assert!(
            solve(&room).map_or(breaches.is_empty(), |found| breaches.contains(&found)),
            "{room:?}"
        );
    }
}

#[test]
fn a_single_breach_is_found_anywhere_in_wide_and_thin_rooms() {
    for_seeds(1500, |rng| {
        let (rows, columns) = (pick(rng, &[1, 2, 3, 6]), rng.usize(1..=70));
        let mut room =
            array::<_, 6, 70>(|| pick(rng, &[Seat::Table, Seat::Person, Seat::Partition]));
        let mut breaches = reference(&room, rows, columns);
        // Sending people away one at a time passes through rooms with a single breach.
        while !breaches.is_empty() {
            assert!(
                breaches.contains(&solve(Grid::within(&room, rows, columns).unwrap()).unwrap())
            );
            let leaver = pick(rng, &breaches).first;
            room[leaver.row][leaver.column] = Seat::Table;
            breaches.retain(|breach| breach.first != leaver && breach.second != leaver);
        }
        assert_eq!(solve(Grid::within(&room, rows, columns).unwrap()), None);
    });
}
