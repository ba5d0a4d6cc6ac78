//! Answers a navigation query whose answer may lie among the unbuilt items of a virtual collection.

use std::cell::Cell;
use std::ops::Range;
use std::task::Poll;

use crate::navigation::{Query, Search, Target};
use crate::scroll::ScrollQueue;
use crate::{Direction, Event, NodeId, NodeRef, Tree};

/// How many unbuilt items of a virtual collection one move will build to find a usable control.
pub const PROBE_LIMIT: usize = 1024;

/// What has been built for the question being asked.
#[derive(Default)]
pub(crate) struct Probe {
    built: usize,
    /// The item that was last asked for, and how many were built from there.
    last: (usize, usize),
    collections: Vec<NodeId>,
}

impl Probe {
    fn may_build(&self) -> bool {
        self.built <= PROBE_LIMIT
    }

    /// The items to build for an answer that is item `index`.
    fn next_run(&mut self, collection: NodeId, index: usize) -> Range<usize> {
        // A search that keeps asking gets ever longer runs, or passing many items would take quadratic time.
        let (last, run) = self.last;
        let run = if last.abs_diff(index) <= run { (2 * run).clamp(1, PROBE_LIMIT / 4) } else { 1 };
        (self.last, self.built) = ((index, run), self.built + run);
        self.collections.push(collection);
        if index < last { (index + 1).saturating_sub(run)..index + 1 } else { index..index + run }
    }

    /// Has the collections drop what the selection did not land on.
    #[inline]
    pub fn finish(&mut self, scrolling: &mut ScrollQueue) {
        (self.built, self.last) = Default::default();
        self.collections.drain(..).for_each(|collection| scrolling.end_search(collection));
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

    /// If the answer is an unbuilt item, has it built and is pending: ask again once the tree has been laid out.
    pub(crate) fn find_control(&mut self, scope: NodeId, ask: impl Query) -> Poll<Option<NodeId>> {
        self.world.refresh_extents();
        let (scored, may_build) = (Cell::new(0), self.world.probe.may_build());
        let target = ask(Search { may_build, ..Search::new(self, scope, &scored) });
        self.world.stats.scored += scored.get();
        match target {
            Some(Target::Control(control)) => Poll::Ready(Some(control)),
            Some(Target::Unbuilt { collection, index }) if may_build => {
                let items = self.world.probe.next_run(collection, index);
                self.world.scrolling.begin_search(collection);
                if self.deliver(collection, &Event::Build(items)) { Poll::Pending } else { Poll::Ready(None) }
            }
            _ => Poll::Ready(None),
        }
    }

    /// Answers a question from outside the frame.
    pub(crate) fn ask(&mut self, scope: NodeId, ask: impl Query) -> Option<NodeId> {
        loop {
            if let Poll::Ready(found) = self.find_control(scope, &ask) {
                self.world.probe.finish(&mut self.world.scrolling);
                return found;
            }
            // The selection's own questions must not end this one.
            let probe = std::mem::take(&mut self.world.probe);
            self.settle();
            self.world.probe = probe;
        }
    }
}
