use snailgrid::puzzle_fill::{Scratch, solve};

use crate::{Dice, Genome, Meter, Row, fill};

/// A row and a column.
type Cell = (usize, usize);

/// Floods each region cell by cell, and counts the holes of each shape in a hash table. `SHAPES`
/// is a power of two, and more than the board and the table have together.
pub fn plain<const N: usize, const SHAPES: usize>(
    board: &[[bool; N]; N],
    table: &[[bool; N]; N],
) -> u32 {
    let (mut shapes, mut open_holes, mut filled) = ([0u64; SHAPES], [0u32; SHAPES], 0);
    let mut region = [(0, 0); 64];
    for (grid, is_table) in [(board, false), (table, true)] {
        let mut grid = *grid;
        for row in 0..N {
            for column in 0..N {
                if grid[row][column] != is_table {
                    continue;
                }
                let size = flood(&mut grid, (row, column), &mut region);
                let shape = least_turn(&region[..size]);
                let hash = (shape as u32 ^ (shape >> 29) as u32).wrapping_mul(0x9e37_79b1);
                let mut slot = (hash >> 16) as usize % SHAPES;
                while shapes[slot] != 0 && shapes[slot] != shape {
                    slot = (slot + 1) % SHAPES;
                }
                shapes[slot] = shape;
                if !is_table {
                    open_holes[slot] += 1;
                } else if open_holes[slot] > 0 {
                    open_holes[slot] -= 1;
                    filled += size as u32;
                }
            }
        }
    }
    filled
}

/// Erases the region at `start`, lists its cells in `region`, and gives their number.
fn flood<const N: usize>(grid: &mut [[bool; N]; N], start: Cell, region: &mut [Cell]) -> usize {
    let wanted = grid[start.0][start.1];
    (grid[start.0][start.1], region[0]) = (!wanted, start);
    let (mut size, mut done) = (1, 0);
    while done < size {
        for (row, column) in neighbours(region[done]) {
            if row < N && column < N && grid[row][column] == wanted {
                (grid[row][column], region[size]) = (!wanted, (row, column));
                size += 1;
            }
        }
        done += 1;
    }
    size
}

/// The least of a region's four turns, each drawn at the top left of 8 × 8 bits.
fn least_turn(region: &[Cell]) -> u64 {
    let ((top, mut left), (mut bottom, mut right)) = (region[0], region[0]);
    for &(row, column) in region {
        (bottom, left, right) = (bottom.max(row), left.min(column), right.max(column));
    }
    let mut turns = [0u64; 4];
    for &(row, column) in region {
        let (above, below, before, after) =
            (row - top, bottom - row, column - left, right - column);
        turns[0] |= 1 << (8 * above + before);
        turns[1] |= 1 << (8 * before + below);
        turns[2] |= 1 << (8 * below + after);
        turns[3] |= 1 << (8 * after + above);
    }
    turns[0].min(turns[1]).min(turns[2]).min(turns[3])
}

/// Some may be off the grid.
#[inline]
fn neighbours((row, column): Cell) -> [Cell; 4] {
    [
        (row.wrapping_sub(1), column),
        (row, column + 1),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
    ]
}

/// Grows a region of up to `size()` cells from every cell that has room for one. Each fits in
/// 8 × 8.
pub fn packed<const N: usize>(dice: &mut Dice, size: impl Fn(&mut Dice) -> u32) -> [[bool; N]; N] {
    let mut grid = [[false; N]; N];
    for seed in (0..N).flat_map(|row| (0..N).map(move |column| (row, column))) {
        let taken = |(row, column): Cell| row < N && column < N && grid[row][column];
        let free = |cell: Cell| {
            cell.0 < N && cell.1 < N && !taken(cell) && !neighbours(cell).into_iter().any(taken)
        };
        if !free(seed) {
            continue;
        }
        let (mut region, mut len, size) = ([seed; 49], 1, size(dice) as usize);
        for _ in 0..8 * size {
            let from = dice.pick(&region[..len]);
            let cell = dice.pick(&neighbours(from));
            let near = size <= 8 || cell.0.abs_diff(seed.0).max(cell.1.abs_diff(seed.1)) < 4;
            if len < size && near && free(cell) && !region[..len].contains(&cell) {
                region[len] = cell;
                len += 1;
            }
        }
        region[..len].iter().for_each(|&(row, column)| grid[row][column] = true);
    }
    grid
}

/// `regions` draws the holes, and then the pieces.
fn race<const N: usize>(
    meter: &mut impl Meter,
    row: Row,
    mut regions: impl FnMut() -> [[bool; N]; N],
) {
    let mut grids = [regions(), regions()];
    grids[0].as_flattened_mut().iter_mut().for_each(|cell| *cell = !*cell);
    meter.race(
        row,
        &grids,
        &mut Scratch::<128>::new(),
        |[board, table], scratch| solve(board, table, scratch),
        |[board, table]| Ok(plain::<N, 128>(board, table)),
    );
}

fn pattern<const N: usize>(mut in_region: impl FnMut(usize, usize) -> bool) -> [[bool; N]; N] {
    let mut grid = [[false; N]; N];
    fill(&mut grid, &mut in_region);
    grid
}

fn any_size(dice: &mut Dice) -> u32 {
    dice.roll(1..=6)
}

pub fn small(meter: &mut impl Meter) {
    let dice = &mut Dice::new(1);
    race::<6>(meter, Row::sample("6×6, full"), || packed(dice, any_size));
    race::<3>(meter, Row::other("3×3, full"), || packed(dice, any_size));
    race::<16>(meter, Row::other("16×16, full"), || packed(dice, any_size));
    let corner = |row, column| row + column == 0;
    race::<6>(meter, Row::other("6×6, one cell each"), || pattern(corner));
    race::<9>(meter, Row::other("9×9, one cell each"), || pattern(corner));
}

pub fn large(meter: &mut impl Meter) {
    let dice = &mut Dice::new(1);
    race::<50>(meter, Row::typical("50×50, full"), || packed(dice, any_size));
    race::<50>(meter, Row::other("50×50, regions of six"), || packed(dice, |_| 6));
    race::<50>(meter, Row::other("50×50, chequered"), || {
        pattern(|row, column| (row + column) % 2 == 0)
    });
    race::<50>(meter, Row::other("50×50, one cell each"), || {
        pattern(|row, column| row + column == 0)
    });
    race::<50>(meter, Row::other("50×50, bars of five"), || {
        pattern(|row, column| row % 2 == 0 && column % 6 < 5)
    });
    grown(meter, GENOME.worst);
}

/// A tile of 14 × 14 in reading order, which is repeated over the board and over the table. A `#`
/// is passed over if it would give a region more than six cells.
pub const GENOME: Genome = Genome {
    alphabet: b".#",
    worst: b"\
        #..######...##.##..##.#####....#.##....#######...#.###################\
        ####.##..#######.##########.#.##....#.####.##..#.#.##.#..#.#.####.#.##\
        ...#....##.##################.#.#####.################.#",
};

pub fn grown(meter: &mut impl Meter, genome: &[u8]) {
    let mut grid = [[false; 50]; 50];
    for (row, column) in (0..50).flat_map(|row| (0..50).map(move |column| (row, column))) {
        // The first cell is always drawn, since the judge wants a hole and a piece.
        if genome[row % 14 * 14 + column % 14] == b'#' || row + column == 0 {
            let mut region = [(0, 0); 13];
            grid[row][column] = true;
            let size = flood(&mut grid, (row, column), &mut region);
            region[usize::from(size > 6)..size]
                .iter()
                .for_each(|&(row, column)| grid[row][column] = true);
        }
    }
    race(meter, Row::worst("50×50, searched for"), || grid);
}
