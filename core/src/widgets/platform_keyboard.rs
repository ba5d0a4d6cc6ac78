//! Hands text entry to a keyboard that the app opens, such as Steam's or a console's.

use super::draft::{Draft, Ending};
use crate::prelude::*;
use crate::style::masked;

/// The action that a text field emits in place of opening the on-screen keyboard, if
/// [`Settings::platform_keyboard`](crate::Settings::platform_keyboard) is on.
///
/// The field is being edited meanwhile, so a keyboard that sends key presses only has to be shown and hidden. One
/// that returns the whole text answers through the [`TextRequest`].
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver, widgets::PlatformKeyboard};
/// let name = State::new(String::new());
/// let mut ui = Driver::new(text_field(&name).label("Name").first_selected());
/// ui.configure(|settings| settings.platform_keyboard = true);
///
/// ui.pad(PadButton::South);
/// for action in ui.actions::<PlatformKeyboard>() {
///     if let PlatformKeyboard::Open(request) = action {
///         request.finish("Ada");
///     }
/// }
/// ui.step();
/// assert_eq!(name.get(), "Ada");
/// ```
#[derive(Clone, Debug)]
pub enum PlatformKeyboard {
    /// An edit has begun.
    Open(TextRequest),
    /// It has ended, for whatever reason. Each `Open` is followed by one of these.
    Close,
}

/// What a field wants typed. It can be answered later and from any thread. Once its edit has ended, an answer does
/// nothing, so it never lands in another value.
#[derive(Clone)]
pub struct TextRequest {
    /// The field's label, or else its placeholder.
    pub label: Text,
    /// The text so far.
    pub text: String,
    /// The most characters that the field takes.
    pub limit: Option<usize>,
    /// Whether the characters should be hidden.
    pub password: bool,
    /// Whether the field's [`KeyboardLayout`] has no letters.
    pub is_number: bool,
    /// Where the field is in the window, in physical pixels, so that the keyboard can keep clear of it.
    pub pixels: Rect,
    pub(super) edit: u64,
    pub(super) ending: State<Option<Ending>>,
}

/// A password is masked.
impl std::fmt::Debug for TextRequest {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("TextRequest")
            .field("label", &self.label)
            .field("text", &masked(&self.text, self.password))
            .field("limit", &self.limit)
            .field("password", &self.password)
            .field("is_number", &self.is_number)
            .field("pixels", &self.pixels)
            .finish_non_exhaustive()
    }
}

impl TextRequest {
    /// For the edit with this number, of the node being handled.
    pub(super) fn new(cx: &Cx<'_>, draft: &Draft, edit: u64) -> Self {
        let [a, b] = [cx.rect().min, cx.rect().max].map(|corner| cx.in_pixels(cx.on_screen(corner)));
        Self {
            label: draft.title.get(),
            text: draft.text.get(),
            limit: draft.limit,
            password: draft.password,
            is_number: false,
            pixels: Rect::from_two_pos(a, b),
            edit,
            ending: draft.ending.clone(),
        }
    }

    /// Ends the edit with this text, which the field limits and validates like any other.
    pub fn finish(&self, text: impl Into<String>) {
        self.ending.set(Some(Ending::Answer(self.edit, Some(text.into()))));
    }

    /// Ends the edit and puts the old text back.
    pub fn cancel(&self) {
        self.ending.set(Some(Ending::Answer(self.edit, None)));
    }
}
