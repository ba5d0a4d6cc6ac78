//! The open list.

use std::cell::Cell;
use std::rc::Rc;

use super::row::OptionRow;
use crate::reactive::{Derived, State, Value};
use crate::widgets::picker::Picker;
use crate::widgets::{AsChoice, ItemIndex, Popup, ScrollPosition, popup, stack, virtual_list};
use crate::{BACKSPACE, Background, Cx, Direction, Element, Event, EventKind, Nav, Padding, View};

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

impl<O: AsChoice> ListParts<O> {
    pub fn popup<V: Value>(
        &self,
        picker: &Picker<O, V>,
        open: &State<bool>,
        width: &Rc<Cell<f32>>,
    ) -> Element<Popup> {
        let (parts, picker, is_open, width) = (self.clone(), picker.clone(), open.clone(), width.clone());
        let popup = popup(open, move || parts.list(&picker, &is_open, width.get()));
        match self.blocker.clone() {
            Some(blocker) => popup.blocker(move || blocker()),
            None => popup,
        }
    }

    fn list<V: Value>(&self, picker: &Picker<O, V>, open: &State<bool>, width: f32) -> View {
        let (position, highlighted) = (ScrollPosition::new(), Rc::new(Cell::new(None)));
        let (start, shown) = (picker.clone(), position.clone());
        let go_to_current = move |_: &mut _, _: &mut Cx<'_>, is_empty: bool| {
            if !is_empty {
                shown.select_item(start.nearest_enabled());
            }
        };
        let rows = Rows {
            picker: picker.clone(),
            open: open.clone(),
            content: self.row.clone(),
            highlighted: highlighted.clone(),
        };
        let padding = self.padding.unwrap_or(Padding::from((10.0, 8.0)));
        let mut list = virtual_list(&picker.options, move |option, index| rows.row(option, index))
            .position(&position)
            .watch(picker.options.map(|options| options.is_empty()), go_to_current)
            .keyed_by(|option| option.value().clone())
            .padding(padding)
            .spacing(0.0)
            .skip(|option| !option.is_enabled())
            .preferred_width(width)
            .on(EventKind::Move, |cx, event| match event {
                Event::Move(Direction::Right) => cx.command(Nav::Down),
                Event::Move(Direction::Left) => cx.command(Nav::Up),
                _ => cx.pass(),
            })
            .on(EventKind::Typed, type_ahead(picker.clone(), position, highlighted));
        if let Some(height) = self.row_height {
            list = list.row_height(height);
        }
        match &self.frame {
            Some(frame) => frame(list.into()),
            None => stack(list).background(Background::Popup).into(),
        }
    }
}

struct Rows<O, V> {
    picker: Picker<O, V>,
    open: State<bool>,
    content: Option<Row<O>>,
    highlighted: Rc<Cell<Option<Derived<usize>>>>,
}

impl<O: AsChoice, V: Value> Rows<O, V> {
    fn row(&self, option: &O, index: &ItemIndex) -> Element<OptionRow> {
        let (picker, open, highlighted) = (self.picker.clone(), self.open.clone(), self.highlighted.clone());
        let (chosen, index, index_too) = (picker.is_chosen(option, index.live()), index.live(), index.live());
        let content = self.content.as_ref().map(|content| content(option, chosen.clone()));
        Element::new(OptionRow {
            text: option.text(),
            image: option.image().cloned(),
            chosen: false,
            is_custom: content.is_some(),
        })
        .children(content)
        .bind(chosen, |row, chosen| row.chosen = chosen)
        .enabled(option.is_enabled())
        .select_on_hover()
        .on(EventKind::Select, move |_, _| highlighted.set(Some(index_too.clone())))
        .on_activate(move |cx| {
            picker.pick(index.get(), cx.source());
            open.set_from(picker.takes_several(), cx.source());
        })
    }
}

/// Jumps to the next option that starts with what was typed. One letter typed again and again goes through
/// the options that start with it.
fn type_ahead<O: AsChoice, V: Value>(
    picker: Picker<O, V>,
    position: ScrollPosition,
    highlighted: Rc<Cell<Option<Derived<usize>>>>,
) -> impl FnMut(&mut Cx<'_>, &Event) {
    let (mut typed, mut typed_at) = (String::new(), f64::NEG_INFINITY);
    move |cx, event| {
        let Event::Typed(text) = event else { return };
        if cx.now() - std::mem::replace(&mut typed_at, cx.now()) > TYPING_PAUSE {
            typed.clear();
        }
        if *text == BACKSPACE {
            _ = typed.pop()
        } else {
            typed.push_str(&text.to_lowercase())
        }
        let Some(first) = typed.chars().next() else { return };
        cx.let_space_type(TYPING_PAUSE);
        let repeats = typed.chars().all(|letter| letter == first);
        let wanted = if repeats { first.to_string() } else { typed.clone() };
        let current = highlighted.take().inspect(|index| highlighted.set(Some(index.clone())));
        let options = picker.options.snapshot();
        let start = current.map_or(0, |index| index.get() + usize::from(repeats)).min(options.len());
        let matches = |option: &O| option.is_enabled() && option.text().to_lowercase().starts_with(&wanted);
        let found = options.skip(start).iter().position(matches).map(|found| start + found);
        found
            .or_else(|| options.iter().take(start).position(matches))
            .inspect(|index| position.select_item(*index));
    }
}
