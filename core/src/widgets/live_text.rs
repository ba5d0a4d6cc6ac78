//! Text that may follow a state, for the places where a text is a value and no setter binds it.

use std::cell::RefCell;
use std::fmt::Display;
use std::rc::Rc;
use std::task::Waker;

use crate::reactive::{StateSignal, Value};
use crate::{IntoText, prelude::*};

/// A fixed text, or one that follows a state. An option holds one.
#[derive(Clone, Debug)]
pub struct LiveText(Kind);

#[derive(Clone, Debug)]
enum Kind {
    Fixed(Text),
    Live(Derived<Text>),
}

impl LiveText {
    /// The text as it is now.
    pub fn get(&self) -> Text {
        match &self.0 {
            Kind::Fixed(text) => text.clone(),
            Kind::Live(text) => text.get(),
        }
    }
}

impl PartialEq for LiveText {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Kind::Fixed(own), Kind::Fixed(other)) => own == other,
            (Kind::Live(own), Kind::Live(other)) => !own.is_other_than(other) && own.get() == other.get(),
            _ => false,
        }
    }
}

impl IntoText for LiveText {
    fn into_text(self) -> Prop<Text> {
        match self.0 {
            Kind::Fixed(text) => text.into(),
            Kind::Live(text) => text.into(),
        }
    }
}

/// A string or a [`Text`], or a state or derived value of anything that implements `Display`.
///
/// `M` only tells those cases apart, and is always inferred.
#[diagnostic::on_unimplemented(
    message = "`{Self}` cannot be shown as text",
    note = "give a string, or a state of something that implements `Display`; `state.map(..)` makes one"
)]
pub trait IntoLiveText<M> {
    /// The text.
    fn into_live_text(self) -> LiveText;
}

impl<S: Into<Text>> IntoLiveText<Text> for S {
    fn into_live_text(self) -> LiveText {
        LiveText(Kind::Fixed(self.into()))
    }
}

impl IntoLiveText<LiveText> for LiveText {
    fn into_live_text(self) -> LiveText {
        self
    }
}

macro_rules! from_states {
    ($($state:ty),+) => {$(
        impl<T: Value + Display> IntoLiveText<LiveText> for $state {
            fn into_live_text(self) -> LiveText {
                LiveText(Kind::Live(self.map(Text::of)))
            }
        }
    )+};
}

from_states!(State<T>, &State<T>, Derived<T>, &Derived<T>);

/// Tells a widget when one of the texts that it shows just now has changed. Clones share everything.
#[derive(Clone, Default)]
pub(super) struct Follower(Rc<RefCell<Followed>>);

#[derive(Default)]
struct Followed {
    signals: Vec<StateSignal<Text>>,
    waker: Option<Waker>,
}

impl Follower {
    /// Follows these in place of the others. Read them afterwards, so that no change is missed.
    pub fn follow<'a>(&self, texts: impl IntoIterator<Item = &'a LiveText>) {
        let Followed { signals, waker } = &mut *self.0.borrow_mut();
        let signal =
            |text: &LiveText| if let Kind::Live(text) = &text.0 { Some(text.signal()) } else { None };
        *signals = texts.into_iter().filter_map(signal).collect();
        if let Some(waker) = waker {
            signals.iter_mut().for_each(|signal| _ = signal.poll_latest(waker));
        }
    }

    /// For the widget to bind.
    pub fn changes(&self) -> Prop<()> {
        let followed = self.0.clone();
        Prop::from_poll(move |waker| {
            let followed = &mut *followed.borrow_mut();
            followed.waker = Some(waker.clone());
            let changed = followed.signals.iter_mut().filter_map(|signal| signal.poll_latest(waker));
            (changed.count() > 0).then_some(())
        })
    }
}
