use snailgrid::distancing::Seat::{self, Partition, Person, Table};
use snailgrid::distancing::solve;

use crate::{Dice, Genome, Meter, Row, fill};

type Room = [[Seat; 5]; 5];

/// Whether the room is safe: no open seat has two people among itself and its four neighbours.
pub fn plain<const N: usize>(room: &[[Seat; N]; N]) -> bool {
    let person = |row: usize, column: usize| u8::from(room[row][column] == Person);
    for (row, seats) in room.iter().enumerate() {
        for (column, &seat) in seats.iter().enumerate() {
            if seat == Partition {
                continue;
            }
            let mut people = person(row, column);
            people += if row > 0 { person(row - 1, column) } else { 0 };
            people += if row + 1 < N { person(row + 1, column) } else { 0 };
            people += if column > 0 { person(row, column - 1) } else { 0 };
            people += if column + 1 < N { person(row, column + 1) } else { 0 };
            if people > 1 {
                return false;
            }
        }
    }
    true
}

fn race<const ROOMS: usize>(meter: &mut impl Meter, row: Row, mut seat: impl FnMut() -> Seat) {
    let mut rooms: [Room; ROOMS] = [[[Table; 5]; 5]; ROOMS];
    fill(rooms.as_flattened_mut(), |_, _| seat());
    let mark = |safe_rooms: u64, safe: bool| safe_rooms << 1 | u64::from(safe);
    meter.race(
        row,
        &rooms,
        &mut (),
        |rooms, ()| rooms.iter().map(|room| solve(room).is_none()).fold(0, mark),
        |rooms| rooms.iter().map(plain).fold(0, mark),
    );
}

/// Sparse enough that some rooms are safe, and so are read to the end.
const SEATS: [Seat; 8] = [Person, Table, Table, Table, Partition, Partition, Partition, Partition];

pub fn small(meter: &mut impl Meter) {
    let mut dice = Dice::new(1);
    race::<5>(meter, Row::sample("five rooms"), || dice.pick(&SEATS));
}

pub fn large(meter: &mut impl Meter) {
    let mut dice = Dice::new(1);
    race::<50>(meter, Row::typical("50 random rooms").target(1), || dice.pick(&SEATS));
    grown(meter, GENOME.worst);
}

/// The seats of a room, in reading order.
pub const GENOME: Genome = Genome { alphabet: b"POX", worst: b"OOOOOOOOOOOOOOOOOOOOOOOPP" };

pub fn grown(meter: &mut impl Meter, genome: &[u8]) {
    let mut letters = genome.iter().cycle();
    race::<5>(meter, Row::worst("five equal rooms"), || match letters.next() {
        Some(b'P') => Person,
        Some(b'X') => Partition,
        _ => Table,
    });
}
