//! A 100 × 100 picture that is never in memory: each row is counted as it arrives.

use snailgrid::Error;
use snailgrid::coloring_book::Scratch;
use static_cell::ConstStaticCell;

const SIDE: usize = 100;

static SCRATCH: ConstStaticCell<Scratch<u8, SIDE>> = ConstStaticCell::new(Scratch::new());

pub fn scan() -> Result<(), Error> {
    let mut scan = SCRATCH.take().scan(SIDE)?;
    for row in 0..SIDE {
        scan.push_row(&read_row(row))?;
    }
    let (summary, _) = scan.finish();
    // There are 50 frames, and the outermost has four sides of 99.
    crate::confirm("coloring-book, streamed", [summary.regions, summary.largest], [50, 4 * 99]);
    Ok(())
}

/// Stands in for a sensor, which sees square frames of two colours, one inside another.
fn read_row(row: usize) -> [u8; SIDE] {
    let depth = |index: usize| index.min(SIDE - 1 - index);
    core::array::from_fn(|column| [1, 2][depth(row).min(depth(column)) % 2])
}
