//! Hide-and-seek a turn at a time, as a timer and a 5 × 5 display would have it.

use firmware::{Console, println};
use snailgrid::Direction::{Down, Left, Right, Up};
use snailgrid::hide_and_seek::{Game, Pose, route_len};
use snailgrid::{Error, Position};
use static_cell::ConstStaticCell;

const SIDE: usize = 5;
type SmallGame = Game<SIDE, { route_len(SIDE) }, 3>;

static GAME: ConstStaticCell<SmallGame> = ConstStaticCell::new(Game::new());

/// Plays the judge's sample, which scores 1 in one turn and 5 in two.
pub fn play() -> Result<(), Error> {
    let mut trees = [[false; SIDE]; SIDE];
    trees[1][3] = true;
    let game = GAME.take();
    game.start(&trees, [Pose::new(1, 3, Right), Pose::new(0, 3, Down), Pose::new(3, 1, Right)])?;

    println!("The tagger is an arrow, a digit counts runners, and # marks a cell with a tree");
    draw(game);
    let scores = [(); 2].map(|()| {
        let turn = game.step();
        println!("Turn {}: {} caught, score {}", turn.number, turn.caught, game.score());
        draw(game);
        game.score()
    });
    crate::confirm("hide-and-seek", scores, [1, 5]);
    Ok(())
}

fn draw(game: &SmallGame) {
    for row in 0..SIDE {
        for cell in (0..SIDE).map(|column| Position::new(row, column)) {
            let tree = if game.has_tree(cell) { '#' } else { ' ' };
            let Ok(()) = ufmt::uwrite!(Console, " {}{}", tree, symbol(game, cell));
        }
        println!(" |");
    }
}

fn symbol(game: &SmallGame, cell: Position) -> char {
    let tagger = game.tagger();
    match (tagger.position() == cell).then_some(tagger.facing) {
        Some(Up) => '^',
        Some(Right) => '>',
        Some(Down) => 'v',
        Some(Left) => '<',
        None => match game.runners_at(cell) {
            0 => '.',
            runners => char::from_digit(runners.into(), 10).unwrap_or('+'),
        },
    }
}
