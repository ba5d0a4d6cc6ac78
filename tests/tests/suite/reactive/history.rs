use egui_reticle::prelude::*;
use proptest::prelude::*;

use crate::support::{old_and_new, seeded};

#[derive(Clone, Debug)]
enum Step {
    Set(u8),
    Group(Vec<u8>),
    Undo,
    Redo,
    Apply,
    Revert,
}

fn step() -> impl Strategy<Value = Step> {
    prop_oneof![
        (0..4_u8).prop_map(Step::Set),
        prop::collection::vec(0..4_u8, 0..4).prop_map(Step::Group),
        prop::sample::select(vec![Step::Undo, Step::Undo, Step::Redo, Step::Apply, Step::Revert]),
    ]
}

/// Every value that undo and redo can reach, and which of them is current.
struct Model {
    values: Vec<u8>,
    at: usize,
    saved: u8,
}

impl Model {
    /// One step through these values, unless they end where they began. Only a step ends redo.
    fn go_through(&mut self, values: &[u8]) {
        if let Some(last) = values.last().filter(|last| **last != self.values[self.at]) {
            self.values.truncate(self.at + 1);
            self.values.push(*last);
            self.at += 1;
        }
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn history_follows_a_plain_model(steps in prop::collection::vec(step(), 0..40)) {
        let state = State::new(0);
        let (history, mut model) = (History::new(&state), Model { values: vec![0], at: 0, saved: 0 });
        for step in steps {
            match step {
                Step::Set(value) => {
                    state.set(value);
                    model.go_through(&[value]);
                }
                Step::Group(values) => {
                    let _group = history.group();
                    values.iter().for_each(|value| state.set(*value));
                    model.go_through(&values);
                }
                Step::Undo => model.at -= usize::from(history.undo()),
                Step::Redo => model.at += usize::from(history.redo()),
                Step::Apply => {
                    history.apply();
                    model.saved = model.values[model.at];
                }
                Step::Revert => {
                    history.revert();
                    model.go_through(&[model.saved]);
                }
            }
            prop_assert_eq!(state.get(), model.values[model.at]);
            prop_assert_eq!(history.unsaved().get(), state.get() != model.saved);
            prop_assert_eq!(history.can_undo().get(), model.at > 0);
            prop_assert_eq!(history.can_redo().get(), model.at + 1 < model.values.len());
        }
    }
}

#[test]
fn undo_reports_a_change_for_just_the_fields_that_differ() {
    let settings = State::new((true, 5));
    let (vsync, volume, history) = (lens!(settings, 0), lens!(settings, 1), History::new(&settings));
    vsync.set(false);
    volume.set(6);
    let (mut vsyncs, mut volumes, mut unsaved) =
        (vsync.changes(), volume.changes(), history.unsaved().changes());

    history.undo();
    assert_eq!(volumes.drain(), [Change { old: 6, new: 5, source: Source::Undo }]);
    assert_eq!(vsyncs.drain(), []);

    history.undo();
    assert_eq!(old_and_new(&mut unsaved), [(true, false)]);
}

#[test]
fn only_the_newest_steps_are_kept() {
    let state = State::new(0);
    let history = History::with_limit(&state, 3);
    (1..=10).for_each(|new| state.set(new));
    while history.undo() {}
    assert_eq!(state.get(), 7);
}

#[test]
fn a_revert_of_one_part_is_a_step_in_the_history_of_the_whole() {
    let settings = State::new((0, 0));
    let (whole, part) = (History::new(&settings), History::new(&lens!(settings, 0)));
    settings.set((1, 1));
    part.revert();
    whole.undo();
    assert_eq!(settings.get(), (1, 1));
}

#[test]
fn a_gesture_that_comes_to_nothing_does_not_push_out_the_oldest_step() {
    let state = State::new(0);
    let history = History::with_limit(&state, 1);
    state.set(1);
    let group = history.group();
    state.set(2);
    state.set(1);
    drop(group);
    assert_eq!((history.undo(), state.get()), (true, 0));
}

#[test]
fn undo_and_redo_from_two_threads_lose_no_value() {
    let state = State::new(0);
    let history = History::new(&state);
    (1..=20).for_each(|new| state.set(new));
    std::thread::scope(|scope| {
        scope.spawn(|| (0..5000).for_each(|_| _ = (history.undo(), history.undo(), history.redo())));
        scope.spawn(|| (0..5000).for_each(|_| _ = (history.redo(), history.redo(), history.undo())));
    });
    while history.undo() {}
    let redone = Vec::from_iter(std::iter::from_fn(|| history.redo().then(|| state.get())));
    assert_eq!(redone, Vec::from_iter(1..=20));
}

#[test]
fn an_undo_inside_a_transaction_undoes_its_write() {
    let state = State::new(0);
    let history = History::new(&state);
    state.set(1);
    transaction(|| {
        state.set(2);
        history.undo();
    });
    assert_eq!(state.get(), 1);
    assert_eq!((history.redo(), state.get()), (true, 2));
}

#[test]
fn undo_and_redo_work_on_a_value_that_holds_nan() {
    let state = State::new((f32::NAN, 0));
    let (history, count) = (History::new(&state), lens!(state, 1));
    (1..=2).for_each(|new| count.set(new));

    let visit = |go: fn(&History<_>) -> bool| {
        Vec::from_iter(std::iter::from_fn(|| go(&history).then(|| count.get())).take(9))
    };
    assert_eq!((visit(History::undo), visit(History::redo)), (vec![1, 0], vec![1, 2]));
}
