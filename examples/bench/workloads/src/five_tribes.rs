use snailgrid::five_tribes::{Scratch, solve};

use crate::{Dice, Genome, Meter, Row, fill};

/// The judge's answer, by trying every diamond. Each outer tribe is a corner box from a table of
/// prefix sums, plus a strip for each row of its edge. `POINTS` is `N` + 1.
pub fn plain<const N: usize, const POINTS: usize>(population: &[[u16; N]; N]) -> u32 {
    // For each row: the people left of a column, and the same for all the rows above it.
    let (mut before, mut corner) = ([[0; POINTS]; N], [[0; POINTS]; POINTS]);
    for (row, villages) in population.iter().enumerate() {
        for (column, &village) in villages.iter().enumerate() {
            before[row][column + 1] = before[row][column] + u32::from(village);
            corner[row + 1][column + 1] = corner[row][column + 1] + before[row][column + 1];
        }
    }
    let after = |row: usize, column: usize| before[row][N] - before[row][column + 1];
    let mut best = u32::MAX;
    for x in 0..N - 2 {
        for y in 1..N - 1 {
            for d1 in 1..(y + 1).min(N - x - 1) {
                for d2 in 1..(N - y).min(N - x - d1) {
                    let (low, foot) = (x + d1 + d2, y + d2 - d1);
                    let (mut second, mut third) =
                        (corner[x][y + 1], corner[x][N] - corner[x][y + 1]);
                    let mut fourth = corner[N][foot] - corner[low + 1][foot];
                    let mut fifth = corner[N][N] - corner[low + 1][N] - fourth;
                    for step in 0..d1 {
                        second += before[x + step][y - step];
                        fifth += after(low - step, foot + step);
                    }
                    for step in 0..d2 + 1 {
                        third += after(x + step, y + step);
                        fourth += before[low - step][foot - step];
                    }
                    let first = corner[N][N] - second - third - fourth - fifth;
                    let most = first.max(second).max(third).max(fourth).max(fifth);
                    best = best.min(most - first.min(second).min(third).min(fourth).min(fifth));
                }
            }
        }
    }
    best
}

fn race<const N: usize, const POINTS: usize>(
    meter: &mut impl Meter,
    row: Row,
    mut village: impl FnMut(usize, usize) -> u32,
) {
    let mut population = [[0; N]; N];
    fill(&mut population, |row, column| village(row, column) as u16);
    meter.race(
        row,
        &population,
        &mut Scratch::new(),
        |population, scratch| solve(population, scratch).map(|split| split.gap()).ok(),
        |population| Some(plain::<N, POINTS>(population)),
    );
}

pub fn small(meter: &mut impl Meter) {
    let mut dice = Dice::new(1);
    race::<6, 7>(meter, Row::sample("6×6, random"), |_, _| dice.roll(1..=100));
    race::<5, 6>(meter, Row::other("5×5, random"), |_, _| dice.roll(1..=100));
    race::<12, 13>(meter, Row::other("12×12, random"), |_, _| dice.roll(1..=100));
}

pub fn large(meter: &mut impl Meter) {
    let mut dice = Dice::new(1);
    race::<20, 21>(meter, Row::typical("20×20, random"), |_, _| dice.roll(1..=100));
    let row = Row::other("20×20, 1 but a 3×3 block of 100 at the bottom left").target(2);
    race::<20, 21>(meter, row, |row, column| if row >= 17 && column < 3 { 100 } else { 1 });
    let row = Row::other("20×20, 1 but a bottom row of 90 to 100").target(2);
    race::<20, 21>(meter, row, |row, _| if row == 19 { dice.roll(90..=100) } else { 1 });
    grown(meter, GENOME.worst);
}

/// The villages in reading order: `.` is 1, `-` is 5, `+` is 25 and `#` is 100.
pub const GENOME: Genome = Genome {
    alphabet: b"......-+#",
    worst: b"\
        -....+.+............\
        +#-..+............-.\
        ....................\
        ....................\
        ..+.................\
        ....................\
        ....................\
        --..................\
        -..+................\
        -...................\
        ....................\
        ........##..........\
        -......###.......+.#\
        .--.....#...........\
        ........-...........\
        .---..............-.\
        ...-....+...........\
        -.......-...........\
        --......#......-.-..\
        +.......#...........",
};

pub fn grown(meter: &mut impl Meter, genome: &[u8]) {
    let worst = Row::worst("20×20, a few crowded villages").target(2);
    race::<20, 21>(meter, worst, |row, column| match genome[row * 20 + column] {
        b'#' => 100,
        b'+' => 25,
        b'-' => 5,
        _ => 1,
    });
}
