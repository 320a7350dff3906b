//! 사라지는 발판: two players move on platforms that vanish behind them.

use snailgrid::Position;
use snailgrid::platforms::{self, Outcome};

use super::dice::Dice;
use super::limits::{Bounds, Limits};
use super::problem::{Judge, Problem};
use super::testing::Testing;
use crate::model::Axis::{Fixed, Named};
use crate::model::page::{Board, Cell, Mark, Tone};
use crate::model::{
    Answer, AnswerKind, Case, Checked, Form, Message, Page, Place, Schema, Table, arguments,
    counted, say,
};

pub static PROBLEM: Problem = Problem {
    name: "platforms",
    title: "사라지는 발판",
    judge: Judge::Programmers(92345),
    aliases: &[],
    sample: "[[1, 1, 1], [1, 1, 1], [1, 1, 1]], [1, 0], [1, 2]",
    schema: Schema { form: Form::Call, parameters: Platforms::PARAMETERS, answer: AnswerKind::Int },
    check,
    solve,
    explain,
    generate,
    testing: Testing { smaller, ..Testing::new(SAMPLES, costliest) },
};

arguments! {
    struct Platforms {
        board: Table<u32> = [Named("rows"), Named("columns")],
        aloc: Vec<u32> = [Fixed(2)],
        bloc: Vec<u32> = [Fixed(2)],
    }
}

const MOST_SIDE: usize = 8;
const SIDE: Bounds = Bounds { judge: (1, 5), tool: (1, MOST_SIDE as u32) };
/// The search is exponential in the platforms, so it is they that are limited, to a full 6 × 6.
const PLATFORMS: Bounds = Bounds { judge: (0, 25), tool: (0, 36) };
const PLAYERS: [char; 2] = ['A', 'B'];

fn check(case: &Case, limits: Limits) -> Checked {
    let (Platforms { board, aloc, bloc }, place) = (Platforms::of(case), Place::new("board"));
    limits.sides(&place, board.size(), SIDE)?;
    limits.cells(&place, board, Bounds::BIT)?;
    let platforms = board.cells().iter().filter(|&&cell| cell == 1).count();
    limits.count(&place, ("platforms", "발판"), platforms, PLATFORMS)?;
    for (player, (name, at)) in PLAYERS.into_iter().zip([("aloc", aloc), ("bloc", bloc)]) {
        limits.count(&Place::new(name), ("coordinates", "좌표"), at.len(), Bounds::both(2, 2))?;
        let (row, column) = (at[0] as usize, at[1] as usize);
        let there = if row >= board.rows() || column >= board.columns() {
            say!("off the board", "보드 밖입니다")
        } else if board[(row, column)] == 0 {
            say!("a 0, not a platform", "발판이 없는 칸입니다")
        } else {
            continue;
        };
        return Err(Place::new(name).refuse(say!(
            "in {name}: {player} stands at {at:?}, which is {there}",
            "{name}: {player}가 서 있는 {at:?} 위치는 {there}",
            there = there
        )));
    }
    Ok(())
}

fn solve(case: &Case) -> Checked<Answer> {
    Ok(Answer::Number(Game::of(case).outcome()?.moves.into()))
}

/// The board after some moves.
#[derive(Clone)]
struct Game {
    board: Table<bool>,
    /// Where A and B stand.
    players: [(usize, usize); 2],
    /// 0 if A is to move, and 1 if B is.
    mover: usize,
}

impl Game {
    fn of(case: &Case) -> Self {
        let Platforms { board, aloc, bloc } = Platforms::of(case);
        let players = [aloc, bloc].map(|at| (at[0] as usize, at[1] as usize));
        Self { board: board.map(|&cell| cell == 1), players, mover: 0 }
    }

    /// For the player who is to move.
    fn outcome(&self) -> Checked<Outcome> {
        if self.has_fallen() {
            return Ok(Outcome { moves: 0, best_move: None });
        }
        let [first, second] = [self.mover, 1 - self.mover]
            .map(|player| Position::new(self.players[player].0, self.players[player].1));
        Ok(platforms::solve(self.board.grid::<MOST_SIDE, MOST_SIDE>()?, first, second)?)
    }

    fn has_fallen(&self) -> bool {
        !self.board[self.players[self.mover]]
    }

    fn after(&self, to: (usize, usize)) -> Self {
        let mut next = Self { mover: 1 - self.mover, ..self.clone() };
        next.board[self.players[self.mover]] = false;
        next.players[self.mover] = to;
        next
    }

    fn cell(&self, cell: (usize, usize)) -> Cell {
        let here = (0..2).filter(|&player| self.players[player] == cell);
        let players =
            here.map(|player| (Mark::Letter(PLAYERS[player]), Tone::Group(player as u32)));
        let mut drawn =
            Cell { marks: players.collect(), area: self.board[cell].then_some(Tone::Faint) };
        if drawn.marks.is_empty() && self.board[cell] {
            drawn.marks.push((Mark::Solid, Tone::Faint));
        }
        drawn
    }
}

fn explain(case: &Case, page: &mut Page) -> Checked<Answer> {
    let mut game = Game::of(case);
    let moves = game.outcome()?.moves;
    page.legend([
        (Cell::new(Mark::Solid, Tone::Faint).in_area(Tone::Faint), say!("a platform", "발판")),
        (Cell::default(), say!("no platform", "발판이 없는 칸")),
    ]);
    page.sentence(say!("Cells are [row, column] from 0.", "칸은 [행, 열]이고 0부터 셉니다."));
    value_first_moves(&game, moves, page)?;

    let board = Board::new(&page.view(game.board.size(), (0, 0)), |cell| game.cell(cell));
    let mut steps =
        vec![board.step(say!("The best play: start", "최적의 플레이: 시작"), |cell| {
            game.cell(cell)
        })];
    while let Some(to) = game.outcome()?.best_move {
        let (number, player) = (steps.len(), PLAYERS[game.mover]);
        let from: [usize; 2] = game.players[game.mover].into();
        game = game.after((to.row, to.column));
        let to = [to.row, to.column];
        let title = say!(
            "Move {number}: {player} from {from:?} to {to:?}",
            "{number}번째 이동: {player}, {from:?} -> {to:?}"
        );
        steps.push(board.step(title, |cell| game.cell(cell)));
    }
    page.steps(board, steps);
    let (loser, winner) = (PLAYERS[game.mover], PLAYERS[1 - game.mover]);
    page.heading(say!(
        "{loser} {fate}, so {winner} wins after {moves}",
        "{loser}{fate} {winner}가 이깁니다. 이동 횟수의 합은 {moves}입니다",
        fate = if game.has_fallen() {
            say!("has lost its platform", "의 발판이 사라져")
        } else {
            say!("cannot move", "가 움직일 수 없어")
        },
        moves = counted(moves, "move", "번")
    ));
    Ok(Answer::Number(moves.into()))
}

fn value_first_moves(game: &Game, best: u8, page: &mut Page) -> Checked {
    let choices = game.board.neighbours(game.players[0]).filter(|&to| game.board[to]);
    let valued = choices.map(|to| Ok((to, game.after(to).outcome()?.moves + 1)));
    let valued = valued.collect::<Checked<Vec<_>>>()?;
    if !valued.is_empty() {
        page.heading(say!(
            "A's first moves, with the best play after each",
            "A의 첫 이동별 결과 (그 뒤로는 둘 다 최적으로 플레이)"
        ));
    }
    let header = [
        say!("to", "이동할 칸"),
        say!("winner", "승자"),
        say!("moves in all", "이동 횟수의 합"),
        say!("", ""),
    ];
    page.list(header, valued, |((row, column), moves)| {
        let (tone, note) = match moves == best {
            true if moves % 2 == 1 => (Tone::Good, say!("the quickest win", "가장 빨리 이김")),
            true => (Tone::Good, say!("the slowest loss", "가장 오래 버팀")),
            false => (Tone::Plain, say!("", "")),
        };
        let (to, winner) = (format!("[{row}, {column}]"), PLAYERS[usize::from(moves % 2 == 0)]);
        (tone, [Message::verbatim(to), Message::verbatim(winner), Message::verbatim(moves), note])
    });
    Ok(())
}

fn generate(dice: &mut Dice) -> Case {
    use Trap::{Full, Gaps, Sparse, Thin, Together};
    let trap = dice.trap(&[Full, Gaps, Together, Sparse, Gaps, Thin]);
    let (mut rows, mut columns) = (dice.extent(SIDE), dice.extent(SIDE));
    if trap == Thin {
        *if dice.percent(50) { &mut rows } else { &mut columns } = dice.few(SIDE, 2);
    }
    let share = match trap {
        Full => 100,
        Sparse => 55,
        _ => dice.between(70, 92),
    };
    let mut board = Table::from_fn(rows, columns, |_, _| dice.percent(share));
    let [a, b] = [(); 2].map(|()| (dice.below(rows), dice.below(columns)));
    let [aloc, bloc] = [a, if trap == Together { a } else { b }].map(|cell| {
        board[cell] = true;
        vec![cell.0 as u32, cell.1 as u32]
    });
    Platforms::case(board.map(|&platform| platform.into()), aloc, bloc)
}

#[derive(Clone, Copy, PartialEq)]
enum Trap {
    /// The longest search.
    Full,
    /// Choices between a quick win and a slow one.
    Gaps,
    /// Both on one platform.
    Together,
    /// Players who are stuck, or cut off from each other.
    Sparse,
    /// Rows and columns that cannot be confused unpunished.
    Thin,
}

const SAMPLES: &str = "
[[1, 1, 1], [1, 1, 1], [1, 1, 1]], [1, 0], [1, 2]
[[1, 1, 1], [1, 0, 1], [1, 1, 1]], [1, 0], [1, 2]
[[1, 1, 1, 1, 1]], [0, 0], [0, 4]
[[1]], [0, 0], [0, 0]
";

/// A full board, from opposite corners.
fn costliest() -> Vec<Case> {
    let side = SIDE.judge.1;
    let board = Table::from_fn(side as usize, side as usize, |_, _| 1);
    vec![Platforms::case(board, vec![0; 2], vec![side - 1; 2])]
}

/// The board without its first row or column, with the players on the same platforms.
fn smaller(case: &Case) -> Vec<Case> {
    let Platforms { board, aloc, bloc } = Platforms::of(case);
    let without = |[top, left]: [usize; 2]| {
        let moved = |at: &[u32]| {
            Some(vec![at[0].checked_sub(top as u32)?, at[1].checked_sub(left as u32)?])
        };
        let rest = Table::from_fn(board.rows() - top, board.columns() - left, |r, c| {
            board[(r + top, c + left)]
        });
        Some(Platforms::case(rest, moved(aloc)?, moved(bloc)?))
    };
    [[1, 0], [0, 1]].into_iter().filter_map(without).collect()
}
