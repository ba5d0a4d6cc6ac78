//! What a state can hold, and when two values count as the same.

use std::fmt::Debug;

/// Anything a [`State`](crate::State) or a [`List`](crate::List) can hold.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be kept in a state",
    note = "derive `Clone`, `Debug` and `PartialEq` for it; it must also be `Send + Sync + 'static`"
)]
pub trait Value: Clone + Debug + PartialEq + Send + Sync + 'static {}

impl<T: Clone + Debug + PartialEq + Send + Sync + 'static> Value for T {}

/// Equality under which a float that is NaN equals itself.
///
/// A larger value that holds a NaN equals nothing, because `==` then says nothing about its other fields.
///
/// ```
/// # use egui_reticle_reactive::same;
/// assert!(same(&f32::NAN, &f32::NAN));
/// assert!(!same(&(f32::NAN, true), &(f32::NAN, false)));
/// ```
#[inline]
#[expect(clippy::eq_op, reason = "only NaN differs from itself")]
pub fn same<T: PartialEq>(a: &T, b: &T) -> bool {
    let floats = [typeid::of::<f32>, typeid::of::<f64>, typeid::of::<Option<f32>>, typeid::of::<Option<f64>>];
    a == b || (a != a && b != b && floats.iter().any(|float| float() == typeid::of::<T>()))
}
