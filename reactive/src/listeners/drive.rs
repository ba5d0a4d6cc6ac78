//! Lets outside futures-signals drive a state or a list.

use std::cell::RefCell;
use std::rc::{Rc, Weak};
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};
use std::task::{Wake, Waker};

use futures_signals::signal::Signal;
use futures_signals::signal_vec::{SignalVec, VecDiff};
use slotmap::{DefaultKey, SlotMap};

use super::faults::{Name, guarded, report_loop};
use super::{Listeners, Subscription};
use crate::wake::pump;
use crate::{Cause, Error, FEEDBACK_LIMIT, Latest, List, ReadyQueue, State, Value};

type Registry = Rc<RefCell<SlotMap<DefaultKey, Weak<Task>>>>;
/// Polls a signal, and has the `Writer` make each write that comes of it.
type Step = Box<dyn FnMut(&Waker, &mut Writer<'_>)>;
type Writer<'a> = dyn FnMut(&mut dyn FnMut()) + 'a;

struct Task {
    step: RefCell<Step>,
    alarm: Arc<Alarm>,
    target: Name,
    key: DefaultKey,
    registry: Registry,
}

/// Notes how deep in a chain of changes it was woken, so that a loop through a driven state is caught.
struct Alarm {
    depth: AtomicU32,
    queue: Waker,
}

impl Wake for Alarm {
    fn wake(self: Arc<Self>) {
        self.depth.store(Cause::current().0, Ordering::Relaxed);
        self.queue.wake_by_ref();
    }
}

impl Task {
    fn poll(&self, errors: &mut Vec<Error>) {
        let (depth, mut loops) = (self.alarm.depth.load(Ordering::Relaxed), false);
        let mut writer = |write: &mut dyn FnMut()| {
            if depth < FEEDBACK_LIMIT { Cause(depth + 1).resume(write) } else { loops = true }
        };
        guarded(&self.target, errors, || self.step.borrow_mut()(&self.alarm.clone().into(), &mut writer));
        if loops {
            report_loop(&self.target, errors);
        }
    }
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
    pub fn poll_woken(&self, errors: &mut Vec<Error>) {
        if self.ready.is_empty() {
            return;
        }
        let mut woken = Vec::new();
        self.ready.take(&mut woken);
        for key in woken {
            let task = self.registry.borrow().get(key).and_then(Weak::upgrade);
            task.inspect(|task| task.poll(errors));
        }
    }
}

impl Listeners {
    /// Copies the values of any `Signal` into `state`: the current one now, later ones at each flush.
    pub fn drive<T: Value>(&self, state: &State<T>, signal: impl Signal<Item = T> + 'static) -> Subscription {
        let (named, state, mut signal) = (state.clone(), state.clone(), Latest::new(signal));
        self.spawn(
            move || named.name(),
            Box::new(move |waker, writer| {
                let mut value = signal.poll_latest(waker);
                if value.is_some() {
                    writer(&mut || value.take().into_iter().for_each(|value| state.set(value)));
                }
            }),
        )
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
        let (named, list, mut signal, mut ended) = (list.clone(), list.clone(), Box::pin(signal), false);
        let copy = move |diff| _ = apply(&list, diff).inspect_err(|error| log::error!("{error}"));
        self.spawn(
            move || named.items().name(),
            Box::new(move |waker, writer| {
                let mut write = |mut diff: Option<_>| writer(&mut || diff.take().into_iter().for_each(&copy));
                ended = ended
                    || pump(waker, BUDGET, |cx| {
                        signal.as_mut().poll_vec_change(cx).map(|diff| diff.map(Some).map(&mut write))
                    });
            }),
        )
    }

    fn spawn(&self, target: impl Fn() -> String + 'static, mut step: Step) -> Subscription {
        let Tasks { ready, registry } = &self.0.tasks;
        let key = registry.borrow_mut().insert(Weak::new());
        let alarm = Arc::new(Alarm { depth: AtomicU32::new(0), queue: ready.waker(key) });
        step(&alarm.clone().into(), &mut |write| write());
        let task = Rc::new(Task {
            step: RefCell::new(step),
            alarm,
            target: Box::new(target),
            key,
            registry: registry.clone(),
        });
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
