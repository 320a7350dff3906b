//! The search through bands of diamonds.

use core::ops::ControlFlow;

use super::band::{Boxes, Rung};
use super::{Diamond, Split};
use crate::grid::View;
use crate::{Error, Position, proven};

/// What is known of a set of diamonds: in each, the largest tribe is at least `floor`, and the
/// smallest at most `ceiling`.
#[derive(Clone, Copy)]
struct Bounds {
    floor: u32,
    ceiling: u32,
}

impl Bounds {
    /// The same, and each has a tribe of at least `people`.
    #[inline(always)]
    fn with_at_least(self, people: u32) -> Self {
        Self { floor: self.floor.max(people), ..self }
    }

    /// The same, and each has a tribe of at most `people`.
    #[inline(always)]
    fn with_at_most(self, people: u32) -> Self {
        Self { ceiling: self.ceiling.min(people), ..self }
    }

    /// None of them has a smaller gap. Once all five totals of one are known, it is that one's gap.
    #[inline(always)]
    fn gap(self) -> u32 {
        self.floor - self.ceiling
    }
}

/// The best split so far, and the band that is being tried.
struct Search {
    best: Split,
    gap: u32,
    total: u32,
    /// A fifth of the total. No largest tribe is below it, and no smallest tribe above it.
    mean: u32,
    /// The upper end of the present band's first rung.
    top: Position,
    width: usize,
}

/// A split with the smallest gap.
#[inline(never)]
pub(super) fn fairest(
    population: &View<'_, u16>,
    sums: &mut [u32],
    rungs: &mut [Rung],
) -> Result<Split, Error> {
    let side = population.side()?;
    if side < 3 {
        return Err(Error::SideTooShort { side });
    }
    let boxes = Boxes::new(population, sums);
    let top = Position::default();
    let mut search = Search {
        best: Split { diamond: Diamond { top, left: 0, right: 0 }, totals: [0; 5] },
        gap: u32::MAX,
        total: boxes.total(),
        mean: boxes.total() / 5,
        top,
        width: 0,
    };
    // The diagonals that can hold a top start up column 1 and then along row 0. Their count is odd,
    // so taking every fourth, round and round, comes to each of them once.
    let lowest_top = side - 3;
    let (count, likely) = (2 * lowest_top + 1, lowest_top + lowest_top / 4);
    for diagonal in (0..count).map(|visit| (likely + 4 * visit) % count) {
        let row = lowest_top.saturating_sub(diagonal);
        let start = Position::new(row, 1 + diagonal.saturating_sub(lowest_top));
        search.try_diagonal(&boxes, start, rungs);
    }
    Ok(search.best)
}

impl Search {
    /// Tries the bands whose upper diagonal starts at `start`, narrowest first.
    #[inline(always)]
    fn try_diagonal(&mut self, boxes: &Boxes<'_>, start: Position, rungs: &mut [Rung]) {
        let mut rungs = proven::part_mut(rungs, 0..boxes.side - start.column.max(start.row + 1));
        proven::present(boxes.lay(start, rungs));
        (self.top, self.width) = (start, 0);
        loop {
            self.width += 1;
            // The first or the last rung goes when its lower end would leave the square.
            if self.width > self.top.column
                && let [_, later @ ..] = rungs
            {
                self.top = Position::new(self.top.row + 1, self.top.column + 1);
                rungs = later;
            }
            if self.top.row + self.width + rungs.len() > boxes.side
                && let [earlier @ .., _] = rungs
            {
                rungs = earlier;
            }
            if rungs.len() < 2 {
                return;
            }
            let lower_end = Position::new(self.top.row + self.width, self.top.column - self.width);
            proven::present(boxes.widen(lower_end, rungs));
            if self.try_band(rungs).is_break() {
                return;
            }
        }
    }

    /// Tries a band's diamonds, unless neither it nor any wider one can hold a better split.
    #[inline(always)]
    fn try_band(&mut self, rungs: &[Rung]) -> ControlFlow<()> {
        // No diamond to come has a smaller tribe 2 or 5, or a larger tribe 3 or 4, than the longest.
        let [first, .., last] = rungs else { return ControlFlow::Break(()) };
        let bounds = Bounds { floor: self.mean, ceiling: self.mean }
            .with_at_least(first.second.max(last.fifth))
            .with_at_most(first.third_to(last).min(first.fourth_to(last)));
        if bounds.gap() >= self.gap {
            return ControlFlow::Break(());
        }
        let mut farthest = rungs.len() - 1;
        for index in (0..rungs.len() - 1).rev() {
            farthest = self.try_first_rung(rungs, index, farthest, bounds);
        }
        ControlFlow::Continue(())
    }

    /// Tries the diamonds from the rung at `index` to each as far as `farthest`, the longest first.
    /// Gives the farthest rung that can still end a better diamond from an earlier one.
    #[inline(always)]
    fn try_first_rung(
        &mut self,
        rungs: &[Rung],
        index: usize,
        mut farthest: usize,
        band: Bounds,
    ) -> usize {
        let Some(first) = rungs.get(index) else { return proven::present(None) };
        // From a diamond of no length, tribes 3 and 4 only grow and tribe 5 only shrinks.
        let second = first.second;
        let bounds = band
            .with_at_least(second.max(first.third_to(first)).max(first.fourth_to(first)))
            .with_at_most(second.min(first.fifth));
        if bounds.gap() >= self.gap {
            return farthest;
        }
        let mut end = farthest;
        while end > index
            && let Some(last) = rungs.get(end)
        {
            let (third, fourth, fifth) = (first.third_to(last), first.fourth_to(last), last.fifth);
            let inner = self.total - second - third - fourth - fifth;

            let this_or_shorter =
                bounds.with_at_least(fifth).with_at_most(third.min(fourth).min(inner));
            if this_or_shorter.gap() >= self.gap {
                break;
            }
            let largest_growing = third.max(fourth).max(inner);
            let gap = this_or_shorter.with_at_least(largest_growing).with_at_most(fifth).gap();
            if gap < self.gap {
                self.best.totals = [inner, second, third, fourth, fifth];
                self.keep(gap, index, end - index);
            } else {
                let this_or_around =
                    band.with_at_least(largest_growing).with_at_most(second.min(fifth));
                if this_or_around.gap() >= self.gap {
                    farthest = end - 1;
                }
            }
            end -= 1;
        }
        farthest
    }

    /// Takes the diamond of this `length` from the rung at `index` as the best so far.
    #[cold]
    #[inline(never)]
    fn keep(&mut self, gap: u32, index: usize, length: usize) {
        let top = Position::new(self.top.row + index, self.top.column + index);
        self.best.diamond = Diamond { top, left: self.width as u8, right: length as u8 };
        self.gap = gap;
    }
}
