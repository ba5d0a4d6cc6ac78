//! Describing a tree: elements are built once, and their properties follow states from then on.

mod handlers;
mod prop;
mod setters;
mod view;

use std::any::Any;

use egui_reticle_reactive::{Change, Derived, Value};

pub use self::prop::{IntoText, Prop, SignalProp, SignalToProp};
pub(crate) use self::view::{Binding, Handler, Parts, React};
pub use self::view::{Children, View};
use crate::tree::{Effect, Placement, Spec};
use crate::{Cx, Widget};

/// A widget with its settings and children, not yet in a tree.
///
/// Functions such as [`button`](crate::widgets::button) make one. Most setters take a constant or a
/// state; with a state, the property follows it for as long as the node lives.
#[must_use = "an element does nothing until it is in a screen"]
pub struct Element<W> {
    widget: W,
    parts: Box<Parts>,
}

impl<W: Widget> Element<W> {
    /// An element for any widget, such as one of your own.
    pub fn new(widget: W) -> Self {
        Self { widget, parts: Box::default() }
    }

    /// Adds children: an element, or a tuple, array, `Vec`, `Option` or iterator of them.
    pub fn children<M>(mut self, children: impl Children<M>) -> Self {
        children.add_to(&mut |child| self.parts.adopt(child));
        self
    }

    /// Edits the widget now.
    pub fn configure(mut self, edit: impl FnOnce(&mut W)) -> Self {
        edit(&mut self.widget);
        self
    }

    /// Forgets the widget's type, so that the arms of a `match` can give different widgets.
    pub fn into_view(self) -> View {
        self.into()
    }

    /// The widget as it is so far.
    pub fn widget(&self) -> &W {
        &self.widget
    }

    /// Stores each value of `prop` in the widget, then lays it out and paints it again.
    pub fn bind<T: 'static>(
        mut self,
        prop: impl Into<Prop<T>>,
        mut store: impl FnMut(&mut W, T) + 'static,
    ) -> Self {
        match prop.into().into_constant() {
            Ok(value) => store(&mut self.widget, value),
            Err(mut prop) => self.parts.bindings.push(Binding::Store(Box::new(move |waker, widget, _| {
                store((widget as &mut dyn Any).downcast_mut()?, prop.poll(waker)?);
                Some(Effect::Widget)
            }))),
        }
        self
    }

    /// Calls `react` with the value of `prop` when the node is mounted or patched, and with the latest after each change.
    pub fn watch<T: 'static>(
        mut self,
        prop: impl Into<Prop<T>>,
        react: impl FnMut(&mut W, &mut Cx<'_>, T) + 'static,
    ) -> Self {
        self.parts.bindings.push(Binding::React(watching(prop.into(), react)));
        self
    }

    /// Calls `react` with every change of `value`, in order, while the node is in the tree.
    pub fn listen<T: Value>(
        self,
        value: &Derived<T>,
        react: impl Fn(&mut Cx<'_>, Change<T>) + 'static,
    ) -> Self {
        let mut listener = Some((value.clone(), react));
        self.watch((), move |_, cx, ()| {
            if let Some((value, react)) = listener.take() {
                cx.listen(&value, react);
            }
        })
    }

    /// Makes this a fragment: a node with no box, whose children take its place in its parent's layout.
    pub fn fragment(self) -> Self {
        self.spec(|spec| spec.placement = Placement::Fragment)
    }

    pub(crate) fn spec(mut self, edit: impl FnOnce(&mut Spec)) -> Self {
        edit(&mut self.parts.spec);
        self
    }

    pub(crate) fn spec_prop<T: 'static>(
        mut self,
        prop: Prop<T>,
        effect: Effect,
        store: impl Fn(&mut Spec, T) + 'static,
    ) -> Self {
        match prop.into_constant() {
            Ok(value) => store(&mut self.parts.spec, value),
            Err(mut prop) => self.parts.bindings.push(Binding::Store(Box::new(move |waker, _, spec| {
                store(spec, prop.poll(waker)?);
                Some(effect)
            }))),
        }
        self
    }
}

/// A binding that hands a widget of type `W` each new value of `prop`.
pub(crate) fn watching<W: Widget, T: 'static>(
    mut prop: Prop<T>,
    mut react: impl FnMut(&mut W, &mut Cx<'_>, T) + 'static,
) -> React {
    Box::new(move |waker, widget, cx| {
        if let (Some(value), Some(widget)) = (prop.poll(waker), (widget as &mut dyn Any).downcast_mut()) {
            react(widget, cx, value);
            cx.world.invalidate(cx.node, Effect::Widget);
        }
    })
}
