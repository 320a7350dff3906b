use anyhow::Result;
use snailgrid::puzzle_fill::{Scratch, solve};
use workloads::Dice;
use workloads::puzzle_fill::{packed, plain};

use super::square;
use crate::Bench;
use crate::table::{Case, headline, wide};

pub fn bench(bench: &mut Bench) -> Result<()> {
    race::<50, 128>(bench, headline("50×50, full", 2.0), 200, |dice| up_to(dice, 6))?;
    race::<6, 128>(bench, wide("6×6, full"), 5000, |dice| up_to(dice, 6))?;
    race::<50, 128>(bench, wide("50×50, chequered"), 1, |_| {
        square(|row, column| (row + column) % 2 == 0)
    })?;
    race::<500, 128>(bench, wide("500×500, full"), 2, |dice| up_to(dice, 6))?;
    race::<500, 65_536>(bench, wide("500×500, regions of up to 30"), 2, |dice| up_to(dice, 30))
}

fn up_to<const N: usize>(dice: &mut Dice, largest: u32) -> [[bool; N]; N] {
    packed(dice, |dice| dice.roll(1..=largest))
}

fn race<const N: usize, const SHAPES: usize>(
    bench: &mut Bench,
    case: Case<'_>,
    count: usize,
    regions: fn(&mut Dice) -> [[bool; N]; N],
) -> Result<()> {
    let inputs = bench.inputs(count, |rng| {
        let dice = &mut Dice::new(rng.u64(..));
        [regions(dice).map(|row| row.map(|hole| !hole)), regions(dice)]
    });
    let mut scratch = Scratch::<SHAPES>::new();
    let ours = |[board, table]: &[_; 2]| solve(board, table, &mut scratch);
    bench.race_against("plain", case, &inputs, ours, |[board, table]| {
        Ok(plain::<N, SHAPES>(board, table))
    })
}
