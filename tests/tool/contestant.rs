//! A contestant's program for `--against --tokens` to judge: `contestant PROBLEM [MISTAKE]`.
//! Each solution is plain and right, until it is told to make one of the mistakes marked `slip`.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

type Cell = (i64, i64);
type Grid = Vec<Vec<i64>>;
const WAYS: [Cell; 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];

fn slip(name: &str) -> bool {
    static MISTAKE: LazyLock<Option<String>> = LazyLock::new(|| std::env::args().nth(2));
    MISTAKE.as_deref() == Some(name)
}

struct Tokens(std::str::SplitWhitespace<'static>);

impl Tokens {
    fn word(&mut self) -> &'static str {
        self.0.next().unwrap()
    }
    fn int(&mut self) -> i64 {
        self.word().parse().unwrap()
    }
    fn list<T>(&mut self, element: impl Fn(&mut Self) -> T) -> Vec<T> {
        (0..self.int()).map(|_| element(self)).collect()
    }
    fn grid(&mut self) -> Grid {
        self.list(|t| t.list(Self::int))
    }
    fn letters(&mut self) -> Grid {
        self.list(|t| t.word().bytes().map(i64::from).collect())
    }
}

fn at(grid: &Grid, (r, c): Cell) -> Option<i64> {
    grid.get(r as usize)?.get(c as usize).copied()
}
fn step((r, c): Cell, way: usize) -> Cell {
    (r + WAYS[way].0, c + WAYS[way].1)
}
fn cells(grid: &Grid) -> Vec<Cell> {
    (0..grid.len() as i64).flat_map(|r| (0..grid[0].len() as i64).map(move |c| (r, c))).collect()
}

fn regions(grid: &Grid, background: i64, joins: impl Fn(i64, i64) -> bool) -> Vec<Vec<Cell>> {
    let (mut seen, mut found) = (HashSet::new(), Vec::new());
    for first in cells(grid) {
        let colour = at(grid, first).unwrap();
        let (mut region, mut pending) = (Vec::new(), vec![first]);
        while let Some(cell) = pending.pop() {
            if at(grid, cell).is_some_and(|other| other != background && joins(colour, other))
                && seen.insert(cell)
            {
                region.push(cell);
                pending.extend((0..4).map(|way| step(cell, way)));
            }
        }
        found.extend((!region.is_empty()).then_some(region));
    }
    found
}

fn hide_and_seek(t: &mut Tokens) -> Vec<i64> {
    let [n, m, h, k] = [(); 4].map(|()| t.int());
    let mut runners: Vec<_> = (0..m).map(|_| ((t.int(), t.int()), t.int() as usize)).collect();
    let trees: HashSet<_> = (0..h).map(|_| (t.int(), t.int())).collect();
    let mut route: Vec<_> = (0..2 * n as usize)
        .flat_map(|leg| vec![leg % 4; leg / 2 + 1])
        .take((n * n - 1) as usize)
        .collect();
    route.extend(route.clone().iter().rev().map(|way| way ^ 2));
    let (mut tagger, mut score) = ((n / 2 + 1, n / 2 + 1), 0);
    let k = if n == 7 && slip("stops after a lap of seven") { k.min(96) } else { k };
    for turn in 1..=k as usize {
        for (cell, way) in
            runners.iter_mut().filter(|(c, _)| (c.0 - tagger.0).abs() + (c.1 - tagger.1).abs() <= 3)
        {
            let (r, c) = step(*cell, *way);
            *way ^= if r.min(c) < 1 || r.max(c) > n { 2 } else { 0 };
            if step(*cell, *way) != tagger || slip("runs into the tagger") {
                *cell = step(*cell, *way);
            }
        }
        let last = route[(turn - 1) % route.len()];
        tagger = step(tagger, last);
        let late = (turn % route.len() > route.len() / 2 && slip("turns late on the way back"))
            || (tagger == (1, 1) && slip("turns late on the corner"));
        let facing = if late { last } else { route[turn % route.len()] };
        for cell in [tagger, step(tagger, facing), step(step(tagger, facing), facing)] {
            if trees.contains(&cell) && slip("a tree blocks the sight") {
                break;
            }
            let caught =
                runners.extract_if(.., |runner| runner.0 == cell && !trees.contains(&cell)).count();
            score += turn * if slip("one runner a cell") { caught.min(1) } else { caught };
        }
    }
    vec![score as i64]
}

fn five_tribes(t: &mut Tokens) -> Vec<i64> {
    let n = t.int();
    let grid: Grid = (0..n).map(|_| (0..n).map(|_| t.int()).collect()).collect();
    let (all, mut best) =
        (cells(&grid), if slip("the best starts at 1000") { 1000 } else { i64::MAX });
    let longest = if slip("sides of at most half") { n / 2 } else { n };
    let rows = if slip("never the last row") { n - 1 } else { n };
    let (first, last) = (slip("the first inequality"), slip("the last inequality"));
    let (each, by_subtraction) = (slip("each inequality"), slip("each inequality, and the rest"));
    for (&(x, y), (d1, d2)) in
        all.iter().flat_map(|top| all.iter().map(move |&(a, b)| (top, (a + 1, b + 1))))
    {
        if x + d1 + d2 >= rows || y < d1 || y + d2 >= n || d1.max(d2) > longest {
            continue;
        }
        let mut totals = [0; 5];
        for &(r, c) in &all {
            let (sum, difference) = (r + c - x - y, r - c - x + y);
            let is_outside = !(0..=2 * d2).contains(&sum) || !(0..=2 * d1).contains(&difference);
            let anywhere = is_outside && (first || last || each || by_subtraction);
            let holds = [
                !is_outside,
                (sum < 0 || anywhere) && r < x + d1 && c <= y,
                (difference < 0 || anywhere) && r <= x + d2 && c > y,
                (difference > 2 * d1 || anywhere) && r >= x + d1 && c < y - d1 + d2,
                (sum > 2 * d2 || anywhere) && r > x + d2 && c >= y - d1 + d2,
            ];
            for tribe in (0..5).map(|i| if last { 4 - i } else { i }).filter(|&i| holds[i]) {
                totals[tribe] += grid[r as usize][c as usize];
                if first || last {
                    break;
                }
            }
        }
        if by_subtraction {
            totals[0] = grid.iter().flatten().sum::<i64>() - totals[1..].iter().sum::<i64>();
        }
        best = best.min(totals.iter().max().unwrap() - totals.iter().min().unwrap());
    }
    vec![best]
}

fn distancing(t: &mut Tokens) -> Vec<i64> {
    let is_safe = |room: &Grid| {
        let is = |cell, letter: u8| at(room, cell) == Some(letter.into());
        !cells(room).into_iter().filter(|&cell| is(cell, b'P')).any(|person| {
            (0..16).map(|ways| (ways / 4, ways % 4)).any(|(first, second)| {
                let (near, far) = (step(person, first), step(step(person, first), second));
                let missed = (first != second
                    && is(step(person, second), b'X')
                    && slip("one partition parts a diagonal"))
                    || (far.0 - person.0 == person.1 - far.1 && slip("one diagonal only"));
                is(near, b'P') || (is(near, b'O') && far != person && is(far, b'P') && !missed)
            })
        })
    };
    t.list(Tokens::letters).iter().map(|room| is_safe(room).into()).collect()
}

fn gold_silver(t: &mut Tokens) -> Vec<i64> {
    let (a, b) = (t.int(), t.int());
    let [g, s, w, time] = [(); 4].map(|()| t.list(Tokens::int));
    assert!(g.len() < 100_000 || !slip("room for 99,999 cities"));
    let (mut low, mut high) =
        (slip("searches from 1").into(), if slip("too low a bound") { 2e14 } else { 1e15 } as i64);
    while low < high {
        let middle: i64 = (low + high) / 2;
        let brought = |held: &dyn Fn(usize) -> i64| {
            let sum: i64 =
                (0..g.len()).map(|i| held(i).min((middle / time[i] + 1) / 2 * w[i])).sum();
            if slip("sums in 32 bits") { sum as i32 as i64 } else { sum }
        };
        let together = slip("each metal alone") || brought(&|i| g[i] + s[i]) >= a + b;
        let apart = slip("only the total") || (brought(&|i| g[i]) >= a && brought(&|i| s[i]) >= b);
        if together && apart { high = middle } else { low = middle + 1 }
    }
    vec![low]
}

fn puzzle_fill(t: &mut Tokens) -> Vec<i64> {
    let name = |mut shape: Vec<Cell>| {
        let pose = |turn| {
            shape = shape.iter().map(|&(r, c)| if turn == 4 { (c, r) } else { (c, -r) }).collect();
            shape.sort();
            let cells = shape.iter().map(|&(r, c)| (r - shape[0].0, c - shape[0].1));
            let side = if slip("crops shapes to 5 by 5") { 5 } else { 6 };
            cells.filter(|&(r, c)| r < side && c < side).collect::<Vec<_>>()
        };
        (0..if slip("flips pieces") { 8 } else { 4 }).map(pose).min().unwrap()
    };
    let [holes, mut pieces] = [1, 0].map(|background| {
        regions(&t.grid(), background, |_, _| true).into_iter().map(name).collect::<Vec<_>>()
    });
    let fill = |hole: &Vec<Cell>| {
        let index = pieces.iter().position(|piece| piece == hole)?;
        if !slip("uses a piece twice") {
            pieces.swap_remove(index);
        }
        Some(hole.len() as i64)
    };
    let room = if slip("room for 1000 holes") { 1000 } else { holes.len() };
    vec![holes.iter().take(room).filter_map(fill).sum()]
}

fn platforms(t: &mut Tokens) -> Vec<i64> {
    fn moves(board: &mut Grid, me: Cell, other: Cell) -> i64 {
        if at(board, me) == Some(0) && !slip("floats when the platform goes") {
            return 0;
        }
        let was = std::mem::replace(&mut board[me.0 as usize][me.1 as usize], 0);
        let ends: Vec<_> = (0..4)
            .filter_map(|way| {
                (at(board, step(me, way)) == Some(1))
                    .then(|| 1 + moves(board, other, step(me, way)))
            })
            .collect();
        board[me.0 as usize][me.1 as usize] = was;
        let (wins, all) = (ends.iter().filter(|&end| end % 2 == 1), ends.iter());
        let win = if slip("the winner dawdles") { wins.max() } else { wins.min() };
        *win.or(if slip("the loser hurries") { all.min() } else { all.max() }).unwrap_or(&0)
    }
    let (mut board, a, b) = (t.grid(), t.list(Tokens::int), t.list(Tokens::int));
    vec![moves(&mut board, (a[0], a[1]), (b[0], b[1]))]
}

fn compression(t: &mut Tokens) -> Vec<i64> {
    let s = t.word().as_bytes();
    let digits = if slip("one digit a count") {
        1
    } else if slip("two digits a count") {
        2
    } else {
        9
    };
    let length = |unit| {
        let units: Vec<_> = s.chunks(unit).collect();
        let count = |run: usize| if run > 1 { run.to_string().len().min(digits) } else { 0 };
        units.chunk_by(|a, b| a == b).map(|run| run[0].len() + count(run.len())).sum::<usize>()
            as i64
    };
    let longest = if slip("stops short of half") { (s.len() / 2).max(2) - 1 } else { s.len() };
    vec![(1..=longest).map(length).min().unwrap()]
}

fn candidate_keys(t: &mut Tokens) -> Vec<i64> {
    let rows = t.list(|t| t.list(Tokens::word));
    let (separator, mut keys) = (if slip("joins cells") { "" } else { "," }, Vec::<u32>::new());
    for set in 1..1 << rows[0].len() {
        let project = |row: &Vec<&str>| {
            let mut cells: Vec<_> =
                (0..row.len()).filter(|c| set >> c & 1 == 1).map(|c| row[c]).collect();
            if slip("compares sets of cells") {
                cells.sort();
            }
            cells.join(separator)
        };
        let holds = |key: &u32| match slip("minimal by substring") {
            true => set & ((2 << key.ilog2()) - (1 << key.trailing_zeros())) == *key,
            false => set & key == *key,
        };
        if rows.iter().map(project).collect::<HashSet<_>>().len() == rows.len()
            && !keys.iter().any(holds)
        {
            keys.push(set);
        }
    }
    vec![keys.len() as i64]
}

fn n_queens(t: &mut Tokens) -> Vec<i64> {
    fn count(all: i64, columns: i64, left: i64, right: i64) -> i64 {
        let free = (0..12).map(|c| 1 << c).filter(|bit| bit & all & !(columns | left | right) != 0);
        if columns == all {
            1
        } else {
            free.map(|bit| count(all, columns | bit, (left | bit) << 1, (right | bit) >> 1)).sum()
        }
    }
    let n = t.int();
    assert!(n < 12 || !slip("an array one short"));
    if n == 7 && slip("seven is forgotten") {
        return vec![0];
    }
    let from = |c: i64| count((1 << n) - 1, 1 << c, 2 << c, 1 << c >> 1);
    vec![if slip("doubles a half") {
        2 * (0..n / 2).map(from).sum::<i64>()
    } else {
        (0..n).map(from).sum()
    }]
}

fn coloring_book(t: &mut Tokens) -> Vec<i64> {
    let (_, _, picture) = (t.int(), t.int(), t.grid());
    let joins = |a, b| {
        a == b || slip("ignores colours") || (a as f32 == b as f32 && slip("colours as floats"))
    };
    let sizes: Vec<_> =
        regions(&picture, 0, joins).iter().map(|region| region.len() as i64).collect();
    let largest =
        sizes.iter().copied().max().unwrap_or(-i64::from(slip("the largest starts at -1")));
    assert!(largest < 10_000 || !slip("too deep a recursion"));
    assert!(sizes.len() <= 5000 || !slip("room for a region in two cells"));
    vec![sizes.len() as i64, largest]
}

fn group_photo(t: &mut Tokens) -> Vec<i64> {
    fn count(line: &mut Vec<u8>, wishes: &[&[u8]]) -> i64 {
        let holds = |wish: &&[u8]| {
            let [Some(a), Some(b)] = [0, 2].map(|i| line.iter().position(|&f| f == wish[i])) else {
                return true;
            };
            b"<=>"[((a.abs_diff(b) as u8 - 1).cmp(&(wish[4] - b'0')) as i8 + 1) as usize] == wish[3]
        };
        if !wishes.iter().all(holds) || line.len() == 8 {
            return wishes.iter().all(holds).into();
        }
        let rest: Vec<_> = b"ACFJMNRT".iter().filter(|friend| !line.contains(friend)).collect();
        rest.into_iter()
            .map(|&friend| {
                line.push(friend);
                (count(line, wishes), line.pop()).0
            })
            .sum()
    }
    let (_, mut wishes) = (t.int(), t.list(|t| t.word().as_bytes()));
    if slip("one condition a pair") {
        wishes = HashMap::<_, _>::from_iter(wishes.iter().map(|w| (&w[..3], *w)))
            .into_values()
            .collect();
    }
    if slip("room for 99") {
        wishes.truncate(99);
    }
    vec![count(&mut Vec::new(), &wishes)]
}

fn light_cycles(t: &mut Tokens) -> Vec<i64> {
    let grid = t.letters();
    let (rows, columns) = (grid.len() as i64, grid[0].len() as i64);
    let (mut seen, mut lengths) = (vec![false; (4 * rows * columns) as usize], Vec::new());
    let starts = if slip("starts from one cell") { vec![(0, 0)] } else { cells(&grid) };
    for (mut cell, mut way) in
        starts.into_iter().flat_map(|cell| (0..4).map(move |way| (cell, way)))
    {
        let mut length = 0;
        while !std::mem::replace(&mut seen[(cell.0 * columns + cell.1) as usize * 4 + way], true) {
            cell = (step(cell, way).0.rem_euclid(rows), step(cell, way).1.rem_euclid(columns));
            way = (way + "SR L".find(at(&grid, cell).unwrap() as u8 as char).unwrap()) % 4;
            length += 1;
        }
        lengths.extend((length > 0).then_some(if slip("lengths in 16 bits") {
            length % 65_536
        } else {
            length
        }));
    }
    if slip("sorts as text") {
        lengths.sort_by_key(i64::to_string)
    } else {
        lengths.sort()
    }
    lengths
}

fn main() {
    while slip("hang") || slip("flood") {
        if slip("flood") { print!("{}", "\x1b[2J".repeat(999)) } else { std::thread::park() }
    }
    if slip("complain in CP949") {
        std::io::Write::write_all(&mut std::io::stderr(), b"\xbf\xc0\xb7\xf9\n").unwrap();
        std::process::exit(3);
    }
    assert!(!slip("crash"));
    let solve = match std::env::args().nth(1).unwrap().as_str() {
        _ if slip("say nothing") => return,
        "hide-and-seek" => hide_and_seek,
        "five-tribes" => five_tribes,
        "distancing" => distancing,
        "gold-silver" => gold_silver,
        "puzzle-fill" => puzzle_fill,
        "platforms" => platforms,
        "compression" => compression,
        "candidate-keys" => candidate_keys,
        "n-queens" => n_queens,
        "coloring-book" => coloring_book,
        "group-photo" => group_photo,
        _ => light_cycles,
    };
    let input = std::io::read_to_string(std::io::stdin()).unwrap().leak();
    let answer = solve(&mut Tokens(input.split_whitespace()));
    if slip("spread") { println!("{answer:#?}") } else { println!("a debug print: 7\n{answer:?}\n") }
}
