use std::hint::black_box;

use anyhow::Result;
use fastrand::Rng;
use imageproc::image::{GrayImage, ImageBuffer, Luma, imageops};
use imageproc::region_labelling::{Connectivity, connected_components};
use snailgrid::Grid;
use snailgrid::coloring_book::{RegionScratch, Scratch, Summary, find_regions, solve};
use workloads::coloring_book::paint_disc;

use super::square;
use crate::Bench;
use crate::table::{Case, headline, wide};
use crate::timing::time;

type Picture<const N: usize> = [[u32; N]; N];
type Pattern = fn(usize, usize) -> u32;

/// The longest side of a photograph.
const SIDE: usize = 4096;

pub fn bench(bench: &mut Bench) -> Result<()> {
    for name in ["page", "camera", "hubble"] {
        photograph(bench, name)?;
    }
    // The aim is twice the speed of cc3d's C++ core on noise and blobs, and its speed on stripes
    // and meshes. The targets add what Python costs round it, and what imageproc lags it by.
    race::<100>(bench, headline("100×100, noise", 3.3), Some(3.0), |rng| noise(rng, 4))?;
    race::<100>(bench, headline("100×100, blobs", 4.5), Some(9.0), blobs)?;
    race::<100>(bench, headline("100×100, upright stripes", 3.0), None, |_| {
        square(|_, column| stripe(column))
    })?;
    race::<100>(bench, headline("100×100, upright stripes with 10% specks", 1.8), None, |rng| {
        square(|_, column| if rng.u32(..10) == 0 { 3 } else { stripe(column) })
    })?;
    race::<100>(bench, headline("100×100, a mesh", 2.5), None, |_| square(mesh))?;
    race::<1000>(bench, headline("1,000×1,000, noise", 2.4), None, |rng| noise(rng, 4))?;
    race::<1000>(bench, headline("1,000×1,000, blobs", 3.2), None, blobs)?;
    race::<6>(bench, wide("6×6, noise"), None, |rng| noise(rng, 4))?;
    race::<100>(bench, wide("100×100, one colour"), None, |_| [[1; 100]; 100])?;
    race::<2048>(bench, wide("2,048×2,048, noise"), None, |rng| noise(rng, 4))?;
    race::<1000>(bench, wide("1,000×1,000, black and white noise"), None, |rng| noise(rng, 2))?;
    race::<1000>(bench, wide("1,000×1,000, upright stripes with specks"), None, |rng| {
        square(|_, column| if rng.u32(..500) == 0 { 3 } else { stripe(column) })
    })?;
    let patterns: [(_, Pattern); 11] = [
        ("unpainted", |_, _| 0),
        ("upright stripes", |_, column| stripe(column)),
        ("upright stripes two wide", |_, column| stripe(column / 2)),
        ("level stripes", |row, _| stripe(row)),
        ("slanting stripes", |row, column| stripe((1000 + column - row) / 2)),
        ("nested frames", |row, column| stripe(row.min(column).min(999 - row.max(column)))),
        ("rows of nested arches", |row, column| arches(row, column, 100)),
        ("rows of narrow arches", |row, column| arches(row, column, 8)),
        ("a comb", |row, column| u32::from(row == 0 || column % 2 == 0)),
        ("a mesh", mesh),
        ("chequered", |row, column| (row + column) as u32 % 2),
    ];
    patterns.into_iter().try_for_each(|(name, pattern)| {
        race::<1000>(bench, wide(&format!("1,000×1,000, {name}")), None, |_| square(pattern))
    })
}

fn stripe(index: usize) -> u32 {
    1 + index as u32 % 2
}

fn arches(row: usize, column: usize, width: usize) -> u32 {
    stripe(row.min(column % width).min(width - 1 - column % width))
}

fn mesh(row: usize, column: usize) -> u32 {
    u32::from(row.is_multiple_of(2) || column.is_multiple_of(2))
}

fn noise<const N: usize>(rng: &mut Rng, values: u32) -> Picture<N> {
    square(|_, _| rng.u32(..values))
}

/// Overlapping discs of radius 3 to 12 in three colours, and some that erase.
fn blobs<const N: usize>(rng: &mut Rng) -> Picture<N> {
    let mut picture = [[0; N]; N];
    for _ in 0..N * N / 100 {
        let centre = [rng.usize(..N), rng.usize(..N)];
        paint_disc(&mut picture, centre, rng.usize(3..=12), rng.u32(..4));
    }
    picture
}

fn race<const N: usize>(
    bench: &mut Bench,
    case: Case<'_>,
    imageproc_target: Option<f64>,
    picture: impl Fn(&mut Rng) -> Picture<N>,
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

/// Races the sizes against BRTS's method, and the geometry against OpenCV's.
fn photograph(bench: &mut Bench, name: &str) -> Result<()> {
    let Some(picture) = bench.picture(name)? else { return Ok(()) };
    let (columns, rows) = (picture.width() as usize, picture.height() as usize);
    // A branch predictor learns a few pictures that are repeated, which a camera's never are. So
    // the picture is also mirrored, and rolled sideways.
    let mirrored = [imageops::flip_horizontal, imageops::flip_vertical, imageops::rotate180];
    let mut inputs = [mirrored.map(|mirror| mirror(&picture)).as_slice(), &[picture]].concat();
    for index in 4..(4_000_000 / (rows * columns)).min(32) {
        let mut rolled = inputs[index - 4].clone();
        rolled.chunks_mut(columns).for_each(|row| row.rotate_left(37 % columns));
        inputs.push(rolled);
    }
    let grids = inputs.iter().map(|input| Grid::<u8, SIDE, SIDE>::packed(input, rows, columns));
    let grids = grids.collect::<Result<Vec<_>, _>>()?;

    let input = format!("{name}, {columns}×{rows}");
    let (case, mut scratch) = (headline(&input, 2.0), Box::new(Scratch::new()));
    if !bench.skips(case) {
        let ours = time(&grids, |&grid| solve(grid, &mut scratch, |_| {}));
        bench.report(case, &ours, "baseline", Some(time(&inputs, bit_runs)))?;
    }

    let input = format!("{input}, with geometry");
    let (case, mut scratch) = (headline(&input, 5.0), Box::new(RegionScratch::new()));
    if bench.skips(case) {
        return Ok(());
    }
    let ours = time(&grids, |&grid| {
        let mut boxes = 0;
        let summary = find_regions(grid, &mut scratch, |region| {
            black_box((region, region.centroid()));
            boxes += (region.width() * region.height()) as u32;
        });
        vec![summary.regions, summary.largest, boxes]
    });
    let bytes = inputs.iter().map(|input| input.to_vec());
    let opencv = bench.python_peer("cv2", ["opencv", &rows.to_string()], bytes)?;
    bench.report(case, &ours, "OpenCV", opencv)
}

/// BRTS's method, for pictures of 0 and 1: pack each row into bits, read its runs off them, and
/// label each run by union-find from the runs that it touches above.
fn bit_runs(picture: &GrayImage) -> Summary {
    struct Run {
        start: u32,
        end: u32,
        label: usize,
    }
    let (mut parents, mut areas) = (Vec::<usize>::new(), Vec::<u32>::new());
    let (mut above, mut runs, mut edges) = (Vec::<Run>::new(), Vec::new(), Vec::new());
    for row in picture.chunks(picture.width() as usize) {
        find_edges(row, &mut edges);
        let mut passed = 0;
        for &[start, end] in edges.as_chunks().0 {
            passed += above[passed..].iter().take_while(|run| run.end <= start).count();
            let mut label = parents.len();
            for run in above[passed..].iter().take_while(|run| run.start < end) {
                let mut root = run.label;
                while parents[root] != root {
                    parents[root] = parents[parents[root]];
                    root = parents[root];
                }
                if label == parents.len() {
                    label = root;
                } else if root != label {
                    parents[root] = label;
                    areas[label] += std::mem::take(&mut areas[root]);
                }
            }
            if label == parents.len() {
                parents.push(label);
                areas.push(0);
            }
            areas[label] += end - start;
            runs.push(Run { start, end, label });
        }
        std::mem::swap(&mut above, &mut runs);
        runs.clear();
    }
    let regions = areas.iter().filter(|&&area| area > 0).count() as u32;
    Summary { regions, largest: areas.into_iter().max().unwrap_or(0) }
}

/// Lists the columns in which runs of 1s start, and after which they end, in turn.
fn find_edges(row: &[u8], edges: &mut Vec<u32>) {
    let pack = |cells: &[u8; 64]| {
        let eight = |cells| u64::from_le_bytes(cells).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        cells.as_chunks().0.iter().rfold(0, |bits, &cells| bits << 8 | eight(cells))
    };
    let (words, rest) = row.as_chunks();
    let mut last = [0; 64];
    last[..rest.len()].copy_from_slice(rest);
    edges.clear();
    let mut carry = 0;
    for (index, bits) in words.iter().chain([&last]).map(pack).enumerate() {
        let mut changes = bits ^ (bits << 1 | carry);
        carry = bits >> 63;
        while changes != 0 {
            edges.push(64 * index as u32 + changes.trailing_zeros());
            changes &= changes - 1;
        }
    }
}
