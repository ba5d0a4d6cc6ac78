//! What deadlocks, poisons or leaks with a futures-signals `Mutable`, and must not with a `State`.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, LazyLock};
use std::task::{Wake, Waker};

use egui_reticle::prelude::*;

use crate::support::{Wakes, finishes, old_and_new};

#[test]
fn a_state_can_be_read_written_and_subscribed_to_while_it_is_being_read() {
    let count = State::new(1);
    let inner = count.clone();
    let seen = finishes(move || {
        inner.with(|seen| {
            inner.set(inner.get() + 1);
            drop((inner.signal(), inner.changes()));
            *seen
        })
    });
    assert_eq!((seen, count.get()), (1, 2));
}

#[test]
fn a_derived_value_may_write_its_own_source() {
    let count = State::new(1);
    let writer = count.clone();
    let meddler = count.map(move |seen| {
        writer.set(5);
        *seen
    });
    assert_eq!((finishes(move || meddler.get()), count.get()), (1, 5));
}

#[test]
fn an_update_that_writes_its_own_state_ends() {
    let count = State::new(0);
    let inner = count.clone();
    finishes(move || {
        inner.update(|count| {
            inner.set(inner.get() + 1);
            *count = -1;
        });
    });
    assert_eq!(count.get(), -1);
}

#[test]
fn a_waker_may_read_and_write_the_state_that_woke_it() {
    struct Doubler(State<u32>);
    impl Wake for Doubler {
        fn wake(self: Arc<Self>) {
            self.0.set(self.0.get() * 2);
        }
    }
    let count = State::new(1);
    let (mut signal, writer) = (count.signal(), count.clone());
    signal.poll_latest(&Waker::from(Arc::new(Doubler(count.clone()))));

    finishes(move || writer.set(2));
    assert_eq!(count.get(), 4);
}

#[test]
fn the_replaced_value_may_read_the_state_as_it_is_dropped() {
    #[derive(Clone, Debug, PartialEq)]
    struct Curious(u32);
    static STATE: LazyLock<State<Curious>> = LazyLock::new(|| State::new(Curious(0)));
    static SEEN: LazyLock<State<u32>> = LazyLock::new(State::default);
    impl Drop for Curious {
        fn drop(&mut self) {
            SEEN.set(STATE.with(|now| now.0));
        }
    }
    finishes(|| STATE.set(Curious(1)));
    assert_eq!(SEEN.get(), 1);

    let _overflowing = STATE.changes_bounded(0);
    finishes(|| (2..=5).for_each(|new| STATE.set(Curious(new))));
    assert_eq!(SEEN.get(), 5);
}

#[test]
fn a_panic_in_an_update_changes_and_poisons_nothing() {
    let count = State::new(1);
    let (mut changes, last_handle) = (count.changes(), State::new(1));
    let fail = |count: &mut i32| {
        *count = 9;
        panic!("half way");
    };

    assert!(catch_unwind(AssertUnwindSafe(|| count.update(fail))).is_err());
    assert!(catch_unwind(AssertUnwindSafe(move || last_handle.update(fail))).is_err());
    count.set(2);

    assert_eq!(old_and_new(&mut changes), [(1, 2)]);
}

#[test]
fn a_panic_in_the_setter_of_a_lens_leaves_no_half_written_value() {
    let pair = State::new((0, 0));
    let put = |pair: &mut (i32, i32), new| {
        pair.0 = new;
        assert!(new < 3, "half way");
        pair.1 = new;
    };
    let (both, mut changes) = (pair.lens(|pair| pair.0, put), pair.changes());
    (1..3).for_each(|new| both.set(new));

    assert!(catch_unwind(AssertUnwindSafe(|| both.set(3))).is_err());
    lens!(pair, 1).set(7);

    assert_eq!(old_and_new(&mut changes)[2..], [((2, 2), (2, 7))]);
}

#[test]
fn dropped_signals_and_streams_are_forgotten_with_no_write() {
    let (count, (wakes, waker)) = (State::new(0), Wakes::new());
    let subscribe = || {
        count.signal().poll_latest(&waker);
        drop(count.changes());
    };
    subscribe();

    let growth = allocation_counter::measure(|| (0..10_000).for_each(|_| subscribe())).bytes_current;
    count.set(1);
    assert_eq!((growth, wakes.take()), (0, 0));
}

#[test]
fn writes_that_nobody_observes_are_not_kept() {
    let count = State::new(0);
    let growth = allocation_counter::measure(|| (1..10_000).for_each(|new| count.set(new))).bytes_current;
    assert_eq!(growth, 0);
}

#[test]
fn a_signal_does_not_repeat_a_value_that_left_and_came_back() {
    let (on, (_, waker)) = (State::new(true), Wakes::new());
    let mut signal = on.signal();
    signal.poll_latest(&waker);
    on.set(false);
    on.set(true);
    assert_eq!(signal.poll_latest(&waker), None);
}
