//! A property's value: a constant, or something to follow.

use std::fmt::Display;
use std::task::Waker;

use ecolor::Color32;
use egui_reticle_reactive::futures_signals::signal::{Mutable, Signal};
use egui_reticle_reactive::im::Vector;
use egui_reticle_reactive::{Derived, Latest, List, ListChange, State, Value};
use emath::Vec2;

use crate::{Background, Brush, Image, Padding, Part, PerLook, Text};

type Poll<T> = Box<dyn FnMut(&Waker) -> Option<T>>;

enum Source<T> {
    Constant(Option<T>),
    Live(Poll<T>),
}

/// What a setter takes: a constant, a `&State`, a `Derived` value, a `&Mutable`, or any signal through
/// [`prop`](SignalToProp::prop).
pub struct Prop<T>(Source<T>);

impl<T: 'static> Prop<T> {
    /// Follows any futures-signals `Signal`. No executor is needed.
    pub fn from_signal(signal: impl Signal<Item = T> + 'static) -> Self {
        let mut latest = Latest::new(signal);
        Self::from_poll(move |waker| latest.poll_latest(waker))
    }

    /// Follows anything that can be polled: `poll` returns what is new, and has the next news wake the waker.
    pub fn from_poll(poll: impl FnMut(&Waker) -> Option<T> + 'static) -> Self {
        Self(Source::Live(Box::new(poll)))
    }

    /// The same property, passed through `f`.
    pub fn map<U: 'static>(self, mut f: impl FnMut(T) -> U + 'static) -> Prop<U> {
        match self.0 {
            Source::Constant(value) => Prop(Source::Constant(value.map(f))),
            Source::Live(mut poll) => Prop::from_poll(move |waker| poll(waker).map(&mut f)),
        }
    }

    /// The same property, without the values for which `keep` is false.
    #[must_use]
    pub fn filter(mut self, mut keep: impl FnMut(&T) -> bool + 'static) -> Self {
        Self::from_poll(move |waker| self.poll(waker).filter(&mut keep))
    }

    pub(crate) fn into_constant(self) -> Result<T, Self> {
        match self.0 {
            Source::Constant(Some(value)) => Ok(value),
            source => Err(Self(source)),
        }
    }

    pub(crate) fn poll(&mut self, waker: &Waker) -> Option<T> {
        match &mut self.0 {
            Source::Constant(value) => value.take(),
            Source::Live(poll) => poll(waker),
        }
    }
}

impl<T: Value> Prop<(Vec<ListChange<T>>, Vector<T>)> {
    /// Follows a list: each value is the edits since the last one, and the items after them. While the screen
    /// is not shown, edits are merged into a reset.
    pub fn from_list(list: &List<T>) -> Self {
        let (list, mut changes) = (list.clone(), None);
        // Subscribing at the first poll means that an element that is never mounted queues nothing.
        Self::from_edits(move |waker| changes.get_or_insert_with(|| list.follow_latest().1).catch_up(waker))
    }

    /// The first value is the items alone, with no edits.
    pub(crate) fn from_edits(
        mut catch_up: impl FnMut(&Waker) -> (Vec<ListChange<T>>, Vector<T>) + 'static,
    ) -> Self {
        let mut has_started = false;
        Self::from_poll(move |waker| {
            let ((edits, items), is_first) = (catch_up(waker), !std::mem::replace(&mut has_started, true));
            (is_first || !edits.is_empty()).then(|| (if is_first { Vec::new() } else { edits }, items))
        })
    }
}

impl<T> From<T> for Prop<T> {
    fn from(value: T) -> Self {
        Self(Source::Constant(Some(value)))
    }
}

/// A futures-signals `Signal` that a setter, a label or a list can follow.
pub struct SignalProp<T>(Prop<T>);

/// Hands any futures-signals `Signal` to a setter. No executor is needed.
pub trait SignalToProp: Signal<Item: 'static> + Sized + 'static {
    /// The signal in the form that setters take: `button("Buy").enabled(can_pay.prop())`.
    fn prop(self) -> SignalProp<Self::Item> {
        SignalProp(Prop::from_signal(self))
    }
}

impl<S: Signal<Item: 'static> + 'static> SignalToProp for S {}

/// Text for a label or a name: a string, or a state or signal of anything that implements `Display`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be shown as text",
    note = "pass a `&str`, a `String`, or a state of something that implements `Display`; `state.map(..)` makes one, and `signal.prop()` serves a signal"
)]
pub trait IntoText {
    /// The text, as a property.
    fn into_text(self) -> Prop<Text>;
}

impl IntoText for Prop<Text> {
    fn into_text(self) -> Prop<Text> {
        self
    }
}

fn follow<T: Value>(value: &Derived<T>) -> Prop<T> {
    let mut signal = value.signal();
    Prop::from_poll(move |waker| signal.poll_latest(waker))
}

macro_rules! from_sources {
    ($($source:ty where T: $bound:path => $follow:expr,)+) => {$(
        impl<T: $bound + 'static> From<$source> for Prop<T> {
            fn from(source: $source) -> Self {
                ($follow as fn($source) -> Self)(source)
            }
        }

        impl<T: $bound + Display + 'static> IntoText for $source {
            fn into_text(self) -> Prop<Text> {
                Prop::<T>::from(self).map(|value| Text::of(&value))
            }
        }
    )+};
}

from_sources! {
    State<T> where T: Value => |state| follow(&state),
    &State<T> where T: Value => |state| follow(state),
    Derived<T> where T: Value => |value| follow(&value),
    &Derived<T> where T: Value => |value| follow(value),
    &Mutable<T> where T: Clone => |mutable| Prop::from_signal(mutable.signal_cloned()),
    SignalProp<T> where T: Sized => |signal| signal.0,
}

macro_rules! from_strings {
    ($($string:ty),+) => {$(
        impl IntoText for $string {
            fn into_text(self) -> Prop<Text> {
                Text::from(self).into()
            }
        }
    )+};
}

from_strings!(&str, String, &String, Text);

macro_rules! from_shorthands {
    ($($short:ty => $full:ty: $convert:expr,)+) => {$(
        impl From<$short> for Prop<$full> {
            fn from(short: $short) -> Self {
                Self(Source::Constant(Some($convert(short))))
            }
        }

        impl From<SignalProp<$short>> for Prop<$full> {
            fn from(signal: SignalProp<$short>) -> Self {
                signal.0.map($convert)
            }
        }
    )+};
}

from_shorthands! {
    f32 => Padding: Padding::from,
    (f32, f32) => Padding: Padding::from,
    [f32; 2] => Vec2: Vec2::from,
    f32 => Vec2: Vec2::splat,
    Color32 => Background: Background::Color,
    Part => Background: Background::Part,
    Brush => Background: Background::Brush,
    Image => Background: |image| Background::Brush(Brush::picture(image)),
    PerLook<Brush> => Background: |brushes| Background::Looks(std::sync::Arc::new(brushes)),
}
