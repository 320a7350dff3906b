//! The `stdin` example, timed as a whole process.

use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;
use fastrand::Rng;

use crate::outside::{compile, output, peak_memory, save, time_process};
use crate::table::{headline, show};
use crate::{Bench, problems};

pub fn bench(bench: &mut Bench) -> Result<()> {
    let tool = build()?;
    contest_programs(bench, &tool)?;
    if let Ok(one_core) = time_process(
        "taskset".as_ref(),
        &["-c", "0", &tool.to_string_lossy(), "n-queens"],
        &["17".into()],
    ) {
        let all_cores = time_process(&tool, &["n-queens"], &["17".into()])?;
        bench.report(
            headline("n-queens 17", 1.8),
            &all_cores,
            "itself on one core",
            Some(one_core),
        )?;
    }
    println!("\n| the tool | input | time | which is | target |\n|---|---|--:|---|---|");
    start_up(&tool)?;
    large_inputs(&mut bench.rng, &tool)?;
    many_cases(&mut bench.rng, &tool)?;
    options(&mut bench.rng, &tool)
}

fn build() -> Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let arguments = ["build", "--release", "--example", "stdin", "--target-dir", "target"];
    output(Command::new(env!("CARGO")).args(arguments).current_dir(&root))?;
    Ok(root.join("target/release/examples/stdin"))
}

fn list(count: usize, separator: &str, item: impl FnMut(usize) -> String) -> String {
    (0..count).map(item).collect::<Vec<_>>().join(separator)
}

fn json(count: usize, item: impl FnMut(usize) -> String) -> String {
    format!("[{}]", list(count, ", ", item))
}

fn contest_programs(bench: &mut Bench, tool: &Path) -> Result<()> {
    fn game(rng: &mut Rng) -> String {
        let mut cells: Vec<_> = (0..99 * 99).filter(|&cell| cell != 99 * 99 / 2).collect();
        let place = |cell: usize| format!("{} {}", cell / 99 + 1, cell % 99 + 1);
        rng.shuffle(&mut cells);
        let runners =
            list(9800, "\n", |index| format!("{} {}", place(cells[index]), rng.u8(1..=2)));
        rng.shuffle(&mut cells);
        format!("99 9800 3000 100\n{runners}\n{}\n", list(3000, "\n", |index| place(cells[index])))
    }
    fn villages(rng: &mut Rng) -> String {
        format!("20\n{}\n", list(20, "\n", |_| list(20, " ", |_| rng.u8(1..=100).to_string())))
    }
    for (problem, target, compiler, source, text) in [
        ("hide-and-seek", 2.0, "cc", "seeds/hide_and_seek.c", game as fn(&mut Rng) -> String),
        ("five-tribes", 5.0, "c++", "seeds/five_tribes.cpp", villages),
    ] {
        let inputs = bench.inputs(10, text);
        let run =
            |source: PathBuf| time_process(&compile(compiler, &["-O2"], &source)?, &[], &inputs);
        let theirs = bench.peer_file(source).map(run).transpose()?;
        let (input, ours) =
            (format!("{problem}, the judge's largest"), time_process(tool, &[problem], &inputs)?);
        bench.report(headline(&input, target), &ours, "a contest program", theirs)?;
    }
    Ok(())
}

fn row(what: &str, input: &str, seconds: f64, meaning: &str, target: &str, met: bool) {
    let missed = if met { "" } else { " **missed**" };
    println!("| {what} | {input} | {} | {meaning} | {target}{missed} |", show(seconds));
}

fn start_up(tool: &Path) -> Result<()> {
    let empty = compile("rustc", &["-O", "--crate-name=empty"], &save(b"fn main() {}")?)?;
    let inputs = vec!["5 3 1 1\n2 4 1\n1 4 2\n4 2 1\n2 4\n".to_owned(); 20];
    let ours = time_process(tool, &[], &inputs)?.seconds;
    let extra = (ours - time_process(&empty, &[], &inputs)?.seconds).max(0.0);
    let meaning = format!("{} over an empty Rust program", show(extra));
    row("start-up", "the hide-and-seek sample", ours, &meaning, "1 ms", extra < 1e-3);
    Ok(())
}

/// Inputs at the tool's limits that are quick to solve, so that most of the time is reading.
fn large_inputs(rng: &mut Rng, tool: &Path) -> Result<()> {
    let mut numbers = |most: u32| json(1_000_000, |_| rng.u32(1..=most).to_string());
    let cities = format!(
        "1, 1, {}",
        [1_000_000_000, 1_000_000_000, 100, 100_000].map(&mut numbers).join(", ")
    );
    let picture = json(2048, |_| json(2048, |_| rng.u8(..4).to_string()));
    let mut cell = |_| format!("\"{}\"", rng.u64(..));
    let relation = json(10_000, |_| json(16, &mut cell));
    let mirrors = json(2048, |_| format!("\"{}\"", "S".repeat(2048)));
    let mut place = || format!("{} {}", rng.u8(1..), rng.u8(1..));
    let runners = list(65_025, "\n", |index| format!("{} {}", place(), 1 + index % 2));
    let game = format!("255 65025 65025 1\n{runners}\n{}", list(65_025, "\n", |_| place()));
    let program = format!("picture = {picture}\nprint(solution(2048, 2048, picture))");
    for (problem, form, text) in [
        ("gold-silver", "", cities),
        ("coloring-book", "", format!("2048, 2048, {picture}")),
        ("coloring-book", " in a program", program),
        ("candidate-keys", "", relation),
        ("light-cycles", "", mirrors),
        ("hide-and-seek", "", game),
    ] {
        let megabytes = text.len() as f64 / 1e6;
        let memory = peak_memory(tool, problem, &text)
            .map_or(String::new(), |bytes| format!(", in {:.0} MB", bytes as f64 / 1e6));
        let seconds = time_process(tool, &[problem], &[text])?.seconds;
        let (input, speed) = (format!("{problem}, {megabytes:.0} MB{form}"), megabytes / seconds);
        let meaning = format!("{speed:.0} MB/s{memory}");
        row("read and solve", &input, seconds, &meaning, "100 MB/s", speed >= 100.0);
    }
    Ok(())
}

/// The most cases that one input may have, where the cost is by the case and not by the byte.
fn many_cases(rng: &mut Rng, tool: &Path) -> Result<()> {
    let mut call = |_| format!("print(solution(\"{:012b}\"))", rng.u16(..4096));
    let seconds = time_process(tool, &["compression"], &[list(100_000, "\n", &mut call)])?.seconds;
    let meaning = format!("{} a case", show(seconds / 1e5));
    row("read and solve", "compression, 100,000 short calls", seconds, &meaning, "", true);
    Ok(())
}

/// `--generate` and `--explain` on whichever problem takes longest, at the largest `--size`.
fn options(rng: &mut Rng, tool: &Path) -> Result<()> {
    let mut slowest = [(0.0, ""); 2];
    for (problem, _) in problems::ALL {
        // `--size` is only a bound, so this takes the seed that makes the longest case.
        let generate = [problem, "--generate", "--size", "100", "--seed"];
        let mut longest = (0, String::new());
        for seed in (0..40).map(|_| rng.u32(..).to_string()) {
            let case = output(Command::new(tool).args(generate).arg(&seed))?;
            longest = longest.max((case.len(), seed));
        }
        let arguments = [&generate[..], &[&longest.1]].concat();
        let generated = time_process(tool, &arguments, &[String::new()])?;
        let explained = time_process(tool, &[problem, "--explain"], &generated.answers)?;
        for (slowest, seconds) in slowest.iter_mut().zip([generated.seconds, explained.seconds]) {
            if seconds > slowest.0 {
                *slowest = (seconds, problem);
            }
        }
    }
    for (option, (seconds, problem)) in ["`--generate`", "`--explain`"].into_iter().zip(slowest) {
        row(
            option,
            &format!("{problem}, the longest of 40 cases"),
            seconds,
            "the slowest of the twelve",
            "",
            true,
        );
    }
    Ok(())
}
