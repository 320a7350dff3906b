use std::sync::MutexGuard;

use snailgrid::hide_and_seek::{self, Pose, Runner, route_len};
use snailgrid::{Direction, Error, Position};

use crate::answer::{Answer, Shape};
use crate::dice::Dice;
use crate::input::judge_text::{self, Block, Head, Lines};
use crate::input::{Input, Parsed, Sink, Style, Table};
use crate::limits::{Bounds, Checked, Limits, Place};
use crate::page::{ALERT, BOLD, FAINT, GOOD, LARGEST_SIDE, Page, View, counted, pointing, tint};
use crate::problem::{About, Entry, Problem, Storage};

pub const ENTRY: Entry = Entry::of::<HideAndSeek>(About {
    name: "hide-and-seek",
    title: "술래잡기",
    judge: "CodeTree, Samsung 2022",
    takes: "n m h k, then m runners and h trees",
    sample: "5 3 1 1  2 4 1  1 4 2  4 2 1  2 4",
    shape: Shape::Number,
});

const MOST_SIDE: usize = 255;
const MOST_CELLS: usize = MOST_SIDE * MOST_SIDE;
const SIDE: Bounds = Bounds { judge: (5, 99), tool: (3, MOST_SIDE as u32) };
const COUNT: Bounds = Bounds { judge: (1, 99 * 99), tool: (0, MOST_CELLS as u32) };
const TURNS: Bounds = Bounds { judge: (1, 100), tool: (0, 10_000_000) };
const HEAD: Head<4> = [("n", SIDE), ("m", COUNT), ("h", COUNT), ("k", TURNS)];

type Game = hide_and_seek::Game<MOST_SIDE, { route_len(MOST_SIDE) }, MOST_CELLS>;
static GAME: Storage<Game> = Storage::new(Game::new());

/// As the judge writes it, with rows and columns from 1.
struct HideAndSeek {
    side: u32,
    turns: u32,
    /// A row, a column and a d each.
    runners: Table<u32>,
    trees: Table<u32>,
}

impl Input for HideAndSeek {
    fn read(text: &str, _: Shape, sink: Sink<'_, Self>) -> Parsed<()> {
        let rest = |[side, m, h, turns]: [u32; 4], lines: &mut Lines<'_>| {
            let runners = lines.block(&Block { name: "runner", count: ("m", m), width: 3 })?;
            let trees = lines.block(&Block { name: "tree", count: ("h", h), width: 2 })?;
            Ok(Self { side, turns, runners, trees })
        };
        judge_text::read(text, &HEAD, rest, sink)
    }

    fn write(&self, _: Style) -> String {
        let head = [self.side, self.runners.rows() as u32, self.trees.rows() as u32, self.turns];
        judge_text::write(&head, &[&self.runners, &self.trees])
    }
}

impl Problem for HideAndSeek {
    fn check(&self, limits: Limits) -> Checked {
        limits.value(Place::new("n"), self.side, SIDE)?;
        limits.value(Place::new("k"), self.turns, TURNS)?;
        let count = Bounds { judge: (1, self.side * self.side), ..COUNT };
        let on_board = Bounds::both(1, self.side);
        let fields = [("row", on_board), ("column", on_board), ("d", Bounds::both(1, 2))];
        for (name, counter, lines) in [("runner", "m", &self.runners), ("tree", "h", &self.trees)] {
            limits.value(Place::new(counter), lines.rows() as u32, count)?;
            for (line, numbers) in lines.iter_rows().enumerate() {
                let outside = |&(index, &value): &(usize, &u32)| {
                    !limits.allows(value as usize, fields[index].1)
                };
                if let Some((index, &value)) = numbers.iter().enumerate().find(outside) {
                    let place = Place::new(name).at(line * numbers.len() + index);
                    let (field, bounds) = fields[index];
                    limits.hold(
                        place,
                        format!("the {field} of {name} {}", line + 1),
                        value as usize,
                        bounds,
                    )?;
                }
            }
        }
        if limits == Limits::Judge { self.check_starting_cells() } else { Ok(()) }
    }

    fn solve(&self) -> Checked<Answer> {
        Ok(Answer::Number(self.start()?.play(self.turns)))
    }

    fn explain(&self, page: &mut Page) -> Checked<Answer> {
        let mut game = self.start()?;
        let board = self.forest();
        let fits = game.side() <= LARGEST_SIDE;
        let drawn_turns = self.turns.min(if fits { TURNS.judge.1 } else { 10 });
        page.line("^ > v <  the tagger   *  in its sight   #  a tree");
        page.line("2  two runners        x2  two caught    Cells are (row, column) from 1.");
        let mut before = Vec::new();
        loop {
            let runners: Vec<_> = game.runners().collect();
            draw_turn(
                page,
                &game,
                &runners,
                View::of(&board),
                if fits { LARGEST_SIDE } else { 11 },
            );
            list_runners(page, &runners, &before);
            if game.turn() == drawn_turns {
                break;
            }
            game.step();
            before = runners;
        }
        if drawn_turns < self.turns {
            page.heading(format_args!("Catches in turns {} to {}", drawn_turns + 1, self.turns));
            let turns =
                (drawn_turns..self.turns).map_while(|_| (game.at_large() > 0).then(|| game.step()));
            page.list(turns.filter(|turn| turn.caught > 0), |page, turn| {
                let (tagger, points) = (describe(turn.tagger), turn.points());
                page.line(format_args!(
                    "  turn {}: tagger {tagger}, caught {}, +{points}",
                    turn.number, turn.caught
                ));
            });
        }
        page.heading(format_args!("Score, with {} still free", counted(game.at_large(), "runner")));
        Ok(Answer::Number(game.score()))
    }

    fn generate(dice: &mut Dice) -> Self {
        use Trap::{Any, Crowd, Edges, Forest, Lap};
        let trap = dice.trap(&[Crowd, Lap, Any, Edges, Lap, Forest]);
        if matches!(trap, Crowd | Any) {
            return Self::aimed_at(trap, dice);
        }
        // A mistake in a turn shows only if somebody is caught on it or later, which is rare once the
        // game is old. So this takes, of many games, the one whose catches tell the most.
        let tries = if trap == Lap { 100 } else { 6 };
        let candidates = (0..tries).map(|_| Self::aimed_at(trap, dice));
        candidates.max_by_key(Self::telling_catches).unwrap_or_else(|| Self::aimed_at(trap, dice))
    }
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
    Any,
}

impl HideAndSeek {
    fn check_starting_cells(&self) -> Checked {
        let side = self.side as usize;
        let mut taken = Table::from_fn(side + 1, side + 1, |_, _| None);
        for (index, runner) in self.runners.iter_rows().enumerate() {
            let (cell, number) = ((runner[0] as usize, runner[1] as usize), index + 1);
            let broken = match taken[cell].replace(number) {
                Some(other) => format!("runners {other} and {number} start on one cell"),
                None if cell == (side / 2 + 1, side / 2 + 1) => {
                    format!("runner {number} starts on the centre")
                }
                None => continue,
            };
            let place = Place::new("runner").at(index * 3);
            return Err(place.refuse(format!("{broken}, which the judge's limits forbid")));
        }
        Ok(())
    }

    fn forest(&self) -> Table<bool> {
        let side = self.side as usize;
        let mut forest = Table::new(side, vec![false; side * side]);
        for tree in self.trees.iter_rows() {
            forest[(tree[0] as usize - 1, tree[1] as usize - 1)] = true;
        }
        forest
    }

    fn start(&self) -> Checked<MutexGuard<'static, Game>> {
        let runners = self.runners.iter_rows().map(|runner| {
            let facing = if runner[2] == 1 { Direction::Right } else { Direction::Down };
            Pose::new(runner[0] as u8 - 1, runner[1] as u8 - 1, facing)
        });
        let mut game = GAME.borrow();
        match game.start(self.forest().grid()?, runners) {
            Err(Error::EvenSide { side }) => {
                Err(Place::new("n")
                    .refuse(format!("n is {side}, but it must be odd to have a centre")))
            }
            started => Ok(started.map(|()| game)?),
        }
    }

    /// How many turns catch somebody as the tagger turns back or in a later lap, and then the score.
    fn telling_catches(&self) -> (usize, u64) {
        let Ok(mut game) = self.start() else { return (0, 0) };
        let half_lap = self.side * self.side - 1;
        let catches = (0..self.turns).map(|_| game.step()).filter(|turn| turn.caught > 0);
        let telling = catches.filter(|turn| turn.number == half_lap || turn.number > 2 * half_lap);
        (telling.count(), game.score())
    }

    fn aimed_at(trap: Trap, dice: &mut Dice) -> Self {
        let side = match trap {
            Trap::Crowd | Trap::Any => dice.extent(SIDE),
            Trap::Lap => dice.few(SIDE, 7),
            Trap::Edges | Trap::Forest => dice.few(SIDE, 10),
        };
        let side = (side - 1) | 1;
        // Turns add nothing to a case's length, so they reach the limit early.
        let most_turns = (1 + 4 * dice.size()).min(TURNS.judge.1 as usize);
        let turns = if trap == Trap::Lap || dice.percent(60) {
            most_turns
        } else {
            dice.between(1, most_turns)
        };

        let all = 1..=side as u32;
        let mut cells: Vec<_> =
            all.clone().flat_map(|r| all.clone().map(move |c| [r, c])).collect();
        let most = cells.len().min(1 + dice.size() * dice.size());
        dice.shuffle(&mut cells);
        let trees = match trap {
            Trap::Lap | Trap::Forest => dice.between(most / 2, most * 9 / 10),
            Trap::Crowd => dice.pick(&[1, most / 3, most * 2 / 3]),
            Trap::Edges => dice.between(1, most.div_ceil(2)),
            Trap::Any if dice.percent(20) => most,
            Trap::Any => dice.between(1, most),
        };
        let trees = Table::new(2, cells[..trees.max(1)].concat());

        let near_edge = |cell: &[u32; 2]| cell.iter().any(|&x| x == 1 || x == side as u32);
        cells.retain(|cell| {
            *cell != [side as u32 / 2 + 1; 2] && (trap != Trap::Edges || near_edge(cell))
        });
        dice.shuffle(&mut cells);
        let most = most.min(cells.len());
        cells.truncate(if trap == Trap::Crowd { most } else { dice.between(1, most) });
        let runners = cells.iter().flat_map(|&[row, column]| [row, column, dice.pick(&[1, 2])]);
        Self {
            side: side as u32,
            turns: turns as u32,
            runners: Table::new(3, runners.collect()),
            trees,
        }
    }
}

fn describe(pose: Pose) -> String {
    format!(
        "({}, {}) {}",
        pose.position().row + 1,
        pose.position().column + 1,
        pointing(pose.facing).1
    )
}

fn draw_turn(page: &mut Page, game: &Game, runners: &[Runner], board: View, side: usize) {
    let (turn, tagger) = (game.turn(), game.tagger());
    let caught: Vec<_> = runners.iter().filter(|runner| runner.caught_on == Some(turn)).collect();
    if turn == 0 {
        page.heading(format_args!("Start: tagger {}", describe(tagger)));
    } else {
        let (count, score) = (caught.len(), game.score());
        let points = u64::from(turn) * count as u64;
        page.heading(format_args!(
            "Turn {turn}: tagger {}, caught {count}, +{points}, score {score}",
            describe(tagger)
        ));
    }
    let view = board.around((tagger.row.into(), tagger.column.into()), side).numbered_from_one();
    page.grid(&view, |(row, column)| {
        let cell = Position::new(row, column);
        let standing = game.runners_at(cell);
        let fallen = caught.iter().filter(|runner| runner.pose.position() == cell).count();
        let is_tagger = cell == tagger.position();
        let seen = turn > 0 && !is_tagger && game.sight().any(|seen| seen == cell);
        // The last mark of a cell gives it its colour.
        let marks = [
            (is_tagger, pointing(tagger.facing).0.to_string(), BOLD),
            (seen, "*".to_owned(), tint(0)),
            (game.has_tree(cell), "#".to_owned(), GOOD),
            (standing > 0, standing.to_string(), tint(1)),
            (fallen > 0, format!("x{fallen}"), ALERT),
        ];
        let present = marks.into_iter().filter(|mark| mark.0).map(|(_, text, style)| (text, style));
        let joined = present.reduce(|(left, _), (right, style)| (left + &right, style));
        let (text, style) = joined.unwrap_or((".".to_owned(), FAINT));
        (format!("{text:>3}"), style)
    });
}

/// Every runner in input order, or of a crowd those who changed.
fn list_runners(page: &mut Page, runners: &[Runner], before: &[Runner]) {
    const CROWD: usize = 100;
    let draw = |page: &mut Page, (index, runner): (usize, &Runner)| {
        let caught =
            runner.caught_on.map(|turn| page.paint(ALERT, format_args!(", caught on turn {turn}")));
        page.line(format_args!(
            "  runner {}: {}{}",
            index + 1,
            describe(runner.pose),
            caught.unwrap_or_default()
        ));
    };
    if runners.len() <= CROWD {
        runners.iter().enumerate().for_each(|runner| draw(page, runner));
    } else if before.is_empty() {
        page.line(format_args!(
            "  Of the {} runners, each turn lists those who changed.",
            runners.len()
        ));
    } else {
        page.list(
            runners.iter().enumerate().filter(|&(index, runner)| *runner != before[index]),
            draw,
        );
    }
}
