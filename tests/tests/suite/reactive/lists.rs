use std::sync::atomic::{AtomicUsize, Ordering};

use egui_reticle::prelude::*;
use egui_reticle::reactive::Error;
use egui_reticle::reactive::futures_signals::signal_vec::{MutableVec, SignalVecExt};
use futures::StreamExt;
use futures::executor::block_on;
use proptest::prelude::*;

use crate::support::{Heard, ready, seeded};

#[derive(Clone, Debug)]
enum Edit {
    Push(u8),
    Extend(Vec<u8>),
    Insert(usize, u8),
    Remove(usize),
    Set(usize, u8),
    Move(usize, usize),
    Reset(Vec<u8>),
}

fn edit() -> impl Strategy<Value = Edit> {
    let (index, items) = (|| 0..90_usize, || prop::collection::vec(any::<u8>(), 0..80));
    prop_oneof![
        2 => any::<u8>().prop_map(Edit::Push),
        1 => items().prop_map(Edit::Extend),
        3 => (index(), any::<u8>()).prop_map(|(at, item)| Edit::Insert(at, item)),
        3 => index().prop_map(Edit::Remove),
        3 => (index(), any::<u8>()).prop_map(|(at, item)| Edit::Set(at, item)),
        3 => (index(), index()).prop_map(|(from, to)| Edit::Move(from, to)),
        1 => items().prop_map(Edit::Reset),
    ]
}

/// Makes the edit to both, and returns whether each accepted it.
fn apply(edit: Edit, list: &List<u8>, model: &mut Vec<u8>) -> [bool; 2] {
    let len = model.len();
    match edit {
        Edit::Push(item) => [list.push(item), model.push(item)].map(|()| true),
        Edit::Extend(items) => [list.extend(items.clone()), model.extend(items)].map(|()| true),
        Edit::Reset(items) => [list.reset(items.clone()), *model = items].map(|()| true),
        Edit::Insert(at, item) => [list.insert(at, item).ok(), (at <= len).then(|| model.insert(at, item))]
            .map(|done| done.is_some()),
        Edit::Remove(at) => [list.remove(at).ok() == (at < len).then(|| model.remove(at)), true],
        Edit::Set(at, item) => {
            [list.set(at, item).is_ok(), model.get_mut(at).map(|old| *old = item).is_some()]
        }
        Edit::Move(from, to) => {
            let item = (from.max(to) < len).then(|| model.remove(from));
            [list.move_item(from, to).is_ok(), item.map(|item| model.insert(to, item)).is_some()]
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_list_and_all_its_subscribers_follow_a_plain_vector(edits in prop::collection::vec(edit(), 0..40)) {
        let (list, mut model, mut snapshots) = (List::new(), Vec::new(), Vec::new());
        let ((mut copy, mut changes), mut lagging) = (list.follow(), list.changes_bounded(3));
        let (diffs, (mut merged_copy, mut merged)) = (list.signal_vec().to_stream(), list.follow_latest());
        let (listeners, sorted_evens) = (Listeners::new(), List::new());
        let evens = list.signal_vec().filter(|item| item % 2 == 0);
        let driving = listeners.drive_list(&sorted_evens, evens.sort_by_cloned(u8::cmp));
        let outside = MutableVec::new();
        let mirror = List::from(&outside);
        for edit in edits {
            apply(edit.clone(), &mirror, &mut model.clone());
            let [ours, plain] = apply(edit, &list, &mut model);
            prop_assert_eq!(ours, plain);
            changes.drain().iter().for_each(|change| change.apply(&mut copy));
            prop_assert!(copy.iter().eq(&model));
            snapshots.push((list.snapshot(), model.clone()));

            let mut expected = Vec::from_iter(model.iter().copied().filter(|item| item % 2 == 0));
            expected.sort_unstable();
            prop_assert_eq!((listeners.flush(), Vec::from_iter(sorted_evens.snapshot())), (vec![], expected));
            prop_assert_eq!(&outside.lock_ref()[..], &model);
        }
        drop(driving);
        merged.drain().iter().for_each(|change| change.apply(&mut merged_copy));
        prop_assert!(merged_copy.iter().eq(&model));
        prop_assert!(snapshots.iter().all(|(snapshot, then)| snapshot.iter().eq(then)));

        let (mut caught_up, mut mirrored) = (Default::default(), Vec::new());
        lagging.drain().iter().for_each(|change| change.apply(&mut caught_up));
        drop(list);
        block_on(diffs.collect::<Vec<_>>()).into_iter().for_each(|diff| diff.apply_to_vec(&mut mirrored));
        prop_assert!(caught_up.iter().eq(&model));
        prop_assert_eq!(mirrored, model);
    }
}

#[test]
fn edits_carry_what_they_replaced() {
    let (list, listeners, heard) = (List::from(['a', 'b', 'c']), Listeners::new(), Heard::new());
    let ear = heard.ear();
    listeners.on_edit(&list, move |change| ear(change.clone())).keep();

    list.set(0, 'a').unwrap();
    list.set(0, 'x').unwrap();
    list.remove(1).unwrap();
    list.move_item(0, 1).unwrap();
    list.clear();
    listeners.flush();

    let expected = [
        ListChange::Set { index: 0, old: 'a', new: 'x' },
        ListChange::Remove { index: 1, old: 'b' },
        ListChange::Move { from: 0, to: 1 },
        ListChange::Reset { old: vec!['c', 'x'].into(), new: Default::default() },
    ];
    assert_eq!(heard.take(), expected);
}

#[test]
fn an_index_out_of_range_changes_nothing_and_says_so() {
    let list = List::from([1, 2]);
    let mut changes = list.changes();
    let refused = |index| Err(Error::OutOfRange { index, len: 2 });

    assert_eq!(list.insert(3, 0), refused(3));
    assert_eq!(list.set(2, 0), refused(2));
    assert_eq!(list.move_item(0, usize::MAX), refused(usize::MAX));
    assert_eq!(list.remove(2).map(drop), refused(2));
    assert_eq!((changes.drain(), list.len()), (vec![], 2));
}

#[test]
fn an_edit_to_a_million_items_touches_few_of_them() {
    static TOUCHES: AtomicUsize = AtomicUsize::new(0);
    #[derive(Debug)]
    struct Counted(u32);
    impl Clone for Counted {
        fn clone(&self) -> Self {
            TOUCHES.fetch_add(1, Ordering::Relaxed);
            Self(self.0)
        }
    }
    impl PartialEq for Counted {
        fn eq(&self, other: &Self) -> bool {
            TOUCHES.fetch_add(1, Ordering::Relaxed);
            self.0 == other.0
        }
    }
    let list = List::from_iter((0..1_000_000).map(Counted));
    TOUCHES.store(0, Ordering::Relaxed);
    let (before, mut changes, mut lengths) =
        (list.snapshot(), list.changes(), list.map(|items| items.len()).changes());
    assert_eq!(TOUCHES.load(Ordering::Relaxed), 0, "a snapshot or a subscription copied items");

    list.insert(500_000, Counted(7)).unwrap();
    list.set(123_456, Counted(7)).unwrap();
    list.move_item(10, 900_000).unwrap();
    list.remove(700_000).unwrap();
    list.push(Counted(7));

    assert_eq!((changes.drain().len(), lengths.drain().len(), before.len()), (5, 3, 1_000_000));
    assert!(TOUCHES.load(Ordering::Relaxed) < 20_000, "{TOUCHES:?} items were copied or compared");
}

#[test]
fn a_filtered_list_follows_a_move_as_a_move() {
    let (all, even, listeners) = (List::from([1, 4, 2]), List::new(), Listeners::new());
    let _driving = listeners.drive_list(&even, all.signal_vec().filter(|number| number % 2 == 0));
    let mut edits = even.changes();

    all.move_item(1, 0).unwrap();
    listeners.flush();
    assert_eq!((Vec::from_iter(even.snapshot()), edits.drain()), (vec![4, 2], vec![]));

    all.move_item(0, 2).unwrap();
    listeners.flush();
    assert_eq!(edits.drain(), [ListChange::Move { from: 0, to: 1 }]);
}

#[test]
fn a_signal_vec_that_is_not_polled_holds_little_and_still_ends_up_right() {
    let list = List::from_iter(0..100_u64);
    let mut diffs = list.signal_vec().to_stream();
    let held = allocation_counter::measure(|| {
        (0..5000).for_each(|tick| list.reset(tick..tick + 100));
        (0..20_000).for_each(|tick| list.set(7, tick).unwrap());
    });
    assert!(held.bytes_max < 1 << 20, "{held:?}");

    let mut copy = Vec::new();
    ready(&mut diffs).into_iter().for_each(|diff| diff.apply_to_vec(&mut copy));
    assert!(list.snapshot().iter().eq(&copy));
}
