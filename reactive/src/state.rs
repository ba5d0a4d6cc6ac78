//! Writable values, and lenses onto their parts.

use std::borrow::Cow;
use std::sync::Arc;

use crate::root::{Owner, Root, Shared, typed};
use crate::subscriber::Notify;
use crate::transaction::{self, Writer};
use crate::value::is_cheap_to_copy;
use crate::{Derived, Source, Value, same};

/// Makes a version of the root in which a lens has this value.
type Put<T> = Box<dyn Fn(&Shared, T) -> Shared + Send + Sync>;

struct Inner<T> {
    read: Derived<T>,
    /// `None` when this is the root's own value.
    put: Option<Put<T>>,
    owner: Arc<Owner>,
}

impl<T: Value> Inner<T> {
    #[inline]
    fn get<'a>(&'a self, root: &'a Shared) -> Cow<'a, T> {
        self.read.read_from(std::slice::from_ref(root))
    }

    #[inline]
    fn put(&self, root: &Shared, value: T) -> Shared {
        match &self.put {
            Some(put) => put(root, value),
            None => Arc::new(value),
        }
    }
}

impl<T: Value> Writer for Inner<T> {
    #[inline]
    fn root(&self) -> &Arc<Root> {
        &self.owner.0
    }

    fn repeat(&self, before: &Shared, after: &Shared, onto: &Shared) -> Option<Shared> {
        same(&*self.get(before), &self.get(onto)).then(|| self.put(onto, self.get(after).into_owned()))
    }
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
pub struct State<T>(Arc<Inner<T>>);

impl<T: Value> State<T> {
    /// A state that starts at `value`.
    #[track_caller]
    pub fn new(value: T) -> Self {
        Self::over(Arc::new(Root::new(Arc::new(value), None)))
    }

    /// Names the state in error messages. The first name sticks.
    #[must_use]
    pub fn named(self, name: impl Into<String>) -> Self {
        self.0.read.set_name(name.into());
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
    ///
    /// `edit` is a [`transaction`](crate::transaction()): what it writes to other states, lenses and lists takes
    /// effect once, together with the edit. If it also writes the very part that it edits, that write comes
    /// first, and `edit` runs once more to edit the result.
    pub fn update(&self, edit: impl FnMut(&mut T)) {
        self.update_from(Source::Code, edit);
    }

    /// Like [`update`](Self::update), saying what caused it.
    pub fn update_from(&self, source: Source, mut edit: impl FnMut(&mut T)) {
        transaction::write(&self.0, Some(source), |root| {
            let old = self.0.get(root);
            let mut new = T::clone(&old);
            edit(&mut new);
            (!same(&*old, &new)).then(|| self.0.put(root, new).into())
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

    /// How often its root has been written. Unlike a read, this takes no lock.
    #[doc(hidden)]
    #[inline]
    pub fn writes(&self) -> u64 {
        self.0.root().writes.load(std::sync::atomic::Ordering::Acquire)
    }

    /// A handle that cannot write.
    pub fn read_only(&self) -> Derived<T> {
        self.0.read.clone()
    }

    /// Until the guard drops, changes to this state, and to any that shares its root, are one undo step.
    pub fn gesture(&self) -> Gesture {
        let root = self.0.root().clone();
        // What was written to a mirrored `Mutable` so far is no part of the step.
        root.refresh();
        root.open_gesture();
        Gesture(root)
    }

    /// How often a [`History`](crate::History) of any state that shares this one's root has been asked to undo, redo
    /// or revert, whether or not that changed a value. A control that holds input of its own drops it then.
    pub fn restores(&self) -> Derived<u32> {
        self.restore_count().read_only()
    }

    pub(crate) fn restore_count(&self) -> &State<u32> {
        self.0.root().restores.get_or_init(State::default)
    }

    /// The state of a whole root, which must hold a `T`.
    #[track_caller]
    pub(crate) fn over(root: Arc<Root>) -> Self {
        let read = Derived::new([root.clone()].into(), None, None);
        Self(Arc::new(Inner { read, put: None, owner: Arc::new(Owner(root)) }))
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
        let whole = self.0.clone();
        let put = move |root: &Shared, part| {
            if whole.put.is_none() {
                // Copied straight into its new version, which for a large value saves a second copy.
                let mut version = root.clone().downcast::<T>().expect("the root is the whole");
                put(Arc::make_mut(&mut version), part);
                return version as Shared;
            }
            let mut value = whole.get(root).into_owned();
            put(&mut value, part);
            whole.put(root, value)
        };
        let read = self.project(get, comes_last);
        State(Arc::new(Inner { read, put: Some(Box::new(put)), owner: self.0.owner.clone() }))
    }

    fn store(&self, value: T, notify: Notify) {
        if is_cheap_to_copy::<T>() || self.0.put.is_some() {
            return transaction::write(&self.0, notify, |root| {
                (!same(&*self.0.get(root), &value)).then(|| self.0.put(root, value.clone()).into())
            });
        }
        // A large value is moved into a version once, and a second attempt reuses that.
        let (mut value, mut version) = (Some(value), None::<Shared>);
        transaction::write(&self.0, notify, |root| {
            let new = value.as_ref().or_else(|| version.as_ref().map(typed))?;
            if same(typed::<T>(root), new) {
                return None;
            }
            if let Some(value) = value.take() {
                version = Some(Arc::new(value));
            }
            version.clone().map(Into::into)
        });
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
        Self(self.0.clone())
    }
}

impl<T> std::ops::Deref for State<T> {
    type Target = Derived<T>;

    fn deref(&self) -> &Derived<T> {
        &self.0.read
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
        self.0.read.fmt(f)
    }
}
