use std::fmt::Debug;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use snailgrid::coloring_book::{
    Centroid, Color, Region, RegionScratch, Scratch, Summary, find_regions, solve,
};
use snailgrid::{Error, Grid, Position};

use crate::support::{array, drawn, for_seeds, on_a_large_stack, pick, regions};

/// The regions that a flood fill finds, in the reading order of their last cells.
fn flooded<T: Color, const C: usize>(picture: &[[T; C]], columns: usize) -> Vec<Region<T>> {
    let color = |cell: Position| picture[cell.row][cell.column];
    let mut palette = vec![T::UNPAINTED];
    for color in picture.as_flattened() {
        palette.extend((!palette.contains(color)).then_some(color));
    }
    let number = |cell| palette.iter().position(|&known| known == color(cell)).unwrap() as u32;
    let measure = |cells: Vec<Position>| {
        let rows = || cells.iter().map(|cell| cell.row);
        let columns = || cells.iter().map(|cell| cell.column);
        Region {
            color: color(cells[0]),
            area: cells.len() as u32,
            top_left: Position::new(rows().min().unwrap(), columns().min().unwrap()),
            bottom_right: Position::new(rows().max().unwrap(), columns().max().unwrap()),
            last_cell: cells[cells.len() - 1],
            row_sum: rows().sum::<usize>() as u64,
            column_sum: columns().sum::<usize>() as u64,
        }
    };
    let mut found: Vec<_> =
        regions(picture.len(), columns, number).into_iter().map(measure).collect();
    found.sort_by_key(|region| region.last_cell);
    found
}

/// Checks all four calls against a flood fill.
fn check<T: Color + Debug, const R: usize, const C: usize>(
    picture: &[[T; C]; R],
    rows: usize,
    columns: usize,
    (scratch, region_scratch): &mut (Scratch<T, C>, RegionScratch<T, C>),
) {
    let expected = flooded(&picture[..rows], columns);
    let areas = |regions: &[Region<T>]| Vec::from_iter(regions.iter().map(|region| region.area));
    let largest = areas(&expected).into_iter().max().unwrap_or(0);
    let summary = Summary { regions: expected.len() as u32, largest };

    let (mut sizes, mut found) = (Vec::new(), Vec::new());
    let live = Grid::within(picture, rows, columns).unwrap();
    assert_eq!(solve(live, scratch, |size| sizes.push(size)), summary);
    assert_eq!(sizes, areas(&expected));
    assert_eq!(find_regions(live, region_scratch, |region| found.push(region)), summary);
    assert_eq!(found, expected);

    let ending_above = |row| {
        let start_of = |row| expected.partition_point(|region| region.last_cell.row + 1 < row);
        &expected[start_of(row)..start_of(row + 1)]
    };
    let (mut scan, mut region_scan) =
        (scratch.scan(columns).unwrap(), region_scratch.scan(columns).unwrap());
    found.clear();
    for (row, colors) in picture[..rows].iter().enumerate() {
        let sizes = scan.push_row(&colors[..columns]).unwrap();
        assert_eq!(sizes.len(), ending_above(row).len());
        assert_eq!(Vec::from_iter(sizes), areas(ending_above(row)));
        region_scan.push_row(&colors[..columns], |region| found.push(region)).unwrap();
        assert_eq!(std::mem::take(&mut found), ending_above(row));
    }
    let (streamed, last) = scan.finish();
    assert_eq!((streamed, Vec::from_iter(last)), (summary, areas(ending_above(rows))));
    assert_eq!(region_scan.finish(|region| found.push(region)), summary);
    assert_eq!(found, ending_above(rows));
}

/// Narrow pictures, and those of three-byte colours, are compared cell by cell, as all are on a
/// microcontroller. Others are compared in blocks. These widths lie on both sides of their ends.
fn width(rng: &mut fastrand::Rng) -> usize {
    let (narrow, any) = (rng.usize(1..=16), rng.usize(1..=140));
    pick(rng, &[narrow, narrow, 15, 16, 17, 32, 33, 63, 64, 65, 128, 129, any, any, any])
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
    let mut scratch = Default::default();
    for_seeds(1500, |rng| {
        let (rows, columns) = (rng.usize(1..=14), width(rng));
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

/// Rows that mostly repeat the one above, so that most cells are passed over.
#[test]
fn matches_a_flood_fill_on_upright_streaks() {
    let mut scratch = Default::default();
    for_seeds(500, |rng| {
        let (colors, steadiness) = (pick(rng, &[2, 2, 3]), pick(rng, &[4, 10, 60]));
        let mut row: [u8; 140] = std::array::from_fn(|_| rng.u8(..colors));
        let picture = [(); 24].map(|()| {
            for column in 0..140 {
                if rng.u8(..steadiness) == 0 {
                    row[column] = pick(rng, &[row[(column + 1) % 140], 0, 1, 1]);
                }
            }
            row
        });
        check(&picture, 24, width(rng), &mut scratch);
    });
}

/// Near 59% of painted cells, regions are at their most tangled, and are full of holes and islands.
#[test]
fn matches_a_flood_fill_on_tangled_black_and_white() {
    let mut scratch = Default::default();
    for_seeds(300, |rng| {
        let percent = pick(rng, &[55, 60, 70, 90, 99]);
        let picture = array::<_, 40, 140>(|| rng.u8(..100) < percent);
        check(&picture, 40, width(rng), &mut scratch);
    });
}

/// A whole picture is taken in batches of rows until a second colour comes, if one ever does.
#[test]
fn matches_a_flood_fill_where_a_second_colour_comes_late() {
    let mut scratch = Default::default();
    for_seeds(60, |rng| {
        let (steadiness, percent) = (pick(rng, &[1, 8, 2000]), pick(rng, &[10, 50, 70]));
        let mut row = [0u8; 200];
        let mut picture = [(); 140].map(|()| {
            for cell in &mut row {
                if rng.u16(..steadiness) == 0 {
                    *cell = 255 * u8::from(rng.u8(..100) < percent);
                }
            }
            row
        });
        for _ in 0..rng.u8(..3) {
            picture[rng.usize(..140)][rng.usize(..200)] = 1;
        }
        let rows = pick(rng, &[63, 64, 65, 128, 140]);
        check(&picture, rows, pick(rng, &[65, 127, 128, 129, 200]), &mut scratch);
    });
}

/// The widths are round the most that fit in a batch.
#[test]
fn matches_a_flood_fill_on_wide_black_and_white() {
    on_a_large_stack(|| {
        for_seeds(1, |rng| {
            let (picture, mut scratch) = (array::<_, 5, 4097>(|| rng.bool()), Default::default());
            for columns in [2048, 2049, 4095, 4096, 4097] {
                check(&picture, 5, columns, &mut scratch);
            }
        });
    });
}

#[test]
fn colours_that_differ_in_one_channel_are_apart() {
    let mut scratch = Default::default();
    for_seeds(500, |rng| {
        let palette = [[0u8, 0, 0], [9, 0, 0], [0, 0, 9], [9, 9, 9], [9, 0, 9]];
        let (changeable, mut color) = (pick(rng, &[1, 3, 20]), palette[1]);
        let picture = array::<_, 9, 140>(|| {
            color = if rng.u8(..changeable) == 0 { pick(rng, &palette) } else { color };
            color
        });
        check(&picture, 9, width(rng), &mut scratch);
    });
}

#[test]
fn matches_a_flood_fill_on_every_picture_of_four_by_four() {
    let mut scratch = Default::default();
    for mut bits in 0..=u16::MAX {
        let picture = array::<_, 4, 4>(|| {
            bits = bits.rotate_right(1);
            bits % 2 == 1
        });
        check(&picture, 4, 4, &mut scratch);
    }
}

#[test]
fn a_region_gives_its_sides_and_centroid() {
    let picture: [[u8; 6]; 4] = drawn("000000 001111 001000 001100", |digit| digit - b'0');
    let mut found = Vec::new();
    find_regions(&picture, &mut RegionScratch::new(), |region| found.push(region));
    let [hook] = found[..] else { panic!("{found:?}") };
    assert_eq!((hook.width(), hook.height()), (4, 3));
    assert_eq!(hook.centroid(), Centroid { row: 12.0 / 7.0, column: 3.0 });
    assert_eq!(hook.rounded_centroid(), Position::new(2, 3));
    let halves = Region { area: 4, row_sum: 6, column_sum: 5, ..hook };
    assert_eq!(halves.rounded_centroid(), Position::new(2, 1));
}

#[test]
fn combs_that_join_late_or_part_early() {
    for spine in [0, 3, 7] {
        let comb: [[u8; 201]; 8] = std::array::from_fn(|row| {
            std::array::from_fn(|column| u8::from(row == spine || column % 2 == 0))
        });
        check(&comb, 8, 201, &mut Default::default());
    }
}

#[test]
fn the_smallest_pictures_and_the_widest() {
    check(&[[0u8]], 1, 1, &mut Default::default());
    check(&[[9u16]; 3], 3, 1, &mut Default::default());
    let widest = || {
        for_seeds(1, |rng| {
            check(&array::<_, 3, 65_535>(|| rng.u8(..3)), 3, 65_535, &mut Default::default())
        });
        let stripes: [u8; 65_535] = std::array::from_fn(|column| 1 + column as u8 % 2);
        check(&[stripes; 3], 3, 65_535, &mut Default::default());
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
fn a_scratch_resumes_its_picture_and_then_begins_the_next() {
    let (mut scratch, mut region_scratch) =
        (Scratch::<u8, 3>::new(), RegionScratch::<u8, 3>::new());
    let mut frame = |columns: Option<usize>, rows: &[&[u8]], finish: bool| {
        if let Some(columns) = columns {
            scratch.scan(columns).unwrap();
            region_scratch.scan(columns).unwrap();
        }
        for row in rows {
            scratch.resume().push_row(row).unwrap();
            region_scratch.resume().push_row(row, |_| {}).unwrap();
            assert!(scratch.scan(0).is_err() && region_scratch.scan(4).is_err());
        }
        finish.then(|| {
            let summary = scratch.resume().finish().0;
            assert_eq!(region_scratch.resume().finish(|_| {}), summary);
            [summary.regions, summary.largest]
        })
    };
    assert_eq!(frame(None, &[&[1, 2, 1], &[1, 1, 1]], true), Some([2, 5]));
    assert_eq!(frame(None, &[&[1, 1, 0]], true), Some([1, 2]));
    // This frame is abandoned, and must leave no trace in the narrower and wider ones after it.
    frame(None, &[&[5, 0, 6], &[1, 1, 1], &[1, 0, 1]], false);
    assert_eq!(frame(Some(2), &[&[1, 1]], true), Some([1, 2]));
    assert_eq!(frame(None, &[&[1, 2]], true), Some([2, 1]));
    frame(None, &[&[1, 1]], false);
    assert_eq!(frame(Some(3), &[&[1, 0, 1]], true), Some([2, 1]));
}

#[test]
fn a_region_scan_refuses_a_wrong_row_and_one_too_many() {
    let mut scratch = RegionScratch::<bool, 2>::default();
    let mut scan = scratch.resume();
    let short = Error::RowLength { row: 0, length: 1, expected: 2 };
    assert_eq!(scan.push_row(&[true], |_| {}), Err(short));
    (0..65_535).for_each(|_| scan.push_row(&[false, true], |_| {}).unwrap());
    assert_eq!(scan.push_row(&[true; 2], |_| {}), Err(Error::TooManyRows { capacity: 65_535 }));
    assert!(format!("{scan:?}").starts_with("RegionScan { rows: 65535, summary: "));
    let mut found = Vec::new();
    scan.finish(|region| found.push((region.height(), region.centroid())));
    assert_eq!(found, [(65_535, Centroid { row: 32_767.0, column: 1.0 })]);
}

/// The widest and the tallest picture of almost 2³¹ cells, as one region, have the greatest sums.
#[test]
fn a_scan_stops_before_its_counts_overflow() {
    on_a_large_stack(|| {
        let mut scratch = RegionScratch::<u8, 65_535>::new();
        for (rows, columns) in [(32_768, 65_535), (65_534, 32_769)] {
            let (row, mut scan) = (vec![1; columns], scratch.scan(columns).unwrap());
            (0..rows).for_each(|_| scan.push_row(&row, |_| {}).unwrap());
            assert_eq!(scan.push_row(&row, |_| {}), Err(Error::TooManyCells { row: rows }));
            let mut found = Vec::new();
            scan.finish(|region| found.push((region.area, region.centroid())));
            let middle = |side: f64| (side - 1.0) / 2.0;
            let centroid = Centroid { row: middle(rows.into()), column: middle(columns as f64) };
            assert_eq!(found, [(rows * columns as u32, centroid)]);
        }
    });
}

#[test]
fn memory_is_as_documented() {
    assert!(size_of::<Scratch<u8, 320>>() <= (1 + 12 + 4) * 320 + 24);
    assert!(size_of::<RegionScratch<u8, 320>>() <= (1 + 28 + 4) * 320 + 24);
}

#[test]
fn sizes_alone_have_no_limit_on_the_width() {
    on_a_large_stack(|| {
        let mut picture = [[1u8; 100_000]; 3];
        picture[1][1..99_999].fill(2);
        let mut sizes = Vec::new();
        solve(&picture, &mut Scratch::new(), |size| sizes.push(size));
        assert_eq!(sizes, [99_998, 200_002]);
    });
}

#[test]
fn a_scratch_is_as_new_after_a_callback_has_panicked() {
    let mut scratches: (Scratch<u8, 140>, RegionScratch<u8, 140>) = Default::default();
    for_seeds(60, |rng| {
        let values = rng.u8(2..=3);
        let (picture, columns) = (array::<_, 9, 140>(|| rng.u8(..values)), width(rng));
        let live = Grid::within(&picture, 9, columns).unwrap();
        let give_up = || resume_unwind(Box::new(()));
        let (scratch, region_scratch) = &mut scratches;
        catch_unwind(AssertUnwindSafe(|| solve(live, scratch, |_| give_up()))).unwrap_err();
        catch_unwind(AssertUnwindSafe(|| find_regions(live, region_scratch, |_| give_up())))
            .unwrap_err();
        check(&picture, 9, width(rng), &mut scratches);
    });
}
