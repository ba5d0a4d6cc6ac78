//! What a state can hold, and when two values count as the same.

use std::fmt::Debug;

/// Anything a [`State`](crate::State) or a [`List`](crate::List) can hold.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be kept in a state",
    note = "derive `Clone`, `Debug` and `PartialEq` for it; it must also be `Send + Sync + 'static`"
)]
pub trait Value: Clone + Debug + PartialEq + Send + Sync + 'static {}

impl<T: Clone + Debug + PartialEq + Send + Sync + 'static> Value for T {}

/// Equality under which NaN equals itself, at any depth in a value.
///
/// ```
/// # use egui_reticle_reactive::same;
/// assert!(same(&(f32::NAN, true), &(f32::NAN, true)));
/// assert!(!same(&(f32::NAN, true), &(f32::NAN, false)));
/// ```
#[inline]
#[expect(clippy::eq_op, reason = "only a value that holds NaN differs from itself")]
pub fn same<T: Debug + PartialEq>(a: &T, b: &T) -> bool {
    // With NaN on both sides `==` says nothing about the other fields, but their printed form does.
    a == b || (a != a && b != b && format!("{a:?}") == format!("{b:?}"))
}

/// Whether copying a `T` costs less than sharing it.
pub(crate) const fn is_cheap_to_copy<T>() -> bool {
    !std::mem::needs_drop::<T>() && size_of::<T>() <= 64
}
