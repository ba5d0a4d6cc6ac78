//! The one trait behind built-in and user widgets alike.

use std::any::Any;
use std::ops::Range;

pub use accesskit::Role;

use crate::layout::GridShape;
use crate::{Area, Axis, Cx, Event, EventKind, LayoutCx, NodeId, PaintCx, SizeHint, Text, View};

/// The behaviour of a node. Every method has a default; with none overridden, the node is an invisible
/// box whose children each fill it.
///
/// No widget calls another: the tree does the recursion. It also lays a widget out and paints it again
/// after each event or binding that reaches it.
///
/// ```
/// use egui_reticle_core::prelude::*;
///
/// struct Lamp { lit: bool }
///
/// impl Widget for Lamp {
///     fn paint(&self, cx: &mut PaintCx) {
///         let color = if self.lit { Color32::YELLOW } else { Color32::DARK_GRAY };
///         cx.fill(cx.rect(), 8.0, color);
///     }
/// }
///
/// let lit = State::new(false);
/// let lamp = Element::new(Lamp { lit: false }).bind(&lit, |lamp, lit| lamp.lit = lit).size([16.0, 16.0]);
/// ```
pub trait Widget: Any {
    /// The kinds of event that [`event`](Self::event) wants. Asked when it is mounted.
    fn listens(&self) -> &'static [EventKind] {
        &[]
    }

    /// Takes what is transient, such as a draft or an animation, from the widget that this one is patched over.
    ///
    /// Children that `old` added with [`Cx::add`] are removed, unless this calls [`Cx::keep_children`].
    fn patch(&mut self, old: Self, cx: &mut Cx<'_>)
    where
        Self: Sized,
    {
        let _ = (old, cx);
    }

    /// Runs when the widget joins the tree, also by a patch, after its bindings have their first values.
    fn mount(&mut self, cx: &mut Cx<'_>) {
        let _ = cx;
    }

    /// Children that are part of the widget, such as a dropdown's list. They follow those that the app gave it,
    /// and are patched like them.
    fn own_children(&self) -> Vec<View> {
        Vec::new()
    }

    /// Handles an event, which uses it up unless this calls [`Cx::pass`].
    fn event(&mut self, cx: &mut Cx<'_>, event: &Event) {
        let _ = (cx, event);
    }

    /// The size wanted along `axis`. Widths are measured and set first, so a height may depend on the width.
    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        cx.largest_child(axis)
    }

    /// Places the children along `axis`.
    fn arrange(&mut self, cx: &mut LayoutCx<'_>, axis: Axis) {
        cx.stack_children(axis, 0.0.into(), emath::Align::Center);
    }

    /// Whether `measure` and `arrange` read the children's hints. If not, the children are not measured.
    fn measures_children(&self) -> bool {
        true
    }

    /// Draws the node, under its children.
    fn paint(&self, cx: &mut PaintCx<'_>) {
        let _ = cx;
    }

    /// Says what the node is, for assistive technology and for finding it by name.
    fn describe(&self) -> Description {
        Description::default()
    }

    /// How the children are arranged, which navigation follows.
    fn navigate(&self) -> Arrangement<'_> {
        Arrangement::Free
    }

    /// The axis along which the control uses up every move, as a slider does. The navigation audit asks.
    fn keeps_axis(&self) -> Option<Axis> {
        None
    }

    /// The command that a click on it gives, as on a prompt. A screen reader can then click it, and
    /// [`hold_to_confirm`](crate::Element::hold_to_confirm) applies to that command.
    fn shortcut(&self) -> Option<crate::Nav> {
        None
    }
}

/// What a node is and holds.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Description {
    /// Its role. Nodes with none, and no name, are left out of the accessibility tree.
    pub role: Option<Role>,
    /// Its name, unless it was given one with [`named`](crate::Element::named).
    pub name: Option<Text>,
    /// Its value as text.
    pub value: Option<Text>,
    /// Whether it is on, or the chosen one among its siblings.
    pub on: Option<bool>,
    /// Whether its list is open.
    pub expanded: Option<bool>,
    /// Its value as a number, then the least and the greatest.
    pub number: Option<[f64; 3]>,
}

impl Description {
    /// A node with this role and, unless it is empty, this name.
    pub fn new(role: Role, name: &Text) -> Self {
        Self { name: (!name.is_empty()).then(|| name.clone()), ..role.into() }
    }

    /// The same, with this value.
    #[must_use]
    pub fn with_value(self, value: impl Into<Option<Text>>) -> Self {
        Self { value: value.into(), ..self }
    }
}

impl From<Role> for Description {
    fn from(role: Role) -> Self {
        Self { role: Some(role), ..Self::default() }
    }
}

/// How a container's children lie, for navigation.
#[derive(Clone, Copy)]
#[non_exhaustive]
pub enum Arrangement<'a> {
    /// Anywhere: moves go by geometry.
    Free,
    /// One after another, in this direction.
    Line(crate::Direction),
    /// Left to right, in lines from the top down. Each range holds the numbers of one line's children.
    Wrapped(&'a [Range<usize>]),
    /// In the cells of a grid.
    Grid(&'a GridShape),
    /// In the cells of a grid of which only some are built.
    Virtual(&'a dyn Collection),
}

impl<'a> Arrangement<'a> {
    pub(crate) fn collection(self) -> Option<&'a dyn Collection> {
        if let Self::Virtual(collection) = self { Some(collection) } else { None }
    }
}

/// A virtual collection, as navigation sees it. It gets [`Event::Build`] for items that are needed.
pub trait Collection {
    /// Which item lies next to which. For places, ask [`area`](Self::area).
    fn shape(&self) -> &GridShape;

    /// How many items there are. The shape follows this only once the collection is laid out.
    fn count(&self) -> usize {
        self.shape().count()
    }

    /// Where an item lies in the content. For one that has not been measured, this is an estimate.
    fn area(&self, index: usize) -> Area {
        self.shape().area(index)
    }

    /// The items of the lines that meet `range`, which runs along the axis that the content scrolls on.
    fn items_within(&self, range: Range<f64>) -> Range<usize> {
        self.shape().cells_within(range)
    }

    /// How much of the top of the view a [pinned](Cx::pin) header hides while this item is there.
    fn cover(&self, index: usize) -> f64 {
        let _ = index;
        0.0
    }

    /// Whether building an item can change where it and the others lie.
    fn estimates(&self) -> bool {
        false
    }

    /// The child that shows this item, if it is built.
    fn child(&self, index: usize) -> Option<NodeId>;

    /// The item that this child shows.
    fn index_of(&self, child: NodeId) -> Option<usize>;

    /// Whether the item is known to hold no usable control, so that it need not be built to find out.
    fn skips(&self, index: usize) -> bool;

    /// What [`find`](Self::find) knows an item by, also in a collection that is built again later. With nothing,
    /// a [`Memento`](crate::Memento) goes by the index.
    fn item(&self, index: usize) -> Option<Box<dyn Any>> {
        let _ = index;
        None
    }

    /// Where an [`item`](Self::item) is now.
    fn find(&self, item: &dyn Any, last_seen_at: usize) -> Option<usize> {
        let _ = (item, last_seen_at);
        None
    }
}
