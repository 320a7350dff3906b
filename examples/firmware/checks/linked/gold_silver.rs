use snailgrid::gold_silver::*;

use super::*;

pub fn entry_point() {
    keep!(|a: u32, b: u32, cities: &[City]| solve(a, b, cities));
}

pub fn proof() {
    values!(City);
    keep!(|gold: u32, silver: u32, cities: &[City]| solve(gold, silver, cities));
    keep!(|city: &City, time: u64| city.trips_by(time));
}
