//! The commands that keys and pad buttons stand for.

use crate::{Direction, Event};

/// A command from a keyboard or a pad. [`Bindings`](crate::Bindings) says which key or button gives each.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Nav {
    /// Move left.
    Left,
    /// Move right.
    Right,
    /// Move up.
    Up,
    /// Move down.
    Down,
    /// Activate the selection.
    Submit,
    /// Close, or go back.
    Cancel,
    /// The next control in tree order.
    Next,
    /// The previous one.
    Previous,
    /// Move up by a view's height.
    PageUp,
    /// Move down by a view's height.
    PageDown,
    /// The first control of the scroll view, or else of the screen.
    Home,
    /// The last one.
    End,
    /// The tab to the left.
    PreviousTab,
    /// The tab to the right.
    NextTab,
    /// One of the app's own, by name.
    App(&'static str),
}

impl Nav {
    /// The name under which its bindings are saved.
    pub fn name(self) -> &'static str {
        match self {
            Self::Left => "left",
            Self::Right => "right",
            Self::Up => "up",
            Self::Down => "down",
            Self::Submit => "submit",
            Self::Cancel => "cancel",
            Self::Next => "next",
            Self::Previous => "previous",
            Self::PageUp => "page_up",
            Self::PageDown => "page_down",
            Self::Home => "home",
            Self::End => "end",
            Self::PreviousTab => "previous_tab",
            Self::NextTab => "next_tab",
            Self::App(name) => name,
        }
    }

    /// Its direction, if it is a move.
    pub fn direction(self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|direction| Self::from(*direction) == self)
    }

    /// Whether a menu cannot be worked without it: Submit, Cancel and the directions. Neither loading bindings nor
    /// rebinding leaves one of these without a key or without a pad button.
    pub fn is_essential(self) -> bool {
        self.direction().is_some() || matches!(self, Self::Submit | Self::Cancel)
    }

    /// Whether holding it repeats it. Nothing that activates or closes does.
    pub(crate) fn repeats(self) -> bool {
        self.steps() || self.turns_tab()
    }

    pub(crate) fn turns_tab(self) -> bool {
        matches!(self, Self::PreviousTab | Self::NextTab)
    }

    /// Whether it takes the selection one step on from where it is.
    pub(crate) fn steps(self) -> bool {
        self.direction().is_some()
            || matches!(self, Self::Next | Self::Previous | Self::PageUp | Self::PageDown)
    }

    pub(crate) fn pages(self) -> bool {
        matches!(self, Self::PageUp | Self::PageDown | Self::Home | Self::End)
    }

    pub(crate) fn event(self) -> Event {
        match self {
            Self::Submit => Event::Submit,
            Self::Cancel => Event::Cancel,
            other => other.direction().map_or(Event::Command(other), Event::Move),
        }
    }
}

impl From<Direction> for Nav {
    fn from(direction: Direction) -> Self {
        [Self::Left, Self::Right, Self::Up, Self::Down][direction as usize]
    }
}

/// So that whatever takes several commands also takes one.
impl IntoIterator for Nav {
    type Item = Self;
    type IntoIter = std::iter::Once<Self>;

    fn into_iter(self) -> Self::IntoIter {
        std::iter::once(self)
    }
}
