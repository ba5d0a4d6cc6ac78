//! Writable values, and lenses onto their parts.

use std::sync::Arc;

use crate::root::{Notify, Owner, Root};
use crate::shared::Shared;
use crate::{Derived, Source, Value, same};

/// Given the current value, the one to store, or `None` to leave it.
type Edit<'a, T> = &'a mut dyn FnMut(&T) -> Option<T>;
type WriteThrough<T> = dyn Fn(Notify, Edit<'_, T>) -> bool + Send + Sync;

enum Writer<T> {
    Root(Owner),
    Lens(Box<WriteThrough<T>>),
}

/// A value that can be read, set and listened to from any thread. Clones share the value.
///
/// Reading and listening are on [`Derived`], which this dereferences to.
///
/// ```
/// # use egui_reticle_reactive::{Change, Source, State};
/// let volume = State::new(5);
/// let mut changes = volume.changes();
///
/// volume.set(5); // equal, so nothing happens
/// volume.update(|volume| *volume += 1);
///
/// assert_eq!(changes.drain(), [Change { old: 5, new: 6, source: Source::Code }]);
/// ```
pub struct State<T> {
    read: Derived<T>,
    write: Arc<Writer<T>>,
}

impl<T: Value> State<T> {
    /// A state that starts at `value`.
    #[track_caller]
    pub fn new(value: T) -> Self {
        let owner = Owner::new(Shared::new(value));
        Self {
            read: Derived::new([owner.0.clone()].into(), None, None),
            write: Arc::new(Writer::Root(owner)),
        }
    }

    /// Names the state in error messages. The first name sticks.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        self.read.set_name(name.into());
        self
    }

    /// Stores `value`. Setting an equal value does nothing.
    pub fn set(&self, value: T) {
        self.store(value, Some(Source::Code));
    }

    /// Like [`set`](Self::set), saying what caused it.
    pub fn set_from(&self, value: T, source: Source) {
        self.store(value, Some(source));
    }

    /// Stores `value` and updates signals and the screen, but sends no change.
    #[doc(alias = "SetValueWithoutNotify")]
    pub fn set_without_notify(&self, value: T) {
        self.store(value, None);
    }

    /// Edits the value as one atomic step. If another thread writes meanwhile, `edit` runs again.
    pub fn update(&self, edit: impl FnMut(&mut T)) {
        self.update_from(Source::Code, edit);
    }

    /// Like [`update`](Self::update), saying what caused it.
    pub fn update_from(&self, source: Source, mut edit: impl FnMut(&mut T)) {
        self.modify(Some(source), &mut |old| {
            let mut new = old.clone();
            edit(&mut new);
            Some(new)
        });
    }

    /// A state that reads and writes a part or another form of this one. It reports a change only when its
    /// own value differs. For a plain field, [`lens!`](crate::lens) writes both closures.
    ///
    /// ```
    /// # use egui_reticle_reactive::State;
    /// let gain = State::new(0.5);
    /// let percent = gain.lens(|gain| gain * 100.0, |gain, percent| *gain = percent / 100.0);
    /// percent.set(25.0);
    /// assert_eq!(gain.get(), 0.25);
    /// ```
    #[track_caller]
    pub fn lens<U: Value>(
        &self,
        get: impl Fn(&T) -> U + Send + Sync + 'static,
        put: impl Fn(&mut T, U) + Send + Sync + 'static,
    ) -> State<U> {
        self.ordered_lens(get, put, None)
    }

    /// A switch that is on while this state equals `value`. Turning it on stores `value`; it cannot be
    /// turned off. Toggles bound to several of these are radio buttons.
    #[track_caller]
    pub fn is(&self, value: T) -> State<bool> {
        self.switch(value, None)
    }

    /// A handle that cannot write.
    pub fn read_only(&self) -> Derived<T> {
        self.read.clone()
    }

    /// Until the guard drops, changes to this state, and to any that shares its root, are one undo step.
    pub fn gesture(&self) -> Gesture {
        let root = self.roots()[0].clone();
        root.open_gesture();
        Gesture(root)
    }

    /// On while this state is `on`. Switching off stores `off`, if there is one.
    #[track_caller]
    pub(crate) fn switch(&self, on: T, off: Option<T>) -> State<bool> {
        let wanted = on.clone();
        let put = move |value: &mut T, is_on: bool| {
            if let Some(new) = if is_on { Some(&on) } else { off.as_ref() } {
                *value = new.clone();
            }
        };
        // "On" comes last, so that listeners hear the old member go off first.
        self.ordered_lens(move |value| same(value, &wanted), put, Some(|is_on| *is_on))
    }

    #[track_caller]
    fn ordered_lens<U: Value>(
        &self,
        get: impl Fn(&T) -> U + Send + Sync + 'static,
        put: impl Fn(&mut T, U) + Send + Sync + 'static,
        comes_last: Option<fn(&U) -> bool>,
    ) -> State<U> {
        let (get, whole) = (Arc::new(get), self.clone());
        let get_too = get.clone();
        let write = move |notify, edit: Edit<'_, U>| {
            whole.modify(notify, &mut |old| {
                let old_part = get(old);
                let new_part = edit(&old_part).filter(|new_part| !same(&old_part, new_part))?;
                let mut new = old.clone();
                put(&mut new, new_part);
                Some(new)
            })
        };
        let read = self.read.project(move |value| get_too(value), comes_last);
        State { read, write: Arc::new(Writer::Lens(Box::new(write))) }
    }

    fn store(&self, value: T, notify: Notify) {
        match &*self.write {
            Writer::Root(owner) => match Shared::new(value) {
                // Comparing these runs no code of the user's, so it can be done under the lock, in one visit.
                Shared::Bits(bits) => {
                    let differs = |old: &Shared| !same::<T>(&old.get(), &Shared::Bits(bits).get());
                    owner.0.commit(differs, Shared::Bits(bits), None, notify);
                }
                new => {
                    _ = owner.modify(notify, |old| {
                        (!same::<T>(&old.get(), &new.get())).then(|| (new.clone(), None))
                    })
                }
            },
            Writer::Lens(write) => _ = write(notify, &mut |_| Some(value.clone())),
        }
    }

    fn modify(&self, notify: Notify, edit: Edit<'_, T>) -> bool {
        match &*self.write {
            Writer::Root(owner) => owner.modify(notify, |old| {
                let old = old.get();
                edit(&old).filter(|new| !same(&*old, new)).map(|new| (Shared::new(new), None))
            }),
            Writer::Lens(write) => write(notify, edit),
        }
    }
}

/// A [`State`] for one field of a struct held in another, with its own old and new values.
///
/// ```
/// # use egui_reticle_reactive::{State, lens};
/// #[derive(Clone, Debug, Default, PartialEq)]
/// struct Settings { vsync: bool, volume: u8 }
///
/// let settings = State::new(Settings::default());
/// let vsync = lens!(settings, vsync);
/// vsync.set(true);
/// assert!(settings.get().vsync);
/// ```
#[macro_export]
macro_rules! lens {
    ($state:expr, $($field:tt).+) => {
        $state
            .lens(|whole| ::std::clone::Clone::clone(&whole.$($field).+), |whole, part| whole.$($field).+ = part)
            .named(stringify!($($field).+))
    };
}

/// Groups changes into one undo step while it lives. See [`State::gesture`].
#[must_use = "the step ends when this is dropped"]
pub struct Gesture(Arc<Root>);

impl Drop for Gesture {
    fn drop(&mut self) {
        self.0.close_gesture();
    }
}

impl<T> Clone for State<T> {
    fn clone(&self) -> Self {
        Self { read: self.read.clone(), write: self.write.clone() }
    }
}

impl<T> std::ops::Deref for State<T> {
    type Target = Derived<T>;

    fn deref(&self) -> &Derived<T> {
        &self.read
    }
}

impl<T: Value + Default> Default for State<T> {
    #[track_caller]
    fn default() -> Self {
        Self::new(T::default())
    }
}

impl<T: Value> std::fmt::Debug for State<T> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.read.fmt(f)
    }
}
