//! Strings whose letters stand for the library's types.

use super::limits::common_length;
use crate::model::{Checked, Place, Refusal, Table, printable, say};

/// The thing that the character at `place` stands for.
pub fn parse<T: TryFrom<u8>>(place: &Place, found: char) -> Checked<T> {
    let thing = u8::try_from(found).ok().and_then(|byte| T::try_from(byte).ok());
    thing.ok_or_else(|| refuse::<T>(place, found))
}

/// The grid that these rows spell, a letter a cell.
pub fn grid<'a, T: TryFrom<u8> + Copy>(
    place: &Place,
    rows: impl ExactSizeIterator<Item = &'a str> + Clone,
) -> Checked<Table<T>> {
    // Looking at a row twice is quicker than a branch on each letter of a random grid.
    let mut cells = Vec::with_capacity(rows.clone().map(str::len).sum());
    for (row, text) in rows.clone().enumerate() {
        let things = text.bytes().map(|byte| T::try_from(byte).ok());
        let all_known = things.clone().fold(true, |known, thing| known & thing.is_some());
        match things.clone().flatten().next() {
            Some(first) if all_known => cells.extend(things.map(|thing| thing.unwrap_or(first))),
            _ => {
                let mut letters = text.chars().enumerate();
                letters.try_for_each(|(column, c)| {
                    parse::<T>(&place.at(row).at(column), c).map(drop)
                })?;
            }
        }
    }
    Ok(Table::new(rows.len(), common_length(place, rows.map(str::len))?, cells))
}

/// The letter that stands for `thing`.
pub fn spell<T: TryFrom<u8> + PartialEq>(thing: T) -> char {
    let stands_for_it = |&byte: &u8| T::try_from(byte).is_ok_and(|other| other == thing);
    (b'<'..=b'Z').find(stands_for_it).map_or('?', char::from)
}

pub fn spell_rows<T: TryFrom<u8> + PartialEq + Copy>(grid: &Table<T>) -> Vec<String> {
    grid.iter_rows().map(|row| row.iter().copied().map(spell).collect()).collect()
}

#[cold]
fn refuse<T: TryFrom<u8>>(place: &Place, found: char) -> Refusal {
    let known = (0..128).filter(|&byte| T::try_from(byte).is_ok());
    let known = known.map(|byte| char::from(byte).to_string()).collect::<Vec<_>>().join(", ");
    let hint = if found == '0' && known.contains('O') {
        say!(": that is the digit 0, not the letter O", " 영문자 O 대신 숫자 0을 썼습니다.")
    } else {
        say!("", "")
    };
    let found = printable(&found.to_string());
    place.refuse(say!(
        "in {place}: expected one of {known}, found `{found}`{hint}",
        "{place}: {known} 중 하나여야 하는데 `{found}`입니다.{hint}",
        hint = hint
    ))
}
