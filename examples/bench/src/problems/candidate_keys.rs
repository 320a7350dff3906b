use std::collections::HashSet;

use anyhow::{Context, Result};
use fastrand::Rng;
use snailgrid::Grid;
use snailgrid::candidate_keys::{Scratch, set_words, solve};
use workloads::candidate_keys::plain;

use crate::Bench;
use crate::table::{Case, headline, wide};
use crate::timing::time;

const ROWS: usize = 10_000;
type Relation<'a> = [[&'a str; 16]; ROWS];
type Memory = Scratch<ROWS, { set_words(16) }>;

pub fn bench(bench: &mut Bench) -> Result<()> {
    judge_sized::<20, 8>(bench, headline("20×8, five values", 2.0))?;
    if let Some(path) = bench.peer_file("cases/abalone.csv") {
        let text = std::fs::read_to_string(&path)
            .with_context(|| format!("cannot read {}", path.display()))?;
        from_text(bench, headline("Abalone, from CSV", 2.5), &[text])?;
    }
    let mut tables = |case, count, rows, cell: fn(&mut Rng) -> u32| {
        let texts = bench.inputs(count, |rng| csv(&distinct::<16>(rng, rows, cell)));
        from_text(bench, case, &texts)
    };
    tables(headline("1,000×16, 10 values, from CSV", 2.5), 5, 1000, |rng| rng.u32(..10))?;
    tables(wide("10,000×16, 2 values, from CSV"), 1, ROWS, |rng| rng.u32(..2))?;
    tables(wide("10,000×16, 4 values, from CSV"), 1, ROWS, |rng| rng.u32(..4))?;
    tables(wide("10,000×16, 10 values, from CSV"), 1, ROWS, |rng| rng.u32(..10))?;
    tables(wide("10,000×16, 10⁶ values, from CSV"), 1, ROWS, |rng| rng.u32(..1_000_000))?;
    tables(wide("10,000×16, mostly zeros, from CSV"), 1, ROWS, |rng| {
        rng.u32(..5).saturating_sub(3) * rng.u32(..1000)
    })?;
    let repeating = bench.inputs(8, |rng| {
        let mut rows = distinct::<16>(rng, ROWS - 1, |rng| rng.u32(..5));
        rows.extend(rows.last().copied());
        csv(&rows)
    });
    from_text(bench, wide("10,000×16, 5 values, a row repeated, from CSV"), &repeating)?;
    judge_sized::<6, 4>(bench, wide("6×4, five values"))
}

/// Rows that all differ, so that there are keys to find.
fn distinct<const C: usize>(
    rng: &mut Rng,
    rows: usize,
    cell: fn(&mut Rng) -> u32,
) -> Vec<[u32; C]> {
    let mut seen = HashSet::new();
    let random = std::iter::repeat_with(|| std::array::from_fn(|_| cell(rng)));
    random.filter(|row| seen.insert(*row)).take(rows).collect()
}

fn csv<const C: usize>(rows: &[[u32; C]]) -> String {
    rows.iter().map(|row| row.map(|cell| cell.to_string()).join(",") + "\n").collect()
}

/// Both sides start from cells that are already numbers.
fn judge_sized<const R: usize, const C: usize>(bench: &mut Bench, case: Case<'_>) -> Result<()> {
    if bench.skips(case) {
        return Ok(());
    }
    let inputs = bench.inputs(300, |rng| {
        let rows = distinct::<C>(rng, R, |rng| rng.u32(..5));
        std::array::from_fn::<_, R, _>(|row| rows[row])
    });
    let mut scratch = Scratch::<R, { set_words(8) }>::new();
    let ours = |relation: &[[u32; C]; R]| solve(relation, &mut scratch).count() as u32;
    bench.race_against("plain", case, &inputs, ours, |relation| plain(relation))
}

/// Both sides start from CSV text.
fn from_text(bench: &Bench, case: Case<'_>, texts: &[String]) -> Result<()> {
    if bench.skips(case) {
        return Ok(());
    }
    let (mut relation, mut scratch): (Relation<'_>, _) = ([[""; 16]; ROWS], Memory::new());
    let inputs: Vec<&str> = texts.iter().map(String::as_str).collect();
    let ours = time(&inputs, |text| {
        let (mut rows, mut columns) = (0, 0);
        for (row, line) in relation.iter_mut().zip(text.lines()) {
            columns =
                row.iter_mut().zip(line.split([','])).map(|(cell, text)| *cell = text).count();
            rows += 1;
        }
        Grid::within(&relation, rows, columns).map(|grid| solve(grid, &mut scratch).count() as u32)
    });
    let files = texts.iter().map(|text| text.clone().into_bytes());
    let theirs = bench.python_peer("desbordante", ["hpivalid", "load"], files)?;
    bench.report(case, &ours.map(Vec::from_iter), "HPIValid", theirs)
}
