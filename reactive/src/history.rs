//! Undo, redo, Apply and Revert over one state.

use std::any::Any;
use std::slice::from_ref;
use std::sync::{Arc, Weak};

use im::Vector;

use crate::root::Shared;
use crate::subscriber::Attachment;
use crate::{Derived, Gesture, Source, State, Value, combine, same, transaction};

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
    /// A state of its own, so that it changes in the same transaction as the value.
    steps: State<Steps<T>>,
    _recorder: Attachment,
}

#[derive(Clone, Debug)]
struct Steps<T> {
    timeline: Timeline<T>,
    /// The gesture that made the newest step, and the timeline as it found it.
    gesture: Option<(u32, Timeline<T>)>,
    limit: usize,
    /// The version of the root that the present value was taken from. Comparing values would not do for one that
    /// holds a NaN.
    seen: Weak<dyn Any + Send + Sync>,
}

/// They are stored only when they have changed.
impl<T> PartialEq for Steps<T> {
    fn eq(&self, _: &Self) -> bool {
        false
    }
}

/// Every value that undo and redo can reach, and which of them is the present one.
#[derive(Clone, Debug)]
struct Timeline<T> {
    values: Arc<Vector<Arc<T>>>,
    at: usize,
}

impl<T> Timeline<T> {
    fn present(&self) -> &T {
        &self.values[self.at]
    }

    fn set_present(&mut self, new: T) {
        Arc::make_mut(&mut self.values).set(self.at, Arc::new(new));
    }

    /// Returns whether there is a value that far from the present.
    fn go(&mut self, steps: isize) -> bool {
        let target = self.at.checked_add_signed(steps).filter(|at| *at < self.values.len());
        self.at = target.unwrap_or(self.at);
        target.is_some()
    }
}

impl<T: Value> Steps<T> {
    /// Makes `new` the present, as a step or as part of the gesture's step.
    fn record(&mut self, new: T, gesture: Option<u32>) {
        match &self.gesture {
            // A gesture that is back where it began is no step, and so leaves redo alone.
            Some((last, before)) if Some(*last) == gesture && same(before.present(), &new) => {
                (self.timeline, self.gesture) = (before.clone(), None);
            }
            Some((last, _)) if Some(*last) == gesture => self.timeline.set_present(new),
            _ => {
                self.gesture = gesture.map(|gesture| (gesture, self.timeline.clone()));
                let values = Arc::make_mut(&mut self.timeline.values);
                values.truncate(self.timeline.at + 1);
                values.push_back(Arc::new(new));
                if values.len() - 1 > self.limit {
                    values.pop_front();
                }
                self.timeline.at = values.len() - 1;
            }
        }
    }

    /// Takes in what `value` is in this version of its root, as a step or not. Returns whether that was new.
    fn catch_up(&mut self, value: &Derived<T>, version: &Shared, is_step: bool) -> bool {
        if std::ptr::addr_eq(self.seen.as_ptr(), Arc::as_ptr(version)) {
            return false;
        }
        self.seen = Arc::downgrade(version);
        let new = value.read_from(from_ref(version));
        if same(self.timeline.present(), &new) {
            return false;
        }
        if is_step {
            self.record(new.into_owned(), value.roots()[0].gesture());
        } else {
            self.timeline.set_present(new.into_owned());
        }
        true
    }
}

impl<T: Value> History<T> {
    /// Starts recording `state`, whose current value counts as saved.
    pub fn new(state: &State<T>) -> Self {
        Self::with_limit(state, HISTORY_LIMIT)
    }

    /// Like [`new`](Self::new), keeping `limit` steps.
    pub fn with_limit(state: &State<T>, limit: usize) -> Self {
        let timeline = Timeline { values: Arc::new(Vector::unit(Arc::new(state.get()))), at: 0 };
        let steps = State::new(Steps { timeline, gesture: None, limit, seen: Weak::<()>::new() });
        let (value, recorded) = (state.read_only(), steps.clone());
        let record = move |version: &Shared, is_step| {
            let mut next = recorded.get();
            if next.catch_up(&value, version, is_step) {
                recorded.set(next);
            }
        };
        let recorder = record.clone();
        let (_recorder, _) = Attachment::new(state.roots(), None, move |step| {
            recorder(&step.after[0], step.notify.is_some());
            None
        });
        // Another thread may have written before the recorder was attached.
        transaction(|| record(&transaction::read_one(&state.roots()[0]), false));
        Self(Arc::new(Inner { state: state.clone(), saved: State::new(state.get()), steps, _recorder }))
    }

    /// Goes back one step. Returns whether there was one.
    pub fn undo(&self) -> bool {
        self.travel(|steps| steps.timeline.go(-1))
    }

    /// Goes forward one undone step. Returns whether there was one.
    pub fn redo(&self) -> bool {
        self.travel(|steps| steps.timeline.go(1))
    }

    /// Makes the current value the saved one. The steps stay.
    pub fn apply(&self) {
        transaction(|| self.0.saved.set(self.0.state.get()));
    }

    /// Goes back to the saved value, as a step that can be undone.
    pub fn revert(&self) {
        self.travel(|steps| {
            let saved = self.0.saved.get();
            (!same(steps.timeline.present(), &saved)).then(|| steps.record(saved, None)).is_some()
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
        self.0.steps.map(|steps| steps.timeline.at > 0)
    }

    /// Whether there is a step to redo.
    pub fn can_redo(&self) -> Derived<bool> {
        self.0.steps.map(|steps| steps.timeline.at + 1 < steps.timeline.values.len())
    }

    /// Stores the value that `go` makes the present, if it goes anywhere. The recorder then finds nothing new.
    fn travel(&self, go: impl Fn(&mut Steps<T>) -> bool) -> bool {
        let Inner { state, steps, .. } = &*self.0;
        transaction(|| {
            if let Some(restores) = state.roots()[0].restores.get() {
                restores.update(|count| *count = count.wrapping_add(1));
            }
            let mut next = steps.get();
            // An enclosing transaction may have written the state, which the recorder has not seen yet.
            next.catch_up(state, &transaction::read_one(&state.roots()[0]), true);
            if !go(&mut next) {
                return false;
            }
            state.set_from(next.timeline.present().clone(), Source::Undo);
            // A lens may have stored something else, or nothing.
            next.seen = Weak::<()>::new();
            next.catch_up(state, &transaction::read_one(&state.roots()[0]), false);
            steps.set(Steps { gesture: None, ..next });
            true
        })
    }
}
