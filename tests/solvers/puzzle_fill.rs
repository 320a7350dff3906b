use std::collections::BTreeSet;

use snailgrid::puzzle_fill::{Region, Scratch, holes, pieces, solve, solve_rectangles};
use snailgrid::{Error, Grid, Position};

use crate::support::{array, cells, drawn, for_seeds, neighbours, pick, regions, sorted};

type Outline = Vec<(i32, i32)>;

/// The least of a region's four turns, each moved to the origin.
fn outline(region: &[Position]) -> Outline {
    let mut cells: Outline =
        region.iter().map(|cell| (cell.row as i32, cell.column as i32)).collect();
    let turn = |_| {
        cells = sorted(cells.iter().map(|&(row, column)| (column, -row)));
        cells.iter().map(|&(row, column)| (row - cells[0].0, column - cells[0].1)).collect()
    };
    (0..4).map(turn).min().unwrap()
}

/// Puts each piece into the first open hole of its outline.
fn reference(holes: &[Vec<Position>], pieces: &[Vec<Position>]) -> u32 {
    let mut open = Vec::from_iter(holes.iter().map(|hole| outline(hole)));
    let mut place = |piece: Outline| {
        let hole = open.iter().position(|hole| *hole == piece)?;
        Some(open.swap_remove(hole).len() as u32)
    };
    pieces.iter().filter_map(|piece| place(outline(piece))).sum()
}

fn too_large(region: &&Vec<Position>) -> bool {
    let span = |axis: fn(&Position) -> usize| {
        region.iter().map(axis).max().unwrap() - region.iter().map(axis).min().unwrap()
    };
    span(|cell| cell.row).max(span(|cell| cell.column)) >= 8
}

/// Checks the regions that the library cuts against those of a flood fill, and gives the refusals.
fn check_cuts(
    cuts: impl Iterator<Item = Result<Region, Error>>,
    expected: &[Vec<Position>],
    refusal: fn(Position) -> Error,
) -> (Vec<Region>, Vec<Error>) {
    let (cut, refused): (Vec<_>, Vec<_>) = cuts.partition(Result::is_ok);
    let cut: Vec<_> = cut.into_iter().flatten().collect();
    let refused: Vec<_> = refused.into_iter().filter_map(Result::err).collect();
    let (large, mut small): (Vec<_>, Vec<_>) = expected.iter().partition(too_large);
    assert!(large.iter().all(|region| refused.contains(&refusal(region[0]))));
    let within_large = |error| large.iter().copied().flatten().any(|&cell| refusal(cell) == error);
    assert!(refused.iter().copied().all(within_large));
    if large.iter().copied().flatten().all(|cell| cell.column < 64) {
        assert_eq!(refused.first().copied(), large.first().map(|region| refusal(region[0])));
    }

    for region in &cut {
        assert_eq!(region.cells().len(), region.size() as usize);
        assert!(region.cells().is_sorted_by_key(|cell| (cell.column, cell.row)));
    }
    small.sort_by_key(|region| region[0].column / 64);
    let described = |cut: &Region| (cut.first_cell(), cut.size() as usize, sorted(cut.cells()));
    assert_eq!(
        Vec::from_iter(cut.iter().map(described)),
        Vec::from_iter(small.iter().map(|&cells| (cells[0], cells.len(), cells.clone())))
    );
    (cut, refused)
}

fn check<const N: usize, const SHAPES: usize>(
    board: &[[bool; N]; N],
    table: &[[bool; N]; N],
    side: usize,
    scratch: &mut Scratch<SHAPES>,
) -> Result<u32, Error> {
    let live = |grid| Grid::within(grid, side, side).unwrap();
    let empty = regions(side, side, |cell| (!board[cell.row][cell.column]).into());
    let full = regions(side, side, |cell| table[cell.row][cell.column].into());
    let (holes, large_holes) =
        check_cuts(holes(live(board)), &empty, |position| Error::HoleTooLarge { position });
    let (pieces, large_pieces) =
        check_cuts(pieces(live(table)), &full, |position| Error::PieceTooLarge { position });

    let named = |region: &Region| (region.shape(), outline(&sorted(region.cells())));
    let names = BTreeSet::from_iter(holes.iter().chain(&pieces).map(named));
    let (shapes, outlines): (BTreeSet<_>, BTreeSet<_>) = names.iter().cloned().unzip();
    assert_eq!((shapes.len(), outlines.len()), (names.len(), names.len()));

    let expected = reference(&empty, &full);
    let filled = solve(live(board), live(table), scratch);
    let refusal = large_holes.first().or(large_pieces.first());
    assert_eq!(filled, refusal.map_or(Ok(expected), |&error| Err(error)));
    filled
}

fn ones<const N: usize>(text: &str) -> [[bool; N]; N] {
    drawn(text, |cell| cell == b'1')
}

#[test]
fn judge_samples() {
    let board = ones::<6>("110010 001010 011001 110111 100010 011100");
    let table = ones::<6>("100110 101010 011011 001000 110110 010000");
    assert_eq!(check(&board, &table, 6, &mut Scratch::<16>::default()), Ok(14));
    assert_eq!(
        check(&ones::<3>("000 110 111"), &ones("111 100 000"), 3, &mut Scratch::<1>::new()),
        Ok(0)
    );
}

#[test]
fn matches_the_reference_on_noise_in_a_reused_scratch() {
    let mut scratch = Scratch::<512>::new();
    for_seeds(500, |rng| {
        let any = rng.usize(1..=20);
        let side = pick(rng, &[any, any, any, any, 1, 8, 9, 64, 70]);
        let density = if side > 20 { pick(rng, &[15, 25]) } else { pick(rng, &[25, 40, 55, 100]) };
        let (board, table) =
            (array::<_, 70, 70>(|| rng.u8(..100) >= density), array(|| rng.u8(..100) < density));
        let _ = check(&board, &table, side, &mut scratch);
    });
}

/// Regions of up to 8 × 8, walled apart and shifted across the edges of the cutter's strips.
#[test]
fn matches_the_reference_on_wide_boards_of_many_shapes() {
    let mut scratch = Scratch::<4096>::new();
    for_seeds(30, |rng| {
        let (side, period) = (pick(rng, &[63, 64, 65, 72, 128, 137]), rng.usize(2..=9));
        let density = pick(rng, &[30, 60, 85]);
        let mut walled = |wall: bool| -> [[bool; 137]; 137] {
            let shift = rng.usize(..period);
            let open = |line: usize| !(line + shift).is_multiple_of(period);
            std::array::from_fn(|row| {
                std::array::from_fn(|column| {
                    (open(row) && open(column) && rng.u8(..100) < density) != wall
                })
            })
        };
        assert!(check(&walled(true), &walled(false), side, &mut scratch).is_ok());
    });
}

#[test]
fn large_winding_regions_fit_when_turned() {
    let mut scratch = Scratch::<4>::new();
    for_seeds(3000, |rng| {
        let mut board = [[true; 13]; 13];
        let mut head = Position::new(rng.usize(..13), rng.usize(..13));
        for _ in 0..rng.usize(1..120) {
            board[head.row][head.column] = false;
            head = pick(rng, &neighbours(head, 13, 13).collect::<Vec<_>>());
        }
        let (mut table, flipped) = (board.map(|row| row.map(|cell| !cell)), rng.bool());
        for _ in 0..rng.usize(..4) {
            table =
                std::array::from_fn(|row| std::array::from_fn(|column| table[12 - column][row]));
        }
        if flipped {
            table.reverse();
        }
        let size = cells(13, 13).filter(|cell| table[cell.row][cell.column]).count() as u32;
        assert!(
            check(&board, &table, 13, &mut scratch)
                .ok()
                .is_none_or(|filled| flipped || filled == size)
        );
    });
}

#[test]
fn a_full_table_of_shapes_still_answers_and_one_more_is_refused() {
    let (board, table) = (ones::<4>("0100 1111 1111 1111"), ones::<4>("1110 0000 1100 0001"));
    assert_eq!(check(&board, &table, 4, &mut Scratch::<2>::new()), Ok(3));
    let refusal = solve(&board, &table, &mut Scratch::<1>::new());
    assert_eq!(refusal, Err(Error::TooManyShapes { capacity: 1 }));
}

#[test]
fn board_and_table_are_equal_squares() {
    let corner = |(rows, columns)| Grid::within(&[[true; 4]; 4], rows, columns).unwrap();
    let fill = |board, table| solve(corner(board), corner(table), &mut Scratch::<4>::new());
    assert_eq!(fill((3, 4), (4, 4)), Err(Error::NotSquare { rows: 3, columns: 4 }));
    assert_eq!(fill((4, 4), (4, 2)), Err(Error::NotSquare { rows: 4, columns: 2 }));
    assert_eq!(fill((3, 3), (4, 4)), Err(Error::SidesDiffer { board: 3, table: 4 }));
}

#[test]
fn rectangles_of_any_two_sizes_match_the_reference() {
    let mut scratch = Scratch::<256>::new();
    for_seeds(200, |rng| {
        let board = array::<_, 6, 140>(|| rng.u8(..100) >= 20);
        let table = array::<_, 140, 7>(|| rng.u8(..100) < 20);
        let [rows, columns, table_rows, table_columns] =
            [6, 140, 140, 7].map(|most| rng.usize(1..=most));
        let holes = regions(rows, columns, |cell| (!board[cell.row][cell.column]).into());
        let pieces = regions(table_rows, table_columns, |cell| table[cell.row][cell.column].into());
        let filled = solve_rectangles(
            Grid::within(&board, rows, columns).unwrap(),
            Grid::within(&table, table_rows, table_columns).unwrap(),
            &mut scratch,
        );
        let fits = !holes.iter().chain(&pieces).any(|region| too_large(&region));
        assert_eq!(filled.ok(), fits.then(|| reference(&holes, &pieces)));
    });
}
