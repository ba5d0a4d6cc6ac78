//! Runs the app's code in an island, and follows egui's focus in and out of it.

use egui::{FocusDirection, Rect, Ui, UiBuilder};
use egui_reticle_core::{Assist, Input};

use super::{FocusTrap, Hosting, Slot};

impl Hosting<'_> {
    pub(super) fn island(&mut self, ui: &mut Ui, slot: &Slot, name: &str, is_entering: bool) {
        let scale = self.mapping.scale;
        scale_style(ui, scale);
        if is_entering && !self.fed.had_pointer_button {
            // With nothing focused, Next gives the focus to the first widget that asks.
            ui.memory_mut(|memory| {
                memory.stop_text_input();
                memory.move_focus(FocusDirection::Next);
            });
        }
        self.guests.hovers_island |= ui.rect_contains_pointer(slot.rect);
        let errand = self.guests.text_box.before(ui, slot.node);
        self.tree.show_island(slot.node, slot.rect.height() / scale, |room| {
            // `set_max_height` would pile up the widgets that overflow.
            let room = slot.rect.with_max_y(slot.rect.top() + room * scale);
            // The island grows with its content, and the screen scrolls to show it.
            let scrolled = egui::UiStackInfo::default().with_tag(crate::mapping::ISLAND);
            let mut content = ui.new_child(UiBuilder::new().max_rect(room).ui_stack_info(scrolled));
            (self.islands)(name, &mut content);
            content.min_size().y / scale
        });
        if is_entering {
            ui.memory_mut(|memory| memory.move_focus(FocusDirection::None));
        }
        if self.guests.text_box.after(ui, self.tree, slot.node, errand) {
            self.handover.gain_editor();
        } else {
            self.follow_focus(ui, slot);
        }
    }

    /// It is only drawn: its node is hidden or gone.
    pub(super) fn leaving_island(&mut self, ui: &mut Ui, name: &str) {
        scale_style(ui, self.mapping.scale);
        (self.islands)(name, ui);
    }

    fn follow_focus(&mut self, ui: &Ui, slot: &Slot) {
        let focused = ui.memory(|memory| memory.focused()).filter(|focused| *focused != self.screen);
        // `read_response` would take the focus from a widget that a click has missed.
        let widget =
            focused.and_then(|id| ui.viewport(|viewport| Some(viewport.this_pass.widgets.get(id)?.rect)));
        let trap = focused.map(|focused| FocusTrap { focused, island: ui.unique_id() });
        let is_inside = trap.is_some_and(|trap| trap.contains(ui, trap.focused));
        let has_menu = egui::Popup::is_any_open(ui);
        self.trap = trap.filter(|_| is_inside && !has_menu).or(self.trap);
        match (self.is_editing(slot.node), is_inside) {
            (false, true) => {
                self.tree.input(Input::Assist(slot.node, Assist::Activate));
                self.guests.edit = super::Edit { number: self.tree.edit_number(), ..Default::default() };
                self.handover.gain_editor();
            }
            // A text box tells where its caret is only in a pass that is drawn.
            (true, true) if !ui.will_discard() => self.follow_caret(ui, slot, widget.unwrap_or(slot.rect)),
            (true, false) if !has_menu && !self.fed.is_pointer_down => {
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
        let part = spot.translate(-slot.rect.min.to_vec2()) / self.mapping.scale;
        let last = self.guests.edit.caret.replace(part).unwrap_or(part);
        if last.min.distance(part.min) > 1.5 && !slot.clip.contains_rect(spot) {
            self.tree.scroll_to_part(slot.node, part);
        }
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
