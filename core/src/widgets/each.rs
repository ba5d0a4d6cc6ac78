//! A node for each item of a list.

use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::fmt::Debug;
use std::hash::Hash;

use super::Items;
use crate::reactive::im::Vector;
use crate::reactive::{Value, same};
use crate::{Error, NodeId, prelude::*};

/// With more insertions, removals and moves than this in one frame, comparing the two lists is quicker.
const MOST_SHIFTS: usize = 256;

struct Each<T: Clone, K> {
    items: Vector<T>,
    rows: Vec<Row>,
    /// How many rows have each key.
    keys: HashMap<K, usize>,
    /// The rows that were removed and may still be leaving.
    left: HashMap<K, NodeId>,
    key_of: Box<dyn Fn(&T) -> K>,
    build: Box<dyn Fn(&T) -> View>,
    /// The rows were made by the builder of an older view.
    is_outdated: bool,
}

#[derive(Clone, Copy)]
enum Row {
    Built(NodeId),
    /// An item that has come in with the edits being applied, over this row if it took the place of one.
    Pending(Option<NodeId>),
}

impl Row {
    fn node(self) -> Option<NodeId> {
        match self {
            Self::Built(node) => Some(node),
            Self::Pending(replaced) => replaced,
        }
    }
}

impl<T: Value, K: 'static> Widget for Each<T, K> {
    fn patch(&mut self, old: Self, cx: &mut Cx<'_>) {
        (self.items, self.rows, self.left, self.is_outdated) = (old.items, old.rows, old.left, true);
        cx.keep_children();
    }
}

/// A child for each of `items`, taking part in the parent's layout.
///
/// An item keeps its node wherever it moves, through any edits of one frame. When its value changes, `build` runs
/// again and the row is patched, so whatever the player is doing in it carries on. Two items with one key are both
/// shown, and reported as [`Error::DuplicateKey`].
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let players = List::from(["Ada", "Lin"]);
/// let lobby = column((heading("Lobby"), each(&players, |name| *name, |name| button(*name))));
/// players.push("Sam");
/// ```
pub fn each<I: Items, K: Debug + Eq + Hash + 'static, V: Into<View>>(
    items: I,
    key: impl Fn(&I::Item) -> K + 'static,
    build: impl Fn(&I::Item) -> V + 'static,
) -> View {
    let (shown, rows, keys, left, is_outdated) = Default::default();
    let build = Box::new(move |item: &I::Item| build(item).into());
    Element::new(Each { items: shown, rows, keys, left, key_of: Box::new(key), build, is_outdated })
        .watch(items.updates(), |each, cx, (edits, items)| each.show(cx, &edits, items.into_vector()))
        .fragment()
        .into()
}

impl<T: Value, K: Debug + Eq + Hash> Each<T, K> {
    fn show(&mut self, cx: &mut Cx<'_>, edits: &[ListChange<T>], items: Vector<T>) {
        let old = std::mem::replace(&mut self.items, items);
        let shifts = edits.iter().filter(|edit| !matches!(edit, ListChange::Set { .. })).count();
        let is_reset = edits.is_empty() || edits.iter().any(|edit| matches!(edit, ListChange::Reset { .. }));
        let mut gone = Vec::new();
        // The stretch that holds every pending row.
        let (mut first, mut end, mut reorders) = (usize::MAX, 0, false);
        if is_reset || shifts > MOST_SHIFTS {
            let unchanged = |(old, new): &(&T, &T)| !self.is_outdated && same(*old, *new);
            first = old.iter().zip(&self.items).take_while(unchanged).count();
            let shared = old.len().min(self.items.len()) - first;
            let tail =
                old.iter().rev().zip(self.items.iter().rev()).take(shared).take_while(unchanged).count();
            end = self.items.len() - tail;
            self.splice(first, old.skip(first).iter().take(old.len() - first - tail), end - first, &mut gone);
        } else {
            for edit in edits {
                let (index, old, count) = match edit {
                    ListChange::Insert { index, .. } => (*index, None, 1),
                    ListChange::Extend { index, items } => (*index, None, items.len()),
                    ListChange::Remove { index, old } => (*index, Some(old), 0),
                    ListChange::Set { index, old, .. } => (*index, Some(old), 1),
                    ListChange::Move { from, to } => {
                        cx.make_room_at(self.rows[*to].node().unwrap_or_default());
                        let row = self.rows.remove(*from);
                        self.rows.insert(*to, row);
                        reorders = true;
                        (*from.min(to), None, 0)
                    }
                    ListChange::Reset { .. } => continue,
                };
                self.splice(index, old.into_iter(), count, &mut gone);
                (first, end) =
                    (first.min(index), if shifts > 0 { self.rows.len() } else { end.max(index + 1) });
            }
        }
        if self.fill(cx, first..end, gone) | reorders {
            cx.reorder(self.rows.iter().filter_map(|row| row.node()).collect());
        }
    }

    /// Replaces the rows of `old`, from `index` on, with `count` pending ones. Those that were built go to `gone`.
    fn splice<'a>(
        &mut self,
        index: usize,
        old: impl Iterator<Item = &'a T>,
        count: usize,
        gone: &mut Vec<(T, NodeId)>,
    ) {
        let (mut new, mut end) = (vec![Row::Pending(None); count], index);
        for (offset, (item, row)) in old.zip(&self.rows[index..]).enumerate() {
            gone.extend(if let Row::Built(node) = row { Some((item.clone(), *node)) } else { None });
            if let Some(new) = new.get_mut(offset) {
                *new = Row::Pending(row.node());
            }
            end += 1;
        }
        self.rows.splice(index..end, new);
    }

    /// Gives each pending row the node that had its key, or a new one. Returns whether the order has changed.
    fn fill(&mut self, cx: &mut Cx<'_>, range: std::ops::Range<usize>, gone: Vec<(T, NodeId)>) -> bool {
        let (is_outdated, mut free) =
            (std::mem::take(&mut self.is_outdated), HashMap::<K, VecDeque<usize>>::new());
        for (index, (item, _)) in gone.iter().enumerate() {
            if let Entry::Occupied(mut count) = self.keys.entry((self.key_of)(item)) {
                *count.get_mut() -= 1;
                if *count.get() == 0 {
                    count.remove();
                }
            }
            free.entry((self.key_of)(item)).or_default().push_back(index);
        }
        let (mut successors, mut is_kept, mut reorders) = (HashMap::new(), vec![false; gone.len()], false);
        for index in range {
            let Row::Pending(replaced) = self.rows[index] else { continue };
            let (item, key) = (&self.items[index], (self.key_of)(&self.items[index]));
            let node = match free.get_mut(&key).and_then(VecDeque::pop_front) {
                Some(found) => {
                    let (old, node) = &gone[found];
                    is_kept[found] = true;
                    if !is_outdated && same(old, item) { *node } else { cx.patch(*node, (self.build)(item)) }
                }
                None => {
                    let node = cx.add((self.build)(item));
                    if let Some(left) = (!self.left.is_empty()).then(|| self.left.remove(&key)).flatten() {
                        cx.turn_back(left, node);
                    }
                    successors.extend(replaced.map(|replaced| (replaced, node)));
                    node
                }
            };
            if self.keys.contains_key(&key) {
                cx.report(Error::DuplicateKey { key: format!("{key:?}") });
            }
            *self.keys.entry(key).or_default() += 1;
            (self.rows[index], reorders) = (Row::Built(node), reorders || replaced != Some(node));
        }
        self.left.retain(|_, left| cx.is_leaving(*left));
        for ((item, node), _) in gone.into_iter().zip(is_kept).filter(|(_, is_kept)| !is_kept) {
            if cx.would_leave(node) {
                self.left.insert((self.key_of)(&item), node);
            }
            cx.remove_for(node, successors.get(&node).copied());
        }
        reorders
    }
}
