use egui_reticle::prelude::*;
use egui_reticle::reactive::futures_signals::signal::SignalExt;
use egui_reticle::reactive::futures_signals::signal_vec::SignalVecExt;
use egui_reticle_examples::servers::{Server, Servers};
use futures::channel::mpsc;
use futures::executor::LocalPool;
use futures::task::LocalSpawnExt;

use crate::support::{drive, ready};

/// The app's state with its task on an executor, and a way to report a name, a ping and the free seats to it.
fn start() -> (Servers, impl FnMut(&str, u32, u32)) {
    let (servers, mut pool, (network, reports)) = (Servers::default(), LocalPool::new(), mpsc::unbounded());
    pool.spawner().spawn_local(servers.clone().receive(reports)).unwrap();
    let mut report = move |name: &str, ping, free_seats| {
        network.unbounded_send(Server { name: name.into(), ping, free_seats }).unwrap();
        pool.run_until_stalled();
    };
    report("Alder", 80, 2);
    report("Birch", 20, 0);
    report("Cedar", 50, 1);
    (servers, report)
}

#[test]
fn the_signals_filter_and_sort_what_the_task_receives() {
    let (servers, mut report) = start();
    let mut names =
        servers.shown().map(|server| server.name).to_signal_map(|names| names.join(" ")).to_stream();
    let mut status = servers.status().to_stream();
    assert_eq!([ready(&mut names), ready(&mut status)], [["Birch Cedar Alder"], ["3 of 3 servers"]]);

    report("Alder", 10, 2);
    assert_eq!(ready(&mut names), ["Alder Birch Cedar"]);
    servers.hide_full.set(true);
    assert_eq!([ready(&mut names), ready(&mut status)], [["Alder Cedar"], ["2 of 3 servers"]]);
    servers.search.set("CED".into());
    assert_eq!(ready(&mut names), ["Cedar"]);
}

#[test]
fn the_controls_write_the_mutables_once_and_the_selection_follows_a_server_that_moves() {
    let (servers, mut report) = start();
    let (mut ui, mut hide_full) = (drive(servers.view()), servers.hide_full.signal().to_stream());
    ready(&mut hide_full);

    ui.press(Nav::Submit);
    assert_eq!(ready(&mut hide_full), [true]);
    ui.rest();
    assert!(ui.shows("2 of 3 servers") && ready(&mut hide_full).is_empty());

    ui.press(Nav::Down);
    assert_eq!(ui.selected_name(), Some("Cedar: 50 ms, 1 free"));
    report("Cedar", 90, 1);
    ui.step();
    assert_eq!(ui.selected_name(), Some("Cedar: 90 ms, 1 free"));

    ui.press(Nav::Submit);
    assert_eq!(servers.joined.get_cloned().as_deref(), Some("Cedar"));
    assert!(ui.shows("Joined Cedar") && ui.get("Leave").is_enabled());
}
