//! 금과 은 운반하기: how soon trucks can bring enough gold and silver.

use snailgrid::gold_silver::{self, City};

use super::dice::Dice;
use super::limits::{Bounds, Limits};
use super::problem::{Judge, Problem};
use super::testing::Testing;
use crate::model::Axis::Named;
use crate::model::page::Tone;
use crate::model::{
    Answer, AnswerKind, Case, Checked, Form, Message, Page, Place, Schema, arguments, counted, say,
};

pub static PROBLEM: Problem = Problem {
    name: "gold-silver",
    title: "금과 은 운반하기",
    judge: Judge::Programmers(86053),
    aliases: &[],
    sample: "90, 500, [70, 70, 0], [0, 0, 500], [100, 100, 2], [4, 8, 1]",
    schema: Schema {
        form: Form::Call,
        parameters: GoldSilver::PARAMETERS,
        answer: AnswerKind::Long,
    },
    check,
    solve,
    explain,
    generate,
    testing: Testing { smaller, ..Testing::new(SAMPLES, costliest) },
};

arguments! {
    struct GoldSilver {
        a: u32,
        b: u32,
        g: Vec<u32> = [Named("cities")],
        s: Vec<u32> = [Named("cities")],
        w: Vec<u32> = [Named("cities")],
        t: Vec<u32> = [Named("cities")],
    }
}

const BILLION: u32 = 1_000_000_000;
const CITIES: Bounds = Bounds { judge: (1, 100_000), tool: (0, 1_000_000) };
const METAL: Bounds = Bounds::both(0, BILLION);
const LOAD: Bounds = Bounds { judge: (1, 100), tool: (1, BILLION) };
const TIME: Bounds = Bounds { judge: (1, 100_000), tool: (1, BILLION) };

fn check(case: &Case, limits: Limits) -> Checked {
    let GoldSilver { a, b, g, s, w, t } = GoldSilver::of(case);
    let cities = g.len();
    limits.count(&Place::new("g"), ("cities", "도시"), cities, CITIES)?;
    for (name, list, bounds) in [("g", g, METAL), ("s", s, METAL), ("w", w, LOAD), ("t", t, TIME)] {
        let (place, length) = (Place::new(name), list.len());
        if length != cities {
            return Err(place.refuse(say!(
                "{name} has length {length}, but g has length {cities}",
                "{name}의 길이는 {length}인데 g의 길이는 {cities}입니다"
            )));
        }
        limits.each(&place, list, bounds)?;
    }
    for (name, wanted, stocks, (english, korean)) in
        [("a", a, g, ("gold", "금")), ("b", b, s, ("silver", "은"))]
    {
        limits.value(&Place::new(name), wanted, METAL)?;
        let held: u64 = stocks.iter().copied().map(u64::from).sum();
        if held < wanted.into() {
            return Err(Place::new(name).refuse(say!(
                "{wanted} {english} is wanted, but the cities hold {held}",
                "{korean} {wanted}kg이 필요한데 모든 도시를 합쳐도 {held}kg뿐입니다"
            )));
        }
    }
    Ok(())
}

fn solve(case: &Case) -> Checked<Answer> {
    let GoldSilver { a, b, .. } = GoldSilver::of(case);
    Ok(Answer::Number(gold_silver::solve(a, b, &cities(case))?))
}

fn cities(case: &Case) -> Vec<City> {
    let GoldSilver { g, s, w, t, .. } = GoldSilver::of(case);
    (0..g.len()).map(|i| City { gold: g[i], silver: s[i], load: w[i], travel_time: t[i] }).collect()
}

fn explain(case: &Case, page: &mut Page) -> Checked<Answer> {
    let (GoldSilver { a, b, .. }, cities) = (GoldSilver::of(case), cities(case));
    let time = gold_silver::solve(a, b, &cities)?;
    let (a, b) = (u64::from(a), u64::from(b));
    page.heading(say!(
        "One way to bring {a} gold and {b} silver by time {time}",
        "{time}시간 안에 금 {a}kg과 은 {b}kg을 운반하는 한 가지 방법"
    ));
    let cargoes = cargoes([a, b], &cities, time);
    let working = cargoes.iter().enumerate().filter(|(_, cargo)| **cargo != [0, 0]);
    let header = [
        say!("city", "도시"),
        say!("gold", "금"),
        say!("silver", "은"),
        say!("load", "적재량"),
        say!("trips", "운반 횟수"),
        say!("arriving at", "도착 시각"),
    ];
    page.list(header, working.clone(), |(index, &[gold, silver])| {
        let (load, one_way) = (u64::from(cities[index].load), u64::from(cities[index].travel_time));
        let trips = (gold + silver).div_ceil(load);
        let arrival = |trip: u64| ((2 * trip - 1) * one_way).to_string();
        let arrivals = match trips {
            ..=5 => (1..=trips).map(arrival).collect::<Vec<_>>().join(", "),
            _ => format!("{}, {}, ..., {}", arrival(1), arrival(2), arrival(trips)),
        };
        let [city, gold, silver, load, trips] =
            [index as u64, gold, silver, load, trips].map(Message::verbatim);
        (Tone::Plain, [city, gold, silver, load, trips, Message::verbatim(arrivals)])
    });
    if let idle @ 1.. = cities.len() - working.count() {
        page.sentence(say!(
            "Not needed: {idle}.",
            "나머지 트럭 {idle}는 필요 없습니다.",
            idle = counted(idle, "truck", "대")
        ));
    }

    if let Some(earlier) = time.checked_sub(1) {
        page.heading(say!(
            "The most that could have arrived by time {earlier}",
            "{earlier}시간 안에 운반할 수 있는 최대량"
        ));
        let metals =
            [(say!("gold", "금"), a), (say!("silver", "은"), b), (say!("both", "금과 은"), a + b)];
        let header = [
            say!("metal", "광물"),
            say!("at most", "최대"),
            say!("wanted", "필요"),
            say!("verdict", "판정"),
        ];
        page.list(header, metals.into_iter().enumerate(), |(kind, (name, wanted))| {
            let most: u64 = cities.iter().map(|city| most_carried(city, earlier)[kind]).sum();
            let (tone, verdict) = if most < wanted {
                (Tone::Alert, say!("too little", "부족"))
            } else {
                (Tone::Plain, say!("enough", "충분"))
            };
            (tone, [name, Message::verbatim(most), Message::verbatim(wanted), verdict])
        });
    }
    page.heading(say!("The earliest time", "가장 빠른 시간"));
    Ok(Answer::Number(time))
}

/// The gold and silver that each truck brings. Gold goes first where it displaces no silver,
/// which leaves the most room for the silver.
fn cargoes(mut wanted: [u64; 2], cities: &[City], time: u64) -> Vec<[u64; 2]> {
    let mut cargoes = vec![[0, 0]; cities.len()];
    for (metal, displacing) in [(0, false), (0, true), (1, true)] {
        for (cargo, city) in cargoes.iter_mut().zip(cities) {
            let most = most_carried(city, time);
            let kept_for_other = if displacing { cargo[1 - metal] } else { most[1 - metal] };
            let added =
                (most[metal].min(most[2] - kept_for_other) - cargo[metal]).min(wanted[metal]);
            cargo[metal] += added;
            wanted[metal] -= added;
        }
    }
    cargoes
}

/// The most gold, silver and both together that a city's truck can have brought.
fn most_carried(city: &City, time: u64) -> [u64; 3] {
    let room = city.trips_by(time).saturating_mul(city.load.into());
    let (gold, silver) = (u64::from(city.gold), u64::from(city.silver));
    [gold, silver, gold + silver].map(|held| held.min(room))
}

fn generate(dice: &mut Dice) -> Case {
    use Trap::{Any, Everything, Nothing, Rich, Separate, Shared, Slowest};
    let trap = dice.trap(&[Any, Slowest, Shared, Rich, Separate, Everything, Nothing]);
    let cities = match trap {
        Any | Rich => dice.extent(CITIES),
        Slowest => 1,
        _ => dice.few(CITIES, 6),
    };
    let [metal, load, time] = [METAL, LOAD, TIME].map(|bounds| dice.most(bounds));
    let mut list = |least, most| (0..cities).map(|_| dice.between(least, most) as u32).collect();
    let [mut g, mut s, w, t]: [Vec<u32>; 4] = match trap {
        Slowest => [list(metal, metal), list(metal, metal), list(1, 1), list(time, time)],
        Rich => [
            list(metal / 2, metal),
            list(metal / 2, metal),
            list(load.div_ceil(2), load),
            list(1, 2.min(time)),
        ],
        _ => [list(0, metal), list(0, metal), list(1, load), list(1, time)],
    };
    if trap == Separate {
        (0..cities)
            .for_each(|city| *if dice.percent(50) { &mut g[city] } else { &mut s[city] } = 0);
    }
    let [mut a, mut b] = [&g, &s].map(|held| {
        let most =
            held.iter().map(|&amount| u64::from(amount)).sum::<u64>().min(metal as u64) as usize;
        match trap {
            Slowest | Everything | Rich => most as u32,
            Shared => dice.between(most / 4, most / 2) as u32,
            _ => dice.between(0, most) as u32,
        }
    });
    if trap == Nothing {
        (a, b) = dice.pick(&[(0, 0), (a, 0), (0, b)]);
    }
    GoldSilver::case(a, b, g, s, w, t)
}

#[derive(Clone, Copy, PartialEq)]
enum Trap {
    Any,
    /// The latest answer there can be, which is past many a search's upper bound.
    Slowest,
    /// Trucks that could bring either metal in time, but not both.
    Shared,
    /// Sums and products that overflow.
    Rich,
    /// Each city holds one metal, so enough of both together is not enough.
    Separate,
    /// All that the cities hold, so the slowest truck counts.
    Everything,
    /// One metal or both is not wanted at all.
    Nothing,
}

const SAMPLES: &str = "
10, 10, [100], [100], [7], [10]
90, 500, [70, 70, 0], [0, 0, 500], [100, 100, 2], [4, 8, 1]
";

/// The latest answer, and the most cities with the largest sums.
fn costliest() -> Vec<Case> {
    let city = |load, travel_time| City { gold: BILLION, silver: BILLION, load, travel_time };
    let many = vec![city(LOAD.judge.1, 1); CITIES.judge.1 as usize];
    [&[city(1, TIME.judge.1)][..], &many].map(|cities| wanting([BILLION; 2], cities)).into()
}

/// Fewer cities, with either less wanted or as much held: a sum that overflows needs only three.
fn smaller(case: &Case) -> Vec<Case> {
    let (GoldSilver { a, b, .. }, cities) = (GoldSilver::of(case), cities(case));
    let merged = |group: &[City]| {
        group.iter().copied().reduce(|one, other| City {
            gold: (one.gold + other.gold).min(BILLION),
            silver: (one.silver + other.silver).min(BILLION),
            load: (one.load + other.load).min(LOAD.judge.1),
            travel_time: one.travel_time.min(other.travel_time),
        })
    };
    let (front, back) = cities.split_at(cities.len() / 2);
    let into =
        |groups: usize| cities.chunks(cities.len().div_ceil(groups)).filter_map(merged).collect();
    let fewer: [Vec<City>; 5] =
        [front.into(), back.into(), into(cities.len().div_ceil(2)), into(3), into(2)];
    fewer.map(|cities| wanting([a, b], &cities)).into()
}

/// The case in which so much gold and silver is wanted, or all that the cities hold if that is less.
fn wanting([a, b]: [u32; 2], cities: &[City]) -> Case {
    let list = |field: fn(&City) -> u32| cities.iter().map(field).collect::<Vec<_>>();
    let (g, s) = (list(|city| city.gold), list(|city| city.silver));
    let held = |stocks: &[u32]| stocks.iter().copied().fold(0, u32::saturating_add);
    let (a, b) = (a.min(held(&g)), b.min(held(&s)));
    GoldSilver::case(a, b, g, s, list(|city| city.load), list(|city| city.travel_time))
}
