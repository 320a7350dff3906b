//! How values make up one case.
//!
//! ```text
//! row       = arguments [ expected ] end of line  |  "(" arguments [ expected ] ")"
//! arguments = { gap [ label ] value }
//! expected  = [ "==" | caption | label ] answer
//! header    = the names of the arguments and of the answer, in the order of the rows under it
//! ```

use std::sync::Arc;

use super::cursor::{Cursor, Parsed};
use super::found::{Found, names};
use super::literal::{self, empty_cell, gap, gap_in_line};
use super::phrase::{self, Label, Role, names_answer, names_input, same_name};
use super::string::pieced_together;
use super::token::Kind as TokenKind;
use crate::model::{Case, Fault, Kind, Schema, Value, excerpt, say};

/// What a value of a row is.
#[derive(Clone, Copy, PartialEq)]
pub enum Column {
    Argument(usize),
    Expected,
}

/// A value, and where it is written.
pub type Placed = (Arc<Value>, usize);

fn column_named(schema: &Schema, name: &str) -> Option<Column> {
    let index = schema.parameters.iter().position(|parameter| same_name(parameter.name, name));
    index.map(Column::Argument).or(names_answer(name).then_some(Column::Expected))
}

pub fn names_argument(schema: &Schema, name: &str) -> bool {
    matches!(column_named(schema, name), Some(Column::Argument(_)))
}

/// Steps over a line that names every argument.
pub fn header(cursor: &mut Cursor<'_>, schema: &Schema) -> Option<Vec<Column>> {
    cursor.attempt(|line| {
        let (start, mut words) = (line.at, Vec::new());
        while gap_in_line(line).is_ok() && !line.at_line_end() {
            let word = line.take();
            (word.kind == TokenKind::Word && words.len() <= schema.parameters.len())
                .then_some(())?;
            words.push(word.text);
        }
        // A word alone could be a bare string or a caption, so it must be spelt exactly.
        let is_exact = |word: &str| schema.parameters.iter().any(|known| known.name == word);
        (line.at_line_end() && (words.len() > 1 || is_exact(words.first()?))).then_some(())?;
        let has_cells = line.text[start..line.at].trim().contains(['\t', '|']);
        let mut columns = Vec::new();
        for word in words {
            let stands_in = schema.parameters.len() == 1 && (has_cells || names_input(word));
            let column = column_named(schema, word).or(stands_in.then_some(Column::Argument(0)))?;
            (!columns.contains(&column)).then(|| columns.push(column))?;
        }
        let arguments = columns.iter().filter(|&&column| column != Column::Expected).count();
        (arguments == schema.parameters.len()).then_some(columns)
    })
}

/// Reads a row, which under a header has exactly its columns.
pub fn row(cursor: &mut Cursor<'_>, schema: &Schema, header: Option<&[Column]>) -> Parsed<Found> {
    let enclosed = cursor.phrase(phrase::row_opener).is_some();
    let mut inside = cursor.as_code(enclosed);
    let mut found = arguments(&mut inside, schema, header, &mut literal_value)?;
    let step = if enclosed { gap } else { gap_in_line };
    step(&mut inside)?;
    if found.expected.is_none() && (announces_answer(&mut inside) || literal::starts(inside)) {
        found.expected = Some(literal::answer(&mut inside, schema.answer)?);
        step(&mut inside)?;
    }
    if !if enclosed { inside.eat(")") } else { inside.at_line_end() } {
        let names = names(schema);
        return inside.unexpected(say!(
            "the end of the case, which is {names} and at most its answer",
            "테스트 케이스의 끝({names} 뒤에는 기댓값만 올 수 있습니다)"
        ));
    }
    cursor.at = inside.at;
    gap_in_line(cursor).map(|()| found)
}

/// Steps over `==`, `result =` or its like, up to the answer.
pub fn announces_answer(cursor: &mut Cursor<'_>) -> bool {
    let announce = |ahead: &mut Cursor<'_>| {
        let by_label = |ahead: &mut Cursor<'_>| {
            ahead.phrase(phrase::label).filter(|label| names_answer(label.name)).map(drop)
        };
        if !ahead.eat("== ===") && ahead.attempt(by_label).is_none() {
            ahead.phrase(phrase::caption).filter(|caption| caption.role == Role::Output)?;
        }
        // The judge's button may be copied on a line of its own.
        gap(ahead).ok()?;
        ahead.eat("복사");
        gap(ahead).ok()
    };
    cursor.attempt(announce).is_some()
}

pub fn literal_value(cursor: &mut Cursor<'_>, kind: Kind) -> Parsed<Placed> {
    let start = cursor.at;
    Ok((Arc::new(literal::value(cursor, kind)?), start))
}

/// Reads a value for each parameter through `read`, by name or in order.
pub fn arguments<'a>(
    cursor: &mut Cursor<'a>,
    schema: &Schema,
    header: Option<&[Column]>,
    read: &mut dyn FnMut(&mut Cursor<'a>, Kind) -> Parsed<Placed>,
) -> Parsed<Found> {
    let mut values = vec![None; schema.parameters.len()];
    let mut expected = None;
    for position in 0.. {
        let missing = values.iter().position(Option::is_none).map(Column::Argument);
        let Some(next) = header.map_or(missing, |columns| columns.get(position).copied()) else {
            break;
        };
        if header.is_none() {
            gap(cursor)?;
        } else if gap_in_line(cursor).map(|()| cursor.at_line_end())? {
            return Err(empty_cell(*cursor));
        }
        let start = *cursor;
        let label = header.is_none().then(|| cursor.phrase(phrase::label)).flatten();
        let column = label.map_or(Ok(next), |label| labelled(schema, label, start))?;
        cursor.skip_lines();
        while label.is_some() && !cursor.in_code && cursor.eat("`") {}
        match column {
            Column::Expected if expected.is_none() => {
                expected = Some(literal::answer(cursor, schema.answer)?);
            }
            Column::Argument(index) if values[index].is_none() => {
                let (name, kind) = (schema.parameters[index].name, schema.parameters[index].kind);
                let mut value = cursor.as_code(cursor.in_code || label.is_some_and(|l| l.declares));
                let placed = read(&mut value, kind).map_err(|Fault { offset, message }| Fault {
                    offset,
                    message: say!("in {name}: {m}", "{name}: {m}", m = message),
                })?;
                if let Some(label) = label {
                    fills(label, &placed)?;
                    stands_whole(label, value)?;
                }
                (values[index], cursor.at) = (Some(placed), value.at);
            }
            _ => {
                let names = names(schema);
                return Err(start.fault(say!(
                    "this is given twice before the case has all of {names}",
                    "{names}의 값이 다 나오기 전에 같은 이름이 두 번 나왔습니다"
                )));
            }
        }
    }
    let (values, starts) = values.into_iter().flatten().unzip();
    Ok(Found { expected, ..Found::new(Case(values), starts) })
}

fn labelled(schema: &Schema, label: Label<'_>, at: Cursor<'_>) -> Parsed<Column> {
    let sole = (schema.parameters.len() == 1).then_some(Column::Argument(0));
    column_named(schema, label.name).or(sole).ok_or_else(|| {
        let (name, names) = (excerpt(label.name, 24), names(schema));
        at.fault(say!(
            "`{name}` is none of the arguments: {names}",
            "`{name}`(이)라는 매개변수는 없습니다. 매개변수는 {names}입니다"
        ))
    })
}

/// In C++, a declaration's string goes on in one on the next line.
fn stands_whole(label: Label<'_>, after: Cursor<'_>) -> Parsed {
    let next = after.past_lines().peek();
    let after_string = after.text[..after.at].ends_with('"');
    match label.assigns && after_string && next.kind == TokenKind::Text {
        true => Err(pieced_together(next.start)),
        false => Ok(()),
    }
}

/// Refuses `int g[3] = {7}`, which C fills up with zeros.
pub fn fills(label: Label<'_>, (value, offset): &Placed) -> Parsed {
    let lengths = match &**value {
        Value::Number(_) | Value::Text(_) => return Ok(()),
        Value::Numbers(numbers) => vec![numbers.len()],
        Value::NumberTable(table) => vec![table.rows(), table.columns()],
        Value::Texts(texts) => vec![texts.len()],
        Value::TextRows(rows) => vec![rows.len()],
    };
    let mut sizes = label.sizes.split(['[', ']']).skip(1).step_by(2).zip(lengths);
    if sizes.all(|(size, length)| size.is_empty() || size.parse() == Ok(length)) {
        return Ok(());
    }
    let message = say!(
        "this list may be shorter than its declared size; write it in full, without the size",
        "배열이 선언한 크기보다 짧을 수 있습니다. 크기는 지우고 원소를 모두 적어 주세요"
    );
    Err(Fault { offset: *offset, message })
}
