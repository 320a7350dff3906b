use snailgrid::compression::*;

use super::*;

pub fn entry_point() {
    keep!(|text: &[u8]| solve(text));
}

pub fn proof() {
    prove::<u8>();
    prove::<char>();
}

fn prove<T: Eq>() {
    values!(Compression);
    keep!(|text: &[T]| solve(text));
}
