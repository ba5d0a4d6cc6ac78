//! Takes turns between two sides, and keeps each one's best round.

use std::hint::black_box;
use std::time::{Duration, Instant};

const ROUNDS: usize = 25;
const ROUND: Duration = Duration::from_millis(25);

/// Nanoseconds for one piece of work, on each side.
pub struct Race {
    pub ours: f64,
    pub peer: f64,
}

/// How long `work` takes, with dropping what it made.
pub fn timed<R>(work: impl FnOnce() -> R) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

/// The mean nanoseconds of as many runs as fill a round. `run` says how long its own work took.
pub fn round(run: &mut impl FnMut() -> Duration) -> f64 {
    let (start, mut total, mut runs) = (Instant::now(), Duration::ZERO, 0);
    while runs == 0 || start.elapsed() < ROUND {
        (total, runs) = (total + run(), runs + 1);
    }
    total.as_nanos() as f64 / f64::from(runs)
}

pub fn race(mut ours: impl FnMut() -> Duration, mut peer: impl FnMut() -> Duration) -> Race {
    (0..ROUNDS).fold(Race { ours: f64::MAX, peer: f64::MAX }, |best, _| Race {
        ours: best.ours.min(round(&mut ours)),
        peer: best.peer.min(round(&mut peer)),
    })
}

/// For work too short to time alone: each side is called with the numbers below `batch`.
pub fn race_batches(batch: usize, mut ours: impl FnMut(usize), mut peer: impl FnMut(usize)) -> Race {
    let all = race(|| timed(|| (0..batch).for_each(&mut ours)), || timed(|| (0..batch).for_each(&mut peer)));
    Race { ours: all.ours / batch as f64, peer: all.peer / batch as f64 }
}
