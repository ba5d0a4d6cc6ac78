//! The display list: what a node asks the host to draw, in the node's own coordinates.

use std::sync::Arc;

use ecolor::Color32;
use egui_reticle_reactive::State;
use emath::{Pos2, Rect};

use super::{Brush, Part, PerLook, TextureId};
use crate::{Text, TextStyle, Typeface};

/// One thing to draw. [`PaintCx`](crate::PaintCx) has a method for each.
#[derive(Clone, Debug, PartialEq)]
#[expect(missing_docs, reason = "the fields are the arguments of the `PaintCx` methods")]
pub enum Shape {
    /// A filled rectangle with rounded corners.
    Fill { rect: Rect, radius: f32, color: Color32 },
    /// A border just inside such a rectangle.
    Outline { rect: Rect, radius: f32, width: f32, color: Color32 },
    /// The soft shadow of such a rectangle, whose edge fades over `blur` points.
    Shadow { rect: Rect, radius: f32, blur: f32, color: Color32 },
    /// Such a rectangle with a colour at each corner: top left, top right, bottom left, bottom right.
    Gradient { rect: Rect, radius: f32, colors: [Color32; 4] },
    /// An open line through some points.
    Line { points: Vec<Pos2>, width: f32, color: Color32 },
    /// A filled convex polygon, clockwise.
    Polygon { points: Vec<Pos2>, color: Color32 },
    /// Text in a box. With no face, it is in the usual one. The host draws it if it is
    /// [simple](crate::AsText::is_simple); if not, its words and pictures follow as shapes of their own.
    Text { rect: Rect, text: Text, style: TextStyle, face: Option<Arc<Typeface>>, color: Color32 },
    /// A word of the text before it, in one style and one direction, in a box of its own size.
    Word { rect: Rect, text: Text, size: f32, face: Option<Arc<Typeface>>, color: Color32 },
    /// The shadow or the outline of a text or a word: its letters in one colour, grown by `spread` points.
    Silhouette {
        rect: Rect,
        text: Text,
        style: TextStyle,
        face: Option<Arc<Typeface>>,
        spread: f32,
        color: Color32,
    },
    /// Part of a texture.
    Image { rect: Rect, uv: Rect, texture: TextureId, tint: Color32 },
    /// A place where the host runs its own UI.
    Host { rect: Rect, content: Box<Hosted> },
}

impl Shape {
    /// A box that it stays within.
    pub fn bounds(&self) -> Rect {
        match self {
            Self::Line { points, width, .. } => Rect::from_points(points).expand(*width),
            Self::Shadow { rect, blur, .. } => rect.expand(*blur),
            Self::Polygon { points, .. } => Rect::from_points(points),
            Self::Fill { rect, .. } | Self::Outline { rect, .. } | Self::Gradient { rect, .. } => *rect,
            Self::Word { rect, .. } | Self::Silhouette { rect, .. } => *rect,
            Self::Text { rect, .. } | Self::Image { rect, .. } | Self::Host { rect, .. } => *rect,
        }
    }
}

/// What the host runs in a [`Shape::Host`].
#[derive(Clone, Debug, PartialEq)]
pub enum Hosted {
    /// The app's own code for the island with this name.
    Island(Text),
    /// A one-line text editor.
    TextEdit(TextEditSpec),
}

/// What the host's text editor needs to know.
#[derive(Clone)]
pub struct TextEditSpec {
    /// The text being edited.
    pub draft: State<String>,
    /// Whether to hide the characters.
    pub password: bool,
    /// The most characters allowed.
    pub limit: usize,
    /// The font size.
    pub size: f32,
    /// The text's colour.
    pub color: Color32,
}

/// A password is masked.
impl std::fmt::Debug for TextEditSpec {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("TextEditSpec")
            .field("draft", &self.draft.with(|text| masked(text, self.password)))
            .field("password", &self.password)
            .field("limit", &self.limit)
            .field("size", &self.size)
            .field("color", &self.color)
            .finish()
    }
}

/// The text as one line, or for a password as many dots.
pub(crate) fn masked(text: &str, password: bool) -> String {
    if password { "•".repeat(text.chars().count()) } else { text.replace(['\n', '\r'], " ") }
}

impl PartialEq for TextEditSpec {
    fn eq(&self, other: &Self) -> bool {
        let key = |spec: &Self| (spec.draft.get(), spec.password, spec.limit, spec.size, spec.color);
        key(self) == key(other)
    }
}

/// What any node can have drawn behind it. A colour, an image or a brush converts to one.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Background {
    /// The theme's colour for the whole screen.
    Screen,
    /// The theme's panel, with rounded corners.
    Panel,
    /// The theme's panel with a border, for something that floats.
    Popup,
    /// The face of a control, which follows its look.
    Control,
    /// A plain colour.
    Color(Color32),
    /// A colour with the theme's rounded corners.
    Rounded(Color32),
    /// Any part of the theme.
    Part(Part),
    /// A brush of its own.
    Brush(Brush),
    /// A brush for each look of the control that the node is, or is part of.
    Looks(Arc<PerLook<Brush>>),
}
