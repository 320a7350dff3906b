use anyhow::Result;
use snailgrid::n_queens::{Scratch, fastest_words, least_words, solve};

use crate::Bench;
use crate::outside::{compile, time_process};
use crate::table::{Case, headline, wide};
use crate::timing::{Timed, time};

pub fn bench(bench: &mut Bench) -> Result<()> {
    // Each target is twice the speed of Kluev's counter, as a multiple of the yardstick's.
    race::<{ fastest_words(12) }>(bench, headline("n 12", 5.0), 12)?;
    race::<{ fastest_words(14) }>(bench, headline("n 14", 7.0), 14)?;
    race::<{ fastest_words(15) }>(bench, headline("n 15", 5.0), 15)?;
    race::<{ fastest_words(16) }>(bench, headline("n 16", 17.0), 16)?;
    for side in [4, 9, 10, 11, 13] {
        race::<{ fastest_words(13) }>(bench, wide(&format!("n {side}")), side)?;
    }
    race::<{ least_words(12) }>(bench, wide("n 12, least scratch"), 12)
}

fn race<const WORDS: usize>(bench: &Bench, case: Case<'_>, side: u8) -> Result<()> {
    // A new scratch each time, so that nothing is remembered from the round before.
    let ours = |&side: &u8| solve(side, &mut Scratch::<WORDS>::new()).ok();
    // A process cannot be timed finely enough for the small boards.
    let Some(source) = bench.peer_file("queens-yardstick.c").filter(|_| case.target.is_some())
    else {
        return bench.race(case, &[side], ours, |&side| Some(baseline(side)));
    };
    let program = compile("cc", &["-O3"], &source)?;
    let run = |side: u8| time_process(&program, &[], &[side.to_string()]);
    let (start_up, whole) = (run(1)?.seconds, run(side)?);
    let theirs =
        Timed { seconds: whole.seconds - start_up, ..whole.map(|count| count.parse().ok()) };
    bench.report(case, &time(&[side], ours), "yardstick", Some(theirs))
}

/// Backtracking on three masks, with the first queen in the left half only.
fn baseline(side: u8) -> u64 {
    fn below(free: u32, falling: u32, rising: u32, mut choices: u32) -> u64 {
        let mut count = 0;
        while choices != 0 {
            let queen = 1 << choices.trailing_zeros();
            choices ^= queen;
            let (free, falling, rising) =
                (free ^ queen, (falling | queen) << 1, (rising | queen) >> 1);
            count += if free == 0 {
                1
            } else {
                below(free, falling, rising, free & !(falling | rising))
            };
        }
        count
    }
    let (all, left, middle) =
        ((1 << side) - 1, (1 << (side / 2)) - 1, u32::from(side % 2) << (side / 2));
    2 * below(all, 0, 0, left) + below(all, 0, 0, middle)
}
