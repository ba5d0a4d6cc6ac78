//! The on-screen keyboard: a grid of buttons in a popup.

use std::rc::Rc;

use super::Button;
use super::draft::{Draft, Ending, paint_problem};
use super::switch::following;
use crate::style::masked;
use crate::{BACKSPACE, Grab, IntoText, Words, prelude::*};

/// Enough for a finger, in any theme.
const KEY_HEIGHT: f32 = 44.0;

/// One set of character keys.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct KeyboardPage {
    /// The text of the key that leads to this page.
    pub name: String,
    /// The keys, row after row, separated by spaces. A key may type several characters, such as `.com`.
    pub keys: String,
}

/// The keys of the on-screen keyboard, as data. The default is QWERTY, and [`numbers`](Self::numbers) is a number pad.
///
/// ```
/// # use egui_reticle_core::{prelude::*, widgets::KeyboardPage};
/// let digits = KeyboardPage { name: "123".into(), keys: "1 2 3 4 5 6 7 8 9 * 0 #".into() };
/// let pin = text_field(&State::default()).keyboard(KeyboardLayout { columns: 3, pages: vec![digits], ..Default::default() });
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct KeyboardLayout {
    /// How many keys make a row.
    pub columns: usize,
    /// The pages. With several, one key goes through them.
    pub pages: Vec<KeyboardPage>,
    /// The text of the space bar. If that is empty, there is none.
    pub space: String,
    /// The text of the key that deletes.
    pub delete: String,
    /// The text of the key that leaves the old text.
    pub cancel: String,
    /// The text of the key that commits.
    pub done: String,
}

const ENGLISH: [&str; 4] = ["Space", "Delete", "Cancel", "Done"];

impl Default for KeyboardLayout {
    fn default() -> Self {
        let letters = "1 2 3 4 5 6 7 8 9 0 q w e r t y u i o p a s d f g h j k l ' z x c v b n m , . -";
        let symbols = r#"! @ # $ % ^ & * ( ) ~ ` = + _ / \ | [ ] : ; " < > ? { } € £ ä é è ñ ö ü ß ç å ø"#;
        let pages =
            [("abc", letters.to_owned()), ("ABC", letters.to_uppercase()), ("#+=", symbols.to_owned())];
        let [space, delete, cancel, done] = ENGLISH.map(str::to_owned);
        let pages = pages.map(|(name, keys)| KeyboardPage { name: name.to_owned(), keys }).into();
        Self { columns: 10, pages, space, delete, cancel, done }
    }
}

impl KeyboardLayout {
    /// A number pad: the digits, a minus sign and a point.
    pub fn numbers() -> Self {
        let page = KeyboardPage { name: "123".to_owned(), keys: "1 2 3 4 5 6 7 8 9 - 0 .".to_owned() };
        Self { columns: 3, pages: vec![page], space: String::new(), ..Self::default() }
    }

    /// The texts of the space bar, Delete, Cancel and Done. Those that were left in English are translated.
    fn captions(&self, words: &Words) -> [Text; 4] {
        let own = [&self.space, &self.delete, &self.cancel, &self.done];
        std::array::from_fn(|i| match ENGLISH[i] {
            english if own[i] == english => {
                words.get(&format!("reticle-keyboard-{}", english.to_lowercase()), english)
            }
            _ => own[i].into(),
        })
    }

    pub(super) fn has_letters(&self) -> bool {
        self.pages.iter().any(|page| page.keys.chars().any(char::is_alphabetic))
    }
}

#[derive(Clone)]
pub(super) struct Keyboard {
    pub draft: Draft,
    pub layout: Option<State<KeyboardLayout>>,
    pub surroundings: Option<Surroundings>,
}

/// What a keyboard follows of its screen. A widget has it once it is mounted.
#[derive(Clone)]
pub(super) struct Surroundings {
    device: Derived<Device>,
    words: Derived<Words>,
}

impl Surroundings {
    pub fn of(cx: &Cx<'_>) -> Self {
        Self { device: cx.device().clone(), words: cx.words().clone() }
    }
}

impl Keyboard {
    /// The popup that shows `keyboard` while the draft is open.
    pub fn sheet(draft: &Draft, keyboard: impl Fn() -> Self + 'static) -> View {
        let sheet = popup(&draft.is_open, move || keyboard().live_view());
        sheet.place(PopupPlace::Window(Align2::CENTER_BOTTOM)).dim(true).close_on_click_outside(false).into()
    }

    fn live_view(self) -> View {
        let Some(Surroundings { words, .. }) = &self.surroundings else { return stack(()).into() };
        let both = combine((self.layout.clone().unwrap_or_default(), words), |both| both);
        let view = move |(layout, words): &(KeyboardLayout, Words)| {
            Some(self.view(Rc::new(layout.clone()), layout.captions(words)))
        };
        following(both.into(), |_, _| true, view)
    }

    fn view(&self, layout: Rc<KeyboardLayout>, captions: [Text; 4]) -> View {
        let (draft, space) = (self.draft.clone(), if layout.space.is_empty() { "" } else { " " });
        let typed = move |cx: &mut Cx<'_>, event: &Event| match event {
            Event::Typed(text) if *text == BACKSPACE => draft.delete_last(),
            Event::Typed(text) => draft.append(text),
            Event::Command(Nav::PreviousTab) => draft.delete_last(),
            Event::Command(Nav::NextTab) => draft.append(space),
            // A command such as Apply should see the text, so it is given again once that is stored.
            Event::Command(command @ Nav::App(_)) => {
                draft.ending.set(Some(Ending::Leave));
                cx.command(*command);
            }
            _ => cx.pass(),
        };
        let problem = canvas(&self.draft.problem, |cx, problem: &Text| paint_problem(cx, cx.rect(), problem));
        let password = self.draft.password;
        let preview = label(self.draft.text.map(move |text| format!("{}|", masked(text, password))));
        let preview = stack(preview.keep_selection()).padding((14.0, 10.0)).background(Background::Panel);
        column((
            row((caption(&self.draft.title), problem.flexible_width(1.0).min_height(20.0))),
            row((preview.keep_selection().flexible_width(1.0), self.shortcuts(&captions)))
                .align(Align2::LEFT_CENTER),
            self.keys(&layout),
            self.commands(&layout, captions.clone()),
        ))
        .padding(16.0)
        .preferred_width((layout.columns as f32 * 72.0).clamp(400.0, 720.0))
        .background(Background::Popup)
        .keep_selection()
        .wrap(Axis::Horizontal, Wrap::InLine)
        .wrap(Axis::Vertical, Wrap::InLine)
        .watch((), |_, cx, ()| cx.grab(Some(Grab::Typing)))
        .on(EventKind::Typed, typed.clone())
        .on(EventKind::Command, typed)
        .into()
    }

    /// The bumpers' prompts. They show only for a pad, since the keys of the same commands type here.
    fn shortcuts(&self, [space, delete, ..]: &[Text; 4]) -> Option<View> {
        let (space, delete, device) = (space.clone(), delete.clone(), &self.surroundings.as_ref()?.device);
        Some(when(device.map(|device| matches!(device, Device::Gamepad(_))), move || {
            let space = (!space.is_empty()).then(|| prompt(Nav::NextTab, space.clone()));
            (prompt(Nav::PreviousTab, delete.clone()), space)
        }))
    }

    /// Enter on a physical keyboard finishes, whichever key is selected.
    fn key(&self, text: impl IntoText, press: impl Fn(&Draft, &mut Cx<'_>) + 'static) -> Element<Button> {
        let draft = self.draft.clone();
        button(text).face(Part::Key).on_activate(move |cx| match cx.source() {
            Source::Keyboard => draft.ending.set(Some(Ending::Done)),
            _ => press(&draft, cx),
        })
    }

    fn keys(&self, layout: &Rc<KeyboardLayout>) -> View {
        let (layout, keyboard) = (layout.clone(), self.clone());
        switch(&self.draft.page, move |page| {
            let keys = layout
                .pages
                .get(page % layout.pages.len().max(1))
                .into_iter()
                .flat_map(|page| page.keys.split_whitespace());
            let key = |key: Text| keyboard.key(key.clone(), move |draft, _| draft.append(&key));
            let keys = grid(keys.map(Text::from).map(key));
            keys.columns(layout.columns)
                .cell_width(16.0)
                .spacing(6.0)
                .stretch(true)
                .mirrored(false)
                .restyle(|theme| theme.control_height = KEY_HEIGHT)
        })
    }

    fn commands(&self, layout: &KeyboardLayout, [space, delete, cancel, done]: [Text; 4]) -> View {
        let names: Vec<_> = layout.pages.iter().map(|page| page.name.clone()).collect();
        let count = names.len();
        let turn = (count > 1).then(|| {
            let next_name = self.draft.page.map(move |page| names[(page + 1) % count].clone());
            self.key(next_name, move |draft, _| draft.page.update(|page| *page = (*page + 1) % count))
        });
        let space = (!layout.space.is_empty()).then(|| self.key(space, |draft, _| draft.append(" ")));
        row((
            turn,
            space.map(|space| space.flexible_width(4.0)),
            self.key(delete, |draft, _| draft.delete_last()),
            self.key(cancel, |_, cx| cx.command(Nav::Cancel)),
            self.key(done, |draft, _| draft.ending.set(Some(Ending::Done))),
        ))
        .gap(6.0)
        .expand([true, false])
        .restyle(|theme| theme.inset *= 0.5)
        .into()
    }
}
