//! Hide-and-seek on the judge's largest board, a turn for each tick of a timer.

use core::cell::{Cell, RefCell};

use board::{Timer, interrupt};
use critical_section::{Mutex, with};
use snailgrid::hide_and_seek::{self, route_len};

use crate::say;

const TURN_MICROSECONDS: u16 = 20_000;

pub type Game = hide_and_seek::Game<99, { route_len(99) }, 8>;

static GAME: Mutex<RefCell<Game>> = Mutex::new(RefCell::new(Game::new()));
/// `None` until the whole case has arrived.
static LAST_TURN: Mutex<Cell<Option<u32>>> = Mutex::new(Cell::new(None));

pub fn set_up<T>(change: impl FnOnce(&mut Game) -> T) -> T {
    with(|lock| change(&mut GAME.borrow_ref_mut(lock)))
}

pub fn start(turns: u32) {
    with(|lock| LAST_TURN.borrow(lock).set(Some(turns)));
    Timer::One.start(TURN_MICROSECONDS);
}

pub fn is_over() -> bool {
    with(|lock| LAST_TURN.borrow(lock).get() == Some(GAME.borrow_ref(lock).turn()))
}

#[interrupt]
fn TIMER1() {
    Timer::One.acknowledge();
    if is_over() {
        Timer::One.stop();
    } else {
        let _turn = with(|lock| GAME.borrow_ref_mut(lock).step());
    }
}

pub fn report() {
    with(|lock| {
        let game = GAME.borrow_ref(lock);
        let (turns, score, free) = (game.turn(), game.score(), game.at_large());
        say(format_args!(
            "hide-and-seek: score {score} after {turns} turns, with {free} still free"
        ));
    });
}
