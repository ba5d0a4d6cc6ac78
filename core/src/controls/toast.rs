//! Short messages that come and go by themselves.

use std::cell::Cell;
use std::collections::VecDeque;
use std::rc::Rc;

use super::overlay::Overlay;
use super::tooltip_view::card;
use crate::geometry::length;
use crate::reactive::Value;
use crate::{NodeId, prelude::*};

/// The widget of [`toasts`].
pub struct Toasts<T: Value> {
    queue: List<T>,
    build: Rc<dyn Fn(&T) -> View>,
    place: Align2,
    seconds: f32,
    at_once: usize,
    showing: Showing<T>,
}

/// What a patch takes over.
struct Showing<T: Value> {
    /// Oldest first, each with a number of its own.
    toasts: List<(u64, T)>,
    /// When each of them goes.
    ends: VecDeque<f64>,
    count: u64,
    layer: Option<NodeId>,
    /// Not all of them fit the window.
    overflows: Rc<Cell<bool>>,
}

/// Shows each item that is pushed on `queue` for a few seconds, above every dialog, and takes it off the list as it
/// comes up. Put it anywhere that stays shown: while it is hidden, the items wait.
///
/// A toast takes no input, and a screen reader says all the text in it.
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver};
/// let news = List::new();
/// let mut ui = Driver::new(column((button("Save"), toasts(&news, |text| label(*text)))));
///
/// news.push("Game saved");
/// ui.step();
/// assert!(ui.shows("Game saved"));
/// ui.rest();
/// assert!(!ui.shows("Game saved"));
/// ```
#[doc(alias = "notification")]
pub fn toasts<T: Value, V: Into<View>>(
    queue: &List<T>,
    build: impl Fn(&T) -> V + 'static,
) -> Element<Toasts<T>> {
    let toasts = Toasts {
        queue: queue.clone(),
        build: Rc::new(move |item| build(item).into()),
        place: Align2::RIGHT_TOP,
        seconds: 5.0,
        at_once: 3,
        showing: Showing {
            toasts: List::new(),
            ends: VecDeque::new(),
            count: 0,
            layer: None,
            overflows: Rc::default(),
        },
    };
    Element::new(toasts)
        .fragment()
        .watch(queue.map(|queue| queue.len()), |toasts, cx, _: usize| toasts.turn(cx))
}

impl<T: Value> Element<Toasts<T>> {
    /// Sets where in the window they go. The default is the top right.
    pub fn place(self, place: Align2) -> Self {
        self.configure(|toasts| toasts.place = place)
    }

    /// Sets how long each one shows. The default is 5 seconds, and the least is a tenth of one.
    pub fn seconds(self, seconds: impl Into<Prop<f32>>) -> Self {
        self.bind(seconds, |toasts, seconds| toasts.seconds = length(seconds).max(0.1))
    }

    /// Sets how many show together, from 1 up. The default is 3.
    pub fn at_once(self, count: usize) -> Self {
        self.configure(|toasts| toasts.at_once = count.max(1))
    }
}

impl<T: Value> Toasts<T> {
    /// Takes down those whose time is up, and brings on as many as there is room for.
    fn turn(&mut self, cx: &mut Cx<'_>) {
        let (now, showing) = (cx.now(), &mut self.showing);
        while showing.ends.pop_front_if(|end| *end <= now).is_some() {
            _ = showing.toasts.remove(0);
            // Those that were out of sight have not had their time.
            if showing.overflows.get() {
                showing.ends.iter_mut().for_each(|end| *end = now + f64::from(self.seconds));
            }
        }
        while showing.ends.len() < self.at_once
            && cx.world.nodes[cx.node].inherited.live
            && let Ok(item) = self.queue.remove(0)
        {
            showing.count += 1;
            showing.toasts.push((showing.count, item));
            showing.ends.push_back(now + f64::from(self.seconds));
        }
        match showing.ends.front() {
            Some(end) => {
                cx.wake_in((end - now) as f32);
                if showing.layer.is_none() {
                    self.showing.layer = Some(cx.add(self.layer()));
                }
            }
            None => showing.layer.take().into_iter().for_each(|layer| cx.remove(layer)),
        }
    }

    fn layer(&self) -> View {
        let build = self.build.clone();
        let toast = move |(_, item): &(u64, T)| {
            card(Part::Toast, build(item)).enter_and_leave(Motion::fade().and(Motion::zoom(0.9))).glide(0.2)
        };
        let toasts = column(each(&self.showing.toasts, |(number, _)| *number, toast));
        Element::new(Corner(self.place, self.showing.overflows.clone()))
            .overlay(Overlay::Toasts)
            .leave(Motion::fade())
            .children(toasts)
            .into()
    }
}

impl<T: Value> Widget for Toasts<T> {
    fn listens(&self) -> &'static [EventKind] {
        &[EventKind::Timer, EventKind::Usable]
    }

    fn patch(&mut self, old: Self, cx: &mut Cx<'_>) {
        self.showing = old.showing;
        self.showing.layer = self.showing.layer.map(|layer| cx.patch(layer, self.layer()));
        cx.keep_children();
    }

    fn event(&mut self, cx: &mut Cx<'_>, _: &Event) {
        self.turn(cx);
    }
}

/// Keeps its child at one place in the window, clear of the edges, and says whether it is too tall.
struct Corner(Align2, Rc<Cell<bool>>);

impl Widget for Corner {
    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis) {
        let (margin, hint) = (cx.theme().inset, cx.hint(0, axis));
        let room = (cx.size()[axis.index()] - 2.0 * margin).max(0.0);
        // One width for all, so that they do not jump as others come and go.
        let wanted = if axis == Axis::Horizontal { 18.0 * cx.theme().text_size } else { hint.preferred };
        let len = wanted.min(room);
        if axis == Axis::Vertical {
            self.1.set(wanted > room);
        }
        cx.place(0, axis, (margin + (room - len) * self.0[axis.index()].to_factor()).into(), len);
    }
}
