//! Which pictures the nodes in view wait for or show, and how far the host has got with each.
//!
//! A node out of view may keep shapes with a texture that is long gone. That is found when it comes back, before
//! the host draws them.

use std::cell::RefCell;
use std::collections::HashMap;

use emath::Vec2;
use slotmap::SparseSecondaryMap;

use crate::host::Host;
use crate::tree::{Effect, World};
use crate::{Image, NodeId, PictureSource, PictureState};

/// A picture that a node drew.
struct Want {
    source: PictureSource,
    /// What it was drawn as.
    state: PictureState,
    /// The node's layout may depend on its size.
    is_content: bool,
    /// Its size as layout knows it. It outlasts the texture, so that nothing moves when that is dropped.
    texels: Option<Vec2>,
}

#[derive(Default)]
pub(crate) struct Loads {
    wants: SparseSecondaryMap<NodeId, Vec<Want>>,
    /// What is wanted in view, as of the scene with this revision.
    states: HashMap<PictureSource, PictureState>,
    revision: u64,
    /// Those of the node that is being painted.
    noted: RefCell<Vec<Want>>,
}

impl Loads {
    /// Notes that the node being painted needs a picture, and says how to draw it.
    pub fn want(&self, source: &PictureSource, is_content: bool) -> PictureState {
        let (state, mut noted) =
            (self.states.get(source).copied().unwrap_or_default(), self.noted.borrow_mut());
        match noted.iter_mut().find(|want| want.source == *source) {
            Some(want) => want.is_content |= is_content,
            None => noted.push(Want { source: source.clone(), state, is_content, texels: None }),
        }
        state
    }

    #[inline]
    pub(super) fn begin_node(&mut self) {
        self.noted.get_mut().clear();
    }

    /// Returns whether the node wants any.
    #[inline]
    pub(super) fn end_node(&mut self, id: NodeId) -> bool {
        if self.noted.get_mut().is_empty() {
            self.forget(id);
            return false;
        }
        let mut wants = self.noted.take();
        wants.iter_mut().for_each(|want| want.texels = self.texels(id, &want.source));
        self.wants.insert(id, wants);
        true
    }

    #[inline]
    pub(super) fn forget(&mut self, id: NodeId) {
        if !self.wants.is_empty() {
            self.wants.remove(id);
        }
    }

    fn texels(&self, id: NodeId, source: &PictureSource) -> Option<Vec2> {
        self.wants.get(id)?.iter().find(|want| want.source == *source)?.texels
    }
}

impl World {
    pub fn image_size(&self, id: NodeId, image: &Image) -> Vec2 {
        let known = image.natural_size(|source| self.pictures.loads.texels(id, source));
        known.unwrap_or(Vec2::splat(self.nodes[id].inherited.theme.control_height))
    }
}

/// Pictures.
impl Host {
    /// Asks `load` once about each picture that the composed scene needs, and marks the nodes for which the answer
    /// is news. Returns whether there were any: the host then settles, composes and asks again.
    pub fn load_pictures(&mut self, mut load: impl FnMut(&PictureSource) -> PictureState) -> bool {
        let loads = &self.world.pictures.loads;
        if loads.wants.is_empty() && loads.states.is_empty() {
            return false;
        }
        let mut may_differ = loads.revision != self.scene().revision;
        if may_differ {
            self.gather_wanted();
        }
        for (source, state) in &mut self.world.pictures.loads.states {
            let new = load(source);
            may_differ |= std::mem::replace(state, new) != new;
        }
        may_differ && self.mark_outdated()
    }

    fn in_view(&self) -> impl Iterator<Item = (NodeId, &[Want])> {
        let items = self.scene().layers.iter().flat_map(|layer| &layer.items);
        items.filter_map(|item| Some((item.node, self.world.pictures.loads.wants.get(item.node)?.as_slice())))
    }

    fn gather_wanted(&mut self) {
        let (mut wanted, mut skins) = (HashMap::new(), Vec::new());
        for (id, wants) in self.in_view() {
            wanted.extend(wants.iter().map(|want| (&want.source, PictureState::Loading)));
            // A skin is loaded as a whole, so that a dialog or a list never opens flat.
            let skin = self.world.nodes.get(id).map(|node| &node.inherited.theme.skin);
            skins.extend(skin.filter(|skin| !skins.contains(skin)));
        }
        let of_skins = skins.into_iter().flat_map(|skin| skin.images()).filter_map(|it| it.source.as_ref());
        wanted.extend(of_skins.map(|deferred| (&deferred.source, PictureState::Loading)));
        let states = wanted.into_iter().map(|(source, state)| (source.clone(), state)).collect();
        let revision = self.scene().revision;
        let loads = &mut self.world.pictures.loads;
        (loads.states, loads.revision) = (states, revision);
    }

    fn mark_outdated(&mut self) -> bool {
        let (nodes, mut has_news) = (Vec::from_iter(self.in_view().map(|(id, _)| id)), false);
        for id in nodes {
            let Loads { wants, states, .. } = &mut self.world.pictures.loads;
            let (mut is_stale, mut is_resized) = (false, false);
            for want in &mut wants[id] {
                let state = states[&want.source];
                // A node that is leaving is not painted again, and must not be news twice.
                is_stale |= std::mem::replace(&mut want.state, state) != state;
                if want.is_content && state.size().is_some_and(|size| want.texels != Some(size)) {
                    (want.texels, is_resized) = (state.size(), true);
                }
            }
            if is_resized && self.world.nodes.get(id).is_some() {
                self.world.invalidate(id, Effect::Widget);
            } else if is_stale {
                self.world.repaint(id);
            }
            has_news |= is_stale || is_resized;
        }
        has_news
    }
}
