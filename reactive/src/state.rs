//! Writable values, and lenses onto their parts.

use std::borrow::Cow;
use std::sync::Arc;

use crate::root::{Owner, Root, Shared, typed};
use crate::subscriber::Notify;
use crate::transaction::{self, Writer};
use crate::{Derived, Source, Value, same};

/// Makes a version of the root in which a lens has this value, unless it has it already. The last argument is the
/// root's spare version.
type Put<T> = Box<dyn Fn(&Shared, T, Option<Shared>) -> Option<Shared> + Send + Sync>;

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

    #[inline(always)]
    fn put(&self, root: &Shared, value: T, spare: Option<Shared>) -> Option<Shared> {
        if let Some(put) = &self.put {
            return put(root, value, spare);
        }
        if same(typed(root), &value) {
            return None;
        }
        if let Some(Ok(mut version)) = spare.map(Arc::downcast::<T>)
            && let Some(room) = Arc::get_mut(&mut version)
        {
            *room = value;
            return Some(version);
        }
        Some(Arc::new(value))
    }
}

impl<T: Value> Writer for Inner<T> {
    #[inline]
    fn root(&self) -> &Arc<Root> {
        &self.owner.0
    }

    fn repeat(&self, before: &Shared, after: &Shared, onto: &Shared) -> Option<Shared> {
        same(&*self.get(before), &self.get(onto))
            .then(|| self.put(onto, self.get(after).into_owned(), None).unwrap_or_else(|| onto.clone()))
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
        Self::over(Arc::new(Root::new(value, None)))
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
        transaction::write(&self.0, Some(source), |root, draft| {
            let mut value = self.0.get(root).into_owned();
            edit(&mut value);
            self.0.put(root, value, draft.spare.take())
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

    /// A count that goes up whenever a [`History`](crate::History) of any state that shares this one's root is asked to
    /// undo, redo or revert, whether or not that changes a value. A control that holds input of its own drops it then.
    pub fn restores(&self) -> Derived<u32> {
        self.0.root().restores.get_or_init(State::default).read_only()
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
        let (whole, get) = (self.0.clone(), Arc::new(get));
        let getter = get.clone();
        let read = self.project(move |whole| getter(whole), comes_last);
        let put: Put<U> = match whole.put {
            None => Box::new(move |root, part, spare| {
                let old = typed(root);
                if same(&get(old), &part) {
                    return None;
                }
                Some(edited_copy(old, spare, |value| put(value, part)))
            }),
            Some(_) => Box::new(move |root, part, spare| {
                let mut value = whole.get(root).into_owned();
                if same(&get(&value), &part) {
                    return None;
                }
                put(&mut value, part);
                whole.put(root, value, spare)
            }),
        };
        State(Arc::new(Inner { read, put: Some(put), owner: self.0.owner.clone() }))
    }

    fn store(&self, value: T, notify: Notify) {
        // A write may have to run again. A whole value that owns memory is shared between the runs, not copied.
        if self.0.put.is_none() && std::mem::needs_drop::<T>() {
            let version: Shared = Arc::new(value);
            return transaction::write(&self.0, notify, |root, _| {
                (!same::<T>(typed(root), typed(&version))).then(|| version.clone())
            });
        }
        transaction::write(&self.0, notify, |root, draft| {
            self.0.put(root, value.clone(), draft.spare.take())
        });
    }
}

/// Copies the value straight into its next version and edits it there, which for a large value saves a second copy.
#[inline(always)]
fn edited_copy<T: Value>(old: &T, spare: Option<Shared>, edit: impl FnOnce(&mut T)) -> Shared {
    if let Some(Ok(mut version)) = spare.map(Arc::downcast::<T>)
        && let Some(room) = Arc::get_mut(&mut version)
    {
        room.clone_from(old);
        edit(room);
        return version;
    }
    let mut version = Arc::new(old.clone());
    edit(Arc::make_mut(&mut version));
    version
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
