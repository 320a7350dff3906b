//! Searches for the chosen problem's costliest legal input by hill-climbing, until it is stopped.
//!
//! It mutates the problem's genome, keeps each mutant that costs no less, and prints each record as
//! `our count|plain code's count|genome`. It starts from the worst genome known, or under
//! `--cfg afresh` from a random one. The cost is the solver's instructions, or under
//! `--cfg by_ratio` their ratio to plain code's, which is otherwise not run.

#![no_std]
#![no_main]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

#[macro_use]
mod chosen;
#[allow(dead_code, reason = "the stack is not measured")]
mod meter;

use core::hint::black_box;

use firmware::println;
use workloads::{Dice, Genome, Meter, Row};

const MOST_GENES: usize = 16_384;

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    meter::start();
    for_chosen!(problem in workloads => climb(&problem::GENOME, problem::grown));
    firmware::fail("no problem was chosen")
}

fn climb(&Genome { alphabet, worst }: &Genome, grown: fn(&mut Counts, &[u8])) {
    let seed = option_env!("CLIMB_SEED").and_then(|seed| seed.parse().ok());
    let dice = &mut Dice::new(seed.unwrap_or(1));
    let counts_of = |genome: &[u8]| {
        let mut counts = Counts { ours: 0, plain: 1 };
        grown(&mut counts, genome);
        counts
    };
    let mut buffers = [[0; MOST_GENES]; 2];
    let [best, mutant] = buffers.each_mut().map(|buffer| &mut buffer[..worst.len()]);
    mutant.copy_from_slice(worst);
    if cfg!(afresh) {
        mutant.fill_with(|| dice.pick(alphabet));
    }
    let mut record = Counts { ours: 0, plain: 1 };
    loop {
        let counts = counts_of(mutant);
        if counts.exceeds(record) {
            let genome = str::from_utf8(mutant).unwrap_or_else(|error| firmware::fail(error));
            println!("{}|{}|{}", counts.ours, counts.plain, genome);
        }
        // Taking ties lets the search cross a plateau.
        if record.exceeds(counts) {
            mutant.copy_from_slice(best);
        } else {
            best.copy_from_slice(mutant);
            record = counts;
        }
        for _ in 0..dice.roll(1..=3) {
            mutate(mutant, alphabet, dice);
        }
    }
}

/// Changes a span of the genome. Short spans are the likeliest, and any length can come up.
fn mutate(genome: &mut [u8], alphabet: &[u8], dice: &mut Dice) {
    let longest = (genome.len() >> dice.roll(0..=genome.len().ilog2())).max(1);
    let len = 1 + dice.index(longest);
    let [start, other] = [(); 2].map(|()| dice.index(genome.len() - len + 1));
    let span = start..start + len;
    match dice.roll(0..=5) {
        0 => genome[span].fill(dice.pick(alphabet)),
        1 => genome[span].fill_with(|| dice.pick(alphabet)),
        2 => genome.copy_within(span, other),
        3 => genome.swap(start, other),
        _ => genome[start] = dice.pick(alphabet),
    }
}

#[derive(Clone, Copy)]
struct Counts {
    ours: u32,
    /// 1 unless the search is by ratio.
    plain: u32,
}

impl Counts {
    fn exceeds(self, other: Self) -> bool {
        u64::from(self.ours) * u64::from(other.plain)
            > u64::from(other.ours) * u64::from(self.plain)
    }
}

impl Meter for Counts {
    fn race<I: ?Sized, S, A: PartialEq>(
        &mut self,
        _: Row,
        input: &I,
        scratch: &mut S,
        mut ours: impl FnMut(&I, &mut S) -> A,
        mut plain: impl FnMut(&I) -> A,
    ) {
        self.ours = meter::count(&mut || _ = black_box(ours(black_box(input), scratch)));
        if cfg!(by_ratio) {
            self.plain = meter::count(&mut || _ = black_box(plain(black_box(input))));
        }
    }

    fn steps(&mut self, _: &str, _: u32, step: impl FnMut() -> bool) {
        self.ours = meter::costliest(step);
    }
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    firmware::fail(info)
}
