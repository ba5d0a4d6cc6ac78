//! A property's value: a constant, or something to follow.

use std::fmt::Display;
use std::task::Waker;

use ecolor::Color32;
use egui_reticle_reactive::futures_signals::signal::Signal;
use egui_reticle_reactive::im::Vector;
use egui_reticle_reactive::{Derived, Latest, List, ListChange, State, Value};
use emath::Vec2;

use crate::{Background, Padding, Text};

type Poll<T> = Box<dyn FnMut(&Waker) -> Option<T>>;

enum Source<T> {
    Constant(Option<T>),
    Live(Poll<T>),
}

/// What a setter takes: a constant, a `&State`, a `Derived` value, or any signal through
/// [`Prop::from_signal`].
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
    /// Follows a list: each value is the edits since the last one, and the items after them.
    pub fn from_list(list: &List<T>) -> Self {
        let (list, mut changes) = (list.clone(), None);
        // Subscribing at the first poll means that an element that is never mounted queues nothing.
        Self::from_poll(move |waker| {
            let is_first = changes.is_none();
            let (edits, items) = changes.get_or_insert_with(|| list.changes()).catch_up(waker);
            (is_first || !edits.is_empty()).then(|| (if is_first { Vec::new() } else { edits }, items))
        })
    }
}

impl<T> From<T> for Prop<T> {
    fn from(value: T) -> Self {
        Self(Source::Constant(Some(value)))
    }
}

/// Text for a label or a name: a string, or a state of anything that implements `Display`.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be shown as text",
    note = "pass a `&str`, a `String`, or a state of something that implements `Display`; `state.map(..)` makes one"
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

macro_rules! from_states {
    ($($source:ty),+) => {$(
        impl<T: Value> From<$source> for Prop<T> {
            fn from(source: $source) -> Self {
                let mut signal = source.signal();
                Self::from_poll(move |waker| signal.poll_latest(waker))
            }
        }

        impl<T: Value + Display> IntoText for $source {
            fn into_text(self) -> Prop<Text> {
                Prop::<T>::from(self).map(|value| value.to_string().into())
            }
        }
    )+};
}

from_states!(State<T>, &State<T>, Derived<T>, &Derived<T>);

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
    )+};
}

from_shorthands! {
    f32 => Padding: Padding::from,
    (f32, f32) => Padding: Padding::from,
    [f32; 2] => Vec2: Vec2::from,
    f32 => Vec2: Vec2::splat,
    Color32 => Background: Background::Color,
}
