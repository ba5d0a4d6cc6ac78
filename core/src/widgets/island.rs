//! A node that hosts plain egui code.

use std::task::Poll;

use super::draft::{Draft, Ending};
use super::keyboard::{Keyboard, Surroundings};
use super::{PlatformKeyboard, TextRequest};
use crate::{Editing, Grab, Hosted, prelude::*};

/// How far typing for one of the host's text boxes has got.
#[derive(Default)]
enum Entry {
    #[default]
    Idle,
    /// The next Submit opens a keyboard.
    Asked,
    OnScreen,
    Platform,
    /// The host has yet to take this.
    Typed(String),
}

/// What an island keeps through patches.
#[derive(Default)]
struct Typing {
    entry: Entry,
    draft: Draft,
    is_password: State<bool>,
    /// How many entries have begun.
    count: u64,
}

/// The widget of [`island`].
pub struct Island {
    id: Text,
    typing: Typing,
    surroundings: Option<Surroundings>,
}

/// A box for plain egui code, which the app supplies under this id to `Screen::show_with` each frame.
///
/// It clips, scrolls, fades and disables with its parents, and takes the height of its content.
/// Content that fills any room, as a scroll area does, needs the island to have a height or to `grow`. Submit or a
/// press enters it, after which keys and the pad operate the egui widgets inside; Cancel leaves. In a text
/// box, the pad's Submit opens the on-screen keyboard. For content with nothing to operate, add
/// `.navigation(NavMode::None)`. The id is never spoken: give it a name with `named`.
///
/// ```
/// # use egui_reticle_core::prelude::*;
/// let page = column((island("chat"), button("Send")));
/// ```
pub fn island(id: impl Into<Text>) -> Element<Island> {
    let id = id.into();
    Element::new(Island { id: id.clone(), typing: Typing::default(), surroundings: None })
        .id(id)
        .selectable(true)
}

impl Island {
    pub(crate) fn ask(&mut self, title: Text, text: String, is_password: bool) {
        let typing = &mut self.typing;
        typing.draft.title.set(title);
        typing.draft.text.set(text);
        typing.draft.page.set(0);
        typing.is_password.set(is_password);
        (typing.entry, typing.count) = (Entry::Asked, typing.count + 1);
    }

    pub(crate) fn take_answer(&mut self) -> Poll<Option<String>> {
        if matches!(self.typing.entry, Entry::OnScreen | Entry::Platform) {
            return Poll::Pending;
        }
        let entry = std::mem::take(&mut self.typing.entry);
        Poll::Ready(if let Entry::Typed(text) = entry { Some(text) } else { None })
    }

    fn open_keyboard(&mut self, cx: &mut Cx<'_>) {
        let typing = &mut self.typing;
        if cx.settings().platform_keyboard {
            typing.entry = Entry::Platform;
            let draft = Draft { password: typing.is_password.get(), ..typing.draft.clone() };
            cx.emit(PlatformKeyboard::Open(TextRequest::new(cx, &draft, typing.count)));
        } else {
            typing.entry = Entry::OnScreen;
            typing.draft.is_open.set(true);
            cx.grab(None);
        }
    }

    fn close_keyboard(&mut self, cx: &mut Cx<'_>, text: Option<String>) {
        let typing = &mut self.typing;
        match typing.entry {
            Entry::Platform => cx.emit(PlatformKeyboard::Close),
            Entry::OnScreen => typing.draft.is_open.set(false),
            _ => return,
        }
        typing.entry = text.map_or(Entry::Idle, Entry::Typed);
        typing.draft.reset(String::new());
    }

    fn end_as_asked(&mut self, cx: &mut Cx<'_>, ending: Option<Ending>) {
        self.typing.draft.ending.set(None);
        match ending {
            Some(Ending::Done | Ending::Leave) => self.close_keyboard(cx, Some(self.typing.draft.text.get())),
            Some(Ending::Answer(entry, text)) if entry == self.typing.count => self.close_keyboard(cx, text),
            _ => {}
        }
    }
}

impl Widget for Island {
    fn listens(&self) -> &'static [EventKind] {
        &[EventKind::Down, EventKind::Submit, EventKind::Drag, EventKind::EditEnded, EventKind::Removed]
    }

    fn patch(&mut self, old: Self, _: &mut Cx<'_>) {
        self.typing = old.typing;
    }

    fn own_children(&self) -> Vec<View> {
        let (draft, is_password) = (self.typing.draft.clone(), self.typing.is_password.clone());
        let surroundings = self.surroundings.clone();
        vec![Keyboard::sheet(&self.typing.draft, move || Keyboard {
            draft: Draft { password: is_password.get(), ..draft.clone() },
            layout: None,
            surroundings: surroundings.clone(),
        })]
    }

    fn mount(&mut self, cx: &mut Cx<'_>) {
        self.surroundings = Some(Surroundings::of(cx));
        cx.watch(&self.typing.draft.ending, Self::end_as_asked);
        cx.watch(&self.typing.draft.is_open, |island: &mut Self, cx, open: bool| {
            if !open && matches!(island.typing.entry, Entry::OnScreen) {
                island.close_keyboard(cx, None);
            }
        });
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &Event) {
        match event {
            Event::Submit if matches!(self.typing.entry, Entry::Asked) => self.open_keyboard(cx),
            Event::Submit | Event::Down(_) => cx.grab(Some(Grab::Edit(Editing::Island))),
            Event::EditEnded | Event::Removed => self.close_keyboard(cx, None),
            // Drags are taken and ignored, so that selecting text in here does not scroll the page.
            _ => {}
        }
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let height = cx.hosted_height().unwrap_or(cx.theme().control_height);
        match axis {
            Axis::Horizontal => SizeHint::new(0.0, cx.theme().text_size * 12.0).flexible(1.0),
            Axis::Vertical => SizeHint::exactly(height),
        }
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        cx.host(cx.rect(), Hosted::Island(self.id.clone()));
    }

    fn describe(&self) -> Description {
        Role::Group.into()
    }
}
