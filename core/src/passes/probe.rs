//! Answers a navigation query whose answer may lie among the unbuilt items of a virtual collection.

use std::cell::Cell;
use std::task::Poll;

use smallvec::SmallVec;

use crate::navigation::{Query, Search, Target};
use crate::tree::World;
use crate::{Direction, Event, NodeId, NodeRef, Tree};

/// How many unbuilt items of a virtual collection one move will build to find a usable control.
pub const PROBE_LIMIT: usize = 1024;

/// What has been built for the question being asked.
#[derive(Default)]
pub(crate) struct Probe {
    built: usize,
    /// The item that was last asked for, and how many were built from there.
    last: (usize, usize),
    collections: SmallVec<[NodeId; 2]>,
}

impl Probe {
    /// If the answer is an unbuilt item, has it built and is pending: ask again once the tree has been laid out.
    pub fn resolve(&mut self, tree: &mut Tree, scope: NodeId, ask: impl Query) -> Poll<Option<NodeId>> {
        tree.world.refresh_extents();
        let (scored, may_build) = (Cell::new(0), self.built <= PROBE_LIMIT);
        let target = ask(Search { may_build, ..Search::new(tree, scope, &scored) });
        tree.world.stats.scored += scored.get();
        match target {
            Some(Target::Control(control)) => Poll::Ready(Some(control)),
            Some(Target::Unbuilt { collection, index }) if may_build => {
                // A search that keeps asking gets ever longer runs, or passing many items would take quadratic time.
                let (last, run) = self.last;
                let run = if last.abs_diff(index) <= run { (2 * run).clamp(1, PROBE_LIMIT / 4) } else { 1 };
                let items = if index < last {
                    (index + 1).saturating_sub(run)..index + 1
                } else {
                    index..index + run
                };
                (self.last, self.built) = ((index, run), self.built + run);
                self.collections.push(collection);
                if tree.deliver(collection, &Event::Build(items)) { Poll::Pending } else { Poll::Ready(None) }
            }
            _ => Poll::Ready(None),
        }
    }

    /// Has the collections drop what the selection did not land on.
    pub fn finish(mut self, world: &mut World) {
        self.collections.dedup();
        self.collections.into_iter().for_each(|collection| world.scrolling.push(collection));
    }
}

impl Tree {
    /// Where a move from `from` would go, without making it. A virtual item is built if that is the answer.
    #[doc(alias = "FindSelectable")]
    pub fn neighbour(&mut self, from: NodeId, direction: Direction) -> Option<NodeRef<'_>> {
        let scope = self.world.nodes.get(from)?.inherited.scope;
        let still_there = |search: Search<'_>| search.nodes.get(from).map(|_| from);
        let to = self.ask(scope, |search| search.destination(still_there(search)?, direction.into()))?;
        self.node(to)
    }

    /// Answers a question from outside the frame.
    pub(crate) fn ask(&mut self, scope: NodeId, ask: impl Query) -> Option<NodeId> {
        let mut probe = Probe::default();
        loop {
            if let Poll::Ready(found) = probe.resolve(self, scope, |search| ask(search)) {
                probe.finish(&mut self.world);
                return found;
            }
            self.settle();
        }
    }
}
