//! The open list.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::row::OptionRow;
use crate::reactive::Value;
use crate::widgets::picker::Picker;
use crate::widgets::{AsChoice, ItemIndex, Popup};
use crate::{BACKSPACE, Grab, prelude::*};

/// Letters typed within this many seconds of each other are one search.
const TYPING_PAUSE: f64 = 1.0;

type Row<O> = Rc<dyn Fn(&O, Derived<bool>) -> View>;

/// What the app has replaced.
#[derive(Clone)]
pub(super) struct ListParts<O> {
    pub row: Option<Row<O>>,
    pub frame: Option<Rc<dyn Fn(View) -> View>>,
    pub blocker: Option<Rc<dyn Fn() -> View>>,
    pub row_height: Option<f32>,
    pub padding: Option<Padding>,
}

impl<O> Default for ListParts<O> {
    fn default() -> Self {
        Self { row: None, frame: None, blocker: None, row_height: None, padding: None }
    }
}

/// What a dropdown's list keeps through patches.
#[derive(Default)]
pub(super) struct ListState {
    /// The width that the options need.
    pub width: Cell<f32>,
    /// It has gone to the current option since it opened, or since its options arrived.
    is_at_current: Cell<bool>,
    highlighted: RefCell<Option<Derived<usize>>>,
    /// The search so far, and when its last letter was typed.
    typed: RefCell<(String, f64)>,
}

impl ListState {
    pub fn start_afresh(&self) {
        self.is_at_current.set(false);
        self.highlighted.take();
        self.typed.take();
    }
}

pub(super) struct OptionList<O, V> {
    pub parts: ListParts<O>,
    pub picker: Picker<O, V>,
    pub open: State<bool>,
    pub state: Rc<ListState>,
}

impl<O: AsChoice, V: Value> OptionList<O, V> {
    pub fn popup(self) -> Element<Popup> {
        let (open, blocker, list) = (self.open.clone(), self.parts.blocker.clone(), Rc::new(self));
        blocker
            .into_iter()
            .fold(popup(&open, move || list.view()), |popup, build| popup.blocker(move || build()))
    }

    fn view(self: &Rc<Self>) -> View {
        let (position, [start, rows, search]) = (ScrollPosition::new(), [self; 3].map(Rc::clone));
        let (shown, searched, picker) = (position.clone(), position.clone(), &self.picker);
        let go_to_current = move |_: &mut _, _: &mut Cx<'_>, is_empty: bool| {
            if !start.state.is_at_current.replace(!is_empty) && !is_empty {
                shown.select_item(start.picker.nearest_enabled());
            }
        };
        let padding = self.parts.padding.unwrap_or(Padding::from((10.0, 8.0)));
        let mut list = virtual_list(&picker.options, move |option, index| rows.row(option, index))
            .position(&position)
            .watch(picker.options.map(|options| options.is_empty()), go_to_current)
            .keyed_by(|option| option.value().clone())
            .padding(padding)
            .spacing(0.0)
            .skip(|option| !option.is_enabled())
            .preferred_width(self.state.width.get())
            .on(EventKind::Move, |cx, event| match event {
                Event::Move(Direction::Right) => cx.command(Nav::Down),
                Event::Move(Direction::Left) => cx.command(Nav::Up),
                _ => cx.pass(),
            })
            .on(EventKind::Typed, move |cx, event| _ = search.type_ahead(cx, event, &searched));
        if let Some(height) = self.parts.row_height {
            list = list.row_height(height);
        }
        match &self.parts.frame {
            Some(frame) => frame(list.into()),
            None => stack(list).background(Background::Popup).into(),
        }
    }

    fn row(self: &Rc<Self>, option: &O, index: &ItemIndex) -> Element<OptionRow> {
        let (list, state, chosen) =
            (self.clone(), self.state.clone(), self.picker.is_chosen(option, index.live()));
        let (picked, highlighted) = (index.live(), index.live());
        let content = self.parts.row.as_ref().map(|content| content(option, chosen.clone()));
        let (text, image, is_custom) = (option.text(), option.image().cloned(), content.is_some());
        Element::new(OptionRow { text, image, chosen: false, is_custom })
            .children(content)
            .bind(chosen, |row, chosen| row.chosen = chosen)
            .enabled(option.is_enabled())
            .select_on_hover()
            .on(EventKind::Select, move |_, _| _ = state.highlighted.replace(Some(highlighted.clone())))
            .on_activate(move |cx| {
                list.picker.pick(picked.get(), cx.source());
                list.open.set_from(list.picker.takes_several(), cx.source());
            })
    }

    /// Selects the next option that starts with what was typed. One letter typed again and again goes through the options
    /// that start with it.
    fn type_ahead(&self, cx: &mut Cx<'_>, event: &Event, position: &ScrollPosition) -> Option<()> {
        let Event::Typed(text) = event else { return None };
        let (typed, typed_at) = &mut *self.state.typed.borrow_mut();
        if cx.now() - std::mem::replace(typed_at, cx.now()) > TYPING_PAUSE {
            typed.clear();
        }
        match text.as_str() {
            BACKSPACE => _ = typed.pop(),
            letters => typed.push_str(&letters.to_lowercase()),
        }
        let first = typed.chars().next()?;
        cx.grab(Some(Grab::SpaceBarUntil(cx.now() + TYPING_PAUSE)));
        let repeats = typed.chars().all(|letter| letter == first);
        let wanted = if repeats { first.to_string() } else { typed.clone() };
        let (options, current) = (self.picker.options.snapshot(), self.state.highlighted.borrow());
        let start = current.as_ref().map_or(0, |index| index.get() + usize::from(repeats)).min(options.len());
        let matches = |option: &O| option.is_enabled() && option.text().to_lowercase().starts_with(&wanted);
        let found = options.skip(start).iter().position(matches).map(|found| start + found);
        found
            .or_else(|| options.iter().take(start).position(matches))
            .map(|index| position.select_item(index))
    }
}
