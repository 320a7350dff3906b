//! Makes a failing case smaller, one step at a time, for any schema.
//!
//! A case is taken apart into its numbers and letters. A step drops or changes some of them, and is
//! kept if the case that results is smaller, is legal for the judge, and still fails.

use std::ops::Range;
use std::time::Instant;

use super::atoms::{Atom, assemble, atoms, axes_named, axis_names, length, of_parameter};
use crate::model::{Axis, Case, Kind, Message, Parameter, Schema};
use crate::problems::{Limits, Problem};

/// What a step must lessen, in this order: how many atoms there are, how many cells of the grids
/// stand out from their background, and the sum of the values.
pub type Cost = (usize, usize, u64);

/// Whether a step was kept.
type Kept = Result<bool, Message>;

pub fn cost(schema: &Schema, case: &Case) -> Cost {
    let atoms = atoms(case);
    let standing_out = grids(schema).map(|grid| {
        let background = commonest(&atoms, grid);
        atoms.iter().filter(|atom| atom.parameter == grid && atom.value != background).count()
    });
    (atoms.len(), standing_out.sum(), atoms.iter().map(|atom| u64::from(atom.value)).sum())
}

/// Takes steps until none helps or the time is up, and gives the case that is reached.
pub fn descend(
    problem: &Problem,
    case: &Case,
    deadline: Instant,
    fails: &mut dyn FnMut(&Case) -> Kept,
) -> Result<Case, Message> {
    let (atoms, cost) = (atoms(case), cost(&problem.schema, case));
    let mut descent = Descent { problem, case: case.clone(), atoms, cost, deadline, fails };
    loop {
        let before = descent.cost;
        descent.take_problems_steps()?;
        for axis in axis_names(&problem.schema) {
            descent.cut(axis)?;
            descent.trim(axis)?;
        }
        grids(&problem.schema).try_for_each(|grid| descent.blank(grid))?;
        descent.lower_equal_values()?;
        descent.simplify_each()?;
        if descent.cost == before {
            return Ok(descent.case);
        }
    }
}

struct Descent<'a> {
    problem: &'a Problem,
    case: Case,
    atoms: Vec<Atom>,
    cost: Cost,
    deadline: Instant,
    fails: &'a mut dyn FnMut(&Case) -> Kept,
}

impl Descent<'_> {
    fn take_problems_steps(&mut self) -> Result<(), Message> {
        let mut offers = (self.problem.testing.smaller)(&self.case);
        while let Some(case) = offers.pop() {
            if self.offer(|_| case)? {
                offers = (self.problem.testing.smaller)(&self.case);
            }
        }
        Ok(())
    }

    /// Deletes the same stretch from every axis of this name: cities from all four lists, say.
    fn cut(&mut self, name: &str) -> Result<(), Message> {
        let axes = axes_named(&self.problem.schema, name);
        self.each_stretch(
            |descent| length(&descent.atoms, axes[0]),
            |descent, stretch| {
                let is_in = |atom: Atom, &(parameter, axis): &(usize, usize)| {
                    atom.parameter == parameter && stretch.contains(&atom.at[axis])
                };
                descent.drop_atoms(|_, atom| axes.iter().any(|axis| is_in(atom, axis)))
            },
        )
    }

    /// Deletes either end of each axis of this name, since what matters in a square may lie in a
    /// corner that is off its diagonal.
    fn trim(&mut self, name: &str) -> Result<(), Message> {
        let axes = axes_named(&self.problem.schema, name);
        for ends in 0..1_usize << axes.len() {
            let last = length(&self.atoms, axes[0]).saturating_sub(1);
            self.drop_atoms(|_, atom| {
                axes.iter().enumerate().any(|(index, &(parameter, axis))| {
                    atom.parameter == parameter && atom.at[axis] == (ends >> index & 1) * last
                })
            })?;
        }
        Ok(())
    }

    /// Paints stretches of a grid with its background.
    fn blank(&mut self, grid: usize) -> Result<(), Message> {
        let background = commonest(&self.atoms, grid);
        let Range { start, end } = of_parameter(&self.atoms, grid);
        self.each_stretch(
            |_| end - start,
            |descent, stretch| {
                let stretch = start + stretch.start..start + stretch.end;
                let is_blank =
                    descent.atoms[stretch.clone()].iter().all(|atom| atom.value == background);
                Ok(!is_blank
                    && descent.set_atoms(|index, _| stretch.contains(&index), background)?)
            },
        )
    }

    /// Lowers a value wherever it stands, so that what is equal stays equal.
    fn lower_equal_values(&mut self) -> Result<(), Message> {
        let mut values: Vec<_> = self.atoms.iter().map(|atom| atom.value).collect();
        values.sort_unstable();
        for equal in values.chunk_by(u32::eq).filter(|equal| equal.len() > 1) {
            self.lower(equal[0], |_, atom, value| atom.value == value)?;
        }
        Ok(())
    }

    /// Lowers each atom, or drops it if its string may have any length.
    fn simplify_each(&mut self) -> Result<(), Message> {
        for index in (0..self.atoms.len()).rev() {
            let Some(&Atom { parameter, value, .. }) = self.atoms.get(index) else { continue };
            let is_free = self.problem.schema.parameters[parameter].axes.contains(&Axis::Free);
            if !(is_free && self.drop_atoms(|other, _| other == index)?) {
                self.lower(value, |other, _, _| other == index)?;
            }
        }
        Ok(())
    }

    /// Tries 0 and 1 for the atoms that are chosen, and then takes off each power of two that it can.
    fn lower(
        &mut self,
        mut value: u32,
        is_chosen: impl Fn(usize, Atom, u32) -> bool,
    ) -> Result<(), Message> {
        let powers = (0..u32::BITS).rev().map(|power| 1 << power);
        for less in [value, value.saturating_sub(1)].into_iter().chain(powers) {
            if (1..=value).contains(&less)
                && self.set_atoms(|index, atom| is_chosen(index, atom, value), value - less)?
            {
                value -= less;
            }
        }
        Ok(())
    }

    /// Offers halves, then quarters, and so on to single places. It goes from the back, so that a
    /// deletion does not move the stretches that are still to come.
    fn each_stretch(
        &mut self,
        length: impl Fn(&Self) -> usize,
        step: impl Fn(&mut Self, Range<usize>) -> Kept,
    ) -> Result<(), Message> {
        let mut width = length(self);
        while width > 1 {
            width = width.div_ceil(2);
            for end in (1..=length(self)).rev().step_by(width) {
                step(self, end.saturating_sub(width)..end)?;
            }
        }
        Ok(())
    }

    fn drop_atoms(&mut self, is_chosen: impl Fn(usize, Atom) -> bool) -> Kept {
        self.edit(|index, atom| (!is_chosen(index, atom)).then_some(atom))
    }

    fn set_atoms(&mut self, is_chosen: impl Fn(usize, Atom) -> bool, value: u32) -> Kept {
        self.edit(|index, atom| {
            Some(if is_chosen(index, atom) { Atom { value, ..atom } } else { atom })
        })
    }

    fn edit(&mut self, edit: impl Fn(usize, Atom) -> Option<Atom>) -> Kept {
        self.offer(|descent| {
            let edited =
                descent.atoms.iter().enumerate().filter_map(|(index, &atom)| edit(index, atom));
            assemble(&descent.problem.schema, &edited.collect::<Vec<_>>())
        })
    }

    fn offer(&mut self, case: impl FnOnce(&Self) -> Case) -> Kept {
        if Instant::now() >= self.deadline {
            return Ok(false);
        }
        let case = case(self);
        let cost = cost(&self.problem.schema, &case);
        let is_kept = cost < self.cost
            && self.problem.check(&case, Limits::Judge).is_ok()
            && (self.fails)(&case)?;
        if is_kept {
            (self.atoms, self.case, self.cost) = (atoms(&case), case, cost);
        }
        Ok(is_kept)
    }
}

/// The parameters whose atoms are cells of one kind, unlike a list of amounts or of coordinates.
fn grids(schema: &Schema) -> impl Iterator<Item = usize> {
    let is_grid = |Parameter { kind, axes, .. }: &Parameter| {
        !matches!(kind, Kind::Number | Kind::Numbers)
            && axes.iter().all(|axis| matches!(axis, Axis::Named(_)))
    };
    (0..schema.parameters.len()).filter(move |&index| is_grid(&schema.parameters[index]))
}

/// The background of a grid: its commonest value, and of several, the least.
fn commonest(atoms: &[Atom], grid: usize) -> u32 {
    let mut values: Vec<_> =
        atoms[of_parameter(atoms, grid)].iter().map(|atom| atom.value).collect();
    values.sort_unstable();
    values.chunk_by(u32::eq).rev().max_by_key(|equal| equal.len()).map_or(0, |equal| equal[0])
}
