//! The inventory's items. Each is a number, from which its name and picture follow.

use egui_reticle::prelude::*;

const MAKES: [&str; 12] =
    ["Iron", "Oak", "Ashen", "Gilded", "Frost", "Ember", "Moon", "Storm", "Bone", "Jade", "Royal", "Worn"];
const KINDS: [&str; 5] = ["Sword", "Shield", "Potion", "Gem", "Ring"];
const RARITIES: [(&str, Color32); 4] = [
    ("Common", Color32::from_rgb(140, 152, 170)),
    ("Fine", Color32::from_rgb(74, 186, 116)),
    ("Rare", Color32::from_rgb(72, 148, 244)),
    ("Legendary", Color32::from_rgb(236, 146, 36)),
];

/// An item, by its number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Item(pub u32);

impl Item {
    fn roll(self, salt: u32, sides: usize) -> usize {
        let mixed = (self.0 ^ salt).wrapping_add(1).wrapping_mul(0x9e37_79b1);
        ((mixed ^ (mixed >> 15)).wrapping_mul(0x85eb_ca6b) >> 16) as usize % sides
    }

    /// Which of the few distinct names it has.
    pub fn design(self) -> usize {
        self.roll(0, MAKES.len() * KINDS.len())
    }

    /// The name of each design, in order.
    pub fn design_names() -> impl Iterator<Item = String> {
        MAKES.iter().flat_map(|make| KINDS.iter().map(move |kind| format!("{make} {kind}")))
    }

    /// Its make and its kind.
    pub fn name(self) -> String {
        format!("{} {}", MAKES[self.design() / KINDS.len()], KINDS[self.design() % KINDS.len()])
    }

    /// The name and the colour of its rarity.
    pub fn rarity(self) -> (&'static str, Color32) {
        RARITIES[[0, 0, 0, 1, 1, 2, 2, 3][self.roll(0x5bd1, 8)]]
    }

    /// Its power, its condition and its weight, from 0 to 1.
    pub fn stat(self, which: u32) -> f32 {
        0.1 + self.roll(0x77_0000 * (which + 1), 90) as f32 / 100.0
    }

    /// Draws its picture.
    pub fn paint(self, cx: &mut PaintCx) {
        let mut rect = Rect::from_center_size(cx.rect().center(), Vec2::splat(cx.rect().size().min_elem()));
        // The colours are made for a dark ground.
        if cx.theme().text.intensity() < 0.5 {
            cx.circle(rect.center(), rect.width() * 0.52, cx.theme().text.gamma_multiply(0.9));
            rect = rect.scale_from_center(0.78);
        }
        let color = self.rarity().1;
        let (light, dark) =
            (color.lerp_to_gamma(Color32::WHITE, 0.4), color.lerp_to_gamma(Color32::BLACK, 0.3));
        let at = |x: f32, y: f32| rect.lerp_inside([x, y]);
        match self.design() % KINDS.len() {
            0 => {
                cx.polygon(
                    [at(0.92, 0.08), at(0.87, 0.27), at(0.42, 0.7), at(0.3, 0.58), at(0.73, 0.13)],
                    light,
                );
                cx.line([at(0.2, 0.52), at(0.48, 0.8)], rect.width() * 0.09, color);
                cx.line([at(0.34, 0.66), at(0.12, 0.88)], rect.width() * 0.1, dark);
            }
            1 => {
                cx.polygon(
                    [
                        at(0.5, 0.08),
                        at(0.86, 0.2),
                        at(0.8, 0.64),
                        at(0.5, 0.94),
                        at(0.2, 0.64),
                        at(0.14, 0.2),
                    ],
                    color,
                );
                cx.polygon([at(0.5, 0.08), at(0.5, 0.94), at(0.2, 0.64), at(0.14, 0.2)], light);
            }
            2 => {
                cx.fill(Rect::from_min_max(at(0.4, 0.14), at(0.6, 0.42)), 0.0, light);
                cx.fill(Rect::from_min_max(at(0.35, 0.06), at(0.65, 0.17)), 2.0, dark);
                cx.circle(at(0.5, 0.64), rect.width() * 0.3, color);
                cx.circle(at(0.4, 0.56), rect.width() * 0.07, light);
            }
            3 => {
                cx.polygon(
                    [at(0.28, 0.18), at(0.72, 0.18), at(0.92, 0.42), at(0.5, 0.9), at(0.08, 0.42)],
                    color,
                );
                cx.polygon([at(0.28, 0.18), at(0.72, 0.18), at(0.92, 0.42), at(0.08, 0.42)], light);
                cx.polygon([at(0.64, 0.42), at(0.92, 0.42), at(0.5, 0.9)], dark);
            }
            _ => {
                cx.outline(
                    Rect::from_min_max(at(0.19, 0.3), at(0.81, 0.92)),
                    rect.width(),
                    rect.width() * 0.1,
                    color,
                );
                cx.polygon([at(0.5, 0.06), at(0.68, 0.24), at(0.5, 0.42), at(0.32, 0.24)], light);
            }
        }
    }
}
