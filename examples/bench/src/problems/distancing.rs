use anyhow::Result;
use fastrand::Rng;
use snailgrid::distancing::Seat::{self, Partition, Person, Table};
use snailgrid::distancing::solve;

use super::{pick, square};
use crate::Bench;
use crate::table::{Case, headline, wide};

pub fn bench(bench: &mut Bench) -> Result<()> {
    race(
        bench,
        headline("five rooms, half of them safe", 3.0),
        5000,
        |rng| {
            let mut room = safe::<5, 9>(rng);
            if rng.bool() {
                room[rng.usize(..5)][rng.usize(..5)] = Person;
            }
            room
        },
        baseline::<5, 9>,
    )?;
    let noise = |rng: &mut Rng| square(|_, _| pick(rng, &[Person, Table, Partition]));
    race(bench, headline("five rooms, noise", 1.0), 5000, noise, baseline::<5, 9>)?;
    race(bench, wide("five safe 64×64 rooms"), 10, safe::<64, 68>, baseline::<64, 68>)?;
    race(bench, wide("five empty 64×64 rooms"), 1, |_| [[Table; 64]; 64], baseline::<64, 68>)
}

/// Tables and partitions, with people seated wherever a try keeps the room safe.
fn safe<const N: usize, const PADDED: usize>(rng: &mut Rng) -> [[Seat; N]; N] {
    let mut room = square(|_, _| pick(rng, &[Table, Partition]));
    for _ in 0..N * N / 2 {
        let (row, column) = (rng.usize(..N), rng.usize(..N));
        let before = std::mem::replace(&mut room[row][column], Person);
        if !baseline::<N, PADDED>(&room) {
            room[row][column] = before;
        }
    }
    room
}

fn race<const N: usize>(
    bench: &mut Bench,
    case: Case<'_>,
    count: usize,
    room: impl Fn(&mut Rng) -> [[Seat; N]; N],
    baseline: impl Fn(&[[Seat; N]; N]) -> bool,
) -> Result<()> {
    let inputs = bench.inputs(count, |rng| [(); 5].map(|()| room(rng)));
    let ours = |rooms: &[_; 5]| rooms.each_ref().map(|room: &[[Seat; N]; N]| solve(room).is_none());
    bench.race(case, &inputs, ours, |rooms| rooms.each_ref().map(&baseline))
}

/// Copies the room into a grid with a margin of two, and looks at twelve neighbours of each person.
fn baseline<const N: usize, const PADDED: usize>(room: &[[Seat; N]; N]) -> bool {
    let mut padded = [[Table; PADDED]; PADDED];
    for (copy, row) in padded[2..].iter_mut().zip(room) {
        copy[2..N + 2].copy_from_slice(row);
    }
    (2..N + 2).all(|row| {
        (2..N + 2).filter(|&column| padded[row][column] == Person).all(|column| {
            let at = |down, right| {
                padded[row.wrapping_add_signed(down)][column.wrapping_add_signed(right)]
            };
            [(-1, 0), (0, 1), (1, 0), (0, -1)].into_iter().all(|(down, right)| {
                let open = at(down, right) != Partition;
                let in_line =
                    at(down, right) == Person || open && at(2 * down, 2 * right) == Person;
                let diagonal = at(down + right, right - down) == Person
                    && (open || at(right, -down) != Partition);
                !in_line && !diagonal
            })
        })
    })
}
