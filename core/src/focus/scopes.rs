//! Scopes keep the selection inside them while they are shown. Each remembers its own place, so closing
//! one gives the selection back. A hidden page remembers its place in the same way.

use super::Focus;
use super::reveal::Sight;
use crate::passes::Heirs;
use crate::tree::World;
use crate::{Area, NodeId};

/// Where a scope's selection is, or last was.
#[derive(Clone, Copy)]
pub(super) enum Place {
    Nowhere,
    Node(NodeId),
    /// It was removed, and `next` is the child of `parent` that is in its place, or else the last.
    Vacant {
        parent: NodeId,
        next: Option<NodeId>,
        area: Area,
    },
}

impl Place {
    fn node(self) -> Option<NodeId> {
        match self {
            Self::Nowhere => None,
            Self::Node(id) => Some(id),
            Self::Vacant { next, .. } => next,
        }
    }
}

pub(super) struct Scope {
    pub root: NodeId,
    /// Counts up as scopes appear. `None` while it is hidden.
    pub opened: Option<u64>,
    pub place: Place,
    /// It is no scope, but a hidden container whose place is kept until it is shown again.
    pub is_parked: bool,
    /// How much of its selection must show when it is uncovered or shown again.
    pub sight: Sight,
}

/// A place that is about to go: its scope's root, the surviving parent, its heir, and the last survivor before it.
pub(crate) struct Vacancy {
    scope: NodeId,
    parent: NodeId,
    heir: Option<NodeId>,
    after: Option<NodeId>,
    area: Area,
}

impl Focus {
    pub(super) fn place_in(&self, scope: NodeId) -> Place {
        self.scopes.iter().find(|known| known.root == scope).map_or(Place::Nowhere, |scope| scope.place)
    }

    pub(super) fn set_place(&mut self, scope: NodeId, place: Place) {
        self.scope_mut(scope).into_iter().for_each(|scope| scope.place = place);
    }

    pub(super) fn scope_mut(&mut self, root: NodeId) -> Option<&mut Scope> {
        self.scopes.iter_mut().find(|scope| scope.root == root)
    }

    pub(super) fn parked_in(&self, root: NodeId) -> Option<&Scope> {
        self.scopes.iter().find(|scope| scope.is_parked && scope.root == root)
    }

    /// The controls that hold or will get back a selection.
    pub fn selections(&self) -> impl Iterator<Item = NodeId> {
        self.scopes.iter().filter_map(|scope| if let Place::Node(id) = scope.place { Some(id) } else { None })
    }

    /// Those, and the nodes that stand in for removed ones.
    pub fn remembered(&self) -> impl Iterator<Item = NodeId> {
        self.scopes.iter().filter_map(|scope| scope.place.node())
    }
}

impl World {
    #[inline]
    pub fn can_select(&self, id: NodeId) -> bool {
        self.nodes.get(id).is_some_and(|node| node.is_usable() && node.inherited.scope == self.focus.top)
    }

    /// Whether the selection is in a node, was there until it was cleared, or waits for a page in it.
    pub fn selection_belongs_in(&self, id: NodeId) -> bool {
        let place = self.focus.awaited.or(self.focus.selected).or(self.focus.place_in(self.focus.top).node());
        place.is_some_and(|place| self.nodes.contains(id, place))
    }

    /// Where commands start: at the selection, or if that was cleared, around where it was. So a click on empty
    /// space does not take Cancel past the page's own handler.
    pub fn command_target(&self) -> NodeId {
        let around_last = || match self.focus.place_in(self.focus.top) {
            Place::Node(last) if last != self.focus.top && self.can_select(last) => self.nodes[last].parent,
            _ => None,
        };
        self.focus.selected.or_else(around_last).unwrap_or(self.focus.top)
    }

    /// The top scope is in the highest layer, and within a layer the one that appeared last.
    pub fn find_top_scope(&mut self) {
        let focus = &mut self.focus;
        for scope in &mut focus.scopes {
            focus.openings += 1;
            scope.opened =
                self.nodes[scope.root].inherited.live.then_some(scope.opened.unwrap_or(focus.openings));
        }
        let layer_of = |scope: &Scope| {
            self.layers.iter().position(|layer| layer.root == self.nodes[scope.root].inherited.layer)
        };
        let open = focus.scopes.iter().filter(|scope| scope.opened.is_some() && !scope.is_parked);
        let top =
            open.max_by_key(|scope| (layer_of(scope), scope.opened)).map_or(self.root, |scope| scope.root);
        let former = std::mem::replace(&mut focus.top, top);
        if former != top {
            self.devices.space_types_until = 0.0;
            let sight = if focus.is_followed { Sight::Whole } else { Sight::None };
            focus.scope_mut(former).into_iter().for_each(|scope| scope.sight = sight);
            focus.is_followed = focus.scope_mut(top).is_some_and(|scope| scope.sight == Sight::Whole);
            (focus.lost, focus.worth_retrying, focus.has_controls) = (true, true, None);
        }
    }

    /// Starts following the control that was last selected in a container that is being hidden.
    pub fn park(&mut self, root: NodeId) {
        let last = self.nodes[root].family.as_ref().and_then(|family| family.last_selected);
        if let Some(last) = last.filter(|last| self.nodes.get(*last).is_some())
            && self.focus.scopes.iter().all(|scope| scope.root != root)
        {
            // A view may still be gliding to the selection.
            let is_followed = self.focus.is_followed && self.focus.selected == Some(last);
            let sight = if is_followed { Sight::Whole } else { self.sight_of(last) };
            self.focus.scopes.push(Scope {
                root,
                opened: None,
                place: Place::Node(last),
                is_parked: true,
                sight,
            });
        }
    }

    /// A view was scrolled on purpose, so no selection in it is to be kept in sight, now or when it comes back.
    pub fn stop_following_in(&mut self, view: NodeId) {
        let is_inside = |id: NodeId| self.nodes.contains(view, id);
        self.focus.is_followed &= !self.focus.selected.is_some_and(is_inside);
        let inside = self.focus.scopes.iter_mut().filter(|scope| scope.place.node().is_some_and(is_inside));
        inside.for_each(|scope| scope.sight = Sight::None);
    }

    pub fn unpark_shown(&mut self) {
        self.focus.scopes.retain(|scope| !(scope.is_parked && self.nodes[scope.root].spec.visible));
    }

    pub fn coming_vacancies(&self, heirs: &Heirs) -> Vec<Vacancy> {
        let nodes = &self.nodes;
        let vacancy = |scope: &Scope| {
            let (id, area) = match scope.place {
                Place::Nowhere => return None,
                Place::Node(id) => (id, nodes.area(id)),
                Place::Vacant { parent, next, area } => (next.unwrap_or(parent), area),
            };
            let gone = nodes.lineage(id).take_while(|id| nodes[*id].doomed).last()?;
            let parent = nodes[gone].parent?;
            let survivor = |id: NodeId| {
                let survivor = heirs.get(&id).map_or(id, |heir| heir.node);
                nodes
                    .get(survivor)
                    .filter(|node| !node.doomed && node.parent == Some(parent) && !node.spec.is_fragment())
                    .map(|_| survivor)
            };
            let before = nodes[parent].children().iter().take_while(|child| **child != gone);
            Some(Vacancy {
                scope: scope.root,
                parent,
                heir: survivor(gone),
                after: before.copied().filter_map(survivor).last(),
                area,
            })
        };
        self.focus.scopes.iter().filter_map(vacancy).collect()
    }

    pub fn record_vacancies(&mut self, vacancies: Vec<Vacancy>) {
        for Vacancy { scope, parent, heir, after, area } in vacancies {
            let index = after.map_or(0, |after| self.nodes[after].index as usize + 1);
            let children = self.nodes[parent].children();
            let next = heir.or(children.get(index).or(children.last()).copied());
            self.focus.set_place(scope, Place::Vacant { parent, next, area });
        }
    }
}
