//! "A Select, B Back".

use super::fitting::overflow;
use super::glyph::Glyph;
use crate::{FontRole, IntoText, Overflow, PointerButton, prelude::*};

/// The widget of [`prompt`].
pub struct Prompt {
    command: Nav,
    text: Text,
    glyph: Option<Glyph>,
}

/// The key or pad button for `command`, then `text`. It follows the bindings, the device used last and the
/// pad's family. A click or a tap on it gives the command, unless it is part of a control.
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver};
/// let mut ui = Driver::new(row((prompt(Nav::Submit, "Select"), prompt(Nav::Cancel, "Back"))));
/// assert_eq!(ui.value("Back"), "Esc");
/// ```
pub fn prompt(command: Nav, text: impl IntoText) -> Element<Prompt> {
    Element::new(Prompt { command, text: Text::default(), glyph: None })
        .keep_selection()
        .bind(text.into_text(), |prompt, text| prompt.text = text)
}

impl Widget for Prompt {
    fn listens(&self) -> &'static [EventKind] {
        &[EventKind::Click]
    }

    fn mount(&mut self, cx: &mut Cx<'_>) {
        if cx.control().is_some_and(|control| control != cx.node()) {
            cx.set_pointer_through(true);
        }
        let command = self.command;
        let glyph = combine((cx.device(), cx.bindings()), move |(device, bindings)| {
            Glyph::for_command(command, device, &bindings)
        });
        cx.watch(glyph, |prompt: &mut Self, _, glyph| prompt.glyph = glyph);
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &Event) {
        if event.pointer().is_some_and(|pointer| pointer.button == PointerButton::Left) {
            cx.command(self.command);
        }
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let (theme, size, caption) =
            (cx.theme(), cx.lettering(FontRole::Control).size(), cx.lettering(FontRole::Caption));
        let text = cx.measure_text(&self.text, &caption, f32::INFINITY);
        let glyph = self.glyph.as_ref().map_or(0.0, |glyph| glyph.size(cx.world, cx.node, size).x);
        let before = glyph + if glyph > 0.0 && text.x > 0.0 { theme.gap } else { 0.0 };
        if axis == Axis::Horizontal {
            return SizeHint::new(glyph, before + text.x);
        }
        let room = cx.size().x - before;
        let wraps = room + 0.01 < text.x && overflow(&self.text, room, caption.size()) == Overflow::Wrap;
        let height = if wraps { cx.measure_text(&self.text, &caption, room).y } else { text.y };
        SizeHint::exactly(height.max(size * 1.5))
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        let (theme, mut rest) = (cx.theme(), cx.rect());
        let [ink, weak_ink] = if cx.is_in_control() { [cx.ink(); 2] } else { [theme.text, theme.weak_text] };
        if let Some(glyph) = &self.glyph {
            rest.min.x = glyph.paint(cx, rest, Align2::LEFT_CENTER, ink).right() + theme.gap;
        }
        let caption = cx.lettering(FontRole::Caption);
        let overflow = overflow(&self.text, rest.width(), caption.size());
        cx.write(rest, &self.text, &caption.overflow(overflow), weak_ink);
    }

    fn shortcut(&self) -> Option<Nav> {
        Some(self.command)
    }

    fn describe(&self) -> Description {
        Description::new(Role::Note, &self.text).with_value(self.glyph.as_ref().map(Glyph::name))
    }
}
