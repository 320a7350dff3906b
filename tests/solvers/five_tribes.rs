use snailgrid::five_tribes::{Diamond, Scratch, Split, solve};
use snailgrid::{Error, Grid, Position};

use crate::support::{
    array, cells, drawn, for_seeds, on_a_large_stack, pick, regions, wild, wild_position,
};

/// Draws the border and the four rays, then gives each outer area to the ray that owns it.
fn reference_map(side: usize, Diamond { top, left, right }: Diamond) -> Vec<Vec<usize>> {
    const UNSET: usize = 9;
    let (x, y, d1, d2) = (top.row, top.column, usize::from(left), usize::from(right));
    let mut map = vec![vec![UNSET; side]; side];
    for step in 0..=d1 + d2 {
        let first = y + step - 2 * step.min(d1);
        let last = y + 2 * step.min(d2) - step;
        map[x + step][first..=last].fill(0);
    }
    (0..x).for_each(|row| map[row][y] = 1);
    map[x + d2][y + d2 + 1..].fill(2);
    map[x + d1][..y - d1].fill(3);
    (x + d1 + d2 + 1..side).for_each(|row| map[row][y + d2 - d1] = 4);
    for area in regions(side, side, |cell| u32::from(map[cell.row][cell.column] == UNSET)) {
        let corners = [(0, 0), (0, side - 1), (side - 1, 0), (side - 1, side - 1)];
        let corner = corners.iter().position(|&(r, c)| area.contains(&Position::new(r, c)));
        area.iter().for_each(|cell| map[cell.row][cell.column] = 1 + corner.unwrap());
    }
    map
}

fn diamonds(side: usize) -> impl Iterator<Item = Diamond> {
    cells(side, side).flat_map(move |top| {
        cells(side, side)
            .map(|sides| (sides.row + 1, sides.column + 1))
            .filter(move |(d1, d2)| {
                top.row + d1 + d2 < side && *d1 <= top.column && top.column + d2 < side
            })
            .map(move |(d1, d2)| Diamond { top, left: d1 as u8, right: d2 as u8 })
    })
}

fn split<const N: usize>(population: &[[u16; N]; N], side: usize, diamond: Diamond) -> Split {
    let mut totals = [0; 5];
    for cell in cells(side, side) {
        totals[diamond.tribe_at(cell)] += u32::from(population[cell.row][cell.column]);
    }
    Split { diamond, totals }
}

#[test]
fn judge_samples() {
    let first: [[u16; 6]; 6] =
        drawn("123416 789142 234113 666694 919195 111199", |d| (d - b'0').into());
    assert_eq!(solve(&first, &mut Scratch::default()).unwrap().gap(), 18);
    assert_eq!(solve(&[[5; 6]; 6], &mut Scratch::new()).unwrap().gap(), 20);
    let third: [[u16; 8]; 8] =
        std::array::from_fn(|r| std::array::from_fn(|c| ((r + c) % 9 + 1) as u16));
    assert_eq!(solve(&third, &mut Scratch::new()).unwrap().gap(), 23);
}

#[test]
fn tribe_at_draws_the_map_of_the_rules() {
    for diamond in diamonds(11) {
        let map = reference_map(11, diamond);
        assert!(
            cells(11, 11).all(|cell| diamond.tribe_at(cell) == map[cell.row][cell.column]),
            "{diamond:?}"
        );
    }
}

#[test]
fn matches_trying_every_diamond_in_a_reused_scratch() {
    let mut scratch = Scratch::<14>::new();
    for_seeds(600, |rng| {
        let (side, most) = (rng.usize(3..=14), pick(rng, &[0, 1, 3, 100, u16::MAX]));
        let sparseness = pick(rng, &[1, 1, 4, 30]);
        let mut population = array(|| if rng.u8(..sparseness) == 0 { rng.u16(..=most) } else { 0 });
        // Crowded blocks keep the gap wide, which is when the bounds have the most to decide.
        for _ in 0..pick(rng, &[0, 0, 1, 3]) {
            let (top, left, people) = (rng.usize(..side), rng.usize(..side), rng.u16(..=100));
            for row in population.iter_mut().skip(top).take(rng.usize(1..5)) {
                row.iter_mut().skip(left).take(3).for_each(|village| *village = people);
            }
        }
        let best = solve(Grid::within(&population, side, side).unwrap(), &mut scratch).unwrap();
        let gap = |diamond| {
            let totals = split(&population, side, diamond).totals;
            totals.iter().max().unwrap() - totals.iter().min().unwrap()
        };
        assert_eq!(Some(best.gap()), diamonds(side).map(gap).min());
        assert!(diamonds(side).any(|diamond| diamond == best.diamond));
        assert_eq!(best, split(&population, side, best.diamond));
    });
}

#[test]
fn the_largest_square_of_the_largest_villages() {
    let check = || {
        let population = [[u16::MAX; 256]; 256];
        let best = solve(&population, &mut Scratch::new()).unwrap();
        assert_eq!(best, split(&population, 256, best.diamond));
        assert_eq!(solve(&[[0; 256]; 256], &mut Scratch::new()).unwrap().totals, [0; 5]);
        let of_ones = solve(&[[1; 256]; 256], &mut Scratch::new()).unwrap();
        assert_eq!(best.gap(), of_ones.gap() * u32::from(u16::MAX));
    };
    on_a_large_stack(check);
}

#[test]
fn the_judges_largest_scratch_fits_in_4_kib() {
    assert!(size_of::<Scratch<20>>() <= 4096);
}

#[test]
fn errors() {
    let corner =
        |rows, columns| solve(Grid::within(&[[1; 4]; 4], rows, columns)?, &mut Scratch::new());
    assert_eq!(corner(3, 4), Err(Error::NotSquare { rows: 3, columns: 4 }));
    assert_eq!(corner(2, 2), Err(Error::SideTooShort { side: 2 }));
}

#[test]
fn wild_evidence_can_be_read() {
    for_seeds(2000, |rng| {
        let diamond =
            Diamond { top: wild_position(rng), left: wild(rng) as u8, right: wild(rng) as u8 };
        assert!(diamond.tribe_at(wild_position(rng)) < 5);
        assert_eq!(diamond.tribe_at(diamond.top), 0);
        let total = wild(rng) as u32;
        assert_eq!(Split { diamond, totals: [total, 0, total, 0, 0] }.gap(), total);
    });
}
