//! How large a text is, and the seam through which the host says so.

use emath::Vec2;

use super::paragraph::Paragraph;
use super::string::shortened;
use super::{AsText, FontRole, Lettering, Overflow, TEXT_LIMIT, Typeface};
use crate::tree::{Node, World};
use crate::{NodeId, NodeRef};

/// Measures text for layout. The egui back end and the Driver each supply one.
///
/// It is asked about plain left-to-right text, and about single words of any other.
pub trait TextMeasure {
    /// The size of `text` at this font size, broken into lines no wider than `wrap_width`, which may be infinite.
    fn measure(&self, text: &str, size: f32, wrap_width: f32) -> Vec2;

    /// The same in any typeface, for a host that has more than one.
    fn measure_in(&self, face: &Typeface, text: &str, size: f32, wrap_width: f32) -> Vec2 {
        let _ = face;
        self.measure(text, size, wrap_width)
    }

    /// How far the baseline is below the top of a line.
    fn baseline(&self, face: &Typeface, size: f32) -> f32 {
        self.measure_in(face, " ", size, f32::INFINITY).y / 2.0 + size * 0.35
    }
}

/// Stands in for fonts: a character is half the font size wide, and a line one and a quarter tall.
struct FixedPitch;

impl Default for Box<dyn TextMeasure> {
    fn default() -> Self {
        Box::new(FixedPitch)
    }
}

impl TextMeasure for FixedPitch {
    fn measure(&self, text: &str, size: f32, wrap_width: f32) -> Vec2 {
        self.measure_in(&Typeface::USUAL, text, size, wrap_width)
    }

    fn measure_in(&self, face: &Typeface, text: &str, size: f32, wrap_width: f32) -> Vec2 {
        let spacing = size * face.letter_spacing;
        let (advance, height) = (size / 2.0 + spacing, size * face.line_height.unwrap_or(1.25));
        let per_line = ((wrap_width + spacing) / advance).floor().max(1.0);
        text.split('\n').fold(Vec2::ZERO, |total, line| {
            let characters = line.chars().count() as f32;
            let lines = (characters / per_line).ceil().max(1.0);
            Vec2::new(total.x.max(characters.min(per_line) * advance - spacing), total.y + lines * height)
        })
    }
}

impl NodeRef<'_> {
    /// One of the theme's fonts, as this node draws it.
    pub fn lettering(&self, role: FontRole) -> Lettering {
        self.data().lettering(role)
    }
}

impl Node {
    fn lettering(&self, role: FontRole) -> Lettering {
        Lettering::of(&self.inherited.theme, role, self.inherited.theme.scale)
    }
}

impl World {
    pub fn lettering(&self, node: NodeId, role: FontRole) -> Lettering {
        self.nodes[node].lettering(role)
    }

    /// For a widget that names no role: the control font in a control, else the body's.
    pub fn usual_lettering(&self, node: NodeId) -> Lettering {
        let is_in_control = self.nodes[node].inherited.control.is_some();
        self.lettering(node, if is_in_control { FontRole::Control } else { FontRole::Body })
    }

    pub fn measure_text(
        &self,
        node: NodeId,
        text: &(impl AsText + ?Sized),
        lettering: &Lettering,
        wrap_width: f32,
    ) -> Vec2 {
        if !text.is_simple() {
            return Paragraph::new(self, node, text, lettering).size(wrap_width);
        }
        let short = shortened(text.string());
        let string = short.as_deref().unwrap_or(text.string());
        self.text.measure_in(&lettering.face, string, lettering.size(), wrap_width)
    }

    /// Whether some of `text` is left out of a box of this size. One line is drawn however low the box is.
    pub fn is_text_cut(
        &self,
        node: NodeId,
        text: &(impl AsText + ?Sized),
        lettering: &Lettering,
        room: Vec2,
    ) -> bool {
        let room = self.with_snapping_slack(room);
        if text.string().len() > TEXT_LIMIT {
            return true;
        } else if !text.is_simple() {
            return Paragraph::new(self, node, text, lettering).is_cut(room);
        }
        let size = |text, wrap_width| self.measure_text(node, text, lettering, wrap_width);
        let (string, has_breaks) = (text.string(), text.string().contains('\n'));
        if !has_breaks && size(string, f32::INFINITY).x <= room.x {
            return false;
        }
        let wraps = has_breaks || lettering.style.overflow == Overflow::Wrap;
        !wraps || size(string, room.x).y > room.y + size(" ", f32::INFINITY).y / 4.0
    }

    /// Snapping to pixels can make a box smaller than layout made it.
    pub fn with_snapping_slack(&self, room: Vec2) -> Vec2 {
        room + Vec2::splat(1.0 + 1.0 / self.viewport.pixels_per_point)
    }
}
