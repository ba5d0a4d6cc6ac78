//! A value of any type that is cheap to hand to each subscriber.

use std::any::Any;
use std::borrow::Cow;
use std::sync::Arc;

use crate::Value;

#[derive(Clone)]
pub(crate) enum Shared {
    /// A number or a `bool`, which is not worth an allocation and a reference count.
    Bits(u64),
    Heap(Arc<dyn Any + Send + Sync>),
}

/// Each test of a type here is settled when compiling, so only one conversion is left.
macro_rules! plain_types {
    ($($plain:ty: $pack:expr, $unpack:expr;)+) => {
        #[inline]
        fn pack<T: Value>(value: &T) -> Option<u64> {
            None$(.or_else(|| (value as &dyn Any).downcast_ref::<$plain>().copied().map($pack)))+
        }

        #[inline]
        fn unpack<T: Value>(bits: u64) -> Option<T> {
            None$(.or_else(|| (&$unpack(bits) as &$plain as &dyn Any).downcast_ref().cloned()))+
        }
    };
}

plain_types! {
    bool: u64::from, |bits| bits != 0;
    u8: u64::from, |bits| bits as u8;
    u32: u64::from, |bits| bits as u32;
    u64: u64::from, |bits| bits;
    usize: |value| value as u64, |bits| bits as usize;
    i32: |value| value as u64, |bits| bits as i32;
    i64: i64::cast_unsigned, u64::cast_signed;
    f32: |value| value.to_bits().into(), |bits| f32::from_bits(bits as u32);
    f64: f64::to_bits, f64::from_bits;
}

impl Shared {
    #[inline]
    pub fn new<T: Value>(value: T) -> Self {
        pack(&value).map_or_else(|| Self::Heap(Arc::new(value)), Self::Bits)
    }

    #[inline]
    pub fn get<T: Value>(&self) -> Cow<'_, T> {
        let value = match self {
            Self::Bits(bits) => unpack(*bits).map(Cow::Owned),
            Self::Heap(value) => value.downcast_ref().map(Cow::Borrowed),
        };
        value.expect("a root keeps the type it was created with")
    }

    /// Whether one is a copy of the other. It runs no code of the user's.
    #[inline]
    pub fn is(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Bits(a), Self::Bits(b)) => a == b,
            (Self::Heap(a), Self::Heap(b)) => Arc::ptr_eq(a, b),
            _ => false,
        }
    }
}
