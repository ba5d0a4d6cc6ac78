//! A property that eases towards the value of another.

use std::any::TypeId;
use std::panic::Location;
use std::rc::Rc;
use std::task::Waker;

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2};

use super::Timing;
use super::clock::{Clock, Origin, SharedTrack};
use super::timing::Track;
use crate::reactive::{Derived, Value};
use crate::{Background, Padding, Prop, SignalProp};

/// A value that can ease, because it is made of up to four numbers.
pub trait Easeable: Clone + 'static {
    /// Its numbers, with zeros for those that it does not need.
    fn to_numbers(&self) -> [f64; 4];

    /// The nearest value to these numbers. A spring can take them past both ends.
    fn from_numbers(numbers: [f64; 4]) -> Self;
}

macro_rules! easeable_numbers {
    ($finish:expr => $($number:ty),+) => {$(
        impl Easeable for $number {
            fn to_numbers(&self) -> [f64; 4] {
                [*self as f64, 0.0, 0.0, 0.0]
            }

            fn from_numbers([number, ..]: [f64; 4]) -> Self {
                $finish(number) as Self
            }
        }
    )+};
}

easeable_numbers!(std::convert::identity => f32, f64);
easeable_numbers!(f64::round => i32, u32, i64, u64, usize);

macro_rules! easeable_groups {
    ($($group:ty: $it:ident => $split:expr, $numbers:pat => $join:expr;)+) => {$(
        impl Easeable for $group {
            fn to_numbers(&self) -> [f64; 4] {
                let $it = self;
                $split.map(f64::from)
            }

            fn from_numbers(numbers: [f64; 4]) -> Self {
                let $numbers = numbers.map(|number| number as f32);
                $join
            }
        }
    )+};
}

easeable_groups! {
    Vec2: it => [it.x, it.y, 0.0, 0.0], [x, y, ..] => Self { x, y };
    Pos2: it => [it.x, it.y, 0.0, 0.0], [x, y, ..] => Self { x, y };
    Rect: it => [it.min.x, it.max.x, it.min.y, it.max.y], [a, b, c, d] => Self::from_x_y_ranges(a..=b, c..=d);
    Padding: it => [it.left, it.right, it.top, it.bottom], [left, right, top, bottom] => Self { left, right, top, bottom };
    Color32: it => it.to_array(), channels => {
        let [red, green, blue, alpha] = channels.map(|channel| channel.round() as u8);
        Self::from_rgba_premultiplied(red, green, blue, alpha)
    };
}

/// Makes a state, a signal or a property ease towards each new value.
pub trait Ease<T> {
    /// A property for any setter. It starts at the first value, and goes to each later one from where it is then,
    /// also when a patch brings it from the same call. The state itself changes at once.
    ///
    /// ```
    /// # use egui_reticle_core::{Ease, Timing, prelude::*, testing::Driver};
    /// let width = State::new(100.0);
    /// let mut ui = Driver::new(row(button("Health").width(width.eased(Timing::spring(0.3, 0.2)))));
    ///
    /// width.set(200.0);
    /// ui.step();
    /// ui.advance(0.05);
    /// assert!((101.0..199.0).contains(&ui.get("Health").rect().width()));
    /// ```
    #[track_caller]
    fn eased(self, timing: impl Into<Timing>) -> Prop<T>;
}

impl<T: Easeable> Ease<T> for Prop<T> {
    fn eased(self, timing: impl Into<Timing>) -> Prop<T> {
        let (target, clock, track, is_adopted, was_moving) = Default::default();
        let mut eased = Eased {
            source: self,
            origin: (TypeId::of::<T>(), Location::caller()),
            timing: timing.into(),
            target,
            clock,
            track,
            is_adopted,
            was_moving,
        };
        Prop::from_poll(move |waker| eased.poll(waker))
    }
}

impl<T: Easeable + Value> Ease<T> for &Derived<T> {
    fn eased(self, timing: impl Into<Timing>) -> Prop<T> {
        Prop::<T>::from(self).eased(timing)
    }
}

impl<T: Easeable> Ease<T> for SignalProp<T> {
    fn eased(self, timing: impl Into<Timing>) -> Prop<T> {
        Prop::<T>::from(self).eased(timing)
    }
}

impl From<Prop<Color32>> for Prop<Background> {
    fn from(color: Prop<Color32>) -> Self {
        color.map(Background::Color)
    }
}

struct Eased<T> {
    source: Prop<T>,
    origin: Origin,
    timing: Timing,
    target: Option<T>,
    clock: Option<Rc<Clock>>,
    track: SharedTrack,
    /// The track is one that its node keeps.
    is_adopted: bool,
    was_moving: bool,
}

impl<T: Easeable> Eased<T> {
    fn poll(&mut self, waker: &Waker) -> Option<T> {
        let news = self.source.poll(waker);
        let is_news = news.is_some();
        self.target = news.or(self.target.take());
        self.clock = self.clock.take().or_else(Clock::lent);
        if !self.is_adopted
            && let Some(track) = self.clock.as_ref().and_then(|clock| clock.adopt(self.origin))
        {
            (self.track, self.is_adopted) = (track, true);
        }

        let (target, now) = (self.target.as_ref()?, self.clock.as_ref().and_then(|clock| clock.now()));
        let to = target.to_numbers();
        let track = match self.track.get().zip(now) {
            Some((track, _)) if track.target() == to => track,
            Some((track, now)) => track.heading_for(to, now, 0.0, self.timing),
            None => Track::resting_at(to),
        };
        self.track.set(Some(track));
        let moving = self.clock.as_ref().zip(now).filter(|(_, now)| track.is_running(*now));
        let was_moving = std::mem::replace(&mut self.was_moving, moving.is_some());
        let Some((clock, now)) = moving else { return (is_news || was_moving).then(|| target.clone()) };
        clock.wake_later(waker);
        Some(T::from_numbers(track.at(now)))
    }
}
