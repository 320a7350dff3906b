//! Finds the blobs of two 320 × 240 frames, a row for each tick of a timer. A frame is 75 KiB, and
//! is never in memory.

use core::cell::RefCell;

use board::{Timer, interrupt};
use critical_section::{Mutex, with};
use heapless::Vec;
use snailgrid::Position;
use snailgrid::coloring_book::{Region, RegionScratch};

use crate::{or_stop, say};

const WIDTH: usize = 320;
const HEIGHT: usize = 240;
const FRAMES: usize = 2;
const ROW_MICROSECONDS: u16 = 2_000;
/// Anything smaller is a speck.
const LEAST_AREA: u32 = 10;

struct Camera {
    scratch: RegionScratch<u8, WIDTH>,
    /// The rows that have arrived, of all frames.
    rows: usize,
    /// The first few blobs, each with the number of its frame.
    blobs: Vec<(usize, Region<u8>), 6>,
}

static CAMERA: Mutex<RefCell<Camera>> =
    Mutex::new(RefCell::new(Camera { scratch: RegionScratch::new(), rows: 0, blobs: Vec::new() }));

pub fn start() {
    Timer::Two.start(ROW_MICROSECONDS);
}

pub fn is_done() -> bool {
    with(|lock| CAMERA.borrow_ref(lock).rows == FRAMES * HEIGHT)
}

#[interrupt]
fn TIMER2() {
    Timer::Two.acknowledge();
    with(|lock| {
        let Camera { scratch, rows, blobs } = &mut *CAMERA.borrow_ref_mut(lock);
        let (frame, row) = (*rows / HEIGHT, *rows % HEIGHT);
        let mut keep = |blob: Region<u8>| {
            if blob.area >= LEAST_AREA {
                let _ = blobs.push((frame, blob));
            }
        };
        or_stop(scratch.resume().push_row(&sensor(frame, row), &mut keep));
        if row == HEIGHT - 1 {
            // The next row that is pushed begins the next frame.
            let _summary = scratch.resume().finish(keep);
        }
        *rows += 1;
    });
    if is_done() {
        Timer::Two.stop();
    }
}

/// Stands in for a sensor. It sees a ball that moves, a box on the floor, and a speck.
fn sensor(frame: usize, row: usize) -> [u8; WIDTH] {
    const RADIUS: usize = 30;
    let (ball, mut pixels) = (Position::new(60 + 20 * frame, 80 + 50 * frame), [0; WIDTH]);
    if let Some(room) = RADIUS.pow(2).checked_sub(row.abs_diff(ball.row).pow(2)) {
        pixels[ball.column - room.isqrt()..=ball.column + room.isqrt()].fill(1);
    }
    if row >= 200 {
        pixels[240..301].fill(2);
    }
    pixels[5] = u8::from(row == 5);
    pixels
}

pub fn report() {
    with(|lock| {
        for (frame, blob) in &CAMERA.borrow_ref(lock).blobs {
            let (colour, area, centre) = (blob.color, blob.area, blob.rounded_centroid());
            let (width, height) = (blob.width(), blob.height());
            say(format_args!(
                "frame {frame}: colour {colour}, {area} pixels, {width} by {height}, round {centre}"
            ));
        }
    });
}
