//! One line of text, typed into the host's editor or, with a pad, on an on-screen keyboard.

use std::rc::Rc;

use super::control::{faint_ink, measure_row, paint_row, paint_text, value_control};
use super::keyboard::{Keyboard, KeyboardLayout};
use crate::reactive::Gesture;
use crate::{Adjust, Editing, Grab, Hosted, IntoText, PointerButton, TextEditSpec, prelude::*};

type Validate = Rc<dyn Fn(&str) -> Result<(), String>>;

/// The text being edited and the rules that it must meet, shared with the on-screen keyboard.
#[derive(Clone, Default)]
pub(super) struct Draft {
    pub text: State<String>,
    pub problem: State<Text>,
    pub title: State<Text>,
    /// The on-screen keyboard: whether it is open, its page, and whether Done has just been pressed.
    is_open: State<bool>,
    pub page: State<usize>,
    pub is_done: State<bool>,
    pub password: bool,
    limit: usize,
    validate: Option<Validate>,
}

impl Draft {
    pub fn append(&self, typed: &str) {
        self.text.update(|text| {
            let room = self.limit.saturating_sub(text.chars().count());
            text.extend(typed.chars().filter(|letter| !letter.is_control()).take(room));
        });
    }

    fn clear(&self) {
        self.problem.set(Text::default());
        self.text.set(String::new());
    }

    /// Whether the text is acceptable. If not, `problem` says why.
    fn check(&self) -> bool {
        let verdict = self.validate.as_ref().map_or(Ok(()), |validate| self.text.with(|text| validate(text)));
        self.problem.set(verdict.clone().err().unwrap_or_default().into());
        verdict.is_ok()
    }
}

pub(super) fn masked(text: &str, password: bool) -> String {
    if password { "•".repeat(text.chars().count()) } else { text.replace(['\n', '\r'], " ") }
}

pub(super) fn paint_problem(cx: &mut PaintCx<'_>, rect: Rect, problem: &Text) {
    cx.text(rect, problem, TextStyle::new(cx.theme().caption_size(), Align2::RIGHT_CENTER), cx.theme().error);
}

/// An edit in progress.
struct Session {
    original: String,
    on_screen: bool,
    /// What the state made of the last live write. A lens may have changed the text.
    echo: Option<String>,
    /// Makes live typing one undo step.
    _step: Option<Gesture>,
}

/// The widget of [`text_field`].
#[derive(Default)]
pub struct TextField {
    state: State<String>,
    /// The value of `state` when it was last looked at.
    seen: String,
    draft: Draft,
    label: Text,
    placeholder: Text,
    is_live: bool,
    layout: Option<Rc<KeyboardLayout>>,
    keyboard_for_touch: bool,
    /// The state of `report_valid`, and what was last stored in it.
    valid: Option<State<bool>>,
    was_valid: Option<bool>,
    session: Option<Session>,
    /// The edit has ended on text that is not valid, which goes on showing with its problem.
    is_refused: bool,
}

/// A line of text. Submit or a click starts editing, so a selected field never traps the d-pad.
///
/// Submit, or moving away, commits; Cancel puts the old text back. With a keyboard or the mouse the editor is
/// egui's `TextEdit`, with its selection, clipboard and IME. With a pad an on-screen keyboard opens.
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
    let draft = Draft { limit: usize::MAX, ..Draft::default() };
    let field = TextField { state: text.clone(), draft, ..TextField::default() };
    Element::new(field).selectable(true).watch(text, |field, _, text| field.follow(text))
}

impl Element<TextField> {
    /// Sets what shows while the text is empty.
    pub fn placeholder(self, text: impl IntoText) -> Self {
        self.bind(text.into_text(), |field, text| field.placeholder = text)
    }

    /// Sets the most characters that can be typed. A longer text in the state is left alone.
    #[doc(alias = "characterLimit")]
    pub fn limit(self, characters: usize) -> Self {
        self.configure(|field| field.draft.limit = characters)
    }

    /// Hides the characters, from the eye and from screen readers.
    pub fn password(self) -> Self {
        self.configure(|field| field.draft.password = true)
    }

    /// Stores only text that `validate` accepts. Its error is shown, and Submit then keeps editing. After a move
    /// away, the text and its error go on showing until the next edit, or until the state changes.
    pub fn validate<E: ToString>(self, validate: impl Fn(&str) -> Result<(), E> + 'static) -> Self {
        let validate = Rc::new(move |text: &str| validate(text).map_err(|error| error.to_string()));
        self.configure(|field| field.draft.validate = Some(validate))
    }

    /// Keeps `valid` false while the field shows an error, as for the button that sends a form.
    pub fn report_valid(self, valid: &State<bool>) -> Self {
        self.configure(|field| field.valid = Some(valid.clone()))
    }

    /// Stores the text as it is typed, as for a search box. Cancel still puts the old text back.
    pub fn live(self) -> Self {
        self.configure(|field| field.is_live = true)
    }

    /// Sets the keys of the on-screen keyboard.
    pub fn keyboard(self, layout: KeyboardLayout) -> Self {
        self.configure(|field| field.layout = Some(Rc::new(layout)))
    }

    /// Opens the on-screen keyboard for a finger too, as on a kiosk that has no other.
    pub fn keyboard_for_touch(self) -> Self {
        self.configure(|field| field.keyboard_for_touch = true)
    }
}

impl TextField {
    fn begin(&mut self, cx: &mut Cx<'_>) {
        let by_finger = cx.source() == Source::Pointer && cx.device().get() == Device::Touch;
        let on_screen = cx.source() == Source::Gamepad || (by_finger && self.keyboard_for_touch);
        if !std::mem::take(&mut self.is_refused) {
            self.draft.text.set(self.state.get());
        }
        self.draft.title.set(self.label.clone());
        self.draft.page.set(0);
        let _step = self.is_live.then(|| self.state.gesture());
        self.session = Some(Session { original: self.state.get(), on_screen, echo: None, _step });
        self.draft.is_open.set(on_screen);
        cx.grab((!on_screen).then_some(Grab::Edit(Editing::Text)));
    }

    fn end(&mut self, cx: &mut Cx<'_>, commit: bool) {
        let Some(session) = self.session.take() else { return };
        // Untouched text is not written, so that a change made by the app meanwhile stands.
        let edited = self.draft.text.with(|text| *text != session.original);
        let stores = commit && (edited || self.is_live);
        let is_valid = stores && self.draft.check();
        self.is_refused = commit && edited && !is_valid;
        if is_valid {
            self.state.set_from(self.draft.text.get(), cx.source());
        } else if self.is_live && !commit {
            self.state.set_from(session.original, cx.source());
        }
        if !self.is_refused {
            self.draft.clear();
        }
        self.draft.is_open.set(false);
        cx.grab(None);
    }

    /// A write by the app replaces a draft that holds nothing of the player's own.
    fn follow(&mut self, text: String) {
        if std::mem::replace(&mut self.seen, text.clone()) == text {
            return;
        }
        self.drop_refused();
        let draft = self.draft.text.get();
        let replaces = |session: &&mut Session| draft != text && (self.is_live || draft == session.original);
        if let Some(session) = self.session.as_mut().filter(replaces) {
            if session.echo.as_ref() != Some(&text) {
                session.original.clone_from(&text);
            }
            self.draft.text.set(text);
        }
    }

    fn report(&mut self, is_valid: bool) {
        if let Some(valid) =
            self.valid.as_ref().filter(|_| self.was_valid.replace(is_valid) != Some(is_valid))
        {
            valid.set(is_valid);
        }
    }

    fn drop_refused(&mut self) {
        if std::mem::take(&mut self.is_refused) {
            self.draft.clear();
        }
    }

    fn submit(&mut self, cx: &mut Cx<'_>) {
        if self.draft.check() {
            self.end(cx, true);
        }
    }

    fn is_typing(&self) -> bool {
        self.session.as_ref().is_some_and(|session| !session.on_screen)
    }

    fn shown_text(&self) -> Text {
        let source = if self.session.is_some() || self.is_refused { &self.draft.text } else { &self.state };
        source.with(|text| masked(text, self.draft.password)).into()
    }
}

value_control!([] TextField, state: String, label);

impl Widget for TextField {
    fn listens(&self) -> &'static [EventKind] {
        use EventKind::*;
        &[Click, Submit, Cancel, Command, Typed, Adjust, EditEnded, BeginDrag, Drag, Removed]
    }

    fn patch(&mut self, old: Self, _: &mut Cx<'_>) {
        let Draft { password, limit, .. } = self.draft;
        self.draft = Draft { password, limit, validate: self.draft.validate.take(), ..old.draft };
        (self.seen, self.was_valid, self.session, self.is_refused) =
            (old.seen, old.was_valid, old.session, old.is_refused);
    }

    fn own_children(&self) -> Vec<View> {
        let keyboard = Keyboard { draft: self.draft.clone(), layout: self.layout.clone() };
        let sheet = popup(&self.draft.is_open, move || keyboard.view())
            .place(PopupPlace::Window(Align2::CENTER_BOTTOM));
        vec![sheet.dim(true).close_on_click_outside(false).into()]
    }

    fn mount(&mut self, cx: &mut Cx<'_>) {
        cx.watch(&self.draft.problem, |field: &mut Self, _, problem: Text| field.report(problem.is_empty()));
        cx.watch(&self.draft.is_done, |field: &mut Self, cx, is_done: bool| {
            field.draft.is_done.set(false);
            if is_done && field.session.is_some() {
                field.submit(cx);
            }
        });
        cx.watch(&self.draft.is_open, |field: &mut Self, cx, open: bool| {
            if !open && !field.is_typing() {
                field.end(cx, false);
            }
        });
        cx.watch(&self.draft.text, |field: &mut Self, cx, text: String| {
            // An empty field is no mistake until it is submitted.
            let is_untouched =
                field.session.as_ref().is_none_or(|session| session.original == text && !field.is_live);
            if field.is_refused {
                return;
            }
            if is_untouched {
                field.draft.problem.set(Text::default());
            } else if field.draft.check() && field.is_live {
                field.state.set_from(text, if field.is_typing() { Source::Keyboard } else { cx.source() });
                if let Some(session) = &mut field.session {
                    session.echo = Some(field.state.get());
                }
            }
        });
    }

    fn event(&mut self, cx: &mut Cx<'_>, event: &Event) {
        match (event, self.is_typing()) {
            (Event::Click(pointer), false) if pointer.button == PointerButton::Left => self.begin(cx),
            (Event::Submit, false) => self.begin(cx),
            (Event::Submit, true) => self.submit(cx),
            (Event::Cancel, true) => self.end(cx, false),
            (Event::EditEnded, true) => self.end(cx, true),
            (Event::EditEnded, false) => self.drop_refused(),
            (Event::Removed, _) => self.report(true),
            // A command such as Apply should see the text.
            (Event::Command(Nav::App(_)), true) => {
                self.end(cx, true);
                cx.pass();
            }
            (Event::Typed(text), true) => self.draft.append(text),
            // The editor selects text by dragging, so the page must not scroll.
            (Event::BeginDrag(_) | Event::Drag(_), true) => {}
            (Event::Adjust(Adjust::Text(text)), _) => {
                self.begin(cx);
                self.draft.text.set(String::new());
                self.draft.append(text);
                self.end(cx, true);
            }
            _ => cx.pass(),
        }
    }

    fn measure(&mut self, cx: &LayoutCx<'_>, axis: Axis) -> SizeHint {
        measure_row(cx, axis, &self.label, || cx.theme().text_size * 11.0)
    }

    fn paint(&self, cx: &mut PaintCx<'_>) {
        let (theme, value, problem) = (cx.theme(), paint_row(cx, &self.label), self.draft.problem.get());
        let rule_y = (value.center().y + theme.text_size * 0.8).min(value.bottom() - 2.0);
        let rule = Rect::from_min_size(value.left_top() + vec2(0.0, rule_y), vec2(value.width(), 2.0));
        let colors = if self.session.is_some() { &theme.mark } else { &theme.track };
        cx.fill(rule, 0.0, if problem.is_empty() { cx.blend(colors) } else { theme.error });

        let problem_width = cx.text_width(&problem, theme.caption_size()).min(value.width() * 0.7);
        let (line, aside) = value.split_left_right_at_x(value.right() - problem_width);
        paint_problem(cx, aside, &problem);
        let text = self.shown_text();
        if text.is_empty() {
            paint_text(cx, line, &self.placeholder, Align2::LEFT_CENTER, faint_ink(cx));
        }
        if self.is_typing() {
            let Draft { text: draft, password, limit, .. } = self.draft.clone();
            let editor = TextEditSpec { draft, password, limit, size: theme.text_size, color: cx.ink() };
            cx.host(line, Hosted::TextEdit(editor));
        } else {
            paint_text(cx, line, &text, Align2::LEFT_CENTER, cx.ink());
        }
    }

    fn describe(&self) -> Description {
        let role = if self.draft.password { Role::PasswordInput } else { Role::TextInput };
        let name = if self.label.is_empty() { &self.placeholder } else { &self.label };
        Description::new(role, name).with_value(self.shown_text())
    }
}
