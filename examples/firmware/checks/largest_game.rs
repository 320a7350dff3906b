//! Plays hide-and-seek on the judge's largest board, and prints `score|bytes of stack`.
//!
//! The game is set up a runner and a tree at a time, so no RAM goes on the input. It has a runner on
//! every cell but the centre, or 8 under `--cfg few`. Under `--cfg by_plain`, plain code plays it.

#![no_std]
#![no_main]
#![cfg_attr(target_arch = "avr", feature(asm_experimental_arch))]

#[allow(dead_code, reason = "only the stack is measured")]
mod meter;

use firmware::println;
use snailgrid::Direction::{Down, Right};
use snailgrid::hide_and_seek::{Game, Pose, route_len};
use snailgrid::{Error, Position};
use workloads::Dice;

const SIDE: usize = 99;
const CELLS: usize = route_len(SIDE);
const RUNNERS: usize = if cfg!(few) { 8 } else { CELLS - 1 };
const TURNS: u32 = 100;

/// The runners stand on the cells that follow the centre in reading order, round to those before it.
fn runners() -> impl Iterator<Item = Pose> {
    let mut dice = Dice::new(1);
    let cells = (CELLS / 2 + 1..CELLS).chain(0..CELLS / 2).take(RUNNERS);
    cells.map(move |cell| {
        Pose::new((cell / SIDE) as u8, (cell % SIDE) as u8, dice.pick(&[Right, Down]))
    })
}

/// On a quarter of the cells.
fn trees() -> impl Iterator<Item = Position> {
    let mut dice = Dice::new(2);
    let cells = (0..CELLS).filter(move |_| dice.index(4) == 0);
    cells.map(|cell| Position::new(cell / SIDE, cell % SIDE))
}

/// The game is a local variable, so that the painted stack covers it.
fn play() -> Result<u64, Error> {
    let mut game = Game::<SIDE, CELLS, RUNNERS>::new();
    game.reset(SIDE)?;
    runners().try_for_each(|pose| game.add_runner(pose))?;
    trees().try_for_each(|tree| game.add_tree(tree))?;
    Ok(game.play(TURNS))
}

fn play_plainly() -> u64 {
    let (mut poses, mut wood) = ([Pose::default(); RUNNERS], [[false; SIDE]; SIDE]);
    poses.iter_mut().zip(runners()).for_each(|(entry, pose)| *entry = pose);
    trees().for_each(|Position { row, column }| wood[row][column] = true);
    workloads::hide_and_seek::plain::<SIDE, CELLS>(&wood, &poses, TURNS)
}

#[unsafe(no_mangle)]
extern "C" fn main() -> ! {
    let mut score = Ok(0);
    let cost =
        meter::cost(&mut || score = if cfg!(by_plain) { Ok(play_plainly()) } else { play() });
    match score {
        Ok(score) => println!("{}|{}", score, cost.stack),
        Err(error) => firmware::fail(error),
    }
    firmware::exit(true)
}

#[panic_handler]
fn panic(info: &core::panic::PanicInfo) -> ! {
    firmware::fail(info)
}
