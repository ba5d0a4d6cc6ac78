//! One row of the open list.

use crate::prelude::*;
use crate::widgets::fitting::Measures;
use crate::widgets::picker::paint_option;

pub(super) struct OptionRow {
    pub text: Text,
    pub image: Option<Image>,
    pub chosen: bool,
    /// The app supplies the content, as a child.
    pub is_custom: bool,
}

impl Widget for OptionRow {
    fn paint(&self, cx: &mut PaintCx<'_>) {
        let theme = cx.theme();
        cx.part(Part::Row, cx.rect());
        if self.is_custom {
            return;
        }
        let inner = cx.ruler().inner().expand2(Vec2::X * theme.inset * 0.4);
        let tick = Align2::RIGHT_CENTER.align_size_within_rect(Vec2::splat(theme.text_size), inner);
        paint_option(cx, inner.with_max_x(tick.left()), self.image.as_ref(), &self.text, Align2::LEFT_CENTER);
        if self.chosen {
            cx.part(Part::Tick, tick);
        }
    }

    fn describe(&self) -> Description {
        Description { on: Some(self.chosen), ..Description::new(Role::ListBoxOption, &self.text) }
    }
}
