use core::hint::black_box;

use snailgrid::coloring_book::{Color, RegionScratch, Scratch, Summary, solve};

use crate::{Dice, Genome, Meter, Row, fill};

/// Goes cell by cell, with union-find over the runs of two rows. A merge always makes the new row's
/// run the root, so a run above that is still a root afterwards is a finished region.
pub fn plain<T: Color, const C: usize>(picture: &[[T; C]]) -> Summary {
    // A root holds its region's size, and any other run the complement of its parent's number.
    let mut parent_or_size = [[0i32; C]; 2];
    let parent_or_size = parent_or_size.as_flattened_mut();
    let mut run_at = [0usize; C];
    let (mut summary, mut runs_above, blank) = (Summary::default(), 0..0, [T::UNPAINTED; C]);
    let mut above = &blank;
    for (index, row) in picture.iter().chain([&blank]).enumerate() {
        let first_run = index % 2 * C;
        let (mut next_run, mut column) = (first_run, 0);
        while column < C {
            let (color, start) = (row[column], column);
            if color == T::UNPAINTED {
                column += 1;
                continue;
            }
            let mut size = 0;
            while column < C && row[column] == color {
                if above[column] == color {
                    size += merge(parent_or_size, run_at[column], next_run);
                    while column + 1 < C && row[column + 1] == color && above[column + 1] == color {
                        run_at[column] = next_run;
                        column += 1;
                    }
                }
                run_at[column] = next_run;
                column += 1;
            }
            parent_or_size[next_run] = size + (column - start) as i32;
            next_run += 1;
        }
        for &size in parent_or_size[runs_above].iter().filter(|&&size| size > 0) {
            summary.regions += 1;
            summary.largest = summary.largest.max(size as u32);
        }
        (above, runs_above) = (row, first_run..next_run);
    }
    summary
}

/// Points every run from `run` up to its root at `newest`, and gives the size that the root held.
fn merge(parent_or_size: &mut [i32], mut run: usize, newest: usize) -> i32 {
    while run != newest {
        let held = core::mem::replace(&mut parent_or_size[run], !(newest as i32));
        if held >= 0 {
            return held;
        }
        run = !held as usize;
    }
    0
}

/// Paints a disc, as far as it lies on the picture.
pub fn paint_disc<T: Copy, const C: usize>(
    picture: &mut [[T; C]],
    [centre_row, centre_column]: [usize; 2],
    radius: usize,
    color: T,
) {
    for (row, cells) in picture.iter_mut().enumerate() {
        let distance = row.abs_diff(centre_row);
        if distance <= radius {
            let reach = (radius * radius - distance * distance).isqrt();
            let columns = centre_column.saturating_sub(reach)..C.min(centre_column + reach + 1);
            cells[columns].fill(color);
        }
    }
}

fn race<T: Color, const N: usize>(
    meter: &mut impl Meter,
    row: Row,
    paint: impl FnOnce(&mut [[T; N]]),
) {
    let mut picture = [[T::UNPAINTED; N]; N];
    paint(&mut picture);
    meter.race(
        row,
        &picture,
        &mut Scratch::new(),
        |picture, scratch| solve(picture, scratch, |_| ()),
        |picture| plain(picture),
    );
}

/// Three colours and none, which makes a great many small regions.
fn noise<const N: usize>(picture: &mut [[u32; N]]) {
    let mut dice = Dice::new(1);
    fill(picture, |_, _| dice.pick(&[0, 1, 1 << 16, u32::MAX >> 1]));
}

fn eight_discs<const N: usize>(picture: &mut [[u8; N]]) {
    let mut dice = Dice::new(1);
    for _ in 0..8 {
        let centre = [dice.index(picture.len()), dice.index(N)];
        let radius = N / 20 + dice.index(N / 10);
        paint_disc(picture, centre, radius, dice.pick(&[1, 2, 3]));
    }
}

pub fn small(meter: &mut impl Meter) {
    race::<_, 6>(meter, Row::sample("6×6, noise"), noise);
    race::<_, 40>(meter, Row::other("40×40 bytes, eight discs"), eight_discs);
}

pub fn large(meter: &mut impl Meter) {
    race::<_, 100>(meter, Row::typical("100×100 bytes, eight discs"), eight_discs);
    race::<_, 100>(meter, Row::other("100×100, noise"), noise);
    type Painted = fn(usize, usize) -> bool;
    let patterns: [(_, Painted); 3] = [
        ("100×100, unpainted", |_, _| false),
        ("100×100, upright stripes", |_, column| column % 2 == 0),
        ("100×100, a mesh", |row, column| row % 2 == 0 || column % 2 == 0),
    ];
    for (name, painted) in patterns {
        race::<u32, 100>(meter, Row::other(name), |picture| {
            fill(picture, |row, column| painted(row, column).into());
        });
    }
    grown(meter, GENOME.worst);
    // The tile on which plain code gains most. It has few runs, and most of their cells change.
    tiled(
        meter,
        Row::other("100×100, short level streaks"),
        b"333333001011333303100111222202020011",
    );

    frame::<320>(meter, "320×240 with geometry, eight discs", 30, eight_discs);
    frame::<320>(meter, "320×240 with geometry, black and white noise", 4, |picture| {
        let mut dice = Dice::new(1);
        fill(picture, |_, _| dice.pick(&[0, 1]));
    });
}

/// Scans a camera's frame row by row, within the instructions that `rate` frames a second allow
/// at 64 million a second.
fn frame<const C: usize>(meter: &mut impl Meter, name: &str, rate: u32, paint: fn(&mut [[u8; C]])) {
    let (mut picture, mut scratch) = ([[0; C]; 240], RegionScratch::<u8, C>::new());
    paint(&mut picture);
    let observe = |region| _ = black_box(region);
    meter.steps(name, 64_000_000 / rate, || {
        for row in black_box(&picture) {
            assert!(scratch.resume().push_row(row, observe).is_ok());
        }
        assert!(scratch.resume().finish(observe).regions > 0);
        false
    });
}

/// The colours of a tile of 6 × 6 cells, which is repeated over the picture.
pub const GENOME: Genome =
    Genome { alphabet: b"0123", worst: b"312223233111122232331111213322222111" };

pub fn grown(meter: &mut impl Meter, genome: &[u8]) {
    tiled(meter, Row::worst("100×100, a repeated tile"), genome);
}

fn tiled(meter: &mut impl Meter, row: Row, genome: &[u8]) {
    race::<u32, 100>(meter, row, |picture| {
        fill(picture, |row, column| u32::from(genome[row % 6 * 6 + column % 6] - b'0'));
    });
}
