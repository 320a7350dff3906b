//! A seeded input for each solver, within the judge's rules. Inputs and scratch are locals here, so
//! that an AVR's RAM serves them all in turn; only the stack below them is counted.

use core::array::from_fn;
use core::hint::black_box;
use core::ops::RangeInclusive;

use fastrand::Rng;
use snailgrid::{Direction, Position};

use crate::Report;
use crate::sizes::*;

type Workload = fn(&mut Rng, Report);

pub const ALL: [(&str, Workload); 12] = [
    ("hide-and-seek", hide_and_seek),
    ("five-tribes", five_tribes),
    ("distancing", distancing),
    ("gold-silver", gold_silver),
    ("puzzle-fill", puzzle_fill),
    ("platforms", platforms),
    ("compression", compression),
    ("candidate-keys", candidate_keys),
    ("n-queens", n_queens),
    ("coloring-book", coloring_book),
    ("group-photo", group_photo),
    ("light-cycles", light_cycles),
];

/// Never a `usize`, so that all targets draw the same numbers. One copy, since it is large on AVR.
#[inline(never)]
fn draw(rng: &mut Rng, range: RangeInclusive<u32>) -> u32 {
    rng.u32(range)
}

fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[draw(rng, 0..=choices.len() as u32 - 1) as usize]
}

/// Fills a grid in place, where `from_fn` would take several copies of it in stack.
fn fill<T, const C: usize>(grid: &mut [[T; C]], mut cell: impl FnMut(usize, usize) -> T) {
    for (row, cells) in grid.iter_mut().enumerate() {
        cells.iter_mut().enumerate().for_each(|(column, entry)| *entry = cell(row, column));
    }
}

/// Folds one more number into an answer that has several.
fn digest(so_far: u64, next: u32) -> u64 {
    so_far.rotate_left(7) ^ u64::from(next)
}

/// A runner on every cell but the centre, trees on a quarter of them, and 100 turns.
fn hide_and_seek(rng: &mut Rng, report: Report) {
    use snailgrid::hide_and_seek::{Game, Pose};
    let mut trees = [[false; SNAIL_SIDE]; SNAIL_SIDE];
    fill(&mut trees, |_, _| draw(rng, 0..=3) == 0);
    let runners: [Pose; SNAIL_CELLS - 1] = from_fn(|index| {
        let cell = index + usize::from(index >= SNAIL_CELLS / 2);
        let facing = pick(rng, &[Direction::Right, Direction::Down]);
        Pose::new((cell / SNAIL_SIDE) as u8, (cell % SNAIL_SIDE) as u8, facing)
    });
    report.of(&mut Game::<SNAIL_SIDE, SNAIL_CELLS, SNAIL_CELLS>::new(), |game| {
        game.start(&trees, runners.iter().copied())?;
        Ok(game.play(100))
    });
}

fn five_tribes(rng: &mut Rng, report: Report) {
    use snailgrid::five_tribes::{Scratch, solve};
    let mut population = [[0; TRIBES_SIDE]; TRIBES_SIDE];
    fill(&mut population, |_, _| draw(rng, 1..=100) as u16);
    report.of(&mut Scratch::new(), |scratch| Ok(solve(&population, scratch)?.gap().into()));
}

/// Five rooms, sparse enough that some are safe and so are read to the end.
fn distancing(rng: &mut Rng, report: Report) {
    use snailgrid::distancing::Seat::{Partition as X, Person as P, Table as O};
    let mut rooms = [[[O; ROOM_SIDE]; ROOM_SIDE]; 5];
    fill(rooms.as_flattened_mut(), |_, _| pick(rng, &[P, O, O, O, X, X, X, X]));
    report.of(&mut (), |()| {
        let safe = rooms.iter().map(|room| snailgrid::distancing::solve(room).is_none());
        Ok(safe.map(u32::from).fold(0, digest))
    });
}

/// The cities hold about twice what is wanted, so that many run out on the way.
fn gold_silver(rng: &mut Rng, report: Report) {
    use snailgrid::gold_silver::{City, solve};
    const WANTED: u32 = 1_000_000_000;
    let mut cities = [City::default(); CITIES];
    let most = WANTED / CITIES as u32 * 4;
    cities.fill_with(|| City {
        gold: draw(rng, 0..=most),
        silver: draw(rng, 0..=most),
        load: draw(rng, 1..=100),
        travel_time: draw(rng, 1..=100_000),
    });
    report.of(&mut (), |()| solve(WANTED, WANTED, &cities));
}

/// Holes within boxes of 2 × 3, and pieces within boxes of 3 × 2.
fn puzzle_fill(rng: &mut Rng, report: Report) {
    use snailgrid::puzzle_fill::{Scratch, solve};
    let mut in_region = |across, along| across % 3 < 2 && along % 4 < 3 && draw(rng, 0..=3) > 0;
    let [mut board, mut table] = [[[false; PUZZLE_SIDE]; PUZZLE_SIDE]; 2];
    fill(&mut board, |row, column| !in_region(row, column));
    fill(&mut table, |row, column| in_region(column, row));
    report.of(&mut Scratch::<PUZZLE_SHAPES>::new(), |scratch| {
        solve(&board, &table, scratch).map(u64::from)
    });
}

/// A full board, from opposite corners.
fn platforms(_: &mut Rng, report: Report) {
    let board = [[true; PLATFORMS_SIDE]; PLATFORMS_SIDE];
    let [first, second] = [0, PLATFORMS_SIDE - 1].map(|corner| Position::new(corner, corner));
    report.of(&mut (), |()| Ok(snailgrid::platforms::solve(&board, first, second)?.moves.into()));
}

/// Two letters, one far more common, so that units often repeat.
fn compression(rng: &mut Rng, report: Report) {
    let text: [u8; TEXT_LENGTH] = from_fn(|_| pick(rng, b"aaaaaaab"));
    report.of(&mut (), |()| Ok(snailgrid::compression::solve(&text).length as u64));
}

fn candidate_keys(rng: &mut Rng, report: Report) {
    use snailgrid::candidate_keys::{Scratch, solve};
    let mut relation = [[""; KEY_COLUMNS]; KEY_ROWS];
    fill(&mut relation, |_, _| pick(rng, &["1", "11", "math", "music"]));
    report.of(&mut Scratch::<KEY_ROWS, KEY_WORDS>::new(), |scratch| {
        Ok(solve(&relation, scratch).map(|key| key.bits().into()).fold(0, digest))
    });
}

fn n_queens(_: &mut Rng, report: Report) {
    use snailgrid::n_queens::{Scratch, solve};
    report.of(&mut Scratch::<QUEENS_WORDS>::new(), |scratch| solve(black_box(QUEENS), scratch));
}

/// Noise in three colours and none, which makes a great many small regions.
fn coloring_book(rng: &mut Rng, report: Report) {
    use snailgrid::coloring_book::{Scratch, solve};
    let mut picture = [[0; PICTURE_SIDE]; PICTURE_SIDE];
    fill(&mut picture, |_, _| pick(rng, &[0, 1, 1 << 16, u32::MAX >> 1]));
    report.of(&mut Scratch::new(), |scratch| {
        let summary = solve(&picture, scratch, |_| ());
        Ok(digest(u64::from(summary.regions) << 32, summary.largest))
    });
}

/// Loose wishes that involve all eight friends, so that little of the search is cut off.
fn group_photo(rng: &mut Rng, report: Report) {
    use snailgrid::group_photo::{Comparison, Condition, Friend, solve};
    let conditions: [Condition; CONDITIONS] = from_fn(|_| {
        let first = draw(rng, 0..=6) as usize;
        let friends = [Friend::ALL[first], Friend::ALL[first + 1]];
        Condition { friends, comparison: Comparison::Less, between: FARTHEST_WISH }
    });
    report.of(&mut (), |()| solve(&conditions).map(u64::from));
}

fn light_cycles(rng: &mut Rng, report: Report) {
    use snailgrid::light_cycles::Mirror::{Left, Right, Straight};
    use snailgrid::light_cycles::{Scratch, solve};
    let mut grid = [[Straight; MIRRORS_SIDE]; MIRRORS_SIDE];
    fill(&mut grid, |_, _| pick(rng, &[Straight, Left, Right]));
    report.of(&mut Scratch::new(), |scratch| {
        let mut lengths = 0;
        solve(&grid, scratch, |length| lengths = digest(lengths, length));
        Ok(lengths)
    });
}
