//! The on-screen keyboard: a grid of buttons in a popup.

use std::rc::Rc;

use super::text_field::{Draft, masked, paint_problem};
use crate::{BACKSPACE, Grab, prelude::*};

/// One set of character keys.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct KeyboardPage {
    /// The text of the key that leads to this page.
    pub name: String,
    /// The keys, row after row, separated by spaces. A key may type several characters, such as `.com`.
    pub keys: String,
}

/// The keys of the on-screen keyboard, as data. The default is QWERTY.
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
    /// The text of the space bar.
    pub space: String,
    /// The text of the key that deletes.
    pub delete: String,
    /// The text of the key that leaves the old text.
    pub cancel: String,
    /// The text of the key that commits.
    pub done: String,
}

impl Default for KeyboardLayout {
    fn default() -> Self {
        let letters = "1 2 3 4 5 6 7 8 9 0 q w e r t y u i o p a s d f g h j k l ' z x c v b n m , . -";
        let symbols = r#"! @ # $ % ^ & * ( ) ~ ` = + _ / \ | [ ] : ; " < > ? { } € £ ä é è ñ ö ü ß ç å ø"#;
        let pages =
            [("abc", letters.to_owned()), ("ABC", letters.to_uppercase()), ("#+=", symbols.to_owned())];
        let [space, delete, cancel, done] = ["Space", "Delete", "Cancel", "Done"].map(str::to_owned);
        let pages = pages.map(|(name, keys)| KeyboardPage { name: name.to_owned(), keys }).into();
        Self { columns: 10, pages, space, delete, cancel, done }
    }
}

pub(super) struct Keyboard {
    pub draft: Draft,
    pub layout: Option<Rc<KeyboardLayout>>,
}

impl Keyboard {
    pub fn view(&self) -> View {
        let (layout, page) = (self.layout.clone().unwrap_or_default(), &self.draft.page);
        let draft = self.draft.clone();
        let typed = move |cx: &mut Cx<'_>, event: &Event| match event {
            Event::Typed(text) if *text == BACKSPACE => delete(&draft),
            Event::Typed(text) => {
                cx.grab(Some(Grab::SpaceBarUntil(f64::INFINITY)));
                draft.append(text);
            }
            Event::Command(Nav::PreviousTab) if cx.source() == Source::Gamepad => delete(&draft),
            Event::Command(Nav::NextTab) if cx.source() == Source::Gamepad => draft.append(" "),
            _ => cx.pass(),
        };
        let problem = canvas(&self.draft.problem, |cx, problem: &Text| paint_problem(cx, cx.rect(), problem));
        let password = self.draft.password;
        let preview = label(self.draft.text.map(move |text| format!("{}|", masked(text, password))));
        column((
            row((caption(&self.draft.title), problem.flexible_width(1.0).min_height(20.0))),
            stack(preview).padding((14.0, 10.0)).background(Background::Panel),
            self.keys(&layout, page),
            self.commands(&layout, page),
        ))
        .padding(16.0)
        .preferred_width(720.0)
        .background(Background::Popup)
        .wrap(Axis::Horizontal, Wrap::InLine)
        .wrap(Axis::Vertical, Wrap::InLine)
        .on(EventKind::Typed, typed.clone())
        .on(EventKind::Command, typed)
        .into()
    }

    fn keys(&self, layout: &Rc<KeyboardLayout>, page: &State<usize>) -> View {
        let (layout, draft) = (layout.clone(), self.draft.clone());
        switch(page, move |page| {
            let keys = layout.pages.get(*page).into_iter().flat_map(|page| page.keys.split_whitespace());
            let key = |key: &str| {
                let (draft, key) = (draft.clone(), Text::from(key));
                button(key.clone()).on_activate(move |_| draft.append(&key))
            };
            grid(keys.map(key)).columns(layout.columns).cell([16.0, 44.0]).spacing(6.0).stretch(true)
        })
    }

    fn commands(&self, layout: &KeyboardLayout, page: &State<usize>) -> View {
        let names: Vec<_> = layout.pages.iter().map(|page| page.name.clone()).collect();
        let (count, turned, done) = (names.len(), page.clone(), self.draft.is_done.clone());
        let turn = (count > 1).then(|| {
            let next_name = page.map(move |page| names[(page + 1) % count].clone());
            button(next_name).on_activate(move |_| turned.update(|page| *page = (*page + 1) % count))
        });
        let (spaced, shortened) = (self.draft.clone(), self.draft.clone());
        row((
            turn,
            button(&layout.space).flexible_width(4.0).on_activate(move |_| spaced.append(" ")),
            button(&layout.delete).on_activate(move |_| delete(&shortened)),
            button(&layout.cancel).on_activate(|cx| cx.command(Nav::Cancel)),
            button(&layout.done).on_activate(move |_| done.set(true)),
        ))
        .gap(6.0)
        .expand([true, false])
        .restyle(|theme| theme.inset *= 0.5)
        .into()
    }
}

fn delete(draft: &Draft) {
    draft.text.update(|text| _ = text.pop());
}
