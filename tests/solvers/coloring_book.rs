use snailgrid::coloring_book::{Color, Scratch, Summary, solve};
use snailgrid::{Error, Grid};

use crate::support::{array, drawn, for_seeds, on_a_large_stack, pick, regions, sorted};

/// Checks the whole-picture call and the row-by-row one against a flood fill.
fn check<T: Color + Into<u32>, const R: usize, const C: usize>(
    picture: &[[T; C]; R],
    rows: usize,
    columns: usize,
    scratch: &mut Scratch<T, C>,
) {
    let expected = regions(rows, columns, |cell| picture[cell.row][cell.column].into());
    let sizes = sorted(expected.iter().map(|region| region.len() as u32));
    let summary =
        Summary { regions: sizes.len() as u32, largest: sizes.last().copied().unwrap_or(0) };

    let mut found = Vec::new();
    let live = Grid::within(picture, rows, columns).unwrap();
    assert_eq!(solve(live, scratch, |size| found.push(size)), summary);
    assert_eq!(sorted(found), sizes);

    let ending_above = |row| {
        let ended = expected.iter().filter(|region| region[region.len() - 1].row + 1 == row);
        sorted(ended.map(|region| region.len() as u32))
    };
    let mut scan = scratch.scan(columns).unwrap();
    for (row, colors) in picture[..rows].iter().enumerate() {
        assert_eq!(sorted(scan.push_row(&colors[..columns]).unwrap()), ending_above(row));
    }
    let (streamed, last) = scan.finish();
    assert_eq!((streamed, sorted(last)), (summary, ending_above(rows)));
}

#[test]
fn judge_sample() {
    let picture: [[u8; 4]; 6] = drawn("1110 1220 1001 0001 0003 0003", |digit| digit - b'0');
    assert_eq!(
        solve(&picture, &mut Scratch::default(), |_| {}),
        Summary { regions: 4, largest: 5 }
    );
}

#[test]
fn matches_a_flood_fill_in_a_reused_scratch() {
    let mut scratch = Scratch::new();
    for_seeds(1500, |rng| {
        let (rows, any) = (rng.usize(1..=14), rng.usize(1..=140));
        let columns = pick(rng, &[1, 2, 63, 64, 65, 128, 140, any, any, any]);
        let palette = &[1, 0, u32::MAX, 1, 256, 1 << 31][..rng.usize(1..=6)];
        let (changeable, mut color) = (pick(rng, &[1, 1, 3, 40]), 1);
        let picture = array::<_, 14, 140>(|| {
            if rng.u8(..changeable) == 0 {
                color = pick(rng, palette);
            }
            color
        });
        check(&picture, rows, columns, &mut scratch);
    });
}

/// Rows that mostly repeat the one above, where runs are taken over without a search.
#[test]
fn matches_a_flood_fill_on_upright_streaks() {
    let mut scratch = Scratch::new();
    for_seeds(500, |rng| {
        let (colors, steadiness) = (pick(rng, &[2, 2, 3]), pick(rng, &[4, 10, 60]));
        let mut row: [u8; 200] = std::array::from_fn(|_| rng.u8(..colors));
        let picture = [(); 24].map(|()| {
            for column in 0..200 {
                if rng.u8(..steadiness) == 0 {
                    row[column] = pick(rng, &[row[(column + 1) % 200], 0, 1, 1]);
                }
            }
            row
        });
        check(&picture, 24, pick(rng, &[40, 64, 129, 200]), &mut scratch);
    });
}

#[test]
fn combs_that_join_late_or_part_early() {
    for spine in [0, 3, 7] {
        let comb: [[u8; 201]; 8] = std::array::from_fn(|row| {
            std::array::from_fn(|column| u8::from(row == spine || column % 2 == 0))
        });
        check(&comb, 8, 201, &mut Scratch::new());
    }
}

#[test]
fn the_smallest_pictures_and_the_widest() {
    check(&[[0u8]], 1, 1, &mut Scratch::new());
    check(&[[9u16]; 3], 3, 1, &mut Scratch::new());
    let widest = || {
        for_seeds(1, |rng| {
            check(&array::<_, 4, 32_767>(|| rng.u8(..3)), 4, 32_767, &mut Scratch::new())
        });
        let stripes: [u8; 32_767] = std::array::from_fn(|column| 1 + column as u8 % 2);
        check(&[stripes; 3], 3, 32_767, &mut Scratch::new());
    };
    on_a_large_stack(widest);
}

#[test]
fn a_scan_refuses_a_wrong_width_and_goes_on() {
    let mut scratch = Scratch::<u8, 4>::new();
    for columns in [0, 5, usize::MAX] {
        assert_eq!(scratch.scan(columns).err(), Some(Error::PictureWidth { columns, capacity: 4 }));
    }
    assert_eq!(scratch.scan(4).unwrap().finish().0, Summary::default());
    let mut scan = scratch.scan(2).unwrap();
    scan.push_row(&[1, 1]).unwrap();
    assert_eq!(
        scan.push_row(&[1, 1, 1]).err(),
        Some(Error::RowLength { row: 1, length: 3, expected: 2 })
    );
    scan.push_row(&[1, 0]).unwrap();
    assert!(format!("{scan:?}").starts_with("Scan { rows: 2, summary: "));
    assert_eq!(scan.finish().0, Summary { regions: 1, largest: 3 });
}

#[test]
fn a_scan_stops_before_its_counts_overflow() {
    /// Takes no memory to read, so that two billion cells pass quickly.
    #[derive(Clone, Copy, PartialEq, Eq)]
    struct Blank;
    impl Color for Blank {
        const UNPAINTED: Self = Self;
    }
    let mut scratch = Box::new(Scratch::<Blank, 16_384>::new());
    let mut scan = scratch.scan(16_384).unwrap();
    let refusal = std::iter::repeat_with(|| scan.push_row(&[Blank; 16_384]).err())
        .take(1 << 17)
        .flatten()
        .next();
    assert_eq!(refusal, Some(Error::TooManyCells { row: (1 << 17) - 1 }));
}
