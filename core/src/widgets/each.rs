//! A node for each item of a list.

use std::collections::{HashMap, VecDeque};
use std::fmt::Debug;
use std::hash::Hash;

use super::Items;
use crate::reactive::im::Vector;
use crate::reactive::{Value, same};
use crate::{Cx, Element, Error, NodeId, View, Widget};

struct Each<T, K> {
    rows: Vec<(T, NodeId)>,
    /// How many rows have each key.
    keys: HashMap<K, usize>,
    key_of: Box<dyn Fn(&T) -> K>,
    build: Box<dyn Fn(&T) -> View>,
}

impl<T: 'static, K: 'static> Widget for Each<T, K> {}

/// A child for each of `items`, taking part in the parent's layout.
///
/// An item keeps its node, and so its selection and its place in the view, wherever it moves and even
/// across a reset. An item whose value changes is built again, and keeps the selection. Two items with one
/// key are both shown, and reported as [`Error::DuplicateKey`].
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
    let each = Each {
        rows: Vec::new(),
        keys: HashMap::new(),
        key_of: Box::new(key),
        build: Box::new(move |item| build(item).into()),
    };
    Element::new(each)
        .watch(items.updates(), |each, cx, (_, items)| each.show(cx, &items.into_vector()))
        .fragment()
        .into()
}

impl<T: Value, K: Debug + Eq + Hash> Each<T, K> {
    fn show(&mut self, cx: &mut Cx<'_>, items: &Vector<T>) {
        // Only the stretch between the unchanged ends needs its keys looked up.
        let unchanged = |(row, item): &(&(T, NodeId), &T)| same(&row.0, item);
        let head = self.rows.iter().zip(items).take_while(unchanged).count();
        let tail = self.rows[head..]
            .iter()
            .rev()
            .zip(items.iter().rev().take(items.len() - head))
            .take_while(unchanged)
            .count();
        let tail_rows = self.rows.split_off(self.rows.len() - tail);

        let (old_rows, mut reusable) = (self.rows.split_off(head), HashMap::<K, VecDeque<usize>>::new());
        for (index, (item, _)) in old_rows.iter().enumerate() {
            let key = (self.key_of)(item);
            if self.keys.get_mut(&key).is_some_and(|count| std::mem::replace(count, *count - 1) == 1) {
                self.keys.remove(&key);
            }
            reusable.entry(key).or_default().push_back(index);
        }
        let (mut kept, mut newcomers) = (vec![false; old_rows.len()], vec![None; old_rows.len()]);
        for item in items.skip(head).iter().take(items.len() - head - tail) {
            let key = (self.key_of)(item);
            let node = match reusable.get_mut(&key).and_then(VecDeque::pop_front) {
                Some(index) if same(&old_rows[index].0, item) => {
                    kept[index] = true;
                    old_rows[index].1
                }
                Some(index) => {
                    kept[index] = true;
                    cx.replace(old_rows[index].1, (self.build)(item))
                }
                None => {
                    let node = cx.add((self.build)(item));
                    newcomers
                        .get_mut(self.rows.len() - head)
                        .into_iter()
                        .for_each(|place| *place = Some(node));
                    node
                }
            };
            if self.keys.contains_key(&key) {
                cx.report(Error::DuplicateKey { key: format!("{key:?}") });
            }
            *self.keys.entry(key).or_default() += 1;
            self.rows.push((item.clone(), node));
        }
        for (index, (_, node)) in old_rows.iter().enumerate().filter(|(index, _)| !kept[*index]) {
            match newcomers[index] {
                Some(newcomer) => cx.remove_in_favour_of(*node, newcomer),
                None => cx.remove(*node),
            }
        }
        self.rows.extend(tail_rows);
        cx.reorder(self.rows.iter().map(|(_, node)| *node).collect());
    }
}
