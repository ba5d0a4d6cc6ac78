//! Undo, redo, Apply and Revert over one state.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, Weak};
use std::task::{Wake, Waker};

use crate::{Change, Changes, Derived, Gesture, Source, State, Value, combine, lock, same};

/// How many undo steps a [`History`] keeps by default. Older ones are forgotten.
pub const HISTORY_LIMIT: usize = 1000;

/// Records a state's changes as they happen, on whichever thread.
///
/// Each change is a step, unless a [`group`](Self::group) is open; `set_without_notify` is none. Undo
/// stores the whole earlier value, so lenses report a change for just the fields that differ.
///
/// ```
/// # use egui_reticle_reactive::{History, State};
/// let volume = State::new(5);
/// let history = History::new(&volume);
///
/// volume.set(8);
/// assert!(history.unsaved().get());
/// history.undo();
/// assert_eq!(volume.get(), 5);
/// assert!(!history.unsaved().get());
/// ```
#[derive(Clone)]
pub struct History<T>(Arc<Inner<T>>);

struct Inner<T> {
    state: State<T>,
    saved: State<T>,
    status: State<Status>,
    steps: Mutex<Steps<T>>,
    /// Woken by each write; it carries the writes into `steps`.
    recorder: Waker,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
struct Status {
    /// Keeps a slow thread from publishing over a newer status.
    revision: u64,
    can_undo: bool,
    can_redo: bool,
}

struct Steps<T> {
    changes: Changes<T>,
    past: VecDeque<T>,
    future: Vec<T>,
    /// How many of its own writes are under way. Another history's undo, over a lens, is a step like any other.
    travels: usize,
    /// The gesture that the newest step belongs to, or 0.
    gesture: u32,
    limit: usize,
    revision: u64,
}

impl<T: Value> Steps<T> {
    fn push(&mut self, before: T) {
        self.past.push_back(before);
        if self.past.len() > self.limit {
            self.past.pop_front();
        }
    }

    fn record(&mut self, change: Change<T>, gesture: u32) {
        if change.source == Source::Undo && self.travels > 0 {
            return;
        }
        self.future.clear();
        if gesture == 0 || gesture != self.gesture {
            self.gesture = gesture;
            self.push(change.old);
        } else if self.past.back().is_some_and(|start| same(start, &change.new)) {
            // A drag that is back where it began is no step.
            self.past.pop_back();
            self.gesture = 0;
        }
    }
}

impl<T: Value> Inner<T> {
    /// Brings the steps up to date, then lets `travel` pick a value to go to from the current one.
    fn sync(&self, travel: &mut dyn FnMut(&mut Steps<T>) -> Option<T>) -> bool {
        let mut steps = lock(&self.steps);
        let changes: Vec<_> = steps.changes.drain_with_gestures(Some(&self.recorder)).collect();
        changes.into_iter().for_each(|(change, gesture)| steps.record(change, gesture));
        let target = travel(&mut steps);
        if target.is_some() {
            (steps.gesture, steps.travels) = (0, steps.travels + 1);
        }
        steps.revision += 1;
        let (can_undo, can_redo) = (!steps.past.is_empty(), !steps.future.is_empty());
        let status = Status { revision: steps.revision, can_undo, can_redo };
        drop(steps);
        self.status.update(|shown| *shown = if status.revision > shown.revision { status } else { *shown });
        let Some(target) = target else { return false };
        self.state.set_from(target, Source::Undo);
        self.sync(&mut |steps| {
            steps.travels -= 1;
            None
        });
        true
    }
}

struct Recorder<T>(Weak<Inner<T>>);

impl<T: Value> Wake for Recorder<T> {
    fn wake(self: Arc<Self>) {
        if let Some(history) = self.0.upgrade() {
            history.sync(&mut |_| None);
        }
    }
}

impl<T: Value> History<T> {
    /// Starts recording `state`, whose current value counts as saved.
    pub fn new(state: &State<T>) -> Self {
        Self::with_limit(state, HISTORY_LIMIT)
    }

    /// Like [`new`](Self::new), keeping `limit` steps.
    pub fn with_limit(state: &State<T>, limit: usize) -> Self {
        let (past, future) = Default::default();
        let steps =
            Steps { changes: state.changes(), past, future, travels: 0, gesture: 0, limit, revision: 0 };
        let history = Self(Arc::new_cyclic(|inner| Inner {
            state: state.clone(),
            saved: State::new(state.get()),
            status: State::default(),
            steps: Mutex::new(steps),
            recorder: Arc::new(Recorder(inner.clone())).into(),
        }));
        history.0.sync(&mut |_| None);
        history
    }

    /// Goes back one step. Returns whether there was one.
    pub fn undo(&self) -> bool {
        self.0.sync(&mut |steps| steps.past.pop_back().inspect(|_| steps.future.push(self.0.state.get())))
    }

    /// Goes forward one undone step. Returns whether there was one.
    pub fn redo(&self) -> bool {
        self.0.sync(&mut |steps| steps.future.pop().inspect(|_| steps.push(self.0.state.get())))
    }

    /// Makes the current value the saved one. The steps stay.
    pub fn apply(&self) {
        self.0.saved.set(self.0.state.get());
    }

    /// Goes back to the saved value, as a step that can be undone.
    pub fn revert(&self) {
        self.0.sync(&mut |steps| {
            let (current, saved) = (self.0.state.get(), self.0.saved.get());
            (!same(&current, &saved)).then(|| {
                steps.future.clear();
                steps.push(current);
                saved
            })
        });
    }

    /// Until the guard drops, all changes are one step. A slider does this for its drag.
    pub fn group(&self) -> Gesture {
        self.0.state.gesture()
    }

    /// The value last applied.
    pub fn saved(&self) -> Derived<T> {
        self.0.saved.read_only()
    }

    /// Whether the current value differs from the saved one.
    pub fn unsaved(&self) -> Derived<bool> {
        combine((&self.0.state, &self.0.saved), |(current, saved)| !same(&current, &saved))
    }

    /// Whether there is a step to undo.
    pub fn can_undo(&self) -> Derived<bool> {
        self.0.status.map(|status| status.can_undo)
    }

    /// Whether there is a step to redo.
    pub fn can_redo(&self) -> Derived<bool> {
        self.0.status.map(|status| status.can_redo)
    }
}
