use snailgrid::puzzle_fill::{Found, Scratch, solve};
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

fn too_large(region: &&Vec<Position>) -> bool {
    let span = |axis: fn(&Position) -> usize| {
        region.iter().map(axis).max().unwrap() - region.iter().map(axis).min().unwrap()
    };
    span(|cell| cell.row).max(span(|cell| cell.column)) >= 8
}

fn check<const N: usize, const SHAPES: usize>(
    board: &[[bool; N]; N],
    table: &[[bool; N]; N],
    side: usize,
    scratch: &mut Scratch<N, SHAPES>,
) -> Result<u32, Error> {
    let holes = regions(side, side, |cell| (!board[cell.row][cell.column]).into());
    let pieces = regions(side, side, |cell| table[cell.row][cell.column].into());
    let mut found = Vec::new();
    let live = |grid| Grid::within(grid, side, side).unwrap();
    let filled = solve(live(board), live(table), scratch, |region| found.push(region));
    if let Some(hole) = holes.iter().find(too_large) {
        assert_eq!(filled, Err(Error::HoleTooLarge { position: hole[0] }));
    } else if let Some(piece) = pieces.iter().find(too_large) {
        assert_eq!(filled, Err(Error::PieceTooLarge { position: piece[0] }));
    } else {
        assert_eq!(found.len(), holes.len() + pieces.len());
        let (mut open, mut shapes, mut expected) = (Vec::new(), Vec::new(), 0);
        for (index, (found, cells)) in
            found.into_iter().zip(holes.iter().chain(&pieces)).enumerate()
        {
            let (Found::Hole(region) | Found::PlacedPiece(region) | Found::SparePiece(region)) =
                found;
            assert_eq!((&sorted(region.cells()), region.size() as usize), (cells, cells.len()));
            let outline = outline(cells);
            if index < holes.len() {
                assert_eq!(found, Found::Hole(region));
                open.push(outline.clone());
            } else if let Some(hole) = open.iter().position(|hole| *hole == outline) {
                assert_eq!(found, Found::PlacedPiece(region));
                expected += open.swap_remove(hole).len() as u32;
            } else {
                assert_eq!(found, Found::SparePiece(region));
            }
            assert!(
                shapes
                    .iter()
                    .all(|(shape, other)| (*shape == region.shape()) == (*other == outline))
            );
            shapes.push((region.shape(), outline));
        }
        assert_eq!(filled, Ok(expected));
    }
    filled
}

fn ones<const N: usize>(text: &str) -> [[bool; N]; N] {
    drawn(text, |cell| cell == b'1')
}

#[test]
fn judge_samples() {
    let board = ones::<6>("110010 001010 011001 110111 100010 011100");
    let table = ones::<6>("100110 101010 011011 001000 110110 010000");
    assert_eq!(check(&board, &table, 6, &mut Scratch::<6, 16>::default()), Ok(14));
    assert_eq!(
        check(&ones("000 110 111"), &ones("111 100 000"), 3, &mut Scratch::<3, 1>::new()),
        Ok(0)
    );
}

#[test]
fn matches_the_reference_on_noise_in_a_reused_scratch() {
    let mut scratch = Scratch::<70, 512>::new();
    for_seeds(500, |rng| {
        let any = rng.usize(1..=20);
        let side = pick(rng, &[any, any, any, any, 1, 8, 9, 64, 70]);
        let density = if side > 20 { pick(rng, &[15, 25]) } else { pick(rng, &[25, 40, 55, 100]) };
        let (board, table) =
            (array(|| rng.u8(..100) >= density), array(|| rng.u8(..100) < density));
        let _ = check(&board, &table, side, &mut scratch);
    });
}

#[test]
fn large_winding_regions_fit_when_turned() {
    let mut scratch = Scratch::<13, 4>::new();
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
    assert_eq!(check(&board, &table, 4, &mut Scratch::<4, 2>::new()), Ok(3));
    let refusal = solve(&board, &table, &mut Scratch::<4, 1>::new(), |_| {});
    assert_eq!(refusal, Err(Error::TooManyShapes { capacity: 1 }));
}

#[test]
fn board_and_table_are_equal_squares() {
    let corner = |(rows, columns)| Grid::within(&[[true; 4]; 4], rows, columns).unwrap();
    let fill =
        |board, table| solve(corner(board), corner(table), &mut Scratch::<4, 4>::new(), |_| {});
    assert_eq!(fill((3, 4), (4, 4)), Err(Error::NotSquare { rows: 3, columns: 4 }));
    assert_eq!(fill((4, 4), (4, 2)), Err(Error::NotSquare { rows: 4, columns: 2 }));
    assert_eq!(fill((3, 3), (4, 4)), Err(Error::SidesDiffer { board: 3, table: 4 }));
}
