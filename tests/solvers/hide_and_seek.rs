use fastrand::Rng;
use snailgrid::Direction::{self, Down, Left, Right, Up};
use snailgrid::hide_and_seek::{Game, Offset, Pose, Runner, Turn, route_len};
use snailgrid::{Error, Grid, Position};

use crate::support::{array, cells, for_seeds, on_a_large_stack, pick, wild, wild_position};

type Small = Game<5, { route_len(5) }, 3>;
const NO_TREES: [[bool; 5]; 5] = [[false; 5]; 5];

fn random_pose(rng: &mut Rng, side: usize) -> Pose {
    Pose::new(rng.u8(..side as u8), rng.u8(..side as u8), pick(rng, &Direction::ALL))
}

/// One lap, found by walking in from the corner and turning wherever the way is shut.
fn reference_lap(side: usize) -> Vec<Pose> {
    let (mut inward, mut way) = (vec![Position::new(0, 0)], Down);
    let mut visited = vec![vec![false; side]; side];
    while inward.len() < side * side {
        let here = inward[inward.len() - 1];
        visited[here.row][here.column] = true;
        match here.step(way, side, side).filter(|next| !visited[next.row][next.column]) {
            Some(next) => inward.push(next),
            None => way = way.clockwise().opposite(),
        }
    }
    let path: Vec<_> = inward.iter().rev().chain(&inward[1..]).collect();
    let pose = |pair: &[&Position]| {
        let facing =
            Direction::ALL.into_iter().find(|&way| pair[0].step(way, side, side) == Some(*pair[1]));
        Pose::new(pair[0].row as u8, pair[0].column as u8, facing.unwrap())
    };
    path.windows(2).map(pose).collect()
}

fn reference_sight(tagger: Pose, side: usize) -> Vec<Position> {
    let ahead = |cell: &Position| cell.step(tagger.facing, side, side);
    std::iter::successors(Some(tagger.position()), ahead).take(3).collect()
}

/// Plays turn `number` by looking at every runner.
fn reference_turn<const N: usize>(
    side: usize,
    lap: &[Pose],
    trees: &[[bool; N]; N],
    runners: &mut [Runner],
    number: u32,
) -> Turn {
    let (before, tagger) =
        (lap[(number as usize - 1) % lap.len()], lap[number as usize % lap.len()]);
    let mut caught = 0;
    for Runner { pose, caught_on } in runners.iter_mut().filter(|r| r.caught_on.is_none()) {
        if u32::from(pose.row.abs_diff(before.row)) + u32::from(pose.column.abs_diff(before.column))
            <= 3
        {
            if pose.position().step(pose.facing, side, side).is_none() {
                pose.facing = pose.facing.opposite();
            }
            let next = pose.position().step(pose.facing, side, side).unwrap();
            if next != before.position() {
                (pose.row, pose.column) = (next.row as u8, next.column as u8);
            }
        }
        let at = pose.position();
        if reference_sight(tagger, side).contains(&at) && !trees[at.row][at.column] {
            *caught_on = Some(number);
            caught += 1;
        }
    }
    Turn { number, tagger, caught }
}

#[test]
fn judge_sample() {
    let mut trees = NO_TREES;
    trees[1][3] = true;
    let mut game = Small::default();
    game.start(&trees, [Pose::new(1, 3, Right), Pose::new(0, 3, Down), Pose::new(3, 1, Right)])
        .unwrap();
    assert_eq!(game.play(1), 1);
    assert_eq!(game.play(1), 5);
    assert!(format!("{game:?}").starts_with("Game { side: 5, turn: 2, score: 5, "));
}

#[test]
fn the_48_poses_of_a_5_by_5_lap() {
    // Row and column from 1, then the facing.
    let expected = "33^ 23> 24v 34v 44< 43< 42^ 32^ 22^ 12> 13> 14> 15v 25v 35v 45v \
                    55< 54< 53< 52< 51^ 41^ 31^ 21^ 11v 21v 31v 41v 51> 52> 53> 54> \
                    55^ 45^ 35^ 25^ 15< 14< 13< 12v 22v 32v 42> 43> 44^ 34^ 24< 23v";
    let mut game = Small::new();
    game.start(&NO_TREES, []).unwrap();
    let show = |p: Pose| {
        format!("{}{}{}", p.row + 1, p.column + 1, ['^', '>', 'v', '<'][p.facing as usize])
    };
    assert_eq!(game.snail().lap().map(show).collect::<Vec<_>>().join(" "), expected);
    let from_centre = |p: Pose| Offset { down: p.row as i8 - 2, right: p.column as i8 - 2 };
    assert!(game.snail().table().iter().copied().eq(game.snail().lap().take(25).map(from_centre)));
    assert_eq!(game.snail().lap().len(), 48);
}

#[test]
fn matches_the_reference_turn_by_turn_in_a_reused_game() {
    let mut game = Game::<11, { route_len(11) }, 250>::new();
    for_seeds(300, |rng| {
        let side = pick(rng, &[3, 5, 7, 9, 11]);
        let wooded = pick(rng, &[0, 30, 90, 100]);
        let trees = array::<_, 11, 11>(|| rng.u8(..100) < wooded);
        let mut runners: Vec<_> = (0..rng.usize(..=250))
            .map(|_| random_pose(rng, side))
            .map(|pose| Runner { pose, caught_on: None })
            .collect();
        let board = Grid::within(&trees, side, side).unwrap();
        game.start(board, runners.iter().map(|runner| runner.pose)).unwrap();
        let (mut in_one_go, lap, mut score) = (game.clone(), reference_lap(side), 0);
        assert_eq!((game.tagger(), game.runners().len()), (lap[0], runners.len()));

        let turns = rng.u32(..2 * lap.len() as u32 + 9);
        for number in 1..=turns {
            let turn = reference_turn(side, &lap, &trees, &mut runners, number);
            score += u64::from(number) * u64::from(turn.caught);
            assert_eq!(game.step(), turn);
            assert_eq!((game.turn(), game.score(), game.tagger()), (number, score, turn.tagger));
            assert!(game.runners().eq(runners.iter().copied()));
            assert!(game.sight().eq(reference_sight(turn.tagger, side)));
        }
        runners.retain(|runner| runner.caught_on.is_none());
        assert_eq!((game.side(), usize::from(game.at_large())), (side, runners.len()));
        for cell in cells(side + 1, side + 1).chain([wild_position(rng)]) {
            let here = runners.iter().filter(|runner| runner.pose.position() == cell).count();
            assert_eq!(usize::from(game.runners_at(cell)), here);
            let inside = cell.row < side && cell.column < side;
            assert_eq!(game.has_tree(cell), inside && trees[cell.row][cell.column]);
        }
        assert_eq!(in_one_go.play(turns), score);
        assert_eq!(in_one_go.step(), game.step());
    });
}

/// Plays `turns` on both, and compares all that can be asked of a game.
fn assert_plays_like_the_reference<const N: usize, const ROUTE: usize, const RUNNERS: usize>(
    game: &mut Game<N, ROUTE, RUNNERS>,
    trees: &[[bool; N]; N],
    runners: &mut [Runner],
    turns: u32,
) {
    let (side, played) = (game.side(), game.turn());
    let lap = reference_lap(side);
    let points = |number| reference_turn(side, &lap, trees, runners, number).points();
    let score = game.score() + (played + 1..=played + turns).map(points).sum::<u64>();
    assert_eq!(game.play(turns), score);
    assert_eq!(game.tagger(), lap[(played + turns) as usize % lap.len()]);
    assert!(game.runners().eq(runners.iter().copied()));
    let mut standing = vec![vec![0; side]; side];
    for runner in runners.iter().filter(|runner| runner.caught_on.is_none()) {
        standing[usize::from(runner.pose.row)][usize::from(runner.pose.column)] += 1;
    }
    for cell in cells(side, side) {
        assert_eq!(game.runners_at(cell), standing[cell.row][cell.column]);
        assert_eq!(game.has_tree(cell), trees[cell.row][cell.column]);
    }
}

fn free(poses: impl IntoIterator<Item = Pose>) -> Vec<Runner> {
    poses.into_iter().map(|pose| Runner { pose, caught_on: None }).collect()
}

#[test]
fn a_long_game_set_up_piece_by_piece_matches_the_reference() {
    let mut game = Game::<35, { route_len(35) }, 200>::new();
    for_seeds(150, |rng| {
        let (side, wooded) = (pick(rng, &[3, 5, 7, 11, 17, 35]), pick(rng, &[50, 90, 97, 100]));
        let trees = array::<_, 35, 35>(|| rng.u8(..100) < wooded);
        // Runners drawn from a few poses make stacks, and more than 128 are filed by tile.
        let poses: Vec<_> = (0..pick(rng, &[1, 6, 200])).map(|_| random_pose(rng, side)).collect();
        let mut runners = free((0..pick(rng, &[2, 128, 129, 130, 200])).map(|_| pick(rng, &poses)));

        game.reset(side).unwrap();
        let mut saplings = cells(side, side).filter(|cell| trees[cell.row][cell.column]);
        for runner in &runners {
            game.add_runner(runner.pose).unwrap();
            saplings.by_ref().take(rng.usize(..3)).for_each(|cell| game.add_tree(cell).unwrap());
        }
        for cell in saplings {
            assert_eq!([game.add_tree(cell), game.add_tree(cell)], [Ok(()); 2]);
        }
        for turns in [0, rng.u32(..70), rng.u32(..3000)] {
            assert_plays_like_the_reference(&mut game, &trees, &mut runners, turns);
        }
    });
}

/// A side of 99 just fits tiles of 4 × 4; 101 needs 8 × 8, and 255 needs 16 × 16.
#[test]
fn every_size_of_tile_matches_the_reference() {
    fn play<const N: usize, const ROUTE: usize>() {
        let rng = &mut Rng::with_seed(1);
        let trees = array::<_, N, N>(|| rng.u8(..100) < 90);
        let crowded =
            |pose: Pose| Pose::new(pose.row + N as u8 / 2, pose.column + N as u8 / 2, pose.facing);
        let mut runners = free((0..400).map(|_| crowded(random_pose(rng, 5))));
        runners.extend(free((0..200).map(|_| random_pose(rng, N))));
        let mut game = Game::<N, ROUTE, 600>::new();
        game.start(&trees, runners.iter().map(|runner| runner.pose)).unwrap();
        assert_plays_like_the_reference(&mut game, &trees, &mut runners, ROUTE as u32 + 500);
    }
    on_a_large_stack(|| {
        play::<99, { route_len(99) }>();
        play::<101, { route_len(101) }>();
        play::<255, { route_len(255) }>();
    });
}

#[test]
fn every_side_fits_the_largest_board_and_shares_its_table() {
    on_a_large_stack(|| {
        let mut game = Game::<255, { route_len(255) }, 140>::new();
        let whole_table = game.reset(255).map(|()| game.snail().table()).unwrap();
        for side in (3..=255).step_by(2) {
            let (last, corner) = (side as u8 - 1, Position::new(side - 1, side - 1));
            game.reset(side).unwrap();
            assert!(!game.has_tree(corner));
            (0..140).for_each(|_| game.add_runner(Pose::new(last, last, Up)).unwrap());
            game.add_tree(corner).unwrap();
            assert_eq!((game.runners_at(corner), game.has_tree(corner)), (140, true));
            assert_eq!(game.snail().table(), &whole_table[..side * side]);
        }
    });
}

/// These would take minutes if their turns were played out.
#[test]
fn a_game_with_nobody_left_skips_to_its_end() {
    let mut game = Game::<5, { route_len(5) }, 160>::new();
    for crowd in [3, 160] {
        game.start(&NO_TREES, std::iter::repeat_n(Pose::new(1, 1, Right), crowd)).unwrap();
        assert_eq!(game.play(u32::MAX), crowd as u64);
        assert_eq!(game.tagger(), reference_lap(5)[(u32::MAX % 48) as usize]);
    }
}

#[test]
fn largest_board_and_crowd() {
    let play = || {
        let mut game = Box::new(Game::<255, { route_len(255) }, 65_535>::new());
        let (trees, lap) = ([[false; 255]; 255], reference_lap(255));
        game.start(&trees, std::iter::repeat_n(Pose::new(126, 126, Right), 65_535)).unwrap();
        assert!(game.snail().lap().eq(lap.iter().copied()));
        assert_eq!(game.step().points(), 65_535);

        let corners = [(0, 0, Up), (0, 254, Right), (254, 254, Down), (254, 0, Left)];
        let mut runners = corners.map(|(row, column, facing)| Runner {
            pose: Pose::new(row, column, facing),
            caught_on: None,
        });
        game.start(&trees, runners.map(|runner| runner.pose)).unwrap();
        let points = |number| reference_turn(255, &lap, &trees, &mut runners, number).points();
        assert_eq!(game.play(140_000), (1..=140_000).map(points).sum());
        assert!(game.runners().eq(runners));
    };
    on_a_large_stack(play);
}

#[test]
fn the_judges_board_fits_in_60_kib_when_full_and_in_4_with_8_runners() {
    assert!(size_of::<Game<99, { route_len(99) }, { 99 * 99 }>>() <= 60 * 1024);
    assert!(size_of::<Game<99, { route_len(99) }, 8>>() <= 4 * 1024);
}

#[test]
fn turn_numbers_stop_at_the_largest() {
    let mut game = Small::new();
    game.start(&NO_TREES, []).unwrap();
    game.play(u32::MAX);
    game.play(u32::MAX);
    assert_eq!(game.step().number, u32::MAX);
    assert_eq!(game.tagger(), reference_lap(5)[((2 * u64::from(u32::MAX) + 1) % 48) as usize]);
}

#[test]
fn a_failed_start_says_why_and_leaves_an_empty_game() {
    let (inside, mut game) = (Pose::new(1, 1, Right), Small::new());
    let mut start = |rows, columns, runners: &[Pose]| {
        game.start(&NO_TREES, [inside]).unwrap();
        let error =
            game.start(Grid::within(&NO_TREES, rows, columns).unwrap(), runners.iter().copied());
        assert_eq!((game.step().caught, game.play(u32::MAX), game.side()), (0, 0, 0));
        assert_eq!(game.runners().count() + game.sight().count() + game.snail().lap().count(), 0);
        error.unwrap_err()
    };
    assert_eq!(start(3, 5, &[]), Error::NotSquare { rows: 3, columns: 5 });
    assert_eq!(start(1, 1, &[]), Error::SideTooShort { side: 1 });
    assert_eq!(start(4, 4, &[]), Error::EvenSide { side: 4 });
    assert_eq!(start(5, 5, &[inside; 4]), Error::TooManyRunners { capacity: 3 });
    let outside = Error::RunnerOutside { index: 1, position: Position::new(0, 3) };
    assert_eq!(start(3, 3, &[inside, Pose::new(0, 3, Left)]), outside);
}

#[test]
fn a_refused_piece_says_why_and_changes_nothing() {
    let (inside, mut game) = (Pose::new(0, 2, Down), Small::new());
    let outside = |index| Error::RunnerOutside { index, position: Position::new(3, 0) };
    assert_eq!(game.add_runner(Pose::new(3, 0, Up)), Err(outside(0)));
    assert_eq!(game.reset(7), Err(Error::GridSize { size: [7, 7], capacity: [5, 5] }));
    assert_eq!(game.reset(0), Err(Error::SideTooShort { side: 0 }));
    assert_eq!(game.reset(4), Err(Error::EvenSide { side: 4 }));

    game.reset(3).unwrap();
    (0..3).for_each(|_| game.add_runner(inside).unwrap());
    assert_eq!(game.add_runner(inside), Err(Error::TooManyRunners { capacity: 3 }));
    assert_eq!(game.add_runner(Pose::new(3, 0, Up)), Err(outside(3)));
    for position in [Position::new(3, 0), Position::new(0, 3), Position::new(256, 256)] {
        assert_eq!(game.add_tree(position), Err(Error::TreeOutside { position }));
    }
    assert_eq!((game.side(), game.at_large(), game.runners_at(inside.position())), (3, 3, 3));

    game.step();
    assert_eq!(game.add_runner(inside), Err(Error::GameUnderWay));
    assert_eq!(game.add_tree(inside.position()), Err(Error::GameUnderWay));
    assert!(game.reset(2).is_err());
    assert_eq!((game.side(), game.turn(), game.at_large()), (0, 0, 0));
}

#[test]
fn wild_values_are_refused_or_played() {
    let mut game = Small::new();
    for_seeds(2000, |rng| {
        let pose = Pose::new(wild(rng) as u8, wild(rng) as u8, pick(rng, &Direction::ALL));
        let started = game.start(&NO_TREES, [pose]).is_ok();
        assert_eq!(started, pose.row < 5 && pose.column < 5);
        let index = wild(rng) as usize;
        assert_eq!(game.runner(index).is_some(), started && index == 0);
        assert!(route_len(index) >= index);
        let turn = Turn { number: wild(rng) as u32, tagger: pose, caught: wild(rng) as u16 };
        assert_eq!(turn.points(), u64::from(turn.number) * u64::from(turn.caught));
    });
}
