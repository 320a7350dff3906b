use anyhow::Result;
use snailgrid::n_queens::{Scratch, fastest_words, solve};
use workloads::n_queens::plain;

use crate::Bench;
use crate::outside::{compile, time_process};
use crate::table::{Case, headline, wide};
use crate::timing::{Timed, time};

pub fn bench(bench: &mut Bench) -> Result<()> {
    // Each target is a peer's speed, as a multiple of plain backtracking's: Takaken's up to a side
    // of 10, twice Takaken's at 11 and 13, and twice Kluev's at the others.
    for (side, target) in [(8, 2.3), (9, 2.4), (10, 2.3), (11, 5.2)] {
        race::<0>(bench, headline(&format!("n {side}"), target), side)?;
    }
    race::<{ fastest_words(12) }>(bench, headline("n 12", 5.7), 12)?;
    race::<{ fastest_words(13) }>(bench, headline("n 13", 5.2), 13)?;
    race::<{ fastest_words(14) }>(bench, headline("n 14", 10.0), 14)?;
    race::<{ fastest_words(15) }>(bench, headline("n 15", 5.1), 15)?;
    race::<{ fastest_words(16) }>(bench, headline("n 16", 27.0), 16)?;
    race::<0>(bench, wide("n 4"), 4)?;
    race::<0>(bench, wide("n 12, no scratch"), 12)
}

/// From this side up, a process runs for long enough to be timed.
const FIRST_YARDSTICK: u8 = 14;

fn race<const WORDS: usize>(bench: &Bench, case: Case<'_>, side: u8) -> Result<()> {
    // A new scratch each time, so that nothing is remembered from the round before.
    let ours = |&side: &u8| solve(side, &mut Scratch::<WORDS>::new()).ok();
    let wanted = side >= FIRST_YARDSTICK && !bench.skips(case);
    let Some(source) = bench.peer_file("queens-yardstick.c").filter(|_| wanted) else {
        return bench.race_against("plain", case, &[side], ours, |&side| Some(plain(side)));
    };
    let program = compile("cc", &["-O3"], &source)?;
    let run = |side: u8| time_process(&program, &[], &[side.to_string()]);
    let (start_up, whole) = (run(1)?.seconds, run(side)?);
    let theirs =
        Timed { seconds: whole.seconds - start_up, ..whole.map(|count| count.parse().ok()) };
    bench.report(case, &time(&[side], ours), "yardstick", Some(theirs))
}
