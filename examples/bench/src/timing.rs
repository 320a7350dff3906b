//! The clock.

use std::hint::black_box;
use std::time::{Duration, Instant};

/// What one side made of a batch of inputs.
pub struct Timed<A> {
    /// The mean over the inputs, in the quickest round.
    pub seconds: f64,
    pub answers: Vec<A>,
}

/// Goes round the inputs for 0.15 s, and twice unless once takes over half a second.
pub fn time<I, A>(inputs: &[I], mut solve: impl FnMut(&I) -> A) -> Timed<A> {
    let (begun, mut best) = (Instant::now(), Duration::MAX);
    let mut answers = Vec::with_capacity(inputs.len());
    for round in 1.. {
        answers.clear();
        let start = Instant::now();
        answers.extend(inputs.iter().map(|input| solve(black_box(input))));
        black_box(&answers);
        best = best.min(start.elapsed());
        if begun.elapsed() > Duration::from_millis(if round == 1 { 500 } else { 150 }) {
            break;
        }
    }
    Timed { seconds: best.as_secs_f64() / inputs.len() as f64, answers }
}

impl<A> Timed<A> {
    /// Puts the answers in the form that the other side gives them.
    pub fn map<B>(self, convert: impl FnMut(A) -> B) -> Timed<B> {
        Timed { seconds: self.seconds, answers: self.answers.into_iter().map(convert).collect() }
    }
}
