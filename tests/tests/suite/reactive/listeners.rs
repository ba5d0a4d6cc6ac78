use egui_reticle::prelude::*;
use egui_reticle::reactive::futures_signals::signal::{Mutable, SignalExt};
use egui_reticle::reactive::futures_signals::signal_vec::{MutableVec, SignalVecExt};
use egui_reticle::reactive::{Error, FEEDBACK_LIMIT, QUEUE_LIMIT};

use crate::support::{Heard, Wakes, drive, on_another_thread};

#[test]
fn callbacks_run_at_the_flush_in_the_order_of_the_writes_and_end_with_their_guard() {
    let (a, b, listeners, heard) = (State::new(0), State::new(10), Listeners::new(), Heard::new());
    let [first, _second] = [&a, &b].map(|state| {
        let ear = heard.ear();
        listeners.on_change(state, move |change| ear(change.new))
    });

    b.set(11);
    a.set(1);
    b.set(12);
    assert_eq!(heard.take(), [0; 0]);
    listeners.flush();
    assert_eq!(heard.take(), [11, 1, 12]);

    a.set(2);
    drop(first);
    listeners.flush();
    assert_eq!(heard.take(), [0; 0]);
}

#[test]
fn a_late_listener_does_not_hear_what_was_queued_before_it() {
    let (count, listeners, heard) = (State::new(0), Listeners::new(), Heard::new());
    listeners.on_change(&count, |_| ()).keep();
    count.set(1);

    let ear = heard.ear();
    listeners.on_value(&count, move |value| ear(*value)).keep();
    count.set(2);
    listeners.flush();

    assert_eq!(heard.take(), [1, 2]);
}

#[test]
fn the_one_line_forms_hear_just_their_part() {
    let (muted, volume, listeners, heard) =
        (State::new(false), State::new(0), Listeners::new(), Heard::new());
    let [on, off, once, any] = [(); 4].map(|()| heard.ear());
    listeners.on_turned_on(&muted, move || on("on".to_owned())).keep();
    listeners.on_turned_off(&muted, move || off("off".to_owned())).keep();
    listeners.once(&volume, move |change| once(format!("first {}", change.new))).keep();

    muted.set(true);
    muted.set(false);
    volume.set(1);
    volume.set(2);
    listeners.flush();
    assert_eq!(heard.take(), ["on", "off", "first 1"]);

    listeners
        .on_any((&muted, &volume), move |change| any(format!("{:?} {:?}", change.old, change.new)))
        .keep();
    volume.set(3);
    listeners.flush();
    assert_eq!(heard.take(), ["(false, 2) (false, 3)"]);
}

#[test]
fn a_write_wakes_the_owner_once_until_it_flushes() {
    let (count, listeners, (wakes, waker)) = (State::new(0), Listeners::new(), Wakes::new());
    listeners.on_change(&count, |_| ()).keep();
    listeners.set_waker(waker);
    for round in [0, 10] {
        (1..5).for_each(|new| count.set(round + new));
        assert_eq!(wakes.take(), 1);
        listeners.flush();
    }
}

#[test]
fn a_feedback_loop_stops_at_the_limit_and_names_the_state() {
    let (count, listeners) = (State::new(0).named("count"), Listeners::new());
    let counter = count.clone();
    listeners.on_change(&count, move |change| counter.set(change.new + 1)).keep();

    count.set(1);

    assert_eq!(listeners.flush(), [Error::FeedbackLoop { state: "`count`".to_owned() }]);
    assert_eq!(count.get(), FEEDBACK_LIMIT + 2);
    assert!(!listeners.has_pending());
}

#[test]
fn a_loop_that_multiplies_stops_before_it_fills_memory() {
    let (count, listeners) = (State::new(0_u64), Listeners::new());
    for _ in 0..3 {
        let counter = count.clone();
        listeners.on_change(&count, move |_| counter.update(|count| *count += 1)).keep();
    }
    count.set(1);

    let errors = listeners.flush();
    assert!(
        errors[0].to_string().contains("listeners.rs"),
        "an unnamed state is known by its line: {errors:?}"
    );
    assert!(count.get() < 500_000);
}

#[test]
fn a_two_way_binding_comes_to_rest_with_several_writes_queued() {
    let (a, b, listeners) = (State::new(0), State::new(0), Listeners::new());
    for (from, to) in [(a.clone(), b.clone()), (b.clone(), a.clone())] {
        listeners.on_change(&from.clone(), move |_| to.set(from.get())).keep();
    }
    a.set(1);
    a.set(2);
    assert_eq!((listeners.flush(), a.get(), b.get()), (vec![], 2, 2));
}

#[test]
fn a_two_way_binding_comes_to_rest_on_nan() {
    let (a, b, listeners) = (State::new(0.0), State::new(0.0), Listeners::new());
    for (from, to) in [(a.clone(), b.clone()), (b.clone(), a.clone())] {
        listeners.on_change(&from, move |change| to.set(change.new)).keep();
    }
    a.set(f64::NAN);
    assert!(listeners.flush().is_empty() && b.get().is_nan());
}

#[test]
fn what_the_first_call_of_on_value_writes_is_heard_even_if_it_flushes() {
    let (count, listeners, heard) = (State::new(0), Listeners::new(), Heard::new());
    let (writer, set, ear) = (count.clone(), listeners.clone(), heard.ear());
    let _guard = listeners.on_value(&count, move |value| {
        ear(*value);
        writer.set(1);
        set.flush();
    });
    assert_eq!((listeners.flush(), heard.take()), (vec![], vec![0, 1]));
}

#[test]
fn a_panicking_listener_leaves_the_state_and_the_others_working() {
    let (count, listeners, heard) = (State::new(0).named("count"), Listeners::new(), Heard::new());
    let ear = heard.ear();
    listeners.on_change(&count, |change| assert!(change.new != 1, "not one")).keep();
    listeners.on_change(&count, move |change| ear(change.new)).keep();

    count.set(1);
    count.set(2);

    let panicked = Error::ListenerPanicked { state: "`count`".to_owned(), message: "not one".to_owned() };
    assert_eq!((listeners.flush(), heard.take(), count.get()), (vec![panicked], vec![1, 2], 2));
}

#[test]
fn listeners_that_are_never_flushed_hold_a_bounded_queue_and_say_so() {
    let (count, listeners, heard) = (State::new(0), Listeners::new(), Heard::new());
    let ear = heard.ear();
    listeners.on_change(&count, move |change| ear(*change)).keep();
    (1..=QUEUE_LIMIT + 11).for_each(|new| count.set(new));

    assert_eq!(listeners.flush(), [Error::Overflow { missed: 10 }]);
    let last = Change { old: QUEUE_LIMIT, new: QUEUE_LIMIT + 11, source: Source::Overflow };
    assert_eq!(heard.take()[QUEUE_LIMIT..], [last]);
}

#[test]
fn an_outside_signal_drives_a_state_and_a_property() {
    let (outside, gold) = (Mutable::new(5), State::new(0));
    let mut ui = drive(button("Buy").enabled(Prop::from_signal(outside.signal().map(|gold| gold >= 10))));
    let _driving = ui.listeners().drive(&gold, outside.signal());
    assert_eq!((gold.get(), ui.get("Buy").is_enabled()), (5, false));

    outside.set(12);
    ui.step();
    assert_eq!((gold.get(), ui.get("Buy").is_enabled()), (12, true));
}

#[test]
fn an_outside_signal_vec_drives_a_list() {
    let (outside, list, listeners) =
        (MutableVec::new_with_values(vec![1, 2, 3]), List::from([9]), Listeners::new());
    listeners.drive_list(&list, outside.signal_vec().map(|item| item * 10)).keep();

    let mut items = outside.lock_mut();
    items.push(4);
    items.move_from_to(0, 2);
    items.remove(0);
    items.set(0, 7);
    items.insert(1, 8);
    items.pop();
    drop(items);
    listeners.flush();

    assert_eq!(Vec::from_iter(list.snapshot()), [70, 80, 10]);
}

#[test]
fn a_large_burst_passed_along_a_chain_is_no_loop() {
    let (states, listeners) = ([0; 6].map(State::new), Listeners::new());
    for pair in states.windows(2) {
        let next = pair[1].clone();
        listeners.on_change(&pair[0], move |change| next.set(change.new)).keep();
    }
    (1..=100_000).for_each(|new| states[0].set(new));
    assert_eq!((listeners.flush(), states[5].get()), (vec![], 100_000));
}

#[test]
fn a_listener_may_end_a_later_one_and_start_a_new_one_while_it_is_told() {
    let (count, listeners, heard) = (State::new(0), Listeners::new(), Heard::new());
    let (guards, [ended, started]) =
        (std::rc::Rc::new(std::cell::Cell::new(None)), [(); 2].map(|()| heard.ear()));
    let (state, set, slot) = (count.clone(), listeners.clone(), guards.clone());
    let _first =
        listeners.once(&count, move |_| slot.set(Some(set.on_change(&state, move |_| started("new")))));
    guards.set(Some(listeners.on_change(&count, move |_| ended("old"))));

    for (new, expected) in [(1, vec![]), (2, vec!["new"])] {
        count.set(new);
        assert_eq!((listeners.flush(), heard.take()), (vec![], expected));
    }
}

#[test]
fn a_loop_through_driven_states_is_stopped_and_named() {
    let (a, b, listeners) = (State::new(0).named("a"), State::new(0).named("b"), Listeners::new());
    listeners.drive(&b, a.signal().map(|n| n + 1)).keep();
    listeners.drive(&a, b.signal().map(|n| n + 1)).keep();
    assert!(matches!(&listeners.flush()[..], [Error::FeedbackLoop { state }] if state.contains(['a', 'b'])));
    assert!(!listeners.has_pending());
}

#[test]
fn a_panic_in_a_driving_signal_is_reported_and_the_rest_goes_on() {
    let (index, price, listeners) = (State::new(0), State::new(0), Listeners::new());
    listeners.drive(&price, index.signal().map(|index: usize| [10, 20][index])).keep();
    index.set(5);
    assert!(matches!(listeners.flush()[..], [Error::ListenerPanicked { .. }]));
    index.set(1);
    assert_eq!((listeners.flush(), price.get()), (vec![], 20));
}

#[test]
fn a_kept_once_listener_ends_when_it_has_fired() {
    let (value, listeners) = (State::new(0), Listeners::new());
    listeners.once(&value, |_| ()).keep();
    value.set(1);
    listeners.flush();
    value.set(2);
    assert!(!listeners.has_pending());
}

#[test]
fn a_switch_that_never_changed_is_not_heard_however_many_writes_pile_up() {
    let (ticks, listeners, heard) = (State::new(1), Listeners::new(), Heard::new());
    let ear = heard.ear();
    listeners.on_turned_on(&ticks.map(|ticks| *ticks > 0), move || ear(())).keep();
    (2..QUEUE_LIMIT + 10).for_each(|tick| ticks.set(tick));
    assert!(!listeners.has_pending());
    assert_eq!((listeners.flush(), heard.take()), (vec![], vec![]));
}

#[test]
fn a_burst_gives_its_memory_back() {
    let (count, listeners) = (State::new(0), Listeners::new());
    listeners.on_change(&count, |_| ()).keep();
    let held = allocation_counter::measure(|| {
        (1..200_000).for_each(|new| count.set(new));
        listeners.flush();
    });
    assert!(held.bytes_current < 64 << 10, "{held:?}");
}

/// The other thread gets one write in during each answer.
#[test]
fn a_flush_finishes_its_own_chains_and_does_not_chase_a_busy_thread() {
    let (loaded, chain, listeners) = (State::new(0), [0; 12].map(State::new), Listeners::new());
    let (loader, first) = (loaded.clone(), chain[0].clone());
    let answer = move |change: &Change<i32>| {
        on_another_thread(|| loader.update(|loaded| *loaded += 1));
        first.set(change.new);
    };
    listeners.on_change(&loaded, answer).keep();
    for pair in chain.windows(2) {
        let next = pair[1].clone();
        listeners.on_change(&pair[0], move |change| next.set(change.new)).keep();
    }
    loaded.set(1);

    assert_eq!((listeners.flush(), chain[11].get()), (vec![], 1));
    assert!(loaded.get() < 20 && listeners.has_pending(), "{loaded:?}");
}

#[test]
fn listeners_of_one_value_run_in_the_order_they_came_as_others_come_and_go() {
    let (count, listeners, heard) = (State::new(0), Listeners::new(), Heard::new());
    let listen = |number: u32| {
        let ear = heard.ear();
        if number % 7 < 4 {
            (number, listeners.on_change(&count, move |_| ear(number)))
        } else {
            (number, listeners.on_change(&count, move |_: &Change<u32>| ear(number)))
        }
    };
    let (mut random, mut guards) = (fastrand::Rng::with_seed(7), Vec::new());
    for number in 1..300 {
        guards.push(listen(number));
        guards.retain(|_| random.u8(..20) != 0);
        count.set(number);
        listeners.flush();
        assert_eq!(heard.take(), Vec::from_iter(guards.iter().map(|(number, _)| *number)));
    }
}

#[test]
fn folded_changes_that_end_where_they_began_are_an_error_and_no_event() {
    let (muted, listeners, heard) = (State::new(true), Listeners::new(), Heard::new());
    let (ticks, ear) = (State::new(0), heard.ear());
    listeners.on_change(&ticks, |_| ()).keep();
    listeners.on_change(&muted, move |change| ear(*change)).keep();
    (1..=QUEUE_LIMIT).for_each(|tick| ticks.set(tick));
    muted.set(false);
    muted.set(true);
    assert_eq!((listeners.flush(), heard.take()), (vec![Error::Overflow { missed: 1 }], vec![]));
}
