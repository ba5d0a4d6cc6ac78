//! Writes inside an update or a transaction take effect once, together with it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;

use egui_reticle::prelude::*;
use egui_reticle::reactive::Error;

use crate::support::{Heard, finishes, old_and_new, on_another_thread};

#[derive(Clone, Debug, PartialEq)]
struct Player {
    gold: u32,
    potions: u32,
}

fn player(gold: u32, potions: u32) -> (State<Player>, State<u32>, State<u32>) {
    let player = State::new(Player { gold, potions });
    let (gold, potions) = (lens!(player, gold), lens!(player, potions));
    (player, gold, potions)
}

#[test]
fn an_update_that_updates_a_sibling_lens_is_one_change_and_one_undo_step() {
    let (player, gold, potions) = player(100, 0);
    let (history, mut changes, mut runs) = (History::new(&player), player.changes(), 0);
    gold.update_from(Source::Gamepad, |gold| {
        *gold -= 10;
        potions.update(|potions| *potions += 1);
        runs += 1;
    });

    let (old, new) = (Player { gold: 100, potions: 0 }, Player { gold: 90, potions: 1 });
    assert_eq!((changes.drain(), runs), (vec![Change { old: old.clone(), new, source: Source::Gamepad }], 1));
    assert!(history.undo() && !history.undo());
    assert_eq!(player.get(), old);
}

#[test]
fn an_update_of_the_whole_and_a_write_to_a_part_both_count_whichever_is_inside() {
    let (player, gold, potions) = player(100, 4);
    player.update(|player| {
        if player.potions < 5 {
            player.gold -= 10;
            potions.update(|potions| *potions += 1);
        }
    });
    assert_eq!(player.get(), Player { gold: 90, potions: 5 });

    gold.update(|gold| {
        *gold -= 10;
        player.update(|player| player.potions += 1);
    });
    assert_eq!(player.get(), Player { gold: 80, potions: 6 });
}

#[test]
fn an_update_of_the_very_value_that_is_being_updated_counts_once() {
    let (count, others) = (State::new(0), State::new(0));
    count.update(|value| {
        *value += 10;
        count.update(|value| *value += 1);
        others.update(|others| *others += 1);
    });
    assert_eq!((count.get(), others.get()), (11, 1));
}

#[test]
fn a_lens_whose_setter_writes_a_sibling_keeps_both_writes() {
    let (player, _, potions) = player(100, 0);
    let gold = player.lens(
        |player| player.gold,
        move |player, gold| {
            player.gold = gold;
            potions.update(|potions| *potions += 1);
        },
    );
    gold.set(90);
    assert_eq!(player.get(), Player { gold: 90, potions: 1 });
}

#[test]
fn an_update_that_writes_an_unrelated_state_loses_no_other_threads_write() {
    let (count, status, mut others) = (State::new(0), State::new(0), 0);
    count.update(|value| {
        *value += 1000;
        status.update(|status| *status += 1);
        if others < 20 {
            others += 1;
            on_another_thread(|| count.update(|value| *value += 1));
        }
    });
    assert_eq!((count.get(), status.get()), (1020, 1));
}

#[test]
fn a_transaction_sees_its_own_writes_and_nobody_else_does_until_it_ends() {
    let (gold, bank, bag) = (State::new(30), State::new(0), List::new());
    let total = combine((&gold, &bank), |(gold, bank)| gold + bank);
    let (mut totals, mut golds) = (total.changes(), gold.changes());
    transaction(|| {
        gold.set(20);
        gold.set(10);
        bag.push("receipt");
        assert_eq!((total.get(), bag.len()), (10, 1));
        on_another_thread(|| assert_eq!((total.get(), bag.len()), (30, 0)));
        bank.set(20);
    });
    assert_eq!((totals.drain(), old_and_new(&mut golds), bag.len()), (vec![], vec![(30, 10)], 1));
}

#[test]
fn a_transaction_runs_again_if_another_thread_writes_what_it_only_read() {
    let (price, gold, mut is_first_run) = (State::new(10), State::new(100), true);
    transaction(|| {
        gold.set(gold.get() - price.get());
        if std::mem::take(&mut is_first_run) {
            on_another_thread(|| price.set(25));
        }
    });
    assert_eq!(gold.get(), 75);
}

#[test]
fn a_run_that_trips_over_another_threads_transaction_is_tried_again() {
    let (index, items, mut is_first_run) = (State::new(1), State::new(vec!['a', 'b']), true);
    let chosen = transaction(|| {
        let at = index.get();
        if std::mem::take(&mut is_first_run) {
            on_another_thread(|| transaction(|| (index.set(0), items.set(vec!['c'])).0));
        }
        items.get()[at]
    });
    assert_eq!(chosen, 'c');
}

#[test]
fn an_update_that_trips_over_another_threads_transaction_is_tried_again() {
    let (index, items, mut is_first_run) = (State::new(1), State::new(vec![5, 6]), true);
    index.update(|at| {
        if std::mem::take(&mut is_first_run) {
            on_another_thread(|| transaction(|| (index.set(0), items.set(vec![7])).0));
        }
        *at = items.get()[*at];
    });
    assert_eq!(index.get(), 7);
}

#[test]
fn a_panic_discards_the_writes_of_just_the_transaction_that_it_ends() {
    let (outer, inner) = (State::new(0), State::new(0));
    let fail = || {
        inner.update(|_| {
            outer.set(-1);
            panic!("half way")
        })
    };
    assert!(catch_unwind(AssertUnwindSafe(fail)).is_err());
    assert_eq!(outer.get(), 0);

    transaction(|| {
        outer.set(1);
        assert!(catch_unwind(AssertUnwindSafe(fail)).is_err());
    });
    assert_eq!(outer.get(), 1);
}

#[test]
fn a_silent_write_inside_an_update_stays_silent() {
    let (_, gold, potions) = player(100, 0);
    let (mut golds, mut potion_changes) = (gold.changes(), potions.changes());
    gold.update(|gold| {
        *gold -= 10;
        potions.set_without_notify(3);
    });
    assert_eq!(
        (old_and_new(&mut golds), potion_changes.drain(), potions.get()),
        (vec![(100, 90)], vec![], 3)
    );
}

#[test]
fn subscribing_and_flushing_inside_an_update_lose_nothing() {
    let (count, listeners, heard) = (State::new(0), Listeners::new(), Heard::new());
    count.update(|value| {
        let ear = heard.ear();
        listeners.on_change(&count, move |change| ear(change.new)).keep();
        *value += 1;
        listeners.flush();
    });
    listeners.flush();
    assert_eq!(heard.take(), [1]);
}

#[test]
fn an_items_update_follows_the_item_through_its_own_edits_to_the_list() {
    let list = List::from([10, 20]);
    let update = |index, inner: &dyn Fn()| {
        let edit = |item: &mut i32| {
            *item += 1;
            inner();
        };
        list.update(index, edit).unwrap();
        Vec::from_iter(list.snapshot())
    };
    assert_eq!(update(1, &|| list.insert(0, 5).unwrap()), [5, 10, 21]);
    assert_eq!(update(2, &|| list.retain(|item| *item > 5)), [10, 22]);
    assert_eq!(update(0, &|| list.update(0, |item| *item += 100).unwrap()), [111, 22]);
    assert_eq!(update(0, &|| _ = list.remove(0)), [22]);
}

#[test]
fn what_a_retain_adds_to_its_own_list_stays() {
    let slimes = List::from([1, 4, 2]);
    slimes.retain(|size| {
        if *size == 4 {
            slimes.insert(0, 3).unwrap();
        }
        *size != 4
    });
    assert_eq!(Vec::from_iter(slimes.snapshot()), [3, 1, 2]);
}

#[test]
fn a_slow_update_is_not_starved_by_a_thread_that_writes_all_the_time() {
    let (total, pushes) = finishes(|| {
        let (count, is_done) = (State::new(0_u64), AtomicBool::new(false));
        thread::scope(|scope| {
            let writer = scope.spawn(|| {
                let write = || (!is_done.load(Ordering::SeqCst)).then(|| count.update(|count| *count += 1));
                std::iter::from_fn(write).count() as u64
            });
            for _ in 0..5 {
                count.update(|count| {
                    thread::sleep(std::time::Duration::from_millis(10));
                    *count += 1;
                });
            }
            is_done.store(true, Ordering::SeqCst);
            let pushes = writer.join().unwrap();
            (count.get(), pushes)
        })
    });
    assert_eq!(total, pushes + 5);
}

#[test]
fn a_derived_value_that_keeps_writing_its_source_while_it_is_listened_to_ends() {
    let count = State::new(0_u64);
    let (writer, setter) = (count.clone(), count.clone());
    let mut changes = count.map(move |seen| (writer.update(|count| *count += 1), *seen).1).changes();
    finishes(move || setter.set(1));
    assert_eq!(changes.drain().last().map(|change| change.new), Some(count.get()));
}

#[test]
fn a_derived_value_that_panics_fails_its_listeners_and_not_the_writer() {
    let (index, listeners) = (State::new(0), Listeners::new());
    let price = index.map(|index: &usize| [10, 20][*index]);
    let mut changes = price.changes();
    listeners.on_change(&price, |_| ()).keep();

    index.set(5);

    assert!(matches!(listeners.flush()[..], [Error::ListenerPanicked { .. }]));
    assert_eq!((index.get(), changes.drain(), changes.missed()), (5, vec![], 1));
}
