//! Draws keys and pad buttons as shapes, since the default fonts have no such characters.

use crate::text::Inline;
use crate::tree::World;
use crate::{FontRole, KeyOrButton, Lettering, NodeId, PadFamily, Part, Span, prelude::*, span};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Glyph {
    input: KeyOrButton,
    family: PadFamily,
}

/// What is drawn on a key or a button.
enum Mark {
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
const PLAIN: Color32 = Color32::from_gray(235);

impl Mark {
    fn of(input: KeyOrButton, family: PadFamily) -> Self {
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
}

impl Glyph {
    /// A finger has no keys, and a command may have none on this device.
    pub fn for_command(command: Nav, device: Device, bindings: &Bindings) -> Option<Self> {
        let family = if let Device::Gamepad(family) = device { Some(family) } else { None };
        let input = bindings.inputs_for(command).find(|input| input.is_button() == family.is_some());
        input.filter(|_| device != Device::Touch).map(|input| Self::of(input, family.unwrap_or_default()))
    }

    pub fn of(input: KeyOrButton, family: PadFamily) -> Self {
        Self { input, family }
    }

    fn mark(&self) -> Mark {
        Mark::of(self.input, self.family)
    }

    /// What a screen reader should say. It is put into the screen's words when it is spoken.
    pub fn name(&self) -> Text {
        Span { inline: Some(Inline::Key(self.clone())), ..span(self.english()) }.into()
    }

    pub fn english(&self) -> Text {
        match &self.mark() {
            Mark::Cap(name) | Mark::Letter(name, _) => (*name).into(),
            Mark::Symbol(place) => ["Square", "Circle", "Triangle", "Cross"][*place as usize].into(),
            Mark::Place(place) => ["West", "East", "North", "South"][*place as usize].into(),
            Mark::Arrow(direction) => format!("{direction:?}").into(),
            Mark::Dpad(direction) => format!("D-pad {direction:?}").into(),
        }
    }

    /// Its size beside text of this size.
    pub fn size(&self, world: &World, node: NodeId, text_size: f32) -> Vec2 {
        let height = (text_size * 0.7).round() * 2.0;
        let Mark::Cap(name) = self.mark() else { return Vec2::splat(height) };
        let name = world.measure_text(
            node,
            &world.word_for_key(name),
            &lettering(world, node, text_size),
            f32::INFINITY,
        );
        vec2((name.x + height * 0.55).round().max(height), height)
    }

    /// Paints it at one side of `within`, and returns where.
    pub fn paint(&self, cx: &mut PaintCx<'_>, within: Rect, side: Align2, ink: Color32) -> Rect {
        let text_size = cx.lettering(FontRole::Control).size();
        let rect = side.align_size_within_rect(self.size(cx.world, cx.node, text_size), within);
        self.paint_in(cx, rect, text_size, ink);
        rect
    }

    /// Paints it in a box of its [`size`](Self::size).
    pub fn paint_in(&self, cx: &mut PaintCx<'_>, rect: Rect, text_size: f32, ink: Color32) {
        if cx.is_mirrored() {
            return cx.upright(rect, |cx| self.paint_in(cx, rect, text_size, ink));
        } else if let Some(brush) = cx.theme().skin.glyph(self.input, self.family) {
            return cx.brush(rect, brush);
        }
        let (center, radius, lettering) =
            (rect.center(), rect.height() / 2.0, lettering(cx.world, cx.node, text_size));
        let write = |cx: &mut PaintCx<'_>, text: Text, color| cx.write(rect, &text, &lettering, color);
        let is_key = matches!(self.mark(), Mark::Cap(_) | Mark::Arrow(_));
        // A key is see-through, so among outlined text it needs the same backing.
        if let Some(outline) = cx.lettering(FontRole::Caption).outline.filter(|_| is_key) {
            cx.fill(rect.expand(outline.width), radius * 0.35 + outline.width, outline.color);
        }
        cx.part(if is_key { Part::KeyCap } else { Part::PadButton }, rect);
        match &self.mark() {
            Mark::Cap(name) => write(cx, cx.world.word_for_key(name), ink),
            Mark::Letter(letter, color) => write(cx, letter.into(), *color),
            Mark::Arrow(direction) => cx.chevron(center, *direction, ink),
            Mark::Symbol(place) => paint_symbol(cx, center, radius * 0.42, *place),
            Mark::Place(lit) | Mark::Dpad(lit) => {
                for place in Direction::ALL {
                    let spot = Rect::from_pos(center + place.unit() * radius * 0.45).expand(radius * 0.22);
                    let roundness = if matches!(self.mark(), Mark::Place(_)) { radius } else { 0.0 };
                    cx.fill(spot, roundness, PLAIN.gamma_multiply(if place == *lit { 1.0 } else { 0.3 }));
                }
            }
        }
    }
}

impl World {
    /// A key's name in the screen's words: "D-pad Up" is `reticle-key-d-pad-up`. One with no small letters, such as
    /// "A", "F1" or "LB", is the same in every language.
    pub fn word_for_key(&self, english: &str) -> Text {
        if !english.contains(char::is_lowercase) {
            return english.into();
        }
        self.word(&format!("reticle-key-{}", english.to_lowercase().replace(' ', "-")), english)
    }
}

/// A key has a face of its own behind its name, which so needs no outline or shadow.
fn lettering(world: &World, node: NodeId, text_size: f32) -> Lettering {
    let mut lettering = world.lettering(node, FontRole::Caption);
    (lettering.outline, lettering.shadow) = (None, None);
    lettering.sized((text_size * 0.82).round()).align(Align2::CENTER_CENTER)
}

fn paint_symbol(cx: &mut PaintCx<'_>, center: Pos2, reach: f32, place: Direction) {
    let (rect, width) = (Rect::from_center_size(center, Vec2::splat(2.0 * reach)), cx.stroke_width() * 0.8);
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
