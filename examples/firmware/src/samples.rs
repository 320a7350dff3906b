//! Each solver on its judge's samples, and two answers that do not fit in 16 bits.

use snailgrid::{Direction, Error, Position};
use static_cell::ConstStaticCell;

use crate::confirm;

pub fn solve_all() -> Result<(), Error> {
    hide_and_seek()?;
    five_tribes()?;
    distancing();
    gold_silver()?;
    puzzle_fill()?;
    platforms()?;
    compression();
    candidate_keys();
    n_queens()?;
    coloring_book();
    group_photo()?;
    light_cycles();
    Ok(())
}

/// A grid of flags from a picture of it, with `#` for `true`.
fn flags<const R: usize, const C: usize>(rows: [&[u8; C]; R]) -> [[bool; C]; R] {
    rows.map(|row| row.map(|cell| cell == b'#'))
}

/// The judge's sample is in `game.rs`. Here a crowd reaches a forest's one clearing very late.
fn hide_and_seek() -> Result<(), Error> {
    use snailgrid::hide_and_seek::{Game, Pose, route_len};
    const RUNNERS: usize = 150;
    static GAME: ConstStaticCell<Game<11, { route_len(11) }, RUNNERS>> =
        ConstStaticCell::new(Game::new());

    let mut trees = [[true; 11]; 11];
    trees[6][3] = false;
    let game = GAME.take();
    game.start(&trees, core::iter::repeat_n(Pose::new(6, 0, Direction::Right), RUNNERS))?;
    confirm("hide-and-seek, long", game.play(500), 458 * RUNNERS as u64);
    Ok(())
}

fn five_tribes() -> Result<(), Error> {
    use snailgrid::five_tribes::{Scratch, solve};
    static SCRATCH: ConstStaticCell<Scratch<6>> = ConstStaticCell::new(Scratch::new());

    let scratch = SCRATCH.take();
    let population = [
        [1, 2, 3, 4, 1, 6],
        [7, 8, 9, 1, 4, 2],
        [2, 3, 4, 1, 1, 3],
        [6, 6, 6, 6, 9, 4],
        [9, 1, 9, 1, 9, 5],
        [1, 1, 1, 1, 9, 9],
    ];
    let gaps = [solve(&population, scratch)?.gap(), solve(&[[5; 6]; 6], scratch)?.gap()];
    confirm("five-tribes", gaps, [18, 20]);
    Ok(())
}

fn distancing() {
    use snailgrid::distancing::{Seat, solve};

    let seat = |letter| match letter {
        b'P' => Seat::Person,
        b'X' => Seat::Partition,
        _ => Seat::Table,
    };
    let rooms = [
        [b"POOOP", b"OXXOX", b"OPXPX", b"OOXOX", b"POXXP"],
        [b"POOPX", b"OXPXP", b"PXXXO", b"OXXXO", b"OOOPP"],
        [b"PXOPX", b"OXOXP", b"OXPOX", b"OXXOP", b"PXPOX"],
        [b"OOOXX", b"XOOOX", b"OOOXX", b"OXOOX", b"OOOOO"],
        [b"PXPXP", b"XPXPX", b"PXPXP", b"XPXPX", b"PXPXP"],
    ];
    let safe = rooms.map(|room| u32::from(solve(&room.map(|row| row.map(seat))).is_none()));
    confirm("distancing", safe, [1, 0, 1, 1, 1]);
}

fn gold_silver() -> Result<(), Error> {
    use snailgrid::gold_silver::{City, solve};
    const BILLION: u32 = 1_000_000_000;

    let city = |gold, silver, load, travel_time| City { gold, silver, load, travel_time };
    let three = [city(70, 0, 100, 4), city(70, 0, 100, 8), city(0, 500, 2, 1)];
    let times = [solve(10, 10, &[city(100, 100, 7, 10)])?, solve(90, 500, &three)?];
    confirm("gold-silver", times, [50, 499]);

    // Two billion trips, all but the last with a journey back.
    let slowest = solve(BILLION, BILLION, &[city(BILLION, BILLION, 1, 100_000)])?;
    confirm("gold-silver, long", slowest, (4 * u64::from(BILLION) - 1) * 100_000);
    Ok(())
}

fn puzzle_fill() -> Result<(), Error> {
    use snailgrid::puzzle_fill::{Scratch, solve};
    static SCRATCH: ConstStaticCell<Scratch<8>> = ConstStaticCell::new(Scratch::new());

    let board = flags([b"##..#.", b"..#.#.", b".##..#", b"##.###", b"#...#.", b".###.."]);
    let table = flags([b"#..##.", b"#.#.#.", b".##.##", b"..#...", b"##.##.", b".#...."]);
    confirm("puzzle-fill", solve(&board, &table, SCRATCH.take())?, 14);
    Ok(())
}

fn platforms() -> Result<(), Error> {
    use snailgrid::platforms::solve;

    let (left, right) = (Position::new(1, 0), Position::new(1, 2));
    let full = solve(&[[true; 3]; 3], left, right)?;
    let ring = solve(&flags([b"###", b"#.#", b"###"]), left, right)?;
    confirm("platforms", [full.moves, ring.moves], [5, 4]);
    Ok(())
}

fn compression() {
    let texts = ["aabbaccc", "ababcdcdababcdcd", "abcabcdede", "abcabcabcabcdededededede"];
    let lengths = texts.map(|text| snailgrid::compression::solve(text.as_bytes()).length);
    confirm("compression", lengths, [7, 9, 8, 14]);
}

fn candidate_keys() {
    use snailgrid::candidate_keys::{Scratch, set_words, solve};
    static SCRATCH: ConstStaticCell<Scratch<6, { set_words(4) }>> =
        ConstStaticCell::new(Scratch::new());

    let students = [
        ["100", "ryan", "music", "2"],
        ["200", "apeach", "math", "2"],
        ["300", "tube", "computer", "3"],
        ["400", "con", "computer", "4"],
        ["500", "muzi", "music", "3"],
        ["600", "apeach", "music", "2"],
    ];
    confirm("candidate-keys", solve(&students, SCRATCH.take()).count(), 2);
}

fn n_queens() -> Result<(), Error> {
    use snailgrid::n_queens::{Scratch, least_words, parts, solve};
    static SCRATCH: ConstStaticCell<Scratch<{ least_words(14) }>> =
        ConstStaticCell::new(Scratch::new());

    let scratch = SCRATCH.take();
    confirm("n-queens", solve(4, scratch)?, 2);
    // A large board can be counted a part at a time, between other work. These are a few of them.
    for part in parts(14)?.skip(500).take(3) {
        firmware::println!("n-queens, a part of 14: {}", part.count(scratch)?);
    }
    Ok(())
}

fn coloring_book() {
    use snailgrid::coloring_book::{Scratch, solve};
    static SCRATCH: ConstStaticCell<Scratch<u8, 4>> = ConstStaticCell::new(Scratch::new());

    let picture =
        [[1, 1, 1, 0], [1, 2, 2, 0], [1, 0, 0, 1], [0, 0, 0, 1], [0, 0, 0, 3], [0, 0, 0, 3]];
    let summary = solve(&picture, SCRATCH.take(), |_| ());
    confirm("coloring-book", [summary.regions, summary.largest], [4, 5]);
}

fn group_photo() -> Result<(), Error> {
    use snailgrid::group_photo::Comparison::{Equal, Greater, Less};
    use snailgrid::group_photo::Friend::{Con, Frodo, Muzi, Neo, Ryan, Tube};
    use snailgrid::group_photo::{Condition, solve};

    let wish = |friends, comparison, between| Condition { friends, comparison, between };
    let possible = solve(&[wish([Neo, Frodo], Equal, 0), wish([Ryan, Tube], Greater, 2)])?;
    let impossible = solve(&[wish([Muzi, Con], Less, 2), wish([Con, Muzi], Greater, 1)])?;
    confirm("group-photo", [possible, impossible], [3648, 0]);
    Ok(())
}

fn light_cycles() {
    use snailgrid::light_cycles::Mirror::{Left, Right, Straight};
    use snailgrid::light_cycles::{Scratch, solve};
    static SCRATCH: ConstStaticCell<Scratch<2>> = ConstStaticCell::new(Scratch::new());

    let (mut cycles, mut longest) = (0, 0);
    solve(&[[Straight, Left], [Left, Right]], SCRATCH.take(), |length| {
        (cycles, longest) = (cycles + 1, length.max(longest));
    });
    confirm("light-cycles (number, longest)", [cycles, longest], [1, 16]);
}
