//! Draws brushes, and the fade from one look's to another's.

use ecolor::Color32;
use emath::Rect;

use super::PaintCx;
use crate::geometry::length;
use crate::style::{Layer, Mix, Stuff};
use crate::{Blend, Brush, Look, PartPaint, PerLook, Shape};

/// Where a brush goes, how round its corners are unless it says, and what it is multiplied by.
#[derive(Clone, Copy)]
pub(super) struct Wash {
    pub rect: Rect,
    pub radius: f32,
    pub tint: Color32,
    /// What a flat layer draws.
    pub part: Option<(PartPaint, Mix)>,
}

impl Wash {
    fn plain(rect: Rect) -> Self {
        Self { rect, radius: 0.0, tint: Color32::WHITE, part: None }
    }

    fn faded(self, opacity: f32) -> Self {
        Self { tint: self.tint.gamma_multiply(opacity.min(1.0)), ..self }
    }
}

/// The opacity of one of several things that are drawn over each other, from its weight and the sum of the
/// weights up to and with it.
///
/// At their weights alone, two opaque pictures would let a quarter of the background through half way. So the
/// lowest stays solid until it is nearly covered.
pub(super) fn covering(weight: f32, so_far: f32) -> f32 {
    weight / so_far.max(0.25)
}

/// Brushes.
impl PaintCx<'_> {
    /// Draws a brush in a box.
    pub fn brush(&mut self, rect: Rect, brush: &Brush) {
        self.wash(Wash::plain(rect), brush);
    }

    /// Draws the brush for the control's look in a box, part way through any fade.
    pub fn brushes(&mut self, rect: Rect, brushes: &PerLook<Brush>) {
        self.are_loaded(brushes.images());
        self.mix_brushes(Wash::plain(rect), brushes, self.mix());
    }

    pub(super) fn mix_brushes(&mut self, wash: Wash, brushes: &PerLook<Brush>, mix: Mix) {
        let weights = match mix {
            Mix::Still(look) => return self.wash(wash, &brushes[look]),
            Mix::Fading(weights) => weights,
        };
        let shown = Look::ALL.map(|look| (&brushes[look], weights[look as usize]));
        let in_play = || shown.into_iter().filter(|(_, weight)| *weight > 0.0);
        let longest = in_play().map(|(brush, _)| brush.as_layers()).max_by_key(|layers| layers.len());
        let longest = longest.unwrap_or_default();
        let is_alike = |brush: &Brush| brush.as_layers().iter().zip(longest).all(|(a, b)| a.stuff == b.stuff);
        if in_play().all(|(brush, _)| is_alike(brush)) {
            for (index, layer) in longest.iter().enumerate() {
                self.blend_layer(
                    wash,
                    layer,
                    shown.map(|(brush, weight)| (brush.as_layers().get(index), weight)),
                );
            }
        } else {
            let mut so_far = 0.0;
            for (brush, weight) in in_play() {
                so_far += weight;
                self.wash(wash.faded(covering(weight, so_far)), brush);
            }
        }
    }

    /// Draws one layer with its numbers and colours between those of the looks. It fades where a look lacks it.
    fn blend_layer(&mut self, wash: Wash, any: &Layer, looks: [(Option<&Layer>, f32); 5]) {
        let present: f32 = looks.iter().filter(|(layer, _)| layer.is_some()).map(|(_, weight)| weight).sum();
        let looks = looks.map(|(layer, weight)| layer.map_or((any, 0.0), |layer| (layer, weight / present)));
        let outlines = looks.map(|(layer, weight)| (layer.outline(wash.rect, wash.radius), weight));
        let corner = |corner: fn(Rect) -> emath::Pos2| {
            Blend::blend(outlines.map(|((rect, _), weight)| (corner(rect).to_vec2(), weight))).to_pos2()
        };
        let rect = Rect { min: corner(|rect| rect.min), max: corner(|rect| rect.max) };
        let radius = f32::blend(outlines.map(|((_, radius), weight)| (radius, weight)));
        let width = f32::blend(looks.map(|(layer, weight)| (layer.width, weight)));
        let colors = [0, 1, 2, 3]
            .map(|i| <Color32 as Blend>::blend(looks.map(|(layer, weight)| (layer.colors[i], weight))));
        self.stuff(Wash { rect, radius, ..wash.faded(present) }, &any.stuff, colors, width);
    }

    fn wash(&mut self, wash: Wash, brush: &Brush) {
        for layer in brush.as_layers() {
            let (rect, radius) = layer.outline(wash.rect, wash.radius);
            self.stuff(Wash { rect, radius, ..wash }, &layer.stuff, layer.colors, layer.width);
        }
    }

    fn stuff(
        &mut self,
        Wash { rect, radius, tint, part }: Wash,
        stuff: &Stuff,
        colors: [Color32; 4],
        width: f32,
    ) {
        let colors @ [color, ..] = colors.map(|color| color * tint);
        match stuff {
            Stuff::Fill if colors == [color; 4] => self.fill(rect, radius, color),
            Stuff::Fill => self.push(tint, Shape::Gradient { rect, radius: length(radius), colors }),
            Stuff::Border if width > 0.0 => self.outline(rect, radius, width, color),
            Stuff::Border => {}
            Stuff::Shadow => self.shadow(rect, radius, width, color),
            Stuff::Picture(image) => self.picture(rect, image, color, false),
            Stuff::Flat => {
                if let Some((paint, mix)) = part {
                    self.flat(PartPaint { opacity: f32::from(color.a()) / 255.0, ..paint }, rect, mix);
                }
            }
        }
    }
}
