//! One change, from `set` to the last listener: of an enum, and of one field of a 1 kB struct.

use std::cell::Cell;
use std::rc::Rc;

use egui_reticle::prelude::*;
use egui_reticle::reactive::futures_signals::signal::{Mutable, Signal, SignalExt};
use futures::executor::LocalPool;
use futures::task::LocalSpawnExt;

use crate::timing::{Race, race_batches};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Quality {
    Low,
    High,
    Custom { level: u64 },
}

impl Quality {
    /// Each differs from the one before.
    fn nth(number: u64) -> Self {
        match number % 3 {
            0 => Self::Low,
            1 => Self::High,
            _ => Self::Custom { level: number },
        }
    }

    fn weight(self) -> u64 {
        match self {
            Self::Low => 1,
            Self::High => 2,
            Self::Custom { level } => level,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
struct Game {
    scores: [u64; 126],
    quality: Quality,
}

const _: () = assert!(size_of::<Game>() == 1024);

pub fn of_enum(listeners: u64) -> Race {
    let (state, mutable) = (State::new(Quality::Low), Mutable::new(Quality::Low));
    race(listeners, &state, || mutable.signal(), |new| mutable.set_neq(new))
}

/// The peer edits its struct in place, and each of its listeners picks out the field.
pub fn of_lens(listeners: u64) -> Race {
    let game = Game { scores: [7; 126], quality: Quality::Low };
    let (state, mutable) = (State::new(game.clone()), Mutable::new(game));
    let signal = || mutable.signal_ref(|game| game.quality).dedupe();
    race(listeners, &lens!(state, quality), signal, |new| mutable.lock_mut().quality = new)
}

fn race<S: Signal<Item = Quality> + 'static>(
    listeners: u64,
    state: &State<Quality>,
    peer_signal: impl Fn() -> S,
    peer_set: impl Fn(Quality),
) -> Race {
    let (set, mut pool) = (Listeners::new(), LocalPool::new());
    // Each listener has a sum of its own. With one for all, each would wait for the last one's store.
    let sums = Vec::from_iter((0..listeners).map(|_| (Rc::new(Cell::new(0)), Rc::new(Cell::new(0)))));
    for (heard, peer_heard) in &sums {
        let (heard, peer_heard) = (Rc::clone(heard), Rc::clone(peer_heard));
        set.on_change(state, move |change| heard.set(heard.get() + change.new.weight())).keep();
        let task = peer_signal().for_each(move |new| {
            peer_heard.set(peer_heard.get() + new.weight());
            std::future::ready(())
        });
        pool.spawner().spawn_local(task).unwrap();
    }
    let (mut sent, mut peer_sent) = (0, 0);
    let ours = |_| {
        sent += 1;
        state.set(Quality::nth(sent));
        set.flush();
    };
    let peer = |_| {
        peer_sent += 1;
        peer_set(Quality::nth(peer_sent));
        pool.run_until_stalled();
    };
    let race = race_batches(1000, ours, peer);
    let sum = |last: u64| (1..=last).map(|number| Quality::nth(number).weight()).sum::<u64>();
    let expected = (sum(sent), sum(peer_sent));
    assert!(sums.iter().all(|(heard, peer_heard)| (heard.get(), peer_heard.get()) == expected));
    race
}
