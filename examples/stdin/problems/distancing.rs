//! 거리두기 확인하기: whether anybody in a waiting room sits too close to another.

use snailgrid::distancing::{self, Breach, Seat};

use super::dice::Dice;
use super::letters;
use super::limits::{Bounds, Limits};
use super::problem::{Judge, Problem};
use super::testing::Testing;
use crate::model::Axis::Named;
use crate::model::page::{Cell, Mark, Tone};
use crate::model::{
    Answer, AnswerKind, Case, Checked, Form, Page, Place, Schema, Table, TextRows, arguments, say,
};

pub static PROBLEM: Problem = Problem {
    name: "distancing",
    title: "거리두기 확인하기",
    judge: Judge::Programmers(81302),
    aliases: &["거리두기"],
    sample: r#"[["POOOP", "OXXOX", "OPXPX", "OOXOX", "POXXP"]]"#,
    schema: Schema {
        form: Form::Call,
        parameters: Distancing::PARAMETERS,
        answer: AnswerKind::List,
    },
    check,
    solve,
    explain,
    generate,
    testing: Testing::new(SAMPLES, costliest),
};

arguments! {
    struct Distancing { places: TextRows = [Named("rooms"), Named("rows"), Named("columns")] }
}

const MOST_SIDE: usize = 64;
const ROOMS: Bounds = Bounds { judge: (5, 5), tool: (0, u32::MAX) };
const SIDE: Bounds = Bounds { judge: (5, 5), tool: (1, MOST_SIDE as u32) };
const PLACES: Place = Place::new("places");

fn check(case: &Case, limits: Limits) -> Checked {
    limits.count(&PLACES, ("rooms", "대기실"), rooms(case).len(), ROOMS)?;
    rooms(case)
        .enumerate()
        .try_for_each(|(index, room)| limits.sides(&PLACES.at(index), room?.size(), SIDE))
}

fn rooms(case: &Case) -> impl ExactSizeIterator<Item = Checked<Table<Seat>>> {
    let rooms = Distancing::of(case).places.rows().enumerate();
    rooms.map(|(index, rows)| letters::grid(&PLACES.at(index), rows))
}

fn solve(case: &Case) -> Checked<Answer> {
    let verdicts = rooms(case).map(|room| Ok(breach(&room?)?.is_none().into()));
    verdicts.collect::<Checked<_>>().map(Answer::List)
}

fn breach(room: &Table<Seat>) -> Checked<Option<Breach>> {
    Ok(distancing::solve(room.grid::<MOST_SIDE, MOST_SIDE>()?))
}

fn explain(case: &Case, page: &mut Page) -> Checked<Answer> {
    let too_close = || {
        Cell::new(Mark::Spotlight, Tone::Alert)
            .with(Mark::Letter('P'), Tone::Alert)
            .in_area(Tone::Alert)
    };
    page.legend([
        (cell(Seat::Person), say!("a person", "응시자")),
        (cell(Seat::Table), say!("an empty table", "빈 테이블")),
        (cell(Seat::Partition), say!("a partition", "파티션")),
        (too_close(), say!("one of two who are too close", "거리두기를 지키지 않은 응시자")),
    ]);
    page.sentence(say!("Seats are (row, column) from 0.", "자리는 (행, 열)이고 0부터 셉니다."));
    for (index, room) in rooms(case).enumerate().take(page.room.items) {
        let (room, number) = (room?, index + 1);
        let pair = breach(&room)?
            .map(|pair| [pair.first, pair.second].map(|seat| (seat.row, seat.column)));
        let verdict = match pair {
            Some([first, second]) => say!(
                "0, since {first:?} and {second:?} are too close",
                "결과 0, 두 응시자 {first:?}, {second:?}의 맨해튼 거리가 2 이하이고 파티션으로 막혀 있지 않습니다"
            ),
            None => say!("1, since nobody is too close", "결과 1, 모두 거리두기를 지키고 있습니다"),
        };
        page.heading(say!(
            "Room {number} (places[{index}]): {verdict}",
            "{number}번 대기실 (places[{index}]): {verdict}",
            verdict = verdict
        ));
        let view = page.view(room.size(), pair.map_or((0, 0), |pair| pair[0]));
        page.board(&view, |seat| {
            if pair.is_some_and(|pair| pair.contains(&seat)) {
                too_close()
            } else {
                cell(room[seat])
            }
        });
    }
    if let more @ 1.. = rooms(case).len().saturating_sub(page.room.items) {
        page.sentence(say!("... and {more} more", "... 외 {more}개"));
    }
    page.heading(say!("The rooms in order", "대기실별 결과"));
    solve(case)
}

fn cell(seat: Seat) -> Cell {
    let letter = Mark::Letter(letters::spell(seat));
    match seat {
        Seat::Person => Cell::new(letter, Tone::Strong),
        Seat::Table => Cell::new(letter, Tone::Faint),
        Seat::Partition => Cell::new(letter, Tone::Plain).in_area(Tone::Faint),
    }
}

/// Rooms at random are nearly all too close many times over. These are safe, or one seat away
/// from safe, so that a single case that a program misses or invents changes its answer.
fn generate(dice: &mut Dice) -> Case {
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
    Distancing::case((0..5).map(room).map(|room| letters::spell_rows(&room)).collect())
}

const SAMPLES: &str = r#"[
    ["POOOP", "OXXOX", "OPXPX", "OOXOX", "POXXP"], ["POOPX", "OXPXP", "PXXXO", "OXXXO", "OOOPP"],
    ["PXOPX", "OXOXP", "OXPOX", "OXXOP", "PXPOX"], ["OOOXX", "XOOOX", "OOOXX", "OXOOX", "OOOOO"],
    ["PXPXP", "XPXPX", "PXPXP", "XPXPX", "PXPXP"]
]"#;

/// The most people who can be safe, and the most that there can be.
fn costliest() -> Vec<Case> {
    let rooms = [["PXPXP", "XPXPX", "PXPXP", "XPXPX", "PXPXP"], ["PPPPP"; 5]];
    rooms.map(|room| Distancing::case([room; 5].into_iter().collect())).into()
}
