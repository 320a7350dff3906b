use snailgrid::distancing::{self, Breach, Seat};

use crate::answer::{Answer, Shape};
use crate::dice::Dice;
use crate::input::notation::arguments;
use crate::input::{Letter, Table};
use crate::limits::{Bounds, Checked, Limits, Place};
use crate::page::{ALERT, BOLD, FAINT, LARGEST_SIDE, PLAIN, Page, View};
use crate::problem::{About, Entry, Problem};

pub const ENTRY: Entry = Entry::of::<Distancing>(About {
    name: "distancing",
    title: "거리두기 확인하기",
    judge: "Programmers 81302",
    takes: "places",
    sample: r#"[["POOOP", "OXXOX", "OPXPX", "OOXOX", "POXXP"]]"#,
    shape: Shape::List,
});

const MOST_SIDE: usize = 64;
const ROOMS: Bounds = Bounds { judge: (5, 5), tool: (0, u32::MAX) };
const SIDE: Bounds = Bounds { judge: (5, 5), tool: (1, MOST_SIDE as u32) };

arguments! {
    struct Distancing { places: Vec<Table<Seat>> }
}

impl Letter for Seat {
    const LETTERS: &[(u8, Self)] =
        &[(b'P', Self::Person), (b'O', Self::Table), (b'X', Self::Partition)];
    const LOOKALIKES: &[(char, &str)] =
        &[('0', "that is the digit 0, and an empty table is the letter O")];
}

impl Problem for Distancing {
    fn check(&self, limits: Limits) -> Checked {
        let places = Place::new("places");
        limits.count(places, "rooms", self.places.len(), ROOMS)?;
        self.places
            .iter()
            .enumerate()
            .try_for_each(|(i, room)| limits.sides(places.at(i), room, SIDE))
    }

    fn solve(&self) -> Checked<Answer> {
        let verdicts = self.places.iter().map(|room| Ok(breach(room)?.is_none().into()));
        verdicts.collect::<Checked<_>>().map(Answer::List)
    }

    fn explain(&self, page: &mut Page) -> Checked<Answer> {
        let breaches = self.places.iter().map(breach).collect::<Checked<Vec<_>>>()?;
        page.line(
            "P  a person   O  an empty table   X  a partition   Seats are (row, column) from 0.",
        );
        page.list(
            self.places.iter().zip(&breaches).enumerate(),
            |page, (index, (room, breach))| {
                let pair = breach
                    .map(|pair| [pair.first, pair.second].map(|seat| (seat.row, seat.column)));
                let verdict = match pair {
                    Some([first, second]) => {
                        format!("0, since {first:?} and {second:?} are too close")
                    }
                    None => "1, since nobody is too close".to_owned(),
                };
                page.heading(format_args!("Room {} (places[{index}]): {verdict}", index + 1));
                let view = View::of(room).around(pair.map_or((0, 0), |pair| pair[0]), LARGEST_SIDE);
                page.grid(&view, |cell| match room[cell] {
                    _ if pair.is_some_and(|pair| pair.contains(&cell)) => ("[P]".to_owned(), ALERT),
                    seat => (format!("{} ", seat.letter()), [FAINT, BOLD, PLAIN][seat as usize]),
                });
            },
        );
        page.heading("The rooms in order");
        self.solve()
    }

    /// Rooms at random are nearly all too close many times over. These are safe, or one seat away
    /// from safe, so that a single case that a program misses or invents changes its answer.
    fn generate(dice: &mut Dice) -> Self {
        let room = |_| {
            let partitions = dice.pick(&[0, 20, 40, 60, 80]);
            let seat = |_, _| if dice.percent(partitions) { Seat::Partition } else { Seat::Table };
            let mut room = Table::from_fn(5, 5, seat);
            let mut seats: Vec<_> = room.positions().collect();
            dice.shuffle(&mut seats);
            let is_safe = |room: &Table<Seat>| matches!(breach(room), Ok(None));
            let tries = if dice.percent(5) { 0 } else { (3 + dice.size()).min(seats.len()) };
            for &seat in &seats[..dice.between(tries / 3, tries)] {
                let before = std::mem::replace(&mut room[seat], Seat::Person);
                if !is_safe(&room) {
                    room[seat] = before;
                }
            }
            let spoiler =
                dice.pick(&[None, None, Some(Seat::Person), Some(Seat::Table), Some(Seat::Table)]);
            let mut spoiled = seats.iter().filter_map(|&seat| {
                let mut changed = room.clone();
                changed[seat] = spoiler?;
                Some(changed)
            });
            spoiled.rfind(|changed| !is_safe(changed)).unwrap_or(room.clone())
        };
        Self { places: (0..5).map(room).collect() }
    }
}

fn breach(room: &Table<Seat>) -> Checked<Option<Breach>> {
    Ok(distancing::solve(room.grid::<MOST_SIDE, MOST_SIDE>()?))
}
