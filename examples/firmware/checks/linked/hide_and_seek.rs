use snailgrid::hide_and_seek::*;

use super::*;

const SNAIL_SIDE: usize = size(99, 13);
const SNAIL_CELLS: usize = SNAIL_SIDE * SNAIL_SIDE;

pub fn entry_point() {
    answer::<SNAIL_SIDE, SNAIL_CELLS, SNAIL_CELLS>();
    if cfg!(second_size) {
        answer::<7, 49, 10>();
    }
}

fn answer<const N: usize, const ROUTE: usize, const RUNNERS: usize>() {
    keep!(|game: &mut Game<N, ROUTE, RUNNERS>, trees: Grid<bool, N, N>, runners: &[Pose]| {
        game.start(trees, runners.iter().copied())
    });
    keep!(|game: &mut Game<N, ROUTE, RUNNERS>, turns: u32| (game.step(), game.play(turns)));
}

pub fn proof() {
    prove::<3, 9, 0>();
    prove::<SNAIL_SIDE, SNAIL_CELLS, SNAIL_CELLS>();
}

fn prove<const N: usize, const ROUTE: usize, const RUNNERS: usize>() {
    values!(Offset, Pose, Runner, Turn);
    debug::<Snail>();
    storage!(Game<N, ROUTE, RUNNERS>);
    keep!(|side: usize| route_len(side));
    keep!(|row: u8, column: u8, facing: Direction| Pose::new(row, column, facing));
    keep!(|pose: Pose, turn: Turn| (pose.position(), turn.points()));
    keep!(|snail: Snail| (snail.table(), snail.lap_len(), iterator(snail.lap())));
    keep!(|game: &mut Game<N, ROUTE, RUNNERS>, trees: Grid<bool, N, N>, runners: &[Pose]| {
        game.start(trees, runners.iter().copied())
    });
    keep!(|game: &mut Game<N, ROUTE, RUNNERS>, turns: u32| (game.step(), game.play(turns)));
    keep!(|game: &mut Game<N, ROUTE, RUNNERS>, side: usize, pose: Pose, cell: Position| {
        (game.reset(side), game.add_runner(pose), game.add_tree(cell))
    });
    keep!(|game: &Game<N, ROUTE, RUNNERS>, index: usize, cell: Position| {
        observe((game.side(), game.turn(), game.score(), game.at_large()));
        observe((game.snail(), game.tagger(), game.runner(index)));
        observe((game.runners_at(cell), game.has_tree(cell)));
        (iterator(game.sight()), iterator(game.runners()))
    });
}
