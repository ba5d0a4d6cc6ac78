//! Runs plain egui code inside a screen: the app's islands, and the editor of a text field.

mod focus_trap;
mod island;
mod text_box;
mod text_edit;

use egui::{Align, Event, Id, Layout, Rect, Ui, UiBuilder};
use egui_reticle_core::host::Host;
use egui_reticle_core::{Hosted, NodeId};

pub(crate) use self::focus_trap::FocusTrap;
pub(crate) use self::text_box::TextBox;
use self::text_edit::TextEditor;
use crate::access::node_id;
use crate::handover::Handover;
use crate::input::{Fed, is_typed};
use crate::mapping::Mapping;

/// A place that the scene leaves for the host, in the layer's points.
#[derive(Clone)]
pub(crate) struct Slot {
    pub node: NodeId,
    pub content: Hosted,
    pub rect: Rect,
    pub clip: Rect,
    pub alpha: f32,
}

/// What is kept of the edit under way. None of it is left in egui's memory.
#[derive(Default)]
struct Edit {
    number: u64,
    text: Option<TextEditor>,
    /// Where the caret or the focused widget was in its island.
    caret: Option<Rect>,
}

/// What a screen keeps of its egui code from one pass to the next.
#[derive(Default)]
pub(crate) struct Guests {
    edit: Edit,
    pub text_box: TextBox,
    /// The pointer was over an island.
    pub hovers_island: bool,
}

/// One pass of it.
pub(crate) struct Hosting<'a> {
    pub screen: Id,
    pub mapping: &'a Mapping,
    pub fed: &'a Fed,
    pub tree: &'a mut Host,
    pub handover: &'a mut Handover,
    pub guests: &'a mut Guests,
    pub islands: &'a mut dyn FnMut(&str, &mut Ui),
    /// The nodes that have run.
    pub done: Vec<NodeId>,
    pub trap: Option<FocusTrap>,
}

impl Hosting<'_> {
    pub fn run(&mut self, parent: &mut Ui, slot: &Slot) {
        // The node of one that is leaving may be gone.
        let (id, node) = (node_id(self.screen, slot.node), self.tree.node(slot.node));
        let (is_enabled, is_live) = node.map_or((true, false), |node| (node.is_enabled(), node.is_shown()));
        let is_covered = !std::iter::successors(node, |node| node.parent())
            .any(|node| node.id() == self.tree.top_scope().id())
            && self.guests.text_box.awaited() != Some(slot.node);
        let layout = if matches!(slot.content, Hosted::Island(_)) {
            Layout::top_down(Align::Min)
        } else {
            Layout::left_to_right(Align::Center)
        };
        // The node is made here so that egui accepts it as a parent; its details are filled in with the rest.
        // If it is leaving there are none, and it stays hidden.
        parent.accesskit_node_builder(id, |node| node.set_hidden());
        let mut ui = parent.new_child(
            UiBuilder::new()
                .scope_id(id.with("content"))
                .max_rect(slot.rect)
                .layout(layout)
                .accessibility_parent(id),
        );
        ui.set_clip_rect(slot.clip.intersect(slot.rect.expand(2.0)).intersect(parent.clip_rect()));
        if !is_enabled {
            ui.disable();
        } else if is_covered || !is_live {
            // A covered island takes no input, but should not look disabled.
            let opacity = ui.opacity();
            ui.disable();
            ui.set_opacity(opacity);
        }
        ui.multiply_opacity(slot.alpha);

        let is_entering = self.is_editing(slot.node) && self.guests.edit.number != self.tree.edit_number();
        let mut earlier = Vec::new();
        if is_entering {
            self.guests.edit = Edit { number: self.tree.edit_number(), ..Edit::default() };
            earlier = self.take_earlier_keys(&ui);
        }
        match &slot.content {
            Hosted::Island(name) if !is_live => self.leaving_island(&mut ui, name),
            Hosted::Island(name) => self.island(&mut ui, slot, name, is_entering),
            Hosted::TextEdit(spec) => self.text_edit(&mut ui, slot.node, spec, is_entering),
        }
        if !earlier.is_empty() {
            ui.input_mut(|input| _ = input.events.splice(..0, earlier));
        }
        self.done.push(slot.node);
    }

    /// An editor that is out of view, or has yet to fade in, runs unseen so that it keeps the keys.
    pub fn finish(&mut self, ui: &mut Ui) {
        let editor = self.tree.editing().map(|(node, _)| node);
        for node in [editor, self.guests.text_box.awaited()].into_iter().flatten() {
            if !self.done.contains(&node)
                && let Some((rect, content)) = self.tree.hosted(node)
            {
                let rect = self.mapping.to_layer() * rect;
                self.run(ui, &Slot { node, content, rect, clip: Rect::NOTHING, alpha: 1.0 });
            }
        }
        self.guests.text_box.end_pass(ui, &self.done);
        if self.tree.editing().is_none() {
            self.guests.edit = Edit::default();
        }
    }

    fn is_editing(&self, node: NodeId) -> bool {
        self.tree.editing().is_some_and(|(editor, _)| editor == node)
    }

    /// Takes the keys that were pressed before the edit began out of egui's input.
    fn take_earlier_keys(&self, ui: &Ui) -> Vec<Event> {
        let (number, count) = self.fed.edit;
        ui.input_mut(|input| {
            let count = if number == self.tree.edit_number() { count } else { usize::MAX };
            input.events.extract_if(..count.min(input.events.len()), |event| is_typed(event)).collect()
        })
    }
}
