use std::cmp::Reverse;

use snailgrid::coloring_book::Scratch;

use crate::answer::{Answer, Shape};
use crate::dice::Dice;
use crate::input::Table;
use crate::input::notation::arguments;
use crate::limits::{Bounds, Checked, Limits, Place};
use crate::page::{FAINT, LARGEST_SIDE, Page, View, counted, letter, tint};
use crate::problem::{About, Entry, Problem, Storage};

pub const ENTRY: Entry = Entry::of::<ColoringBook>(About {
    name: "coloring-book",
    title: "카카오프렌즈 컬러링북",
    judge: "Programmers 1829",
    takes: "m, n, picture",
    sample: "3, 4, [[1, 1, 0, 2], [0, 1, 2, 2], [3, 0, 0, 2]]",
    shape: Shape::List,
});

const MOST_SIDE: usize = 2048;
const SIDE: Bounds = Bounds { judge: (1, 100), tool: (1, MOST_SIDE as u32) };
const COLOUR: Bounds = Bounds { judge: (0, i32::MAX as u32), tool: (0, u32::MAX) };

static SCRATCH: Storage<Scratch<u32, MOST_SIDE>> = Storage::new(Scratch::new());

arguments! {
    struct ColoringBook { m: u32, n: u32, picture: Table<u32> }
}

impl Problem for ColoringBook {
    fn check(&self, limits: Limits) -> Checked {
        let Self { m, n, picture } = self;
        for (name, said, things, found) in
            [("m", *m, "row", picture.rows()), ("n", *n, "column", picture.columns())]
        {
            limits.value(Place::new(name), said, SIDE)?;
            if said as usize != found {
                let message =
                    format!("{name} is {said}, but the picture has {}", counted(found, things));
                return Err(Place::new(name).refuse(message));
            }
        }
        let mut rows = picture.iter_rows().enumerate();
        rows.try_for_each(|(index, row)| limits.each(Place::new("picture").at(index), row, COLOUR))
    }

    fn solve(&self) -> Checked<Answer> {
        let mut scratch = SCRATCH.borrow();
        let mut scan = scratch.scan(self.picture.columns())?;
        self.picture.iter_rows().try_for_each(|row| scan.push_row(row).map(drop))?;
        let (summary, _) = scan.finish();
        Ok(Answer::List(vec![summary.regions, summary.largest]))
    }

    fn explain(&self, page: &mut Page) -> Checked<Answer> {
        let (labels, mut regions) = self.regions();
        regions.sort_by_key(|region| Reverse(region.size));
        let mut rank = vec![0; regions.len()];
        regions
            .iter()
            .enumerate()
            .for_each(|(index, region)| rank[region.label as usize - 1] = index);

        page.heading("The regions, lettered from the largest; . is unpainted");
        let focus = regions.first().map_or((0, 0), |largest| largest.first_cell);
        page.grid(&View::of(&labels).around(focus, LARGEST_SIDE), |cell| {
            match labels[cell] as usize {
                0 => ('.', FAINT),
                label => (letter(rank[label - 1]), tint(rank[label - 1])),
            }
        });
        page.line("");
        page.list(regions.iter().enumerate(), |page, (index, &Region { first_cell, size, .. })| {
            let (name, size) = (page.paint(tint(index), letter(index)), counted(size, "cell"));
            let (colour, (row, column)) = (self.picture[first_cell], first_cell);
            page.line(format_args!(
                "  {name}: {size} of colour {colour}, from picture[{row}][{column}]"
            ));
        });
        page.heading("The number of regions, and the size of the largest");
        self.solve()
    }

    fn generate(dice: &mut Dice) -> Self {
        use Trap::{Blank, Blobs, Checkers, Noise, Snake, Solid};
        let trap = dice.trap(&[Noise, Solid, Blobs, Snake, Checkers, Blank]);
        let (rows, columns) = (dice.extent(SIDE), dice.extent(SIDE));
        // Large colours differ only where a narrower integer or a float loses the difference.
        let top = COLOUR.judge.1;
        let palettes = [[1, 2, 3], [1, 2, 1], [top, top - 1, top - 65_536], [65_536, 256, 65_792]];
        let [first, second, third] = dice.pick(&palettes);
        let background = dice.pick(&[0, second]);
        let mut picture = Table::from_fn(rows, columns, |row, column| match trap {
            Noise | Blobs => dice.pick(&[0, first, first, second, third]),
            Solid => first,
            Snake if row % 2 == 0 || column == (row / 2 + 1) % 2 * (columns - 1) => first,
            Checkers if (row + column) % 2 == 0 => first,
            Checkers => second,
            Snake => background,
            Blank => 0,
        });
        for cell in picture.positions().skip(1).filter(|_| trap == Blobs) {
            let earlier: Vec<_> = picture.neighbours(cell).filter(|&near| near < cell).collect();
            if dice.percent(80) {
                picture[cell] = picture[dice.pick(&earlier)];
            }
        }
        Self { m: rows as u32, n: columns as u32, picture }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Trap {
    Noise,
    /// One region: the deepest recursion, and the longest queue.
    Solid,
    /// Regions with arms that meet again.
    Blobs,
    /// One long winding region.
    Snake,
    /// The most regions, touching only at their corners.
    Checkers,
    Blank,
}

struct Region {
    label: u32,
    first_cell: (usize, usize),
    size: u32,
}

impl ColoringBook {
    /// Each cell's region, numbered from 1 in reading order. The library keeps no cells.
    fn regions(&self) -> (Table<u32>, Vec<Region>) {
        let picture = &self.picture;
        let (mut labels, mut regions, mut pending) = (picture.map(|_| 0), Vec::new(), Vec::new());
        for first_cell in picture.positions() {
            let colour = picture[first_cell];
            if colour == 0 || labels[first_cell] != 0 {
                continue;
            }
            let mut region = Region { label: regions.len() as u32 + 1, first_cell, size: 0 };
            labels[first_cell] = region.label;
            pending.push(first_cell);
            while let Some(cell) = pending.pop() {
                region.size += 1;
                for near in picture.neighbours(cell) {
                    if labels[near] == 0 && picture[near] == colour {
                        labels[near] = region.label;
                        pending.push(near);
                    }
                }
            }
            regions.push(region);
        }
        (labels, regions)
    }
}
