//! Lets outside futures-signals drive a state or a list.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::task::Waker;

use futures_signals::signal::Signal;
use futures_signals::signal_vec::{SignalVec, VecDiff};
use slotmap::{DefaultKey, SlotMap};

use super::{Listeners, Subscription};
use crate::wake::pump;
use crate::{Error, Latest, List, ReadyQueue, State, Value};

type Registry = Rc<RefCell<SlotMap<DefaultKey, Weak<Task>>>>;
type Step = Box<dyn FnMut(&Waker)>;

struct Task {
    step: RefCell<Step>,
    waker: Waker,
    key: DefaultKey,
    registry: Registry,
}

impl Drop for Task {
    fn drop(&mut self) {
        self.registry.borrow_mut().remove(self.key);
    }
}

#[derive(Default)]
pub(super) struct Tasks {
    pub ready: ReadyQueue<DefaultKey>,
    registry: Registry,
}

impl Tasks {
    #[inline]
    pub fn poll_woken(&self) {
        if self.ready.is_empty() {
            return;
        }
        let mut woken = Vec::new();
        self.ready.take(&mut woken);
        for key in woken {
            let task = self.registry.borrow().get(key).and_then(Weak::upgrade);
            task.inspect(|task| task.step.borrow_mut()(&task.waker));
        }
    }
}

impl Listeners {
    /// Copies the values of any `Signal` into `state`: the current one now, later ones at each flush.
    pub fn drive<T: Value>(&self, state: &State<T>, signal: impl Signal<Item = T> + 'static) -> Subscription {
        let (state, mut signal) = (state.clone(), Latest::new(signal));
        self.spawn(Box::new(move |waker| {
            signal.poll_latest(waker).into_iter().for_each(|value| state.set(value))
        }))
    }

    /// Makes `list` a copy of any `SignalVec`, replacing its items. If other edits to `list` make one of the
    /// signal's miss, that one is logged and skipped.
    pub fn drive_list<T: Value>(
        &self,
        list: &List<T>,
        signal: impl SignalVec<Item = T> + 'static,
    ) -> Subscription {
        /// A source that never runs dry gets its next turn later.
        const BUDGET: usize = 1 << 10;
        // An empty `MutableVec` starts with no `Replace`.
        list.clear();
        let (list, mut signal, mut ended) = (list.clone(), Box::pin(signal), false);
        let copy = move |diff| _ = apply(&list, diff).inspect_err(|error| log::error!("{error}"));
        self.spawn(Box::new(move |waker| {
            ended = ended
                || pump(waker, BUDGET, |cx| signal.as_mut().poll_vec_change(cx).map(|diff| diff.map(&copy)));
        }))
    }

    fn spawn(&self, mut step: Step) -> Subscription {
        let Tasks { ready, registry } = &self.0.tasks;
        let key = registry.borrow_mut().insert(Weak::new());
        let waker = ready.waker(key);
        step(&waker);
        let task = Rc::new(Task { step: RefCell::new(step), waker, key, registry: registry.clone() });
        registry.borrow_mut()[key] = Rc::downgrade(&task);
        self.guard(task)
    }
}

fn apply<T: Value>(list: &List<T>, diff: VecDiff<T>) -> Result<(), Error> {
    match diff {
        VecDiff::Replace { values } => list.reset(values),
        VecDiff::InsertAt { index, value } => list.insert(index, value)?,
        VecDiff::UpdateAt { index, value } => list.set(index, value)?,
        VecDiff::RemoveAt { index } => _ = list.remove(index)?,
        VecDiff::Move { old_index, new_index } => list.move_item(old_index, new_index)?,
        VecDiff::Push { value } => list.push(value),
        VecDiff::Pop {} => _ = list.remove(list.len().saturating_sub(1))?,
        VecDiff::Clear {} => list.clear(),
    }
    Ok(())
}
