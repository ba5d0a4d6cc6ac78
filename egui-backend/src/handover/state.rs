//! Who has the keys, as a screen sees it. These rules know nothing of egui.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Keys {
    /// Nobody has them.
    #[default]
    Free,
    /// An egui widget, an egui menu or another screen has them.
    Elsewhere,
    Screen,
    /// One of the screen's text editors, or a widget in one of its islands.
    Editor,
    /// An egui menu has opened while the screen had them.
    Covered,
    /// The screen has asked egui to move the focus on, which can take until the end of the next pass.
    Leaving,
}

/// Where egui's focus is when the screen's turn in a pass comes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Focus {
    Nowhere,
    Other,
    /// An egui menu is open, which comes before any focus.
    Menu,
    Screen,
    Editor,
}

/// How much the screen wants the focus.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Wish {
    No,
    IfFree,
    Now,
}

impl Keys {
    pub fn is_ours(self) -> bool {
        matches!(self, Self::Screen | Self::Editor | Self::Covered)
    }

    /// The state in which the screen begins its turn.
    pub fn next(self, focus: Focus, wish: Wish) -> Self {
        match (self, focus, wish) {
            (_, Focus::Editor, _) => Self::Editor,
            (_, Focus::Menu, _) if self.is_ours() => Self::Covered,
            (_, Focus::Menu, _) => Self::Elsewhere,
            (_, Focus::Screen, _) | (_, _, Wish::Now) => Self::Screen,
            // Tab is still looking for the next widget.
            (Self::Leaving, Focus::Nowhere, _) => Self::Free,
            (_, Focus::Nowhere, Wish::IfFree) => Self::Screen,
            (_, Focus::Nowhere, Wish::No) => Self::Free,
            (_, Focus::Other, _) => Self::Elsewhere,
        }
    }

    /// Whether this pass's keys were pressed for another, such as the Escape that closed a menu.
    pub fn was_for_another(self, focus: Focus) -> bool {
        matches!(self, Self::Elsewhere | Self::Covered) && matches!(focus, Focus::Nowhere | Focus::Other)
    }
}
