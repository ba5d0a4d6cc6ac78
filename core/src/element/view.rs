//! Elements with their widget's type erased, and the shapes that a list of children can take.

use std::any::Any;
use std::task::Waker;

use super::Element;
use crate::output::Action;
use crate::reactive::Subscription;
use crate::tree::{Effect, Spec};
use crate::{Cx, Event, EventKind, MAX_DEPTH, Widget};

/// Polls a source and stores what it has in the widget or its settings. It needs no tree, so a view can have
/// its values before it is mounted.
pub(crate) type Store = Box<dyn FnMut(&Waker, &mut dyn Widget, &mut Spec) -> Option<Effect>>;
/// Polls a source and reacts to what it has.
pub(crate) type React = Box<dyn FnMut(&Waker, &mut dyn Widget, &mut Cx<'_>)>;
type OnEvent = Box<dyn FnMut(&mut Cx<'_>, &Event)>;
type OnAction = Box<dyn FnMut(&mut Cx<'_>, &Action)>;

pub(crate) enum Binding {
    Store(Store),
    React(React),
    Listen(Box<Subscription>),
}

pub(crate) enum Handler {
    Event(EventKind, OnEvent),
    Action(OnAction),
}

impl Binding {
    pub fn listener(&self) -> Option<&Subscription> {
        if let Self::Listen(listener) = self { Some(listener) } else { None }
    }

    pub fn store(&mut self, waker: &Waker, widget: &mut dyn Widget, spec: &mut Spec) {
        if let Self::Store(store) = self {
            store(waker, widget, spec);
        }
    }
}

#[derive(Default)]
pub(crate) struct Parts {
    pub spec: Spec,
    pub children: Vec<View>,
    pub handlers: Vec<Handler>,
    pub bindings: Vec<Binding>,
    pub descendants: usize,
    levels_below: usize,
    /// A child was left out for nesting too deep.
    pub truncated: bool,
}

impl Parts {
    /// Refusing depth here, not at mounting, means that no view is ever too deep to drop.
    pub fn adopt(&mut self, child: View) {
        if child.parts.levels_below >= MAX_DEPTH {
            self.truncated = true;
            return;
        }
        self.levels_below = self.levels_below.max(child.parts.levels_below + 1);
        self.descendants += child.parts.descendants + 1;
        self.children.push(child);
    }
}

/// Any [`Element`], for when the widget's type differs from case to case. [`Element::into_view`] makes one.
#[must_use = "a view does nothing until it is in a screen"]
pub struct View {
    pub(crate) widget: Box<dyn Widget>,
    pub(crate) parts: Box<Parts>,
    /// [`Widget::patch`], for two widgets of this view's type.
    pub(crate) patch: fn(&mut dyn Widget, Box<dyn Widget>, &mut Cx<'_>),
}

impl<W: Widget> From<Element<W>> for View {
    fn from(element: Element<W>) -> Self {
        let patch = |new: &mut dyn Widget, old: Box<dyn Widget>, cx: &mut Cx<'_>| {
            if let (Some(new), Ok(old)) =
                ((new as &mut dyn Any).downcast_mut::<W>(), (old as Box<dyn Any>).downcast())
            {
                new.patch(*old, cx);
            }
        };
        Self { widget: Box::new(element.widget), parts: element.parts, patch }
    }
}

impl View {
    pub(crate) fn kind(&self) -> crate::tree::Kind {
        self.parts.spec.kind((&*self.widget as &dyn Any).type_id())
    }

    /// Like [`Element::area`]. A view that has a placement of its own, or no box, comes back as the error.
    pub fn try_area(mut self, area: crate::Area) -> Result<Self, Self> {
        if !self.parts.spec.in_flow() {
            return Err(self);
        }
        self.parts.spec.placement = crate::tree::Placement::At(area);
        Ok(self)
    }
}

/// A list of children: an element or view, or a tuple, array, `Vec`, `Option` or iterator of such lists.
///
/// `M` only tells those cases apart, and is always inferred.
#[diagnostic::on_unimplemented(
    message = "`{Self}` is not a list of children",
    note = "pass an element such as `label(\"..\")`, or a tuple of up to 16, a `Vec`, an `Option` or an iterator of them"
)]
pub trait Children<M> {
    /// Hands over each child, in order.
    fn add_to(self, add: &mut dyn FnMut(View));
}

impl<W: Widget> Children<View> for Element<W> {
    fn add_to(self, add: &mut dyn FnMut(View)) {
        add(self.into());
    }
}

impl Children<View> for View {
    fn add_to(self, add: &mut dyn FnMut(View)) {
        add(self);
    }
}

#[diagnostic::do_not_recommend]
impl<M, I: IntoIterator<Item: Children<M>>> Children<Vec<M>> for I {
    fn add_to(self, add: &mut dyn FnMut(View)) {
        self.into_iter().for_each(|child| child.add_to(add));
    }
}

impl Children<()> for () {
    fn add_to(self, _: &mut dyn FnMut(View)) {}
}

macro_rules! tuple_children {
    () => {};
    ($first:ident $marker:ident $($rest:ident $markers:ident)*) => {
        impl<$marker, $first: Children<$marker>, $($markers, $rest: Children<$markers>),*>
            Children<($marker, $($markers,)*)> for ($first, $($rest,)*)
        {
            #[expect(non_snake_case, reason = "the type parameters name the fields")]
            fn add_to(self, add: &mut dyn FnMut(View)) {
                let ($first, $($rest,)*) = self;
                $first.add_to(add);
                $($rest.add_to(add);)*
            }
        }
        tuple_children!($($rest $markers)*);
    };
}

tuple_children!(A Ma B Mb C Mc D Md E Me F Mf G Mg H Mh I Mi J Mj K Mk L Ml N Mn O Mo P Mp Q Mq);
