//! The event that a write publishes.

/// One change of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Change<T> {
    /// The value before.
    pub old: T,
    /// The value after.
    pub new: T,
    /// What caused it.
    pub source: Source,
}

/// What caused a change.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Source {
    /// A mouse, pen or finger.
    Pointer,
    /// A key.
    Keyboard,
    /// A pad's button or stick.
    Gamepad,
    /// A screen reader or other assistive technology.
    Assistive,
    /// The app.
    #[default]
    Code,
    /// [`History`](crate::History): an undo, a redo or a revert.
    Undo,
    /// Several changes folded into one, because the subscriber fell too far behind.
    Overflow,
}
