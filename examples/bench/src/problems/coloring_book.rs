use anyhow::Result;
use fastrand::Rng;
use imageproc::image::{ImageBuffer, Luma};
use imageproc::region_labelling::{Connectivity, connected_components};
use snailgrid::coloring_book::{Scratch, Summary, solve};

use super::square;
use crate::Bench;
use crate::table::{Case, headline, wide};
use crate::timing::time;

type Picture<const N: usize> = [[u32; N]; N];

pub fn bench(bench: &mut Bench) -> Result<()> {
    // The aim is twice the speed of cc3d's C++ core. The targets add what Python costs round it,
    // and what imageproc lags it by.
    race::<100>(bench, headline("100×100, noise", 3.3), Some(3.0), |rng| noise(rng, 4))?;
    race::<100>(bench, headline("100×100, blobs", 4.5), Some(9.0), blobs)?;
    race::<1000>(bench, headline("1,000×1,000, noise", 2.4), None, |rng| noise(rng, 4))?;
    race::<1000>(bench, headline("1,000×1,000, blobs", 3.2), None, blobs)?;
    race::<6>(bench, wide("6×6, noise"), None, |rng| noise(rng, 4))?;
    race::<100>(bench, wide("100×100, one colour"), None, |_| [[1; 100]; 100])?;
    race::<1000>(bench, wide("1,000×1,000, black and white noise"), None, |rng| noise(rng, 2))?;
    race::<1000>(bench, wide("1,000×1,000, unpainted"), None, |rng| noise(rng, 1))?;
    race::<1000>(bench, wide("1,000×1,000, upright stripes"), None, |_| {
        square(|_, column| 1 + column as u32 % 2)
    })?;
    race::<1000>(bench, wide("1,000×1,000, upright stripes with specks"), None, |rng| {
        square(|_, column| if rng.u32(..500) == 0 { 3 } else { 1 + column as u32 % 2 })
    })?;
    race::<1000>(bench, wide("1,000×1,000, upright stripes two wide"), None, |_| {
        square(|_, column| 1 + column as u32 / 2 % 2)
    })?;
    race::<1000>(bench, wide("1,000×1,000, level stripes"), None, |_| {
        square(|row, _| 1 + row as u32 % 2)
    })?;
    race::<1000>(bench, wide("1,000×1,000, slanting stripes"), None, |_| {
        square(|row, column| 1 + (1000 + column - row) as u32 / 2 % 2)
    })?;
    race::<1000>(bench, wide("1,000×1,000, a comb"), None, |_| {
        square(|row, column| u32::from(row == 0 || column % 2 == 0))
    })?;
    race::<1000>(bench, wide("1,000×1,000, nested frames"), None, |_| {
        square(|row, column| 1 + row.min(column).min(999 - row.max(column)) as u32 % 2)
    })?;
    race::<1000>(bench, wide("1,000×1,000, rows of nested arches"), None, |_| {
        square(|row, column| 1 + row.min(column % 100).min(99 - column % 100) as u32 % 2)
    })?;
    race::<1000>(bench, wide("1,000×1,000, rows of narrow arches"), None, |_| {
        square(|row, column| 1 + row.min(column % 8).min(7 - column % 8) as u32 % 2)
    })?;
    race::<1000>(bench, wide("1,000×1,000, a mesh"), None, |_| {
        square(|row, column| u32::from(row % 2 == 0 || column % 2 == 0))
    })?;
    race::<1000>(bench, wide("1,000×1,000, chequered"), None, |_| {
        square(|row, column| (row + column) as u32 % 2)
    })?;
    race::<2048>(bench, wide("2,048×2,048, noise"), None, |rng| noise(rng, 4))
}

fn noise<const N: usize>(rng: &mut Rng, values: u32) -> Picture<N> {
    square(|_, _| rng.u32(..values))
}

/// Overlapping discs of radius 3 to 12 in three colours, and some that erase.
fn blobs<const N: usize>(rng: &mut Rng) -> Picture<N> {
    let mut picture = [[0; N]; N];
    for _ in 0..N * N / 100 {
        let (x, y, radius, color) =
            (rng.usize(..N), rng.usize(..N), rng.usize(3..=12), rng.u32(..4));
        for (row, cells) in picture.iter_mut().enumerate() {
            if let Some(reach) = radius.pow(2).checked_sub(row.abs_diff(x).pow(2)).map(usize::isqrt)
            {
                cells[y.saturating_sub(reach)..N.min(y + reach + 1)].fill(color);
            }
        }
    }
    picture
}

fn race<const N: usize>(
    bench: &mut Bench,
    case: Case<'_>,
    imageproc_target: Option<f64>,
    picture: fn(&mut Rng) -> Picture<N>,
) -> Result<()> {
    if bench.skips(case) {
        return Ok(());
    }
    let inputs = bench.inputs((500_000 / (N * N)).clamp(2, 2000), picture);
    let mut scratch = Scratch::new();
    let ours = time(&inputs, |picture| solve(picture, &mut scratch, |_| {}));
    let ours = ours.map(|Summary { regions, largest }| vec![regions, largest]);

    let bytes = |picture: &Picture<N>| {
        picture.as_flattened().iter().flat_map(|color| color.to_le_bytes()).collect()
    };
    let cc3d = bench.python_peer("cc3d", ["cc3d", &N.to_string()], inputs.iter().map(bytes))?;
    bench.report(case, &ours, "cc3d", cc3d)?;
    if imageproc_target.is_none() && N > 6 {
        return Ok(());
    }
    let image = |picture: &Picture<N>| {
        ImageBuffer::from_fn(N as u32, N as u32, |x, y| Luma([picture[y as usize][x as usize]]))
    };
    let images: Vec<_> = inputs.iter().map(image).collect();
    bench.report(
        Case { target: imageproc_target, ..case },
        &ours,
        "imageproc",
        Some(time(&images, imageproc)),
    )
}

fn imageproc(image: &ImageBuffer<Luma<u32>, Vec<u32>>) -> Vec<u32> {
    let labels = connected_components(image, Connectivity::Four, Luma([0]));
    let mut areas = vec![0; labels.iter().fold(0, |most, &label| label.max(most)) as usize + 1];
    labels.iter().for_each(|&label| areas[label as usize] += 1);
    vec![areas.len() as u32 - 1, areas[1..].iter().copied().max().unwrap_or(0)]
}
