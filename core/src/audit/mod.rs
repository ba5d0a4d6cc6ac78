//! Checks that a pad can get everywhere, and back.

mod overlay;

use std::cell::Cell;
use std::collections::{HashMap, HashSet, VecDeque};

use crate::navigation::{Among, Search, Target};
use crate::{Direction, NodeId, SeatSet, Seats, Tree, Wrap};

/// One thing wrong with a screen's navigation.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum Finding {
    /// No run of moves leads to this control.
    #[error("{0} cannot be reached")]
    Unreachable(String),
    /// No run of moves leads back from this control.
    #[error("{0} cannot be left")]
    Trap(String),
    /// A link names nothing that can be selected.
    #[error("the {direction:?} link of {from} leads nowhere: nothing selectable is named {to:?}")]
    BrokenLink {
        /// The control or container that has the link.
        from: String,
        /// The link's direction.
        direction: Direction,
        /// The name that it gives.
        to: String,
    },
    /// With seats on, something that is wrong for some of them only.
    #[error("for {}, {}", seat_names(*.0), .1)]
    ForSeats(SeatSet, Box<Finding>),
}

fn seat_names(seats: SeatSet) -> String {
    let numbers = Vec::from_iter(seats.iter().map(|seat| seat.number().to_string()));
    format!("{} {}", if numbers.len() == 1 { "seat" } else { "seats" }, numbers.join(", "))
}

/// What [`Tree::audit`] found. It prints one finding to a line.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use = "call `assert_clean()`, or look at the findings"]
pub struct Audit {
    /// The findings in tree order, each with its control.
    pub findings: Vec<(NodeId, Finding)>,
}

impl Audit {
    /// Panics with the findings, if there are any.
    #[track_caller]
    pub fn assert_clean(&self) {
        assert!(self.findings.is_empty(), "the navigation audit found:\n{self}");
    }
}

impl std::fmt::Display for Audit {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.findings.iter().try_for_each(|(_, finding)| writeln!(f, "{finding}"))
    }
}

/// Each control that was reached, and those from which one move leads to it.
type Arrivals = HashMap<NodeId, Vec<NodeId>>;

impl Tree {
    /// Tries every direction from every usable control of the top scope, starting where the selection
    /// would. Open a popup or a page to audit it; of a virtual collection, the built items are tried.
    /// With seats on, it does so for each seat, taken or not.
    ///
    /// ```
    /// # use egui_reticle_core::{prelude::*, testing::Driver};
    /// Driver::new(column((button("Play"), button("Quit")))).audit().assert_clean();
    /// ```
    pub fn audit(&mut self) -> Audit {
        let audited = self.audited_seats();
        let (mut found, mut finders) = (Vec::new(), HashMap::<_, SeatSet>::new());
        for seat in audited.iter() {
            for finding in self.as_seat(seat, Self::audit_acting_seat).findings {
                let seats = finders.entry(finding.clone()).or_insert_with(|| {
                    found.push(finding);
                    SeatSet::NONE
                });
                seats.insert(seat);
            }
        }
        if audited.only().is_none() {
            // A later seat's start may have been built in place of an earlier one's.
            found.retain(|(id, _)| self.node(*id).is_some());
            found.sort_by(|a, b| self.world.nodes.compare_order(a.0, b.0));
        }
        let attributed = |entry: (NodeId, Finding)| match finders[&entry] {
            seats if seats == audited => entry,
            seats => (entry.0, Finding::ForSeats(seats, Box::new(entry.1))),
        };
        Audit { findings: found.into_iter().map(attributed).collect() }
    }

    fn audited_seats(&self) -> SeatSet {
        SeatSet::from_iter(self.seats().into_iter().flat_map(Seats::all)) | self.world.seating.taken
    }

    fn audit_acting_seat(&mut self) -> Audit {
        let top = self.world.scopes.top();
        let start = self.world.selection.selected().or_else(|| self.ask(top, |search| search.entry_of(top)));
        self.world.refresh_extents();
        start.map(|start| Search::new(self, top, &Cell::new(0)).audit(start)).unwrap_or_default()
    }
}

impl Search<'_> {
    /// A slider keeps its own axis.
    fn keeps(&self, control: NodeId, direction: Direction) -> bool {
        self.tree.behaviours[control].widget.keeps_axis() == Some(direction.axis())
    }

    fn usable_controls(&self) -> impl Iterator<Item = NodeId> {
        self.nodes.subtree(self.scope).filter(|id| self.tree.world.can_select(*id))
    }

    fn audit(&self, start: NodeId) -> Audit {
        let controls: Vec<_> = self.usable_controls().collect();
        let reached = self.explore(start);
        let returning = leading_to(start, &reached);
        let has_company = controls.iter().any(|id| *id != start && self.nodes[*id].is_navigable());

        let (mut findings, mut checked) = (Vec::new(), HashSet::new());
        for id in controls {
            let around = Vec::from_iter(self.owners(id).skip(1).take_while(|owner| checked.insert(*owner)));
            findings.extend(around.into_iter().rev().flat_map(|owner| self.broken_links(owner)));
            if !reached.contains_key(&id) {
                findings
                    .extend(self.nodes[id].is_navigable().then(|| (id, Finding::Unreachable(self.name(id)))));
            } else if !returning.contains(&id) || (has_company && reached.len() == 1) {
                findings.push((id, Finding::Trap(self.name(id))));
            }
            checked.insert(id);
            findings.extend(self.broken_links(id));
        }
        Audit { findings }
    }

    fn name(&self, id: NodeId) -> String {
        self.tree.node(id).map(|node| node.to_string()).unwrap_or_default()
    }

    fn broken_links(&self, id: NodeId) -> impl Iterator<Item = (NodeId, Finding)> {
        Direction::ALL.into_iter().filter_map(move |direction| {
            let to = self.nodes[id].link(direction)?.to_string();
            // A link to a control that is merely disabled just now, or that is another seat's, is sound.
            let target = self.tree.link_target(id, direction).map(|target| &self.nodes[target]);
            let is_sound = self.linked(id, direction).is_some()
                || target.is_some_and(|node| {
                    (node.is_control() && !node.inherited.enabled) || !node.admits(self.seat)
                });
            (!is_sound).then(|| (id, Finding::BrokenLink { from: self.name(id), direction, to }))
        })
    }

    fn explore(&self, start: NodeId) -> Arrivals {
        let (mut arrivals, mut frontier) = (Arrivals::from([(start, Vec::new())]), VecDeque::from([start]));
        // Once a remembering container has been visited, coming in from another side reaches nothing new.
        let mut entries: HashMap<_, _> =
            self.nodes.lineage(start).map(|container| (container, start)).collect();
        while let Some(from) = frontier.pop_front() {
            for direction in Direction::ALL.into_iter().filter(|direction| !self.keeps(from, *direction)) {
                let unlinked = self.neighbour(from, direction).and_then(|to| self.built(from, direction, to));
                let link = self.link_out(from, direction, unlinked.map(Target::Control));
                let Some(mut to) = link.map_or(unlinked, |to| self.built(from, direction, to)) else {
                    continue;
                };
                if link.is_none()
                    && let Some(container) = self.remembering(from, to).last()
                {
                    to = *entries.entry(container).or_insert(self.remembered_in(container).unwrap_or(to));
                }
                frontier.extend((!arrivals.contains_key(&to)).then_some(to));
                arrivals.entry(to).or_default().push(from);
            }
        }
        arrivals
    }

    /// Unbuilt items are taken to be like the built ones, so a move passes through them to whatever is beyond.
    fn built(&self, from: NodeId, direction: Direction, mut target: Target) -> Option<NodeId> {
        let (source, unclipped) = (self.nodes.area(from), Self { visible_only: false, ..*self });
        let mut crossed = HashSet::new();
        loop {
            let collection = match target {
                Target::Control(to) => return Some(to),
                Target::Unbuilt { collection, .. } => crossed.insert(collection).then_some(collection)?,
            };
            let inside = if self.nodes.contains(collection, from) {
                unclipped.ahead(&source, direction, Among::Nodes(&[collection]))
            } else {
                self.nearest_in(collection, source)
            };
            let lets_out = self.nodes[collection].spec.wrap[direction.axis().index()] == Wrap::Off;
            target = inside.or_else(|| self.climb(collection, direction, true).filter(|_| lets_out))?;
        }
    }
}

fn leading_to(goal: NodeId, arrivals: &Arrivals) -> HashSet<NodeId> {
    let (mut seen, mut frontier) = (HashSet::from([goal]), vec![goal]);
    while let Some(to) = frontier.pop() {
        frontier.extend(arrivals[&to].iter().filter(|from| seen.insert(**from)));
    }
    seen
}
