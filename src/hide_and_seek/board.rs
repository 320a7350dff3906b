//! The board's memory: two numbers for each tile, and a bit for each cell's tree.
//!
//! Both come out of one pool of 16-bit words, taken in pairs. A side of 5 has 2 × 2 tiles, and a word
//! of trees for each row:
//!
//! ```text
//! tile 0          tile 1          tile 2          tile 3          trees
//! head starters | head starters | head starters | head starters | row0 row1 | row2 row3 | row4
//! ```

use core::ops::Range;

use super::pose::{Area, Cell};
use crate::grid::View;
use crate::{bits, proven};

/// An array's length cannot be computed from `N` on stable Rust. So each row of the largest board
/// brings this many pairs to a pool, and the live board divides the pool up. Ten are the most that
/// keep a side of 99 within 4 KiB, and they are enough for its tiles to be 4 × 4.
const PAIRS_A_ROW: usize = 10;
const TREES_A_WORD: usize = u16::BITS as usize;
/// The base-2 logarithm of the side of the smallest tiles.
const LEAST_SHIFT: usize = 2;

/// As a tile, it is the head of a list of packs, and how many starters were filed there without a
/// look for their twins. After the last tile, it is two words of trees.
type Pair = [u16; 2];

/// A board of up to `N` by `N`. A reference to it coerces to a reference to a [`Board`].
pub(super) type BoardOf<const N: usize> = Board<[[Pair; PAIRS_A_ROW]; N]>;

#[derive(Clone)]
pub(super) struct Board<Pool: ?Sized = [[Pair; PAIRS_A_ROW]]> {
    pub layout: Layout,
    /// The tiles in reading order, and then the trees, each row of which starts a new word.
    pool: Pool,
}

/// How the live board divides the pool.
#[derive(Clone, Copy)]
pub(super) struct Layout {
    pub side: usize,
    /// The base-2 logarithm of a tile's side.
    shift: usize,
    tiles_across: usize,
}

impl Layout {
    /// The layout with the smallest tiles that fit in `room` pairs.
    #[inline]
    fn new(side: usize, room: usize) -> Self {
        let mut shift = LEAST_SHIFT;
        loop {
            let layout = Self { side, shift, tiles_across: ((side - 1) >> shift) + 1 };
            if layout.pairs() <= room {
                return layout;
            }
            shift += 1;
        }
    }

    #[inline]
    pub fn cells_in_a_tile(&self) -> usize {
        1 << (2 * self.shift)
    }

    /// The number of a cell's tile, in reading order.
    #[inline]
    pub fn tile(&self, row: usize, column: usize) -> usize {
        (row >> self.shift) * self.tiles_across + (column >> self.shift)
    }

    /// The tiles that `area` touches, a row of them at a time.
    #[inline]
    pub fn tiles_under(self, area: &Area) -> impl Iterator<Item = Range<usize>> {
        let lines = |first: usize, last: usize| {
            let last = (last + area.reach).min(self.side - 1);
            first.saturating_sub(area.reach) >> self.shift..(last >> self.shift) + 1
        };
        let Range { start, end } = lines(area.left, area.right);
        lines(area.top, area.bottom)
            .map(move |row| row * self.tiles_across + start..row * self.tiles_across + end)
    }

    #[inline]
    fn tiles(&self) -> usize {
        self.tiles_across * self.tiles_across
    }

    /// Where in the pool, counted in words, a row's trees begin. The side is odd, so a row
    /// never fills its last word.
    #[inline]
    fn trees_of(&self, row: usize) -> usize {
        2 * self.tiles() + row * (self.side / TREES_A_WORD + 1)
    }

    /// The word that holds a cell's tree, and the mask of its bit.
    #[inline]
    fn tree(&self, cell: Cell) -> (usize, u16) {
        (
            self.trees_of(cell.row()) + cell.column() / TREES_A_WORD,
            1 << (cell.column() % TREES_A_WORD),
        )
    }

    #[inline]
    fn pairs(&self) -> usize {
        self.trees_of(self.side).div_ceil(2)
    }
}

impl<const N: usize> BoardOf<N> {
    pub const NONE: Self = Self {
        layout: Layout { side: 0, shift: 0, tiles_across: 0 },
        pool: [[[0; 2]; PAIRS_A_ROW]; N],
    };
}

impl Board {
    /// Empties the part of the pool that a board of this side uses.
    #[inline(never)]
    pub fn clear(&mut self, side: usize) {
        let pool = self.pool.as_flattened_mut();
        self.layout = Layout::new(side, pool.len());
        proven::part_mut(pool, 0..self.layout.pairs()).as_flattened_mut().fill(0);
    }

    /// The pool, which starts with the tiles.
    #[inline]
    pub fn tiles(&self) -> &[Pair] {
        self.pool.as_flattened()
    }

    #[inline]
    pub fn tiles_mut(&mut self) -> &mut [Pair] {
        self.pool.as_flattened_mut()
    }

    // Inlined, so that the loops over the runners call nothing and keep their values in registers.
    #[inline(always)]
    pub fn has_tree(&self, cell: Cell) -> bool {
        let (index, mask) = self.layout.tree(cell);
        proven::at(self.pool.as_flattened().as_flattened(), index) & mask != 0
    }

    pub fn plant(&mut self, cell: Cell) {
        let (index, mask) = self.layout.tree(cell);
        proven::update(self.pool.as_flattened_mut().as_flattened_mut(), index, |bits| {
            *bits |= mask
        });
    }

    /// Replaces the trees with `trees`, which has the board's size.
    #[inline(never)]
    pub fn plant_all(&mut self, trees: &View<'_, bool>) {
        let pool = self.pool.as_flattened_mut().as_flattened_mut();
        let mut words = proven::split_mut(pool, self.layout.trees_of(0)).1.iter_mut();
        for row in trees.columns_of_each_row(0..trees.columns) {
            // Whole words are packed eight cells at a time. Every row has a last, short word.
            let (whole_words, rest) = row.as_chunks::<TREES_A_WORD>();
            for (cells, word) in whole_words.iter().zip(&mut words) {
                *word = cells
                    .as_chunks()
                    .0
                    .iter()
                    .rfold(0, |bits, cells| bits << 8 | eight_bits(cells));
            }
            let bits = rest.iter().rfold(0, |bits, &tree| bits << 1 | u16::from(tree));
            proven::present(words.next().map(|word| *word = bits));
        }
    }
}

/// The first cell goes in the lowest bit.
#[inline(always)]
fn eight_bits(cells: &[bool; 8]) -> u16 {
    bits::gather(u64::from_le_bytes(cells.map(u8::from))).into()
}
