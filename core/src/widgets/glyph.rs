//! Draws keys and pad buttons as shapes, since the default fonts have no such characters.

use super::control::{paint_chevron, stroke_width};
use crate::{KeyOrButton, PadFamily, prelude::*};

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Glyph {
    /// A key cap, or a shoulder or system button.
    Cap(&'static str),
    Arrow(Direction),
    /// A face button with a letter.
    Letter(&'static str, Color32),
    /// A PlayStation face button, by its place.
    Symbol(Direction),
    /// A face button of an unknown pad: one of four dots.
    Place(Direction),
    Dpad(Direction),
}

const GREEN: Color32 = Color32::from_rgb(96, 200, 96);
const RED: Color32 = Color32::from_rgb(240, 96, 96);
const BLUE: Color32 = Color32::from_rgb(96, 160, 250);
const YELLOW: Color32 = Color32::from_rgb(245, 200, 70);
const PINK: Color32 = Color32::from_rgb(235, 140, 215);
/// Face buttons are dark in any theme, as on the pad.
const BUTTON: Color32 = Color32::from_rgb(38, 43, 54);
const PLAIN: Color32 = Color32::from_gray(235);

impl Glyph {
    pub fn of(input: KeyOrButton, family: PadFamily) -> Self {
        use {Direction::*, PadFamily::*};
        let button = match input {
            KeyOrButton::Button(button) => button,
            KeyOrButton::Key(Key::Escape) => return Self::Cap("Esc"),
            KeyOrButton::Key(key) => {
                let arrow =
                    [Key::Left, Key::Right, Key::Up, Key::Down].iter().position(|arrow| *arrow == key);
                return arrow.map_or(Self::Cap(key.name()), |arrow| Self::Arrow(Direction::ALL[arrow]));
            }
        };
        let face = |place, xbox, color, nintendo| match family {
            Xbox => Self::Letter(xbox, color),
            Nintendo => Self::Letter(nintendo, PLAIN),
            PlayStation => Self::Symbol(place),
            Generic => Self::Place(place),
        };
        // In the order of the families: generic, Xbox, PlayStation, Nintendo.
        let cap = |names: [&'static str; 4]| Self::Cap(names[family as usize]);
        match button {
            PadButton::South => face(Down, "A", GREEN, "B"),
            PadButton::East => face(Right, "B", RED, "A"),
            PadButton::West => face(Left, "X", BLUE, "Y"),
            PadButton::North => face(Up, "Y", YELLOW, "X"),
            PadButton::LeftBumper => cap(["L1", "LB", "L1", "L"]),
            PadButton::RightBumper => cap(["R1", "RB", "R1", "R"]),
            PadButton::LeftTrigger => cap(["L2", "LT", "L2", "ZL"]),
            PadButton::RightTrigger => cap(["R2", "RT", "R2", "ZR"]),
            PadButton::LeftStick => cap(["L3", "LS", "L3", "LS"]),
            PadButton::RightStick => cap(["R3", "RS", "R3", "RS"]),
            PadButton::Select => cap(["Select", "View", "Share", "-"]),
            PadButton::Start => cap(["Start", "Menu", "Options", "+"]),
            PadButton::Up => Self::Dpad(Up),
            PadButton::Down => Self::Dpad(Down),
            PadButton::Left => Self::Dpad(Left),
            PadButton::Right => Self::Dpad(Right),
        }
    }

    /// What a screen reader should say.
    pub fn name(&self) -> Text {
        match self {
            Self::Cap(name) | Self::Letter(name, _) => (*name).into(),
            Self::Symbol(place) => ["Square", "Circle", "Triangle", "Cross"][*place as usize].into(),
            Self::Place(place) => ["West", "East", "North", "South"][*place as usize].into(),
            Self::Arrow(direction) => format!("{direction:?}").into(),
            Self::Dpad(direction) => format!("D-pad {direction:?}").into(),
        }
    }

    pub fn size(&self, theme: &Theme, text_width: impl FnOnce(&str, f32) -> f32) -> Vec2 {
        let height = (theme.text_size * 0.7).round() * 2.0;
        let Self::Cap(name) = self else { return Vec2::splat(height) };
        vec2((text_width(name, theme.caption_size()) + height * 0.55).round().max(height), height)
    }

    /// Paints it at one side of `within`, and returns where.
    pub fn paint(&self, cx: &mut PaintCx<'_>, within: Rect, side: Align2, ink: Color32) -> Rect {
        let theme = cx.theme();
        let rect =
            side.align_size_within_rect(self.size(theme, |text, size| cx.text_width(text, size)), within);
        let (center, radius) = (rect.center(), rect.height() / 2.0);
        let write = |cx: &mut PaintCx<'_>, text: &str, color| {
            cx.text(rect, &text.into(), TextStyle::new(theme.caption_size(), Align2::CENTER_CENTER), color)
        };
        if matches!(self, Self::Cap(_) | Self::Arrow(_)) {
            cx.fill(rect, radius * 0.35, ink.gamma_multiply(0.1));
            cx.outline(rect, radius * 0.35, 1.0, ink.gamma_multiply(0.55));
        } else {
            cx.circle(center, radius, BUTTON);
            cx.outline(rect, radius, 1.0, PLAIN.gamma_multiply(0.35));
        }
        match self {
            Self::Cap(name) => write(cx, name, ink),
            Self::Letter(letter, color) => write(cx, letter, *color),
            Self::Arrow(direction) => paint_chevron(cx, center, *direction, ink),
            Self::Symbol(place) => paint_symbol(cx, center, radius * 0.42, *place),
            Self::Place(lit) | Self::Dpad(lit) => {
                for place in Direction::ALL {
                    let spot = Rect::from_pos(center + place.unit() * radius * 0.45).expand(radius * 0.22);
                    let roundness = if matches!(self, Self::Place(_)) { radius } else { 0.0 };
                    cx.fill(spot, roundness, PLAIN.gamma_multiply(if place == *lit { 1.0 } else { 0.3 }));
                }
            }
        }
        rect
    }
}

fn paint_symbol(cx: &mut PaintCx<'_>, center: Pos2, reach: f32, place: Direction) {
    let (rect, width) =
        (Rect::from_center_size(center, Vec2::splat(2.0 * reach)), stroke_width(cx.theme().text_size) * 0.8);
    match place {
        Direction::Down => {
            cx.line([rect.left_top(), rect.right_bottom()], width, BLUE);
            cx.line([rect.right_top(), rect.left_bottom()], width, BLUE);
        }
        Direction::Right => cx.outline(rect.expand(1.0), reach + 1.0, width, RED),
        Direction::Left => cx.outline(rect, 0.0, width, PINK),
        Direction::Up => {
            let corners = [[0.0, 0.7], [-1.05, 0.7], [0.0, -1.1], [1.05, 0.7], [0.0, 0.7]];
            cx.line(corners.map(|corner| center + Vec2::from(corner) * reach), width, GREEN);
        }
    }
}
