//! A theme's brushes.

use std::sync::Arc;

use super::{Brush, Image, Look, Part, PerLook};
use crate::{Key, KeyOrButton, PadButton, PadFamily};

/// Brushes for some of the [`Part`]s. The others are drawn flat, in the theme's colours, and the default skin
/// has none. Clones share their brushes.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let plate = Brush::vertical(Color32::from_gray(90), Color32::from_gray(50));
/// let mut theme = Theme::console();
/// theme.skin.set(Part::Face, plate);
/// theme.skin.set_look(Part::Face, Look::Selected, Color32::GOLD);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Skin(Option<Arc<Brushes>>);

#[derive(Clone, Debug, PartialEq)]
struct Brushes {
    parts: [Option<PerLook<Brush>>; Part::ALL.len()],
    glyphs: Vec<(Glyph, Brush)>,
}

/// A key, or a button of one family of pads.
type Glyph = (KeyOrButton, PadFamily);

impl Skin {
    /// Gives a part one brush for every look.
    pub fn set(&mut self, part: Part, brush: impl Into<Brush>) {
        self.set_looks(part, PerLook::all(brush.into()));
    }

    /// Gives a part a brush for each look.
    pub fn set_looks(&mut self, part: Part, brushes: PerLook<Brush>) {
        self.edit().parts[part as usize] = Some(brushes);
    }

    /// Changes a part's brush for one look. The other looks stay as they are, flat or not.
    pub fn set_look(&mut self, part: Part, look: Look, brush: impl Into<Brush>) {
        let mut brushes = self.get(part).cloned().unwrap_or_else(|| PerLook::all(Brush::flat()));
        brushes[look] = brush.into();
        self.set_looks(part, brushes);
    }

    /// Takes a part's own brushes away.
    pub fn remove(&mut self, part: Part) {
        if self.0.is_some() {
            self.edit().parts[part as usize] = None;
        }
    }

    /// The brushes that draw a part: its own, or those of its [`fallback`](Part::fallback).
    #[inline]
    pub fn get(&self, part: Part) -> Option<&PerLook<Brush>> {
        let parts = &self.0.as_ref()?.parts;
        parts[part as usize].as_ref().or_else(|| parts[part.fallback()? as usize].as_ref())
    }

    /// Whether a brush draws the part.
    pub fn has(&self, part: Part) -> bool {
        self.get(part).is_some()
    }

    /// Replaces the whole glyph of a key in prompts, its name included.
    pub fn set_key_glyph(&mut self, key: Key, brush: impl Into<Brush>) {
        self.set_glyph((key.into(), PadFamily::Generic), brush.into());
    }

    /// Replaces the whole glyph of a button in prompts, while a pad of this family is in use.
    pub fn set_button_glyph(&mut self, family: PadFamily, button: PadButton, brush: impl Into<Brush>) {
        self.set_glyph((button.into(), family), brush.into());
    }

    /// What replaces the glyph of a key or a button, if anything does.
    pub fn glyph(&self, input: KeyOrButton, family: PadFamily) -> Option<&Brush> {
        let glyph = (input, if input.is_button() { family } else { PadFamily::Generic });
        self.0.as_ref()?.glyphs.iter().find(|(known, _)| *known == glyph).map(|(_, brush)| brush)
    }

    pub(crate) fn images(&self) -> impl Iterator<Item = &Image> {
        let parts = self.0.iter().flat_map(|it| it.parts.iter().flatten());
        let glyphs = self.0.iter().flat_map(|it| &it.glyphs).map(|(_, brush)| brush);
        parts.flat_map(PerLook::images).chain(glyphs.flat_map(Brush::images))
    }

    fn set_glyph(&mut self, glyph: Glyph, brush: Brush) {
        let glyphs = &mut self.edit().glyphs;
        glyphs.retain(|(known, _)| *known != glyph);
        glyphs.push((glyph, brush));
    }

    fn edit(&mut self) -> &mut Brushes {
        let none = || Brushes { parts: std::array::from_fn(|_| None), glyphs: Vec::new() }.into();
        Arc::make_mut(self.0.get_or_insert_with(none))
    }
}

impl PartialEq for Skin {
    fn eq(&self, other: &Self) -> bool {
        self.0.as_ref().map(Arc::as_ptr) == other.0.as_ref().map(Arc::as_ptr) || self.0 == other.0
    }
}
