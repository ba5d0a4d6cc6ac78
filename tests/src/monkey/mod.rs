//! Random abuse of random screens, with the invariants checked after every step.
//!
//! A run is a row of short episodes. Each has a screen of its own and a list of steps that mean something on
//! any screen, so that steps can be left out to find the few that matter.

mod checks;
mod contexts;
mod controls;
mod couch;
mod ledger;
mod live;
mod model;
mod motion;
mod moves;
mod player;
mod roster;
mod sabotage;
mod screens;
mod seam;
mod steps;

use std::panic::{AssertUnwindSafe, catch_unwind};

use fastrand::Rng;

pub use self::model::Model;
use self::player::Player;
pub use self::sabotage::Sabotage;
pub use self::screens::screen;
pub use self::steps::Step;

const EPISODE_STEPS: usize = 200;
/// An episode ends with this many gestures of several frames, which random input seldom gets to finish.
const GESTURES: usize = 20;
/// Before those, one step in so many is a run of moves or a long hold.
const TRAVEL_EVERY: usize = 30;

/// Runs some work, and returns by how many bytes the heap grew.
pub type HeapGrowth = fn(&mut dyn FnMut()) -> i64;

/// The settings of a run.
#[derive(Clone, Copy, Default)]
pub struct Monkey {
    /// Decides every screen and step.
    pub seed: u64,
    /// How many steps to take.
    pub steps: usize,
    /// Plays through `Screen::show`, and compares that with the Driver, in place of the usual checks.
    pub through_egui: bool,
    /// Gives four players a selection each.
    pub has_seats: bool,
    /// A fault to plant on every screen.
    pub sabotage: Option<Sabotage>,
    /// Without this, memory is not checked. It takes an allocator that counts, which is a binary's choice.
    pub heap_growth: Option<HeapGrowth>,
}

/// A broken invariant, and a short way to it.
#[derive(Debug)]
pub struct Violation {
    /// The seed of the screen.
    pub screen: u64,
    /// What was wrong.
    pub fault: String,
    /// The steps, none of which can be left out.
    pub steps: Vec<Step>,
}

impl std::fmt::Display for Violation {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        writeln!(f, "violation: {}\n  on screen {}, after", self.fault, self.screen)?;
        self.steps.iter().try_for_each(|step| writeln!(f, "    {step:?}"))
    }
}

impl Monkey {
    /// Plays the episodes, giving how many steps each took and what it found.
    pub fn episodes(self) -> impl Iterator<Item = (usize, Option<Violation>)> {
        let mut rng = Rng::with_seed(self.seed);
        (0..self.steps).step_by(EPISODE_STEPS).map(move |done| {
            let (screen, count) = (rng.u64(..), EPISODE_STEPS.min(self.steps - done));
            let mut steps = Vec::from_iter((0..count).map(|_| Step::random(&mut rng)));
            let mut rng = Rng::with_seed(screen);
            match self.through_egui {
                true => steps.fill_with(|| seam::step(&mut rng)),
                false if self.has_seats => steps.fill_with(|| couch::step(&mut rng)),
                false => {
                    let (earlier, last) = steps.split_at_mut(count.saturating_sub(GESTURES));
                    last.fill_with(|| Step::gesture(&mut rng));
                    earlier
                        .iter_mut()
                        .rev()
                        .step_by(TRAVEL_EVERY)
                        .for_each(|step| *step = Step::travel(&mut rng));
                }
            }
            (count, self.play(screen, &steps).err().map(|fault| self.shrink(screen, steps, fault)))
        })
    }

    fn play(&self, screen: u64, steps: &[Step]) -> Result<(), String> {
        let episode = || {
            if self.through_egui {
                return seam::play(screen, self.sabotage, steps);
            }
            let mut player = Player::new(screen, self.sabotage, self.has_seats);
            steps.iter().try_for_each(|step| player.take(step))?;
            player.finish()
        };
        let growth = || {
            // Another thread wakes egui, and may be the last to let go of it.
            let Some(measure) = self.heap_growth.filter(|_| !self.through_egui) else {
                return episode().map(|()| 0);
            };
            let mut outcome = Ok(());
            let bytes = measure(&mut || outcome = episode());
            outcome.map(|()| bytes.max(0))
        };
        // What a library sets up once is no leak, so growth counts only if it happens again.
        match catch_unwind(AssertUnwindSafe(|| if growth()? == 0 { Ok(0) } else { growth() })) {
            Ok(Ok(0)) => Ok(()),
            Ok(Ok(bytes)) => Err(format!("memory: {bytes} bytes outlive the screen")),
            Ok(Err(fault)) => Err(fault),
            Err(panic) => {
                let text = panic.downcast_ref::<String>().map(String::as_str);
                Err(format!("panic: {}", text.or(panic.downcast_ref::<&str>().copied()).unwrap_or("")))
            }
        }
    }

    /// Leaves out ever smaller stretches of steps, while the same invariant still breaks.
    fn shrink(&self, screen: u64, mut steps: Vec<Step>, mut fault: String) -> Violation {
        let invariant = fault.split(':').next().unwrap_or_default().to_owned();
        for stretch in [64, 16, 4, 1, 1] {
            let mut end = steps.len();
            while end > 0 {
                let start = end.saturating_sub(stretch);
                let fewer = [&steps[..start], &steps[end..]].concat();
                if let Some(same) =
                    self.play(screen, &fewer).err().filter(|other| other.starts_with(&invariant))
                {
                    (steps, fault) = (fewer, same);
                }
                end = start;
            }
        }
        Violation { screen, fault, steps }
    }
}
