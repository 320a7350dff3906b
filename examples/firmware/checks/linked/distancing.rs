use snailgrid::distancing::*;

use super::*;

const ROOM_SIDE: usize = 5;

pub fn entry_point() {
    answer::<ROOM_SIDE, ROOM_SIDE>();
    if cfg!(second_size) {
        answer::<7, 19>();
    }
}

fn answer<const R: usize, const C: usize>() {
    keep!(|room: Grid<Seat, R, C>| solve(room));
}

pub fn proof() {
    prove::<1, 1>();
    prove::<ROOM_SIDE, ROOM_SIDE>();
    prove::<9, 40>();
}

fn prove<const R: usize, const C: usize>() {
    values!(Seat, Breach);
    keep!(|letter: u8| Seat::try_from(letter));
    keep!(|room: Grid<Seat, R, C>| solve(room));
}
