//! Random nested and threaded writes, against plain numbers.
//!
//! Every write adds to a counter or to a list, so the totals do not depend on how threads take turns.

use std::cell::Cell;

use egui_reticle::prelude::*;
use egui_reticle::reactive::futures_signals::signal::Mutable;
use egui_reticle::reactive::futures_signals::signal_vec::MutableVec;
use proptest::prelude::*;

use crate::support::{Heard, on_another_thread, seeded};

/// Three fields of one struct, a state of its own, and a `Mutable`.
const COUNTERS: usize = 5;

#[derive(Clone, Debug)]
enum Write {
    /// Updates a counter, and makes more writes inside its closure.
    Add(usize, u64, Vec<Write>),
    /// The same, through the struct that holds one of the first three.
    AddToWhole(usize, u64, Vec<Write>),
    Transaction(Vec<Write>),
    /// Pushes to the plain list, or to the one that mirrors a `MutableVec`.
    Push(usize, u64),
    /// Has another thread add to a counter in the middle of whatever encloses this, once.
    Interrupt(usize, u64, Cell<bool>),
}

fn write() -> impl Strategy<Value = Write> {
    let leaf = prop_oneof![
        6 => (0..COUNTERS, 1..9_u64).prop_map(|(at, amount)| Write::Add(at, amount, vec![])),
        3 => (0..2_usize, 1..99_u64).prop_map(|(list, item)| Write::Push(list, item)),
        1 => (0..COUNTERS, 1..9_u64).prop_map(|(at, amount)| Write::Interrupt(at, amount, Cell::new(false))),
    ];
    leaf.prop_recursive(3, 12, 3, |write| {
        let inner = || prop::collection::vec(write.clone(), 0..3);
        prop_oneof![
            (0..COUNTERS, 1..9_u64, inner()).prop_map(|(at, amount, inner)| Write::Add(at, amount, inner)),
            (0..3_usize, 1..9_u64, inner())
                .prop_map(|(at, amount, inner)| Write::AddToWhole(at, amount, inner)),
            inner().prop_map(Write::Transaction),
        ]
    })
}

#[derive(Default)]
struct Model {
    counters: [u64; COUNTERS],
    lists: [Vec<u64>; 2],
}

impl Model {
    fn run(&mut self, writes: &[Write]) {
        for write in writes {
            match write {
                Write::Add(at, amount, inner) | Write::AddToWhole(at, amount, inner) => {
                    self.counters[*at] += amount;
                    self.run(inner);
                }
                Write::Transaction(inner) => self.run(inner),
                Write::Push(list, item) => self.lists[*list].push(*item),
                Write::Interrupt(at, amount, _) => self.counters[*at] += amount,
            }
        }
    }
}

struct States {
    whole: State<[u64; 3]>,
    counters: Vec<State<u64>>,
    mutable: Mutable<u64>,
    lists: [List<u64>; 2],
    mutable_vec: MutableVec<u64>,
}

impl States {
    fn new() -> Self {
        let (whole, mutable, mutable_vec) = (State::new([0; 3]), Mutable::new(0), MutableVec::new());
        let fields = (0..3).map(|at| whole.lens(move |all| all[at], move |all, value| all[at] = value));
        let counters = fields.chain([State::new(0), State::from(&mutable)]).collect();
        Self { whole, counters, mutable, lists: [List::new(), List::from(&mutable_vec)], mutable_vec }
    }

    fn run(&self, writes: &[Write]) {
        for write in writes {
            match write {
                Write::Add(at, amount, inner) => self.counters[*at].update(|count| {
                    *count += amount;
                    self.run(inner);
                }),
                Write::AddToWhole(at, amount, inner) => self.whole.update(|all| {
                    self.run(inner);
                    all[*at] += amount;
                }),
                Write::Transaction(inner) => transaction(|| self.run(inner)),
                Write::Push(list, item) => self.lists[*list].push(*item),
                Write::Interrupt(_, _, is_done) if is_done.replace(true) => {}
                Write::Interrupt(4, amount, _) => on_another_thread(|| *self.mutable.lock_mut() += amount),
                Write::Interrupt(at, amount, _) => {
                    on_another_thread(|| self.counters[*at].update(|count| *count += amount));
                }
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn nested_and_threaded_writes_each_count_once(
        threads in prop::collection::vec(prop::collection::vec(write(), 1..8), 1..4),
    ) {
        let (states, mut model) = (States::new(), Model::default());
        threads.iter().for_each(|writes| model.run(writes));
        let all = combine(states.counters.clone(), |all| all);
        let (listeners, heard, history) = (Listeners::new(), Heard::new(), History::new(&states.whole));
        let (mut changes, ear) = (all.changes(), heard.ear());
        listeners.on_change(&all, move |change| ear(change.clone())).keep();
        let (mut wholes, followers) = (states.whole.changes(), states.lists.each_ref().map(List::follow));

        std::thread::scope(|scope| {
            for writes in threads {
                let states = &states;
                scope.spawn(move || states.run(&writes));
            }
        });

        prop_assert_eq!(listeners.flush(), []);
        prop_assert_eq!((all.get(), states.mutable.get()), (model.counters.to_vec(), model.counters[4]));
        let (changes, mut last) = (changes.drain(), vec![0; COUNTERS]);
        for change in &changes {
            prop_assert_eq!(&change.old, &last);
            prop_assert!(change.new != last && change.new.iter().zip(&last).all(|(new, old)| new >= old));
            last.clone_from(&change.new);
        }
        prop_assert_eq!((last, heard.take()), (model.counters.to_vec(), changes));

        prop_assert!(states.lists[1].snapshot().iter().eq(states.mutable_vec.lock_ref().iter()));
        for ((list, mut expected), (mut copy, mut edits)) in states.lists.iter().zip(model.lists).zip(followers) {
            edits.drain().iter().for_each(|edit| edit.apply(&mut copy));
            prop_assert_eq!(&copy, &list.snapshot());
            let mut items = Vec::from_iter(copy);
            items.sort_unstable();
            expected.sort_unstable();
            prop_assert_eq!(items, expected);
        }

        for change in wholes.drain().iter().rev() {
            prop_assert!(history.undo());
            prop_assert_eq!(states.whole.get(), change.old);
        }
        prop_assert!(!history.undo());
    }
}
