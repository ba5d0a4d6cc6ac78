//! Finds the egui font for a family and a weight.

use egui::epaint::text::{FontDefinitions, FontsView, VariationCoords};
use egui::{Color32, FontFamily, FontId, TextFormat};
use egui_reticle_core::{Text, Typeface};

use super::Fonts;

const REGULAR: u16 = Typeface::USUAL.weight;

/// egui has no weights, so each is a family of its own whose name ends in one of these.
const WEIGHTS: [(u16, &str); 8] = [
    (100, "Thin"),
    (200, "ExtraLight"),
    (300, "Light"),
    (500, "Medium"),
    (600, "SemiBold"),
    (700, "Bold"),
    (800, "ExtraBold"),
    (900, "Black"),
];

pub(crate) struct Format {
    pub egui: TextFormat,
    /// With no bold face to be had, the letters are drawn again this far to the right.
    pub thickening: f32,
}

/// What a theme calls one of egui's families.
pub(crate) fn family_name(family: &FontFamily) -> Text {
    match family {
        FontFamily::Proportional => "proportional".into(),
        FontFamily::Monospace => "monospace".into(),
        FontFamily::Name(name) => name.into(),
    }
}

/// A name that egui has no font for gives the proportional family.
fn family_named(fonts: &mut FontsView<'_>, name: &str) -> FontFamily {
    let named = FontId::new(1.0, FontFamily::Name(name.into()));
    match name {
        "proportional" => FontFamily::Proportional,
        "monospace" => FontFamily::Monospace,
        _ if fonts.definitions().families.contains_key(&named.family) => named.family,
        // This makes egui log the name, once.
        _ if fonts.has_glyph(&named, ' ') => named.family,
        _ => FontFamily::Proportional,
    }
}

/// The family of the nearest weight, unless the regular one is nearer. Bold text never gets the regular one.
fn family_of_weight(definitions: &FontDefinitions, regular: &FontFamily, weight: u16) -> Option<FontFamily> {
    let name = family_name(regular);
    let is_near = |other: u16| match weight {
        600.. => other >= 600,
        _ => other.abs_diff(weight) < REGULAR.abs_diff(weight),
    };
    let near = WEIGHTS.iter().filter(|(other, _)| is_near(*other));
    let families = near.map(|(other, ending)| (other, FontFamily::Name(format!("{name} {ending}").into())));
    let defined = families.filter(|(_, family)| definitions.families.contains_key(family));
    Some(defined.min_by_key(|(other, _)| other.abs_diff(weight))?.1)
}

fn has_weight_axis(definitions: &FontDefinitions, family: &FontFamily) -> bool {
    let first = definitions.families.get(family).and_then(|fonts| definitions.font_data.get(fonts.first()?));
    first.is_some_and(|font| font.variation_axes().iter().any(|axis| axis.tag == "wght"))
}

impl Fonts {
    /// `size` is in the screen's points.
    pub fn format(&self, face: &Typeface, size: f32) -> Format {
        /// A larger glyph would not fit the narrowest atlas.
        const LARGEST_IN_PIXELS: f32 = 512.0;
        let size = (size * self.scale).min(LARGEST_IN_PIXELS / self.ctx.pixels_per_point());
        let (mut egui, mut thickening) =
            (TextFormat::simple(FontId::proportional(size), Color32::PLACEHOLDER), 0.0);
        if let Some(name) = &face.family {
            egui.font_id.family = self.ctx.fonts_mut(|fonts| family_named(fonts, name));
        }
        if face.weight != REGULAR {
            self.ctx.fonts(|fonts| {
                let (definitions, family) = (fonts.definitions(), &mut egui.font_id.family);
                if let Some(heavier) = family_of_weight(definitions, family, face.weight) {
                    *family = heavier;
                } else if has_weight_axis(definitions, family) {
                    egui.coords = VariationCoords::new([("wght", f32::from(face.weight))]);
                } else if face.weight >= 600 {
                    thickening = size * f32::from(face.weight - REGULAR) / 6000.0;
                }
            });
        }
        egui.extra_letter_spacing = size * face.letter_spacing + thickening;
        egui.line_height = face.line_height.map(|height| size * height);
        Format { egui, thickening }
    }
}
