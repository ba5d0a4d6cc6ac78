//! The guard that ends a listener.

use std::rc::Weak;

use slotmap::DefaultKey;

use super::Set;
use crate::Intake;
use crate::root::{Root, now};

/// Ends a listener when dropped.
#[must_use = "the listener ends when this is dropped: store it, or call `keep()`"]
pub struct Subscription {
    pub(super) set: Weak<Set>,
    pub(super) place: Place,
}

#[derive(Clone, Copy)]
pub(super) enum Place {
    Listener { channel: DefaultKey, since: u64 },
    Task(DefaultKey),
}

impl Subscription {
    /// Keeps the listener for as long as its [`Listeners`](super::Listeners).
    pub fn keep(mut self) {
        self.set = Weak::new();
    }

    /// Ends the listener where `successor` began, or now if there is none. It still hears the changes made
    /// before that, so each change is heard by exactly one of the two, whichever thread makes it.
    ///
    /// Call it before the next flush after `successor` was made.
    pub fn hand_over(self, successor: Option<&Self>) {
        let (Some(set), Place::Listener { channel, since }) = (self.set.upgrade(), self.place) else {
            return;
        };
        let Some(channel) = set.channel(channel) else { return };
        // Taking the locks waits for any write that is stamped and not yet queued.
        let (_, now) = Root::snapshot(channel.attachment.roots(), |_| now());
        let end = match successor.map(|successor| successor.place) {
            Some(Place::Listener { since, .. }) => since,
            _ => now,
        };
        let is_flushing = set.batch.try_borrow().is_err();
        if is_flushing || set.inbox.backlog.has_work(Intake::All) {
            channel.callbacks.end_at(since, end);
            set.retired.borrow_mut().push(self);
        }
    }
}

impl Drop for Subscription {
    fn drop(&mut self) {
        let Some(set) = self.set.upgrade() else { return };
        match self.place {
            Place::Listener { channel, since } => {
                set.with_channel(channel, |channel| channel.callbacks.remove(since))
            }
            Place::Task(key) => {
                let task = set.tasks.borrow_mut().remove(key);
                drop(task);
            }
        }
    }
}
