//! Passes visibility, enabledness and the theme down the tree, as far as they make a difference.

use std::rc::Rc;

use crate::tree::{Inherited, Node, Spec, Styling, World};
use crate::{Event, NodeId};

impl World {
    pub fn inherited_by(&self, id: NodeId, owner: Option<NodeId>, spec: &Spec) -> Inherited {
        let above = owner.map(|owner| &self.nodes[owner].inherited);
        // A dialog must stay usable when it disables the page that owns it.
        let in_layer = above.filter(|_| !spec.is_layer());
        let group = in_layer.filter(|_| !spec.ignores_groups);
        let shown = !spec.hidden && above.is_none_or(|above| above.shown);
        let mut theme = match above {
            Some(above) if !spec.is_content => &above.theme,
            Some(_) => &self.theme,
            None => self.content_styling(),
        }
        .clone();
        if let Some(rare) = spec.rare.as_ref().filter(|rare| !rare.restyles.is_empty()) {
            let new = theme.restyled(&rare.restyles);
            // An equal theme is kept, so that comparing pointers is enough.
            let current = self.nodes.get(id).map(|node| &node.inherited.theme);
            let kept = current.into_iter().chain([&theme]).find(|it| ***it == new).cloned();
            theme = kept.unwrap_or_else(|| Rc::new(new));
        }
        Inherited {
            shown,
            live: shown && !spec.inert && above.is_none_or(|above| above.live),
            enabled: !spec.disabled && group.is_none_or(|group| group.enabled),
            takes_pointer: !spec.pointer_through && group.is_none_or(|group| group.takes_pointer),
            seats: self.seats_inherited_by(id, above, spec),
            theme,
            control: if spec.selectable == Some(true) {
                Some(id)
            } else {
                in_layer.and_then(|it| it.control)
            },
            scroller: in_layer.and_then(|it| owner.filter(|id| self.nodes[*id].spec.scrolls).or(it.scroller)),
            scope: above.filter(|_| !spec.is_scope).map_or(id, |above| above.scope),
            layer: in_layer.map_or(id, |above| above.layer),
        }
    }

    /// The root is styled as the screen's content is, so that its scrollbars and whatever floats over it match.
    fn content_styling(&self) -> &Rc<Styling> {
        let parts = self.nodes.get(self.root).map_or(&[][..], Node::parts);
        let content = parts.iter().filter_map(|id| self.nodes.get(*id)).rfind(|node| node.spec.is_content);
        content.map_or(&self.theme, |content| &content.inherited.theme)
    }

    pub fn restyle_root(&mut self) {
        if !Rc::ptr_eq(self.content_styling(), &self.nodes[self.root].inherited.theme) {
            self.inherit(self.root);
        }
    }

    pub fn inherit(&mut self, id: NodeId) {
        let node = &self.nodes[id];
        let new = self.inherited_by(id, node.owner, &node.spec);
        let node = &mut self.nodes[id];
        // A control with `selectable(false)` counts as unusable, like a disabled one.
        let is_usable = |node: &Node| {
            node.is_active() && (node.spec.selectable.is_none() || node.inherited.control == Some(id))
        };
        let was_usable = is_usable(node);
        let old = std::mem::replace(&mut node.inherited, new);
        let new = &node.inherited;
        let restyled = !Rc::ptr_eq(&old.theme, &new.theme);
        if !restyled && old.flags() == new.flags() {
            if old.scroller != new.scroller {
                self.inherit_below(id);
            }
            return;
        }
        let (appeared, usable) = (new.shown && !old.shown, is_usable(node));
        let has_flipped = old.theme.mirrored != new.theme.mirrored;
        if appeared {
            node.appeared = self.frame;
        }
        if node.inherited.shown != old.shown {
            self.note_toggled(id);
        }
        let node = &self.nodes[id];
        if node.spec.selectable.is_some() || old.control == Some(id) {
            self.registry.revise();
            self.looks.note([id]);
        }
        if appeared && node.spec.scrolls {
            self.scrolling.push(id);
        }
        if restyled || (appeared && std::mem::take(&mut self.nodes.geometry[id].deferred)) {
            self.relayout(id);
            self.replace(id);
        }
        if has_flipped {
            self.replace_children(id);
        }
        if usable != was_usable {
            self.notify(id, Event::Usable(usable));
        }
        if let Some(renamed) = old.control {
            self.names.note(renamed);
        }
        self.note_name(id);
        self.repaint(id);
        self.disturb();
        self.inherit_below(id);
    }

    pub fn inherit_below(&mut self, id: NodeId) {
        for part in 0..self.nodes[id].parts().len() {
            self.inherit(self.nodes[id].parts()[part]);
        }
    }
}
