//! What the tree knows about a node, apart from its widget.

use std::any::TypeId;
use std::rc::Rc;

use emath::Vec2;

use super::spatial::SpatialIndex;
use super::{Restyle, Styling};
use crate::event::Kinds;
use crate::layout::SizeOverride;
use crate::motion::Moves;
use crate::scroll::{ScrollSettings, ScrollView};
use crate::style::Fade;
use crate::{Anchor, Area, Background, NavMode, SizeHint, Text, Transition, Wrap};

slotmap::new_key_type! {
    /// A node in a tree. The id of a removed node is never reused, and using it does nothing.
    pub struct NodeId;
}

/// Who decides where a node goes.
#[derive(Clone, Default, PartialEq)]
pub(crate) enum Placement {
    /// The parent's widget.
    #[default]
    Flow,
    Anchored(Box<Anchor>),
    At(Area),
    /// It covers the window, in a layer of its own.
    Layer,
    /// It has no box; its children count as its parent's.
    Fragment,
}

/// What a patch cannot change about a node: its widget's type, and whether it is a fragment, a layer, a scroll
/// view or a focus scope.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Kind(TypeId, [bool; 4]);

/// What the app set on an element.
#[derive(Default)]
pub(crate) struct Spec {
    pub id: Option<Text>,
    pub name: Option<Text>,
    pub placement: Placement,
    pub size: [SizeOverride; 2],
    pub hidden: bool,
    pub disabled: bool,
    /// Still drawn, but out of play.
    pub inert: bool,
    pub selectable: Option<bool>,
    pub blocks_pointer: Option<bool>,
    pub pointer_through: bool,
    pub ignores_groups: bool,
    pub clips: bool,
    pub scrolls: bool,
    pub is_scope: bool,
    pub remembers: bool,
    pub first_selected: bool,
    pub selects_on_hover: bool,
    pub keeps_selection: bool,
    pub screen_wide: bool,
    pub transition_target: bool,
    /// It is what the app gave the screen.
    pub is_content: bool,
    pub mode: NavMode,
    pub wrap: [Wrap; 2],
    pub rare: Option<Box<Rare>>,
}

/// Settings that few nodes have, boxed to keep the others small.
pub(crate) struct Rare {
    pub alpha: f32,
    pub moves: Option<Box<Moves>>,
    pub scroll: Option<ScrollSettings>,
    pub background: Option<Background>,
    pub restyles: Vec<Restyle>,
    pub transition: Transition,
    pub links: [Option<Text>; 4],
    pub claim: Option<crate::seats::Claim>,
    pub controls: Option<Box<crate::controls::ControlSpec>>,
}

impl Spec {
    pub fn rare(&mut self) -> &mut Rare {
        self.rare.get_or_insert_with(|| {
            let (moves, scroll, background, restyles, transition, links, controls) = Default::default();
            Box::new(Rare {
                alpha: 1.0,
                claim: None,
                moves,
                scroll,
                background,
                restyles,
                transition,
                links,
                controls,
            })
        })
    }

    pub fn kind(&self, widget: TypeId) -> Kind {
        Kind(widget, [self.is_fragment(), self.is_layer(), self.scrolls, self.is_scope])
    }

    pub fn scroll(&self) -> Option<&ScrollSettings> {
        self.rare.as_ref()?.scroll.as_ref()
    }

    #[inline]
    pub fn transition(&self) -> &Transition {
        self.rare.as_ref().map_or(&Transition::Themed, |rare| &rare.transition)
    }

    #[inline]
    pub fn background(&self) -> Option<&Background> {
        self.rare.as_ref()?.background.as_ref()
    }

    #[inline]
    pub fn is_layer(&self) -> bool {
        matches!(self.placement, Placement::Layer)
    }

    #[inline]
    pub fn is_fragment(&self) -> bool {
        matches!(self.placement, Placement::Fragment)
    }

    #[inline]
    pub fn in_flow(&self) -> bool {
        matches!(self.placement, Placement::Flow)
    }
}

/// What an edit of a widget or of its [`Spec`] can invalidate.
#[derive(Clone, Copy)]
pub(crate) enum Effect {
    Widget,
    Name,
    Paint,
    /// Where it is drawn.
    Pose,
    /// How it is drawn, but neither what nor where.
    Scene,
    Look,
    Layout,
    Place,
    Inherit,
    Visibility,
}

/// What a node gets from its ancestors, with its own settings applied.
pub(crate) struct Inherited {
    pub shown: bool,
    /// Shown and not inert.
    pub live: bool,
    pub enabled: bool,
    pub takes_pointer: bool,
    /// The seats that may use it.
    pub seats: crate::SeatSet,
    pub theme: Rc<Styling>,
    /// The nearest control, this node included.
    pub control: Option<NodeId>,
    /// The nearest scrolling ancestor in the same layer.
    pub scroller: Option<NodeId>,
    pub scope: NodeId,
    pub layer: NodeId,
}

impl Inherited {
    /// All that can change its look or its use, but for the theme.
    pub fn flags(&self) -> ([bool; 4], Option<NodeId>, crate::SeatSet) {
        ([self.shown, self.live, self.enabled, self.takes_pointer], self.control, self.seats)
    }
}

pub(crate) struct Node {
    /// The nearest ancestor that has a box.
    pub parent: Option<NodeId>,
    /// The node that it was added to: its parent, or a fragment.
    pub owner: Option<NodeId>,
    pub kind: Kind,
    /// It came with its owner's view, and not from `Cx::add`.
    pub is_declared: bool,
    pub spec: Spec,
    pub inherited: Inherited,
    pub family: Option<Box<Family>>,
    /// Its place in its parent's `children`, and in `flow` if it is there.
    pub index: u32,
    pub flow_index: u32,
    /// What its widget and handlers listen for.
    pub listens: Kinds,
    pub fade: Fade,
    /// The frame in which it last appeared. Animations that start in that frame are skipped.
    pub appeared: u64,
    /// It is being removed, and is hearing its last events.
    pub is_removed: bool,
}

impl Node {
    #[inline]
    pub fn is_control(&self) -> bool {
        self.spec.selectable == Some(true)
    }

    #[inline]
    pub fn is_active(&self) -> bool {
        self.inherited.live && self.inherited.enabled
    }

    #[inline]
    pub fn is_usable(&self) -> bool {
        self.is_control() && self.is_active()
    }

    /// Whether a move may land here.
    #[inline]
    pub fn is_navigable(&self) -> bool {
        self.is_usable() && self.spec.mode != NavMode::None
    }

    #[inline]
    pub fn blocks_pointer(&self) -> bool {
        let by_default =
            || self.is_control() || self.listens.overlaps(Kinds::POINTER) || self.spec.background().is_some();
        self.inherited.takes_pointer
            && self.inherited.live
            && self.spec.blocks_pointer.unwrap_or_else(by_default)
    }

    /// The name that its link leads to, for a direction on the screen.
    pub fn link(&self, direction: crate::Direction) -> Option<&Text> {
        self.spec.rare.as_ref()?.links[self.facing(direction) as usize].as_ref()
    }

    /// What it listens for without handlers.
    pub fn built_in_kinds(&self, widget: &dyn crate::Widget) -> Kinds {
        let own = Kinds::of(widget.listens());
        if self.spec.scrolls { own.with(crate::scroll::GESTURES) } else { own }
    }

    #[inline]
    pub fn children(&self) -> &[NodeId] {
        self.family.as_ref().map_or(&[], |family| &family.children)
    }

    #[inline]
    pub fn flow(&self) -> &[NodeId] {
        self.family.as_ref().map_or(&[], |family| &family.flow)
    }

    pub fn parts(&self) -> &[NodeId] {
        self.family.as_ref().map_or(&[], |family| &family.parts)
    }

    /// How far its content is moved on the screen. Sideways, that is negative in a mirrored view.
    #[inline]
    pub fn scroll(&self) -> [f64; 2] {
        self.view().map_or([0.0; 2], |view| view.flip_step(view.offset()))
    }

    /// How far it is scrolled from where its content starts.
    pub fn scroll_offset(&self) -> [f64; 2] {
        self.view().map_or([0.0; 2], ScrollView::offset)
    }

    #[inline]
    pub fn view(&self) -> Option<&ScrollView> {
        self.family.as_ref()?.view.as_deref()
    }

    pub fn family(&mut self) -> &mut Family {
        self.family.get_or_insert_default()
    }
}

/// What only a node with children needs.
#[derive(Default)]
pub(crate) struct Family {
    /// The nodes added to it, fragments included.
    pub parts: Vec<NodeId>,
    /// The same, with each fragment replaced by its children.
    pub children: Vec<NodeId>,
    /// The visible children that its widget lays out.
    pub flow: Vec<NodeId>,
    /// The children outside the flow, but for layers and the cells of a scrolling node.
    pub loose: Vec<NodeId>,
    pub needs_regroup: bool,
    pub spatial: SpatialIndex,
    pub view: Option<Box<ScrollView>>,
}

/// The part of a node that layout touches, kept apart so that placing many children stays in cache.
#[derive(Default)]
pub(crate) struct Geometry {
    /// Relative to the parent's content; for a layer, to the screen.
    pub start: [f64; 2],
    pub size: Vec2,
    pub hint: [SizeHint; 2],
    /// Its place in its parent's spatial index.
    pub slot: u32,
    pub depth: u16,
    /// The layout steps that it is queued for, one bit each.
    pub queued: u8,
    /// Something reads its hints.
    pub measured: bool,
    /// It has children to place, or wants to hear of its size.
    pub arranges: bool,
    /// It skipped layout while hidden.
    pub deferred: bool,
    /// Its parent's spatial index has yet to see where it is now.
    pub moved: bool,
    /// It can be drawn elsewhere than here.
    pub is_posed: bool,
}

impl Geometry {
    #[inline]
    pub fn effective_hint(&self, axis: crate::Axis) -> SizeHint {
        let hint = self.hint[axis.index()];
        SizeHint { preferred: hint.preferred.max(hint.min), ..hint }
    }

    #[inline]
    pub fn area(&self) -> Area {
        Area::new(self.start, self.size)
    }
}
