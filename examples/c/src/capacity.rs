//! The largest input of each solver, which sets the size of its storage. These are the judges'
//! largest. After a change, run `cargo run -p header`.

/// hide-and-seek: an odd number from 3 to 255.
pub const SNAILGRID_GAME_SIDE: usize = 99;
pub const SNAILGRID_GAME_RUNNERS: usize = 9800;

pub const SNAILGRID_TRIBES_SIDE: usize = 20;

/// distancing: a room is copied to the stack, a byte a seat.
pub const SNAILGRID_ROOM_SIDE: usize = 5;

pub const SNAILGRID_PUZZLE_SIDE: usize = 50;
/// puzzle-fill: the different shapes of holes, a power of two.
pub const SNAILGRID_PUZZLE_SHAPES: usize = 128;

/// platforms: at most 8.
pub const SNAILGRID_PLATFORMS_SIDE: usize = 5;

pub const SNAILGRID_KEYS_ROWS: usize = 20;
/// candidate-keys: at most 16.
pub const SNAILGRID_KEYS_COLUMNS: usize = 8;

/// n-queens: 8-byte words that make large boards quicker. With 0, the code that uses them is left out.
pub const SNAILGRID_QUEENS_WORDS: usize = 0;

/// coloring-book: the columns of a picture. Its rows take no storage.
pub const SNAILGRID_PICTURE_COLUMNS: usize = 100;
/// coloring-book: a cell of a picture, where 0 is unpainted. Any integer type will do.
pub type snailgrid_color = u32;

/// group-photo: the conditions are copied to the stack, four bytes each.
pub const SNAILGRID_PHOTO_CONDITIONS: usize = 100;

/// light-cycles: the columns of a grid. Its rows take no storage.
pub const SNAILGRID_MIRRORS_COLUMNS: usize = 500;
