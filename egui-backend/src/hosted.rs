//! Runs plain egui code inside a screen: the app's islands, and the editor of a text field.

use egui::text::{CCursor, CCursorRange};
use egui::{Align, FocusDirection, FontId, Frame, Id, Layout, Rect, TextEdit, Ui, UiBuilder};
use egui_reticle_core::host::Host;
use egui_reticle_core::reactive::Source;
use egui_reticle_core::{Assist, Editing, Hosted, Input, NodeId, TextEditSpec};

use crate::access::node_id;
use crate::focus_trap::FocusTrap;
use crate::handover::Handover;

/// A place that the scene leaves for the host, in the layer's points.
#[derive(Clone)]
pub(crate) struct Slot {
    pub node: NodeId,
    pub content: Hosted,
    pub rect: Rect,
    pub clip: Rect,
    pub alpha: f32,
}

pub(crate) struct Islands<'a> {
    pub screen: Id,
    pub scale: f32,
    pub tree: &'a mut Host,
    pub handover: &'a mut Handover,
    pub islands: &'a mut dyn FnMut(&str, &mut Ui),
    /// The node that was being edited when the last pass ended.
    pub was_editing: Option<NodeId>,
    /// This pass had a pointer press or release.
    pub by_pointer: bool,
    /// The slot of the node being edited, once that has run.
    pub editor_slot: Option<Slot>,
    pub trap: Option<FocusTrap>,
    pub hovers_island: bool,
}

impl Islands<'_> {
    pub fn run(&mut self, parent: &mut Ui, slot: &Slot) {
        let Some(node) = self.tree.node(slot.node) else { return };
        let (id, is_enabled, is_live) = (node_id(self.screen, slot.node), node.is_enabled(), node.is_shown());
        let is_covered = !std::iter::successors(Some(node), |node| node.parent())
            .any(|node| node.id() == self.tree.top_scope().id());
        let layout = if matches!(slot.content, Hosted::Island(_)) {
            Layout::top_down(Align::Min)
        } else {
            Layout::left_to_right(Align::Center)
        };
        // The node is made here so that egui accepts it as a parent; its details are filled in with the rest.
        parent.accesskit_node_builder(id, |_| ());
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
        match &slot.content {
            Hosted::Island(name) => self.island(&mut ui, slot, name),
            Hosted::TextEdit(spec) => self.text_edit(&mut ui, slot.node, spec),
        }
        if self.is_editing(slot.node) {
            self.editor_slot = Some(slot.clone());
        }
    }

    /// An editor that was scrolled out of view runs on unseen, so that it keeps the keys.
    pub fn finish(&mut self, ui: &mut Ui, last: Option<Slot>) {
        if let Some(last) = last.filter(|last| self.editor_slot.is_none() && self.is_editing(last.node)) {
            self.run(ui, &Slot { clip: Rect::NOTHING, ..last });
        }
    }

    fn is_editing(&self, node: NodeId) -> bool {
        self.tree.editing().is_some_and(|(editor, _)| editor == node)
    }

    fn island(&mut self, ui: &mut Ui, slot: &Slot, name: &str) {
        scale_style(ui, self.scale);
        let is_entering = self.is_editing(slot.node) && self.was_editing != Some(slot.node);
        if is_entering && !self.by_pointer {
            // With nothing focused, Next gives the focus to the first widget that asks.
            ui.memory_mut(|memory| {
                memory.stop_text_input();
                memory.move_focus(FocusDirection::Next);
            });
        }
        self.hovers_island |= ui.rect_contains_pointer(slot.rect);
        self.tree.show_island(slot.node, slot.rect.height() / self.scale, |room| {
            // `set_max_height` would pile up the widgets that overflow.
            let room = slot.rect.with_max_y(slot.rect.top() + room * self.scale);
            // The island grows with its content, and the screen scrolls to show it.
            let scrolled = egui::UiStackInfo::default().with_tag(crate::mapping::ISLAND);
            let mut content = ui.new_child(UiBuilder::new().max_rect(room).ui_stack_info(scrolled));
            (self.islands)(name, &mut content);
            content.min_size().y / self.scale
        });
        if is_entering {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }

        let focused = ui.memory(|memory| memory.focused()).filter(|focused| *focused != self.screen);
        let widget = focused.and_then(|focused| ui.read_response(focused));
        let trap = focused.map(|focused| FocusTrap { focused, island: ui.unique_id() });
        let is_inside = trap.is_some_and(|trap| trap.contains(ui, trap.focused));
        let has_menu = egui::Popup::is_any_open(ui);
        self.trap = trap.filter(|_| is_inside && !has_menu).or(self.trap);
        let is_busy = has_menu || ui.input(|input| input.pointer.any_down());
        match (self.is_editing(slot.node), is_inside) {
            (false, true) => {
                self.tree.input(Input::Assist(slot.node, Assist::Activate));
                self.handover.gain_editor();
            }
            (true, true) => self.follow_caret(ui, slot, widget.map_or(slot.rect, |widget| widget.rect)),
            (true, false) if !is_busy => {
                self.tree.end_editing();
                if focused.is_some() && !self.tree.has_popup() {
                    self.handover.lose_editor();
                }
            }
            _ => {}
        }
    }

    /// Keeps the caret, or else the focused widget, in view as it moves about an island.
    fn follow_caret(&mut self, ui: &Ui, slot: &Slot, widget: Rect) {
        let from_global = ui.layer_transform_from_global(ui.layer_id()).unwrap_or_default();
        let spot =
            ui.output(|output| output.ime.as_ref().map_or(widget, |ime| from_global * ime.cursor_rect));
        let part = spot.translate(-slot.rect.min.to_vec2()) / self.scale;
        let last = ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(ui.scope_id(), part), part));
        if last.min.distance(part.min) > 1.5 && !slot.clip.contains_rect(spot) {
            self.tree.scroll_to_part(slot.node, part);
        }
    }

    fn text_edit(&mut self, ui: &mut Ui, node: NodeId, spec: &TextEditSpec) {
        let (id, mut text) = (ui.scope_id().with("editor"), spec.draft.get());
        let is_entering = self.was_editing != Some(node);
        let focused = ui.memory(|memory| memory.focused());
        if !is_entering && focused.is_some_and(|focused| focused != id && focused != self.screen) {
            self.tree.end_editing();
            self.handover.lose_editor();
        } else if focused != Some(id) && self.tree.editing() == Some((node, Editing::Text)) {
            ui.memory_mut(|memory| memory.request_focus(id));
        }
        if is_entering {
            // A new edit starts at the end, and has nothing of the last one to undo.
            let mut state = egui::text_edit::TextEditState::default();
            state.cursor.set_char_range(Some(CCursorRange::one(CCursor::new(text.chars().count()))));
            state.store(ui, id);
        }
        // Undo must not reach back past a text that came from outside, which may be another record's.
        if ui.data(|data| data.get_temp(id)) != Some(egui::util::hash(&text))
            && let Some(mut state) = TextEdit::load_state(ui, id)
        {
            state.clear_undoer();
            state.store(ui, id);
        }
        let editor = TextEdit::singleline(&mut text)
            .id(id)
            .password(spec.password)
            .char_limit(spec.limit)
            .return_key(None);
        let styled = editor
            .font(FontId::proportional(spec.size * self.scale))
            .text_color(spec.color)
            .frame(Frame::NONE)
            .margin(0.0);
        ui.visuals_mut().text_cursor.stroke.color = spec.color;
        ui.visuals_mut().selection = egui::style::Selection {
            bg_fill: spec.color.gamma_multiply(0.3),
            stroke: (1.0, spec.color).into(),
        };
        let mut output = styled.desired_width(ui.available_width()).show(ui);
        if let Some(pointer) = ui
            .pointer_interact_pos()
            .map(|pointer| ui.layer_transform_from_global(ui.layer_id()).unwrap_or_default() * pointer)
            .filter(|_| is_entering && self.by_pointer)
            .filter(|pointer| ui.max_rect().contains(*pointer))
        {
            output.state.cursor.set_char_range(Some(CCursorRange::one(
                output.galley.cursor_from_pos(pointer - output.galley_pos),
            )));
            output.state.store(ui, id);
        }
        let name = self.tree.node(node).and_then(|node| node.name());
        ui.accesskit_node_builder(id, |node| node.set_label(format!("{} editor", name.unwrap_or_default())));
        ui.data_mut(|data| data.insert_temp(id, egui::util::hash(&text)));
        spec.draft.set_from(text, Source::Keyboard);
    }
}

/// Makes egui's widgets as much larger as the screen's points are.
fn scale_style(ui: &mut Ui, scale: f32) {
    if scale != 1.0 {
        let style = ui.style_mut();
        style.text_styles.values_mut().for_each(|font| font.size *= scale);
        let spacing = &mut style.spacing;
        [&mut spacing.item_spacing, &mut spacing.button_padding, &mut spacing.interact_size]
            .into_iter()
            .for_each(|size| *size *= scale);
        let lengths = [
            &mut spacing.icon_width,
            &mut spacing.icon_width_inner,
            &mut spacing.slider_width,
            &mut spacing.text_edit_width,
        ];
        lengths.into_iter().for_each(|length| *length *= scale);
    }
}
