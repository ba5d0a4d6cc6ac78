//! One line of text, typed into the host's editor or, with a pad, on an on-screen keyboard.

use std::rc::Rc;

use super::control::{faint_ink, paint_text, value_control};
use super::draft::{Draft, Ending, paint_problem};
use super::fitting::{Measures, Ruler, paint_row};
use super::keyboard::{Keyboard, KeyboardLayout, Surroundings};
use super::{PlatformKeyboard, TextRequest};
use crate::reactive::{Epoch, Gesture};
use crate::style::masked;
use crate::{Adjust, BACKSPACE, Editing, Grab, Hosted, IntoText, PointerButton, TextEditSpec, prelude::*};

/// What the player types on.
#[derive(Clone, Copy, PartialEq)]
enum Keys {
    Physical,
    OnScreen,
    Platform,
}

/// An edit in progress.
struct Edit {
    original: String,
    keys: Keys,
    /// Makes live typing one undo step.
    _step: Option<Gesture>,
}

/// What a field keeps through patches, besides its draft.
#[derive(Default)]
struct Progress {
    /// The state's value and its count of restores, when it was last read or written here.
    seen: (String, u32),
    /// The draft, when it was last checked.
    checked: String,
    edit: Option<Edit>,
    /// How many edits have begun.
    edits: u64,
    /// The edit has ended on text that is not valid, which goes on showing with its problem.
    is_refused: bool,
    /// What was last stored in the state of `report_valid`.
    was_valid: Option<bool>,
}

/// The widget of [`text_field`].
pub struct TextField {
    state: State<String>,
    described: Epoch,
    draft: Draft,
    label: Text,
    placeholder: Text,
    is_live: bool,
    layout: Option<State<KeyboardLayout>>,
    keyboard_for_touch: bool,
    valid: Option<State<bool>>,
    surroundings: Option<Surroundings>,
    progress: Progress,
}

/// A line of text. Submit or a click starts editing, so a selected field never traps the d-pad.
///
/// Cancel puts the old text back, and whatever else ends the edit commits it. When something else changes the
/// state, the field follows, even during an edit. With a keyboard or the mouse the editor is egui's `TextEdit`,
/// with its selection, clipboard and IME. With a pad an on-screen keyboard opens.
///
/// ```
/// # use egui_reticle_core::{prelude::*, testing::Driver};
/// let name = State::new(String::new());
/// let mut ui = Driver::new(text_field(&name).label("Name").placeholder("Stranger").limit(12));
///
/// ui.click("Name");
/// ui.type_text("Ada");
/// ui.key(Key::Enter);
/// assert_eq!(name.get(), "Ada");
/// ```
#[doc(alias = "InputField")]
pub fn text_field(text: &State<String>) -> Element<TextField> {
    let (draft, label, placeholder, is_live, layout, keyboard_for_touch, valid, surroundings, progress) =
        Default::default();
    let (state, described) = (text.clone(), Epoch::now());
    #[rustfmt::skip]
    let field = TextField {
        state, described, draft, label, placeholder, is_live, layout, keyboard_for_touch, valid, surroundings, progress,
    };
    Element::new(field)
        .selectable(true)
        .watch(text, |field, cx, _: String| field.follow(cx))
        .watch(text.restores(), |field, cx, _: u32| field.follow(cx))
}

impl Element<TextField> {
    /// Sets what shows while the text is empty.
    pub fn placeholder(self, text: impl IntoText) -> Self {
        self.bind(text.into_text(), |field, text| field.placeholder = text)
    }

    /// Sets the most characters that can be typed. A longer text in the state is left alone.
    #[doc(alias = "characterLimit")]
    pub fn limit(self, characters: usize) -> Self {
        self.configure(|field| field.draft.limit = Some(characters))
    }

    /// Hides the characters, from the eye and from screen readers.
    pub fn password(self) -> Self {
        self.configure(|field| field.draft.password = true)
    }

    /// Stores only text that `validate` accepts. Its error is shown, and Submit then keeps editing. After a move
    /// away, the text and its error go on showing until the next edit, a change of the state, or an Undo or Revert.
    pub fn validate<M, E: super::IntoProblem<M>>(
        self,
        validate: impl Fn(&str) -> Result<(), E> + 'static,
    ) -> Self {
        let validate = Rc::new(move |text: &str| validate(text).map_err(E::into_problem));
        self.configure(|field| field.draft.validate = Some(validate))
    }

    /// Keeps `valid` false while the field shows an error, as for the button that sends a form. Several fields
    /// can share it.
    pub fn report_valid(self, valid: &State<bool>) -> Self {
        self.configure(|field| field.valid = Some(valid.clone()))
    }

    /// Stores the text as it is typed, as for a search box. Cancel still puts the old text back.
    pub fn live(self) -> Self {
        self.configure(|field| field.is_live = true)
    }

    /// Sets the keys of the on-screen keyboard, which may follow a state even while it is open.
    pub fn keyboard(self, layout: impl Into<Prop<KeyboardLayout>>) -> Self {
        self.bind(layout, |field, layout| field.layout.get_or_insert_default().set(layout))
    }

    /// Opens the on-screen keyboard for a finger too, as on a kiosk that has no other.
    pub fn keyboard_for_touch(self) -> Self {
        self.configure(|field| field.keyboard_for_touch = true)
    }
}

impl TextField {
    fn begin(&mut self, cx: &mut Cx<'_>) {
        let by_finger = cx.source() == Source::Pointer && cx.world.devices.last_used.get() == Device::Touch;
        let keys = match cx.source() == Source::Gamepad || (by_finger && self.keyboard_for_touch) {
            // The host has one editor.
            _ if cx.world.grabs.editor_seat().is_some_and(|seat| seat != cx.seat()) => Keys::OnScreen,
            false => Keys::Physical,
            true if cx.settings().platform_keyboard => Keys::Platform,
            true => Keys::OnScreen,
        };
        if !std::mem::take(&mut self.progress.is_refused) {
            self.draft.text.set(self.state.get());
        }
        self.draft.page.set(0);
        let _step = self.is_live.then(|| self.state.gesture());
        self.progress.edit = Some(Edit { original: self.state.get(), keys, _step });
        self.progress.edits += 1;
        self.draft.is_open.set(keys == Keys::OnScreen);
        cx.grab(self.is_typing().then_some(Grab::Edit(Editing::Text)));
        if keys == Keys::Platform {
            let is_number =
                self.layout.as_ref().is_some_and(|layout| !layout.with(KeyboardLayout::has_letters));
            let request = TextRequest::new(cx, &self.draft, self.progress.edits);
            cx.emit(PlatformKeyboard::Open(TextRequest { label: self.name().clone(), is_number, ..request }));
        }
    }

    fn end(&mut self, cx: &mut Cx<'_>, commit: bool) {
        self.follow(cx);
        let Some(edit) = self.progress.edit.take() else { return };
        let is_edited = self.draft.text.with(|text| *text != edit.original);
        let is_valid = commit && (is_edited || self.is_live) && self.draft.check();
        self.progress.is_refused = commit && is_edited && !is_valid;
        if is_valid {
            self.store(self.draft.text.get(), cx.source());
        } else if self.is_live && !commit {
            self.store(edit.original, cx.source());
        }
        if !self.progress.is_refused {
            self.draft.reset(String::new());
        }
        self.draft.is_open.set(false);
        cx.grab(None);
        if edit.keys == Keys::Platform {
            cx.emit(PlatformKeyboard::Close);
        }
    }

    fn submit(&mut self, cx: &mut Cx<'_>) {
        if self.draft.check() { self.end(cx, true) } else { cx.feedback(Cue::Refused) }
    }

    /// Ends the edit with `text` in place of the draft.
    fn end_with(&mut self, cx: &mut Cx<'_>, text: &str) {
        self.draft.text.set(String::new());
        self.draft.append(text);
        self.end(cx, true);
    }

    fn end_as_asked(&mut self, cx: &mut Cx<'_>, ending: Option<Ending>) {
        self.draft.ending.set(None);
        match ending.filter(|_| self.progress.edit.is_some()) {
            Some(Ending::Done) => self.submit(cx),
            Some(Ending::Leave) => self.end(cx, true),
            Some(Ending::Answer(edit, _)) if edit != self.progress.edits => {}
            Some(Ending::Answer(_, Some(text))) => self.end_with(cx, &text),
            Some(Ending::Answer(_, None)) => self.end(cx, false),
            None => {}
        }
    }

    /// Returns whether the state changed. A lens may store something other than `text`.
    fn store(&mut self, text: String, source: Source) -> bool {
        self.state.set_from(text, source);
        std::mem::replace(&mut self.progress.seen.0, self.state.get()) != self.progress.seen.0
    }

    /// Takes in a change from outside. The state may stand for something else now, such as another profile's name,
    /// so a draft must not outlive that. Every write looks here first.
    fn follow(&mut self, cx: &mut Cx<'_>) {
        let now = (self.state.get(), self.state.restores().get());
        if std::mem::replace(&mut self.progress.seen, now) == self.progress.seen {
            return;
        }
        self.drop_refused();
        if let Some(edit) = &mut self.progress.edit {
            edit.original.clone_from(&self.progress.seen.0);
            self.draft.reset(edit.original.clone());
            // The platform's keyboard has its own copy of the old text.
            if edit.keys == Keys::Platform {
                self.end(cx, false);
            }
        }
    }

    /// Validates the draft as it is typed, and for a live field stores it.
    fn check_draft(&mut self, cx: &mut Cx<'_>) {
        self.follow(cx);
        let text = self.draft.text.get();
        let is_new = std::mem::replace(&mut self.progress.checked, text.clone()) != text;
        let Some(edit) = self.progress.edit.as_ref().filter(|_| is_new) else { return };
        let source = if self.is_typing() { Source::Keyboard } else { cx.source() };
        // An empty field is no mistake until it is submitted.
        if edit.original == text && !self.is_live {
            self.draft.problem.set(Text::default());
        } else if self.draft.check() && self.is_live && self.store(text, source) {
            self.draft.text.set(self.progress.seen.0.clone());
        }
    }

    /// A field with no error reports that only once, since another that shares the state may have one.
    fn report(&mut self, is_valid: bool) {
        let is_news = self.progress.was_valid.replace(is_valid) != Some(is_valid);
        if let Some(valid) = self.valid.as_ref().filter(|_| is_news || !is_valid) {
            valid.set(is_valid);
        }
    }

    fn drop_refused(&mut self) {
        if std::mem::take(&mut self.progress.is_refused) {
            self.draft.reset(String::new());
        }
    }

    /// Whether the host's editor has the text.
    fn is_typing(&self) -> bool {
        self.progress.edit.as_ref().is_some_and(|edit| edit.keys != Keys::OnScreen)
    }

    fn name(&self) -> &Text {
        if self.label.is_empty() { &self.placeholder } else { &self.label }
    }

    fn shown_text(&self) -> Text {
        let has_draft = self.progress.edit.is_some() || self.progress.is_refused;
        let source = if has_draft { &self.draft.text } else { &self.state };
        source.with(|text| masked(text, self.draft.password)).into()
    }
}

/// The room that the text needs, and would like.
fn widths(ruler: &Ruler<'_>) -> [f32; 2] {
    [8.0, 11.0].map(|characters| characters * ruler.em())
}

value_control!([] TextField, state: String);

impl super::HasLabel for TextField {
    fn set_label(&mut self, label: Text) {
        self.draft.title.set(label.clone());
        self.label = label;
    }
}

impl Widget for TextField {
    fn listens(&self) -> &'static [EventKind] {
        use EventKind::*;
        &[Click, Submit, Cancel, Typed, Adjust, EditEnded, BeginDrag, Drag, Usable, Removed]
    }

    fn patch(&mut self, mut old: Self, cx: &mut Cx<'_>) {
        // The view has moved on to another of the app's states, and the draft belongs in the old one.
        let differs =
            || self.state.is_other_than(&old.state) || self.state.with(|text| *text != old.progress.seen.0);
        let has_draft = old.progress.edit.is_some() || old.progress.is_refused;
        let is_another = has_draft && !self.state.was_made_after(old.described) && differs();
        if is_another || self.draft.password != old.draft.password {
            old.end(cx, true);
        }
        if is_another {
            old.drop_refused();
        }
        if self.valid.is_none() && old.progress.was_valid == Some(false) {
            old.report(true);
        }
        let Draft { password, limit, .. } = self.draft;
        self.draft = Draft { password, limit, validate: self.draft.validate.take(), ..old.draft };
        self.draft.title.set(self.label.clone());
        self.progress = old.progress;
    }

    fn own_children(&self) -> Vec<View> {
        let (draft, layout, surroundings) =
            (self.draft.clone(), self.layout.clone(), self.surroundings.clone());
        let keyboard = Keyboard { draft, layout, surroundings };
        vec![Keyboard::sheet(&self.draft, move || keyboard.clone())]
    }

    fn mount(&mut self, cx: &mut Cx<'_>) {
        self.surroundings = Some(Surroundings::of(cx));
        let report = |field: &mut Self| field.report(field.draft.problem.with(|problem| problem.is_empty()));
        cx.watch(&self.draft.problem, move |field, _, _: Text| report(field));
        if let Some(valid) = &self.valid {
            cx.watch(valid, move |field, _, _: bool| report(field));
        }
        cx.watch(self.draft.follower.changes(), |field: &mut Self, _, ()| field.draft.reword());
        cx.watch(&self.draft.ending, Self::end_as_asked);
        // Only Cancel closes the keyboard of a field that is still usable.
        cx.watch(&self.draft.is_open, |field: &mut Self, cx, open: bool| {
            if !open && !field.is_typing() {
                field.end(cx, !cx.is_active());
            }
        });
        cx.watch(&self.draft.text, |field: &mut Self, cx, _: String| field.check_draft(cx));
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &Event) {
        match (event, self.is_typing()) {
            (Event::Click(pointer), false) if pointer.button == PointerButton::Left => self.begin(cx),
            (Event::Submit, false) => self.begin(cx),
            (Event::Submit, true) => self.submit(cx),
            (Event::Cancel, true) => self.end(cx, false),
            (Event::EditEnded, true) | (Event::Usable(false), _) => self.end(cx, true),
            (Event::EditEnded, false) => self.drop_refused(),
            (Event::Removed, _) => {
                self.end(cx, true);
                self.report(true);
            }
            (Event::Typed(text), true) if *text == BACKSPACE => self.draft.delete_last(),
            (Event::Typed(text), true) => self.draft.append(text),
            // The editor selects text by dragging, so the page must not scroll.
            (Event::BeginDrag(_) | Event::Drag(_), true) => {}
            (Event::Adjust(Adjust::Text(text)), is_typing) => {
                if !is_typing {
                    self.begin(cx);
                }
                self.end_with(cx, text);
            }
            _ => cx.pass(),
        }
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        let ruler = cx.ruler();
        ruler.measure_row(axis, &self.label, widths(&ruler))
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        let row = cx.ruler().row(&self.label, widths(&cx.ruler())[0]);
        paint_row(cx, row, &self.label);
        let (theme, value, problem) = (cx.theme(), row.value, self.draft.problem.get());
        let well = match (problem.is_empty(), &self.progress.edit) {
            (false, _) => Part::FieldError,
            (true, Some(_)) => Part::FieldEditing,
            (true, None) => Part::Field,
        };
        let height = (theme.text_size * 1.6 + 4.0).min(value.height());
        cx.part(well, Rect::from_center_size(value.center(), vec2(value.width(), height)));

        let problem_width = cx.text_width(&problem, theme.caption_size()).min(value.width() * 0.7);
        let (line, aside) = value.split_left_right_at_x(value.right() - problem_width);
        paint_problem(cx, aside, &problem);
        let text = self.shown_text();
        if text.is_empty() {
            paint_text(cx, line, &self.placeholder, Align2::LEFT_CENTER, faint_ink(cx));
        }
        if self.is_typing() {
            let Draft { text: draft, password, limit, .. } = self.draft.clone();
            let limit = limit.unwrap_or(usize::MAX);
            let size = cx.lettering(crate::FontRole::Control).size();
            let editor = TextEditSpec { draft, password, limit, size, color: cx.ink() };
            cx.host(line, Hosted::TextEdit(editor));
        } else {
            paint_text(cx, line, &text, Align2::LEFT_CENTER, cx.ink());
        }
    }

    fn describe(&self) -> Description {
        let role = if self.draft.password { Role::PasswordInput } else { Role::TextInput };
        Description::new(role, self.name()).with_value(self.shown_text())
    }
}
