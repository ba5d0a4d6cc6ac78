//! Colours, sizes and timings, inherited down the tree.

use ecolor::Color32;

use super::{Brush, Part, PerLook, Skin};
use crate::Motions;

/// Plain data that every built-in widget draws from. Any subtree can have its own: see
/// [`theme`](crate::Element::theme) and [`restyle`](crate::Element::restyle).
#[derive(Clone, Debug, PartialEq)]
pub struct Theme {
    /// Behind everything.
    pub screen: Color32,
    /// Behind a group of controls.
    pub panel: Color32,
    /// Behind a list or a dialog.
    pub popup: Color32,
    /// Over the screen while a dialog is open.
    pub backdrop: Color32,
    /// Borders and rules.
    pub border: Color32,
    /// A control's face.
    pub face: PerLook<Color32>,
    /// Text and marks on a control's face.
    pub ink: PerLook<Color32>,
    /// What is on or filled: a switch, a slider's bar, a check mark.
    pub mark: PerLook<Color32>,
    /// What is off or empty: a slider's track, a text field's well.
    pub track: PerLook<Color32>,
    /// Text outside controls.
    pub text: Color32,
    /// Captions and placeholders.
    pub weak_text: Color32,
    /// Emphasis outside controls.
    pub accent: Color32,
    /// Text that reports a mistake.
    pub error: Color32,
    /// The focus ring.
    pub ring: Color32,
    /// The focus ring's width. 0 hides it.
    pub ring_width: f32,
    /// The size of ordinary text, which the fonts are sized from.
    pub text_size: f32,
    /// The styles of body, heading, caption and control text.
    pub fonts: crate::Fonts,
    /// The height of a control.
    pub control_height: f32,
    /// The space between a control's edge and its text.
    pub inset: f32,
    /// The space between children of a row, a column or a grid.
    pub gap: f32,
    /// The radius of corners.
    pub radius: f32,
    /// How long a control takes to change its look, and shows Pressed after Submit.
    pub fade_seconds: f32,
    /// How long a popup takes to fade in or out, unless `motions` has something else for it.
    pub popup_seconds: f32,
    /// How long the focus ring and a scroll view take to reach the selection.
    pub glide_seconds: f32,
    /// Brushes that take the place of the flat colours, part by part.
    pub skin: Skin,
    /// How pages, tabs, popups and dialogs come and go.
    pub motions: Motions,
}

const fn rgb(hex: u32) -> Color32 {
    Color32::from_rgb((hex >> 16) as u8, (hex >> 8) as u8, hex as u8)
}

/// Colours in the order of the looks: normal, highlighted, selected, pressed, disabled.
const fn looks([normal, highlighted, selected, pressed, disabled]: [u32; 5]) -> PerLook<Color32> {
    let (normal, highlighted, selected) = (rgb(normal), rgb(highlighted), rgb(selected));
    PerLook { normal, highlighted, selected, pressed: rgb(pressed), disabled: rgb(disabled) }
}

impl Theme {
    /// A theme for a desk, mixed from five colours and a text size. The egui back end makes its default
    /// this way from `egui::Style`.
    pub fn from_palette(
        screen: Color32,
        face: Color32,
        text: Color32,
        selection: Color32,
        accent: Color32,
        text_size: f32,
    ) -> Self {
        let mix = |from: Color32, to, t| from.lerp_to_gamma(to, t);
        let (dimmed, track) = (mix(screen, text, 0.4), mix(face, text, 0.22));
        let lit = mix(selection, text, 0.25);
        Self {
            screen,
            panel: mix(screen, face, 0.3),
            popup: mix(screen, face, 0.15),
            backdrop: Color32::from_black_alpha(140),
            border: track,
            face: PerLook {
                normal: face,
                highlighted: mix(face, text, 0.12),
                selected: selection,
                pressed: mix(selection, screen, 0.4),
                disabled: mix(screen, face, 0.55),
            },
            ink: PerLook { disabled: dimmed, ..PerLook::all(text) },
            mark: PerLook { selected: text, pressed: text, disabled: dimmed, ..PerLook::all(accent) },
            track: PerLook { selected: lit, pressed: lit, disabled: face, ..PerLook::all(track) },
            text,
            weak_text: mix(screen, text, 0.65),
            accent,
            error: mix(rgb(0xf0_40_40), text, 0.15),
            ring: mix(accent, text, 0.3),
            ring_width: 2.0,
            text_size,
            fonts: crate::Fonts::default(),
            control_height: (text_size * 2.2).round(),
            inset: (text_size * 0.7).round(),
            gap: (text_size * 0.45).round(),
            radius: 3.0,
            fade_seconds: 0.1,
            popup_seconds: 0.15,
            glide_seconds: 0.12,
            skin: Skin::default(),
            motions: Motions::default(),
        }
    }

    /// Large and high in contrast, to be read from a sofa. The selection is a bright bar.
    pub fn console() -> Self {
        Self {
            screen: rgb(0x0b_10_1b),
            panel: rgb(0x12_1a_2a),
            popup: rgb(0x16_20_33),
            backdrop: Color32::from_black_alpha(180),
            border: rgb(0x35_45_63),
            face: looks([0x1b_26_3b, 0x25_33_4f, 0xee_f2_f8, 0xff_c8_5c, 0x15_1d_2d]),
            ink: looks([0xdc_e4_f2, 0xff_ff_ff, 0x0e_15_24, 0x0e_15_24, 0x6b_79_95]),
            mark: looks([0xff_c4_52, 0xff_df_9c, 0x0e_15_24, 0x0e_15_24, 0x6b_79_95]),
            track: looks([0x60_72_97, 0x6d_7f_a5, 0x7b_88_a1, 0x8f_66_14, 0x2c_39_53]),
            text: rgb(0xee_f2_f8),
            weak_text: rgb(0x93_a1_bb),
            accent: rgb(0xff_b7_2e),
            error: rgb(0xff_7b_72),
            ring: rgb(0xff_b7_2e),
            ring_width: 3.0,
            control_height: 48.0,
            inset: 18.0,
            gap: 8.0,
            radius: 6.0,
            text_size: 20.0,
            ..Self::default()
        }
    }

    /// White and yellow on black, with a border around everything, at the sizes of [`console`](Self::console).
    /// All text has a contrast of 7:1 or more.
    pub fn high_contrast() -> Self {
        let (black, white, yellow) = (Color32::BLACK, Color32::WHITE, rgb(0xff_f0_3c));
        let mut theme = Self {
            screen: black,
            panel: black,
            popup: black,
            backdrop: Color32::from_black_alpha(225),
            border: white,
            face: looks([0x00_00_00, 0x1c_1c_1c, 0xff_f0_3c, 0xff_ff_ff, 0x00_00_00]),
            ink: looks([0xff_ff_ff, 0xff_ff_ff, 0x00_00_00, 0x00_00_00, 0x9c_9c_9c]),
            mark: looks([0xff_f0_3c, 0xff_f0_3c, 0x00_00_00, 0x00_00_00, 0x9c_9c_9c]),
            track: looks([0x74_74_74, 0x78_78_78, 0x74_74_74, 0x74_74_74, 0x44_44_44]),
            text: white,
            weak_text: rgb(0xdc_dc_dc),
            accent: yellow,
            error: rgb(0xff_9c_94),
            ring: rgb(0x3c_e6_ff),
            ring_width: 4.0,
            radius: 2.0,
            ..Self::console()
        };
        // Black on black shows no edges, so they are drawn.
        let framed = |edge| Brush::layers([Brush::flat(), Brush::border(2.0, edge)]);
        let edges = PerLook { highlighted: yellow, disabled: theme.track.disabled, ..PerLook::all(white) };
        theme.skin.set_looks(Part::Face, PerLook::from_fn(|look| framed(edges[look])));
        theme.skin.set(Part::Panel, framed(theme.track.normal));
        theme.skin.set(Part::Popup, framed(white));
        theme
    }

    /// The colour of text that reports a mistake on a control's face. It is [`error`](Self::error), or a shade nearer
    /// the ink for a look whose face is light in a dark theme, or dark in a light one.
    pub fn error_ink(&self) -> PerLook<Color32> {
        PerLook::from_fn(|look| match self.ink[look].intensity() - self.text.intensity() {
            ..-0.65 => (self.error * self.error).lerp_to_gamma(self.ink[look], 0.5),
            0.65.. => self.error.lerp_to_gamma(self.ink[look], 0.75),
            _ => self.error,
        })
    }
}

impl Default for Theme {
    /// Dark grey, at desk size.
    fn default() -> Self {
        let [screen, face, text, chosen, accent] =
            [0x1b1b1b, 0x3c3c3c, 0xf0f0f0, 0x005c80, 0x5aaaff].map(rgb);
        Self::from_palette(screen, face, text, chosen, accent, 14.0)
    }
}
