//! Exact arithmetic on the built-in integer types, for generic code that may be given any type.
//!
//! An integer's rank is a `u128` that grows by one from each value of its type to the next. An `f64` cannot
//! stand in for that, since it skips whole numbers above 2^53.

use std::any::Any;
use std::num::NonZero;

macro_rules! ranked {
    ($($int:ty),+; $($unsigned:ty),+) => {
        /// The rank of `value`, if it is an integer.
        pub(super) fn rank(value: &dyn Any) -> Option<u128> {
            None$(.or(value.downcast_ref::<$int>().map(|int| int.abs_diff(<$int>::MIN) as u128)))+
                $(.or(value.downcast_ref::<NonZero<$unsigned>>().map(|int| int.get() as u128)))+
        }

        /// The integer with this rank, if `T` is a type of integer.
        pub(super) fn with_rank<T: Any>(rank: u128) -> Option<T> {
            None$(.or(cast((<$int>::MIN as u128).wrapping_add(rank) as $int)))+
                $(.or(NonZero::new(rank as $unsigned).and_then(cast)))+
        }

        /// The integer that `text` spells, if `T` is a primitive one.
        pub(super) fn parse<T: Any>(text: &str) -> Option<T> {
            None$(.or(text.parse::<$int>().ok().and_then(cast)))+
        }
    };
}

ranked!(i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize; u8, u16, u32, u64, u128, usize);

/// `value`, if `A` and `B` are the same type.
fn cast<A: Any, B: Any>(value: A) -> Option<B> {
    (&mut Some(value) as &mut dyn Any).downcast_mut::<Option<B>>()?.take()
}
