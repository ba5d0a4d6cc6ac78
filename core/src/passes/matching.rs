//! Decides which old child each child of a new view is laid over.
//!
//! The two must be of one kind and have the same id, or none. Among those, the same name wins, then the same name
//! but for its numbers, then the order. A container goes by the first id or named control inside it.

use std::collections::{HashMap, VecDeque};
use std::task::Waker;

use crate::tree::Kind;
use crate::{NodeId, Text, Tree, View};

#[derive(PartialEq)]
struct Identity {
    kind: Kind,
    id: Option<Text>,
    name: Option<Text>,
}

/// A name without its numbers, so that "Buy (3)" and "Buy (12)" read the same.
pub(super) fn words(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphabetic()).collect()
}

impl Tree {
    /// The match of each view, and the nodes that are left over.
    pub(super) fn match_children(
        &self,
        old: &[NodeId],
        views: &mut [View],
    ) -> (Vec<Option<NodeId>>, Vec<NodeId>) {
        let of_node = |&id: &NodeId| {
            let node = &self.world.nodes[id];
            (id, Identity { kind: node.kind, id: node.spec.id.clone(), name: self.node_name(id, false) })
        };
        let of_view = |view: &mut View| Identity {
            kind: view.kind(),
            id: view.parts.spec.id.clone(),
            name: view_name(view, false),
        };
        let (mut old, new) =
            (Vec::from_iter(old.iter().map(of_node)), Vec::from_iter(views.iter_mut().map(of_view)));
        let unchanged = old.iter().zip(&new).take_while(|((_, old), new)| old == *new).count();
        let mut matches = Vec::from_iter(old.drain(..unchanged).map(|(id, _)| Some(id)));
        matches.resize(new.len(), None);

        let tiers: [fn(&str) -> String; 3] = [str::to_owned, words, |_| String::new()];
        for tier in tiers.into_iter().filter(|_| unchanged < new.len()) {
            let key = |of: &Identity| (of.kind, of.id.clone(), tier(of.name.as_deref().unwrap_or_default()));
            let mut free = HashMap::<_, VecDeque<usize>>::new();
            old.iter()
                .enumerate()
                .for_each(|(index, (_, old))| free.entry(key(old)).or_default().push_back(index));
            let mut is_taken = vec![false; old.len()];
            for (matched, new) in matches.iter_mut().zip(&new).filter(|(matched, _)| matched.is_none()) {
                if let Some(index) = free.get_mut(&key(new)).and_then(VecDeque::pop_front) {
                    (*matched, is_taken[index]) = (Some(old[index].0), true);
                }
            }
            let mut is_taken = is_taken.into_iter();
            old.retain(|_| is_taken.next() == Some(false));
        }
        (matches, old.into_iter().map(|(id, _)| id).collect())
    }

    fn node_name(&self, id: NodeId, in_control: bool) -> Option<Text> {
        let (nodes, node) = (&self.world.nodes, &self.world.nodes[id]);
        let in_control = in_control || node.spec.selectable.is_some();
        let own = node.spec.id.clone().or_else(|| in_control.then(|| self.own_name(id))?);
        let mut declared = node.parts().iter().filter(|part| nodes[**part].is_declared);
        own.or_else(|| declared.find_map(|part| self.node_name(*part, in_control)))
    }
}

fn view_name(view: &mut View, in_control: bool) -> Option<Text> {
    let (widget, parts) = (&mut *view.widget, &mut *view.parts);
    // A name may follow a state. The binding gets its real waker once the view has a node.
    parts.bindings.iter_mut().for_each(|binding| binding.store(Waker::noop(), widget, &mut parts.spec));
    let in_control = in_control || parts.spec.selectable.is_some();
    let name = || parts.spec.name.clone().or_else(|| widget.describe().name);
    let own = parts.spec.id.clone().or_else(|| in_control.then(name)?);
    own.or_else(|| parts.children.iter_mut().find_map(|child| view_name(child, in_control)))
}
