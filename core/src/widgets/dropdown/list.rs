//! The open list.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::row::OptionRow;
use crate::reactive::Value;
use crate::widgets::options::Index;
use crate::widgets::picker::Picker;
use crate::widgets::{AsChoice, ItemIndex, Popup, VirtualGrid};
use crate::{BACKSPACE, Grab, IntoText, prelude::*};

/// Letters typed within this many seconds of each other are one search.
const TYPING_PAUSE: f64 = 1.0;
/// Of a range, the list has at most this many rows, around the current option.
const RANGE_ROWS: Index = if usize::BITS > 32 { 1 << 32 } else { usize::MAX as Index };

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
    pub width: State<f32>,
    /// It has gone to the current option since it opened, or since its options arrived.
    is_at_current: Cell<bool>,
    /// The option in the first row, chosen as it opens. Only a range can have options before that.
    first: Cell<Option<Index>>,
    highlighted: RefCell<Option<Derived<usize>>>,
    /// The search so far, and when its last letter was typed.
    typed: RefCell<(String, f64)>,
}

impl ListState {
    pub fn start_afresh(&self) {
        self.is_at_current.set(false);
        self.first.take();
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
        let (rows, options) = (self.clone(), &self.picker.options);
        let list = match options.last().filter(|_| options.is_range()) {
            Some(last) => {
                let around = self.picker.nearest_enabled().saturating_sub(RANGE_ROWS / 2);
                let first = self.state.first.get().unwrap_or(around).min(last.saturating_sub(RANGE_ROWS - 1));
                self.state.first.set(Some(first));
                self.set_up(virtual_list(last.min(RANGE_ROWS - 1) as usize + 1, move |row, index| {
                    let option = rows.picker.options.get(first + *row as Index);
                    option.map_or_else(|| stack(()).into_view(), |option| rows.row(&option, index).into())
                }))
            }
            None => {
                self.state.first.take();
                let list = virtual_list(&options.list, move |option, index| rows.row(option, index));
                self.set_up(
                    list.keyed_by(|option| option.value().clone()).skip(|option| !option.is_enabled()),
                )
            }
        };
        match &self.parts.frame {
            Some(frame) => frame(list),
            None => stack(list).background(Background::Popup).into(),
        }
    }

    fn set_up<T: Value>(self: &Rc<Self>, list: Element<VirtualGrid<T>>) -> View {
        let (position, [start, search]) = (ScrollPosition::new(), [self; 2].map(Rc::clone));
        let (shown, searched, options) = (position.clone(), position.clone(), &self.picker.options);
        let go_to_current = move |_: &mut _, _: &mut Cx<'_>, has_options: bool| {
            if !start.state.is_at_current.replace(has_options) && has_options {
                start.select(&shown, start.picker.nearest_enabled());
            }
        };
        let (is_range, padding) =
            (options.is_range(), self.parts.padding.unwrap_or(Padding::from((10.0, 8.0))));
        let mut list = list
            .position(&position)
            .watch(options.list.map(move |listed| is_range || !listed.is_empty()), go_to_current)
            .padding(padding)
            .spacing(0.0)
            .preferred_width(&self.state.width)
            .on(EventKind::Move, |cx, event| match event {
                Event::Move(direction) if direction.axis() == Axis::Horizontal => cx.command(
                    Direction::along(Axis::Vertical, cx.local_direction(*direction).is_forward()).into(),
                ),
                _ => cx.pass(),
            })
            .on(EventKind::Typed, move |cx, event| _ = search.type_ahead(cx, event, &searched));
        if let Some(height) = self.parts.row_height {
            list = list.row_height(height);
        }
        list.into()
    }

    fn select(&self, position: &ScrollPosition, option: Index) {
        let row = option.checked_sub(self.state.first.get().unwrap_or(0)).filter(|row| *row < RANGE_ROWS);
        if let Some(row) = row {
            position.select_item(row as usize);
        }
    }

    fn row(self: &Rc<Self>, option: &O, index: &ItemIndex) -> Element<OptionRow> {
        let (list, state, first) = (self.clone(), self.state.clone(), self.state.first.get().unwrap_or(0));
        let (picked, highlighted) = (index.live().map(move |row| first + *row as Index), index.live());
        let chosen = self.picker.is_chosen(option, picked.clone());
        let content = self.parts.row.as_ref().map(|content| content(option, chosen.clone()));
        let (text, image, is_custom) = (Text::default(), option.image().cloned(), content.is_some());
        Element::new(OptionRow { text, image, chosen: false, is_custom })
            .children(content)
            .bind(self.picker.text_of(option).into_text(), |row, text| row.text = text)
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
    /// that start with it. In a range, what was typed is a number.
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
        if self.picker.options.is_range() {
            return self
                .picker
                .options
                .number_starting_with(typed)
                .map(|option| self.select(position, option));
        }
        let repeats = typed.chars().all(|letter| letter == first);
        let wanted = if repeats { first.to_string() } else { typed.clone() };
        let (options, current) = (self.picker.options.list.snapshot(), self.state.highlighted.borrow());
        let start = current.as_ref().map_or(0, |index| index.get() + usize::from(repeats)).min(options.len());
        let matches = |option: &O| {
            option.is_enabled() && self.picker.text_of(option).get().to_lowercase().starts_with(&wanted)
        };
        let found = options.skip(start).iter().position(matches).map(|found| start + found);
        found
            .or_else(|| options.iter().take(start).position(matches))
            .map(|index| position.select_item(index))
    }
}
