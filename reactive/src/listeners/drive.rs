//! Lets outside futures-signals drive a state or a list.

use std::cell::RefCell;
use std::rc::Rc;
use std::task::Waker;

use futures_signals::signal::Signal;
use futures_signals::signal_vec::SignalVec;

use super::faults::{Name, guarded, report_loop};
use super::{Listeners, Place, Set, Subscription};
use crate::list::Diffs;
use crate::{Error, FEEDBACK_LIMIT, Intake, Latest, List, State, Value};

/// Polls a signal and, if that is allowed, writes what came of it. Returns whether anything came.
type Step = Box<dyn FnMut(&Waker, bool) -> bool>;

/// Work that runs in the flush after its waker is woken.
pub(super) struct Task {
    step: RefCell<Step>,
    waker: Waker,
    target: Name,
}

impl Set {
    #[cold]
    pub(super) fn poll_tasks(&self, intake: Intake, errors: &mut Vec<Error>) {
        let mut woken = Vec::new();
        self.woken_tasks.take_with_causes(intake, |key, cause| woken.push((key, cause)));
        for (key, cause) in woken {
            let Some(task) = self.tasks.borrow().get(key).cloned() else { continue };
            let (may_write, mut had_news) = (cause.depth() < FEEDBACK_LIMIT, false);
            guarded(&task.target, errors, |_| {
                had_news = cause.deeper().resume(|| task.step.borrow_mut()(&task.waker, may_write));
            });
            if had_news && !may_write {
                report_loop(&task.target, errors);
            }
        }
    }
}

impl Listeners {
    /// Copies the values of any `Signal` into `state`: the current one now, later ones at each flush.
    pub fn drive<T: Value>(&self, state: &State<T>, signal: impl Signal<Item = T> + 'static) -> Subscription {
        let (named, state, mut signal) = (state.clone(), state.clone(), Latest::new(signal));
        let step = move |waker: &Waker, may_write| {
            let Some(value) = signal.poll_latest(waker) else { return false };
            if may_write {
                state.set(value);
            }
            true
        };
        self.spawn(Box::new(move || named.name()), Box::new(step))
    }

    /// Makes `list` a copy of any `SignalVec`, replacing its items. If other edits to `list` make one of the
    /// signal's miss, that one is logged and skipped.
    pub fn drive_list<T: Value>(
        &self,
        list: &List<T>,
        signal: impl SignalVec<Item = T> + 'static,
    ) -> Subscription {
        /// A source that never runs dry gets its next turn in the next flush.
        const BUDGET: usize = 1 << 18;
        // An empty `MutableVec` starts with no `Replace`.
        list.clear();
        let (named, list, mut signal) = (list.clone(), list.clone(), Diffs::new(signal));
        let step = move |waker: &Waker, may_write| {
            let diffs = signal.poll(waker, BUDGET);
            if may_write {
                list.apply_diffs(&diffs);
            }
            !diffs.is_empty()
        };
        self.spawn(Box::new(move || named.items().name()), Box::new(step))
    }

    /// Runs `step` now, and again whenever it is woken.
    pub(super) fn spawn(&self, target: Name, step: Step) -> Subscription {
        let new_task =
            |key| Rc::new(Task { step: step.into(), waker: self.0.woken_tasks.waker(key), target });
        let key = self.0.tasks.borrow_mut().insert_with_key(new_task);
        let subscription = Subscription { set: Rc::downgrade(&self.0), place: Place::Task(key) };
        let task = self.0.tasks.borrow()[key].clone();
        task.step.borrow_mut()(&task.waker, true);
        subscription
    }
}
