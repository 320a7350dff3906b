use std::ops::Range;

use snailgrid::candidate_keys::{self, Key, Scratch, set_words};

use crate::answer::{Answer, Shape};
use crate::dice::Dice;
use crate::input::notation::arguments;
use crate::input::{Parsed, Printer, Scanner, Table, Value};
use crate::limits::{Bounds, Checked, Limits, Place};
use crate::page::{Page, counted, excerpt, tint};
use crate::problem::{About, Entry, Problem, Storage};

pub const ENTRY: Entry = Entry::of::<CandidateKeys>(About {
    name: "candidate-keys",
    title: "후보키",
    judge: "Programmers 42890",
    takes: "relation",
    sample: r#"[["1", "kim", "art"], ["2", "kim", "math"], ["3", "lee", "art"]]"#,
    shape: Shape::Number,
});

const MOST_ROWS: usize = 10_000;
const MOST_COLUMNS: usize = 16;
const ROWS: Bounds = Bounds { judge: (1, 20), tool: (1, MOST_ROWS as u32) };
const COLUMNS: Bounds = Bounds { judge: (1, 8), tool: (1, MOST_COLUMNS as u32) };

static SCRATCH: Storage<Scratch<MOST_ROWS, { set_words(MOST_COLUMNS) }>> =
    Storage::new(Scratch::new());

arguments! {
    struct CandidateKeys { relation: Relation }
}

/// A table of strings, kept as stretches of one.
#[derive(Default)]
struct Relation {
    text: String,
    cells: Table<Range<u32>>,
}

impl Relation {
    fn text(&self, cell: &Range<u32>) -> &str {
        &self.text[cell.start as usize..cell.end as usize]
    }
}

fn append(text: &mut String, cell: &str) -> Range<u32> {
    let start = text.len() as u32;
    text.push_str(cell);
    start..text.len() as u32
}

impl Value for Relation {
    fn read(&mut self, scanner: &mut Scanner<'_>) -> Parsed<()> {
        self.text.clear();
        self.cells = Table::read_rows(scanner, |scanner, cells| {
            scanner.list(|scanner| {
                scanner.text().map(|cell| cells.push(append(&mut self.text, &cell)))
            })?;
            Ok(())
        })?;
        Ok(())
    }

    fn write(&self, printer: &mut Printer) {
        printer.list(self.cells.iter_rows(), |printer, row| {
            printer.list(row.iter(), |printer, cell| printer.text(self.text(cell).chars()));
        });
    }
}

impl Problem for CandidateKeys {
    fn check(&self, limits: Limits) -> Checked {
        limits.count(Place::new("relation"), "rows", self.relation.cells.rows(), ROWS)?;
        limits.count(Place::new("relation"), "columns", self.relation.cells.columns(), COLUMNS)
    }

    fn solve(&self) -> Checked<Answer> {
        Ok(Answer::Number(self.keys()?.len() as u64))
    }

    fn explain(&self, page: &mut Page) -> Checked<Answer> {
        let mut keys = self.keys()?;
        keys.sort_by_cached_key(|key| (key.columns().count(), key.columns().collect::<Vec<_>>()));
        let Relation { cells, .. } = &self.relation;
        page.heading("The keys, by column from 0, each with its values in the first rows");
        page.list(keys.iter().enumerate(), |page, (index, key)| {
            let values = |row| {
                let texts = key
                    .columns()
                    .map(|column| excerpt(self.relation.text(&cells[(row, column)]), 12));
                format!("({})", texts.collect::<Vec<_>>().join(", "))
            };
            let shown = (0..cells.rows().min(ROWS.judge.1 as usize))
                .map(values)
                .collect::<Vec<_>>()
                .join(" ");
            let name =
                page.paint(tint(index), format_args!("{:?}", key.columns().collect::<Vec<_>>()));
            page.line(format_args!("  {name}  {}", excerpt(&shown, 64)));
        });
        let mut first_seen = std::collections::HashMap::new();
        for (index, row) in cells.iter_rows().enumerate().take_while(|_| keys.is_empty()) {
            let texts: Vec<_> = row.iter().map(|cell| self.relation.text(cell)).collect();
            if let Some(earlier) = first_seen.insert(texts, index) {
                page.line(format_args!("  None: rows {earlier} and {index} are the same."));
                break;
            }
        }
        let size = (counted(cells.rows(), "row"), counted(cells.columns(), "column"));
        page.heading(format_args!("The number of keys, in {} of {}", size.0, size.1));
        Ok(Answer::Number(keys.len() as u64))
    }

    fn generate(dice: &mut Dice) -> Self {
        use Trap::{FewValues, Joined, Mixed, Numerals, OneRow, Wide};
        let trap = dice.trap(&[FewValues, Joined, Mixed, Wide, Numerals, Joined, OneRow]);
        let (wanted, columns) =
            (if trap == OneRow { 1 } else { dice.extent(ROWS) }, dice.extent(COLUMNS));
        let values: &[&str] = match trap {
            Joined => dice.pick(&[&["1", "11"][..], &["a", "aa", "aaa"], &["1", "12", "2", "21"]]),
            Numerals => &["1", "01", "001", "10", "0"],
            _ => &["a", "b", "c", "d", "e", "f", "g", "h", "computer", "2", "100", "ryan"],
        };
        let mut choices = |most: usize| dice.between(2, most.min(values.len()));
        let choices: Vec<_> =
            (0..columns).map(|_| choices(if trap == FewValues { 3 } else { usize::MAX })).collect();
        // The judge promises that no row is repeated.
        let mut rows: Vec<Vec<&str>> = Vec::new();
        for attempt in 0..wanted * 4 {
            let mut row: Vec<_> =
                choices.iter().map(|&choices| values[dice.below(choices)]).collect();
            if let (Wide, Some(first)) = (trap, rows.first()) {
                let changed = attempt % columns;
                row.clone_from(first);
                row[changed] = values[(first[changed] == values[0]) as usize + 2 * dice.below(3)];
            }
            if rows.len() < wanted && !rows.contains(&row) {
                rows.push(row);
            }
        }
        dice.shuffle(&mut rows);
        let mut text = String::new();
        let cells = Table::from_fn(rows.len(), columns, |r, c| append(&mut text, rows[r][c]));
        Self { relation: Relation { text, cells } }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Trap {
    /// Many overlapping keys of several columns, which test minimality.
    FewValues,
    /// Different cells that are equal when joined.
    Joined,
    Mixed,
    /// Rows that differ in one cell, so the key is every column.
    Wide,
    /// Different texts that are equal as numbers.
    Numerals,
    OneRow,
}

impl CandidateKeys {
    fn keys(&self) -> Checked<Vec<Key>> {
        let texts = self.relation.cells.map(|cell| self.relation.text(cell));
        let grid = texts.grid::<MOST_ROWS, MOST_COLUMNS>()?;
        Ok(candidate_keys::solve(grid, &mut SCRATCH.borrow()).collect())
    }
}
