//! Times snailgrid beside its peers, on the same inputs in the same run. See the README.

mod extremes;
mod outside;
mod problems;
mod table;
mod timing;
mod tool;

use std::path::PathBuf;

use anyhow::{Result, anyhow};
use clap::Parser;
use fastrand::Rng;

/// Times snailgrid beside its peers, and prints a Markdown table.
#[derive(Parser)]
struct Options {
    /// Time only these problems; `tool` is the stdin example as a whole process
    #[arg(value_parser = benchmarks().map(|(name, _)| name).collect::<Vec<_>>())]
    problems: Vec<String>,
    /// Repeat the inputs of an earlier run [default: a fresh seed]
    #[arg(long)]
    seed: Option<u64>,
    /// Time only the inputs that have a target
    #[arg(long)]
    headlines: bool,
    /// Time only the inputs whose description has this text
    #[arg(long, value_name = "TEXT")]
    input: Option<String>,
    /// A Python with `connected-components-3d`, `desbordante` and `opencv-python-headless`
    #[arg(long, default_value = "python3")]
    python: PathBuf,
    /// A folder with the peers' files and the pictures that the README lists
    #[arg(long)]
    peers: Option<PathBuf>,
}

impl Options {
    fn includes(&self, problem: &str) -> bool {
        self.problems.is_empty() || self.problems.iter().any(|chosen| chosen == problem)
    }
}

/// What every problem's benchmark is given.
struct Bench {
    options: Options,
    rng: Rng,
    problem: &'static str,
}

impl Bench {
    /// `count` different inputs.
    fn inputs<I>(&mut self, count: usize, mut generate: impl FnMut(&mut Rng) -> I) -> Vec<I> {
        (0..count).map(|_| generate(&mut self.rng)).collect()
    }
}

type Benchmark = fn(&mut Bench) -> Result<()>;

fn benchmarks() -> impl Iterator<Item = (&'static str, Benchmark)> {
    problems::ALL.into_iter().chain([("tool", tool::bench as Benchmark)])
}

fn run(options: Options) -> Result<()> {
    let seed = options.seed.unwrap_or_else(|| fastrand::u64(..1_000_000));
    println!("Seed {seed}.\n\n{}", table::HEADER);
    let mut bench = Bench { options, rng: Rng::new(), problem: "" };
    for (name, time) in benchmarks() {
        if bench.options.includes(name) {
            (bench.problem, bench.rng) = (name, Rng::with_seed(seed));
            time(&mut bench)?;
        }
    }
    if !bench.options.headlines && bench.options.input.is_none() {
        extremes::print(|problem| bench.options.includes(problem))?;
    }
    Ok(())
}

fn main() -> Result<()> {
    let options = Options::parse();
    // The largest grids and scratches are ordinary local variables.
    let worker = std::thread::Builder::new().stack_size(1 << 30).spawn(|| run(options))?;
    worker.join().map_err(|_| anyhow!("the benchmark panicked"))?
}
