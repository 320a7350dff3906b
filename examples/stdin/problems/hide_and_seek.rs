//! 술래잡기: a tagger walks a snail through a crowd of runners.

use std::collections::{HashMap, HashSet};
use std::sync::MutexGuard;

use snailgrid::hide_and_seek::{self, Pose, Runner, route_len};
use snailgrid::{Direction, Position};

use super::dice::Dice;
use super::limits::{Bounds, Limits};
use super::problem::{Judge, Problem};
use super::storage::Storage;
use super::testing::Testing;
use crate::model::Axis::{Fixed, Named};
use crate::model::page::{Board, Cell, Mark, Tone, Trail};
use crate::model::{
    Answer, AnswerKind, Case, Checked, Form, Language, Message, Page, Place, Schema, Table,
    arguments, counted, say,
};

pub static PROBLEM: Problem = Problem {
    name: "hide-and-seek",
    title: "술래잡기",
    judge: Judge::CodeTree(None),
    aliases: &[],
    sample: "5 3 1 1  2 4 1  1 4 2  4 2 1  2 4",
    schema: Schema {
        form: Form::JudgeText,
        parameters: HideAndSeek::PARAMETERS,
        answer: AnswerKind::Int,
    },
    check,
    solve,
    explain,
    generate,
    testing: Testing { smaller, ..Testing::new(SAMPLES, costliest) },
};

// As the judge writes it, with rows and columns from 1. A runner has a row, a column and a d.
arguments! {
    struct HideAndSeek {
        n: u32,
        m: u32,
        h: u32,
        k: u32,
        runners as "runner": Table<u32> = [Named("m"), Fixed(3)],
        trees as "tree": Table<u32> = [Named("h"), Fixed(2)],
    }
}

const MOST_SIDE: usize = 255;
const MOST_CELLS: usize = MOST_SIDE * MOST_SIDE;
const SIDE: Bounds = Bounds { judge: (5, 99), tool: (3, MOST_SIDE as u32) };
const TURNS: Bounds = Bounds { judge: (1, 100), tool: (0, 10_000_000) };
/// Runners move when they are at most this far from the tagger.
const REACH: usize = 3;
/// Of more runners than this, a turn lists only those who changed.
const CROWD: usize = 100;

type Game = hide_and_seek::Game<MOST_SIDE, { route_len(MOST_SIDE) }, MOST_CELLS>;
static GAME: Storage<Game> = Storage::new(Game::new());

fn check(case: &Case, limits: Limits) -> Checked {
    let HideAndSeek { n, m, h, k, runners, trees } = HideAndSeek::of(case);
    limits.value(&Place::new("n"), n, SIDE)?;
    if n.is_multiple_of(2) {
        return Err(Place::new("n").refuse(say!(
            "n is {n}, but it must be odd to have a centre",
            "n의 값이 {n}입니다. 정중앙이 있으려면 홀수여야 합니다"
        )));
    }
    let count = Bounds { judge: (1, n * n), tool: (0, MOST_CELLS as u32) };
    limits.value(&Place::new("m"), m, count)?;
    limits.value(&Place::new("h"), h, count)?;
    limits.value(&Place::new("k"), k, TURNS)?;
    let on_board = Bounds::both(1, n);
    let fields =
        [("row", "행이", on_board), ("column", "열이", on_board), ("d", "d가", Bounds::both(1, 2))];
    for (name, korean_name, lines) in [("runner", "도망자", runners), ("tree", "나무", trees)]
    {
        for (line, values) in lines.iter_rows().enumerate() {
            for (index, (&value, (field, korean_field, bounds))) in
                values.iter().zip(fields).enumerate()
            {
                limits.hold(value as usize, bounds, || {
                    let number = line + 1;
                    let what = say!(
                        "the {field} of {name} {number}",
                        "{number}번 {korean_name}의 {korean_field}"
                    );
                    (Place::new(name).at(line).at(index), what)
                })?;
            }
        }
    }
    limits.promise(|| {
        let line = runners.iter_rows().position(|runner| runner[..2] == [n / 2 + 1; 2])?;
        let number = line + 1;
        let fault = say!(
            "runner {number} starts on the centre",
            "{number}번 도망자가 정중앙에서 시작합니다"
        );
        Some((Place::new("runner").at(line), fault))
    })?;
    limits.promise(|| {
        let [one, other] = first_on_one_cell(runners)?;
        let fault = say!(
            "runners {one} and {other} start on one cell",
            "{one}번과 {other}번 도망자가 같은 칸에서 시작합니다"
        );
        Some((Place::new("runner").at(other - 1), fault))
    })?;
    limits.promise(|| {
        let [one, other] = first_on_one_cell(trees)?;
        let fault = say!(
            "trees {one} and {other} stand on one cell",
            "{one}번과 {other}번 나무가 같은 칸에 있습니다"
        );
        Some((Place::new("tree").at(other - 1), fault))
    })
}

/// The first two lines that name one cell, counted from 1.
fn first_on_one_cell(lines: &Table<u32>) -> Option<[usize; 2]> {
    let mut taken = HashMap::new();
    lines
        .iter_rows()
        .zip(1..)
        .find_map(|(line, number)| Some([taken.insert(&line[..2], number)?, number]))
}

fn solve(case: &Case) -> Checked<Answer> {
    Ok(Answer::Number(start(case)?.play(HideAndSeek::of(case).k)))
}

fn start(case: &Case) -> Checked<MutexGuard<'static, Game>> {
    let HideAndSeek { n, runners, trees, .. } = HideAndSeek::of(case);
    let mut game = GAME.borrow();
    game.reset(n as usize)?;
    for runner in runners.iter_rows() {
        let facing = if runner[2] == 1 { Direction::Right } else { Direction::Down };
        game.add_runner(Pose::new(runner[0] as u8 - 1, runner[1] as u8 - 1, facing))?;
    }
    for tree in trees.iter_rows() {
        game.add_tree(Position::new(tree[0] as usize - 1, tree[1] as usize - 1))?;
    }
    Ok(game)
}

fn explain(case: &Case, page: &mut Page) -> Checked<Answer> {
    let (turns, mut game) = (HideAndSeek::of(case).k, start(case)?);
    let (side, centre) = (game.side(), game.side() / 2);
    // In the judge's 100 turns the tagger stays within five cells of the centre.
    let view = page.view((side, side), (centre, centre)).numbered_from_one();
    let drawn_turns = turns.min(if view.is_whole() { TURNS.judge.1 } else { 10 });
    page.legend(legend());
    page.sentence(say!("Cells are (row, column) from 1.", "칸은 (행, 열)이고 1부터 셉니다."));

    let mut board = Board::new(&view, cells(&game));
    let way_out = game.snail().lap().take(side * side - 1).map(|pose| pose.facing);
    let snail = Trail { start: (centre, centre), moves: way_out.collect() };
    board.route = Some((snail, say!("the tagger's snail", "술래가 오가는 달팽이 경로")));
    let mut before: Vec<_> = game.runners().collect();
    let title =
        say!("Start: tagger {tagger}", "시작: 술래 {tagger}", tagger = describe(game.tagger()));
    let mut steps = vec![board.step(title, cells(&game))];
    steps[0].log = log(&before, &before, page.room.items);
    while game.turn() < drawn_turns {
        let turn = game.step();
        let (number, caught, points, score) =
            (turn.number, turn.caught, turn.points(), game.score());
        let title = say!(
            "Turn {number}: tagger {tagger}, caught {caught}, +{points}, score {score}",
            "{number}턴: 술래 {tagger}, {caught}명 잡음, +{points}, 점수 {score}",
            tagger = describe(turn.tagger)
        );
        let (mut step, runners) = (board.step(title, cells(&game)), Vec::from_iter(game.runners()));
        step.log = log(&runners, &before, page.room.items);
        steps.push(step);
        before = runners;
    }
    if before.len() > CROWD {
        let all = before.len();
        page.sentence(say!(
            "Of the {all} runners, each turn lists those who changed.",
            "도망자 {all}명 중 그 턴에 달라진 도망자만 적습니다."
        ));
    }
    page.steps(board, steps);

    if drawn_turns < turns {
        let next = drawn_turns + 1;
        page.heading(say!(
            "Catches in turns {next} to {turns}",
            "{next}턴부터 {turns}턴까지 잡은 도망자"
        ));
        let later = (drawn_turns..turns).map_while(|_| (game.at_large() > 0).then(|| game.step()));
        let header = [
            say!("turn", "턴"),
            say!("tagger", "술래"),
            say!("caught", "잡은 수"),
            say!("points", "얻은 점수"),
        ];
        page.list(header, later.filter(|turn| turn.caught > 0), |turn| {
            let [number, caught, points] =
                [turn.number.into(), turn.caught.into(), turn.points()].map(Message::verbatim);
            (Tone::Plain, [number, describe(turn.tagger), caught, points])
        });
    }
    page.heading(say!(
        "The final score, with {free} still free",
        "최종 점수 (남은 도망자 {free})",
        free = counted(game.at_large(), "runner", "명")
    ));
    Ok(Answer::Number(game.score()))
}

fn legend() -> [(Cell, Message); 6] {
    [
        (
            Cell::new(Mark::Pointer(Direction::Up), Tone::Strong),
            say!("the tagger, and the way that it faces", "술래 (바라보는 방향)"),
        ),
        (Cell::new(Mark::Spotlight, Tone::Group(0)), say!("in its sight", "술래의 시야")),
        (
            Cell::default().in_area(Tone::Faint),
            say!(
                "within 3 of it: runners here move next",
                "술래와의 거리가 3 이하: 이 안의 도망자만 다음 턴에 움직입니다"
            ),
        ),
        (Cell::new(Mark::Cover, Tone::Good), say!("a tree", "나무")),
        (
            Cell::new(Mark::Arrows(Direction::Right, 2), Tone::Group(1)),
            say!("two runners who face right", "오른쪽을 보는 도망자 2명"),
        ),
        (
            Cell::new(Mark::Crosses(2), Tone::Alert),
            say!("two caught on this turn", "이번 턴에 잡힌 도망자 2명"),
        ),
    ]
}

/// What stands on each cell as the game is.
fn cells(game: &Game) -> impl Fn((usize, usize)) -> Cell {
    /// A cell's runners: those who face each way, and those who were just caught.
    #[derive(Default)]
    struct Count {
        facing: [u32; 4],
        caught: u32,
    }
    let mut counts = Table::from_fn(game.side(), game.side(), |_, _| Count::default());
    for Runner { pose, caught_on } in game.runners() {
        let count = &mut counts[(pose.row.into(), pose.column.into())];
        match caught_on {
            None => count.facing[pose.facing as usize] += 1,
            Some(turn) => count.caught += u32::from(turn == game.turn()),
        }
    }
    let (tagger, sight) = (game.tagger(), Vec::from_iter(game.sight().skip(1)));
    move |(row, column)| {
        let (position, Count { facing, caught }) =
            (Position::new(row, column), &counts[(row, column)]);
        let distance = row.abs_diff(tagger.row.into()) + column.abs_diff(tagger.column.into());
        let fixtures = [
            (distance == 0, Mark::Pointer(tagger.facing), Tone::Strong),
            (game.turn() > 0 && sight.contains(&position), Mark::Spotlight, Tone::Group(0)),
            (game.has_tree(position), Mark::Cover, Tone::Good),
        ];
        let runners = Direction::ALL.into_iter().zip(facing);
        let runners =
            runners.map(|(way, &count)| (count > 0, Mark::Arrows(way, count), Tone::Group(1)));
        let marks = fixtures.into_iter().chain(runners).chain([(
            *caught > 0,
            Mark::Crosses(*caught),
            Tone::Alert,
        )]);
        let marks = marks.filter_map(|(present, mark, tone)| present.then_some((mark, tone)));
        Cell { marks: marks.collect(), area: (distance <= REACH).then_some(Tone::Faint) }
    }
}

/// Every runner in input order, or of a crowd the first few who changed.
fn log(runners: &[Runner], before: &[Runner], most: usize) -> Vec<String> {
    let line = |(index, runner): (usize, &Runner)| {
        let caught = runner.caught_on.map(|turn| format!(", caught on turn {turn}"));
        let pose = describe(runner.pose);
        format!(
            "runner {}: {}{}",
            index + 1,
            pose.worded(Language::English),
            caught.unwrap_or_default()
        )
    };
    let all = runners.iter().enumerate();
    if runners.len() <= CROWD {
        return all.map(line).collect();
    }
    let mut changed = all.filter(|&(index, runner)| *runner != before[index]);
    let mut lines: Vec<_> = changed.by_ref().take(most).map(line).collect();
    lines.extend(Some(changed.count()).filter(|&more| more > 0).map(|more| format!("... +{more}")));
    lines
}

fn describe(pose: Pose) -> Message {
    let cell = (pose.position().row + 1, pose.position().column + 1);
    let ways = [("up", "위"), ("right", "오른쪽"), ("down", "아래"), ("left", "왼쪽")];
    let (english, korean) = ways[pose.facing as usize];
    say!("{cell:?} {english}", "{cell:?} {korean}")
}

fn generate(dice: &mut Dice) -> Case {
    use Trap::{Any, Crowd, Edges, Forest, Lap, Late};
    let trap = dice.trap(&[Crowd, Lap, Late(7), Any, Edges, Late(5), Lap, Forest, Late(9)]);
    match trap {
        Crowd | Any => return aimed_at(trap, dice),
        Late(side) => return caught_late(side, dice),
        Lap | Edges | Forest => {}
    }
    // A mistake in a turn shows only if somebody is caught on it or later, which is rare once the
    // game is old. So this takes, of many games, the one whose catches tell the most.
    let tries = if trap == Lap { 100 } else { 6 };
    let candidates = (0..tries).map(|_| aimed_at(trap, dice));
    candidates.max_by_key(telling_catches).unwrap_or_else(|| aimed_at(trap, dice))
}

#[derive(Clone, Copy, PartialEq)]
enum Trap {
    /// A runner on every cell, so that they stack.
    Crowd,
    /// Enough turns on a small board for the tagger to turn back, and to set out again.
    Lap,
    /// Runners who must turn round, some of them into the tagger.
    Edges,
    /// Trees that hide their own cell but not the ones behind.
    Forest,
    /// The latest catch that there can be on a board of this side.
    Late(usize),
    Any,
}

/// Turns add nothing to a case's length, so they reach the limit early.
fn most_turns(dice: &Dice) -> usize {
    (1 + 4 * dice.size()).min(TURNS.judge.1 as usize)
}

/// Trees do not change where anybody goes. So this plays in a full forest, where nobody is caught,
/// and then fells the tree that was the last to hide a runner whom it had not hidden before.
fn caught_late(side: usize, dice: &mut Dice) -> Case {
    let (n, k) = (((side.min(dice.most(SIDE)) - 1) | 1) as u32, most_turns(dice) as u32);
    let (runners, mut trees) = (crowd(n, dice), every_cell(n));
    let (mut hidden, mut clearing) = (HashSet::new(), Position::new(0, 0));
    if let Ok(mut game) = start(&game_of(n, k, &runners, &trees)) {
        for _ in 0..k {
            game.step();
            let sight = Vec::from_iter(game.sight());
            for (index, cell) in game.runners().map(|runner| runner.pose.position()).enumerate() {
                if sight.contains(&cell) && hidden.insert((index, cell)) {
                    clearing = cell;
                }
            }
        }
    }
    trees.remove(clearing.row * n as usize + clearing.column);
    game_of(n, k, &runners, &trees)
}

/// How many turns catch somebody as the tagger turns back or in a later lap, and then the score.
fn telling_catches(case: &Case) -> (usize, u64) {
    let HideAndSeek { n, k, .. } = HideAndSeek::of(case);
    let Ok(mut game) = start(case) else { return (0, 0) };
    let half_lap = n * n - 1;
    let catches = (0..k).map(|_| game.step()).filter(|turn| turn.caught > 0);
    let telling = catches.filter(|turn| turn.number == half_lap || turn.number > 2 * half_lap);
    (telling.count(), game.score())
}

fn aimed_at(trap: Trap, dice: &mut Dice) -> Case {
    let side = match trap {
        Trap::Crowd | Trap::Any => dice.extent(SIDE),
        Trap::Lap | Trap::Late(_) => dice.few(SIDE, 7),
        Trap::Edges | Trap::Forest => dice.few(SIDE, 10),
    };
    let side = (side - 1) | 1;
    let most_turns = most_turns(dice);
    let turns = if trap == Trap::Lap || dice.percent(60) {
        most_turns
    } else {
        dice.between(1, most_turns)
    };

    let mut cells = every_cell(side as u32);
    let most = cells.len().min(1 + dice.size() * dice.size());
    dice.shuffle(&mut cells);
    let trees = match trap {
        Trap::Lap | Trap::Late(_) | Trap::Forest => dice.between(most / 2, most * 9 / 10),
        Trap::Crowd => dice.pick(&[1, most / 3, most * 2 / 3]),
        Trap::Edges => dice.between(1, most.div_ceil(2)),
        Trap::Any if dice.percent(20) => most,
        Trap::Any => dice.between(1, most),
    };
    let trees = cells[..trees.max(1)].to_vec();

    let near_edge = |cell: &[u32; 2]| cell.iter().any(|&x| x == 1 || x == side as u32);
    cells.retain(|cell| {
        *cell != [side as u32 / 2 + 1; 2] && (trap != Trap::Edges || near_edge(cell))
    });
    dice.shuffle(&mut cells);
    let most = most.min(cells.len());
    cells.truncate(if trap == Trap::Crowd { most } else { dice.between(1, most) });
    let runners: Vec<_> =
        cells.iter().map(|&[row, column]| [row, column, dice.pick(&[1, 2])]).collect();
    game_of(side as u32, turns as u32, &runners, &trees)
}

const SAMPLES: &str = "
5 3 1 1  2 4 1  1 4 2  4 2 1  2 4
5 3 1 2  2 4 1  1 4 2  4 2 1  2 4
";

/// A runner on every cell of the largest board, with a tree on every cell and with only one.
fn costliest() -> Vec<Case> {
    let (n, turns) = (SIDE.judge.1, TURNS.judge.1);
    let (runners, forest) = (crowd(n, &mut Dice::new(0, 0)), every_cell(n));
    [&forest[..], &forest[..1]].map(|trees| game_of(n, turns, &runners, trees)).into()
}

/// The game without the board's outer ring. A tree from there goes to the nearest cell inside.
fn smaller(case: &Case) -> Vec<Case> {
    let HideAndSeek { n, k, runners, trees, .. } = HideAndSeek::of(case);
    let inner = |line: &[u32]| [0, 1].map(|axis| line[axis].clamp(2, n - 1) - 1);
    let stays = |runner: &&[u32]| runner[..2].iter().all(|at| (2..n).contains(at));
    let runners: Vec<_> = runners
        .iter_rows()
        .filter(stays)
        .map(|runner| [runner[0] - 1, runner[1] - 1, runner[2]])
        .collect();
    let mut trees: Vec<_> = trees.iter_rows().map(inner).collect();
    trees.sort_unstable();
    trees.dedup();
    vec![game_of(n - 2, k, &runners, &trees)]
}

/// A runner on every cell but the centre.
fn crowd(n: u32, dice: &mut Dice) -> Vec<[u32; 3]> {
    let free = every_cell(n).into_iter().filter(|&cell| cell != [n / 2 + 1; 2]);
    free.map(|[row, column]| [row, column, dice.pick(&[1, 2])]).collect()
}

fn every_cell(n: u32) -> Vec<[u32; 2]> {
    (1..=n).flat_map(|row| (1..=n).map(move |column| [row, column])).collect()
}

fn game_of(n: u32, k: u32, runners: &[[u32; 3]], trees: &[[u32; 2]]) -> Case {
    let (m, h) = (runners.len(), trees.len());
    HideAndSeek::case(
        n,
        m as u32,
        h as u32,
        k,
        Table::new(m, 3, runners.concat()),
        Table::new(h, 2, trees.concat()),
    )
}
