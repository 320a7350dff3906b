//! The sizes that are measured: the judges' largest, or under `--cfg small` what fits in an AVR.

#![allow(dead_code, reason = "each image uses some of them")]

const fn size(largest: u32, small: u32) -> usize {
    (if cfg!(any(small, target_arch = "avr")) { small } else { largest }) as usize
}

pub const SNAIL_SIDE: usize = size(99, 13);
pub const SNAIL_CELLS: usize = SNAIL_SIDE * SNAIL_SIDE;
pub const TRIBES_SIDE: usize = size(20, 12);
pub const ROOM_SIDE: usize = 5;
pub const CITIES: usize = size(100_000, 100);
pub const PUZZLE_SIDE: usize = size(50, 20);
pub const PUZZLE_SHAPES: usize = size(128, 64);
pub const PLATFORMS_SIDE: usize = size(5, 4);
pub const TEXT_LENGTH: usize = 1000;
pub const KEY_ROWS: usize = 20;
pub const KEY_COLUMNS: usize = 8;
pub const KEY_WORDS: usize = snailgrid::candidate_keys::set_words(KEY_COLUMNS);
pub const QUEENS: u8 = size(12, 8) as u8;
pub const QUEENS_WORDS: usize = snailgrid::n_queens::least_words(QUEENS);
pub const PICTURE_SIDE: usize = size(100, 20);
pub const CONDITIONS: usize = 100;
pub const FARTHEST_WISH: u8 = size(6, 3) as u8;
pub const MIRRORS_SIDE: usize = size(500, 30);
