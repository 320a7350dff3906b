//! 후보키: the sets of columns that tell all rows apart, and have no smaller subset that does.

use std::collections::HashMap;

use snailgrid::candidate_keys::{self, Key, Scratch, set_words};

use super::dice::Dice;
use super::limits::{self, Bounds, Limits, common_length};
use super::problem::{Judge, Problem};
use super::storage::Storage;
use super::testing::Testing;
use crate::model::Axis::{Free, Named};
use crate::model::page::Tone;
use crate::model::{
    Answer, AnswerKind, Case, Checked, Form, Message, Page, Place, Schema, Table, TextRows,
    arguments, counted, excerpt, say,
};

pub static PROBLEM: Problem = Problem {
    name: "candidate-keys",
    title: "후보키",
    judge: Judge::Programmers(42890),
    aliases: &[],
    sample: r#"[["1", "kim", "art"], ["2", "kim", "math"], ["3", "lee", "art"]]"#,
    schema: Schema {
        form: Form::Call,
        parameters: CandidateKeys::PARAMETERS,
        answer: AnswerKind::Int,
    },
    check,
    solve,
    explain,
    generate,
    testing: Testing::new(SAMPLES, costliest),
};

arguments! {
    struct CandidateKeys { relation: TextRows = [Named("rows"), Named("columns"), Free] }
}

const MOST_ROWS: usize = 10_000;
const MOST_COLUMNS: usize = 16;
const ROWS: Bounds = Bounds { judge: (1, 20), tool: (1, MOST_ROWS as u32) };
const COLUMNS: Bounds = Bounds { judge: (1, 8), tool: (1, MOST_COLUMNS as u32) };
const LONGEST_CELL: usize = 8;

static SCRATCH: Storage<Scratch<MOST_ROWS, { set_words(MOST_COLUMNS) }>> =
    Storage::new(Scratch::new());

/// A set of columns, as bits.
type Columns = u16;

fn check(case: &Case, limits: Limits) -> Checked {
    let (relation, place) = (CandidateKeys::of(case).relation, Place::new("relation"));
    let columns = common_length(&place, relation.rows().map(|row| row.len()))?;
    limits.count(&place, limits::ROWS, relation.len(), ROWS)?;
    limits.count(&place, limits::COLUMNS, columns, COLUMNS)?;
    limits.promise(|| {
        let is_legal = |text: &str| {
            let is_legal = |byte: u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
            (1..=LONGEST_CELL).contains(&text.len()) && text.bytes().all(is_legal)
        };
        let cells = cells(case);
        let (row, column) = cells.positions().find(|&cell| !is_legal(cells[cell]))?;
        let place = place.at(row).at(column);
        let fault = say!(
            "{place} is not 1 to {LONGEST_CELL} lower-case letters or digits",
            "{place}: 알파벳 소문자와 숫자로 된 1~{LONGEST_CELL}글자가 아닙니다"
        );
        Some((place, fault))
    })?;
    limits.promise(|| {
        let [one, other] = first_agreeing(&cells(case), Columns::MAX)?;
        Some((
            place.at(other),
            say!("rows {one} and {other} are the same", "{one}번과 {other}번 행이 같습니다"),
        ))
    })
}

fn cells(case: &Case) -> Table<&str> {
    let relation = CandidateKeys::of(case).relation;
    Table::new(relation.len(), relation.row(0).len(), relation.rows().flatten().collect())
}

fn solve(case: &Case) -> Checked<Answer> {
    Ok(Answer::Number(keys(&cells(case))?.len() as u64))
}

fn keys(cells: &Table<&str>) -> Checked<Vec<Columns>> {
    let grid = cells.grid::<MOST_ROWS, MOST_COLUMNS>()?;
    Ok(candidate_keys::solve(grid, &mut SCRATCH.borrow()).map(Key::bits).collect())
}

fn explain(case: &Case, page: &mut Page) -> Checked<Answer> {
    let cells = cells(case);
    // The smaller sets come first, and sets of one size in the order of their lists of columns.
    let order = |set: &Columns| (set.count_ones(), !set.reverse_bits());
    let name = |set| Message::verbatim(format_args!("{:?}", Vec::from_iter(members(set))));
    let values = |set, row| {
        let texts = members(set).map(|column| excerpt(cells[(row, column)], 12));
        format!("({})", texts.collect::<Vec<_>>().join(", "))
    };
    let mut keys = keys(&cells)?;
    keys.sort_by_key(order);

    page.sentence(say!("Rows and columns count from 0.", "행과 열(속성)은 0부터 셉니다."));
    page.heading(say!("The keys", "후보키: 유일성과 최소성을 모두 만족하는 속성 집합"));
    let header = [say!("columns", "속성"), say!("values in the first rows", "앞쪽 행의 값")];
    page.list(header, (0..).zip(&keys), |(index, &key)| {
        let rows = (0..cells.rows().min(ROWS.judge.1 as usize)).map(|row| values(key, row));
        (
            Tone::Group(index),
            [name(key), Message::verbatim(excerpt(&rows.collect::<Vec<_>>().join(" "), 64))],
        )
    });
    if let Some([one, other]) =
        keys.is_empty().then(|| first_agreeing(&cells, Columns::MAX)).flatten()
    {
        page.sentence(say!(
            "None: rows {one} and {other} are the same.",
            "없습니다. {one}번과 {other}번 행이 같습니다."
        ));
    }

    let all = Columns::MAX >> (MOST_COLUMNS - cells.columns());
    let mut others: Vec<_> =
        (1..=all).filter(|set| keys.binary_search_by_key(&order(set), order).is_err()).collect();
    others.sort_by_key(order);
    if !others.is_empty() {
        page.heading(say!("Why the other sets are no keys", "나머지 집합이 후보키가 아닌 이유"));
    }
    page.list([say!("columns", "속성"), say!("reason", "이유")], others, |set| {
        let reason = match keys.iter().find(|&&key| key & set == key) {
            Some(&key) => say!(
                "not minimal: the key {key} is inside it",
                "최소성 위반: 후보키 {key} 포함",
                key = name(key)
            ),
            None => {
                let [one, other] = first_agreeing(&cells, set).unwrap_or_default();
                let shared = excerpt(&values(set, one), 40);
                say!(
                    "not unique: rows {one} and {other} both have {shared}",
                    "유일성 위반: {one}번과 {other}번 행의 값이 같음 {shared}"
                )
            }
        };
        (Tone::Plain, [name(set), reason])
    });
    page.heading(say!(
        "The number of keys, in {rows} of {columns}",
        "후보키의 개수 ({rows} {columns})",
        rows = counted(cells.rows(), "row", "행"),
        columns = counted(cells.columns(), "column", "열")
    ));
    Ok(Answer::Number(keys.len() as u64))
}

fn members(set: Columns) -> impl Iterator<Item = usize> {
    (0..MOST_COLUMNS).filter(move |column| set >> column & 1 == 1)
}

/// The first two rows that agree on these columns.
fn first_agreeing(cells: &Table<&str>, set: Columns) -> Option<[usize; 2]> {
    let mut seen = HashMap::new();
    cells.iter_rows().enumerate().find_map(|(index, row)| {
        let values: Vec<_> = members(set).filter_map(|column| row.get(column)).collect();
        Some([seen.insert(values, index)?, index])
    })
}

fn generate(dice: &mut Dice) -> Case {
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
        let mut row: Vec<_> = choices.iter().map(|&choices| values[dice.below(choices)]).collect();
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
    CandidateKeys::case(rows.into_iter().collect())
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

const SAMPLES: &str = r#"[
    ["100", "ryan", "music", "2"], ["200", "apeach", "math", "2"], ["300", "tube", "computer", "3"],
    ["400", "con", "computer", "4"], ["500", "muzi", "music", "3"], ["600", "apeach", "music", "2"]
]"#;

/// The largest table with the longest cells: every set of columns is unique, or only the whole.
fn costliest() -> Vec<Case> {
    let table = |cell: fn(u32, u32) -> u32| {
        let row = |row| (0..COLUMNS.judge.1).map(move |column| format!("{:08}", cell(row, column)));
        CandidateKeys::case((0..ROWS.judge.1).map(row).collect())
    };
    vec![
        table(|row, _| row),
        table(|row, column| if row % COLUMNS.judge.1 == column { row } else { 0 }),
    ]
}
