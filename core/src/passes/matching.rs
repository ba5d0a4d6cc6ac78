//! Decides which old child each child of a new view is laid over.
//!
//! The two must be of one kind and have the same id, or none. Among those, the same name wins, then the same name
//! but for its numbers, then the order. A container goes by the first id or named control inside it.
//!
//! When children have come or gone, order says little, so those that look as they did are paired first.

use std::any::Any;
use std::collections::{HashMap, VecDeque};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::task::Waker;

use crate::tree::Kind;
use crate::widgets::Scrollbar;
use crate::{Description, NodeId, Text, Tree, View};

#[derive(PartialEq)]
struct Identity {
    kind: Kind,
    id: Option<Text>,
    name: Option<Text>,
    /// Only worked out when the number of children has changed.
    likeness: Likeness,
}

/// Hashes of a subtree: of its kinds, and of its names and what is open in it.
type Likeness = [u64; 2];

/// What counts of a name.
type Reading = fn(&str) -> String;
/// One round of pairing: how names are read, and how many of the hashes must agree.
type Tier = (Reading, usize);

#[derive(Default)]
struct Sketch([DefaultHasher; 2]);

impl Sketch {
    fn add(&mut self, kind: Kind, description: Description) {
        kind.hash(&mut self.0[0]);
        (description.name, description.expanded).hash(&mut self.0[1]);
    }

    fn of(draw: impl FnOnce(&mut Self)) -> Likeness {
        let mut sketch = Self::default();
        draw(&mut sketch);
        sketch.0.map(|hasher| hasher.finish())
    }
}

/// A name without its numbers, so that "Buy (3)" and "Buy (12)" read the same.
pub(crate) fn words(name: &str) -> String {
    name.chars().filter(|letter| letter.is_alphabetic()).collect()
}

impl Tree {
    /// The match of each view, and the nodes that are left over.
    pub(super) fn match_children(
        &self,
        old: &[NodeId],
        views: &mut [View],
    ) -> (Vec<Option<NodeId>>, Vec<NodeId>) {
        let is_reshuffled = old.len() != views.len();
        let likeness =
            |draw: &mut dyn FnMut(&mut Sketch)| if is_reshuffled { Sketch::of(draw) } else { [0; 2] };
        let of_node = |&id: &NodeId| {
            let (node, likeness) =
                (&self.world.nodes[id], likeness(&mut |sketch| self.sketch_node(id, sketch)));
            (
                id,
                Identity {
                    kind: node.kind,
                    id: node.spec.id.clone(),
                    name: self.node_name(id, false),
                    likeness,
                },
            )
        };
        let of_view = |view: &mut View| Identity {
            kind: view.kind(),
            id: view.parts.spec.id.clone(),
            name: view_name(view, false),
            likeness: likeness(&mut |sketch| sketch_view(view, sketch)),
        };
        let (mut old, new) =
            (Vec::from_iter(old.iter().map(of_node)), Vec::from_iter(views.iter_mut().map(of_view)));
        let unchanged = old.iter().zip(&new).take_while(|((_, old), new)| old == *new).count();
        let mut matches = Vec::from_iter(old.drain(..unchanged).map(|(id, _)| Some(id)));
        matches.resize(new.len(), None);

        let (exact, any): (Reading, Reading) = (str::to_owned, |_| String::new());
        let tiers: [Tier; 6] = [(exact, 2), (exact, 1), (exact, 0), (words, 0), (any, 1), (any, 0)];
        let applies = |(_, hashes): &Tier| unchanged < new.len() && (is_reshuffled || *hashes == 0);
        for (read, hashes) in tiers.into_iter().filter(applies) {
            let key = |of: &Identity| {
                let likeness: Likeness = std::array::from_fn(|i| if i < hashes { of.likeness[i] } else { 0 });
                (of.kind, of.id.clone(), read(of.name.as_deref().unwrap_or_default()), likeness)
            };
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

    /// It leaves out what widgets add to their views: a control's parts, and scrollbars.
    fn sketch_node(&self, id: NodeId, sketch: &mut Sketch) {
        let (nodes, widget) = (&self.world.nodes, &*self.behaviours[id].widget);
        if !(widget as &dyn Any).is::<Scrollbar>() {
            sketch.add(nodes[id].kind, widget.describe());
        }
        let is_drawn = |part: &&NodeId| nodes[**part].is_declared && nodes[id].spec.selectable.is_none();
        nodes[id].parts().iter().filter(is_drawn).for_each(|part| self.sketch_node(*part, sketch));
    }

    fn node_name(&self, id: NodeId, in_control: bool) -> Option<Text> {
        let (nodes, node) = (&self.world.nodes, &self.world.nodes[id]);
        let in_control = in_control || node.spec.selectable.is_some();
        let own = node.spec.id.clone().or_else(|| in_control.then(|| self.own_name(id))?);
        let mut declared = node.parts().iter().filter(|part| nodes[**part].is_declared);
        own.or_else(|| declared.find_map(|part| self.node_name(*part, in_control)))
    }
}

/// A name may follow a state. The binding gets its real waker once the view has a node.
fn read_states(view: &mut View) {
    let (widget, parts) = (&mut *view.widget, &mut *view.parts);
    parts.bindings.iter_mut().for_each(|binding| binding.store(Waker::noop(), widget, &mut parts.spec));
}

fn sketch_view(view: &mut View, sketch: &mut Sketch) {
    read_states(view);
    if !(&*view.widget as &dyn Any).is::<Scrollbar>() {
        sketch.add(view.kind(), view.widget.describe());
    }
    if view.parts.spec.selectable.is_none() {
        view.parts.children.iter_mut().for_each(|child| sketch_view(child, sketch));
    }
}

fn view_name(view: &mut View, in_control: bool) -> Option<Text> {
    read_states(view);
    let (widget, parts) = (&*view.widget, &mut *view.parts);
    let in_control = in_control || parts.spec.selectable.is_some();
    let name = || parts.spec.name.clone().or_else(|| widget.describe().name);
    let own = parts.spec.id.clone().or_else(|| in_control.then(name)?);
    own.or_else(|| parts.children.iter_mut().find_map(|child| view_name(child, in_control)))
}
