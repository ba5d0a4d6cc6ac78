//! Undo, redo, Apply and Revert over one state.

use std::fmt::Debug;
use std::sync::Arc;

use im::Vector;

use crate::inbox::{Entry, Inbox};
use crate::root::{Attachment, Root};
use crate::subscriber::{Step, Subscriber};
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

#[derive(Clone)]
struct Steps<T> {
    timeline: Timeline<T>,
    /// The gesture that made the newest step, and the timeline as it found it.
    gesture: Option<(u32, Timeline<T>)>,
    limit: usize,
    /// Stands in for the rest when comparing.
    revision: u64,
}

#[derive(Clone)]
struct Timeline<T> {
    past: Vector<Arc<T>>,
    present: Arc<T>,
    future: Vector<Arc<T>>,
}

impl<T> PartialEq for Steps<T> {
    fn eq(&self, other: &Self) -> bool {
        self.revision == other.revision
    }
}

impl<T> Debug for Steps<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "revision {}", self.revision)
    }
}

impl<T: Value> Steps<T> {
    /// Makes `new` the present, as a step or as part of the gesture's step.
    fn record(&mut self, new: T, gesture: Option<u32>) {
        match self.gesture.take_if(|(last, _)| Some(*last) == gesture) {
            // A gesture that is back where it began is no step, and so leaves redo alone.
            Some((_, before)) if same(&*before.present, &new) => self.timeline = before,
            Some(continued) => self.gesture = Some(continued),
            None => {
                self.gesture = gesture.map(|gesture| (gesture, self.timeline.clone()));
                let Timeline { past, present, future } = &mut self.timeline;
                future.clear();
                past.push_back(present.clone());
                if past.len() > self.limit {
                    past.pop_front();
                }
            }
        }
        self.timeline.present = Arc::new(new);
    }
}

/// Brings `steps` up to the value `new`, which is a step unless it was written silently.
fn catch_up<T: Value>(steps: &State<Steps<T>>, root: &Root, new: &T, is_step: bool) {
    if steps.with(|steps| !same(&*steps.timeline.present, new)) {
        steps.update(|steps| {
            steps.revision += 1;
            if is_step {
                steps.record(new.clone(), root.gesture());
            } else {
                steps.timeline.present = Arc::new(new.clone());
            }
        });
    }
}

struct Recorder<T> {
    value: Derived<T>,
    steps: State<Steps<T>>,
}

impl<T: Value> Subscriber for Recorder<T> {
    fn roots(&self) -> &[Arc<Root>] {
        self.value.roots()
    }

    fn uses_other_roots(&self) -> bool {
        true
    }

    fn inbox(&self) -> Option<&Arc<Inbox>> {
        None
    }

    fn prepare(&self, step: &Step<'_>) -> Option<Box<Entry>> {
        catch_up(&self.steps, &self.roots()[0], &self.value.read_from(step.after), step.notify.is_some());
        None
    }
}

impl<T: Value> History<T> {
    /// Starts recording `state`, whose current value counts as saved.
    pub fn new(state: &State<T>) -> Self {
        Self::with_limit(state, HISTORY_LIMIT)
    }

    /// Like [`new`](Self::new), keeping `limit` steps.
    pub fn with_limit(state: &State<T>, limit: usize) -> Self {
        let timeline =
            Timeline { past: Vector::new(), present: Arc::new(state.get()), future: Vector::new() };
        let steps = State::new(Steps { timeline, gesture: None, limit, revision: 0 });
        let (_recorder, _) = Attachment::new(Recorder { value: state.read_only(), steps: steps.clone() });
        // Another thread may have written before the recorder was attached.
        transaction(|| state.with(|value| catch_up(&steps, &state.roots()[0], value, false)));
        Self(Arc::new(Inner { state: state.clone(), saved: State::new(state.get()), steps, _recorder }))
    }

    /// Goes back one step. Returns whether there was one.
    pub fn undo(&self) -> bool {
        self.travel(|steps| {
            let Timeline { past, present, future } = &mut steps.timeline;
            let target = past.pop_back()?;
            future.push_back(std::mem::replace(present, target));
            Some(())
        })
    }

    /// Goes forward one undone step. Returns whether there was one.
    pub fn redo(&self) -> bool {
        self.travel(|steps| {
            let Timeline { past, present, future } = &mut steps.timeline;
            past.push_back(std::mem::replace(present, future.pop_back()?));
            Some(())
        })
    }

    /// Makes the current value the saved one. The steps stay.
    pub fn apply(&self) {
        transaction(|| self.0.saved.set(self.0.state.get()));
    }

    /// Goes back to the saved value, as a step that can be undone.
    pub fn revert(&self) {
        self.travel(|steps| {
            let saved = self.0.saved.get();
            (!same(&*steps.timeline.present, &saved)).then(|| steps.record(saved, None))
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
        self.0.steps.map(|steps| !steps.timeline.past.is_empty())
    }

    /// Whether there is a step to redo.
    pub fn can_redo(&self) -> Derived<bool> {
        self.0.steps.map(|steps| !steps.timeline.future.is_empty())
    }

    /// Stores the value that `go` makes the present, if it goes anywhere. The recorder then finds nothing new.
    fn travel(&self, go: impl Fn(&mut Steps<T>) -> Option<()>) -> bool {
        let Inner { state, steps, .. } = &*self.0;
        let record = |is_step| state.with(|value| catch_up(steps, &state.roots()[0], value, is_step));
        transaction(|| {
            // An enclosing transaction may have written the state, which the recorder has not seen yet.
            record(true);
            state.restore_count().update(|count| *count = count.wrapping_add(1));
            let mut next = steps.get();
            if go(&mut next).is_none() {
                return false;
            }
            state.set_from(T::clone(&next.timeline.present), Source::Undo);
            steps.set(Steps { gesture: None, revision: next.revision + 1, ..next });
            // A lens may have stored something else.
            record(false);
            true
        })
    }
}
