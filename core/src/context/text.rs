//! Measuring and drawing text.

use std::sync::Arc;

use ecolor::Color32;
use emath::{Align2, Rect, Vec2};

use crate::text::paragraph::{Object, Paragraph, Placed};
use crate::text::shortened;
use crate::{AsText, Cx, FontRole, LayoutCx, Lettering, PaintCx, Shape, Text, TextStyle, Typeface};

macro_rules! measuring {
    ($($context:ident),+) => {$(
        /// Measuring text.
        impl $context<'_> {
            /// One of the theme's fonts, as this node draws it.
            pub fn lettering(&self, role: FontRole) -> Lettering {
                self.world.lettering(self.node, role)
            }

            /// The size of `text` with no line wider than `wrap_width`, which may be infinite.
            pub fn measure_text(&self, text: &(impl AsText + ?Sized), lettering: &Lettering, wrap_width: f32) -> Vec2 {
                self.world.measure_text(self.node, text, lettering, wrap_width)
            }

            /// Whether some of `text` is left out when it is written in a box of this size.
            pub fn is_text_cut(&self, text: &(impl AsText + ?Sized), lettering: &Lettering, room: Vec2) -> bool {
                self.world.is_text_cut(self.node, text, lettering, room)
            }

            /// Like [`measure_text`](Self::measure_text), in the font of [`PaintCx::text`] at this size.
            pub fn text_size(&self, text: &(impl AsText + ?Sized), size: f32, wrap_width: f32) -> Vec2 {
                self.measure_text(text, &self.world.usual_lettering(self.node).sized(size), wrap_width)
            }
        }
    )+};
}

measuring!(Cx, LayoutCx, PaintCx);

impl LayoutCx<'_> {
    /// The width of `text` in the theme's control font, or outside a control in its body font.
    pub fn text_width(&self, text: &(impl AsText + ?Sized)) -> f32 {
        if text.string().is_empty() && text.spans().is_empty() {
            return 0.0;
        }
        self.measure_text(text, &self.world.usual_lettering(self.node), f32::INFINITY).x
    }
}

/// Drawing text.
impl PaintCx<'_> {
    /// The width of one line of text.
    pub fn text_width(&self, text: &(impl AsText + ?Sized), size: f32) -> f32 {
        self.text_size(text, size, f32::INFINITY).x
    }

    /// Draws text in a box, in the theme's control font, or outside a control in its body font.
    pub fn text(&mut self, rect: Rect, text: &Text, style: TextStyle, color: Color32) {
        self.write(rect, text, &self.world.usual_lettering(self.node).styled(style), color);
    }

    /// Draws text in a box. Spans with a colour of their own take only the opacity of `color`.
    pub fn write(&mut self, rect: Rect, text: &Text, lettering: &Lettering, color: Color32) {
        let is_empty = text.is_empty() && text.spans().is_empty();
        if is_empty || color == Color32::TRANSPARENT || !rect.is_finite() || !rect.is_positive() {
            return;
        }
        if self.is_mirrored() {
            let lettering = lettering.clone().align(self.on_screen(lettering.style.align));
            return self.upright(rect, |cx| cx.write(rect, text, &lettering, color));
        }
        let (style, face) = (lettering.style, lettering.face.shared());
        if text.is_simple() {
            let text = shortened(text).map_or_else(|| text.clone(), Text::from);
            for backing in BACKINGS {
                self.back_text(rect, &text, style, &face, backing(lettering), color);
            }
            return self.push(color, Shape::Text { rect, text, style, face, color });
        }
        self.push(color, Shape::Text { rect, text: text.clone(), style, face, color });
        let paragraph = Paragraph::new(self.world, self.node, text, lettering);
        let placed = paragraph.place(rect);
        for backing in BACKINGS {
            for Placed { rect, text, stretch, face } in placed.iter().filter(|it| it.stretch.object.is_none())
            {
                let style = TextStyle::new(stretch.lettering.size(), Align2::LEFT_TOP);
                self.back_text(*rect, text, style, face, backing(&stretch.lettering), color);
            }
        }
        for Placed { rect, text, stretch, face } in placed {
            let own = |unset| stretch.color.map_or(unset, |own| as_opaque_as(color, own));
            match &stretch.object {
                Some((Object::Picture(image), _)) => {
                    self.image(rect, image, own(as_opaque_as(color, Color32::WHITE)))
                }
                Some((Object::Key(glyph, size), _)) => glyph.paint_in(self, rect, *size, own(color)),
                None => {
                    let (size, color) = (stretch.lettering.size(), own(color));
                    self.push(color, Shape::Word { rect, text, size, face, color });
                }
            }
        }
    }

    /// Draws the shadow or the outline of simple text or of one word.
    fn back_text(
        &mut self,
        rect: Rect,
        text: &Text,
        style: TextStyle,
        face: &Option<Arc<Typeface>>,
        backing: Option<Backing>,
        ink: Color32,
    ) {
        if let Some(Backing { offset, spread, color }) = backing {
            let (text, face, color) = (text.clone(), face.clone(), as_opaque_as(ink, color));
            self.push(
                color,
                Shape::Silhouette { rect: rect.translate(offset), text, style, face, spread, color },
            );
        }
    }
}

struct Backing {
    offset: Vec2,
    spread: f32,
    color: Color32,
}

/// From the bottom up: the shadow, which the outline casts too, and the outline.
const BACKINGS: [fn(&Lettering) -> Option<Backing>; 2] = [
    |lettering| {
        let spread = lettering.outline.map_or(0.0, |outline| outline.width);
        lettering.shadow.map(|shadow| Backing { offset: shadow.offset.into(), spread, color: shadow.color })
    },
    |lettering| lettering.outline.map(|it| Backing { offset: Vec2::ZERO, spread: it.width, color: it.color }),
];

fn as_opaque_as(ink: Color32, color: Color32) -> Color32 {
    color.gamma_multiply_u8(ink.a())
}
