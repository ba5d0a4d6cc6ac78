//! The settings that every element has.

use std::rc::Rc;

use emath::{Rect, Vec2};

use super::{Element, IntoText, Prop};
use crate::layout::SizeOverride;
use crate::tree::{Effect, Placement, Spec, Styling};
use crate::{Anchor, Axis, Background, Direction, NavMode, Text, Theme, Transition, Widget, Wrap};

macro_rules! size_setters {
    ($($(#[$doc:meta])* $name:ident: $axis:literal $field:ident,)+) => {$(
        $(#[$doc])*
        pub fn $name(self, value: impl Into<Prop<f32>>) -> Self {
            self.spec_prop(value.into(), Effect::Layout, |spec, value| spec.size[$axis].$field = Some(value))
        }
    )+};
}

macro_rules! switches {
    ($($(#[$doc:meta])* $name:ident: $field:ident,)+) => {$(
        $(#[$doc])*
        pub fn $name(self) -> Self {
            self.spec(|spec| spec.$field = true)
        }
    )+};
}

/// Switches, each off by default.
impl<W: Widget> Element<W> {
    switches! {
        /// Cuts descendants off at the node's edges, for the eye and the pointer.
        #[doc(alias = "RectMask2D")]
        clip: clips,
        /// Makes this the node that the enclosing control's tint or image swap applies to.
        #[doc(alias = "targetGraphic")]
        transition_target: transition_target,
        /// Ignores its ancestors' `alpha`, `enabled` and `pointer_through`.
        ignore_parent_groups: ignores_groups,
        /// Selects it, or the first control inside it, when its screen, popup or page appears.
        #[doc(alias = "firstSelectedGameObject")]
        first_selected: first_selected,
        /// Sends a move into this container to the control that was last selected in it.
        remember_selection: remembers,
        /// While it is shown, it holds the selection and keeps navigation and the pointer inside. The selection
        /// goes back afterwards.
        focus_scope: is_scope,
        /// Selects the control when the pointer really moves over it, as in a menu.
        select_on_hover: selects_on_hover,
        /// A press on it leaves the selection where it is.
        keep_selection: keeps_selection,
        /// Also offers it the commands that nothing around the selection used, wherever the selection is.
        screen_wide: screen_wide,
    }
}

/// Size and place. NaN and negative lengths count as 0, and infinite ones as [`MAX_LENGTH`](crate::MAX_LENGTH).
impl<W: Widget> Element<W> {
    size_setters! {
        /// Sets the width that it gets even if that overflows.
        #[doc(alias = "LayoutElement")]
        min_width: 0 min,
        /// Sets the height that it gets even if that overflows.
        min_height: 1 min,
        /// Sets the width that it grows to while there is room.
        preferred_width: 0 preferred,
        /// Sets the height that it grows to while there is room.
        preferred_height: 1 preferred,
        /// Sets its weight when spare width is shared.
        flexible_width: 0 flexible,
        /// Sets its weight when spare height is shared.
        flexible_height: 1 flexible,
        /// Sets the width that it never exceeds.
        max_width: 0 max,
        /// Sets the height that it never exceeds.
        max_height: 1 max,
    }

    /// Fixes the width.
    pub fn width(self, width: impl Into<Prop<f32>>) -> Self {
        self.spec_prop(width.into(), Effect::Layout, |spec, len| spec.size[0] = SizeOverride::exactly(len))
    }

    /// Fixes the height.
    pub fn height(self, height: impl Into<Prop<f32>>) -> Self {
        self.spec_prop(height.into(), Effect::Layout, |spec, len| spec.size[1] = SizeOverride::exactly(len))
    }

    /// Fixes the width and the height.
    pub fn size(self, size: impl Into<Prop<Vec2>>) -> Self {
        self.spec_prop(size.into(), Effect::Layout, |spec, size| {
            spec.size = [size.x, size.y].map(SizeOverride::exactly)
        })
    }

    /// Takes a share of spare room on both axes.
    pub fn grow(self) -> Self {
        self.flexible_width(1.0).flexible_height(1.0)
    }

    /// Leaves the parent's layout and sits against its edges. In a scroll view, it does not scroll.
    #[doc(alias = "ignoreLayout")]
    pub fn anchor(self, anchor: impl Into<Prop<Anchor>>) -> Self {
        let store = |spec: &mut Spec, anchor| spec.placement = Placement::Anchored(Box::new(anchor));
        self.spec(|spec| store(spec, Anchor::fill())).spec_prop(anchor.into(), Effect::Place, store)
    }

    /// Leaves the parent's layout and takes this rectangle, relative to the parent's top left corner.
    pub fn rect(self, rect: impl Into<Prop<Rect>>) -> Self {
        let store = |spec: &mut Spec, rect: Rect| spec.placement = Placement::At(rect.into());
        self.spec(|spec| store(spec, Rect::ZERO)).spec_prop(rect.into(), Effect::Place, store)
    }

    /// Like [`rect`](Self::rect), for a place too far down for `f32`.
    pub fn area(self, area: crate::Area) -> Self {
        self.spec(|spec| spec.placement = Placement::At(area))
    }

    /// Covers the whole window in a layer of its own, above everything so far and unclipped. Its theme,
    /// lifetime and actions still follow its parent.
    pub fn layer(self) -> Self {
        self.spec(|spec| spec.placement = Placement::Layer)
    }
}

/// Name and appearance.
impl<W: Widget> Element<W> {
    /// Gives it a handle that is never shown or spoken. `select`, `scroll_to`, `link` and the Driver look for an
    /// id before a name, and a patch matches nodes by it first.
    pub fn id(self, id: impl Into<Text>) -> Self {
        self.spec(|spec| spec.id = Some(id.into()))
    }

    /// Names it for tests, links and screen readers. Without this, a control is named by its text.
    pub fn named(self, name: impl IntoText) -> Self {
        self.spec_prop(name.into_text(), Effect::Name, |spec, name| spec.name = Some(name))
    }

    /// Shows or hides it with its descendants. A hidden node takes no space and keeps its state.
    #[doc(alias = "SetActive")]
    pub fn visible(self, visible: impl Into<Prop<bool>>) -> Self {
        self.spec_prop(visible.into(), Effect::Visibility, |spec, visible: bool| spec.hidden = !visible)
    }

    /// Multiplies the opacity of it and its descendants.
    #[doc(alias = "CanvasGroup")]
    pub fn alpha(self, alpha: impl Into<Prop<f32>>) -> Self {
        self.spec_prop(alpha.into(), Effect::Scene, |spec, alpha| {
            spec.rare().alpha = crate::style::fraction(alpha)
        })
    }

    /// Draws something behind it. It then also takes the pointer.
    pub fn background(self, background: impl Into<Prop<Background>>) -> Self {
        self.spec_prop(background.into(), Effect::Paint, |spec, it| spec.rare().background = Some(it))
    }

    /// Gives it and its descendants another theme.
    pub fn theme(self, theme: impl Into<Prop<Theme>>) -> Self {
        self.restyle_with(theme, |inherited, theme| inherited.clone_from(theme))
    }

    /// Changes part of the theme for it and its descendants. The rest keeps following the parent's.
    pub fn restyle(self, edit: impl Fn(&mut Theme) + 'static) -> Self {
        self.restyle_with((), move |theme, ()| edit(theme))
    }

    /// Like [`restyle`](Self::restyle), following a state.
    pub fn restyle_with<T: 'static>(
        self,
        value: impl Into<Prop<T>>,
        edit: impl Fn(&mut Theme, &T) + 'static,
    ) -> Self {
        self.edit_styling(value.into(), move |styling, value| edit(styling.theme_mut(), value))
    }

    /// Scales the text of it and its descendants by a factor within [`TEXT_SCALES`](crate::TEXT_SCALES), and with it the
    /// controls and the space between them. It replaces an ancestor's. Lengths given in points stay as they are.
    pub fn text_scale(self, scale: impl Into<Prop<f32>>) -> Self {
        self.edit_styling(scale.into(), |styling, scale| styling.scale = *scale)
    }

    /// With `true`, it and its descendants are laid out and painted from right to left, as for Arabic or Hebrew.
    /// With `false`, a node opts out. A move to the left still goes left.
    #[doc(alias = "rtl", alias = "right_to_left")]
    pub fn mirrored(self, mirrored: impl Into<Prop<bool>>) -> Self {
        self.edit_styling(mirrored.into(), |styling, mirrored| styling.mirrored = *mirrored)
    }

    fn edit_styling<T: 'static>(mut self, value: Prop<T>, edit: impl Fn(&mut Styling, &T) + 'static) -> Self {
        let (edit, restyles) = (Rc::new(edit), &mut self.parts.spec.rare().restyles);
        let slot = restyles.len();
        restyles.push(Box::new(|_| ()));
        self.spec_prop(value, Effect::Inherit, move |spec, value| {
            let edit = edit.clone();
            spec.rare().restyles[slot] = Box::new(move |styling| edit(styling, &value));
        })
    }

    /// Sets how a control shows its look.
    pub fn transition(self, transition: impl Into<Prop<Transition>>) -> Self {
        self.spec_prop(transition.into(), Effect::Look, |spec, it| spec.rare().transition = it)
    }
}

/// Input and navigation.
impl<W: Widget> Element<W> {
    /// With `false`, it and its descendants look disabled and cannot be pressed or selected.
    #[doc(alias = "interactable")]
    pub fn enabled(self, enabled: impl Into<Prop<bool>>) -> Self {
        self.spec_prop(enabled.into(), Effect::Inherit, |spec, enabled: bool| spec.disabled = !enabled)
    }

    /// Makes any node a control, or switches that off: it then looks normal and takes no presses.
    #[doc(alias = "Selectable")]
    pub fn selectable(self, selectable: impl Into<Prop<bool>>) -> Self {
        self.spec_prop(selectable.into(), Effect::Inherit, |spec, is| spec.selectable = Some(is))
    }

    /// Sets whether the pointer hits the node itself. By default it hits controls, pointer handlers, text,
    /// images and backgrounds, and passes through plain containers.
    #[doc(alias = "raycastTarget")]
    pub fn blocks_pointer(self, blocks: impl Into<Prop<bool>>) -> Self {
        self.spec_prop(blocks.into(), Effect::Paint, |spec, blocks| spec.blocks_pointer = Some(blocks))
    }

    /// With `true`, the pointer passes through it and all its descendants.
    #[doc(alias = "blocksRaycasts")]
    pub fn pointer_through(self, through: impl Into<Prop<bool>>) -> Self {
        self.spec_prop(through.into(), Effect::Inherit, |spec, through| spec.pointer_through = through)
    }

    /// Sets the directions in which the selection can leave the control.
    pub fn navigation(self, mode: impl Into<Prop<NavMode>>) -> Self {
        self.spec_prop(mode.into(), Effect::Inherit, |spec, mode| spec.mode = mode)
    }

    /// Sends a move in `direction` to the node with this id or name, and goes on doing so when that node's text
    /// changes. If it cannot be selected, the move goes where it would have without the link.
    ///
    /// On a container, it applies to the moves that would leave it, or that find nothing in it.
    #[doc(alias = "selectOnDown")]
    pub fn link(self, direction: Direction, name: impl Into<Text>) -> Self {
        self.spec(|spec| spec.rare().links[direction as usize] = Some(name.into()))
    }

    /// Sends a move that finds nothing along `axis` round to the far side: of this container, or for a
    /// control, of its screen or popup.
    #[doc(alias = "wrapAround")]
    pub fn wrap(self, axis: Axis, wrap: impl Into<Prop<Wrap>>) -> Self {
        self.spec_prop(wrap.into(), Effect::Paint, move |spec, wrap| spec.wrap[axis.index()] = wrap)
    }
}
