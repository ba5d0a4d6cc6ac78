//! Text that does not fit its control is shown whole in a tooltip.

use crate::tree::World;
use crate::{NodeId, Shape, Text, Typeface, rich, span};

impl World {
    /// The whole of each text that is cut in the pictures of a control and its parts, one to a line.
    pub(super) fn cut_text(&self, control: NodeId) -> Option<Text> {
        let mut cut = Vec::new();
        self.collect_cut(control, control, &mut cut);
        cut.into_iter().reduce(|above, below| rich([span(above), span("\n"), span(below)]))
    }

    fn collect_cut(&self, control: NodeId, id: NodeId, cut: &mut Vec<Text>) {
        let node = &self.nodes[id];
        if node.inherited.control != Some(control) || !node.inherited.live {
            return;
        }
        for shape in self.pictures.shapes(id) {
            if let Shape::Text { rect, text, style, face, .. } = shape {
                let mut lettering = self.usual_lettering(id).styled(*style);
                lettering.face = face.as_deref().cloned().unwrap_or(Typeface::USUAL);
                cut.extend(self.is_text_cut(id, text, &lettering, rect.size()).then(|| text.clone()));
            }
        }
        node.children().iter().for_each(|child| self.collect_cut(control, *child, cut));
    }
}
