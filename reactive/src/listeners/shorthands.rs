//! One-line forms of [`Listeners::on_change`].

use std::rc::Rc;

use super::{Listeners, Subscription};
use crate::root::now;
use crate::{Change, Derived, Sources, Value, combine};

impl Listeners {
    /// Calls `callback` each time `switch` turns on.
    pub fn on_turned_on(&self, switch: &Derived<bool>, callback: impl FnMut() + 'static) -> Subscription {
        self.on_turned(true, switch, callback)
    }

    /// Calls `callback` each time `switch` turns off.
    pub fn on_turned_off(&self, switch: &Derived<bool>, callback: impl FnMut() + 'static) -> Subscription {
        self.on_turned(false, switch, callback)
    }

    /// Calls `callback` with the next change only, and then ends, even if it was kept.
    pub fn once<T: Value>(
        &self,
        value: &Derived<T>,
        callback: impl FnOnce(&Change<T>) + 'static,
    ) -> Subscription {
        let (mut callback, set) = (Some(callback), Rc::downgrade(&self.0));
        self.listen(self.value_channel(value), now(), |place| {
            move |change: &Change<T>| {
                drop(Subscription { set: set.clone(), place });
                if let Some(callback) = callback.take() {
                    callback(change);
                }
            }
        })
    }

    /// Calls `callback` when any of a tuple or `Vec` of states changes, with all their old and new values.
    #[track_caller]
    pub fn on_any<S>(&self, sources: S, callback: impl FnMut(&Change<S::Values>) + 'static) -> Subscription
    where
        S: Sources<Values: Value>,
    {
        self.on_change(&combine(sources, |values| values), callback)
    }

    fn on_turned(
        &self,
        on: bool,
        switch: &Derived<bool>,
        mut callback: impl FnMut() + 'static,
    ) -> Subscription {
        self.on_change(switch, move |change| {
            if change.new == on {
                callback();
            }
        })
    }
}
