//! A read-only view of the nodes, for tests, tools and accessibility.

use emath::Rect;

use super::{NodeId, Tree};
use crate::{Description, Look, NavMode, Shape, SizeHint, Text, Theme};

/// A node, as it was when the last frame ended.
#[derive(Clone, Copy)]
pub struct NodeRef<'a> {
    pub(crate) tree: &'a Tree,
    id: NodeId,
}

/// Looking at the nodes.
impl Tree {
    /// The node with this id, unless it was removed.
    pub fn node(&self, id: NodeId) -> Option<NodeRef<'_>> {
        self.world.nodes.get(id).map(|_| NodeRef { tree: self, id })
    }

    /// The node that holds the whole screen.
    pub fn root(&self) -> NodeRef<'_> {
        NodeRef { tree: self, id: self.world.root }
    }

    /// The shown node with this id, else with this name. Among several, one in the open popup wins, then a control, then the earliest.
    pub fn find(&self, name: &str) -> Option<NodeRef<'_>> {
        self.node(self.id_named(name)?)
    }

    /// Every node, hidden ones too, in tree order.
    pub fn nodes(&self) -> impl Iterator<Item = NodeRef<'_>> {
        self.world.nodes.subtree(self.world.root).map(|id| NodeRef { tree: self, id })
    }

    /// The selected control.
    pub fn selected(&self) -> Option<NodeRef<'_>> {
        self.node(self.world.selection.selected()?)
    }

    /// Whether a popup is open.
    pub fn has_popup(&self) -> bool {
        self.top_scope().data().inherited.layer != self.world.root
    }

    /// The node that navigation is kept inside: the topmost popup or focus scope, else the root.
    pub fn top_scope(&self) -> NodeRef<'_> {
        self.node(self.world.scopes.top()).unwrap_or_else(|| self.root())
    }
}

impl<'a> NodeRef<'a> {
    pub(crate) fn data(&self) -> &'a super::Node {
        &self.tree.world.nodes[self.id]
    }

    /// Its id.
    pub fn id(&self) -> NodeId {
        self.id
    }

    /// The handle that [`Element::id`](crate::Element::id) gave it.
    pub fn handle(&self) -> Option<&'a str> {
        self.data().spec.id.as_deref()
    }

    /// The name it was given, else its text.
    pub fn name(&self) -> Option<Text> {
        self.tree.name_of(self.id)
    }

    /// Its role and value.
    pub fn describe(&self) -> Description {
        let mut own = self.tree.behaviours[self.id].widget.describe();
        let value = own.value.take().map(|value| self.tree.world.spoken(self.id, value));
        Description { name: self.name(), value, ..own }
    }

    /// Its widget, if that is a `W`.
    pub fn widget<W: crate::Widget>(&self) -> Option<&'a W> {
        (&*self.tree.behaviours[self.id].widget as &dyn std::any::Any).downcast_ref()
    }

    /// The nearest ancestor that has a box.
    pub fn parent(&self) -> Option<Self> {
        self.tree.node(self.data().parent?)
    }

    /// Its children, popups and hidden ones included.
    pub fn children(&self) -> impl ExactSizeIterator<Item = Self> + use<'a> {
        let tree = self.tree;
        self.data().children().iter().map(move |&id| Self { tree, id })
    }

    /// Where layout has put it on the screen, before snapping to pixels.
    pub fn rect(&self) -> Rect {
        self.tree.world.nodes.area(self.id).rect()
    }

    /// The upright box around where it is drawn, with its own and its ancestors' offsets, scales and rotations.
    /// What a control's look adds is left out.
    pub fn drawn_rect(&self) -> Rect {
        self.tree.world.nodes.drawn_area(self.id).rect()
    }

    /// The part of that box which no scroll view and no edge of the screen or the window cuts off, if any.
    pub fn visible_rect(&self) -> Option<Rect> {
        let area = self
            .tree
            .world
            .nodes
            .visible_drawn_area(self.id)
            .intersection(&self.tree.world.viewport.window.into());
        (self.is_shown() && area.has_surface()).then(|| area.rect())
    }

    /// Whether all of it is in view.
    pub fn is_in_view(&self) -> bool {
        let (world, area) = (&self.tree.world, self.tree.world.nodes.area(self.id));
        let in_window = area.intersection(&crate::Area::from(world.viewport.window).grown(0.01)) == area;
        self.visible_rect().is_some() && in_window && world.nodes.is_in_view(self.id)
    }

    /// The width and the height that it asks for. A grid does not ask its cells.
    pub fn size_hint(&self) -> [SizeHint; 2] {
        self.tree.world.nodes.geometry[self.id].hint
    }

    /// How far its content is scrolled, if it scrolls.
    pub fn scroll_offset(&self) -> Option<[f64; 2]> {
        self.data().spec.scrolls.then(|| self.data().scroll_offset())
    }

    /// Whether it and its ancestors are visible.
    pub fn is_shown(&self) -> bool {
        self.data().inherited.live
    }

    /// Whether it and its ancestors are enabled.
    pub fn is_enabled(&self) -> bool {
        self.data().inherited.enabled
    }

    /// Whether it is a control.
    pub fn is_control(&self) -> bool {
        self.data().is_control()
    }

    /// Whether it is part of a control, such as a tile's caption.
    pub fn is_part_of_control(&self) -> bool {
        self.data().inherited.control.is_some_and(|control| control != self.id)
    }

    /// Whether it is the root of a layer, such as a popup.
    pub fn is_layer(&self) -> bool {
        self.data().spec.is_layer()
    }

    /// Whether it is a control that can be selected now: shown, enabled and not under a popup.
    pub fn is_usable(&self) -> bool {
        self.tree.world.can_select(self.id)
    }

    /// The directions in which the selection can leave it.
    pub fn navigation(&self) -> NavMode {
        self.data().spec.mode
    }

    /// Its look. A node that is no control looks normal.
    pub fn look(&self) -> Look {
        self.data().fade.look
    }

    /// Its theme.
    pub fn theme(&self) -> &'a Theme {
        &self.data().inherited.theme
    }

    /// What it drew when it was last in view, in its own coordinates.
    pub fn shapes(&self) -> &'a [Shape] {
        self.tree.world.pictures.shapes(self.id)
    }
}

impl std::fmt::Display for NodeRef<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.name().as_deref().or(self.handle()) {
            Some(name) => write!(f, "{name:?}"),
            None => write!(f, "the unnamed node at {}", self.rect().min),
        }
    }
}

impl std::fmt::Debug for NodeRef<'_> {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        std::fmt::Display::fmt(self, f)
    }
}
