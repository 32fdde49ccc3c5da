//! Contenders take turns, and each keeps its best round, so a busy machine slows them alike.

use std::time::{Duration, Instant};

use anyhow::Result;

use crate::row::Figure;

const ROUNDS: usize = 9;

/// No round starts after this long.
const BUDGET: Duration = Duration::from_secs(8);

/// The shortest time so far, in seconds.
#[derive(Clone, Copy)]
pub struct Best(pub f64);

/// Plays `round` again and again, and returns the best time of each contender.
pub fn race<const N: usize>(mut round: impl FnMut(&mut [Best; N]) -> Result<()>) -> Result<[Best; N]> {
    let (started, mut best) = (Instant::now(), [Best(f64::INFINITY); N]);
    for _ in (0..ROUNDS).take_while(|_| started.elapsed() < BUDGET) {
        round(&mut best)?;
    }
    Ok(best)
}

pub fn percentile(times: &mut [Duration], rank: usize) -> Figure {
    times.sort();
    Figure::Seconds(times[times.len() * rank / 100].as_secs_f64())
}

impl Best {
    pub fn time<T>(&mut self, work: impl FnOnce() -> Result<T>) -> Result<T> {
        let started = Instant::now();
        let done = work()?;
        self.note(started.elapsed().as_secs_f64());
        Ok(done)
    }

    pub fn note(&mut self, seconds: f64) {
        self.0 = self.0.min(seconds);
    }

    pub fn figure(self) -> Figure {
        Figure::Seconds(self.0)
    }
}
