//! What each part looks like with no skin: plain shapes in the theme's colours.

use ecolor::Color32;
use emath::{Pos2, Rect, Vec2, vec2};

use super::PaintCx;
use crate::style::Mix;
use crate::{Direction, Part, PartPaint, PerLook, Theme};

/// A pad's face buttons are dark in any theme, as on the pad.
const PAD_BUTTON: Color32 = Color32::from_rgb(38, 43, 54);
const PAD_BUTTON_RIM: Color32 = Color32::from_rgba_premultiplied(82, 82, 82, 89);

impl Part {
    /// How round it is in a box, also for a brush that does not say.
    #[inline]
    pub(super) fn radius(self, theme: &Theme, rect: Rect) -> f32 {
        use Part::*;
        let round = rect.size().min_elem() / 2.0;
        match self {
            Screen | Backdrop => 0.0,
            Panel => theme.radius * 2.0,
            Popup | Tooltip | Toast => theme.radius * 1.25,
            CheckBox | CheckBoxOn => theme.radius.min(round / 2.0),
            ProgressTrack | ProgressFill | HoldTrack | HoldFill => theme.radius.min(rect.height() / 2.0),
            KeyCap => rect.height() * 0.175,
            Switch | SwitchOn | Knob | KnobOn | Radio | RadioOn | RadioMark | Track | Fill | Handle => round,
            ScrollTrack | ScrollThumb | PadButton | Badge | Wheel | Hub | Segment => round,
            _ => theme.radius,
        }
    }
}

impl PaintCx<'_> {
    pub(super) fn flat(&mut self, paint: PartPaint, rect: Rect, mix: Mix) {
        use Part::*;
        let (theme, part) = (self.theme(), paint.part);
        let faded =
            |color: Color32| if paint.opacity < 1.0 { color.gamma_multiply(paint.opacity) } else { color };
        let (radius, color) =
            (part.radius(theme, rect), faded(paint.color.unwrap_or_else(|| self.color_of(part, mix))));
        match part {
            Popup | Tooltip | Toast => {
                let shade = faded(theme.backdrop.gamma_multiply(0.6));
                self.shadow(rect.translate(Vec2::Y * 6.0), theme.radius * 1.5, 24.0, shade);
                self.fill(rect, radius, color);
                self.outline(rect, radius, 1.0, faded(theme.border));
            }
            TabOn => {
                let underline = rect.shrink2(vec2(theme.inset.min(rect.width() / 4.0), 0.0));
                self.fill(underline.with_min_y(rect.bottom() - 3.0), 0.0, color);
            }
            ChipOn => {
                self.fill(rect, radius, color.gamma_multiply(0.16));
                self.outline(rect, radius, self.stroke_width().round(), color);
            }
            CheckMark | Tick => {
                let points = [[0.2, 0.52], [0.42, 0.74], [0.8, 0.3]].map(|at| rect.lerp_inside(at));
                self.line(points, self.stroke_width(), color);
            }
            RadioMark => self.circle(rect.center(), radius * 0.42, color),
            ArrowLeft => self.chevron(rect.center(), Direction::Left, color),
            ArrowRight => self.chevron(rect.center(), Direction::Right, color),
            ArrowUp => self.chevron(rect.center(), Direction::Up, color),
            ArrowDown => self.chevron(rect.center(), Direction::Down, color),
            Field | FieldEditing | FieldError => self.fill(rect.with_min_y(rect.bottom() - 2.0), 0.0, color),
            KeyCap => {
                self.fill(rect, radius, color.gamma_multiply(0.1));
                self.outline(rect, radius, 1.0, color.gamma_multiply(0.55));
            }
            PadButton | Wheel | Hub => {
                self.fill(rect, radius, color);
                self.outline(
                    rect,
                    radius,
                    1.0,
                    faded(if part == PadButton { PAD_BUTTON_RIM } else { theme.border }),
                );
            }
            Ring | SeatRing => {
                let width = crate::geometry::length(theme.ring_width);
                self.outline(rect.expand(width), radius + width, width, color);
            }
            Broken => {
                let cross =
                    Rect::from_pos(rect.center()).expand(theme.text_size.min(rect.size().min_elem() / 4.0));
                self.fill(rect, radius, color.gamma_multiply(0.14));
                self.outline(rect, radius, 1.0, color);
                self.line([cross.left_top(), cross.right_bottom()], self.stroke_width(), color);
                self.line([cross.right_top(), cross.left_bottom()], self.stroke_width(), color);
            }
            _ => self.fill(rect, radius, color),
        }
    }

    #[inline]
    fn color_of(&self, part: Part, mix: Mix) -> Color32 {
        use Part::*;
        let (theme, clear) = (self.theme(), Color32::TRANSPARENT);
        match part {
            Screen => theme.screen,
            Panel | Hub => theme.panel,
            Popup | Tooltip | Toast | Wheel => theme.popup,
            Backdrop => theme.backdrop,
            Face | Key | Segment | KnobOn | CheckMark | RadioMark => mix.blend(&theme.face),
            Row => mix.blend(&PerLook { normal: clear, highlighted: clear, disabled: clear, ..theme.face }),
            Tab => mix.blend(&PerLook { normal: clear, disabled: clear, ..theme.face }),
            Switch | CheckBox | Radio | Track | ProgressTrack | HoldTrack | Field => mix.blend(&theme.track),
            TabOn | ChipOn | SwitchOn | CheckBoxOn | RadioOn | Tick => mix.blend(&theme.mark),
            Fill | ProgressFill | HoldFill | FieldEditing => mix.blend(&theme.mark),
            KeyCap if !self.is_in_control() => theme.text,
            Knob | Handle | ArrowLeft | ArrowRight | ArrowUp | ArrowDown | KeyCap => mix.blend(&theme.ink),
            ScrollTrack => clear,
            ScrollThumb => {
                let PerLook { normal, disabled, .. } = theme.track;
                mix.blend(&PerLook {
                    normal,
                    highlighted: theme.weak_text,
                    disabled,
                    ..PerLook::all(theme.accent)
                })
            }
            PadButton => PAD_BUTTON,
            Ring | SeatRing | Badge => theme.ring,
            Placeholder => theme.weak_text.gamma_multiply(0.18),
            FieldError => mix.blend(&theme.error_ink()),
            Broken => theme.error,
        }
    }

    pub(crate) fn chevron(&mut self, center: Pos2, direction: Direction, color: Color32) {
        let size = self.theme().text_size;
        let (ahead, aside) = (direction.unit() * size * 0.14, direction.unit().rot90() * size * 0.28);
        self.line(
            [center - ahead - aside, center + ahead, center - ahead + aside],
            self.stroke_width(),
            color,
        );
    }

    pub(crate) fn stroke_width(&self) -> f32 {
        (self.theme().text_size / 9.0).max(1.5)
    }
}
