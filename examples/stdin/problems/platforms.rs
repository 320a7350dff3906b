use snailgrid::platforms::{self, Outcome};
use snailgrid::{Error, Position};

use crate::answer::{Answer, Shape};
use crate::dice::Dice;
use crate::input::Table;
use crate::input::notation::arguments;
use crate::limits::{Bounds, Checked, Limits, Place};
use crate::page::{FAINT, PLAIN, Page, View, counted, tint};
use crate::problem::{About, Entry, Problem};

pub const ENTRY: Entry = Entry::of::<Platforms>(About {
    name: "platforms",
    title: "사라지는 발판",
    judge: "Programmers 92345",
    takes: "board, aloc, bloc",
    sample: "[[1, 1, 1], [1, 1, 1], [1, 1, 1]], [1, 0], [1, 2]",
    shape: Shape::Number,
});

const MOST_SIDE: usize = 8;
const SIDE: Bounds = Bounds { judge: (1, 5), tool: (1, MOST_SIDE as u32) };
/// The search is exponential in the platforms, so it is they that are limited, to a full 6 × 6.
const PLATFORMS: Bounds = Bounds { judge: (0, 25), tool: (0, 36) };
const PLAYERS: [(char, Place); 2] = [('A', Place::new("aloc")), ('B', Place::new("bloc"))];

arguments! {
    struct Platforms { board: Table<bool>, aloc: Vec<u32>, bloc: Vec<u32> }
}

impl Problem for Platforms {
    fn check(&self, limits: Limits) -> Checked {
        limits.sides(Place::new("board"), &self.board, SIDE)?;
        let platforms = self.board.cells().iter().filter(|&&platform| platform).count();
        limits.count(Place::new("board"), "platforms", platforms, PLATFORMS)?;
        let mut players = PLAYERS.iter().zip([&self.aloc, &self.bloc]);
        players.try_for_each(|(&(_, place), at)| {
            limits.count(place, "coordinates", at.len(), Bounds::both(2, 2))
        })
    }

    fn solve(&self) -> Checked<Answer> {
        Ok(Answer::Number(play(&self.board, self.players())?.moves.into()))
    }

    fn explain(&self, page: &mut Page) -> Checked<Answer> {
        let (mut board, mut players) = (self.board.clone(), self.players());
        let moves = usize::from(play(&board, players)?.moves);
        page.heading("Start: # is a platform, and cells are [row, column] from 0");
        draw(page, &board, players);
        for mover in (0..moves).map(|number| (number + 1, number % 2)) {
            let (number, player) = mover;
            let from = players[player];
            let Some(to) = play(&board, [from, players[1 - player]])?.best_move else { break };
            board[(from.row, from.column)] = false;
            players[player] = to;
            let [from, to] = [from, to].map(|cell| [cell.row, cell.column]);
            page.heading(format_args!(
                "Move {number}: {} from {from:?} to {to:?}",
                PLAYERS[player].0
            ));
            draw(page, &board, players);
        }
        let (loser, winner) = (moves % 2, PLAYERS[1 - moves % 2].0);
        let standing = board[(players[loser].row, players[loser].column)];
        let fate = if standing { "cannot move" } else { "has lost its platform" };
        page.heading(format_args!(
            "{} {fate}, so {winner} wins after {}",
            PLAYERS[loser].0,
            counted(moves, "move")
        ));
        Ok(Answer::Number(moves as u64))
    }

    fn generate(dice: &mut Dice) -> Self {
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
        Self { board, aloc, bloc }
    }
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

impl Platforms {
    fn players(&self) -> [Position; 2] {
        [&self.aloc, &self.bloc].map(|at| Position::new(at[0] as usize, at[1] as usize))
    }
}

fn play(board: &Table<bool>, [first, second]: [Position; 2]) -> Checked<Outcome> {
    platforms::solve(board.grid::<MOST_SIDE, MOST_SIDE>()?, first, second).map_err(|error| {
        match error {
            Error::NoPlatform { player, position: Position { row, column } } => {
                let (name, place) = PLAYERS[usize::from(player)];
                let on_board = row < board.rows() && column < board.columns();
                let there = if on_board { "a 0, not a platform" } else { "off the board" };
                place.refuse_in_place(format_args!(
                    "{name} stands at [{row}, {column}], which is {there}"
                ))
            }
            _ => error.into(),
        }
    })
}

fn draw(page: &mut Page, board: &Table<bool>, players: [Position; 2]) {
    page.grid(&View::of(board), |cell| match players.map(|at| (at.row, at.column) == cell) {
        [true, true] => ("AB", tint(2)),
        [true, false] => (" A", tint(0)),
        [false, true] => (" B", tint(1)),
        _ if board[cell] => (" #", PLAIN),
        _ => (" .", FAINT),
    });
}
