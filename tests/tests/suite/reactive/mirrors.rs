//! States and lists that stand for a futures-signals `Mutable` or `MutableVec`.

use std::task::{Context, Poll};
use std::thread;

use egui_reticle::prelude::*;
use egui_reticle::reactive::Error;
use egui_reticle::reactive::futures_signals::signal::{Mutable, SignalExt};
use egui_reticle::reactive::futures_signals::signal_vec::{MutableVec, SignalVecExt, VecDiff};

use crate::support::{Heard, Wakes, finishes, old_and_new, ready};

#[test]
fn a_write_on_either_side_is_heard_once_on_both() {
    let (mutable, listeners, heard) = (Mutable::new(0), Listeners::new(), Heard::new());
    let (state, mut outside, ear) = (State::from(&mutable), mutable.signal().to_stream(), heard.ear());
    listeners.on_change(&state, move |change| ear(*change)).keep();
    assert_eq!(ready(&mut outside), [0]);

    state.set_from(1, Source::Gamepad);
    assert_eq!(ready(&mut outside), [1]);
    mutable.set(2);
    assert_eq!(ready(&mut outside), [2]);
    listeners.flush();

    let by_pad = Change { old: 0, new: 1, source: Source::Gamepad };
    assert_eq!(heard.take(), [by_pad, Change { old: 1, new: 2, source: Source::Code }]);
    assert_eq!((ready(&mut outside), listeners.has_pending()), (vec![], false));
}

#[test]
fn a_value_derived_from_mutables_follows_them_with_no_state_left() {
    let (gold, price, (wakes, waker)) = (Mutable::new(30), Mutable::new(50), Wakes::new());
    let affordable = combine((State::from(&gold), State::from(&price)), |(gold, price)| gold >= price);
    let (mut signal, mut changes) = (affordable.signal(), affordable.changes());
    assert_eq!(signal.poll_change_unpin(&mut Context::from_waker(&waker)), Poll::Ready(Some(false)));

    gold.set(60);
    price.set(55);

    assert!(wakes.take() > 0);
    assert_eq!((signal.poll_latest(&waker), old_and_new(&mut changes)), (Some(true), vec![(false, true)]));
}

#[test]
fn lenses_and_undo_work_on_a_mutable() {
    let settings = Mutable::new((false, 5));
    let state = State::from(&settings);
    let history = History::new(&state);
    settings.lock_mut().1 = 6;
    lens!(state, 0).set(true);
    assert_eq!(settings.get(), (true, 6));

    history.undo();
    assert_eq!(settings.get(), (false, 6));
    history.undo();
    assert_eq!(settings.get(), (false, 5));
}

#[test]
fn updates_from_both_sides_and_several_threads_lose_nothing() {
    let (count, items) = (Mutable::new(0), MutableVec::new());
    let (state, list) = (State::from(&count), List::from(&items));
    thread::scope(|scope| {
        scope.spawn(|| (0..5000).for_each(|_| *count.lock_mut() += 1));
        scope.spawn(|| (0..5000).for_each(|item| items.lock_mut().push(item)));
        for _ in 0..2 {
            scope.spawn(|| (0..2500).for_each(|item| state.update(|count| *count += (list.push(item), 1).1)));
        }
    });
    assert_eq!((count.get(), state.get(), list.len()), (10_000, 10_000, 10_000));
    assert!(list.snapshot().iter().eq(items.lock_ref().iter()));
}

#[test]
fn one_transaction_can_use_an_original_through_two_handles() {
    let (count, items) = (Mutable::new(0), MutableVec::new());
    let (inner_count, inner_items) = (count.clone(), items.clone());
    finishes(move || {
        transaction(|| {
            for item in [1, 2] {
                State::from(&inner_count).update(|count| *count += 1);
                List::from(&inner_items).push(item);
            }
        });
    });
    assert_eq!((count.get(), items.lock_ref().to_vec()), (2, vec![1, 2]));
}

#[test]
fn a_transaction_through_two_mirrors_of_a_vec_that_has_moved_leaves_all_three_equal() {
    let items = MutableVec::new();
    let first = List::from(&items);
    items.lock_mut().replace(vec![0; 10_000]);
    let lists = [first, List::from(&items)];
    let writers = lists.clone();
    finishes(move || transaction(|| writers.iter().for_each(|list| list.push(1))));
    assert!(lists.iter().all(|list| list.snapshot().iter().eq(items.lock_ref().iter())));
}

#[test]
fn a_loop_through_a_mutable_is_stopped_and_named() {
    let (mutable, listeners) = (Mutable::new(0), Listeners::new());
    let (state, answer) = (State::from(&mutable).named("count"), mutable.clone());
    listeners.on_change(&state, move |change| answer.set(change.new + 1)).keep();
    mutable.set(1);
    assert_eq!(listeners.flush(), [Error::FeedbackLoop { state: "`count`".to_owned() }]);
}

#[test]
fn an_edit_on_either_side_is_heard_once_on_both() {
    let items = MutableVec::new_with_values(vec!['a', 'b']);
    let list = List::from(&items);
    let (mut edits, mut diffs) = (list.changes(), items.signal_vec().to_stream());
    ready(&mut diffs);

    list.set(0, 'x').unwrap();
    items.lock_mut().move_from_to(0, 1);

    let set = ListChange::Set { index: 0, old: 'a', new: 'x' };
    assert_eq!(edits.drain(), [set, ListChange::Move { from: 0, to: 1 }]);
    let update = VecDiff::UpdateAt { index: 0, value: 'x' };
    assert_eq!(ready(&mut diffs), [update, VecDiff::Move { old_index: 0, new_index: 1 }]);
}

#[test]
fn a_mirror_that_is_not_read_holds_no_backlog_of_its_vec() {
    let items = MutableVec::new_with_values(vec![0_u64; 100]);
    let list = List::from(&items);
    assert_eq!(list.len(), 100);
    let held = allocation_counter::measure(|| {
        for tick in 0..50_000 {
            items.lock_mut().replace(vec![tick; 100]);
        }
        (0..50_000).for_each(|tick| items.lock_mut().set(0, tick));
    });
    assert!(held.bytes_max < 1 << 20, "{held:?}");
    assert!(list.snapshot().iter().eq(items.lock_ref().iter()));
}
