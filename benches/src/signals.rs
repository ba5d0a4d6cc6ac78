//! One change, from `set` to the last listener.

use std::cell::Cell;
use std::rc::Rc;

use egui_reticle::prelude::*;
use egui_reticle::reactive::futures_signals::signal::{Mutable, SignalExt};
use futures::executor::LocalPool;
use futures::task::LocalSpawnExt;

use crate::timing::{Race, race_batches};

pub fn race(listeners: u64) -> Race {
    let (state, set, heard) = (State::new(0_u64), Listeners::new(), Rc::new(Cell::new(0)));
    let (mutable, mut pool, peer_heard) = (Mutable::new(0_u64), LocalPool::new(), Rc::new(Cell::new(0)));
    for _ in 0..listeners {
        let (heard, peer_heard) = (heard.clone(), peer_heard.clone());
        set.on_change(&state, move |change| heard.set(heard.get() + change.new)).keep();
        let task = mutable.signal().for_each(move |new| {
            peer_heard.set(peer_heard.get() + new);
            std::future::ready(())
        });
        pool.spawner().spawn_local(task).unwrap();
    }
    let (mut sent, mut peer_sent) = (0, 0);
    let ours = |_| {
        sent += 1;
        state.set(sent);
        set.flush();
    };
    let peer = |_| {
        peer_sent += 1;
        mutable.set(peer_sent);
        pool.run_until_stalled();
    };
    let race = race_batches(1000, ours, peer);
    let sum = |last: u64| listeners * last * (last + 1) / 2;
    assert_eq!((heard.get(), peer_heard.get()), (sum(sent), sum(peer_sent)));
    race
}
