//! One-of-many and many-of-many choices, each held in a single state so that it is never half-changed.

use im::OrdSet;

use crate::{State, Value};

/// Switches of which at most one is on. It dereferences to the state that holds that one's key.
///
/// The group keeps no list of members, so they can come and go freely. The key that is on stays on while
/// it has no member, until it is replaced or set to `None`.
///
/// ```
/// # use egui_reticle_reactive::ToggleGroup;
/// let difficulty = ToggleGroup::new(Some("easy"));
/// let (easy, hard) = (difficulty.member("easy"), difficulty.member("hard"));
///
/// hard.set(true);
/// assert!(!easy.get());
/// hard.set(false); // refused: one must stay on
/// assert_eq!(difficulty.get(), Some("hard"));
/// ```
#[derive(Clone)]
pub struct ToggleGroup<K> {
    on: State<Option<K>>,
    allow_switch_off: bool,
}

impl<K: Value> ToggleGroup<K> {
    /// A group in which `on` is on.
    #[track_caller]
    pub fn new(on: Option<K>) -> Self {
        Self::over(&State::new(on))
    }

    /// A group kept in an existing state, such as a lens onto the settings.
    pub fn over(state: &State<Option<K>>) -> Self {
        Self { on: state.clone(), allow_switch_off: false }
    }

    /// Lets members made from now on be turned off, leaving none on.
    #[must_use]
    pub fn allow_switch_off(mut self, allow: bool) -> Self {
        self.allow_switch_off = allow;
        self
    }

    /// The switch for `key`. [`Listeners`](crate::Listeners) hear the old member go off before the new one
    /// comes on.
    #[track_caller]
    pub fn member(&self, key: K) -> State<bool> {
        self.on.switch(Some(key), self.allow_switch_off.then_some(None))
    }
}

impl<K> std::ops::Deref for ToggleGroup<K> {
    type Target = State<Option<K>>;

    fn deref(&self) -> &Self::Target {
        &self.on
    }
}

/// Switches of which any number may be on. It dereferences to the state that holds their keys.
///
/// ```
/// # use egui_reticle_reactive::MultiChoice;
/// let mods = MultiChoice::new(["maps"]);
/// mods.member("music").set(true);
/// assert_eq!(mods.get().len(), 2);
/// ```
#[derive(Clone)]
pub struct MultiChoice<K>(State<OrdSet<K>>);

impl<K: Value + Ord> MultiChoice<K> {
    /// A choice in which the given keys are on.
    #[track_caller]
    pub fn new(chosen: impl IntoIterator<Item = K>) -> Self {
        Self(State::new(chosen.into_iter().collect()))
    }

    /// A choice kept in an existing state.
    pub fn over(state: &State<OrdSet<K>>) -> Self {
        Self(state.clone())
    }

    /// The switch for `key`.
    #[track_caller]
    pub fn member(&self, key: K) -> State<bool> {
        let wanted = key.clone();
        self.0.lens(
            move |chosen| chosen.contains(&wanted),
            move |chosen, on| _ = if on { chosen.insert(key.clone()) } else { chosen.remove(&key) },
        )
    }
}

impl<K> std::ops::Deref for MultiChoice<K> {
    type Target = State<OrdSet<K>>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}
