//! A case as one flat list of its numbers and letters, which is easy to filter and to change.

use crate::model::{Axis, Case, Kind, Schema, Table, Value};

/// One number or letter of a case.
#[derive(Clone, Copy)]
pub struct Atom {
    pub parameter: usize,
    /// Its index along each of the parameter's axes.
    pub at: [usize; 3],
    pub value: u32,
}

/// The atoms in the order in which they are written.
pub fn atoms(case: &Case) -> Vec<Atom> {
    let mut atoms = Vec::new();
    for (parameter, value) in case.0.iter().enumerate() {
        let mut line = |outer: &[usize], values: &mut dyn Iterator<Item = u32>| {
            let mut at = [0; 3];
            at[..outer.len()].copy_from_slice(outer);
            for (index, value) in values.enumerate() {
                at[outer.len()] = index;
                atoms.push(Atom { parameter, at, value });
            }
        };
        match &**value {
            Value::Number(number) => line(&[], &mut [*number].into_iter()),
            Value::Numbers(numbers) => line(&[], &mut numbers.iter().copied()),
            Value::NumberTable(table) => {
                for (row, numbers) in table.iter_rows().enumerate() {
                    line(&[row], &mut numbers.iter().copied());
                }
            }
            Value::Text(text) => line(&[], &mut text.chars().map(u32::from)),
            Value::Texts(texts) => {
                for (row, text) in texts.iter().enumerate() {
                    line(&[row], &mut text.chars().map(u32::from));
                }
            }
            Value::TextRows(rows) => {
                for (row, texts) in rows.rows().enumerate() {
                    for (column, text) in texts.enumerate() {
                        line(&[row, column], &mut text.chars().map(u32::from));
                    }
                }
            }
        }
    }
    atoms
}

/// The case that is left when the gaps between the atoms are closed. A number that is named for an
/// axis becomes the length of that axis.
pub fn assemble(schema: &Schema, atoms: &[Atom]) -> Case {
    fn along(axis: usize, atoms: &[Atom]) -> impl Iterator<Item = &[Atom]> {
        atoms.chunk_by(move |one, next| one.at[axis] == next.at[axis])
    }
    let numbers = |atoms: &[Atom]| atoms.iter().map(|atom| atom.value).collect::<Vec<_>>();
    let text = |atoms: &[Atom]| -> String {
        atoms.iter().filter_map(|atom| char::from_u32(atom.value)).collect()
    };
    let values = schema.parameters.iter().enumerate().map(|(index, parameter)| {
        let own = &atoms[of_parameter(atoms, index)];
        match parameter.kind {
            Kind::Number => Value::Number(match axes_named(schema, parameter.name).first() {
                Some(&axis) => length(atoms, axis) as u32,
                None => own[0].value,
            }),
            Kind::Numbers => Value::Numbers(numbers(own)),
            Kind::NumberTable => {
                let rows = along(0, own).count();
                Value::NumberTable(Table::new(rows, own.len() / rows.max(1), numbers(own)))
            }
            Kind::Text => Value::Text(text(own)),
            Kind::Texts => Value::Texts(along(0, own).map(text).collect()),
            Kind::TextRows => {
                Value::TextRows(along(0, own).map(|row| along(1, row).map(text)).collect())
            }
        }
    });
    Case(values.map(Into::into).collect())
}

/// Where a parameter's atoms are.
pub fn of_parameter(atoms: &[Atom], parameter: usize) -> std::ops::Range<usize> {
    let start = |parameter| atoms.partition_point(|atom| atom.parameter < parameter);
    start(parameter)..start(parameter + 1)
}

pub fn axis_names(schema: &Schema) -> Vec<&'static str> {
    let mut names = Vec::new();
    for axis in schema.parameters.iter().flat_map(|parameter| parameter.axes) {
        match axis {
            Axis::Named(name) if !names.contains(name) => names.push(name),
            _ => {}
        }
    }
    names
}

/// Each axis of this name, as the index of its parameter and its own index there.
pub fn axes_named(schema: &Schema, name: &str) -> Vec<(usize, usize)> {
    let all = schema.parameters.iter().enumerate().flat_map(|(index, parameter)| {
        parameter.axes.iter().enumerate().map(move |(depth, axis)| (axis, (index, depth)))
    });
    all.filter(|(axis, _)| matches!(axis, Axis::Named(own) if *own == name))
        .map(|(_, at)| at)
        .collect()
}

/// How many places of an axis hold an atom.
pub fn length(atoms: &[Atom], (parameter, axis): (usize, usize)) -> usize {
    let own = atoms[of_parameter(atoms, parameter)].iter();
    let mut places: Vec<_> = own.map(|atom| atom.at[axis]).collect();
    places.sort_unstable();
    places.dedup();
    places.len()
}
