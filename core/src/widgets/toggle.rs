//! On and off, in several dresses.

use super::control::value_control;
use super::fitting::{Measures, Ruler, paint_fitted};
use crate::{IntoText, Tween, prelude::*};

/// The space between the mark and the text, as a part of the inset.
const MARK_GAP: f32 = 0.7;

/// What a [`toggle`] looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum ToggleStyle {
    /// A label with a sliding switch on its right.
    #[default]
    Switch,
    /// A box with a check mark, then the label.
    Check,
    /// A ring with a dot, then the label.
    Radio,
    /// A button that is outlined while on, for a grid of choices.
    Chip,
    /// A label that is underlined while on.
    Tab,
}

/// The widget of [`toggle`].
pub struct Toggle {
    state: State<bool>,
    text: Text,
    style: ToggleStyle,
    fades: bool,
    /// 0 is off and 1 is on.
    mark: Tween,
}

/// A switch that a click or Submit flips.
///
/// For one of several, bind it to [`State::is`] or to a [`ToggleGroup`](crate::reactive::ToggleGroup)'s member.
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver};
/// let mode = State::new("Easy");
/// let mut ui = Driver::new(row(["Easy", "Hard"].map(|name| toggle(name, &mode.is(name)).style(ToggleStyle::Radio))));
/// ui.click("Hard");
/// assert_eq!(mode.get(), "Hard");
/// ```
pub fn toggle(label: impl IntoText, is_on: &State<bool>) -> Element<Toggle> {
    let (text, style, mark) = Default::default();
    let toggle = Toggle { state: is_on.clone(), text, style, fades: true, mark };
    let follow = |toggle: &mut Toggle, cx: &mut Cx<'_>, on: bool| {
        cx.animate(&mut toggle.mark, f32::from(on), if toggle.fades { cx.theme().fade_seconds } else { 0.0 });
    };
    Element::new(toggle)
        .selectable(true)
        .bind(label.into_text(), |it, text| it.text = text)
        .watch(is_on, follow)
}

impl Element<Toggle> {
    /// Sets what it looks like.
    pub fn style(self, style: impl Into<Prop<ToggleStyle>>) -> Self {
        self.bind(style, |toggle, style| toggle.style = style)
    }

    /// Switches the mark at once rather than fade it.
    #[doc(alias = "toggleTransition")]
    pub fn instant(self) -> Self {
        self.configure(|toggle| toggle.fades = false)
    }
}

value_control!([] Toggle, state: bool);

impl Toggle {
    fn mark_size(&self, theme: &Theme) -> Vec2 {
        let side = (theme.text_size * 0.55).round() * 2.0;
        match self.style {
            ToggleStyle::Switch => vec2(side * 2.0, side),
            ToggleStyle::Check | ToggleStyle::Radio => Vec2::splat(side),
            ToggleStyle::Chip | ToggleStyle::Tab => Vec2::ZERO,
        }
    }

    /// Where the mark goes, and where the text does.
    fn places(&self, ruler: &Ruler<'_>) -> (Rect, Rect, Align2) {
        let (theme, inner) = (ruler.theme(), ruler.inner());
        let side = if self.style == ToggleStyle::Switch { Align2::RIGHT_CENTER } else { Align2::LEFT_CENTER };
        let (mark, gap) = (side.align_size_within_rect(self.mark_size(theme), inner), theme.inset * MARK_GAP);
        match self.style {
            ToggleStyle::Switch => (mark, inner.with_max_x(mark.left() - gap), Align2::LEFT_CENTER),
            ToggleStyle::Check | ToggleStyle::Radio => (mark, inner.with_min_x(mark.right() + gap), side),
            _ => (mark, ruler.rect().shrink2(vec2(theme.inset * 0.25, 0.0)), Align2::CENTER_CENTER),
        }
    }

    fn paint_mark(&self, cx: &mut PaintCx<'_>, rect: Rect, on: f32) {
        match self.style {
            ToggleStyle::Switch => {
                let radius = rect.height() / 2.0;
                let x = emath::lerp(rect.left() + radius..=rect.right() - radius, on);
                let knob = Rect::from_pos(pos2(x, rect.center().y)).expand(radius - 3.0);
                cx.part_between([Part::Switch, Part::SwitchOn], on, rect);
                cx.part_between([Part::Knob, Part::KnobOn], on, knob);
            }
            ToggleStyle::Check => {
                cx.part_between([Part::CheckBox, Part::CheckBoxOn], on, rect);
                cx.part(Part::CheckMark.faded(on), rect);
            }
            ToggleStyle::Radio => {
                cx.part_between([Part::Radio, Part::RadioOn], on, rect);
                cx.part(Part::RadioMark.faded(on), rect);
            }
            ToggleStyle::Chip => cx.part(Part::ChipOn.faded(on), cx.rect()),
            ToggleStyle::Tab => cx.part(Part::TabOn.faded(on), cx.rect()),
        }
    }
}

impl Widget for Toggle {
    fn listens(&self) -> &'static [EventKind] {
        &[EventKind::Activate]
    }

    fn patch(&mut self, old: Self, _: &mut Cx<'_>) {
        self.mark = old.mark;
    }

    fn event(&mut self, cx: &mut Cx<'_>, _: &Event) {
        self.state.update_from(cx.source(), |on| *on = !*on);
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let ruler = cx.ruler();
        if axis == Axis::Vertical {
            return ruler.height(&self.text, self.places(&ruler).1.width());
        }
        let (theme, text) = (cx.theme(), ruler.natural(&self.text).x);
        let mark = self.mark_size(theme).x;
        let gap = if mark > 0.0 && text > 0.0 { theme.inset * MARK_GAP } else { 0.0 };
        SizeHint::new(text.min(2.0 * ruler.em()), text).padded(mark + gap + 2.0 * theme.inset)
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        let (theme, on) = (cx.theme(), cx.tween(&self.mark));
        let (mark, text, align) = self.places(&cx.ruler());
        let mut ink = cx.ink();
        if self.style == ToggleStyle::Tab {
            cx.part(Part::Tab, cx.rect());
            ink = cx.blend(&PerLook { normal: theme.weak_text.lerp_to_gamma(theme.text, on), ..theme.ink });
        } else {
            cx.face();
        }
        self.paint_mark(cx, mark, on);
        paint_fitted(cx, text, &self.text, align, ink);
    }

    fn describe(&self) -> Description {
        let role = match self.style {
            ToggleStyle::Switch => Role::Switch,
            ToggleStyle::Check => Role::CheckBox,
            ToggleStyle::Radio | ToggleStyle::Chip => Role::RadioButton,
            ToggleStyle::Tab => Role::Tab,
        };
        Description { on: Some(self.mark.target() == 1.0), ..Description::new(role, &self.text) }
    }
}
