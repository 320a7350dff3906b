use snailgrid::Direction::{Down, Right};
use snailgrid::hide_and_seek::{Game, Pose};

use crate::{Dice, Genome, Meter, Row, fill};

/// The judge's answer. It tabulates the way out, and each turn visits every runner at large, to move
/// it and then to see whether it is caught. `CELLS` is `N`², and there are no more runners than that.
pub fn plain<const N: usize, const CELLS: usize>(
    trees: &[[bool; N]; N],
    poses: &[Pose],
    turns: u32,
) -> u64 {
    /// A row, a column, and a direction counted clockwise from up.
    type Walker = (i16, i16, u8);
    const STEPS: [(i16, i16); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
    let ahead = |(row, column, way): Walker| {
        let (down, right) = STEPS[usize::from(way % 4)];
        (row + down, column + right, way)
    };

    let mut way_out = [(0, 0, 0); CELLS];
    let (mut tagger, mut len) = ((N as i16 / 2, N as i16 / 2, 0), 0);
    for leg in 0..2 * N - 1 {
        tagger.2 = leg as u8 % 4;
        for _ in 0..leg / 2 + 1 {
            way_out[len] = tagger;
            (tagger, len) = (ahead(tagger), len + 1);
        }
    }

    let mut runners = [(0, 0, 0); CELLS];
    for (runner, pose) in runners.iter_mut().zip(poses) {
        *runner = (pose.row.into(), pose.column.into(), pose.facing as u8);
    }
    let (mut at_large, mut tagger, mut step, mut score) = (poses.len(), way_out[0], 0, 0);
    for turn in 1..turns + 1 {
        let (row, column, _) = tagger;
        step = if step + 1 < 2 * CELLS - 2 { step + 1 } else { 0 };
        tagger = if step < CELLS - 1 {
            way_out[step]
        } else {
            let (row, column, way) = ahead(way_out[2 * CELLS - 3 - step]);
            (row, column, way ^ 2)
        };
        let sight = [tagger, ahead(tagger), ahead(ahead(tagger))];
        let mut index = 0;
        while index < at_large {
            let runner = &mut runners[index];
            // A runner that is too far to move is also too far to be seen.
            if (runner.0 - row).abs() + (runner.1 - column).abs() <= 3 {
                let mut next = ahead(*runner);
                if next.0 as usize >= N || next.1 as usize >= N {
                    runner.2 ^= 2;
                    next = ahead(*runner);
                }
                if (next.0, next.1) != (row, column) {
                    *runner = next;
                }
                let seen = sight.iter().any(|cell| (cell.0, cell.1) == (runner.0, runner.1));
                if seen && !trees[runner.0 as usize][runner.1 as usize] {
                    score += u64::from(turn);
                    at_large -= 1;
                    runners[index] = runners[at_large];
                    continue;
                }
            }
            index += 1;
        }
        if at_large == 0 {
            break;
        }
    }
    score
}

/// A case within the judge's rules: runners on different cells off the centre, in any order.
struct Case<const N: usize, const CELLS: usize> {
    trees: [[bool; N]; N],
    poses: [Pose; CELLS],
    runners: usize,
    turns: u32,
}

impl<const N: usize, const CELLS: usize> Case<N, CELLS> {
    /// `runners` at random, and trees on about `wooded` per cent of the cells.
    fn scattered(runners: usize, wooded: u32, turns: u32) -> Self {
        let mut dice = Dice::new(1);
        let mut case =
            Self { trees: [[false; N]; N], poses: [Pose::default(); CELLS], runners, turns };
        fill(&mut case.trees, |_, _| dice.roll(1..=100) <= wooded);
        for index in 0..CELLS - 1 {
            let cell = index + usize::from(index >= CELLS / 2);
            case.poses[index] =
                Pose::new((cell / N) as u8, (cell % N) as u8, dice.pick(&[Right, Down]));
            case.poses.swap(index, dice.index(index + 1));
        }
        case
    }

    /// Races `play`, or with `stepped` a call of `step` for each turn.
    fn race(&self, meter: &mut impl Meter, row: Row, stepped: bool) {
        let ours = |case: &Self, game: &mut Game<N, CELLS, CELLS>| {
            game.start(&case.trees, case.poses[..case.runners].iter().copied()).ok()?;
            Some(if stepped {
                (0..case.turns).map(|_| game.step().points()).sum()
            } else {
                game.play(case.turns)
            })
        };
        meter.race(row, self, &mut Game::new(), ours, |case| {
            Some(plain::<N, CELLS>(&case.trees, &case.poses[..case.runners], case.turns))
        });
    }
}

fn race<const N: usize, const CELLS: usize>(
    meter: &mut impl Meter,
    row: Row,
    runners: usize,
    wooded: u32,
    turns: u32,
) {
    Case::<N, CELLS>::scattered(runners, wooded, turns).race(meter, row, false);
}

pub fn small(meter: &mut impl Meter) {
    race::<5, 25>(meter, Row::sample("n 5, m 3, k 2"), 3, 5, 2);
    race::<5, 25>(meter, Row::other("n 5, m 1, k 100, all trees"), 1, 100, 100);
    race::<5, 25>(meter, Row::other("n 5, m 24, k 100, all trees"), 24, 100, 100);
    race::<5, 25>(meter, Row::other("n 5, m 24, k 1"), 24, 25, 1);
    race::<5, 25>(meter, Row::other("n 5, m 10, k 10"), 10, 25, 10);
    race::<7, 49>(meter, Row::other("n 7, m 48, k 1"), 48, 25, 1);
    race::<13, 169>(meter, Row::other("n 13, m 168, k 1"), 168, 25, 1);
    race::<13, 169>(meter, Row::other("n 13, m 168, k 100"), 168, 25, 100);
}

pub fn large(meter: &mut impl Meter) {
    race::<99, 9801>(meter, Row::typical("n 99, m 9,800, k 100"), 9800, 25, 100);
    race::<99, 9801>(meter, Row::other("n 99, m 8, k 100"), 8, 25, 100);
    race::<99, 9801>(meter, Row::other("n 99, m 9,800, k 1"), 9800, 25, 1);
    let row = Row::other("n 99, m 9,800, 100 calls of step");
    Case::<99, 9801>::scattered(9800, 25, 100).race(meter, row, true);
    grown(meter, GENOME.worst);

    let full = Case::<99, 9801>::scattered(9800, 25, 100);
    let mut game = Game::new();
    let mut steps = |input, limit, poses: &mut dyn Iterator<Item = Pose>| {
        costliest_turn(meter, input, limit, &mut game, &full.trees, poses);
    };
    let everywhere = || full.poses[..full.runners].iter().copied();
    let is_distant = |pose: &Pose| pose.row.abs_diff(49).max(pose.column.abs_diff(49)) > 12;
    steps("a turn, 8 runners", 2000, &mut (0..8).map(|row| Pose::new(45 + row, 48, Right)));
    steps("a turn, a runner on every cell", 16_000, &mut everywhere());
    // The judge has no stacks at the start, but the library promises to bound them too.
    let stacked = || core::iter::repeat(Pose::new(49, 47, Down));
    steps("a turn, 40 runners on one cell", 8000, &mut stacked().take(40));
    steps("a turn, 128 runners on one cell", 16_000, &mut stacked().take(128));
    steps("a turn, 9,800 runners on one cell", 8000, &mut stacked().take(9800));
    steps("a turn, 9,176 distant runners", 2000, &mut everywhere().filter(is_distant));
}

/// Holds each of 100 calls of `step` to `limit`.
fn costliest_turn(
    meter: &mut impl Meter,
    input: &str,
    limit: u32,
    game: &mut Game<99, 9801, 9800>,
    trees: &[[bool; 99]; 99],
    poses: &mut dyn Iterator<Item = Pose>,
) {
    assert!(game.start(trees, poses).is_ok());
    meter.steps(input, limit, || game.step().number < 100);
}

/// The side of the square at the centre that the tagger comes near in 100 turns.
const NEAR: usize = 17;

/// That square in reading order: `-` or `!` is a runner facing right or down, and `=` or `#` the
/// same behind a tree. Beyond it the board is full of both.
pub const GENOME: Genome = Genome {
    alphabet: b"-!=#",
    worst: b"\
        =-=======#!#!#-=!\
        =##=-==!!!!!!####\
        ======-###!#!#!!-\
        --====#-#####!!!#\
        ##--!!-!#-#!!!#-=\
        -=-=#!#=#!####!##\
        !-#####=#=!###!#!\
        #!!=##-=#####-=!=\
        =-=!-#-====#!!#!!\
        !--=!=#####====!#\
        -==#===#====-###!\
        #=#=========#=#=!\
        #===-=========#==\
        #==--===-==##===-\
        ============#===#\
        =====!==!#====-=#\
        --!==-!#!!#-!-==#",
};

pub fn grown(meter: &mut impl Meter, genome: &[u8]) {
    let mut case = Case::<99, 9801>::scattered(9800, 100, 100);
    for pose in &mut case.poses[..case.runners] {
        let (row, column) = (usize::from(pose.row), usize::from(pose.column));
        let [down, across] = [row, column].map(|line| line.wrapping_sub((99 - NEAR) / 2));
        if down < NEAR && across < NEAR {
            let gene = genome[down * NEAR + across];
            pose.facing = if b"-=".contains(&gene) { Right } else { Down };
            case.trees[row][column] = b"=#".contains(&gene);
        }
    }
    case.race(meter, Row::worst("n 99, m 9,800, k 100, hardly a catch"), false);
}
