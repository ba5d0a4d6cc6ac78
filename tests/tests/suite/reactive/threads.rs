use std::sync::mpsc;
use std::thread;

use egui_reticle::prelude::*;
use egui_reticle::reactive::futures_signals::signal::{Mutable, SignalExt};
use futures::StreamExt;
use futures::executor::block_on;

use crate::support::{Heard, drive, finishes};

#[test]
fn a_million_changes_from_four_threads_arrive_once_each_and_chain() {
    const EACH: u32 = 250_000;
    let (latest, listeners, heard) = (State::new(0), Listeners::new(), Heard::new());
    let (mut changes, ear) = (latest.changes(), heard.ear());
    listeners.on_change(&latest, move |change| ear(*change)).keep();

    let mut streamed = Vec::new();
    thread::scope(|scope| {
        let latest = &latest;
        let write = move |first| (first..first + EACH).for_each(|new| latest.set(new + 1));
        let writers = [0, 1, 2, 3].map(|writer| scope.spawn(move || write(writer * EACH)));
        let mut is_done = false;
        while !is_done {
            is_done = writers.iter().all(|writer| writer.is_finished());
            streamed.extend(changes.drain());
            assert_eq!(listeners.flush(), []);
        }
    });

    assert!(streamed == heard.take(), "the stream and the callback disagree");
    assert!(streamed[0].old == 0 && streamed.windows(2).all(|pair| pair[1].old == pair[0].new));
    streamed.sort_unstable_by_key(|change| change.new);
    assert!(streamed.iter().map(|change| change.new).eq(1..=4 * EACH));
}

#[test]
fn updates_through_lenses_from_several_threads_lose_nothing() {
    let counts = State::new((0, 0));
    thread::scope(|scope| {
        for count in [lens!(counts, 0), lens!(counts, 1), lens!(counts, 1)] {
            scope.spawn(move || (0..20_000).for_each(|_| count.update(|count| *count += 1)));
        }
    });
    assert_eq!(counts.get(), (20_000, 40_000));
}

/// A state that is listened to reuses the room of its earlier values.
#[test]
fn a_large_value_is_never_seen_half_written_while_other_threads_write() {
    let cells = State::new([0_u64; 128]);
    let count = cells.lens(|cells| cells[0], |cells, count| cells.fill(count));
    let mut changes = count.changes();
    thread::scope(|scope| {
        let add = || (0..10_000).for_each(|_| count.update(|count| *count += 1));
        let writers = [scope.spawn(add), scope.spawn(add)];
        while !writers.iter().all(|writer| writer.is_finished()) {
            cells.with(|cells| assert_eq!(*cells, [cells[0]; 128]));
        }
    });
    assert!(changes.drain().iter().map(|change| change.new).eq(1..=20_000));
}

#[test]
fn a_diamond_is_never_seen_half_updated_while_another_thread_writes() {
    let (base, offset) = (State::new(0_u64), State::new(0_u64));
    let doubled = combine((&base, &offset), |(base, offset)| 2 * base + offset);
    let is_whole = combine((&base, &offset, doubled), |(base, offset, doubled)| 2 * base + offset == doubled);
    let mut changes = is_whole.changes();
    thread::scope(|scope| {
        let writers =
            [&base, &offset].map(|state| scope.spawn(|| (0..20_000).for_each(|new| state.set(new))));
        while !writers.iter().all(|writer| writer.is_finished()) {
            assert!(is_whole.get());
        }
    });
    assert_eq!(changes.drain(), []);
}

/// Each write waits for the reader to have seen the last, so one lost wake-up stalls both for good.
#[test]
fn no_wake_up_is_lost_between_threads() {
    let rallies = finishes(|| {
        let (ball, (ack, acks)) = (State::new(0), mpsc::channel());
        let returns = ball.signal().to_stream().map(move |_| ack.send(()));
        let reader = thread::spawn(move || block_on(returns.count()));
        for serve in 1..=20_000 {
            acks.recv().unwrap();
            ball.set(serve);
        }
        drop(ball);
        reader.join().unwrap()
    });
    assert_eq!(rallies, 20_001);
}

#[test]
fn a_screen_ends_on_the_last_value_of_a_busy_thread() {
    let (ours, outside) = (State::new(0), Mutable::new(0));
    let followed = Prop::from_signal(outside.signal().map(|count| Text::from(format!("outside {count}"))));
    let mut ui = egui_reticle::testing::Driver::new(column((label(&ours), label(followed))));
    thread::scope(|scope| {
        let writer = scope.spawn(|| {
            for new in 1..=50_000 {
                ours.set(new);
                outside.set(new);
            }
        });
        while !writer.is_finished() {
            ui.step();
        }
    });
    ui.rest();
    assert!(ui.shows("50000") && ui.shows("outside 50000"));
    assert_eq!(ui.errors(), []);
}

#[test]
fn a_list_edited_from_two_threads_is_shown_as_it_ends_up() {
    let items = List::new();
    let mut ui = drive(column(each(&items, |item| *item, |item: &u32| label(item.to_string()))));
    thread::scope(|scope| {
        for first in [0, 100] {
            let items = &items;
            scope.spawn(move || (first..first + 20).for_each(|item| items.insert(0, item).unwrap()));
        }
    });
    ui.step();
    let expected = Vec::from_iter(items.snapshot().iter().map(u32::to_string));
    let shown = Vec::from_iter(ui.nodes().filter_map(|node| node.name()).map(|name| name.to_string()));
    assert_eq!((shown.len(), shown), (40, expected));
}
