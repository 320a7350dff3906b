//! Seeded inputs, and the flood fill that two references share.

use fastrand::Rng;
use snailgrid::{Direction, Position};

/// Runs `property` once for each seed. A failure's output ends with the seed that caused it.
pub fn for_seeds(count: u64, mut property: impl FnMut(&mut Rng)) {
    struct Blame(u64);
    impl Drop for Blame {
        fn drop(&mut self) {
            if std::thread::panicking() {
                eprintln!("failed with seed {}", self.0);
            }
        }
    }
    for seed in 0..count {
        let _blame = Blame(seed);
        property(&mut Rng::with_seed(seed));
    }
}

/// Fills the whole array, so that a solver that reads past the live size goes wrong.
pub fn array<T, const R: usize, const C: usize>(mut cell: impl FnMut() -> T) -> [[T; C]; R] {
    std::array::from_fn(|_| std::array::from_fn(|_| cell()))
}

/// An array drawn as a picture, with spaces between its rows.
pub fn drawn<T, const R: usize, const C: usize>(text: &str, cell: fn(u8) -> T) -> [[T; C]; R] {
    let rows: Vec<_> = text.split_whitespace().map(str::as_bytes).collect();
    assert!(rows.len() == R && rows.iter().all(|row| row.len() == C));
    std::array::from_fn(|row| std::array::from_fn(|column| cell(rows[row][column])))
}

pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// Any `u64`, with every magnitude and both ends likely. Cast it to get the same of a narrower type.
pub fn wild(rng: &mut Rng) -> u64 {
    let small = rng.u64(..) >> rng.u32(..64);
    let near_edge = rng.u64(..3);
    pick(rng, &[small, small, near_edge, !near_edge])
}

pub fn wild_position(rng: &mut Rng) -> Position {
    Position::new(wild(rng) as usize, wild(rng) as usize)
}

pub fn cells(rows: usize, columns: usize) -> impl Iterator<Item = Position> {
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Position::new(row, column)))
}

pub fn neighbours(cell: Position, rows: usize, columns: usize) -> impl Iterator<Item = Position> {
    Direction::ALL.into_iter().filter_map(move |direction| cell.step(direction, rows, columns))
}

/// The connected regions of equal non-zero colour, in reading order, each sorted.
pub fn regions(rows: usize, columns: usize, color: impl Fn(Position) -> u32) -> Vec<Vec<Position>> {
    let mut seen = vec![vec![false; columns]; rows];
    let mut regions = Vec::new();
    for start in cells(rows, columns).filter(|&cell| color(cell) != 0) {
        let (mut region, mut pending) = (Vec::new(), vec![start]);
        while let Some(cell) = pending.pop() {
            if color(cell) == color(start)
                && !std::mem::replace(&mut seen[cell.row][cell.column], true)
            {
                region.push(cell);
                pending.extend(neighbours(cell, rows, columns));
            }
        }
        regions.extend((!region.is_empty()).then(|| sorted(region)));
    }
    regions
}

pub fn sorted<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<T> {
    let mut items: Vec<T> = items.into_iter().collect();
    items.sort();
    items
}

/// For tests whose arrays would be statics in a program.
pub fn on_a_large_stack(test: fn()) {
    std::thread::Builder::new().stack_size(32 << 20).spawn(test).unwrap().join().unwrap();
}
