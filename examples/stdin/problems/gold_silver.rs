use snailgrid::Error;
use snailgrid::gold_silver::{self, City};

use crate::answer::{Answer, Shape};
use crate::dice::Dice;
use crate::input::notation::arguments;
use crate::limits::{Bounds, Checked, Limits, Place};
use crate::page::{ALERT, PLAIN, Page, counted};
use crate::problem::{About, Entry, Problem};

pub const ENTRY: Entry = Entry::of::<GoldSilver>(About {
    name: "gold-silver",
    title: "금과 은 운반하기",
    judge: "Programmers 86053",
    takes: "a, b, g, s, w, t",
    sample: "90, 500, [70, 70, 0], [0, 0, 500], [100, 100, 2], [4, 8, 1]",
    shape: Shape::Number,
});

const BILLION: u32 = 1_000_000_000;
const CITIES: Bounds = Bounds { judge: (1, 100_000), tool: (0, 1_000_000) };
const METAL: Bounds = Bounds::both(0, BILLION);
const LOAD: Bounds = Bounds { judge: (1, 100), tool: (1, BILLION) };
const TIME: Bounds = Bounds { judge: (1, 100_000), tool: (1, BILLION) };

arguments! {
    struct GoldSilver { a: u32, b: u32, g: Vec<u32>, s: Vec<u32>, w: Vec<u32>, t: Vec<u32> }
}

impl Problem for GoldSilver {
    fn check(&self, limits: Limits) -> Checked {
        limits.value(Place::new("a"), self.a, METAL)?;
        limits.value(Place::new("b"), self.b, METAL)?;
        let cities = self.g.len();
        limits.count(Place::new("g"), "cities", cities, CITIES)?;
        let lists = [
            ("g", &self.g, METAL),
            ("s", &self.s, METAL),
            ("w", &self.w, LOAD),
            ("t", &self.t, TIME),
        ];
        for (name, list, bounds) in lists {
            if list.len() != cities {
                let message =
                    format!("{name} has length {}, but g has length {cities}", list.len());
                return Err(Place::new(name).refuse(message));
            }
            limits.each(Place::new(name), list, bounds)?;
        }
        Ok(())
    }

    fn solve(&self) -> Checked<Answer> {
        self.earliest(&self.cities()).map(Answer::Number)
    }

    fn explain(&self, page: &mut Page) -> Checked<Answer> {
        let cities = self.cities();
        let time = self.earliest(&cities)?;
        page.heading(format_args!(
            "One way to bring {} gold and {} silver by time {time}",
            self.a, self.b
        ));
        let cargoes = self.cargoes(&cities, time);
        let working = cargoes.iter().enumerate().filter(|(_, cargo)| **cargo != [0, 0]);
        page.list(working.clone(), |page, (index, [gold, silver])| {
            let (load, one_way) = (u64::from(cities[index].load), u64::from(cities[index].travel_time));
            let trips = (gold + silver).div_ceil(load);
            let arrival = |trip: u64| ((2 * trip - 1) * one_way).to_string();
            let arrivals = match trips {
                ..=5 => (1..=trips).map(arrival).collect::<Vec<_>>().join(", "),
                _ => format!("{}, {}, ..., {}", arrival(1), arrival(2), arrival(trips)),
            };
            let trips = counted(trips, "trip");
            page.line(format_args!(
                "  city {index}: {gold} gold + {silver} silver in {trips} of up to {load}, arriving at {arrivals}"
            ));
        });
        if let idle @ 1.. = cities.len() - working.count() {
            page.line(format_args!("  Not needed: {}.", counted(idle, "truck")));
        }

        if let Some(earlier) = time.checked_sub(1) {
            page.heading(format_args!("The most that could have arrived by time {earlier}"));
            let (a, b) = (u64::from(self.a), u64::from(self.b));
            for (kind, (name, wanted)) in
                [("gold", a), ("silver", b), ("both", a + b)].into_iter().enumerate()
            {
                let most: u64 = cities.iter().map(|city| most_carried(city, earlier)[kind]).sum();
                let (verdict, style) =
                    if most < wanted { ("too little", ALERT) } else { ("enough", PLAIN) };
                page.line(format_args!(
                    "  {name:<6}  {most} of {wanted}: {}",
                    page.paint(style, verdict)
                ));
            }
        }
        page.heading("The earliest time");
        Ok(Answer::Number(time))
    }

    fn generate(dice: &mut Dice) -> Self {
        use Trap::{Any, Everything, Nothing, Rich, Separate, Shared, Slowest};
        let trap = dice.trap(&[Any, Slowest, Shared, Rich, Separate, Everything, Nothing]);
        let cities = match trap {
            Any | Rich => dice.extent(CITIES),
            Slowest => 1,
            _ => dice.few(CITIES, 6),
        };
        let [metal, load, time] = [METAL, LOAD, TIME].map(|bounds| dice.most(bounds));
        let mut list =
            |least, most| (0..cities).map(|_| dice.between(least, most) as u32).collect();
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
            let most = held.iter().map(|&amount| u64::from(amount)).sum::<u64>().min(metal as u64)
                as usize;
            match trap {
                Slowest | Everything | Rich => most as u32,
                Shared => dice.between(most / 4, most / 2) as u32,
                _ => dice.between(0, most) as u32,
            }
        });
        if trap == Nothing {
            (a, b) = dice.pick(&[(0, 0), (a, 0), (0, b)]);
        }
        Self { a, b, g, s, w, t }
    }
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

impl GoldSilver {
    fn cities(&self) -> Vec<City> {
        let city = |i: usize| City {
            gold: self.g[i],
            silver: self.s[i],
            load: self.w[i],
            travel_time: self.t[i],
        };
        (0..self.g.len()).map(city).collect()
    }

    fn earliest(&self, cities: &[City]) -> Checked<u64> {
        gold_silver::solve(self.a, self.b, cities).map_err(|error| match error {
            Error::TooLittleGold { .. } => Place::new("a").refuse(error),
            Error::TooLittleSilver { .. } => Place::new("b").refuse(error),
            _ => error.into(),
        })
    }

    /// The gold and silver that each truck brings. Gold goes first where it displaces no silver,
    /// which leaves the most room for the silver.
    fn cargoes(&self, cities: &[City], time: u64) -> Vec<[u64; 2]> {
        let mut cargoes = vec![[0, 0]; cities.len()];
        let mut wanted = [self.a, self.b].map(u64::from);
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
}

/// The most gold, silver and both together that a city's truck can have brought.
fn most_carried(city: &City, time: u64) -> [u64; 3] {
    let room = city.trips_by(time).saturating_mul(city.load.into());
    let (gold, silver) = (u64::from(city.gold), u64::from(city.silver));
    [gold, silver, gold + silver].map(|held| held.min(room))
}
