//! Links only if no public function of the library can reach a panic.
//!
//! The panic handler calls a function that does not exist, so the optimiser must have removed every
//! path to it. Generic code is proved at its smallest size and at the measured one. `./check` looks
//! for each module's documented functions in the function of that name below.

#![no_std]
#![no_main]

#[macro_use]
mod linking;
mod sizes;

use core::fmt::{self, Formatter};
use core::hash::Hash;
use core::hint::black_box;

use linking::observe;
use sizes::*;
use snailgrid::{Direction, Error, Grid, Position};

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    unsafe extern "C" {
        safe fn a_panic_is_reachable() -> !;
    }
    a_panic_is_reachable()
}

// No start-up code calls `main` in a kernel.
#[cfg(target_arch = "x86_64")]
core::arch::global_asm!(".globl _start", "_start: jmp main");
#[cfg(not(target_arch = "x86_64"))]
use firmware as _;

macro_rules! prove {
    ($($name:literal => $($proof:expr),+;)*) => {$(
        if calls!($name) {
            $($proof();)+
        }
    )*};
}

#[unsafe(no_mangle)]
extern "C" fn main() {
    prove! {
        "root" => root::<1, 1>, root::<7, 9>;
        "hide-and-seek" =>
            hide_and_seek::<3, 9, 0>, hide_and_seek::<SNAIL_SIDE, SNAIL_CELLS, SNAIL_CELLS>;
        "five-tribes" => five_tribes::<3>, five_tribes::<TRIBES_SIDE>;
        "distancing" => distancing::<1, 1>, distancing::<ROOM_SIDE, ROOM_SIDE>, distancing::<9, 40>;
        "gold-silver" => gold_silver;
        "puzzle-fill" => puzzle_fill::<1, 1>, puzzle_fill::<PUZZLE_SIDE, PUZZLE_SHAPES>;
        "platforms" => platforms::<1, 1>, platforms::<PLATFORMS_SIDE, PLATFORMS_SIDE>;
        "compression" => compression::<u8>, compression::<char>;
        "candidate-keys" =>
            candidate_keys::<u32, 1, 1, 1>, candidate_keys::<u32, 40, 9, 16>,
            candidate_keys::<&str, KEY_ROWS, KEY_COLUMNS, KEY_WORDS>;
        "n-queens" =>
            n_queens::<{ snailgrid::n_queens::least_words(1) }>, n_queens::<QUEENS_WORDS>;
        "coloring-book" =>
            coloring_book::<u8, 1, 1>, coloring_book::<u16, 7, 9>, coloring_book::<u64, 3, 70>,
            coloring_book::<u32, 7, 9>, coloring_book::<u32, PICTURE_SIDE, PICTURE_SIDE>;
        "group-photo" => group_photo;
        "light-cycles" => light_cycles::<1, 1>, light_cycles::<MIRRORS_SIDE, MIRRORS_SIDE>;
    }
    // The control: were this to link, the proof would show nothing.
    if cfg!(calls = "panicking-code") {
        keep!(|cells: &[u8], index: usize| cells[index]);
    }
}

/// Uses an iterator in whatever state it may be.
fn iterator(items: impl Iterator) {
    let mut items = black_box(items);
    observe(items.size_hint());
    observe(black_box(&mut items).next());
    observe(black_box(&mut items).nth(black_box(0)));
    if black_box(true) { observe(items.count()) } else { items.for_each(observe) }
}

/// On AVR `core` is compiled with the firmware, and at "s" its own number formatting can panic.
const FORMATTING: bool = !cfg!(target_arch = "avr");

fn debug<T: fmt::Debug>() {
    if FORMATTING {
        keep!(|value: &T, out: &mut Formatter| value.fmt(out));
    }
}

/// `Clone`, `PartialEq` and `Debug`, which every input and result has.
macro_rules! values {
    ($($type:ty),+) => {$(
        keep!(|one: &$type, other: &$type| (Clone::clone(one), one == other));
        debug::<$type>();
    )+};
}

/// `new`, `Default`, `Clone` and `Debug`, which all working memory has.
macro_rules! storage {
    ($type:ty) => {
        keep!(|| <$type>::new());
        keep!(|| <$type>::default());
        keep!(|storage: &$type| storage.clone());
        debug::<$type>();
    };
}

fn root<const R: usize, const C: usize>() {
    values!(Position, Direction, Error);
    debug::<Grid<u8, R, C>>();
    keep!(|row: usize, column: usize| Position::new(row, column));
    keep!(|at: Position, to: Direction, rows: usize, columns: usize| at.step(to, rows, columns));
    keep!(|way: Direction| (way.clockwise(), way.opposite(), way.offset()));
    keep!(|cells: &[[u8; C]; R], rows: usize, columns: usize| Grid::within(cells, rows, columns));
    keep!(|cells: &[[u8; C]; R]| Grid::from(cells));
    keep!(|cells: &mut [[u8; C]; R]| Grid::from(cells));
    keep!(|cells: &[u8], rows: usize, columns: usize| Grid::<_, R, C>::packed(
        cells, rows, columns
    ));
    keep!(|grid: Grid<u8, R, C>| (grid.rows(), grid.columns()));
    keep!(|error: &Error| core::error::Error::source(error));
    if FORMATTING {
        keep!(|error: &Error, out: &mut Formatter| fmt::Display::fmt(error, out));
        keep!(|position: &Position, out: &mut Formatter| fmt::Display::fmt(position, out));
    }
}

fn hide_and_seek<const N: usize, const ROUTE: usize, const RUNNERS: usize>() {
    use snailgrid::hide_and_seek::*;
    values!(Pose, Runner, Turn);
    debug::<Snail>();
    storage!(Game<N, ROUTE, RUNNERS>);
    keep!(|side: usize| route_len(side));
    keep!(|row: u8, column: u8, facing: Direction| Pose::new(row, column, facing));
    keep!(|pose: Pose, turn: Turn| (pose.position(), turn.points()));
    keep!(|snail: Snail| (snail.table(), snail.lap_len(), iterator(snail.lap())));
    keep!(|game: &mut Game<N, ROUTE, RUNNERS>, trees: Grid<bool, N, N>, runners: &[Pose]| {
        game.start(trees, runners.iter().copied())
    });
    keep!(|game: &mut Game<N, ROUTE, RUNNERS>, turns: u32| (game.step(), game.play(turns)));
    keep!(|game: &Game<N, ROUTE, RUNNERS>, index: usize, cell: Position| {
        observe((game.side(), game.turn(), game.score(), game.at_large()));
        observe((game.snail(), game.tagger(), game.runner(index)));
        observe((game.runners_at(cell), game.has_tree(cell)));
        (iterator(game.sight()), iterator(game.runners()))
    });
}

fn five_tribes<const N: usize>() {
    use snailgrid::five_tribes::*;
    values!(Diamond, Split);
    storage!(Scratch<N>);
    keep!(|population: Grid<u16, N, N>, scratch: &mut Scratch<N>| solve(population, scratch));
    keep!(|split: &Split, cell: Position| (split.gap(), split.diamond.tribe_at(cell)));
}

fn distancing<const R: usize, const C: usize>() {
    use snailgrid::distancing::*;
    values!(Seat, Breach);
    keep!(|room: Grid<Seat, R, C>| solve(room));
}

fn gold_silver() {
    use snailgrid::gold_silver::*;
    values!(City);
    keep!(|gold: u32, silver: u32, cities: &[City]| solve(gold, silver, cities));
    keep!(|city: &City, time: u64| city.trips_by(time));
}

fn puzzle_fill<const N: usize, const SHAPES: usize>() {
    use snailgrid::puzzle_fill::*;
    values!(Region, Shape);
    storage!(Scratch<SHAPES>);
    keep!(|grids: [Grid<bool, N, N>; 2], scratch: &mut Scratch<SHAPES>| {
        solve(grids[0], grids[1], scratch)
    });
    keep!(|grid: Grid<bool, N, N>| (iterator(holes(grid)), iterator(pieces(grid))));
    keep!(|region: &Region| (region.first_cell(), region.size(), region.shape()));
    keep!(|region: &Region| iterator(region.cells()));
}

fn platforms<const R: usize, const C: usize>() {
    use snailgrid::platforms::*;
    values!(Outcome);
    keep!(|board: Grid<bool, R, C>, first: Position, second: Position| solve(board, first, second));
    keep!(|outcome: &Outcome| outcome.first_player_wins());
}

fn compression<T: Eq>() {
    use snailgrid::compression::*;
    values!(Compression);
    keep!(|text: &[T]| solve(text));
}

fn candidate_keys<T: Eq + Hash, const R: usize, const C: usize, const WORDS: usize>() {
    use snailgrid::candidate_keys::*;
    values!(Key);
    debug::<Keys>();
    storage!(Scratch<R, WORDS>);
    keep!(|columns: usize| set_words(columns));
    keep!(|relation: Grid<T, R, C>, scratch: &mut Scratch<R, WORDS>| solve(relation, scratch));
    keep!(|keys: &Keys, key: Key| (iterator(keys.clone()), key.bits(), iterator(key.columns())));
}

fn n_queens<const WORDS: usize>() {
    use snailgrid::n_queens::*;
    values!(Part);
    debug::<Parts>();
    storage!(Scratch<WORDS>);
    keep!(|side: u8| (least_words(side), fastest_words(side), parts(side).map(iterator)));
    keep!(|side: u8, scratch: &mut Scratch<WORDS>| solve(side, scratch));
    keep!(|part: &Part, scratch: &mut Scratch<WORDS>| part.count(scratch));
}

fn coloring_book<
    T: snailgrid::coloring_book::Color + fmt::Debug,
    const R: usize,
    const C: usize,
>() {
    use snailgrid::coloring_book::*;
    values!(Summary);
    storage!(Scratch<T, C>);
    keep!(|picture: Grid<T, R, C>, scratch: &mut Scratch<T, C>| solve(picture, scratch, observe));
    keep!(|scratch: &mut Scratch<T, C>, columns: usize| scratch.scan(columns));
    keep!(|scan: &mut Scan<T>, row: &[T]| scan.push_row(row));
    keep!(|scan: Scan<T>| scan.finish());
    debug::<(Scan<T>, Sizes)>();
    keep!(|sizes: &Sizes| iterator(sizes.clone()));
}

fn group_photo() {
    use snailgrid::group_photo::*;
    values!(Friend, Comparison, Condition);
    keep!(|conditions: &[Condition]| solve(conditions));
    keep!(|condition: &Condition, between: u8| condition.allows(between));
}

fn light_cycles<const R: usize, const C: usize>() {
    use snailgrid::light_cycles::*;
    values!(Mirror);
    storage!(Scratch<C>);
    keep!(|grid: Grid<Mirror, R, C>, scratch: &mut Scratch<C>| solve(grid, scratch, observe));
}
