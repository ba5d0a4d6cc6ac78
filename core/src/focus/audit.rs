//! Checks that a pad can get everywhere, and back.

use std::collections::{HashMap, HashSet};

use super::search::{Search, Target};
use crate::{Direction, NodeId, Tree};

/// One thing wrong with a screen's navigation.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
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
        /// The control that has the link.
        from: String,
        /// The link's direction.
        direction: Direction,
        /// The name that it gives.
        to: String,
    },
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

type Graph = HashMap<NodeId, Vec<NodeId>>;

impl Tree {
    /// Tries every direction from every usable control of the top scope, starting where the selection
    /// would. Open a popup or a page to audit it; of a virtual collection, the built items are tried.
    ///
    /// ```
    /// # use egui_reticle_core::{prelude::*, testing::Driver};
    /// Driver::new(column((button("Play"), button("Quit")))).audit().assert_clean();
    /// ```
    pub fn audit(&mut self) -> Audit {
        let top = self.world.focus.top;
        let start = self.world.focus.selected.or_else(|| self.resolve(top, |search| search.entry_of(top)));
        start.map(|start| self.audit_from(start)).unwrap_or_default()
    }

    pub(super) fn audit_from(&mut self, start: NodeId) -> Audit {
        self.world.refresh_extents();
        self.search(self.world.focus.top, |search| search.audit(start)).0
    }
}

impl Search<'_> {
    /// Where a press really takes the selection: a slider keeps its own axis.
    pub fn exit(&self, from: NodeId, direction: Direction) -> Option<Target> {
        let kept = self.tree.behaviours[from].widget.keeps_axis() == Some(direction.axis());
        (!kept).then(|| self.neighbour(from, direction, true))?
    }

    pub fn usable_controls(&self) -> impl Iterator<Item = NodeId> {
        self.nodes.subtree(self.scope).filter(|id| self.tree.world.can_select(*id))
    }

    fn audit(&self, start: NodeId) -> Audit {
        let controls: Vec<_> = self.usable_controls().collect();
        let onward = self.graph(&controls);
        let mut backward = Graph::new();
        for (from, to) in onward.iter().flat_map(|(from, all)| all.iter().map(move |to| (*from, *to))) {
            backward.entry(to).or_default().push(from);
        }
        let (reached, returning) = (reachable(&onward, start), reachable(&backward, start));
        let has_company = controls.iter().any(|id| *id != start && self.nodes[*id].is_navigable());

        let mut findings = Vec::new();
        for id in controls {
            let name = || self.tree.node(id).map(|node| node.to_string()).unwrap_or_default();
            if !reached.contains(&id) {
                findings.extend(self.nodes[id].is_navigable().then(|| (id, Finding::Unreachable(name()))));
            } else if !returning.contains(&id) || (has_company && reached.len() == 1) {
                findings.push((id, Finding::Trap(name())));
            }
            for direction in Direction::ALL {
                // A link to a control that is merely disabled just now is sound.
                let is_sound = |to: &str| {
                    self.linked(to).is_some()
                        || self.tree.find(to).is_some_and(|node| node.is_control() && !node.is_enabled())
                };
                if let Some(to) = self.nodes[id].spec.link(direction).filter(|to| !is_sound(to)) {
                    findings.push((id, Finding::BrokenLink { from: name(), direction, to: to.to_string() }));
                }
            }
        }
        Audit { findings }
    }

    /// A virtual collection stands for all its unbuilt items: it leads back to what leads into it, and out at its edges.
    fn graph(&self, controls: &[NodeId]) -> Graph {
        let (mut graph, mut collections, mut unvisited) = (Graph::new(), HashSet::new(), controls.to_vec());
        while let Some(from) = unvisited.pop() {
            let is_collection = !self.nodes[from].is_control();
            let exits = Direction::ALL.map(|direction| {
                if is_collection { self.climb(from, direction, true) } else { self.exit(from, direction) }
            });
            for exit in exits.into_iter().flatten() {
                let (Target::Control(to) | Target::Unbuilt { collection: to, .. }) = exit;
                if exit != Target::Control(to) {
                    unvisited.extend(collections.insert(to).then_some(to));
                    graph.entry(to).or_default().push(from);
                }
                graph.entry(from).or_default().push(to);
            }
        }
        graph
    }
}

fn reachable(graph: &Graph, start: NodeId) -> HashSet<NodeId> {
    let (mut seen, mut frontier) = (HashSet::from([start]), vec![start]);
    while let Some(from) = frontier.pop() {
        frontier.extend(graph.get(&from).into_iter().flatten().filter(|to| seen.insert(**to)));
    }
    seen
}
