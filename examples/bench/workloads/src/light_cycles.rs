use core::hint::black_box;

use snailgrid::light_cycles::Mirror::{self, Left, Right, Straight};
use snailgrid::light_cycles::{Scratch, solve};

use crate::{Dice, Genome, Meter, Row, fill};

/// Follows each ray that is not yet marked, with four visited bits a cell. As in the library, and
/// for the judge, the size is known only at run time.
pub fn plain<const R: usize, const C: usize>(grid: &[[Mirror; C]; R], on_cycle: impl FnMut(u32)) {
    let (rows, columns) = black_box((R, C));
    walk(grid.as_flattened(), rows, columns, [[0; C]; R].as_flattened_mut(), on_cycle);
}

fn walk(
    grid: &[Mirror],
    rows: usize,
    columns: usize,
    visited: &mut [u8],
    mut on_cycle: impl FnMut(u32),
) {
    /// Up, right, down and left.
    static STEPS: [(isize, isize); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
    let wrap = |at: usize, len| match at {
        _ if at < len => at,
        usize::MAX => len - 1,
        _ => 0,
    };
    for first_row in 0..rows {
        for first_column in 0..columns {
            let first = first_row * columns + first_column;
            while visited[first] != 0b1111 {
                let mut way = visited[first].trailing_ones() as usize;
                let (mut row, mut column, mut cell) = (first_row, first_column, first);
                let mut length = 0;
                while visited[cell] >> way & 1 == 0 {
                    visited[cell] |= 1 << way;
                    // `Left` is 1 and `Right` is 2, which become three quarter turns and one.
                    way = (way + (0b01_11_00 >> (2 * grid[cell] as usize))) % 4;
                    row = wrap(row.wrapping_add_signed(STEPS[way].0), rows);
                    column = wrap(column.wrapping_add_signed(STEPS[way].1), columns);
                    cell = row * columns + column;
                    length += 1;
                }
                on_cycle(length);
            }
        }
    }
}

fn race<const R: usize, const C: usize>(
    meter: &mut impl Meter,
    row: Row,
    mirror: impl FnMut(usize, usize) -> Mirror,
) {
    let mut grid = [[Straight; C]; R];
    fill(&mut grid, mirror);
    // The two find the cycles in different orders, which a sum of squares ignores.
    let add = |sum: &mut u32, length: u32| *sum = sum.wrapping_add(length.wrapping_mul(length));
    meter.race(
        row,
        &grid,
        &mut Scratch::new(),
        |grid, scratch| {
            let mut sum = 0;
            solve(grid, scratch, |length| add(&mut sum, length));
            sum
        },
        |grid| {
            let mut sum = 0;
            plain(grid, |length| add(&mut sum, length));
            sum
        },
    );
}

const MIRRORS: [Mirror; 3] = [Straight, Left, Right];

pub fn small(meter: &mut impl Meter) {
    let mut dice = Dice::new(1);
    race::<2, 2>(meter, Row::sample("2×2, random"), |_, _| dice.pick(&MIRRORS));
    race::<30, 30>(meter, Row::other("30×30, random"), |_, _| dice.pick(&MIRRORS));
}

pub fn large(meter: &mut impl Meter) {
    let mut dice = Dice::new(1);
    let mut any = |_, _| dice.pick(&MIRRORS);
    race::<500, 500>(meter, Row::typical("500×500, random"), &mut any);
    race::<100, 100>(meter, Row::other("100×100, random").target(2), &mut any);
    race::<500, 1>(meter, Row::other("500×1, random"), &mut any);
    race::<1, 500>(meter, Row::other("1×500, random"), &mut any);
    race::<500, 500>(meter, Row::worst("500×500, a tile repeated"), tiles(GENOME.worst));
}

/// The side of the tile that a genome draws.
const TILE: usize = 4;

/// A tile of mirrors, in reading order.
pub const GENOME: Genome = Genome { alphabet: b"SLR", worst: b"RLLLLRRLRRLRLRRL" };

/// The cost is the same for every tile of a grid, so a small one serves the search.
pub fn grown(meter: &mut impl Meter, genome: &[u8]) {
    race::<40, 40>(meter, Row::worst("40×40, a tile repeated"), tiles(genome));
}

fn tiles(genome: &[u8]) -> impl Fn(usize, usize) -> Mirror {
    |row, column| genome[row % TILE * TILE + column % TILE].try_into().unwrap_or_default()
}
